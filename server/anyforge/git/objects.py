"""Run commands in one mirror, and fetch the objects that they will read. Git never fetches for itself."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from weakref import WeakValueDictionary

from anyforge.cache import write_atomically
from anyforge.errors import Interrupted, ToolError
from anyforge.git.fetches import Fetcher, FetchRequest, Plan
from anyforge.git.program import GitFailed, output_of, running
from anyforge.git.remote import Remote
from anyforge.git.store import Store
from anyforge.text.shas import FULL_SHA

FULL_SHA_LINE = re.compile(rf"^(?:{FULL_SHA.pattern})$", re.MULTILINE)
SAFE_COMMANDS = frozenset(
    {"blame", "cat-file", "check-attr", "diff-tree", "log", "ls-tree", "merge-base", "rev-list", "rev-parse"}
    # These make objects, which nothing else refers to.
    | {"commit-tree", "hash-object", "merge-tree", "mktree", "pack-objects"}
)
DAMAGE = re.compile(
    # These complaints quote a caller's path, which may hold any of the words.
    r"^(error|fatal): (?!no such path |file .* has only \d+ line|.* is outside repository)"
    r".*(corrupt|collision|inflate|packfile|index file|a git repository|bad (config|object|tree)|delta"
    r"|(unable to|could not|cannot|failed to) (read|parse|unpack)|missing|not a tree|not a valid|unknown object type)",
    re.IGNORECASE | re.MULTILINE,
)
KEPT_SHAS = 10_000
TOLD_TIPS = 256
SCANS_AT_ONCE = 2

_scans: WeakValueDictionary[Path, asyncio.Semaphore] = WeakValueDictionary()


class Objects:
    def __init__(self, remote: Remote, store: Store, folder: Path, most_wait: float) -> None:
        self._store, self._folder, self._object_format = store, folder, remote.offer.object_format
        self._fetcher = Fetcher(remote, store, folder, most_wait)
        # Hold it while a whole tree or history is in memory.
        self.scanning = _scans.setdefault(folder, asyncio.Semaphore(SCANS_AT_ONCE))
        # Likewise while a fetch is planned from a whole tree, which may happen under `scanning`.
        self._planning = _scans.setdefault(folder / "planning", asyncio.Semaphore())
        # What this call has found to be here, by kind and sha, so that git is asked once.
        self._whole: set[tuple[str, str]] = set()
        # The commits that this call has merged, and those that it has made from them, which the server does not know.
        self._merged_commits: dict[str, None] = {}
        self._own_commits: set[str] = set()

    async def run(
        self,
        command: str,
        *arguments: str,
        paths: Iterable[str] = (),
        stdin: bytes = b"",
        ok: Sequence[int] = (0,),
        settings: Iterable[str] = (),
    ) -> bytes:
        """Run git and return its output.

        `arguments` are our own words and full shas; a caller's text goes only in `paths`. Each of `settings`
        is a NAME=VALUE of git's configuration, for this command alone.
        """
        line = [*(word for setting in settings for word in ("-c", setting)), *_command_line(command, arguments, paths)]
        async with self._healing():
            return await output_of(self._folder, line, stdin, ok)

    @asynccontextmanager
    async def stream(
        self, command: str, *arguments: str, paths: Iterable[str] = (), stdin: bytes = b""
    ) -> AsyncIterator[asyncio.StreamReader]:
        """Run git and stream its output. This holds one of a few process slots, so run nothing else meanwhile."""
        async with self._healing(), running(self._folder, _command_line(command, arguments, paths), stdin) as output:
            yield output

    @asynccontextmanager
    async def _healing(self) -> AsyncIterator[None]:
        try:
            yield
        except GitFailed as error:
            if DAMAGE.search(error.complaint):
                raise await self.damaged(str(error)) from None
            raise

    async def _fetch(self, plan: Plan) -> None:
        async with self._healing():
            await self._fetcher.fetch(plan)

    async def damaged(self, sign: str) -> ToolError:
        """Discard the mirror, and return the error that has the call run once more on a new one."""
        await self._store.discard(self._folder)
        return Interrupted(f"The cached mirror was damaged and has been discarded ({sign}). Send the call again.")

    async def fetch_history(self, *commits: str, trees: bool = False) -> None:
        """Fetch these commits and all their ancestors, without files.

        A question about a path's history needs `trees`.
        """
        kind = "with-trees" if trees else "commits"

        async def plan() -> FetchRequest | None:
            tips = ([] if trees else self.noted("commits")) + self.noted("with-trees")
            wants = sorted(unchecked - set(tips))
            if not wants or await self._is_whole([*wants, *(f"^{tip}" for tip in tips)], trees=trees):
                return None
            haves = sorted({*tips[:TOLD_TIPS], *self.noted("with-trees")[:TOLD_TIPS]})
            return FetchRequest(wants, "blob:none" if trees else "tree:0", haves, on_arrival=note)

        async def note() -> None:
            # A tag can name a tree or a file. As a `have`, such a tree would keep the server from sending its content.
            self.note(kind, await self.commits_among(sorted(unchecked)))

        if unchecked := self._unchecked(commits, kind, "with-trees"):
            await self._fetch(plan)
            self._whole.update((kind, sha) for sha in unchecked)

    async def fetch_trees(self, *commits: str) -> None:
        """Fetch the folders of these commits or trees, without their history or files."""

        async def plan() -> FetchRequest | None:
            if not (wants := sorted(unchecked.difference(self.noted("with-trees"), self.noted("trees")))):
                return None
            if await self._is_whole([f"{sha}^{{tree}}" for sha in wants], trees=True):
                await note()
                return None
            return FetchRequest(wants, "blob:none", depth=1, on_arrival=note)

        async def note() -> None:
            with suppress(OSError):
                self.note("trees", sorted(unchecked))

        if unchecked := self._unchecked(commits, "trees", "with-trees"):
            await self._fetch(plan)
            self._whole.update(("trees", sha) for sha in unchecked)

    def _unchecked(self, commits: Iterable[str], *kinds: str) -> set[str]:
        require_shas(commits)
        return {sha for sha in commits if not any((kind, sha) in self._whole for kind in kinds)}

    async def fetch_blobs(self, shas: Iterable[str]) -> None:
        """Fetch the files that the mirror lacks, in one request, so gather them all first."""
        await self._fetch(partial(self._request_for, sorted(set(shas)), None))

    async def fetch_blobs_unless_large(self, shas: Iterable[str], largest: int) -> bool:
        """Do as `fetch_blobs`, but break off and return False when a file of over `largest` bytes begins to arrive."""
        plan = partial(self._request_for, sorted(set(shas)), largest)
        await self._fetch(plan)
        return not await plan()

    async def _request_for(self, blobs: list[str], largest: int | None) -> FetchRequest | None:
        sizes = await self.sizes(blobs)
        return FetchRequest(wants, largest=largest) if (wants := [sha for sha in blobs if sha not in sizes]) else None

    async def sizes(self, shas: Sequence[str]) -> dict[str, int]:
        """Return the size of each of these objects that the mirror holds."""
        if not shas or not self._fetcher.packs():
            return {}
        output = await self.run("cat-file", "--buffer", "--batch-check=%(objectname) %(objectsize)", stdin=lines(shas))
        words = output.decode().split()
        return {sha: int(size) for sha, size in zip(words[::2], words[1::2], strict=True) if size != "missing"}

    async def commits_among(self, shas: Sequence[str]) -> list[str]:
        """Return those of these objects that are commits, and that the mirror holds."""
        async with self._healing():
            return [sha for sha, kind in (await self._kinds(shas)).items() if kind == "commit"]

    async def _kinds(self, shas: Sequence[str]) -> dict[str, str]:
        said = await output_of(self._folder, ["cat-file", "--buffer", "--batch-check=%(objecttype)"], lines(shas))
        return dict(zip(shas, said.decode().splitlines(), strict=True))

    async def _is_whole(self, revisions: list[str], *, trees: bool) -> bool:
        if not self._fetcher.packs():
            return False
        arguments = ["rev-list", "--quiet", "--stdin", *(["--objects", "--filter=blob:none"] if trees else [])]
        try:
            await output_of(self._folder, arguments, lines(revisions))
        except GitFailed:
            return False
        return True

    def noted(self, kind: str) -> list[str]:
        """Return a list of shas that is kept beside the objects, such as the commits whose history is whole, newest
        first.
        """
        try:
            return FULL_SHA_LINE.findall((self._folder / f"{kind}.txt").read_text(errors="replace"))
        except OSError:
            return []

    def note(self, kind: str, shas: Iterable[str]) -> None:
        """Add shas to such a list.

        Of two processes that write at once, one's shas may be lost, which costs only time.
        """
        kept = list(dict.fromkeys([*shas, *self.noted(kind)]))[:KEPT_SHAS]
        write_atomically(self._folder / f"{kind}.txt", lines(kept))


def lines(words: Iterable[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode(errors="surrogateescape")


def require_shas(shas: Iterable[str]) -> None:
    if not all(map(FULL_SHA.fullmatch, shas)):
        raise ValueError("a mirror takes full shas, which resolve() gives")


def _command_line(command: str, arguments: Iterable[str], paths: Iterable[str]) -> list[str]:
    if command not in SAFE_COMMANDS:
        raise ValueError(f"git {command} is not known to be safe in a mirror")
    named = [path for path in paths if path]
    return [command, *arguments, *(["--", *named] if named else [])]
