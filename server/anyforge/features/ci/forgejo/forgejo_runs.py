"""Call Forgejo's routes for runs. A run's URL holds its number in the repository, and a job's its place in the run."""

from anyforge.client.paging import Rows
from anyforge.errors import ToolError
from anyforge.features.ci.forgejo.runs import (
    NEEDING_JOBS_TOO,
    Runs,
    artifact_of,
    is_from,
    not_ended,
    status_of,
    whole_ref,
)
from anyforge.features.ci.port import ACTIVE, Artifact, Job, Pipeline, PipelineRef, Status, of_job, seconds_between
from anyforge.forges.capabilities import FIND_JOBS, READ_LOGS_BY_ID
from anyforge.results import Project
from anyforge.structs import replace
from anyforge_api.call import Call
from anyforge_api.forgejo import calls, models

WORDS = {"failed": ["failure"], "canceled": ["cancelled"], "pending": ["waiting", "blocked"]}
ARTIFACTS_DELETED = "Forgejo deleted all of the run's artifacts, as it does at every retry."
NANOSECONDS = 10**9


class ForgejoRuns(Runs):
    workflow_folders = (".forgejo/workflows", ".gitea/workflows", ".github/workflows")

    def matching(
        self, project: Project, origin: PipelineRef | None = None, status: Status | None = None
    ) -> Rows[Pipeline]:
        words = WORDS.get(status, [status]) if status else None
        if not origin or origin.kind == "commit":
            return self._rows(project, calls.list_runs(project, head_sha=origin.name if origin else None, status=words))
        # Version 14 ignores `ref`.
        rows = self._rows(project, calls.list_runs(project, status=words, ref=whole_ref(origin)))
        return rows.where(lambda run: is_from(origin, run))

    def _rows(self, project: Project, call: Call[models.ListActionRunResponse]) -> Rows[Pipeline]:
        found = self.rows_in(call, lambda reply: reply.workflow_runs, total=lambda reply: reply.total_count)
        return found.map(lambda run: _pipeline(project, run))

    async def in_url(self, project: Project, number: int) -> Pipeline | None:
        rows = self._rows(project, calls.list_runs(project, run_number=number))
        found, _ = await rows.where(lambda run: run.id == number).first(1)
        return found[0] if found else None

    async def jobs(self, run: Pipeline) -> list[Job] | None:
        if not await self.connection.can(READ_LOGS_BY_ID):
            return None
        if (found := await self.find(calls.list_run_jobs(run.project, run.api_id or 0))) is None:
            return None
        in_order = sorted(found, key=lambda job: job.id or 0)
        return [_job(job, f"{run.url}/jobs/{place}") for place, job in enumerate(in_order)]

    async def job(self, project: Project, job_id: int) -> Job:
        await self.connection.require(FIND_JOBS)
        found = await of_job(job_id, self.send(calls.get_job(project, job_id)))
        run = await self.send(calls.get_run(project, found.run_id or 0))
        return replace(_job(found, None), pipeline_id=run.index_in_repo, ref=run.prettyref)

    async def artifacts(self, run: Pipeline) -> list[Artifact]:
        found = await self.rows(calls.list_run_artifacts(run.project, run.api_id or 0)).all()
        return [artifact_of(run.project, artifact) for artifact in found]

    async def dispatch(self, project: Project, workflow: str, ref: PipelineRef, inputs: dict[str, str]) -> int | None:
        body = models.DispatchWorkflowOption(ref=ref.whole, inputs=inputs or None, return_run_info=True)
        return (await self.send(calls.dispatch_workflow(project, workflow, body))).run_number

    async def rerun(self, run: Pipeline) -> str | None:
        # Forgejo calls a run failed as soon as one job has, and answers a refused retry with 500.
        jobs = await self.jobs(run) or []
        if any(job.status in ACTIVE for job in jobs):
            raise not_ended(run.id)
        if jobs and all(job.never_ran for job in jobs):
            raise _cannot_start(run.id)
        await self.send(calls.rerun_run(run.project, run.api_id or 0))
        return f"All of its jobs run again. {ARTIFACTS_DELETED}"

    async def rerun_job(self, project: Project, job_id: int) -> Job:
        job = await self.job(project, job_id)
        if job.status in ACTIVE:
            raise ToolError(
                f"Job {job_id} has not ended, so it cannot run again yet. Wait for it with browse_pipelines get."
            )
        if job.never_ran:
            raise _cannot_start(job.pipeline_id)
        await of_job(job_id, self.send(calls.rerun_job(project, job_id)))
        note = f"{NEEDING_JOBS_TOO} {ARTIFACTS_DELETED} Only the jobs that run again make theirs anew."
        return replace(job, status="pending", note=note)


def _cannot_start(pipeline_id: int | None) -> ToolError:
    return ToolError(
        f"The workflow of pipeline {pipeline_id} is invalid, so it cannot run again. Push a corrected one."
    )


def _pipeline(project: Project, run: models.ActionRun) -> Pipeline:
    event = run.trigger_event or run.event or ""
    seconds = seconds_between(run.started, run.stopped)
    # A retry resets `started` but not `created`. Only `duration`, which adds up all attempts, gives it away.
    ran_once = seconds is not None and seconds * NANOSECONDS == run.duration
    return Pipeline(
        project=project,
        id=run.index_in_repo,
        api_id=run.id,
        status=status_of(run.status),
        ref=run.prettyref,
        sha=run.commit_sha,
        source=event,
        workflow=run.workflow_id,
        for_merge_request=event.startswith("pull_request"),
        created=run.created,
        seconds=seconds,
        queued=seconds_between(run.created, run.started) if ran_once else None,
        url=run.html_url,
        awaits_approval=bool(run.need_approval),
    )


def _job(job: models.ActionRunJob, url: str | None) -> Job:
    return Job(
        id=job.id,
        name=job.name or "",
        status=status_of(job.status),
        tags=tuple(job.runs_on or ()) if job.status == "waiting" else (),
        is_blocked=job.status == "blocked",
        never_ran=job.status == "failure" and job.task_id == 0,
        retries=max((job.attempt or 1) - 1, 0),
        url=url,
    )
