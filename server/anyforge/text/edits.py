"""Apply `old_text` and `overwrite` in the same way to every text that can be edited."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from itertools import chain

from anyforge import limits
from anyforge.errors import ToolError
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.encodings import BOM
from anyforge.text.placeholders import placeholder_added

LINE = re.compile(r".*\n|.+")
BLOCK_CHARACTERS = 64 * 1024


def edited(
    stored: str,
    new: str | None,
    old_text: str | None,
    *,
    overwrite: bool,
    budget: ByteBudget,
    replace_all: bool = False,
) -> str | None:
    """Return the text to store, or None when the arguments are only filler."""
    if old_text:
        if new is None:
            raise ToolError('old_text needs its replacement; give "" to delete the passage.')
        return replace_passage(stored, old_text, new, everywhere=replace_all)
    if not new or new.isspace():
        return None
    if old_text == "":
        raise ToolError("old_text is empty. Give the passage to replace, or leave old_text out to replace everything.")
    if placeholder := placeholder_added(new, stored):
        raise ToolError(
            f"{placeholder} stands for a secret in the stored text, which this would overwrite. "
            "Edit the passages around it with old_text."
        )
    if not overwrite and not budget.fits(stored):
        raise ToolError(
            "The stored text is longer than one result shows, so replacing it could drop a part you have not read. "
            "Edit a passage with old_text, or pass overwrite: true."
        )
    if overwrite and with_lf(new).removeprefix(BOM) == with_lf(stored).removeprefix(BOM):
        # Only the line ends or the mark differ, so changing those is the point.
        return new
    mark = BOM if stored.startswith(BOM) else ""
    return mark + with_line_ends(stored.removeprefix(mark), new.removeprefix(mark))


def replace_passage(stored: str, old_text: str, new: str, *, everywhere: bool = False) -> str:
    """Replace one passage of a text, keeping its line ends. A model types LF whatever the text uses."""
    crlf = stored.count("\r\n")
    is_mixed = 0 < crlf < stored.count("\n")
    if crlf and not is_mixed:
        old_text, new = _with_crlf(old_text), _with_crlf(new)
    elif not crlf and "\r\n" in old_text:
        old_text, new = with_lf(old_text), with_lf(new)
    if is_mixed and (everywhere or old_text not in stored):
        spans = _spans_whatever_the_line_ends(stored, old_text, everywhere=everywhere)
    else:
        spans = _spans(stored, old_text, everywhere=everywhere)
    if not spans and (placeholder := placeholder_added(old_text)):
        raise ToolError(f"old_text does not occur: {placeholder} only stands for a secret. Give a passage without it.")
    if not spans:
        raise ToolError("old_text does not occur in the stored text. Read it again and copy the passage exactly.")
    if len(spans) > 1 and not everywhere:
        lines = " and ".join(str(stored.count("\n", 0, start) + 1) for start, _ in spans)
        raise ToolError(f"old_text occurs more than once (lines {lines}). Include more of the text around it.")
    if len(spans) * (len(new) - len(old_text)) > limits.ARGUMENT_CHARACTERS:
        raise ToolError(f"Replacing all {len(spans):,} occurrences would add more than 10 MB.")
    pieces, done = [], 0
    for start, end in spans:
        fitted = new
        if is_mixed and "\n" in new and "\r\n" not in old_text + new:
            # With the rest of its line, for a passage that has no line end of its own.
            fitted = with_line_ends(stored[start : stored.find("\n", end - 1) + 1 or end], new)
        pieces += [stored[done:start], fitted]
        done = end
    return "".join([*pieces, stored[done:]])


def _spans(text: str, passage: str, *, everywhere: bool) -> list[tuple[int, int]]:
    """Find all places of a passage that do not overlap. Without `everywhere`, find the first two, which may overlap."""
    spans: list[tuple[int, int]] = []
    start = text.find(passage)
    while start >= 0 and (everywhere or len(spans) < 2):
        spans.append((start, start + len(passage)))
        start = text.find(passage, start + (len(passage) if everywhere else 1))
    return spans


def _spans_whatever_the_line_ends(text: str, passage: str, *, everywhere: bool) -> list[tuple[int, int]]:
    # Where each CRLF stands once the CRs are gone.
    shortened = [match.start() - earlier for earlier, match in enumerate(re.finditer("\r\n", text))]
    spans = _spans(with_lf(text), with_lf(passage), everywhere=everywhere)
    return [(start + bisect_left(shortened, start), end + bisect_left(shortened, end)) for start, end in spans]


def with_line_ends(model: str, text: str) -> str:
    """Give `text` the line ends of `model`: a line that both have keeps its end, and any other gets the commonest."""
    crlf, ends = model.count("\r\n"), model.count("\n")
    if not crlf:
        return with_lf(text) if ends and text.count("\r\n") == text.count("\n") else text
    if crlf == ends:
        return _with_crlf(text)
    if "\r\n" in text:
        return text
    known: defaultdict[str, deque[str]] = defaultdict(deque)
    for line in chain.from_iterable(_lines_by_block(model[: model.rindex("\n") + 1])):
        known[with_lf(line)].append(line)
    usual = "\r\n" if 2 * crlf > ends else "\n"
    return "".join(
        "".join(known[line].popleft() if known.get(line) else line.replace("\n", usual) for line in lines)
        for lines in _lines_by_block(text)
    )


def with_lf(text: str) -> str:
    return text.replace("\r\n", "\n")


def _with_crlf(text: str) -> str:
    return with_lf(text).replace("\n", "\r\n")


def changed_lines(before: str, after: str) -> tuple[int, int]:
    """Count the lines added and removed. A line that only moved counts as neither, which keeps this linear."""
    unmatched, added = Counter[str](), 0
    for lines in _lines_by_block(before):
        unmatched.update(lines)
    removed = unmatched.total()
    for lines in _lines_by_block(after):
        for line in lines:
            if left := unmatched.get(line):
                unmatched[line], removed = left - 1, removed - 1
            else:
                added += 1
    return added, removed


def _lines_by_block(text: str) -> Iterator[list[str]]:
    """Yield a text's lines with their ends, few enough at a time that other threads get their turn in between."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + BLOCK_CHARACTERS) + 1 or len(text)
        yield LINE.findall(text, start, end)
        start = end


def same_sha(given: str, current: str | None) -> bool:
    """Tell whether a sha that the caller gave names the current version. It may be cut to seven digits or more."""
    given = given.lower().removeprefix("blob:")
    return len(given) >= 7 and (current or "").removeprefix("blob:").startswith(given)
