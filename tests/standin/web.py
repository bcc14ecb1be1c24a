"""What the route modules are written with."""

import re
from dataclasses import dataclass
from posixpath import splitext
from urllib.parse import quote

from starlette.responses import JSONResponse

from standin.state import GUEST, State, User

ROUTES = []
GRAPHQL = []


class Refusal(Exception):
    def __init__(self, status, message, key="message", headers=None):
        self.response = JSONResponse({key: message}, status, headers)


def not_found(what):
    return Refusal(404, f"404 {what} Not Found")


def fuzzy_match(search, *fields):
    """lib/gitlab/sql/pattern.rb: one field holds every word of three letters or more, or else equals the search."""
    search, fields = search.lower(), [(field or "").lower() for field in fields]
    words = [word for word in search.split() if len(word) >= 3]
    return not search or any(all(word in field for word in words) if words else field == search for field in fields)


def route(method, template, *, root="/api/v4"):
    """Serve `template`. The handler gets the request, then the path's values, decoded. `{name*}` spans slashes."""
    pattern = re.sub(r"\{\w+\}", "([^/]+)", re.sub(r"\{\w+\*\}", "(.+)", root + template))

    def register(handler):
        ROUTES.append((method, re.compile(pattern), handler))
        return handler

    return register


def graphql(pattern):
    """Serve the GraphQL operations whose text matches. The handler gets the request and the variables."""

    def register(handler):
        GRAPHQL.append((re.compile(pattern), handler))
        return handler

    return register


@route("POST", "/api/graphql", root="")
def _graphql(request):
    query, variables = request.require("query", "variables")
    (handler,) = (handler for pattern, handler in GRAPHQL if pattern.search(query))
    path = variables.get("path", "")
    if path.lower() in request.state.moved and not request.state.project(path):
        # lib/gitlab/graphql/loaders/full_path_model_loader.rb follows no redirect.
        unavailable = "The resource that you are attempting to access does not exist or you don't have permission"
        is_query = query.startswith("query")
        return JSONResponse({"data": {"project": None}} if is_query else {"errors": [{"message": unavailable}]})
    return JSONResponse(handler(request, variables))


@graphql(r"project\(fullPath: \$path\) \{ id \}")
def _project_id(request, variables):
    project = request.state.project(variables["path"])
    visible = project and project.is_visible_to(request.user)
    return {"data": {"project": {"id": f"gid://gitlab/Project/{project.id}"} if visible else None}}


@dataclass
class Request:
    state: State
    user: User
    site: str
    method: str
    path: str
    query: str
    headers: dict
    body: bytes
    params: dict
    """The query and the JSON body together, as Grape merges them."""

    def flag(self, name):
        return self.params.get(name) in (True, "true")

    def listed(self, name):
        value = self.params.get(name) or []
        return [
            part for item in ([value] if isinstance(value, str) else value) for part in str(item).split(",") if part
        ]

    def require(self, *names):
        if missing := [name for name in names if name not in self.params]:
            raise Refusal(400, ", ".join(f"{name} is missing" for name in missing), "error")
        return [self.params[name] for name in names]

    def project(self, key, level=0):
        """The project, if the user may see it and holds `level`. An archived one refuses writes above a guest's."""
        project = self.state.project(key)
        if not project and (moved := self.state.moved.get(key.lower())):
            if self.method != "GET":
                raise Refusal(405, "Non GET methods are not allowed for moved projects")
            # lib/api/helpers.rb, url_with_project_id: the path's extension is added once more.
            path = self.path.replace(quote(key, safe=""), str(moved.id), 1) + splitext(self.path)[1]
            location = f"{self.site}{path}?{self.query}"
            raise Refusal(301, "This resource has been moved permanently", headers={"location": location.rstrip("?")})
        if not project or not project.is_visible_to(self.user):
            raise not_found("Project")
        archived = project.attributes["archived"] and self.method != "GET" and level >= GUEST
        if archived or project.access_of(self.user) < level:
            raise Refusal(403, "403 Forbidden")
        return project

    def paged(self, rows, *, totals=True, readable=lambda row: True):
        """Rows that are not `readable` are removed after paging and counting."""
        page, size = int(self.params.get("page", 1)), min(int(self.params.get("per_page", 20)), 100)
        shown = rows[(page - 1) * size : page * size]
        # Without totals, a full page always announces another.
        more = page * size < len(rows) if totals else len(shown) == size
        headers = {"x-page": str(page), "x-per-page": str(size), "x-next-page": str(page + 1) if more else ""}
        if totals and len(rows) <= 10_000:
            headers |= {"x-total": str(len(rows)), "x-total-pages": str(max(-(-len(rows) // size), 1))}
        return JSONResponse(list(filter(readable, shown)), headers=headers)

    def person(self, user):
        profile = {"state": "active", "locked": False, "avatar_url": None, "web_url": f"{self.site}/{user.username}"}
        return {"id": user.id, "username": user.username, "name": user.name, **profile}
