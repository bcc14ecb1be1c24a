"""Pick the failed jobs that are to blame, and read each one's log and test report."""

import asyncio
from contextlib import aclosing

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.ci.diagnosis.error_patterns import essence_across_jobs
from anyforge.features.ci.diagnosis.summary import FailureSummary, summary
from anyforge.features.ci.log_cleaning import blocks_of, cleaned
from anyforge.features.ci.port import UNSUCCESSFUL, Pipelines, TestReport
from anyforge.features.ci.selection import PlacedJob, SelectedPipelines
from anyforge.structs import replace
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.names import some_of

# What the failures of one page share, and the least and most that one job gets.
PAGE_BYTES = 16_000
JOB_BYTES = (1000, 5000)
LOGS_AT_ONCE = 4
GAIN_WORTH_A_REREAD = 1.5
LEAST_BYTES_A_TEST = 300


def to_explain(chosen: SelectedPipelines) -> list[PlacedJob]:
    """Return the job that was named and the failed jobs to explain, and add notes on the failures that are left out."""
    focus = chosen.focus
    failed = [entry for entry in chosen.jobs if _is_a_cause(entry, chosen) and entry is not focus]
    causes = [entry for entry in failed if not entry.allow_failure]
    if focus:
        if focus.job.status != "failed" and not focus.attempt:
            chosen.notes.append(f"{focus.name} has not failed: its status is {focus.job.status}.")
        return [focus, *causes]
    if causes and (allowed := [entry.name for entry in failed if entry.allow_failure]):
        chosen.notes.append(f"Allowed to fail, so not the cause: {', '.join(allowed)}.")
    if causes and chosen.status == "success":
        chosen.notes.append("The pipeline passed, since it does not depend on the downstream one that failed.")
    if chosen.pipelines and not causes and (verdict := _without_a_cause(chosen, has_allowed_failures=bool(failed))):
        chosen.notes.append(verdict)
    return causes or failed


def _without_a_cause(chosen: SelectedPipelines, *, has_allowed_failures: bool) -> str | None:
    """Say that nothing failed, with whatever keeps that from meaning that all passed."""
    if chosen.status == "failed":
        is_explained = chosen.has_ignored_workflow or any(pipeline.note for pipeline in chosen.pipelines)
        return None if is_explained else "It failed, but none of the required jobs that could be read did."
    if all(entry.job.status in ("pending", "manual", "skipped") for entry in chosen.jobs):
        return "No job has run yet." if chosen.is_moving else "No job has run."
    verdict = "Only jobs that are allowed to fail have failed" if has_allowed_failures else "No job has failed"
    if chosen.awaits_a_start:
        return f"{verdict} in that earlier pipeline."
    if chosen.is_moving:
        return f"{verdict} so far, but some have not ended. Add wait for the outcome."
    if canceled := [entry.name for entry in chosen.jobs if entry.job.status == "canceled"]:
        return f"{verdict}, but these were canceled: {some_of(canceled)}."
    if chosen.status == "manual":
        return f"{verdict} so far, but the rest waits for a person."
    return f"{verdict}."


def _is_a_cause(entry: PlacedJob, chosen: SelectedPipelines) -> bool:
    """Tell whether a job's failure is a cause.

    A trigger job counts only when its pipeline's failed jobs cannot be seen.
    """
    if not (started := entry.job.downstream):
        return entry.job.status == "failed"
    if "failed" not in (entry.job.status, started.status):
        return False
    inside = (other for other in chosen.jobs if other.pipeline.id == started.id)
    return not any(other.job.status == "failed" and not other.job.allow_failure for other in inside)


async def explanations(ctx: Context, entries: list[PlacedJob]) -> list[FailureSummary]:
    """Explain each job. One that failed as an earlier one did, as the legs of a matrix do, only names that one."""
    found = await _summaries(ctx, entries)
    first_of: dict[object, int] = {}
    firsts = [
        first_of.setdefault((each.signature, essence_across_jobs(each.tests)), place) if each.signature else place
        for place, each in enumerate(found)
    ]
    kept = sorted(set(firsts))
    # Reading the distinct ones again gives them the room that the repeats would have taken.
    if _share(ctx, len(kept)) >= GAIN_WORTH_A_REREAD * _share(ctx, len(entries)):
        for place, again in zip(kept, await _summaries(ctx, [entries[place] for place in kept]), strict=True):
            found[place] = again
    for place, first in enumerate(firsts):
        if first != place:
            step = found[place].step
            found[place] = FailureSummary(None if step == found[first].step else step, same_as=entries[first].name)
    return found


def _share(ctx: Context, jobs: int) -> int:
    return min(max(PAGE_BYTES // max(jobs, 1), JOB_BYTES[0]), JOB_BYTES[1], ctx.budget.bytes // 2)


async def _summaries(ctx: Context, entries: list[PlacedJob]) -> list[FailureSummary]:
    ci, budget = ctx.ports.pipelines, ctx.budget.resized(_share(ctx, len(entries)))
    turns = asyncio.Semaphore(LOGS_AT_ONCE)

    async def summary_of(entry: PlacedJob) -> FailureSummary:
        if entry.job.kind != "job" or not (entry.job.status in UNSUCCESSFUL or entry.attempt):
            return FailureSummary()
        if entry.job.never_ran:
            return FailureSummary(note="It failed before it could start, so it has no log.")
        async with turns:
            tests = await _failed_tests(ctx, entry, budget.resized(budget.bytes // 2))
            return replace(await _of_log(ci, entry, budget.resized(budget.bytes - budget.size_of(tests))), tests=tests)

    return list(await together(*map(summary_of, entries)))


async def _of_log(ci: Pipelines, entry: PlacedJob, budget: ByteBudget) -> FailureSummary:
    try:
        log = ci.open_log(entry.pipeline.project, entry.job, entry.attempt)
        async with log as chunks, aclosing(blocks_of(chunks)) as blocks:
            found = await summary(blocks, budget)
    except ToolError as error:
        return FailureSummary(note=str(error))
    return found if found.tail or found.errors else FailureSummary(note="Its log is empty.")


async def _failed_tests(ctx: Context, entry: PlacedJob, budget: ByteBudget) -> str:
    if "junit" not in entry.job.reports:
        return ""
    read = ctx.ports.pipelines.test_report(entry.pipeline, entry.job)
    report = await ctx.omissions.optional(f"the test report of {entry.name}", read)
    return _worded(report, budget) if report and report.failed else ""


def _worded(report: TestReport, budget: ByteBudget) -> str:
    shown = report.first_failures[: max(budget.bytes // LEAST_BYTES_A_TEST, 1)]
    rest = f"; the first {len(shown)} follow" if len(shown) < report.failed else ""
    heading = f"{report.failed} of {report.total} failed{rest}"
    each = budget.resized((budget.bytes - len(heading)) // max(len(shown), 1) - 6)
    parts = [heading]
    for test in shown:
        output = "".join(f"\n  {line}" for line in cleaned(test.output).split("\n") if line.strip())
        whole = cleaned(f"{test.name} ({test.file})" if test.file else test.name) + output
        parts.append(whole if each.fits(whole) else f"{each.head(whole)} …")
    return "\n".join(parts)
