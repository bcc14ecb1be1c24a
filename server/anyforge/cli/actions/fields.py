"""Pick the columns or fields that `--fields` names out of a result."""

from collections.abc import Iterator

import click
from msgspec import Struct, inspect

from anyforge.engine.declare import Action
from anyforge.engine.spelling import folded
from anyforge.engine.text_layout import Tree
from anyforge.results import Listing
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
    results = list(_structs(inspect.type_info(action.handler.__annotations__["return"])))
    own = [field.name for result in results for field in result.fields if field.name not in NEVER_SHOWN]
    rows = [row for result in results for f in result.fields if f.name == "items" for row in _structs(f.type)]
    columns = [field.name for row in rows for field in row.fields]
    spelt = {folded(name): name for name in (*own, *columns)}
    names = [spelt.get(folded(name), name.strip()) for name in typed.split(",") if name.strip()]
    is_a_list = any(issubclass(getattr(result.cls, "__origin__", result.cls), Listing) for result in results)
    if names and {*names} <= {*columns} and (is_a_list or not {*names} <= {*own}):
        return Fields(names, are_columns=True)
    # The raw API's results have no declared fields.
    if names and ({*names} <= {*own} or not own):
        return Fields(names, are_columns=False)
    offered = " or of ".join(", ".join(dict.fromkeys(group)) for group in (columns, own) if group)
    raise click.UsageError(f"--fields cannot be {quoted(typed)}. Use some of {offered}.")


def _structs(kind: inspect.Type) -> Iterator[inspect.StructType]:
    if isinstance(kind, inspect.StructType):
        yield kind
    elif isinstance(kind, inspect.ListType):
        yield from _structs(kind.item_type)
    elif isinstance(kind, inspect.UnionType):
        for member in kind.types:
            yield from _structs(member)
