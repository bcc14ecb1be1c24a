"""Pick the columns or fields that `--fields` names out of a result."""

import re
from collections.abc import Iterator, Mapping
from types import UnionType
from typing import Any, Union, get_args, get_origin

import click
from msgspec import Struct
from msgspec.structs import fields

from anyforge.cli.actions import habits
from anyforge.cli.actions.verbs import Verb
from anyforge.engine.declare import Action
from anyforge.engine.parameters import AddsColumns
from anyforge.engine.spelling import folded
from anyforge.engine.text_layout import Tree
from anyforge.results import Listing, Result, Text
from anyforge.text.names import quoted

NEVER_SHOWN = ("cursor_after", "media")


class Fields(Struct, frozen=True):
    # Our name for each, by the name that it is printed under. A script that asks for created_at looks for that.
    names: dict[str, str]
    # Whether they are of the result's rows, if it has any, and not of the result itself.
    are_columns: bool
    draft_is_a_state: bool

    def are_columns_of(self, tree: Tree) -> bool:
        return self.are_columns and "items" in tree

    def picked(self, record: Tree) -> Tree:
        if self.draft_is_a_state:
            record = record | {"draft": record.get("state") == "draft"}
        return {shown: record.get(name) for shown, name in self.names.items()}


def read_fields(typed: str, verb: Verb) -> Fields:
    """Check the names against the action's declared result, before the call, since a result omits what is empty."""
    results, has_draft = _results(verb.action), verb.words in habits.DRAFT_IS_A_STATE
    own = {f.name: f.type for result in results for f in fields(result) if f.name not in NEVER_SHOWN}
    rows = [row for result in results for f in fields(result) if f.name == "items" for row in _structs(f.type)]
    columns = {field.name: field.type for row in rows for field in fields(row)}
    if has_draft:
        (own if "state" in own else columns)["draft"] = bool
    names = dict(_named(word.strip(), own | columns) for word in typed.split(",") if word.strip())
    ours = {*names.values()}
    if ours and ours <= {*columns} and (any(map(_is_a_list, results)) or not ours <= {*own}):
        return Fields(names, are_columns=True, draft_is_a_state=has_draft)
    # The raw API's results have no declared fields.
    if ours and (ours <= {*own} or not own):
        return Fields(names, are_columns=False, draft_is_a_state=has_draft)
    unknown = ",".join(shown for shown, name in names.items() if name not in own | columns)
    offered = " or of ".join(", ".join(group) for group in (columns, own) if group)
    raise click.UsageError(f"--fields cannot be {quoted(unknown or typed)}. Use some of {offered}.")


def _named(word: str, types: Mapping[str, Any]) -> tuple[str, str]:
    """Return the name to print a typed field under, and our name for it."""
    key, spelt = folded(word), {folded(name): name for name in types}
    if key in spelt:
        return spelt[key], spelt[key]
    # Only a text can be a date: a branch's `merged` is no merged_at.
    dates = {f"{folded(name)}at": name for name, kind in types.items() if str in (kind, *get_args(kind))}
    meant = dates.get(key) or habits.FIELD_NAMES.get(key, word)
    return word, meant if meant in types else word


def switches_for(picked: Fields, verb: Verb) -> list[str]:
    """Return the switches without which some of these columns would be blank."""
    adding = ((name, parameter.marker(AddsColumns)) for name, parameter in verb.parameters.items())
    return [name for name, adds in adding if adds and not {*adds.columns}.isdisjoint(picked.names.values())]


def names_fields(word: str, verb: Verb) -> bool:
    """Tell whether the word after `--json` is a list of fields, as in `gh`, and not the verb's next argument."""
    if re.fullmatch(r"[a-z]\w*(,[a-z]\w*)+", word, re.IGNORECASE):
        return True
    try:
        return declares_fields(verb.action) and bool(read_fields(word, verb))
    except click.UsageError:
        return False


def declares_fields(action: Action) -> bool:
    """Tell whether we name the fields of the action's results, as we do not of the raw API's."""
    return _results(action) != [Result]


def lists_only_rows(action: Action) -> bool:
    """Tell whether the rows of the action's results are all their data, as they are not of a diff or an issue."""
    results = _results(action)
    lists = list(filter(_is_a_list, results))
    has_text = any(Text in (field.type, *get_args(field.type)) for result in lists for field in fields(result))
    return (bool(lists) and not has_text) or not declares_fields(action)


def _results(action: Action) -> list[Any]:
    return list(_structs(action.handler.__annotations__["return"]))


def _is_a_list(result: Any) -> bool:
    return issubclass(get_origin(result) or result, Listing)


def _structs(kind: Any) -> Iterator[Any]:
    """Yield the kinds of record that a value of this type can be, or be a list of."""
    if get_origin(kind) in (Union, UnionType, list):
        for member in get_args(kind):
            yield from _structs(member)
    elif isinstance(origin := get_origin(kind) or kind, type) and issubclass(origin, Struct):
        yield kind
