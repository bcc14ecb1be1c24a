"""Match the rules of ANYFORGE_DENY, ANYFORGE_ASK and ANYFORGE_ALLOW. A rule is a tool, `tool.action` or a kind."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import get_args

from anyforge.engine.declare import Action, Tool
from anyforge.errors import SettingsError
from anyforge.settings import Kind, Settings
from anyforge.text.names import nearest, quoted

KINDS: tuple[Kind, ...] = get_args(Kind)
ASKED_BY_DEFAULT: tuple[Kind, ...] = ("access", "publish")


def names_of(tool: Tool, action: Action) -> list[str]:
    """Return the two rules that name an action, in lower case, as the settings hold them."""
    name = tool.name.lower().replace("-", "_")
    return [name, f"{name}.{action.name}"]


def rules_of(tool: Tool, action: Action, settings: Settings) -> list[str]:
    """Return the rules that hold for every call of an action."""
    listed = (kind for kind in KINDS if action.does_anything and kind in (*settings.deny, *settings.ask))
    return [*names_of(tool, action), *action.kinds, *listed]


def without_denied(tools: Mapping[str, Tool], settings: Settings) -> dict[str, Tool]:
    """Return the tools, less the actions of which every call is denied."""
    if not settings.deny:
        return dict(tools)

    def permitted(tool: Tool) -> Tool:
        kept = {n: a for n, a in tool.actions.items() if set(settings.deny).isdisjoint(rules_of(tool, a, settings))}
        return replace(tool, actions=kept, keeps_action=tool.has_actions)

    return {name: kept for name, tool in tools.items() if (kept := permitted(tool)).actions}


def known_rules(tools: Iterable[Tool]) -> set[str]:
    return {*KINDS, *(name for tool in tools for action in tool.actions.values() for name in names_of(tool, action))}


def check_rules(tools: Iterable[Tool], settings: Settings) -> None:
    """Stop start-up at a rule that names nothing, since it would restrict nothing."""
    given = {"ANYFORGE_DENY": settings.deny, "ANYFORGE_ASK": settings.ask, "ANYFORGE_ALLOW": settings.allow}
    if not any(given.values()):
        return
    known = known_rules(tools)
    for setting, rules in given.items():
        if unknown := next((rule for rule in rules if rule not in known), None):
            raise SettingsError(
                f"{setting} holds {quoted(unknown)}, which is no tool, tool.action or kind. "
                f"Nearest: {', '.join(nearest(unknown, sorted(known), 3))}. The kinds are {', '.join(KINDS)}."
            )
