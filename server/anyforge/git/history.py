"""Read a mirror's commits: ancestry, logs, and a file's history through its renames."""

import heapq
import math
from collections.abc import AsyncGenerator, Iterable, Sequence
from contextlib import aclosing
from datetime import UTC, datetime
from posixpath import basename

from msgspec import Struct

from anyforge.concurrency import in_thread
from anyforge.git.diffing import NAMED_PATHS, TEXT_FILE_BYTES, Diffing, may_be_text
from anyforge.git.objects import lines
from anyforge.git.trees import RAW, TreeChange, change_from, displayed, empty_tree, fields_of, records
from anyforge.text.diffs import Diff, WantedFiles
from anyforge.text.paths import is_within
from anyforge.text.times import rfc3339

FORMAT = "--format=%H%n%P%n%at%n%ct%n%an%n%ae%n%B"
LATEST_SECOND = 253_402_300_799
WALKED_COMMITS = 100_000
# How much older than its parent a commit may claim to be.
CLOCK_SKEW_SECONDS = 86_400

# A parent, or None for a first commit, and its child.
Edge = tuple[str | None, str]


class Commit(Struct, frozen=True, gc=False):
    sha: str
    parents: list[str]
    authored_at: int
    committed_at: int
    author: str
    email: str
    message: str

    @property
    def authored(self) -> str | None:
        return stamp(self.authored_at)

    @property
    def committed(self) -> str | None:
        return stamp(self.committed_at)

    @property
    def edges(self) -> list[Edge]:
        return [(parent, self.sha) for parent in self.parents] or [(None, self.sha)]


class FileHistory(Struct, frozen=True):
    # Newest first, each with the name that the file had there.
    commits: list[tuple[Commit, str]]
    # Every change to the file, with the parent and the commit that it lies between.
    changes: list[tuple[Edge, TreeChange]]


def stamp(seconds: int) -> str | None:
    return rfc3339(datetime.fromtimestamp(seconds, UTC)) if 0 <= seconds <= LATEST_SECOND else None


def _commit(record: str) -> Commit:
    sha, parents, authored, committed, author, email, message = record.split("\n", 6)
    return Commit(sha, parents.split(), int(authored or 0), int(committed or 0), author, email, message)


class History(Diffing):
    async def merge_bases(self, one: str, other: str) -> list[str]:
        await self.fetch_history(one, other)
        return (await self.run("merge-base", "--all", one, other, ok=(0, 1))).decode().split()

    async def merge_base(self, one: str, other: str) -> str | None:
        """Return the commit at which two histories part, or None if they are unrelated."""
        return next(iter(await self.merge_bases(one, other)), None)

    async def log(
        self,
        *tips: str,
        without: Sequence[str] = (),
        path: str = "",
        first_parent: bool = False,
        full: bool = False,
        with_merges: bool = False,
        oldest_first: bool = False,
    ) -> AsyncGenerator[Commit]:
        """Yield commits, newest first. Close it with `aclosing`, and run nothing else in the mirror meanwhile.

        `with_merges` keeps the merges that brought a change to `path` into their branch.
        """
        await self.fetch_history(*tips, *without, trees=bool(path))
        revisions = lines([*tips, *(f"^{sha}" for sha in without)])
        options = ["--first-parent"] * first_parent + ["--full-history"] * full
        options += ["--show-pulls"] * with_merges + ["--reverse"] * oldest_first
        if tips:
            async with self.stream("log", "-z", FORMAT, *options, "--stdin", paths=[path], stdin=revisions) as output:
                async for record in records(output):
                    yield _commit(record)

    async def commits(self, shas: Iterable[str]) -> list[Commit]:
        """Return these commits in the order given, each once."""
        if not (wanted := list(dict.fromkeys(shas))):
            return []
        await self.fetch_history(*wanted)
        output = await self.run("log", "-z", FORMAT, "--no-walk=unsorted", "--stdin", stdin=lines(wanted))
        return list(map(_commit, fields_of(output)))

    async def commit_diff(self, commit: str, wanted: WantedFiles) -> Diff:
        """Return a commit's diff against its first parent."""
        await self.fetch_trees(commit)
        _, second_line, *_ = (await self.run("cat-file", "commit", commit)).split(b"\n", 2)
        word, _, parent = second_line.decode(errors="replace").partition(" ")
        nothing = empty_tree("sha256" if len(commit) == 64 else "sha1")
        return await self.diff(parent if word == "parent" else nothing, commit, wanted)

    async def merges_that_brought(self, head: str, shas: Sequence[str], most: int) -> dict[str, list[str]]:
        """Return, for each commit, the merge that brought it into its branch, the one that brought that merge, and so
        on.
        """
        await self.fetch_history(head)
        parents: dict[str, list[str]] = {}
        unseen, oldest = set(shas), math.inf
        async with self.stream("rev-list", "--timestamp", "--parents", f"--max-count={WALKED_COMMITS}", head) as output:
            async for line in records(output, b"\n"):
                seconds, commit, *parents[commit] = line.split()
                if commit in unseen:
                    unseen.remove(commit)
                    oldest = min(oldest, int(seconds))
                elif not unseen and int(seconds) < oldest - CLOCK_SKEW_SECONDS:
                    break
        brought_by = await in_thread(_bringing_merges, head, parents)
        chains: dict[str, list[str]] = {}
        for sha in shas:
            chain = chains[sha] = []
            while len(chain) < most and (merge := brought_by.get(chain[-1] if chain else sha)):
                chain.append(merge)
        return chains

    async def steps(self, edges: Sequence[Edge], path: str = "", *, exact: bool = False) -> list[list[TreeChange]]:
        """Return what changed from each parent to its child, without detecting renames.

        Their trees must have been fetched.
        """
        stdin = lines(f"{new} {old}" if old else new for old, new in edges)
        options = ("--stdin", "--always", "--root", "--no-renames")
        output = await self.run("diff-tree", *RAW, *options, paths=[path], stdin=stdin) if edges else b""
        fields = fields_of(output, exact=exact)
        steps: list[list[TreeChange]] = []
        for field in fields:
            if field.startswith(":"):
                steps[-1].append(change_from(field, fields))
            else:
                steps.append([])
        return steps

    async def fetch_versions(self, changes: Iterable[tuple[Edge, TreeChange]]) -> list[tuple[Edge, TreeChange]]:
        """Fetch the files of many commits' changes. Return the changes with one so large that it has a placeholder."""
        changes = list(changes)
        holders = {
            sha: old if old and sha != change.new_sha else new for (old, new), change in changes for sha in change.blobs
        }
        large = await self._fetch_scattered(holders, TEXT_FILE_BYTES)
        self._put_placeholders(large)
        return [(edge, change) for edge, change in changes if large.intersection(change.blobs)]

    async def file_history(
        self,
        commit: str,
        path: str,
        *,
        others: Sequence[str] = (),
        without: Sequence[str] = (),
        first_parent: bool = False,
        full: bool = False,
    ) -> FileHistory:
        """Return a file's commits, following renames. Git's own --follow would read every file of the tree to do so.

        With `full`, it also follows the side of a merge whose version of the file was not kept.
        """
        found: list[list[tuple[Commit, str]]] = []
        own: list[tuple[Edge, TreeChange]] = []
        stretches = [((commit, *others), path)]
        for tips, name in stretches:
            log = self.log(*tips, without=without, path=name, first_parent=first_parent, full=full)
            async with aclosing(log):
                commits = [logged async for logged in log]
            found.append([(logged, displayed(name)) for logged in commits])
            edges = [edge for logged in commits for edge in logged.edges[: 1 if first_parent else None]]
            births = []
            for (old, new), changes in zip(edges, await self.steps(edges, name, exact=True), strict=True):
                for change in (change for change in changes if change.path == name):
                    own.append(((old, new), change))
                    births += [(old, new)] if old and change.status == "A" else []
            origins = [((parent,), former) for parent, former in await self._origins(births, name)]
            stretches += [origin for origin in origins if origin not in stretches]
        merged = heapq.merge(*found, key=lambda pair: -pair[0].committed_at)
        return FileHistory(list({pair[0].sha: pair for pair in merged}.values()), own)

    async def moved_to(self, parent: str, commit: str, path: str) -> str | None:
        """Return the new name of a file that this commit took from `path`, or None if it was deleted."""
        # Read backwards, the commit adds the file.
        return next((displayed(name) for _, name in await self._origins([(commit, parent)], path)), None)

    async def _origins(self, births: Sequence[tuple[str, str]], path: str) -> list[tuple[str, str]]:
        """Return the parent commit and the former name, for each of these commits that renamed a file to `path`."""
        origins, uncertain = [], {}
        for (old, new), changes in zip(births, await self.steps(births, exact=True), strict=True):
            born = next(change for change in changes if change.path == path)
            deleted = [change for change in changes if change.status == "D"]
            if same := [c.path for c in deleted if c.old_sha == born.new_sha and c.old_mode[:3] == born.new_mode[:3]]:
                origins.append((old, max(same, key=lambda name: basename(name) == basename(path))))
            elif deleted:
                paths = [path, *(change.path for change in deleted)] if len(deleted) < NAMED_PATHS else []
                uncertain[old, new] = paths, [c for c in changes if c.status in "AD" and _is_among(c.path, paths)]
        candidates = [change for _, changes in uncertain.values() for change in changes]
        await self.fetch_for_diff(candidates, [commit for edge in uncertain for commit in edge], may_be_text)
        for (old, new), (paths, _) in uncertain.items():
            origins += [(old, change.old_path) for change in await self.renames(old, new, paths) if change.path == path]
        return origins


def _bringing_merges(head: str, parents: dict[str, list[str]]) -> dict[str, str | None]:
    """Map each commit to the merge that brought it into its branch, or to None if it is on that of `head`."""
    brought_by: dict[str, str | None] = {}
    waiting: list[tuple[str | None, str | None]] = [(head, None)]
    while waiting:
        sha, merge = waiting.pop()
        # The oldest merge of a branch is taken first, so that a later one does not claim what was already there.
        while sha in parents and sha not in brought_by:
            brought_by[sha] = merge
            waiting += [(side, sha) for side in parents[sha][1:]]
            sha = next(iter(parents[sha]), None)
    return brought_by


def _is_among(path: str, paths: list[str]) -> bool:
    return not paths or any(is_within(path, other) for other in paths)
