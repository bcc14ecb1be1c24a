"""Mark where a list goes on, since a page number would skip or repeat rows once earlier ones have gone or come."""

import base64
import hashlib
import re
from collections.abc import Sequence

from msgspec import Struct

from anyforge import limits
from anyforge.errors import ToolError

ROWS_AHEAD = 3
MARK_CHARACTERS = 5
# How far apart the marked rows may have drifted, through rows that came between them.
DRIFT = 10
IDENTIFYING = (
    "id",
    "sha",
    "project",
    "number",
    "tag",
    "tag_name",
    "page_name",
    "slug",
    "sub_url",
    "path",
    "name",
    "line",
)
FORM = re.compile(rf"([0-9]{{1,9}})-([1-9][0-9]{{0,8}})-((?:[a-z2-7]{{{MARK_CHARACTERS}}}){{1,{ROWS_AHEAD + 1}}})")
KEYED_FORM = re.compile(rf"([a-z2-7]{{{MARK_CHARACTERS}}})((?:_-?[0-9]{{1,18}}){{1,3}})")

Key = tuple[int, ...]


class Cursor(Struct, frozen=True):
    # Where the next row stood.
    place: int
    fetch_size: int
    # Hashes of the last row that was passed and of the next few. A caller changes the rows that it has seen.
    marks: tuple[str, ...]
    # In a list that is merged from several, the first key that is still to come. The one mark is the order's.
    key: Key = ()

    @classmethod
    def before(cls, rows: Sequence[object], index: int, place: int, fetch_size: int) -> "Cursor":
        return cls(place, fetch_size, tuple(map(_mark, rows[index - 1 : index + ROWS_AHEAD])))

    @classmethod
    def at(cls, key: Key, order: str) -> "Cursor":
        return cls(0, limits.DEFAULT_PAGE_SIZE, (_mark(order),), key)

    @classmethod
    def parse(cls, text: str) -> "Cursor":
        if keyed := KEYED_FORM.fullmatch(text.lower()):
            return cls(0, limits.DEFAULT_PAGE_SIZE, (keyed[1],), tuple(map(int, keyed[2][1:].split("_"))))
        if not (parts := FORM.fullmatch(text.lower())):
            raise ValueError("copy it from a result's next, or leave it out")
        return cls(int(parts[1]), int(parts[2]), tuple(re.findall(f".{{{MARK_CHARACTERS}}}", parts[3])))

    def __str__(self) -> str:
        if self.key:
            return "_".join(map(str, (*self.marks, *self.key)))
        return f"{self.place}-{self.fetch_size}-{''.join(self.marks)}"

    def key_in(self, order: str) -> Key:
        if self != self.at(self.key, order) or not self.key:
            raise lost()
        return self.key

    def index_in(self, rows: Sequence[object], expected: int, *, from_the_start: bool) -> int | None:
        """Return the index in `rows` at which the list goes on, or None if that may lie outside them."""
        if len(self.marks) > 1 and tuple(map(_mark, rows[expected : expected + len(self.marks) - 1])) == self.marks[1:]:
            return expected
        marks = list(map(_mark, rows))
        found = {
            order: min(places, key=lambda place: abs(place - (expected + order - 1)))
            for order, mark in enumerate(self.marks)
            if (places := [place for place, other in enumerate(marks) if other == mark])
        }
        if not found:
            return None
        # An edit can move one marked row far away, as in a list by last update.
        middle = sorted(found.values())[(len(found) - 1) // 2]
        near = {order: place for order, place in found.items() if abs(place - middle) <= DRIFT}
        if not (ahead := [order for order in near if order]):
            return near[0] + 1
        return near[ahead[0]] if ahead[0] == 1 or from_the_start or near[ahead[0]] >= ROWS_AHEAD else None


def lost() -> ToolError:
    return ToolError(
        "The rows that cursor points at are no longer in this list. Give the same filters as before, or start again "
        "without page and cursor."
    )


def _mark(row: object) -> str:
    def read(name: str) -> object:
        return row.get(name) if isinstance(row, dict) else getattr(row, name, None)

    key = row if isinstance(row, str | int) else read("id")
    # An id that is no number may be a sha, which files of one content or tags of one commit share.
    if key is not row and not (key and isinstance(key, int)):
        key = [read(name) for name in IDENTIFYING]
    return base64.b32encode(hashlib.sha256(ascii(key).encode()).digest()).decode()[:MARK_CHARACTERS].lower()
