"""A merge request's routes of lib/api/discussions.rb and lib/api/notes.rb."""

import hashlib
import re

from unidiff import PatchSet

from features.merge_requests.standin import diff_refs
from features.reviews.standin import ONE, changed_files, merge_request
from features.tickets import standin as tickets
from features.tickets import standin_quick_actions as quick_actions
from standin.state import DEVELOPER, MAINTAINER
from standin.web import Refusal, not_found, route

SUGGESTION = re.compile(r"(?ms)<!--.*?-->|^(`{3,})suggestion(?::-(\d+)\+(\d+))?\n(.*?)\n?^\1$")


def _discussions(record):
    by_id = {}
    for note in record["notes"]:
        first = record.get("replies", {}).get(note["id"], note["id"])
        by_id.setdefault(hashlib.sha1(str(first).encode()).hexdigest(), (first, []))[1].append(note)
    return by_id


def _discussion(record, discussion_id):
    """The id of the note that started it, and its notes."""
    if not (found := _discussions(record).get(discussion_id)):
        raise not_found("Discussion")
    return found


def _shown(discussion_id, notes):
    return {"id": discussion_id, "individual_note": not notes[0]["type"], "notes": notes}


def _lines(project, record, position):
    """The (old, new) numbers of each line of the position's file, with its line code."""
    codes = {}
    for file in changed_files(project, record):
        if (file["old_path"], file["new_path"]) == (position.get("old_path"), position.get("new_path")):
            for hunk in PatchSet(f"--- a\n+++ b\n{file['diff']}")[0]:
                old, new = hunk.source_start, hunk.target_start
                for line in hunk:
                    code = f"{hashlib.sha1(file['new_path'].encode()).hexdigest()}_{old}_{new}"
                    codes[line.source_line_no, line.target_line_no] = code
                    old, new = old + (line.source_line_no is not None), new + (line.target_line_no is not None)
    return codes


def _moved(project, path, line, old_sha, new_sha):
    """As Gitlab::Diff::LineMapper."""
    patch = PatchSet(project.repository.text("diff", "-U0", old_sha, new_sha, "--", path))
    hunks = [hunk for file in patch for hunk in file]
    if any(0 <= line - hunk.source_start < hunk.source_length for hunk in hunks):
        return None
    return line + sum(hunk.target_length - hunk.source_length for hunk in hunks if hunk.source_start < line)


def _trace(project, record, position):
    """As PositionTracer: it follows a push if its line is still in the diff. Its line_range stays as it was."""
    refs = diff_refs(project, record)
    if position["head_sha"] == refs["head_sha"] or position["position_type"] == "file":
        return
    side, sha, index = ("new", "head_sha", 1) if position.get("new_line") else ("old", "base_sha", 0)
    number = _moved(project, position[f"{side}_path"], position[f"{side}_line"], position[sha], refs[sha])
    for line in _lines(project, record, position) if number else ():
        if line[index] == number and (side == "new" or not line[1]):
            position |= refs | {"old_line": line[0], "new_line": line[1]}


def _store_suggestions(project, note):
    """Keep each with the lines that it replaces, as lib/gitlab/diff/suggestion.rb does when a note is saved."""
    if not (position := note.get("position")):
        return
    note["suggestions"] = []
    for fence, above, below, text in SUGGESTION.findall(note["body"]):
        if fence and (line := position.get("new_line")):
            # app/services/concerns/suggestible.rb
            first, last = max(line - min(int(above or 0), 100), 1), line + min(int(below or 0), 100)
            file = project.repository.run("show", f"{position['head_sha']}:{position['new_path']}").decode()
            old = "".join(file.splitlines(keepends=True)[first - 1 : last])
            new = text + re.search(r"(\r?\n)?\Z", old)[0]
            contents = {"from_content": old, "to_content": new if text.strip() else ""}
            note["suggestions"].append({"from_line": first, "to_line": last, **contents})


@route("GET", f"{ONE}/discussions")
def list_discussions(request, key, iid):
    project, record = merge_request(request, key, iid)
    for note in record["notes"]:
        if position := note.get("position"):
            before = position.get("new_line")
            _trace(project, record, position)
            # app/models/suggestion.rb counts from wherever the note's line is now.
            for suggestion in note.get("suggestions", ()):
                for end in ("from_line", "to_line"):
                    suggestion[end] += position["new_line"] - before
    return request.paged([_shown(name, notes) for name, (_, notes) in _discussions(record).items()])


def _checked_position(request, project, record):
    """A record with "refuses_ranges" is on a version that does."""
    if not (position := request.params.get("position")) or position["position_type"] == "file":
        # doc/api/discussions.md
        if position and request.state.is_before(16, 4):
            raise Refusal(400, "position[position_type] does not have a valid value", "error")
        # app/models/diff_note.rb wants a line code only of a note on text.
        return position
    if record.get("refuses_ranges") and "line_range" in position:
        raise Refusal(400, '400 Bad request - Note {:position=>["must be a valid json schema"]}')
    # As Position#line_code: both paths and both line numbers must be those of one line.
    lines = _lines(project, record, position)
    is_current = all(position.get(name) == sha for name, sha in diff_refs(project, record).items())
    if not is_current or (position.get("old_line"), position.get("new_line")) not in lines:
        raise Refusal(400, '400 Bad request - Note {:line_code=>["can\'t be blank", "must be a valid line code"]}')
    # GitLab takes a wrong line code, and then shows the note on one line.
    ends = position.get("line_range", {}).values()
    if any(lines.get((end.get("old_line"), end.get("new_line"))) != end["line_code"] for end in ends):
        del position["line_range"]
    return position


@route("POST", f"{ONE}/draft_notes")
def create_draft_note(request, key, iid):
    """lib/api/draft_notes.rb. Quick actions in it run when it is published."""
    project, record = merge_request(request, key, iid)
    (text,), position = request.require("note"), _checked_position(request, project, record)
    draft = {"id": next(request.state.ids), "author_id": request.user.id, "note": text, "position": position}
    record.setdefault("drafts", []).append(draft)
    return draft


@route("POST", f"{ONE}/discussions")
def create_discussion(request, key, iid):
    project, record = merge_request(request, key, iid)
    position = _checked_position(request, project, record)
    kind = {"type": "DiffNote", "position": position} if position else {"type": "DiscussionNote"}
    note = tickets.add_note(request, record, *request.require("body"), **kind, resolvable=True, resolved=False)
    _store_suggestions(project, note)
    return _shown(hashlib.sha1(str(note["id"]).encode()).hexdigest(), [note])


@route("POST", f"{ONE}/discussions/{{discussion_id}}/notes")
def reply(request, key, iid, discussion_id):
    project, record = merge_request(request, key, iid)
    started_by, (first, *_) = _discussion(record, discussion_id)
    if first["system"]:
        raise Refusal(400, "400 Bad request - Discussion can not be replied to.")
    if not first["type"]:
        first |= {"type": "DiscussionNote", "resolvable": True, "resolved": False}
    shared = {name: first[name] for name in ("type", "position", "resolvable", "resolved", "internal") if name in first}
    note = tickets.add_note(request, record, *request.require("body"), **shared)
    if "position" in note:
        note["position"] = dict(note["position"])
    _store_suggestions(project, note)
    record.setdefault("replies", {})[note["id"]] = started_by
    return note


@route("PUT", f"{ONE}/discussions/{{discussion_id}}")
def resolve(request, key, iid, discussion_id):
    _, notes = _discussion(merge_request(request, key, iid, DEVELOPER)[1], discussion_id)
    if not notes[0]["resolvable"]:
        raise Refusal(403, "403 Forbidden")
    for note in notes:
        note["resolved"] = request.flag("resolved")
    return _shown(discussion_id, notes)


def _own_note(request, key, iid, note_id):
    project, record = merge_request(request, key, iid)
    note = tickets.find_note(record, note_id)
    if note["system"] or (note["author"]["id"] != request.user.id and project.access_of(request.user) < MAINTAINER):
        raise Refusal(403, "403 Forbidden")
    return record, note


@route("PUT", f"{ONE}/notes/{{note_id}}")
def update_note(request, key, iid, note_id):
    record, note = _own_note(request, key, iid, note_id)
    note["body"] = quick_actions.run(record, *request.require("body"))
    _store_suggestions(request.project(key), note)
    return note


@route("DELETE", f"{ONE}/notes/{{note_id}}")
def delete_note(request, key, iid, note_id):
    record, note = _own_note(request, key, iid, note_id)
    record["notes"].remove(note)
