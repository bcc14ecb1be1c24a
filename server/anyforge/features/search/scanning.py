"""Search one project's mirror. Git reads the objects, and one matcher serves every scope and encoding.

GitLab's search API is no substitute: its basic, advanced and exact engines each read a query differently, and it is
rate-limited.
"""

import math
from codecs import BOM_UTF8
from collections import deque
from collections.abc import Callable, Container
from contextlib import aclosing

from anyforge import limits
from anyforge.concurrency import in_thread
from anyforge.engine.context import Context
from anyforge.errors import ForgeError, NotFound
from anyforge.features.commits.port import title_of
from anyforge.features.files.port.committing import LFS_POINTER
from anyforge.features.refs.resolving import resolve_ref
from anyforge.features.search.port import CommitMatch, FileLabel, Match
from anyforge.features.search.results import BINARY, ProjectMatches, SearchRequest
from anyforge.git.history import Commit
from anyforge.git.mirror import Mirror
from anyforge.git.trees import SUBMODULE, TreeEntry
from anyforge.results import Paging, Project, Text
from anyforge.text.encodings import encoding_of
from anyforge.text.matching import excerpt, lines_in
from anyforge.text.names import quoted
from anyforge.text.shas import SHORT_SHA
from anyforge.text.times import day

FILE_BYTES = limits.MB
# For a wiki page, and for the one file that `path` names.
NAMED_FILE_BYTES = 10 * limits.MB
TOO_LARGE = {
    FILE_BYTES: "being over 1 MB (as path, a file is read up to 10)",
    NAMED_FILE_BYTES: "being over 10 MB",
}
COMMITS_AT_ONCE = 1000

# The files that are still to be scanned.
Chosen = deque[tuple[TreeEntry, FileLabel]]


class NothingToSearch(NotFound):
    """Refuse a path or glob that matches no file, which would otherwise look like a search that found nothing."""


async def scan(
    ctx: Context, project: Project, asked: SearchRequest, found: ProjectMatches, most_wait: float = math.inf
) -> None:
    if asked.scope == "wiki":
        return await _scan_wiki(ctx, project, asked, found, most_wait)
    async with ctx.ports.mirrors.open(project, asked.ref, most_wait=most_wait) as mirror:
        if not (mirror.head or asked.ref or asked.path):
            return None
        at = await resolve_ref(ctx, project, asked.ref, mirror)
        found.note = at.note
        if asked.scope == "commits":
            return await _scan_commits(mirror, at.sha, asked, found)
        return await _scan_files(mirror, at.sha, asked, lambda path: FileLabel(path, path), found)


async def _scan_wiki(
    ctx: Context, project: Project, asked: SearchRequest, found: ProjectMatches, most_wait: float
) -> None:
    try:
        async with ctx.ports.mirrors.open(project, wiki=True, most_wait=most_wait) as mirror:
            if mirror.head:
                await _scan_files(mirror, mirror.head, asked, ctx.ports.search.page_in, found)
    except ForgeError as error:
        # A wiki has no repository until its first page.
        if error.status not in (404, 500) or (await ctx.ports.wiki.list_pages(project, Paging(1, 2))).items:
            raise


async def _scan_commits(mirror: Mirror, head: str, asked: SearchRequest, found: ProjectMatches) -> None:
    query, waiting = asked.query, list[Commit]()

    def scan_waiting() -> None:
        for commit in waiting:
            if found.has_enough:
                return
            if (line := query.first_line(commit.message)) is not None and found.counts_and_keeps():
                title = title_of(commit.message)
                text = None if query.is_in(title) else line
                sha, date = commit.sha[:SHORT_SHA], day(commit.authored)
                found.rows.append(CommitMatch(sha=sha, date=date, author=commit.author, title=title, text=text))
        waiting.clear()

    async with aclosing(mirror.log(head)) as log:
        async for commit in log:
            waiting.append(commit)
            if len(waiting) == COMMITS_AT_ONCE:
                await in_thread(scan_waiting)
                if found.has_enough:
                    return
    await in_thread(scan_waiting)


async def _scan_files(
    mirror: Mirror, commit: str, asked: SearchRequest, naming: Callable[[str], FileLabel | None], found: ProjectMatches
) -> None:
    largest = FILE_BYTES if asked.scope == "code" else NAMED_FILE_BYTES
    if not (asked.path or asked.glob):
        await mirror.fetch_snapshot(commit, largest)
    async with mirror.scanning:
        everything = await mirror.tree(commit, asked.path, sized=True)
        if asked.path and not everything:
            raise NothingToSearch(
                f"path {quoted(asked.path)} not found. Give a folder or a file; a pattern goes in glob."
            )
        if everything and everything[0].path == asked.path:
            largest = NAMED_FILE_BYTES
        selected = (entry for entry in everything if _is_selected(entry, asked))
        chosen = await in_thread(Chosen, ((entry, named) for entry in selected if (named := naming(entry.path))))
        if asked.glob and not chosen:
            raise NothingToSearch(f"glob {quoted(asked.glob.pattern)} matches no file. get_file_content lists them.")
        small, unknown = await in_thread(_sizes_in, chosen, largest)
        small |= await mirror.fetch_small_blobs(unknown, largest, within=[commit])
        held = await in_thread(list[str], (entry.sha for entry, _ in chosen if entry.is_file and entry.sha in small))
        async with aclosing(mirror.contents(held, small)) as contents:
            while chosen:
                await in_thread(_scan_next, chosen, deque(await anext(contents, [])), small, largest, asked, found)


def _sizes_in(chosen: Chosen, largest: int) -> tuple[dict[str, int], list[str]]:
    """Return the sizes of the small files that the mirror holds, and the files that it lacks."""
    files = [entry for entry, _ in chosen if entry.is_file]
    small = {file.sha: file.size for file in files if file.size is not None and file.size <= largest}
    return small, [file.sha for file in files if file.size is None]


def _scan_next(
    chosen: Chosen,
    contents: deque[bytes],
    small: Container[str],
    largest: int,
    asked: SearchRequest,
    found: ProjectMatches,
) -> None:
    """Take files from `chosen` and scan them, up to the first whose content has yet to come."""
    while chosen:
        (entry, named), before = chosen[0], found.count
        if entry.is_file and entry.sha in small:
            if not contents:
                return
            _scan_file(contents.popleft(), entry.path, named, asked, found)
        elif entry.is_file:
            found.unread[TOO_LARGE[largest]].append(entry.path)
        elif entry.mode == SUBMODULE:
            found.unread["being submodules"].append(entry.path)
        chosen.popleft()
        if found.count == before and asked.query.is_in(named.searched_name) and found.counts_and_keeps():
            found.rows.append(Match(path=named.path, page_name=named.page_name))
        if found.count > before and found.has_enough:
            chosen.clear()


def _is_selected(entry: TreeEntry, asked: SearchRequest) -> bool:
    """Tell whether a file matches the search's glob, which may be written from the top or from `path`."""
    if not (glob := asked.glob):
        return True
    return glob.matches(entry.path) or bool(asked.path and glob.matches(entry.path.removeprefix(f"{asked.path}/")))


def _scan_file(content: bytes, path: str, named: FileLabel, asked: SearchRequest, found: ProjectMatches) -> None:
    if not (encoding := encoding_of(content)) or content.startswith(LFS_POINTER):
        found.unread["being in LFS" if encoding else BINARY].append(path)
        return
    content = content if encoding == "utf-8" else content.decode(encoding, errors="replace").encode()
    if asked.query.could_miss(content):
        found.unread["not being UTF-8"].append(path)
    if not asked.query.may_be_in(content := content.removeprefix(BOM_UTF8)):
        return
    lines = lines_in(content.decode(errors="replace"))
    for number, shown in asked.query.matches(lines):
        if found.counts_and_keeps():
            shown = _in_context(lines, number, shown, asked.context) if asked.context else shown
            found.rows.append(Match(path=named.path, page_name=named.page_name, line=number, text=shown))
        if found.has_enough:
            return


def _in_context(lines: list[str], number: int, shown: str, around: int) -> Text:
    def row(other: int) -> str:
        line = lines[other - 1]
        return f"{other} {shown if other == number and excerpt(line) != line else excerpt(line)}"

    return Text("\n".join(map(row, range(max(number - around, 1), min(number + around, len(lines)) + 1))))
