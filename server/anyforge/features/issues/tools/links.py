"""Link an issue to another."""

import re
from typing import Annotated

from msgspec import Struct

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import IssueNumber, Needs
from anyforge.errors import ToolError
from anyforge.features.issues.port import MERGE_REQUEST, Link, Relation
from anyforge.features.issues.tools.trackers import OUTSIDE, Group, Tracker, is_allowed, reference, tracker_of
from anyforge.features.issues.tools.writing import manage_issue
from anyforge.features.people.namespaces import namespace_key
from anyforge.features.tickets.port import Ticket, of_ticket
from anyforge.features.tickets.reading import existing
from anyforge.forges.capabilities import RELATED_AND_PARENT_LINKS
from anyforge.forges.locations import is_url, locate
from anyforge.results import ALREADY_SO, Project, Result
from anyforge.text.names import quoted

REFERENCE = re.compile(r"(?:(?P<path>[^#!&]*)(?P<sigil>[#!&]))?(?P<number>[0-9]{1,18})")
SIGILS = {"issue": "#", "merge_request": "!"}

Kind = Annotated[Relation, Needs(RELATED_AND_PARENT_LINKS, ("related", "parent"))]
Target = Annotated[str, "number, project#number or URL"]


class Linked(Result, kw_only=True):
    number: int
    relation: str
    target: str
    title: str
    linked: bool
    former_parent: str | None = None
    note: str | None = None


class _LinkEnds(Struct, frozen=True):
    tracker: Tracker
    issue: Ticket
    target: Ticket
    # The issue's links, of the sort that was asked about.
    links: list[Link]

    @property
    def link(self) -> Link | None:
        return next((link for link in self.links if link.target.id == self.target.id), None)

    def receipt(self, relation: Relation, *, linked: bool, note: str | None = None) -> Linked:
        number, target = self.issue.number, reference(self.target, self.issue)
        return Linked(
            number=number, relation=relation, target=target, title=self.target.title, linked=linked, note=note
        )


@manage_issue.action(
    Effect.DESTRUCTIVE, check="browse_issues get", replaces="POST P/issues/*/(links|dependencies|blocks)"
)
async def link(
    ctx: Context,
    number: IssueNumber,
    relation: Kind,
    target: Target,
    project: Project | None = None,
    namespace: Group | None = None,
) -> Linked:
    pair = await _pair(ctx, await tracker_of(ctx, project, namespace), number, relation, target)
    if pair.link and pair.link.relation == relation:
        return pair.receipt(relation, linked=True, note=ALREADY_SO)
    if pair.link:
        way = f"with the relation {pair.link.relation}" if pair.link.relation != "child" else "from the child's side"
        raise ToolError(f"They are already linked as {pair.link.relation}. To change that, unlink them first, {way}.")
    receipt = pair.receipt(relation, linked=True)
    if former := next((link for link in pair.links if link.relation == "parent"), None):
        if not is_allowed(ctx, former):
            raise ToolError(f"Its parent is {OUTSIDE}, which this would change. Nothing was written.")
        receipt.former_parent = reference(former.target, pair.issue)
    await pair.tracker.port.link(pair.issue, relation, pair.target)
    return receipt


@manage_issue.action(
    Effect.DESTRUCTIVE, check="browse_issues get", replaces="DELETE P/issues/*/(links/*|dependencies|blocks)"
)
async def unlink(
    ctx: Context,
    number: IssueNumber,
    relation: Kind,
    target: Target,
    project: Project | None = None,
    namespace: Group | None = None,
) -> Linked:
    pair = await _pair(ctx, await tracker_of(ctx, project, namespace), number, relation, target)
    if not pair.link:
        return pair.receipt(relation, linked=False, note=ALREADY_SO)
    if pair.link.relation == "child":
        raise ToolError("target is the child. Give it as number, and this issue as target.")
    if pair.link.relation != relation:
        raise ToolError(f"They are linked as {pair.link.relation}, not {relation}. Give that relation to unlink them.")
    await pair.tracker.port.unlink(pair.issue, pair.link)
    return pair.receipt(relation, linked=False)


async def _pair(ctx: Context, tracker: Tracker, number: int, relation: Relation, target: str) -> _LinkEnds:
    there, sigil, wanted = await _located(ctx, tracker, target)
    port = tracker.port
    issue, other, links = await together(
        existing(port, tracker.path, number),
        of_ticket(there.path, wanted, there.port.linkable(there.path, wanted), there.port),
        (port.family if relation == "parent" else port.links)(tracker.path, number),
    )
    if sigil == "!" and other.type != MERGE_REQUEST:
        raise ToolError(f"{quoted(target)} cannot be linked that way. Mention the issue in the merge request instead.")
    if other.id == issue.id:
        raise ToolError("number and target are the same issue.")
    return _LinkEnds(tracker, issue, other, links)


async def _located(ctx: Context, here: Tracker, target: str) -> tuple[Tracker, str, int]:
    """Parse a link's target into its tracker, its sigil and its number."""
    if is_url(target):
        place = locate(target, [ctx.instance])
        group, number = place.parts.get("namespace"), place.parts.get("number")
        path, sigil = group or place.project, "&" if group else SIGILS.get(place.kind or "", "")
    elif match := REFERENCE.fullmatch(target):
        path, sigil, number = match["path"], match["sigil"] or ("&" if here.group else "#"), match["number"]
    else:
        path, sigil, number = None, "", None
    if not number or not sigil:
        raise ToolError(f"target cannot be {quoted(target)}: give 12, owner/name#12, group&5 for an epic, or a URL.")
    if sigil == "&":
        group = namespace_key(ctx, path) if path else here.path if here.group else here.path.rpartition("/")[0]
        if not group:
            raise ToolError(f"Name the epic's group, as in group&{number}.")
        return Tracker(await ctx.ports.issues.epics(), Project(group)), sigil, int(number)
    if not (project := locate(path, ()).project if path else None if here.group else here.path):
        raise ToolError(f"Name the issue's project, as in owner/name#{number}.")
    return Tracker(ctx.ports.issues, await ctx.ports.projects.addressable(project)), sigil, int(number)
