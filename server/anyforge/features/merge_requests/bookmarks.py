"""Record what a caller has been told of a merge request, in a word that any process can go on from."""

import re
from zlib import crc32

from msgspec import Struct

from anyforge.errors import ToolError
from anyforge.features.merge_requests.blockers import CONFLICT
from anyforge.features.merge_requests.port.merging import MergeRequest, MergeStatus

FORM = re.compile(r"(\d{1,18})-(\d{1,18})-(\d{1,18})-([omc])([brx])([0-9a-f]{1,8})")
BLOCKED, READY, CONFLICTING = "b", "r", "x"
# Skipped checks can come before those that run, so they are no end.
CI_ENDS = ("success", "failed", "canceled", "manual")


class Bookmark(Struct, frozen=True):
    number: int
    # The place of the last comment or verdict that was told.
    told: tuple[int, int]
    # The first letter of its state.
    state: str
    # Whether the forge would merge it: BLOCKED, READY or CONFLICTING.
    standing: str
    # A digest of the CI that has ended, or 0.
    ended_ci: int

    @classmethod
    def parse(cls, text: str, number: int) -> "Bookmark":
        found = FORM.fullmatch(text.lower().removeprefix("after="))
        if not found or int(found[1]) != number:
            raise ToolError(
                f"after is not from an answer about merge request {number}. Give the one that its next named, or "
                "leave it out to wait from now."
            )
        return cls(number, (int(found[2]), int(found[3])), found[4], found[5], int(found[6], 16))

    @classmethod
    def of(
        cls, request: MergeRequest, merge_status: MergeStatus, told: tuple[int, int], before: "Bookmark | None"
    ) -> "Bookmark":
        if CONFLICT in merge_status.blockers or merge_status.check == "running_or_conflict":
            standing = CONFLICTING
        elif merge_status.check != "done":
            # Every push to the target has it checked again, which is no news.
            standing = before.standing if before else BLOCKED
        else:
            # Failed CI does not count, or the push that mends it would be news before its own CI has run.
            standing = BLOCKED if merge_status.blockers or merge_status.doubts else READY
        ci = merge_status.ci
        ended = f"{request.head_sha} {ci.pipeline_id} {ci.status} {ci.failed}" if ci and ci.status in CI_ENDS else ""
        return cls(request.number, told, request.state[0], standing, crc32(ended.encode()))

    def __str__(self) -> str:
        return f"{self.number}-{self.told[0]}-{self.told[1]}-{self.state}{self.standing}{self.ended_ci:x}"

    def events_since(self, before: "Bookmark", *, is_blocked: bool) -> list[str]:
        """Name what has happened to a request that is open now, besides what people said."""
        events = {
            "reopened": self.state != before.state,
            "ci": self.ended_ci not in (0, before.ended_ci),
            "conflict": self.standing == CONFLICTING != before.standing,
            "mergeable": self.standing == READY != before.standing and not is_blocked,
        }
        return [name for name, has_happened in events.items() if has_happened]
