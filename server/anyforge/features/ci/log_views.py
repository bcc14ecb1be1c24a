"""Read a log's tail, a range of it, or the lines that match. Each keeps a few blocks in memory at most."""

import re
from collections import deque
from collections.abc import AsyncIterator, Iterable, Iterator
from itertools import islice
from typing import Any

from msgspec import Struct

from anyforge.concurrency import in_thread
from anyforge.errors import ToolError
from anyforge.features.ci.log_cleaning import LogBlock
from anyforge.features.ci.secret_masking import MASK, may_hold_one
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.lines import Excerpt, LineRange, LineSlicer
from anyforge.text.names import quoted
from anyforge.text.regex import compile_re2

TAIL_LINES = 100
MATCHES = 100
SHOWN_OF_A_LINE = 400
PATTERN_STEPS = 1000
# How much of an enormous line is searched again with its next block.
OVERLAP = 4096

# The first group is an anchor or a word's border. The rest are the places where those characters mean something else.
PATTERN_PART = re.compile(
    r"([$^]|\\[AzbB])|\\Q.*?(?:\\E|\Z)|\\[pP]\{.*?\}|\\.|\[\^?+\]?+(?:\[:\^?[a-z]+:\]|\\.|[^]])*+\]", re.DOTALL
)
# All that could match a bracket: a dot, a class, or any escape but the commonest.
MAY_MATCH_A_BRACKET = re.compile(r"[].[]|\\[^bdsw.()]")

# Each line with its number.
Lines = list[tuple[int, str]]


class LogMatches(Struct, frozen=True):
    text: str
    # Unknown when the search ended before the log did.
    total_lines: int | None
    next_line: int | None


class Pattern(Struct, frozen=True):
    exact: Any
    # Matches any text of which `exact` matches a part.
    unanchored: Any
    # If not, masking makes no match where there was none.
    may_touch_a_mask: bool

    def may_match(self, block: LogBlock) -> bool:
        """Check quickly whether a block could hold a match. Most do not, and this spares cleaning them."""
        if not (block.starts_a_line and block.raw.endswith(b"\n")):
            return True
        rough = block.rough
        return bool(self.unanchored.search(rough)) or (self.may_touch_a_mask and may_hold_one(rough))


def compiled(pattern: str) -> Pattern:
    """Compile a `grep` pattern with RE2, ignoring case."""
    exact, unanchored = _regex(pattern), _regex(PATTERN_PART.sub(lambda part: "(?:)" if part[1] else part[0], pattern))
    return Pattern(exact, unanchored, bool(MAY_MATCH_A_BRACKET.search(pattern) or unanchored.search(MASK)))


def _regex(pattern: str) -> Any:

    try:
        return compile_re2(f"(?m){pattern}".encode(), ignore_case=True, within_lines=True, most_steps=PATTERN_STEPS)
    except ValueError as reason:
        raise ToolError(
            f"grep cannot be {quoted(pattern)}: {reason}. It is an RE2 regular expression, with no look-around or "
            "back-references; put a backslash before a literal bracket."
        ) from None


async def line_range(blocks: AsyncIterator[LogBlock], wanted: LineRange, budget: ByteBudget) -> Excerpt:
    slicer, start = LineSlicer(wanted, budget), wanted.start or 1
    needed = wanted.offset + budget.bytes + 1
    async for block in blocks:
        if block.last_line < start or needed <= 0:
            slicer.feed("\n" * block.newlines)
            continue
        text = block.text.decode(errors="replace")
        slicer.feed(text)
        needed -= len(text) if block.first_line >= start else 0
    return slicer.finish()


async def tail(blocks: AsyncIterator[LogBlock], budget: ByteBudget) -> Excerpt:
    ending: deque[LogBlock] = deque(maxlen=3)
    async for block in blocks:
        ending.append(block)
    lines = _last_that_fit(_last_lines(ending, TAIL_LINES), budget)
    total = ending[-1].last_line
    return Excerpt(_plain(lines), total, lines[0][0] if lines else total, total, None)


async def grep(blocks: AsyncIterator[LogBlock], pattern: Pattern, wanted: LineRange, budget: ByteBudget) -> LogMatches:
    shown: list[str] = []
    start, left, total, unfinished = wanted.start or 1, budget.bytes, 0, b""
    async for block in blocks:
        total = block.last_line
        if wanted.end and block.first_line > wanted.end:
            return LogMatches("\n".join(shown), None, None)
        if block.last_line < start or not await in_thread(pattern.may_match, block):
            continue
        text = unfinished + block.text
        # The overlap's first byte only keeps ^ from matching in the middle of a line.
        skip = int(len(unfinished) > OVERLAP)
        found = islice(matching(pattern.exact, text, block, start, skip), MATCHES + 1)
        for number, line in await in_thread(Lines, found):
            if wanted.end and number > wanted.end:
                break
            left -= budget.size_of(row := f"{number}: {line}") + 2
            if len(shown) == MATCHES or (left < 0 and shown):
                return LogMatches("\n".join(shown), None, number)
            shown.append(row)
            start = number + 1
        unfinished = text[-OVERLAP - 1 :].rpartition(b"\n")[2]
    if (wanted.start or 1) > total:
        raise ToolError(f"start_line {wanted.start} is past the end: the text has {total} lines.")
    return LogMatches("\n".join(shown), total, None)


def matching(regex: Any, text: bytes, block: LogBlock, first: int = 1, place: int = 0) -> Iterator[tuple[int, str]]:
    """Yield the number and the text of each matching line, from the line `first` on."""
    number, counted = block.first_line, 0
    if first > number:
        number, place = first, len(text) - len(text.split(b"\n", first - number)[-1])
        counted = place
    while place <= len(text) and (match := regex.search(text, place)):
        at, match_end = match.span()
        # What ends where the block does may go on, and is met again in the next.
        if match_end == len(text) and not block.is_last and match_end - at < OVERLAP:
            return
        start, end = text.rfind(b"\n", 0, at) + 1, text.find(b"\n", at)
        end = len(text) if end < 0 else end
        number, counted = number + text.count(b"\n", counted, start), start
        if end - start <= SHOWN_OF_A_LINE:
            yield number, text[start:end].decode(errors="replace")
        else:
            begin = max(start, min(at - SHOWN_OF_A_LINE // 4, end - SHOWN_OF_A_LINE))
            stop = begin + SHOWN_OF_A_LINE
            yield number, "…" * (begin > start) + text[begin:stop].decode(errors="ignore") + "…" * (stop < end)
        place = end + 1


def _last_lines(ending: deque[LogBlock], count: int) -> Lines:
    lines = b"".join(block.text for block in ending).rsplit(b"\n", count)
    shown = [shortened(line) for line in lines[-count:]]
    if len(lines) <= count and not ending[0].starts_a_line:
        shown[0] = "…" + lines[0][-SHOWN_OF_A_LINE:].decode(errors="ignore")
    return list(enumerate(shown, ending[-1].last_line - len(shown) + 1))


def shortened(line: bytes) -> str:
    if len(line) <= SHOWN_OF_A_LINE:
        return line.decode(errors="replace")
    half = SHOWN_OF_A_LINE // 2
    return f"{line[:half].decode(errors='ignore')}…{line[-half:].decode(errors='ignore')}"


def _last_that_fit(lines: Lines, budget: ByteBudget) -> Lines:
    left = budget.bytes
    for place in reversed(range(len(lines))):
        left -= budget.size_of(lines[place][1]) + 1
        if left < 0:
            return lines[place + 1 :]
    return lines


def _plain(lines: Iterable[tuple[int, str]]) -> str:
    return "\n".join(line for _, line in lines)
