"""Pick the columns or fields that `--fields` names out of a result."""

import re
from collections.abc import Iterator
from types import UnionType
from typing import Any, Union, get_args, get_origin

import click
from msgspec import Struct
from msgspec.structs import fields

from anyforge.engine.declare import Action
from anyforge.engine.spelling import folded
from anyforge.engine.text_layout import Tree
from anyforge.results import Listing, Result, Text
from anyforge.text.names import quoted

NEVER_SHOWN = ("cursor_after", "media")


class Fields(Struct, frozen=True):
    names: list[str]
    # Whether they are of the result's rows, if it has any, and not of the result itself.
    are_columns: bool

    def are_columns_of(self, tree: Tree) -> bool:
        return self.are_columns and "items" in tree

    def picked(self, record: Tree) -> Tree:
        return {name: record.get(name) for name in self.names}


def read_fields(typed: str, action: Action) -> Fields:
    """Check the names against the action's declared result, before the call, since a result omits what is empty."""
    results = _results(action)
    own = [field.name for result in results for field in fields(result) if field.name not in NEVER_SHOWN]
    rows = [row for result in results for f in fields(result) if f.name == "items" for row in _structs(f.type)]
    columns = [field.name for row in rows for field in fields(row)]
    spelt = {folded(name): name for name in (*own, *columns)}
    names = [spelt.get(folded(name), name.strip()) for name in typed.split(",") if name.strip()]
    if names and {*names} <= {*columns} and (any(map(_is_a_list, results)) or not {*names} <= {*own}):
        return Fields(names, are_columns=True)
    # The raw API's results have no declared fields.
    if names and ({*names} <= {*own} or not own):
        return Fields(names, are_columns=False)
    offered = " or of ".join(", ".join(dict.fromkeys(group)) for group in (columns, own) if group)
    raise click.UsageError(f"--fields cannot be {quoted(typed)}. Use some of {offered}.")


def names_fields(word: str, action: Action) -> bool:
    """Tell whether the word after `--json` is a list of fields, as in `gh`, and not the verb's next argument."""
    if re.fullmatch(r"[a-z]\w*(,[a-z]\w*)+", word, re.IGNORECASE):
        return True
    try:
        return declares_fields(action) and bool(read_fields(word, action))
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
