"""Read a commit's files, and what differs between two commits."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise

from msgspec import Struct

from anyforge.git.fetches import FetchRequest
from anyforge.git.objects import Objects, lines, require_shas
from anyforge.git.program import CHUNK_BYTES
from anyforge.text.diffs import SET_ASIDE, Diff, FileDiff, Status, WantedFiles
from anyforge.text.git_diffs import DiffReader

FOLDER, SUBMODULE, ABSENT = "040000", "160000", "000000"
STATUSES: dict[str, Status] = {"A": "added", "D": "deleted", "R": "renamed"}
RAW = ("-r", "--raw", "--no-abbrev", "-z")
TOLD_SNAPSHOTS = 4
NEWLINE = ord("\n")


class TreeEntry(Struct, frozen=True, gc=False):
    path: str
    mode: str
    sha: str
    # Set if sizes were asked for and the mirror holds the file.
    size: int | None = None

    @property
    def is_file(self) -> bool:
        """Tell whether it is a regular file, executable or not."""
        return self.mode.startswith("100")


class TreeChange(Struct, frozen=True, gc=False):
    """Hold one line of git's raw diff."""

    status: str
    path: str
    old_path: str
    old_mode: str
    new_mode: str
    old_sha: str
    new_sha: str

    @property
    def blobs(self) -> list[str]:
        sides = ((self.old_mode, self.old_sha), (self.new_mode, self.new_sha))
        return [sha for mode, sha in sides if mode not in (ABSENT, SUBMODULE)]


def blobs_of(changes: Iterable[TreeChange]) -> list[str]:
    return [sha for change in changes for sha in change.blobs]


def change_from(line: str, following: Iterator[str]) -> TreeChange:
    old_mode, new_mode, old_sha, new_sha, status = line.removeprefix(":").split(" ")
    old_path = next(following)
    path = next(following) if status[0] == "R" else old_path
    return TreeChange(status[0], path, old_path, old_mode, new_mode, old_sha, new_sha)


def fields_of(output: bytes) -> Iterator[str]:
    return iter(output.decode(errors="replace").split("\0")[:-1])


class Trees(Objects):
    """Read files and diffs from a mirror. A `commit` here may also be a tree that `merge` gave."""

    async def tree(self, commit: str, path: str = "", *, sized: bool = False) -> list[TreeEntry]:
        """List every file at any depth under `path`, or the one file that it names, in git's order."""
        await self.fetch_trees(commit)
        return await self._listed(commit, path, sized=sized)

    async def _listed(self, commit: str, path: str, *, sized: bool) -> list[TreeEntry]:
        entries = []
        async with self.stream("ls-tree", "-r", "-z", *(["-l"] if sized else []), commit, paths=[path]) as output:
            async for batch in batches(output):
                for record in batch:
                    facts, _, name = record.partition("\t")
                    mode, _, sha, size = (facts if sized else f"{facts} -").split()
                    entries.append(TreeEntry(name, mode, sha, int(size) if size.isdigit() else None))
        return entries

    async def entry(self, commit: str, path: str) -> TreeEntry | None:
        await self.fetch_trees(commit)
        if not path:
            return TreeEntry("", FOLDER, await self._root_of(commit))
        facts, _, name = next(fields_of(await self.run("ls-tree", "-z", commit, paths=[path])), "").partition("\t")
        return TreeEntry(path, facts[:6], facts.rpartition(" ")[2]) if name == path else None

    async def blob(self, sha: str) -> bytes:
        size, _, content = (await self.run("cat-file", "--batch=%(objectsize)", stdin=lines([sha]))).partition(b"\n")
        if size.isdigit():
            return content[:-1]
        await self.fetch_blobs([sha])
        return await self.run("cat-file", "blob", sha)

    async def file(self, commit: str, path: str) -> bytes | None:
        """Return a file's bytes, or None if there is no such file. For several files, call `fetch_blobs` first."""
        entry = await self.entry(commit, path)
        return await self.blob(entry.sha) if entry and entry.mode not in (FOLDER, SUBMODULE) else None

    async def fetch_snapshot(self, commit: str, largest: int) -> None:
        """Fetch a commit's folders and its files of up to `largest` bytes, in one request."""
        kind = f"snapshots-{largest}"

        async def plan() -> FetchRequest | None:
            if commit in self.noted(kind):
                return None
            # Without its history, only naming an earlier snapshot's tree spares the files that have not changed.
            haves = self.noted(f"roots-{largest}")[:TOLD_SNAPSHOTS]
            return FetchRequest([commit], f"blob:limit={largest + 1}", haves, 1, partial(note, is_first=not haves))

        async def note(*, is_first: bool) -> None:
            # After a later one, a file may be absent because the mirror has lost it.
            if is_first:
                entries = await self._listed(commit, "", sized=True)
                self.note(f"over-{largest}", (entry.sha for entry in entries if entry.is_file and entry.size is None))
            self.note(f"roots-{largest}", [await self._root_of(commit)])
            self.note("trees", [commit])
            self.note(kind, [commit])

        require_shas([commit])
        await self._fetch(plan)

    async def _root_of(self, commit: str) -> str:
        return (await self.run("rev-parse", f"{commit}^{{tree}}")).decode().strip()

    async def fetch_small_blobs(
        self, files: Sequence[TreeEntry], largest: int, *, folder: tuple[str, str] | None
    ) -> dict[str, int]:
        """Fetch those files that are no larger than `largest`, and return their sizes. Give entries from a sized tree.

        A server can leave out large blobs only when asked for a tree. `folder` is the commit and path that holds these.
        """
        kind, is_measured = f"over-{largest}", True
        sizes = {file.sha: file.size for file in files if file.size is not None}

        async def measure() -> list[str]:
            unknown = sorted({file.sha for file in files if file.sha not in sizes}.difference(self.noted(kind)))
            sizes.update({} if is_measured else await self.sizes(unknown))
            return [sha for sha in unknown if sha not in sizes]

        async def note_large() -> None:
            if large := await measure():
                self.note(kind, large)

        async def plan() -> FetchRequest | None:
            nonlocal is_measured
            lacking, is_measured = await measure(), False
            if folder and len(lacking) > len(files) / 2 and (top := await self.entry(*folder)):
                return FetchRequest([top.sha], f"blob:limit={largest + 1}", on_arrival=note_large)
            return FetchRequest(lacking, on_arrival=note_large) if lacking else None

        await self._fetch(plan)
        return {sha: size for sha, size in sizes.items() if size <= largest}

    async def contents(self, shas: Sequence[str], sizes: Mapping[str, int]) -> AsyncGenerator[list[bytes]]:
        """Yield the bytes of blobs that the mirror holds, in order and several at a time. Close it with `aclosing`."""
        async with self.stream("cat-file", "--buffer", "--batch=", stdin=lines(shas)) as output:
            ends = [0]
            for number, sha in enumerate(shas, 1):
                # A line break comes before each and after it.
                ends.append(ends[-1] + sizes[sha] + 2)
                if ends[-1] >= CHUNK_BYTES or number == len(shas):
                    read = await output.readexactly(ends[-1])
                    if any(read[start] != NEWLINE for start in ends[:-1]):
                        raise await self.damaged("a file is missing")
                    yield [read[start + 1 : end - 1] for start, end in pairwise(ends)]
                    ends = [0]

    async def changes(self, old: str, new: str) -> list[TreeChange]:
        """List the files that differ between two commits. It reads none, so a rename is a deletion and an addition."""
        await self.fetch_trees(old, new)
        fields = fields_of(await self.run("diff-tree", *RAW, "--no-renames", old, new))
        return [change_from(line, fields) for line in fields]

    async def diff(self, old: str, new: str, wanted: WantedFiles | None = None) -> Diff:
        """Return the diff straight from `old` to `new`. Every file is listed, and the wanted ones have their hunks."""
        wanted = wanted or WantedFiles()
        changes = await self.changes(old, new)
        read = [change for change in changes if not wanted.paths or wanted.holds(change.path)]
        if any(change.status in "AD" for change in read):
            # The other end of a rename may lie anywhere.
            read = changes
        await self.fetch_blobs(blobs_of(read))
        reader, whole = DiffReader(wanted), len(read) == len(changes)
        if read:
            async with self.stream("diff-tree", "-p", "-M", old, new, paths=() if whole else wanted.paths) as output:
                while chunk := await output.read(CHUNK_BYTES):
                    reader.feed(chunk)
        others = [] if whole else [_described(change) for change in changes if not wanted.holds(change.path)]
        for file in others:
            file.missing = SET_ASIDE
        return Diff(reader.finish().files + others)

    async def diffstat(self, old: str, new: str) -> Diff:
        """Return every changed file with its counts of lines, and no hunks."""
        await self.fetch_blobs(blobs_of(await self.changes(old, new)))
        fields = fields_of(await self.run("diff-tree", *RAW, "--numstat", "-M", old, new))
        files: dict[str, FileDiff] = {}
        for line in fields:
            if line.startswith(":"):
                file = _described(change_from(line, fields))
                files[file.path] = file
                continue
            added, removed, path = line.split("\t", 2)
            file = files[path or [next(fields), next(fields)][1]]
            if added == "-":
                file.binary = True
            else:
                file.added, file.removed = int(added), int(removed)
        return Diff(list(files.values()))


def _described(change: TreeChange) -> FileDiff:
    modes = (None, None) if change.status in "AD" else (change.old_mode, change.new_mode)
    status = STATUSES.get(change.status, "modified")
    return FileDiff(path=change.path, old_path=change.old_path, status=status, modes=modes)


async def batches(output: asyncio.StreamReader, end: bytes = b"\0") -> AsyncIterator[list[str]]:
    """Yield git's records, as many at a time as have arrived."""
    rest = b""
    while chunk := await output.read(CHUNK_BYTES):
        ended, found, rest = (rest + chunk).rpartition(end)
        if found:
            yield ended.decode(errors="replace").split(end.decode())


async def records(output: asyncio.StreamReader, end: bytes = b"\0") -> AsyncIterator[str]:
    async for batch in batches(output, end):
        for record in batch:
            yield record
