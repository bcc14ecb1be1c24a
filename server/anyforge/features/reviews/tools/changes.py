"""Read what a merge request changes: its diff, files and commits."""

from typing import Annotated

from anyforge.concurrency import in_thread
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import Alias, FromUrl, MergeRequestNumber, Unpublished
from anyforge.features.commits.diff_pages import DiffPage, DiffStyle, LongPaging, chosen_files, diff_page, saved_patch
from anyforge.features.commits.file_rows import FileRow, file_row
from anyforge.features.commits.port import CommitRow
from anyforge.features.merge_requests.tools.editing import browse_merge_requests
from anyforge.features.reviews.current_diff import settled_version
from anyforge.features.reviews.diff_selection import DiffSelection, view_of
from anyforge.features.tickets.port import of_ticket
from anyforge.results import Listing, Project, Saved, notes, page_of
from anyforge.text.diffs import WantedFiles

Exclude = Annotated[list[str], Alias("ignore")]
Base = Annotated[str, FromUrl("merge_request", "base"), Alias("start_sha"), Alias("since")]
Head = Annotated[str, FromUrl("merge_request", "head"), Unpublished()]
Commit = Annotated[str, FromUrl("merge_request", "commit"), Alias("commit_id"), Unpublished()]
DiffId = Annotated[int, FromUrl("merge_request", "diff_id"), Unpublished()]


class ChangedFiles(Listing[FileRow], kw_only=True):
    head_sha: str
    base_sha: str | None


@browse_merge_requests.action(Effect.READ, replaces="GET MR/*(/(diffs|changes|raw_diffs)|.*)", serves_bytes=True)
async def diff(
    ctx: Context,
    project: Project,
    paging: LongPaging,
    number: MergeRequestNumber,
    path: str | None = None,
    exclude: Exclude | None = None,
    base: Base | None = None,
    head: Head | None = None,
    commit: Commit | None = None,
    diff_id: DiffId | None = None,
) -> DiffPage | Saved:
    """hunks with review's line numbers; narrow by path, exclude (globs), or base (sha or my_review: changes since)"""
    wanted = WantedFiles(path, exclude=exclude or ())
    view = await view_of(ctx, project, number, DiffSelection(base, head, commit, diff_id), wanted)
    if ctx.raw_output:
        return await saved_patch(ctx, view.diff, wanted, view.note)
    # A removed line's number in any other base would put a comment on other code.
    style = DiffStyle(deleted_bytes=0, numbers_removed_lines=view.is_whole)
    page = await in_thread(diff_page, view.diff, wanted, paging, ctx.budget, view.head, style)
    page.base_sha, page.note = view.base, notes(view.note, page.note)
    return page


@browse_merge_requests.action(Effect.READ, replaces="GET MR/*/files")
async def files(
    ctx: Context,
    project: Project,
    paging: LongPaging,
    number: MergeRequestNumber,
    path: str | None = None,
    exclude: Exclude | None = None,
    base: Base | None = None,
    head: Head | None = None,
    commit: Commit | None = None,
    diff_id: DiffId | None = None,
) -> ChangedFiles:
    wanted = WantedFiles(path, exclude=exclude or ())
    view = await view_of(ctx, project, number, DiffSelection(base, head, commit, diff_id), wanted)
    chosen, note = chosen_files(view.diff, wanted)
    page = page_of(chosen, paging, complete=not view.diff.incomplete)
    return ChangedFiles(
        **page.page_fields(view.note, note),
        items=[file_row(file, with_hunks=False) for file in page.items],
        head_sha=view.head,
        base_sha=view.base,
    )


@browse_merge_requests.action(Effect.READ, replaces="GET MR/*/commits")
async def commits(ctx: Context, project: Project, paging: LongPaging, number: MergeRequestNumber) -> Listing[CommitRow]:
    reviews = ctx.ports.reviews
    found = await of_ticket(project, number, reviews.commits(project, number, paging))
    if found.items or paging.start or paging.cursor:
        return found
    # GitLab lists none until it has prepared a new merge request.
    await settled_version(ctx, project, number)
    return await reviews.commits(project, number, paging)
