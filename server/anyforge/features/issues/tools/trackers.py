"""Choose the tracker that an action works in, a project's issues or a group's epics, and write references."""

from typing import Annotated

from msgspec import Struct

from anyforge.engine.context import Context
from anyforge.engine.parameters import Alias, FromUrl, Needs
from anyforge.errors import ToolError
from anyforge.features.issues.port import MERGE_REQUEST, Epics, Issues, Link
from anyforge.features.people.namespaces import NamespaceArgument, namespace_instead
from anyforge.features.tickets.port import IssueType, Ticket
from anyforge.forges.capabilities import CONFIDENTIAL_ISSUES, EPICS, ISSUE_TYPES, SPRINTS
from anyforge.results import Project

Group = Annotated[NamespaceArgument, FromUrl("issue", "namespace"), Needs(EPICS)]
Type = Annotated[IssueType, Needs(ISSUE_TYPES, ("task", "incident", "epic"))]
Confidential = Annotated[bool, Needs(CONFIDENTIAL_ISSUES)]
IterationName = Annotated[str, "current, id or title", Needs(SPRINTS), Alias("iteration_id")]
Weight = Annotated[int, Needs(SPRINTS)]


class Tracker(Struct, frozen=True):
    port: Issues
    path: Project

    @property
    def group(self) -> Epics | None:
        return self.port if isinstance(self.port, Epics) else None


async def tracker_of(
    ctx: Context, project: Project | None, namespace: str | None, kind: IssueType | None = None
) -> Tracker:
    if namespace and kind not in (None, "epic"):
        raise ToolError(f"A group holds only epics. For the type {kind}, give projectId in place of namespace.")
    if namespace:
        return Tracker(await ctx.ports.issues.epics(), Project(await namespace_instead(ctx, project, namespace)))
    if kind == "epic":
        raise ToolError("An epic belongs to a group. Give namespace in place of projectId.")
    if not project:
        raise ToolError("Missing projectId.")
    return Tracker(ctx.ports.issues, project)


def reference(target: Ticket, seen_from: Ticket) -> str:
    """Write a ticket's reference, such as `acme/app#12`, in the form that `target` takes."""
    if not target.number:
        return "hidden"
    sigil = {MERGE_REQUEST: "!", "epic": "&"}.get(target.type, "#")
    return f"{'' if target.project == seen_from.project else target.project}{sigil}{target.number}"


def is_allowed(ctx: Context, link: Link) -> bool:
    target = link.target
    return ctx.connection.sender.allowlist.allows(f"{target.project}/*" if target.type == "epic" else target.project)


OUTSIDE = "one outside ANYFORGE_PROJECTS"


async def new_place_of(ctx: Context, tracker: Tracker, issue: Ticket) -> str | None:
    """Return where an issue was moved to, if it was."""
    if not issue.is_moved:
        return None
    place = await ctx.omissions.optional("where it was moved to", tracker.port.new_place(tracker.path, issue))
    if not place:
        return "another project"
    return place if ctx.connection.sender.allowlist.allows(place.partition("#")[0]) else OUTSIDE
