"""Serve the least that a server on the MCP SDK can: one tool, which passes on one reply."""

import asyncio
import os

import httpx2
import mcp_types as types
from mcp.server import Server
from mcp.server.stdio import stdio_server

SCHEMA = {"type": "object", "properties": {"route": {"type": "string"}}, "required": ["route"]}


async def main() -> None:
    headers = {"Authorization": f"Bearer {os.environ['GITLAB_TOKEN']}"}
    http = httpx2.AsyncClient(base_url=f"{os.environ['GITLAB_URL']}/api/v4", headers=headers)

    async def list_tools(ctx: object, params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[types.Tool(name="get", description="Read a route.", input_schema=SCHEMA)])

    async def call_tool(ctx: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        reply = await http.get((params.arguments or {})["route"])
        return types.CallToolResult(content=[types.TextContent(text=reply.text)], is_error=reply.is_error)

    server = Server("bare", on_list_tools=list_tools, on_call_tool=call_tool)
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


if __name__ == "__main__":
    asyncio.run(main())
