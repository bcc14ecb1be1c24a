"""Declare the actions for history, diffs, comparisons and blame. What asks git is imported when it is needed."""

from typing import Annotated

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import Alias, FromUrl, Keep, PageSize, Since, Until
from anyforge.errors import ToolError
from anyforge.features.commits.diff_pages import DiffPage, LongPaging, diff_page
from anyforge.features.commits.port import BlameRow, CommitDetail, CommitFilter, CommitRow, Comparison
from anyforge.features.commits.ranges import CommitRange
from anyforge.features.people.names import is_me, mentioned
from anyforge.features.refs.names import Ref
from anyforge.features.refs.resolving import read_at
from anyforge.forges.capabilities import FILTER_COMMITS
from anyforge.results import Listing, Paging, Project, Text, notes
from anyforge.structs import replace
from anyforge.text.diffs import WantedFiles
from anyforge.text.shas import FULL_SHA

RefName = Annotated[Ref, Alias("ref"), Alias("branch")]
Path = Annotated[str, Keep.SPACES, FromUrl("history", "path"), FromUrl("file", "path")]
Base = Annotated[str, FromUrl("compare", "base"), Alias("from")]
Sha = Annotated[str, FromUrl("commit", "sha"), Alias("ref")]
Straight = Annotated[bool, FromUrl("compare", "straight")]

browse_commits = Tool("browse_commits", "core", "Read commit history.", features=("code",))


@browse_commits.action(Effect.READ, replaces="GET P(/repository)?/commits")
async def list_(
    ctx: Context,
    project: Project,
    paging: Paging,
    ref_name: RefName | None = None,
    since: Annotated[Since, FromUrl("history", "since")] | None = None,
    until: Annotated[Until, FromUrl("history", "until")] | None = None,
    path: Path = "",
    author: Annotated[str, FromUrl("history", "author")] | None = None,
    all: bool = False,
    first_parent: bool = False,
) -> Listing[CommitRow]:
    """by ref_name or all (every branch), ISO since/until, path, author (name or email)"""
    if all and ref_name:
        raise ToolError("all covers every branch and tag, so it contradicts ref_name. Give one of the two.")
    if since and until and since > until:
        raise ToolError("since is after until, so no commit can match.")
    # Git knows an author by name and email, not by account.
    person = await mentioned(ctx, author) if author and (is_me(author) or author.startswith("@")) else None
    name = (person.full_name or person.username) if person else author
    account = person.username if person else author
    path = await ctx.ports.files.exact_path(project, path, CommitRange.of(None, ref_name).head)
    wanted = CommitFilter(ref_name, since, until, path or None, name, all, first_parent, account)
    listing = await _listed(ctx, project, wanted, paging)
    listing.note = notes(f"Authored as {name}." if person else None, listing.note)
    return listing


async def _listed(ctx: Context, project: Project, wanted: CommitFilter, paging: Paging) -> Listing[CommitRow]:
    commits, note = ctx.ports.commits, None
    is_unfiltered = wanted == CommitFilter(wanted.ref)
    forge_can = (is_unfiltered or await ctx.connection.can(FILTER_COMMITS)) and ".." not in (wanted.ref or "")
    if wanted.path or not forge_can:
        from anyforge.features.commits.log import list_from_git
        from anyforge.git.program import GitUnavailable

        try:
            return await list_from_git(ctx, project, wanted, paging)
        except GitUnavailable as error:
            if not forge_can:
                raise
            note = f"Renames may not have been followed. {error}"
    if not wanted.ref:
        listing, ambiguity = await commits.list_commits(project, wanted, paging), None
    else:
        listing, ambiguity = await read_at(
            ctx, project, wanted.ref, lambda ref: commits.list_commits(project, replace(wanted, ref=ref), paging)
        )
    listing.note = notes(ambiguity, note, listing.note)
    return listing


@browse_commits.action(Effect.READ, replaces="GET P/(repository|git)/commits/*")
async def get(ctx: Context, project: Project, sha: Sha, stats: bool = True, page: int = 1) -> CommitDetail:
    from anyforge.features.commits.merged_by import merge_request_of, number_behind

    if ".." in sha:
        raise ToolError("get reads one commit. For a range, use compare or diff.")
    reading = read_at(ctx, project, sha, lambda ref: ctx.ports.commits.get_commit(project, ref, stats=stats))
    asked = sha if page == 1 and FULL_SHA.fullmatch(sha) else None
    if asked:
        (commit, ambiguity), request = await together(reading, merge_request_of(ctx, project, sha))
    else:
        (commit, ambiguity), request = await reading, None
    parts = list(ctx.budget.parts(commit.message)) or [""]
    if page > len(parts):
        raise ToolError(f"The commit's message ends on page {len(parts)}.")
    commit.message, commit.next = Text(parts[page - 1]), f"page={page + 1}" if page < len(parts) else None
    if page == 1:
        request = request if commit.sha == asked else await merge_request_of(ctx, project, commit.sha)
        commit.merge_request = await number_behind(ctx, project, commit.sha, request)
    commit.note = ambiguity
    return commit


@browse_commits.action(Effect.READ, replaces="GET P/(repository/commits/*/diff|git/commits/*.*)")
async def diff(
    ctx: Context,
    project: Project,
    paging: LongPaging,
    sha: Annotated[Sha, FromUrl("compare", "head"), Alias("head"), Alias("to")],
    base: Base | None = None,
    path: Annotated[str, Keep.SPACES] = "",
    straight: Straight = False,
) -> DiffPage:
    """its changes, or all since base (straight: not from the merge base); narrow by path"""
    from anyforge.features.commits.comparing import commit_diff, range_diff

    span, wanted = CommitRange.of(base, sha, straight=straight), WantedFiles(path, path.strip())
    if span.base:
        changes, note = await range_diff(ctx, project, span, wanted)
    else:
        changes, note = await read_at(ctx, project, sha, lambda ref: commit_diff(ctx, project, ref, wanted))
    shown = diff_page(changes, wanted, paging, ctx.budget)
    shown.note = notes(note, shown.note)
    return shown


@browse_commits.action(Effect.READ, replaces="GET P/(repository/compare|compare/*)")
async def compare(
    ctx: Context,
    project: Project,
    paging: LongPaging,
    base: Base | None = None,
    head: Annotated[str, FromUrl("compare", "head"), Alias("to")] | None = None,
    straight: Straight = False,
    first_parent: bool = False,
) -> Comparison:
    """commits, merge requests and files from base (default: latest tag) to head (default branch)"""
    from anyforge.features.commits.comparing import comparison

    return await comparison(
        ctx, project, CommitRange.of(base, head, straight=straight), paging, first_parent=first_parent
    )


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
