"""Make many mixed calls at once through a faulty link, and cancel some.

No write may be doubled or misreported, no call may hang, and no git process may be left.
"""

import asyncio
import random
import re
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from statistics import median

import httpx2

import faults
from bench import content, samples, seed
from bench.clients import Call, Reply, Stdio, over_stdio
from bench.processes import BenchError
from bench.replay import Replay, proxy_to
from bench.report import Findings, Target, section, table
from bench.samples import Sample
from bench.seed import Project
from bench.servers import OURS
from faults import Fault

CALLS, AT_ONCE, FAULTED, WRITING, CANCELLED = 20_000, 32, 0.1, 0.05, 0.05
TIMEOUT_SECONDS, GRACE_SECONDS, LIMIT_SECONDS = 5, 2, 400
GROWTH_MB = 5
MARK = re.compile(r"mark\d+x")
ADMISSIONS = ("may have happened", "Already done", "did succeed")
FAULTS: dict[Fault, int] = {
    faults.answering(502, faults.HTML_PAGE): 40,
    faults.answering(502, faults.HTML_PAGE, applied=True): 40,
    faults.answering(504, applied=True): 20,
    faults.answering(503): 20,
    faults.answering(500): 10,
    faults.answering(429, headers={"retry-after": "0"}): 20,
    faults.answering(200, faults.HTML_PAGE): 10,
    faults.reply_lost: 40,
    faults.reply_cut: 40,
    faults.hanging: 1,
    faults.dripping: 1,
}


@dataclass
class FaultyLink:
    """Break some requests on their way to Gitea.

    Healthy reads of the project that nothing writes to are replayed, or Gitea's speed would set the run's length.
    """

    unchanging: str
    dice: random.Random = field(default_factory=lambda: random.Random(1))
    replay: Replay = field(default_factory=Replay)
    requests: int = 0
    faulted: int = 0

    def __call__(self, request: httpx2.Request) -> Fault:
        self.requests += 1
        if self.dice.random() < FAULTED:
            self.faulted += 1
            return self.dice.choices(list(FAULTS), list(FAULTS.values()))[0]
        return self.replay.choose(request) if self.unchanging in request.url.path else faults.healthy


def _reads(project: Project) -> list[Sample]:
    on = partial(samples.on, project.path)
    return [
        on("browse_projects get", project.path),
        on("browse_issues list", content.ISSUE_TITLES[0]),
        on("browse_issues get", *seed.REMARKS, number=seed.DISCUSSED),
        on("browse_commits list", content.COMMIT_SUBJECTS[0]),
        on("get_file_content", content.README, path="README.md"),
        on("get_wiki_page", seed.WIKI["Home"], page_name="Home"),
        on("browse_projects overview", project.path),
        on("search", "README.md", scope="code", query=content.README.splitlines()[0], path="README.md"),
        on("browse_refs branches", seed.FEATURE),
        on("browse_merge_requests diff", "= 90", number=seed.REVIEWED),
        on("browse_pipelines log", seed.CAUSE, job_id=project.get("/actions/jobs?status=failure")["jobs"][0]["id"]),
    ]


def _writes(project: Project, mark: str) -> dict[int, Call]:
    """Return the writes to make, by weight.

    Each leaves its mark where `_stored_marks` finds it, once for each time that it is applied.
    """
    on = partial(samples.on, project.path)
    return {
        10: on("manage_issue update", number=seed.DISCUSSED, comment=mark).call,
        6: on("manage_issue create", title=mark).call,
        3: on("manage_planning create_label", name=mark).call,
        1: on("commit_files", branch="main", message=mark, files=[{"op": "create", "path": mark, "content": "A"}]).call,
    }


def _stored_marks(project: Project) -> Counter[str]:
    def every(route: str) -> Iterator[str]:
        for page in count(1):
            if not (rows := project.get(f"{route}limit=50&page={page}")):
                return
            yield from (row.get("title") or row.get("name") or row["commit"]["message"] for row in rows)

    texts = [comment["body"] for comment in project.get(f"/issues/{seed.DISCUSSED}/comments")]
    texts += [*every("/issues?"), *every("/labels?"), *every("/commits?stat=false&files=false&")]
    return Counter(MARK.findall(" ".join(texts)))


@dataclass
class Soak:
    client: Stdio
    reads: list[Sample]
    written: Project
    numbers: Iterator[int] = field(default_factory=lambda: iter(range(CALLS)))
    writes: dict[str, Reply] = field(default_factory=dict)
    # The marks of the writes that were cancelled, which may or may not be stored.
    abandoned: set[str] = field(default_factory=set)
    cancelled: int = 0
    failed_reads: int = 0
    answered: set[str] = field(default_factory=set)
    longest: float = 0
    memory: list[float] = field(default_factory=list)

    async def work(self) -> None:
        for number in self.numbers:
            dice, began = random.Random(number), time.monotonic()
            mark, sample = f"mark{number}x", None if dice.random() < WRITING else dice.choice(self.reads)
            calls = _writes(self.written, mark)
            call = sample.call if sample else dice.choices(list(calls.values()), list(calls))[0]
            try:
                # Running out of patience sends the server a cancellation.
                async with asyncio.timeout(dice.expovariate(20) if dice.random() < CANCELLED else None):
                    reply = await self.client.call(*call)
            except TimeoutError:
                self.cancelled += 1
                self.abandoned |= set() if sample else {mark}
                continue
            if not sample:
                self.writes[mark] = reply
            elif reply.is_error:
                self.failed_reads += 1
            else:
                reply.showing(*sample.facts)
                self.answered.add(sample.label)
            self.longest = max(self.longest, time.monotonic() - began)
            if "failed unexpectedly" in reply.text:
                raise BenchError(f"A call crashed:\n{self.client.server.errors()}")
            if number % 100 == 0:
                self.memory.append(self.client.server.memory())


async def measure() -> list[Findings]:
    with seed.gitea() as site:
        read, written = seed.whole_project(site, content.NAME), seed.code_and_issues(site, "written")
        async with proxy_to(site.sandbox.url) as proxy:
            proxy.choose = link = FaultyLink(read.path)
            async with over_stdio(OURS.launch(proxy.url, site.token, ANYFORGE_TIMEOUT=str(TIMEOUT_SECONDS))) as client:
                soak, began = Soak(client, _reads(read), written), time.monotonic()
                try:
                    await asyncio.wait_for(asyncio.gather(*(soak.work() for _ in range(AT_ONCE))), LIMIT_SECONDS)
                except TimeoutError:
                    raise BenchError(f"A call hung, or the soak passed {LIMIT_SECONDS} s.") from None
                seconds = time.monotonic() - began
                await asyncio.sleep(GRACE_SECONDS)
                if left := client.server.children():
                    raise BenchError(f"{len(left)} git processes outlived their calls.")
        return [_findings(soak, link, _stored_marks(written), seconds)]


def _findings(soak: Soak, link: FaultyLink, stored: Counter[str], seconds: float) -> Findings:
    succeeded = {mark for mark, reply in soak.writes.items() if not reply.is_error}
    in_doubt = {mark for mark, reply in soak.writes.items() if any(words in reply.text for words in ADMISSIONS)}
    wrong = {
        "Writes stored twice": {mark for mark, times in stored.items() if times > 1},
        "Writes reported as done, but not stored": succeeded - stored.keys(),
        "Writes stored, but reported as plainly failed": stored.keys() - succeeded - in_doubt - soak.abandoned,
    }
    for fault, marks in wrong.items():
        if marks:
            raise BenchError(f"{fault}: {len(marks)}. One said: {soak.writes.get(min(marks))}")
    if never := {sample.label for sample in soak.reads} - soak.answered:
        raise BenchError(f"These reads never succeeded: {', '.join(never)}.")
    if soak.longest > TIMEOUT_SECONDS + GRACE_SECONDS:
        raise BenchError(f"A call took {soak.longest:.1f} s, with a deadline of {TIMEOUT_SECONDS} s.")
    quarter = len(soak.memory) // 4
    early, late = median(soak.memory[quarter : 2 * quarter]), median(soak.memory[-quarter:])
    if late - early > GROWTH_MB:
        raise BenchError(f"Memory grew from {early:.1f} MB to {late:.1f} MB.")
    rows = [
        (f"Calls, {AT_ONCE} at once", f"{CALLS:,} in {seconds:.0f} s"),
        ("Requests; faulted", f"{link.requests:,}; {link.faulted:,}"),
        ("Calls cancelled before their answer", soak.cancelled),
        ("Reads that ended in an error", soak.failed_reads),
        ("Writes; done; said to be in doubt", f"{len(soak.writes):,}; {len(succeeded):,}; {len(in_doubt):,}"),
        (f"Longest call, with a deadline of {TIMEOUT_SECONDS} s", f"{soak.longest:.1f} s"),
        ("Memory in the second quarter; in the last", f"{early:.1f} MB; {late:.1f} MB"),
    ]
    goal = f"no doubled write, no hang, growth under {GROWTH_MB} MB"
    target = Target("Soak", goal, f"none, none, {max(0, late - early):.1f} MB", True)
    return Findings(section("Soak", table(("Measure", "Figure"), rows)), [target])
