from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager
from typing import Literal

from msgspec import Struct

from anyforge import limits
from anyforge.concurrency import together
from anyforge.results import Listing, Paging, Project, Result
from anyforge.text.paths import repository_path

EntryType = Literal["file", "dir", "symlink", "submodule"]
TYPES_BY_MODE: dict[str, EntryType] = {"040000": "dir", "120000": "symlink", "160000": "submodule"}
# One request's worth on every forge.
ENTRIES_A_REQUEST = 100


def type_of_mode(mode: str | None) -> EntryType:
    return TYPES_BY_MODE.get((mode or "").zfill(6), "file")


class FolderEntry(Result):
    name: str
    type: EntryType

    @classmethod
    def of_mode(cls, name: str | None, mode: str | None) -> "FolderEntry":
        return cls(name or "", type_of_mode(mode))


class TreeFile(Struct, frozen=True):
    """Describe a file, link or submodule in a tree."""

    path: str
    type: EntryType
    sha: str | None
    guard: str | None


class Blob(Struct, frozen=True):
    """Hold a file whose bytes are still to be read."""

    sha: str | None
    # What this forge takes as the precondition of a write.
    guard: str | None
    size: int | None
    # None where only the folder's listing tells.
    is_symlink: bool | None
    chunks: AsyncIterator[bytes]
    is_executable: bool | None = None

    async def start(self, size: int) -> bytes:
        data = bytearray()
        async for chunk in self.chunks:
            data += chunk
            if len(data) > size:
                break
        return bytes(data[:size])


class Files(ABC):
    """Read a repository's files and folders.

    A `ref` of None is the default branch, and an unknown ref holds nothing.
    """

    @abstractmethod
    def open(self, project: Project, path: str, ref: str | None) -> AbstractAsyncContextManager[Blob | None]:
        """Stream the file at `path`, or give None if there is none. Send nothing else while it is open."""

    @abstractmethod
    async def list_folder(
        self, project: Project, path: str, ref: str | None, paging: Paging
    ) -> Listing[FolderEntry] | None:
        """List the folder at `path`, or return None if there is none.

        The root is "", and an empty repository lacks it.
        """

    @abstractmethod
    def open_lfs(self, project: Project, path: str, ref: str | None) -> AbstractAsyncContextManager[Blob | None]:
        """Stream the content that an LFS pointer stands for.

        Where the forge lacks it, give None or the pointer again.
        """

    @abstractmethod
    async def files_under(self, project: Project, folder: str, commit: str, most: int) -> list[TreeFile] | None:
        """List a folder's files at any depth. Return None if there may be more than `most`."""

    async def is_symlink(self, project: Project, path: str, ref: str | None) -> bool:
        folder, _, name = path.rpartition("/")
        for page in range(1, limits.SCANNED_ROWS // ENTRIES_A_REQUEST + 1):
            listing = await self.list_folder(project, folder, ref, Paging(page, ENTRIES_A_REQUEST))
            if entry := next((entry for entry in (listing.items if listing else ()) if entry.name == name), None):
                return entry.type == "symlink"
            if not listing or not listing.has_next:
                break
        return False

    async def exact_path(self, project: Project, typed: str, ref: str | None) -> str:
        """Return a typed path as git has it. White space around it is kept only if there is such a file or folder."""
        trimmed = repository_path(typed.strip())
        if typed == typed.strip():
            return trimmed
        exact = repository_path(typed)
        return exact if await self.holds(project, exact, ref) else trimmed

    async def read_start(self, project: Project, path: str, ref: str | None, size: int) -> bytes | None:
        """Return a file's first `size` bytes."""
        async with self.open(project, path, ref) as blob:
            return await blob.start(size) if blob else None

    async def holds(self, project: Project, path: str, ref: str | None) -> bool:
        """Tell whether there is a file or a folder at `path`."""
        start, folder = await together(
            self.read_start(project, path, ref, 0), self.list_folder(project, path, ref, Paging(1, 1))
        )
        return start is not None or folder is not None
