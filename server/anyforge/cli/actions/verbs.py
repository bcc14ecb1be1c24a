"""Find a noun's verbs in the declarations of its features."""

import pkgutil
import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from msgspec import Struct

from anyforge.cli.actions import habits
from anyforge.cli.actions.nouns import NOUNS, OTHER_VERBS
from anyforge.cli.actions.titles import title_of
from anyforge.engine.declare import Action, Tool
from anyforge.engine.parameters import PROJECT, Parameter
from anyforge.wiring.served import all_tools


class Verb(Struct, frozen=True):
    # As it is typed after `anyforge`: the noun, and the verb unless that is the noun's only one.
    words: str
    tool: Tool
    action: Action
    title: str
    # What the action's docstring adds to the title.
    details: str
    parameters: dict[str, Parameter]
    positional: tuple[str, ...]
    fixed: Mapping[str, str] = {}

    @property
    def noun(self) -> str:
        return self.words.partition(" ")[0]

    def call_with(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """Return the arguments of the tool's call, as an MCP client would send them."""
        named = {"projectId" if name == PROJECT else name: value for name, value in values.items()}
        return {**named, **self.fixed, **({"action": self.action.name} if self.tool.has_actions else {})}


def flag_of(argument: str) -> str:
    dashed = re.sub(r"_|(?<=[a-z])(?=[A-Z])", "-", argument).lower()
    return f"--{habits.FLAG_NAMES.get(argument, dashed)}"


def placeholder_of(argument: str) -> str:
    return flag_of(argument)[2:].upper().replace("-", "_")


@cache
def tools_of(noun: str) -> tuple[Tool, ...]:
    """Load the tools that a noun's features declare."""
    packages = tuple(f"anyforge.features.{feature}." for feature in NOUNS[noun].features)
    modules = [module for package in packages for module in _declaring_modules(package)]
    found = {value.name: value for module in modules for value in vars(module).values() if isinstance(value, Tool)}
    # Another feature may add an action to a tool, so the tool's own feature is that of its first action.
    return tuple(
        tool for tool in found.values() if next(iter(tool.actions.values())).handler.__module__.startswith(packages)
    )


def _declaring_modules(package: str) -> Iterator[ModuleType]:
    yield (tools := import_module(f"{package}tools"))
    for part in pkgutil.iter_modules(getattr(tools, "__path__", ())):
        yield import_module(f"{tools.__name__}.{part.name}")


def declared_verbs(noun: str) -> dict[str, Verb]:
    """Return one verb for each of the noun's actions, by name. This loads every feature."""
    all_tools()
    return loaded_verbs(noun)


def loaded_verbs(noun: str) -> dict[str, Verb]:
    """Return the verbs that the noun's own features declare, and any that other loaded features have added."""
    actions = [(tool, action) for tool in tools_of(noun) for action in tool.actions.values()]
    verbs = {}
    for tool, action in sorted(actions, key=lambda pair: not pair[0].read_only):
        name = habits.RENAMED.get(f"{noun} {action.name}", action.name.replace("_", "-"))
        words = f"{noun} {name}" if len(actions) > 1 else noun
        required = tuple(p.name for p in action.parameters.values() if p.required and p.name != PROJECT)
        positional = habits.POSITIONAL.get(words, required)
        assert name not in verbs, f"two actions are called {words}: rename one in habits.RENAMED"
        verbs[name] = Verb(words, tool, action, title_of(words), action.doc, action.parameters, positional)
    return verbs


def verb_names(noun: str) -> list[str]:
    shortcuts = (words.split()[1] for words in habits.SHORTCUTS if words.startswith(f"{noun} "))
    return list(dict.fromkeys([*declared_verbs(noun), *shortcuts]))


def find_verb(noun: str, name: str) -> Verb | None:
    return _named(noun, name, loaded_verbs(noun)) or _named(noun, name, declared_verbs(noun))


def _named(noun: str, name: str, declared: dict[str, Verb]) -> Verb | None:
    name = name if name in declared else OTHER_VERBS.get(name, name)
    if verb := declared.get(name) or next(
        (v for v in declared.values() if v.action.name == name.replace("-", "_")), None
    ):
        return verb
    if not (shortcut := habits.SHORTCUTS.get(f"{noun} {name}")):
        return None
    other_noun, other_name = shortcut.of.split()
    whole = loaded_verbs(other_noun)[other_name]
    kept = whole.parameters if shortcut.takes is None else (PROJECT, *shortcut.positional, *shortcut.takes)
    parameters = {name: parameter for name, parameter in whole.parameters.items() if name in kept}
    details = whole.details if shortcut.takes is None else ""
    return Verb(
        f"{noun} {name}",
        whole.tool,
        whole.action,
        shortcut.title,
        details,
        parameters,
        shortcut.positional,
        shortcut.fixed,
    )
