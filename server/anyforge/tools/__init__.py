"""The tools. Their logic is written once here, for all forges."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from anyforge.actions.declare import Tool
from anyforge.settings import TOOLSETS, Settings


@cache
def all_tools() -> tuple[Tool, ...]:
    modules = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
    tools = {tool.name: tool for module in modules for tool in vars(module).values() if isinstance(tool, Tool)}
    return tuple(sorted(tools.values(), key=lambda tool: TOOLSETS.index(tool.toolset)))


def offered_tools(settings: Settings) -> dict[str, Tool]:
    """The one table for both listing and calling, so that what is hidden is also refused."""
    return {
        tool.name: kept
        for tool in all_tools()
        if tool.toolset in settings.toolsets and tool.enabled(settings) and (tool.read_only or settings.writes_allowed)
        if (kept := tool.without(settings.hidden_subjects)).actions
    }
