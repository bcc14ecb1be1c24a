"""Try merges in a mirror, and tell whether a branch is ahead, behind or merged."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from contextlib import aclosing
from itertools import combinations

from msgspec import Struct

from anyforge.concurrency import together
from anyforge.git.history import Edge, History
from anyforge.git.objects import lines
from anyforge.git.program import OLDEST_THAT_MERGES, git_version
from anyforge.git.trees import TreeChange, blobs_of, fields_of, records

# A longer branch counts as merged only as a whole, not commit by commit.
REBASED_COMMITS = 50
COMPARED_PATCHES = 10
STEPS_AT_ONCE = 2000


class MergeResult(Struct, frozen=True):
    # The merged tree. A file that conflicts has conflict markers in it.
    tree: str
    conflicts: list[str]


class Divergence(Struct, frozen=True):
    ahead: int
    behind: int
    # Whether its changes are in the target, by a merge, a squash or a rebase.
    merged: bool


class _Patch(Struct, frozen=True):
    edge: Edge
    changes: list[TreeChange]

    @property
    def paths(self) -> frozenset[str]:
        return frozenset(change.path for change in self.changes)

    @property
    def outcome(self) -> frozenset[tuple[str, str, str]]:
        return frozenset((change.path, change.new_mode, change.new_sha) for change in self.changes)


class TrialMerging(History):
    async def merge(self, ours: str, theirs: str, *, base: str | None = None) -> MergeResult:
        """Merge two commits without touching a ref.

        With `base`, apply the changes from it to `theirs`, as a rebase would.
        """
        ours, theirs = await self._ready_to_merge(ours, theirs, base)
        options = ("--write-tree", "--name-only", "--no-messages", "--allow-unrelated-histories", "-z")
        tree, *conflicts = fields_of(await self.run("merge-tree", *options, ours, theirs, ok=(0, 1)))
        return MergeResult(tree, [path for path in conflicts if path])

    async def _ready_to_merge(self, ours: str, theirs: str, base: str | None) -> tuple[str, str]:
        """Fetch what a merge will read, and return the two commits to give to merge-tree."""
        await git_version(OLDEST_THAT_MERGES)
        await self._fetch_for_merge([base] if base else await self.merge_bases(ours, theirs), ours, theirs)
        if not base:
            return ours, theirs
        # merge-tree takes a base only from git 2.40.
        root = await self._commit_of(base)
        return await together(self._commit_of(ours, "-p", root), self._commit_of(theirs, "-p", root))

    async def _commit_of(self, commit: str, *parents: str) -> str:
        return (await self.run("commit-tree", *parents, "-m", "trial", f"{commit}^{{tree}}")).decode().strip()

    async def _fetch_for_merge(self, bases: list[str], ours: str, theirs: str) -> None:
        if len(bases) != 1:
            # Git first merges the bases with one another, or starts from nothing.
            await self.fetch_history(ours, theirs, trees=True)
            pairs = [(ours, theirs), *((base, side) for base in bases for side in (ours, theirs))]
            for pair in combinations(bases, 2):
                await self._fetch_for_merge(await self.merge_bases(*pair), *pair)
            return await self.fetch_blobs(blobs_of([c for pair in pairs for c in await self.changes(*pair)]))
        await self.fetch_trees(bases[0], ours, theirs)
        sides = await together(self.changes(bases[0], ours), self.changes(bases[0], theirs))
        needed = []
        for own, other in (sides, sides[::-1]):
            touched, may_rename = {change.path for change in other}, any(change.status == "D" for change in own)
            needed += [c for c in own if c.path in touched or (may_rename and c.status in "AD")]
            needed += [c for c in other if may_rename and c.status == "A"]
        return await self.fetch_blobs(blobs_of(needed))

    async def ahead_behind(self, target: str, head: str) -> tuple[int, int]:
        await self.fetch_history(target, head)
        ahead, behind = (await self.run("rev-list", "--left-right", "--count", f"{head}...{target}")).split()
        return int(ahead), int(behind)

    async def divergences(self, target: str, heads: Sequence[str]) -> dict[str, Divergence]:
        """Return ahead, behind and merged for each head, against `target`."""
        await self.fetch_history(target, *heads, trees=True)
        heads = list(dict.fromkeys(heads))
        counts = dict(zip(heads, await together(*(self.ahead_behind(target, head) for head in heads)), strict=True))
        parted = [head for head, (ahead, behind) in counts.items() if ahead and behind]
        landed = await self._landed(target, parted) if parted else set()
        return {
            head: Divergence(ahead, behind, not ahead or head in landed) for head, (ahead, behind) in counts.items()
        }

    async def _landed(self, target: str, heads: list[str]) -> set[str]:
        """Return the heads whose change was made in `target` by other commits, as by a squash or a rebase."""
        bases = dict(zip(heads, await together(*(self.merge_base(target, head) for head in heads)), strict=True))
        ways = {head: await self._ways_to_land(target, head, base) for head, base in bases.items() if base}
        twins = await self._twins(target, ways)
        # Where target had changed the same files, the outcomes differ and only the patches' lines can tell.
        unsure = {
            patch.edge: [patch, *twins[patch.edge][-COMPARED_PATCHES:]]
            for options in ways.values()
            for way in options
            if all(twins[patch.edge] for patch in way)
            for patch in way
            if not any(twin.outcome == patch.outcome for twin in twins[patch.edge])
        }
        ids = await self._patch_ids([patch for group in unsure.values() for patch in group])

        def has_landed(patch: _Patch) -> bool:
            own = ids.get(patch.edge)
            return any(t.outcome == patch.outcome or (own and ids.get(t.edge) == own) for t in twins[patch.edge])

        return {head for head, options in ways.items() if any(all(map(has_landed, way)) for way in options)}

    async def _ways_to_land(self, target: str, head: str, base: str) -> list[list[_Patch]]:
        async with aclosing(self.log(head, without=[target])) as log:
            own = [commit.edges[0] async for commit in log if len(commit.parents) == 1]
        edges = [(base, head), *(own if 1 < len(own) <= REBASED_COMMITS else [])]
        whole, *each = map(_Patch, edges, await self.steps(edges))
        return [way for way in ([whole], each) if way and all(patch.changes for patch in way)]

    async def _twins(self, target: str, ways: dict[str, list[list[_Patch]]]) -> dict[Edge, list[_Patch]]:
        """Return, for each patch, the commits that only `target` has and that changed just the same paths, newest
        first.
        """
        later = {}
        for head in ways:
            later[head] = set((await self.run("rev-list", "--no-merges", target, f"^{head}")).decode().split())
        wanted = {patch.paths for options in ways.values() for way in options for patch in way}
        by_paths: defaultdict[frozenset[str], list[_Patch]] = defaultdict(list)
        shas = set().union(*later.values())
        edges = [commit.edges[0] for commit in sorted(await self.commits(sorted(shas)), key=lambda c: -c.committed_at)]
        for start in range(0, len(edges), STEPS_AT_ONCE):
            batch = edges[start : start + STEPS_AT_ONCE]
            for patch in map(_Patch, batch, await self.steps(batch)):
                if patch.paths in wanted:
                    by_paths[patch.paths].append(patch)
        return {
            patch.edge: [twin for twin in by_paths[patch.paths] if twin.edge[1] in later[head]]
            for head, options in ways.items()
            for way in options
            for patch in way
        }

    async def _patch_ids(self, patches: list[_Patch]) -> dict[Edge, bytes]:
        await self.fetch_blobs(blobs_of(change for patch in patches for change in patch.changes))
        ids = {}
        for old, new in {patch.edge for patch in patches}:
            digest = hashlib.sha256()
            options = ("--stdin", "--root", "--no-commit-id", "-p", "-U0", "--no-renames")
            async with self.stream("diff-tree", *options, stdin=lines([f"{new} {old}" if old else new])) as output:
                async for line in records(output, b"\n"):
                    if not line.startswith(("@@", "index ")):
                        # A binary file has no lines to compare, so it must never pass for the same.
                        digest.update(f"{line} {new if line.startswith('Binary') else ''}\n".encode())
            ids[old, new] = digest.digest()
        return ids
