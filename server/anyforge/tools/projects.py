"""Finding and reading projects."""

import re
from typing import Annotated

from anyforge.actions.context import Context
from anyforge.actions.declare import Effect, Tool
from anyforge.actions.parameters import Alias
from anyforge.errors import ToolError
from anyforge.ports.common import Listing, Paging, Project
from anyforge.ports.projects import (
    Direction,
    ProjectDetail,
    ProjectFilter,
    ProjectOrder,
    ProjectRow,
    Projects,
    Visibility,
)

TOPIC_IN_SEARCH = re.compile(r"(?<!\S)topic:(\S+)")

browse_projects = Tool("browse_projects", "core", "Find and read repositories.")


@browse_projects.action(Effect.READ)
async def search(
    ctx: Context,
    paging: Paging,
    search: Annotated[str, Alias("q"), Alias("query")] | None = None,
    visibility: Visibility | None = None,
    with_programming_language: Annotated[str, Alias("language")] | None = None,
    topics: Annotated[list[str], Alias("topic")] | None = None,
    order_by: ProjectOrder | None = None,
    sort: Direction | None = None,
) -> Listing[ProjectRow]:
    """by search text, language, topics"""
    all_topics = (*(topics or ()), *TOPIC_IN_SEARCH.findall(search or ""))
    search = " ".join(TOPIC_IN_SEARCH.sub("", search or "").split()) or None
    if order_by == "similarity" and not search:
        raise ToolError("order_by similarity needs search.")
    wanted = ProjectFilter(search, visibility, with_programming_language, all_topics, order_by=order_by, sort=sort)
    return await ctx.port(Projects).list_projects(wanted, paging)


@browse_projects.action(Effect.READ)
async def list_(
    ctx: Context,
    paging: Paging,
    owned: bool = False,
    membership: bool = False,
    starred: bool = False,
    visibility: Visibility | None = None,
    order_by: ProjectOrder | None = None,
    sort: Direction | None = None,
) -> Listing[ProjectRow]:
    """by owned, membership, starred"""
    if order_by == "similarity":
        raise ToolError("order_by similarity needs the search action.")
    wanted = ProjectFilter(None, visibility, None, (), owned, membership, starred, order_by, sort)
    return await ctx.port(Projects).list_projects(wanted, paging)


@browse_projects.action(Effect.READ)
async def get(ctx: Context, project: Project) -> ProjectDetail:
    return await ctx.port(Projects).get_project(project)
