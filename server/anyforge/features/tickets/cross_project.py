"""List tickets across the user's or the allowed projects. The forges' own list would cover the whole site."""

from collections import Counter

from msgspec import Struct

from anyforge import limits
from anyforge.client.allowlist import namespace_of_glob
from anyforge.client.sorted_paging import SortedMerge
from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import Denied, ForgeError, MissingScope, ToolError
from anyforge.features.projects.port.projects import ProjectFilter
from anyforge.features.tickets.port import Ticket, TicketFilter, Tickets
from anyforge.forges.capabilities import FILTER_ACROSS_PROJECTS, LIST_A_USERS_TICKETS
from anyforge.results import Listing, Paging, Project, notes
from anyforge.structs import replace

OWN_PROJECTS = 100
# When the user's projects are too many to ask at once, a namespace's list stands in for at least this many.
WORTH_A_NAMESPACE = 3


class ProjectOrNamespace(Struct, frozen=True):
    """Name a project, or a namespace with all below it. The empty namespace is the whole site."""

    path: str
    is_namespace: bool
    # If not empty, the projects of the namespace that count.
    only: frozenset[str] = frozenset()

    def holds(self, other: "ProjectOrNamespace") -> bool:
        mine, theirs = self.path.casefold(), other.path.casefold()
        return self.is_namespace and (not mine or f"{theirs}/".startswith(f"{mine}/"))


async def list_across(ctx: Context, port: Tickets[Ticket], wanted: TicketFilter, paging: Paging) -> Listing[Ticket]:
    """List tickets in `wanted.namespace`, or else in the allowed projects, or else in the user's own."""
    if wanted.source_branch or wanted.target_branch or wanted.reviewer not in (None, wanted.me):
        await ctx.connection.require(FILTER_ACROSS_PROJECTS)
    asked, note = ProjectOrNamespace(wanted.namespace or "", is_namespace=True), None
    allowed = await _allowed(ctx)
    places = [asked] if any(place.holds(asked) for place in allowed) else list(filter(asked.holds, allowed))
    if wanted.namespace and not places:
        raise ToolError(f"{wanted.namespace} is outside ANYFORGE_PROJECTS. Leave namespace out for all that it allows.")
    # A person's tickets are few, wherever they are.
    if places == [asked] and not (wanted.namespace or wanted.assignee or wanted.author or wanted.reviewer):
        places, note = await _own(ctx)

    if places != [asked]:
        listing = await _merged(ctx, port, _apart(places), wanted, paging)
    else:
        try:
            listing = await port.list_tickets(None, wanted, paging)
        except ForgeError as error:
            if not _has_no_list(asked, error):
                raise
            listing = await _merged(ctx, port, await _projects_in(ctx, asked), wanted, paging)
    listing.note = notes(listing.note, note)
    return listing


async def _merged(
    ctx: Context, port: Tickets[Ticket], places: list[ProjectOrNamespace], wanted: TicketFilter, paging: Paging
) -> Listing[Ticket]:
    merge = SortedMerge(wanted.order, paging, ctx.deadline.is_near)

    async def add(place: ProjectOrNamespace) -> None:
        project, namespace = (None, place.path or None) if place.is_namespace else (Project(place.path), None)
        try:
            source = await port.matching(project, replace(wanted, namespace=namespace))
            if place.only:
                source = replace(source, rows=source.rows.where(lambda ticket: ticket.project in place.only))
            await merge.add(source)
        except ForgeError as error:
            if _has_no_list(place, error):
                if await ctx.ports.namespaces.find_namespace(place.path):
                    await together(*map(add, await _projects_in(ctx, place)))
            elif not isinstance(error, Denied) or isinstance(error, MissingScope):
                raise
            # Otherwise it is gone, hidden, or has its tickets turned off.

    await together(*map(add, places))
    return await merge.page()


def _has_no_list(place: ProjectOrNamespace, error: ForgeError) -> bool:
    """Tell whether an error says that a namespace has no list: a user on GitLab, or an unknown one, for
    Forgejo's 400.
    """
    return place.is_namespace and bool(place.path) and error.status in (400, 404)


async def _projects_in(ctx: Context, namespace: ProjectOrNamespace) -> list[ProjectOrNamespace]:
    paths = namespace.only or [project.path for project in await ctx.ports.projects.projects_in(namespace.path)]
    return [ProjectOrNamespace(path, is_namespace=False) for path in sorted(paths)]


async def _allowed(ctx: Context) -> list[ProjectOrNamespace]:
    """Return the projects and namespaces that cover the allowlist. The adapters drop what else they hold."""
    allowlist = ctx.connection.sender.allowlist
    lists = [entries for entries in (ctx.instance.projects, *ctx.instance.further_allowlists) if entries]
    paths = {entry: await allowlist.path_of(entry) for entries in lists for entry in entries if entry.isdigit()}
    places = []
    for entry in lists[0] if lists else ["*"]:
        if (namespace := namespace_of_glob(entry)) is not None:
            places.append(ProjectOrNamespace(namespace, is_namespace=True))
        elif (path := paths.get(entry, entry)) and allowlist.allows(path):
            places.append(ProjectOrNamespace(path, is_namespace=False))
    return places


async def _own(ctx: Context) -> tuple[list[ProjectOrNamespace], str | None]:
    recent = ProjectFilter(membership=True, order_by="last_activity_at")
    try:
        projects, without_route = await together(
            ctx.ports.projects.list_projects(recent, Paging(1, OWN_PROJECTS)), _namespace_without_a_route(ctx)
        )
    except ForgeError as error:
        if error.status not in (401, 403):
            raise
        return [
            ProjectOrNamespace("", is_namespace=True)
        ], "The token may not list your projects, so this covers the whole site."
    paths = [row.path for row in projects.items]
    places = [ProjectOrNamespace(path, is_namespace=False) for path in paths]
    for parent, size in Counter(path.rpartition("/")[0] for path in paths).most_common():
        if len(places) > limits.REQUESTS_IN_FLIGHT and size >= WORTH_A_NAMESPACE and parent != without_route:
            inside = frozenset(path for path in paths if path.startswith(f"{parent}/"))
            places = _apart([*places, ProjectOrNamespace(parent, is_namespace=True, only=inside)])
    note = f"This covers your {OWN_PROJECTS} most recently active projects. Give namespace or projectId for others."
    return places, note if projects.has_next else None


async def _namespace_without_a_route(ctx: Context) -> str | None:
    return None if await ctx.connection.can(LIST_A_USERS_TICKETS) else (await ctx.ports.person_lookup.me()).username


def _apart(places: list[ProjectOrNamespace]) -> list[ProjectOrNamespace]:
    distinct = list({(place.path.casefold(), place.is_namespace): place for place in places}.values())
    return [place for place in distinct if not any(other is not place and other.holds(place) for other in distinct)]
