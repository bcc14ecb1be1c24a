"""Time every action through each interface, on both forges at two sizes, and the HTTP transport's throughput."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AsyncExitStack
from dataclasses import astuple, dataclass, field
from functools import partial
from statistics import median
from typing import get_args

from bench import forges, large, samples, speed
from bench.clients import Connection, calls_a_second, connected, from_shell, over_stdio, serving_http
from bench.large import LARGE, SMALL, Size
from bench.processes import Launch
from bench.replay import replayed
from bench.report import Findings, Target, figure, section, table
from bench.samples import Sample
from bench.servers import OURS_ON_GITLAB, Forge

REPEATS, REPEATED_UNDER_SECONDS = 3, 0.3
BULK_MEMORY_MB = 30
BUSY_SECONDS, CONNECTIONS = 2, 32
SLOWEST = 3
COLUMNS = ("Action", "Forge", "stdio, ms", "Our CPU, ms", "HTTP, ms", "`anyforge call`, ms", "Peak MB", "Tokens")


@dataclass
class Timing:
    """Hold the times of one action, in ms."""

    stdio: float = 0
    cpu: float = 0
    http: float = 0
    shell: float = 0
    peak_memory: float = 0
    tokens: int = 0


@dataclass
class Timings:
    launch: Launch
    token: str
    by_label: dict[str, Timing] = field(default_factory=lambda: defaultdict(Timing))

    async def through_stdio(self, calls: list[Sample]) -> None:
        async with over_stdio(self.launch) as client:
            for sample in calls:
                timing, seconds, cpu = self.by_label[sample.label], list[float](), list[float]()
                while _wants_more(sample, seconds):
                    began, spent = time.perf_counter(), client.server.cpu_seconds()
                    reply = await client.call(*sample.call)
                    seconds.append(time.perf_counter() - began)
                    cpu.append(client.server.cpu_seconds() - spent)
                    sample.check(reply)
                timing.stdio, timing.cpu = median(seconds) * 1000, median(cpu) * 1000
                timing.tokens = reply.text_tokens()

    async def through_http(self, calls: list[Sample]) -> None:
        async with serving_http(self.launch) as url, connected(url) as connection:
            for sample in calls:
                seconds = list[float]()
                while _wants_more(sample, seconds):
                    began = time.perf_counter()
                    reply = await connection.call(self.token, *sample.call)
                    seconds.append(time.perf_counter() - began)
                    sample.check(reply)
                self.by_label[sample.label].http = median(seconds) * 1000

    async def through_shell(self, calls: list[Sample]) -> None:
        for sample in calls:
            timing, began = self.by_label[sample.label], time.perf_counter()
            reply, timing.peak_memory = await from_shell(self.launch, *sample.call)
            timing.shell = (time.perf_counter() - began) * 1000
            sample.check(reply)


def _wants_more(sample: Sample, seconds: list[float]) -> bool:
    """Tell whether to time a sample again. A write is made once, and so is a slow read."""
    repeats = sample.only_reads and min(seconds, default=0) < REPEATED_UNDER_SECONDS
    return len(seconds) < (REPEATS if repeats else 1)


async def timings_on(forge: Forge, size: Size) -> dict[str, Timing]:
    async with forges.running(forge) as held:
        timings = Timings(samples.launch_for(held, held.url), held.tokens["alice"])
        bulk = await large.bulk_samples(held, size)
        for through in (timings.through_stdio, timings.through_http, timings.through_shell):
            await through([*await samples.every_action(held, await large.project_of(held, size)), *bulk])
    return timings.by_label


async def _throughput(workers: int) -> float:
    call = next(call for server, call in speed.READS if server is OURS_ON_GITLAB)

    async def read(connection: Connection) -> None:
        (await connection.call("bench-token", *call)).showing(speed.FACT)

    async with AsyncExitStack() as stack:
        replay = await stack.enter_async_context(replayed())
        url = await stack.enter_async_context(serving_http(OURS_ON_GITLAB.launch(replay.url, ""), workers))
        connections = [await stack.enter_async_context(connected(url)) for _ in range(CONNECTIONS)]
        callers = [partial(read, connection) for connection in connections]
        return median([await calls_a_second(callers, BUSY_SECONDS) for _ in range(REPEATS)])


@dataclass(frozen=True)
class Row:
    label: str
    forge: Forge
    small: Timing
    large: Timing

    def cells(self) -> Iterator[str]:
        yield from (self.label, self.forge)
        yield from (f"{figure(a)} / {figure(b)}" for a, b in zip(astuple(self.small), astuple(self.large), strict=True))


async def measure() -> list[Findings]:
    rows: list[Row] = []
    for forge in get_args(Forge):
        small, big = await timings_on(forge, SMALL), await timings_on(forge, LARGE)
        rows += [Row(label, forge, small[label], big[label]) for label in big]
    rates = [(workers, await _throughput(workers)) for workers in (1, 2)]
    throughput = section("HTTP transport", table(("Workers", f"Calls/s, {CONNECTIONS} at once"), rates))
    return [Findings(throughput, []), findings(rows)]


def findings(rows: list[Row]) -> Findings:
    rows = sorted(rows, key=lambda row: -row.large.stdio)
    worst_of_action: dict[str, Row] = {}
    for row in rows:
        worst_of_action.setdefault(row.label.partition(",")[0], row)

    def shown(title: str, chosen: list[Row]) -> str:
        legend = f"Each cell is small project / large project. The large one has {LARGE}."
        return section(title, legend, table(COLUMNS, (list(row.cells()) for row in chosen)))

    added = max(row.large.peak_memory - row.small.peak_memory for row in rows if row.label.endswith(large.STREAMED))
    measure = "Memory added by reading a 200 MB log or file, MB"
    target = Target(measure, f"under {BULK_MEMORY_MB}", figure(added), added < BULK_MEMORY_MB)
    slowest = shown(f"The {SLOWEST} slowest actions", list(worst_of_action.values())[:SLOWEST])
    return Findings(slowest, [target], details=shown("Every action", rows))
