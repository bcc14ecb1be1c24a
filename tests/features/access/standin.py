"""ee/lib/api/project_approval_rules.rb and ee/app/services/approval_rules/."""

from standin.state import MAINTAINER
from standin.web import Refusal, route


def _rules(request, key):
    project = request.project(key, MAINTAINER)
    if request.state.edition != "premium":
        raise Refusal(403, "403 Forbidden")
    return project, project.store["project_approval_rules"]


def _applied(request, project, rule):
    ids = request.params["protected_branch_ids"]
    rule["approvals_required"] = request.params["approvals_required"]
    rule["protected_branches"] = [each for each in project.store["protections"] if each["id"] in ids]
    return rule


@route("GET", "/projects/{id}/approval_rules")
def list_rules(request, key):
    return request.paged(_rules(request, key)[1])


@route("POST", "/projects/{id}/approval_rules")
def create_rule(request, key):
    project, rules = _rules(request, key)
    if any(rule["rule_type"] == "any_approver" for rule in rules):
        raise Refusal(400, {"rule_type": ["any-approver for the project already exists"]})
    rules.append({"id": next(request.state.ids), "name": request.params["name"], "rule_type": "any_approver"})
    return _applied(request, project, rules[-1])


@route("PUT", "/projects/{id}/approval_rules/{approval_rule_id}")
def update_rule(request, key, number):
    project, rules = _rules(request, key)
    return _applied(request, project, next(rule for rule in rules if rule["id"] == int(number)))
