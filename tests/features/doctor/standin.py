"""lib/api/metadata.rb and the current user of lib/api/users.rb."""

from standin.web import route


@route("GET", "/version")
def version(request):
    return {"version": request.state.version, "revision": "standin", "enterprise": request.state.edition != "ce"}


@route("GET", "/user")
def current_user(request):
    return request.person(request.user) | {"commit_email": f"{request.user.username}@example.com"}
