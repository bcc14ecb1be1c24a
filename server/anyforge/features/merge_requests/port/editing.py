"""Define the port for listing, opening and updating merge requests."""

from abc import abstractmethod
from typing import ClassVar

from msgspec import Struct

from anyforge.features.merge_requests.port.merging import MergeRequest
from anyforge.features.tickets.port import TicketChange, Tickets
from anyforge.results import Project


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
