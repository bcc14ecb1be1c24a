"""Text logic that knows nothing of forges or MCP."""
