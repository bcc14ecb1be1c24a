from abc import ABC, abstractmethod
from collections.abc import Sequence

from msgspec import Struct

from anyforge.results import Project

LFS_POINTER = b"version https://git-lfs.github.com/spec/"


class StoredFile(Struct, frozen=True):
    path: str
    sha: str | None
    guard: str | None
    is_symlink: bool | None
    # None when the file is too large to hold, or only its folder was named.
    data: bytes | None
    is_executable: bool | None = None

    @property
    def is_lfs(self) -> bool:
        return (self.data or b"").startswith(LFS_POINTER)


class FileChange(Struct, frozen=True):
    """Describe what one commit does to one file."""

    # None creates the file.
    before: StoredFile | None
    # None deletes it.
    path: str | None
    # None keeps its bytes.
    data: bytes | None = None
    # None keeps its mode.
    executable: bool | None = None


class CommitBase(Struct, frozen=True):
    """Say where a commit goes."""

    branch: str
    # The commit that the files were read from. An empty repository has none.
    parent: str | None
    # The branch that `parent` is the head of. None when a new branch starts at a tag or a sha.
    start_branch: str | None


class NewCommit(Struct, frozen=True):
    sha: str | None
    url: str | None


class Committing(ABC):
    @abstractmethod
    async def messages_since(self, project: Project, parent: str, head: str) -> dict[str, str] | None:
        """Return the messages of the commits that `head` has and `parent` lacks, by sha, or None if they are many."""

    @abstractmethod
    def check(self, changes: Sequence[FileChange]) -> None:
        """Refuse the changes that this forge would damage a file by."""

    @abstractmethod
    async def commit(
        self, project: Project, base: CommitBase, message: str, changes: Sequence[FileChange]
    ) -> NewCommit: ...
