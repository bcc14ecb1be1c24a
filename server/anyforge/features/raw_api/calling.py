"""Call an operation of the catalogue: check it, send it, and mask its reply."""

import re
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import unquote

from anyforge import limits
from anyforge.concurrency import in_thread
from anyforge.engine.arguments.conversion import convert
from anyforge.engine.context import Context
from anyforge.engine.parameters import Parameter
from anyforge.errors import ToolError
from anyforge.features.raw_api import allowlist
from anyforge.features.raw_api.arguments import json_object, request_of, under_declared_names
from anyforge.features.raw_api.denylist import why_refused
from anyforge.features.raw_api.equivalent_actions import replaces
from anyforge.features.raw_api.lookup import PROJECT_ROOT, NamedOperation, check_endpoint, project_parameters
from anyforge.features.raw_api.port import Operation, Request
from anyforge.features.raw_api.replies import Presenter
from anyforge.features.raw_api.signature import arguments_of
from anyforge.results import Paging, Project, Result
from anyforge.settings import Instance
from anyforge.structs import replace

# Routes outside any one project whose replies hold what was written in projects or groups.
HOLDS_CONTENT = re.compile(
    "issues|merge_requests|pulls|epics|search|snippets|wikis|todos|notifications|events|feeds|job|runs|uploads"
)


def refusal(operation: Operation, instance: Instance | None) -> str | None:
    """Return why an operation is refused whatever its arguments, or None if it may be called."""
    if reason := why_refused(operation):
        return f"{operation.route} is refused: {reason}."
    if instance and instance.projects and (reason := allowlist.why_outside(operation)):
        return f"{operation.route} is refused under ANYFORGE_PROJECTS: {reason}."
    return None


async def read(
    ctx: Context, named: NamedOperation, arguments: object, project: Project | None, paging: Paging, fields: list[str]
) -> Result:
    given = json_object("arguments", arguments)
    supplied = dict(named.supplied)
    paging = _paging_in(named.operation, given, _paging_in(named.operation, supplied, paging))
    request = await _checked(ctx, NamedOperation(named.operation, supplied), given, project)
    if names := project_parameters(named.operation):
        ctx.permissions.shows("/".join(str(request.path_values[name]) for name in names))
    elif HOLDS_CONTENT.search(named.operation.path):
        ctx.permissions.shows(named.operation.route, is_project=False)
    await ctx.permissions.settle()
    presenter = _presenter(ctx, named.operation)
    answer = await ctx.ports.raw_api.read(request, paging, presenter.screen.keeps if presenter.screen else None)
    return await in_thread(presenter.reading, answer, paging, fields)


async def write(
    ctx: Context, named: NamedOperation, arguments: object, project: Project | None, clear: Iterable[str]
) -> Result:
    request = await _checked(ctx, named, json_object("arguments", arguments), project, clear)
    return _presenter(ctx, named.operation).receipt(await ctx.ports.raw_api.write(request))


def _paging_in(operation: Operation, given: dict[str, Any], paging: Paging) -> Paging:
    """Move the forge's own paging parameters out of `given`, into the tool's paging."""
    for name, part in (("page", "page"), ("per_page", "size"), ("limit", "size")):
        if name in given and name not in arguments_of(operation):
            number = convert(Parameter(name, int), given.pop(name))
            if number and getattr(paging, part) in (number, getattr(Paging(), part)):
                paging = replace(paging, **{part: number})
            elif number:
                raise ToolError(f"{name} is given twice, with different values.")
    if paging.size > limits.PAGE_SIZE:
        raise ToolError(f"per_page is at most {limits.PAGE_SIZE}. Use page for more.")
    return paging


def _presenter(ctx: Context, operation: Operation) -> Presenter:
    return Presenter(ctx, operation, allowlist.RawCallFilter(ctx) if ctx.instance.projects else None)


async def _checked(
    ctx: Context, named: NamedOperation, given: Mapping[str, Any], project: Project | None, clear: Iterable[str] = ()
) -> Request:
    operation = named.operation
    if message := refusal(operation, ctx.instance):
        raise ToolError(message)
    ctx.permissions.stands_in_for(lambda action: replaces(action, operation))
    given = under_declared_names(operation, named.supplied, given)
    request = request_of(operation, {**given, **await _project_values(ctx, operation, given, project)}, clear)
    check_endpoint(await ctx.ports.raw_api.catalogue(), request)
    if ctx.instance.projects:
        await allowlist.check_arguments(ctx, request)
    return request


async def _project_values(
    ctx: Context, operation: Operation, given: Mapping[str, Any], project: Project | None
) -> dict[str, str]:
    """Return the path parameters that name the project. Those among the arguments come before the default project."""
    names = project_parameters(operation)
    written = {name: unquote(str(given[name]).strip()) for name in names if given.get(name)}
    if ctx.project_is_default and (written or not names):
        ctx.project_is_default, project = False, None
    if not project:
        if names and not written:
            raise ToolError(f"{operation.route} needs projectId.")
        return written
    if not names:
        raise ToolError(f"{operation.route} is not in a project, so it does not take projectId.")
    if ctx.project_is_default and operation.method == "DELETE" and PROJECT_ROOT.fullmatch(operation.path):
        raise ToolError("The default project is not deleted unless projectId names it.")
    if operation.path.startswith("/repositories/"):
        project = Project(str((await ctx.ports.projects.get_project(project)).id))
    parts = dict(zip(names, project.rsplit("/", len(names) - 1), strict=False))
    if clash := next((name for name in written if written[name].casefold() != parts.get(name, "").casefold()), None):
        raise ToolError(f"The arguments contradict each other: projectId is {project}, but {clash} names another.")
    return parts
