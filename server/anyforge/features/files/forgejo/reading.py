import re
from collections.abc import AsyncIterator, Awaitable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TypeVar

from anyforge.client.paging import Batch, Rows
from anyforge.client.redirects import StorageRedirect
from anyforge.client.routes import Segments, TreePath
from anyforge.client.sender import Download
from anyforge.errors import ForgeError, Unsupported
from anyforge.features.files.blobs import opened, size_of
from anyforge.features.files.port.reading import Blob, Files, FolderEntry, TreeFile, type_of_mode
from anyforge.features.refs.port.refs import CommitSha
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Listing, Paging, Project
from anyforge_api.forgejo import calls, models

T = TypeVar("T")

TREE_PAGE = 1000
SHA_LENGTHS = (40, 64)
# A proxy that compresses may add to an ETag.
SHA_IN_ETAG = re.compile(r"[0-9a-f]{40,64}")


class ForgejoFiles(BaseAdapter, Files):
    async def _pinned(self, project: Project, ref: str | None) -> str | None:
        """Resolve a ref before a read, since Gitea answers an unknown one, or a short sha, from the default branch."""
        if ref is None:
            # With no ref at all, a leading folder named like a branch is taken for that branch.
            return "HEAD"
        if isinstance(ref, CommitSha):
            return ref
        return await self.sender.shared_reads.get(
            ("commit", project, ref), lambda: self.ports.refs.commit_of(project, ref)
        )

    @asynccontextmanager
    async def open(self, project: Project, path: str, ref: str | None) -> AsyncIterator[Blob | None]:
        if not (commit := await self._pinned(project, ref)):
            yield None
            return
        call = calls.get_raw_file(project, Segments(path), ref=commit)
        async with AsyncExitStack() as stack:
            try:
                blob = await stack.enter_async_context(opened(self.sender, call, _blob))
            except ForgeError as error:
                # The forge looks up the file's last commit, and git reads the colon as the start of an option.
                if error.status == 500 and path.startswith(":"):
                    raise Unsupported("Forgejo and Gitea cannot serve a path that starts with ':'. Use git.") from None
                raise
            yield blob

    @asynccontextmanager
    async def open_lfs(self, project: Project, path: str, ref: str | None) -> AsyncIterator[Blob | None]:
        call = calls.get_media_file(project, Segments(path), ref=await self._pinned(project, ref))
        async with opened(self.sender, call, _blob, StorageRedirect()) as blob:
            yield blob

    async def list_folder(
        self, project: Project, path: str, ref: str | None, paging: Paging
    ) -> Listing[FolderEntry] | None:
        if not (commit := await self._pinned(project, ref)):
            return None
        entries = self._tree(project, path, commit).map(lambda entry: FolderEntry.of_mode(entry.path, entry.mode))
        return await _unless_missing(entries.page(paging))

    async def files_under(self, project: Project, folder: str, commit: str, most: int) -> list[TreeFile] | None:
        entries = self._tree(project, folder, commit, recursive=True).where(lambda entry: entry.type != "tree")
        found, is_complete = await _unless_missing(entries.first(most + 1)) or ([], True)
        if not is_complete:
            return None
        return [TreeFile(f"{folder}/{entry.path}", type_of_mode(entry.mode), entry.sha, entry.sha) for entry in found]

    def _tree(self, project: Project, path: str, commit: str, *, recursive: bool = False) -> Rows[models.GitEntry]:
        # The contents route looks up each entry's last commit, which takes seconds in a large folder.
        tree = f"{commit}:{path}" if path else commit
        if path and len(tree.encode()) in SHA_LENGTHS:
            # The forge takes any name of a sha's length for a sha.
            tree = f"{commit}~0:{path}"

        async def fetch(page: int, size: int) -> Batch:
            call = calls.get_tree(project, TreePath(tree), recursive=recursive or None, page=page, per_page=size)
            found = await self.send(call)
            return Batch(found.tree or [], found.total_count, bool(found.truncated))

        return Rows(fetch, TREE_PAGE)


async def _unless_missing(reading: Awaitable[T]) -> T | None:
    try:
        return await reading
    except ForgeError as error:
        if error.status in (400, 404):
            return None
        raise


def _blob(download: Download) -> Blob:
    header = download.headers.get
    sha = found[0] if (found := SHA_IN_ETAG.search(header("etag", ""))) else None
    return Blob(
        sha=sha,
        guard=sha,
        size=None if header("content-encoding") else size_of(header("content-length")),
        is_symlink="symlink" in (header("x-gitea-object-type"), header("x-forgejo-object-type")),
        chunks=download.chunks,
    )
