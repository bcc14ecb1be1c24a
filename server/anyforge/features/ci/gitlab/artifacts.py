"""List and read a GitLab job's artifacts, without downloading the whole archive."""

import re
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager

from anyforge.client.redirects import StorageRedirect
from anyforge.client.routes import Segments
from anyforge.concurrency import together
from anyforge.errors import NotFound, if_found
from anyforge.features.ci.archives import Archive, downloaded
from anyforge.features.ci.port import Artifact, Job, Pipelines, PipelineWithJobs
from anyforge.forges.capabilities import LIST_ARCHIVED_FILES
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Listing, Project
from anyforge.text.names import some_of
from anyforge_api.gitlab import calls, models

# GitLab lists one folder a request.
FOLDERS_LISTED = 50
# Asked for a file of such a name, GitLab lists the files instead.
LISTING_ROUTE = re.compile(r"tree(\.[^/.]+)?")


class Artifacts(GitLabAdapter, Pipelines):
    async def artifacts(self, pipeline: PipelineWithJobs) -> Listing[Artifact]:
        return _left_by(pipeline.jobs)

    async def artifacts_of_job(self, project: Project, job_id: int) -> Listing[Artifact]:
        return _left_by([await self.get_job(project, job_id)])

    @asynccontextmanager
    async def open_artifact(self, artifact: Artifact) -> AsyncIterator[Archive]:
        yield _Served(self, artifact)


def _left_by(jobs: Sequence[Job]) -> Listing[Artifact]:
    listing = Listing(page=1, has_next=False, items=[job.artifact for job in jobs if job.artifact])
    if reports := [f"{' and '.join(job.reports)} of {job.name}" for job in jobs if job.reports]:
        listing.note = (
            f"GitLab keeps reports apart, and serves them only on a job's page: {some_of(reports)}. diagnose shows "
            "a junit report's failed tests. A report that is also under artifacts:paths can be read here."
        )
    return listing


class _Served(Archive):
    def __init__(self, adapter: GitLabAdapter, artifact: Artifact) -> None:
        self._adapter, self._artifact = adapter, artifact

    async def whole(self) -> AsyncIterator[bytes]:
        async with self._whole() as archive:
            async for piece in archive.whole():
                yield piece

    def _whole(self) -> AbstractAsyncContextManager[Archive]:
        artifact = self._artifact
        stream = self._adapter.sender.stream(
            calls.download_artifacts(artifact.project, artifact.id), offsite=StorageRedirect()
        )
        return downloaded(artifact.name, artifact.size, stream)

    async def sizes(self, folder: str) -> dict[str, int | None]:
        is_listed = await self._adapter.connection.can(LIST_ARCHIVED_FILES)
        entries = await self._children(folder) if is_listed else None
        if entries is None and is_listed and folder:
            return {}
        if entries is None:
            # Where the top has no listing, the archive has expired or lacks an index. Its download tells which.
            async with self._whole() as archive:
                return await archive.sizes(folder)
        sizes: dict[str, int | None] = {}
        left = FOLDERS_LISTED
        while entries:
            sizes |= {entry.path or "": entry.size for entry in entries if entry.type == "file"}
            folders = [f"{(entry.path or '').rstrip('/')}/" for entry in entries if entry.type != "file"]
            sizes |= dict.fromkeys(folders[left:])
            opened, left = folders[:left], max(left - len(folders), 0)
            entries = [entry for found in await together(*map(self._children, opened)) for entry in found or ()]
        return sizes

    async def _children(self, folder: str) -> list[models.CiJobArtifactEntry] | None:
        # `recursive` changes nothing: lib/gitlab/ci/build/artifacts/metadata/entry.rb gives only direct children.
        call = calls.list_artifact_files(self._artifact.project, self._artifact.id, path=folder or None)
        return await if_found(self._adapter.rows(call).all())

    @asynccontextmanager
    async def open(self, path: str) -> AsyncIterator[AsyncIterator[bytes] | None]:
        if LISTING_ROUTE.fullmatch(path):
            async with self._whole() as archive, archive.open(path) as chunks:
                yield chunks
            return
        call = calls.get_artifact_file(self._artifact.project, self._artifact.id, Segments(path))
        async with AsyncExitStack() as stack:
            try:
                chunks = (
                    await stack.enter_async_context(self._adapter.sender.stream(call, offsite=StorageRedirect()))
                ).chunks
            except NotFound:
                chunks = None
            yield chunks
