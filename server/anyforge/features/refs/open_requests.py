"""Find the open merge requests that depend on a project's branches."""

from collections.abc import Sequence
from contextlib import suppress

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.refs.port.refs import OpenRequest
from anyforge.results import Project
from anyforge.structs import replace


async def requests_on(
    ctx: Context, project: Project, sources: Sequence[str], target: str | None = None
) -> list[OpenRequest]:
    """Return the open merge requests from these branches, also those sent upstream, and those into `target`."""
    refs = ctx.ports.refs
    here, found = await together(ctx.ports.projects.get_project(project), refs.open_requests(project, sources, target))
    if here.forked_from:
        found += [
            replace(r, upstream=here.forked_from) for r in await refs.open_requests(Project(here.forked_from), sources)
        ]
    return [
        request
        for request in found
        if (request.source_project_id == here.id and request.source_branch in sources)
        or (request.target_branch == target and not request.upstream)
    ]


async def fork_advice(ctx: Context, project: Project, branch: str) -> str | None:
    """Return advice for a branch that the project lacks, if a merge request brings it from a fork."""
    advice, projects = None, ctx.ports.projects
    with suppress(ToolError):
        found = await ctx.ports.refs.open_requests(project, [branch])
        if request := next((request for request in found if request.is_from_a_fork), None):
            origin = f"Merge request {request.number} brings it from"
            advice = f"{origin} a fork that cannot be reached from here."
            fork = await projects.get_project(await projects.addressable(Project(str(request.source_project_id))))
            advice = f"{origin} a fork. To add to that, commit with projectId {fork.path}."
    return advice
