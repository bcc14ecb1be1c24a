from abc import abstractmethod
from typing import Literal

from msgspec import Struct

from anyforge.errors import ToolError
from anyforge.features.planning.port import Plans
from anyforge.features.tickets.port import Comment, Comments, Ticket, TicketChange, Tickets
from anyforge.results import Listing, Paging, Project

# What an issue is to a target, but for `parent`, which is what the target is to it.
Relation = Literal["blocks", "blocked_by", "related", "parent"]

# The `type` of one that an issue is linked to.
MERGE_REQUEST = "merge_request"


class Link(Struct, frozen=True):
    relation: Relation | Literal["child", "closed_by", "mentioned_by"]
    target: Ticket
    id: int = 0


class IssueHistory(Struct, frozen=True):
    merge_requests: list[Link] = []
    # Set on a forge that leaves it out of the issue itself.
    closed_by: str | None = None


class BlockedIssue(ToolError):
    """Report that the forge will not close an issue while another that blocks it is open."""

    def __init__(self, *, others_may_be_saved: bool) -> None:
        super().__init__("The other fields may have been saved." if others_may_be_saved else "")


class Issues(Tickets[Ticket], Comments):
    noun = "issue"
    reader = "browse_issues"
    comments_reader = "browse_issues get"

    @abstractmethod
    async def create(self, project: Project, fields: TicketChange) -> Ticket: ...

    @abstractmethod
    async def list_comments(self, project: Project, number: int, paging: Paging) -> Listing[Comment]:
        """List the comments that people wrote, oldest first."""

    @abstractmethod
    async def links(self, project: Project, number: int) -> list[Link]:
        """Return what an issue blocks, is blocked by and is related to."""

    @abstractmethod
    async def family(self, project: Project, number: int) -> list[Link]:
        """Return an issue's parent and children."""

    @abstractmethod
    async def history(self, project: Project, number: int) -> IssueHistory: ...

    async def new_place(self, project: Project, issue: Ticket) -> str | None:
        """Return the reference of the issue that a moved one became, if the token can see it."""
        return None

    def commands_in(self, text: str) -> list[str]:
        """Return the commands, such as `/close`, that the forge would run if this text were typed into its page."""
        return []

    async def linkable(self, project: Project, number: int) -> Ticket:
        """Return the target of a link, which on some forges may be a merge request."""
        return await self.get(project, number)

    @abstractmethod
    async def link(self, issue: Ticket, relation: Relation, target: Ticket) -> None: ...

    @abstractmethod
    async def unlink(self, issue: Ticket, link: Link) -> None: ...

    @abstractmethod
    async def epics(self) -> "Epics":
        """Return the port to groups' epics, or refuse on a server that has none."""


class Epics(Issues, Plans):
    """Read and write a group's epics, labels and milestones. Each `project` here is the group's path."""

    noun = "epic"
