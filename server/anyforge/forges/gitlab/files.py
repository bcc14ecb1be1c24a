from contextlib import AbstractAsyncContextManager

from anyforge.errors import NotFound
from anyforge.forges.blobs import opened, size_of
from anyforge.forges.gitlab.base import GitLabAdapter
from anyforge.forges.http.sender import Download
from anyforge.ports.common import Listing, Paging, Project
from anyforge.ports.files import Blob, Entry, Files
from anyforge_api.gitlab import calls


class Adapter(GitLabAdapter, Files):
    def open(self, project: Project, path: str, ref: str | None) -> AbstractAsyncContextManager[Blob | None]:
        return opened(self.sender, calls.get_raw_file(project, path, ref=ref), _blob)

    async def list_folder(self, project: Project, path: str, ref: str | None, paging: Paging) -> Listing[Entry] | None:
        rows = self.rows(calls.list_tree(project, ref=ref, path=path or None))
        try:
            listing = await rows.map(lambda entry: Entry.of_mode(entry.name, entry.mode)).page(paging)
        except NotFound:
            return None
        # Before 17.7 a missing folder is an empty list. Git has no empty folders.
        return listing if listing.items or listing.total or (paging.start and listing.total is None) else None


def _blob(download: Download) -> Blob:
    header = download.headers.get
    return Blob(
        sha=header("x-gitlab-blob-id"),
        guard=header("x-gitlab-last-commit-id"),
        size=size_of(header("x-gitlab-size")),
        # GitLab does not say, and keeps a file's mode whatever it is.
        is_symlink=False,
        chunks=download.chunks,
    )
