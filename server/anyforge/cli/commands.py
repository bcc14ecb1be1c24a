"""Define the commands. Each imports what it needs when it runs."""

import gc
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from anyforge.cli.flags import asks_for_http, given_flags, settings_flags
from anyforge.cli.setting_sources import SettingSources
from anyforge.errors import SettingsError, ToolError

if TYPE_CHECKING:
    from anyforge.cli.options import Setup


class BadSettings(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SettingsError as error:
            raise BadSettings(str(error)) from None
        except ToolError as error:
            raise click.ClickException(str(error)) from None


def _setup(
    *, serving: bool = False, with_tokens: bool = True, with_logins: bool = True, signing_in: bool = False
) -> "Setup":
    from anyforge.cli.options import read_setup

    return read_setup(
        given_flags(),
        os.environ,
        Path(),
        serving=serving,
        with_tokens=with_tokens,
        with_logins=with_logins,
        signing_in=signing_in,
    )


@contextmanager
def _loading() -> Iterator[None]:
    """Turn off garbage collection during imports, since what they create lives as long as the process."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _tell(*lines: str) -> None:
    for line in lines:
        click.echo(line, err=True)


@click.group(cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="anyforge", prog_name="anyforge")
@settings_flags
@click.pass_context
def main(ctx: click.Context) -> None:
    """Work on GitLab, Forgejo and Gitea through one MCP server. With no command, it serves."""
    if ctx.invoked_subcommand:
        return
    with _loading():
        import asyncio

        from anyforge.wiring.served import dispatcher_for

        setup = _setup(serving=True)
        # Also for HTTP, so that a fault in the settings shows here and not in each worker.
        dispatcher = dispatcher_for(setup.settings)
        from anyforge.serve.server import build_server
        from anyforge.serve.stdio import serve_stdio
    if setup.http:
        from anyforge.serve.http import serve_http

        serve_http(setup.settings, setup.http, setup.notes)
    else:
        _tell(*setup.notes)
        asyncio.run(serve_stdio(build_server(dispatcher, on_stdio=True)))


@main.command()
@click.argument("tool")
@click.argument("arguments", default="{}")
@settings_flags
def call(tool: str, arguments: str) -> None:
    """Make one call. ARGUMENTS is a JSON object, or - to read it from standard input."""
    with _loading():
        import asyncio

        from anyforge.engine.dispatch import CallOutcome
        from anyforge.wiring.served import dispatcher_for

    setup = _setup()
    try:
        given = json.loads(sys.stdin.buffer.read() if arguments == "-" else arguments)
    except (ValueError, RecursionError) as error:
        raise click.ClickException(f"ARGUMENTS is not JSON: {error}") from None
    if not isinstance(given, dict):
        raise click.ClickException("ARGUMENTS is a JSON object.")

    async def once() -> CallOutcome:
        dispatcher = dispatcher_for(setup.settings, one_call=True)
        try:
            return await dispatcher.call(tool, given)
        finally:
            await dispatcher.aclose()

    outcome = asyncio.run(once())
    # As bytes, so that neither colour codes nor line ends in the text are changed.
    click.echo(outcome.text.encode())
    if outcome.is_error:
        _tell(*setup.notes)
        raise SystemExit(1)


@main.command()
@click.option("--json", "as_json", is_flag=True, help="Print the list as tools/list publishes it.")
@settings_flags
def tools(as_json: bool) -> None:
    """List the tools and the arguments of their actions."""
    from anyforge.serve.listing import listed
    from anyforge.wiring.served import listed_tools, served_tools

    settings = _setup(with_tokens=False).settings
    offered = listed_tools(served_tools(settings), settings).values()
    if as_json:
        click.echo(json.dumps({"tools": [listed(tool, settings) for tool in offered]}, indent=2))
        return
    for tool in offered:
        click.echo(f"{tool.name} ({tool.toolset}, {'reads' if tool.read_only else 'writes'})")
        for action in tool.actions.values():
            click.echo(f"  {tool.usage(action)}")


@main.command()
@settings_flags
def doctor() -> None:
    """Check each forge and its token. Exits with 1 if a check fails."""
    import asyncio

    from anyforge.engine.arguments.targets import NO_FORGE
    from anyforge.features.doctor.checks import CheckResult
    from anyforge.wiring.doctor import examine

    setup = _setup()
    instances = setup.settings.instances

    async def examine_all() -> list[list[CheckResult]]:
        return await asyncio.gather(*(examine(instance, setup.settings) for instance in instances))

    general = [CheckResult("warn", note) for note in setup.notes]
    general += [] if instances else [CheckResult("FAIL", NO_FORGE)]
    sections = {"settings": general} if general else {}
    sections |= zip((f"{i.name}: {i.url}" for i in instances), asyncio.run(examine_all()), strict=True)
    for heading, findings in sections.items():
        click.echo("\n".join([heading, *(f"  {finding.level:4}  {finding.text}" for finding in findings)]))
    raise SystemExit(int(any(finding.level == "FAIL" for findings in sections.values() for finding in findings)))


@main.command()
@click.argument("site", metavar="[URL]", required=False)
@click.option("--with-token", is_flag=True, help="Read a token from standard input.")
@click.option("--client-id", metavar="ID", help="Sign in by OAuth, through this application of the forge.")
@click.option(
    "--type",
    "forge_type",
    type=click.Choice(["gitlab", "forgejo", "gitea"], case_sensitive=False),
    help="Where it cannot be told.",
)
@click.option("--no-browser", is_flag=True, help="Open no browser on this machine.")
@click.option("--no-keyring", is_flag=True, help="Keep the token in a private file.")
@settings_flags
def login(site: str | None, **choices: Any) -> None:
    """Sign in to a forge once. In a checkout, URL defaults to its remote's."""
    from anyforge.cli.login import LoginOptions, log_in

    setup = _setup(with_logins=False, signing_in=True)
    _tell(*(f"Warning: {note}" for note in setup.notes))
    log_in(site, LoginOptions(**choices), setup.settings, SettingSources(given_flags(), os.environ))


@main.command()
@click.argument("site", metavar="[URL]", required=False)
@click.option("--no-revoke", is_flag=True, help="Leave the token working, as when something else uses it too.")
@settings_flags
def logout(site: str | None, no_revoke: bool) -> None:
    """Remove a stored login, and revoke its token where the forge can."""
    from anyforge.cli.login import log_out

    settings = _setup(with_tokens=False, with_logins=False).settings
    log_out(site, settings, SettingSources(given_flags(), os.environ), revoke=not no_revoke)


@main.command()
@click.argument("client", nargs=-1)
@settings_flags
def config(client: tuple[str, ...]) -> None:
    """Print a client's config, with no token in it.

    CLIENT is claude-code, claude-desktop, cursor, vscode, codex or gemini.
    """
    from anyforge.cli.client_configs import CLIENTS, client_named, launch_from

    chosen = client_named(" ".join(client))
    if not chosen:
        raise click.UsageError(f"Name a client: {', '.join(CLIENTS)}.")
    if asks_for_http(given_flags()):
        raise click.UsageError("This prints configs for stdio. docs/deployment.md has the one for HTTP.")
    configured = _setup(with_tokens=False).settings.instances
    launch = launch_from(given_flags(), os.environ, configured)
    click.echo(chosen.config(launch))
    _tell(f"Merge this into {chosen.place}.")
    if chosen.advice:
        _tell(chosen.advice)
    if launch.secrets:
        _tell(chosen.tokens.format(" and ".join(launch.secrets)))
    if not configured:
        _tell(
            "No forge is configured here. Run `anyforge login URL` and then this again; "
            "or put in your URL, with FORGEJO_ for GITLAB_ on Forgejo or Gitea."
        )
