"""Show on a terminal what a slow call is waiting for."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from anyforge.cli.streams import harmless
from anyforge.engine.waiting import Progress

# A quicker call shows nothing, and does not pay for loading rich.
QUIET_SECONDS = 1
UPDATE_SECONDS = 0.25


class Spinner:
    def __init__(self) -> None:
        self._spinning: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def shown(self) -> AsyncIterator[Progress]:
        progress = Progress()
        self._spinning = asyncio.create_task(_spin(progress)) if sys.stderr.isatty() else None
        try:
            yield progress
        finally:
            await self.clear()

    async def clear(self) -> None:
        """Take the spinner off the screen, for the rest of this call."""
        if self._spinning:
            self._spinning.cancel()
            await asyncio.wait([self._spinning])


async def _spin(progress: Progress) -> None:
    clock = asyncio.get_running_loop().time
    started = clock()
    await asyncio.sleep(QUIET_SECONDS)
    from rich.console import Console
    from rich.text import Text

    from anyforge.git import fetches

    with Console(stderr=True).status("") as status:
        while True:
            doing = next((f"Fetching {what}" for what in fetches.in_progress()), f"Waiting for {progress.waiting_for}")
            status.update(Text(f"{harmless(doing)}: {clock() - started:.0f} s"))
            await asyncio.sleep(UPDATE_SECONDS)
