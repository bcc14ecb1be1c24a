"""Find the pipelines that a call means, with their jobs and those of the pipelines that they started."""

from collections import Counter

from msgspec import Struct

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import Denied, NotFound, ToolError
from anyforge.features.ci.port import Job, Pipeline, PipelineRef, Pipelines, PipelineWithJobs, rank
from anyforge.features.ci.ref_pipelines import at_head, history, origin_of, request_in
from anyforge.features.refs.port.refs import no_such_ref
from anyforge.features.tickets.port import of_ticket
from anyforge.results import Paging, Project

DOWNSTREAM_PIPELINES = 50
AN_EARLIER_ONE = "The latest commit has no pipeline, so this is an earlier one's."


class PlacedJob(Struct, frozen=True):
    job: Job
    pipeline: PipelineWithJobs
    # The job's name, after the names of the jobs that triggered its pipeline.
    name: str
    allow_failure: bool


class WantedPipeline(Struct, frozen=True):
    """Name a pipeline by at most one of these. None at all means the default branch's."""

    pipeline_id: int | None
    job_id: int | None
    ref: str | None
    number: int | None

    def __post_init__(self) -> None:
        if len(named := [name for name in self.__struct_fields__ if getattr(self, name)]) > 1:
            raise ToolError(f"Give only one of {' and '.join(named)}. A URL counts as giving what it names.")


class SelectedPipelines(Struct):
    pipelines: list[Pipeline]
    # None if an id chose them.
    origin: PipelineRef | None = None
    notes: list[str] = []
    jobs: list[PlacedJob] = []
    # The latest commit has no pipeline, or none yet.
    awaits_a_start: bool = False

    @property
    def ref(self) -> str | None:
        return self.origin.name if self.origin and self.origin.kind in ("branch", "tag") else None

    @property
    def tally(self) -> str:
        counts = Counter(entry.job.status for entry in self.jobs)
        return ", ".join(f"{counts[status]} {status}" for status in sorted(counts, key=rank))


async def choose(ctx: Context, project: Project, wanted: WantedPipeline) -> SelectedPipelines:
    ci = ctx.ports.pipelines
    if pipeline_id := await ci.pipeline_id_of(project, wanted.job_id) if wanted.job_id else wanted.pipeline_id:
        chosen = SelectedPipelines([await ci.get_pipeline(project, pipeline_id)])
    else:
        number = wanted.number or request_in(wanted.ref)
        chosen = await (_of_request(ci, project, number) if number else _of_ref(ctx, project, wanted.ref))
    await _gather_jobs(ctx, chosen)
    return chosen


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
        return SelectedPipelines(_newest(found), origin, notes)
    try:
        listed = (await history(ci, project, origin, None, Paging())).items if origin.kind != "commit" else []
    except NotFound:
        listed = []
    if earlier := [pipeline for pipeline in listed if not pipeline.is_aside]:
        # The head's pipeline may have been made between the two looks.
        if earlier[0].sha != sha:
            notes.append(AN_EARLIER_ONE if sha else "The ref no longer exists.")
        last = _newest([pipeline for pipeline in earlier if pipeline.sha == earlier[0].sha])
        return SelectedPipelines(last, origin, notes, awaits_a_start=sha not in (None, earlier[0].sha))
    if not sha:
        raise no_such_ref(origin.name)
    return SelectedPipelines([], origin, notes, awaits_a_start=True)


def _newest(pipelines: list[Pipeline]) -> list[Pipeline]:
    """Keep the newest run of each workflow and event. On GitLab, which has no workflows, keep the newest pipeline."""
    lanes: dict[object, Pipeline] = {}
    for pipeline in pipelines:
        lanes.setdefault((pipeline.workflow, pipeline.source) if pipeline.workflow else bool(pipeline.id), pipeline)
    return list(lanes.values())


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
