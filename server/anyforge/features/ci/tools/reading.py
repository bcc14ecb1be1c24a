"""Read pipelines, their jobs and their logs."""

from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import Annotated

from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import FromUrl, MergeRequestNumber, Prose, SecondsToWait, Unpublished
from anyforge.errors import NotFound, ToolError
from anyforge.features.ci import log_views
from anyforge.features.ci.diagnosis.jobs import explanations, to_explain
from anyforge.features.ci.log_cleaning import LogBlock, blocks_of
from anyforge.features.ci.port import (
    ANY_PIPELINE,
    Job,
    Lint,
    Pipeline,
    PipelineFilter,
    PipelineRef,
    Status,
    rank,
)
from anyforge.features.ci.ref_pipelines import history, origin_of, request_in, workflow_hint
from anyforge.features.ci.report import PipelineReport, add_times, report_of, row_of
from anyforge.features.ci.selection import WantedPipeline
from anyforge.features.ci.tools.arguments import JobAttempt, JobId, JobIndex, PipelineId, Ref, Workflow, job_in
from anyforge.features.ci.waiting import outcome
from anyforge.features.refs.port.refs import no_such_ref
from anyforge.features.refs.resolving import resolve_ref
from anyforge.features.tickets.port import of_ticket
from anyforge.forges.capabilities import LINT_CONFIGURATION
from anyforge.results import Listing, Paging, Project, Result, Saved, Text, notes, page_of, text_or_none
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.lines import Excerpt, LineRange
from anyforge.text.names import quoted
from anyforge.text.shas import SHORT_SHA, split_steps
from anyforge.text.times import day

Wait = Annotated[int, "seconds, up to 600", SecondsToWait()]

TAIL_BYTES = 12_000
RECENT_RUNS = 50
NOT_UTF_8 = "Some of the text is not UTF-8, so letters outside ASCII were not searched there."

browse_pipelines = Tool("browse_pipelines", "ci", "CI pipelines and Actions runs.")


class PipelineRow(Result, kw_only=True):
    pipeline_id: int | None
    status: str
    ref: str | None
    sha: str | None
    workflow: str | None
    source: str | None
    date: str | None


class LogLines(Result, kw_only=True):
    job_id: int | None
    total_lines: int | None
    start_line: int | None = None
    end_line: int | None = None
    next: str | None
    note: str | None = None
    content: Text

    @classmethod
    def of(cls, excerpt: Excerpt, job_id: int | None) -> "LogLines":
        return cls(
            job_id=job_id,
            total_lines=excerpt.total_lines,
            start_line=excerpt.start_line,
            end_line=excerpt.end_line,
            next=excerpt.next,
            content=Text(excerpt.text),
        )


@browse_pipelines.action(Effect.READ, replaces="GET P/(pipelines|actions/runs)")
async def list_(
    ctx: Context,
    project: Project,
    paging: Paging,
    ref: Ref | None = None,
    status: Annotated[Status, FromUrl("pipelines", "status")] | None = None,
    number: MergeRequestNumber | None = None,
    workflow: Workflow | None = None,
) -> Listing[PipelineRow]:
    """by ref, number, status, workflow"""
    if ref and number:
        raise ToolError("Give only one of ref and number. A URL counts as giving what it names.")
    ci, wanted = ctx.ports.pipelines, PipelineFilter(status, workflow)
    if number := number or request_in(ref):
        origin = PipelineRef("merge_request", str(number))
        found = await of_ticket(project, number, ci.list_pipelines(project, paging, origin, wanted))
    elif ref:
        found = await _of_ref(ctx, project, ref, paging, wanted)
    else:
        found = await ci.list_pipelines(project, paging, None, wanted)
    if workflow and not found.items and not paging.cursor:
        recent = (await ci.list_pipelines(project, Paging(1, RECENT_RUNS), None, ANY_PIPELINE)).items
        found.note = notes(found.note, workflow_hint(workflow, recent))
    rows = [
        PipelineRow(
            pipeline_id=pipeline.id,
            status=pipeline.status,
            ref=pipeline.ref,
            sha=pipeline.sha and pipeline.sha[:SHORT_SHA],
            workflow=pipeline.workflow,
            source=pipeline.source,
            date=day(pipeline.created),
        )
        for pipeline in found.items
    ]
    return found.with_items(rows)


@browse_pipelines.action(Effect.READ, replaces="GET P/((pipelines|actions/runs)/*(/jobs)?|commits/*/status)")
async def get(
    ctx: Context,
    project: Project,
    paging: Paging,
    pipeline_id: PipelineId | None = None,
    ref: Ref | None = None,
    number: MergeRequestNumber | None = None,
    job_id: JobId | None = None,
    wait: Wait | None = None,
    job_index: JobIndex | None = None,
    attempt: JobAttempt | None = None,
) -> PipelineReport:
    """jobs of pipeline_id, ref or merge request number (else default branch)"""
    chosen = await outcome(ctx, project, WantedPipeline(pipeline_id, job_id, ref, number, job_index, attempt), wait)
    others = sorted(
        (e for e in chosen.jobs if e is not chosen.focus), key=lambda e: (rank(e.job.status), e.allow_failure)
    )
    jobs = page_of([chosen.focus, *others] if chosen.focus else others, paging)
    report = report_of(chosen, jobs, [row_of(entry, chosen, project) for entry in jobs.items])
    await add_times(ctx, report, chosen, jobs.items)
    return report


@browse_pipelines.action(Effect.READ)
async def diagnose(
    ctx: Context,
    project: Project,
    paging: Paging,
    pipeline_id: PipelineId | None = None,
    ref: Ref | None = None,
    number: MergeRequestNumber | None = None,
    job_id: JobId | None = None,
    wait: Wait | None = None,
    job_index: JobIndex | None = None,
    attempt: JobAttempt | None = None,
) -> PipelineReport:
    """why it failed, with log errors; arguments as get"""
    wanted = WantedPipeline(pipeline_id, job_id, ref, number, job_index, attempt)
    chosen = await outcome(ctx, project, wanted, wait)
    jobs = page_of(to_explain(chosen), paging)
    rows = [row_of(entry, chosen, project) for entry in jobs.items]
    for row, entry, found in zip(rows, jobs.items, await explanations(ctx, jobs.items), strict=True):
        row.step, row.total_lines = entry.job.failed_step or found.step, found.total_lines
        row.tests, row.errors, row.tail = map(text_or_none, (found.tests, found.errors, found.tail))
        row.note, row.same_as = found.note, found.same_as
        if found.note and not found.total_lines:
            row.url = entry.job.url
    return report_of(chosen, jobs, rows)


@browse_pipelines.action(Effect.READ, replaces="GET P/(jobs/*/trace|actions/jobs/*/logs)", serves_bytes=True)
async def log(
    ctx: Context,
    project: Project,
    lines: LineRange,
    job_id: JobId | None = None,
    grep: Prose | None = None,
    run_number: Annotated[int, FromUrl("job", "run_number"), Unpublished()] | None = None,
    job_index: JobIndex | None = None,
    attempt: JobAttempt | None = None,
) -> LogLines | Saved:
    """job_id's tail, line range or grep (regex)"""
    regex = log_views.compiled(grep) if grep else None
    job = await _job(ctx, project, job_id, run_number, job_index)
    async with ctx.ports.pipelines.open_log(project, job, attempt) as chunks, aclosing(blocks_of(chunks)) as blocks:
        if ctx.raw_output:
            return await ctx.save(chunks)
        if regex:
            return await matching_lines(blocks, regex, lines, ctx.budget, job.id)
        if lines == LineRange():
            tail = await log_views.tail(blocks, ctx.budget.resized(min(ctx.budget.bytes, TAIL_BYTES)))
            found = LogLines.of(tail, job.id)
            found.note = None if tail.text else "The log is empty: the job has not started, or its log was erased."
            return found
        return LogLines.of(await log_views.line_range(blocks, lines, ctx.budget), job.id)


async def matching_lines(
    blocks: AsyncIterator[LogBlock],
    pattern: log_views.Pattern,
    lines: LineRange,
    budget: ByteBudget,
    job_id: int | None,
) -> LogLines:
    found = await log_views.grep(blocks, pattern, lines, budget)
    note = notes(None if found.text else "No line matches.", NOT_UTF_8 if found.has_undecodable_text else None)
    return LogLines(job_id=job_id, total_lines=found.total_lines, next=found.next, note=note, content=Text(found.text))


@browse_pipelines.action(Effect.READ, needs=LINT_CONFIGURATION, replaces="(GET|POST) P/ci/lint")
async def lint(
    ctx: Context,
    project: Project,
    ref: Ref | None = None,
    content: Prose | None = None,
    path: Annotated[str, FromUrl("file", "path"), Unpublished()] = "",
) -> Lint:
    """GitLab CI config at ref, or content"""
    if path not in ("", ".gitlab-ci.yml") and not content:
        # Another reading of the URL, with a longer ref, may yet fit.
        raise NotFound(
            f"The URL names {quoted(path)}, but lint checks the project's whole configuration. "
            "Give the project and ref, or that file's text in content."
        )
    if not ref:
        return await ctx.ports.pipelines.lint(project, None, content)
    # A dry run needs a branch's or tag's name, which GitLab takes as it is.
    found = await resolve_ref(ctx, project, ref) if content or split_steps(ref)[1] else None
    try:
        return await ctx.ports.pipelines.lint(
            project, str(found.sha) if found and found.kind == "commit" else ref, content
        )
    except NotFound as error:
        raise no_such_ref(ref) if "Commit" in error.detail else error from None


async def _of_ref(
    ctx: Context, project: Project, ref: str, paging: Paging, wanted: PipelineFilter
) -> Listing[Pipeline]:
    ci = ctx.ports.pipelines
    origin, sha = await origin_of(ctx, project, ref)
    found = await history(ci, project, origin, sha, paging, wanted)
    # A deleted branch keeps its pipelines, so the ref is doubted only when it has none at all.
    if not sha and not found.items and not (await history(ci, project, origin, None, Paging(1, 1))).items:
        raise no_such_ref(ref)
    found.note = " ".join(filter(None, (origin.note, found.note)))
    return found


async def _job(ctx: Context, project: Project, job_id: int | None, run_number: int | None, index: int | None) -> Job:
    if run_number and index is not None:
        return await job_in(ctx, project, run_number, index, job_id)
    if not job_id:
        raise ToolError("Missing job_id. get lists a pipeline's jobs, and diagnose reads the logs of its failed ones.")
    return Job(id=job_id)
