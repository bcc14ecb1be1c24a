"""Describe a tool as `tools/list` publishes it, in plain data, which needs no MCP SDK."""

from typing import Any

from anyforge.engine.declare import Tool
from anyforge.engine.schema import description, input_schema
from anyforge.settings import Settings


def listed(tool: Tool, settings: Settings) -> dict[str, Any]:
    return {
        "name": tool.name,
        "description": description(tool),
        "inputSchema": input_schema(tool, settings),
        "annotations": {"readOnlyHint": tool.read_only, "destructiveHint": tool.destructive},
    }
