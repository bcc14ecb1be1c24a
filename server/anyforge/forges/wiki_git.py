"""Reading a wiki's git repository, for what the REST APIs do not give.

What is fetched stays in memory, for one call.
"""

import asyncio
import stat
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO

from dulwich.errors import NotTreeError
from dulwich.object_store import MemoryObjectStore, iter_tree_contents, tree_lookup_path
from dulwich.objects import Commit, ObjectID, Tree

from anyforge.errors import ToolError
from anyforge.forges.git_http import connect, readable
from anyforge.forges.http.sender import Sender
from anyforge.ports.wiki import Revision
from anyforge.text.times import rfc3339


@dataclass(frozen=True)
class WikiRepository:
    objects: MemoryObjectStore
    head: ObjectID

    def _commit(self, sha: ObjectID) -> Commit:
        commit = self.objects[sha]
        assert isinstance(commit, Commit)
        return commit

    def top_level_files(self) -> list[str]:
        tree = self.objects[self._commit(self.head).tree]
        assert isinstance(tree, Tree)
        return [_text(entry.path) for entry in tree.iteritems() if stat.S_ISREG(entry.mode)]

    def files(self) -> list[str]:
        return [_text(entry.path) for entry in iter_tree_contents(self.objects, self._commit(self.head).tree)]

    def history(self, path: str) -> tuple[list[Revision], bool]:
        """The commits that changed a file, newest first, and whether the fetch reached its first."""
        revisions: list[Revision] = []
        for commit, complete in self._changes(path.encode()):
            if not complete:
                return revisions, False
            revisions.append(
                Revision(
                    sha=commit.id.decode(),
                    author=_text(commit.author).partition(" <")[0],
                    date=rfc3339(datetime.fromtimestamp(commit.author_time, UTC)),
                    message=_text(commit.message).strip(),
                )
            )
        return revisions, True

    def _changes(self, path: bytes) -> Iterator[tuple[Commit, bool]]:
        # As `git log -- path` does, a merge that kept one parent's version is followed down that parent alone.
        waiting, seen = [self._commit(self.head)], {self.head}
        while waiting:
            commit = max(waiting, key=lambda candidate: candidate.commit_time)
            waiting.remove(commit)
            if any(parent not in self.objects for parent in commit.parents):
                yield commit, False
                return
            blob = self._blob(commit, path)
            parents = [self._commit(parent) for parent in commit.parents]
            holders = [(parent, held) for parent in parents if (held := self._blob(parent, path))]
            unchanged = [parent for parent, held in holders if held == blob][:1]
            if not unchanged:
                yield commit, True
            for parent in unchanged or [parent for parent, _ in holders]:
                if parent.id not in seen:
                    seen.add(parent.id)
                    waiting.append(parent)

    def _blob(self, commit: Commit, path: bytes) -> bytes | None:
        try:
            return tree_lookup_path(self.objects.__getitem__, commit.tree, path)[1]
        except (KeyError, NotTreeError):
            return None


async def fetch_wiki(sender: Sender, project_path: str, depth: int) -> WikiRepository:
    """The newest `depth` commits with their trees, and without file contents where the server can leave them out."""
    remote = await connect(sender, project_path, wiki=True)
    if remote.head is None:
        raise ToolError("The wiki's git repository has no commits on its default branch.")
    pack, whole = await remote.fetch(remote.head, depth, "blob:none")
    if not whole:
        raise ToolError("The wiki's git repository is too large or slow to fetch within one call.")
    with readable():
        return WikiRepository(await asyncio.to_thread(_unpack, pack), ObjectID(remote.head))


def _unpack(pack: bytes) -> MemoryObjectStore:
    stream, objects = BytesIO(pack), MemoryObjectStore()
    objects.add_thin_pack(stream.read, stream.read)
    return objects


def _text(data: bytes) -> str:
    return data.decode(errors="replace")
