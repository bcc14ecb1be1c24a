"""Choose a server's tools and drivers from its settings."""

from collections.abc import Iterable
from functools import cache

from anyforge.client.connections import Transport
from anyforge.engine.declare import Tool
from anyforge.engine.dispatch import Dispatcher, Wiring
from anyforge.engine.permissions.rules import KINDS, check_rules, without_denied
from anyforge.forges.connection import Driver
from anyforge.settings import Family, Settings


def all_tools() -> tuple[Tool, ...]:
    """Load every feature, and return its tools."""
    from anyforge.wiring.tools import TOOLS

    return TOOLS


def offered_tools(settings: Settings, among: Iterable[Tool] | None = None) -> dict[str, Tool]:
    """Return the tools that the settings allow.

    Listing and calling both use this, so what is hidden is also refused.
    """
    return {
        tool.name: kept
        for tool in among or all_tools()
        if tool.toolset in settings.toolsets and tool.enabled(settings) and (tool.read_only or settings.writes_allowed)
        if (kept := tool.without(settings.hidden_subjects)).actions
    }


def served_tools(settings: Settings) -> dict[str, Tool]:
    """Return the declared tools that the settings allow, and the exposed operations."""
    tools = offered_tools(settings)
    if settings.expose:
        from anyforge.features.raw_api.operations_as_tools import exposed_tools

        tools |= exposed_tools(settings)
    check_rules((*all_tools(), *tools.values()), settings)
    return tools


@cache
def driver_of(family: Family) -> Driver:
    """Return a family's driver.

    It is imported on first use, so that a server loads only the families that it talks to.
    """
    if family == "gitlab":
        from anyforge.wiring import gitlab

        return gitlab.DRIVER
    from anyforge.wiring import forgejo

    return forgejo.DRIVER


def dispatcher_for(settings: Settings, transport: Transport | None = None, *, one_call: bool = False) -> Dispatcher:
    return Dispatcher(settings, Wiring(served_tools(settings), all_tools(), driver_of), transport, one_call=one_call)


def dispatcher_for_command(settings: Settings, tools: tuple[Tool, ...]) -> Dispatcher:
    """Return a dispatcher for one command's tools, without loading the others unless it must know of them."""
    # Rules are checked against all tools, and the raw API points to the action that does a route's job.
    has_rules = {*settings.deny, *settings.ask, *settings.allow} - {*KINDS}
    if has_rules or any(tool.toolset == "api" for tool in tools):
        return dispatcher_for(settings, one_call=True)
    return Dispatcher(settings, Wiring(offered_tools(settings, tools), tools, driver_of), one_call=True)


def listed_tools(served: dict[str, Tool], settings: Settings) -> dict[str, Tool]:
    """Return the tools to list, less what is denied and what no configured forge can do.

    A call of what is left out is told the alternative.
    """
    families = {instance.family for instance in settings.instances}
    permitted = without_denied(served, settings)
    return {name: usable for name, tool in permitted.items() if (usable := tool.for_families(families)).actions}
