"""Judge whether a change breaks the server, and which tools and actions it touches."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from bumping.spec_changes import SpecChange
from bumping.usage import GENERATED, Site, Unit, reach

# BaseAdapter.rows adds these to every paged call.
PAGING = ("page", "per_page", "limit")


@dataclass(frozen=True)
class Impact:
    change: SpecChange
    operations: list[str]
    breaks: bool
    why: str
    # Actions, then the code outside every action.
    touched: list[str]


def declared_actions() -> dict[str, str]:
    """Return each action's label, with its handler's full name."""
    from anyforge.wiring.tools import TOOLS

    return {
        tool.label(action): f"{action.handler.__module__}.{action.handler.__qualname__.partition('.<')[0]}"
        for tool in TOOLS
        for action in tool.actions.values()
    }


@cache
def _key(name: str) -> str:
    """Return one spelling for a name in the spec and the Python name that the generators make of it."""
    return re.sub(r"[^a-z0-9.]", "", re.sub(r"\bfield_", "", name.lower()))


class Usage:
    def __init__(self, units: dict[str, Unit], actions: dict[str, str]) -> None:
        self._units = units
        self._reached = {label: reach(units, handler) for label, handler in actions.items()}
        self._referrers: dict[str, set[str]] = defaultdict(set)
        self._words: dict[str, set[str]] = defaultdict(set)
        for name, unit in units.items():
            self._words[unit.module] |= set(map(_key, unit.words))
            for target in (*unit.refers, *(method for method, _ in unit.overrides)):
                self._referrers[_key(target)].add(name)

    def judge(self, client: str, change: SpecChange, operations: list[str], type_errors: str | None) -> Impact:
        """Judge one change to the spec.

        `type_errors` is mypy's output on the regenerated project, or None if there is no such project.
        """
        callers = {user for name in operations for user in self._referrers[_key(f"{GENERATED}{client}.calls.{name}")]}
        users, verdicts = self._affected(client, change, callers)
        # Generation stops at a chosen route that is gone, whether or not it is called.
        breaks = bool(users) or (change.place == "operation" and not change.name)
        why = verdicts[not users]
        if users and change.kind == "retyped" and type_errors is not None and self._is_checked(change, users):
            breaks = any(self._has_error(user, type_errors) for user in users)
            why += ", and that code fails the type check" if breaks else ", and that code fits the new type"
        return Impact(change, operations, breaks, why, self._touched(users, callers))

    def _is_checked(self, change: SpecChange, users: set[str]) -> bool:
        """Tell whether mypy would notice this change.

        It sees neither into untyped values, nor that `if value:` means something else once a boolean is text.
        """
        untyped = any(_key(change.name) in map(_key, self._units[user].untyped) for user in users)
        return not untyped and not change.detail.startswith("boolean")

    def _has_error(self, user: str, type_errors: str) -> bool:
        unit = self._units[user]
        file = unit.module.replace(".", "/")
        lines = re.findall(rf"^server/{file}(?:/__init__)?\.py:(\d+): error", type_errors, re.MULTILINE)
        return any(int(line) in unit.lines for line in lines)

    def _affected(self, client: str, change: SpecChange, callers: set[str]) -> tuple[set[str], tuple[str, str]]:
        """Return the functions that the change breaks, and what to say if there are some and if there are none."""
        kind = "calls" if change.place in ("operation", "path", "query") else "models"
        owner, name = _key(f"{GENERATED}{client}.{kind}.{change.owner}"), _key(change.name)
        sites = [(user, site) for user in self._referrers[owner] for site in self._sites(user, owner)]
        if change.place == "operation" or (change.place, change.kind) == ("path", "retyped"):
            return callers, ("we call it", "it is chosen, though never called")
        if change.place == "model":
            return self._referrers[owner], ("we name the model", "we never name the model")
        if change.place == "path":
            by_name = {user for user, site in sites if name in map(_key, site.given)}
            return by_name, ("we pass it by name", "we pass it by position")
        members = self._referrers[f"{owner}.{name}"]
        if change.place == "read":
            return members | self._untyped_readers(client, name, callers), ("we read it", "we never read it")
        if change.kind == "required":
            lacking = {user for user, site in sites if not self._gives(user, site, name)}
            return lacking, ("we do not send it", "we always send it" if sites else "we never send its object")
        senders = members | {user for user, site in sites if self._gives(user, site, name)}
        if change.place == "query":
            # A parameter can also be put into a built call's query.
            paged = change.name in PAGING
            senders |= {user for user in callers if paged or self._adds_to_query(user, change.name)}
        if change.kind == "narrowed":
            spoken = any(_key(value) in words for words in self._words.values() for value in change.values)
            return senders if spoken else set(), ("we may send such a value", "we send no such value")
        return senders, ("we send it", "we never send it")

    def _sites(self, user: str, owner: str) -> list[Site]:
        return [site for site in self._units[user].sites if _key(site.target) == owner]

    def _gives(self, user: str, site: Site, name: str) -> bool:
        return name in map(_key, site.given) or (site.is_open and name in self._words_around(user))

    def _words_around(self, user: str) -> set[str]:
        """Collect what `**arguments` may hold: the words of a function's module, and of its package's helpers and
        callers.
        """
        module = self._units[user].module
        near = (self._units[name] for name in reach(self._units, user) | self._referrers[_key(user)])
        beside = [unit for unit in near if unit.module.rpartition(".")[0] == module.rpartition(".")[0]]
        return self._words[module] | {_key(word) for unit in beside for word in unit.words}

    def _adds_to_query(self, user: str, name: str) -> bool:
        unit = self._units[user]
        return f"{GENERATED}call.Call.query" in unit.refers and name in unit.words

    def _untyped_readers(self, client: str, name: str, callers: set[str]) -> set[str]:
        """Find adapters' code that takes this name from a value of unknown type, which the call may have returned."""
        modules = {
            unit.module
            for unit in self._units.values()
            if any(target.startswith(f"{GENERATED}{client}.") for target in unit.refers)
        }
        readers = (user for user, unit in self._units.items() if name in map(_key, unit.untyped))
        return {user for user in readers if self._units[user].module in modules and self._touched({user}, callers)}

    def _touched(self, users: set[str], callers: set[str]) -> list[str]:
        """List the actions that both make the call and run the code that uses the changed part."""
        labels = [label for label, reached in self._reached.items() if reached & users and reached & callers]
        outside = users.difference(*self._reached.values())
        return labels + sorted(outside)
