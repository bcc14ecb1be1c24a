"""lib/api/project_hooks.rb and lib/api/protected_branches.rb."""

from standin.state import MAINTAINER, now
from standin.web import Refusal, not_found, route

ROLES = {0: "No one", 30: "Developers + Maintainers", 40: "Maintainers", 60: "Admins"}


@route("GET", "/projects/{id}/hooks")
def list_hooks(request, key):
    return request.paged(request.project(key, MAINTAINER).store["hooks"])


@route("POST", "/projects/{id}/hooks")
def create_hook(request, key):
    project, (url,) = request.project(key, MAINTAINER), request.require("url")
    # The token is never sent back, and headers come back without their values.
    hook = {
        "id": next(request.state.ids),
        "url": url,
        "name": request.params.get("name"),
        "created_at": now(),
        "push_events": request.params.get("push_events", True),
        "issues_events": request.flag("issues_events"),
        "enable_ssl_verification": True,
        "alert_status": "executable",
        "disabled_until": None,
        "url_variables": [],
        "custom_headers": [{"key": header["key"]} for header in request.params.get("custom_headers", [])],
        "project_id": project.id,
    }
    project.store["hooks"].append(hook)
    return hook


@route("DELETE", "/projects/{id}/hooks/{hook_id}")
def delete_hook(request, key, number):
    _remove(request.project(key, MAINTAINER).store["hooks"], "id", int(number))


@route("GET", "/projects/{id}/protected_branches")
def list_protections(request, key):
    return request.paged(request.project(key, MAINTAINER).store["protections"])


@route("POST", "/projects/{id}/protected_branches")
def protect(request, key):
    protections, (name,) = request.project(key, MAINTAINER).store["protections"], request.require("name")
    if any(protection["name"] == name for protection in protections):
        raise Refusal(409, f"Protected branch '{name}' already exists")
    protection = {"id": next(request.state.ids), "name": name, "allow_force_push": request.flag("allow_force_push")}
    for act in ("push", "merge"):
        level = request.params.get(f"{act}_access_level", MAINTAINER)
        protection[f"{act}_access_levels"] = [
            {"access_level": level, "access_level_description": ROLES[level], "user_id": None, "group_id": None}
        ]
    protections.append(protection)
    if request.params.get("push_access_level") == 0:
        request.project(key).store["closed_to_pushes"].append(name)
    return protection


@route("DELETE", "/projects/{id}/protected_branches/{name}")
def unprotect(request, key, name):
    store = request.project(key, MAINTAINER).store
    _remove(store["protections"], "name", name)
    # ee/app/models/concerns/ee/protected_branch.rb: an approval rule stays, and loses only the branch.
    for rule in store["project_approval_rules"]:
        rule["protected_branches"] = [each for each in rule["protected_branches"] if each["name"] != name]


def _remove(records, field, value):
    if not (found := next((record for record in records if record[field] == value), None)):
        raise not_found("Record")
    records.remove(found)
