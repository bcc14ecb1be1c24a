from abc import ABC, abstractmethod
from datetime import datetime
from typing import Literal

from msgspec import Struct

from anyforge.errors import NotFound
from anyforge.results import Listing, Paging, Project, Result
from anyforge.text.names import quoted
from anyforge.text.times import timestamp

TargetType = Literal["issue", "milestone", "merge_request", "note", "project", "snippet", "user"]
SIGILS = {"issue": "#", "merge_request": "!", "epic": "&"}


class Event(Result, kw_only=True):
    # Set for a row of the inbox.
    id: int | None = None
    # To the second.
    time: str | None
    project: str | None = None
    author: str | None = None
    outsider: bool | None = None
    action: str | None = None
    # Why a row is in the inbox.
    reason: str | None = None
    target_type: str | None
    # A number with its sigil, or a ref. For a note, what it was written on.
    target: str | None = None
    state: str | None = None
    title: str | None = None


def reference(kind: str | None, number: int | str | None) -> str | None:
    return f"{SIGILS[kind]}{number}" if kind in SIGILS and number else None


class EventFilter(Struct, frozen=True):
    target_type: TargetType | None = None
    before: datetime | None = None
    # Both ends are excluded.
    after: datetime | None = None

    def __bool__(self) -> bool:
        return bool(self.target_type or self.before or self.after)

    def is_too_old(self, event: Event) -> bool:
        return bool(self.after and (time := timestamp(event.time)) and time <= self.after)

    def admits(self, event: Event) -> bool:
        time = timestamp(event.time)
        return (
            self.target_type in (None, event.target_type)
            and not (self.before and (not time or time >= self.before))
            and not (self.after and (not time or time <= self.after))
        )


class Events(ABC):
    """Read a forge's events and inbox. Every list is newest first."""

    @abstractmethod
    async def user_events(self, username: str | None, wanted: EventFilter, paging: Paging) -> Listing[Event]:
        """List what a user did. Without a username, list what the token's user did."""

    @abstractmethod
    async def project_events(self, project: Project, wanted: EventFilter, paging: Paging) -> Listing[Event]: ...

    @abstractmethod
    async def inbox(self, wanted: EventFilter, paging: Paging) -> Listing[Event]:
        """List pending to-dos, or unread notifications."""

    @abstractmethod
    async def in_inbox(self, ids: frozenset[int]) -> list[Event]:
        """Return the inbox's rows that have these ids, within the allowlist."""

    @abstractmethod
    async def mark_done(self, row: Event) -> None: ...


def no_such_user(username: str) -> NotFound:
    return NotFound(f"There is no user {quoted(username)}. get_users with search finds a username.")
