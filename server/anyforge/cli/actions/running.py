"""Run a verb: make its call, follow `next` if asked, print the results and choose the exit code."""

import asyncio
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import IO, Any

import click

from anyforge import limits
from anyforge.cli.actions.arguments import Arguments
from anyforge.cli.actions.checkout import fill_from_branch
from anyforge.cli.actions.fields import Fields, declares_fields, lists_only_rows
from anyforge.cli.actions.help_pages import about
from anyforge.cli.actions.hints import as_commands, subject_of, with_hints_reworded
from anyforge.cli.actions.output import Printer
from anyforge.cli.actions.saving import raw_output
from anyforge.cli.actions.spinner import Spinner
from anyforge.cli.actions.verbs import Verb, tools_of
from anyforge.cli.asking import ask_on_terminal
from anyforge.cli.options import Setup
from anyforge.cli.streams import tell
from anyforge.engine.arguments.targets import single_of
from anyforge.engine.declare import Effect
from anyforge.engine.dispatch import CallOutcome
from anyforge.engine.parameters import GROUPS, SecondsToWait, Several
from anyforge.engine.permissions.questions import Answer, Question
from anyforge.engine.text_layout import Tree
from anyforge.errors import ToolError
from anyforge.results import Setback
from anyforge.settings import ANY_FOLDER, Settings
from anyforge.wiring.served import dispatcher_for_command

# These carry one project's content into another by themselves, so `publish` holds for them.
COPY_BETWEEN_PROJECTS = ("file commit", "project create")
EXIT_CODES: dict[Setback | None, int] = {None: 0, "partly_done": 1, "ci_failed": 3, "ci_unfinished": 4}
ROWS_A_PAGE_OF_ALL = 100
# These hold for one page. The other parts of `next` hold until a later `next` changes them.
PLACES_IN_A_PAGE = ("cursor", "offset")
PLACE_ARGUMENTS = {parameter.name for group in GROUPS.values() for parameter in group}


@dataclass(frozen=True)
class Choices:
    """Hold what the flags say of the command, as opposed to its call."""

    as_json: bool
    fields: Fields | None
    follows_next: bool
    says_yes: bool
    # Where the bytes go: a file's path, or - for standard output.
    save_to: str | None
    # The flags that gave these choices and the settings, to be repeated in `next`.
    settings_words: list[str]
    output_words: list[str]


class Run:
    def __init__(self, verb: Verb, choices: Choices, setup: Setup) -> None:
        self._verb, self._choices, self._setup = verb, choices, setup
        settings = _for_a_command(setup.settings, verb, choices)
        self._dispatcher = dispatcher_for_command(settings, (verb.tool, *tools_of(verb.noun)))
        streams_rows = choices.follows_next and lists_only_rows(verb.action)
        self._printer = Printer(
            settings.output == "json", choices.fields, choices.follows_next, streams_rows, verb.tool.always_shows_paging
        )
        self._spinner = Spinner()

    def exit_code(self, given: Arguments) -> int:
        async def run() -> int:
            try:
                is_checkouts = self._setup.settings.default_is_checkouts
                await fill_from_branch(self._verb, given, self._tree, is_checkouts_project=is_checkouts)
                return await (self._save(given, path) if (path := self._choices.save_to) else self._print(given))
            finally:
                # This waits for a fetch that outlasted its call.
                async with self._spinner.shown():
                    await self._dispatcher.aclose()

        try:
            return asyncio.run(run())
        except KeyboardInterrupt:
            if self._verb.action.effect is not Effect.READ:
                advice = f"Stopped. The write may have happened: check with {self._verb.action.check}."
                tell(self._reworded(advice, self._verb, given.values))
            raise

    async def _save(self, given: Arguments, path: str) -> int:
        with raw_output(path) as file:
            tree = (await self._call(self._verb, given.values, file)).tree
        tell(*([f"note: {self._reworded(tree['note'], self._verb, given.values)}"] if "note" in tree else []))
        tell(*([f"Saved {tree['size']:,} bytes to {path}."] if path != "-" else []))
        return 0

    async def _print(self, given: Arguments) -> int:
        follows = self._choices.follows_next
        if follows and "per_page" in self._verb.parameters and not given.values.keys() & {"per_page", "page", "cursor"}:
            given.give("per_page", str(ROWS_A_PAGE_OF_ALL))
        while True:
            outcome = await self._call(self._verb, given.values)
            reword = partial(self._reworded, verb=self._verb, values=given.values)
            tree = with_hints_reworded(outcome.tree, reword, in_rows=declares_fields(self._verb.action))
            if outcome.setback == "refused":
                # The hunks of a conflict are data, but not the receipt that --fields was written for.
                replace(self._printer, fields=None).print({name: tree[name] for name in tree if name != "error"})
                raise ToolError(tree.get("error") or tree["cut"])
            step = _next_step(tree)
            goes_on = follows and step and all(map(self._is_a_place, step))
            following = self._after(given, step)
            if goes_on:
                tree = {name: value for name, value in tree.items() if name != "next"}
            elif step:
                tree = _with_next(tree, self._command(following))
            self._printer.print(tree)
            if outcome.media:
                tell("note: This is not text. Get its bytes with --save FILE or --raw.")
            if not goes_on:
                return EXIT_CODES[outcome.setback]
            given = following.without(*(p.name for p in self._verb.action.marked(SecondsToWait)))

    def _is_a_place(self, name: str) -> bool:
        """Tell whether an argument in `next` says where to read on, as opposed to what to wait for or to do."""
        parameter = self._verb.action.parameters.get(name)
        return name in PLACE_ARGUMENTS or not (parameter and parameter.published)

    def _after(self, given: Arguments, step: dict[str, str]) -> Arguments:
        action = self._verb.action
        singles = (single_of(action, parameter).name for parameter in action.marked(Several) if parameter.name in step)
        following = given.without(*PLACES_IN_A_PAGE, *singles)
        for name, value in step.items():
            following.give(action.spellings.get(name, name), value)
        return following

    def _command(self, given: Arguments) -> str:
        flags = [word for words in given.words.values() for word in words]
        choices = self._choices
        return shlex.join(
            ["anyforge", *choices.settings_words, *self._verb.words.split(), *flags, *choices.output_words]
        )

    async def _ask(self, question: Question) -> Answer:
        if not self._choices.says_yes:
            await self._spinner.clear()
        return await ask_on_terminal(question, yes=self._choices.says_yes)

    async def _tree(self, verb: Verb, values: Mapping[str, Any]) -> Tree:
        return (await self._call(verb, values)).tree

    async def _call(self, verb: Verb, values: Mapping[str, Any], raw: IO[bytes] | None = None) -> CallOutcome:
        tool, action = verb.tool, verb.action
        async with self._spinner.shown() as progress:
            outcome = await self._dispatcher.call(
                tool.name, verb.call_with(values), None, progress, raw_output=raw, ask=self._ask, client="anyforge"
            )
        if not outcome.is_error or outcome.setback:
            return outcome
        tell(*self._setup.notes)
        # The command has a usage line of its own.
        message = outcome.text.replace(f"\n{tool.usage(action)}", "")
        if outcome.is_unread and message.startswith("Missing "):
            message = f"{message}\n{about(verb)}"
        message = self._reworded(message.replace(", ".join(tool.project_names), "projectId"), verb, values)
        raise click.UsageError(message) if outcome.is_unread else ToolError(message)

    def _reworded(self, text: str, verb: Verb, values: Mapping[str, Any]) -> str:
        settings = self._dispatcher.settings
        subject = partial(subject_of, verb, values, settings, self._choices.settings_words)
        # A refusal quotes the rule as the user wrote it.
        return as_commands(text, verb, subject, kept=settings.deny)


def _for_a_command(settings: Settings, verb: Verb, choices: Choices) -> Settings:
    """Let a command read any file that it names, and lift `publish`, since it has no conversation to leak from."""
    lifted = () if verb.words in COPY_BETWEEN_PROJECTS else ("publish",)
    deny, ask = (tuple(rule for rule in rules if rule not in lifted) for rules in (settings.deny, settings.ask))
    output = "json" if choices.as_json else settings.output
    if choices.save_to and settings.timeout == Settings.timeout:
        settings = replace(settings, timeout=limits.WAIT_SECONDS)
    return replace(
        settings,
        output=output,
        upload_dir=ANY_FOLDER,
        deny=deny,
        ask=ask,
        allow=(*settings.allow, *lifted),
    )


def _next_step(tree: Tree) -> dict[str, str]:
    """Return the arguments with which a result goes on, if it does."""
    if "next" in tree:
        return dict(re.findall(r"(\w+)=(\S+)", tree["next"]))
    return {"page": str(tree["page"] + 1)} if tree.get("has_next") else {}


def _with_next(tree: Tree, command: str) -> Tree:
    if "next" in tree:
        return tree | {"next": command}
    fields = list(tree.items())
    place = list(tree).index("has_next") + 1
    return dict([*fields[:place], ("next", command), *fields[place:]])
