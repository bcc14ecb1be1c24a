"""Work on plain text, with no knowledge of forges or MCP."""
