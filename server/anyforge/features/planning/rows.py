"""Build the rows that show labels and milestones."""

from anyforge.engine.seen_texts import StoredText
from anyforge.features.planning.port import Label, Milestone
from anyforge.results import Result


class LabelRow(Result, kw_only=True):
    name: str
    color: str | None
    inherited: bool | None
    archived: bool | None
    description: str | None


class MilestoneRow(Result, kw_only=True):
    name: str
    state: str
    start_date: str | None
    due_date: str | None
    open_issues: int | None = None
    closed_issues: int | None = None
    inherited: bool | None
    description: str | None


def label_row(label: Label) -> LabelRow:
    return LabelRow(
        name=label.name,
        color=label.color,
        inherited=label.inherited or None,
        archived=label.archived or None,
        description=label.description,
    )


def milestone_row(milestone: Milestone) -> MilestoneRow:
    return MilestoneRow(
        name=milestone.name,
        state=milestone.state,
        start_date=milestone.start,
        due_date=milestone.due and milestone.due[:10],
        inherited=milestone.inherited or None,
        description=milestone.description,
    )


def milestone_text(milestone: Milestone) -> StoredText:
    return StoredText(f"milestone {milestone.id}", milestone.description or "", "browse_issues milestones, state all")
