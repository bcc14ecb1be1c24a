"""The running server: one dispatcher, one renderer, and MCP around them."""
