"""Measure how much text fits in one result."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from anyforge.structs import replace


class ByteBudget(Struct, frozen=True):
    bytes: int
    # JSON output escapes the text, which makes it longer.
    escaped: bool = False

    def size_of(self, text: str) -> int:
        return len(msgspec.json.encode(str(text)) if self.escaped else text.encode())

    def fits(self, text: str) -> bool:
        return len(text) <= self.bytes and self.size_of(text) <= self.bytes

    def resized(self, size: int) -> "ByteBudget":
        return replace(self, bytes=max(size, 16))

    def head(self, text: str) -> str:
        """Return a start of `text` that fits: whole lines, unless the first alone is too long."""
        kept = text[: self.bytes]
        while (size := self.size_of(kept)) > self.bytes:
            kept = kept[: len(kept) * self.bytes // size]
        if len(kept) == len(text) or text[len(kept)] == "\n":
            return kept
        whole_lines, newline, _ = kept.rpartition("\n")
        return whole_lines if newline else kept

    def parts(self, text: str) -> Iterator[str]:
        """Split a text into parts that each fit and that join back to it. A part ends with a line where it can."""
        start = 0
        while start < len(text):
            end = start + len(self.resized(self.bytes - 2).head(text[start : start + self.bytes]))
            end += text.startswith("\n", end)
            yield text[start:end]
            start = end
