"""Try a failed read again, with backoff."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from itertools import count
from typing import TypeVar

from anyforge import limits
from anyforge.errors import ToolError

T = TypeVar("T")

RETRIED_STATUSES = (429, 502, 503, 504)
FIRST_BACKOFF_SECONDS = 0.2


class Retryable(Exception):
    """Wrap a failure of a read that another attempt may not meet."""

    def __init__(self, error: ToolError, wait: float | None = None) -> None:
        self.error, self.wait = error, wait


async def retried(attempt: Callable[[], Awaitable[T]], seconds_left: Callable[[], float]) -> T:
    """Repeat `attempt` while it raises Retryable and the wait fits in the deadline."""
    for failures in count():
        try:
            return await attempt()
        except Retryable as failure:
            pause = random.uniform(0, FIRST_BACKOFF_SECONDS * 2**failures) if failure.wait is None else failure.wait
            if failures + 1 >= limits.ATTEMPTS or pause >= seconds_left():
                raise failure.error from None
        await asyncio.sleep(pause)
    raise AssertionError
