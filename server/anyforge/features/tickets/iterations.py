"""Resolve the iteration that a caller names."""

from contextlib import suppress

from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.people.port.iterations import Iteration
from anyforge.results import Project
from anyforge.text.names import erasing_hint, nearest_hint, quoted, some_of
from anyforge.text.times import calendar_day

CURRENT = "current"


async def find_iteration(ctx: Context, place: Project, name: str | None, *, is_group: bool = False) -> Iteration | None:
    """Return the one iteration that `current`, an id, a title or a day inside it names."""
    if not name:
        return None
    is_current = name.casefold() == CURRENT
    known = await ctx.ports.iterations.usable_iterations(place, "current" if is_current else "all", is_group=is_group)
    found = known if is_current else _called(name, known)
    if len(found) > 1:
        choices = some_of([f"{each.id} ({each.name})" for each in found])
        raise ToolError(f"{quoted(name)} could be the iteration {choices}. Give its id.")
    if not found:
        hint = erasing_hint(name) or nearest_hint(name, (each.name for each in known))
        raise ToolError(f"{place} has no iteration {quoted(name)}.{hint} list_group_iterations lists a group's.")
    return found[0]


def _called(name: str, known: list[Iteration]) -> list[Iteration]:
    found = [each for each in known if name.casefold() in (str(each.id), each.name.casefold())]
    with suppress(ValueError):
        day = str(calendar_day(name))
        return found or [each for each in known if (each.start_date or day) <= day <= (each.due_date or "")]
    return found
