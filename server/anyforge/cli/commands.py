"""Define the commands. Each imports what it needs when it runs."""

import json
import os
import sys
from functools import partial
from pathlib import Path
from typing import Any

import click

from anyforge.cli.completion import completion
from anyforge.cli.flags import SETTINGS, asks_for_http, given_flags, settings_flags
from anyforge.cli.root import Root, normalized
from anyforge.cli.setting_sources import SettingSources
from anyforge.cli.startup import loading, read_settings
from anyforge.cli.streams import emit, tell

EXIT_CODES = "Exit codes: 0 done, 1 failed, 2 bad usage or settings, 3 CI failed, 4 CI has no verdict yet."


@settings_flags
@click.group(
    cls=Root,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": normalized},
)
@click.version_option(package_name="anyforge", prog_name="anyforge")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Work on GitLab, Forgejo and Gitea through one MCP server. With no command, it serves."""
    if ctx.invoked_subcommand:
        return
    if sys.stdin.isatty() and not SettingSources(given_flags(), os.environ).label("transport") and not sys.argv[1:]:
        # A person, who would otherwise see a server wait in silence.
        click.echo(ctx.get_help())
        return
    with loading():
        import asyncio

        from anyforge.wiring.served import dispatcher_for

        setup = read_settings(serving=True)
        # Also for HTTP, so that a fault in the settings shows here and not in each worker.
        dispatcher = dispatcher_for(setup.settings)
        from anyforge.serve.server import build_server
        from anyforge.serve.stdio import serve_stdio
    if setup.http:
        from anyforge.serve.http import serve_http

        serve_http(setup.settings, setup.http, setup.notes)
    else:
        tell(*setup.notes)
        asyncio.run(serve_stdio(build_server(dispatcher, on_stdio=True)))


@settings_flags
@main.command()
@click.argument("tool")
@click.argument("arguments", default="{}")
@click.option("--yes", "-y", is_flag=True, help="Answer yes where a permission rule asks.")
def call(tool: str, arguments: str, yes: bool) -> None:
    """Make one call. ARGUMENTS is a JSON object, or - to read it from standard input."""
    with loading():
        import asyncio

        from anyforge.cli.asking import ask_on_terminal
        from anyforge.engine.dispatch import CallOutcome
        from anyforge.wiring.served import dispatcher_for

    setup = read_settings()
    try:
        given = json.loads(sys.stdin.buffer.read() if arguments == "-" else arguments)
    except (ValueError, RecursionError) as error:
        raise click.ClickException(f"ARGUMENTS is not JSON: {error}") from None
    if not isinstance(given, dict):
        raise click.ClickException("ARGUMENTS is a JSON object.")

    async def once() -> CallOutcome:
        dispatcher = dispatcher_for(setup.settings, one_call=True)
        try:
            outcome = await dispatcher.call(tool, given, ask=partial(ask_on_terminal, yes=yes))
            # At once, since closing waits for a fetch that outlasted the call.
            emit(outcome.text)
            return outcome
        finally:
            await dispatcher.aclose()

    if asyncio.run(once()).is_error:
        tell(*setup.notes)
        raise SystemExit(1)


@settings_flags
@main.command()
@click.option("--json", "as_json", is_flag=True, help="Print the list as tools/list publishes it.")
def tools(as_json: bool) -> None:
    """List the tools and the arguments of their actions."""
    from anyforge.serve.listing import listed
    from anyforge.wiring.served import listed_tools, served_tools

    settings = read_settings(with_tokens=False).settings
    offered = listed_tools(served_tools(settings), settings).values()
    if as_json:
        click.echo(json.dumps({"tools": [listed(tool, settings) for tool in offered]}, indent=2))
        return
    for tool in offered:
        click.echo(f"{tool.name} ({tool.toolset}, {'reads' if tool.read_only else 'writes'})")
        for action in tool.actions.values():
            click.echo(f"  {tool.usage(action)}")


@settings_flags
@main.command()
def doctor() -> None:
    """Check each forge and its token, or an HTTP deployment. Exits with 1 if a check fails."""
    import asyncio

    from anyforge.engine.arguments.targets import NO_FORGE
    from anyforge.features.doctor.checks import CheckResult
    from anyforge.wiring.doctor import examine

    setup = read_settings(examining=True)
    instances = setup.settings.instances

    async def examine_all() -> list[list[CheckResult]]:
        if http := setup.http:
            from anyforge.serve.deployment_checks import examine_deployment

            return await asyncio.gather(*(examine_deployment(i, setup.settings, http) for i in instances))
        return await asyncio.gather(*(examine(instance, setup.settings) for instance in instances))

    general = [CheckResult("warn", note) for note in setup.notes]
    general += [] if instances else [CheckResult("FAIL", NO_FORGE)]
    sections = {"settings": general} if general else {}
    sections |= zip((f"{i.name}: {i.url}" for i in instances), asyncio.run(examine_all()), strict=True)
    for heading, findings in sections.items():
        click.echo("\n".join([heading, *(f"  {finding.level:4}  {finding.text}" for finding in findings)]))
    raise SystemExit(int(any(finding.level == "FAIL" for findings in sections.values() for finding in findings)))


@settings_flags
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
def login(site: str | None, **choices: Any) -> None:
    """Sign in to a forge once. In a checkout, URL defaults to its remote's."""
    from anyforge.cli.login import LoginOptions, log_in

    setup = read_settings(with_logins=False, signing_in=True)
    tell(*(f"Warning: {note}" for note in setup.notes))
    log_in(site, LoginOptions(**choices), setup.settings, SettingSources(given_flags(), os.environ))


@settings_flags
@main.command()
@click.argument("site", metavar="[URL]", required=False)
@click.option("--no-revoke", is_flag=True, help="Leave the token working, as when something else uses it too.")
def logout(site: str | None, no_revoke: bool) -> None:
    """Remove a stored login, and revoke its token where the forge can."""
    from anyforge.cli.login import log_out

    settings = read_settings(with_tokens=False, with_logins=False).settings
    log_out(site, settings, SettingSources(given_flags(), os.environ), revoke=not no_revoke)


@settings_flags
@main.command()
@click.argument("client", nargs=-1)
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
    configured = read_settings(with_tokens=False).settings.instances
    launch = launch_from(given_flags(), os.environ, configured)
    click.echo(chosen.config(launch))
    tell(f"Merge this into {chosen.place}." if chosen.place else "Run this once. It holds for all of your projects.")
    if chosen.advice:
        tell(chosen.advice)
    if launch.secrets:
        tell(chosen.tokens.format(" and ".join(launch.secrets)))
    if not configured:
        tell(
            "No forge is configured here. Run `anyforge login URL` and then this again; "
            "or put in your URL, with FORGEJO_ for GITLAB_ on Forgejo or Gitea."
        )


@main.command()
@click.argument("folder", required=False, type=click.Path(file_okay=False, path_type=Path))
@click.option("--install", is_flag=True, help="Write it to FOLDER, by default ~/.claude/skills.")
@click.option("--force", is_flag=True, help="Replace a skill of this name that has other text.")
def skill(folder: Path | None, install: bool, force: bool) -> None:
    """Print or install a SKILL.md, which teaches an agent these commands."""
    from anyforge.cli.skill import install_skill, skill_text

    if install:
        tell(f"Wrote {install_skill(folder or Path('~/.claude/skills'), force=force)}.")
    elif folder or force:
        raise click.UsageError("FOLDER and --force go with --install.")
    else:
        click.echo(skill_text(), nl=False)


main.add_command(completion)


@main.command("help")
@click.argument("topic", nargs=-1)
@click.pass_context
def help_(ctx: click.Context, topic: tuple[str, ...]) -> None:
    """Show a command's help, or with `settings` the settings."""
    if topic != ("settings",):
        main.main([*topic, "--help"], ctx.find_root().info_name)
    page = ctx.make_formatter()
    page.write_text("Each setting is a flag of any command, a variable, and a key of the config file.")
    with page.section("Settings"):
        page.write_dl([(f"{s.flag} {s.metavar or ''}", f"{s.help} [{s.variables[0]}]") for s in SETTINGS.values()])
    click.echo(f"{page.getvalue()}\n{EXIT_CODES}")
