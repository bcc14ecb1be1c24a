"""Count how often each job has failed lately, and how often that was by chance."""

from collections import defaultdict
from typing import Annotated

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import PageSize
from anyforge.errors import ToolError
from anyforge.features.ci.port import Attempt, PipelineFilter, Pipelines
from anyforge.features.ci.ref_pipelines import origin_of, request_in, workflow_hint
from anyforge.features.ci.tools.arguments import BranchOrTag, Workflow
from anyforge.features.ci.tools.reading import browse_pipelines
from anyforge.features.refs.port.refs import no_such_ref
from anyforge.results import Listing, Paging, Project, Result, page_of
from anyforge.structs import replace
from anyforge.text.times import day

COUNTED_JOBS = 500


class FailureRow(Result, kw_only=True):
    name: str
    workflow: str | None
    runs: int
    failed: int
    # Of its failures, those of a commit on which it also passed.
    passed_on_same_commit: int
    allow_failure: bool | None
    # These three are of its latest failure.
    job_id: int | None
    pipeline_id: int | None
    date: str | None


class Failures(Listing[FailureRow], kw_only=True):
    # What was counted.
    jobs: int
    pipelines: int
    since: str | None


@browse_pipelines.action(Effect.READ)
async def failures(
    ctx: Context,
    project: Project,
    paging: Annotated[Paging, PageSize(10)],
    ref: BranchOrTag | None = None,
    workflow: Workflow | None = None,
) -> Failures:
    """failing and flaky jobs of recent runs"""
    origin, sha = await origin_of(ctx, project, ref) if ref and not request_in(ref) else (None, None)
    if ref and (not origin or origin.kind == "commit"):
        raise ToolError("failures takes a branch or tag as ref. For a commit or merge request, use diagnose.")
    name, wanted = origin.name if origin else None, PipelineFilter(workflow=workflow)
    ci, is_branch = ctx.ports.pipelines, bool(origin and origin.kind == "branch")
    refs = [name, *(await ci.request_refs(project, name) if name and is_branch else ())]
    read, is_all = await _last_attempts(ci, project, refs)
    ended = [attempt for attempt in read if attempt.job.status in ("failed", "success")]
    counted = [
        attempt for attempt in ended if (not name or attempt.pipeline.ref in refs) and wanted.keeps(attempt.pipeline)
    ]
    if name and not sha and not counted:
        raise no_such_ref(name)
    by_job: dict[tuple[str | None, str], list[Attempt]] = defaultdict(list)
    for attempt in counted:
        by_job[attempt.pipeline.workflow, attempt.job.name].append(attempt)
    rows = [row for attempts in by_job.values() if (row := _row(attempts))]
    rows.sort(key=lambda row: (-row.failed, -row.passed_on_same_commit, row.name))
    # Cut before the ids are looked up, so that a cursor marks the same rows in the next call.
    page = page_of(rows, paging)
    shown = await _with_job_ids(ctx, project, page.items)
    return Failures(
        jobs=len(counted),
        pipelines=len({attempt.pipeline.id for attempt in counted}),
        since=day(counted[-1].date) if counted else None,
        **page.page_fields(
            None if rows else "None of these jobs failed." if counted else "No job that has ended was found.",
            None if is_all else f"Only the last {len(read)} jobs were read.",
            workflow_hint(workflow, (attempt.pipeline for attempt in read)) if workflow and not counted else None,
        ),
        items=shown,
    )


async def _last_attempts(ci: Pipelines, project: Project, refs: list[str | None]) -> tuple[list[Attempt], bool]:
    """Return the last attempts on these refs, newest first, and whether they are all. Other refs' may be among them."""
    read, is_all = await ci.attempts(project, refs[0]).first(COUNTED_JOBS)
    # A forge that ignores the ref has already given every ref's.
    if len(refs) == 1 or any(attempt.pipeline.ref != refs[0] for attempt in read):
        return read, is_all
    parts = [(read, is_all), *await together(*(ci.attempts(project, ref).first(COUNTED_JOBS) for ref in refs[1:]))]
    by_id = {attempt.job.id or 0: attempt for attempts, _ in parts for attempt in attempts}
    newest = [by_id[number] for number in sorted(by_id, reverse=True)[:COUNTED_JOBS]]
    return newest, len(newest) == len(by_id) and all(is_whole for _, is_whole in parts)


def _row(attempts: list[Attempt]) -> FailureRow | None:
    """Sum up one job's attempts, newest first, unless none failed."""
    if not (failed := [attempt for attempt in attempts if attempt.job.status == "failed"]):
        return None
    passed = {attempt.pipeline.sha for attempt in attempts if attempt.job.status == "success"}
    latest = failed[0]
    return FailureRow(
        name=latest.job.name,
        workflow=latest.pipeline.workflow,
        runs=len(attempts),
        failed=len(failed),
        passed_on_same_commit=sum(attempt.pipeline.sha in passed for attempt in failed),
        allow_failure=latest.job.allow_failure or None,
        job_id=latest.job.id,
        pipeline_id=latest.pipeline.id,
        date=day(latest.date),
    )


async def _with_job_ids(ctx: Context, project: Project, rows: list[FailureRow]) -> list[FailureRow]:
    """Look up the ids that Actions' list lacks. A failure that a retry has overwritten has none."""
    numbers = sorted({row.pipeline_id for row in rows if row.pipeline_id and not row.job_id})
    reads = (ctx.omissions.optional("some jobs' ids", ctx.ports.pipelines.get_pipeline(project, n)) for n in numbers)
    ids = {
        (run.id, job.name): job.id
        for run in filter(None, await together(*reads))
        for job in (*run.retried, *run.jobs)
        if job.status == "failed"
    }
    return [replace(row, job_id=row.job_id or ids.get((row.pipeline_id, row.name))) for row in rows]
