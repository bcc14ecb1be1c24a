"""Print a command's results: data to standard output, and all else to standard error."""

import json
import sys
from dataclasses import dataclass

from anyforge.cli.actions.fields import Fields
from anyforge.cli.streams import emit, tell
from anyforge.engine.render import as_json, warning_about, without_needless_paging
from anyforge.engine.text_layout import Tree, as_text, cell_of
from anyforge.results import Text

# What a result says about itself. Where only its data is printed, these go to standard error.
REMARKS = ("warning", "note", "cut", "next")
PAGE_FIELDS = ("page", "has_next")


@dataclass
class Printer:
    as_json: bool
    fields: Fields | None
    # With `--all`, each page is printed as it comes.
    streams: bool
    # Whether JSON then has a line for each row, and not for each page.
    streams_rows: bool
    always_shows_paging: bool

    def print(self, tree: Tree) -> None:
        if warning := warning_about(tree):
            tree = {"warning": warning} | tree
        if self.fields:
            self._print_fields(tree, self.fields)
        elif self.as_json and self.streams_rows and "items" in tree:
            _tell_remarks(tree)
            emit(*map(as_json, tree["items"]))
        elif self.as_json:
            self._print_json(tree)
        else:
            shown = tree if self.always_shows_paging and not sys.stdout.isatty() else without_needless_paging(tree)
            self._print_text({k: v for k, v in shown.items() if not (self.streams and k in PAGE_FIELDS)})

    def _print_fields(self, tree: Tree, fields: Fields) -> None:
        are_columns = fields.are_columns_of(tree)
        rows = [fields.picked(row) for row in (tree["items"] if are_columns else [tree])]
        if rows and are_columns and (blank := [name for name in fields.names if all(r[name] is None for r in rows)]):
            # Or a column that depends on another flag's value, as `commit count` has them, would read as "none".
            tell(f"note: No row has {', '.join(blank)}: it is empty, or this list gives it only with another flag.")
        if self.as_json and are_columns and not self.streams:
            self._print_json({k: v for k, v in tree.items() if not isinstance(v, Text)} | {"items": rows})
            return
        if self.as_json:
            emit(*map(as_json, rows))
        elif sys.stdout.isatty() and are_columns:
            self._print_text({"items": [{k: "" if v is None else v for k, v in row.items()} for row in rows]})
        elif len(fields.names) == 1 and not are_columns and isinstance(text := rows[0][min(fields.names)], str):
            emit(text)
        else:
            emit(*("\t".join("" if value is None else cell_of(value) for value in row.values()) for row in rows))
        _tell_remarks(tree)

    def _print_json(self, tree: Tree) -> None:
        is_for_a_person = sys.stdout.isatty() and not self.streams
        emit(json.dumps(tree, indent=2, ensure_ascii=False) if is_for_a_person else as_json(tree))

    def _print_text(self, tree: Tree) -> None:
        if sys.stdout.isatty():
            from anyforge.cli.actions.terminal import show

            show(tree)
        else:
            emit(as_text(tree))


def _tell_remarks(tree: Tree) -> None:
    tell(*(f"{name}: {tree[name]}" for name in REMARKS if name in tree))
