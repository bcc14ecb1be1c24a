"""Write the help of a noun and of a verb, each short enough for a screen."""

import shlex
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import is_dataclass
from itertools import zip_longest

from anyforge.cli.actions import habits
from anyforge.cli.actions.arguments import ArgumentFlag, choices_of, is_json, is_list, item_type
from anyforge.cli.actions.checkout import branch_default
from anyforge.cli.actions.hints import as_commands
from anyforge.cli.actions.nouns import NOUNS
from anyforge.cli.actions.verbs import Verb, find_verb, placeholder_of, verb_names
from anyforge.engine.parameters import PROJECT, Parameter, Parsed, parameters_of

WIDTH = 80
# `next` gives these, so nobody needs to know them.
GIVEN_BY_NEXT = ("cursor", "offset")
USAGE_COLUMN = 32
FLAG_COLUMN = 30


def noun_help(noun: str) -> str:
    verbs = [verb for name in verb_names(noun) if (verb := find_verb(noun, name))]
    rows = (f"  {usage_of(verb).partition(' ')[2]:{USAGE_COLUMN}}  {_gist(verb)}".rstrip() for verb in verbs)
    listed = "\n".join(row if len(row) <= WIDTH else f"{row[:WIDTH].rpartition(' ')[0]} …" for row in rows)
    return f"{NOUNS[noun].summary}.\n\n{listed}\n\n`anyforge {noun} VERB --help` has a verb's flags and an example."


def verb_help(verb: Verb, flags: Sequence[ArgumentFlag], output_flags: Iterable[str]) -> str:
    summary = as_commands(verb.summary or verb.tool.summary, verb)
    default = branch_default(verb)
    about = " ".join(
        filter(None, (summary and f"{summary[0].upper()}{summary[1:].rstrip('.')}.", default and default.help))
    )
    listed = [f for f in flags if not f.hidden and not f.from_file and f.parameter.name not in GIVEN_BY_NEXT]
    described = {_spelt(flag): _described(flag.parameter, verb) for flag in listed if _needs_a_line(flag, verb)}
    lines = [_wrapped(f"{spelt:{FLAG_COLUMN}}  {text}") for spelt, text in described.items() if text]
    plain = sorted((spelt for spelt, text in described.items() if not text), key=lambda spelt: len(spelt) > FLAG_COLUMN)
    lines += _in_two_columns(plain)
    if files := [
        f.flags[0] for f in flags if f.from_file and not f.parameter.from_urls and _is_often_long(f.parameter)
    ]:
        lines.append(_wrapped(f"{', '.join(files)} FILE  (- is standard input)"))
    lines.append(f"  {'  '.join(output_flags)}")
    sections = (textwrap.fill(about, WIDTH, break_on_hyphens=False), "\n".join(lines), f"Example: {example_of(verb)}")
    return "\n\n".join(filter(None, sections))


def usage_of(verb: Verb) -> str:
    default = branch_default(verb)

    def shown(parameter: Parameter) -> str:
        word = "|".join(choices_of(parameter)) or placeholder_of(parameter.name)
        word += "..." if is_list(parameter) else ""
        has_a_default = parameter.name == PROJECT or (default and default.argument == parameter.name)
        is_needed = parameter.required or parameter.name in habits.NEEDED_WHERE_POSITIONAL
        return word if is_needed and not has_a_default else f"[{word}]"

    return " ".join([verb.words, *(shown(verb.parameters[name]) for name in verb.positional)])


def example_of(verb: Verb) -> str:
    def value(parameter: Parameter) -> str:
        usual = "345" if item_type(parameter) is int else parameter.name.upper()
        return next(iter(choices_of(parameter)), None) or habits.EXAMPLE_VALUES.get(parameter.name, usual)

    generated = shlex.join(value(verb.parameters[name]) for name in verb.positional)
    shortcut = habits.SHORTCUTS.get(verb.words)
    written = habits.EXAMPLES.get(shortcut.of if shortcut and shortcut.takes is None else verb.words)
    return f"anyforge {verb.words} {written or generated}".rstrip()


def _gist(verb: Verb) -> str:
    return as_commands(verb.summary.partition(". ")[0].partition("; ")[0].rstrip("."), verb)


def _needs_a_line(flag: ArgumentFlag, verb: Verb) -> bool:
    name = flag.parameter.name
    return name not in verb.positional or (name != PROJECT and bool(_described(flag.parameter, verb)))


def _is_often_long(parameter: Parameter) -> bool:
    return not parameter.marker(Parsed) and parameter.name not in ("path", "paths", "grep")


def _spelt(flag: ArgumentFlag) -> str:
    parameter, kind = flag.parameter, item_type(flag.parameter)
    names = [*(name for name in flag.flags if not name.startswith("--")), flag.flags[0]]
    names += ["--body"] if "--body" in flag.flags[1:] else []
    if kind is bool:
        return flag.flags[0]
    if choices := choices_of(parameter):
        value = "|".join(choices)
    elif is_json(parameter):
        value = "JSON"
    elif is_list(parameter):
        value = "A,B"
    else:
        value = {"int": "N", "datetime": "DATE", "date": "DATE", "Project": "PROJECT"}.get(kind.__name__, "TEXT")
    return f"{', '.join(names)} {value}"


def _described(parameter: Parameter, verb: Verb) -> str:
    if parameter.name == PROJECT:
        return "default: the checkout's" + (
            "; '*' for all" if not parameter.required and verb.action.name == "list" else ""
        )
    if isinstance(kind := item_type(parameter), type) and is_dataclass(kind):
        return f"a JSON list, or once for each item 'NAME=VALUE ...', of: {', '.join(_fields(parameters_of(kind)))}"
    return as_commands(parameter.description or "", verb)


def _fields(fields: Iterable[Parameter]) -> Iterator[str]:
    for each in fields:
        yield each.name + (f"={'|'.join(choices)}" if (choices := choices_of(each)) else "")


def _in_two_columns(flags: list[str]) -> Iterator[str]:
    half = (len(flags) + 1) // 2
    for left, right in zip_longest(flags[:half], flags[half:], fillvalue=""):
        yield f"  {left:{FLAG_COLUMN}}  {right}".rstrip()


def _wrapped(text: str) -> str:
    return textwrap.fill(
        text, WIDTH, initial_indent="  ", subsequent_indent=" " * (FLAG_COLUMN + 4), break_on_hyphens=False
    )
