"""Compare two commits: the diff, and the commits and merge requests between them."""

from anyforge import limits
from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import NotFound
from anyforge.features.commits.authors import mailmap_of
from anyforge.features.commits.file_rows import INDEXED_FILES, FileRow, file_row
from anyforge.features.commits.log import page_from
from anyforge.features.commits.merged_by import landed_by
from anyforge.features.commits.port import Comparison, rows_of
from anyforge.features.commits.previous_release import previous_release
from anyforge.features.commits.ranges import CommitRange
from anyforge.features.refs.port.refs import ResolvedRef
from anyforge.features.refs.resolving import resolve_ref
from anyforge.git.mirror import TAGS, Mirror
from anyforge.git.program import GitUnavailable
from anyforge.results import Paging, Project, notes
from anyforge.structs import replace
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.diffs import Diff, WantedFiles
from anyforge.text.names import quoted, some_of
from anyforge.text.shas import SHORT_SHA

# Up to so many commits of a path come at once, so that a folder's release notes take one call.
RELEASE_COMMITS = 50
# A file's row, less its paths.
ROW_BYTES = 120


async def commit_diff(ctx: Context, project: Project, ref: str, wanted: WantedFiles) -> Diff:
    commits = ctx.ports.commits
    if diff := await commits.small_diff(project, ref, wanted):
        return diff
    try:
        async with ctx.ports.mirrors.open(project, ref) as mirror:
            return await mirror.commit_diff((await resolve_ref(ctx, project, ref, mirror)).sha, wanted)
    except (GitUnavailable, NotFound):
        return await commits.any_diff(project, ref, wanted)


async def range_diff(ctx: Context, project: Project, span: CommitRange, wanted: WantedFiles) -> tuple[Diff, str | None]:
    async with ctx.ports.mirrors.open(project, span.base, span.head) as mirror:
        base, head = await together(*(resolve_ref(ctx, project, ref, mirror) for ref in (span.base, span.head)))
        start, note = await _start(mirror, base, head, straight=span.straight)
        return await mirror.diff(start, head.sha, wanted), notes(base.note, head.note, note)


async def comparison(
    ctx: Context, project: Project, span: CommitRange, path: str, paging: Paging, *, first_parent: bool
) -> Comparison:
    async with ctx.ports.mirrors.open(project, span.base or TAGS, span.head) as mirror:
        if span.base:
            base: ResolvedRef | None
            base, head = await together(*(resolve_ref(ctx, project, ref, mirror) for ref in (span.base, span.head)))
        else:
            head = await resolve_ref(ctx, project, span.head, mirror)
            base = await previous_release(mirror, head)
        without = [base.sha] if base else []
        log = mirror.log(head.sha, without=without, path=path, first_parent=first_parent, with_merges=bool(path))
        if path and paging.has_default_size:
            # Whoever names a path mostly wants its files.
            commits = await page_from(log, replace(paging, size=limits.DEFAULT_PAGE_SIZE), whole_up_to=RELEASE_COMMITS)
        else:
            commits = await page_from(log, paging)
        if path and commits.total == 0 and not any([await mirror.entry(sha, path) for sha in (head.sha, *without)]):
            raise NotFound(f"Neither base nor head has a file or folder {quoted(path)}. A path is never a pattern.")

        async def changes() -> tuple[Diff | None, str | None]:
            if not base:
                return None, "No tag of its series precedes head, so these are all its commits."
            if paging.page > 1 and not path:
                return None, None
            start, note = await _start(mirror, base, head, straight=span.straight)
            try:
                return await mirror.diffstat(start, head.sha, WantedFiles(path)), note
            except GitUnavailable as error:
                return None, notes(note, f"The files were not compared, but a narrower path may be. {error}")

        (diff, note), merge_requests, mailmap = await together(
            changes(), landed_by(ctx, project, commits.items), mailmap_of(ctx, project)
        )
    files = diff.files if diff else []
    if path:
        rows, has_more = _page_of_files(list(map(file_row, files)), paging.page, ctx.budget)
        more = "The next page has more files." if has_more else None
        # The files may outlast the commits, and a cursor needs a commit to point at.
        commits.has_next, commits.cursor_after = (
            commits.has_next or has_more,
            commits.cursor_after if commits.items else None,
        )
    else:
        rows = list(map(file_row, files[:INDEXED_FILES]))
        more = "Pass path to list all of a folder's files. diff lists every file." if len(files) > len(rows) else None
    unread = [file.path for file in files if file.missing]
    uncounted = f"added and removed leave out large files: {some_of(unread, 3)}." if unread else None
    return Comparison(
        **commits.page_fields(base.note if base else None, head.note, note, more, uncounted),
        items=rows_of(commits.items, mailmap),
        base=span.base or (base.name if base else None),
        head=head.sha[:SHORT_SHA],
        total_files=len(files) if diff else None,
        added=sum(file.added or 0 for file in files) if diff else None,
        removed=sum(file.removed or 0 for file in files) if diff else None,
        merge_requests=merge_requests,
        files=rows,
    )


def _page_of_files(rows: list[FileRow], page: int, budget: ByteBudget) -> tuple[list[FileRow], bool]:
    """Return one page of files, and whether more follow. They get half of a result, since the commits need room too."""
    pages: list[list[FileRow]] = [[]]
    used = 0
    for row in rows:
        size = ROW_BYTES + budget.size_of(row.path + (row.old_path or ""))
        if pages[-1] and used + size > budget.bytes // 2:
            pages.append([])
            used = 0
        pages[-1].append(row)
        used += size
    return pages[page - 1] if page <= len(pages) else [], page < len(pages)


async def _start(mirror: Mirror, base: ResolvedRef, head: ResolvedRef, *, straight: bool) -> tuple[str, str | None]:
    """Return the commit that the changes are counted from, and a note where that is not what the caller may think."""
    if straight or (parting := await mirror.merge_base(base.sha, head.sha)) == base.sha:
        return base.sha, None
    if not parting:
        return base.sha, "The two share no history, so their files are compared straight."
    return parting, (
        f"{base.name} has commits that {head.name} lacks, so changes count from their common ancestor "
        f"{parting[:SHORT_SHA]}. To count from {base.name} itself, pass straight=true."
    )
