"""Keep the parts of a log that can explain its failure, and find the step that failed."""

import re
from bisect import bisect_left
from collections import deque
from collections.abc import AsyncIterator, Iterator
from functools import cache, cached_property

from msgspec import Struct

from anyforge.features.ci.diagnosis import error_patterns
from anyforge.features.ci.diagnosis.wrappers import Unwrapped, unwrapped
from anyforge.features.ci.log_cleaning import LogBlock
from anyforge.features.ci.log_views import Pattern, compiled, matching, shortened

# Of the blocks with errors, the first often hold the cause and the last the verdict.
FIRST_BLOCKS, LAST_BLOCKS, BLOCKS_AFTER_THE_FAILURE = 2, 8, 2

# The runners' own lines.
STEP_FAILED = (
    r"^(?:##\[error\]|::error::|Error: )Process completed with exit code|^ *❌ +Failure - "
    r"|exitcode '\d+': failure$|\[runner\]: RUN exit status"
)
CLEAN_UP = (
    r"^(?:Running after[_ ]script|(?:Uploading artifacts|Saving cache) for failed job|Post job cleanup"
    r"|Cleaning up (?:project directory and )?file based variables|Cleaning up orphan processes)\.*$"
    r"|^ *⭐ +Run Post |^Cleaning up (?:container|services) for job "
)
FORGIVEN = r"^Failed but continue next step|^(?:Uploading artifacts|Saving cache) for successful job"
VERDICT = re.compile(r"ERROR: Job failed|##\[error\]|::error")
STEP_TITLE = re.compile(r" *⭐ +Run (?:Main |Pre )?(.*)|Executing \"(?:step_script|build_script)\" stage")
# It opens a group that echoes the step's script and settings. Only the raw text has the group's marks.
SCRIPT_ECHO = re.compile(rb"(?:##\[group\]|::group::)Run |(?:##\[endgroup\]|::endgroup::)")
SETTINGS = re.compile(r" *(?:shell: |with:$|env:$)")
PREAMBLE = re.compile(r" *(?:set [-+]|#|$)")
ECHO_LINES = 300
LATER_FAILURES = 3


class Step(Struct, frozen=True):
    title: str | None
    # The first line of its output.
    start: int
    end: int


class KeptBlocks:
    """Hold some of a log's blocks, unwrapped, and read them by line number.

    Unwrapping moves lines, so `source_of` gives the number that a line has in the log itself.
    """

    def __init__(self, blocks: list[LogBlock]) -> None:
        self.blocks = sorted({id(block): block for block in blocks}.values(), key=lambda b: (b.first_line, b.last_line))
        self.total_lines = self.blocks[-1].last_line
        self._ends = [block.last_line for block in self.blocks]
        self._split: dict[int, list[bytes]] = {}

    @cached_property
    def _unwrapped(self) -> list[Unwrapped]:
        # On first use, which is off the event loop.
        return [unwrapped(block.text) for block in self.blocks]

    def _find(self, number: int) -> tuple[int, int] | None:
        """Return the index of the block that has this line's text, and the line's place in it."""
        first = bisect_left(self._ends, number)
        for index, block in enumerate(self.blocks[first : first + 2], first):
            if block.first_line <= number:
                if index not in self._split:
                    self._split[index] = self._unwrapped[index].text.split(b"\n")
                if self._split[index][number - block.first_line]:
                    return index, number - block.first_line
        return None

    def line(self, number: int) -> str:
        """Return the line with this number, or "" if its block was not kept."""
        found = self._find(number)
        return shortened(self._split[found[0]][found[1]]).rstrip() if found else ""

    def source_of(self, number: int) -> tuple[int, str]:
        """Return a line's number in the log, and the name of the task that wrote it, if it was wrapped."""
        index, place = self._find(number) or (None, 0)
        if index is None or not (moved := self._unwrapped[index]).tasks:
            return number, ""
        return self.blocks[index].first_line + moved.former_places[place], moved.tasks[place].decode(errors="replace")

    def matches(self, pattern: Pattern) -> Iterator[tuple[int, str]]:
        for block, plain in zip(self.blocks, self._unwrapped, strict=True):
            yield from ((match.number, match.shown.rstrip()) for match in matching(pattern.exact, plain.text, block))


@cache
def _borders() -> Pattern:
    return compiled(f"(?-i){STEP_FAILED}|{CLEAN_UP}|{FORGIVEN}")


@cache
def _titles() -> Pattern:
    return compiled(f"(?-i)^(?:{STEP_TITLE.pattern})")


@cache
def _commands() -> Pattern:
    return compiled(r"^\$ .")


async def kept_of(blocks: AsyncIterator[LogBlock]) -> KeptBlocks:
    """Read a log, keeping the blocks around its errors and its end. Their number is fixed, however long the log."""
    first: list[LogBlock] = []
    last: deque[LogBlock] = deque(maxlen=LAST_BLOCKS)
    recent: deque[LogBlock] = deque(maxlen=2)
    at_borders: list[LogBlock] = []
    async for block in blocks:
        recent.append(block)
        rough = block.rough
        if len(at_borders) < 2 * (1 + BLOCKS_AFTER_THE_FAILURE) and _borders().unanchored.search(rough):
            at_borders += [recent[0], block]
            # What follows a failure must not push out what led to it.
            first += last if len(at_borders) == 2 else ()
        if error_patterns.telling().unanchored.search(rough):
            (first if len(first) < FIRST_BLOCKS else last).append(block)
    return KeptBlocks([*first, *last, *at_borders, *recent])


class LogOutline(Struct, frozen=True):
    failed: Step
    # The steps that ran in spite of it, and failed too.
    later_failures: list[Step]
    # The first line after the last step that failed.
    clean_up: int
    verdict: int | None
    # The lines that only repeat a step's title, script and settings.
    echoes: set[int]


def outline_of(log: KeptBlocks) -> LogOutline:
    failures: list[int] = []
    clean_up = None
    for number, line in log.matches(_borders()):
        if re.search(FORGIVEN, line):
            failures, clean_up = [earlier for earlier in failures if earlier < number - 5], None
        elif re.search(CLEAN_UP, line):
            clean_up = clean_up or number
        elif not failures or number > failures[-1] + 2:
            failures.append(number)
    # A script may itself run a runner, so a clean-up that a failed step follows is not the job's.
    clean_up = max(clean_up or log.total_lines + 1, failures[0] + 1 if failures else 0)
    echoes = list(_echoes(log))
    # An action that fails leaves only its annotation, just before the next step.
    borders = [*(echo.start for echo in echoes if echo.start < clean_up), clean_up]
    annotated = [border - 1 for border in borders if log.line(border - 1).startswith(("##[error]", "::error"))]
    end, *later = sorted({*failures, *annotated}) or [clean_up - 1]
    ending = range(log.total_lines, max(log.total_lines - 5, end), -1)
    return LogOutline(
        failed=_step_ending_at(log, end, echoes),
        later_failures=[_step_ending_at(log, number, echoes) for number in later[-LATER_FAILURES:]],
        clean_up=max([end, *later]) + 1,
        verdict=next((number for number in ending if VERDICT.match(log.line(number))), None),
        echoes={number for number, _ in log.matches(_titles())}.union(*echoes),
    )


def _echoes(log: KeptBlocks) -> Iterator[range]:
    for block in log.blocks:
        number, counted, opened = block.first_line, 0, None
        for mark in SCRIPT_ECHO.finditer(block.raw):
            number, counted = number + block.raw.count(b"\n", counted, mark.start()), mark.start()
            if mark[0].endswith(b"Run "):
                opened = number
            elif opened:
                # A script may open a group of that name around its own output.
                inside = range(opened, min(number, opened + ECHO_LINES) + 1)
                if len(inside) < 3 or any(SETTINGS.match(log.line(line)) for line in inside):
                    yield inside
                opened = None


def _step_ending_at(log: KeptBlocks, end: int, echoes: list[range]) -> Step:
    start, title = 1, None
    for number, line in log.matches(_titles()):
        if number < end and (found := STEP_TITLE.match(line)):
            start, title = number + 1, found[1]
    if (echo := next((echo for echo in reversed(echoes) if echo.start < end), None)) and echo.start >= start - 1:
        is_silent = not any(log.line(number) for number in range(echo.stop, min(end, echo.stop + 5)))
        # Of a step that printed nothing, the script is all that there is to show.
        start = echo.start + 1 if is_silent else echo.stop
        script = (log.line(number).removeprefix("Run ") for number in echo)
        title = title or next((line.strip() for line in script if not PREAMBLE.match(line)), None)
    if not title and start > 1:
        # GitLab has one step, and echoes each of its commands.
        commands = [line for number, line in log.matches(_commands()) if start <= number <= end]
        title = commands[-1].removeprefix("$ ") if commands else None
    return Step(title, start, end)
