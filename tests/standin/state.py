"""Users, groups and projects. A route module keeps its own records in `store`."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from standin.git import Repository

GUEST, REPORTER, DEVELOPER, MAINTAINER, OWNER = 10, 20, 30, 40, 50


def now():
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


@dataclass
class User:
    id: int
    username: str
    name: str

    @property
    def token(self):
        return f"standin-token-{self.username}"


@dataclass
class Namespace:
    id: int
    full_path: str
    kind: str
    members: dict
    """Access level by username."""


@dataclass
class Project:
    id: int
    namespace: Namespace
    path: str
    repository: Repository
    wiki: Repository
    attributes: dict
    members: dict = field(default_factory=dict)
    store: dict = field(default_factory=lambda: defaultdict(list))

    @property
    def full_path(self):
        return f"{self.namespace.full_path}/{self.path}"

    def access_of(self, user):
        return max(self.members.get(user.username, 0), self.namespace.members.get(user.username, 0))

    def is_visible_to(self, user):
        return self.attributes["visibility"] != "private" or self.access_of(user) > 0


class State:
    def __init__(self, folder: Path):
        self.folder = folder
        self.ids = count(101)
        self.version = "18.11.0"
        self.edition = "free"
        """ce, free (the Enterprise Edition without a licence) or premium."""
        people = {"root": "Administrator", "alice": "Alice Example", "bob": "Bob Example"}
        self.users = [User(number, login, name) for number, (login, name) in enumerate(people.items(), 1)]
        self.namespaces = [
            Namespace(next(self.ids), user.username, "user", {user.username: OWNER}) for user in self.users
        ]
        self.namespaces += [
            Namespace(next(self.ids), path, "group", {"alice": OWNER}) for path in ("acme", "acme/tools")
        ]
        self.projects = []
        self.moved = {}
        """Projects by their former path."""
        self.store = defaultdict(list)

    def is_before(self, major, minor):
        return tuple(map(int, self.version.split(".")[:2])) < (major, minor)

    def user(self, key):
        return next((user for user in self.users if str(key).lower() in (str(user.id), user.username)), None)

    def namespace(self, key):
        return next((n for n in self.namespaces if str(key).lower() in (str(n.id), n.full_path.lower())), None)

    def project(self, key):
        return next((p for p in self.projects if str(key).lower() in (str(p.id), p.full_path.lower())), None)

    def add_project(self, namespace, path, **attributes):
        number = next(self.ids)
        defaults = {
            "name": path,
            "description": None,
            "visibility": "private",
            "default_branch": "main",
            "archived": False,
            "topics": [],
            "wiki_access_level": "enabled",
            "created_at": now(),
            "last_activity_at": now(),
        }
        repositories = (Repository(self.folder / f"{number}{suffix}.git") for suffix in ("", ".wiki"))
        self.projects.append(Project(number, namespace, path, *repositories, defaults | attributes))
        return self.projects[-1]
