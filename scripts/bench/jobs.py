"""Whole jobs on a real Gitea behind a slow link: calls, tokens and time."""

import time
from contextlib import AsyncExitStack
from dataclasses import dataclass

import httpx2

from bench import seed
from bench.clients import over_stdio
from bench.job_scripts import JOBS, PROJECTS, Agent, Job
from bench.processes import BenchError
from bench.replay import proxy_to
from bench.report import Findings, Panel, Target, figure, section, table
from bench.servers import GITEA_MCP, OURS, TOOLKIT
from faults import Fault, delayed

LATENCY_SECONDS, MODEL_SECONDS = 0.1, 1.0


@dataclass(frozen=True)
class Run:
    job: Job
    server: str
    calls: int
    requests: int
    text_tokens: int
    tokens: int
    seconds: float


class SlowLink:
    requests = 0

    def __call__(self, request: httpx2.Request) -> Fault:
        self.requests += 1
        return delayed(LATENCY_SECONDS)


async def _run(job: Job, server: str, agent: Agent, link: SlowLink) -> Run:
    link.requests, began = 0, time.perf_counter()
    await job.scripts[server](agent)
    calls = len(agent.exchanges)
    seconds = time.perf_counter() - began + calls * MODEL_SECONDS
    if not job.is_done(agent.project):
        raise BenchError(f"{server} left the forge in the wrong state after: {job.title}")
    text = agent.text_tokens()
    return Run(job, server, calls, link.requests, text, text + agent.structured_tokens(), seconds)


async def measure() -> list[Findings]:
    link = SlowLink()
    async with AsyncExitStack() as stack:
        site = stack.enter_context(seed.gitea())
        projects = {server: seed.whole_project(site, name) for server, name in PROJECTS.items()}
        proxy = await stack.enter_async_context(proxy_to(site.sandbox.url))
        proxy.choose = link
        clients = {
            server.name: await stack.enter_async_context(over_stdio(server.launch(proxy.url, site.token)))
            for server in (OURS, TOOLKIT, GITEA_MCP)
        }
        # The toolkit opens its first result with a notice, which is no cost of a job.
        await clients[TOOLKIT.name].call("gitea_get_current_user", {})
        runs = [
            await _run(job, server, Agent(clients[server], projects[server], proxy.url), link)
            for job in JOBS
            for server in job.scripts
        ]
    return [_findings(runs)]


def _findings(runs: list[Run]) -> Findings:
    rivals = [[run for run in runs if run.job is job and run.server != OURS.name] for job in JOBS]
    ours = [run for run in runs if run.server == OURS.name]
    contested = [(run, others) for run, others in zip(ours, rivals, strict=True) if others]
    within = sum(run.calls <= run.job.allowed_calls for run in ours)
    allowed = ", ".join(str(job.allowed_calls) for job in JOBS)
    targets = [Target("Calls of each job", allowed, ", ".join(str(run.calls) for run in ours), within == len(JOBS))]
    panels = []
    for name, unit in (("tokens", "tokens"), ("text_tokens", "tokens without structured content"), ("seconds",) * 2):
        us = sum(getattr(run, name) for run, _ in contested)
        best = sum(min(getattr(run, name) for run in others) for _, others in contested)
        title = f"The {len(contested)} jobs that a peer can do, {unit}"
        targets.append(Target(title, f"half of {figure(best)}", f"{figure(us)} ({us / best:.0%})", us <= best / 2))
        if name != "text_tokens":
            panels.append(Panel(title, {OURS.name: us, "best peer for each": best}))
    rows = [
        (
            run.job.title if run.server == OURS.name else "",
            run.server + (f" ({run.job.shortfalls[run.server]})" if run.server in run.job.shortfalls else ""),
            *(run.calls, run.requests, run.tokens, run.text_tokens, run.seconds),
        )
        for run in runs
    ]
    markdown = section(
        "Whole jobs",
        "A peer that has no row cannot do the job.",
        table(("Job", "Server", "Calls", "Requests", "Tokens", "Without structured content", "Seconds"), rows),
    )
    return Findings(markdown, targets, panels)
