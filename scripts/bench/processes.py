"""Start a server apart from the user's settings, and read its cost from Linux."""

import asyncio
import os
import re
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable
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
        return _megabytes(self.process.pid, "VmRSS")

    def peak_memory(self) -> float:
        return _megabytes(self.process.pid, "VmHWM")

    def children(self) -> list[int]:
        """Return the ids of the processes that the server has started, which are git's."""
        found: list[int] = []
        # The process, or one of its threads, may end meanwhile.
        with suppress(OSError):
            for listing in Path(f"/proc/{self.process.pid}/task").glob("*/children"):
                found += map(int, listing.read_text().split())
        return found

    async def peak_memory_with_git(self, work: Awaitable[object]) -> float:
        """Await some work, and return the most that the server and its children held at one time, polled at 10 ms."""
        working, peak = asyncio.ensure_future(work), 0.0
        while not (await asyncio.wait([working], timeout=0.01))[0]:
            # A child shows its parent's memory until it has become git.
            gits = (pid for pid in self.children() if _status(pid).startswith("Name:\tgit"))
            peak = max(peak, self.peak_memory(), self.memory() + sum(_megabytes(pid, "VmRSS") for pid in gits))
        working.result()
        return max(peak, self.peak_memory())

    def cpu_seconds(self) -> float:
        # What clock_getcpuclockid(3) gives. /proc counts only in steps of 10 ms.
        return time.clock_gettime(~self.process.pid << 3 | 2)


def _status(pid: int) -> str:
    with suppress(OSError):
        return Path(f"/proc/{pid}/status").read_text()
    return ""


def _megabytes(pid: int, name: str) -> float:
    """Read one of a process's memory figures, which is 0 once it has ended."""
    return int(found[1]) / 1024 if (found := re.search(rf"{name}:\s+(\d+)", _status(pid))) else 0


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
