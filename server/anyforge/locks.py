"""Lock a file against other calls and processes, without blocking the event loop."""

import asyncio
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

POLL_SECONDS = 0.01


class FileMutex:
    """Hold a lock that the system releases when its process dies. Use it with `async with`, or acquire and release."""

    def __init__(self, file: Path) -> None:
        # It is slow to import, and most reads need no lock.
        from filelock import FileLock

        self._lock: BaseFileLock = FileLock(file, mode=0o600, thread_local=False)

    @property
    def is_held(self) -> bool:
        return self._lock.is_locked

    def try_acquire(self) -> bool:
        try:
            self._lock.acquire(blocking=False)
        except TimeoutError:
            return False
        return True

    async def acquire(self) -> None:
        while not self.try_acquire():
            await asyncio.sleep(POLL_SECONDS)

    def release(self) -> None:
        self._lock.release()

    async def __aenter__(self) -> None:
        await self.acquire()

    async def __aexit__(self, *_: object) -> None:
        self.release()
