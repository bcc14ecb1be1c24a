"""Keep a list's rows cheap, by showing only their most telling columns and the start of each long text."""

import re
from itertools import accumulate
from typing import Any

from anyforge import limits
from anyforge.engine.text_layout import ROWS_WORTH_SHARING, cell_of, columns_of
from anyforge.text.names import some_of

Row = dict[str, Any]

TOKENS_A_ROW = 80
CELL_CHARACTERS = 80
NAMED_COLUMNS = 30
# More than a token has on average, with the space after it.
TOKEN_CHARACTERS = 10
# Roughly one token each.
TOKEN = re.compile(r"[A-Za-z]{1,5}|[0-9]{1,3}|\S")
# The fields that say which thing a row is and how it stands, in the order in which they are kept.
TELLING = (
    *("id", "iid", "number", "name", "key", "title", "path_with_namespace", "full_name", "path", "filename"),
    *("username", "login", "tag_name", "status", "state", "conclusion", "type", "action", "value", "body"),
    *("ref", "author", "user", "created_at", "sha"),
)


def narrowed(rows: list[Any]) -> tuple[list[Any], str | None]:
    """Return the rows, cut to about TOKENS_A_ROW each, and a note on what was cut. A cheap list stays whole."""
    most = TOKENS_A_ROW * max(len(rows), limits.DEFAULT_PAGE_SIZE)
    if not all(isinstance(row, dict) for row in rows) or _fits(rows, most):
        return rows, None
    short = [{name: _shortened(value) for name, value in row.items()} for row in rows]
    costs = {name: _cost(short, name) for name in columns_of(short)}
    kept, spent = set[str](), 0
    for name in sorted(costs, key=lambda name: (_rank(name), costs[name])):
        if not kept or spent + costs[name] <= most:
            kept.add(name)
            spent += costs[name]
    is_cut = any(cut[name] is not row[name] for cut, row in zip(short, rows, strict=True) for name in kept & row.keys())
    left_out = dict.fromkeys(re.sub(r"\..*", ".*", name) for name in costs if name not in kept)
    said = ["Cells that end in … are cut."] * is_cut
    said += [f"Left out: {some_of(list(left_out), NAMED_COLUMNS)}."] * bool(left_out)
    note = " ".join([*said, "fields gives any of them whole."]) if said else None
    return [{name: value for name, value in row.items() if name in kept} for row in short], note


def _fits(rows: list[Row], most: int) -> bool:
    if any(isinstance(value, str) and len(value) > most * TOKEN_CHARACTERS for row in rows for value in row.values()):
        return False
    # A long text or a nested list turns the table into records, which repeat every name.
    costs = (_cost(rows, name) + len(rows) * 2 for name in columns_of(rows))
    return all(spent <= most for spent in accumulate(costs))


def _cost(rows: list[Row], name: str) -> int:
    cells = [cell_of(row.get(name, "")) for row in rows]
    # The renderer says once what all rows share.
    shown = cells[:1] if len(cells) >= ROWS_WORTH_SHARING and len(set(cells)) == 1 else cells
    return len(shown) + len(TOKEN.findall(" ".join([name, *shown])))


def _rank(column: str) -> int:
    """Rank a column: first the telling ones, then what names a nested object, then the rest from the top down."""
    *parents, name = column.split(".")
    if not parents:
        return TELLING.index(name) if name in TELLING else len(TELLING) + 1
    return len(TELLING) + (0 if len(parents) == 1 and name in ("id", "name", "title") else 1 + len(parents))


def _shortened(value: Any) -> Any:
    """Return a value as one short cell, or the very same value if it is one already."""
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        names = [item.get("name") or item.get("title") if isinstance(item, dict) else item for item in value]
        text = ",".join(map(str, names)) if all(names) else f"{len(value)} items"
    else:
        text = value if isinstance(value, str) else cell_of(value)
        if len(text) <= CELL_CHARACTERS and "\n" not in text:
            return value
    start = " ".join(text[: CELL_CHARACTERS * 2].split())[:CELL_CHARACTERS]
    # A script without spaces takes a token or more for each character.
    return f"{start if start.isascii() else start[: CELL_CHARACTERS // 2]}…"
