"""Cut a range of lines out of a text. Lines end at LF alone and count from 1, and a range includes both ends."""

from msgspec import Struct

from anyforge.errors import ToolError
from anyforge.text.byte_budget import ByteBudget


class LineRange(Struct, frozen=True):
    start: int | None = None
    end: int | None = None
    # Characters to skip in the first line.
    offset: int = 0


class Excerpt(Struct, frozen=True):
    text: str
    total_lines: int
    start_line: int | None
    # Both are None when the text is whole and no range was asked for.
    end_line: int | None
    # The arguments that fetch what did not fit.
    next: str | None


class LineSlicer:
    """Cut a range of lines out of a text that arrives piece by piece, holding no more than one result can show."""

    def __init__(self, wanted: LineRange, budget: ByteBudget) -> None:
        if wanted.offset and not wanted.start:
            raise ToolError("offset skips characters within start_line, not lines. Use start_line and end_line.")
        self._wanted, self._budget = wanted, budget
        self._start = wanted.start or 1
        self._skip = wanted.offset
        self._lines = 1
        self._kept: list[str] = []
        self._capacity = budget.bytes + 1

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

    def finish(self, budget: ByteBudget | None = None) -> Excerpt:
        """Return the lines that fit. Give a smaller `budget` if the text turned out to share its result with others."""
        wanted, start, total = self._wanted, self._start, self._lines
        end = min(wanted.end or total, total)
        if start > end:
            raise ToolError(f"start_line {start} is after end_line {end}: the text has {total} lines.")
        if self._skip:
            raise ToolError(f"offset {wanted.offset} is past the end of line {start}.")
        count = end - start + 1
        in_range = "\n".join("".join(self._kept).split("\n", count)[:count])
        text = (budget or self._budget).head(in_range)
        if len(text) == len(in_range):
            ranged = wanted != LineRange()
            return Excerpt(text, total, start if ranged else None, end if ranged else None, None)
        last = start + text.count("\n")
        ends_on_a_line = in_range[len(text)] == "\n"
        rest = f"start_line={last + 1}" if ends_on_a_line else f"start_line={last} offset={wanted.offset + len(text)}"
        return Excerpt(text, total, start, last, f"{rest} end_line={end}" if wanted.end else rest)


def slice_lines(text: str, wanted: LineRange, budget: ByteBudget) -> Excerpt:
    slicer = LineSlicer(wanted, budget)
    slicer.feed(text)
    return slicer.finish()
