"""Find how long each action holds the event loop on a large project, and so keeps every other call waiting."""

import asyncio
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, get_args

from bench import at_limits, forges, large, samples
from bench.clients import Stdio, over_stdio
from bench.forges import Harnessed
from bench.processes import Launch
from bench.report import Findings, Target, figure, section, table
from bench.samples import Sample
from bench.servers import Forge
from features.merge_requests.helpers import open_merge_request, until_checked

LONGEST_MS, SHOWN = 100, 5
LONG_FILE_LINES = 24_000
# Its automaton outgrows RE2's cache, which is the slowest that an accepted pattern can be.
COSTLY_PATTERN = "[a-m].{100}!"


class Stall(NamedTuple):
    computing_ms: float
    passed_ms: float


@dataclass(frozen=True)
class Watched:
    client: Stdio
    file: Path

    async def longest_stall(self) -> Stall:
        """Return the longest stall since this was last asked."""
        # The watcher writes at its next beat.
        await asyncio.sleep(0.02)
        stalls = [[float(word) * 1000 for word in line.split()] for line in self.file.read_text().splitlines()]
        self.file.write_text("")
        return Stall(max((cpu for _, cpu in stalls), default=0.0), max((passed for passed, _ in stalls), default=0.0))


@asynccontextmanager
async def watched(launch: Launch) -> AsyncIterator[Watched]:
    with tempfile.TemporaryDirectory(prefix="anyforge-stalls-") as folder:
        (file := Path(folder, "stalls")).touch()
        command = (sys.executable, "-P", str(Path(__file__).with_name("watched.py")))
        environment = launch.environment | {"STALLS": str(file)}
        async with over_stdio(replace(launch, command=command, environment=environment)) as client:
            await (server := Watched(client, file)).longest_stall()
            yield server


async def _costly_samples(forge: Harnessed) -> list[Sample]:
    """Return calls whose cost lies in their input's shape, not its size."""

    def text(changed: int) -> str:
        return "".join(f"row {n} {hash((n, n % 4 or -changed)):x}\n" for n in range(LONG_FILE_LINES))

    project = await forge.project({"table.txt": text(0)})
    await forge.commit(project, {"table.txt": f"Tides\n{text(0)}"}, branch="table", start="main", update=["table.txt"])
    request = await open_merge_request(forge, project, branch="table")
    until_checked(forge, request)
    comment = {"path": "table.txt", "line": 3, "body": "Why?"}
    await (await forge.agent()).call(
        "manage_merge_request", action="review", projectId=project, number=request.number, comments=[comment]
    )
    await forge.commit(project, {"table.txt": text(1)}, branch="table", update=["table.txt"])
    until_checked(forge, request)
    search = {"scope": "code", "ref": "table", "query": COSTLY_PATTERN, "regex": True}
    return [
        samples.on(project, "browse_merge_requests threads", "Why?", variant="rewritten file", number=request.number),
        samples.on(project, "search", variant="costly pattern", **search),
    ]


async def measure() -> list[Findings]:
    rows: list[tuple[str, Forge, Stall]] = []
    for name in get_args(Forge):
        async with forges.running(name) as forge:
            calls = [*await _costly_samples(forge), *await large.bulk_samples(forge, large.LARGE)]
            calls = [*await samples.every_action(forge, await large.project_of(forge, large.LARGE)), *calls]
            calls += [sample for scene in at_limits.SCENES for sample in await scene(forge)]
            async with watched(samples.launch_for(forge, forge.url)) as server:
                for sample in calls:
                    sample.check(await server.client.call(*sample.call))
                    rows.append((sample.label, name, await server.longest_stall()))
    rows.sort(key=lambda row: row[2], reverse=True)

    def shown(title: str, count: int) -> str:
        cells = ((label, name, *stall) for label, name, stall in rows[:count])
        return section(title, table(("Action", "Forge", "Computing, ms", "By the clock, ms"), cells))

    longest = max(stall.passed_ms for *_, stall in rows)
    target = Target("Longest stall of the event loop, ms", f"under {LONGEST_MS}", figure(longest), longest < LONGEST_MS)
    return [Findings(shown("The event loop's longest stalls", SHOWN), [target], details=shown("Stalls", len(rows)))]
