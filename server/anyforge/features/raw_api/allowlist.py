"""Enforce the allowlist on raw calls beyond their route: on other projects in their arguments and replies."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote, urlsplit

from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.raw_api.lookup import project_parameters, shape
from anyforge.features.raw_api.port import Operation, RawApi, Request
from anyforge.results import Paging, Project
from anyforge.structs import replace

# Searched in "METHOD /path", with {} for each placeholder.
REACHES_OUT = {
    r"^POST .*/(forks?|generate)$": "it makes a project elsewhere. manage_repository checks where a fork goes",
    r"/transfer(/accept)?$": "it moves the project",
    r"/(labels|milestones)(/{})?/promote$|^POST .*/(share|groups_allowlist)$": "it acts on a group",
    r"/sync_fork|/merge-upstream$": "it reads the project that this one was forked from",
    r"/ci/lint$": "its reply holds the files included from other projects",
    r"^POST .*/(remote_mirrors|push_mirrors|import/git)$": "a mirror or import can name any project",
    r"^POST /projects/{}/runners$|/deploy_keys/{}/enable$": "it takes something from another project by its id",
}
# The pattern leaves out the project ids of Google Cloud.
NAMES_A_PROJECT = re.compile(r"(?!google_|artifact_|workload_)(\w+_)?project_id|start_project|forked_from_id")
CANNOT_BE_CHECKED = re.compile(r"epic_i?id|blocking_merge_request_id|move_(after|before)_id|import_url")
CHANGES_THE_SOURCE = re.compile(r"(?:POST|PUT) (.*/(?:pulls|merge_requests)/\{\w+\})/(update|rebase|merge)")
GITLAB_PAGE = re.compile(r"/(?!groups/)(.+?)/-/")
COMMIT_LINK = re.compile(r'<a href="[^"]*/([^/"]+/[^/"]+)/commit/')
FORGEJO_PAGE = re.compile(r"/([^/]+/[^/]+)/(?:issues|pulls)/[0-9]+(?:/files)?")


def why_outside(operation: Operation) -> str | None:
    if not project_parameters(operation):
        return "it is not tied to one project"
    return next((why for pattern, why in REACHES_OUT.items() if re.search(pattern, shape(operation.route))), None)


async def check_arguments(ctx: Context, request: Request) -> None:
    api, operation = ctx.ports.raw_api, request.operation
    own = project_parameters(operation)
    project = Project("/".join(str(request.path_values[name]) for name in own))
    in_path = {name: value for name, value in request.path_values.items() if name not in own}
    body = request.body or {}
    await api.check_project(project)
    for name, value in (*in_path.items(), *request.query.items(), *body.items()):
        if _cannot_be_checked(operation, name, value):
            raise ToolError(f"{name} can reach another project, so ANYFORGE_PROJECTS does not allow it.")
        if NAMES_A_PROJECT.fullmatch(name):
            await _check(api, name, str(value))
    if body.keys() & {"owner", "repo"}:
        await _check(api, "body_owner and body_repo", f"{body.get('owner')}/{body.get('repo')}")
    renames = "name" if len(own) == 2 else "path"
    if renames in body and operation.path.count("/") == len(own) + 1:
        path = (await ctx.ports.projects.get_project(project)).path
        await _check(api, renames, f"{path.rpartition('/')[0]}/{body[renames]}")
    if source := await _changed_source(api, request):
        await _check(api, "This changes the source branch", source)


def _cannot_be_checked(operation: Operation, name: str, value: object) -> bool:
    elsewhere = {"head": ":", "basehead": ":", "ci_config_path": "@"}
    pulls_a_mirror = name == "url" and operation.path.endswith("/mirror/pull")
    return bool(
        CANNOT_BE_CHECKED.fullmatch(name) or pulls_a_mirror or (name in elsewhere and elsewhere[name] in str(value))
    )


async def _check(api: RawApi, cause: str, project: str) -> None:
    try:
        await api.check_project(project)
    except ToolError as error:
        raise ToolError(f"{cause}: {error}") from None


async def _changed_source(api: RawApi, request: Request) -> str | None:
    """Return the project of a merge request's source branch, if the request rewrites or deletes that branch."""
    if not (match := CHANGES_THE_SOURCE.fullmatch(request.operation.route)):
        return None
    body = request.body or {}
    if match[2] == "merge" and not (body.get("delete_branch_after_merge") or body.get("should_remove_source_branch")):
        return None
    reading = replace(request, operation=Operation("GET", match[1]), query={}, body=None)
    found = (await api.read(reading, Paging())).value or {}
    return str(found.get("source_project_id") or _inside(found, "head", "repo", "full_name"))


class RawCallFilter:
    """Take out of a reply every object that is, or belongs to, a project outside the allowlist."""

    def __init__(self, ctx: Context) -> None:
        self._allows = ctx.ports.raw_api.allows
        self._sub_path = urlsplit(ctx.instance.url).path

    def keeps(self, value: Any) -> bool:
        return not isinstance(value, dict) or all(map(self._allows, self._projects_of(value)))

    def screened(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self.screened(item) for item in value if self.keeps(item)]
        if isinstance(value, dict):
            # A run's payload is JSON inside a string, and holds whole repositories.
            kept = ((name, part) for name, part in value.items() if name != "event_payload" and self.keeps(part))
            return {name: self.screened(part) for name, part in kept}
        return value

    def _projects_of(self, item: dict[str, Any]) -> Iterator[str]:
        # People have a full_name too, but no owner.
        paths = [item.get("path_with_namespace"), item.get("project_path"), "owner" in item and item.get("full_name")]
        paths.append(_inside(item, "repository", "full_name"))
        if reference := re.fullmatch(r"(.+)[#!][0-9]+", str(_inside(item, "references", "full"))):
            paths.append(reference[1])
        # A timeline quotes the commits of other projects that mention an issue.
        if item.get("type") == "commit_ref" and (commit := COMMIT_LINK.match(str(item.get("body")))):
            paths.append(unquote(commit[1]))
        for link, page in ((item.get("web_url"), GITLAB_PAGE.match), (item.get("html_url"), FORGEJO_PAGE.fullmatch)):
            path = re.sub(r"^\w+://[^/]*|[?#].*", "", str(link)).removeprefix(self._sub_path)
            if found := page(unquote(path)):
                paths.append(found[1])
        return (path for path in paths if path and isinstance(path, str))


def _inside(value: Any, *names: str) -> Any:
    for name in names:
        value = value.get(name) if isinstance(value, dict) else None
    return value
