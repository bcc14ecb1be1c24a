from anyforge.features.reviews.port import (
    Anchor,
    PostedReview,
    Publication,
    ReviewVerdict,
    Suggestion,
    Thread,
    ThreadPlace,
    Threads,
    Verdict,
)
from anyforge.features.tickets.gitlab import comment_of
from anyforge.features.tickets.port import Comment
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.forges.gitlab.quick_actions import as_text_on
from anyforge.results import Project
from anyforge.structs import replace
from anyforge_api.gitlab import calls, models

SHORT_ID = 8
# A verdict leaves only a system note.
VERDICTS: dict[str, Verdict] = {"approved this merge request": "approve", "requested changes": "request_changes"}
NOW_A_THREAD = "The reply made that comment an unresolved thread, which can block the merge until resolve closes it."


class GitLabThreads(GitLabAdapter, Threads):
    async def threads(self, project: Project, number: int) -> list[Thread]:
        threads = await self.rows(calls.list_discussions(project, number)).map(_thread).all()
        return [thread for thread in threads if thread.comments]

    async def publications(self, project: Project, number: int) -> list[Publication]:
        found = []
        for discussion in await self.rows(calls.list_discussions(project, number)).all():
            thread = _thread(discussion)
            found += [Publication((comment.id or 0, 0), comment, thread) for comment in thread.comments]
            found += [_verdict(note) for note in discussion.notes or () if note.system and note.body in VERDICTS]
        return found

    async def reply(self, project: Project, number: int, thread: Thread, body: str, place: ThreadPlace) -> PostedReview:
        note = models.ReplyToDiscussionBody(body=await as_text_on(self.connection, body))
        posted = await self.send(calls.reply_to_discussion(project, number, thread.address, note))
        is_new_thread = posted.resolvable and thread.resolved is None
        return PostedReview(note=NOW_A_THREAD if is_new_thread else None, comment_id=posted.id)

    async def set_resolved(self, project: Project, number: int, thread: Thread, *, resolved: bool) -> None:
        change = models.ResolveDiscussionBody(resolved=resolved)
        await self.send(calls.resolve_discussion(project, number, thread.address, change))

    async def edit_comment(self, project: Project, number: int, comment: Comment, body: str) -> None:
        note = models.UpdateMergeRequestNoteBody(body=await as_text_on(self.connection, body))
        await self.send(calls.update_merge_request_note(project, number, comment.id or 0, note))

    async def delete_comment(self, project: Project, number: int, comment: Comment) -> None:
        await self.send(calls.delete_merge_request_note(project, number, comment.id or 0))


def _thread(discussion: models.Discussion) -> Thread:
    notes = [note for note in discussion.notes or () if not note.system]
    to_resolve = [note for note in notes if note.resolvable]
    position = (notes[0].position if notes else None) or models.NotePosition()
    address, anchor = discussion.id or "", _anchor(position)
    return Thread(
        id=address[:SHORT_ID],
        address=address,
        comments=[comment_of(note) for note in notes],
        resolved=all(note.resolved for note in to_resolve) if to_resolve else None,
        path=position.new_path or position.old_path,
        anchor=anchor,
        suggestions={
            note.id: [_suggestion(each, anchor) for each in note.suggestions]
            for note in notes
            if anchor and note.suggestions is not None
        },
    )


def _suggestion(stored: models.Suggestion, anchor: Anchor) -> Suggestion:
    span = replace(anchor, first=stored.from_line or anchor.last, last=stored.to_line or anchor.last)
    return Suggestion(span, _lines(stored.to_content), _lines(stored.from_content))


def _lines(text: str | None) -> list[str]:
    return text.replace("\r\n", "\n").removesuffix("\n").split("\n") if text else []


def _verdict(note: models.Note) -> Publication:
    said, verdict = comment_of(note), VERDICTS[note.body or ""]
    comment = ReviewVerdict(None, said.author, said.created, "", review_id=None, verdict=verdict)
    return Publication((note.id or 0, 0), comment, Thread(id=None, comments=[comment]))


def _anchor(position: models.NotePosition) -> Anchor | None:
    """Return the lines that a thread is on. GitLab moves a position along with each push, until its line changes."""
    if not (last := position.new_line or position.old_line):
        return None
    is_new, span = bool(position.new_line), position.line_range or models.NotePositionLineRange()
    start, end = ((one.new_line if is_new else one.old_line) if one else None for one in (span.start, span.end))
    # The range is not moved with it, so only its length still holds.
    above = end - start if start and end else 0
    commit, path = (position.head_sha, position.new_path) if is_new else (position.base_sha, position.old_path)
    return Anchor(
        first=min(max(last - above, 1), last),
        last=last,
        side="new" if is_new else "old",
        head=position.head_sha or "",
        sources=((commit or "", path or ""),),
    )
