"""Page through several texts as if they were one, with a single offset to resume from."""

from collections.abc import Sequence

from msgspec import Struct

from anyforge.errors import ToolError
from anyforge.text.byte_budget import ByteBudget


class Passage(Struct, frozen=True):
    index: int
    text: str
    # Which of the text's characters this is, in words. None if it is all of them.
    part: str | None
    # How many of the text's characters an earlier result held.
    skipped: int


def passages(
    texts: list[str], offset: int, budget: ByteBudget, overheads: Sequence[int] = ()
) -> tuple[list[Passage], int | None]:
    """Return the texts that fit from `offset` on, and the offset of the rest.

    Only a text too long for any one result is split. `overheads` are the bytes that each text's row takes besides.
    """
    shown: list[Passage] = []
    position, left = 0, budget.bytes
    for index, text in enumerate(texts):
        # Each text counts one more than its length, so that an empty one has an offset too.
        start, position = position, position + len(text) + 1
        if position <= offset:
            continue
        skipped = max(offset - start, 0)
        rest = text[skipped:]
        fits = budget.resized(left).fits(rest) and left > 0
        if not fits and shown:
            return shown, start
        if not fits:
            rest = next(budget.parts(rest))
        end = skipped + len(rest)
        part = None if len(rest) == len(text) else f"characters {skipped} to {end} of {len(text)}"
        shown.append(Passage(index, rest, part, skipped))
        if end < len(text):
            return shown, start + end
        left -= budget.size_of(rest) + (overheads[index] if overheads else 0)
    if offset and not shown:
        raise ToolError(f"offset {offset} is past the end. Give the one that next named, or leave it out.")
    return shown, None
