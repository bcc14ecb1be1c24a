"""lib/api/issues.rb, the issue routes of lib/api/notes.rb, and a project's users."""

from features.planning.standin import group_of
from features.tickets import standin as tickets
from features.tickets import standin_quick_actions as quick_actions
from standin.state import GUEST, MAINTAINER, REPORTER
from standin.web import Refusal, graphql, route


def find_issue(request, key, iid):
    project = request.project(key)
    if project.attributes.get("issues_access_level") == "disabled":
        raise Refusal(404, "404 Not found")
    return tickets.find(project, "issues", iid)


def shown(request, project, issue):
    own = {"issue_type": issue.get("issue_type", "issue"), "due_date": issue.get("due_date")}
    own |= {"moved_to_id": issue.get("moved_to_id"), "confidential": issue.get("confidential", False)}
    # lib/api/entities/issuable_time_stats.rb
    untimed = {"time_estimate": 0, "total_time_spent": 0, "human_time_estimate": None, "human_total_time_spent": None}
    own["time_stats"] = untimed | issue.get("time_stats", {})
    if request.state.edition == "premium":
        own |= {name: issue.get(name) for name in ("weight", "iteration")}
    return tickets.shown(request, project, issue) | own


def _writable(request, key):
    """Anyone who can see a project may open and discuss its issues, until it is archived."""
    project = request.project(key)
    return request.project(key, GUEST) if project.attributes["archived"] else project


@route("GET", "/issues")
@route("GET", "/projects/{id}/issues")
def list_issues(request, key=None):
    if key and request.project(key).attributes.get("issues_access_level") == "disabled":
        return request.paged([])
    return tickets.listed(request, "issues", key, shown)


@route("GET", "/groups/{id}/issues")
def list_group_issues(request, key):
    return tickets.listed(request, "issues", None, shown, group_of(request, key))


@route("GET", "/projects/{id}/issues/{iid}")
def get_issue(request, key, iid):
    return shown(request, request.project(key), find_issue(request, key, iid))


@route("POST", "/projects/{id}/issues")
def create_issue(request, key):
    project = _writable(request, key)
    fields = _type(request) | _planned(request, project) | _confidentiality(request)
    return shown(request, project, tickets.new(request, project, "issues", **fields))


def _planned(request, project):
    """ee/app/services/ee/issuable_base_service.rb drops a weight that the licence or the user's role does not allow."""
    params, fields = request.params, {}
    if "weight" in params and request.state.edition == "premium" and project.access_of(request.user) >= REPORTER:
        fields["weight"] = int(params["weight"]) if params["weight"] != "" else None
    return fields


def _confidentiality(request):
    return {name: request.params[name] for name in request.params.keys() & {"confidential"}}


@graphql(r"mutation SetIteration\b")
def set_iteration(request, variables):
    """ee/app/graphql/mutations/issues/set_iteration.rb"""
    by_id = {f"gid://gitlab/Iteration/{row['id']}": row for row in request.state.store["iterations"]}
    find_issue(request, variables["path"], variables["iid"])["iteration"] = by_id.get(variables["iteration"])
    return {"data": {"result": {"errors": []}}}


@graphql(r"query NewPlace\b")
def new_place(request, variables):
    """app/graphql/types/issue_type.rb"""
    visible = (project for project in request.state.projects if project.is_visible_to(request.user))
    issues = {f"gid://gitlab/Issue/{issue['id']}": (p, issue) for p in visible for issue in p.store["issues"]}
    project, issue = issues.get(f"gid://gitlab/Issue/{issues[variables['id']][1]['moved_to_id']}", (None, None))
    return {"data": {"issue": {"movedTo": issue and {"reference": f"{project.full_path}#{issue['iid']}"}}}}


def _type(request):
    if (kind := request.params.get("issue_type")) not in (None, "issue", "incident", "task"):
        raise Refusal(400, "issue_type does not have a valid value", "error")
    return {"issue_type": kind} if kind else {}


@route("PUT", "/projects/{id}/issues/{iid}")
def update_issue(request, key, iid):
    project, issue = _writable(request, key), find_issue(request, key, iid)
    # lib/api/helpers/issues_helpers.rb. Only ee/lib/ee/api/helpers/issues_helpers.rb adds the weight to that list.
    if request.state.edition == "ce" and request.params.keys() == {"weight"}:
        raise Refusal(400, "assignee_id, title are missing, at least one parameter must be provided", "error")
    tickets.edit(request, project, issue)
    issue |= _type(request) | _planned(request, project)
    # app/policies/issue_policy.rb lets a guest set it only on a new issue, and it is otherwise dropped.
    if project.access_of(request.user) >= REPORTER:
        issue |= _confidentiality(request)
    tickets.add_note(request, issue, "changed the issue", system=True)
    return shown(request, project, issue)


@route("GET", "/projects/{id}/issues/{iid}/notes")
def list_notes(request, key, iid):
    return tickets.paged_notes(request, find_issue(request, key, iid))


@route("POST", "/projects/{id}/issues/{iid}/notes")
def create_note(request, key, iid):
    return tickets.add_note(request, tickets.find(_writable(request, key), "issues", iid), *request.require("body"))


@route("GET", "/projects/{id}/issues/{iid}/notes/{note_id}")
def get_note(request, key, iid, note_id):
    return tickets.find_note(find_issue(request, key, iid), note_id)


def _own_note(request, key, iid, note_id):
    project, issue = _writable(request, key), find_issue(request, key, iid)
    note = tickets.find_note(issue, note_id)
    if note["system"] or (note["author"]["id"] != request.user.id and project.access_of(request.user) < MAINTAINER):
        raise Refusal(403, "403 Forbidden")
    return issue, note


@route("PUT", "/projects/{id}/issues/{iid}/notes/{note_id}")
def update_note(request, *place):
    issue, note = _own_note(request, *place)
    note["body"] = quick_actions.run(issue, *request.require("body"))
    return note


@route("DELETE", "/projects/{id}/issues/{iid}/notes/{note_id}")
def delete_note(request, *place):
    issue, note = _own_note(request, *place)
    issue["notes"].remove(note)


@route("GET", "/projects/{id}/users")
def list_project_users(request, key):
    project, search = request.project(key), request.params.get("search", "").lower()
    members = [user for user in request.state.users if project.access_of(user)]
    return request.paged([request.person(u) for u in members if search in f"{u.username} {u.name}".lower()])
