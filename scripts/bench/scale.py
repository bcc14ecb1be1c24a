"""Ask about a very large repository, and count the memory of git's processes with the server's own."""

import asyncio
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bench import samples, seed, stalls
from bench.processes import BenchError
from bench.report import Findings, Target, figure, section, table
from bench.samples import Sample
from bench.servers import OURS

COMMITS, FILES, BINARY_MB, AT_ONCE = 200_000, 100_000, 1024, 8
MOST_MEMORY_MB, MOST_FETCHED_MB = 600, 5
COLUMNS = ("Calls", "Seconds", "Fetched, MB", "Peak with git, MB", "Longest stall: computing, ms")


def _path(number: int) -> str:
    return f"area{number % 20}/part{number // 20 % 20}/unit{number // 400 % 20}/file{number}.txt"


def _commit(number: int, *changes: str) -> bytes:
    message = f"Change {number}"
    heading = (
        f"commit refs/heads/main\ncommitter Dev{number % 50} <dev@example.com> {1_500_000_000 + number * 60} +0000"
    )
    return f"{heading}\ndata {len(message)}\n{message}\n{''.join(changes)}".encode()


def _written(path: str, text: str) -> str:
    return f"M 100644 inline {path}\ndata {len(text)}\n{text}\n"


def _long_history() -> Iterator[bytes]:
    yield _commit(0, *(_written(_path(number), f"file {number}\n") for number in range(FILES)))
    for number in range(1, COMMITS):
        # A prime stride reaches every file.
        file = number * 7919 % FILES
        yield _commit(number, _written(_path(file), f"file {file}\nchange {number}\n"))


def _beside_a_binary() -> Iterator[bytes]:
    lines = "".join(f"line {number}\n" for number in range(50))
    yield _commit(0, _written("src/old.py", lines))
    yield _commit(1) + b"M 100644 inline src/model.bin\ndata %d\n" % (BINARY_MB * 2**20)
    yield from (os.urandom(2**20) for _ in range(BINARY_MB))
    yield b"\n" + _commit(2, "R src/model.bin src/weights.bin\nD src/old.py\n", _written("src/new.py", f"{lines}end\n"))


def _project(site: seed.Site, name: str, script: Iterator[bytes]) -> str:
    """Make a project, and write its history straight into Gitea's folder, since a push would take minutes."""
    project = site.new_project(name, "Large")
    project.push([seed.Commit("main", "Start", {"README.md": "Large\n"})])
    project.wait_for("", "empty", False)
    folder = next(site.sandbox.home.rglob(f"{name}.git"))
    command = ["git", "-c", "pack.compression=1", "fast-import", "--quiet", "--force"]
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE) as importing:
        assert importing.stdin
        importing.stdin.writelines(script)
    if importing.returncode:
        raise BenchError(f"The history of {name} could not be written.")
    return project.path


def _calls(long: str, binary: str) -> dict[str, list[Sample]]:
    history, small = partial(samples.on, long), partial(samples.on, binary)
    return {
        "path logs": [history("browse_commits list", "Change 0", path=_path(n)) for n in range(AT_ONCE)],
        "blames": [history("browse_commits blame", "Change 0", path=_path(n)) for n in range(AT_ONCE)],
        "code searches": [history("search", _path(77_777), scope="code", query="file 77777")] * AT_ONCE,
        "comparisons": [history("browse_commits compare", "total_files: 5000", base="main~5000")] * AT_ONCE,
        "binary": [
            small("search", "src/new.py", scope="code", query="line 7", glob="src/*"),
            small("search", "src/new.py", scope="code", query="line 7"),
            small("browse_commits compare", "weights.bin", base="main~2"),
            small("browse_commits blame", "Change 0", path="src/new.py"),
        ],
    }


async def _ask(server: stalls.Watched, sample: Sample) -> None:
    while (reply := await server.client.call(*sample.call)).is_error and "still fetching" in reply.text:
        pass
    sample.check(reply)


async def measure() -> list[Findings]:
    rows = []
    with seed.gitea() as site:
        projects = _project(site, "long", _long_history()), _project(site, "binary", _beside_a_binary())
        for kind, calls in _calls(*projects).items():
            with tempfile.TemporaryDirectory() as cache:
                launch = OURS.launch(site.sandbox.url, site.token, ANYFORGE_CACHE_DIR=cache, ANYFORGE_TIMEOUT="600")
                async with stalls.watched(launch) as server:
                    began, asking = time.perf_counter(), asyncio.gather(*(_ask(server, sample) for sample in calls))
                    peak = await server.client.server.peak_memory_with_git(asking)
                    seconds, stall = time.perf_counter() - began, await server.longest_stall()
                fetched = sum(file.stat().st_size for file in Path(cache).rglob("*.pack")) / 2**20
            title = f"Searches, compare and blame beside a {BINARY_MB:,} MB file" if kind == "binary" else kind
            rows.append(
                (title if kind == "binary" else f"{AT_ONCE} {kind}", seconds, fetched, peak, stall.computing_ms)
            )
    legend = (
        f"Each row's calls come at once, to an empty cache. The history has {COMMITS:,} commits and {FILES:,} files."
    )
    most, beside_binary = max(row[3] for row in rows), rows[-1][2]
    targets = [
        Target(
            "Memory with git, on a very large repository, MB",
            f"under {MOST_MEMORY_MB}",
            figure(most),
            most < MOST_MEMORY_MB,
        ),
        Target(
            "Fetched beside a 1 GB file, MB",
            f"under {MOST_FETCHED_MB}",
            figure(beside_binary),
            beside_binary < MOST_FETCHED_MB,
        ),
    ]
    return [Findings(section("A very large repository", legend, table(COLUMNS, rows)), targets)]
