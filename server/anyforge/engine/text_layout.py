"""Lay a result out as text: `name: value` lines, tab-separated rows, and other people's text in fences."""

import hashlib
import json
import re
from collections.abc import Iterator
from typing import Any

from anyforge.results import Abbreviated, Implied, ImpliedRows, Text
from anyforge.text.shas import abbreviated

Tree = dict[str, Any]

LINE_BREAKING = re.compile(r"[\x00-\x1f\x7f\x85\u2028\u2029]")
# A fence's start, or what `_quoted` would have made of another value.
LIKE_OUR_MARKS = re.compile(r' *(?:```|~~~)|".*"$')
LIKE_A_FIELD = re.compile(r" *(?:- |(?:every row|[\w.]+):(?: |$))")
ROWS_WORTH_SHARING = 4


def as_text(tree: Tree) -> str:
    return "\n".join(_record(_shown(tree)))


def _shown(tree: Tree) -> Tree:
    """Return a result or a row as text has it: less what is implied, and with shas abbreviated where so marked."""
    return {
        name: abbreviated(value) if isinstance(value, Abbreviated) else value
        for name, value in tree.items()
        if not isinstance(value, Implied | ImpliedRows)
    }


def _record(tree: Tree, *, inline: bool = False) -> Iterator[str]:
    fields = [f"{cell_of(name)}: {cell_of(value)}" for name, value in tree.items() if is_cell(value)]
    yield from ["- " + "\t".join(fields)] if inline else fields
    for name, value in tree.items():
        if isinstance(value, Text):
            fence = _fence_for(value)
            yield f"{fence}{cell_of(name)}\n{value}\n{fence}"
        elif isinstance(value, dict):
            yield f"{cell_of(name)}:"
            yield from _record(value, inline=True)
        elif not is_cell(value):
            yield from _rows(name, [_shown(row) for row in value])


def _rows(name: str, rows: list[Tree]) -> Iterator[str]:
    if not all(is_cell(value) for row in rows for value in row.values()):
        yield f"{cell_of(name)}:"
        for row in rows:
            yield from _record(row, inline=True)
        return
    columns = columns_of(rows)
    # What every row has in common is said once. The first column names the row, and stays.
    same = [c for c in columns[1:] if len(rows) >= ROWS_WORTH_SHARING and all(r.get(c) == rows[0].get(c) for r in rows)]
    if same:
        yield "every row: " + "\t".join(f"{cell_of(column)}: {cell_of(rows[0][column])}" for column in same)
    columns = [column for column in columns if column not in same]
    yield f"{cell_of(name)}: " + "\t".join(map(cell_of, columns))
    for row in rows:
        cells = [cell_of(row.get(column, "")) for column in columns]
        if cells and LIKE_A_FIELD.match(cells[0]):
            cells[0] = _quoted(cells[0])
        yield "\t".join(cells).rstrip("\t")


def columns_of(rows: list[Tree]) -> list[str]:
    """Return the fields of all rows, in their declared order even where the first row lacks some."""
    columns: list[str] = []
    for shape in sorted(dict.fromkeys(tuple(row) for row in rows), key=len, reverse=True):
        place = len(columns)
        for name in reversed(shape):
            if name in columns:
                place = columns.index(name)
            else:
                columns.insert(place, name)
    return columns


def is_cell(value: object) -> bool:
    if isinstance(value, list):
        return not value or not all(isinstance(item, dict) for item in value)
    return not isinstance(value, Text | dict)


def cell_of(value: object) -> str:
    """Write one value on one line, quoted where it could otherwise pass for another field or row."""
    if isinstance(value, str):
        return _quoted(value) if LINE_BREAKING.search(value) or LIKE_OUR_MARKS.match(value) else value
    if isinstance(value, list):
        return ",".join(_quoted(v) if isinstance(v, str) and "," in v else cell_of(v) for v in value) or "none"
    return str(value) if type(value) is int else json.dumps(value)


def _quoted(text: str) -> str:
    return LINE_BREAKING.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


def _fence_for(text: str) -> str:
    """Return a fence that the text does not hold, so that it cannot close its own block."""
    for length in range(3, 9):
        if "`" * length not in text:
            return "`" * length
    return f"~~~{hashlib.sha256(text.encode()).hexdigest()[:16]}~"
