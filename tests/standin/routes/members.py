"""lib/api/members.rb."""

from standin.state import MAINTAINER
from standin.web import route


@route("POST", "/projects/{id}/members")
def add_member(request, key):
    user = request.state.user(request.params.get("user_id") or request.params["username"])
    request.project(key, MAINTAINER).members[user.username] = request.params["access_level"]
    return request.person(user) | {"access_level": request.params["access_level"]}
