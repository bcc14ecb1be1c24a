"""Build the click commands of a noun and its verbs."""

import gc
from typing import Any

import click
from click.shell_completion import CompletionItem

from anyforge.cli.actions.arguments import argument_flags, choices_of, read_arguments
from anyforge.cli.actions.fields import read_fields
from anyforge.cli.actions.help_pages import noun_help, usage_of, verb_help
from anyforge.cli.actions.nouns import NOUNS
from anyforge.cli.actions.running import PLACE_ARGUMENTS, Choices, Run
from anyforge.cli.actions.verbs import Verb, find_verb, loaded_verbs, verb_names
from anyforge.cli.flags import repeatable_flags, settings_options
from anyforge.cli.startup import loading, read_settings
from anyforge.engine.declare import Effect
from anyforge.text.names import nearest, quoted


def command_of(noun: str) -> click.Command | None:
    """Return a noun's group of verbs, or its only verb."""
    match list(loaded_verbs(noun).values()):
        case []:
            return None
        case [only]:
            return VerbCommand(only)
    return NounGroup(noun, help=NOUNS[noun].summary)


class NounGroup(click.Group):
    name: str

    def list_commands(self, ctx: click.Context) -> list[str]:
        return verb_names(self.name)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        with loading():
            return VerbCommand(verb) if (verb := find_verb(self.name, name)) else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            return super().resolve_command(ctx, args)
        except click.UsageError:
            near = ", ".join(nearest(args[0], verb_names(self.name), 3))
            ctx.fail(f"{self.name} has no verb {quoted(args[0])}. Nearest: {near}.")

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write(f"Usage: anyforge {self.name} VERB [FLAGS]\n")

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write(f"{self.get_usage(ctx)}\n\n{noun_help(self.name)}")


class VerbCommand(click.Command):
    def __init__(self, verb: Verb) -> None:
        self.verb = verb
        self._output_flags = _output_flags(verb)
        own = [
            *self._output_flags,
            click.Option(["--forge"], help="The instance, if several are configured"),
            click.Option(["--yes", "-y"], is_flag=True, help="Answer yes where a permission rule asks"),
        ]
        self._flags = list(argument_flags(verb, {flag for option in own for flag in option.opts}))
        taken = {flag for option in (*own, *self._flags) for flag in option.opts}
        settings = [option for option in settings_options() if taken.isdisjoint(option.opts)]
        words = click.Argument(["words"], nargs=-1, shell_complete=self._complete_word)
        params = [words, *self._flags, *own, *settings]
        super().__init__(verb.words.split()[-1], params=params, callback=self._run, help=verb.summary)

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write(f"Usage: anyforge {usage_of(self.verb)} [FLAGS]\n")

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        output = [f"{option.opts[0]} {option.metavar or ''}".rstrip() for option in self._output_flags]
        output += [] if self.verb.action.effect is Effect.READ else ["--yes"]
        formatter.write(f"{self.get_usage(ctx)}\n\n{verb_help(self.verb, self._flags, output)}")

    def _complete_word(self, ctx: click.Context, _: click.Parameter, incomplete: str) -> list[CompletionItem]:
        slots = self.verb.positional[len(ctx.params.get("words") or ()) :]
        choices = choices_of(self.verb.parameters[slots[0]]) if slots else ()
        return [CompletionItem(word) for word in choices if word.startswith(incomplete)]

    def _run(self, words: tuple[str, ...], forge: str | None, as_json: bool, **parsed: Any) -> None:
        verb, fields, follows = self.verb, parsed.get("fields"), parsed.get("follows_next", False)
        if parsed.get("save_to") == "":
            raise click.UsageError("--save needs a file's name.")
        save_to = parsed.get("save_to") or ("-" if parsed.get("raw") else None)
        given = read_arguments(verb, self._flags, parsed, words)
        if forge:
            given.give("forge", forge)
        if save_to and (as_json or fields or given.values.keys() & {*PLACE_ARGUMENTS, "grep"}):
            raise click.UsageError("--raw and --save give the bytes whole: they take no lines, pages or fields.")
        picked = None if fields is None else read_fields(fields, verb.action)
        output_words = [*(["--json"] if as_json else []), *(["--fields", fields] if fields else [])]
        choices = Choices(as_json, picked, follows, parsed["yes"], save_to, repeatable_flags(), output_words)
        with loading():
            run = Run(verb, choices, read_settings())
        code = run.exit_code(given)
        # The process ends here, so no last collection need walk what the call has loaded.
        gc.freeze()
        raise SystemExit(code)


def _output_flags(verb: Verb) -> list[click.Option]:
    flags = [click.Option(["--json", "as_json"], is_flag=True, help="Print JSON")]
    # An action with a `fields` of its own applies it sooner, to a reply of any shape.
    if "fields" not in verb.parameters:
        flags.append(click.Option(["--fields"], metavar="A,B", help="Print only these columns or fields"))
    if verb.action.effect is Effect.READ and verb.parameters.keys() & PLACE_ARGUMENTS:
        flags.append(click.Option(["--all", "follows_next"], is_flag=True, help="Follow next to the end"))
    if verb.action.serves_bytes:
        flags.append(click.Option(["--raw"], is_flag=True, help="Print its own bytes, whole"))
        flags.append(click.Option(["--save", "save_to"], metavar="FILE", type=click.Path(), help="Save its bytes"))
    return flags
