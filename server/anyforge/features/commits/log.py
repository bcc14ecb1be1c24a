"""Read filtered history from the mirror, and cut it into pages."""

from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager

from anyforge.concurrency import skipped, together
from anyforge.engine.context import Context
from anyforge.features.commits.authors import mailmap_of
from anyforge.features.commits.page_window import PageWindow
from anyforge.features.commits.port import CommitFilter, CommitRow, rows_of
from anyforge.features.commits.ranges import CommitRange
from anyforge.features.refs.resolving import resolve_ref
from anyforge.git.history import Commit, FileHistory
from anyforge.git.mirror import BRANCHES, TAGS, Mirror
from anyforge.git.trees import FOLDER
from anyforge.results import Listing, Paging, Project, notes
from anyforge.text.mailmap import Mailmap
from anyforge.text.shas import SHORT_SHA

# Once its page is full, a longer history is not read on merely for the total.
COUNTED_COMMITS = 100_000


class FilteredLog:
    """Select the commits of an open mirror that a filter asks for."""

    def __init__(self, mirror: Mirror, wanted: CommitFilter, mailmap: Mailmap, linked_email: str | None) -> None:
        self.mirror, self.wanted, self.mailmap = mirror, wanted, mailmap
        self.tips: list[str] = []
        self.without: list[str] = []
        self.ref_notes: list[str | None] = []
        # The names that the file at `path` has had, which are known once the commits have been read.
        self.former_names: dict[str, None] = {}
        self._added: str | None = None
        self._removed: str | None = None
        self.matches = _filter(wanted, mailmap, linked_email)

    @property
    def paths(self) -> list[str]:
        return [self.wanted.path, *self.former_names] if self.wanted.path else []

    @property
    def note(self) -> str | None:
        renames = f"It includes the file's time as {', '.join(self.former_names)}." if self.former_names else None
        return notes(*self.ref_notes, renames, self._added, self._removed)

    def has_own_changes(self, commit: Commit) -> bool:
        """Tell whether a commit is diffed. As in git, a merge is only along the first parents."""
        return len(commit.parents) < 2 or self.wanted.first_parent

    async def commits(self) -> AsyncGenerator[Commit]:
        """Yield the history of the refs and the path, in the wanted order. `matches` applies the other filters."""
        mirror, tips, without, first_parent = self.mirror, self.tips, self.without, self.wanted.first_parent
        oldest_first = self.wanted.oldest_first
        if (path := self.wanted.path or "") and tips:
            await mirror.fetch_history(*tips, *without, trees=True)
            if not (entry := await mirror.entry(tips[0], path)) or entry.mode != FOLDER:
                history = await mirror.file_history(
                    tips[0], path, others=tips[1:], without=without, first_parent=first_parent
                )
                self._added = None if without else _origin_of(history, first_parent=first_parent)
                # With several tips, another may still have it.
                if not entry and len(tips) == 1:
                    self._removed = await _removal_of(mirror, history, path, first_parent=first_parent)
                for commit, name in reversed(history.commits) if oldest_first else history.commits:
                    self.former_names |= {name: None} if name != path else {}
                    yield commit
                return
        log = mirror.log(*tips, without=without, path=path, first_parent=first_parent, oldest_first=oldest_first)
        async with aclosing(log):
            async for commit in log:
                yield commit


def _origin_of(history: FileHistory, *, first_parent: bool) -> str | None:
    """Say which commit first had the file. A path that only ever named a folder has none."""
    adding = {new for (_, new), change in history.changes if change.status == "A"}
    if not (first := next((commit for commit, _ in reversed(history.commits) if commit.sha in adding), None)):
        return None
    how = "came in with the merge" if first_parent and len(first.parents) > 1 else "was added in"
    return f"The file {how} {first.sha[:SHORT_SHA]}."


async def _removal_of(mirror: Mirror, history: FileHistory, path: str, *, first_parent: bool) -> str | None:
    """Say which commit took away a file or folder that is gone. It is the last one that changed the path."""
    last = next((commit for commit, name in history.commits if name == path), None)
    if not last or not last.parents or not (entry := await mirror.entry(last.parents[0], path)):
        return None
    where = f"{'the merge ' if first_parent and len(last.parents) > 1 else ''}{last.sha[:SHORT_SHA]}"
    if entry.mode == FOLDER:
        return f"The folder's last files were deleted or moved in {where}."
    new_path = await mirror.moved_to(last.parents[0], last.sha, path)
    return f"It was moved to {new_path} in {where}." if new_path else f"It was deleted in {where}."


@asynccontextmanager
async def filtered_log(ctx: Context, project: Project, wanted: CommitFilter) -> AsyncIterator[FilteredLog]:
    """Open the mirror, and resolve the filter's refs and author."""
    span = CommitRange.of(None, wanted.ref)
    refs = (BRANCHES, TAGS) if wanted.all_refs else (span.base, span.head)
    async with ctx.ports.mirrors.open(project, *refs) as mirror:
        email = ctx.ports.commits.email_of(wanted.account) if wanted.account else skipped()
        log = FilteredLog(mirror, wanted, *await together(mailmap_of(ctx, project), email))
        if wanted.all_refs:
            log.tips = await mirror.tips(trees=bool(wanted.path))
        elif wanted.ref or mirror.head:
            head = await resolve_ref(ctx, project, span.head, mirror)
            base = await resolve_ref(ctx, project, span.base, mirror) if span.base else None
            log.tips, log.without = [head.sha], [base.sha] if base else []
            log.ref_notes = [end.note for end in (base, head) if end]
        yield log


async def page_from(
    commits: AsyncGenerator[Commit],
    paging: Paging,
    keep: Callable[[Commit], bool] = lambda _: True,
    *,
    whole_up_to: int = 0,
) -> Listing[Commit]:
    window, read = PageWindow[Commit](paging, whole_up_to), 0
    async with aclosing(commits):
        async for commit in commits:
            read += 1
            if keep(commit) and window.counts_and_keeps():
                window.rows.append(commit)
            if read > COUNTED_COMMITS and window.count > window.end:
                return window.page(is_counted=False)
    return window.page(is_counted=True)


async def list_from_git(ctx: Context, project: Project, wanted: CommitFilter, paging: Paging) -> Listing[CommitRow]:
    async with filtered_log(ctx, project, wanted) as log:
        listing = await page_from(log.commits(), paging, log.matches)
    listing.note = log.note
    return listing.with_items(rows_of(listing.items, log.mailmap))


def _filter(wanted: CommitFilter, mailmap: Mailmap, linked_email: str | None) -> Callable[[Commit], bool]:
    since = wanted.since.timestamp() if wanted.since else float("-inf")
    until = wanted.until.timestamp() if wanted.until else float("inf")
    author, linked = (wanted.author or "").casefold(), linked_email and linked_email.casefold()

    def is_wanted(name: str, email: str) -> bool:
        return author in f"{name} <{email}>".casefold() or email.casefold() == linked

    def keep(commit: Commit) -> bool:
        if wanted.merges and (len(commit.parents) > 1) != (wanted.merges == "only"):
            return False
        used = commit.author, commit.email
        is_theirs = not author or is_wanted(*used) or is_wanted(*mailmap.author(*used))
        return is_theirs and since <= commit.committed_at <= until

    return keep
