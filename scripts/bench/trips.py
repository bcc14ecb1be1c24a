"""Count how many round trips each action makes one after another, git's included."""

import asyncio
from dataclasses import dataclass, field
from functools import partial
from typing import get_args

import httpx2

from bench import forges, samples
from bench.clients import over_stdio
from bench.processes import BenchError
from bench.replay import proxy_to
from bench.report import Findings, Target, section, table
from bench.samples import Sample
from bench.servers import Forge
from faults import Fault, Forward, forwarded

READ_LIMIT, WRITE_LIMIT, SHARE = 2, 3, 0.9
QUIET_SECONDS = 0.1
# Why an action is over its limit on some forge.
REASONS = {
    "browse_events user": "Gitea needs the username first, and marking outsiders needs each project's visibility",
    "browse_merge_requests conflicts": "The request gives the branches, and git then fetches what the merge reads",
    "browse_pipelines failures": "Gitea lists the jobs of each run apart",
    "manage_access add_member": "The user and their role are read first, and their whole access afterwards",
    "manage_access remove_member": "As `add_member`",
    "manage_merge_request apply_suggestions": "It reads the threads and the files, commits, and resolves the threads",
    "manage_merge_request merge": "On Gitea the head's CI is read first, and the merge commit afterwards",
    "manage_repository update": "Its sample changes several settings, each in its own write, and archives last",
    "manage_repository sync": "Git reads both projects' refs, fetches from upstream and pushes",
    "browse_commits compare": "Git reads the refs, then fetches the commits, trees and files that the mirror lacks",
    "browse_pipelines artifacts": "As `get`; Gitea then lists the run's artifacts",
    "browse_pipelines diagnose": "As `get`, then the failed jobs' logs",
    "browse_pipelines get": "The ref gives the commit, that gives the pipelines, and those give the jobs",
    "get_wiki_revisions": "GitLab has no route for them, so git reads the wiki's history",
    "manage_issue update": "Gitea takes labels, other fields and a comment as three writes, and the comment goes last",
    "manage_merge_request reply": "Before 1.27, Gitea takes a reply as a comment on the thread's present line",
    "manage_merge_request update_branch": "Gitea is asked how far behind it is, and its reply lacks the new head",
    "manage_pipeline run": "Gitea drops inputs that do not fit, so the workflow's file is found and checked first",
    "search": "Git reads the refs, then fetches the commits and files that the mirror lacks",
    "update_wiki_page": "GitLab cannot refuse a stale write, so git then checks that no edit was overwritten",
}


@dataclass
class Lockstep:
    """Hold every reply until no more requests come, so that the count does not depend on which reply is quickest."""

    # The requests of each.
    rounds: list[list[str]] = field(default_factory=list)
    _unanswered: int = 0
    _released: asyncio.Event | None = None

    def __call__(self, request: httpx2.Request) -> Fault:
        if not self._released:
            self._released = asyncio.Event()
            self.rounds.append([])
        self.rounds[-1].append(f"{request.method} {request.url.raw_path.decode()}")
        self._unanswered += 1
        return partial(self._answer, self.rounds[-1], self._released)

    async def _answer(
        self, requests: list[str], released: asyncio.Event, forward: Forward, out: asyncio.StreamWriter
    ) -> None:
        reply = b"".join(await forwarded(forward))
        self._unanswered -= 1
        if not self._unanswered:
            seen = len(requests)
            await asyncio.sleep(QUIET_SECONDS)
            if len(requests) == seen:
                self._released = None
                released.set()
        await released.wait()
        out.write(reply)


@dataclass(frozen=True)
class Count:
    sample: Sample
    rounds: list[list[str]]

    @property
    def is_over(self) -> bool:
        return len(self.rounds) > (READ_LIMIT if self.sample.only_reads else WRITE_LIMIT)


async def counts_on(forge: Forge) -> dict[str, Count]:
    """Count each action's round trips in a session that has made every call on another project, and only begun to
    mirror this one.
    """
    async with forges.running(forge) as held, proxy_to(held.url) as proxy:
        earlier, counted, counts = await samples.every_action(held), await samples.every_action(held), {}
        async with over_stdio(samples.launch_for(held, proxy.url)) as client:
            # Else the first fetch would be charged to whichever action came first.
            opening = samples.on(counted[0].arguments["projectId"], "search", scope="commits", query="Initial")
            for sample in (*earlier, opening):
                sample.check(await client.call(*sample.call))
            for sample in counted:
                proxy.choose = lockstep = Lockstep()
                sample.check(await client.call(*sample.call))
                counts[sample.action] = Count(sample, lockstep.rounds)
    return counts


async def measure() -> list[Findings]:
    counts: dict[Forge, dict[str, Count]] = {forge: await counts_on(forge) for forge in get_args(Forge)}
    over = [count for found in counts.values() for count in found.values() if count.is_over]
    if unexplained := [count for count in over if count.sample.action not in REASONS]:
        shown = "\n".join(f"{count.sample.label}: {count.rounds}" for count in unexplained)
        raise BenchError(f"These are over the limit, and REASONS in {__file__} does not say why:\n{shown}")

    def row(action: str) -> tuple[object, ...]:
        return f"`{action}`", *(len(found[action].rounds) if action in found else "" for found in counts.values())

    listed = [(*row(action), REASONS[action]) for action in sorted({count.sample.action for count in over})]
    limits = f"These make more than {READ_LIMIT} for a read, or {WRITE_LIMIT} for a write, on some forge."
    causes = section("Round trips in sequence", limits, table(("Action", *counts, "Why"), listed))
    everything = table(("Action", *counts), map(row, sorted(set[str]().union(*counts.values()))))
    targets = [_target(forge, found) for forge, found in counts.items()]
    return [Findings("", targets, details=section("Round trips of every action", everything) + causes)]


def _target(forge: Forge, counts: dict[str, Count]) -> Target:
    within = sum(not count.is_over for count in counts.values())
    return Target(
        f"Actions on {forge} within {READ_LIMIT} round trips for a read and {WRITE_LIMIT} for a write",
        f"at least {SHARE:.0%}",
        f"{within} of {len(counts)} ({within / len(counts):.0%})",
        within >= SHARE * len(counts),
    )
