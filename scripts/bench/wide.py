"""Every action through each interface, on a small project and a large one, and the HTTP transport's throughput."""

import time
from collections import defaultdict
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from functools import partial
from statistics import median

from bench import content, large, samples, seed, speed
from bench.clients import Connection, Reply, calls_a_second, connected, from_shell, over_stdio, serving_http
from bench.processes import BenchError, Launch
from bench.replay import replayed
from bench.report import Findings, Target, figure, section, table
from bench.samples import Sample, Samples
from bench.seed import Extras, Project
from bench.servers import OURS, OURS_ON_GITLAB

REPEATS, REPEATED_UNDER_SECONDS = 3, 0.3
BULK_MEMORY_MB = 30
BUSY_SECONDS, CONNECTIONS = 2, 32
SMALL = Extras(files={"stations/north.toml": "id = 1\n"}, branches=(large.data_branch(200),))


@dataclass
class Timing:
    """Times are in ms."""

    stdio: float = 0
    cpu: float = 0
    http: float = 0
    shell: float = 0
    peak_memory: float = 0
    tokens: int = 0


@dataclass
class Timings:
    project: Project
    by_label: dict[str, Timing] = field(default_factory=lambda: defaultdict(Timing))
    reading: dict[str, bool] = field(default_factory=samples.declared_actions)

    def of(self, sample: Sample) -> Timing:
        note = "refused: Gitea lacks it" if sample.is_refused else sample.variant
        return self.by_label[f"`{sample.action}`" + (f", {note}" if note else "")]

    def wants_more(self, sample: Sample, seconds: list[float]) -> bool:
        """A write is made once, and so is a slow read."""
        repeats = self.reading[sample.action] and min(seconds, default=0) < REPEATED_UNDER_SECONDS
        return len(seconds) < (REPEATS if repeats else 1)

    async def through_stdio(self, launch: Launch) -> None:
        sampled = set()
        async with over_stdio(launch) as client:
            for sample in Samples(self.project, "stdio"):
                sampled.add(sample.action)
                seconds, cpu = list[float](), list[float]()
                while self.wants_more(sample, seconds):
                    began, spent = time.perf_counter(), client.server.cpu_seconds()
                    reply = await client.call(*sample.call)
                    seconds.append(time.perf_counter() - began)
                    cpu.append(client.server.cpu_seconds() - spent)
                    _check(sample, reply)
                timing = self.of(sample)
                timing.stdio, timing.cpu, timing.tokens = (
                    median(seconds) * 1000,
                    median(cpu) * 1000,
                    reply.text_tokens(),
                )
        samples.check_complete(sampled)

    async def through_http(self, launch: Launch) -> None:
        async with serving_http(launch) as url, connected(url) as connection:
            for sample in Samples(self.project, "http"):
                seconds = list[float]()
                while self.wants_more(sample, seconds):
                    began = time.perf_counter()
                    reply = await connection.call(self.project.site.token, *sample.call)
                    seconds.append(time.perf_counter() - began)
                    _check(sample, reply)
                self.of(sample).http = median(seconds) * 1000

    async def through_shell(self, launch: Launch) -> None:
        for sample in Samples(self.project, "shell"):
            timing, began = self.of(sample), time.perf_counter()
            reply, timing.peak_memory = await from_shell(launch, *sample.call)
            timing.shell = (time.perf_counter() - began) * 1000
            _check(sample, reply)


def _check(sample: Sample, reply: Reply) -> None:
    if reply.is_error != sample.is_refused or not all(fact in reply.text for fact in sample.facts):
        raise BenchError(f"{sample.call} should show {sample.facts}, but gave: {reply.text[:1000]}")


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


async def measure() -> list[Findings]:
    with seed.gitea() as site:
        launch = OURS.launch(site.sandbox.url, site.token, ANYFORGE_API_WRITES="true")
        small, big = Timings(seed.whole_project(site, content.NAME, SMALL)), Timings(large.large_project(site))
        for timings in (small, big):
            await timings.through_stdio(launch)
            await timings.through_http(launch)
            await timings.through_shell(launch)
    rates = [(workers, await _throughput(workers)) for workers in (1, 2)]
    throughput = section("HTTP transport", table(("Workers", f"Calls/s, {CONNECTIONS} at once"), rates))
    return [Findings(throughput, []), _findings(small.by_label, big.by_label)]


def _findings(small: dict[str, Timing], big: dict[str, Timing]) -> Findings:
    def cells(timing: Timing) -> tuple[object, ...]:
        return timing.stdio, timing.cpu, timing.http, timing.shell, timing.peak_memory, timing.tokens

    rows = [
        (label, *(f"{figure(a)} / {figure(b)}" for a, b in zip(cells(small[label]), cells(timing), strict=True)))
        for label, timing in sorted(big.items(), key=lambda entry: -entry[1].stdio)
    ]
    bulk = [label for label in big if "data file" in label or "log`" in label or "diagnose" in label]
    added = max(big[label].peak_memory - small[label].peak_memory for label in bulk)
    markdown = section(
        "Every action",
        f"Each cell is small project / large project, slowest first. The large one has {large.DESCRIPTION}.",
        table(("Action", "stdio, ms", "Our CPU, ms", "HTTP, ms", "`anyforge call`, ms", "Peak MB", "Tokens"), rows),
    )
    measure = "Memory added by reading a 200 MB log or file, MB"
    return Findings(markdown, [Target(measure, f"under {BULK_MEMORY_MB}", figure(added), added < BULK_MEMORY_MB)])
