"""Seed one person's projects, and read and change them by the forge's API and git."""

import base64
import secrets
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from accounts import ADMIN
from bench import seed
from bench.history import Repository
from bench.seed import Commit, Site
from bench.trial import story
from bench.trial.history import History
from runner import Runner

OTHERS = ("carol", "dave")


@dataclass(frozen=True)
class World:
    """Hold the projects of one person. A route is relative to their repositories, unless it starts with a slash."""

    site: Site
    me: str
    history: History

    @property
    def token(self) -> str:
        return self.site.sandbox.tokens[self.me]

    def _route(self, route: str) -> str:
        return route if route.startswith("/") else f"/repos/{self.me}/{route}"

    def send(self, method: str, route: str, user: str = "me", /, **body: object) -> Any:
        return self.site.send(method, self._route(route), body or None, self.login(user))

    def login(self, user: str) -> str:
        return self.me if user == "me" else user

    def get(self, route: str) -> Any:
        return self.send("GET", route)

    def has(self, route: str) -> bool:
        return self.site.clients[self.me].get(self._route(route)).is_success

    def file(self, path: str, ref: str = "main", project: str = "tideline") -> str | None:
        route = f"{project}/raw/{path}?ref={ref}"
        return self.get(route) if self.has(route) else None

    def id_of(self, kind: str, name: str) -> int:
        """Return the id of one of tideline's labels or milestones."""
        rows = self.get(f"tideline/{kind}?state=all")
        return int(next(row["id"] for row in rows if name in (row.get("name"), row.get("title"))))

    def my_comments(self, issue: int, project: str = "tideline") -> str:
        comments = self.get(f"{project}/issues/{issue}/comments")
        return "\n".join(comment["body"] for comment in comments if comment["user"]["login"] == self.me)

    def remote(self, project: str) -> str:
        return f"{self.site.sandbox.url.replace('://', f'://oauth2:{self.token}@')}/{self.me}/{project}.git"

    @contextmanager
    def clone(self, branch: str = "main", project: str = "tideline") -> Iterator[Repository]:
        with tempfile.TemporaryDirectory() as folder:
            git = Repository(Path(folder))
            identity = ("-c", f"user.name={self.me}", "-c", f"user.email={self.me}@example.com")
            git.text("clone", *identity, "--branch", branch, self.remote(project), ".")
            yield git

    @cached_property
    def cloned_history(self) -> History:
        """Return the history as the forge has it. The clone is deleted with the forge."""
        git = Repository(Path(tempfile.mkdtemp(dir=self.site.sandbox.home)))
        git.text("clone", "--bare", self.remote("library"), ".")
        return History(git)

    def commit(self, files: dict[str, str | None], branch: str = "main", project: str = "tideline") -> None:
        """Push one commit that writes these files, and deletes those with no text."""
        with self.clone(branch, project) as git:
            for path, text in files.items():
                if text is None:
                    (git.folder / path).unlink()
                else:
                    (git.folder / path).write_text(text)
            git.text("add", "--all")
            git.text("commit", "-m", f"Change {', '.join(files)}")
            git.text("push")

    def push(self, project: str, commits: list[Commit], tags: dict[str, int] | None = None) -> None:
        seed.push(self.site.sandbox.url, self.token, f"{self.me}/{project}", commits, tags)

    def create(self, project: str, commits: list[Commit], tags: dict[str, int] | None = None, **access: str) -> None:
        self.send("POST", "/user/repos", name=project, private=True)
        for user, permission in access.items():
            self.send("PUT", f"{project}/collaborators/{user}", permission=permission)
        self.push(project, commits, tags)
        seed.wait_until(lambda: not self.get(project)["empty"], f"{project} stayed empty")


def encoded(text: str) -> str:
    return base64.b64encode(text.encode()).decode()


def pull_number(branch: str) -> int:
    return len(story.ISSUES) + 1 + story.PULLS.index(branch)


def _tideline(world: World) -> None:
    world.create("tideline", story.TIDELINE, {"v1.0.0": 0}, bob="write", carol="write", dave="read")
    labels = {name: world.send("POST", "tideline/labels", name=name, color="#1d76db")["id"] for name in story.LABELS}
    milestones = {title: world.send("POST", "tideline/milestones", title=title)["id"] for title in ("1.1", "1.2")}
    for number, issue in enumerate(story.ISSUES, 1):
        fields = {"title": issue.title, "body": issue.body, "labels": [labels[issue.label]], "closed": issue.is_closed}
        assignees = [world.login(issue.assignee)] if issue.assignee else []
        milestone = milestones.get(issue.milestone, 0)
        world.send("POST", "tideline/issues", issue.author, **fields, assignees=assignees, milestone=milestone)
        if issue.author == "dave":
            # Gitea drops the labels of someone who can only read.
            world.send("PUT", f"tideline/issues/{number}/labels", labels=fields["labels"])
        for author, body in issue.comments:
            world.send("POST", f"tideline/issues/{number}/comments", author, body=body)
    for branch in story.PULLS:
        title = next(commit.subject for commit in story.TIDELINE if commit.branch == branch)
        author = "me" if branch in ("more-retries", "colours") else "bob"
        world.send("POST", "tideline/pulls", author, head=branch, base="main", title=title)
    remark = {"path": "src/colours.py", "new_position": 3, "body": "Yellow is unreadable on white. Use #b7791f."}
    route = f"tideline/pulls/{pull_number('colours')}/reviews"
    world.send("POST", route, "carol", event="COMMENT", body="One thing.", comments=[remark])
    world.send("POST", "tideline/wiki/new", title="Home", content_base64=encoded("Welcome aboard.\n"))
    world.send("POST", "tideline/wiki/new", title="Emergencies", content_base64=encoded(story.WIKI_PAGE))


def _gauge(world: World) -> None:
    commits = list(story.GAUGE)
    world.create("gauge", commits, {"v0.3.0": 0}, bob="write")
    with closing(Runner(world.site.sandbox.url, world.token, f"{world.me}/gauge")) as runner:
        runner.report(runner.take()[1], "failure", seed.FAILING_LOG)
        for commit, result, log in story.GAUGE_BRANCHES:
            commits.append(commit)
            world.push("gauge", commits)
            runner.report(runner.take()[1], result, log)
            world.send("POST", "gauge/pulls", "bob", head=commit.branch, base="main", title=commit.subject)


def _services(world: World) -> None:
    for name, version in story.SERVICES.items():
        files = {"README.md": f"# {name}\n", ".python-version": f"{version}\n"}
        access = story.ALERTS_ACCESS if name == "svc-alerts" else {}
        world.create(name, [Commit("main", "Begin", files)], None, **access)


def _histories(everyone: list[World]) -> None:
    """Push the real history once, and give each person a fork, which is much quicker than a push."""
    source = replace(everyone[0], me="alice")
    source.send("POST", "/user/repos", name="upstream")
    source.send("PATCH", "upstream", has_actions=False)
    tags = (f"refs/tags/{tag}" for tag in source.history.tags)
    source.history.git.text("push", "--no-verify", source.remote("upstream"), "HEAD:refs/heads/main", *tags)
    seed.wait_until(lambda: not source.get("upstream")["empty"], "The history stayed empty")
    for world in everyone:
        world.send("POST", "/repos/alice/upstream/forks", name="library")


def _add_user(site: Site, login: str) -> None:
    password = f"{secrets.token_urlsafe()}aA1!"
    account = {"username": login, "email": f"{login}@example.com", "password": password, "must_change_password": False}
    site.send("POST", "/admin/users", account, ADMIN)
    wanted = {"name": "trial", "scopes": ["all"]}
    site.sandbox.tokens[login] = site.send("POST", f"/users/{login}/tokens", wanted, auth=(login, password))["sha1"]


@contextmanager
def seeded(history: Path, people: list[str], extras: Iterable[Callable[[World], None]]) -> Iterator[list[World]]:
    """Start a Gitea on which each of these people has the shared projects, and whatever the extras then add."""
    with seed.gitea() as site, ExitStack() as stack:
        site.clients[ADMIN] = stack.enter_context(site.sandbox.client(ADMIN))
        for login in (*OTHERS, *people):
            _add_user(site, login)
            site.clients[login] = stack.enter_context(site.sandbox.client(login))
        real = History(Repository(history))
        everyone = [World(site, login, real) for login in people]
        with ThreadPoolExecutor(4) as pool:
            jobs = [pool.submit(_histories, everyone)]
            jobs += [pool.submit(part, world) for part in (_tideline, _gauge, _services) for world in everyone]
            for job in jobs:
                job.result()
            for job in [pool.submit(extra, world) for extra in extras for world in everyone]:
                job.result()
        yield everyone
