"""Write a page without losing what others wrote at the same time.

No forge takes a precondition that closes the gap between our read and our write. So after each write we look for
revisions that fell into the gap, and apply them again. That write has a gap too, and is checked in the same way.
"""

import re
from collections.abc import Callable
from contextlib import aclosing, suppress
from itertools import chain
from typing import TYPE_CHECKING

from msgspec import Struct

from anyforge.concurrency import in_thread
from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.wiki.history import file_at
from anyforge.features.wiki.merges import merged
from anyforge.features.wiki.port import WikiPage
from anyforge.results import Project
from anyforge.text.edits import changed_lines, with_lf, with_line_ends
from anyforge.text.shas import SHORT_SHA, blob_sha

if TYPE_CHECKING:
    from anyforge.git.history import Commit
    from anyforge.git.mirror import Mirror

REPAIRS = 25
REVISIONS_LOOKED_AT = 200
# No writer's gap is longer.
GAP_SECONDS = 120
BASED_ON = re.compile(r"\(based on blob ([0-9a-f]+)\)")

KEPT_BOTH = "Someone edited the page at the same time. It now has both edits."
UNCHECKED = "The wiki's git history could not be read, so an edit made at the same moment would not have been noticed."


class OthersEdit(Struct, frozen=True):
    """Hold what another writer changed."""

    sha: str
    author: str
    before: str
    after: str


class WrittenPage(Struct, frozen=True):
    page: WikiPage
    note: str | None


async def write_page(
    ctx: Context,
    project: Project,
    page: WikiPage,
    title: str | None,
    text: str,
    message: str,
    redo: Callable[[str], str],
) -> WrittenPage:
    """Write a page, and restore any edit that it overwrote. `redo` makes the same edit of another text, or raises."""
    wiki, note, lost_to = ctx.ports.wiki, None, None
    with ctx.journal.step() as step:
        saved = await wiki.update_page(project, page, title, text, message)
    step.name = "your edit written"
    for repairs in range(REPAIRS + 1):
        try:
            missed = await _overwritten(ctx, project, page, saved, text, message)
        except ToolError as error:
            if repairs or _is_counted(page, saved):
                raise _unrepaired([], error) from None
            note = UNCHECKED
            break
        if not missed:
            break
        found = await wiki.find_page(project, saved.page_name)
        if repairs == REPAIRS or not (current := found and await wiki.settled(project, found)):
            raise _unrepaired(missed)
        repaired, note = await _with(missed, current.content), KEPT_BOTH
        if repaired is None and not repairs and with_lf(current.content) == with_lf(text):
            repaired, lost_to = with_line_ends(text, missed[-1].after), missed
            with suppress(ToolError):
                repaired, lost_to = redo(repaired), None
        if repaired is None:
            raise _unrepaired(missed)
        page, saved, text = current, current, repaired
        if repaired == current.content:
            break
        message = f"Restore edits made at the same time (based on blob {_digest(with_lf(current.content))})"
        with ctx.journal.step(step.name):
            saved = await wiki.update_page(project, current, None, repaired, message)
    if lost_to:
        ctx.journal.settle("undone")
        renamed = f" The page is now {saved.page_name}." if title else ""
        raise ToolError(
            f"Conflict: {lost_to[-1].author} changed the same lines at the same time. Their text was put back, and "
            f"yours is not in the page.{renamed} Read it again with get_wiki_page and redo the edit."
        )
    return WrittenPage(saved, note)


def _unrepaired(missed: list[OthersEdit], cause: ToolError | None = None) -> ToolError:
    named = ", ".join(f"{edit.sha[:SHORT_SHA]} by {edit.author}" for edit in missed[:10]) or "see get_wiki_revisions"
    return ToolError(
        f"Conflict: others edited the page at the same time, and your edit may have overwritten theirs ({named}). "
        f"get_wiki_page with revision reads their text; add what is missing. {cause or ''}".rstrip()
    )


async def _with(edits: list[OthersEdit], text: str) -> str | None:
    outcome = with_lf(text)
    for edit in edits:
        if (both := await merged(edit.before, outcome, edit.after)) is None:
            return None
        outcome = both
    return text if outcome == with_lf(text) else with_line_ends(text, outcome)


def _is_counted(read: WikiPage, saved: WikiPage) -> bool:
    """Tell whether the two versions' counts of revisions compare. The count starts again under a new name."""
    return bool(read.revisions and saved.revisions and read.address == saved.address)


async def _overwritten(
    ctx: Context, project: Project, read: WikiPage, saved: WikiPage, text: str, message: str
) -> list[OthersEdit]:
    """Return the edits that our write of `text` took out of the page, oldest first."""
    if read.may_be_withheld or not read.is_utf8:
        return []
    if _is_counted(read, saved) and saved.revisions == (read.revisions or 0) + 1:
        return []
    wiki = ctx.ports.wiki
    async with ctx.ports.mirrors.open(project, wiki=True) as mirror:
        if mirror.head:
            newer = await Revisions.of(mirror, mirror.head, await file_at(mirror, wiki, mirror.head, saved.page_name))
            if (ours := await newer.index_of(text, message)) is not None and (parents := newer.commits[ours].parents):
                older = await Revisions.of(mirror, parents[0], await file_at(mirror, wiki, parents[0], read.page_name))
                if (base := await older.index_of(read.content)) is not None:
                    return await older.edits_missing_from(base)
    raise ToolError("The page's history does not show the text that was read and written.")


class Revisions:
    """Hold a file's commits, newest first, and read the file as of each when that is needed."""

    def __init__(self, mirror: "Mirror", file: str, commits: list["Commit"]) -> None:
        self._mirror, self._file, self.commits = mirror, file, commits
        self._texts: dict[int, str] = {}

    @classmethod
    async def of(cls, mirror: "Mirror", tip: str, file: str | None) -> "Revisions":
        commits = []
        if file:
            async with aclosing(mirror.log(tip, path=file)) as log:
                async for commit in log:
                    commits.append(commit)
                    if len(commits) == REVISIONS_LOOKED_AT:
                        break
        return cls(mirror, file or "", commits)

    async def text(self, index: int) -> str:
        if index not in self._texts:
            data = await self._mirror.file(self.commits[index].sha, self._file)
            # GitLab may store CRLF as LF.
            self._texts[index] = with_lf((data or b"").decode(errors="replace"))
        return self._texts[index]

    async def index_of(self, text: str, message: str | None = None) -> int | None:
        """Find the newest revision with this text. One with `message` goes first, as another may repeat our text."""
        with_message = (at for at, commit in enumerate(self.commits) if commit.message.strip() == message)
        for index in chain(with_message, range(len(self.commits))):
            if await self.text(index) == with_lf(text):
                return index
        return None

    async def edits_missing_from(self, read: int) -> list[OthersEdit]:
        """Return the edits that newer revisions hold and the one at index `read` does not, oldest first.

        A newer revision may be based on one that `read` overwrote. Then it holds that one's edit too, and whoever wrote
        `read` may have seen it there and stopped repairing. So both sides' bases are followed until they meet.
        """
        ours, theirs, edits = read, set(range(read)), list[OthersEdit]()
        while theirs := theirs - {ours}:
            if ours < (newest := min(theirs)):
                ours = await self._base_of(ours)
                continue
            base, commit = await self._base_of(newest), self.commits[newest]
            edits.append(OthersEdit(commit.sha, commit.author, await self.text(base), await self.text(newest)))
            theirs = theirs - {newest} | {base}
        return edits[::-1]

    async def _base_of(self, index: int) -> int:
        """Return the index of the revision that one's author had read, which is not its parent if they raced."""
        commit, after = self.commits[index], await self.text(index)
        bases = {index + 1: await self.text(index + 1)}
        for earlier in range(index + 2, len(self.commits)):
            if commit.committed_at - self.commits[earlier - 1].committed_at > GAP_SECONDS:
                break
            bases[earlier] = await self.text(earlier)
        said = BASED_ON.search(commit.message)
        if named := [at for at, base in bases.items() if said and _digest(base) == said[1]]:
            return named[0]
        differing = (at for at, base in bases.items() if base != after)
        distances = {at: sum(await in_thread(changed_lines, bases[at], after)) for at in differing}
        return min(distances, key=distances.__getitem__, default=index + 1)


def _digest(text: str) -> str:
    return blob_sha(text.encode())[:SHORT_SHA]
