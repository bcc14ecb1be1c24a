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
    # Known only of a file that was read from the mirror.
    mode: str | None = None
    # It comes from another project.
    is_foreign: bool = False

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
    # The file that this one is a copy of.
    copied: StoredFile | None = None

    @property
    def origin(self) -> StoredFile | None:
        """Return the file whose bytes and mode this one has, unless the change gives others."""
        return self.copied or self.before


class CommitBase(Struct, frozen=True):
    """Say where a commit goes."""

    branch: str
    # The commit that the files were read from. An empty repository has none.
    parent: str | None
    # The branch that `parent` is the head of. None when a new branch starts at a tag or a sha.
    start_branch: str | None

    @property
    def head(self) -> str | None:
        """Return the commit that the branch is at, or None if it is new."""
        return self.parent if self.start_branch == self.branch else None


class NewCommit(Struct, frozen=True):
    sha: str | None
    url: str | None


class Committing(ABC):
    @abstractmethod
    async def messages_since(self, project: Project, parent: str, head: str) -> dict[str, str] | None:
        """Return the messages of the commits that `head` has and `parent` lacks, by sha, or None if they are many."""

    @abstractmethod
    def can_commit(self, changes: Sequence[FileChange]) -> bool:
        """Tell whether the forge's API makes these changes without damaging a file."""

    @abstractmethod
    async def commit(
        self, project: Project, base: CommitBase, message: str, changes: Sequence[FileChange]
    ) -> NewCommit: ...
