"""Refuse every part of a pasted URL that the action did not take, so that no default acts in its place."""

from collections.abc import Set

from anyforge.engine.arguments.targets import with_article
from anyforge.engine.declare import Action, Effect
from anyforge.engine.parameters import AnyPage
from anyforge.engine.spelling import folded
from anyforge.errors import ToolError
from anyforge.forges.locations import Location
from anyforge.results import Paging
from anyforge.text.names import quoted

LINES = {"start_line", "end_line"}
# These only say how to read the other parts.
QUALIFIERS = {"sigil", "ref_type", "scope"}
# An argument that one of these parts could supply says what an action works on.
SUBJECTS = {"number", "ref", "sha", "base", "head", "tag", "page_name", "pipeline_id", "job_id", "secret"}
NOUNS = {"compare": "comparison", "file": "file or folder at a ref", "history": "ref's history", "wiki": "wiki page"}


def refuse_untaken(action: Action, location: Location, kind: str | None, taken: Set[str], given: Set[str]) -> None:
    """Refuse a URL unless the action takes all that it selects, or needs it only to name the project.

    `taken` are the parts that the action takes from this kind of URL, and `given` the arguments that the call has.
    """
    if "comment_id" in location.parts and "comment_id" in taken:
        # A comment's link also names the diff in which it was copied.
        return
    parts = _selecting_parts(location)
    left = (parts | location.selections.keys()) - taken - _spots_inside(action, kind, taken)
    if location.project and not parts & taken and _needs_only_a_project(action, given):
        left = {key for key in left & location.selections.keys() if _could_filter(action, key, given)}
    if written := [text for key, text in location.selections.items() if key in left]:
        raise ToolError(
            f"The URL selects {', '.join(map(quoted, dict.fromkeys(written)))}, which this action cannot apply. "
            "Leave that out of the URL, and say what you want in arguments."
        )
    if left and parts & taken - {"namespace"}:
        names = ", ".join(sorted(key.replace("_", " ") for key in left))
        raise ToolError(f"The URL selects its {names}, which this action cannot apply. Leave that out of the URL.")
    if left:
        alone = f" ({quoted(location.project)})" if location.project else ""
        raise ToolError(
            f"That names {with_article(NOUNS.get(kind or '', kind or 'page'))}, which this action cannot apply. "
            f"Give the project alone{alone}, and say what you want in arguments."
        )


def _selecting_parts(location: Location) -> set[str]:
    parts = {key for key, part in location.parts.items() if part and (key, part) != ("base", "HEAD")} - QUALIFIERS
    return parts - {"ref_path"} | {"ref", "path"} if "ref_path" in parts else parts


def _spots_inside(action: Action, kind: str | None, taken: Set[str]) -> set[str]:
    """Return the parts that only point into what the action takes as a whole, such as a comment of its issue."""
    spots = {"comment_id"}
    if kind != "file" or "path" not in taken:
        spots |= LINES
    if "ref" in taken:
        spots.add("path")
    if "run_number" in taken:
        spots.add("job_index")
    if "job_index" in taken and action.effect is not Effect.READ:
        # Only a job's latest attempt can be acted on.
        spots.add("attempt")
    return spots


def _needs_only_a_project(action: Action, given: Set[str]) -> bool:
    """Tell whether the action is about a whole project, or the arguments name its subject and leave it no default."""
    # A read's base only says where to start, while a write's is where it lands.
    keys = SUBJECTS - {"base"} if action.effect is Effect.READ else SUBJECTS
    subjects = [
        parameter
        for parameter in action.parameters.values()
        if parameter.published and any(link.key in keys for link in parameter.from_urls)
    ]
    optional = [parameter for parameter in subjects if not parameter.required]
    return bool(action.marked(AnyPage)) or any(parameter.name in given for parameter in optional or subjects)


def _could_filter(action: Action, key: str, given: Set[str]) -> bool:
    lists = any(parameter.type is Paging for parameter in action.declared)
    return lists or action.spellings.get(folded(key.removeprefix("?"))) in action.parameters.keys() - given
