"""Run jobs side by side, and keep long computations off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TYPE_CHECKING, TypeVar, TypeVarTuple

T = TypeVar("T")

Arguments = TypeVarTuple("Arguments")

if TYPE_CHECKING:
    # The same signature, without repeating its overloads.
    together = asyncio.gather
else:

    async def together(*jobs):
        """Await jobs side by side.

        Unlike in `gather`, none outlives the call, and the earliest argument's error is raised.
        """
        gathered = asyncio.gather(*jobs, return_exceptions=True)
        try:
            # Each job starts before it can be cancelled, or a coroutine that it was given would never be awaited.
            await asyncio.sleep(0)
        except asyncio.CancelledError:
            gathered.cancel()
            await gathered
            raise
        results = await gathered
        for result in results:
            if isinstance(result, BaseException):
                raise result
        return results


async def in_thread(compute: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Compute something while other calls are served. A call that ends meanwhile leaves it to finish alone."""
    return await asyncio.wrap_future(in_daemon_thread(lambda: compute(*arguments)))


async def skipped() -> None:
    """Stand in for a job of `together` that is not needed."""


def in_daemon_thread(job: Callable[[], T]) -> Future[T]:
    """Start a job that may never return. Unlike an executor's thread, this one does not keep the process alive."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(job())
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=run, daemon=True).start()
    return outcome
