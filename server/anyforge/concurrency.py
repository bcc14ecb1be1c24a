"""Send independent requests side by side."""

import asyncio
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    # The same signature, without repeating its overloads.
    together = asyncio.gather
else:

    async def together(*jobs):
        """Await jobs side by side.

        Unlike in `gather`, none outlives the call, and the earliest argument's error is raised.
        """
        results = await asyncio.gather(*jobs, return_exceptions=True)
        for result in results:
            if isinstance(result, BaseException):
                raise result
        return results


async def skipped() -> None:
    """Stand in for a job of `together` that is not needed."""
