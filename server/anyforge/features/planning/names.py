"""Resolve the names of labels and milestones that a caller types."""

from collections.abc import Sequence
from typing import TypeVar

from anyforge.errors import ToolError
from anyforge.features.planning.port import Label, Labels, Milestone, Plans
from anyforge.results import Project
from anyforge.structs import replace
from anyforge.text.names import erasing_hint, nearest_hint, quoted

Named = TypeVar("Named", Label, Milestone)


def called(name: str, known: Sequence[Named], sigil: str = "") -> list[Named]:
    """Return all items of this name, the project's own first. Letter case counts only where it tells two apart."""
    bare = name.removeprefix(sigil).strip('"')
    found = [item for item in known if item.name == name] or [
        item for item in known if item.name.casefold() in (name.casefold(), bare.casefold())
    ]
    if len(spellings := sorted({item.name for item in found})) > 1:
        raise ToolError(f"{quoted(name)} could be {' or '.join(map(quoted, spellings))}. Give one exactly.")
    return sorted(found, key=lambda item: item.inherited)


def labels_called(name: str, labels: Labels) -> list[Label]:
    if found := called(name, labels.known, "~"):
        return found
    hint = nearest_hint(name, (label.name for label in labels.known))
    advice = labels.caveat or "manage_planning create_label makes one."
    raise ToolError(f"There is no label {quoted(name)}.{hint} {advice}")


def milestones_called(name: str, milestones: list[Milestone]) -> list[Milestone]:
    if found := called(name, milestones, "%"):
        return sorted(found, key=lambda milestone: milestone.state != "open")
    hint = erasing_hint(name) or nearest_hint(name, (milestone.name for milestone in milestones))
    raise ToolError(f"There is no milestone {quoted(name)}.{hint} manage_planning create_milestone makes one.")


async def usable_labels(source: Plans, project: Project, *, needed: bool) -> Labels:
    return await source.labels(project) if needed else Labels([])


async def find_milestone(source: Plans, project: Project, name: str | None) -> Milestone | None:
    if not name:
        return None
    first, *others = milestones_called(name, await source.milestones(project))
    return replace(first, has_namesake=bool(others))
