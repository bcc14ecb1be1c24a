"""Define the top of the command line: its list of commands, its help, and what becomes of an error."""

import os
import sys
from typing import Any

import click
from click.shell_completion import CompletionItem

from anyforge.cli.actions.nouns import NOUNS, OTHER_NAMES, in_our_words
from anyforge.cli.startup import loading
from anyforge.cli.streams import harmless
from anyforge.errors import SettingsError, ToolError

# What a shell reports of a program that SIGPIPE or SIGINT ended.
CLOSED_PIPE, INTERRUPTED = 141, 130
HELP = """Usage: anyforge NOUN VERB [ARGUMENTS] [FLAGS]

{nouns}

Set-up: {commands}.
With no command, it is an MCP server for GitLab, Forgejo and Gitea.

Example: anyforge issue list --labels bug --json
Every command has --help. `anyforge help settings` lists the settings and the exit codes."""


class BadUsage(click.ClickException):
    exit_code = 2


def normalized(word: str) -> str:
    """Spell a command or a flag as it is declared. A flag of one letter keeps its case."""
    return word if len(word) == 1 else word.lower().replace("_", "-")


class Root(click.Group):
    """Offer the commands that are added to it, and a noun's, which are built only when one is named."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*NOUNS, *self.commands]

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if (noun := OTHER_NAMES.get(name, name)) not in NOUNS:
            return super().get_command(ctx, name)
        with loading():
            from anyforge.cli.actions.commands import command_of

            return command_of(noun)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            return super().resolve_command(ctx, args if ctx.resilient_parsing else in_our_words(args))
        except click.UsageError as error:
            ctx.fail(f"{error.format_message()} The nouns are {' '.join(NOUNS)}.")

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        summaries = {name: noun.summary for name, noun in NOUNS.items()}
        summaries |= {name: command.get_short_help_str() for name, command in self.commands.items()}
        return [CompletionItem(name, help=text) for name, text in summaries.items() if name.startswith(incomplete)]

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write(HELP.partition("\n")[0] + "\n")

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        nouns = "\n".join(f"  {name:12}{noun.summary}" for name, noun in NOUNS.items())
        formatter.write(HELP.format(nouns=nouns, commands=", ".join(self.commands)))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SettingsError as error:
            raise BadUsage(str(error)) from None
        except ToolError as error:
            raise click.ClickException(harmless(str(error))) from None
        except click.exceptions.NoArgsIsHelpError:
            raise
        except click.UsageError as error:
            usage = f"\n{error.ctx.get_usage()}" if error.ctx else ""
            raise BadUsage(harmless(error.format_message() + usage)) from None
        except KeyboardInterrupt:
            raise SystemExit(INTERRUPTED) from None
        except BrokenPipeError:
            # Or Python would try to flush it once more, at exit, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise SystemExit(CLOSED_PIPE) from None
