"""Change what a project says about itself: its description, website and topics."""

from typing import Annotated, Literal

from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import Alias, Needs, WholeProject
from anyforge.errors import ToolError
from anyforge.features.projects.port.repositories import About
from anyforge.features.projects.tools.creating import manage_repository
from anyforge.forges.capabilities import HAVE_A_WEBSITE
from anyforge.results import NOTHING_TO_CHANGE


class ProjectUpdated(About, kw_only=True):
    cleared: list[str]
    previous: About | None


@manage_repository.action(Effect.DESTRUCTIVE, check="browse_projects get", replaces="PUT P/topics")
async def update(
    ctx: Context,
    project: WholeProject,
    description: str | None = None,
    website: Annotated[str, Needs(HAVE_A_WEBSITE), Alias("homepage")] | None = None,
    topics: list[str] | None = None,
    clear: list[Literal["description", "website", "topics"]] | None = None,
) -> ProjectUpdated:
    """description, topics"""
    change = About(description, website, topics)
    for name in clear or ():
        if getattr(change, name):
            raise ToolError(f"{name} and clear contradict each other. Give one.")
        setattr(change, name, [] if name == "topics" else "")
    if not (changed := [name for name in About.__struct_fields__ if getattr(change, name) is not None]):
        raise ToolError(NOTHING_TO_CHANGE)
    before = await ctx.ports.projects.get_project(project)
    await ctx.ports.repositories.update(project, change)
    after = await ctx.omissions.optional("the project after the change", ctx.ports.projects.get_project(project))
    previous = {name: old for name in changed if (old := getattr(before, name))}
    now = {name: getattr(after or change, name) for name in changed}
    return ProjectUpdated(**now, cleared=list(clear or ()), previous=About(**previous) if previous else None)
