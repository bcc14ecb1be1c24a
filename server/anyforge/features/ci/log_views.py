"""Read a log's tail, a range of it, or the lines that match. Each keeps a few blocks in memory at most."""

import re
import unicodedata
from bisect import bisect_right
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
CLASS_OR_LETTER = re.compile(rf"{PATTERN_PART.pattern}|[^\x00-\x7f]", re.DOTALL)
CONTINUATION_BYTES = bytes(range(0x80, 0xC0))
# All that could match a bracket: a dot, a class, or any escape but the commonest.
MAY_MATCH_A_BRACKET = re.compile(r"[].[]|\\[^bdsw.()]")

# Each line with its number.
Lines = list[tuple[int, str]]


class LogMatches(Struct, frozen=True):
    text: str
    # Unknown when the search ended before the log did.
    total_lines: int | None
    next: str | None
    # The pattern has letters that the text may hold in another encoding.
    has_undecodable_text: bool


class Match(Struct, frozen=True):
    number: int
    # The line, or of a long one the part around the match.
    shown: str
    # Places in the searched bytes: of the line, of the match, and where the search of this line goes on.
    line_start: int
    at: int
    searched_to: int


class Pattern(Struct, frozen=True):
    exact: Any
    # Matches any text of which `exact` matches a part.
    unanchored: Any
    # If not, masking makes no match where there was none.
    may_touch_a_mask: bool
    is_ascii: bool

    def may_match(self, block: LogBlock) -> bool:
        """Check quickly whether a block could hold a match. Most do not, and this spares cleaning them."""
        if not (block.starts_a_line and block.raw.endswith(b"\n")):
            return True
        rough = block.rough
        return bool(self.unanchored.search(rough)) or (self.may_touch_a_mask and may_hold_one(rough))


def compiled(pattern: str) -> Pattern:
    """Compile a `grep` pattern with RE2, ignoring case. An accented letter matches in either Unicode form."""
    if not pattern.isascii():
        pattern = CLASS_OR_LETTER.sub(_in_both_forms, unicodedata.normalize("NFC", pattern))
    exact, unanchored = _regex(pattern), _regex(PATTERN_PART.sub(lambda part: "(?:)" if part[1] else part[0], pattern))
    may_touch_a_mask = bool(MAY_MATCH_A_BRACKET.search(pattern) or unanchored.search(MASK))
    return Pattern(exact, unanchored, may_touch_a_mask, pattern.isascii())


def _in_both_forms(part: re.Match[str]) -> str:
    apart = unicodedata.normalize("NFD", part[0])
    return f"(?:{part[0]}|{apart})" if len(part[0]) == 1 and apart != part[0] else part[0]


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
    """Return the matching lines. A line too long to show has a row for each part with a match."""
    shown: list[str] = []
    # Where the search goes on: a line, and a count of its characters.
    line, column = wanted.start or 1, wanted.offset
    # The end of a line that the last block cut, and how many of its characters came before that.
    unfinished, passed = b"", 0
    left, total, is_undecodable = budget.bytes, 0, False
    async for block in blocks:
        total = block.last_line
        if wanted.end and block.first_line > wanted.end:
            return LogMatches("\n".join(shown), None, None, is_undecodable)
        if block.last_line < line:
            continue
        is_undecodable = is_undecodable or (not pattern.is_ascii and "\ufffd" in block.raw.decode(errors="replace"))
        if not await in_thread(pattern.may_match, block):
            continue
        text = unfinished + block.text
        # The overlap's first byte only keeps ^ from matching in the middle of a line.
        place = max(_place_of(text, line - block.first_line, column, passed), int(len(unfinished) > OVERLAP))
        found = islice(matching(pattern.exact, text, block, place, whole_lines=False), MATCHES + 1)
        for match in await in_thread(list[Match], found):
            if wanted.end and match.number > wanted.end:
                break
            before = passed if match.number == block.first_line else 0
            left -= budget.size_of(row := f"{match.number}: {match.shown}") + 2
            if len(shown) == MATCHES or (left < 0 and shown):
                offset = before + _characters(text[match.line_start : match.at]) if match.number == line else 0
                rest = f"start_line={match.number}" + f" offset={offset}" * bool(offset)
                return LogMatches("\n".join(shown), None, rest, is_undecodable)
            shown.append(row)
            line, column = match.number, before + _characters(text[match.line_start : match.searched_to])
        last_line = text.rpartition(b"\n")[2]
        unfinished = last_line[-OVERLAP - 1 :]
        passed = (0 if block.newlines else passed) + _characters(last_line[: -OVERLAP - 1])
    if (wanted.start or 1) > total:
        raise ToolError(f"start_line {wanted.start} is past the end: the text has {total} lines.")
    return LogMatches("\n".join(shown), total, None, is_undecodable)


def _characters(text: bytes) -> int:
    return len(text.translate(None, CONTINUATION_BYTES))


def _place_of(text: bytes, lines: int, column: int, passed: int) -> int:
    """Return the place that lies so many lines and characters into a text, whose first line lacks `passed` of them."""
    if lines < 0:
        return 0
    rest = text.split(b"\n", lines)[-1]
    line, wanted = rest.partition(b"\n")[0], max(column - (0 if lines else passed), 0)
    return (
        len(text) - len(rest) + bisect_right(range(1, len(line) + 1), wanted, key=lambda end: _characters(line[:end]))
    )


def matching(regex: Any, text: bytes, block: LogBlock, place: int = 0, *, whole_lines: bool = True) -> Iterator[Match]:
    """Yield a match for each matching line from `place` on, or without `whole_lines` for each part of a long one."""
    number, counted, shown_to = block.first_line, 0, -1
    while place <= len(text) and (match := regex.search(text, place)):
        at, match_end = match.span()
        # What ends where the block does may go on, and is met again in the next.
        if match_end == len(text) and not block.is_last and match_end - at < OVERLAP:
            return
        if match_end <= shown_to:
            place = max(match_end, at + 1)
            continue
        start, end = text.rfind(b"\n", 0, at) + 1, text.find(b"\n", at)
        end = len(text) if end < 0 else end
        number, counted = number + text.count(b"\n", counted, start), start
        begin = max(start, min(at - SHOWN_OF_A_LINE // 4, end - SHOWN_OF_A_LINE))
        shown_to = min(begin + SHOWN_OF_A_LINE, end)
        part = text[begin:shown_to].decode(errors="replace" if end - start <= SHOWN_OF_A_LINE else "ignore")
        # The search goes back a little, for a match that the end of this part cuts.
        searched_to = max(match_end, shown_to - SHOWN_OF_A_LINE // 4)
        yield Match(number, "…" * (begin > start) + part + "…" * (shown_to < end), start, at, searched_to)
        place = end + 1 if whole_lines or max(shown_to, match_end) == end else searched_to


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
