"""The one line-range dialect: split on LF alone, count from 1, include both ends."""

from msgspec import Struct

from anyforge.errors import ToolError
from anyforge.text.room import Room


class LineRange(Struct, frozen=True):
    start: int | None = None
    end: int | None = None
    offset: int = 0
    """Characters to skip in the first line."""


class Excerpt(Struct, frozen=True):
    text: str
    total_lines: int
    start_line: int | None
    end_line: int | None
    """Both are None when the text is whole and no range was asked for."""
    next: str | None
    """The arguments that fetch what did not fit."""


class LineSlicer:
    """Takes a text piece by piece, and holds no more of it than one result can show."""

    def __init__(self, wanted: LineRange, room: Room) -> None:
        if wanted.offset and not wanted.start:
            raise ToolError("offset skips characters within start_line, not lines. Use start_line and end_line.")
        self._wanted, self._room = wanted, room
        self._start = wanted.start or 1
        self._skip = wanted.offset
        self._lines = 1
        self._kept: list[str] = []
        self._capacity = room.bytes + 1

    def feed(self, piece: str) -> None:
        lines_to_pass = self._start - self._lines
        newlines = piece.count("\n")
        self._lines += newlines
        if self._capacity <= 0 or lines_to_pass > newlines:
            return
        if lines_to_pass > 0:
            piece = piece.split("\n", lines_to_pass)[-1]
        if self._skip:
            if "\n" in piece[: self._skip]:
                raise ToolError(f"offset {self._wanted.offset} is past the end of line {self._start}.")
            piece, self._skip = piece[self._skip :], max(self._skip - len(piece), 0)
        self._kept.append(piece[: self._capacity])
        self._capacity -= len(piece)

    def finish(self, room: Room | None = None) -> Excerpt:
        """`room` is a smaller one, for a text that turned out to share its result with others."""
        wanted, start, total = self._wanted, self._start, self._lines
        end = min(wanted.end or total, total)
        if start > end:
            raise ToolError(f"start_line {start} is after end_line {end}: the text has {total} lines.")
        if self._skip:
            raise ToolError(f"offset {wanted.offset} is past the end of line {start}.")
        count = end - start + 1
        in_range = "\n".join("".join(self._kept).split("\n", count)[:count])
        text = (room or self._room).head(in_range)
        if len(text) == len(in_range):
            ranged = wanted != LineRange()
            return Excerpt(text, total, start if ranged else None, end if ranged else None, None)
        last = start + text.count("\n")
        ends_on_a_line = in_range[len(text)] == "\n"
        rest = f"start_line={last + 1}" if ends_on_a_line else f"start_line={last} offset={wanted.offset + len(text)}"
        return Excerpt(text, total, start, last, f"{rest} end_line={end}" if wanted.end else rest)


def slice_lines(text: str, wanted: LineRange, room: Room) -> Excerpt:
    slicer = LineSlicer(wanted, room)
    slicer.feed(text)
    return slicer.finish()
