"""Define the port for listing, opening and updating merge requests."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable
from typing import ClassVar

from msgspec import Struct

from anyforge.features.merge_requests.port.merging import MergeRequest
from anyforge.features.tickets.port import TicketChange, Tickets
from anyforge.results import Project

# A read of one request, whose value is only compared with an earlier one.
Probe = Callable[[], Awaitable[object]]


class MergeSource(Struct, frozen=True):
    branch: str
    fork: Project | None = None


class MergeRequests(Tickets[MergeRequest]):
    noun = "merge request"
    reader = "browse_merge_requests"
    comments_reader = "browse_merge_requests threads"
    draft_prefix: ClassVar[str]

    @abstractmethod
    async def create(self, project: Project, source: MergeSource, fields: TicketChange) -> MergeRequest: ...

    @abstractmethod
    def probes(self, project: Project, request: MergeRequest) -> list[Probe]:
        """Return the reads that show whatever can happen to a merge request without changing what `get` returns."""
