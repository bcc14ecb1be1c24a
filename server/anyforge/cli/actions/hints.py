"""Reword what the tools say of each other and of their arguments, as commands and flags."""

import re
import shlex
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from anyforge import limits
from anyforge.cli.actions.nouns import NOUNS
from anyforge.cli.actions.verbs import Verb, declared_verbs, flag_of, placeholder_of
from anyforge.engine.arguments.parsing import parse_call
from anyforge.engine.parameters import PROJECT
from anyforge.engine.text_layout import Tree
from anyforge.errors import ToolError
from anyforge.settings import Settings

QUOTED = r"""(?<!\w)(?:'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")(?!\w)"""
# Plain English has no such word, so it is a tool's or an argument's name, unless it stands in a path or in quotes.
NAME = r"(?<![\w/.=:{-])(?P<name>[a-z]+(?:(?:_[a-z]+)+|Id))(?![\w/-]|\.\w)"
NAME_OUTSIDE_QUOTES = re.compile(rf"{QUOTED}|{NAME}(?: (?=(?P<following>[a-z_]+)))?")
LIKE_A_TOOL = re.compile(r"(?:browse|manage|get|list|create|update|delete|commit|upload|download)_")
# What may follow an action's name: " path=/", " with revision", " with number and wait".
ARGUMENT = re.compile(r" (?P<given>[a-z_]+)=(?P<value>[\w/]+)| (?:with|and)(?: this)? (?P<asked>[a-z_]+)\b")
# The arguments that say what a call is about, so that a hint's command is about the same.
SUBJECTS = ("number", "page_name", "tag")
# The fields of a result, or of its rows, in which we name tools and arguments.
HINT_FIELDS = ("error", "note", "cut", "prefer", "more_files", "use", "tool", "reason", "members")


class Subject(NamedTuple):
    """Hold what a call was about, for the commands in its hints."""

    # The flags of the settings, which stand before the noun.
    settings_words: Sequence[str]
    # By declared name. The project and the forge are left out where they are the defaults.
    values: Mapping[str, str]


def subject_of(verb: Verb, values: Mapping[str, Any], settings: Settings, settings_words: Sequence[str]) -> Subject:
    """Read a call again, since a URL in it may have given the forge, the project and the number."""
    try:
        call = parse_call(verb.tool, verb.call_with(values), settings)
    except ToolError:
        return Subject(settings_words, {name: values[name] for name in (PROJECT, "forge") if name in values})
    known = {name: str(value) for name, value in call.interpretations[0].items() if type(value) in (str, int)}
    if call.project and not call.project_is_default:
        known[PROJECT] = call.project
    if len(settings.instances) > 1:
        known["forge"] = call.instance.name
    return Subject(settings_words, known)


@cache
def _verbs() -> dict[str, Verb]:
    """Return the verb of every action, by its label."""
    return {verb.tool.label(verb.action): verb for noun in NOUNS for verb in declared_verbs(noun).values()}


def as_commands(
    text: str, verb: Verb, subject: Callable[[], Subject] | None = None, *, kept: Collection[str] = ()
) -> str:
    """Reword `verb`'s text. With a `subject`, each command gets its arguments. The names in `kept` stay as they are."""
    flags = {name: flag_of(name) for name in verb.parameters} | dict.fromkeys(
        ("projectId", "project_id"), flag_of(PROJECT)
    )
    parts, place = [], 0
    while found := NAME_OUTSIDE_QUOTES.search(text, place):
        name, replacement, end = found["name"], found[0], found.end()
        if name in flags:
            replacement, end = flags[name], found.end("name")
        elif name and name not in kept and LIKE_A_TOOL.match(name):
            label = f"{name} {found['following']}"
            if named := _verbs().get(label) or _verbs().get(name):
                end = found.end("following" if label in _verbs() else "name")
                command, end = _command(named, verb, subject(), text, end) if subject else (named.words, end)
                replacement = f"`anyforge {command}`"
            elif words := _command_of_tool(name, verb):
                replacement, end = f"`anyforge {words}`", found.end("name")
        parts += [text[place : found.start()], replacement]
        place = end
    return "".join([*parts, text[place:]]).replace("``anyforge", "`anyforge")


def with_hints_reworded(tree: Tree, reword: Callable[[str], str], *, in_rows: bool) -> Tree:
    """Reword a result's hints, and with `in_rows` those of its rows. Fenced text is other people's, and stays."""

    def changed(name: str, value: Any) -> Any:
        if in_rows and isinstance(value, dict):
            return with_hints_reworded(value, reword, in_rows=True)
        if in_rows and isinstance(value, list):
            return type(value)(changed(name, item) for item in value)
        return reword(value) if name in HINT_FIELDS and type(value) is str else value

    return {name: changed(name, value) for name, value in tree.items()}


def _command_of_tool(name: str, running: Verb) -> str | None:
    """Return what stands for a tool that is named without an action."""
    if name == running.tool.name:
        return running.words
    return next((f"{verb.noun} --help" for verb in _verbs().values() if verb.tool.name == name), None)


def _command(named: Verb, running: Verb, subject: Subject, text: str, end: int) -> tuple[str, int]:
    """Return a command with its arguments, and where in `text` those that follow its name at `end` stop."""
    known = dict(subject.values)
    if (named.noun == "issue") != (running.noun == "issue"):
        # An issue and a merge request may have the same number.
        known.pop("number", None)
    values = {name: known[name] for name in SUBJECTS if name in known and name in named.parameters}
    while (more := ARGUMENT.match(text, end)) and (name := more["given"] or more["asked"]) in named.parameters:
        usual = str(limits.WAIT_SECONDS) if name == "wait" else placeholder_of(name)
        values[name], end = more["value"] or known.get(name) or usual, more.end()
    words = [*subject.settings_words, *named.words.split()]
    for name in named.positional:
        is_needed = name in values or named.parameters[name].required
        if name == PROJECT or not is_needed or values.get(name, "").startswith("-"):
            break
        words.append(values.pop(name, placeholder_of(name)))
    values |= {name: known[name] for name in (PROJECT, "forge") if name in known.keys() & {"forge", *named.parameters}}
    return shlex.join([*words, *(word for name, value in values.items() for word in (flag_of(name), value))]), end
