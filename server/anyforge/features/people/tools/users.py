"""Find users, and a project's members."""

import re
from collections.abc import Iterator
from typing import Annotated

from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import Alias, Needs, Since, Until, WholeProject
from anyforge.errors import ToolError
from anyforge.features.people.names import is_me, without_decoration
from anyforge.features.people.namespaces import NamespaceArgument, group_instead
from anyforge.features.people.port.members import Member, MemberFilter
from anyforge.features.people.port.users import UserFilter, UserRow
from anyforge.forges.capabilities import LIST_BOTS
from anyforge.results import Listing, Paging
from anyforge.structs import replace

EMAIL = re.compile(r"[^\s@]+@[^\s@]+")
USERNAME = re.compile(r"\w[\w.-]{2,29}", re.ASCII)

get_users = Tool("get_users", "core", scopes=("user",))
list_project_members = Tool("list_project_members", "core", project_names=("project_id",))


class FoundUsers(Listing[UserRow], kw_only=True):
    found_by: str | None
    # The phases that found nobody.
    tried: list[str]


class ProjectMembers(Listing[Member], kw_only=True):
    members: str


@get_users.action(Effect.READ, shows_content=False, replaces="GET /users(/search)?")
async def find_users(
    ctx: Context,
    paging: Paging,
    search: Annotated[str, Alias("query"), Alias("q")] | None = None,
    username: str | None = None,
    public_email: Annotated[str, Alias("email")] | None = None,
    smart_search: bool | None = None,
    active: bool = False,
    external: bool = False,
    blocked: bool = False,
    humans: bool = False,
    created_after: Since | None = None,
    created_before: Until | None = None,
    exclude_active: bool = False,
    exclude_external: bool = False,
    exclude_humans: Annotated[bool, Needs(LIST_BOTS)] = False,
    exclude_internal: bool = False,
    without_project_bots: bool = False,
) -> Listing[UserRow]:
    """Find users. search takes part of a name, username or email."""
    if is_me(username) or (is_me(search) and not username):
        username, search = (await ctx.ports.person_lookup.me()).username, None if is_me(search) else search
    wanted = UserFilter(
        username=username and without_decoration(ctx, username),
        public_email=public_email,
        search=search and without_decoration(ctx, search),
        created_after=created_after,
        created_before=created_before,
        active=active,
        blocked=blocked,
        external=external,
        humans=humans,
        exclude_active=exclude_active,
        exclude_external=exclude_external,
        exclude_humans=exclude_humans,
        exclude_internal=exclude_internal,
        without_project_bots=without_project_bots,
    )
    users = ctx.ports.users
    smart = not (username or public_email) if smart_search is None else smart_search
    if not (smart and (search or username or public_email)):
        return await users.list_users(wanted, paging)
    tried: list[str] = []
    for phase, attempt in _phases(replace(wanted, prefer_active_humans=True)):
        listing = await users.list_users(attempt, paging)
        # A page past the last is empty too, and must not hand over to the next phase.
        unsure = listing.total is None and not listing.items and paging.page > 1
        if listing.items or listing.total or (unsure and (await users.list_users(attempt, Paging(1, 1))).items):
            return _found(listing, phase, tried)
        tried.append(phase)
    return _found(listing, None, tried)


def _found(users: Listing[UserRow], phase: str | None, tried: list[str]) -> FoundUsers:
    return FoundUsers(
        **users.page_fields(),
        items=users.items,
        found_by=phase,
        tried=tried,
    )


def _phases(wanted: UserFilter) -> Iterator[tuple[str, UserFilter]]:
    """Yield the searches to try, from the most exact to the loosest. The other filters hold in all of them."""
    source = next(name for name in ("search", "username", "public_email") if getattr(wanted, name))
    text: str = getattr(wanted, source)
    rest = replace(
        wanted,
        search=None,
        username=None if source == "username" else wanted.username,
        public_email=None if source == "public_email" else wanted.public_email,
    )
    if EMAIL.fullmatch(text) and not rest.public_email:
        yield "public_email", replace(rest, public_email=text)
    elif USERNAME.fullmatch(text) and not rest.username:
        yield "username", replace(rest, username=text)
    yield "search", replace(rest, search=text)
    if not text.isascii():
        from anyascii import anyascii

        if latin := anyascii(text).strip():
            yield f"transliteration ({latin})", replace(rest, search=latin)


@list_project_members.action(Effect.READ, shows_content=False, replaces="GET P/(members|members/all|collaborators)")
async def list_members(
    ctx: Context,
    paging: Paging,
    project: WholeProject | None = None,
    namespace: NamespaceArgument | None = None,
    query: Annotated[str, Alias("search")] | None = None,
    user_ids: list[int] | None = None,
    include_inherited: bool = False,
) -> ProjectMembers:
    """Direct members and roles of a project or group (namespace); include_inherited adds groups and teams."""
    wanted = MemberFilter(query and without_decoration(ctx, query), tuple(user_ids or ()), include_inherited)
    if namespace:
        listing = await ctx.ports.members.list_group_members(
            await group_instead(ctx, project, namespace), wanted, paging
        )
    elif project:
        listing = await ctx.ports.members.list_members(project, wanted, paging)
    else:
        raise ToolError("Missing project_id. Give that, or namespace for a group.")
    members = "direct and inherited" if include_inherited else "direct only (include_inherited adds groups and teams)"
    return ProjectMembers(
        **listing.page_fields(),
        items=listing.items,
        members=members,
    )
