"""Summarise a failed job's log in a few thousand bytes: how its failed step ended, and the errors before that."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import AsyncIterator
from itertools import groupby, islice, takewhile

from msgspec import Struct

from anyforge.concurrency import in_thread
from anyforge.features.ci.diagnosis import error_patterns
from anyforge.features.ci.diagnosis.causes import Cause, block_of, distinct, identity, ranked, reports_in
from anyforge.features.ci.diagnosis.log_outline import KeptBlocks, LogOutline, kept_of, outline_of
from anyforge.features.ci.log_cleaning import LogBlock
from anyforge.text.byte_budget import ByteBudget

TAIL_LINES = 40
TAIL_SEARCHED = 100
CAUSES_COMPARED = 100
SHARE_OF_THE_TAIL = 0.3
SHOWN_OF_A_RUN = 2
# A line that comes so often in the tail is part of a run, even if others come between.
ROUNDS_OF_A_RUN = 8
# In a cause's score: what its block's first line is worth less than itself, and each further line again.
FOR_CONTEXT, FOR_EACH_LINE = 0.6, 0.12
# Each finding comes before the far context of the likeliest causes, and any other error takes the room that is left.
SCORE_OF_A_FINDING, SCORE_OF_ANOTHER_ERROR = 4.0, 0.0
# An aside, or an error of another step, scores less.
LEAST_OF_ANOTHER_ERROR = 4.5
LINES_OF_A_LATER_FAILURE, SCORE_OF_A_LATER_FAILURE = 4, 4.5


class FailureSummary(Struct, frozen=True):
    step: str | None = None
    # Numbered lines that the tail does not show.
    errors: str = ""
    tail: str = ""
    total_lines: int | None = None
    tests: str = ""
    note: str | None = None
    # Equal for two jobs that failed in the same way, whatever room each summary had.
    signature: frozenset[str] = frozenset()
    # The name of an earlier job that failed in the same way, in place of the texts.
    same_as: str | None = None


async def summary(blocks: AsyncIterator[LogBlock], budget: ByteBudget) -> FailureSummary:
    return await in_thread(summary_of, await kept_of(blocks), budget)


def summary_of(log: KeptBlocks, budget: ByteBudget) -> FailureSummary:
    outline = outline_of(log)
    reports = reports_in(log, outline)
    ending = _ending(log, outline, {report.number for report in reports if report.is_finding})
    tail_budget = budget.resized(int(budget.bytes * SHARE_OF_THE_TAIL))
    tail = _fitting(log, dict(islice(ending.items(), TAIL_LINES // 2)), tail_budget)
    causes = distinct(log, outline, reports, tail)
    room = budget.resized(budget.bytes - budget.size_of(_text(log, tail)))
    errors = _fitting(log, _errors(log, outline, causes, tail), room, is_numbered=True)
    errors_text = _text(log, errors, is_numbered=True)
    # The tail grows into the room that the errors left, as far as it can without repeating them.
    reach = max((number for number in errors if number in ending), default=0)
    longer = {number: line for number, line in ending.items() if number > reach or number in tail}
    tail = _fitting(log, longer, budget.resized(budget.bytes - budget.size_of(errors_text)))
    said = {*errors.values(), *tail.values()}
    unshown = sum(c.is_finding and c.number not in errors and c.line not in said for c in causes)
    return FailureSummary(
        outline.failed.title,
        errors_text,
        _text(log, tail),
        log.total_lines,
        note=f"{unshown} more lines with errors did not fit. log with grep finds them." if unshown else None,
        signature=_signature(log, outline, reports, ending),
    )


def _signature(log: KeptBlocks, outline: LogOutline, reports: list[Cause], ending: dict[int, str]) -> frozenset[str]:
    """Return what a step reported, or its ending if it named no test or place. Counts vary with what a leg skips."""
    own = [report for report in reports if outline.failed.start <= report.number <= outline.failed.end]
    told = [report for report in own if report.kind != "count" and not error_patterns.ASIDE.search(report.line)]
    lines = [log.line(n) for report in told[:CAUSES_COMPARED] for n in block_of(log, report, outline)[:3]]
    lines += () if any(report.is_finding for report in told) else ending.values()
    kept = (line for line in lines if not re.search(error_patterns.COUNT, line))
    return frozenset(map(error_patterns.essence_across_jobs, [*(identity(log, report) for report in told), *kept]))


def _ending(log: KeptBlocks, outline: LogOutline, findings: set[int]) -> dict[int, str]:
    """Return the failed step's last lines, last first. A run of similar lines or of passed tests is cut to its end.

    It stops at a list of findings, which the errors show in their order and under their files' names.
    """
    step = outline.failed
    numbers = range(step.end, max(step.end - TAIL_SEARCHED, step.start - 1), -1)
    written = [(n, line) for n in numbers if (line := log.line(n)) and not error_patterns.RULE.fullmatch(line)]
    written = list(takewhile(lambda entry: not error_patterns.IS_ROW.match(entry[1]), written))
    lines: list[tuple[int, str]] = []
    kinds = {number: _run_of(line) for number, line in written}
    rounds = Counter(kinds.values())
    for _, alike in groupby(written, key=lambda entry: rounds[kinds[entry[0]]] >= ROUNDS_OF_A_RUN or kinds[entry[0]]):
        run = list(alike)
        shown = _last_rounds([kinds[number] for number, _ in run])
        if len(run) > shown + 2:
            if len({line for number, line in run[shown:] if number in findings}) > 1:
                break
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


def _errors(log: KeptBlocks, outline: LogOutline, causes: list[Cause], tail: dict[int, str]) -> dict[int, str]:
    """Return the log's errors and their context by number, the most telling first."""
    offers: list[tuple[float, int, str]] = []

    def offer(cause: Cause, score: float) -> None:
        # Its place goes first, so that it never stands under another file's name.
        offers.extend([(score, cause.place, log.line(cause.place))] if cause.place else ())
        offers.append((score, cause.number, cause.line + f" (and {cause.repeats} like it)" * bool(cause.repeats)))

    for cause in ranked(causes):
        offer(cause, cause.score)
        for place, number in enumerate(block_of(log, cause, outline)):
            line = log.line(number)
            # What follows a cause in the tail is there too, unless it was folded.
            if cause.number not in tail or number < cause.number or error_patterns.HAS_LOCATION.search(line):
                offers.append((cause.score - FOR_CONTEXT - FOR_EACH_LINE * place, number, line))
    for cause in _varied(causes):
        if cause.is_finding:
            offer(cause, SCORE_OF_A_FINDING)
        elif cause.kind in ("crash", "error") and cause.score >= LEAST_OF_ANOTHER_ERROR:
            offer(cause, SCORE_OF_ANOTHER_ERROR)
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
            lines.setdefault(number, line)
            said.add(text)
    return lines


def _varied(causes: list[Cause]) -> list[Cause]:
    """Order causes so that the first of every message comes before the second of any."""
    seen, rounds = Counter[str](), {}
    for cause in causes:
        rounds[cause.number] = seen[cause.message]
        seen[cause.message] += 1
    return sorted(causes, key=lambda cause: (rounds[cause.number], cause.number))


def _fitting(
    log: KeptBlocks, lines: dict[int, str], budget: ByteBudget, *, is_numbered: bool = False
) -> dict[int, str]:
    """Keep the first lines that fit."""
    offered = list(lines.items())

    def size(count: int) -> int:
        return budget.size_of(_text(log, dict(offered[:count]), is_numbered=is_numbered))

    return dict(offered[: max(bisect_right(range(1, len(offered) + 1), budget.bytes, key=size), 1)])


def _text(log: KeptBlocks, lines: dict[int, str], *, is_numbered: bool = False) -> str:
    """Join lines in their order. The first of each task's lines has the task's name, as all had in the log."""
    rows, last_task = [], ""
    for number in sorted(lines):
        in_the_log, task = log.source_of(number)
        rows.append(f"{in_the_log}: " * is_numbered + f"{task} " * (task not in ("", last_task)) + lines[number])
        last_task = task
    return "\n".join(rows)
