"""Time history and code search at real size, on a throwaway Gitea. Every answer is checked against plain git.

    uv run scripts/bench/history.py REPOSITORY FOLDER

REPOSITORY is a clone with a long history. FOLDER's files are committed on top of it, so that its tree is large too.
"""

import asyncio
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median

import click

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from bench import seed
from bench.clients import Json, Stdio, over_stdio
from bench.processes import BenchError, Launch
from bench.report import Target, section, table, targets_section

FILES, CHANGED_FILES, COMMITS_APART, AT_ONCE, LATER_CALLS = 20_000, 1001, 7700, 20, 5
FILE_BYTES, CHANGED_FILE_LINES = 2**20, 400
FIRST_SECONDS, LATER_SECONDS, MEGABYTES = 10, 1, 150
PROJECT = "history"
IDENTITY = "committer Bench <bench@example.com> 1800000000 +0000\n"


@dataclass(frozen=True)
class Repository:
    folder: Path

    def text(self, *arguments: str, given: bytes = b"") -> str:
        command = ["git", "-c", "core.quotePath=false", "-c", "diff.renameLimit=3000", *arguments]
        environment = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1", "GIT_LITERAL_PATHSPECS": "1"}
        done = subprocess.run(command, cwd=self.folder, env=environment, input=given, capture_output=True, check=True)
        return done.stdout.decode(errors="replace")

    def lines(self, *arguments: str) -> list[str]:
        return self.text(*arguments).split("\n")[:-1]


@dataclass(frozen=True)
class Question:
    title: str
    tool: str
    arguments: Json
    answer_in: Callable[[Json], object]
    git: tuple[str, ...]
    answer_of_git: Callable[[list[str]], object] = len


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float


def large_repository(folder: Path, source: Path, files: Path) -> Repository:
    """Build a repository whose `main` has the source's history and the folder's files, and whose `wide` adds many large
    files.
    """
    repository = Repository(folder)
    repository.text("init", "--bare", "--initial-branch=main")
    repository.text("fetch", "--no-tags", str(source), "HEAD:refs/heads/upstream")
    readable = (path for path in sorted(files.rglob("*")) if path.is_file() and 0 < path.stat().st_size <= FILE_BYTES)
    added = {f"added/{path.relative_to(files)}": path.read_bytes() for path in islice(readable, FILES)}
    wide = {
        f"wide/{number}.csv": b"".join(
            b"%d,%d,%040x\n" % (number, n, hash((number, n)) ** 2) for n in range(CHANGED_FILE_LINES)
        )
        for number in range(CHANGED_FILES)
    }
    repository.text(
        "fast-import", given=b"".join([*_commit("main", "upstream", added), *_commit("wide", "main", wide)])
    )
    repository.text("repack", "-adq")
    return repository


def _commit(branch: str, parent: str, files: dict[str, bytes]) -> Iterator[bytes]:
    yield f"commit refs/heads/{branch}\n{IDENTITY}data 9\nAdd files\nfrom refs/heads/{parent}\n".encode()
    for path, content in files.items():
        yield b"M 100644 inline %s\ndata %d\n%s\n" % (
            json.dumps(path, ensure_ascii=False).encode(),
            len(content),
            content,
        )


def questions(repository: Repository, word: str, pattern: str) -> list[Question]:
    author = Counter(repository.lines("log", "--format=%an", "main")[-2000:]).most_common(1)[0][0]
    base = _far_ancestor(repository)
    searched = repository.lines("grep", "-IiFc", word, "main")
    one_file = max(searched, key=lambda row: int(row.rpartition(":")[2])).split(":")[1]
    present = set(repository.lines("ls-tree", "-r", "--name-only", "upstream"))
    recent = repository.lines("log", "-3000", "--format=", "--name-only", "upstream")
    busy = Counter(path for path in recent if path in present and "/" in path).most_common(1)[0][0]

    def total(result: Json) -> object:
        return result["total"]

    def commits(action: str, **arguments: object) -> tuple[str, Json]:
        return "browse_commits", {"action": action, **arguments}

    def code(query: str, **arguments: object) -> tuple[str, Json]:
        return "search", {"scope": "code", "query": query, **arguments}

    return [
        Question(
            "Commits by an early author",
            *commits("list", author=author),
            total,
            ("log", "--format=%H", "-i", "-F", f"--author={author}", "main"),
        ),
        Question(
            "`compare` of far branches, with line counts",
            *commits("compare", base=base, head="upstream"),
            lambda result: (result["total"], result["total_files"], result["added"]),
            ("diff", "--numstat", "-M", base, "upstream"),
            lambda rows: (
                len(repository.lines("rev-list", f"{base}..upstream")),
                len(rows),
                sum(int(row.split()[0]) for row in rows if row[0] != "-"),
            ),
        ),
        Question(
            "`count` by author",
            *commits("count"),
            total,
            ("-c", "mailmap.blob=main:.mailmap", "shortlog", "--summary", "main"),
        ),
        Question(
            "`count` by file",
            *commits("count", by="file"),
            total,
            ("log", "--format=", "--name-only", "--no-renames", "main"),
            lambda rows: len(set(filter(None, rows))),
        ),
        Question("Code search", *code(word), total, ("grep", "-IiF", word, "main")),
        Question(
            "The same in one file", *code(word, path=one_file), total, ("grep", "-IiF", word, "main", "--", one_file)
        ),
        Question("Code search by regex", *code(pattern, regex=True), total, ("grep", "-IiE", pattern, "main")),
        Question(
            f"A page of a {CHANGED_FILES:,}-file diff",
            *commits("diff", sha="wide", page=40),
            total,
            ("show", "--format=", "wide"),
            lambda rows: sum(row.startswith("diff --git") for row in rows),
        ),
        Question(
            "`blame` of 50 lines of a busy file",
            *commits("blame", path=busy, start_line=1, end_line=50),
            lambda result: len({row["sha"] for row in result["items"]}),
            ("blame", "-l", "--root", "-L1,50", "main", "--", busy),
            lambda rows: len({row[:40] for row in rows}),
        ),
    ]


def _far_ancestor(repository: Repository) -> str:
    line = repository.lines("rev-list", "--first-parent", "upstream")
    place = bisect_left(
        line, COMMITS_APART, key=lambda sha: int(repository.text("rev-list", "--count", f"{sha}..upstream"))
    )
    return line[min(place, len(line) - 1)]


def _cpu_seconds(client: Stdio) -> float:
    """Add up the server's CPU time and that of the git processes which it has waited for."""
    children = Path(f"/proc/{client.server.process.pid}/stat").read_text().rpartition(")")[2].split()[13:15]
    return client.server.cpu_seconds() + sum(map(int, children)) / os.sysconf("SC_CLK_TCK")


async def cost_of(client: Stdio, asking: Awaitable[object]) -> Cost:
    began, used = time.perf_counter(), _cpu_seconds(client)
    await asking
    return Cost(time.perf_counter() - began, _cpu_seconds(client) - used)


async def _ask(client: Stdio, project: str, question: Question, right: object) -> None:
    arguments = {"projectId": project, **question.arguments}
    while (reply := await client.call(question.tool, arguments)).is_error and "still fetching" in reply.text:
        pass
    if (answer := question.answer_in(json.loads(reply.showing().text))) != right:
        raise BenchError(f"{question.title}: anyforge says {answer}, and git {right}.")


def _asked_of_git(repository: Repository, question: Question) -> tuple[object, Cost]:
    costs = []
    for _ in range(LATER_CALLS):
        began, used = time.perf_counter(), sum(os.times()[2:4])
        rows = repository.lines(*question.git)
        costs.append(Cost(time.perf_counter() - began, sum(os.times()[2:4]) - used))
    return question.answer_of_git(rows), _median(costs)


def _median(costs: list[Cost]) -> Cost:
    return Cost(median(cost.seconds for cost in costs), median(cost.cpu_seconds for cost in costs))


def shown(cost: Cost) -> str:
    return f"{cost.seconds:.2f} ({cost.cpu_seconds:.2f})"


async def measure(repository: Repository, site: seed.Site, asked: list[Question]) -> tuple[str, list[Target]]:
    """Time each question on a new server with an empty cache."""
    project = site.new_project(PROJECT, "A long history")
    remote = site.sandbox.url.replace("://", f"://oauth2:{site.token}@")
    repository.text("push", f"{remote}/{project.path}.git", "main", "upstream", "wide")
    project.wait_for("", "empty", False)
    rows, firsts, laters, peaks, crowd = [], [], [], [], ""
    for question in asked:
        right, of_git = _asked_of_git(repository, question)
        with tempfile.TemporaryDirectory() as cache:
            settings = {"ANYFORGE_OUTPUT": "json", "ANYFORGE_CACHE_DIR": cache, "ANYFORGE_TIMEOUT": "110"}
            program = str(Path(sys.executable).with_name("anyforge"))
            async with over_stdio(Launch("anyforge", (program,), site.sandbox.environment() | settings)) as client:
                ask = partial(_ask, client, project.path, question, right)
                firsts.append(await cost_of(client, ask()))
                laters.append(_median([await cost_of(client, ask()) for _ in range(LATER_CALLS)]))
                # Apart from the timed calls, which the polling would slow.
                peak = await client.server.peak_memory_with_git(ask())
                if question.title == "Code search":
                    cost = await cost_of(client, asyncio.gather(*(ask() for _ in range(AT_ONCE))))
                    most = await client.server.peak_memory_with_git(asyncio.gather(*(ask() for _ in range(AT_ONCE))))
                    crowd = (
                        f"{AT_ONCE} code searches at once take {shown(cost)} s. With git, they peak at "
                        f"{most:.0f} MB. The server holds {client.server.memory():.0f} MB afterwards."
                    )
                peaks.append(client.server.peak_memory())
            fetched = sum(file.stat().st_size for file in Path(cache).rglob("*.pack")) / 2**20
        rows.append((question.title, right, *map(shown, (firsts[-1], laters[-1], of_git)), fetched, peak))
        click.echo(rows[-1], err=True)
    size = (len(repository.lines(*command, "main")) for command in (["rev-list"], ["ls-tree", "-r"]))
    header = ("Call", "Answer", "First call, s", "Later call, s", "Git alone, s", "Fetched, MB", "Peak with git, MB")
    first, later = (max(cost.seconds for cost in costs) for costs in (firsts, laters))
    return section("{:,} commits and {:,} files".format(*size), table(header, rows), crowd), [
        Target("Slowest first call", f"{FIRST_SECONDS} s", f"{first:.1f} s", first <= FIRST_SECONDS),
        Target("Slowest later call", f"{LATER_SECONDS} s", f"{later:.2f} s", later <= LATER_SECONDS),
        Target("The server's peak", f"{MEGABYTES} MB", f"{max(peaks):.0f} MB", max(peaks) <= MEGABYTES),
    ]


@click.command(help=__doc__)
@click.argument("source", metavar="REPOSITORY", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--word", default="exponential", help="Text on a few lines of the files, and in no file's name.")
@click.option("--pattern", default=r"retry_(count|limit) *= *[0-9]+", help="Likewise, a regular expression.")
def main(source: Path, folder: Path, word: str, pattern: str) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    load = os.getloadavg()[0]
    with tempfile.TemporaryDirectory(prefix="anyforge-history-") as scratch, seed.gitea() as site:
        repository = large_repository(Path(scratch), source, folder)
        figures, targets = asyncio.run(measure(repository, site, questions(repository, word, pattern)))
    click.echo(f"{figures}\n{targets_section(targets, load)}")


if __name__ == "__main__":
    main()
