"""Parse a call in stages: name the arguments, split off the target, convert the values, apply the URLs, and group."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from anyforge import limits
from anyforge.engine.arguments.conversion import convert_all
from anyforge.engine.arguments.naming import action_of, under_declared_names
from anyforge.engine.arguments.targets import NO_FORGE, split_target
from anyforge.engine.arguments.url_parts import apply_urls
from anyforge.engine.declare import Action, Tool
from anyforge.engine.parameters import PROJECT, PageSize
from anyforge.errors import ToolError
from anyforge.forges.locations import UnknownHost
from anyforge.results import Paging, Project
from anyforge.settings import Instance, Settings
from anyforge.text.lines import LineRange


class ParsedCall(Struct, frozen=True):
    action: Action
    instance: Instance
    project: Project | None
    project_is_default: bool
    # The handler's arguments, less the project. Several, when a URL's ref could end in several places.
    interpretations: list[dict[str, Any]]


def parse_call(tool: Tool, arguments: Mapping[str, Any], settings: Settings) -> ParsedCall:
    check_size(arguments)
    if not settings.instances:
        raise ToolError(f"{NO_FORGE} `anyforge doctor` checks the set-up.")
    action = action_of(tool, arguments)
    try:
        named = under_declared_names(tool, action, arguments)
        target, plain = split_target(action, named, settings)
        typed = convert_all(action.parameters, plain)
        interpretations = apply_urls(action, typed, target)
        complete = [_grouped(tool, action, each) for each in _complete(tool, action, interpretations, target.project)]
    except ToolError as error:
        kind = UnknownHost if isinstance(error, UnknownHost) else ToolError
        raise kind(f"{error}\n{tool.usage(action)}") from None
    return ParsedCall(action, target.instance, target.project, target.project_is_default, complete)


def check_size(arguments: Mapping[str, Any]) -> None:
    size = 0
    level: list[Any] = [dict(arguments)]
    for _ in range(limits.ARGUMENT_DEPTH):
        size += sum(len(value) if isinstance(value, str) else 1 for value in level)
        if size > limits.ARGUMENT_CHARACTERS:
            raise ToolError(f"The arguments pass the limit of {limits.ARGUMENT_CHARACTERS:,} characters. Send less.")
        level = [part for value in level for part in _parts(value)]
        if not level:
            return
    raise ToolError(f"The arguments are nested more than {limits.ARGUMENT_DEPTH} levels deep.")


def _parts(value: object) -> list[Any]:
    if isinstance(value, dict):
        return [*value, *value.values()]
    return value if isinstance(value, list) else []


def _complete(
    tool: Tool, action: Action, interpretations: list[dict[str, Any]], project: Project | None
) -> list[dict[str, Any]]:
    if complete := [values for values in interpretations if not _missing(action, values, project)]:
        return complete
    names = (
        published for name in _missing(action, interpretations[0], project) for published in tool.published_names(name)
    )
    raise ToolError(f"Missing {', '.join(names)}.")


def _missing(action: Action, values: dict[str, Any], project: Project | None) -> list[str]:
    present = {*values, *([PROJECT] if project else [])}
    return [name for name, parameter in action.parameters.items() if parameter.required and name not in present]


def _grouped(tool: Tool, action: Action, values: dict[str, Any]) -> dict[str, Any]:
    values = dict(values)
    for parameter in action.declared:
        if parameter.type is Paging:
            usual = parameter.marker(PageSize) or PageSize(limits.DEFAULT_PAGE_SIZE)
            is_default = "per_page" not in values
            size = values.pop("per_page", usual.rows)
            if usual.clamps:
                size = min(size, limits.PAGE_SIZE)
            elif size > limits.PAGE_SIZE:
                raise ToolError(f"{tool.page_size_name} is at most {limits.PAGE_SIZE}. Use page for more.")
            page, cursor = values.pop("page", 1), values.pop("cursor", None)
            values[parameter.name] = Paging(page, size, cursor, is_resumable=True, has_default_size=is_default)
        elif parameter.type is LineRange:
            start, end = (max(values.pop(name, 0), 0) or None for name in ("start_line", "end_line"))
            values[parameter.name] = LineRange(start, end, values.pop("offset", 0))
    return values
