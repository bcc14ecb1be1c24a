"""Number the hunks of a merge's conflicts, show them, and apply a caller's resolutions to them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal

from anyforge.concurrency import in_thread
from anyforge.engine.context import Context
from anyforge.engine.parameters import Alias, Verbatim
from anyforge.engine.seen_texts import StoredText
from anyforge.errors import ToolError
from anyforge.results import Result, Setback, Text, notes
from anyforge.text.edits import with_lf, with_line_ends
from anyforge.text.names import quoted, some_of
from anyforge.text.paths import is_within, repository_path

if TYPE_CHECKING:
    from anyforge.git.conflicts import FileConflict, Hunk, OpenMerge
    from anyforge.git.mirror import Mirror
    from anyforge.git.writing import Stored

CONTEXT_LINES = 2
BYTES_AROUND_A_HUNK = 150
# A longer base is left out, so that the room goes to the two sides.
BASE_BYTES = 2000
LEFT_MARKER = re.compile(r"^(?:<{7,} ours|\|{7,} base|>{7,} theirs)\s*$", re.MULTILINE)
LIKE_A_MARKER = re.compile(r"\n(([<|=>])\2{6,})")
UNSEEN = "No resolution was applied: a side has moved since the hunks were shown, or they were not shown for this call."


@dataclass(frozen=True)
class Resolution:
    path: Annotated[str, Alias("file_path")]
    hunk: int | None = None
    content: Verbatim | None = None
    take: Literal["ours", "theirs", "both"] | None = None


Resolutions = Annotated[list[Resolution], "for the hunks that a conflict showed; ours is the branch being written"]


class HunkRow(Result, kw_only=True):
    path: str
    hunk: int
    # Where it starts in our version of the merged file.
    line: int | None = None
    # What happened, where only a whole file can be chosen.
    whole_file: str | None = None
    text: Text | None = None


class Conflicted(Result, kw_only=True):
    """Show the hunks that keep a write from being made."""

    error: str
    ours: str
    theirs: str
    items: list[HunkRow]

    def setback(self) -> Setback:
        return "refused"


class Resolver:
    """Apply one call's resolutions to its merges. A file's hunks are numbered on from one merge to the next."""

    def __init__(self, ctx: Context, key: str, sides: Sequence[str], resolutions: Sequence[Resolution] = ()) -> None:
        """Tie resolutions to the hunks that were shown, by the job that `key` names and its commits, `sides`."""
        self._ctx, self._shown = ctx, StoredText(f"conflicts {key}", " ".join(sides), "")
        # With no record, as after a restart, a side may have moved too.
        self._is_unseen = bool(resolutions) and not ctx.texts.has_seen(self._shown)
        self._given = {} if self._is_unseen else _by_place(resolutions)
        self._used: set[tuple[str, int | None]] = set()
        self._counts: Counter[str] = Counter()
        # The hunks of the last merge that have no resolution.
        self.left: list[HunkRow] = []

    @property
    def resolved(self) -> int:
        return self._counts.total()

    async def tree_of(self, mirror: "Mirror", merge: "OpenMerge") -> str | None:
        """Return the merge's tree with its conflicts resolved, or None if some are `left`."""
        edits: dict[str, Stored | None] = {}
        for conflict in merge.conflicts:
            edits |= dict.fromkeys(conflict.set_aside) | await self._resolved(mirror, conflict)
        if self.left:
            return None
        return await mirror.write_tree(merge.tree, edits) if edits else merge.tree

    async def _resolved(self, mirror: "Mirror", conflict: "FileConflict") -> dict[str, "Stored | None"]:
        from anyforge.git.trees import displayed
        from anyforge.git.writing import Stored

        path = displayed(conflict.path)
        first, count = self._counts[path] + 1, len(conflict.hunks) or 1
        self._counts[path] += count
        chosen = [self._resolution(path, number, is_alone=count == 1) for number in range(first, first + count)]
        if len(given := [one for one in chosen if one]) < count:
            rows = await in_thread(_rows, conflict, path, first)
            self.left += [row for row, one in zip(rows, chosen, strict=True) if not one]
            return {}
        kept = conflict.merged if conflict.merged and conflict.merged.is_file else None
        if conflict.pieces:
            data = await in_thread(_joined, conflict, given)
        elif given[0].take in ("ours", "theirs"):
            taken = conflict.sides.get("ours" if given[0].take == "ours" else "theirs")
            # A folder is there already, and its files may have conflicts of their own.
            return {} if taken and taken == conflict.merged and taken.is_folder else {conflict.path: taken}
        elif content := given[0].content:
            stored = await mirror.blob_unless_large(kept.sha) if kept else b""
            # A binary file has no line ends to keep.
            data = with_line_ends("" if b"\0" in stored else stored.decode(errors="replace"), content).encode()
        else:
            raise _refusal(given[0], "only the whole file can be chosen. Take ours or theirs, or give its content.")
        if not conflict.is_in_base and all(one.take == "theirs" for one in given):
            # Both sides added the file, so their modes have not merged.
            kept = conflict.sides["theirs"]
        return {conflict.path: Stored(kept.mode if kept else "100644", await mirror.write_blob(data))}

    def _resolution(self, path: str, number: int, *, is_alone: bool) -> Resolution | None:
        place = (path, number if (path, number) in self._given else None)
        found = self._given.get(place)
        if found and not (found.hunk or found.take) and (not is_alone or place in self._used):
            raise _refusal(found, "it has several hunks, and content replaces one. Give hunk.")
        self._used.add(place)
        return found

    def finish(self) -> None:
        """Refuse a resolution that met no conflict, since the caller then expects another result."""
        if self._is_unseen:
            raise ToolError(f"{UNSEEN} Nothing conflicts now. Send the call without resolutions.")
        for path, hunk in (place for place in self._given if place not in self._used):
            inside = [other for other in self._counts if is_within(other, path)]
            known = some_of([f"{other} ({self._counts[other]})" for other in inside or self._counts])
            hunks = f"The files with hunks: {known}." if known else "Nothing conflicts, so leave resolutions out."
            raise _refusal(self._given[path, hunk], f"there is no such conflict. {hunks}")

    def show(self) -> None:
        """Note that the caller is shown the hunks between these sides."""
        self._ctx.texts.show(self._shown)

    def conflicted(self, *, ours: str, theirs: str) -> Conflicted:
        """Return the refusal that shows as many of the hunks that are left as fit."""
        self.show()
        budget, rows = self._ctx.budget, list[HunkRow]()
        room = budget.bytes
        for row in self.left:
            room -= budget.size_of(f"{row.path}{row.whole_file}{row.text}") + BYTES_AROUND_A_HUNK
            if rows and room < 0:
                break
            rows.append(row)
        more = len(self.left) - len(rows)
        error = notes(
            "Conflict, so nothing was written.",
            UNSEEN if self._is_unseen else None,
            f"Send the same call with resolutions{', the earlier ones too' if self._given else ''}: for each path and "
            "hunk, take or content, which replaces the marked lines.",
            f"It then shows the other {more} hunks." if more else None,
        )
        return Conflicted(error=error or "", ours=ours, theirs=theirs, items=rows)


def _by_place(resolutions: Sequence[Resolution]) -> dict[tuple[str, int | None], Resolution]:
    given: dict[tuple[str, int | None], Resolution] = {}
    for one in resolutions:
        if bool(one.content) if one.take else one.content is None:
            raise _refusal(one, "give either take or content.")
        if LEFT_MARKER.search(one.content or ""):
            raise _refusal(one, "content still has a conflict marker.")
        if given.setdefault((repository_path(one.path), one.hunk or None), one) != one:
            raise _refusal(one, "it is given twice.")
    return given


def _refusal(resolution: Resolution, problem: str) -> ToolError:
    hunk = f", hunk {resolution.hunk}" if resolution.hunk else ""
    return ToolError(f"The resolution of {quoted(resolution.path)}{hunk}: {problem} Nothing was written.")


def _rows(conflict: "FileConflict", path: str, first: int) -> list[HunkRow]:
    if not conflict.pieces:
        lacking = [f"Taking {side} leaves no such file." for side in ("ours", "theirs") if side not in conflict.sides]
        return [HunkRow(path=path, hunk=first, whole_file=notes(conflict.reason, *lacking))]
    rows, line = [], 1
    for number, (before, hunk, after) in enumerate(conflict.in_context(), first):
        line += before.count(b"\n")
        ours, theirs = (_shown(side).removesuffix("\n") + "\n" * bool(side) for side in (hunk.ours, hunk.theirs))
        above, below = _context(before, after)
        base = _shown(hunk.base) if hunk.base and len(hunk.base) <= BASE_BYTES else ""
        look_alikes = LIKE_A_MARKER.finditer(f"\n{ours}{base}{theirs}")
        size = max([7, *(len(found[1]) + 1 for found in look_alikes if len(found[1]) < 9)])
        base = base and f"{'|' * size} base\n{base}"
        text = f"{above}{'<' * size} ours\n{ours}{base}{'=' * size}\n{theirs}{'>' * size} theirs\n{below}"
        rows.append(HunkRow(path=path, hunk=number, line=line, text=Text(text.removesuffix("\n"))))
        line += hunk.ours.count(b"\n")
    return rows


def _shown(lines: bytes) -> str:
    return with_lf(lines.decode(errors="replace"))


def _context(before: bytes, after: bytes) -> tuple[str, str]:
    above = before.rsplit(b"\n", CONTEXT_LINES + 1)[-CONTEXT_LINES - 1 :]
    below = after.split(b"\n", CONTEXT_LINES)[:CONTEXT_LINES]
    return _shown(b"\n".join(above)), _shown(b"\n".join(below) + b"\n").removesuffix("\n")


def _joined(conflict: "FileConflict", resolutions: list[Resolution]) -> bytes:
    parts = []
    for (before, hunk, after), resolution in zip(conflict.in_context(), resolutions, strict=True):
        parts += [before, _replacement(hunk, resolution, before, after)]
    return b"".join([*parts, after])


def _replacement(hunk: "Hunk", resolution: Resolution, before: bytes, after: bytes) -> bytes:
    nearby = before + hunk.ours + hunk.theirs + after
    line_end = b"\r\n" if 2 * nearby.count(b"\r\n") > nearby.count(b"\n") else b"\n"
    if resolution.take == "both":
        is_open = hunk.ours and hunk.theirs and not hunk.ours.endswith(b"\n")
        return hunk.ours + (line_end if is_open else b"") + hunk.theirs
    if resolution.take:
        return hunk.ours if resolution.take == "ours" else hunk.theirs
    content, sides = with_lf(resolution.content or ""), _shown(hunk.ours + hunk.theirs)
    context = [lines.strip("\n") for lines in _context(before, after) if lines.strip()]
    if context and all(f"\n{lines}\n" in f"\n{content}\n" and lines not in sides for lines in context):
        raise _refusal(resolution, "content repeats the lines around the hunk. It replaces only the marked ones.")
    if not content.isascii() and nearby.decode(errors="ignore").encode() != nearby:
        raise _refusal(resolution, "the file is not UTF-8, so only ASCII can be added without mixing two encodings.")
    if content and not content.endswith("\n") and (after or (hunk.ours or hunk.theirs).endswith(b"\n")):
        content += "\n"
    return content.encode().replace(b"\n", line_end)
