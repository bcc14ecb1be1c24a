"""List projects that no one request gives, such as those of an allowlist, by merging several lists."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from msgspec import Struct

from anyforge import limits
from anyforge.client.allowlist import NO_PROJECT, namespace_of_glob
from anyforge.client.paging import Rows
from anyforge.client.sender import Sender
from anyforge.client.sorted_paging import ListSource, SortedMerge, SortOrder
from anyforge.concurrency import together
from anyforge.cursors import Key
from anyforge.errors import NotFound, OutsideAllowlist, ToolError
from anyforge.features.projects.port.projects import ProjectFilter
from anyforge.results import Listing, Paging, Project, page_of
from anyforge.structs import replace
from anyforge.text.times import timestamp

R = TypeVar("R")

MOST_PLACES = 100


class ProjectSources(Struct, frozen=True):
    projects: list[Project]
    namespaces: list[str]


async def allowed_places(sender: Sender, wanted: ProjectFilter) -> ProjectSources | None:
    """Return the filter's namespace, or the places that the allowlist names, which a scan of a site would never reach.

    Return None without an allowlist, for one like `*/app` that names no place, and for a list of the user's own
    projects.
    """
    if wanted.namespace:
        return ProjectSources([], [wanted.namespace])
    entries, allowlist = sender.session.instance.projects, sender.allowlist
    globs = {entry: namespace for entry in entries if (namespace := namespace_of_glob(entry)) is not None}
    namespaces = list(dict.fromkeys(globs.values()))
    if not entries or wanted.is_by_relation or len(entries) > MOST_PLACES or "" in namespaces:
        return None
    await allowlist.check(None, NO_PROJECT)
    paths = [await allowlist.path_of(entry) if entry.isdigit() else entry for entry in entries if entry not in globs]
    return ProjectSources(
        [Project(path) for path in paths if path and "/" in path and allowlist.allows(path)], namespaces
    )


async def if_allowed(project: Awaitable[R]) -> R | None:
    """Return a project that the allowlist names, or None if it is gone or has moved off the list."""
    with suppress(NotFound, OutsideAllowlist):
        return await project
    return None


class SortFields(Struct, frozen=True):
    id: int
    # The name or the path, whichever the order is by.
    name: str | None
    # The time that an order by update or activity follows.
    changed: str | None


async def merged_page(
    sender: Sender,
    lists: Sequence[Rows[R]],
    others: Sequence[R],
    wanted: ProjectFilter,
    fields_of: Callable[[R, ProjectFilter], SortFields],
    paging: Paging,
) -> Listing[R]:
    """Return one page of several lists and some single projects. A project that is in two is shown once."""
    if wanted.is_by_name:
        by_id = {fields_of(row, wanted).id: row for row in (*await _whole(lists), *others)}
        by_name = {((fields_of(row, wanted).name or "").casefold(), number): row for number, row in by_id.items()}
        return page_of([by_name[name] for name in sorted(by_name, reverse=wanted.sort != "asc")], paging)
    sign = 1 if wanted.sort == "asc" else -1

    def key(row: R) -> Key:
        fields = fields_of(row, wanted)
        # Every forge takes the order of ids for that of creation.
        if not wanted.is_by_change:
            return (sign * fields.id,)
        time = timestamp(fields.changed)
        return sign * round(time.timestamp() * 1000) if time else 0, sign * fields.id

    order = SortOrder(f"{wanted.order_by if wanted.is_by_change else 'id'} {sign}", key, parts_kept=1)
    merge = SortedMerge(order, paging, sender.deadline.is_near)
    merge.add_rows(others)
    # The lists overlap, so none of their totals counts, as with a filter.
    await together(*(merge.add(ListSource(replace(each, filtered=True), is_sorted=True)) for each in lists))
    return await merge.page()


async def _whole(lists: Sequence[Rows[R]]) -> list[R]:
    """Read whole lists, to sort by name here.

    A forge's alphabetical order is a database setting, or goes by owner first.
    """
    scans = await together(*(rows.first(limits.SCANNED_ROWS + 1) for rows in lists))
    if not all(is_whole for _, is_whole in scans):
        raise ToolError(f"Over {limits.SCANNED_ROWS:,} projects cannot be sorted by name. Use another order_by.")
    return [row for rows, _ in scans for row in rows]
