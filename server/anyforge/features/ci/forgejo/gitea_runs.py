"""Call Gitea's routes for runs. The URLs of runs and jobs hold their ids, and in 1.25 their number and place."""

from contextlib import suppress

from anyforge.client.paging import Rows
from anyforge.concurrency import together
from anyforge.errors import ToolError
from anyforge.features.ci.forgejo.runs import (
    NEEDING_JOBS_TOO,
    Runs,
    artifact_of,
    run_number_in,
    short_ref,
    status_of,
    whole_ref,
)
from anyforge.features.ci.port import Artifact, Job, Pipeline, PipelineRef, Status, of_job, seconds_between
from anyforge.forges.capabilities import IDS_IN_RUN_URLS, JOBS_BY_ATTEMPT
from anyforge.results import Paging, Project
from anyforge.structs import replace
from anyforge.text.times import moment, timestamp
from anyforge_api.call import Call
from anyforge_api.gitea import calls, models

WORDS = {"failed": ["failure"], "canceled": ["cancelled"], "pending": ["queued", "waiting"], "running": ["in_progress"]}
EARLIER_ATTEMPTS = 10


class GiteaRuns(Runs):
    workflow_folders = (".gitea/workflows", ".github/workflows")
    no_artifacts = "Gitea's API leaves out those of upload-artifact before v4; the run's web page has them."

    def matching(
        self, project: Project, origin: PipelineRef | None = None, status: Status | None = None
    ) -> Rows[Pipeline]:
        kind, name = (origin.kind, origin.name) if origin else (None, None)
        sha, branch = name if kind == "commit" else None, name if kind == "branch" else None
        rows = self._rows(project, sha, branch, WORDS.get(status, [status]) if status else None)
        if origin and kind in ("tag", "merge_request"):
            # The route has no filter for these.
            if since := timestamp(origin.since):
                rows = rows.until(lambda run: (timestamp(run.started_at) or since) < since)
            rows = rows.where(lambda run: (run.path or "").endswith(f"@{whole_ref(origin)}"))
        return rows.map(lambda run: _pipeline(project, run))

    def _rows(
        self, project: Project, sha: str | None = None, branch: str | None = None, statuses: list[str] | None = None
    ) -> Rows[models.ActionWorkflowRun]:
        call = calls.list_runs(project, head_sha=sha, branch=branch, status=statuses)
        return self.rows_in(call, lambda reply: reply.workflow_runs, total=lambda reply: reply.total_count)

    async def in_url(self, project: Project, number: int) -> Pipeline | None:
        if await self.connection.can(IDS_IN_RUN_URLS):
            run = await self.find(calls.get_run(project, str(number)))
            if run and run_number_in(run.html_url) == number:
                return _pipeline(project, run)
        # Where URLs hold ids, the web still reads an older link as a number when no run has that id.
        rows = self._rows(project).until(lambda run: (run.run_number or 0) < number)
        found, _ = await rows.where(lambda run: run.run_number == number).first(1)
        return _pipeline(project, found[0]) if found else None

    async def jobs(self, run: Pipeline) -> list[Job]:
        jobs = await self._jobs(calls.list_run_jobs(run.project, run.api_id or 0))
        if await self.connection.can(JOBS_BY_ATTEMPT):
            # There a retry copies every job of the run, so a job's own count says nothing.
            return [replace(job, retries=0) for job in jobs]
        # A retried job keeps the time of its first creation, so its wait would include the earlier attempts.
        return [replace(job, queued=None) if job.retries else job for job in jobs]

    async def _jobs(self, call: Call[models.ActionWorkflowJobsResponse]) -> list[Job]:
        rows = self.rows_in(call, lambda reply: reply.jobs, total=lambda reply: reply.total_count)
        return sorted(await rows.map(_job).all(), key=lambda job: job.id or 0)

    async def retried(self, run: Pipeline, jobs: list[Job]) -> list[Job]:
        if not await self.connection.can(JOBS_BY_ATTEMPT):
            return []
        numbers = range(max(run.attempt - EARLIER_ATTEMPTS, 1), run.attempt)
        earlier = await together(
            *(self._jobs(calls.list_attempt_jobs(run.project, run.api_id or 0, n)) for n in numbers)
        )
        # The copy of a job that did not run again keeps its start and its result.
        distinct = {(job.name, job.started, job.status): job for attempt in earlier for job in attempt if job.started}
        current = {(job.name, job.started, job.status) for job in jobs}
        return [job for key, job in distinct.items() if key not in current]

    async def job(self, project: Project, job_id: int) -> Job:
        return _job(await self._job_record(project, job_id))

    async def _job_record(self, project: Project, job_id: int) -> models.ActionWorkflowJob:
        return await of_job(job_id, self.send(calls.get_job(project, str(job_id))))

    async def artifacts(self, run: Pipeline) -> list[Artifact]:
        call = calls.list_run_artifacts(run.project, run.api_id or 0)
        found = await self.rows_in(call, lambda reply: reply.artifacts, total=lambda reply: reply.total_count).all()
        # Each attempt of a run can leave one of the same name.
        newest = {artifact.name: artifact for artifact in sorted(found, key=lambda artifact: artifact.id or 0)}
        return [artifact_of(run.project, artifact) for artifact in newest.values()]

    async def dispatch(self, project: Project, workflow: str, ref: PipelineRef, inputs: dict[str, str]) -> int | None:
        body = models.CreateActionWorkflowDispatch(ref=ref.whole, inputs=inputs or None)
        call = calls.dispatch_workflow(project, workflow, body, return_run_details=True)
        if number := run_number_in((await self.send(call)).html_url):
            return number
        # The reply of 1.25 is empty. The run has started, so failing to find it is no failure.
        with suppress(ToolError):
            for run in (await self.matching(project).page(Paging(1, 10))).items:
                if (run.source, run.workflow, run.ref) == ("workflow_dispatch", workflow, ref.name):
                    return run.id
        return None

    async def rerun(self, run: Pipeline) -> None:
        await self.send(calls.rerun_failed_jobs(run.project, run.api_id or 0))

    async def rerun_job(self, project: Project, job_id: int) -> Job:
        run_id = (await self._job_record(project, job_id)).run_id or 0
        run = _pipeline(project, await self.send(calls.get_run(project, str(run_id))))
        again = _job(await of_job(job_id, self.send(calls.rerun_job(project, run_id, job_id))))
        return replace(again, id=again.id or job_id, pipeline_id=run.id, ref=run.ref, note=NEEDING_JOBS_TOO)


def _pipeline(project: Project, run: models.ActionWorkflowRun) -> Pipeline:
    workflow, _, ref = (run.path or "").partition("@")
    return Pipeline(
        project=project,
        id=run_number_in(run.html_url) or run.run_number,
        api_id=run.id,
        status=status_of(run.conclusion or run.status),
        ref=short_ref(ref) or run.head_branch,
        sha=run.head_sha,
        source=run.event,
        workflow=workflow,
        for_merge_request=ref.startswith("refs/pull/"),
        created=run.started_at,
        seconds=seconds_between(run.started_at, run.completed_at),
        attempt=run.run_attempt or 1,
        url=run.html_url,
    )


def _job(job: models.ActionWorkflowJob) -> Job:
    # 1.25 gives every step its job's result.
    results = {step.name: step.conclusion for step in job.steps or ()}
    failed = [name for name, result in results.items() if result == "failure"]
    return Job(
        id=job.id,
        name=job.name or "",
        status=status_of(job.conclusion or job.status),
        seconds=seconds_between(job.started_at, job.completed_at),
        started=moment(job.started_at),
        queued=seconds_between(job.created_at, job.started_at),
        tags=tuple(job.labels or ()) if job.status == "queued" else (),
        is_blocked=job.status == "waiting",
        retries=max((job.run_attempt or 1) - 1, 0),
        pipeline_id=run_number_in(job.html_url),
        failed_step=failed[0] if 0 < len(failed) < len(results) else None,
        url=job.html_url,
    )
