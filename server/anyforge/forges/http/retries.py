"""Trying a read again."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from anyforge import limits
from anyforge.errors import ToolError

T = TypeVar("T")

RETRIED_STATUSES = (429, 502, 503, 504)


class Passing(Exception):
    """A failure of a read that another attempt may not meet."""

    def __init__(self, error: ToolError, wait: float | None = None) -> None:
        self.error, self.wait = error, wait


async def retried(attempt: Callable[[], Awaitable[T]], seconds_left: Callable[[], float]) -> T:
    """Repeat `attempt` while it raises Passing and the wait fits in the deadline."""
    try:
        return await attempt()
    except Passing as first:
        unhandled = [first]

    # Nearly every first attempt succeeds, and so pays neither for tenacity's import nor for its bookkeeping.
    import tenacity

    async def again() -> T:
        if unhandled:
            raise unhandled.pop()
        return await attempt()

    backoff = tenacity.wait_random_exponential(multiplier=0.2, max=2)

    def pause(state: tenacity.RetryCallState) -> float:
        failure = state.outcome.exception() if state.outcome else None
        return failure.wait if isinstance(failure, Passing) and failure.wait is not None else backoff(state)

    retrying = tenacity.AsyncRetrying(
        retry=tenacity.retry_if_exception_type(Passing),
        wait=pause,
        stop=lambda state: state.attempt_number >= limits.ATTEMPTS or state.upcoming_sleep >= seconds_left(),
        reraise=True,
    )
    try:
        return await retrying(again)
    except Passing as last:
        raise last.error from None
