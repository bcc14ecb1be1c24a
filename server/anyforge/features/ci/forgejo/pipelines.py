"""Read logs and artifacts, and start, retry and cancel runs, on Forgejo and Gitea."""

import re
from collections.abc import AsyncIterator, Awaitable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from typing import Any, NoReturn, TypeVar

from anyforge.client.redirects import StorageRedirect
from anyforge.concurrency import together
from anyforge.errors import ForgeError, NotFound, Unsupported
from anyforge.features.ci.archives import Archive, downloaded
from anyforge.features.ci.forgejo.run_lookup import PipelineFinder
from anyforge.features.ci.forgejo.runs import RUN_PAGE, not_ended
from anyforge.features.ci.forgejo.workflows import workflow_to_start
from anyforge.features.ci.port import ACTIVE, Artifact, Job, Lint, NewPipeline, Pipeline
from anyforge.forges import capabilities
from anyforge.forges.capabilities import CANCEL_PIPELINES, RETRY_PIPELINES, Capability
from anyforge.results import Listing, Project
from anyforge.structs import replace
from anyforge_api.call import Call
from anyforge_api.forgejo import calls

T = TypeVar("T")

ONLY_FOR_THE_OWNER = (
    "This Gitea tells a run's id only to the repository's owner. Use an owner's token, or the web page."
)


class ForgejoPipelines(PipelineFinder):
    @asynccontextmanager
    async def open_log(
        self, project: Project, job: Job, attempt: int | None = None
    ) -> AsyncIterator[AsyncIterator[bytes]]:
        if job.id:
            await self.connection.require(capabilities.READ_LOGS_BY_ID)
        async with AsyncExitStack() as stack:
            try:
                call = await self._log_call(project, job, attempt)
                stream = self.sender.stream(call, project, offsite=StorageRedirect() if job.id else None)
                download = await stack.enter_async_context(stream)
            except ForgeError as error:
                await self._explain_missing_log(project, job, error)
            yield download.chunks

    async def _log_call(self, project: Project, job: Job, attempt: int | None) -> Call[Any]:
        if job.id:
            return calls.get_job_log(project, job.id, attempt=attempt)
        if not (page := RUN_PAGE.search(job.url or "")) or not page[2]:
            raise await self._out_of_reach()
        # The web page's download link serves a public repository's logs.
        place = (project, int(page[1]), int(page[2]))
        if not await self.connection.can(capabilities.LOGS_BY_ATTEMPT):
            return calls.get_web_log(*place)
        if not attempt:
            latest = re.search(r"/attempt/(\d+)", await self.sender.location(calls.get_job_page(*place), project) or "")
            if not latest:
                raise await self._out_of_reach()
            attempt = int(latest[1])
        return calls.get_web_log_of_attempt(*place, attempt)

    async def _out_of_reach(self) -> Unsupported:
        if await self.connection.can(capabilities.READ_LOGS_BY_ID):
            return Unsupported(ONLY_FOR_THE_OWNER)
        return await self.connection.refusal(capabilities.READ_LOGS_BY_ID)

    async def _explain_missing_log(self, project: Project, job: Job, error: ForgeError) -> NoReturn:
        if not job.id and error.status in (401, 403, 404):
            raise await self._out_of_reach()
        if job.id and error.status in (404, 500) and await self.connection.can(capabilities.FIND_JOBS):
            # Gitea 1.25 answers 500 for a job that does not exist.
            await self.get_job(project, job.id)
        if error.status == 404:
            raise NotFound(f"No log for job {job.id}: it has not started, does not exist, or its log has expired.")
        raise error

    async def artifacts(self, pipeline: Pipeline) -> Listing[Artifact]:
        if not pipeline.api_id:
            raise Unsupported(ONLY_FOR_THE_OWNER)
        runs = await self.runs()
        found = await runs.artifacts(pipeline)
        return Listing(page=1, has_next=False, items=found, note=None if found else runs.no_artifacts)

    def open_artifact(self, artifact: Artifact) -> AbstractAsyncContextManager[Archive]:
        call = calls.download_artifact(artifact.project, artifact.id)
        return downloaded(artifact.name, artifact.size, self.sender.stream(call, offsite=StorageRedirect()))

    async def run(self, project: Project, launch: NewPipeline) -> Pipeline:
        runs = await self.runs()
        true = "true" if await self.connection.can(capabilities.TRUE_AS_AN_INPUT) else "on"
        _, workflow = await together(
            self._require_actions(project), workflow_to_start(self.ports.files, project, launch, runs.workflow_folders)
        )
        number = await runs.dispatch(project, workflow.name, launch.ref, workflow.checked(launch.inputs, true=true))
        return Pipeline(
            project=project,
            id=number,
            status="pending",
            ref=launch.ref.name,
            workflow=workflow.name,
            url=f"{self.sender.site}/{project}/actions/runs/{number}" if number else None,
            note=None if number else "Started, but the forge did not name the run. browse_pipelines list will show it.",
        )

    async def retry(self, project: Project, pipeline_id: int) -> Pipeline:
        _, run = await together(self._require_actions(project), self._to_change(project, pipeline_id))
        if run.status in ACTIVE:
            raise not_ended(run.id)
        if run.status not in ("failed", "canceled"):
            return run
        note = await self._or_unsupported(RETRY_PIPELINES, (await self.runs()).rerun(run))
        return replace(run, status="pending", note=note)

    async def retry_job(self, project: Project, job_id: int) -> Job:
        _, runs = await together(self._require_actions(project), self.runs())
        return await runs.rerun_job(project, job_id)

    async def cancel(self, project: Project, pipeline_id: int) -> Pipeline:
        run = await self._to_change(project, pipeline_id)
        # Forgejo calls a run failed as soon as one job has, while others may still be running.
        jobs = await (await self.runs()).jobs(run) if run.status == "failed" else None
        if run.status not in ACTIVE and not any(job.status in ACTIVE for job in jobs or ()):
            return run
        await self._or_unsupported(CANCEL_PIPELINES, self.send(calls.cancel_run(project, run.api_id or 0)))
        return replace(run, status="canceled")

    async def _require_actions(self, project: Project) -> None:
        """Refuse if Actions are off.

        The forge would start an owner's run all the same, and then nobody could open it.
        """
        await self.ports.projects.require_feature(project, "ci")

    async def _to_change(self, project: Project, pipeline_id: int) -> Pipeline:
        run = await self.existing(project, pipeline_id)
        if run.id != pipeline_id:
            raise NotFound(f"No run has the id {pipeline_id}. For the one with that number, pass pipeline_id={run.id}.")
        if not run.api_id:
            raise Unsupported(ONLY_FOR_THE_OWNER)
        return run

    async def _or_unsupported(self, capability: Capability, write: Awaitable[T]) -> T:
        try:
            return await write
        except ForgeError as error:
            if error.status in (404, 405):
                raise await self.connection.refusal(capability) from None
            raise

    async def cancel_job(self, project: Project, job_id: int) -> Job:
        raise await self.connection.refusal(capabilities.CANCEL_JOBS)

    async def play_job(self, project: Project, job_id: int, variables: dict[str, str]) -> Job:
        raise await self.connection.refusal(capabilities.PLAY_JOBS)

    async def run_for_request(self, project: Project, number: int) -> Pipeline:
        raise await self.connection.refusal(capabilities.RUN_FOR_A_REQUEST)

    async def lint(self, project: Project, ref: str | None, content: str | None) -> Lint:
        raise await self.connection.refusal(capabilities.LINT_CONFIGURATION)
