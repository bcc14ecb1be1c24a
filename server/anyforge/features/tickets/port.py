"""Define the port that issues and merge requests share. A ticket is either."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable
from contextlib import suppress
from datetime import date, datetime
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from anyforge.client import sorted_paging
from anyforge.concurrency import together
from anyforge.cursors import Key
from anyforge.errors import NotFound, ToolError, or_not_found
from anyforge.features.people.port.iterations import Iteration
from anyforge.features.people.port.lookup import Person
from anyforge.features.planning.port import Label, Milestone, OpenOrClosed
from anyforge.results import Listing, Paging, Project
from anyforge.text.times import timestamp

State = Literal["open", "closed", "merged"]
Event = Literal["updated", "created", "closed", "merged"]
Order = Literal["updated", "created", "closed", "merged", "due_date"]
IssueType = Literal["issue", "task", "incident", "epic"]


class TicketAttachment(Struct, frozen=True):
    name: str
    size: int | None
    url: str


class Ticket(Struct, frozen=True, kw_only=True):
    # 0 when the reply to a write could not be read.
    number: int = 0
    # Unique on the forge, where `number` is unique in the project.
    id: int = 0
    # The project's path, or for an epic its group's.
    project: str | None = None
    title: str = ""
    state: State = "open"
    description: str = ""
    author: str | None = None
    labels: list[Label] = []
    assigned: list[Person] = []
    milestone: str | None = None
    comments: int | None = None
    created: str | None = None
    updated: str | None = None
    # When it was closed or merged.
    closed: str | None = None
    closed_by: str | None = None
    url: str | None = None
    # Counts the description's edits, on a forge that can refuse a stale one.
    content_version: int | None = None
    # A merge request has none of these.
    type: str = "issue"
    confidential: bool = False
    due_date: str | None = None
    iteration: Iteration | None = None
    weight: int | None = None
    # In the forge's words, such as "1d 4h".
    time_estimate: str | None = None
    time_spent: str | None = None
    # It was closed because it goes on in another project.
    is_moved: bool = False
    attachments: list[TicketAttachment] = []
    # An issue has none of these.
    draft: bool = False
    # `closed` is then its last update.
    lacks_merge_time: bool = False
    # A name with a slash is a team's.
    reviewers: list[str] = []
    source_branch: str = ""
    target_branch: str = ""
    # A merge deletes the source branch unless it is told not to.
    delete_branch: bool = False
    # A merge would squash it, by its own setting or by a rule. Only GitLab tells.
    squashes: bool = False

    @property
    def label_names(self) -> list[str]:
        return [label.name for label in self.labels]

    @property
    def iteration_id(self) -> int | None:
        return self.iteration.id if self.iteration else None

    @property
    def assignees(self) -> list[str]:
        return [person.username for person in self.assigned]

    def time_of(self, event: Order) -> str | None:
        if event == "merged":
            return self.closed if self.state == "merged" else None
        return {"updated": self.updated, "created": self.created, "closed": self.closed}.get(event, self.due_date)


class Comment(Struct, frozen=True):
    # None for a review that has a verdict but no text.
    id: int | None
    author: str | None
    created: str | None
    body: str
    # Only members can read it.
    internal: bool = False
    attachments: list[TicketAttachment] = []


class Comments(ABC):
    """Find and change the comments of one kind of ticket."""

    @abstractmethod
    async def find_comment(self, project: Project, number: int, comment_id: int) -> Comment | None:
        """Return the comment only if it is on that ticket, since Forgejo's routes take any comment of the project."""

    @abstractmethod
    async def edit_comment(self, project: Project, number: int, comment: Comment, body: str) -> None: ...

    @abstractmethod
    async def delete_comment(self, project: Project, number: int, comment: Comment) -> None: ...


class TicketChange(Struct, frozen=True, kw_only=True):
    """Hold a new ticket's fields, or what to change in one. None leaves a field as it is."""

    title: str | None = None
    description: str | None = None
    state: OpenOrClosed | None = None
    add_labels: list[Label] = []
    remove_labels: list[Label] = []
    assignees: list[Person] | None = None
    milestone: Milestone | None = None
    clear_milestone: bool = False
    reviewers: list[Person] | None = None
    target_branch: str | None = None
    delete_branch: bool | None = None
    merge_method: str | None = None
    due: date | None = None
    clear_due: bool = False
    type: IssueType | None = None
    confidential: bool | None = None
    iteration: Iteration | None = None
    clear_iteration: bool = False
    weight: int | None = None
    clear_weight: bool = False

    @property
    def milestone_id(self) -> int | None:
        """Return the milestone's id for a write, or 0, with which both families erase it."""
        return self.milestone.id if self.milestone else 0 if self.clear_milestone else None


class TicketFilter(Struct, frozen=True, kw_only=True):
    # The path of a group, organisation or user, in place of a project.
    namespace: str | None = None
    type: IssueType | None = None
    # A merge request has ended once it is closed or merged.
    state: State | Literal["ended"] | None = None
    # A ticket must have each of these names. Several labels can share one.
    labels: tuple[Label, ...] = ()
    milestone: Milestone | None = None
    iteration: Iteration | None = None
    weight: int | None = None
    only_confidential: bool = False
    assignee: str | None = None
    author: str | None = None
    reviewer: str | None = None
    # The token's username, if a person above was given as `me`.
    me: str | None = None
    # Which of labels, milestone, iteration and assignees a ticket must lack.
    without: frozenset[str] = frozenset()
    lacks_description: bool = False
    source_branch: str | None = None
    target_branch: str | None = None
    search: str | None = None
    since: datetime | None = None
    until: datetime | None = None
    # What `since` and `until` apply to.
    date: Event = "updated"
    order_by: Order = "created"
    ascending: bool = False

    @property
    def order(self) -> sorted_paging.SortOrder[Ticket]:
        """Return the sort order. Tickets that lack the date come last either way, the newest first, as on GitLab."""
        sign = 1 if self.ascending else -1

        def key(ticket: Ticket) -> Key:
            time = timestamp(ticket.time_of(self.order_by))
            # Forgejo's issue routes give a pull request no branches, and an id from another series.
            serial = 2 * ticket.id + bool(ticket.target_branch)
            if self.order_by == "merged" and (ticket.lacks_merge_time or not time):
                # GitLab orders these by a column that no row shows, so they all tie.
                return 1, 0, -serial
            return (0, sign * round(time.timestamp() * 1000), sign * serial) if time else (1, -serial)

        # Only in this order do all forges break ties alike.
        is_newest_first = self.order_by == "created" and not self.ascending
        return sorted_paging.SortOrder(f"{self.order_by} {sign}", key, parts_kept=3 if is_newest_first else 2)

    def matches(self, ticket: Ticket) -> bool:
        """Apply the filter here, for what a forge cannot filter by. `search` is always the forge's job."""
        return (
            (self.state in (None, ticket.state) or (self.state == "ended" and ticket.state != "open"))
            and all(label.name in ticket.label_names for label in self.labels)
            and (not self.milestone or self.milestone.name == ticket.milestone)
            and (not self.iteration or self.iteration.id == ticket.iteration_id)
            and self.weight in (None, ticket.weight)
            and (ticket.confidential or not self.only_confidential)
            and self.assignee in (None, *ticket.assignees)
            and self.author in (None, ticket.author)
            and self.reviewer in (None, *ticket.reviewers)
            and not any(getattr(ticket, name) for name in self.without)
            and not (self.lacks_description and ticket.description.strip())
            and self.source_branch in (None, ticket.source_branch)
            and self.target_branch in (None, ticket.target_branch)
            and self.is_in_period(ticket)
        )

    def is_in_period(self, ticket: Ticket) -> bool:
        if not self.since and not self.until:
            return True
        time = timestamp(ticket.time_of(self.date))
        return time is not None and (self.since or time) <= time and time.replace(microsecond=0) <= (self.until or time)


class EditedMeanwhile(ToolError):
    """Report that the forge refused a description, since the stored one is no longer the one that was read."""


class MustFollow(ToolError):
    """Report that a ticket can take a change only once these others of its project have."""

    def __init__(self, message: str, numbers: set[int]) -> None:
        super().__init__(message)
        self.numbers = numbers


AnyTicket = TypeVar("AnyTicket", bound=Ticket)
T_co = TypeVar("T_co", bound=Ticket, covariant=True)


class Tickets(ABC, Generic[T_co]):
    noun: ClassVar[str]
    # The tool that reads them.
    reader: ClassVar[str]
    comments_reader: ClassVar[str]

    @abstractmethod
    async def matching(self, project: Project | None, wanted: TicketFilter) -> sorted_paging.ListSource[Ticket]:
        """Return the tickets that match. Without a project or namespace, search all that the token can see."""

    async def list_tickets(self, project: Project | None, wanted: TicketFilter, paging: Paging) -> Listing[Ticket]:
        return await (await self.matching(project, wanted)).page(wanted.order, paging)

    @abstractmethod
    async def get(self, project: Project, number: int) -> T_co: ...

    async def get_many(self, project: Project, numbers: list[int]) -> list[Ticket]:
        """Return those of these tickets that exist."""

        async def if_there(number: int) -> Ticket | None:
            with suppress(NotFound):
                return await self.get(project, number)
            return None

        return [ticket for ticket in await together(*map(if_there, numbers)) if ticket]

    def check_change(self, before: Ticket, change: TicketChange) -> None:
        """Refuse a change that the forge would refuse only after a part of it was written."""

    @abstractmethod
    async def update(self, project: Project, before: Ticket, change: TicketChange) -> Ticket:
        """Write a change, and return the ticket as the forge now has it."""

    @abstractmethod
    async def add_comment(self, project: Project, ticket: Ticket, body: str) -> int | None:
        """Post a comment, and return its id."""

    @abstractmethod
    def as_typed(self, stored: str) -> str:
        """Return a stored text, less any escapes that the adapter adds when it writes one."""


R = TypeVar("R")


def of_ticket(project: Project, number: int, read: Awaitable[R], port: Tickets[Any] | None = None) -> Awaitable[R]:
    """Make a read of one ticket, and say in plain words if there is none. Without `port`, it is a merge request."""
    noun, reader = (port.noun, port.reader) if port else ("merge request", "browse_merge_requests")
    return or_not_found(
        read, f"There is no {noun} {number} in {project} that the token can see. {reader} list gives the numbers."
    )
