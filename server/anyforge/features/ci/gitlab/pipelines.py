"""Find GitLab's pipelines, their jobs and their logs."""

import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from urllib.parse import urlsplit

from anyforge.client.paging import Rows
from anyforge.client.redirects import StorageRedirect
from anyforge.concurrency import together
from anyforge.errors import ForgeError, NotFound, ToolError, if_found
from anyforge.features.ci.gitlab.conversion import (
    ASIDE,
    IF_A_TRIGGER,
    AnyPipeline,
    external_job,
    job_of,
    job_with_files,
    pipeline_of,
    split_by_attempt,
    status_of,
)
from anyforge.features.ci.gitlab.queries import Queries
from anyforge.features.ci.port import (
    ANY_PIPELINE,
    HIDDEN,
    Attempt,
    CiState,
    Job,
    Pipeline,
    PipelineFilter,
    PipelineRef,
    Pipelines,
    PipelineWithJobs,
    of_job,
    of_pipeline,
)
from anyforge.features.ci.ref_pipelines import request_in
from anyforge.features.projects.features import unless_off
from anyforge.forges.capabilities import REQUESTS_IN_A_BRANCHS_LIST
from anyforge.results import Listing, Paging, Project
from anyforge.structs import replace
from anyforge.text.shas import FULL_SHA
from anyforge_api.gitlab import calls, models

PIPELINE_PAGE = re.compile(r"/(.+?)(?:/-)?/pipelines/\d+")
NEWEST_LOOKED_AT = 20


class PipelineReading(Queries, Pipelines):
    async def ci_state(self, project: Project, ref: str) -> CiState | None:
        sha, name = (ref, None) if FULL_SHA.fullmatch(ref) else (None, ref)

        async def newest_first() -> list[models.CiPipelineBasic]:
            read = self.send(calls.list_pipelines(project, sha=sha, ref=name, per_page=NEWEST_LOOKED_AT))
            return await unless_off(self.ports.projects, project, "ci", read) or []

        if (found := await self.unless_denied("its pipelines", newest_first())) is None:
            return CiState(status=HIDDEN)
        counted = [pipeline for pipeline in found if pipeline.source not in ASIDE]
        # A branch's list also has the pipelines of its merge requests.
        newest = min(counted, key=lambda pipeline: bool(name) and pipeline.ref != name, default=None)
        return CiState(status=status_of(newest.status), pipeline_id=newest.id) if newest else None

    async def list_pipelines(
        self, project: Project, paging: Paging, origin: PipelineRef | None, wanted: PipelineFilter
    ) -> Listing[Pipeline]:
        status = wanted.status
        kind, name = (origin.kind, origin.name) if origin else (None, "")
        # GitLab filters by one word, and has several for waiting.
        is_local = status == "pending" or kind == "merge_request"
        if kind == "merge_request":
            call = calls.list_merge_request_pipelines(project, int(name))
        else:
            sha, ref = (name, None) if kind == "commit" else (None, name or None)
            call = calls.list_pipelines(project, ref=ref, sha=sha, status=None if is_local else status)
        rows = self.rows(call).map(lambda found: pipeline_of(project, found))
        return await (rows.where(wanted.keeps) if status and is_local else rows).page(paging)

    async def requests_from(self, project: Project, branch: str) -> list[PipelineRef]:
        if await self.connection.can(REQUESTS_IN_A_BRANCHS_LIST):
            return []
        return [
            PipelineRef("merge_request", str(request.iid)) for request in await self._requests(project, branch, "all")
        ]

    async def _requests(self, project: Project, branch: str, state: str) -> list[models.MergeRequestBasic]:
        call = calls.list_merge_requests(project, source_branch=branch, state=state, per_page=NEWEST_LOOKED_AT)
        requests = unless_off(self.ports.projects, project, "merge_requests", self.send(call))
        readable = await self.unless_denied("its merge requests' pipelines", requests) or []
        return [found for found in readable if found.source_project_id == found.project_id]

    async def recent(self, project: Project) -> list[Pipeline]:
        # The read that this would have saved words the failure.
        with suppress(ForgeError):
            found = await self.send(calls.list_pipelines(project, per_page=NEWEST_LOOKED_AT))
            return [pipeline_of(project, pipeline) for pipeline in found if pipeline.source not in ASIDE]
        return []

    async def of_commit(self, project: Project, sha: str, branch: str | None = None) -> list[Pipeline]:
        found = await self.send(calls.list_pipelines(project, sha=sha, per_page=100))
        if counted := [pipeline_of(project, pipeline) for pipeline in found if pipeline.source not in ASIDE]:
            return counted
        # A pipeline of merged results runs on a commit of its own.
        requests = await self._requests(project, branch, "opened") if branch else []
        if not (number := next((request.iid for request in requests if request.sha == sha), None)):
            return []
        head = await self._head_pipeline(project, await self.send(calls.get_merge_request(project, number)), sha)
        return [head] if head and not head.is_outdated else []

    async def of_merge_request(self, project: Project, number: int) -> list[Pipeline]:
        request = await self.send(calls.get_merge_request(project, number))
        is_forked = request.source_project_id not in (None, request.project_id)
        source = Project(str(request.source_project_id)) if is_forked else project
        # Until GitLab has processed a push, the request keeps its old head and that head's pipeline.
        sha, latest = request.sha, list[Pipeline]()
        if request.state == "opened" and request.source_branch:
            # A fork may be closed to this token, or lie outside the allowlist.
            with suppress(ToolError if is_forked else NotFound):
                branch = await self.send(calls.get_branch(source, request.source_branch))
                sha = branch.commit.id if branch.commit else sha
        head = await self._head_pipeline(project, request, sha)
        if sha and not is_forked and (not head or head.is_outdated):
            latest = [p for p in await self.of_commit(project, sha) if _is_of(request, p)]
        return latest or ([head] if head else [])

    async def _head_pipeline(self, project: Project, request: models.MergeRequest, sha: str | None) -> Pipeline | None:
        if not (head := request.head_pipeline):
            return None
        is_current = head.sha == sha or (
            (head.ref or "").endswith((f"/{request.iid}/merge", f"/{request.iid}/train"))
            and await self.is_pipeline_of_head(project, request.iid or 0, sha, head.id)
        )
        # A fork's pipeline runs in the fork.
        return replace(self._linked(project, request.project_id, head), is_outdated=not is_current)

    async def get_job(self, project: Project, job_id: int) -> Job:
        return job_with_files(project, await of_job(job_id, self.send(calls.get_job(project, job_id)), IF_A_TRIGGER))

    def attempts(self, project: Project, ref: str | None) -> Rows[Attempt]:
        def attempt(job: models.CiJob) -> Attempt:
            return Attempt(job_of(job), pipeline_of(project, job.pipeline or models.CiPipelineBasic()), job.created_at)

        # Older versions ignore `ref`.
        return self.rows(calls.list_jobs(project, scope=["failed", "success"], ref=ref)).map(attempt)

    async def request_refs(self, project: Project, branch: str) -> list[str]:
        origins = await self.requests_from(project, branch) or [PipelineRef("branch", branch)]
        lists = await together(*(self.list_pipelines(project, Paging(1, 100), each, ANY_PIPELINE) for each in origins))
        return sorted({found.ref or "" for listing in lists for found in listing.items if request_in(found.ref)})

    async def with_times(self, pipeline: Pipeline) -> Pipeline:
        if not pipeline.lacks_times or not pipeline.id:
            return pipeline
        return pipeline_of(pipeline.project, await self.send(calls.get_pipeline(pipeline.project, pipeline.id)))

    async def get_pipeline(self, project: Project, pipeline_id: int) -> PipelineWithJobs:
        found, jobs = await together(
            of_pipeline(pipeline_id, self.send(calls.get_pipeline(project, pipeline_id))),
            self._own_jobs(project, pipeline_id),
        )
        pipeline = pipeline_of(project, found)
        return await self._joined(pipeline, jobs, await self._statuses(pipeline))

    async def job_at(self, project: Project, pipeline_id: int, index: int) -> Job:
        raise ToolError("On GitLab, pass job_id or the job's URL.")

    async def with_jobs(self, pipeline: Pipeline) -> PipelineWithJobs:
        jobs, statuses = await together(self._own_jobs(pipeline.project, pipeline.id or 0), self._statuses(pipeline))
        return await self._joined(pipeline, jobs, statuses)

    async def _joined(
        self, pipeline: Pipeline, jobs: list[Job], statuses: list[models.CommitStatus]
    ) -> PipelineWithJobs:
        known = {job.id for job in jobs}
        latest, retried = split_by_attempt(jobs)
        every = (*latest, *(external_job(status) for status in statuses if status.id not in known))
        if every or pipeline.status != "failed" or pipeline.note:
            return pipeline.having(every, retried)
        return replace(pipeline, note=await self._why_no_jobs(pipeline)).having(())

    async def _why_no_jobs(self, pipeline: Pipeline) -> str:
        # An older GitLab lacks the query's fields, and fills yaml_errors instead.
        with suppress(ForgeError):
            if errors := await self.creation_errors(pipeline):
                return f"It could not be created: {errors}"
        whole = pipeline_of(pipeline.project, await self.send(calls.get_pipeline(pipeline.project, pipeline.id or 0)))
        return whole.note or "It failed before it had a job. browse_pipelines lint checks its configuration."

    async def _own_jobs(self, project: Project, pipeline_id: int) -> list[Job]:
        """Return a pipeline's jobs, with their earlier attempts, and its trigger jobs, oldest first."""
        jobs, bridges = await together(
            self.rows(calls.list_pipeline_jobs(project, pipeline_id, include_retried=True))
            .map(lambda job: job_with_files(project, job))
            .all(),
            self.unless_denied(
                "its trigger jobs", if_found(self.rows(calls.list_pipeline_bridges(project, pipeline_id)).all())
            ),
        )
        for bridge in bridges or ():
            home, started = bridge.pipeline.project_id if bridge.pipeline else None, bridge.downstream_pipeline
            downstream = self._linked(project, home, started) if started else None
            jobs.append(replace(job_of(bridge), kind="trigger", downstream=downstream))
        return sorted(jobs, key=lambda job: job.id or 0)

    async def _statuses(self, pipeline: Pipeline) -> list[models.CommitStatus]:
        """Return a pipeline's commit statuses: its jobs again, and those of an external CI, which no other
        route has.
        """
        call = calls.list_commit_statuses(pipeline.project, pipeline.sha or "", pipeline_id=pipeline.id)
        # A guest may read jobs, but not statuses.
        found = (
            await self.unless_denied("an external CI's statuses", if_found(self.rows(call).all()))
            if pipeline.sha
            else []
        )
        # An older GitLab ignores the filter, and does not name a status's pipeline.
        unnamed = pipeline.id if pipeline.source == "external" else None
        return [status for status in found or () if (status.pipeline_id or unnamed) == pipeline.id]

    def _linked(self, project: Project, project_id: int | None, found: AnyPipeline) -> Pipeline:
        """Convert a pipeline that may be another project's, hiding it if that is outside the allowlist."""
        if found.project_id and found.project_id == project_id:
            return pipeline_of(project, found)
        page = PIPELINE_PAGE.fullmatch(urlsplit(found.web_url or "").path.removeprefix(urlsplit(self.sender.site).path))
        path = page[1] if page else None
        if self.sender.allowlist.allows(path):
            return pipeline_of(Project(path or str(found.project_id or project)), found)
        note = "A pipeline of a project outside ANYFORGE_PROJECTS is not shown."
        return PipelineWithJobs(jobs=(), project=project, id=None, status=status_of(found.status), note=note)

    @asynccontextmanager
    async def open_log(
        self, project: Project, job: Job, attempt: int | None = None
    ) -> AsyncIterator[AsyncIterator[bytes]]:
        stream = self.sender.stream(calls.get_job_log(project, job.id or 0), offsite=StorageRedirect())
        async with AsyncExitStack() as stack:
            try:
                download = await stack.enter_async_context(stream)
            except NotFound:
                await self.get_job(project, job.id or 0)
                raise NotFound(f"Job {job.id} has no log: it has expired or was erased.") from None
            yield download.chunks


def _is_of(request: models.MergeRequest, pipeline: Pipeline) -> bool:
    return pipeline.ref in (request.source_branch, f"refs/merge-requests/{request.iid}/head")
