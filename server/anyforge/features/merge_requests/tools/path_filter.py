"""Narrow a list of merge requests to those that change a path, which no forge filters by."""

from collections.abc import Awaitable, Callable

from anyforge import limits
from anyforge.concurrency import in_thread, together
from anyforge.engine.context import Context
from anyforge.errors import ForgeError, Interrupted, ToolError
from anyforge.features.tickets.port import Ticket
from anyforge.results import Listing, Paging, Project, notes
from anyforge.structs import replace
from anyforge.text.diffs import Diff, WantedFiles
from anyforge.text.globs import Glob
from anyforge.text.names import nearest_hint

REQUESTS_A_CALL = 100
FILES_A_REQUEST = 300
GLOB_SIGNS = frozenset("*?[{,!")


async def requests_changing(
    ctx: Context,
    project: Project | None,
    path: str,
    find: Callable[[Paging], Awaitable[Listing[Ticket]]],
    paging: Paging,
) -> Listing[Ticket]:
    """Return a page of the merge requests from `find` that change a file, a folder or what a glob matches."""
    is_changed = _path_matcher(path)
    found = await find(replace(paging, page=1, size=REQUESTS_A_CALL))
    skipped = 0 if paging.cursor else paging.start
    # Each match, by its index in `found`.
    matches: list[int] = []
    in_doubt: list[Ticket] = []
    other_paths: set[str] = set()
    checked = 0
    while batch := found.items[checked : checked + limits.REQUESTS_IN_FLIGHT]:
        diffs = await together(*(_files_of(ctx, project, ticket) for ticket in batch))
        for index, (ticket, diff) in enumerate(zip(batch, diffs, strict=True), checked):
            paths = {each for file in diff.files for each in (file.path, file.old_path)}
            if await in_thread(any, map(is_changed, paths)):
                matches.append(index)
            else:
                other_paths |= paths
                in_doubt += [ticket] if diff.incomplete else []
        checked += len(batch)
        if len(matches) > skipped + paging.size or ctx.deadline.is_near():
            break

    shown, later = matches[skipped : skipped + paging.size], matches[skipped + paging.size :]
    is_complete = checked == len(found.items) and not found.has_next
    remarks = []
    if in_doubt:
        names = ", ".join(_reference(project, ticket) for ticket in in_doubt)
        remarks.append(f"Not all the files of {names} could be read, so they may change it too.")
    if checked and not is_complete and not later:
        remarks.append(
            f"The scan stopped after {_reference(project, found.items[checked - 1])}; later rows may match too."
        )
    if other_paths and not matches and not paging.cursor:
        remarks.append(f"No file that was read matches path.{await in_thread(nearest_hint, path, other_paths)}")
    listing = Listing(
        page=paging.page,
        has_next=bool(later) or not is_complete,
        total=len(matches) if is_complete and not (paging.cursor or in_doubt) else None,
        note=notes(*remarks, found.note),
        items=[found.items[index] for index in shown],
    )
    if cursor_after := found.cursor_after:
        # What lies between two matches need not be read again.
        following = [*matches[skipped:], checked]
        listing.cursor_after = lambda count: cursor_after(following[count])
    return listing


def _path_matcher(path: str) -> Callable[[str], bool]:
    """Return a test for changed paths. A plain name is a path from the top, as in `diff`, and not one at any depth."""
    wanted, glob = WantedFiles(path), None if GLOB_SIGNS.isdisjoint(path) else Glob(path)
    return lambda changed: not wanted.paths or wanted.holds(changed) or bool(glob and glob.matches(changed))


async def _files_of(ctx: Context, project: Project | None, ticket: Ticket) -> Diff:
    try:
        return await ctx.ports.reviews.changed_files(
            project or Project(ticket.project or ""), ticket.number, FILES_A_REQUEST
        )
    except ToolError as error:
        # These would fail every later request as well.
        if isinstance(error, Interrupted) or (isinstance(error, ForgeError) and error.status in (401, 429)):
            raise
        return Diff(incomplete=str(error))


def _reference(project: Project | None, ticket: Ticket) -> str:
    return f"{'' if project else ticket.project}!{ticket.number}"
