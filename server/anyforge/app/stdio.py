"""Serving MCP on standard input and output."""

from mcp.server import Server
from mcp.server.stdio import stdio_server


async def serve_stdio(server: Server[None]) -> None:
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())
