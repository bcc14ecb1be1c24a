"""Name the parts of an answer that could not be read, so that a gap never passes for "none"."""

from collections.abc import Awaitable
from typing import TypeVar

from anyforge.errors import Interrupted, ToolError
from anyforge.results import notes
from anyforge.text.byte_budget import ByteBudget

T = TypeVar("T")
REASON_BUDGET = ByteBudget(300)


class Omissions:
    """Collect what one call left out. The dispatcher adds it to the result's `note`."""

    def __init__(self) -> None:
        self._reasons: dict[str, str] = {}
        self._remarks: list[str] = []

    async def optional(
        self, part: str, read: Awaitable[T], *, on: type[ToolError] | tuple[type[ToolError], ...] = ToolError
    ) -> T | None:
        """Return what was read. After an error of the type `on`, name `part` as left out and return None."""
        try:
            return await read
        except Interrupted:
            # The whole call runs again, and will then have this part.
            raise
        except on as error:
            self.add(part, str(error))
            return None

    def add(self, part: str, reason: str) -> None:
        self._reasons.setdefault(part, REASON_BUDGET.head(reason))

    def remark(self, sentence: str) -> None:
        """Say, once, what else the call left undone."""
        if sentence not in self._remarks:
            self._remarks.append(sentence)

    @property
    def note(self) -> str | None:
        parts_by_reason: dict[str, list[str]] = {}
        for part, reason in sorted(self._reasons.items()):
            parts_by_reason.setdefault(reason, []).append(part)
        unread = (f"Could not read {'; '.join(parts)}: {why}" for why, parts in parts_by_reason.items())
        return notes(*unread, *self._remarks)
