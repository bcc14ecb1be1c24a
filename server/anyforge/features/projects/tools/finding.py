"""Find and read projects."""

import re
from typing import Annotated

from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import Alias, Needs, WholeProject
from anyforge.errors import ToolError
from anyforge.features.people.namespaces import existing_namespace, namespace_key
from anyforge.features.projects.port.projects import (
    Direction,
    ProjectDetail,
    ProjectFilter,
    ProjectOrder,
    ProjectRow,
    Visibility,
)
from anyforge.forges.capabilities import ORDER_BY_SIMILARITY
from anyforge.forges.locations import is_url
from anyforge.results import Listing, Paging

TOPIC_IN_SEARCH = re.compile(r"(?<!\S)topic:(\S+)")

Words = Annotated[str, Alias("q"), Alias("query")]
Owner = Annotated[str, Alias("group"), Alias("group_id"), Alias("org")]
Order = Annotated[ProjectOrder, Needs(ORDER_BY_SIMILARITY, ("similarity",))]

browse_projects = Tool("browse_projects", "core", "Find and read repositories.", scopes=("repository", "user"))


@browse_projects.action(
    Effect.READ, shows_content=False, name="search", replaces="GET (/projects|/repos/search|/user/repos)"
)
async def find(
    ctx: Context,
    paging: Paging,
    search: Words | None = None,
    visibility: Visibility | None = None,
    with_programming_language: Annotated[str, Alias("language")] | None = None,
    topics: Annotated[list[str], Alias("topic")] | None = None,
    order_by: Order | None = None,
    sort: Direction | None = None,
    owned: bool = False,
    membership: bool = False,
    starred: bool = False,
    namespace: Owner | None = None,
) -> Listing[ProjectRow]:
    """by text, language, topics"""
    if search and is_url(search):
        raise ToolError("search takes words. Give a project's URL to get or overview, as projectId.")
    all_topics = (*(topics or ()), *TOPIC_IN_SEARCH.findall(search or ""))
    search = " ".join(TOPIC_IN_SEARCH.sub("", search or "").split()) or None
    if order_by == "similarity" and not search:
        raise ToolError("order_by similarity needs search.")
    if order_by == "similarity" and sort == "asc":
        raise ToolError("order_by similarity always puts the most similar first. Omit sort.")
    if namespace and (owned or membership or starred or order_by == "similarity"):
        raise ToolError("namespace cannot go with owned, membership, starred or order_by similarity. Leave one out.")
    path = namespace and (await existing_namespace(ctx.ports.namespaces, namespace_key(ctx, namespace))).path
    wanted = ProjectFilter(
        search, visibility, with_programming_language, all_topics, owned, membership, starred, order_by, sort, path
    )
    # With no filter, a public site would list every stranger's project.
    if wanted.selects or ctx.instance.projects or not await ctx.connection.sender.session.tokens.current():
        return await ctx.ports.projects.list_projects(wanted, paging)
    return await ctx.ports.projects.list_own_projects(wanted, paging)


@browse_projects.action(Effect.READ, shows_content=False)
async def list_(
    ctx: Context,
    paging: Paging,
    owned: bool = False,
    membership: bool = False,
    starred: bool = False,
    visibility: Visibility | None = None,
    order_by: Order | None = None,
    sort: Direction | None = None,
    search: Words | None = None,
    namespace: Owner | None = None,
) -> Listing[ProjectRow]:
    """by namespace, owned, membership, starred"""
    return await find(
        ctx, paging, search, visibility, None, None, order_by, sort, owned, membership, starred, namespace
    )


@browse_projects.action(Effect.READ, shows_content=False, replaces="GET P")
async def get(ctx: Context, project: WholeProject) -> ProjectDetail:
    return await ctx.ports.projects.get_project(project)
