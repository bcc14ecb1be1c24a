"""Merge two edits of one text, line by line."""

from msgspec import Struct

from anyforge.git.line_diffs import line_changes


class _Hunk(Struct, frozen=True, order=True):
    """Hold the lines that take the place of the base's from `start` up to `end`."""

    start: int
    end: int
    lines: tuple[str, ...]


async def merged(base: str, ours: str, theirs: str) -> str | None:
    """Return the base with both edits, or None if they conflict. Unlike in git, edits of neighbouring lines do not."""
    lines = base.split("\n")
    kept: list[_Hunk] = []
    for hunk in sorted({*await _hunks(lines, ours.split("\n")), *await _hunks(lines, theirs.split("\n"))}):
        last = kept[-1] if kept else None
        if last and last.start == last.end == hunk.start == hunk.end:
            kept[-1] = _Hunk(hunk.start, hunk.end, _both(last.lines, hunk.lines))
        elif last and hunk.start < last.end:
            return None
        else:
            kept.append(hunk)
    result, done = list[str](), 0
    for hunk in kept:
        result += (*lines[done : hunk.start], *hunk.lines)
        done = hunk.end
    return "\n".join(result + lines[done:])


async def _hunks(old: list[str], new: list[str]) -> list[_Hunk]:
    hunks: list[_Hunk] = []
    for change in await line_changes(old, new):
        lines = new[change.new_start : change.new_end]
        if len(lines) == change.end - change.start:
            hunks += (_Hunk(at, at + 1, (line,)) for at, line in enumerate(lines, change.start) if line != old[at])
        else:
            hunks.append(_Hunk(change.start, change.end, tuple(lines)))
    return hunks


def _both(one: tuple[str, ...], other: tuple[str, ...]) -> tuple[str, ...]:
    """Join two insertions at one place, of which one may hold the other already."""
    shorter, longer = sorted((one, other), key=len)
    remaining = iter(longer)
    return longer if all(line in remaining for line in shorter) else one + other
