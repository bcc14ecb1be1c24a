"""List commits, from the forge where it answers exactly, and otherwise from the mirror."""

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.features.commits.authors import mailmap_of
from anyforge.features.commits.port import CommitFilter, CommitRow, ListedCommit, rows_of
from anyforge.features.refs.resolving import read_at
from anyforge.forges.capabilities import FILTER_COMMITS
from anyforge.results import Listing, Paging, Project, notes
from anyforge.structs import replace


async def list_commits(ctx: Context, project: Project, wanted: CommitFilter, paging: Paging) -> Listing[CommitRow]:
    forge_can, note = await _forge_can_answer(ctx, wanted), None
    # Only the mirror follows a file's renames, and finds an author by the name that the mailmap gives.
    if not forge_can or wanted.path or (wanted.author and await mailmap_of(ctx, project)):
        from anyforge.features.commits.changed_text import list_changes
        from anyforge.features.commits.log import list_from_git
        from anyforge.git.program import GitUnavailable

        try:
            return await (list_changes if wanted.changed_text else list_from_git)(ctx, project, wanted, paging)
        except GitUnavailable as error:
            if not forge_can:
                raise
            missed = "Renames may not have been followed" if wanted.path else "The author's other names were not tried"
            note = f"{missed}. {error}"
    listing, mailmap = await together(_from_the_forge(ctx, project, wanted, paging), mailmap_of(ctx, project))
    listing.note = notes(note, listing.note)
    return listing.with_items(rows_of(listing.items, mailmap))


async def _forge_can_answer(ctx: Context, wanted: CommitFilter) -> bool:
    if wanted.merges or wanted.changed_text or wanted.oldest_first or ".." in (wanted.ref or ""):
        return False
    return wanted == CommitFilter(wanted.ref) or await ctx.connection.can(FILTER_COMMITS)


async def _from_the_forge(
    ctx: Context, project: Project, wanted: CommitFilter, paging: Paging
) -> Listing[ListedCommit]:
    commits = ctx.ports.commits
    if not wanted.ref:
        return await commits.list_commits(project, wanted, paging)
    listing, ambiguity = await read_at(
        ctx, project, wanted.ref, lambda ref: commits.list_commits(project, replace(wanted, ref=ref), paging)
    )
    listing.note = notes(ambiguity, listing.note)
    return listing
