"""Summarise a failed job's log in a few thousand bytes: how its failed step ended, and the errors before that."""

import asyncio
import re
from collections import Counter
from collections.abc import AsyncIterator
from itertools import groupby, islice

from msgspec import Struct

from anyforge.features.ci.diagnosis import error_patterns
from anyforge.features.ci.diagnosis.causes import block_of, ranked
from anyforge.features.ci.diagnosis.log_outline import KeptBlocks, LogOutline, kept_of, outline_of
from anyforge.features.ci.log_cleaning import LogBlock
from anyforge.text.byte_budget import ByteBudget

TAIL_LINES = 40
TAIL_SEARCHED = 100
SHARE_OF_THE_TAIL = 0.3
SHOWN_OF_A_RUN = 2
# A line that comes so often in the tail is part of a run, even if others come between.
ROUNDS_OF_A_RUN = 8
# In a cause's score: what its block's first line is worth less than itself, and each further line again.
FOR_CONTEXT, FOR_EACH_LINE = 0.6, 0.12
LINES_OF_A_LATER_FAILURE, SCORE_OF_A_LATER_FAILURE = 4, 4.5


class FailureSummary(Struct, frozen=True):
    step: str | None = None
    # Numbered lines that the tail does not show.
    errors: str = ""
    tail: str = ""
    total_lines: int | None = None
    tests: str = ""
    note: str | None = None


async def summary(blocks: AsyncIterator[LogBlock], budget: ByteBudget) -> FailureSummary:
    return await asyncio.to_thread(summary_of, await kept_of(blocks), budget)


def summary_of(log: KeptBlocks, budget: ByteBudget) -> FailureSummary:
    outline = outline_of(log)
    ending = _ending(log, outline)
    tail = _fitting(
        dict(islice(ending.items(), TAIL_LINES // 2)), budget.resized(int(budget.bytes * SHARE_OF_THE_TAIL))
    )
    errors = _fitting(_errors(log, outline, tail), budget.resized(budget.bytes - budget.size_of(_text(tail))))
    # The tail grows into the room that the errors left, as far as it can without repeating them.
    reach = max((number for number in errors if number in ending), default=0)
    longer = {number: line for number, line in ending.items() if number > reach or number in tail}
    tail = _fitting(longer, budget.resized(budget.bytes - budget.size_of(_text(errors))))
    return FailureSummary(outline.failed.title, _text(errors), _text(tail), log.total_lines)


def _ending(log: KeptBlocks, outline: LogOutline) -> dict[int, str]:
    """Return the failed step's last lines, last first. A run of similar lines or of passed tests is cut to its end."""
    step = outline.failed
    numbers = range(step.end, max(step.end - TAIL_SEARCHED, step.start - 1), -1)
    written = [(n, line) for n in numbers if (line := log.line(n)) and not error_patterns.RULE.fullmatch(line)]
    lines: list[tuple[int, str]] = []
    kinds = {number: _run_of(line) for number, line in written}
    rounds = Counter(kinds.values())
    for _, alike in groupby(written, key=lambda entry: rounds[kinds[entry[0]]] >= ROUNDS_OF_A_RUN or kinds[entry[0]]):
        run = list(alike)
        shown = _last_rounds([kinds[number] for number, _ in run])
        if len(run) > shown + 2:
            is_whole = run[-1] != written[-1] or numbers[-1] == step.start
            folded = f"… {len(run) - shown}{'' if is_whole else ' or more'} similar lines"
            run = [*run[:shown], (run[-1][0], folded)]
        lines += run
    return dict(lines[:TAIL_LINES])


def _last_rounds(kinds: list[str]) -> int:
    """Count how many of a run's last lines it takes to show each kind of line in it."""
    return max(SHOWN_OF_A_RUN, *(kinds.index(kind) + 1 for kind in set(kinds)))


def _run_of(line: str) -> str:
    if error_patterns.PASSED.search(line):
        return "passed"
    return (
        "frames"
        if error_patterns.LIBRARY_FRAME.search(line) and error_patterns.FRAME.match(line)
        else error_patterns.shape(line)
    )


def _errors(log: KeptBlocks, outline: LogOutline, tail: dict[int, str]) -> dict[int, str]:
    """Return the log's errors and their context as numbered lines, the most telling first."""
    offers: list[tuple[float, int, str]] = []
    for cause in ranked(log, outline, tail):
        offers.append((cause.score, cause.number, cause.line + f" (and {cause.repeats} like it)" * bool(cause.repeats)))
        for place, number in enumerate(block_of(log, cause, outline)):
            line = log.line(number)
            # What follows a cause in the tail is there too, unless it was folded.
            if cause.number not in tail or number < cause.number or error_patterns.HAS_LOCATION.search(line):
                offers.append((cause.score - FOR_CONTEXT - FOR_EACH_LINE * place, number, line))
    for step in outline.later_failures:
        numbers = range(step.end, max(step.end - LINES_OF_A_LATER_FAILURE, step.start - 1), -1)
        offers += [(SCORE_OF_A_LATER_FAILURE, number, log.line(number)) for number in numbers]
    offers.sort(key=lambda offer: -offer[0])
    if outline.verdict:
        offers.insert(0, (0, outline.verdict, log.line(outline.verdict)))
    lines: dict[int, str] = {}
    said = set(tail.values())
    for _, number, line in offers:
        text = log.line(number)
        # A tool may list its findings twice.
        is_repeated = text in said and (tail.get(number) == text or re.match(error_patterns.LOCATED, text))
        if line and not is_repeated:
            lines.setdefault(number, f"{number}: {line}")
            said.add(text)
    return lines


def _fitting(lines: dict[int, str], budget: ByteBudget) -> dict[int, str]:
    """Keep the first lines that fit."""
    kept, left = dict[int, str](), budget.bytes
    for number, line in lines.items():
        left -= budget.size_of(line) + 1
        if left < 0 and kept:
            break
        kept[number] = line
    return kept


def _text(lines: dict[int, str]) -> str:
    return "\n".join(lines[number] for number in sorted(lines))
