"""Show who last changed each range of a file's lines."""

from anyforge import limits
from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import NotFound, ToolError
from anyforge.features.commits.authors import mailmap_of
from anyforge.features.commits.merged_by import numbers_behind
from anyforge.features.commits.port import BlameRow, title_of
from anyforge.features.refs.resolving import resolve_ref
from anyforge.git.mirror import Mirror
from anyforge.git.trees import FOLDER, SUBMODULE
from anyforge.results import Listing, Paging, Project, page_of
from anyforge.text.encodings import encoding_of
from anyforge.text.names import nearest, quoted
from anyforge.text.shas import SHORT_SHA
from anyforge.text.times import day

SHOWN_CHARACTERS = 72
FILE_BYTES = 16 * limits.MB


async def blame_page(
    ctx: Context, project: Project, ref: str | None, path: str, start: int | None, end: int | None, paging: Paging
) -> Listing[BlameRow]:
    async with ctx.ports.mirrors.open(project, ref) as mirror:
        at = await resolve_ref(ctx, project, ref, mirror)
        await mirror.fetch_history(at.sha, trees=True)
        lines = await _lines_of(mirror, at.sha, path)
        first, last = start or 1, min(end or len(lines), len(lines))
        if first > last and (start or lines):
            raise ToolError(f"start_line {first} is after end_line {last}: the file has {len(lines)} lines.")
        ranges = page_of(await mirror.blame(at.sha, path, first, last) if lines else [], paging)
        commits = {commit.sha: commit for commit in await mirror.commits(one.sha for one in ranges.items)}
        numbers, mailmap = await together(
            numbers_behind(ctx, project, mirror, at.sha, list(commits)), mailmap_of(ctx, project)
        )
    rows, titled = [], set()
    for one in ranges.items:
        commit = commits[one.sha]
        text = next(filter(str.strip, lines[one.first - 1 : one.last]), "")
        rows.append(
            BlameRow(
                lines=f"{one.first}-{one.last}" if one.last > one.first else str(one.first),
                sha=one.sha[:SHORT_SHA],
                date=day(commit.committed),
                author=mailmap.author(commit.author, commit.email)[0],
                merge_request=numbers.get(one.sha),
                text=title_of(text, SHOWN_CHARACTERS),
                title=None if one.sha in titled else title_of(commit.message, SHOWN_CHARACTERS),
            )
        )
        titled.add(one.sha)
    ranges.note = at.note
    return ranges.with_items(rows)


async def _lines_of(mirror: Mirror, commit: str, path: str) -> list[str]:
    """Return a file's lines as git counts them: a final line break starts no line."""
    if not (entry := await mirror.entry(commit, path)):
        name = path.rpartition("/")[2].casefold()
        alike = [file.path for file in await mirror.tree(commit) if file.path.casefold().endswith(name)]
        hint = f"Nearest: {', '.join(map(quoted, nearest(path, alike[:200], 3)))}." if alike else ""
        raise NotFound(f"There is no file {quoted(path)} at that ref. {hint or 'get_file_content lists the files.'}")
    if entry.mode in (FOLDER, SUBMODULE):
        raise ToolError(f"{quoted(path)} is not a file. browse_commits list with this path gives its history.")
    if not await mirror.fetch_small_blobs([entry.sha], FILE_BYTES, within=[commit]):
        raise ToolError(
            f"{quoted(path)} is over {FILE_BYTES // limits.MB} MB, too large to blame. "
            "browse_commits list with this path gives its history."
        )
    content = await mirror.blob(entry.sha)
    if encoding_of(content) != "utf-8":
        raise ToolError(
            f"{quoted(path)} is binary or UTF-16, in which git sees no lines. "
            "browse_commits list with this path gives its history."
        )
    return content.decode("utf-8-sig", errors="replace").removesuffix("\n").split("\n") if content else []
