"""Search one project's mirror. Git reads the objects, and one matcher serves every scope and encoding."""

import math
from codecs import BOM_UTF8
from collections.abc import Callable
from contextlib import aclosing

from anyforge import limits
from anyforge.engine.context import Context
from anyforge.errors import ForgeError, NotFound
from anyforge.features.commits.port import title_of
from anyforge.features.files.port.committing import LFS_POINTER
from anyforge.features.refs.resolving import resolve_ref
from anyforge.features.search.port import CommitMatch, FileLabel, Match
from anyforge.features.search.results import ProjectMatches, SearchRequest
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
    query = asked.query
    async with aclosing(mirror.log(head)) as log:
        async for commit in log:
            if (line := query.first_line(commit.message)) is not None and found.counts_and_keeps():
                title = title_of(commit.message)
                text = None if query.is_in(title) else line
                sha, date = commit.sha[:SHORT_SHA], day(commit.authored)
                found.rows.append(CommitMatch(sha=sha, date=date, author=commit.author, title=title, text=text))
            if found.has_enough:
                return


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
        chosen = [
            (entry, named) for entry in everything if _is_selected(entry, asked) and (named := naming(entry.path))
        ]
        if asked.glob and not chosen:
            raise NothingToSearch(f"glob {quoted(asked.glob.pattern)} matches no file. get_file_content lists them.")
        files = [entry for entry, _ in chosen if entry.is_file]
        known = {file.sha: file.size for file in files if file.size is not None}
        small = await mirror.fetch_small_blobs((file.sha for file in files), largest, within=[commit], known=known)
        async with aclosing(mirror.contents([file.sha for file in files if file.sha in small], small)) as contents:
            arrived: list[bytes] = []
            for entry, named in chosen:
                before = found.count
                if entry.is_file and entry.sha in small:
                    arrived = arrived or (await anext(contents))[::-1]
                    _scan_file(arrived.pop(), entry.path, named, asked, found)
                elif entry.is_file:
                    found.unread[TOO_LARGE[largest]].append(entry.path)
                elif entry.mode == SUBMODULE:
                    found.unread["being submodules"].append(entry.path)
                if found.count == before and asked.query.is_in(named.searched_name) and found.counts_and_keeps():
                    found.rows.append(Match(path=named.path, page_name=named.page_name))
                if found.count > before and found.has_enough:
                    return


def _is_selected(entry: TreeEntry, asked: SearchRequest) -> bool:
    """Tell whether a file matches the search's glob, which may be written from the top or from `path`."""
    if not (glob := asked.glob):
        return True
    return glob.matches(entry.path) or bool(asked.path and glob.matches(entry.path.removeprefix(f"{asked.path}/")))


def _scan_file(content: bytes, path: str, named: FileLabel, asked: SearchRequest, found: ProjectMatches) -> None:
    if not (encoding := encoding_of(content)) or content.startswith(LFS_POINTER):
        found.unread["being in LFS" if encoding else "being binary"].append(path)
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
