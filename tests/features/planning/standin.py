"""lib/api/labels.rb, group_labels.rb, project_milestones.rb and group_milestones.rb."""

import re

from standin.state import REPORTER
from standin.web import Refusal, graphql, not_found, route


def group_of(request, key):
    group = request.state.namespace(key)
    if not group or group.kind != "group":
        raise not_found("Group")
    return group


def inherited(request, namespace, kind):
    path = f"{namespace.full_path}/"
    groups = [group for group in request.state.namespaces if path.startswith(f"{group.full_path}/")]
    return [row for group in groups for row in request.state.store[kind, group.id]]


def labels_of(request, project):
    return project.store["labels"] + inherited(request, project.namespace, "labels")


def milestones_of(request, project):
    return project.store["milestones"] + inherited(request, project.namespace, "milestones")


def new_label(request, store, name, color="#6699cc", description=None, own=True):
    fields = {"name": name, "color": color, "description": description, "is_project_label": own}
    store.append(
        {"id": next(request.state.ids), "text_color": "#FFFFFF", "subscribed": False, "archived": False, **fields}
    )
    return store[-1]


def _create_label(request, store, known, own):
    name, color = request.require("name", "color")
    if any(label["name"] == name for label in known):
        raise Refusal(409, "Label already exists")
    if "," in name or not re.fullmatch(r"#[0-9a-fA-F]{6}", color):
        raise Refusal(400, {"title": ["is invalid"]} if "," in name else {"color": ["must be a valid color code"]})
    return new_label(request, store, name, color, request.params.get("description"), own)


def _create_milestone(request, store, **owner):
    (title,) = request.require("title")
    fields = {name: request.params.get(name) for name in ("description", "start_date", "due_date")}
    store.append({"id": next(request.state.ids), "iid": len(store) + 1, "title": title, "state": "active"})
    store[-1] |= fields | owner
    return store[-1]


def _own(project, kind, key):
    for row in project.store[kind]:
        if key in (str(row["id"]), row.get("name")):
            return row
    raise not_found(kind.removesuffix("s").title())


@route("GET", "/projects/{id}/labels")
def list_labels(request, key):
    return request.paged(sorted(labels_of(request, request.project(key)), key=lambda label: label["name"]))


@route("POST", "/projects/{id}/labels")
def create_label(request, key):
    project = request.project(key, REPORTER)
    return _create_label(request, project.store["labels"], labels_of(request, project), own=True)


@route("POST", "/groups/{id}/labels")
def create_group_label(request, key):
    store = request.state.store["labels", request.state.namespace(key).id]
    return _as_group_label(_create_label(request, store, store, own=False))


@route("GET", "/groups/{id}/labels")
def list_group_labels(request, key):
    return request.paged(list(map(_as_group_label, inherited(request, group_of(request, key), "labels"))))


def _as_group_label(label):
    return {name: value for name, value in label.items() if name != "is_project_label"}


@route("PUT", "/projects/{id}/labels/{name}")
def update_label(request, key, name):
    label = _own(request.project(key, REPORTER), "labels", name)
    fields = {"new_name": "name", "color": "color", "description": "description", "archived": "archived"}
    label |= {field: request.params[given] for given, field in fields.items() if given in request.params}
    return label


@route("DELETE", "/projects/{id}/labels/{name}")
def delete_label(request, key, name):
    project = request.project(key, REPORTER)
    project.store["labels"].remove(_own(project, "labels", name))


@route("GET", "/projects/{id}/milestones")
def list_milestones(request, key):
    project = request.project(key)
    spellings = [name for name in ("include_ancestors", "include_parent_milestones") if name in request.params]
    if len(spellings) > 1:
        raise Refusal(400, f"{', '.join(spellings)} are mutually exclusive", "error")
    rows = milestones_of(request, project) if any(map(request.flag, spellings)) else project.store["milestones"]
    return request.paged([row for row in rows if request.params.get("state", "all") in ("all", row["state"])][::-1])


@route("POST", "/projects/{id}/milestones")
def create_milestone(request, key):
    project = request.project(key, REPORTER)
    return _create_milestone(request, project.store["milestones"], project_id=project.id)


@route("GET", "/groups/{id}/milestones")
def list_group_milestones(request, key):
    group = group_of(request, key)
    own = request.state.store["milestones", group.id]
    return request.paged(inherited(request, group, "milestones") if request.flag("include_parent_milestones") else own)


@graphql(r"query MilestoneCounts\b")
def milestone_counts(request, variables):
    """app/graphql/types/milestone_stats_type.rb: a group's milestone counts the issues of all its projects."""
    issues = [issue for project in request.state.projects for issue in project.store["issues"]]
    nodes = []
    for milestone in milestones_of(request, request.project(variables["path"])):
        if (gid := f"gid://gitlab/Milestone/{milestone['id']}") in variables["ids"]:
            states = [issue["state"] for issue in issues if issue["milestone_id"] == milestone["id"]]
            stats = {"totalIssuesCount": len(states), "closedIssuesCount": states.count("closed")}
            nodes.append({"id": gid, "stats": stats})
    return {"data": {"project": {"milestones": {"nodes": nodes}}}}


@route("POST", "/groups/{id}/milestones")
def create_group_milestone(request, key):
    group = request.state.namespace(key)
    return _create_milestone(request, request.state.store["milestones", group.id], group_id=group.id)


@route("PUT", "/projects/{id}/milestones/{milestone_id}")
def update_milestone(request, key, number):
    milestone, params = _own(request.project(key, REPORTER), "milestones", number), request.params
    milestone |= {
        name: params[name] or None for name in ("title", "description", "start_date", "due_date") if name in params
    }
    if "state_event" in params:
        milestone["state"] = {"close": "closed", "activate": "active"}[params["state_event"]]
    return milestone


@route("DELETE", "/projects/{id}/milestones/{milestone_id}")
def delete_milestone(request, key, number):
    project = request.project(key, REPORTER)
    project.store["milestones"].remove(_own(project, "milestones", number))
