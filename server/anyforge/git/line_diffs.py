"""Find which lines differ between two texts. It is git's diff, whose time is bounded and is not the event loop's."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from anyforge.errors import ToolError
from anyforge.git.program import output_of

HUNK = re.compile(rb"\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@")


class LineChange(Struct, frozen=True, gc=False):
    """Say that the old lines from `start` up to `end` became the new ones from `new_start` up to `new_end`, from 0."""

    start: int
    end: int
    new_start: int
    new_end: int


async def line_changes(old: Sequence[str], new: Sequence[str]) -> list[LineChange]:
    if old == new:
        return []
    try:
        with TemporaryDirectory(prefix="anyforge-diff-") as folder:
            files = Path(folder, "old"), Path(folder, "new")
            for file, lines in zip(files, (old, new), strict=True):
                file.write_bytes("\n".join([*lines, ""]).encode(errors="replace"))
            output = await output_of(None, ["diff", "--no-index", "--text", "-U0", "--", *map(str, files)], ok=(0, 1))
    except OSError as error:
        raise ToolError(f"Comparing two texts needs room in the temporary folder ({error.strerror}).") from None
    return [LineChange(*_span(hunk[1], hunk[2]), *_span(hunk[3], hunk[4])) for hunk in HUNK.finditer(output)]


def _span(first: bytes, count: bytes | None) -> tuple[int, int]:
    length = int(count or 1)
    # An empty range is numbered by the line before it.
    start = int(first) - bool(length)
    return start, start + length


def moved(changes: Sequence[LineChange], number: int) -> int | None:
    """Return a line's number, from 1, after the changes, or None if they changed it."""
    if not (before := bisect_left(changes, number, key=lambda change: change.start)):
        return number
    last = changes[before - 1]
    return number - last.end + last.new_end if number > last.end else None
