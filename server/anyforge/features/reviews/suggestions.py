"""Read the suggestions in a review's comments, and put them in a file's text."""

import re
from collections.abc import Iterator

from anyforge.features.reviews.port import Anchor, Suggestion
from anyforge.structs import replace
from anyforge.text.edits import with_lf

# A fence that is never closed runs to the end, which also keeps the search linear.
FENCED = re.compile(
    r"(?P<lead>^Suggested change:\n)?^(?P<indent> {0,3})(?P<fence>(?P<mark>[`~])(?P=mark){2,}+)(?P<label>[^`\n]*)\n"
    r"(?P<code>.*?)(?:(?P<closing>^ {0,3}(?P=fence)(?P=mark)*+[ \t]*+$)|\Z)",
    re.MULTILINE | re.DOTALL,
)
LABEL = re.compile(r"suggestion(?P<offsets>:(?:-(?P<above>[0-9]{1,6}))?(?:\+(?P<below>[0-9]{1,6}))?)?")
# How a review names a range on a forge that puts a comment on one line.
HEADING = re.compile(r"Lines ([0-9]{1,9})-([0-9]{1,9}):")


def suggestions_in(comment: str, anchor: Anchor, *, counts_from_last_line: bool) -> Iterator[Suggestion]:
    """Yield a comment's suggestions. Unless it says otherwise, each is for its thread's lines, or for the last one."""
    for block in FENCED.finditer(body := with_lf(comment)):
        label = LABEL.fullmatch(block["label"].strip())
        if not block["closing"] or not (label or block["lead"]):
            continue
        above, below = anchor.last - anchor.first, 0
        if label and (label["offsets"] or counts_from_last_line):
            above, below = int(label["above"] or 0), int(label["below"] or 0)
        elif heading := HEADING.match(body):
            above = max(int(heading[2]) - int(heading[1]), 0)
        lines = [re.sub(f"^ {{0,{len(block['indent'])}}}", "", line) for line in block["code"].split("\n")[:-1]]
        yield Suggestion(replace(anchor, first=max(anchor.last - above, 1), last=anchor.last + below), lines)


def is_applied(text: str, first: int, last: int, lines: list[str]) -> bool:
    """Tell whether these lines, with any around them, are the suggested ones already."""
    present = with_lf(text).split("\n")
    starts = range(max(last - len(lines), 0), first)
    return any(present[start : start + len(lines)] == lines for start in starts)


def with_lines_replaced(text: str, first: int, last: int, lines: list[str]) -> str:
    """Replace lines `first` to `last`, keeping their line end, or the lack of one at the end of the text."""
    present = re.findall(r"[^\n]*\n|[^\n]+", text)
    line_end = "\r\n" if present[first - 1].endswith("\r\n") or present[0].endswith("\r\n") else "\n"
    new = line_end.join(lines) + (line_end if lines and present[last - 1].endswith("\n") else "")
    return "".join([*present[: first - 1], new, *present[last:]])
