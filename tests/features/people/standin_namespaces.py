"""lib/api/namespaces.rb, and a group's iterations as doc/api/group_iterations.md has them."""

from standin.state import OWNER
from standin.web import Refusal, not_found, route

ITERATION_STATES = {"upcoming": {1}, "current": {2}, "closed": {3}, "opened": {1, 2}, "all": {1, 2, 3}}


def _parent_id(request, namespace):
    parent = request.state.namespace(namespace.full_path.rpartition("/")[0])
    return parent.id if parent else None


def _shown(request, namespace):
    path = namespace.full_path.rpartition("/")[2]
    user = request.state.user(path) if namespace.kind == "user" else None
    return {
        "id": namespace.id,
        "name": user.name if user else path,
        "path": path,
        "kind": namespace.kind,
        "full_path": namespace.full_path,
        "parent_id": _parent_id(request, namespace),
        "avatar_url": None,
        "web_url": f"{request.site}/{'' if user else 'groups/'}{namespace.full_path}",
        "plan": "free",
    }


def _visible(request, key, what="Namespace"):
    namespace = request.state.namespace(key)
    if not namespace or request.user.username not in namespace.members:
        raise not_found(what)
    return namespace


def visible_group(request, key):
    """A group is open to its members, and to whoever can see a project in it."""
    group, user = request.state.namespace(key), request.user
    if group and group.kind == "group":
        inside = (p for p in request.state.projects if p.full_path.startswith(f"{group.full_path}/"))
        if user.username in group.members or any(project.is_visible_to(user) for project in inside):
            return group
    raise not_found("Group")


@route("GET", "/namespaces")
def list_namespaces(request):
    level, search = OWNER if request.flag("owned_only") else 1, request.params.get("search", "").lower()
    rows = [_shown(request, n) for n in request.state.namespaces if n.members.get(request.user.username, 0) >= level]
    searched = "full_path" if request.flag("full_path_search") else "path"
    return request.paged([row for row in rows if search in f"{row[searched]} {row['name']}".lower()])


@route("GET", "/namespaces/{id}")
def get_namespace(request, key):
    return _shown(request, _visible(request, key))


@route("GET", "/namespaces/{id}/exists")
def namespace_exists(request, path):
    parent_id = int(request.params.get("parent_id", 0)) or None
    siblings = [n for n in request.state.namespaces if _parent_id(request, n) == parent_id]
    exists = any(n.full_path.rpartition("/")[2] == path.lower() for n in siblings)
    return {"exists": exists, "suggests": [f"{path}1"] if exists else []}


@route("GET", "/projects/{id}/iterations")
def list_project_iterations(request, key):
    """ee/lib/api/iterations.rb"""
    return list_iterations(request, request.project(key).namespace.full_path)


@route("GET", "/groups/{id}/iterations")
def list_iterations(request, key):
    if "iterations" not in request.state.store:
        # The Community Edition has no such route.
        raise Refusal(404, "404 Not Found", "error")
    group, params = _visible(request, key, "Group"), request.params
    if group.kind != "group":
        raise not_found("Group")
    groups = {group.id, None if params.get("include_ancestors") == "false" else _parent_id(request, group)}
    return request.paged(
        [
            row
            for row in request.state.store["iterations"]
            if row["group_id"] in groups
            and row["state"] in ITERATION_STATES[params.get("state", "all")]
            and params.get("search", "").lower() in (row["title"] or "").lower()
        ]
    )


@route("GET", "/groups/{id}")
def get_group(request, key):
    shown = _shown(request, visible_group(request, key))
    return {name: shown[name] for name in ("id", "name", "path", "full_path", "parent_id", "avatar_url", "web_url")}
