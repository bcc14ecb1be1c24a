"""Keep a stack of merge requests, each into the branch of the one below, from losing work as it is merged."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from anyforge.client.shared_reads import SharedReads
from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.merge_requests.port.merging import BranchRequest, DeadTarget, MergeRequest
from anyforge.features.tickets.port import Ticket, TicketChange
from anyforge.results import Project
from anyforge.text.times import timestamp

# How long before a request was opened its target may have been merged. Some forges must be scanned that far back.
LOOK_BACK = timedelta(days=30)


async def dead_targets(ctx: Context, project: Project, requests: Sequence[Ticket]) -> list[DeadTarget | None]:
    """Tell, for each open request, whether its target branch was itself merged. What cannot be read is noted."""
    lookup = _Lookup(ctx, project, min(filter(None, (timestamp(one.created) for one in requests)), default=None))
    found = await ctx.omissions.optional("whether its target was merged", together(*map(lookup.dead_target, requests)))
    return list(found or [None] * len(requests))


class _Lookup:
    """Follow the target branches of several requests, and ask about each branch once."""

    def __init__(self, ctx: Context, project: Project, first_opened: datetime | None) -> None:
        self._ports, self._project, self._reads = ctx.ports, project, SharedReads()
        self._since = first_opened and first_opened - LOOK_BACK

    async def dead_target(self, request: Ticket) -> DeadTarget | None:
        if request.state != "open" or (isinstance(request, MergeRequest) and request.targets_default_branch):
            return None
        first, branch, passed = None, request.target_branch, set[str]()
        while branch not in passed and (merged := await self._ended_by(branch, timestamp(request.created))):
            passed.add(branch)
            first, branch = first or merged, merged.target_branch
        # Branches that are merged into each other are both in use.
        return DeadTarget(request.target_branch, first.number, branch) if first and branch not in passed else None

    async def _ended_by(self, branch: str, opened: datetime | None) -> BranchRequest | None:
        """Return the merged request that ended a branch's life. One such as `develop` is merged often, and lives on."""
        found = await self._reads.get(branch, lambda: self._requests_unless_lasting(branch))
        if not found or not all(each.is_merged for each in found):
            return None
        last = max(found, key=lambda each: each.number)
        # A push to a merged branch does not revive it for the requests that were stacked on it.
        if len(found) == 1 and opened and last.merged_at and opened < last.merged_at:
            return last
        return last if await self._ports.refs.branch_head(self._project, branch) in (None, last.head_sha) else None

    async def _requests_unless_lasting(self, branch: str) -> list[BranchRequest]:
        ports, project = self._ports, self._project
        is_default = branch == (await ports.projects.get_project(project)).default_branch
        if is_default or await ports.refs.is_protected(project, branch):
            return []
        return await ports.merging.requests_from(project, branch, self._since)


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
