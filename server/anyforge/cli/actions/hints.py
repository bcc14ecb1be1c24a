"""Reword what the tools say of each other and of their arguments, as commands and flags."""

import re
from functools import cache

from anyforge.cli.actions.nouns import NOUNS
from anyforge.cli.actions.verbs import Verb, declared_verbs, flag_of
from anyforge.engine.parameters import PROJECT

QUOTED = r"""(?<!\w)(?:'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")(?!\w)"""
# Plain English has no such word, so it is a tool's or an argument's name, unless it stands in a path or in quotes.
NAME = r"(?<![\w/.=:{-])(?P<name>[a-z]+(?:(?:_[a-z]+)+|Id))(?![\w/-]|\.\w)"
NAME_OUTSIDE_QUOTES = re.compile(rf"{QUOTED}|{NAME}(?: (?=(?P<following>[a-z_]+)))?")
LIKE_A_TOOL = re.compile(r"(?:browse|manage|get|list|create|update|delete|commit|upload|download)_")


@cache
def _commands() -> dict[str, str]:
    """Return the command of every action by its label, and the noun of every tool by its name."""
    verbs = [verb for noun in NOUNS for verb in declared_verbs(noun).values()]
    return {v.tool.name: v.noun for v in verbs} | {v.tool.label(v.action): v.words for v in verbs}


def as_commands(text: str, verb: Verb) -> str:
    flags = {name: flag_of(name) for name in verb.parameters} | dict.fromkeys(
        ("projectId", "project_id"), flag_of(PROJECT)
    )
    parts, place = [], 0
    while found := NAME_OUTSIDE_QUOTES.search(text, place):
        name, end = found["name"], found.end("name")
        if name in flags:
            replacement = flags[name]
        elif name and LIKE_A_TOOL.match(name) and name in _commands():
            if (label := f"{name} {found['following']}") in _commands():
                name, end = label, found.end("following")
            replacement = f"`anyforge {_commands()[name]}`"
        else:
            replacement, end = found[0], found.end()
        parts += [text[place : found.start()], replacement]
        place = end
    return "".join([*parts, text[place:]]).replace("``anyforge", "`anyforge")
