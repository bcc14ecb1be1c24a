"""Serve the dispatcher as an MCP server, on stdio and HTTP."""
