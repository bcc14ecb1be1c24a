"""Read a commit's files, and which of them differ from another's."""

import asyncio
import hashlib
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise, takewhile

from msgspec import Struct

from anyforge.concurrency import in_thread
from anyforge.git.fetches import FetchRequest
from anyforge.git.objects import Objects, lines, require_shas
from anyforge.git.program import CHUNK_BYTES

FOLDER, SUBMODULE, ABSENT = "040000", "160000", "000000"
RAW = ("-r", "--raw", "--no-abbrev", "-z")
TOLD_SNAPSHOTS = 4
# So many fit in the 1 MB that nginx allows a request by default.
MOST_HAVES = 12_000
LISTED_COMMITS = 16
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


def fields_of(output: bytes, *, exact: bool = False) -> Iterator[str]:
    """Split git's output at NULs. With `exact`, a name that is not UTF-8 can be given back to git, but not shown."""
    return iter(output.decode(errors="surrogateescape" if exact else "replace").split("\0")[:-1])


def empty_tree(object_format: str) -> str:
    return hashlib.new(object_format, b"tree 0\0", usedforsecurity=False).hexdigest()


def displayed(name: str) -> str:
    """Make a name from `fields_of(exact=True)` fit to be shown."""
    return name.encode(errors="surrogateescape").decode(errors="replace")


class Trees(Objects):
    """Read files from a mirror. A `commit` here may also be a tree that `merge` gave."""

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

    async def fetch_small_blobs(self, shas: Iterable[str], largest: int, *, within: Iterable[str]) -> dict[str, int]:
        """Fetch those of these files that are no larger than `largest`, and return their sizes.

        `within` are the commits that hold them, the likeliest first, whose folders must be here.
        """
        kind, sizes, wanted = f"over-{largest}", dict[str, int](), set(shas)
        # What this call has made holds the files of what it has merged.
        commits = [sha for sha in dict.fromkeys([*within, *self._merged_commits]) if sha not in self._own_commits]

        async def lacking() -> list[str]:
            unknown = sorted(wanted.difference(sizes, self.noted(kind)))
            sizes.update(await self.sizes(unknown))
            return [sha for sha in unknown if sha not in sizes]

        async def note_large() -> None:
            if large := await lacking():
                self.note(kind, large)

        async def plan() -> FetchRequest | None:
            if not (needed := await lacking()):
                return None
            async with self._planning:
                wants, haves = await self._asking_for(set(needed), commits)
            return FetchRequest(wants, f"blob:limit={largest + 1}", haves, 1, note_large)

        await self._fetch(plan)
        return {sha: size for sha, size in sizes.items() if size <= largest}

    async def _fetch_scattered(self, holders: Mapping[str, str], largest: int) -> set[str]:
        """Fetch files that lie in many commits, given one for each. Return those left out as larger than `largest`.

        `fetch_small_blobs` would list every commit's folders. So they are asked for by sha, until one proves too large.
        """
        large = set(self.noted(f"over-{largest}")).intersection(holders)
        shas = [sha for sha in holders if sha not in large]
        if await self.fetch_blobs_unless_large(shas, largest):
            return large
        if len(commits := {holders[sha] for sha in shas}) <= LISTED_COMMITS:
            return set(holders).difference(await self.fetch_small_blobs(shas, largest, within=sorted(commits)))
        for half in (shas[: len(shas) // 2], shas[len(shas) // 2 :]):
            large |= await self._fetch_scattered({sha: holders[sha] for sha in half}, largest)
        return large

    async def _asking_for(self, blobs: set[str], commits: list[str]) -> tuple[list[str], list[str]]:
        """Return the wants and haves by which a server sends just these files, and applies its size filter to them.

        A file that is wanted by its sha is sent whatever its size. So this wants commits, and claims to have all else.
        """
        wants, unplaced = [], set(blobs)
        # By how many entries each stands for, should there be too many to name.
        haves: dict[str, int] = {}
        # The server does not know the tree of a trial merge.
        for commit in takewhile(lambda _: unplaced, await self.commits_among(commits)):
            # A folder's entries, each with its own path if it is a folder too.
            entries: defaultdict[str, list[tuple[str, str | None]]] = defaultdict(list)
            on_the_way: set[str] = set()
            async with self.stream("ls-tree", "-r", "-t", "-z", commit) as output:
                async for batch in batches(output, exact=True):
                    for record in batch:
                        facts, _, path = record.partition("\t")
                        (mode, _, sha), folder = facts.split(), path.rpartition("/")[0]
                        if sha in blobs:
                            unplaced.discard(sha)
                            while folder not in on_the_way:
                                on_the_way.add(folder)
                                folder = folder.rpartition("/")[0]
                        elif mode != SUBMODULE:
                            entries[folder].append((sha, path if mode == FOLDER else None))
            wants += [commit] if on_the_way else []
            for folder in on_the_way:
                for sha, inner in entries[folder]:
                    if inner not in on_the_way:
                        haves[sha] = len(entries[inner]) if inner else 1
        return wants + sorted(unplaced), sorted(sorted(haves), key=lambda sha: -haves[sha])[:MOST_HAVES]

    async def contents(self, shas: Sequence[str], sizes: Mapping[str, int]) -> AsyncGenerator[list[bytes]]:
        """Yield the bytes of blobs that the mirror holds, in order and several at a time. Close it with `aclosing`."""
        async with self.stream("cat-file", "--buffer", "--batch=", stdin=await in_thread(lines, shas)) as output:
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


async def batches(output: asyncio.StreamReader, end: bytes = b"\0", *, exact: bool = False) -> AsyncIterator[list[str]]:
    """Yield git's records, as many at a time as have arrived."""
    rest = b""
    while chunk := await output.read(CHUNK_BYTES):
        ended, found, rest = (rest + chunk).rpartition(end)
        if found:
            yield ended.decode(errors="surrogateescape" if exact else "replace").split(end.decode())
        # Reading what has already arrived gives other calls no turn.
        await asyncio.sleep(0)


async def records(output: asyncio.StreamReader, end: bytes = b"\0") -> AsyncIterator[str]:
    async for batch in batches(output, end):
        for record in batch:
            yield record
