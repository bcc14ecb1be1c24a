"""Track the time that a call has left, and the parts of it that are kept back for later steps."""

import asyncio
from enum import Enum


class Reserve(Enum):
    """Name a share of ANYFORGE_TIMEOUT that a slow step leaves unused."""

    # Enough to report what is known.
    TO_ANSWER = 0.05
    # Enough for one more ticket or project of many.
    FOR_ONE_ITEM = 0.2
    # Enough for the requests that follow a wait or a scan.
    TO_GO_ON = 0.4


class Deadline:
    def __init__(self, timeout: float, extra_seconds: float = 0) -> None:
        self._timeout, self._clock = timeout, asyncio.get_running_loop().time
        self.at = self._clock() + timeout + extra_seconds

    def seconds_for(self, reserve: Reserve) -> float:
        return self._timeout * reserve.value

    def seconds_left(self, reserve: Reserve | None = None) -> float:
        """Return the seconds until the deadline, less the reserve. They can be negative."""
        return self.at - self._clock() - (self.seconds_for(reserve) if reserve else 0)

    def is_near(self) -> bool:
        """Tell whether open-ended work must stop, so that the call can go on to its answer."""
        return self.seconds_left(Reserve.TO_GO_ON) <= 0
