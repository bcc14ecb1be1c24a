"""Rank the lines that report a failure, and find the lines that belong to each."""

import re
from collections import Counter, deque
from collections.abc import Iterator
from itertools import islice
from math import log2

from msgspec import Struct

from anyforge.features.ci.diagnosis import error_patterns
from anyforge.features.ci.diagnosis.log_outline import KeptBlocks, LogOutline
from anyforge.structs import replace

CANDIDATES_AT_EACH_END = 1000
CAUSES = 24
BLOCK_LINES = 20
LINES_BEFORE = 6
FRAMES_ALWAYS_SHOWN = 3
# By the first that a line matches.
KINDS = {
    "count": (error_patterns.COUNT, 4.5),
    "test": (error_patterns.FAILED_TEST, 5.0),
    "crash": (error_patterns.CRASH, 5.0),
    "error": (error_patterns.ERROR, 4.5),
    "located": (f"{error_patterns.LOCATED}|{error_patterns.ROW}", 3.0),
    "diff": (error_patterns.DIFF, 3.0),
    "complaint": (error_patterns.COMPLAINT, 2.5),
}
# What a line gains, and then what it loses.
FOR_A_LOCATION, FOR_BEING_NAMED_AT_THE_END, FOR_BEING_LAST = 1.0, 1.0, 1.0
FOR_A_LATER_FAILURE, FOR_ANOTHER_STEP, FOR_AN_ASIDE = 0.5, 3.0, 3.0
FOR_THE_SAME_MESSAGE, FOR_THE_SAME_KIND = 1.0, 0.6
LEAST_SCORE = 1.5
NAME = re.compile(r"[A-Za-z]\w*(?:_|[a-z][A-Z])\w{3,}|\w{3,}\.[a-z]{1,4}\b")


class Cause(Struct):
    number: int
    line: str
    kind: str
    score: float
    message: str
    # The line that gives its file, if another one does.
    place: int | None
    # It is a failed test, or an error with a place, in the step that failed. Each of these is shown if there is room.
    is_finding: bool
    # How many more lines say the same.
    repeats: int = 0


def ranked(causes: list[Cause]) -> list[Cause]:
    """Return the likeliest causes first.

    Each one chosen lowers the rest of its kind, so one flood cannot fill the answer.
    """
    left = list(causes)
    chosen: list[Cause] = []
    kinds, messages = Counter[str](), Counter[str]()

    def worth(cause: Cause) -> float:
        crowding = FOR_THE_SAME_KIND * log2(1 + kinds[cause.kind]) + FOR_THE_SAME_MESSAGE * messages[cause.message]
        return cause.score - crowding

    while left and len(chosen) < CAUSES:
        best = left.pop(max(range(len(left)), key=lambda place: worth(left[place])))
        best = replace(best, score=worth(best))
        if best.score < LEAST_SCORE:
            break
        chosen.append(best)
        kinds[best.kind] += 1
        messages[best.message] += 1
    return chosen


def reports_in(log: KeptBlocks, outline: LogOutline) -> list[Cause]:
    """Return every line that reports a failure, in order and not yet scored."""
    reports, files = [], dict[int, int | None]()
    for number, line in sorted(_candidates(log, outline).items()):
        has_arrow = bool(error_patterns.IS_ARROW.match(log.line(number + 1)))
        if not (kind := _kind_of(line) or (has_arrow and "located")) or _is_of_a_passed_test(log, number):
            continue
        is_row = error_patterns.IS_ROW.match(line)
        place = _file_above(log, number, files) if is_row else number + 1 if has_arrow else None
        has_place = kind in ("crash", "error", "located") and bool(place or error_patterns.HAS_LOCATION.search(line))
        is_finding = (has_place or kind == "test") and outline.failed.start <= number <= outline.failed.end
        is_finding = is_finding and not error_patterns.ASIDE.search(line)
        reports.append(Cause(number, line, kind, 0, error_patterns.outline(line), place, is_finding))
    return reports


def _file_above(log: KeptBlocks, row: int, known: dict[int, int | None]) -> int | None:
    """Return the line that names the file of a linter's row. `known` has the answers for the rows before it."""
    number = row - 1
    while number not in known and log.line(number).startswith(" "):
        number -= 1
    known[row] = known.get(number, number if log.line(number) else None)
    return known[row]


def identity(log: KeptBlocks, report: Cause) -> str:
    """Return what two reports have in common if they are one failure in one place."""
    return "\n".join(error_patterns.essence(log.line(number)) for number in (report.place, report.number) if number)


def distinct(log: KeptBlocks, outline: LogOutline, reports: list[Cause], tail: dict[int, str]) -> list[Cause]:
    """Score the reports, and keep one of those that say the same."""
    step = outline.failed
    named = {name for line in tail.values() if _kind_of(line) in ("test", "error") for name in NAME.findall(line)}
    by_text: dict[str, Cause] = {}
    for report in reports:
        number, line, kind = report.number, report.line, report.kind
        is_located = bool(report.place or error_patterns.HAS_LOCATION.search(line))
        # Numbers tell one place or test from another, and otherwise only one repeat from another.
        text = identity(log, report) if is_located or kind in ("count", "test") else error_patterns.shape(line)
        score = KINDS[kind][1] + FOR_A_LOCATION * is_located - FOR_AN_ASIDE * bool(error_patterns.ASIDE.search(line))
        score += FOR_BEING_NAMED_AT_THE_END * (not named.isdisjoint(NAME.findall(line)))
        if step.start <= number <= step.end:
            score += FOR_BEING_LAST / (1 + (step.end - number) / 200)
        elif any(later.start <= number <= later.end for later in outline.later_failures):
            score -= FOR_A_LATER_FAILURE
        else:
            score -= FOR_ANOTHER_STEP
        if not (first := by_text.get(text)):
            by_text[text] = replace(report, score=score)
        elif first.number < step.start <= number:
            by_text[text] = replace(report, score=score, repeats=first.repeats + 1)
        else:
            first.repeats, first.score = first.repeats + (number not in tail), max(first.score, score)
    # The first of a flood of one message stands for it, wherever the best of them lies.
    best: dict[str, float] = {}
    for cause in reversed(by_text.values()):
        if cause.number >= step.start:
            cause.score = best[cause.message] = max(best.get(cause.message, 0), cause.score)
    return list(by_text.values())


def _candidates(log: KeptBlocks, outline: LogOutline) -> dict[int, str]:
    found: dict[int, str] = {}
    for pattern in (error_patterns.suspicious(), error_patterns.telling()):
        lines = (
            (number, line)
            for number, line in log.matches(pattern)
            if number < outline.clean_up and number not in outline.echoes
        )
        found.update(islice(lines, CANDIDATES_AT_EACH_END))
        found.update(deque(lines, maxlen=CANDIDATES_AT_EACH_END))
    for arrow in [number for number, line in found.items() if error_patterns.IS_ARROW.match(line)]:
        del found[arrow]
        found[arrow - 1] = log.line(arrow - 1)
    return found


def _is_of_a_passed_test(log: KeptBlocks, number: int) -> bool:
    lines = (log.line(later) for later in range(number, number + BLOCK_LINES))
    return bool(error_patterns.PASSED_AFTER_ITS_OUTPUT.match(next((line for line in lines if not _indent(line)), "")))


def _kind_of(line: str) -> str | None:
    if error_patterns.PASSED.search(line) or error_patterns.FRAME.match(line):
        return None
    kind = next((kind for kind, (pattern, _) in KINDS.items() if re.search(pattern, line)), None)
    return None if kind == "complaint" and error_patterns.WENT_WELL.search(line) else kind


def block_of(log: KeptBlocks, cause: Cause, outline: LogOutline) -> list[int]:
    """Return the numbers of the lines that explain a cause, the most needed first."""
    if cause.kind == "count" or error_patterns.IS_ROW.match(cause.line):
        return []
    after, before = list(islice(_following(log, cause), BLOCK_LINES)), list(_preceding(log, cause))
    place = (
        []
        if error_patterns.HAS_LOCATION.search(cause.line)
        else [*_heading_of(log, cause), *_place_of(log, after, before)]
    )
    ordered = dict.fromkeys([*place, *after[:3], *before, *after[3:]])
    own = (number for number in ordered if number < outline.clean_up and number not in outline.echoes)
    # A linter's row is shown only as a cause, which brings its file's name.
    return [number for number in own if not error_patterns.IS_ROW.match(log.line(number))]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _following(log: KeptBlocks, cause: Cause) -> Iterator[int]:
    """Yield a cause's paragraph, and those indented under it.

    Of a stack trace, yield the top and the project's frames.
    """
    depth, frames, level_lines, blanks, skips_source = _indent(cause.line), 0, 0, 0, False
    # A heading's report may stand at its own depth.
    allowed = {"test": 12, "diff": 8, "crash": 3, "complaint": 1}.get(cause.kind, 2)
    for number in range(cause.number + 1, cause.number + 4 * BLOCK_LINES):
        line = log.line(number)
        if not line or error_patterns.RULE.fullmatch(line):
            blanks += not line
            if blanks > 2:
                return
            continue
        if error_patterns.HEADING.fullmatch(line):
            return
        is_deeper, is_frame = _indent(line) > depth, bool(error_patterns.FRAME.match(line))
        if error_patterns.PASSED.search(line) or (not is_deeper and _kind_of(line) == cause.kind and line[:2] != "E "):
            return
        if not is_deeper and not is_frame:
            level_lines += 1
            leads_on = _indent(log.line(number + 1)) > depth
            if level_lines > allowed or _indent(line) < depth - 4 or (blanks and not leads_on and cause.kind != "test"):
                return
        blanks, frames = 0, frames + is_frame
        is_foreign = frames > FRAMES_ALWAYS_SHOWN and bool(error_patterns.LIBRARY_FRAME.search(line))
        if not is_foreign and not (skips_source and not is_frame and _indent(line) > _indent(log.line(number - 1))):
            yield number
        skips_source = is_foreign


def _preceding(log: KeptBlocks, cause: Cause) -> Iterator[int]:
    """Yield the lines that are indented above a cause, as a traceback is, or else the one line that led to it."""
    for number in range(cause.number - 1, max(cause.number - 1 - LINES_BEFORE, 0), -1):
        line = log.line(number)
        if not line or error_patterns.PASSED.search(line) or error_patterns.RULE.fullmatch(line):
            return
        if _indent(line) > _indent(cause.line) or line.startswith(">"):
            yield number
            continue
        if error_patterns.HAS_LOCATION.search(line) or (
            number == cause.number - 1 and cause.kind in ("error", "complaint")
        ):
            yield from [number] if not error_patterns.HAS_LOCATION.search(cause.line) else []
        return


def _heading_of(log: KeptBlocks, cause: Cause) -> list[int]:
    """Return the line that a cause is indented under, which often names its file or its test."""
    for number in range(cause.number - 1, max(cause.number - 1 - BLOCK_LINES, 0), -1):
        if not (line := log.line(number)) or error_patterns.PASSED.search(line):
            break
        if _indent(line) < _indent(cause.line):
            return [number]
    return []


def _place_of(log: KeptBlocks, after: list[int], before: list[int]) -> list[int]:
    """Return the nearest line that names a file and a line, in the project's own code if there is one."""
    located = [number for number in (*before, *after) if error_patterns.HAS_LOCATION.search(log.line(number))]
    return sorted(located, key=lambda number: bool(error_patterns.LIBRARY_FRAME.search(log.line(number))))[:1]
