"""Hold the jobs' costs on one forge to their targets."""

from collections.abc import Callable
from dataclasses import dataclass

from bench.jobs.agent import Cost
from bench.jobs.catalogue import JOBS, Job
from bench.report import Findings, Panel, Target, figure, section, table
from bench.servers import OURS, Server

MODEL_SECONDS = 1.0
SHARE_OF_PEERS = {"tokens": 0.25, "seconds": 0.4}
Measure = Callable[[Cost], float]


@dataclass(frozen=True)
class Run:
    job: Job
    server: Server
    cost: Cost


@dataclass(frozen=True)
class Contest:
    job: Job
    ours: Cost
    peers: list[Run]

    def best(self, measure: Measure) -> float:
        return min(measure(run.cost) for run in self.peers)


def _seconds(cost: Cost) -> float:
    return cost.waiting + cost.calls * MODEL_SECONDS


def findings(runs: list[Run]) -> Findings:
    forge, contests = runs[0].server.forge, []
    for job in JOBS:
        costs = {run.server.name: run.cost for run in runs if run.job is job}
        peers = [run for run in runs if run.job is job and run.server.is_peer]
        contests.append(Contest(job, costs[OURS.name], peers))
    contested = [contest for contest in contests if contest.peers]
    within = sum(contest.ours.calls <= contest.job.allowed_calls for contest in contests)
    targets = [Target(f"{forge}: jobs done in the calls allowed", f"all {len(JOBS)}", str(within), within == len(JOBS))]
    panels = []
    measures: dict[str, Measure] = {"tokens": lambda cost: cost.tokens, "seconds": _seconds}
    for unit, measure in measures.items():
        us, best = sum(measure(c.ours) for c in contested), sum(c.best(measure) for c in contested)
        title = f"{forge}: the {len(contested)} jobs that a peer can do, {unit}"
        targets.append(_share(title, us, best, SHARE_OF_PEERS[unit]))
        panels.append(Panel(title, {OURS.name: us, "best peer for each": best}))
    won = sum(contest.ours.waiting < contest.best(lambda cost: cost.waiting) for contest in contested)
    title = f"{forge}: jobs with less waiting than every peer"
    targets.append(Target(title, f"all {len(contested)}", str(won), won == len(contested)))
    return Findings(_table(forge, contests), targets, panels)


def _share(title: str, us: float, theirs: float, share: float) -> Target:
    return Target(title, f"{share:.0%} of {figure(theirs)}", f"{figure(us)} ({us / theirs:.0%})", us <= theirs * share)


def _table(forge: str, contests: list[Contest]) -> str:
    peers = list(dict.fromkeys(run.server.name for contest in contests for run in contest.peers))

    def cell(cost: Cost | None, shortfall: str | None = None) -> str:
        if cost is None:
            return "cannot"
        figures = f"{cost.calls} / {cost.requests} / {cost.tokens:,} / {cost.waiting:.2f}"
        return f"{figures} ({shortfall})" if shortfall else figures

    def row(contest: Contest) -> list[str]:
        costs = {run.server.name: run.cost for run in contest.peers}
        theirs = (cell(costs.get(peer), contest.job.shortfalls.get(peer)) for peer in peers)
        return [contest.job.title, cell(contest.ours), *theirs]

    return section(
        f"Whole jobs on {forge}",
        "Each cell is calls / requests / tokens / seconds of waiting.",
        table(("Job", OURS.name, *peers), map(row, contests)),
    )
