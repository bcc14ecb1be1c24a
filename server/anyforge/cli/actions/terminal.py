"""Lay a result out for a person: aligned tables, coloured states and diffs. rich honours NO_COLOR."""

import re
from collections.abc import Iterator

from rich.console import Console
from rich.table import Table
from rich.text import Text as Styled

from anyforge.cli.streams import harmless
from anyforge.engine.text_layout import Tree, cell_of, columns_of, is_cell
from anyforge.results import Text

STATE_FIELDS = ("state", "status", "ci", "verdict")
STATE_STYLES = {
    **dict.fromkeys(("open", "success", "added", "approve"), "green"),
    **dict.fromkeys(("closed", "failed", "deleted", "request_changes"), "red"),
    **dict.fromkeys(("running", "pending", "modified"), "yellow"),
    "merged": "magenta",
}
FIELD_STYLES = {"warning": "yellow", "cut": "yellow", "title": "bold", "number": "cyan", "sha": "cyan"}
DIFF_STYLES = {r"## ": "bold", r"@@": "cyan", r" *\d* ?\+": "green", r" *\d* ?-": "red"}
# The presence of `next` says the same.
PAGE_FIELDS = ("page", "has_next")
# A column with no cell longer than this is never wrapped.
SHORT_CELL = 16


def show(tree: Tree) -> None:
    console = Console(highlight=False)
    if tree.get("page") == 1 or "next" in tree:
        tree = {name: value for name, value in tree.items() if name not in PAGE_FIELDS}
    last = {name: tree[name] for name in ("next",) if name in tree}
    for part in (*_record({name: value for name, value in tree.items() if name not in last}), *_record(last)):
        # The terminal wraps long lines itself, so that they can be copied whole.
        console.print(part, soft_wrap=not isinstance(part, Table))


def _record(tree: Tree, *, inline: bool = False) -> Iterator[Styled | Table]:
    cells = {name: value for name, value in tree.items() if is_cell(value)}
    width = 0 if inline else max(map(len, cells), default=0) + 1
    fields = [Styled.assemble((f"{harmless(name):{width}} ", "dim"), _cell(name, v)) for name, v in cells.items()]
    yield from [Styled("  ").join(fields)] if inline else fields
    for name, value in tree.items():
        if name in cells:
            continue
        if isinstance(value, Text):
            yield from () if inline else [Styled()]
            yield _text(name, value)
        elif isinstance(value, dict):
            yield Styled(harmless(name), "bold")
            yield from _record(value, inline=True)
        elif all(is_cell(cell) for row in value for cell in row.values()):
            yield from [Styled()] if cells else ()
            yield from () if name == "items" else [Styled(harmless(name), "bold")]
            yield _table(value)
        else:
            for row in value:
                yield Styled()
                yield from _record(row, inline=True)


def _table(rows: list[Tree]) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim underline")
    names = columns_of(rows)
    cells = [[_cell(name, row.get(name, "")) for name in names] for row in rows]
    for index, name in enumerate(names):
        is_short = all(len(row[index]) <= SHORT_CELL for row in cells)
        table.add_column(Styled(harmless(name).upper()), no_wrap=is_short, overflow="fold")
    for row in cells:
        table.add_row(*row)
    return table


def _cell(name: str, value: object) -> Styled:
    text = harmless(cell_of(value))
    return Styled(text, STATE_STYLES.get(text, "") if name in STATE_FIELDS else FIELD_STYLES.get(name, ""))


def _text(name: str, text: str) -> Styled:
    lines = harmless(text).replace("\r\n", "\n").split("\n")
    if name == "code":
        return Styled("\n".join(f"│ {line}" for line in lines), "dim")
    return Styled("\n").join(Styled(line, _diff_style(line) if name == "diff" else "") for line in lines)


def _diff_style(line: str) -> str:
    return next((style for start, style in DIFF_STYLES.items() if re.match(start, line)), "")
