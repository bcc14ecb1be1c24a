"""A merge request's diffs and versions, lib/api/merge_request_approvals.rb and one GraphQL mutation.

`state.store["older_than"]` holds the features that a test wants this GitLab to lack: "raw_diffs", "request_changes".
"""

from starlette.responses import Response

from features.commits.standin import log
from features.commits.standin_diffs import file_diffs
from features.merge_requests.standin import diff_refs
from features.merge_requests.standin import merge_request as find_merge_request
from features.tickets import standin as tickets
from standin.state import DEVELOPER, now
from standin.web import Refusal, graphql, route

ONE = "/projects/{id}/merge_requests/{iid}"
MUTATION = "mergeRequestRequestChanges"


def merge_request(request, key, iid, level=0):
    """The project and the record, with a version for the head that it has now."""
    project, record = find_merge_request(request, key, iid, level)
    versions, refs = record.setdefault("versions", []), diff_refs(project, record)
    # A push that rewrites the target branch also makes one: app/services/merge_requests/refresh_service.rb.
    last = (versions[-1]["head_commit_sha"], versions[-1]["base_commit_sha"]) if versions else None
    if refs and last != (refs["head_sha"], refs["base_sha"]):
        shas = {name.replace("_sha", "_commit_sha"): sha for name, sha in refs.items()}
        versions.append({"id": next(request.state.ids), "created_at": now(), "state": "collected", **shas})
    return project, record


@route("GET", f"{ONE}/versions")
def list_versions(request, key, iid):
    return request.paged(merge_request(request, key, iid)[1]["versions"][::-1])


@route("GET", f"{ONE}/commits")
def list_commits(request, key, iid):
    project, record = merge_request(request, key, iid)
    refs = diff_refs(project, record)
    return request.paged(log(request, project, f"{refs['start_sha']}..{refs['head_sha']}") if refs else [])


def changed_files(project, record):
    refs = diff_refs(project, record)
    if not refs:
        return []
    stored, between = record.setdefault("stored_diffs", {}), (refs["base_sha"], refs["head_sha"])
    if between not in stored:
        stored[between] = file_diffs(project.repository, *between)[0]
    return stored[between]


@route("GET", f"{ONE}/diffs")
def list_diffs(request, key, iid):
    if int(request.params.get("per_page", 20)) > 30:
        raise Refusal(500, "500 Internal Server Error")
    return request.paged(changed_files(*merge_request(request, key, iid)))


@route("GET", f"{ONE}/raw_diffs")
def raw_diffs(request, key, iid):
    if "raw_diffs" in request.state.store["older_than"]:
        raise Refusal(404, "404 Not Found", "error")
    project, record = merge_request(request, key, iid)
    refs = diff_refs(project, record)
    return Response(project.repository.run("diff", "--full-index", refs["base_sha"], refs["head_sha"]))


def _verdicts(record):
    return record.setdefault("verdicts", {})


@route("GET", f"{ONE}/approvals")
def approvals(request, key, iid):
    project, record = merge_request(request, key, iid)
    approvers = [request.state.user(name) for name, state in _verdicts(record).items() if state == "approved"]
    eligible = project.access_of(request.user) >= DEVELOPER and request.user is not record["author"]
    return {
        "user_has_approved": request.user in approvers,
        "user_can_approve": eligible and request.user not in approvers,
        "approved": bool(approvers),
        "approved_by": [{"user": request.person(user)} for user in approvers],
    }


@route("POST", f"{ONE}/approve")
def approve(request, key, iid):
    project, record = merge_request(request, key, iid)
    head = diff_refs(project, record)["head_sha"]
    if request.params.get("sha", head) != head:
        raise Refusal(409, f"SHA does not match HEAD of source branch: {head}")
    if not approvals(request, key, iid)["user_can_approve"]:
        raise Refusal(401, "401 Unauthorized")
    _verdicts(record)[request.user.username] = "approved"
    tickets.add_note(request, record, "approved this merge request", system=True)
    return approvals(request, key, iid)


@route("GET", f"{ONE}/reviewers")
def reviewers(request, key, iid):
    record = merge_request(request, key, iid)[1]
    return [
        {"user": request.person(user), "state": _verdicts(record).get(user.username, "unreviewed")}
        for user in record["reviewers"]
    ]


@graphql("updateMergeRequest")
def may_update(request, variables):
    project, record = merge_request(request, variables["path"], variables["iid"])
    me, *others = ({"id": f"gid://gitlab/User/{user.id}"} for user in (request.user, *record["reviewers"]))
    permissions = {"updateMergeRequest": project.access_of(request.user) >= DEVELOPER}
    found = {"userPermissions": permissions, "reviewers": {"nodes": others}}
    return {"data": {"currentUser": me, "project": {"mergeRequest": found}}}


@graphql(MUTATION)
def request_changes(request, variables):
    if "request_changes" in request.state.store["older_than"]:
        error = {"message": f"Field '{MUTATION}' doesn't exist on type 'Mutation'"}
        return {"errors": [error | {"extensions": {"code": "undefinedField"}}]}
    if variables["skip"]:
        return {"data": {}}
    project, record = merge_request(request, variables["path"], variables["iid"])
    if project.access_of(request.user) < DEVELOPER:
        error = {
            "message": "The resource that you are attempting to access does not exist or you don't have permission"
        }
        return {"errors": [error], "data": {MUTATION: None}}
    if request.user not in record["reviewers"]:
        return {"data": {MUTATION: {"errors": ["Reviewer not found"]}}}
    _verdicts(record)[request.user.username] = "requested_changes"
    tickets.add_note(request, record, "requested changes", system=True)
    return {"data": {MUTATION: {"errors": []}}}
