"""Find what differs between two versions of the operations that we use."""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from specs import Json
from specs.normalised import Api, Operation, referred
from specs.prune import prune

Kind = Literal["removed", "renamed", "retyped", "required", "narrowed", "added"]
Place = Literal["operation", "path", "query", "sent", "read", "model"]
RENAME_LIKENESS = 0.6


@dataclass(frozen=True)
class SpecChange:
    kind: Kind
    place: Place
    # Our name for the operation, or the model's name.
    owner: str
    name: str = ""
    detail: str = ""
    # The enum values that are gone.
    values: tuple[str, ...] = ()


def compare(old: Api, new: Api, choices: dict[str, str]) -> dict[SpecChange, list[str]]:
    """List each change, with our names for the operations that it is part of."""
    known = {name: route for name, route in choices.items() if old.find(route)}
    moved = {name: heir.route for name, route in known.items() if (heir := _successor(old, new, route))}
    before, after = prune(old, known, keep_enums=True), prune(new, moved, keep_enums=True)
    changes: dict[SpecChange, list[str]] = {}
    for name, operation in before.operations.items():
        found = [SpecChange("removed", "operation", name, detail=operation.route)]
        if name in moved:
            found = list(_Walk(before, after).operation(name))
            if not new.find(operation.route):
                found.insert(0, SpecChange("renamed", "operation", name, detail=moved[name]))
        for change in dict.fromkeys(found):
            changes.setdefault(change, []).append(name)
    return changes


def _successor(old: Api, new: Api, route: str) -> Operation | None:
    """Find the operation at this route, or else the one that took its id to a new route."""
    was = old.find(route)
    assert was
    arrivals = (operation for key, operation in new.operations.items() if key not in old.operations)
    return new.find(route) or next((operation for operation in arrivals if was.id and operation.id == was.id), None)


class _Walk:
    def __init__(self, before: Api, after: Api) -> None:
        self.before, self.after = before, after
        self.seen: set[tuple[str, str, Place]] = set()

    def operation(self, name: str) -> Iterator[SpecChange]:
        old, new = self.before.operations[name], self.after.operations[name]
        for was, now in zip(old.path_parameters, new.path_parameters, strict=False):
            if was != now:
                yield SpecChange("renamed", "path", name, was, now)
            yield from self.value("path", name, was, old.path_parameters[was], new.path_parameters[now])
        yield from self.fields("query", name, old.query, new.query)
        yield from self.whole("sent", name, "body", old.body, new.body)
        yield from self.whole("read", name, "reply", old.returns, new.returns)

    def whole(self, place: Place, name: str, part: str, old: Json | None, new: Json | None) -> Iterator[SpecChange]:
        if _shape(old) != _shape(new):
            kind: Kind = "added" if place == "read" and old is None else "retyped"
            yield SpecChange(kind, "operation", name, part, f"{_label(old)} to {_label(new)}")
        elif old and new:
            yield from self.value(place, name, part, old, new)

    def fields(self, place: Place, owner: str, old: Json, new: Json) -> Iterator[SpecChange]:
        was, now = old["properties"], new["properties"]
        gone = [name for name in was if name not in now]
        arrived = [name for name in now if name not in was]
        only_pair = len(gone) == len(arrived) == 1 and place == "query"
        was_required = set(old["required"])
        for name in gone:
            alike = [other for other in arrived if _shape(now[other]) == _shape(was[name])]
            respelt = [other for other in alike if _letters(other) == _letters(name)]
            if match := respelt or difflib.get_close_matches(name, alike, 1, 0 if only_pair else RENAME_LIKENESS):
                arrived.remove(match[0])
                was_required |= {match[0]} if name in was_required else set()
                yield SpecChange("renamed", place, owner, name, match[0])
            else:
                yield SpecChange("removed", place, owner, name)
        for name in now:
            if place != "read" and name in new["required"] and name not in was_required:
                yield SpecChange("required", place, owner, name)
            elif name in arrived:
                yield SpecChange("added", place, owner, name)
            if name in was:
                yield from self.value(place, owner, name, was[name], now[name])

    def value(self, place: Place, owner: str, name: str, old: Json, new: Json) -> Iterator[SpecChange]:
        if _shape(old) != _shape(new):
            yield SpecChange("retyped", place, owner, name, f"{_label(old)} to {_label(new)}")
        elif "items" in old:
            yield from self.value(place, owner, name, old["items"], new["items"])
        elif "$ref" in old:
            yield from self.model("read" if place == "read" else "sent", referred(old), referred(new))
        elif place != "read" and (lost := _lost_values(old, new)):
            yield SpecChange("narrowed", place, owner, name, values=lost)

    def model(self, place: Place, old: str, new: str) -> Iterator[SpecChange]:
        if (old, new, place) not in self.seen:
            self.seen.add((old, new, place))
            if old != new:
                yield SpecChange("renamed", "model", old, detail=new)
            yield from self.fields(place, old, self.before.schemas[old], self.after.schemas[new])


def _letters(name: str) -> str:
    return name.replace("_", "").lower()


def _lost_values(old: Json, new: Json) -> tuple[str, ...]:
    return tuple(str(value) for value in old.get("enum", ()) if "enum" in new and value not in new["enum"])


def _label(schema: Json | None) -> str:
    if schema is None:
        return "none"
    if "items" in schema:
        return f"[{_label(schema['items'])}]"
    return referred(schema) if "$ref" in schema else str(schema.get("format") or schema.get("type", "any"))


def _shape(schema: Json | None) -> str:
    """Describe a type, with all models counted as one: their fields are compared apart."""
    if schema and "items" in schema:
        return f"[{_shape(schema['items'])}]"
    return "model" if schema and "$ref" in schema else _label(schema)
