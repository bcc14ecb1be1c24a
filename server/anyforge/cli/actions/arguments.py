"""Make a verb's flags from its parameters, and turn what was typed into a call's arguments."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, is_dataclass
from itertools import takewhile
from typing import Any, Literal, get_args, get_origin

import click
from click.shell_completion import CompletionItem

from anyforge import limits
from anyforge.cli.actions import habits
from anyforge.cli.actions.verbs import Verb, flag_of
from anyforge.engine.arguments.conversion import WHOLE_NUMBER, items_of
from anyforge.engine.arguments.targets import names_its_project
from anyforge.engine.parameters import PROJECT, Alias, AsSent, Keep, Parameter
from anyforge.errors import ToolError
from anyforge.forges.locations import is_url
from anyforge.text.encodings import BOM, encoding_of
from anyforge.text.names import quoted

FILE_SUFFIX = "-file"
# UTF-8 and UTF-32 take at most this many for a character.
BYTES_A_CHARACTER = 4
# One field of an object. Only quotes around a whole value are syntax, so print("hi") and C:\dir stay as typed.
PAIR = re.compile(r"""([\w-]+)=(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|(?!["'])(\S*))(?:\s+|\Z)""", re.DOTALL)
LINES = re.compile(r"(\d+)(?:(?:[-,:]|\.\.)(\d+))?")


@dataclass
class Arguments:
    """Hold a call's arguments, and for each the words that would give it again."""

    values: dict[str, Any] = field(default_factory=dict)
    words: dict[str, list[str]] = field(default_factory=dict)

    def give(self, name: str, value: str) -> None:
        self.values[name], self.words[name] = value, [flag_of(name), value]

    def without(self, *names: str) -> "Arguments":
        values = {name: value for name, value in self.values.items() if name not in names}
        return Arguments(values, {name: self.words[name] for name in values})


class UnknownInput(click.UsageError):
    """Refuse a word or a flag that the verb has no place for. The verb's flags are listed after it."""


class ArgumentFlag(click.Option):
    """Collect the values of an argument as text. The engine converts them, as it does for every caller."""

    def __init__(
        self, parameter: Parameter, flags: Sequence[str], *, from_file: bool = False, choice: str | None = None
    ) -> None:
        """Make a flag that takes a value, or the path of a file that holds one, or that stands for one `choice`."""
        self.parameter, self.from_file, self.flags, self.choice = parameter, from_file, flags, choice
        name = f"{parameter.name}{'_from_file' if from_file else ''}_argument"
        if choice:
            super().__init__([f"{name}_{choice.replace('-', '_')}", *flags], is_flag=True, default=None, hidden=True)
            return
        if parameter.type is bool:
            switches = [f"{flag}/--no-{flag[2:]}" for flag in flags if flag.startswith("--")]
            super().__init__([name, *switches], default=None, hidden=not parameter.published)
            return
        super().__init__([name, *flags], multiple=True, hidden=not parameter.published)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        if self.from_file:
            return [CompletionItem(incomplete, type="file")]
        return [CompletionItem(word) for word in choices_of(self.parameter) if word.startswith(incomplete)]


def item_type(parameter: Parameter) -> Any:
    return get_args(parameter.type)[0] if is_list(parameter) else parameter.type


def is_list(parameter: Parameter) -> bool:
    return get_origin(parameter.type) is list


def choices_of(parameter: Parameter) -> tuple[str, ...]:
    return get_args(item_type(parameter)) if get_origin(item_type(parameter)) is Literal else ()


def is_json(parameter: Parameter) -> bool:
    return is_dataclass(item_type(parameter)) or bool(parameter.marker(AsSent))


def is_long_text(parameter: Parameter) -> bool:
    keeps_spaces = Keep.SPACES in parameter.markers or Keep.EMPTY in parameter.markers
    return is_json(parameter) or keeps_spaces or parameter.name == "description"


def argument_flags(verb: Verb, taken: set[str]) -> Iterator[ArgumentFlag]:
    """Yield a flag for each argument, under all of its names that are not `taken`."""
    own = {flag_of(name): name for name in verb.parameters}
    aliases = {flag_of(m.name): p.name for p in verb.parameters.values() for m in p.markers if isinstance(m, Alias)}
    habitual = {
        flag: name for flag, names in habits.OTHER_FLAGS.items() for name in names[::-1] if name in verb.parameters
    }
    meanings = {flag: name for flag, name in (own | habitual | aliases | own).items() if flag not in taken}
    for name, parameter in verb.parameters.items():
        if flags := [flag for flag, meant in meanings.items() if meant == name]:
            yield ArgumentFlag(parameter, _with_short_flags(flags))
            if is_long_text(parameter):
                yield ArgumentFlag(parameter, _with_short_flags([f + FILE_SUFFIX for f in flags]), from_file=True)


def _with_short_flags(flags: list[str]) -> list[str]:
    return [*flags, *(habits.SHORT_FLAGS[flag] for flag in flags if flag in habits.SHORT_FLAGS)]


def read_arguments(
    verb: Verb, flags: Sequence[ArgumentFlag], parsed: Mapping[str, Any], words: Sequence[str]
) -> Arguments:
    """Return the arguments that the flags and the positional `words` give."""
    given = Arguments()
    used = [(flag, typed) for flag in flags if (typed := parsed[flag.name]) not in (None, ())]
    if sum(typed.count("-") for flag, typed in used if flag.from_file) > 1:
        raise click.UsageError("Only one flag can read standard input.")
    for flag, typed in used:
        name, spelt = flag.parameter.name, flag.flags[0]
        if flag.choice:
            if given.values.get(name, flag.choice) != flag.choice:
                raise click.UsageError(f"{flag_of(name)} takes one value, and was given several.")
            given.give(name, flag.choice)
            continue
        if name in given.values:
            raise click.UsageError(f"Give {flag_of(name)} or {flag_of(name)}{FILE_SUFFIX}, not both.")
        if isinstance(typed, bool):
            given.values[name], given.words[name] = typed, [spelt if typed else f"--no-{spelt[2:]}"]
            continue
        texts = [_text_in(path, spelt) for path in typed] if flag.from_file else typed
        if flag.from_file and Keep.SPACES in flag.parameter.markers:
            # Prose is stored, not matched, so it must not matter how an editor ends its lines.
            texts = [text.replace("\r\n", "\n") for text in texts]
        given.values[name] = _value(flag.parameter, texts)
        given.words[name] = [word for text in typed for word in (spelt, text)]
    if parsed.get("lines") is not None:
        _give_lines(parsed["lines"], given)
    _place(verb, list(words), given)
    return given


def _give_lines(typed: str, given: Arguments) -> None:
    if not (lines := LINES.fullmatch(typed.strip())):
        raise click.UsageError(f"--lines cannot be {quoted(typed)}. Write one line as 12, or a range as 12-20.")
    if given.values.keys() & {"start_line", "end_line"}:
        raise click.UsageError("Give --lines, or --start-line and --end-line, not both.")
    given.give("start_line", lines[1])
    given.give("end_line", lines[2] or lines[1])


def _value(parameter: Parameter, texts: Sequence[str]) -> object:
    if is_dataclass(kind := item_type(parameter)):
        return [item for text in texts for item in _records(kind, text)]
    if is_list(parameter) and len(texts) > 1:
        return [item for text in texts for item in items_of(item_type(parameter), text)]
    if len(set(texts)) > 1:
        raise click.UsageError(f"{flag_of(parameter.name)} takes one value, and was given several.")
    return texts[0]


def _records(kind: Any, text: str) -> list[Any]:
    """Return the objects of a JSON text, or the one that is written as `name=value name="other value"`."""
    if not re.match(r"\s*[\w-]+=", text):
        return items_of(kind, text)
    record, place = dict[str, str](), len(text) - len(text.lstrip())
    while (pair := PAIR.match(text, place)) and pair[1] not in record:
        name, in_double_quotes, in_single_quotes, bare = pair.groups("")
        record[name], place = in_double_quotes.replace('\\"', '"') or in_single_quotes or bare, pair.end()
    if place == len(text):
        return [record]
    raise click.UsageError(
        f"""{quoted(text)} is not one object. Write name=value name="other value", each name once."""
    )


def with_numbers_joined(verb: Verb, args: list[str]) -> list[str]:
    """Read `issue close 1 2` as `issue close 1,2`.

    Only the words before any flag count: a later one may belong to an unquoted value, as in `--milestone Sprint 3`.
    """
    if "numbers" not in verb.parameters or verb.positional != ("number",):
        return args
    numbers = list(takewhile(lambda word: not word.startswith("-") and _are_numbers(word), args))
    return [",".join(numbers), *args[len(numbers) :]] if numbers else args


def _are_numbers(word: str) -> bool:
    return all(map(is_number, word.split(",")))


def _place(verb: Verb, words: list[str], given: Arguments) -> None:
    """Give each word to the next positional argument that no flag has given. A URL that fits none is the project."""
    slots = [verb.parameters[name] for name in verb.positional if name not in given.values]
    if "numbers" in given.values:
        slots = [slot for slot in slots if slot.name != "number"]
    if verb.noun == "mr" and 0 < len(words) == len(slots) - 1 and slots[0].name == "number" and not is_number(words[0]):
        # As in `mr comment "Thanks"`, which is for the current branch's.
        del slots[0]
    takes_several = "numbers" in verb.parameters and [slot.name for slot in slots] == ["number"]
    if takes_several and len(words) == 1 and "," in words[0] and _are_numbers(words[0]):
        slots = [verb.parameters["numbers"]]
    while words:
        word = words.pop(0)
        may_be_the_project = PROJECT in verb.parameters and PROJECT not in given.values and is_url(word)
        if may_be_the_project and not (slots and _takes_a_url(slots[0])):
            given.give(PROJECT, word)
            slots = [slot for slot in slots if slot.name != PROJECT]
        elif not slots:
            raise UnknownInput(f"Unexpected argument {quoted(word)}. Give it a flag, or quote text that has spaces.")
        elif is_list(slot := slots.pop(0)) and words and not slots:
            given.values[slot.name] = _value(slot, [word, *words])
            given.words[slot.name] = [part for each in (word, *words) for part in (flag_of(slot.name), each)]
            return
        elif verb.words in habits.JOIN_WORDS and not any(map(is_url, words)):
            given.give(slot.name, " ".join([word, *words]))
            return
        else:
            given.give(slot.name, word)


def is_number(word: str) -> bool:
    """Tell whether a word gives a ticket's number: as digits, a reference or a URL."""
    return bool(WHOLE_NUMBER.fullmatch(word.strip())) or names_its_project(word)


def _takes_a_url(slot: Parameter) -> bool:
    return slot.required or slot.takes_from_url("number") or (is_long_text(slot) and not slot.from_urls)


def _text_in(path: str, flag: str) -> str:
    most = limits.ARGUMENT_CHARACTERS * BYTES_A_CHARACTER
    try:
        if path == "-":
            data = sys.stdin.buffer.read(most + 1)
        else:
            with open(path, "rb") as file:
                data = file.read(most + 1)
    except OSError as error:
        raise ToolError(f"{flag} cannot read {quoted(path)}: {error.strerror}.") from None
    if len(data) > most:
        raise ToolError(f"{flag} takes at most {limits.ARGUMENT_CHARACTERS:,} characters.")
    try:
        if encoding := encoding_of(data):
            return data.decode(encoding).removeprefix(BOM)
    except UnicodeDecodeError:
        pass
    raise ToolError(f"{flag} takes text, and {quoted(path)} is neither UTF-8 nor UTF-16.")
