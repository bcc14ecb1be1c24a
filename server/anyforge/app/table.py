"""The tools that a server has."""

from anyforge.actions.declare import Tool
from anyforge.settings import Settings
from anyforge.tools import offered_tools


def served_tools(settings: Settings) -> dict[str, Tool]:
    """The declared tools that the settings allow, and the exposed operations."""
    if not settings.expose:
        return offered_tools(settings)
    from anyforge.app.exposed import exposed_tools

    return offered_tools(settings) | exposed_tools(settings)
