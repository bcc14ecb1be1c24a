"""Measure the writes that git makes, on a throwaway Gitea: their tokens, their time and what they fetch.

    uv run scripts/bench/backport.py REPOSITORY

REPOSITORY is a clone with a long history. Each job meets a new server with an empty cache.
"""

import asyncio
import json
import signal
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import click

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from bench import seed
from bench.clients import Json, Stdio, over_stdio
from bench.history import PROJECT, Repository, cost_of, shown
from bench.processes import BenchError, Launch
from bench.report import table
from bench.tokens import tokens

# How many commits of the main line a release branch is behind.
DISTANCES = (30, 1000)
PORTS = {"secure": 443, "plain": 80}

Call = tuple[str, Json]


@dataclass(frozen=True)
class Job:
    title: str
    calls: list[Call]
    # These set the scene, and are not counted.
    before: list[Call] = field(default_factory=list)


def clean_pick(repository: Repository, onto: str) -> str:
    """Return the newest commit of `main` whose files were as `onto` has them."""
    for sha in repository.lines("rev-list", "--no-merges", f"{onto}..main"):
        changed = repository.lines("diff", "--name-only", f"{sha}^", sha)
        if changed and not repository.lines("diff", "--name-only", onto, f"{sha}^", "--", *changed):
            return sha[:10]
    raise BenchError(f"No commit applies to {onto}.")


def commit(branch: str, start: str = "main", **arguments: object) -> Call:
    return "commit_files", {"branch": branch, "start_ref": start, **arguments}


def edit(branch: str, start: str = "main", **fields: object) -> Call:
    return commit(branch, start, message="Change it", files=[fields])


def request(action: str, **arguments: object) -> Call:
    return "manage_merge_request", {"action": action, **arguments}


def opening(branch: str, target: str) -> Call:
    return request("create", title="Take the change", source_branch=branch, target_branch=target)


def jobs(repository: Repository, word: str) -> Iterator[Job]:
    yield Job(
        "See a conflict, and resolve it",
        [
            ("browse_merge_requests", {"action": "conflicts", "number": 1}),
            request("update_branch", number=1, resolutions=[{"path": "port.py", "hunk": 1, "content": "PORT = 443"}]),
        ],
        before=[
            *(edit(name, op="create", path="port.py", content=f"PORT = {port}\n") for name, port in PORTS.items()),
            opening(*PORTS),
        ],
    )
    suggestion = {"path": "port.py", "line": 1, "suggestion": "PORT = 8443"}
    review = request("review", number=1, verdict="comment", comments=[suggestion])
    yield Job("Apply a suggestion", [request("apply_suggestions", number=1)], before=[review])
    for distance in DISTANCES:
        stable, branch = f"stable-{distance}", f"backport-{distance}"
        pick = commit(branch, stable, cherry_pick=clean_pick(repository, stable))
        yield Job(f"Backport {distance:,} commits back, and open it", [pick, opening(branch, stable)])
    head, old = repository.text("rev-parse", "main")[:10], f"stable-{DISTANCES[0]}"
    yield Job("Revert, and open it", [commit("undo", revert=head), opening("undo", "main")])
    folder = repository.lines("diff", "--name-only", "--diff-filter=M", old, "main")[-1].split("/")[0]
    yield Job("Restore a folder", [edit("restored", op="copy", path=folder, from_ref=old)])
    renaming = edit("renamed", op="update", glob="*.py", old_text=word, content=f"{word}_", replace_all=True)
    yield Job("Replace a text in `*.py`", [renaming])
    yield Job(
        "Reset a branch", [("manage_refs", {"action": "reset_branch", "branch": "wrong", "ref": old, "sha": head})]
    )
    fork: Call = "manage_repository", {"action": "fork", "namespace_path": "acme"}
    sync: Call = "manage_repository", {"action": "sync", "projectId": f"acme/{PROJECT}"}
    yield Job("Sync a fork", [sync], before=[fork, edit("main", op="create", path="new.txt", content="New")])


async def _spent(client: Stdio, project: str, calls: list[Call], counts: list[int]) -> None:
    for tool, arguments in calls:
        given = {"projectId": project, **arguments}
        counts.append(tokens(tool + json.dumps(given)) + tokens((await client.call(tool, given)).showing().text))


async def _run(site: seed.Site, project: str, calls: list[Call]) -> tuple[int, str, float]:
    """Return the tokens, the time and the fetched megabytes of these calls."""
    with tempfile.TemporaryDirectory() as cache:
        settings = {"ANYFORGE_CACHE_DIR": cache, "ANYFORGE_TIMEOUT": "110"}
        program, counts = str(Path(sys.executable).with_name("anyforge")), list[int]()
        async with over_stdio(Launch("anyforge", (program,), site.sandbox.environment() | settings)) as client:
            cost = await cost_of(client, _spent(client, project, calls, counts))
        return sum(counts), shown(cost), sum(file.stat().st_size for file in Path(cache).rglob("*.pack")) / 2**20


async def measure(repository: Repository, site: seed.Site, word: str) -> str:
    project = site.new_project(PROJECT, "A long history")
    remote = site.sandbox.url.replace("://", f"://oauth2:{site.token}@")
    repository.text("push", "--all", f"{remote}/{project.path}.git")
    project.wait_for("", "empty", False)
    rows = []
    for job in jobs(repository, word):
        await _run(site, project.path, job.before)
        rows.append((job.title, len(job.calls), *await _run(site, project.path, job.calls)))
    return table(("Job", "Calls", "Tokens", "Seconds (CPU)", "Fetched, MB"), rows)


@click.command(help=__doc__)
@click.argument("source", metavar="REPOSITORY", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--word", default="getLogger", help="Text in many of the Python files.")
def main(source: Path, word: str) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="anyforge-backport-") as scratch, seed.gitea() as site:
        repository = Repository(Path(scratch))
        repository.text("init", "--bare", "--initial-branch=main")
        repository.text("fetch", "--no-tags", str(source), "HEAD:refs/heads/main")
        for name, start in {"wrong": "main", **{f"stable-{n}": f"main~{n}" for n in DISTANCES}}.items():
            repository.text("branch", name, start)
        click.echo(asyncio.run(measure(repository, site, word)))


if __name__ == "__main__":
    main()
