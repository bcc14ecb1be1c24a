"""What a merge request closes, and the GraphQL about its checks and reviewers."""

import re

from features.ci.standin import may_read_pipelines
from features.merge_requests.standin import (
    checks,
    detailed_status,
    diff_head_pipeline,
    head_of,
    merge_request,
    squash_option,
)
from standin.state import DEVELOPER
from standin.web import Refusal, graphql, route

CLOSING = re.compile(r"(?:clos|fix|resolv)\w*:? +([\w./-]*)#(\d+)", re.IGNORECASE)
FORBIDDEN = "The resource that you are attempting to access does not exist or you don't have permission"


@route("GET", "/projects/{id}/merge_requests/{iid}/closes_issues")
def closes_issues(request, key, iid):
    project, record = merge_request(request, key, iid)
    is_to_default = record["target_branch"] == project.attributes["default_branch"]
    named = CLOSING.findall(f"{record['title']} {record['description']}") if is_to_default else []
    places = [(request.state.project(path) if path else project, int(number)) for path, number in named]
    return request.paged(
        [
            {name: issue[name] for name in ("id", "iid", "title", "state")}
            | {"project_id": place.id, "web_url": f"{request.site}/{place.full_path}/-/issues/{number}"}
            for place, number in places
            if place and place.is_visible_to(request.user)
            for issue in place.store["issues"]
            if issue["iid"] == number
        ]
    )


def _verdicts(record):
    return record.setdefault("verdicts", {})


def _pipeline_node(pipeline):
    return {
        "id": f"gid://gitlab/Ci::Pipeline/{pipeline['id']}",
        "status": pipeline["status"].upper(),
        "mergeRequestEventType": "MERGE_TRAIN" if pipeline["ref"].endswith("/train") else None,
    }


def _node(request, project, record):
    """app/graphql/types/merge_request_type.rb"""
    pipeline, verdicts = diff_head_pipeline(record), _verdicts(record)
    if pipeline and not may_read_pipelines(request.user, request.state.project(pipeline.get("project_id", project.id))):
        pipeline = None
    return {
        "iid": str(record["iid"]),
        "diffHeadSha": head_of(record),
        "detailedMergeStatus": detailed_status(project, record).upper(),
        "mergeabilityChecks": [
            {"identifier": name.upper(), "status": result.upper()} for name, result in checks(project, record).items()
        ],
        "userPermissions": {"canMerge": project.access_of(request.user) >= DEVELOPER},
        "hasCi": "head_pipeline" in record,
        "headPipeline": pipeline and _pipeline_node(pipeline),
        "approvedBy": {"nodes": [{"username": name} for name, state in verdicts.items() if state == "approved"]},
        "reviewers": {
            "nodes": [
                {
                    "username": user.username,
                    "mergeRequestInteraction": {"reviewState": verdicts.get(user.username, "unreviewed").upper()},
                }
                for user in record["reviewers"]
            ]
        },
    }


@graphql("mergeabilityChecks")
def standings(request, variables):
    if request.state.is_before(16, 5):
        return {"errors": [{"message": "Field 'mergeabilityChecks' doesn't exist on type 'MergeRequest'"}]}
    found = [merge_request(request, variables["path"], iid) for iid in variables["iids"]]
    nodes = [_node(request, *pair) for pair in sorted(found, key=lambda pair: -pair[1]["iid"])]
    return {"data": {"project": {"mergeRequests": {"nodes": nodes}}}}


@graphql("squashReadOnly")
def squash_rule(request, variables):
    is_fixed = squash_option(*merge_request(request, variables["path"], variables["iid"])) in ("always", "never")
    return {"data": {"project": {"mergeRequest": {"squashReadOnly": is_fixed}}}}


@route("GET", "/projects/{id}/merge_requests/{iid}/approval_state")
def approval_state(request, key, iid):
    """ee/lib/ee/api/merge_request_approvals.rb. "approval_rules" holds a name, type, number and usernames for each."""
    if request.state.edition == "ce":
        raise Refusal(404, "404 Not Found", "error")
    record = merge_request(request, key, iid)[1]

    def people(names):
        return [request.person(request.state.user(name)) for name in names]

    def shown(name, kind, required, eligible):
        given = [who for who, state in _verdicts(record).items() if state == "approved" and who in (eligible or [who])]
        return {
            "name": name,
            "rule_type": kind,
            "approvals_required": required,
            "eligible_approvers": people(eligible),
            "approved_by": people(given),
            "approved": len(given) >= required,
        }

    return {"rules": [shown(*rule) for rule in record.get("approval_rules", ())]}


def _may_update(request, project, record):
    return project.access_of(request.user) >= DEVELOPER or request.user is record["author"]


@graphql("mergeRequestSetReviewers")
def append_reviewers(request, variables):
    project, record = merge_request(request, variables["path"], variables["iid"])
    if not _may_update(request, project, record):
        return {"errors": [{"message": FORBIDDEN}], "data": {"result": None}}
    added = [user for user in map(request.state.user, variables["usernames"]) if user not in record["reviewers"]]
    if project.access_of(request.user) >= DEVELOPER:
        record["reviewers"] = (record["reviewers"] + added)[: None if request.state.edition == "premium" else 1]
    reviewers = {"nodes": [{"username": user.username} for user in record["reviewers"]]}
    return {"data": {"result": {"errors": [], "mergeRequest": {"reviewers": reviewers}}}}


@graphql("mergeRequestReviewerRereview")
def ask_again(request, variables):
    project, record = merge_request(request, variables["path"], variables["iid"])
    if not _may_update(request, project, record):
        return {"errors": [{"message": FORBIDDEN}], "data": {"mergeRequestReviewerRereview": None}}
    user = request.state.user(variables["user"].rpartition("/")[2])
    if user not in record["reviewers"]:
        return {"data": {"mergeRequestReviewerRereview": {"errors": ["Reviewer not found"]}}}
    _verdicts(record).pop(user.username, None)
    return {"data": {"mergeRequestReviewerRereview": {"errors": []}}}
