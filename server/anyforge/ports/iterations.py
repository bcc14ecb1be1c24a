from abc import ABC, abstractmethod
from typing import Literal

from msgspec import Struct

from anyforge.ports.common import Listing, Paging, Result

IterationState = Literal["opened", "upcoming", "current", "closed", "all"]

USE_MILESTONES = "Milestones do the same job: browse_issues milestones lists a project's."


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


class Iterations(ABC):
    @abstractmethod
    async def list_iterations(self, group: str, wanted: IterationFilter, paging: Paging) -> Listing[Iteration]: ...
