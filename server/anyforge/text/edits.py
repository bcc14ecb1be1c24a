"""What `old_text` and `overwrite` mean, for every text that can be edited."""

from collections import Counter

from anyforge.errors import ToolError
from anyforge.text.placeholders import placeholder_added
from anyforge.text.room import Room


def edited(stored: str, new: str | None, old_text: str | None, *, overwrite: bool, room: Room) -> str | None:
    """The text to store, or None when the arguments are only filler."""
    if old_text:
        if new is None:
            raise ToolError('old_text needs its replacement; give "" to delete the passage.')
        return replace_once(stored, old_text, new)
    if not new or new.isspace():
        return None
    if old_text == "":
        raise ToolError("old_text is empty. Give the passage to replace, or leave old_text out to replace everything.")
    if placeholder := placeholder_added(new, stored):
        raise ToolError(
            f"{placeholder} stands for a secret in the stored text, which this would overwrite. "
            "Edit the passages around it with old_text."
        )
    if not overwrite and not room.fits(stored):
        raise ToolError(
            "The stored text is longer than one result shows, so replacing it could drop a part you have not read. "
            "Edit a passage with old_text, or pass overwrite: true."
        )
    return new


def replace_once(stored: str, old_text: str, new: str) -> str:
    # A model types LF whatever the text uses. Where its line ends are uniform, they are kept.
    crlf = stored.count("\r\n")
    if crlf and crlf == stored.count("\n"):
        old_text, new = _with_crlf(old_text), _with_crlf(new)
    elif not crlf and "\r\n" in old_text:
        old_text, new = old_text.replace("\r\n", "\n"), new.replace("\r\n", "\n")
    first = stored.find(old_text)
    if first < 0 and (placeholder := placeholder_added(old_text)):
        raise ToolError(f"old_text does not occur: {placeholder} only stands for a secret. Give a passage without it.")
    if first < 0:
        raise ToolError("old_text does not occur in the stored text. Read it again and copy the passage exactly.")
    if (second := stored.find(old_text, first + 1)) >= 0:
        lines = " and ".join(str(stored.count("\n", 0, position) + 1) for position in (first, second))
        raise ToolError(f"old_text occurs more than once (lines {lines}). Include more of the text around it.")
    return stored[:first] + new + stored[first + len(old_text) :]


def _with_crlf(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\n", "\r\n")


def changed_lines(before: str, after: str) -> tuple[int, int]:
    """Lines added and removed. A line that only moved counts as neither, which keeps this linear."""
    old, new = _line_counts(before), _line_counts(after)
    return (new - old).total(), (old - new).total()


def _line_counts(text: str) -> Counter[str]:
    *whole, last = text.split("\n")
    return Counter([f"{line}\n" for line in whole] + ([last] if last else []))


def same_sha(given: str, current: str | None) -> bool:
    """Whether a caller's guard names the current version. It may be abbreviated, to seven digits or more."""
    given = given.lower().removeprefix("blob:")
    return len(given) >= 7 and (current or "").removeprefix("blob:").startswith(given)
