"""Ask git which files conflict. No forge names them, and Forgejo reports a running check like a conflict."""

import asyncio
import math
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from anyforge.client.deadline import Reserve
from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.merge_requests.blockers import CONFLICT
from anyforge.features.merge_requests.port.merging import MergeRequest, MergeStatus, TrialMerge
from anyforge.results import Project
from anyforge.structs import replace

# Where the forge has found no conflict, and git is asked only in case that answer is old.
SECONDS_TO_CONFIRM = 5


async def conflicting_files(ctx: Context, project: Project, trial: TrialMerge) -> list[str]:
    return (await conflicts_of(ctx, project, [trial]))[trial]


async def conflicts_of(
    ctx: Context, project: Project, trials: Sequence[TrialMerge], *, only_confirms: bool = False
) -> dict[TrialMerge, list[str]]:
    """Return each trial's conflicting files. Of several trials, one that is too large to try is left out."""
    from anyforge.git.merging import TooLargeToMerge

    targets = [f"refs/heads/{trial.target_branch}" for trial in trials]
    # A large project's first fetch must leave time for the rest of the answer.
    share = SECONDS_TO_CONFIRM if only_confirms else math.inf
    seconds = min(share, ctx.deadline.seconds_for(Reserve.TO_GO_ON), ctx.deadline.seconds_left(Reserve.TO_ANSWER))
    async with _within(seconds), ctx.ports.mirrors.open(project, *targets) as mirror:
        if len(trials) > 1:
            tips = [mirror.refs[target] for target in targets if target in mirror.refs]
            await mirror.fetch_history(*tips, *(trial.head_sha for trial in trials))
            await mirror.fetch_trees(*tips, *(trial.head_sha for trial in trials))
        found = {}
        for target, trial in zip(targets, trials, strict=True):
            try:
                tip = mirror.refs.get(target)
                found[trial] = await mirror.conflicting_files(tip, trial.head_sha) if tip else []
            except TooLargeToMerge:
                if len(trials) == 1:
                    raise
        return found


@asynccontextmanager
async def _within(seconds: float) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise ToolError("git took too long. A larger ANYFORGE_TIMEOUT gives it more time.") from None


async def with_conflicts(
    ctx: Context, project: Project, request: MergeRequest, merge_status: MergeStatus
) -> tuple[MergeStatus, list[str]]:
    """Return a merge status with git's answer where the forge's needs one, and the files that conflict."""
    if not merge_status.hidden_conflict and CONFLICT not in merge_status.blockers:
        return merge_status, []
    paths = None
    if looks_clean(merge_status):
        with suppress(ToolError):
            paths = (await conflicts_of(ctx, project, [request.trial], only_confirms=True))[request.trial]
    else:
        paths = await ctx.omissions.optional("the conflicting files", conflicting_files(ctx, project, request.trial))
    return (merge_status, []) if paths is None else (with_gits_answer(merge_status, paths), paths)


def looks_clean(merge_status: MergeStatus) -> bool:
    return merge_status.check == "done" and not any(
        each.kind in ("draft", "conflict") for each in merge_status.blockers
    )


def with_gits_answer(merge_status: MergeStatus, conflicts: list[str]) -> MergeStatus:
    if conflicts:
        return replace(merge_status, check="done", blockers=list(dict.fromkeys([*merge_status.blockers, CONFLICT])))
    if merge_status.check == "running_or_conflict":
        return replace(merge_status, check="running_or_stricter")
    return replace(merge_status, check="done") if merge_status.check == "not_started" else merge_status
