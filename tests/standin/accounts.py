"""What an administrator's token makes for the tests: lib/api/users.rb and lib/api/groups.rb."""

from standin.state import OWNER, Namespace
from standin.web import Refusal, not_found, route


@route("POST", "/users/{id}/personal_access_tokens")
def create_token(request, key):
    if request.user.username != "root":
        raise Refusal(403, "403 Forbidden")
    name, scopes = request.require("name", "scopes")
    if not (user := request.state.user(key)):
        raise not_found("User")
    return {"id": next(request.state.ids), "name": name, "scopes": scopes, "user_id": user.id, "token": user.token}


@route("POST", "/groups")
def create_group(request):
    name, path = request.require("name", "path")
    state, parent = request.state, request.params.get("parent_id")
    full_path = f"{state.namespace(parent).full_path}/{path}" if parent else path
    if state.namespace(full_path):
        raise Refusal(400, 'Failed to save group {:path=>["has already been taken"]}')
    state.namespaces.append(group := Namespace(next(state.ids), full_path, "group", {request.user.username: OWNER}))
    return {
        "id": group.id,
        "name": name,
        "path": path,
        "full_path": full_path,
        "visibility": request.params.get("visibility", "private"),
        "web_url": f"{request.site}/groups/{full_path}",
    }
