"""Run the command line. The MCP SDK is slow to import, so only the commands that need it load it."""

from anyforge.cli.commands import main

__all__ = ["main"]
