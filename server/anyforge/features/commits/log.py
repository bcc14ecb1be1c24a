"""Read pages of history from the mirror."""

from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing

from anyforge.engine.context import Context
from anyforge.features.commits.page_window import PageWindow
from anyforge.features.commits.port import CommitFilter, CommitRow, commit_row
from anyforge.features.commits.ranges import CommitRange
from anyforge.features.refs.resolving import resolve_ref
from anyforge.git.history import Commit
from anyforge.git.mirror import BRANCHES, TAGS, Mirror
from anyforge.git.trees import FOLDER
from anyforge.results import Listing, Paging, Project, notes, page_of

# Once its page is full, a longer history is not read on merely for the total.
COUNTED_COMMITS = 100_000


def row_of(commit: Commit) -> CommitRow:
    return commit_row(commit.sha, commit.committed, commit.author, commit.message)


async def page_from(
    commits: AsyncGenerator[Commit], paging: Paging, keep: Callable[[Commit], bool] = lambda _: True
) -> Listing[Commit]:
    window, read = PageWindow[Commit](paging), 0
    async with aclosing(commits):
        async for commit in commits:
            read += 1
            if keep(commit) and window.counts_and_keeps():
                window.rows.append(commit)
            if read > COUNTED_COMMITS and window.count > window.end:
                return window.page(is_counted=False)
    return window.page(is_counted=True)


async def list_from_git(ctx: Context, project: Project, wanted: CommitFilter, paging: Paging) -> Listing[CommitRow]:
    span = CommitRange.of(None, wanted.ref)
    refs = (BRANCHES, TAGS) if wanted.all_refs else (span.base, span.head)
    async with ctx.ports.mirrors.open(project, *refs) as mirror:
        if not wanted.ref and not (mirror.refs if wanted.all_refs else mirror.head):
            return page_of([], paging)
        head = None if wanted.all_refs else await resolve_ref(ctx, project, span.head, mirror)
        base = await resolve_ref(ctx, project, span.base, mirror) if span.base else None
        tips = [head.sha] if head else list(dict.fromkeys(mirror.refs.values()))
        keep = _filter(wanted, await ctx.ports.commits.email_of(wanted.account) if wanted.account else None)
        former: dict[str, None] = {}
        listing = await page_from(_history(mirror, tips, [base.sha] if base else [], wanted, former), paging, keep)
    renames = f"It includes the file's time as {', '.join(former)}." if former else None
    listing.note = notes(*(end.note for end in (base, head) if end), renames)
    return listing.with_items(list(map(row_of, listing.items)))


async def _history(
    mirror: Mirror, tips: Sequence[str], without: Sequence[str], wanted: CommitFilter, former_names: dict[str, None]
) -> AsyncGenerator[Commit]:
    if path := wanted.path or "":
        await mirror.fetch_history(*tips, *without, trees=True)
        if not (entry := await mirror.entry(tips[0], path)) or entry.mode != FOLDER:
            history = await mirror.file_history(
                tips[0], path, others=tips[1:], without=without, first_parent=wanted.first_parent
            )
            for commit, name in history.commits:
                former_names |= {name: None} if name != path else {}
                yield commit
            return
    async with aclosing(mirror.log(*tips, without=without, path=path, first_parent=wanted.first_parent)) as log:
        async for commit in log:
            yield commit


def _filter(wanted: CommitFilter, linked_email: str | None) -> Callable[[Commit], bool]:
    since = wanted.since.timestamp() if wanted.since else float("-inf")
    until = wanted.until.timestamp() if wanted.until else float("inf")
    author, linked = (wanted.author or "").casefold(), linked_email and linked_email.casefold()

    def keep(commit: Commit) -> bool:
        is_theirs = author in f"{commit.author} <{commit.email}>".casefold() or commit.email.casefold() == linked
        return is_theirs and since <= commit.committed_at <= until

    return keep
