"""Parse a range of commits, such as `v1..v2`."""

import re

from msgspec import Struct

from anyforge.errors import ToolError

RANGE = re.compile(r"(.*?)(\.\.\.?)(.*)")


class CommitRange(Struct, frozen=True):
    base: str | None
    head: str | None
    straight: bool = False

    @classmethod
    def of(cls, base: str | None, head: str | None, *, straight: bool = False) -> "CommitRange":
        """Build a range from two ends, or from `A..B` or `A...B`.

        As in git, two dots are straight and an empty side is HEAD.
        """
        if not (written := RANGE.fullmatch(base or "") or RANGE.fullmatch(head or "")):
            return cls(base, head, straight)
        if base and head:
            raise ToolError("Give one range such as v1...v2, or its two ends apart, but not both.")
        return cls(written[1] or "HEAD", written[3] or None, straight or written[2] == "..")
