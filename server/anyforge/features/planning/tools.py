"""Create, update and delete labels and milestones."""

import re
from collections.abc import Awaitable, Sequence
from datetime import date
from typing import Annotated, Literal, TypeVar

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import (
    Alias,
    DueDate,
    Needs,
    Overwrite,
    Parsed,
    Prose,
    Unpublished,
    Verbatim,
    WholeProject,
)
from anyforge.engine.seen_texts import TextEdit
from anyforge.errors import FeatureOff, ToolError
from anyforge.features.planning.names import Named, labels_called, milestones_called
from anyforge.features.planning.port import Label, Milestone, OpenOrClosed, PlanningChange
from anyforge.features.planning.rows import LabelRow, MilestoneRow, label_row, milestone_row, milestone_text
from anyforge.forges.capabilities import START_MILESTONES
from anyforge.results import NOTHING_TO_CHANGE, Project
from anyforge.text.names import quoted
from anyforge.text.placeholders import placeholder_added
from anyforge.text.times import calendar_day

T = TypeVar("T")

COLORS = {
    "red": "#ff0000",
    "orange": "#ffa500",
    "yellow": "#ffff00",
    "green": "#008000",
    "blue": "#0000ff",
    "purple": "#800080",
    "pink": "#ffc0cb",
    "gray": "#808080",
    "grey": "#808080",
    "black": "#000000",
    "white": "#ffffff",
}
DEFAULT_COLOR = "#6699cc"

manage_planning = Tool(
    "manage_planning",
    "issues",
    "Write a project's labels and milestones.",
    scopes=("issue",),
    also_reads=("repository",),
)


def _color(text: str) -> str:
    if digits := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", COLORS.get(text.lower(), text.lower())):
        return "#" + "".join(digit * (6 // len(digits[1])) for digit in digits[1])
    raise ValueError("write it as #rrggbb")


Name = Annotated[str, Alias("title")]
NewName = Annotated[str, Alias("new_title")]
StartDate = Annotated[date, Parsed(calendar_day), Needs(START_MILESTONES)]
Color = Annotated[str, Parsed(_color), "#rrggbb", Alias("colour")]


@manage_planning.action(Effect.WRITE, check="browse_issues labels", replaces="POST P/labels")
async def create_label(
    ctx: Context, project: WholeProject, name: Name, color: Color = DEFAULT_COLOR, description: str | None = None
) -> LabelRow:
    planning = ctx.ports.planning
    _require_free(name, (await before_planning(ctx, project, planning.labels(project))).known, "label")
    asked = Label(name, color=color, description=description)
    created = await planning.create_label(project, asked)
    return label_row(created if created.id else asked)


@manage_planning.action(Effect.DESTRUCTIVE, check="browse_issues labels", replaces="(PUT|PATCH) P/labels/*")
async def update_label(
    ctx: Context,
    project: WholeProject,
    name: Name,
    new_name: NewName | None = None,
    color: Color | None = None,
    description: str | None = None,
    clear: list[Literal["description"]] | None = None,
) -> LabelRow:
    change = PlanningChange(new_name, _description(description, clear or ()), color)
    if change == PlanningChange():
        raise ToolError(NOTHING_TO_CHANGE)
    planning = ctx.ports.planning
    usable = await before_planning(ctx, project, planning.labels(project))
    label = own_one(labels_called(name, usable), "label")
    _require_free(new_name, [other for other in usable.known if other != label], "label")
    updated = await planning.update_label(project, label, change)
    return label_row(updated if updated.id else Label(new_name or label.name))


@manage_planning.action(Effect.WRITE, check="browse_issues milestones", replaces="POST P/milestones")
async def create_milestone(
    ctx: Context,
    project: WholeProject,
    name: Name,
    description: Prose | None = None,
    start_date: StartDate | None = None,
    due_date: DueDate | None = None,
    state: Literal["open"] = "open",
) -> MilestoneRow:
    planning = ctx.ports.planning
    _require_free(name, await before_planning(ctx, project, planning.milestones(project)), "milestone")
    created = await planning.create_milestone(
        project, PlanningChange(name, description, due=due_date, start=start_date)
    )
    ctx.texts.show(milestone_text(created))
    return milestone_row(created if created.id else Milestone(name))


@manage_planning.action(Effect.DESTRUCTIVE, check="browse_issues milestones", replaces="(PUT|PATCH) P/milestones/*")
async def update_milestone(
    ctx: Context,
    project: WholeProject,
    name: Name,
    new_name: NewName | None = None,
    description: Verbatim | None = None,
    old_text: Verbatim | None = None,
    start_date: StartDate | None = None,
    due_date: DueDate | None = None,
    state: OpenOrClosed | None = None,
    clear: Annotated[list[Literal["description", "start_date", "due_date"]], Needs(START_MILESTONES, ("start_date",))]
    | None = None,
    overwrite: Annotated[Overwrite, Unpublished()] = False,
) -> MilestoneRow:
    clear_start, clear_due = (field in (clear or ()) for field in ("start_date", "due_date"))
    if (clear_due and due_date) or (clear_start and start_date):
        raise ToolError(
            f"{'due_date' if clear_due and due_date else 'start_date'} and clear contradict each other. Give one."
        )
    planning = ctx.ports.planning
    known = await before_planning(ctx, project, planning.milestones(project))
    milestone = own_one(milestones_called(name, known), "milestone")
    edit = TextEdit(description, old_text, overwrite, clear="description" in (clear or ()))
    async with ctx.texts.editing(milestone_text(milestone), edit, ctx.text_budget) as text:
        change = PlanningChange(new_name, text.text, None, state, due_date, clear_due, start_date, clear_start)
        if change == PlanningChange():
            raise ToolError(NOTHING_TO_CHANGE)
        _require_free(new_name, [other for other in known if other != milestone], "milestone")
        updated = await planning.update_milestone(project, milestone, change)
    # The receipt shows it.
    ctx.texts.show(milestone_text(updated))
    return milestone_row(updated if updated.id else Milestone(new_name or milestone.name, 0, state or milestone.state))


async def before_planning(ctx: Context, project: Project, read: Awaitable[T]) -> T:
    """Make a read before a write, and refuse if both issues and merge requests are off, since labels serve either."""
    _, found = await together(_require_tickets(ctx, project), read)
    return found


async def _require_tickets(ctx: Context, project: Project) -> None:
    if {"issues", "merge_requests"} <= await ctx.ports.projects.turned_off(project):
        raise FeatureOff(project, "issues", "merge_requests")


def _description(description: str | None, clear: Sequence[str]) -> str | None:
    if description and "description" in clear:
        raise ToolError("description and clear contradict each other. Give one.")
    if placeholder := placeholder_added(description or ""):
        raise ToolError(f"{placeholder} stands for a secret in the stored text, which this would overwrite.")
    return "" if "description" in clear else description


def _require_free(name: str | None, known: Sequence[Named], noun: str) -> None:
    """Refuse a name that is taken. Forgejo would take a second one, and no name could then tell the two apart."""
    if taken := next((item for item in known if name and item.name.casefold() == name.casefold()), None):
        raise ToolError(f"The {noun} {quoted(taken.name)} already exists. Use it, or choose another name.")


def own_one(found: list[Named], noun: str) -> Named:
    own = [item for item in found if not item.inherited]
    if not own:
        raise ToolError(
            f"The {noun} {quoted(found[0].name)} belongs to the group or organisation, and other projects share it. "
            "Change it there."
        )
    if len(own) > 1:
        raise ToolError(f"{len(own)} {noun}s are called {quoted(own[0].name)}. Rename one on the forge's site first.")
    return own[0]
