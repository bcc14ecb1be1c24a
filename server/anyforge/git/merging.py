"""Try merges in a mirror, without fetching a file that is too large to merge line by line."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, takewhile

from msgspec import Struct

from anyforge.concurrency import together
from anyforge.errors import ToolError
from anyforge.git.diffing import may_be_text, placeholder_for
from anyforge.git.program import OLDEST_THAT_MERGES, git_version
from anyforge.git.trees import RAW, TreeChange, blobs_of, change_from, displayed, fields_of
from anyforge.git.writing import Stored, Writing
from anyforge.text.names import quoted, some_of
from anyforge.text.shas import blob_sha

# A diff passes over such a file when it is large. But it may well be text, whose lines a merge would join.
OFTEN_TEXT = (".dat", ".db", ".fbx", ".lib", ".pth")
BASE, OURS, THEIRS = "1", "2", "3"
USUAL_MARKER_SIZE = 7

# What each side changed since the base.
Sides = Sequence[list[TreeChange]]


class TooLargeToMerge(ToolError):
    """Report that a merge's outcome turns on a file that is too large to fetch."""


class MergeResult(Struct, frozen=True):
    # The merged tree. A file that conflicts has conflict markers in it.
    tree: str
    conflicts: list[str]
    # Both sides changed these, which may be text but are too large to fetch. The tree has our version.
    undecided: list[str]


class RawMerge(Struct, frozen=True):
    """Hold what merge-tree said, with exact names."""

    tree: str
    # The commits that git was given, and names in its messages.
    ours: str
    theirs: str
    # The setting that gave it our side's attributes.
    attributes: str
    # The versions of each path that conflicts, by their stage.
    stages: dict[str, dict[str, Stored]]
    # The paths and the message of each conflict.
    complaints: list[tuple[list[str], str]]
    # The paths that both sides changed, and whose lines git could not try to merge since they were not fetched.
    unread: list[str]


class TrialMerging(Writing):
    async def merge(self, ours: str, theirs: str, *, base: str | None = None) -> MergeResult:
        """Merge two commits without touching a ref.

        With `base`, apply to `ours` what changed between `base` and `theirs`, as a cherry-pick would.
        """
        merged = await self._merge_tree(ours, theirs, base, "--allow-unrelated-histories")
        undecided = list(filter(_may_have_lines, merged.unread))
        conflicts = [displayed(path) for path in merged.stages if path not in undecided]
        return MergeResult(merged.tree, conflicts, list(map(displayed, undecided)))

    async def conflicting_files(self, ours: str, theirs: str) -> list[str]:
        """Return the files that conflict, or raise if only a file that is too large could tell whether any does."""
        merged = await self.merge(ours, theirs)
        if merged.undecided and not merged.conflicts:
            named = some_of(list(map(quoted, merged.undecided)))
            raise TooLargeToMerge(f"Both sides changed {named}, too large to merge here.")
        return merged.conflicts

    async def _merge_tree(
        self, ours: str, theirs: str, base: str | None, *options: str, marker_size: int = USUAL_MARKER_SIZE
    ) -> RawMerge:
        """Merge as git would in a checkout of `ours`. It takes a file that is too large to fetch for a binary one."""
        await git_version(OLDEST_THAT_MERGES)
        self._merged_commits |= dict.fromkeys([ours, theirs])
        bases = [base] if base else await self.merge_bases(ours, theirs)
        read, large = await self._fetch_for_merge(bases, ours, theirs)
        rules = await self._rules_for(ours, [change.path for change in read])
        setting = self._setting_for(rules + b"\n* conflict-marker-size=%d\n" % marker_size)
        if base:
            # merge-tree takes a base only from git 2.40.
            root = await self._commit_of(base)
            ours, theirs = await together(self._commit_of(ours, "-p", root), self._commit_of(theirs, "-p", root))
        fields = await self._report_of(ours, theirs, options, [setting])
        tree = next(fields)
        # Of a binary file that conflicts, git stores a copy of our version, which was only its placeholder.
        real = {blob_sha(placeholder_for(sha), algorithm=self._object_format): sha for sha in large}
        stages: defaultdict[str, dict[str, Stored]] = defaultdict(dict)
        for record in takewhile(bool, fields):
            facts, _, path = record.partition("\t")
            mode, sha, stage = facts.split()
            stages[path][stage] = Stored(mode, real.get(sha, sha))
        unread = [path for path, held in stages.items() if len(held) == 3 and large & {v.sha for v in held.values()}]
        tree = await self._with_real_files(tree, ours, real) if real else tree
        return RawMerge(tree, ours, theirs, setting, stages, list(_complaints(fields)), unread)

    async def _report_of(self, ours: str, theirs: str, options: Sequence[str], settings: list[str]) -> Iterator[str]:
        """Merge, and return the fields of git's report, of which the first is the tree."""
        arguments = ("--write-tree", "-z", *options, ours, theirs)
        return fields_of(await self.run("merge-tree", *arguments, ok=(0, 1), settings=settings), exact=True)

    async def _with_real_files(self, tree: str, ours: str, real: dict[str, str]) -> str:
        fields = fields_of(await self.run("diff-tree", *RAW, "--no-renames", ours, tree), exact=True)
        changes = (change_from(line, fields) for line in fields)
        edits = {c.path: Stored(c.new_mode, real[c.new_sha]) for c in changes if c.new_sha in real}
        return await self.write_tree(tree, edits) if edits else tree

    async def _commit_of(self, commit: str, *parents: str) -> str:
        return (await self.run("commit-tree", *parents, "-m", "trial", f"{commit}^{{tree}}")).decode().strip()

    async def _fetch_for_merge(self, bases: list[str], ours: str, theirs: str) -> tuple[list[TreeChange], set[str]]:
        """Fetch the files that a merge will read. Return their changes, and the shas of those that are too large."""
        sides: Sides = []
        large: set[str] = set()
        if len(bases) == 1:
            await self.fetch_trees(bases[0], ours, theirs)
            sides = await together(self.changes(bases[0], ours), self.changes(bases[0], theirs))
            read = _read_in_merging(sides)
        else:
            # Git first merges the bases with one another, or starts from nothing.
            await self.fetch_history(ours, theirs, trees=True)
            for pair in combinations(bases, 2):
                large |= (await self._fetch_for_merge(await self.merge_bases(*pair), *pair))[1]
            pairs = [(ours, theirs), *((base, side) for base in bases for side in (ours, theirs))]
            read = [change for pair in pairs for change in await self.changes(*pair)]
        if passed_over := await self.fetch_for_diff(read, (theirs, *bases, ours), _may_have_lines):
            shas = blobs_of(change for change in read if change.path in passed_over)
            large |= set(shas).difference(await self.sizes(shas))
            _refuse_a_hidden_rename(sides, large)
        return read, large


def _may_have_lines(path: str) -> bool:
    return may_be_text(path) or path.lower().endswith(OFTEN_TEXT)


def _read_in_merging(sides: Sides) -> list[TreeChange]:
    read = []
    for own, other in zip(sides, sides[::-1], strict=True):
        touched, may_rename = {change.path for change in other}, any(change.status == "D" for change in own)
        read += [c for c in own if c.path in touched or (may_rename and c.status in "AD")]
        read += [c for c in other if may_rename and c.status == "A"]
    return read


def _refuse_a_hidden_rename(sides: Sides, large: set[str]) -> None:
    """Refuse where the outcome turns on whether a large file was renamed and changed, which only its bytes tell."""
    for own, other in zip(sides, sides[::-1], strict=True):
        gone = {c.path: c.old_sha for c in own if c.status == "D" and c.old_sha in large}
        come = {c.new_sha for c in own if c.status == "A" and c.new_sha in large}
        at_stake = [c.path for c in other if c.path in gone and c.old_sha not in come]
        if at_stake and come.difference(gone.values(), blobs_of(other)):
            raise TooLargeToMerge(
                f"One side changed or deleted {quoted(at_stake[0])}, and the other may have renamed it. "
                "It is too large to fetch and compare, so use git for this."
            )


def _complaints(fields: Iterator[str]) -> Iterator[tuple[list[str], str]]:
    """Yield the paths and the message of each conflict that merge-tree reports after its list of files."""
    for count in fields:
        if not count.isdigit():
            return
        paths, kind, message = [next(fields) for _ in range(int(count))], next(fields), next(fields)
        if kind.startswith("CONFLICT"):
            yield paths, message.strip()
