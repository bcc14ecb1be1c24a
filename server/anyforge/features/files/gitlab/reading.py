from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from anyforge import limits
from anyforge.client.paging import Rows
from anyforge.client.redirects import StorageRedirect
from anyforge.client.sender import Download
from anyforge.errors import NotFound
from anyforge.features.files.blobs import opened, size_of
from anyforge.features.files.port.reading import Blob, Files, FolderEntry, TreeFile, type_of_mode
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Listing, Paging, Project, page_of
from anyforge.structs import replace
from anyforge.text.shas import blob_sha
from anyforge_api.gitlab import calls, models

HASHED_BYTES = 10 * limits.MB
# Given no ref, GitLab looks up the default branch's short name, and finds a tag of that name first.
DEFAULT_BRANCH = "HEAD"


class GitLabFiles(GitLabAdapter, Files):
    @asynccontextmanager
    async def open(self, project: Project, path: str, ref: str | None) -> AsyncIterator[Blob | None]:
        async with opened(self.sender, calls.get_raw_file(project, path, ref=ref or DEFAULT_BRANCH), _blob) as blob:
            yield await _hashed(blob) if blob and not blob.sha else blob

    def open_lfs(self, project: Project, path: str, ref: str | None) -> AbstractAsyncContextManager[Blob | None]:
        call = calls.get_raw_file(project, path, ref=ref or DEFAULT_BRANCH, lfs=True)
        return opened(self.sender, call, _blob, StorageRedirect())

    async def files_under(self, project: Project, folder: str, commit: str, most: int) -> list[TreeFile] | None:
        rows = self.rows(calls.list_tree(project, ref=commit, path=folder, recursive=True))
        try:
            found, is_complete = await rows.where(lambda entry: entry.type != "tree").first(most + 1)
        except NotFound:
            return []
        if not is_complete:
            return None
        # GitLab takes any commit as a guard, and compares the file's last change up to it.
        return [TreeFile(entry.path or "", type_of_mode(entry.mode), entry.id, str(commit)) for entry in found]

    async def list_folder(
        self, project: Project, path: str, ref: str | None, paging: Paging
    ) -> Listing[FolderEntry] | None:
        rows = self.rows(calls.list_tree(project, ref=ref or DEFAULT_BRANCH, path=path or None))
        try:
            listing = await _page(rows.map(_entry), paging)
        except NotFound:
            return None
        # Before 17.7 a missing folder is an empty list. Git has no empty folders.
        return listing if listing.items or listing.total or (paging.start and listing.total is None) else None


def _entry(entry: models.TreeObject) -> FolderEntry:
    return FolderEntry.of_mode(entry.name, entry.mode)


async def _page(entries: Rows[FolderEntry], paging: Paging) -> Listing[FolderEntry]:
    """Return a page of a folder in one request if the folder ends there. A cursor's look ahead would take a second."""
    if paging.is_resumable and not paging.cursor and paging.page == 1 and paging.size >= entries.largest:
        opening = await entries.fetch(1, entries.largest)
        if not opening.announces_more:
            return page_of(list(map(_entry, opening.rows)), paging)
    return await entries.page(paging)


async def _hashed(blob: Blob) -> Blob:
    """Compute a file's sha where a proxy has dropped GitLab's headers, since no file can be replaced without it."""
    held: list[bytes] = []
    size = 0
    while size <= HASHED_BYTES and (chunk := await anext(blob.chunks, None)) is not None:
        held.append(chunk)
        size += len(chunk)

    async def chunks() -> AsyncIterator[bytes]:
        for chunk in held:
            yield chunk
        async for chunk in blob.chunks:
            yield chunk

    whole = replace(blob, sha=blob_sha(*held), size=size) if size <= HASHED_BYTES else blob
    return replace(whole, chunks=chunks())


def _blob(download: Download) -> Blob:
    header = download.headers.get
    return Blob(
        sha=header("x-gitlab-blob-id"),
        guard=header("x-gitlab-last-commit-id"),
        size=size_of(header("x-gitlab-size")),
        is_symlink=None,
        is_executable={"true": True, "false": False}.get(header("x-gitlab-execute-filemode", "")),
        chunks=download.chunks,
    )
