"""Keep a stack of merge requests, each into the branch of the one below, from losing work as it is merged."""

from datetime import timedelta

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.merge_requests.port.merging import BranchRequest, MergeRequest
from anyforge.features.tickets.port import Ticket, TicketChange
from anyforge.results import Project
from anyforge.text.times import timestamp

# How long before a request was opened its target may have been merged. Some forges must be scanned that far back.
LOOK_BACK = timedelta(days=30)


async def dead_target(ctx: Context, project: Project, request: MergeRequest) -> tuple[BranchRequest, str] | None:
    """Return the request by which the target branch was itself merged, and the live branch that it went into.

    Return None if the target is still in use.
    """
    first, branch, passed = None, request.target_branch, set[str]()
    while branch not in passed and (merged := await _ended_by(ctx, project, branch, request)):
        passed.add(branch)
        first, branch = first or merged, merged.target_branch
    # Branches that are merged into each other are both in use.
    return (first, branch) if first and branch not in passed else None


async def _ended_by(ctx: Context, project: Project, branch: str, above: MergeRequest) -> BranchRequest | None:
    """Return the merged request that ended a branch's life. One such as `develop` is merged often, and lives on."""
    refs, opened = ctx.ports.refs, timestamp(above.created)
    here, is_protected = await together(ctx.ports.projects.get_project(project), refs.is_protected(project, branch))
    if is_protected or branch == here.default_branch:
        return None
    found = await ctx.ports.merging.requests_from(project, branch, opened and opened - LOOK_BACK)
    if not found or not all(each.is_merged for each in found):
        return None
    last = max(found, key=lambda each: each.number)
    # A push to a merged branch does not revive it for the requests that were stacked on it.
    was_stacked = len(found) == 1 and opened and last.merged_at and opened < last.merged_at
    return last if was_stacked or await refs.branch_head(project, branch) in (None, last.head_sha) else None


async def retarget(ctx: Context, project: Project, numbers: list[int], target: str) -> tuple[list[int], str | None]:
    """Point these requests at `target`. Return those that now are, and why another is not."""
    moved, failure = [], None
    for number in numbers:
        try:
            with ctx.journal.step(f"merge request {number} retargeted"):
                change = TicketChange(target_branch=target)
                after = await ctx.ports.merge_requests.update(project, Ticket(number=number), change)
            if after.target_branch != target:
                raise ToolError("The forge kept its target.")
            moved.append(number)
        except ToolError as error:
            failure = f"merge request {number} could not be retargeted to {target}. {error}"
    return moved, failure
