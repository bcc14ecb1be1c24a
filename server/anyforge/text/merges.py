"""Merge two edits of one text, line by line."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from msgspec import Struct


class _Hunk(Struct, frozen=True, order=True):
    """Hold the lines that take the place of the base's from `start` up to `end`."""

    start: int
    end: int
    lines: tuple[str, ...]


def merged(base: str, ours: str, theirs: str) -> str | None:
    """Return the base with both edits, or None if they conflict. Unlike in git, edits of neighbouring lines do not."""
    lines = base.split("\n")
    kept: list[_Hunk] = []
    for hunk in sorted({*_hunks(lines, ours.split("\n")), *_hunks(lines, theirs.split("\n"))}):
        last = kept[-1] if kept else None
        if last and last.start == last.end == hunk.start == hunk.end:
            kept[-1] = _Hunk(hunk.start, hunk.end, _both(last.lines, hunk.lines))
        elif last and hunk.start < last.end:
            return None
        else:
            kept.append(hunk)
    for hunk in reversed(kept):
        lines[hunk.start : hunk.end] = hunk.lines
    return "\n".join(lines)


def _hunks(old: list[str], new: list[str]) -> Iterator[_Hunk]:
    for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if kind == "replace" and end - start == new_end - new_start:
            pairs = enumerate(new[new_start:new_end], start)
            yield from (_Hunk(at, at + 1, (line,)) for at, line in pairs if line != old[at])
        elif kind != "equal":
            yield _Hunk(start, end, tuple(new[new_start:new_end]))


def _both(one: tuple[str, ...], other: tuple[str, ...]) -> tuple[str, ...]:
    """Join two insertions at one place, of which one may hold the other already."""
    shorter, longer = sorted((one, other), key=len)
    remaining = iter(longer)
    return longer if all(line in remaining for line in shorter) else one + other
