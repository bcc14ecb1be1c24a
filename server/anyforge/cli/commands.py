"""`anyforge`, `anyforge call` and `anyforge tools`."""

import asyncio
import json
import sys
from typing import Any

import click

from anyforge.cli.options import settings_from, settings_options
from anyforge.errors import SettingsError
from anyforge.settings import Settings


@click.group(invoke_without_command=True)
@click.version_option(package_name="anyforge")
@settings_options
@click.pass_context
def main(ctx: click.Context, /, **options: Any) -> None:
    """One MCP server for GitLab, Forgejo and Gitea. With no command, it serves on stdio."""
    try:
        ctx.obj = settings_from(options)
    except SettingsError as error:
        raise click.UsageError(str(error)) from None
    if ctx.invoked_subcommand is None:
        from anyforge.app.dispatch import Dispatcher
        from anyforge.app.server import build_server
        from anyforge.app.stdio import serve_stdio

        asyncio.run(serve_stdio(build_server(Dispatcher(ctx.obj))))


@main.command()
@click.argument("tool")
@click.argument("arguments", default="{}")
@click.pass_obj
def call(settings: Settings, tool: str, arguments: str) -> None:
    """Make one call. ARGUMENTS is a JSON object, or - to read it from standard input."""
    from anyforge.app.dispatch import Dispatcher, Outcome

    try:
        given = json.loads(sys.stdin.buffer.read() if arguments == "-" else arguments)
    except (ValueError, RecursionError) as error:
        raise click.ClickException(f"ARGUMENTS is not JSON: {error}") from None
    if not isinstance(given, dict):
        raise click.ClickException("ARGUMENTS is a JSON object.")

    async def once() -> Outcome:
        dispatcher = Dispatcher(settings)
        try:
            return await dispatcher.call(tool, given)
        finally:
            await dispatcher.aclose()

    outcome = asyncio.run(once())
    # As bytes, so that neither colour codes nor line ends in the text are changed.
    click.echo(outcome.text.encode())
    raise SystemExit(outcome.is_error)


@main.command()
@click.pass_obj
def tools(settings: Settings) -> None:
    """List the tools and the arguments of their actions."""
    from anyforge.tools import offered_tools

    for tool in offered_tools(settings).values():
        click.echo(f"{tool.name} ({tool.toolset}, {'reads' if tool.read_only else 'writes'})")
        for action in tool.actions.values():
            click.echo(f"  {tool.usage(action)}")
