"""Find which commit last changed each line of a file."""

import hashlib
import re
from contextlib import suppress

from msgspec import Struct

from anyforge.errors import ToolError
from anyforge.git.history import History
from anyforge.git.program import GitFailed, output_of
from anyforge.text.names import quoted
from anyforge.text.shas import SHORT_SHA

IGNORED_REVISIONS = ".git-blame-ignore-revs"
GROUP = re.compile(r"^([0-9a-f]{40}|[0-9a-f]{64}) \d+ (\d+) (\d+)$", re.MULTILINE)


class Blamed(Struct, frozen=True, gc=False):
    first: int
    last: int
    sha: str


class Blaming(History):
    async def blame(self, commit: str, path: str, first: int, last: int) -> list[Blamed]:
        """Return the commit that last changed each range of these lines, which must exist.

        It follows renames, as git does, and looks past the commits that the project's IGNORED_REVISIONS names.
        """
        unread = []
        # Finding the file's versions costs more than blaming it.
        key = hashlib.sha256(f"{commit} {path}".encode()).hexdigest()
        if is_new := key not in self.noted("blamed"):
            unread = await self.fetch_versions((await self.file_history(commit, path)).changes)
        options = ["--incremental", f"-L{first},{last}", *await self._ignoring(commit)]
        try:
            output = await output_of(self._folder, ["blame", *options, commit, "--", path])
        except GitFailed:
            # Where a merge's parents differ only in the file's mode, blame takes a side that a log does not.
            unread = await self.fetch_versions((await self.file_history(commit, path, full=True)).changes)
            output = await self.run("blame", *options, commit, paths=[path])
        if is_new and not unread:
            with suppress(OSError):
                self.note("blamed", [key])
        groups = GROUP.finditer(output.decode(errors="replace"))
        ranges: list[Blamed] = []
        for start, count, sha in sorted((int(group[2]), int(group[3]), group[1]) for group in groups):
            follows_on = ranges and ranges[-1].sha == sha
            ranges.append(Blamed(ranges.pop().first if follows_on else start, start + count - 1, sha))
        # Git stopped at a placeholder, and the real version may hold the same lines.
        dead_ends = {new for (_, new), _ in unread}
        if doubtful := next((one for one in ranges if one.sha in dead_ends), None):
            raise ToolError(
                f"Lines {doubtful.first}-{doubtful.last} of {quoted(path)} are from {doubtful.sha[:SHORT_SHA]} or an "
                "earlier version, which is too large to fetch. Blame other lines, or use git."
            )
        self._whole.update(("commits", one.sha) for one in ranges)
        return ranges

    async def _ignoring(self, commit: str) -> list[str]:
        """Return the option by which git ignores the commits, such as reformattings, that a project lists."""
        if not (entry := await self.entry(commit, IGNORED_REVISIONS)) or not entry.is_file:
            return []
        # Git fails on a line that is no full sha, so it gets a clean copy.
        listed = (await self.blob(entry.sha)).decode("utf-8-sig", errors="replace").lower()
        kind = f"ignored-{entry.sha}"
        self.note(kind, re.findall(rf"^[ \t]*([0-9a-f]{{{len(commit)}}})\b", listed, re.MULTILINE))
        return [f"--ignore-revs-file={self._folder / kind}.txt"]
