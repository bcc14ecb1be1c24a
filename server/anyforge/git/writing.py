"""Make files, folders and commits in a mirror, and pack them for a push."""

import re
import time
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from posixpath import basename, dirname

from msgspec import Struct

from anyforge import limits
from anyforge.concurrency import together
from anyforge.errors import ToolError
from anyforge.git.attributes import Attributes
from anyforge.git.objects import lines
from anyforge.git.program import CHUNK_BYTES
from anyforge.git.trees import FOLDER, SUBMODULE, fields_of
from anyforge.text.names import quoted, some_of

PUSHED_BYTES = 128 * limits.MB
KINDS = {FOLDER: "tree", SUBMODULE: "commit"}
# These would end a name, an address or the line.
NOT_IN_A_SIGNATURE = re.compile(r"[<>\0-\x1f]")


class Stored(Struct, frozen=True):
    """Say what a path holds."""

    mode: str
    sha: str

    @property
    def is_file(self) -> bool:
        return self.mode.startswith("100")

    @property
    def is_folder(self) -> bool:
        return self.mode == FOLDER


class RawCommit(Struct, frozen=True, kw_only=True):
    """Hold a commit as git stores it, so that a copy keeps its author and message in any encoding."""

    tree: str
    parents: list[str]
    # A name, an address and a time.
    author: bytes
    message: bytes
    encoding: bytes | None = None

    @property
    def text(self) -> str:
        try:
            return self.message.decode((self.encoding or b"utf-8").decode(), "replace")
        except (LookupError, UnicodeError):
            return self.message.decode(errors="replace")

    @property
    def subject(self) -> str:
        return self.text.strip().partition("\n")[0].strip()


def signature(name: str, email: str) -> bytes:
    """Return an author's or committer's line for the present moment."""
    name, email = (NOT_IN_A_SIGNATURE.sub("", part).strip() for part in (name, email))
    return f"{name} <{email}> {int(time.time())} +0000".encode()


def as_message(text: str) -> bytes:
    return text.replace("\r\n", "\n").replace("\0", "").strip().encode() + b"\n"


class Writing(Attributes):
    async def raw_commits(self, shas: Sequence[str]) -> list[RawCommit]:
        """Read these commits. It fetches their folders, and none of their history."""
        await self.fetch_trees(*shas)
        return list(map(_parsed, await together(*(self.run("cat-file", "commit", sha) for sha in shas))))

    async def write_blob(self, data: bytes) -> str:
        return (await self.run("hash-object", "-w", "--stdin", stdin=data)).decode().strip()

    async def write_commit(self, commit: RawCommit, committer: bytes) -> str:
        header = [f"tree {commit.tree}".encode(), *(f"parent {sha}".encode() for sha in commit.parents)]
        header += [b"author " + commit.author, b"committer " + committer]
        header += [b"encoding " + commit.encoding] if commit.encoding else []
        data = b"\n".join([*header, b"", commit.message])
        # An author's line that git once accepted is kept as it is, even if a newer git would not write it.
        sha = (await self.run("hash-object", "-t", "commit", "--literally", "-w", "--stdin", stdin=data)).decode()[:-1]
        self._own_commits.add(sha)
        return sha

    async def write_tree(self, start: str, edits: Mapping[str, Stored | None]) -> str:
        """Return the tree of a commit or tree after these edits, where None removes a file. No file is read.

        A file replaces any folder of its name, and a folder that is left empty goes.
        """
        folders: dict[str, dict[str, Stored]] = {"": {}}
        for path in edits:
            while path := dirname(path):
                folders[path] = {}
        listings = await together(
            self.run("ls-tree", "-z", start),
            *(self.run("ls-tree", "-z", start, paths=[f"{folder}/"]) for folder in folders if folder),
        )
        for held, listing in zip(folders.values(), listings, strict=True):
            for record in fields_of(listing, exact=True):
                facts, _, path = record.partition("\t")
                held[basename(path)] = Stored(facts[:6], facts.rpartition(" ")[2])
        for path, stored in edits.items():
            _put(folders[dirname(path)], basename(path), stored)
        for _, level in groupby(sorted(filter(None, folders), key=_depth, reverse=True), _depth):
            names = [folder for folder in level if not edits.get(folder)]
            for folder, sha in zip(names, await self._folders_of(folders[name] for name in names), strict=True):
                _put(folders[dirname(folder)], basename(folder), Stored(FOLDER, sha) if folders[folder] else None)
        return (await self._folders_of([folders[""]]))[0]

    async def _folders_of(self, folders: Iterable[dict[str, Stored]]) -> list[str]:
        listings = (
            "".join(f"{s.mode} {KINDS.get(s.mode, 'blob')} {s.sha}\t{name}\0" for name, s in held.items()) + "\0"
            for held in folders
        )
        stdin = "".join(listings).encode(errors="surrogateescape")
        return (await self.run("mktree", "--batch", "--missing", "-z", stdin=stdin)).decode().split()

    async def fetch_since(self, tip: str, known: Sequence[str]) -> None:
        """Fetch all that `tip` has and the `known` commits lack, files too, to push it to another repository."""
        await self.fetch_history(tip, *known)
        revisions = lines([tip, *(f"^{sha}" for sha in known)])
        commits = await self.run("rev-list", "--boundary", "--stdin", stdin=revisions)
        await self.fetch_trees(*commits.decode().replace("-", "").split())
        listed = await self.run("rev-list", "--objects", "--quiet", "--missing=print", "--stdin", stdin=revisions)
        lacking = set(listed.decode().replace("?", "").split())
        if await self.fetch_blobs_unless_large(lacking, PUSHED_BYTES):
            return
        new = await self.commits(sha for sha in commits.decode().split() if not sha.startswith("-"))
        steps = zip(new, await self.steps([commit.edges[0] for commit in new]), strict=True)
        added = {c.new_sha: (commit.sha, c.path) for commit, step in steps for c in step if c.new_sha in lacking}
        if large := await self._fetch_scattered({sha: commit for sha, (commit, _) in added.items()}, PUSHED_BYTES):
            names = some_of(sorted({quoted(added[sha][1]) for sha in large}))
            raise ToolError(f"This would push over {PUSHED_BYTES // limits.MB} MB, in {names}. Use git for it.")

    async def pack(self, tip: str | None, known: Iterable[str] = ()) -> bytes:
        """Pack what a repository needs to hold `tip`, given commits or trees that it has. Without `tip`, pack nothing.

        A file that the mirror lacks is left out, since it can only have come from the mirror's own project.
        """
        revisions = lines([tip, *(f"^{sha}" for sha in known)] if tip else [])
        options = ("--revs", "--stdout", "--quiet", "--delta-base-offset", "--missing=allow-any")
        packed = bytearray()
        async with self.stream("pack-objects", *options, stdin=revisions) as output:
            while chunk := await output.read(CHUNK_BYTES):
                packed += chunk
                if len(packed) > PUSHED_BYTES:
                    raise ToolError(f"This would push over {PUSHED_BYTES // limits.MB} MB. Use git for it.")
        return bytes(packed)


def _parsed(data: bytes) -> RawCommit:
    header, _, message = data.partition(b"\n\n")
    fields = [line.partition(b" ")[::2] for line in header.split(b"\n")]
    single = dict(fields)
    return RawCommit(
        tree=single[b"tree"].decode(),
        parents=[value.decode() for name, value in fields if name == b"parent"],
        author=single[b"author"],
        message=message,
        encoding=single.get(b"encoding"),
    )


def _put(folder: dict[str, Stored], name: str, stored: Stored | None) -> None:
    if stored:
        folder[name] = stored
    else:
        folder.pop(name, None)


def _depth(path: str) -> int:
    return path.count("/")
