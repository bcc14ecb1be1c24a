"""Build a tool's description and input schema, as one flat object that loads in every client."""

from collections.abc import Iterable
from dataclasses import is_dataclass
from typing import Any, Literal, get_args, get_origin

from anyforge.engine.declare import Action, Tool
from anyforge.engine.parameters import PROJECT, AsSent, LocalFile, Parameter, parameters_of
from anyforge.settings import Settings

Schema = dict[str, Any]
JSON_TYPES = {int: "integer", float: "number", bool: "boolean"}


def input_schema(tool: Tool, settings: Settings) -> Schema:
    properties: Schema = {"action": {"type": "string", "enum": list(tool.actions)}} if tool.has_actions else {}
    required = list(properties)
    for action in tool.actions.values():
        for parameter in action.parameters.values():
            for name in tool.published_names(parameter.name) if _is_listed(parameter, settings) else ():
                _merge(properties.setdefault(name, {}), _property(parameter, settings))
    if len(tool.project_names) == 1 and (project := properties.get(tool.project_names[0])):
        # The server's instructions say this too, but not every client shows them.
        project["description"] = "path or URL"
    for name in _needed_by_all(tool):
        # The wiki tools' contract has owner and repo as required, default project or not.
        if name != PROJECT or len(tool.project_names) > 1 or not any(i.default_project for i in settings.instances):
            required += tool.published_names(name)
    if len(settings.instances) > 1:
        properties["forge"] = {"type": "string", "enum": [instance.name for instance in settings.instances]}
    return _object(properties, required)


def description(tool: Tool) -> str:
    if not tool.has_actions:
        return next(iter(tool.actions.values())).doc
    common = _needed_by_all(tool)

    def signature(action: Action) -> str:
        needed = [name for name in _needed(action) if name not in common]
        # What is numbered or named inside a project plainly needs that too.
        needed = [name for name in needed if name != PROJECT] or needed
        names = ", ".join(published for name in needed for published in tool.published_names(name))
        return (f"({names})" if names else "") + (f": {action.doc}" if action.doc else "")

    alike: dict[str, list[str]] = {}
    for action in tool.actions.values():
        alike.setdefault(signature(action), []).append(action.name)
    # An action with nothing to add to its name is already in the enum.
    lines = (", ".join(names) + text for text, names in alike.items() if text)
    return "\n".join([tool.summary, *lines]).strip()


def _needed(action: Action) -> list[str]:
    return [name for name, parameter in action.parameters.items() if parameter.required]


def _needed_by_all(tool: Tool) -> list[str]:
    first, *others = (_needed(action) for action in tool.actions.values())
    return [name for name in first if all(name in other for other in others)]


def _object(properties: Schema, required: Iterable[str]) -> Schema:
    names = list(required)
    return {"type": "object", "properties": properties} | ({"required": names} if names else {})


def _is_listed(parameter: Parameter, settings: Settings) -> bool:
    return parameter.published and bool(settings.upload_dir or not parameter.marker(LocalFile))


def _property(parameter: Parameter, settings: Settings) -> Schema:
    shape = as_sent.schema if (as_sent := parameter.marker(AsSent)) else _of_type(parameter.type, settings)
    return shape | ({"description": parameter.description} if parameter.description else {})


def _of_type(kind: Any, settings: Settings) -> Schema:
    if get_origin(kind) is Literal:
        return {"type": "string", "enum": list(get_args(kind))}
    if get_origin(kind) is list:
        return {"type": "array", "items": _of_type(get_args(kind)[0], settings)}
    if isinstance(kind, type) and is_dataclass(kind):
        fields = [field for field in parameters_of(kind) if _is_listed(field, settings)]
        return _object({f.name: _property(f, settings) for f in fields}, (f.name for f in fields if f.required))
    return {"type": JSON_TYPES.get(kind, "string")}


def _merge(merged: Schema, other: Schema) -> None:
    """Widen an argument's schema so that it also fits another action of the same tool."""
    if not merged:
        merged.update(other)
        return
    assert merged["type"] == other["type"], "an argument has one type in all of a tool's actions"
    if "enum" in merged and "enum" in other:
        merged["enum"] = list(dict.fromkeys(merged["enum"] + other["enum"]))
    else:
        merged.pop("enum", None)
    if "items" in other:
        _merge(merged["items"], other["items"])
    if "description" in other:
        merged.setdefault("description", other["description"])
