"""Find the pipelines that a call means, with their jobs and those of the pipelines that they started."""

from collections import Counter

from msgspec import Struct

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import Denied, NotFound, ToolError
from anyforge.features.ci.port import (
    ACTIVE,
    CiState,
    Job,
    Pipeline,
    PipelineRef,
    Pipelines,
    PipelineWithJobs,
    rank,
    worst,
)
from anyforge.features.ci.ref_pipelines import at_head, history, origin_of, request_in
from anyforge.features.refs.port.refs import no_such_ref
from anyforge.features.tickets.port import of_ticket
from anyforge.results import Paging, Project
from anyforge.structs import replace

DOWNSTREAM_PIPELINES = 50
RUNS_NOTHING = "The forge runs nothing of a workflow that it cannot read."
AN_EARLIER_ONE = "The latest commit has no pipeline, so this is an earlier one's."


class PlacedJob(Struct, frozen=True):
    job: Job
    pipeline: PipelineWithJobs
    # The job's name, after the names of the jobs that triggered its pipeline.
    name: str
    allow_failure: bool
    # The attempt whose log is meant, where that may not be the latest.
    attempt: int | None = None


class WantedPipeline(Struct, frozen=True):
    """Name a pipeline by at most one of these. None at all means the default branch's."""

    pipeline_id: int | None
    job_id: int | None
    ref: str | None
    number: int | None
    # With `pipeline_id`, the last number in the URL of an Actions job.
    job_index: int | None = None
    # Forgejo ends a job's URL in this.
    attempt: int | None = None

    def __post_init__(self) -> None:
        if len(named := [name for name in ("pipeline_id", "job_id", "ref", "number") if getattr(self, name)]) > 1:
            raise ToolError(f"Give only one of {' and '.join(named)}. A URL counts as giving what it names.")


class SelectedPipelines(Struct):
    pipelines: list[Pipeline]
    # None if an id chose them.
    origin: PipelineRef | None = None
    notes: list[str] = []
    jobs: list[PlacedJob] = []
    # The latest commit has no pipeline, or none yet.
    awaits_a_start: bool = False
    # The commit that the ref stands at.
    head: str | None = None
    # The job that the call named.
    focus: PlacedJob | None = None
    # A workflow of the latest commit is so broken that the forge made no run of it.
    has_ignored_workflow: bool = False

    @property
    def status(self) -> str:
        if self.has_ignored_workflow:
            return "failed"
        return worst(pipeline.status for pipeline in self.pipelines) if self.pipelines else "none"

    @property
    def is_all_skipped(self) -> bool:
        return bool(self.pipelines) and all(pipeline.status == "skipped" for pipeline in self.pipelines)

    @property
    def is_moving(self) -> bool:
        """Tell whether anything may yet run without a person's help.

        A pipeline's status follows a retried or manual job's only later, and need not follow a downstream one's.
        """
        return any(pipeline.status in ACTIVE for pipeline in self.pipelines) or any(
            entry.job.status in ACTIVE
            and (not entry.job.is_blocked or entry.pipeline.status in (*ACTIVE, "failed", "canceled"))
            for entry in self.jobs
        )

    @property
    def ref(self) -> str | None:
        return self.origin.name if self.origin and self.origin.kind in ("branch", "tag") else None

    @property
    def tally(self) -> str:
        counts = Counter(entry.job.status for entry in self.jobs)
        return ", ".join(f"{counts[status]} {status}" for status in sorted(counts, key=rank))


async def choose(ctx: Context, project: Project, wanted: WantedPipeline) -> SelectedPipelines:
    ci = ctx.ports.pipelines
    job = await ci.get_job(project, wanted.job_id) if wanted.job_id else None
    if pipeline_id := job.pipeline_id if job else wanted.pipeline_id:
        chosen = SelectedPipelines([await ci.get_pipeline(project, pipeline_id)])
    else:
        number = wanted.number or request_in(wanted.ref)
        chosen = await (_of_request(ci, project, number) if number else _of_ref(ctx, project, wanted.ref))
    await _gather_jobs(ctx, chosen)
    if pipeline_id and wanted.job_index is not None:
        job = await _job_of_url(ci, chosen, wanted.job_index)
    if job:
        _focus_on(chosen, job)
    if wanted.attempt:
        _focus_on_attempt(chosen, wanted.attempt)
    return chosen


async def _job_of_url(ci: Pipelines, chosen: SelectedPipelines, index: int) -> Job | None:
    """Return the job that a URL names. Where jobs are known only from tasks, give an only job that URL for its log."""
    (run,) = chosen.pipelines
    if listed := next((entry.job for entry in chosen.jobs if (entry.job.url or "").endswith(f"/jobs/{index}")), None):
        return listed
    if any(entry.job.url for entry in chosen.jobs):
        return await ci.job_at(run.project, run.id or 0, index)
    if len(chosen.jobs) != 1:
        chosen.notes.append("This version does not say which job that URL is. browse_pipelines log reads its log.")
        return None
    (only,) = chosen.jobs
    job = replace(only.job, url=(await ci.job_at(run.project, run.id or 0, index)).url)
    chosen.jobs = [replace(only, job=job)]
    return job


def _focus_on(chosen: SelectedPipelines, job: Job) -> None:
    own = [entry for entry in chosen.jobs if entry.pipeline is chosen.pipelines[0]]
    chosen.focus = next((entry for entry in own if (entry.job.id == job.id if job.id else entry.job is job)), None)
    if not chosen.focus:
        pipeline = chosen.pipelines[0]
        assert isinstance(pipeline, PipelineWithJobs)
        chosen.focus = PlacedJob(job, pipeline, job.name, job.allow_failure)
        if latest := next((entry.job for entry in own if entry.name == job.name), None):
            chosen.notes.append(f"Job {job.id} was retried. Its last attempt is job {latest.id}: {latest.status}.")


def _focus_on_attempt(chosen: SelectedPipelines, attempt: int) -> None:
    """Narrow the named job to one attempt. Forgejo keeps each one's log, but only the latest one's status."""
    focus = chosen.focus
    # A job without an id comes from a list that does not count its attempts.
    if not focus or (focus.job.id and attempt == focus.job.retries + 1):
        return
    chosen.focus = replace(focus, attempt=attempt)
    chosen.jobs = [chosen.focus if entry is focus else entry for entry in chosen.jobs]
    chosen.notes.append(f"The URL names attempt {attempt}, but the forge tells only the latest attempt's status.")


async def _of_request(ci: Pipelines, project: Project, number: int) -> SelectedPipelines:
    found = _newest(await of_ticket(project, number, ci.of_merge_request(project, number)))
    origin = PipelineRef("merge_request", str(number))
    if any(pipeline.is_outdated for pipeline in found):
        return SelectedPipelines(found, origin, [AN_EARLIER_ONE], awaits_a_start=True)
    return SelectedPipelines(found, origin, awaits_a_start=not found)


async def _of_ref(ctx: Context, project: Project, ref: str | None) -> SelectedPipelines:
    ci = ctx.ports.pipelines
    (origin, sha), recent = await together(origin_of(ctx, project, ref), ci.recent(project))
    notes = [origin.note] if origin.note else []
    if found := await at_head(ci, project, origin, sha, recent):
        return SelectedPipelines(_newest(found), origin, notes, head=sha)
    try:
        listed = (await history(ci, project, origin, None, Paging())).items if origin.kind != "commit" else []
    except NotFound:
        listed = []
    if earlier := [pipeline for pipeline in listed if not pipeline.is_aside]:
        # The head's pipeline may have been made between the two looks.
        if earlier[0].sha != sha:
            notes.append(AN_EARLIER_ONE if sha else "The ref no longer exists.")
        last = _newest([pipeline for pipeline in earlier if pipeline.sha == earlier[0].sha])
        return SelectedPipelines(last, origin, notes, awaits_a_start=sha not in (None, earlier[0].sha), head=sha)
    if not sha:
        raise no_such_ref(origin.name)
    return SelectedPipelines([], origin, notes, awaits_a_start=True, head=sha)


async def check_workflows(ctx: Context, project: Project, chosen: SelectedPipelines) -> None:
    """Note the workflows that the forge passed over as broken, so that the rest do not pass for all of CI."""
    may_pass_for_green = chosen.awaits_a_start or not (chosen.status == "failed" or chosen.is_moving)
    if not chosen.origin or not may_pass_for_green:
        return
    if faults := await ctx.ports.pipelines.ignored_workflows(project, chosen.origin, chosen.head):
        chosen.has_ignored_workflow = True
        chosen.notes += [RUNS_NOTHING, *faults]


async def checked_status(ctx: Context, project: Project, ci: CiState, sha: str) -> str:
    """Return a commit's CI status as a pipeline's `get` would: a pass beside a broken workflow is a failure."""
    if ci.status not in ("success", "skipped"):
        return ci.status
    read = ctx.ports.pipelines.ignored_workflows(project, PipelineRef("commit", sha), sha)
    if faults := await ctx.omissions.optional("its workflow files", read):
        ctx.omissions.remark(" ".join([RUNS_NOTHING, *faults]))
    return "failed" if faults else ci.status


def _newest(pipelines: list[Pipeline]) -> list[Pipeline]:
    """Drop each pipeline that a newer one of the same kind supersedes."""
    newest: dict[object, Pipeline] = {}
    for pipeline in pipelines:
        newest.setdefault(_kind_of(pipeline), pipeline)
    return list(newest.values())


def _kind_of(pipeline: Pipeline) -> tuple[object, ...]:
    """Return what pipelines that run the same jobs have in common.

    GitLab has no workflows, but its rules give a schedule and a merge request other jobs than a push.
    """
    if pipeline.workflow:
        return pipeline.workflow, pipeline.source
    return bool(pipeline.id), pipeline.for_merge_request, pipeline.source == "schedule"


async def _with_jobs(ci: Pipelines, pipeline: Pipeline) -> PipelineWithJobs:
    return pipeline if isinstance(pipeline, PipelineWithJobs) else await ci.with_jobs(pipeline)


async def _downstream(ctx: Context, trigger: PlacedJob) -> PipelineWithJobs:
    started = trigger.job.downstream
    assert started
    read = _with_jobs(ctx.ports.pipelines, started)
    return await ctx.omissions.optional(f"the pipeline that {trigger.name} started", read, on=Denied) or started.having(
        ()
    )


async def _gather_jobs(ctx: Context, chosen: SelectedPipelines) -> None:
    """Collect the jobs of these pipelines and all downstream ones, since a trigger job can pass while its pipeline
    fails.
    """
    roots = await together(*(_with_jobs(ctx.ports.pipelines, pipeline) for pipeline in chosen.pipelines))
    chosen.pipelines = list(roots)
    level: list[tuple[PlacedJob | None, PipelineWithJobs]] = [(None, pipeline) for pipeline in roots]
    left = DOWNSTREAM_PIPELINES
    while level:
        placed = [
            PlacedJob(
                job,
                pipeline,
                f"{trigger.name} > {job.name}" if trigger else job.name,
                job.allow_failure or bool(trigger and trigger.allow_failure),
            )
            for trigger, pipeline in level
            for job in pipeline.jobs
        ]
        chosen.jobs += placed
        chosen.notes += [pipeline.note for _, pipeline in level if pipeline.note]
        triggers = [entry for entry in placed if entry.job.downstream]
        if len(triggers) > left:
            chosen.notes.append(f"Only {DOWNSTREAM_PIPELINES} downstream pipelines were read; ask for others by id.")
            triggers.sort(key=lambda entry: not entry.job.downstream or entry.job.downstream.status != "failed")
        triggers, left = triggers[:left], max(left - len(triggers), 0)
        level = list(zip(triggers, await together(*(_downstream(ctx, entry) for entry in triggers)), strict=True))
