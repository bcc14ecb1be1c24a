"""Wait for something that a forge does in the background."""

import asyncio
from asyncio import sleep
from collections.abc import Awaitable, Callable
from itertools import chain, repeat
from threading import Event
from typing import TypeVar

from anyforge.client.deadline import Deadline, Reserve
from anyforge.client.shared_reads import SharedReads
from anyforge.engine.write_locks import WriteLock

PAUSES = (0.2, 0.3, 0.5, 1, 1, 2, 2, 3, 3, 3, 4, 5, 5, 5, 5)
LONGEST_PAUSE = 10
T = TypeVar("T")
# How far the looks between the pauses may stretch a wait.
GRACE_SECONDS = 3


class Progress:
    """Hold what a call is waiting for, for a client that asked to be told."""

    def __init__(self) -> None:
        self.waiting_for = "the forge"
        self.has_waited = False


class Wait:
    """Poll with growing pauses. Use `until`, or `while not ready and await wait.pause(): look again`."""

    def __init__(
        self,
        what: str,
        seconds: float,
        deadline: Deadline,
        progress: Progress,
        write_lock: WriteLock | None,
        stopping: Event,
        reads: SharedReads,
    ) -> None:
        # Shown as progress. Change it as more is known.
        self.what = what
        self.seconds = seconds
        self._pauses = chain(PAUSES, repeat(LONGEST_PAUSE))
        self.paused = 0.0
        self._clock = asyncio.get_running_loop().time
        self._started, self._deadline = self._clock(), deadline
        self._progress, self._turn, self._stopping, self._reads = progress, write_lock, stopping, reads

    async def pause(self, seconds: float | None = None) -> bool:
        """Sleep briefly or for `seconds`, or return False at once if time is up.

        Other writes run meanwhile, so read again before writing.
        """
        left = min(
            self._deadline.seconds_left(Reserve.TO_GO_ON), self._started + self.seconds + GRACE_SECONDS - self._clock()
        )
        pause = min(seconds or next(self._pauses), round(self.seconds - self.paused, 3), left)
        if pause <= 0 or self._stopping.is_set():
            return False
        self.paused += pause
        self._progress.waiting_for, self._progress.has_waited = self.what, True
        if self._turn:
            self._turn.release()
        await sleep(pause)
        if self._turn:
            await self._turn.acquire()
        self._reads.forget()
        return True

    async def until(self, read: Callable[[], Awaitable[T]], is_done: Callable[[T], object]) -> T:
        """Read until the value is done or time is up, and return the last value."""
        while not is_done(value := await read()) and await self.pause():
            pass
        return value
