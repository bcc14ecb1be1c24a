"""Make writes to one project take turns, across a user's processes, since each reads, changes and stores."""

import asyncio
from weakref import WeakValueDictionary

from anyforge.cache import cache_folder, digest
from anyforge.locks import FileMutex


class WriteLock:
    def __init__(self, in_process: asyncio.Lock, on_machine: FileMutex) -> None:
        self._in_process, self._on_machine = in_process, on_machine
        # Stays true after a time-out that came while another write held the lock.
        self.is_awaited = False

    async def acquire(self) -> None:
        self.is_awaited = True
        await self._in_process.acquire()
        try:
            await self._on_machine.acquire()
        except BaseException:
            self._in_process.release()
            raise
        self.is_awaited = False

    def release(self) -> None:
        if self._on_machine.is_held:
            self._on_machine.release()
            self._in_process.release()


class WriteLocks:
    def __init__(self, cache_dir: str | None) -> None:
        self._cache_dir = cache_dir
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def at(self, *place: str) -> WriteLock:
        name = digest(*place)
        file = cache_folder(self._cache_dir, "locks") / name
        return WriteLock(self._locks.setdefault(name, asyncio.Lock()), FileMutex(file))
