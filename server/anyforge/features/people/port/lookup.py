"""Define the port for finding the people whom an issue or merge request can name."""

from abc import ABC, abstractmethod
from typing import Literal

from msgspec import Struct

from anyforge.results import Project

Role = Literal["assignee", "reviewer"]


class Person(Struct, frozen=True):
    username: str
    id: int
    full_name: str = ""

    def is_called(self, name: str) -> bool:
        return name.casefold() in (self.username.casefold(), self.full_name.casefold())


class PersonLookup(ABC):
    @abstractmethod
    async def me(self) -> Person: ...

    @abstractmethod
    async def commit_identity(self) -> tuple[str, str]:
        """Return the name and address that the forge puts in this user's commits. A private address stays out."""

    @abstractmethod
    async def with_username(self, username: str) -> Person | None: ...

    @abstractmethod
    async def eligible(self, project: Project, role: Role, names: list[str]) -> list[Person]:
        """Return those of `names` who can take the role. If one cannot, include others who can, to suggest."""
