"""Tell whether a branch is ahead, behind or merged."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from contextlib import aclosing

from msgspec import Struct

from anyforge.concurrency import together
from anyforge.git.history import Edge, History
from anyforge.git.objects import lines
from anyforge.git.trees import TreeChange, records

# A longer branch counts as merged only as a whole, not commit by commit.
REBASED_COMMITS = 50
COMPARED_PATCHES = 10
STEPS_AT_ONCE = 2000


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


class Diverging(History):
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
        await self.fetch_versions((patch.edge, change) for patch in patches for change in patch.changes)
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
