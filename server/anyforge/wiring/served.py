"""Choose a server's tools and drivers from its settings."""

from anyforge.client.connections import Transport
from anyforge.engine.declare import Tool
from anyforge.engine.dispatch import Dispatcher, Wiring
from anyforge.engine.permissions.rules import check_rules, without_denied
from anyforge.forges.connection import Driver
from anyforge.settings import Family, Settings
from anyforge.wiring.tools import TOOLS, offered_tools


def served_tools(settings: Settings) -> dict[str, Tool]:
    """Return the declared tools that the settings allow, and the exposed operations."""
    tools = offered_tools(settings)
    if settings.expose:
        from anyforge.features.raw_api.operations_as_tools import exposed_tools

        tools |= exposed_tools(settings)
    check_rules((*TOOLS, *tools.values()), settings)
    return tools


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
    return Dispatcher(settings, Wiring(served_tools(settings), TOOLS, driver_of), transport, one_call=one_call)


def listed_tools(served: dict[str, Tool], settings: Settings) -> dict[str, Tool]:
    """Return the tools to list, less what is denied and what no configured forge can do.

    A call of what is left out is told the alternative.
    """
    families = {instance.family for instance in settings.instances}
    permitted = without_denied(served, settings)
    return {name: usable for name, tool in permitted.items() if (usable := tool.for_families(families)).actions}
