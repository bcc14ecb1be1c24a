from abc import ABC, abstractmethod
from typing import Literal

from msgspec import Struct

from anyforge.results import Listing, Paging, Project, Result

IterationState = Literal["opened", "upcoming", "current", "closed", "all"]


class IterationFilter(Struct, frozen=True):
    state: IterationState | None
    search: str | None
    include_ancestors: bool | None


class Iteration(Result, kw_only=True):
    id: int | None
    state: str | None
    start_date: str | None
    due_date: str | None
    title: str | None

    @property
    def name(self) -> str:
        """Return its title, or its dates, since the iterations of an automatic cadence have no titles."""
        return self.title or f"{self.start_date}..{self.due_date}"


class Iterations(ABC):
    @abstractmethod
    async def list_iterations(self, group: str, wanted: IterationFilter, paging: Paging) -> Listing[Iteration]: ...

    @abstractmethod
    async def usable_iterations(self, place: Project, state: IterationState, *, is_group: bool) -> list[Iteration]:
        """Return the iterations that the issues of a project, or of a group and its subgroups, can be in."""
