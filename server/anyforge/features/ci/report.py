"""Present the selected pipelines and their jobs as a result."""

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.features.ci.port import setback_of
from anyforge.features.ci.selection import PlacedJob, SelectedPipelines
from anyforge.results import Listing, Project, Result, Setback, Text
from anyforge.structs import replace
from anyforge.text.shas import SHORT_SHA

# A job's wait for a runner is shown from this many seconds, since every job has a short one.
LONG_QUEUE = 10


class JobRow(Result, kw_only=True):
    name: str
    job_id: int | None
    status: str
    allow_failure: bool | None
    stage: str | None
    seconds: int | None
    queued: int | None = None
    retries: int | None
    coverage: float | None = None
    # What a runner must have to take it.
    tags: list[str] | None
    reason: str | None
    workflow: str | None
    pipeline_id: int | None
    project: str | None
    url: str | None
    note: str | None = None
    # The job above that failed in the same way.
    same_as: str | None = None
    step: str | None = None
    total_lines: int | None = None
    tests: Text | None = None
    errors: Text | None = None
    tail: Text | None = None


class PipelineReport(Listing[JobRow], kw_only=True):
    # That of the job that was named, if one was.
    status: str
    # The latest commit has no pipeline, so this is an earlier one's.
    outdated: bool | None
    job_id: int | None
    pipeline_status: str | None
    pipeline_id: int | None
    ref: str | None
    sha: str | None
    url: str | None
    seconds: int | None = None
    queued: int | None = None
    coverage: float | None = None
    jobs: str

    def setback(self) -> Setback | None:
        return setback_of(self.status) or ("ci_unfinished" if self.outdated else None)


def row_of(entry: PlacedJob, chosen: SelectedPipelines, project: Project) -> JobRow:
    job, pipeline = entry.job, entry.pipeline
    # A trigger job has no log, so its row names the pipeline that it started.
    named = job.downstream or pipeline
    several = len(chosen.pipelines) > 1
    return JobRow(
        name=entry.name,
        job_id=job.id,
        status="failed" if job.downstream and named.status == "failed" else job.status,
        allow_failure=(entry.allow_failure and job.status == "failed") or None,
        stage="external" if job.kind == "external" else job.stage,
        seconds=job.seconds,
        retries=job.retries or None,
        tags=list(job.tags) or None,
        reason=f"warning: {job.reason or 'no description'}" if job.has_warned else job.reason,
        workflow=pipeline.workflow if several else None,
        pipeline_id=named.id if several or named is not chosen.pipelines[0] else None,
        project=named.project if named.project.casefold() != project.casefold() else None,
        url=None if job.id else job.url,
    )


def report_of(chosen: SelectedPipelines, jobs: Listing[PlacedJob], rows: list[JobRow]) -> PipelineReport:
    pipelines, focus = chosen.pipelines, chosen.focus
    only = pipelines[0] if len(pipelines) == 1 else None
    notes = chosen.notes if pipelines else ["No pipeline or commit status was found.", *chosen.notes]
    return PipelineReport(
        status=focus.job.status if focus else chosen.status,
        outdated=(chosen.awaits_a_start and bool(pipelines)) or None,
        job_id=focus.job.id if focus else None,
        pipeline_status=chosen.status if focus else None,
        pipeline_id=only.id if only else None,
        ref=(only.ref if only else None) or chosen.ref,
        sha=next((pipeline.sha[:SHORT_SHA] for pipeline in pipelines if pipeline.sha), None),
        url=only.url if only else None,
        jobs=chosen.tally,
        **replace(jobs, note=" ".join(dict.fromkeys(notes))).page_fields(),
        items=rows,
    )


async def add_times(ctx: Context, report: PipelineReport, chosen: SelectedPipelines, shown: list[PlacedJob]) -> None:
    """Add how long the pipelines ran and were queued, and their coverage. Of several, the longest counts."""
    reads = (ctx.omissions.optional("its times", ctx.ports.pipelines.with_times(each)) for each in chosen.pipelines)
    timed = [pipeline for pipeline in await together(*reads) if pipeline]
    report.seconds = max((each.seconds for each in timed if each.seconds is not None), default=None)
    # Gitea does not say when a run was made. It was queued until its first job started.
    first_waits = min((entry.job.queued for entry in chosen.jobs if entry.job.queued is not None), default=None)
    report.queued = max((each.queued for each in timed if each.queued is not None), default=first_waits)
    report.coverage = next((each.coverage for each in timed if each.coverage is not None), None)
    for row, entry in zip(report.items, shown, strict=True):
        row.queued = entry.job.queued if (entry.job.queued or 0) >= LONG_QUEUE else None
        row.coverage = entry.job.coverage
