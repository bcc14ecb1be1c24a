"""Measure start-up, memory, and the time that a server adds to one request."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from statistics import median

from bench import content
from bench.clients import Call, calls_a_second, connected, over_stdio
from bench.content import NAME, OWNER, PROJECT
from bench.processes import BenchError
from bench.replay import Replay
from bench.report import Findings, Panel, Target, figure, section, table
from bench.servers import (
    BARE,
    GITEA_MCP,
    JMRPLENS,
    MCP_GITLAB,
    OURS,
    OURS_ON_GITLAB,
    RELEASED_ON_GITLAB,
    TOOLKIT,
    ZEREIGHT,
    Forge,
    Server,
)
from bench.tokens import TOOL_LIST_BUDGET, tool_list_tokens

ROUNDS, WARM_UP_CALLS, TIMED_CALLS = 5, 100, 100
AT_ONCE, BUSY_SECONDS = 16, 1.0
READS: list[tuple[Server, Call]] = [
    (OURS_ON_GITLAB, ("browse_projects", {"action": "get", "projectId": PROJECT})),
    (RELEASED_ON_GITLAB, ("browse_projects", {"action": "get", "projectId": PROJECT})),
    (ZEREIGHT, ("get_project", {"project_id": PROJECT})),
    (JMRPLENS, ("gitlab_execute_action", {"action": "project.get", "params": {"project_id": PROJECT}})),
    (MCP_GITLAB, ("gitlab_get_project", {"project_id": PROJECT})),
    (BARE, ("get", {"route": f"/projects/{OWNER}%2F{NAME}"})),
    (OURS, ("get_file_content", {"projectId": PROJECT, "path": "README.md"})),
    (GITEA_MCP, ("read_file", {"owner": OWNER, "repo": NAME, "path": "README.md"})),
    (TOOLKIT, ("gitea_get_file", {"owner": OWNER, "repo": NAME, "filePath": "README.md"})),
]
# The project and its README both say it.
FACT = content.PROJECTS[NAME]


@dataclass
class Measured:
    server: Server
    tools: int = 0
    tokens: int = 0
    rounds: list[tuple[float, float, float, float]] = field(default_factory=list)

    @property
    def start(self) -> float:
        return median(figures[0] for figures in self.rounds)

    @property
    def memory(self) -> float:
        return median(figures[1] for figures in self.rounds)

    @property
    def added(self) -> float:
        return median(figures[2] for figures in self.rounds)

    @property
    def rate(self) -> float:
        return median(figures[3] for figures in self.rounds)


async def _milliseconds(call: Callable[[], Awaitable[object]]) -> float:
    times = []
    for _ in range(TIMED_CALLS):
        began = time.perf_counter()
        await call()
        times.append(time.perf_counter() - began)
    return median(times) * 1000


async def _round(measured: Measured, call: Call, replay: Replay, token: str) -> None:
    server = measured.server
    launch = server.launch(replay.url, token)
    began = time.perf_counter()
    async with over_stdio(launch) as client, connected(replay.url) as raw:
        tools = await client.tools()
        start, memory = (time.perf_counter() - began) * 1000, client.server.memory()

        async def read() -> None:
            (await client.call(*call)).showing(FACT)

        for _ in range(WARM_UP_CALLS):
            await read()
        before = replay.requests
        through_server = await _milliseconds(read)
        if replay.requests - before != TIMED_CALLS:
            raise BenchError(f"{TIMED_CALLS} reads made {replay.requests - before} requests, not one each.")
        added = through_server - await _milliseconds(lambda: raw.fetch("GET", replay.last_target))
        rate = await calls_a_second([read] * AT_ONCE, BUSY_SECONDS)
    measured.tools, measured.tokens = len(tools), tool_list_tokens(tools)
    measured.rounds.append((start, memory, added, rate))


async def measure(replays: dict[Forge, Replay], token: str) -> Findings:
    entries = [(Measured(server), call) for server, call in READS]
    for turn in range(ROUNDS):
        for measured, call in entries[turn:] + entries[:turn]:
            await _round(measured, call, replays[measured.server.forge], token)
    return _findings([measured for measured, _ in entries])


def _findings(everyone: list[Measured]) -> Findings:
    ours = [m for m in everyone if m.server.name == OURS.name]
    peers = [m for m in everyone if m.server.is_peer]
    then = next(m for m in everyone if m.server is RELEASED_ON_GITLAB)
    tokens, start, memory = max(m.tokens for m in ours), max(m.start for m in ours), max(m.memory for m in ours)
    rate, wanted = next(m.rate for m in ours if m.server is OURS_ON_GITLAB), then.rate
    targets = [
        Target("Tool list, tokens", f"at most {TOOL_LIST_BUDGET:,}", figure(tokens), tokens <= TOOL_LIST_BUDGET),
        Target("Start, ms", f"at most {figure(then.start)} (0.2.0)", figure(start), start <= then.start),
        Target("Memory at start, MB", f"at most {figure(then.memory)} (0.2.0)", figure(memory), memory <= then.memory),
        Target("Calls a second on GitLab", f"at least {figure(wanted)} (0.2.0)", figure(rate), rate >= wanted),
    ]
    header = ("Server", "Forge", "Tools", "Tool list, tokens", "Start, ms", "Memory, MB", "Over raw HTTP, ms")
    rows = [(m.server.name, m.server.forge, m.tools, m.tokens, m.start, m.memory, m.added, m.rate) for m in everyone]
    # Of our two figures, the chart shows the worse.
    panels = [
        Panel("Tool list, tokens", {m.server.name: m.tokens for m in peers} | {OURS.name: tokens}),
        Panel("Spawn to the tool list, ms", {m.server.name: m.start for m in peers} | {OURS.name: start}),
        Panel(
            "Time added to one request, ms",
            {m.server.name: m.added for m in peers} | {OURS.name: max(m.added for m in ours)},
        ),
    ]
    return Findings(
        section("Start-up and one read", table((*header, f"Calls/s, {AT_ONCE} at once"), rows)), targets, panels
    )
