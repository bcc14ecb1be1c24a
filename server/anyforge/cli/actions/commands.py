"""Build the click commands of a noun and its verbs."""

import gc
from functools import cached_property
from typing import Any

import click
from click.shell_completion import CompletionItem

from anyforge.cli.actions.arguments import UnknownInput, argument_flags, choices_of, read_arguments, with_numbers_joined
from anyforge.cli.actions.availability import narrowed, settings_for_help
from anyforge.cli.actions.fields import names_fields, read_fields, switches_for
from anyforge.cli.actions.help_pages import flag_names, noun_help, usage_of, verb_help
from anyforge.cli.actions.nouns import NOUNS
from anyforge.cli.actions.other_spellings import choice_switches, near_names
from anyforge.cli.actions.running import PLACE_ARGUMENTS, Choices, Run
from anyforge.cli.actions.verbs import Verb, find_verb, flag_of, loaded_verbs, verb_names
from anyforge.cli.flags import repeatable_flags, settings_options
from anyforge.cli.root import normalized
from anyforge.cli.startup import loading, read_settings
from anyforge.engine.declare import Effect
from anyforge.text.names import quoted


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
        if self.name == "api" and "/" in args[0]:
            # As in `gh api /user`.
            args = ["call", *args]
        try:
            return super().resolve_command(ctx, args)
        except click.UsageError:
            ctx.fail(f"{self.name} has no verb {quoted(args[0])}. The verbs are {' '.join(verb_names(self.name))}.")

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write(f"Usage: anyforge {self.name} VERB [FLAGS]\n")

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write(f"{self.get_usage(ctx)}\n\n{noun_help(self.name, settings_for_help())}")


class VerbCommand(click.Command):
    def __init__(self, verb: Verb) -> None:
        self.verb = verb
        self._output_flags = _output_flags(verb)
        own = [
            *self._output_flags,
            click.Option(["--forge"], help="The instance, if several are configured"),
            click.Option(["--yes", "-y"], is_flag=True, help="Answer yes where a permission rule asks"),
        ]
        if "start_line" in verb.parameters:
            own.append(click.Option(["--lines"], help="A line, or a range as 12-20"))
        self._flags = list(argument_flags(verb, {flag for option in own for flag in option.opts}))
        taken = {flag for option in (*own, *self._flags) for flag in option.opts}
        settings = [option for option in settings_options() if taken.isdisjoint(option.opts)]
        taken |= {flag for option in settings for flag in option.opts}
        self._flags += choice_switches(verb, taken)
        taken |= {flag for option in self._flags for flag in option.opts}
        named = [flag_of(name) for name, parameter in verb.parameters.items() if parameter.type is not bool]
        near = near_names([*named, *(flag for flag in ("--fields", "--lines") if flag in taken)], taken)
        words = click.Argument(["words"], nargs=-1, shell_complete=self._complete_word)
        super().__init__(
            verb.words.split()[-1],
            context_settings={"token_normalize_func": lambda word: near.get(normalized(word), normalized(word))},
            params=[words, *self._flags, *own, *settings],
            callback=self._run,
            help=verb.title,
        )

    @cached_property
    def _usable(self) -> Verb:
        return narrowed(self.verb, settings_for_help()) or self.verb

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, self._with_fields_flag(with_numbers_joined(self.verb, args)))
        except click.NoSuchOption as error:
            raise self._with_flags(f"No such flag {quoted(error.option_name)}.", ctx) from None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UnknownInput as error:
            raise self._with_flags(error.message, ctx) from None

    def _with_fields_flag(self, args: list[str]) -> list[str]:
        """Read `--json a,b` as `--json --fields a,b`."""
        if "--json" not in args[:-1] or "--fields" in args:
            return args
        after = args.index("--json") + 1
        is_fields = names_fields(args[after], self.verb) and not args[after].startswith("-")
        return [*args[:after], "--fields", *args[after:]] if is_fields and "--" not in args[:after] else args

    def _with_flags(self, message: str, ctx: click.Context) -> click.UsageError:
        """Name the verb's flags in an error, so that a wrong guess needs no look at the help."""
        names = [*flag_names(self._usable), *(option.opts[0] for option in self._output_flags)]
        return click.UsageError(f"{message} The flags are {' '.join(names)}.", ctx)

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write(f"Usage: anyforge {usage_of(self._usable)} [FLAGS]\n")

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        output = [f"{option.opts[0]} {option.metavar or ''}".rstrip() for option in self._output_flags]
        output += [] if self.verb.action.effect is Effect.READ else ["--yes"]
        formatter.write(f"{self.get_usage(ctx)}\n\n{verb_help(self.verb, self._flags, output, settings_for_help())}")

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
        picked = None if fields is None else read_fields(fields, verb)
        for switch in switches_for(picked, verb) if picked else ():
            if given.values.get(switch) is False:
                raise click.UsageError(f"--fields names a column that needs {flag_of(switch)}.")
            given.values[switch], given.words[switch] = True, []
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
