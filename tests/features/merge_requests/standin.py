"""lib/api/merge_requests.rb. Heads, conflicts and merges are those of the project's git repository.

GitLab takes in a push, finds its pipeline, rebases and deletes branches in background jobs. Here they run before
the next request about a merge request, unless the project has been made to `lag`.
"""

import math
import re

from features.ci.standin import may_read_pipelines
from features.tickets import standin as tickets
from standin.state import DEVELOPER
from standin.web import Refusal, route

DRAFT = re.compile(r"\[draft\]|\(draft\)|draft:", re.IGNORECASE)
PIPELINE_FIELDS = ("id", "iid", "project_id", "sha", "ref", "status", "source", "created_at", "updated_at")
ACTIVE = ("created", "pending", "running")


def lag(project, requests=math.inf):
    """Hold the background jobs back for so many requests about the project's merge requests, or until `catch_up`."""
    catch_up(project)
    project.store["lag"] = [requests]


def catch_up(project):
    project.store["lag"] = []
    jobs, project.store["background"] = project.store["background"], []
    for job in jobs:
        job()
    for record in project.store["merge_requests"]:
        if record["state"] == "opened":
            _refresh(project, record)


def _pass_time(project):
    if project.store["lag"] and project.store["lag"][0] > 0:
        project.store["lag"][0] -= 1
    else:
        catch_up(project)


def merge_request(request, key, iid, level=0):
    """The project and the record."""
    project = request.project(key, level)
    record = tickets.find(project, "merge_requests", iid)
    _pass_time(project)
    return project, record


def diff_refs(project, record):
    """They follow the branches while it is open, and stay as they were once it is not. None until it is prepared."""
    if record["state"] == "opened" and not project.store["lag"]:
        _reload_diff(project, record)
    return record["diff_refs"]


def _refresh(project, record):
    """app/services/merge_requests/refresh_service.rb, and the workers that it starts."""
    _reload_diff(project, record)
    known = project.store["pipelines"] + record["source"].store["pipelines"]
    if found := [pipeline for pipeline in known if _is_of_head(pipeline, record)]:
        record["head_pipeline"] = max(found, key=lambda pipeline: pipeline["id"])
    if record["auto_merge"]:
        record["auto_merge"]["process"]()


def _reload_diff(project, record):
    repository, ref = project.repository, f"refs/merge-requests/{record['iid']}/head"
    head, start = branch_head(record), _tip(repository, record["target_branch"])
    known = record["diff_refs"] or {}
    record |= {"prepared": True, "branch_missing": not (head and start)}
    if record["branch_missing"] or (head, start) == (known.get("head_sha"), known.get("start_sha")):
        return
    if head != known.get("head_sha"):
        record |= {"merge_error": None, "auto_merge": None}
    if record["source"] is project:
        repository.run("update-ref", ref, head)
    else:
        repository.run("fetch", record["source"].repository.path, f"+refs/heads/{record['source_branch']}:{ref}")
    base = repository.text("merge-base", start, head)
    record["diff_refs"] = {"base_sha": base, "head_sha": head, "start_sha": start}
    record["merged_tree"] = repository.text("merge-tree", "--write-tree", start, head) if base != head else None
    record["changes"] = len((repository.text("diff", "--name-only", "-M", base, head) or "").splitlines())


def branch_head(record):
    return _tip(record["source"].repository, record["source_branch"])


def _tip(repository, branch):
    """Every request asks several times, so git is started only for a ref that has no file of its own."""
    loose = repository.path / "refs/heads" / branch
    return loose.read_text().strip() if loose.is_file() else repository.resolve(f"refs/heads/{branch}")


def head_of(record):
    return (record["diff_refs"] or {}).get("head_sha")


def _is_of_head(pipeline, record):
    """A pipeline of the merged result has the head as its `source_sha`."""
    return bool(head_of(record)) and head_of(record) in (pipeline["sha"], pipeline.get("source_sha"))


def diff_head_pipeline(record):
    pipeline = record.get("head_pipeline")
    return pipeline if pipeline and _is_of_head(pipeline, record) else None


def ci_status(record):
    return (diff_head_pipeline(record) or {}).get("status")


def checks(project, record):
    """app/services/merge_requests/mergeability, in GitLab's order. "rules" holds a test's own failing checks."""
    refs, settings = record["diff_refs"] or {}, project.attributes
    notes = [note for note in record["notes"] if note.get("resolvable")]
    needs_ci = settings.get("only_allow_merge_if_pipeline_succeeds") or (record["auto_merge"] and ci_status(record))
    failing = dict.fromkeys(record["rules"], True) | {
        "not_open": record["state"] != "opened",
        "draft_status": DRAFT.match(record["title"]),
        "commits_status": record["branch_missing"] or refs.get("base_sha") == refs.get("head_sha"),
        "discussions_not_resolved": settings.get("only_allow_merge_if_all_discussions_are_resolved")
        and not all(note.get("resolved") for note in notes),
        "ci_must_pass": needs_ci and ci_status(record) != "success",
        "conflict": not record["merged_tree"],
        "need_rebase": settings.get("merge_method") == "ff" and refs.get("base_sha") != refs.get("start_sha"),
    }
    results = {name: "failed" if fails else "success" for name, fails in failing.items()}
    if failing["ci_must_pass"] and ci_status(record) in ACTIVE:
        results["ci_must_pass"] = "checking"
    if record.get("unchecked") or (project.store["lag"] and branch_head(record) != head_of(record)):
        results["conflict"] = "checking"
    results |= dict.fromkeys(record.get("running_checks", ()), "checking")
    return results


def detailed_status(project, record):
    """It names the first check that has not passed, even one that is still running, and CI last."""
    if not record["prepared"]:
        return "preparing"
    if record.get("unchecked"):
        return "unchecked"
    results = checks(project, record)
    if project.attributes.get("merge_trains_enabled"):
        # ee/app/services/ee/merge_requests/mergeability/detailed_merge_status_service.rb
        del results["need_rebase"]
    ci = {"success": "mergeable", "checking": "ci_still_running", "failed": "ci_must_pass"}[results.pop("ci_must_pass")]
    return next((name for name, result in results.items() if result != "success"), ci)


def squash_option(project, record):
    """ee/app/models/ee/merge_request.rb. A record's "squash_rule" is the option of its target branch's rule."""
    return record.get("squash_rule") or project.attributes.get("squash_option")


def squashes(project, record):
    return {"always": True, "never": False}.get(squash_option(project, record), record["squash"])


def basic(request, project, record):
    diff_refs(project, record)
    draft, conflicts = bool(DRAFT.match(record["title"])), record["prepared"] and not record["merged_tree"]
    plain = ("source_branch", "target_branch", "squash", "merge_commit_sha", "squash_commit_sha", "merged_at")
    merger = record.get("merged_by") or (record["auto_merge"] or {}).get("user")
    status = "cannot_be_merged" if conflicts else "can_be_merged"
    return (
        tickets.shown(request, project, record)
        | {name: record.get(name) for name in plain}
        | {
            "reviewers": [request.person(user) for user in record["reviewers"]],
            "source_project_id": record["source"].id,
            "target_project_id": project.id,
            "draft": draft,
            "work_in_progress": draft,
            "sha": head_of(record),
            "merge_status": status if record["prepared"] else "checking",
            "detailed_merge_status": detailed_status(project, record),
            "has_conflicts": conflicts,
            "blocking_discussions_resolved": checks(project, record)["discussions_not_resolved"] == "success",
            "squash_on_merge": squashes(project, record),
            "force_remove_source_branch": record["remove_source_branch"],
            "merge_when_pipeline_succeeds": bool(record["auto_merge"]),
            "merge_user": merger and request.person(merger),
        }
    )


def _shown_pipeline(request, project, pipeline):
    owner = request.state.project(pipeline.get("project_id", project.id))
    url = f"{request.site}/{owner.full_path}/-/pipelines/{pipeline['id']}"
    return {name: pipeline[name] for name in PIPELINE_FIELDS if name in pipeline} | {"web_url": url}


def shown(request, project, record):
    """lib/api/entities/merge_request.rb"""
    pipeline = record.get("head_pipeline") if may_read_pipelines(request.user, project) else None
    return basic(request, project, record) | {
        "diff_refs": record["diff_refs"],
        "changes_count": str(record["changes"]) if record["changes"] else None,
        "head_pipeline": pipeline and _shown_pipeline(request, project, pipeline),
        "merge_error": record["merge_error"],
        "user": {"can_merge": project.access_of(request.user) >= DEVELOPER},
    }


@route("GET", "/merge_requests")
@route("GET", "/projects/{id}/merge_requests")
def list_merge_requests(request, key=None):
    return tickets.listed(request, "merge_requests", key, basic)


@route("GET", "/projects/{id}/merge_requests/{iid}")
def get_merge_request(request, key, iid):
    project, record = merge_request(request, key, iid)
    if project.access_of(request.user) >= DEVELOPER:
        # lib/api/entities/merge_request_basic.rb starts the test of the merge for nobody else.
        record["unchecked"] = False
    reply = shown(request, project, record)
    if request.flag("include_rebase_in_progress"):
        reply["rebase_in_progress"] = record["rebasing"]
    if request.flag("include_diverged_commits_count"):
        behind = project.repository.text(
            "rev-list", "--count", f"{head_of(record)}..refs/heads/{record['target_branch']}"
        )
        reply["diverged_commits_count"] = int(behind or 0)
    return reply


@route("POST", "/projects/{id}/merge_requests")
def create_merge_request(request, key):
    source = request.project(key, DEVELOPER)
    project = request.project(str(request.params.get("target_project_id", source.id)))
    branch, target, _ = request.require("source_branch", "target_branch", "title")
    if source is project and branch == target:
        raise Refusal(400, ["You can't use same project/branch for source and target"])
    place = {"source": source, "source_branch": branch, "target_branch": target, "state": "opened"}
    for other in project.store["merge_requests"]:
        if all(other[name] == value for name, value in place.items()):
            raise Refusal(409, [f"Another open merge request already exists for this source branch: !{other['iid']}"])
    flags = {name: request.flag(name) for name in ("squash", "remove_source_branch")}
    unset = dict.fromkeys(("diff_refs", "merged_tree", "changes", "merge_error", "auto_merge"))
    untrue = dict.fromkeys(("prepared", "branch_missing", "rebasing"), False)
    # The branches need not exist.
    record = tickets.new(request, project, "merge_requests", **place, **flags, **unset, **untrue, rules=[])
    return shown(request, project, record)


@route("PUT", "/projects/{id}/merge_requests/{iid}")
def update_merge_request(request, key, iid):
    project, record = merge_request(request, key, iid)
    tickets.edit(request, project, record)
    record |= {name: request.params[name] for name in ("squash", "remove_source_branch") if name in request.params}
    return shown(request, project, record)


@route("GET", "/projects/{id}/merge_requests/{iid}/notes")
def list_notes(request, key, iid):
    return tickets.paged_notes(request, merge_request(request, key, iid)[1])


@route("POST", "/projects/{id}/merge_requests/{iid}/notes")
def create_note(request, key, iid):
    return tickets.add_note(request, merge_request(request, key, iid)[1], *request.require("body"))
