"""Follow a thread's lines through later pushes, by reading the file then and now."""

from contextlib import suppress

from cachetools import LRUCache

from anyforge import limits
from anyforge.cache import ScopedCache
from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.refs.port.refs import CommitSha
from anyforge.features.reviews.current_diff import current_diff, settled_version
from anyforge.features.reviews.port import Anchor, Thread, ThreadPlace
from anyforge.git.line_diffs import LineChange, line_changes, moved
from anyforge.results import Project
from anyforge.text.diffs import Diff, WantedFiles, lines_of

FILE_BYTES = limits.MB
KEPT_BYTES, BYTES_AN_ENTRY = limits.MB // 2, 5000

# A commit and a path.
Source = tuple[str, str]
# A file at a commit never changes, and threads are read again and answered.
COMMENTED_FILES = ScopedCache(
    lambda: LRUCache[tuple[Project, Source], bytes](KEPT_BYTES, lambda data: max(len(data), BYTES_AN_ENTRY))
)


async def head_if_known(ctx: Context, project: Project, number: int) -> str:
    """Return the merge request's head, or "" if it cannot be read, since the comments still can."""

    async def read() -> str:
        version = await ctx.ports.reviews.diffed_version(project, number)
        return (await settled_version(ctx, project, number) if version.is_behind else version).head

    return await ctx.omissions.optional("its present head", read()) or ""


async def places_of(ctx: Context, project: Project, number: int, head: str, threads: list[Thread]) -> list[ThreadPlace]:
    files = _Files(ctx, project)
    anchored = [(thread.path or "", thread.anchor) for thread in threads if thread.anchor]
    on_old_code = [path for path, anchor in anchored if anchor.side == "old" and anchor.head != head]

    async def present_diff() -> Diff | None:
        if not on_old_code:
            return None
        found = await ctx.omissions.optional("its diff", current_diff(ctx, project, number, WantedFiles(*on_old_code)))
        return found[1] if found else None

    likeliest = [source for _, anchor in anchored for source in anchor.sources[:1]]
    present = [(head, path) for path, anchor in anchored if anchor.side == "new"]
    _, diff = await together(files.load(likeliest + present), present_diff())
    await files.load([source for _, anchor in anchored if not files.origin(anchor) for source in anchor.sources])
    await files.compare(
        [
            (origin, (head, path))
            for path, anchor in anchored
            if anchor.side == "new" and (origin := files.origin(anchor))
        ]
    )

    def place_of(thread: Thread) -> ThreadPlace:
        if not thread.anchor:
            return ThreadPlace()
        if thread.anchor.side == "old":
            return _on_old_side(thread.anchor, thread.path or "", head, files, diff)
        return _on_new_side(thread.anchor, thread.path or "", head, files)

    return [place_of(thread) for thread in threads]


class _Files:
    def __init__(self, ctx: Context, project: Project) -> None:
        self._port, self._project = ctx.ports.files, project
        self._kept = COMMENTED_FILES.of(ctx.connection.sender.session)
        # Empty for a file that is not there, and None for one that could not be read.
        self.lines: dict[Source, list[str] | None] = {}
        # From a file then to a file now, if both were read and git could compare them.
        self.changes: dict[tuple[Source, Source], list[LineChange]] = {}

    async def load(self, sources: list[Source]) -> None:
        await together(*(self._load(source) for source in dict.fromkeys(sources) if source not in self.lines))

    async def _load(self, source: Source) -> None:
        self.lines[source] = None
        try:
            data = await self._read(source) if source[0] else b"\0"
        except ToolError:
            return
        if data is None:
            self.lines[source] = []
        elif len(data) < FILE_BYTES and b"\0" not in data:
            self.lines[source] = data.decode(errors="replace").replace("\r\n", "\n").split("\n")

    async def _read(self, source: Source) -> bytes | None:
        if (key := (self._project, source)) in self._kept:
            return self._kept[key]
        commit, path = source
        data = await self._port.read_start(self._project, path, CommitSha(commit), FILE_BYTES)
        if data is not None and len(data) <= KEPT_BYTES:
            self._kept[key] = data
        return data

    def origin(self, anchor: Anchor) -> Source | None:
        for source in anchor.sources:
            code = (self.lines.get(source) or [])[anchor.first - 1 : anchor.last]
            if len(code) == anchor.last - anchor.first + 1 and (not anchor.quote or anchor.quote[1:] in code):
                return source
        return None

    def code(self, anchor: Anchor) -> list[str]:
        if origin := self.origin(anchor):
            return (self.lines[origin] or [])[anchor.first - 1 : anchor.last]
        return [anchor.quote[1:]] if anchor.quote else []

    async def compare(self, pairs: list[tuple[Source, Source]]) -> None:
        for then, now in dict.fromkeys(pairs):
            if (before := self.lines[then]) is not None and (after := self.lines[now]) is not None:
                with suppress(ToolError):
                    self.changes[then, now] = await line_changes(before, after)


def _on_new_side(anchor: Anchor, path: str, head: str, files: _Files) -> ThreadPlace:
    code, origin, now = files.code(anchor), files.origin(anchor), files.lines[head, path]
    if origin and (changes := files.changes.get((origin, (head, path)))) is not None:
        first = moved(changes, anchor.first)
        if first and all(moved(changes, anchor.first + n) == first + n for n in range(len(code))):
            return ThreadPlace(head=head, first=first, last=first + len(code) - 1, code=code)
        return ThreadPlace(head=head, outdated=True, code=code)
    if now is not None and code:
        # The commit is gone, there is no git, or the comment was drafted on an earlier one than its review names.
        return _only([number for number, text in enumerate(now, 1) if text == code[0]], head, code)
    if head and anchor.head == head:
        return ThreadPlace(head=head, first=anchor.first, last=anchor.last, code=code)
    return ThreadPlace(head=head, outdated=now == [], code=code)


def _on_old_side(anchor: Anchor, path: str, head: str, files: _Files, diff: Diff | None) -> ThreadPlace:
    """Find a thread on a removed line, which is current for as long as the diff removes that line."""
    code = files.code(anchor)
    if head and anchor.head == head:
        return ThreadPlace(head=head, first=anchor.first, last=anchor.last, code=code)
    changed = [file for file in diff.files if path in (file.path, file.old_path)] if diff else []
    if not diff or not code or any(file.missing for file in changed):
        return ThreadPlace(head=head, code=code)
    text = anchor.quote or f"-{code[-1]}"
    same = [line.old or 0 for file in changed for line in lines_of(file.hunks) if line.text.removesuffix("\r") == text]
    return _only([anchor.last] if anchor.last in same else same, head, code)


def _only(numbers: list[int], head: str, code: list[str]) -> ThreadPlace:
    """Return the place of code whose last line has one of these numbers. Of several, none can be chosen."""
    if len(numbers) == 1:
        return ThreadPlace(head=head, first=numbers[0] - len(code) + 1, last=numbers[0], code=code)
    return ThreadPlace(head=head, outdated=not numbers, code=code)
