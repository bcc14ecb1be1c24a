"""Start a server apart from the user's settings, and read its cost from Linux."""

import asyncio
import os
import re
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

LINE_BYTES = 256 * 2**20
EXIT_SECONDS = 5


class BenchError(Exception):
    """Report a wrong result or a failed check. No figure is reported from it."""


@dataclass(frozen=True)
class Launch:
    name: str
    command: tuple[str, ...]
    environment: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Running:
    process: asyncio.subprocess.Process
    log: Path

    def errors(self) -> str:
        return self.log.read_text(errors="replace")[-2000:]

    def memory(self) -> float:
        return self._megabytes("VmRSS")

    def peak_memory(self) -> float:
        return self._megabytes("VmHWM")

    def _megabytes(self, name: str) -> float:
        """Read one of the process's memory figures, which is 0 once it has ended."""
        with suppress(OSError):
            if found := re.search(rf"{name}:\s+(\d+)", Path(f"/proc/{self.process.pid}/status").read_text()):
                return int(found[1]) / 1024
        return 0

    def cpu_seconds(self) -> float:
        # What clock_getcpuclockid(3) gives. /proc counts only in steps of 10 ms.
        return time.clock_gettime(~self.process.pid << 3 | 2)


@asynccontextmanager
async def started(launch: Launch, *arguments: str) -> AsyncIterator[Running]:
    """Start a server with an empty home and working folder, and no variable of ours but PATH."""
    with tempfile.TemporaryDirectory(prefix="anyforge-bench-") as home:
        log = Path(home, "stderr")
        with log.open("wb") as errors:
            process = await asyncio.create_subprocess_exec(
                *launch.command,
                *arguments,
                env={"HOME": home, "PATH": os.environ["PATH"], "LANG": "C.UTF-8", **launch.environment},
                cwd=home,
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=errors,
                limit=LINE_BYTES,
            )
        try:
            yield Running(process, log)
        finally:
            with suppress(ProcessLookupError):
                process.terminate()
            try:
                await asyncio.wait_for(process.wait(), EXIT_SECONDS)
            except TimeoutError:
                with suppress(ProcessLookupError):
                    process.kill()
                await process.wait()
