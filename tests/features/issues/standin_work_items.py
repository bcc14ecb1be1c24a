"""app/graphql/mutations/work_items and notes, the work item resolvers, and ee/lib/api/epics.rb.

An epic is a record like an issue's, in `state.store["epics", group.id]`. A child holds its parent's id under "parent".
"""

from features.issues.standin_links import add_link, links_of, remove_link
from features.planning.standin import group_of, inherited
from features.tickets import standin as tickets
from features.tickets import standin_quick_actions as quick_actions
from standin.state import now
from standin.web import Refusal, fuzzy_match, graphql, route

EPIC_TYPE = "gid://gitlab/WorkItems::Type/4711"
PARENTS = {"task": ("issue", "incident"), "issue": ("epic",), "epic": ("epic",), "incident": ()}
LINK_TYPES = {"RELATED": "relates_to", "BLOCKS": "blocks", "BLOCKED_BY": "is_blocked_by"}
UNAVAILABLE = "The resource that you are attempting to access does not exist or you don't have permission"


def _number(gid):
    return int(gid.rpartition("/")[2])


def _type(item):
    return item.get("issue_type", "issue")


def _items(request):
    """Each visible work item after its project or group, by id."""
    state = request.state
    issues = [(p, issue) for p in state.projects if p.is_visible_to(request.user) for issue in p.store["issues"]]
    epics = [(group, epic) for group in state.namespaces for epic in state.store["epics", group.id]]
    return {item["id"]: (owner, item) for owner, item in issues + (epics if state.edition == "premium" else [])}


def _item(request, gid):
    return _items(request)[_number(gid)][1]


def _at(request, variables):
    place = (variables["path"], variables["iid"])
    return [(owner, item) for owner, item in _items(request).values() if (owner.full_path, str(item["iid"])) == place]


def _brief(owner, item):
    return {
        "id": f"gid://gitlab/WorkItem/{item['id']}",
        "iid": str(item["iid"]),
        "reference": f"{owner.full_path}#{item['iid']}",
        "title": item["title"],
        "author": {"username": item["author"].username},
        "state": "CLOSED" if item["state"] == "closed" else "OPEN",
        "workItemType": {"name": _type(item).title()},
    }


def _whole(request, group, epic):
    labels = [label for label in inherited(request, group, "labels") if label["id"] in epic["label_ids"]]
    milestones = [m for m in inherited(request, group, "milestones") if m["id"] == epic["milestone_id"]]
    people = [{"id": f"gid://gitlab/User/{user.id}", "username": user.username} for user in epic["assignees"]]
    return _brief(group, epic) | {
        "description": epic["description"],
        "confidential": False,
        **{f"{event}At": epic[f"{event}_at"] for event in ("created", "updated", "closed")},
        "webUrl": f"{request.site}/groups/{group.full_path}/-/epics/{epic['iid']}",
        "author": {"username": epic["author"].username},
        "widgets": [
            {},
            {"labels": {"nodes": [{"id": f"gid://gitlab/GroupLabel/{x['id']}", "title": x["name"]} for x in labels]}},
            {"assignees": {"nodes": people}},
            {"milestone": {"title": milestones[0]["title"]} if milestones else None},
            {"dueDate": epic.get("due_date")},
        ],
    }


def _page(nodes, variables):
    end = int(variables.get("after") or 0) + 100
    return {"nodes": nodes[end - 100 : end], "pageInfo": {"hasNextPage": end < len(nodes), "endCursor": str(end)}}


def _with_widget(request, variables, widget):
    container = "project" if request.state.project(variables["path"]) else "group"
    nodes = [{"widgets": [{}, widget(item)]} for _, item in _at(request, variables)]
    return {"data": {container: {"workItems": {"nodes": nodes}}}}


def _result(*errors, **fields):
    return {"data": {"result": {"errors": list(errors), **fields}}}


@route("GET", "/groups/{id}/epics")
def list_epics(request, key):
    if request.state.edition == "ce":
        raise Refusal(404, "404 Not Found", "error")
    group = group_of(request, key)
    if request.state.edition != "premium":
        raise Refusal(403, "403 Forbidden")
    return request.paged([{"iid": epic["iid"]} for epic in request.state.store["epics", group.id]])


@graphql(r"query Family\b")
def family(request, variables):
    items = _items(request)

    def hierarchy(item):
        children = [_brief(owner, child) for owner, child in items.values() if child.get("parent") == item["id"]]
        parent = items.get(item.get("parent"))
        return {"parent": parent and _brief(*parent), "children": _page(children, variables)}

    return _with_widget(request, variables, hierarchy)


@graphql(r"query Links\b")
def linked_items(request, variables):
    items = _items(request)

    def linked(item):
        links = [
            {
                "linkId": f"gid://gitlab/RelatedWorkItemLink/{number}",
                "linkType": kind,
                "workItem": _brief(*items[other]),
            }
            for number, kind, other in links_of(request, item)
            if other in items
        ]
        return {"linkedItems": _page(links, variables)}

    return _with_widget(request, variables, linked)


@graphql(r"query EpicNotes\b")
def notes(request, variables):
    def shown(note):
        fields = {"body": note["body"], "system": note["system"], "createdAt": note["created_at"]}
        return {"id": f"gid://gitlab/Note/{note['id']}", "author": {"username": note["author"]["username"]}, **fields}

    return _with_widget(request, variables, lambda epic: {"notes": _page(list(map(shown, epic["notes"])), variables)})


def _has_labels(names, wanted):
    """Match as app/finders/issuables/label_filter.rb does, which takes two names for wildcards."""
    words = {name.lower() for name in wanted}
    return not names if "none" in words else bool(names) if "any" in words else names.issuperset(wanted)


@graphql(r"query Epics\b")
def epics(request, variables):
    if not (group := request.state.namespace(variables["path"])):
        return {"data": {"group": None}}

    def matches(owner, epic):
        names = {label["name"] for label in inherited(request, owner, "labels") if label["id"] in epic["label_ids"]}
        return (
            (owner is group or (variables["subgroups"] and owner.full_path.startswith(f"{group.full_path}/")))
            and str(epic["iid"]) in variables.get("iids", [str(epic["iid"])])
            and variables.get("state") in (None, epic["state"])
            and variables.get("author") in (None, epic["author"].username)
            and _has_labels(names, variables.get("labels", ()))
            and fuzzy_match(variables.get("search", ""), epic["title"], epic["description"])
        )

    found = [pair for pair in _items(request).values() if _type(pair[1]) == "epic" and matches(*pair)]
    event, direction = variables.get("sort", "CREATED_DESC").lower().split("_")
    found.sort(key=lambda pair: (pair[1][f"{event}_at"], pair[1]["id"]), reverse=direction == "desc")
    return {"data": {"group": {"workItems": _page([_whole(request, *pair) for pair in found], variables)}}}


@graphql(r"query EpicType\b")
def epic_type(request, variables):
    types = {"workItemTypes": {"nodes": [{"id": EPIC_TYPE}]}}
    return {"data": {"group": types if request.state.namespace(variables["path"]) else None}}


@graphql(r"mutation CreateEpic\b")
def create_epic(request, variables):
    given = variables["input"]
    group = request.state.namespace(given["namespacePath"])
    if given["workItemTypeId"] != EPIC_TYPE or request.user.username not in group.members:
        return {"data": {"result": None}, "errors": [{"message": UNAVAILABLE}]}
    store = request.state.store["epics", group.id]
    store.append(epic := tickets.blank(request, store, "epics", issue_type="epic"))
    _edit(request, epic, given)
    return _result(workItem={"iid": str(epic["iid"])})


@graphql(r"mutation UpdateEpic\b")
def update_epic(request, variables):
    _edit(request, _item(request, variables["input"]["id"]), variables["input"])
    return _result()


def _edit(request, epic, given):
    epic |= {"updated_at": now(), "title": given.get("title", epic.get("title"))}
    if event := given.get("stateEvent"):
        tickets.change_state(request, epic, event.lower())
    if widget := given.get("descriptionWidget"):
        epic["description"] = quick_actions.run(epic, widget["description"])
    if widget := given.get("assigneesWidget"):
        epic["assignees"] = [request.state.user(_number(gid)) for gid in widget["assigneeIds"]]
    if widget := given.get("milestoneWidget"):
        epic["milestone_id"] = widget["milestoneId"] and _number(widget["milestoneId"])
    if widget := given.get("startAndDueDateWidget"):
        epic["due_date"] = widget["dueDate"]
    if widget := given.get("labelsWidget"):
        added, removed = widget.get("labelIds") or widget["addLabelIds"], widget.get("removeLabelIds", ())
        epic["label_ids"] = list({*epic["label_ids"], *map(_number, added)} - set(map(_number, removed)))


@graphql(r"mutation SetParent\b")
def set_parent(request, variables):
    """app/models/work_items/parent_link.rb"""
    child, parent = _item(request, variables["id"]), variables["parent"] and _item(request, variables["parent"])
    if parent and _type(parent) not in PARENTS[_type(child)]:
        return _result(f"#{child['iid']} cannot be added: it's not allowed to add this type of parent item")
    child["parent"] = parent and parent["id"]
    return _result()


@graphql(r"mutation AddLink\b")
def link(request, variables):
    item, other = _item(request, variables["id"]), _item(request, variables["other"])
    add_link(request, item, LINK_TYPES[variables["linkType"]], other)
    return _result()


@graphql(r"mutation RemoveLink\b")
def unlink(request, variables):
    for link_id, _, other in list(links_of(request, _item(request, variables["id"]))):
        if other == _number(variables["other"]):
            remove_link(request, link_id)
    return _result()


@graphql(r"mutation AddNote\b")
def add_note(request, variables):
    note = tickets.add_note(request, _item(request, variables["id"]), variables["body"])
    return _result(note={"id": f"gid://gitlab/Note/{note['id']}"})


@graphql(r"mutation (Edit|Delete)Note\b")
def change_note(request, variables):
    items = (item for _, item in _items(request).values())
    ((item, note),) = ((i, note) for i in items for note in i["notes"] if note["id"] == _number(variables["id"]))
    if "body" in variables:
        note["body"] = quick_actions.run(item, variables["body"])
    else:
        item["notes"].remove(note)
    return _result()
