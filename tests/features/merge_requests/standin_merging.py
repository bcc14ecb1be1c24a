"""Merging, auto-merge, merge trains and rebasing: lib/api/merge_requests.rb and ee/lib/api/merge_trains.rb.

A record's "hook_says" makes a pre-receive hook refuse its merge with those words.
"""

import subprocess
import tempfile

from starlette.responses import JSONResponse

from features.merge_requests.standin import (
    ACTIVE,
    branch_head,
    checks,
    ci_status,
    detailed_status,
    diff_head_pipeline,
    head_of,
    merge_request,
    shown,
    squashes,
)
from standin.git import ENVIRONMENT
from standin.state import DEVELOPER, now
from standin.web import Refusal, graphql, route

ONE = "/projects/{id}/merge_requests/{iid}"
IDENTITY = ("-c", "user.name=GitLab", "-c", "user.email=gitlab@example.com")
GIT_CHECKS = ("conflict", "need_rebase")
REBASE_FAILED = "Rebase failed: Rebase locally, resolve all conflicts, then push the branch."


def use_merge_trains(state, project):
    state.edition = "premium"
    project.attributes |= {"merge_pipelines_enabled": True, "merge_trains_enabled": True}


def run_train(project):
    """The train's pipelines pass, and every car is merged."""
    for record in project.store["merge_requests"]:
        if (armed := record["auto_merge"]) and armed["strategy"] == "merge_train":
            _merge(project, record, armed["user"], {})


def _to_merge(request, key, iid):
    project, record = merge_request(request, key, iid)
    if project.access_of(request.user) < DEVELOPER:
        raise Refusal(401, "401 Unauthorized")
    return project, record


def _check_sha(request, record):
    if request.params.get("sha", head_of(record)) != head_of(record):
        raise Refusal(409, f"SHA does not match HEAD of source branch: {head_of(record)}")
    # `squash: false` does not undo the merge request's own setting.
    record["squash"] = record["squash"] or request.flag("squash")


def _is_mergeable(project, record):
    return detailed_status(project, record) == "mergeable"


def _may_be_armed(project, record):
    results = checks(project, record)
    if project.attributes.get("merge_trains_enabled"):
        results["need_rebase"] = "success"
    has_to_wait = not _is_mergeable(project, record) or ci_status(record) in ACTIVE
    return has_to_wait and all(results[name] == "success" for name in ("not_open", "commits_status", *GIT_CHECKS))


def _arm(request, project, record, strategy, then=None):
    def process():
        if then and ci_status(record) in (None, "success") and _is_mergeable(project, record):
            then()

    record["auto_merge"] = {"user": request.user, "strategy": strategy, "process": process}


@route("PUT", f"{ONE}/merge")
def merge(request, key, iid):
    project, record = _to_merge(request, key, iid)
    auto = request.flag("auto_merge") or request.flag("merge_when_pipeline_succeeds")
    later = auto and not project.attributes.get("merge_trains_enabled") and _may_be_armed(project, record)
    states = {result for name, result in checks(project, record).items() if name not in GIT_CHECKS}
    at_once = ci_status(record) == "success" if auto else states == {"success"}
    if not at_once and not later:
        raise Refusal(405, "405 Method Not Allowed")
    if not later and not _is_mergeable(project, record):
        raise Refusal(422, "Branch cannot be merged")
    _check_sha(request, record)

    def carry_out():
        _merge(project, record, request.user, request.params)

    if not at_once:
        _arm(request, project, record, "merge_when_checks_pass", carry_out)
        return shown(request, project, record)
    carry_out()
    if record["state"] != "merged":
        raise Refusal(422, "Branch cannot be merged")
    return shown(request, project, record)


@graphql("mergeRequestAccept")
def accept(request, variables):
    """app/graphql/mutations/merge_requests/accept.rb, with the strategy merge_when_checks_pass."""
    project, record = _to_merge(request, variables["path"], variables["iid"])
    refusals = {
        "The merge request is already scheduled to be merged": record["auto_merge"],
        "The merge-head is not at the anticipated SHA": variables["sha"] != head_of(record),
        "The merge failed": not _may_be_armed(project, record),
    }
    if not (errors := [said for said, holds in refusals.items() if holds][:1]):
        record["squash"] = variables["squash"]
        names = {
            "message": "merge_commit_message",
            "squashMessage": "squash_commit_message",
            "deleteBranch": "should_remove_source_branch",
        }
        params = {name: variables[key] for key, name in names.items() if key in variables}
        _arm(request, project, record, "merge_when_checks_pass", lambda: _merge(project, record, request.user, params))
    return {"data": {"mergeRequestAccept": {"errors": errors}}}


def _merge_error(project, record):
    if not _is_mergeable(project, record):
        return "Merge request is not mergeable"
    if squashes(project, record) and not record["squash"]:
        return "This project requires squashing commits when merge requests are accepted."
    return record.get("hook_says") and f"Something went wrong during merge pre-receive hook. {record['hook_says']}"


def _merge(project, record, user, params):
    """app/services/merge_requests/merge_service.rb"""
    record["merge_error"] = _merge_error(project, record)
    record["auto_merge"] = None
    if record["merge_error"]:
        return

    def commit(message, *parents):
        flags = [part for parent in parents for part in ("-p", parent)]
        return project.repository.text(*IDENTITY, "commit-tree", record["merged_tree"], *flags, "-m", message)

    tip, start = head_of(record), record["diff_refs"]["start_sha"]
    if squashes(project, record):
        tip = record["squash_commit_sha"] = commit(params.get("squash_commit_message") or record["title"], start)
    if project.attributes.get("merge_method") != "ff":
        usual = f"Merge branch '{record['source_branch']}' into '{record['target_branch']}'"
        tip = record["merge_commit_sha"] = commit(params.get("merge_commit_message") or usual, start, tip)
    project.repository.run("update-ref", f"refs/heads/{record['target_branch']}", tip)
    record |= {"state": "merged", "closed_at": None, "merged_at": now(), "merged_by": user}
    source = record["source"]
    may_remove = source.access_of(user) >= DEVELOPER and record["source_branch"] != source.attributes["default_branch"]
    if may_remove and params.get("should_remove_source_branch", record["remove_source_branch"]):
        project.store["background"].append(lambda: _delete_source_branch(project, record))
        if not project.store["lag"]:
            project.store["background"].pop()()


def _delete_source_branch(project, record):
    for other in record["source"].store["merge_requests"]:
        if other["state"] == "opened" and other["target_branch"] == record["source_branch"]:
            other["target_branch"] = record["target_branch"]
    for other in project.store["merge_requests"]:
        if other["state"] == "opened" and all(other[name] == record[name] for name in ("source", "source_branch")):
            other["state"] = "closed"
    record["source"].repository.run("update-ref", "-d", f"refs/heads/{record['source_branch']}")


@route("POST", "/projects/{id}/merge_trains/merge_requests/{iid}")
def join_train(request, key, iid):
    if request.state.edition == "ce":
        raise Refusal(404, "404 Not Found", "error")
    project, record = _to_merge(request, key, iid)
    _check_sha(request, record)
    if record["auto_merge"]:
        raise Refusal(409, "Merge request is already set to Auto-Merge")
    auto = request.flag("auto_merge") or request.flag("when_pipeline_succeeds")
    # ee/app/models/ee/merge_request.rb skips the check of CI after a train's own pipeline.
    was_dropped = (diff_head_pipeline(record) or {}).get("ref", "").endswith("/train")
    passing = ("mergeable", "ci_must_pass") if was_dropped else ("mergeable",)
    may_join = detailed_status(project, record) in passing and ci_status(record) not in ACTIVE
    available = ci_status(record) and (_may_be_armed(project, record) if auto else may_join)
    if not available or not project.attributes.get("merge_trains_enabled"):
        raise Refusal(400, "400 Bad request - Failed to merge")

    def join():
        _arm(request, project, record, "merge_train")

    if auto:
        _arm(request, project, record, "add_to_merge_train_when_checks_pass", join)
    else:
        join()
    cars = [r for r in project.store["merge_requests"] if (r["auto_merge"] or {}).get("strategy") == "merge_train"]
    rows = [{"id": car["id"], "merge_request": {"iid": car["iid"]}, "status": "idle"} for car in cars]
    return JSONResponse(rows, 202 if auto else 201)


@route("POST", f"{ONE}/cancel_merge_when_pipeline_succeeds")
def cancel_auto_merge(request, key, iid):
    project, record = merge_request(request, key, iid)
    if project.access_of(request.user) < DEVELOPER and request.user is not record["author"]:
        raise Refusal(401, "401 Unauthorized")
    if not record["auto_merge"]:
        return {"status": "error", "message": "Can't cancel the automatic merge", "http_status": 406}
    record["auto_merge"] = None
    return {"status": "success"}


@route("PUT", f"{ONE}/rebase")
def rebase(request, key, iid):
    project, record = merge_request(request, key, iid)
    if not branch_head(record):
        raise Refusal(403, "403 Forbidden - Source branch does not exist")
    if record["source"].access_of(request.user) < DEVELOPER:
        raise Refusal(403, "403 Forbidden - Cannot push to source branch")
    if record["state"] != "opened" or record["rebasing"]:
        raise Refusal(409, "409 Conflict: Resource lock")
    record["rebasing"] = True
    project.store["background"].append(lambda: _rebase(project, record))
    return JSONResponse({"rebase_in_progress": True}, 202)


def _rebase(project, record):
    branch = f"refs/heads/{record['source_branch']}"
    with tempfile.TemporaryDirectory() as folder:

        def git(*arguments):
            run = subprocess.run(["git", *IDENTITY, *arguments], cwd=folder, env=ENVIRONMENT, capture_output=True)
            return not run.returncode

        rebased = (
            git("clone", "--template=", "-b", record["source_branch"], record["source"].repository.path, ".")
            and git("pull", "--rebase", project.repository.path, f"refs/heads/{record['target_branch']}")
            and git("push", "--force", "origin", f"HEAD:{branch}")
        )
    record |= {"rebasing": False, "merge_error": None if rebased else REBASE_FAILED}
