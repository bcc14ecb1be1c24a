"""Run anyforge on stdio, and write to the file STALLS each time that its event loop is held, in seconds.

A line has the time that passed, and how long the process computed meanwhile, which other programs hardly change. That
counts every thread, since one long call into C holds the interpreter's lock, and so the loop, from any of them.
"""

import asyncio
import os
import time
from pathlib import Path
from typing import Any

from anyforge.cli import main
from anyforge.serve import stdio

BEAT_SECONDS, NOTED_SECONDS = 0.002, 0.01
serve = stdio.serve_stdio


async def _watch(file: Path) -> None:
    while True:
        began, computed = time.perf_counter(), time.process_time()
        await asyncio.sleep(BEAT_SECONDS)
        if (passed := time.perf_counter() - began - BEAT_SECONDS) > NOTED_SECONDS:
            with file.open("a") as stalls:
                print(passed, time.process_time() - computed, file=stalls)


async def _serve_watched(server: Any) -> None:
    watching = asyncio.create_task(_watch(Path(os.environ["STALLS"])))
    try:
        await serve(server)
    finally:
        watching.cancel()


if __name__ == "__main__":
    stdio.serve_stdio = _serve_watched
    main()
