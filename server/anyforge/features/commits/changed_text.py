"""Find the commits that added or removed a text, as `git log -S` and `-G` do."""

import re
from collections.abc import Sequence
from contextlib import aclosing

from msgspec import Struct

from anyforge.client.paging import Batch, Rows
from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.commits.log import FilteredLog, filtered_log
from anyforge.features.commits.port import CommitFilter, CommitRow, rows_of
from anyforge.git.diffing import ANY_FILE_BYTES, BINARY_NAME, TEXT_FILE_BYTES
from anyforge.git.history import Edge
from anyforge.git.objects import lines
from anyforge.git.program import GitFailed
from anyforge.git.trees import TreeChange, displayed
from anyforge.results import Listing, Paging, Project, notes
from anyforge.text.names import quoted, some_of
from anyforge.text.paths import is_within

COMMITS_A_FETCH = 250
COMMITS_A_CALL = 20_000
NAMED_FILES = 5
# An escape or a bracket expression, each of which is read as a whole.
REGEX_PART = re.compile(r"\\.|\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\(\?|[*+?}]\?", re.DOTALL)
IN_BRACKETS = {"d": "0-9", "w": "[:alnum:]_", "s": "[:space:]", "t": "\t"}


class _Searched(Struct, frozen=True, gc=False):
    sha: str
    is_match: bool


async def list_changes(ctx: Context, project: Project, wanted: CommitFilter, paging: Paging) -> Listing[CommitRow]:
    text = wanted.changed_text or ""
    option = f"-G{posix_pattern(text)}" if wanted.regex else f"-S{text}"
    skipped: set[str] = set()
    async with filtered_log(ctx, project, wanted) as log:
        await log.mirror.fetch_history(*log.tips, *log.without, trees=True)
        async with aclosing(log.commits()) as commits:
            edges = [c.edges[0] async for c in commits if log.matches(c) and log.has_own_changes(c)]

        async def search(page: int, size: int) -> Batch:
            part = edges[(page - 1) * size : page * size]
            newest_first = part[::-1] if wanted.oldest_first else part
            matches = await _matching(log, newest_first, option, skipped) if part else set()
            return Batch([_Searched(sha, sha in matches) for _, sha in part], len(edges), page * size < len(edges))

        searched = Rows[_Searched](
            search, COMMITS_A_FETCH, fixed_size=True, bound=COMMITS_A_CALL, is_late=ctx.deadline.is_near
        )
        listing = await searched.where(lambda commit: commit.is_match).page(paging)
        found = await log.mirror.commits(commit.sha for commit in listing.items)
    unsearched = f"Not searched, being large: {some_of(sorted(skipped), NAMED_FILES)}." if skipped else None
    listing.note = notes(log.note, listing.note, unsearched)
    return listing.with_items(rows_of(found, log.mailmap))


async def _matching(log: FilteredLog, edges: Sequence[Edge], option: str, skipped: set[str]) -> set[str]:
    """Return those of these commits whose changes git matches with `option`. Add the files too large to `skipped`."""
    mirror, paths = log.mirror, log.paths
    steps = await mirror.steps(edges, paths[0] if len(paths) == 1 else "", exact=True)
    changes = [
        (edge, change)
        for edge, step in zip(edges, steps, strict=True)
        for change in step
        if change.blobs and (not paths or any(is_within(change.path, path) for path in paths))
    ]
    large = await _large_files(log, changes)
    # An older version may be larger than the newest.
    large |= {change.path for _, change in await mirror.fetch_versions(c for c in changes if c[1].path not in large)}
    if large:
        skipped.update(map(displayed, large))
        changes = [(edge, change) for edge, change in changes if change.path not in large]
        # Git reads these from its input, where a line break would end one.
        paths = sorted({change.path for _, change in changes if "\n" not in change.path})
    if not changes:
        return set()
    options = ("--format=%H", "--no-patch", "--no-walk=unsorted", "--first-parent", "-M", option, "--stdin")
    stdin = lines([*(sha for _, sha in edges), *(["--", *paths] if large else [])])
    try:
        output = await mirror.run("log", *options, paths=[] if large else paths, stdin=stdin)
    except GitFailed as error:
        if "invalid regex" in error.complaint:
            raise ToolError("changed_text is no valid regular expression.") from None
        raise
    return set(output.decode().split())


async def _large_files(log: FilteredLog, changes: Sequence[tuple[Edge, TreeChange]]) -> set[str]:
    """Return the paths that are too large to fetch. Each goes by its newest version, since asking costs for each."""
    newest = {change.path: (edge, change) for edge, change in reversed(changes)}
    if not newest:
        return set()
    deleted_after = [edge[0] for edge, change in newest.values() if edge[0] and change.status == "D"]
    within, large = [log.tips[0], changes[0][0][1], *deleted_after], set[str]()
    for largest, is_binary in ((TEXT_FILE_BYTES, False), (ANY_FILE_BYTES, True)):
        blobs = {path: c.blobs[-1] for path, (_, c) in newest.items() if bool(BINARY_NAME.search(path)) == is_binary}
        held = await log.mirror.fetch_small_blobs(blobs.values(), largest, within=within)
        large |= {path for path, sha in blobs.items() if sha not in held}
    return large


def posix_pattern(pattern: str) -> str:
    r"""Rewrite a regular expression in the POSIX syntax that git takes, where `\d` would match the letter d."""

    def rewritten(found: re.Match[str]) -> str:
        part = found[0]
        if part[0] == "[":
            return re.sub(r"\\(.)", lambda escape: in_brackets(escape[1]), part)
        if part[0] == "\\" and (letter := part[1]).lower() in "dws":
            return f"[{'^' * letter.isupper()}{IN_BRACKETS[letter.lower()]}]"
        if part[0] == "\\" and (not part[1].isalnum() or part[1] in "bBt"):
            return "\t" if part[1] == "t" else part
        # Whether a repeat is lazy does not change which lines match.
        if part[0] in "*+?}":
            return part[0]
        raise unsupported(part)

    def in_brackets(escaped: str) -> str:
        if escaped in IN_BRACKETS or not (escaped.isalnum() or escaped in "]-^"):
            return IN_BRACKETS.get(escaped, escaped)
        raise unsupported(f"\\{escaped}")

    def unsupported(part: str) -> ToolError:
        return ToolError(
            f"changed_text is matched by git, whose POSIX regular expressions have no {quoted(part)} there."
        )

    return REGEX_PART.sub(rewritten, pattern)
