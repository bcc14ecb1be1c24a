"""lib/api/projects.rb."""

import re
from urllib.parse import urlsplit

from starlette.responses import JSONResponse

from features.people.standin_namespaces import visible_group
from standin.state import DEVELOPER, MAINTAINER, OWNER
from standin.web import Refusal, fuzzy_match, not_found, route

SETTABLE = (
    "name",
    "description",
    "visibility",
    "topics",
    "squash_option",
    "merge_method",
    "default_branch",
    "wiki_access_level",
    "forking_access_level",
    "repository_access_level",
    "issues_access_level",
    "merge_requests_access_level",
    "releases_access_level",
    "builds_access_level",
    "package_registry_access_level",
)
OF_A_SOURCE = ("id", "name", "path", "path_with_namespace", "web_url", "visibility")
LANGUAGES = {".py": "python", ".go": "go"}


def shown(request, project):
    namespace = project.namespace
    # ee/lib/ee/api/entities/project.rb
    premium = {"approvals_before_merge": 0} if request.state.edition == "premium" else {}
    return (
        premium
        | project.attributes
        | {
            "id": project.id,
            "path": project.path,
            "path_with_namespace": project.full_path,
            "name_with_namespace": f"{namespace.full_path} / {project.attributes['name']}",
            "web_url": f"{request.site}/{project.full_path}",
            "http_url_to_repo": f"{request.site}/{project.full_path}.git",
            "ssh_url_to_repo": f"git@{urlsplit(request.site).hostname}:{project.full_path}.git",
            "namespace": {"id": namespace.id, "kind": namespace.kind, "full_path": namespace.full_path}
            | dict.fromkeys(("name", "path"), namespace.full_path.rpartition("/")[2]),
            "issues_enabled": project.attributes.get("issues_access_level", "enabled") == "enabled"
            or (project.attributes["issues_access_level"] == "private" and bool(project.access_of(request.user))),
            "wiki_enabled": project.attributes["wiki_access_level"] != "disabled",
            "star_count": len(project.store["stars"]),
            "forks_count": 0,
            "empty_repo": not any((project.repository.path / "refs/heads").glob("*")),
            "runners_token": "GR1348941-a-secret-in-the-payload",
        }
    )


@route("GET", "/projects")
def list_projects(request, within=lambda project: True):
    params, user = request.params, request.user
    members_only = request.flag("membership") or params.get("order_by") == "similarity"

    def matches(project):
        attributes = project.attributes
        path = project.full_path if request.flag("search_namespaces") else project.path
        language = params.get("with_programming_language")
        return (
            project.is_visible_to(user)
            and within(project)
            and fuzzy_match(params.get("search", ""), path, attributes["name"], attributes["description"])
            and (not language or any(LANGUAGES.get(f[-3:]) == language.lower() for f in project.repository.files()))
            and params.get("visibility", attributes["visibility"]) == attributes["visibility"]
            and {topic.lower() for topic in request.listed("topic")} <= set(attributes["topics"])
            and (not request.flag("owned") or project.access_of(user) == OWNER)
            and (not members_only or project.access_of(user))
            and (not request.flag("starred") or user.username in project.store["stars"])
        )

    rows = [shown(request, project) for project in request.state.projects if matches(project)]
    key = params.get("order_by", "id")
    rows.sort(key=lambda row: (row.get(key, 0), row["id"]), reverse=params.get("sort") != "asc")
    return request.paged(rows)


@route("GET", "/groups/{id}/projects")
def list_group_projects(request, key):
    group = visible_group(request, key)
    below = f"{group.full_path}/" if request.flag("include_subgroups") else None
    return list_projects(request, lambda p: p.namespace is group or bool(below and p.full_path.startswith(below)))


@route("GET", "/users/{user_id}/projects")
def list_user_projects(request, key):
    if not (user := request.state.user(key)):
        raise not_found("User")
    return list_projects(request, lambda project: project.namespace.full_path == user.username)


@route("GET", "/projects/{id}")
def get_project(request, key):
    project = request.project(key)
    if project.store["import_steps"]:
        project.attributes["import_status"] = project.store["import_steps"].pop(0)
    return shown(request, project)


@route("POST", "/projects")
def create_project(request):
    params = request.params
    namespace = request.state.namespace(params.get("namespace_id", request.user.username))
    if not namespace:
        raise not_found("Namespace")
    if namespace.members.get(request.user.username, 0) < DEVELOPER:
        raise Refusal(400, {"namespace": ["is not valid"]})
    path = params.get("path") or re.sub(r"[^\w.]+", "-", params["name"].lower())
    if request.state.project(f"{namespace.full_path}/{path}"):
        raise Refusal(400, {"path": ["has already been taken"]})
    project = request.state.add_project(namespace, path, **{name: params[name] for name in SETTABLE if name in params})
    project.repository.object_format = params.get("repository_object_format", "sha1")
    if request.flag("initialize_with_readme"):
        readme = {"README.md": f"# {project.attributes['name']}\n".encode()}
        project.repository.commit(project.attributes["default_branch"], readme, "Initial commit", request.user.name)
    return shown(request, project)


@route("POST", "/projects/{id}/fork")
def fork_project(request, key):
    source, params = request.project(key), request.params
    if source.attributes.get("forking_access_level") == "disabled":
        raise Refusal(404, "404 Not Found")
    namespace = request.state.namespace(
        params.get("namespace_id") or params.get("namespace_path", request.user.username)
    )
    if not namespace or namespace.members.get(request.user.username, 0) < DEVELOPER:
        raise not_found("Target Namespace")
    path = params.get("path", source.path)
    if request.state.project(f"{namespace.full_path}/{path}"):
        raise Refusal(409, ["Project namespace name has already been taken", "Path has already been taken"])
    name = params.get("name", source.attributes["name"])
    if any(other.namespace is namespace and other.attributes["name"] == name for other in request.state.projects):
        raise Refusal(409, ["Project namespace name has already been taken", "Name has already been taken"])
    own = {"name": name, "forked_from_project": {field: shown(request, source)[field] for field in OF_A_SOURCE}}
    fork = request.state.add_project(namespace, path, **source.attributes | own | {"import_status": "scheduled"})
    if source.repository.files():
        fork.repository.run("fetch", str(source.repository.path), "+refs/*:refs/*")
    fork.store["import_steps"] = ["finished"]
    return shown(request, fork)


@route("POST", "/projects/{id}/star")
def star_project(request, key):
    project = request.project(key)
    if request.user.username in project.store["stars"]:
        raise Refusal(304, "304 Not Modified")
    project.store["stars"].append(request.user.username)
    return shown(request, project)


@route("POST", "/projects/{id}/unstar")
def unstar_project(request, key):
    project = request.project(key)
    if request.user.username not in project.store["stars"]:
        raise Refusal(304, "304 Not Modified")
    project.store["stars"].remove(request.user.username)
    return shown(request, project)


def administered(request, key, level):
    """app/policies/concerns/archived_abilities.rb: archiving a project takes away no right over its own settings."""
    project = request.project(key)
    if project.access_of(request.user) < level:
        raise Refusal(403, "403 Forbidden")
    return project


@route("PUT", "/projects/{id}")
def update_project(request, key):
    project = administered(request, key, MAINTAINER)
    # app/models/projects/topic.rb refuses it. The project itself has no error, so the route renders none.
    if not all(topic.isascii() for topic in request.listed("topics")):
        return JSONResponse(None)
    other = request.state.project(f"{project.namespace.full_path}/{request.params.get('path', project.path)}")
    if other and other is not project and other.path == request.params["path"]:
        raise Refusal(400, {"path": ["has already been taken"]})
    project.attributes |= {name: request.params[name] for name in SETTABLE if name in request.params}
    if "path" in request.params:
        request.state.moved[project.full_path.lower()] = project
        project.path = request.params["path"]
    return shown(request, project)


@route("POST", "/projects/{id}/archive")
def archive_project(request, key):
    project = administered(request, key, OWNER)
    # app/services/projects/archive_service.rb
    if project.attributes.get("archived"):
        raise Refusal(400, "Project is already archived.")
    project.attributes["archived"] = True
    return shown(request, project)


@route("POST", "/projects/{id}/unarchive")
def unarchive_project(request, key):
    project = administered(request, key, OWNER)
    project.attributes["archived"] = False
    return shown(request, project)
