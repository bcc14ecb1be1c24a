"""Pick a call's action, and give its arguments their declared names."""

from collections.abc import Mapping
from typing import Any

from anyforge.engine.declare import Action, Tool
from anyforge.engine.parameters import PROJECT
from anyforge.engine.spelling import by_declared_names, choose, folded, is_filler, spellings
from anyforge.errors import ToolError
from anyforge.text.names import quoted

PROJECT_SPELLINGS = {"projectid": PROJECT, "url": PROJECT, "owner": "owner", "repo": "repo"}


def action_of(tool: Tool, arguments: Mapping[str, Any]) -> Action:
    if not tool.has_actions:
        return next(iter(tool.actions.values()))
    word = next((value for key, value in arguments.items() if folded(key) == "action" and value), None)
    try:
        return tool.actions[choose(word, tool.actions)]
    except ValueError as error:
        raise ToolError(
            f"{tool.name} {f'has no action {quoted(word)}' if word else 'needs action'}: {error}."
        ) from None


def under_declared_names(tool: Tool, action: Action, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Return the arguments under their declared names. Drop filler that is meant for the tool's other actions."""
    own = action.spellings | {"forge": "forge"}
    if PROJECT in action.parameters:
        own = PROJECT_SPELLINGS | own
    if tool.has_actions:
        own["action"] = "action"
    if strangers := dict.fromkeys(key for key in arguments if key not in own and folded(key) not in own):
        others = spellings(parameter for other in tool.actions.values() for parameter in other.parameters.values())
        others |= PROJECT_SPELLINGS if PROJECT in others else {}
        for key in strangers:
            if folded(key) not in others:
                raise ToolError(f"Unknown argument {quoted(key)}.")
            if not is_filler(arguments[key]):
                raise ToolError(f"{tool.label(action)} does not take {key}.")
    given = by_declared_names({key: value for key, value in arguments.items() if key not in strangers}, own)
    if tool.has_actions:
        del given["action"]
    return given
