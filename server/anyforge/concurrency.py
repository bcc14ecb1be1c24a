"""Sending independent requests side by side."""

import asyncio
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    # The same signature, without repeating its overloads.
    together = asyncio.gather
else:

    async def together(*jobs):
        """Like `gather`, but no job outlives the call, and the error raised is that of the earliest argument."""
        results = await asyncio.gather(*jobs, return_exceptions=True)
        for result in results:
            if isinstance(result, BaseException):
                raise result
        return results
