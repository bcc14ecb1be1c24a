"""Run every job with every server that can do it."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass

from bench import forges
from bench.clients import Call, over_stdio
from bench.jobs import staging
from bench.jobs.agent import Agent
from bench.jobs.catalogue import JOBS, Job
from bench.jobs.findings import Run, findings
from bench.jobs.scene import Scene
from bench.link import Link, distant
from bench.processes import BenchError
from bench.report import Findings
from bench.servers import (
    GITEA_MCP,
    JMRPLENS,
    OURS,
    OURS_ON_GITLAB,
    TOOLKIT,
    ZEREIGHT,
    Forge,
    Server,
)

PAUSE_SECONDS, JOBS_AT_ONCE = 10, 8
OUR_OPENING: Call = ("browse_projects", {"action": "list", "per_page": 1})
# An earlier call of the session, which is not counted.
OPENINGS: dict[Server, Call] = {
    OURS: OUR_OPENING,
    TOOLKIT: ("gitea_get_current_user", {}),
    GITEA_MCP: ("list_repos", {"limit": 1}),
    OURS_ON_GITLAB: OUR_OPENING,
    ZEREIGHT: ("list_projects", {"per_page": 1}),
    JMRPLENS: ("gitlab_execute_action", {"action": "user.current", "params": {}}),
}


@dataclass(frozen=True)
class Stage:
    link: Link
    machine: asyncio.Lock
    slots: asyncio.Semaphore
    pause: float

    async def run(self, job: Job, server: Server, scene: Scene) -> Run:
        """Run a job in a new process with an empty cache, so that no job gains from another."""
        async with self.slots, AsyncExitStack() as stack:
            async with self.machine:
                launch = server.launch(self.link.url, scene.forge.tokens["alice"], **self.link.trust)
                client = await stack.enter_async_context(over_stdio(launch))
                (await client.call(*OPENINGS[server])).showing()
            agent = Agent(server.name, client, scene, self.link, self.machine, self.pause)
            await job.scripts[server.name](agent)
            async with self.machine:
                if (is_done := job.lesser_checks.get(server.name, job.is_done)) and not await is_done(scene):
                    raise BenchError(f"The forge is in the wrong state after: {job.title}")
        return Run(job, server, agent.cost)


async def runs_on(forge: Forge, pause: float = PAUSE_SECONDS) -> list[Run]:
    servers = [server for server in OPENINGS if server.forge == forge]
    async with forges.running(forge) as held, distant(held.url) as link:
        shared = await staging.shared_projects(held)
        scenes = {server: await staging.own_projects(held, shared, place) for place, server in enumerate(servers)}
        stage = Stage(link, asyncio.Lock(), asyncio.Semaphore(JOBS_AT_ONCE), pause)
        started = (stage.run(job, s, scenes[s]) for job in JOBS for s in servers if s.name in job.scripts)
        outcomes = await asyncio.gather(*started, return_exceptions=True)
    if failures := [repr(outcome) for outcome in outcomes if isinstance(outcome, BaseException)]:
        raise BenchError("\n".join(failures))
    return [outcome for outcome in outcomes if isinstance(outcome, Run)]


async def measure() -> list[Findings]:
    return [findings(await runs_on("Gitea")), findings(await runs_on("GitLab"))]
