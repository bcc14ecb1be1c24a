"""Merge in a mirror, and take each file that conflicts apart into its hunks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from typing import Literal

from msgspec import Struct

from anyforge import limits
from anyforge.cache import write_atomically
from anyforge.concurrency import together
from anyforge.errors import ToolError
from anyforge.git.trees import SUBMODULE, displayed, fields_of
from anyforge.git.writing import Stored, Writing
from anyforge.structs import replace

Side = Literal["ours", "theirs"]

# Git's usual seven characters also underline a heading in reStructuredText, or stand in a file about conflicts.
MARKER_SIZE = 997
HUNK = re.compile(rb"^<{%d} [^\n]*\n(.*?)^={%d}\r?\n(.*?)^>{%d} [^\n]*\n" % ((MARKER_SIZE,) * 3), re.M | re.S)
MARKER = b"<" * MARKER_SIZE
BASE_MARKER = re.compile(rb"^\|{%d} [^\n]*\n" % MARKER_SIZE, re.M)
LARGEST_BYTES = 16 * limits.MB
ONLY_TO_CONFIRM = "Take either side to accept what git made of it."
STAGES: dict[str, Side] = {"2": "ours", "3": "theirs"}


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


class ConflictReading(Writing):
    async def open_merge(self, ours: str, theirs: str, *, base: str | None = None) -> OpenMerge:
        """Merge two commits as `git merge` would in a checkout of `ours`. With `base`, do as `git cherry-pick`."""
        ours, theirs = await self._ready_to_merge(ours, theirs, base)
        fields = await self._merged(ours, theirs)
        tree, label = next(fields), re.compile(f"~(?:{ours}|{theirs})(?:_[0-9]+)?$")
        sides: defaultdict[str, dict[Side, Stored]] = defaultdict(dict)
        set_aside: defaultdict[str, set[str]] = defaultdict(set)
        in_base: set[str] = set()
        for record in takewhile(bool, fields):
            facts, _, written = record.partition("\t")
            mode, sha, stage = facts.split()
            # A name that only the base has, since both sides renamed it, needs no choice.
            if stage not in STAGES:
                in_base.add(written)
            else:
                sides[path := label.sub("", written)][STAGES[stage]] = Stored(mode, sha)
                set_aside[path].update({written} - {path})
        reasons: defaultdict[str, list[str]] = defaultdict(list)
        for paths, message in _complaints(fields):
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
                is_in_base=path in in_base,
                reason=" ".join(reasons[path]),
                set_aside=sorted(set_aside[path]),
            )
            for path, held in sides.items()
        )
        conflicts = await together(*(self._taken_apart(each, tree, commits) for each in found))
        if any(each.pieces for each in conflicts):
            # The style that shows bases also joins hunks, so it is a second merge, which only informs.
            with_bases = next(await self._merged(ours, theirs, "merge.conflictStyle=zdiff3"))
            conflicts = await together(*(self._with_bases(each, with_bases) for each in conflicts))
        return OpenMerge(tree, list(conflicts))

    async def _merged(self, ours: str, theirs: str, *settings: str) -> Iterator[str]:
        """Merge, and return the fields of git's report, of which the first is the tree."""
        settings += (f"core.attributesFile={await self._attributes_of(ours)}",)
        output = await self.run("merge-tree", "--write-tree", "-z", ours, theirs, ok=(0, 1), settings=settings)
        return fields_of(output, exact=True)

    async def _with_bases(self, conflict: FileConflict, tree: str) -> FileConflict:
        """Give each hunk the base that its one twin has in a tree that was merged with bases shown."""
        if not conflict.pieces or not (merged := await self._held(tree, conflict.path)):
            return conflict
        twins: defaultdict[Hunk, set[Hunk]] = defaultdict(set)
        for marked, theirs in HUNK.findall(await self.blob_unless_large(merged.sha)):
            ours, *base = BASE_MARKER.split(marked, 1)
            twins[Hunk(ours, theirs)].add(Hunk(ours, theirs, *base))
        known = {bare: found.pop() for bare, found in twins.items() if len(found) == 1}
        return replace(
            conflict, pieces=[known.get(one, one) if isinstance(one, Hunk) else one for one in conflict.pieces]
        )

    async def _attributes_of(self, commit: str) -> str:
        """Return the name of a file with the commit's own rules, such as `merge=union`, and our length of markers.

        Git reads no .gitattributes without a checkout. A rule can name only git's own drivers, as none is configured.
        """
        entry = await self.entry(commit, ".gitattributes")
        own = entry if entry and entry.is_file else None
        file = self._folder / f"attributes-{own.sha if own else 'none'}"
        if not file.exists():
            rules = await self.blob(own.sha) if own else b""
            write_atomically(file, rules + b"\n* conflict-marker-size=%d\n" % MARKER_SIZE)
        return str(file)

    async def _taken_apart(self, conflict: FileConflict, tree: str, commits: dict[Side, str]) -> FileConflict:
        merged, sides = await self._held(tree, conflict.path), dict(conflict.sides)
        if not sides:
            if not merged:
                # Git can lose a file that a folder's rename sends back to its old name.
                reason = conflict.reason.replace(f" {ONLY_TO_CONFIRM}", "")
                raise ToolError(f'No choice of a side resolves this, so use git for it. Git said: "{reason}"')
            sides = dict.fromkeys(commits, merged)
        is_text = len(sides) == 2 and merged and merged.is_file and not conflict.set_aside
        pieces = _pieces(await self.blob_unless_large(merged.sha)) if merged and is_text else []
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


def _complaints(fields: Iterator[str]) -> Iterator[tuple[list[str], str]]:
    """Yield the paths and the message of each conflict that merge-tree reports after its list of files."""
    for count in fields:
        if not count.isdigit():
            return
        paths, kind, message = [next(fields) for _ in range(int(count))], next(fields), next(fields)
        if kind.startswith("CONFLICT"):
            yield paths, message.strip()


def _pieces(text: bytes) -> list[bytes | Hunk]:
    """Split a text at git's markers. Return nothing if it has none, or has some within others."""
    parts = HUNK.split(text)
    if len(parts) == 1 or any(MARKER in part for part in parts):
        return []
    pieces: list[bytes | Hunk] = [parts[0]]
    for ours, theirs, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        pieces += [Hunk(ours, theirs), after]
    return pieces


def _ending_as(file: bytes, lines: bytes) -> bytes:
    """Take back the line end that git adds before a marker, where a side's file ends without one."""
    return lines if not file or file.endswith(b"\n") else lines.removesuffix(b"\n").removesuffix(b"\r")
