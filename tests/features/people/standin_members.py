"""lib/api/members.rb."""

from standin.state import MAINTAINER, OWNER
from standin.web import Refusal, not_found, route


def _of_project(request, key, level=0):
    return request.project(key, level).members


def _of_group(request, key, level=0):
    if not (group := request.state.namespace(key)) or group.kind != "group":
        raise not_found("Group")
    if level and group.members.get(request.user.username, 0) < OWNER:
        raise Refusal(403, "403 Forbidden")
    return group.members


def _before_a_change(project, user, level):
    # app/models/member.rb, higher_access_level_than_group
    if level and project.namespace.kind == "group" and project.namespace.members.get(user.username, 0) > level:
        raise Refusal(400, {"access_level": ["should be greater than or equal to the inherited membership"]})
    # app/models/members/project_member.rb leaves the authorizations to a worker. A test sets how many lists it takes.
    project.store["stale_levels"] = [{user.username: project.access_of(user)}] * project.store.get("stale_lists", 0)


def _routes_of(holders, members_of):
    def existing(request, key, user_id, level=0):
        members, user = members_of(request, key, level), request.state.user(user_id)
        if not user or user.username not in members:
            raise Refusal(404, "404 Not found")
        return members, user

    def set_level(request, key, user, level):
        members = members_of(request, key, MAINTAINER)
        if holders == "projects":
            _before_a_change(request.project(key), user, level)
        if level:
            members[user.username] = level
        else:
            del members[user.username]

    @route("POST", f"/{holders}/{{id}}/members")
    def add_member(request, key):
        user = request.state.user(request.params.get("user_id") or request.params["username"])
        set_level(request, key, user, request.params["access_level"])
        return request.person(user) | {"access_level": request.params["access_level"]}

    @route("GET", f"/{holders}/{{id}}/members/{{user_id}}")
    def get_member(request, key, user_id):
        members, user = existing(request, key, user_id)
        return request.person(user) | {"access_level": members[user.username]}

    @route("PUT", f"/{holders}/{{id}}/members/{{user_id}}")
    def update_member(request, key, user_id):
        set_level(request, key, existing(request, key, user_id, MAINTAINER)[1], request.params["access_level"])
        return get_member(request, key, user_id)

    @route("DELETE", f"/{holders}/{{id}}/members/{{user_id}}")
    def remove_member(request, key, user_id):
        members, user = existing(request, key, user_id, MAINTAINER)
        set_level(request, key, user, None)
        # app/services/members/destroy_service.rb
        if holders == "groups" and not request.flag("skip_subresources"):
            for project in request.state.projects:
                if project.namespace.members is members:
                    project.members.pop(user.username, None)


@route("GET", "/projects/{id}/members")
def list_members(request, key):
    project = request.project(key)
    owner = project.namespace.members if project.namespace.kind == "user" else {}
    return _paged(request, lambda user: (project.members | owner).get(user.username))


@route("GET", "/projects/{id}/members/all")
def list_all_members(request, key):
    """app/finders/members_finder.rb: memberships choose the rows, and the project's authorizations give the levels."""
    project = request.project(key)
    stale = project.store["stale_levels"].pop() if project.store["stale_levels"] else {}
    return _paged(request, lambda user: (level := project.access_of(user)) and (stale.get(user.username) or level))


@route("GET", "/groups/{id}/members")
@route("GET", "/groups/{id}/members/all")
def list_group_members(request, key):
    members = _of_group(request, key)
    return _paged(request, lambda user: members.get(user.username))


# After the lists, so that "all" is not taken for a user's id.
_routes_of("projects", _of_project)
_routes_of("groups", _of_group)


def _paged(request, level_of):
    query, ids = request.params.get("query", "").lower(), request.listed("user_ids")
    return request.paged(
        [
            request.person(user) | {"access_level": level_of(user), "expires_at": None, "membership_state": "active"}
            for user in request.state.users
            if level_of(user) and query in f"{user.username} {user.name}".lower() and (not ids or str(user.id) in ids)
        ]
    )
