"""List issues and merge requests."""

from datetime import datetime
from typing import Annotated, Literal, TypedDict

from msgspec import Struct

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.parameters import Alias, Since, Until
from anyforge.errors import ToolError
from anyforge.features.people.names import find_usernames, is_me
from anyforge.features.planning.names import called, find_milestone, labels_called, usable_labels
from anyforge.features.planning.port import Label, Milestone, Plans
from anyforge.features.tickets.cross_project import list_across
from anyforge.features.tickets.iterations import find_iteration
from anyforge.features.tickets.port import Event, Order, State, Ticket, TicketFilter, Tickets
from anyforge.results import Implied, Listing, Paging, Project, Result
from anyforge.structs import replace
from anyforge.text.names import quoted
from anyforge.text.one_line_summaries import headline
from anyforge.text.times import day

LabelFilter = Annotated[list[str], Alias("label")]
PeriodStart = Annotated[Since, Alias("updated_after")]
PeriodEnd = Annotated[Until, Alias("updated_before")]
Direction = Literal["asc", "desc"]

NONE = "none"


class IssueRow(Result, kw_only=True):
    number: int
    project: str | None
    type: str
    state: str
    title: str
    author: str | None
    outsider: bool | None = None
    created: str | None
    updated: str | None
    closed: str | None
    due_date: str | None
    weight: int | None
    confidential: bool | None
    labels: list[str]
    assignees: list[str]
    comments: int | None
    description: str | None


class MergeRequestRow(Result, kw_only=True):
    number: int
    project: str | None
    state: str
    title: str
    source_branch: str
    target_branch: str
    author: str | None
    outsider: bool | None = None
    created: str | None
    updated: str | None
    closed: str | None
    merged: str | None
    labels: list[str]
    assignees: list[str]
    comments: int | None
    ci: str | None = None
    approved_by: list[str] | None = None
    changes_requested_by: list[str] | None = None
    mergeable: bool | None = None
    blocked_by: str | None = None


class SharedColumns(TypedDict):
    number: int
    project: str | None
    state: str
    title: str
    author: str | None
    created: str | None
    updated: str | None
    closed: str | None
    labels: list[str]
    assignees: list[str]
    comments: int | None


class FilterNames(Struct, frozen=True):
    """Hold a filter's names, as the caller typed them."""

    labels: list[str] | None
    milestone: str | None
    assignee: str | None
    author: str | None
    reviewer: str | None = None


def report(
    state: State | Literal["ended", "all"] | None,
    date: Event,
    since: datetime | None,
    until: datetime | None,
    order_by: Order,
    sort: Direction | None,
) -> TicketFilter:
    """Build the filter for a period and order. It lists open tickets, unless `date` or `order_by` implies others."""
    if since and until and since > until:
        raise ToolError("since is after until.")
    if (date == "merged" and state == "closed") or (date in ("closed", "merged") and state == "open"):
        raise ToolError(f"The date {date} and the state {state} contradict each other. Leave state out.")
    if date == "merged" or (not state and order_by == "merged"):
        state = "merged"
    state = state or ("closed" if "closed" in (date, order_by) else "open")
    return TicketFilter(
        state=None if state == "all" else state,
        since=since,
        until=until,
        date=date,
        order_by=order_by,
        ascending=sort == "asc" if sort else order_by == "due_date",
    )


async def find_tickets(
    ctx: Context,
    port: Tickets[Ticket],
    project: Project | None,
    names: FilterNames,
    wanted: TicketFilter,
    paging: Paging,
) -> Listing[Ticket]:
    wanted = await with_names(ctx, project, names, wanted)
    if project:
        return await port.list_tickets(project, wanted, paging)
    found = await list_across(ctx, port, wanted, paging)
    if not (found.items or found.has_next or paging.cursor):
        await _require_in_use(ctx, port, wanted)
    return found


async def with_names(
    ctx: Context, project: Project | None, names: FilterNames, wanted: TicketFilter, group: Plans | None = None
) -> TicketFilter:
    """Look up a filter's labels, milestone and people. With `group`, `project` is a group's path."""
    milestone, assignee = (None if _is_none(name) else name for name in (names.milestone, names.assignee))
    plans = group or ctx.ports.planning
    (labels, no_labels), found_milestone, people = await together(
        _labels(plans, project, names.labels or []),
        find_milestone(plans, project, milestone) if project else _unchecked(milestone),
        find_usernames(ctx, None if group else project, assignee, names.author, names.reviewer),
    )
    lacks = {"labels": no_labels, "milestone": _is_none(names.milestone), "assignees": _is_none(names.assignee)}
    typed = (assignee, names.author, names.reviewer)
    return replace(
        wanted,
        labels=labels,
        milestone=found_milestone,
        assignee=people[0],
        author=people[1],
        reviewer=people[2],
        me=next((username for name, username in zip(typed, people, strict=True) if is_me(name)), None),
        without=wanted.without | {field for field, lacking in lacks.items() if lacking},
    )


async def in_iteration(ctx: Context, project: Project | None, name: str, wanted: TicketFilter) -> TicketFilter:
    """Add an iteration, or `none`, to a filter. Each is looked up, since a GitLab without Premium would ignore it."""
    if not (place := project or (wanted.namespace and Project(wanted.namespace))):
        raise ToolError("Iterations belong to a group. Give projectId or namespace.")
    if _is_none(name):
        await ctx.ports.iterations.usable_iterations(place, "current", is_group=not project)
        return replace(wanted, without=wanted.without | {"iteration"})
    return replace(wanted, iteration=await find_iteration(ctx, place, name, is_group=not project))


def _is_none(name: str | None) -> bool:
    return (name or "").casefold() == NONE


async def _labels(plans: Plans, project: Project | None, names: list[str]) -> tuple[tuple[Label, ...], bool]:
    """Return the labels to filter by, and whether the filter is instead for tickets that have none."""
    usable = await usable_labels(plans, project, needed=bool(names)) if project else None
    if len(names) == 1 and _is_none(names[0]) and not (usable and called(names[0], usable.known)):
        return (), True
    labels = (label for name in names for label in (labels_called(name, usable) if usable else [Label(name)]))
    return tuple(dict.fromkeys(labels)), False


async def _unchecked(name: str | None) -> Milestone | None:
    return Milestone(name) if name else None


async def _require_in_use(ctx: Context, port: Tickets[Ticket], wanted: TicketFilter) -> None:
    """Refuse a label or milestone that no ticket has. Across projects, that is the only sign of a mistyped name."""
    there = TicketFilter(namespace=wanted.namespace)
    alone = {f"label {quoted(label.name)}": replace(there, labels=(label,)) for label in wanted.labels}
    if wanted.milestone:
        alone[f"milestone {quoted(wanted.milestone.name)}"] = replace(there, milestone=wanted.milestone)
    for name, only in alone.items():
        found = await list_across(ctx, port, only, Paging(size=1, is_resumable=True))
        if not (found.items or found.has_next):
            raise ToolError(
                f"No {port.noun} in any project of {wanted.namespace or 'yours'} has the {name}. Across projects its "
                "letter case must match; with projectId, the nearest names are listed."
            )


def issue_rows(
    found: Listing[Ticket], wanted: TicketFilter, *, with_project: bool, with_description: bool
) -> Listing[IssueRow]:
    def row(ticket: Ticket) -> IssueRow:
        return IssueRow(
            **_shared_columns(ticket, wanted, with_project=with_project),
            type=Implied(ticket.type) if ticket.type == "issue" else ticket.type,
            due_date=ticket.due_date,
            weight=ticket.weight,
            confidential=ticket.confidential or None,
            description=(headline(" ".join(ticket.description.split())) or NONE) if with_description else None,
        )

    return found.with_items([row(ticket) for ticket in found.items])


def merge_request_rows(found: Listing[Ticket], wanted: TicketFilter, *, with_project: bool) -> Listing[MergeRequestRow]:
    def row(ticket: Ticket) -> MergeRequestRow:
        return MergeRequestRow(
            **_shared_columns(ticket, wanted, with_project=with_project),
            source_branch=ticket.source_branch,
            target_branch=ticket.target_branch,
            merged=_day_of(ticket, "merged", wanted),
        )

    return found.with_items([row(ticket) for ticket in found.items])


def _shared_columns(ticket: Ticket, wanted: TicketFilter, *, with_project: bool) -> SharedColumns:
    return SharedColumns(
        number=ticket.number,
        project=ticket.project if with_project else None,
        state="draft" if ticket.draft and ticket.state == "open" else "moved" if ticket.is_moved else ticket.state,
        title=ticket.title,
        author=ticket.author,
        created=_day_of(ticket, "created", wanted),
        updated=_day_of(ticket, "updated", wanted),
        closed=_day_of(ticket, "closed", wanted),
        labels=ticket.label_names,
        assignees=ticket.assignees,
        comments=ticket.comments,
    )


def _day_of(ticket: Ticket, event: Event, wanted: TicketFilter) -> str | None:
    """Return an event's day. Text shows it only if the list was filtered by it, or sorted by it in an unusual way."""
    is_filtered_by = event == wanted.date and (event != "updated" or wanted.since or wanted.until)
    is_sorted_by = event == wanted.order_by and (event != "created" or wanted.ascending)
    when = day(ticket.time_of(event))
    return Implied(when) if when and not (is_filtered_by or is_sorted_by) else when
