"""Put the invented project on the sandbox Gitea."""

import sqlite3
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any

import httpx2

from bench import content
from bench.processes import BenchError
from runner import Runner, workflow
from sandbox import Sandbox, running_gitea

GITEA_SETTINGS = "[actions]\nLOG_COMPRESSION = none\n[indexer]\nISSUE_INDEXER_TYPE = db\n"
SETTLE_SECONDS = 120
LAST_TAG, TAGGED_SUBJECT = "v1.0.0", "Prepare the 1.0 release"
FEATURE, REVIEWED = "longer-timeout", len(content.ISSUES) + 1
REVIEWED_TITLE = "Wait longer for slow sensors"
DISCUSSED = 1
REMARKS = ("I can reproduce this with the station named Pier 4, East.", "It looks like the field is not quoted.")
LONG_PAGE, WORD, PAGE_WITH_WORD = "Calibration", "barnacles", "Maintenance"
WIKI = {
    title: content.wiki_page(title, 4) for title in ("Home", "Settings", "Backups", "Alerts", "Sensors", "Releasing")
}
WIKI[LONG_PAGE] = content.wiki_page(LONG_PAGE, 100)
WIKI[PAGE_WITH_WORD] = content.wiki_page(PAGE_WITH_WORD, 4) + f"\nScrape the {WORD} off the housing each spring.\n"
WORKFLOW = "ci.yml"
CAUSE = "AssertionError: expected 2.41, got 2.14"
FAILING_LOG = (
    *(f"tests/test_readings.py::test_row[{number}] PASSED [{number // 6:3}%]" for number in range(600)),
    "=================================== FAILURES ===================================",
    "________________________________ test_high_water ________________________________",
    ">       assert forecast.high_water(station) == 2.41",
    f"E       {CAUSE}",
    f"FAILED tests/test_forecast.py::test_high_water - {CAUSE}",
    "========================= 1 failed, 600 passed in 8.12s =========================",
    "make: *** [Makefile:12: test] Error 1",
)


@dataclass(frozen=True)
class Commit:
    branch: str
    subject: str
    files: Mapping[str, str]
    start: str = ""


@dataclass(frozen=True)
class Site:
    """Hold the sandbox, with a client for each person."""

    sandbox: Sandbox
    clients: dict[str, httpx2.Client]

    @property
    def token(self) -> str:
        return self.sandbox.tokens[content.OWNER]

    def send(self, method: str, route: str, body: object = None, user: str = content.OWNER, **options: Any) -> Any:
        reply = self.clients[user].request(method, route, json=body, **options)
        if not reply.is_success:
            raise BenchError(f"{method} {route}: {reply.status_code} {reply.text[:500]}")
        return reply.json() if "json" in reply.headers.get("content-type", "") else reply.text

    @contextmanager
    def database(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.sandbox.home / "gitea.db", timeout=60)) as database, database:
            yield database

    def new_project(self, name: str, description: str) -> "Project":
        self.send("POST", "/user/repos", {"name": name, "description": description, "private": True})
        return Project(self, name)


@dataclass(frozen=True)
class Project:
    site: Site
    name: str

    @property
    def path(self) -> str:
        return f"{content.OWNER}/{self.name}"

    def get(self, route: str = "") -> Any:
        return self.site.send("GET", f"/repos/{self.path}{route}")

    def post(self, route: str, body: object = None, **options: Any) -> Any:
        return self.site.send("POST", f"/repos/{self.path}{route}", body, **options)

    def push(self, commits: Iterable[Commit], *, wiki: bool = False, tags: Mapping[str, int] | None = None) -> None:
        push(self.site.sandbox.url, self.site.token, self.path + (".wiki" if wiki else ""), commits, tags)

    def wait_for(self, route: str, field: str, value: object) -> None:
        """Wait until a field has a value, since Gitea finishes a push, and checks a merge request, in the
        background.
        """
        wait_until(lambda: self.get(route)[field] == value, f"{self.path}{route}: {field} never became {value}")

    def has_recorded_tag(self, tag: str) -> bool:
        with self.site.database() as database:
            query = "SELECT 1 FROM release WHERE repo_id = ? AND tag_name = ?"
            return bool(database.execute(query, (self.get()["id"], tag)).fetchone())


def wait_until(settled: Callable[[], bool], otherwise: str) -> None:
    give_up = time.monotonic() + SETTLE_SECONDS
    while not settled():
        if time.monotonic() > give_up:
            raise BenchError(otherwise)
        time.sleep(0.2)


def push(url: str, token: str, path: str, commits: Iterable[Commit], tags: Mapping[str, int] | None = None) -> None:
    """Replace a repository's history with these commits. `tags` gives the place of each tag's commit, from 0."""
    remote = f"{url.replace('://', f'://oauth2:{token}@')}/{path}.git"
    with tempfile.TemporaryDirectory() as folder:
        _git(folder, "init", "--bare")
        _git(folder, "fast-import", given=b"".join(_fast_import(commits, tags or {})))
        _git(folder, "push", "--force", remote, "refs/*:refs/*")


def _git(folder: str, *arguments: str, given: bytes = b"") -> None:
    subprocess.run(
        ["git", "-c", "credential.helper=", *arguments], cwd=folder, input=given, check=True, capture_output=True
    )


def _fast_import(commits: Iterable[Commit], tags: Mapping[str, int]) -> Iterator[bytes]:
    def data(text: str) -> bytes:
        encoded = text.encode()
        return b"data %d\n%s\n" % (len(encoded), encoded)

    for index, commit in enumerate(commits):
        login, when = content.committer(index), int(content.moment(min(index, 30)).timestamp()) + index
        who = f"{login.title()} Example <{login}@example.com> {when} +0000"
        yield f"commit refs/heads/{commit.branch}\nmark :{index + 1}\ncommitter {who}\n".encode() + data(commit.subject)
        if commit.start:
            yield f"from refs/heads/{commit.start}\n".encode()
        for path, text in commit.files.items():
            yield f"M 100644 inline {path}\n".encode() + data(text)
    for tag, index in tags.items():
        yield f"reset refs/tags/{tag}\nfrom :{index + 1}\n".encode()


@contextmanager
def gitea() -> Iterator[Site]:
    with running_gitea(GITEA_SETTINGS) as sandbox, sandbox.client() as alice, sandbox.client("bob") as bob:
        yield Site(sandbox, {"alice": alice, "bob": bob})


def _history() -> list[Commit]:
    sources = {path: content.module(path) for path in content.MODULES}
    files = {"README.md": content.README, "Makefile": "test:\n\tpytest\n", **sources}
    files[f".gitea/workflows/{WORKFLOW}"] = workflow("lint", "test", on="[workflow_dispatch]")
    changed = {path: text.replace("SECONDS = 30", "SECONDS = 90") for path, text in sources.items()}
    return [*commits_on_main(content.COMMIT_SUBJECTS, files), Commit(FEATURE, REVIEWED_TITLE, changed, "main")]


def commits_on_main(subjects: Iterable[str], first_files: Mapping[str, str]) -> list[Commit]:
    return [
        Commit("main", subject, {"CHANGES.md": f"{subject}\n", **({} if index else first_files)})
        for index, subject in enumerate(subjects)
    ]


def code_and_issues(site: Site, name: str) -> Project:
    project = site.new_project(name, content.PROJECTS[content.NAME])
    site.send("PUT", f"/repos/{project.path}/collaborators/bob", {"permission": "write"})
    commits = _history()
    project.push(commits, tags={LAST_TAG: [commit.subject for commit in commits].index(TAGGED_SUBJECT)})
    labels = {name: project.post("/labels", {"name": name, "color": "#1d76db"})["id"] for name in content.LABELS}
    project.post("/milestones", {"title": content.MILESTONE})
    for issue in content.ISSUES:
        fields = {"title": issue.title, "body": issue.body, "assignees": issue.assignees}
        project.post("/issues", fields | {"labels": [labels[name] for name in issue.labels]}, user=issue.author)
    project.wait_for("", "empty", False)
    return project


def whole_project(site: Site, name: str) -> Project:
    """Make a project that also has comments, a release, a merge request, a wiki and a failed run."""
    project = code_and_issues(site, name)
    for remark in REMARKS:
        project.post(f"/issues/{DISCUSSED}/comments", {"body": remark}, user="bob")
    # Gitea records a pushed tag in the background, and a release made meanwhile fails with 500.
    wait_until(lambda: project.has_recorded_tag(LAST_TAG), f"{project.path} has no tag {LAST_TAG}")
    project.post("/releases", {"tag_name": LAST_TAG, "name": "Tideline 1.0", "body": "The first stable release."})
    request = {"head": FEATURE, "base": "main", "title": REVIEWED_TITLE, "body": "Some gauges need over a minute."}
    project.post("/pulls", request, user="bob")
    # The first page makes the wiki's repository.
    project.post("/wiki/new", {"title": "Home", "content_base64": ""})
    pages = {f"{title}.md": text for title, text in WIKI.items()}
    project.push([Commit("main", "Write the handbook", pages)], wiki=True)
    project.post(f"/actions/workflows/{WORKFLOW}/dispatches", {"ref": "main"})
    with closing(Runner(site.sandbox.url, site.token, project.path)) as runner:
        for job, task in (runner.take(), runner.take()):
            runner.report(task, *(("failure", FAILING_LOG) if job == "test" else ("success", ["All checks passed!"])))
    project.wait_for(f"/pulls/{REVIEWED}", "mergeable", True)
    return project
