"""Wait for the outcome of the pipelines that a call means."""

from anyforge import limits
from anyforge.engine.context import Context
from anyforge.errors import NotFound
from anyforge.features.ci.port import ACTIVE, ANY_PIPELINE, Pipelines
from anyforge.features.ci.ref_pipelines import history
from anyforge.features.ci.selection import SelectedPipelines, WantedPipeline, check_workflows, choose
from anyforge.results import Paging, Project

# A push's pipeline is made within seconds. A commit that still has none will get none.
SECONDS_TO_START = 60
# By then the valid workflows have their runs, and a broken one explains why there is none.
SECONDS_TO_SUSPECT = 5
LATEST = Paging(1, 5)


async def outcome(ctx: Context, project: Project, wanted: WantedPipeline, seconds: int | None) -> SelectedPipelines:
    """Return the pipelines, after waiting up to `seconds` for their outcome, or for that of the job that was named.

    A push meanwhile moves it to the new ones. It also checks for workflows that the forge passed over.
    """
    chosen = await (_awaited(ctx, project, wanted, seconds) if seconds else choose(ctx, project, wanted))
    # A wait that found no pipeline has checked them already.
    if chosen.pipelines or not seconds:
        await check_workflows(ctx, project, chosen)
    return chosen


async def _awaited(ctx: Context, project: Project, wanted: WantedPipeline, seconds: int) -> SelectedPipelines:
    ci, wait = ctx.ports.pipelines, ctx.wait("a pipeline to start", min(seconds, limits.WAIT_SECONDS))
    awaited_since: float | None = None
    is_checked = False
    while True:
        chosen = await choose(ctx, project, wanted)
        # Gitea posts the skipped statuses of one event before it makes the runs of the next.
        has_nothing_yet = chosen.awaits_a_start or bool(chosen.origin and chosen.is_all_skipped)
        if not has_nothing_yet and not _is_decided(chosen):
            wait.what, awaited_since, is_checked = f"CI: {chosen.tally or 'no job yet'}", None, False
            if not await wait.pause():
                chosen.notes.append(
                    f"It has not ended, and the wait of {wait.seconds:g} s is over. The same call waits on."
                )
                return chosen
        elif has_nothing_yet or await _is_of_another_push(ci, project, chosen):
            wait.what, awaited_since = "a pipeline to start", wait.paused if awaited_since is None else awaited_since
            awaited = round(wait.paused - awaited_since, 1)
            is_over = awaited >= SECONDS_TO_START or not await wait.pause()
            if has_nothing_yet and not is_checked and (is_over or awaited >= SECONDS_TO_SUSPECT):
                is_checked, nothing = True, SelectedPipelines([], chosen.origin, head=chosen.head)
                await check_workflows(ctx, project, nothing)
                if nothing.has_ignored_workflow:
                    return nothing
            if is_over:
                return _without_a_start(chosen, awaited)
        else:
            if chosen.is_moving and not chosen.focus:
                chosen.notes.append("A required job has failed, so the wait ended before the pipeline did.")
            return chosen


def _is_decided(chosen: SelectedPipelines) -> bool:
    if chosen.focus:
        return chosen.focus.job.status not in ACTIVE or not chosen.is_moving
    return not chosen.is_moving or any(e.job.status == "failed" and not e.allow_failure for e in chosen.jobs)


async def _is_of_another_push(ci: Pipelines, project: Project, chosen: SelectedPipelines) -> bool:
    """Tell whether these pipelines are from an earlier push of the same commit, as after a new tag, branch or reset."""
    origin, runs = chosen.origin, [pipeline for pipeline in chosen.pipelines if pipeline.id]
    if not origin or origin.kind == "commit" or not runs:
        return False
    is_own = origin.kind == "merge_request" or any(run.ref == origin.name for run in runs)
    if origin.kind == "tag":
        return not is_own
    try:
        listed = await (
            ci.list_pipelines(project, LATEST, origin, ANY_PIPELINE)
            if is_own
            else history(ci, project, origin, None, Paging())
        )
    except NotFound:
        return False
    ids, shas = {run.id or 0 for run in runs}, {run.sha for run in runs}
    if not is_own and ids.isdisjoint(pipeline.id for pipeline in listed.items):
        return True
    # A merged result's commit is never the branch's, so its pipelines tell nothing of where the branch has been.
    rivals = (p for p in listed.items if not p.is_aside and any(p.ref == run.ref for run in runs))
    return any((pipeline.id or 0) > max(ids) and pipeline.sha not in shas for pipeline in rivals)


def _without_a_start(chosen: SelectedPipelines, seconds: float) -> SelectedPipelines:
    """Answer a wait in which no pipeline started.

    The same commit's earlier result may stand; an earlier commit's never.
    """
    if not chosen.awaits_a_start and seconds >= SECONDS_TO_START:
        earlier = "" if chosen.is_all_skipped else " This one ran on the same commit earlier."
        chosen.notes.append(f"No new pipeline started in {seconds:g} s.{earlier}")
        return chosen
    notes = [chosen.origin.note] if chosen.origin and chosen.origin.note else []
    notes.append(
        f"No pipeline started for the latest push in {seconds:g} s. It may have none; the same call waits again."
    )
    if chosen.is_all_skipped and not chosen.awaits_a_start:
        notes.append("So far it has only skipped jobs.")
    elif chosen.pipelines:
        notes.append("Without wait, it shows an earlier pipeline.")
    return SelectedPipelines([], chosen.origin, notes, awaits_a_start=True)
