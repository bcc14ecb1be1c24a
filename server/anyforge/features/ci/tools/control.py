"""Start, retry and cancel pipelines."""

from typing import Annotated

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import MergeRequestNumber, Needs
from anyforge.errors import ToolError
from anyforge.features.ci.port import Job, NewPipeline, Pipeline, PipelineRef
from anyforge.features.ci.ref_pipelines import origin_of, request_in
from anyforge.features.ci.tools.arguments import BranchOrTag, JobId, JobIndex, PipelineId, Workflow, job_in
from anyforge.features.refs.port.refs import no_such_ref
from anyforge.features.refs.resolving import resolve_ref
from anyforge.features.tickets.port import of_ticket
from anyforge.forges import capabilities
from anyforge.forges.capabilities import CANCEL_PIPELINES, RETRY_PIPELINES
from anyforge.results import Project, Result
from anyforge.text.names import quoted

ENDED = ("success", "failed", "skipped")

manage_pipeline = Tool("manage_pipeline", "ci", features=("ci", "code"))


class PipelineReceipt(Result, kw_only=True):
    pipeline_id: int | None = None
    job_id: int | None = None
    name: str | None = None
    status: str
    ref: str | None = None
    workflow: str | None = None
    url: str | None
    note: str | None = None


@manage_pipeline.action(
    Effect.WRITE,
    kinds=("run",),
    check="browse_pipelines list",
    exclusive=False,
    replaces="POST P/(pipeline|jobs/*/play|actions/workflows/*/dispatches)",
)
async def run(
    ctx: Context,
    project: Project,
    ref: BranchOrTag | None = None,
    number: Annotated[MergeRequestNumber, Needs(capabilities.RUN_FOR_A_REQUEST)] | None = None,
    workflow: Annotated[Workflow, "its name; a wrong name or input is refused with the choices, so read no file first"]
    | None = None,
    inputs: Annotated[list[str], "KEY=value", Needs(capabilities.RUN_INPUTS)] | None = None,
    variables: Annotated[list[str], "KEY=value", Needs(capabilities.RUN_VARIABLES)] | None = None,
    job_id: Annotated[JobId, Needs(capabilities.PLAY_JOBS)] | None = None,
) -> PipelineReceipt:
    """CI on ref or number, or a manual job_id"""
    ci, given = ctx.ports.pipelines, _pairs("variables", variables)
    if job_id:
        if ref or number or workflow or inputs:
            raise ToolError("With job_id, run takes only variables.")
        return _receipt(await ci.play_job(project, job_id, given))
    named = _pairs("inputs", inputs)
    if request := number or request_in(ref):
        if (number and ref) or named or given:
            raise ToolError(
                "A merge request's pipeline takes no ref, inputs or variables, so nothing was started. "
                "For those, give the project's path and the source branch as ref."
            )
        return _receipt(await of_ticket(project, request, ci.run_for_request(project, request)))
    if ref:
        found, _ = await together(resolve_ref(ctx, project, ref, writing=True), ci.prepare())
        origin, sha = PipelineRef(found.kind, found.name), str(found.sha)
    else:
        origin, head = await origin_of(ctx, project, None)
        if not head:
            raise no_such_ref(origin.name)
        sha = head
    if origin.kind == "commit":
        raise ToolError("A pipeline runs on a branch or tag, not on a sha. create_branch makes one there.")
    return _receipt(await ci.run(project, NewPipeline(origin, sha, workflow, named, given)))


@manage_pipeline.action(
    Effect.DESTRUCTIVE,
    check="browse_pipelines get",
    exclusive=False,
    needs=RETRY_PIPELINES,
    kinds=("run",),
    replaces="POST P/((pipelines|jobs)/*/retry|actions/(runs/*|(runs/*/)?jobs/*)/rerun(-failed-jobs)?)",
)
async def retry(
    ctx: Context,
    project: Project,
    pipeline_id: PipelineId | None = None,
    job_id: JobId | None = None,
    job_index: JobIndex | None = None,
) -> PipelineReceipt:
    """pipeline_id's failed jobs, or job_id"""
    ci = ctx.ports.pipelines
    if pipeline_id and job_index is not None:
        job_id = (await job_in(ctx, project, pipeline_id, job_index, job_id)).id
        pipeline_id = None
    target = _one_of(pipeline_id, job_id)
    receipt = _receipt(await (ci.retry_job if job_id else ci.retry)(project, target))
    if receipt.status in ENDED and not receipt.note:
        receipt.note = "It is not running again yet: only failed and canceled jobs are retried. run starts a new one."
    return receipt


@manage_pipeline.action(
    Effect.DESTRUCTIVE,
    check="browse_pipelines get",
    exclusive=False,
    needs=CANCEL_PIPELINES,
    replaces="POST P/(pipelines|jobs|actions/runs)/*/cancel",
)
async def cancel(
    ctx: Context,
    project: Project,
    pipeline_id: PipelineId | None = None,
    job_id: Annotated[JobId, Needs(capabilities.CANCEL_JOBS)] | None = None,
    job_index: JobIndex | None = None,
) -> PipelineReceipt:
    """pipeline_id or job_id"""
    if job_index is not None:
        await ctx.connection.require(capabilities.CANCEL_JOBS)
    ci, target = ctx.ports.pipelines, _one_of(pipeline_id, job_id)
    receipt = _receipt(await (ci.cancel_job if job_id else ci.cancel)(project, target))
    if receipt.status in ENDED:
        receipt.note = "It had already ended, so nothing was canceled."
    elif receipt.status != "canceled":
        receipt.note = "The forge accepted the request, and its status has yet to follow."
    return receipt


def _one_of(pipeline_id: int | None, job_id: int | None) -> int:
    if not (target := pipeline_id or job_id) or (pipeline_id and job_id):
        raise ToolError("Give one of pipeline_id and job_id. browse_pipelines list and get show them.")
    return target


def _pairs(name: str, items: list[str] | None) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for item in items or ():
        key, equals, value = item.partition("=")
        if not equals or not key.strip():
            raise ToolError(f"An item of {name} is KEY=value, not {quoted(item)}.")
        if pairs.setdefault(key.strip(), value) != value:
            raise ToolError(f"{name} gives {quoted(key)} twice, with different values.")
    return pairs


def _receipt(done: Pipeline | Job) -> PipelineReceipt:
    if isinstance(done, Job):
        return PipelineReceipt(
            pipeline_id=done.pipeline_id,
            job_id=done.id,
            name=done.name,
            status=done.status,
            ref=done.ref,
            url=done.url,
            note=done.note,
        )
    return PipelineReceipt(
        pipeline_id=done.id, status=done.status, ref=done.ref, workflow=done.workflow, url=done.url, note=done.note
    )
