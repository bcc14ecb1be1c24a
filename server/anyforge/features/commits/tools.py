"""Declare the actions for history, diffs, comparisons and blame. What asks git is imported when it is needed."""

from itertools import accumulate
from typing import Annotated, Literal

import msgspec

from anyforge.concurrency import in_thread, skipped, together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import Alias, FromUrl, Keep, PageSize, Since, Unpublished, Until
from anyforge.errors import ToolError
from anyforge.features.commits.authors import mailmap_of
from anyforge.features.commits.diff_pages import DiffPage, LongPaging, diff_page, saved_patch
from anyforge.features.commits.file_rows import INDEXED_FILES, file_row
from anyforge.features.commits.listing import list_commits
from anyforge.features.commits.port import BlameRow, CommitDetail, CommitFilter, CommitRow, Comparison, CountRow
from anyforge.features.commits.ranges import CommitRange
from anyforge.features.people.names import is_me, mentioned
from anyforge.features.refs.names import Ref
from anyforge.features.refs.resolving import read_at
from anyforge.results import Abbreviated, Listing, Paging, Project, Saved, Text, notes
from anyforge.structs import replace
from anyforge.text.diffs import WantedFiles
from anyforge.text.shas import FULL_SHA

RefName = Annotated[Ref, Alias("ref"), Alias("branch")]
Path = Annotated[str, Keep.SPACES, FromUrl("history", "path"), FromUrl("file", "path")]
Base = Annotated[str, FromUrl("compare", "base"), Alias("from")]
Sha = Annotated[str, FromUrl("commit", "sha"), Alias("ref")]
HistorySince = Annotated[Since, FromUrl("history", "since")]
HistoryUntil = Annotated[Until, FromUrl("history", "until")]
Author = Annotated[str, FromUrl("history", "author")]
Merges = Literal["only", "none"]
Straight = Annotated[bool, FromUrl("compare", "straight")]

CHANGED_TEXT_CHARACTERS = 10_000

browse_commits = Tool("browse_commits", "core", "Read history. A date is the committer's.", features=("code",))


@browse_commits.action(Effect.READ, replaces="GET P(/repository)?/commits")
async def list_(
    ctx: Context,
    project: Project,
    paging: Paging,
    ref_name: RefName | None = None,
    since: HistorySince | None = None,
    until: HistoryUntil | None = None,
    path: Path = "",
    author: Author | None = None,
    all: bool = False,
    first_parent: bool = False,
    merges: Merges | None = None,
    changed_text: Annotated[str, Keep.SPACES] = "",
    regex: bool = False,
    sort: Literal["asc", "desc"] = "desc",
) -> Listing[CommitRow]:
    """by ref_name (or A..B), all (every branch), since/until, path, author, changed_text (as git log -S)"""
    if regex and not changed_text:
        raise ToolError("regex applies to changed_text. To search commit messages, use search with scope commits.")
    if "\0" in changed_text or len(changed_text) > CHANGED_TEXT_CHARACTERS:
        raise ToolError(f"changed_text takes at most {CHANGED_TEXT_CHARACTERS:,} characters, and no NUL.")
    typed = CommitFilter(
        ref_name,
        since,
        until,
        path,
        author,
        all,
        first_parent,
        None,
        merges,
        changed_text or None,
        regex,
        sort == "asc",
    )
    wanted, note = await _resolved(ctx, project, typed)
    listing = await list_commits(ctx, project, wanted, paging)
    listing.note = notes(note, listing.note)
    return listing


@browse_commits.action(
    Effect.READ,
    replaces="GET P/repository/contributors",
    answers=r"\b(contributors|shortlog)\b|\bhow many commits\b|\bmost (commits|changed)\b",
)
async def count(
    ctx: Context,
    project: Project,
    paging: Annotated[Paging, PageSize(10)],
    by: Literal["author", "file", "month"] = "author",
    last: int | None = None,
    ref_name: RefName | None = None,
    since: HistorySince | None = None,
    until: HistoryUntil | None = None,
    path: Path = "",
    author: Author | None = None,
    all: bool = False,
    first_parent: bool = False,
    merges: Merges | None = None,
) -> Listing[CountRow]:
    """commits by author, file or month; list's filters, or the last N"""
    from anyforge.features.commits.counting import count_commits

    typed = CommitFilter(ref_name, since, until, path, author, all, first_parent, None, merges)
    wanted, note = await _resolved(ctx, project, typed)
    counts = await count_commits(ctx, project, wanted, by, last, paging)
    counts.note = notes(note, counts.note)
    return counts


async def _resolved(ctx: Context, project: Project, typed: CommitFilter) -> tuple[CommitFilter, str | None]:
    """Check a filter, and return it with its author and path as git has them, and a note on whom it means."""
    if typed.all_refs and typed.ref:
        raise ToolError("all covers every branch and tag, so it contradicts ref_name. Give one of the two.")
    if typed.since and typed.until and typed.since > typed.until:
        raise ToolError("since is after until, so no commit can match.")
    path = await ctx.ports.files.exact_path(project, typed.path or "", CommitRange.of(None, typed.ref).head)
    wanted, author = replace(typed, path=path or None, account=typed.author), typed.author
    # Git knows an author by name and email, not by account.
    if author and (is_me(author) or author.startswith("@")) and (person := await mentioned(ctx, author)):
        name = person.full_name or person.username
        return replace(wanted, author=name, account=person.username), f"Authored as {name}."
    return wanted, None


@browse_commits.action(Effect.READ, replaces="GET P/(repository|git)/commits/*")
async def get(
    ctx: Context, project: Project, sha: Sha, stats: Annotated[bool, Unpublished()] = True, page: int = 1
) -> CommitDetail:
    """with its files"""
    from anyforge.features.commits.merged_by import merge_request_of, number_behind

    if ".." in sha:
        raise ToolError("get reads one commit. For a range, use compare or diff.")
    reading = read_at(ctx, project, sha, lambda ref: ctx.ports.commits.get_commit(project, ref, stats=stats))
    asked = sha if page == 1 and FULL_SHA.fullmatch(sha) else None
    (commit, ambiguity), request, mailmap = await together(
        reading, merge_request_of(ctx, project, sha) if asked else skipped(), mailmap_of(ctx, project)
    )
    commit.author, commit.email = mailmap.author(commit.author or "", commit.email or "")
    commit.authored = None if commit.authored == commit.date else commit.authored
    parts = list(ctx.budget.parts(commit.message)) or [""]
    if page > len(parts):
        raise ToolError(f"The commit's message ends on page {len(parts)}.")
    commit.message, commit.next = Text(parts[page - 1]), f"page={page + 1}" if page < len(parts) else None
    commit.url, commit.note = commit.url and Abbreviated(commit.url), ambiguity

    async def merge_request() -> int | None:
        found = request if commit.sha == asked else await merge_request_of(ctx, project, commit.sha)
        return await number_behind(ctx, project, commit.sha, found)

    if page == 1:
        listing_files = ctx.omissions.optional("its files", _add_files(ctx, project, commit)) if stats else skipped()
        commit.merge_request, _ = await together(merge_request(), listing_files)
    return commit


async def _add_files(ctx: Context, project: Project, commit: CommitDetail) -> None:
    """Give a commit its first files. A large commit is left to `diff`, which may have to fetch it with git."""
    changes = await ctx.ports.commits.small_diff(project, commit.sha, WantedFiles())
    files = changes.files if changes else []
    rows = [file_row(file, with_hunks=False) for file in files[:INDEXED_FILES]]
    # They get only the room that the message leaves, since its next page starts where this one was meant to end.
    room = ctx.budget.bytes - ctx.budget.size_of(commit.message)
    sizes = accumulate(len(msgspec.json.encode(row)) for row in rows)
    commit.files = [row for row, size in zip(rows, sizes, strict=True) if size <= room]
    if not changes or len(files) > len(commit.files):
        commit.note = notes(commit.note, f"diff lists all its {len(files) or 'many'} files.")


@browse_commits.action(Effect.READ, replaces="GET P/(repository/commits/*/diff|git/commits/*.*)", serves_bytes=True)
async def diff(
    ctx: Context,
    project: Project,
    paging: LongPaging,
    sha: Annotated[Sha, FromUrl("compare", "head"), Alias("head"), Alias("to")],
    base: Base | None = None,
    path: Annotated[str, Keep.SPACES] = "",
    straight: Straight = False,
) -> DiffPage | Saved:
    """its changes, or all since base, under path"""
    from anyforge.features.commits.comparing import commit_diff, range_diff

    span, wanted = CommitRange.of(base, sha, straight=straight), WantedFiles(path, path.strip())
    if span.base:
        changes, note = await range_diff(ctx, project, span, wanted)
    else:
        changes, note = await read_at(ctx, project, sha, lambda ref: commit_diff(ctx, project, ref, wanted))
    if ctx.raw_output:
        return await saved_patch(ctx, changes, wanted, note)
    shown = await in_thread(diff_page, changes, wanted, paging, ctx.budget)
    shown.note = notes(note, shown.note)
    return shown


@browse_commits.action(Effect.READ, replaces="GET P/(repository/compare|compare/*)")
async def compare(
    ctx: Context,
    project: Project,
    paging: LongPaging,
    base: Base | None = None,
    head: Annotated[str, FromUrl("compare", "head"), Alias("to")] | None = None,
    path: Annotated[str, Keep.SPACES] = "",
    straight: Straight = False,
    first_parent: bool = False,
) -> Comparison:
    """commits, merge requests and files from base (default: latest tag) to head (default branch), under path"""
    from anyforge.features.commits.comparing import comparison

    span = CommitRange.of(base, head, straight=straight)
    path = await ctx.ports.files.exact_path(project, path, span.head)
    return await comparison(ctx, project, span, path, paging, first_parent=first_parent)


@browse_commits.action(
    Effect.READ,
    replaces="GET P/repository/files/*/blame",
    answers=r"\bblame\b|\bwho\b.*\b(changed|wrote)\b.*\blines?\b",
)
async def blame(
    ctx: Context,
    project: Project,
    path: Path,
    paging: Annotated[Paging, PageSize(50)],
    ref_name: RefName | None = None,
    start_line: Annotated[int, Keep.ZERO, FromUrl("file", "start_line")] = 0,
    end_line: Annotated[int, Keep.ZERO, FromUrl("file", "end_line")] = 0,
) -> Listing[BlameRow]:
    """who last changed each line, at ref_name"""
    from anyforge.features.commits.blame import blame_page

    start, end = (line if line > 0 else None for line in (start_line, end_line))
    path = await ctx.ports.files.exact_path(project, path, ref_name)
    return await blame_page(ctx, project, ref_name, path, start, end, paging)
