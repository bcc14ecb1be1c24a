"""Merge in a mirror, and take each file that conflicts apart into its hunks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from anyforge import limits
from anyforge.concurrency import in_thread, together
from anyforge.errors import ToolError
from anyforge.git.merging import BASE, OURS, THEIRS, TrialMerging
from anyforge.git.trees import SUBMODULE, displayed
from anyforge.git.writing import Stored
from anyforge.structs import replace

Side = Literal["ours", "theirs"]

# Git's usual seven characters also underline a heading in reStructuredText, or stand in a file about conflicts.
MARKER_SIZE = 997
MARKER = b"<" * MARKER_SIZE
# Each is a whole line, with the line break before it. A pattern that starts with plain text is found quickly.
HUNK_START, HUNK_MIDDLE, HUNK_END, BASE_START = (
    re.compile(b"\n" + re.escape(sign * MARKER_SIZE) + rest)
    for sign, rest in ((b"<", b" .*\n"), (b"=", b"\r?\n"), (b">", b" .*\n"), (b"|", b" .*\n"))
)
LARGEST_BYTES = 16 * limits.MB
ONLY_TO_CONFIRM = "Take either side to accept what git made of it."
NOT_FETCHED = "It is too large to fetch. If it is text, git itself may merge its lines."
STAGES: dict[str, Side] = {OURS: "ours", THEIRS: "theirs"}


class Hunk(Struct, frozen=True):
    ours: bytes
    theirs: bytes
    # What both sides started from, where git can tell that for just this hunk.
    base: bytes | None = None


class FileConflict(Struct, frozen=True, kw_only=True):
    path: str
    # What each side holds there. A side that is left out has no such file.
    sides: dict[Side, Stored]
    is_in_base: bool
    # The merged text, with its hunks at the odd places. Empty where only the whole file can be chosen.
    pieces: list[bytes | Hunk] = []
    # What the merged tree holds there.
    merged: Stored | None = None
    # Git's words for what happened.
    reason: str = ""
    # Where git moved a side's file, to make room for a folder or another kind of file.
    set_aside: list[str] = []

    @property
    def hunks(self) -> list[Hunk]:
        return [piece for piece in self.pieces if isinstance(piece, Hunk)]

    def in_context(self) -> Iterator[tuple[bytes, Hunk, bytes]]:
        """Yield each hunk between the merged texts that come before and after it."""
        texts = [piece for piece in self.pieces if isinstance(piece, bytes)]
        return zip(texts, self.hunks, texts[1:], strict=False)


class OpenMerge(Struct, frozen=True):
    """Hold a merge whose tree is fit for a commit once each conflict's path has been written anew."""

    tree: str
    conflicts: list[FileConflict]


class ConflictReading(TrialMerging):
    async def open_merge(self, ours: str, theirs: str, *, base: str | None = None) -> OpenMerge:
        """Merge two commits as `git merge` would in a checkout of `ours`. With `base`, do as `git cherry-pick`."""
        merged = await self._merge_tree(ours, theirs, base, marker_size=MARKER_SIZE)
        tree, ours, theirs = merged.tree, merged.ours, merged.theirs
        label = re.compile(f"~(?:{ours}|{theirs})(?:_[0-9]+)?$")
        sides: defaultdict[str, dict[Side, Stored]] = defaultdict(dict)
        set_aside: defaultdict[str, set[str]] = defaultdict(set)
        for written, versions in merged.stages.items():
            # A name that only the base has, since both sides renamed it, needs no choice.
            for stage in filter(STAGES.__contains__, versions):
                sides[path := label.sub("", written)][STAGES[stage]] = versions[stage]
                set_aside[path].update({written} - {path})
        reasons: defaultdict[str, list[str]] = defaultdict(list)
        for paths, message in merged.complaints:
            message = displayed(message).replace(ours, "ours").replace(theirs, "theirs")
            if not (named := {label.sub("", path) for path in paths} & sides.keys()):
                # Git has guessed where a renamed folder's file goes, and only wants that confirmed.
                named, sides[paths[0]], message = {paths[0]}, {}, f"{message} {ONLY_TO_CONFIRM}"
            for path in named:
                reasons[path].append(message)
        commits: dict[Side, str] = {"ours": ours, "theirs": theirs}
        found = (
            FileConflict(
                path=path,
                sides=held,
                is_in_base=BASE in merged.stages.get(path, ()),
                reason=" ".join([*reasons[path], *[NOT_FETCHED] * (path in merged.unread)]),
                set_aside=sorted(set_aside[path]),
            )
            for path, held in sides.items()
        )
        conflicts = await together(*(self._taken_apart(each, tree, commits) for each in found))
        if any(each.pieces for each in conflicts):
            # The style that shows bases also joins hunks, so it is a second merge, which only informs.
            with_bases = next(
                await self._report_of(ours, theirs, (), [merged.attributes, "merge.conflictStyle=zdiff3"])
            )
            conflicts = await together(*(self._with_bases(each, with_bases) for each in conflicts))
        return OpenMerge(tree, list(conflicts))

    async def _with_bases(self, conflict: FileConflict, tree: str) -> FileConflict:
        if not conflict.pieces or not (merged := await self._held(tree, conflict.path)):
            return conflict
        text = await self.blob_unless_large(merged.sha)
        return replace(conflict, pieces=await in_thread(_with_bases_from, text, conflict.pieces))

    async def _taken_apart(self, conflict: FileConflict, tree: str, commits: dict[Side, str]) -> FileConflict:
        merged, sides = await self._held(tree, conflict.path), dict(conflict.sides)
        if not sides:
            if not merged:
                # Git can lose a file that a folder's rename sends back to its old name.
                reason = conflict.reason.replace(f" {ONLY_TO_CONFIRM}", "")
                raise ToolError(f'No choice of a side resolves this, so use git for it. Git said: "{reason}"')
            sides = dict.fromkeys(commits, merged)
        is_text = len(sides) == 2 and merged and merged.is_file and not conflict.set_aside
        pieces = await in_thread(_pieces, await self.blob_unless_large(merged.sha)) if merged and is_text else []
        texts = {side: await self.blob_unless_large(s.sha) for side, s in sides.items() if s.mode != SUBMODULE}
        if pieces and not pieces[-1] and isinstance(last := pieces[-2], Hunk):
            pieces[-2] = Hunk(_ending_as(texts["ours"], last.ours), _ending_as(texts["theirs"], last.theirs))
        for side in (side for side, text in texts.items() if MARKER in text):
            # Git had merged that version already, in following a rename, and left markers in it.
            if own := await self._held(commits[side], conflict.path):
                sides[side] = own
            else:
                raise ToolError(f"{conflict.reason} Its lines conflict too, so use git for it.")
        if merged and merged.is_folder:
            sides = dict.fromkeys(commits, merged) | sides
        elif merged and is_text and conflict.is_in_base:
            # The modes have merged, even where the bytes have not.
            sides = {side: Stored(merged.mode, held.sha) if held.is_file else held for side, held in sides.items()}
        return replace(conflict, sides=sides, pieces=pieces, merged=merged)

    async def blob_unless_large(self, sha: str) -> bytes:
        """Return a file's bytes, or none if the merge did not read it or it is too large to take apart."""
        return await self.blob(sha) if 0 < (await self.sizes([sha])).get(sha, 0) <= LARGEST_BYTES else b""

    async def _held(self, tree: str, path: str) -> Stored | None:
        facts = (await self.run("ls-tree", "-z", tree, paths=[path])).partition(b"\t")[0].decode()
        return Stored(facts[:6], facts.rpartition(" ")[2]) if facts else None


def _pieces(text: bytes) -> list[bytes | Hunk]:
    """Split a text at git's markers. Return nothing if it has none, or has some within others."""
    pieces: list[bytes | Hunk] = []
    text, done = b"\n" + text, 1
    while start := HUNK_START.search(text, done - 1):
        middle = HUNK_MIDDLE.search(text, start.end() - 1)
        if not middle or not (end := HUNK_END.search(text, middle.end() - 1)):
            return []
        ours, theirs = text[start.end() : middle.start() + 1], text[middle.end() : end.start() + 1]
        before, done = text[done : start.start() + 1], end.end()
        if any(MARKER in part for part in (before, ours, theirs)):
            return []
        pieces += [before, Hunk(ours, theirs)]
    return [*pieces, text[done:]] if pieces and text.find(MARKER, done) < 0 else []


def _with_bases_from(text: bytes, pieces: list[bytes | Hunk]) -> list[bytes | Hunk]:
    """Give each hunk the base that its one twin has in a text that was merged with bases shown."""
    twins: defaultdict[Hunk, set[Hunk]] = defaultdict(set)
    for hunk in (piece for piece in _pieces(text) if isinstance(piece, Hunk)):
        if marker := BASE_START.search(b"\n" + hunk.ours):
            bare = Hunk(hunk.ours[: marker.start()], hunk.theirs)
            twins[bare].add(replace(bare, base=hunk.ours[marker.end() - 1 :]))
    known = {bare: found.pop() for bare, found in twins.items() if len(found) == 1}
    return [known.get(one, one) if isinstance(one, Hunk) else one for one in pieces]


def _ending_as(file: bytes, lines: bytes) -> bytes:
    """Take back the line end that git adds before a marker, where a side's file ends without one."""
    return lines if not file or file.endswith(b"\n") else lines.removesuffix(b"\n").removesuffix(b"\r")
