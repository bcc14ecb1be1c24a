from abc import ABC, abstractmethod
from datetime import date
from typing import Literal

from msgspec import Struct

from anyforge.results import Project

OpenOrClosed = Literal["open", "closed"]


class Label(Struct, frozen=True):
    name: str
    id: int = 0
    color: str | None = None
    description: str | None = None
    # It belongs to a group or organisation.
    inherited: bool = False
    archived: bool = False


class Labels(Struct, frozen=True):
    known: list[Label]
    # Why some may be missing.
    caveat: str | None = None


class Counts(Struct, frozen=True):
    """Count a milestone's issues. Forgejo counts its pull requests among them."""

    open: int
    closed: int


class Milestone(Struct, frozen=True):
    name: str
    id: int = 0
    state: OpenOrClosed = "open"
    # As the forge writes it, starting with the day.
    due: str | None = None
    description: str | None = None
    inherited: bool = False
    start: str | None = None
    # Another of the project's milestones has the same name.
    has_namesake: bool = False


class PlanningChange(Struct, frozen=True):
    """Say what to change in a label or milestone. None leaves a field as it is."""

    name: str | None = None
    description: str | None = None
    color: str | None = None
    state: OpenOrClosed | None = None
    due: date | None = None
    clear_due: bool = False
    start: date | None = None
    clear_start: bool = False


class Plans(ABC):
    """List the labels and milestones that a ticket can be given."""

    @abstractmethod
    async def labels(self, project: Project) -> Labels:
        """Return all labels that the project can use, its group's included."""

    @abstractmethod
    async def milestones(self, project: Project) -> list[Milestone]:
        """Return all milestones that the project can use, closed ones included."""


class Planning(Plans):
    @abstractmethod
    async def create_label(self, project: Project, label: Label) -> Label: ...

    @abstractmethod
    async def update_label(self, project: Project, label: Label, change: PlanningChange) -> Label: ...

    @abstractmethod
    async def delete_label(self, project: Project, label: Label) -> None: ...

    @abstractmethod
    async def issue_counts(self, project: Project, milestones: list[Milestone]) -> dict[int, Counts]:
        """Return each milestone's open and closed issues, by its id."""

    @abstractmethod
    async def create_milestone(self, project: Project, fields: PlanningChange) -> Milestone: ...

    @abstractmethod
    async def update_milestone(self, project: Project, milestone: Milestone, change: PlanningChange) -> Milestone: ...

    @abstractmethod
    async def delete_milestone(self, project: Project, milestone: Milestone) -> None: ...
