"""List and read a GitLab job's artifacts, without downloading the whole archive."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager

from anyforge.client.redirects import StorageRedirect
from anyforge.client.routes import Segments
from anyforge.errors import NotFound
from anyforge.features.ci.archives import Archive, downloaded
from anyforge.features.ci.gitlab.conversion import IF_A_TRIGGER, job_with_files
from anyforge.features.ci.port import Artifact, Pipelines, PipelineWithJobs, of_job
from anyforge.forges.capabilities import LIST_ARCHIVED_FILES
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Listing, Project
from anyforge_api.gitlab import calls


class Artifacts(GitLabAdapter, Pipelines):
    async def artifacts(self, pipeline: PipelineWithJobs) -> Listing[Artifact]:
        return Listing(page=1, has_next=False, items=[job.artifact for job in pipeline.jobs if job.artifact])

    async def artifacts_of_job(self, project: Project, job_id: int) -> list[Artifact]:
        job = job_with_files(project, await of_job(job_id, self.send(calls.get_job(project, job_id)), IF_A_TRIGGER))
        return [job.artifact] if job.artifact else []

    @asynccontextmanager
    async def open_artifact(self, artifact: Artifact) -> AsyncIterator[Archive]:
        yield _Served(self, artifact)


class _Served(Archive):
    def __init__(self, adapter: GitLabAdapter, artifact: Artifact) -> None:
        self._adapter, self._artifact = adapter, artifact

    def _whole(self) -> AbstractAsyncContextManager[Archive]:
        artifact = self._artifact
        stream = self._adapter.sender.stream(
            calls.download_artifacts(artifact.project, artifact.id), offsite=StorageRedirect()
        )
        return downloaded(artifact.name, artifact.size, stream)

    async def sizes(self, folder: str) -> dict[str, int | None]:
        if not await self._adapter.connection.can(LIST_ARCHIVED_FILES):
            async with self._whole() as archive:
                return await archive.sizes(folder)
        call = calls.list_artifact_files(self._artifact.project, self._artifact.id, path=folder or None, recursive=True)
        try:
            entries = await self._adapter.rows(call).all()
        except NotFound:
            return {}
        return {entry.path or "": entry.size for entry in entries if entry.type == "file"}

    @asynccontextmanager
    async def open(self, path: str) -> AsyncIterator[AsyncIterator[bytes] | None]:
        if path == "tree":
            # The route of that name lists the files.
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
