"""Write the help of a noun and of a verb, each short enough for a screen."""

import shlex
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import is_dataclass

from anyforge.cli.actions import habits
from anyforge.cli.actions.arguments import ArgumentFlag, choices_of, is_json, is_list, item_type
from anyforge.cli.actions.availability import narrowed, why_off
from anyforge.cli.actions.checkout import branch_default
from anyforge.cli.actions.hints import as_commands
from anyforge.cli.actions.verbs import Verb, find_verb, flag_of, placeholder_of, verb_names
from anyforge.engine.parameters import PROJECT, Parameter, Parsed, parameters_of
from anyforge.settings import Settings

WIDTH = 80
# `next` gives the first two, so nobody needs to know them. `--lines` stands for the others.
UNLISTED = ("page", "cursor", "offset", "start_line", "end_line")
# These are alike in every verb, and share a line with the flags for output.
COMMON = {PROJECT: "-R PROJECT", "per_page": "-L ROWS"}
USAGE_COLUMN = 32
FLAG_COLUMN = 24


def noun_help(noun: str, settings: Settings) -> str:
    def row(verb: Verb) -> str:
        off = " (turned off)" if why_off(verb, settings) else ""
        return f"  {usage_of(verb).partition(' ')[2]:{USAGE_COLUMN}}  {verb.title}{off}\n"

    verbs = (verb for name in verb_names(noun) if (verb := find_verb(noun, name)))
    listed = "".join(row(usable) for verb in verbs if (usable := narrowed(verb, settings)))
    return f"{listed}\nEach verb has --help."


def verb_help(declared: Verb, flags: Sequence[ArgumentFlag], output_flags: Iterable[str], settings: Settings) -> str:
    if not (verb := narrowed(declared, settings)):
        return f"{declared.title}. Your forge does not have this."
    if cause := why_off(verb, settings):
        return f"{verb.title}. This is turned off: {cause}."
    usable = verb.parameters
    default = branch_default(verb)
    summary = " ".join(filter(None, (as_commands(about(verb), verb), default and default.help)))
    listed = {p.name: p for p in _listed(usable) if p.name not in COMMON}
    described = {
        _spelt(flag, parameter): text
        for flag in flags
        if not flag.from_file and not flag.choice and (parameter := listed.get(flag.parameter.name))
        if (text := _described(parameter, verb)) or parameter.name not in verb.positional
    }
    lines = [_wrapped(f"{spelt:{FLAG_COLUMN}}  {text}") for spelt, text in described.items() if text]
    plain = [spelt for spelt, text in described.items() if not text]
    plain += ["--lines N[-M]"] if "start_line" in usable else []
    files = (flag for flag in flags if flag.from_file and flag.parameter.name in listed)
    if long := [flag.flags[0] for flag in files if _is_often_long(flag.parameter)]:
        plain.append(f"{', '.join(long)} FILE|-")
    common = [flag for name, flag in COMMON.items() if name in usable and name not in verb.positional]
    lines += [*_in_rows(plain), *_in_rows([*common, *output_flags])]
    sections = (textwrap.fill(summary, WIDTH, break_on_hyphens=False), "\n".join(lines), f"Example: {example_of(verb)}")
    return "\n\n".join(sections)


def about(verb: Verb) -> str:
    """Return what a verb does. A docstring that is no sentence goes in brackets after the title."""
    details = verb.details.rstrip(".")
    if details[:1].isupper() and verb.details.endswith("."):
        return verb.details
    return f"{verb.title} ({details})." if details else f"{verb.title}."


def flag_names(verb: Verb) -> list[str]:
    usable = verb.parameters
    names = [flag_of(p.name) for p in _listed(usable) if p.name not in (*verb.positional, *COMMON)]
    names += ["--lines"] if "start_line" in usable else []
    return [*names, *(flag.split()[0] for name, flag in COMMON.items() if name in usable)]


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


def _listed(parameters: Mapping[str, Parameter]) -> Iterator[Parameter]:
    return (each for each in parameters.values() if each.published and each.name not in UNLISTED)


def _is_often_long(parameter: Parameter) -> bool:
    is_short = parameter.marker(Parsed) or parameter.from_urls or parameter.name in ("path", "paths", "grep")
    return not is_short


def _spelt(flag: ArgumentFlag, parameter: Parameter) -> str:
    kind = item_type(parameter)
    short = [name for name in flag.flags if not name.startswith("--")]
    names = "/".join([*short, flag.flags[0], *(["--body"] if "--body" in flag.flags[1:] else [])])
    if kind is bool:
        return flag.flags[0]
    if choices := choices_of(parameter):
        value = "|".join(choices)
    elif is_json(parameter):
        value = "JSON"
    elif is_list(parameter):
        value = "A,B"
    else:
        value = {"int": "N", "datetime": "DATE", "date": "DATE"}.get(kind.__name__, "TEXT")
    return f"{names} {value}"


def _described(parameter: Parameter, verb: Verb) -> str:
    if isinstance(kind := item_type(parameter), type) and is_dataclass(kind):
        return f"or 'NAME=VALUE ...', once for each item: {', '.join(_fields(parameters_of(kind)))}"
    return as_commands(parameter.description or "", verb)


def _fields(fields: Iterable[Parameter]) -> Iterator[str]:
    for each in fields:
        yield each.name + (f"={'|'.join(choices)}" if (choices := choices_of(each)) else "")


def _in_rows(flags: Iterable[str]) -> list[str]:
    """Put as many flags on a line as fit, and never part one from its value."""
    rows: list[str] = []
    for flag in flags:
        if not rows or len(f"{rows[-1]}  {flag}") > WIDTH:
            rows.append("")
        rows[-1] += f"  {flag}"
    return rows


def _wrapped(text: str) -> str:
    return textwrap.fill(
        text, WIDTH, initial_indent="  ", subsequent_indent=" " * (FLAG_COLUMN + 4), break_on_hyphens=False
    )
