"""Fetch a pack into a mirror. A fetch goes on after the call that began it has run out of time."""

import asyncio
import zlib
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing, suppress
from pathlib import Path

from msgspec import Struct

from anyforge import limits
from anyforge.cache import ScopedCache
from anyforge.client.deadline import Reserve
from anyforge.errors import ToolError, Unreachable
from anyforge.git.packs import PackScanner
from anyforge.git.program import GitFailed, GitUnavailable, output_of
from anyforge.git.remote import Remote
from anyforge.git.store import Lease, Store, cannot_write, size_of
from anyforge.locks import FileMutex

LONGEST_SECONDS = 1800
# How long each attempt bears silence. Git speaks every 5 s while it prepares a pack, but a proxy may hold that back.
SILENT_SECONDS = (40, 120)
EVICTION_STEP_BYTES = 32 * limits.MB
MOST_PACKS = 40

_running: dict[asyncio.Task[None], "Fetcher"] = {}
# By mirror: the fetch that a session's earlier call left running.
UNFINISHED = ScopedCache(dict[Path, asyncio.Task[None]])


class StillFetching(ToolError):
    pass


class _Silent(Exception):
    pass


class _Oversized(Exception):
    pass


class FetchRequest(Struct, frozen=True):
    wants: list[str]
    only: str | None = None
    haves: list[str] = []
    depth: int | None = None
    on_arrival: Callable[[], Awaitable[None]] | None = None
    # The fetch is dropped whole as soon as a larger object begins.
    largest: int | None = None


# Says what the mirror lacks just now.
Plan = Callable[[], Awaitable[FetchRequest | None]]


async def finish() -> None:
    """Wait for the fetches that outlasted their calls."""
    await asyncio.gather(*_running, return_exceptions=True)


def in_progress() -> list[str]:
    """Say what this process is fetching, for all of its callers."""
    return [fetcher.progress() for fetcher in _running.values()]


class Fetcher:
    def __init__(self, remote: Remote, store: Store, folder: Path, most_wait: float) -> None:
        self._remote, self._store, self._folder, self._most_wait = remote, store, folder, most_wait

    async def fetch(self, plan: Plan) -> None:
        contents = self._contents()
        if not (request := await plan()):
            return

        async def still_lacking() -> FetchRequest | None:
            """Plan again if another fetch has changed the mirror meanwhile."""
            return request if self._contents() == contents else await plan()

        unfinished = UNFINISHED.of(self._remote.sender.session)
        # This caller's own fetch, left by an earlier call. Its failure must reach someone.
        if earlier := unfinished.get(self._folder):
            await self._wait_for(earlier)
            if unfinished.pop(self._folder, None) is earlier and not earlier.cancelled():
                earlier.result()
        task = asyncio.create_task(self._in_turn(still_lacking))
        _running[task] = self
        task.add_done_callback(_forget)
        try:
            await self._wait_for(task)
        except StillFetching:
            unfinished[self._folder] = task
            raise
        except asyncio.CancelledError:
            task.cancel()
            raise
        task.result()

    def progress(self) -> str:
        received = sum(map(_size, self._unfinished_packs())) // limits.MB
        return f"{self._remote.name} with git ({received} MB so far)"

    async def _wait_for(self, task: asyncio.Task[None]) -> None:
        await asyncio.wait(
            [task], timeout=min(self._most_wait, self._remote.sender.deadline.seconds_left(Reserve.TO_ANSWER))
        )
        if not task.done():
            raise StillFetching(
                f"anyforge is still fetching {self.progress()}, and goes on. "
                "Send the same call again; later calls will be quick."
            )

    async def _in_turn(self, plan: Plan) -> None:
        for patience in SILENT_SECONDS:
            with suppress(_Silent):
                return await self._attempt(plan, patience)
        raise Unreachable(
            f"The forge sent nothing for {patience} s while git was fetching {self._remote.name}. Send the call again."
        )

    async def _attempt(self, plan: Plan, patience: float) -> None:
        try:
            with Lease(self._folder).held():
                async with asyncio.timeout(LONGEST_SECONDS), FileMutex(self._folder / "fetching"):
                    if request := await plan():
                        await self._receive(request, patience)
        except TimeoutError:
            raise ToolError(f"Fetching {self._remote.name} with git took over {LONGEST_SECONDS} s.") from None
        except OSError as error:
            raise cannot_write(error.strerror) from None

    async def _receive(self, request: FetchRequest, patience: float) -> None:
        try:
            async with (
                aclosing(self._remote.pack(request.wants, request.haves, request.only, request.depth)) as pack,
                aclosing(_unless_silent(pack, patience)) as arriving,
                aclosing(_unless_oversized(arriving, request)) as wanted,
                aclosing(self._within_budget(wanted)) as fitting,
            ):
                await output_of(self._folder, ["index-pack", "--stdin"], fitting)
        except _Oversized:
            return
        except GitFailed as error:
            if "space" not in error.complaint and "quota" not in error.complaint:
                raise
            await self._store.free_space(self._store.most_bytes)
            raise cannot_write("the disk is full") from None
        finally:
            for file in self._unfinished_packs():
                with suppress(OSError):
                    file.unlink()
        if request.on_arrival:
            await request.on_arrival()
        if len(self.packs()) > MOST_PACKS:
            with suppress(GitFailed):
                await output_of(self._folder, ["repack", "-d", "-q", "--geometric=2"])
        await self._store.free_space()

    async def _within_budget(self, pack: AsyncGenerator[bytes]) -> AsyncGenerator[bytes]:
        held, received, made = await asyncio.to_thread(size_of, self._folder), 0, EVICTION_STEP_BYTES
        async for chunk in pack:
            received += len(chunk)
            if held + received > self._store.most_bytes:
                # What earlier questions brought may be what fills it.
                await self._store.discard(self._folder)
                raise GitUnavailable(
                    f"The mirror of {self._remote.name} does not fit in ANYFORGE_CACHE_MB "
                    f"({self._store.most_bytes // limits.MB}). Raise that, or narrow the question with path."
                )
            if received > made:
                made += EVICTION_STEP_BYTES
                await self._store.free_space(EVICTION_STEP_BYTES)
            yield chunk

    def _contents(self) -> set[str | tuple[str, int]]:
        """Return a fingerprint of the mirror, which changes as packs arrive and are noted."""
        notes = {(file.name, _size(file)) for file in self._folder.glob("*.txt")}
        return {*notes, *(file.name for file in self.packs())}

    def packs(self) -> list[Path]:
        return list(self._folder.glob("objects/pack/*.pack"))

    def _unfinished_packs(self) -> list[Path]:
        return list(self._folder.glob("objects/pack/tmp_*"))


async def _unless_silent(pack: AsyncGenerator[bytes], seconds: float) -> AsyncGenerator[bytes]:
    while True:
        try:
            async with asyncio.timeout(seconds):
                chunk = await anext(pack, None)
        except TimeoutError:
            raise _Silent from None
        if chunk is None:
            return
        yield chunk


async def _unless_oversized(pack: AsyncGenerator[bytes], request: FetchRequest) -> AsyncGenerator[bytes]:
    scanner = PackScanner(sha_bytes=len(request.wants[0]) // 2)
    async for chunk in pack:
        # Git says what is wrong with a pack that cannot be read.
        with suppress(zlib.error):
            if request.largest and await asyncio.to_thread(scanner.largest_in, chunk) > request.largest:
                raise _Oversized
        yield chunk


def _size(file: Path) -> int:
    try:
        return file.stat().st_size
    except OSError:
        return 0


def _forget(task: asyncio.Task[None]) -> None:
    _running.pop(task, None)
    if not task.cancelled():
        # Whoever waits for it reports it; this only keeps asyncio from logging it.
        task.exception()
