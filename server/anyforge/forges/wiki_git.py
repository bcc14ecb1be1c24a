"""Reading a wiki's git repository, for what the REST APIs do not give.

Git's HTTP protocol goes through the sender, so policy, deadline, TLS and size limits are those of any request.
What is fetched stays in memory, for one call.
"""

import asyncio
import stat
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO

from dulwich.errors import ChecksumMismatch, GitProtocolError, NotTreeError
from dulwich.object_store import MemoryObjectStore, iter_tree_contents, tree_lookup_path
from dulwich.objects import Commit, ObjectID, Tree
from dulwich.protocol import Protocol, pkt_line

from anyforge.errors import ToolError
from anyforge.forges.http.routes import Segments, SiteCall
from anyforge.forges.http.sender import Sender
from anyforge.ports.wiki import Revision
from anyforge.text.times import rfc3339

UPLOAD_PACK = "git-upload-pack"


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

    def call(method: str, tail: str, query: dict[str, str], body: bytes | None = None) -> SiteCall[bytes]:
        headers = (("Content-Type", f"application/x-{UPLOAD_PACK}-request"),) if body else ()
        path = "/{project}.wiki.git/" + tail
        values: dict[str, str | int] = {"project": Segments(project_path)}
        return SiteCall(method, path, bytes, values, query, body, headers, only_reads=True, basic_auth=True)

    try:
        head, offered = _head(await sender.send(call("GET", "info/refs", {"service": UPLOAD_PACK}), project_path))
        asked = [name for name in (b"ofs-delta", b"shallow", b"filter") if name in offered]
        lines: list[bytes | None] = [b" ".join([b"want", head, *asked]) + b"\n", b"deepen %d\n" % depth]
        lines += [b"filter blob:none\n"] if b"filter" in asked else []
        request = b"".join(map(pkt_line, [*lines, None, b"done\n"]))
        reply = await sender.send(call("POST", UPLOAD_PACK, {}, request), project_path)
        return WikiRepository(await asyncio.to_thread(_unpack, reply), head)
    except (GitProtocolError, ChecksumMismatch, ValueError, AssertionError) as error:
        raise ToolError(
            f"The wiki's git repository sent a reply that cannot be read ({type(error).__name__})."
        ) from None


def _reader(data: bytes) -> tuple[BytesIO, Protocol]:
    stream = BytesIO(data)
    return stream, Protocol(stream.read, len)


def _head(advertisement: bytes) -> tuple[ObjectID, list[bytes]]:
    _, protocol = _reader(advertisement)
    list(protocol.read_pkt_seq())
    ref, _, capabilities = (protocol.read_pkt_line() or b"").partition(b"\0")
    sha, _, name = ref.partition(b" ")
    if name != b"HEAD":
        raise ToolError("The wiki's git repository has no commits on its default branch.")
    return ObjectID(sha), capabilities.split()


def _unpack(reply: bytes) -> MemoryObjectStore:
    stream, protocol = _reader(reply)
    list(protocol.read_pkt_seq())
    protocol.read_pkt_line()
    objects = MemoryObjectStore()
    objects.add_thin_pack(stream.read, stream.read)
    return objects


def _text(data: bytes) -> str:
    return data.decode(errors="replace")
