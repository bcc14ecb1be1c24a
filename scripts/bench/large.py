"""Make projects of a given size on either forge.

Their bulk goes in through git, or straight into the forge's records.
"""

import sqlite3
from dataclasses import dataclass
from functools import partial

from bench import content, samples, seed
from bench.forges import Harnessed
from bench.processes import BenchError
from bench.samples import Sample
from bench.seed import DISCUSSED, FEATURE, Commit
from features.ci.helpers import WORKFLOW_FILE, finish
from features.merge_requests.helpers import open_merge_request, until, until_checked
from features.tickets.helpers import Tracker
from runner import workflow

DATA_BRANCH, DATA_FILE = "data", "readings.csv"
DATA_ROW = "2026-03-02T09:14:07Z,north-pier,{:09},2.41,1013.2,34.9,11.6,good\n"
STREAMED = ("end of the data file", "start of the data file", "long log", "grep in the long log")


@dataclass(frozen=True)
class Size:
    issues: int
    comments: int
    files: int
    wiki_pages: int
    commits: int
    bulk_bytes: int

    @property
    def data_lines(self) -> int:
        return self.bulk_bytes // len(DATA_ROW.format(0))

    def __str__(self) -> str:
        return (
            f"{self.issues:,} issues, {self.comments:,} comments on an issue and on a merge request of "
            f"{self.files:,} files, {self.wiki_pages:,} wiki pages, {self.commits:,} commits, and a log and a file of "
            f"{self.bulk_bytes // 2**20} MB each"
        )


SMALL = Size(issues=20, comments=2, files=3, wiki_pages=8, commits=20, bulk_bytes=2**14)
LARGE = Size(issues=5000, comments=1000, files=1000, wiki_pages=2000, commits=2000, bulk_bytes=200 * 2**20)


def _stations(size: Size, drift: int) -> dict[str, str]:
    settings = "".join(f"{name} = {drift if name == 'drift' else 0}\n" for name in content.FIELDS)
    return {f"stations/station_{number:04}.toml": f"id = {number}\n{settings}" for number in range(size.files)}


async def project_of(forge: Harnessed, size: Size, *branches: Commit) -> str:
    project: str = await forge.project()
    push, route = partial(seed.push, forge.url, forge.tokens["alice"]), forge.route(project)
    subjects = (f"Import batch {number}" for number in range(size.commits))
    push(project, [*seed.commits_on_main(subjects, _stations(size, drift=0)), *branches])
    until(forge, route, lambda found: not found["empty"])
    if not forge.is_gitlab:
        # The first page makes the wiki's repository.
        await forge.api("POST", f"{route}/wiki/new", {"title": "Log-0000", "content_base64": ""})
    pages = {f"Log-{day:04}.md": content.wiki_page(f"Log {day}", 4) for day in range(size.wiki_pages)}
    push(f"{project}.wiki", [Commit("main", "Write the handbook", pages)])
    await Tracker(forge, None, project).issue(content.ISSUES[0].title, content.ISSUES[0].body)
    _multiply_issue(forge, project, size.issues)
    await _check_count(forge, f"{route}/issues?type=issues", size.issues)
    return project


async def bulk_samples(forge: Harnessed, size: Size) -> list[Sample]:
    """Return calls that meet all of a project's bulk. They can be made again and again."""
    data = Commit(DATA_BRANCH, "Add", {DATA_FILE: "".join(map(DATA_ROW.format, range(size.data_lines)))}, "main")
    project = await project_of(forge, size, data, Commit(FEATURE, "Allow for drift", _stations(size, drift=1), "main"))
    request = await open_merge_request(forge, project, branch=FEATURE)
    until_checked(forge, request)
    await _discuss(forge, project, "issues", DISCUSSED, size.comments)
    await _discuss(forge, project, "merge_requests", request.number, size.comments)
    job = await failed_job(forge, project, size.bulk_bytes)
    on = partial(samples.on, project)
    of_data = partial(on, "get_file_content", path=DATA_FILE, ref=DATA_BRANCH)
    of_request = partial(on, variant="long merge request", number=request.number)
    last_file, last_line = max(_stations(size, drift=0)), size.data_lines - 1
    inline = [{"path": last_file, "line": 8, "body": "Why?"}]
    return [
        of_data(f"{last_line:09}", variant=STREAMED[0], start_line=last_line - 20),
        of_data("north-pier", variant=STREAMED[1]),
        on("browse_pipelines log", seed.CAUSE, variant=STREAMED[2], job_id=job),
        on("browse_pipelines diagnose", seed.CAUSE, variant=STREAMED[2], ref="main"),
        on("browse_pipelines log", seed.CAUSE, variant=STREAMED[3], job_id=job, grep="AssertionError"),
        on("browse_commits diff", "drift = 1", variant="every file", sha=FEATURE),
        on("browse_commits compare", "station_0000", variant="every file", base="main", head=FEATURE),
        on("browse_commits blame", f"batch {size.commits - 1}", variant="much changed", path="CHANGES.md"),
        of_request("browse_merge_requests get", FEATURE),
        of_request("browse_merge_requests diff", "drift = 1"),
        of_request("browse_merge_requests threads", seed.REMARKS[0]),
        of_request("manage_merge_request review", verdict="comment", comments=inline),
        on("browse_issues get", seed.REMARKS[0], variant="long discussion", number=DISCUSSED),
        on("browse_issues list", content.ISSUES[0].title, variant="1,000 rows", per_page=1000),
        on("search", "station_0000", variant="code, in every file", scope="code", query="salinity"),
        on("search", "Log", variant="wiki", scope="wiki", query="Log 7"),
        on("search", "batch 7", variant="commits", scope="commits", query="batch 7"),
    ]


async def _check_count(forge: Harnessed, route: str, meant: int) -> None:
    """Fail unless the forge itself counts as many rows as were meant."""
    url = f"{forge.url}/api/{'v4' if forge.is_gitlab else 'v1'}{route}"
    reply = await forge.http.get(url, headers={"authorization": f"Bearer {forge.tokens['alice']}"})
    if (found := int(reply.headers["x-total" if forge.is_gitlab else "x-total-count"])) != meant:
        raise BenchError(f"{route} has {found} rows, and should have {meant}.")


def _copy(database: sqlite3.Connection, table: str, row: int, copies: range, **changed: str) -> None:
    """Copy a database row once for each number `n` of `copies`, with the columns in `changed` set by their SQL."""
    columns = [column[1] for column in database.execute(f"PRAGMA table_info({table})") if column[1] != "id"]
    names = ", ".join(f'"{column}"' for column in columns)
    values = ", ".join(changed.get(column, f'"{column}"') for column in columns)
    statement = f"INSERT INTO {table} ({names}) SELECT {values} FROM {table}, (SELECT ? AS n) WHERE id = {row}"
    database.executemany(statement, ((number,) for number in copies))


def _multiply_issue(forge: Harnessed, project: str, count: int) -> None:
    """Copy a project's first issue, which it has just made, until it has `count`."""
    numbers = range(2, count + 1)
    if forge.is_gitlab:
        state = forge.standin.state
        (first,) = issues = state.project(project).store["issues"]
        issues += [first | {"id": next(state.ids), "iid": number, "notes": []} for number in numbers]
        return
    with forge.site.database() as database:
        issue, repository = database.execute("SELECT id, repo_id FROM issue ORDER BY id DESC").fetchone()
        _copy(database, "issue", issue, numbers, index="n", name="name || ' at station ' || n")
        database.execute("UPDATE issue_index SET max_index = ? WHERE group_id = ?", (count, repository))
        database.execute("UPDATE repository SET num_issues = ? WHERE id = ?", (count, repository))


async def _discuss(forge: Harnessed, project: str, kind: str, number: int, comments: int) -> None:
    route = forge.route(project) + (f"/{kind}/{number}/notes" if forge.is_gitlab else f"/issues/{number}/comments")
    for _ in range(comments if forge.is_gitlab else 1):
        made = await forge.api("POST", route, {"body": seed.REMARKS[0]})
    if not forge.is_gitlab:
        with forge.site.database() as database:
            _copy(database, "comment", made["id"], range(1, comments), content="content || ' Seen ' || n || ' times.'")
            commented = "SELECT issue_id FROM comment WHERE id = ?"
            database.execute(f"UPDATE issue SET num_comments = ? WHERE id = ({commented})", (comments, made["id"]))
    await _check_count(forge, route, comments)


async def failed_job(forge: Harnessed, project: str, log_bytes: int, repeated: bytes = b"") -> int:
    """Make a job whose log is filled with `repeated`, or else with passing tests, before its failure."""

    def lengthened(log: bytes) -> bytes:
        filling = repeated or b"".join(line for line in log.splitlines(keepends=True) if b"PASSED" in line)
        return filling * (log_bytes // len(filling)) + log

    await forge.commit(project, {WORKFLOW_FILE: workflow("test")})
    finish(forge, project, test=("failed", seed.FAILING_LOG))
    if forge.is_gitlab:
        (job,) = forge.standin.state.project(project).store["jobs"]
        job["log"] = lengthened(job["log"])
        return int(job["id"])
    with forge.site.database() as database:
        task, job, name = database.execute(
            "SELECT id, job_id, log_filename FROM action_task ORDER BY id DESC"
        ).fetchone()
        log = forge.site.sandbox.home / "data" / "actions_log" / name
        size = log.write_bytes(lengthened(log.read_bytes()))
        database.execute("UPDATE action_task SET log_size = ? WHERE id = ?", (size, task))
    return int(job)
