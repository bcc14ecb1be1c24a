"""Decide whether CI lets a merge happen now, later or not at all, and guard a merge that is armed."""

from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.merge_requests.blockers import ci_failure
from anyforge.features.merge_requests.port.merging import MergeRequest, MergeStatus
from anyforge.features.tickets.reading import existing
from anyforge.forges.capabilities import DISARM_ON_RETARGETING
from anyforge.results import Project
from anyforge.text.names import some_of

REFUSED = "Not merged, and this call armed nothing"
SEE_WHY = "browse_pipelines diagnose with number says why."
WAIT_INSTEAD = "browse_pipelines get with number and wait waits for CI; then merge."


def must_wait_for_ci(request: MergeRequest, merge_status: MergeStatus) -> bool:
    """Return False if CI has passed, and True if it is to be awaited.

    Refuse if the forge's auto-merge would not wait.
    """
    if merge_status.left_the_train:
        return False
    status = merge_status.ci.status if merge_status.ci else None
    if failure := ci_failure(merge_status.ci):
        raise ToolError(f"{REFUSED}: {failure}. {SEE_WHY} After a fix, {WAIT_INSTEAD}")
    if merge_status.unawaited_checks:
        raise ToolError(
            f"{REFUSED}: this forge's auto-merge would not wait for {some_of(merge_status.unawaited_checks)}, since no "
            f"protection rule of {request.target_branch} requires that by name. {WAIT_INSTEAD}"
        )
    if merge_status.awaits_ci or status in ("pending", "running"):
        return True
    if status != "success":
        state = f"CI is {status} on this head" if status else "no CI has reported on this head"
        raise ToolError(f"{REFUSED}: {state}. {WAIT_INSTEAD} Without auto, merge does not wait.")
    return False


async def guard_retargeting(ctx: Context, project: Project, numbers: list[int], target: str) -> None:
    """Give the call the kind `merge` if it aims an armed auto-merge at another branch, where the forge keeps it."""
    if not ctx.permissions.watches("merge") or await ctx.connection.can(DISARM_ON_RETARGETING):
        return
    for number in numbers:
        request = await existing(ctx.ports.merge_requests, project, number)
        if request.target_branch != target and (await ctx.ports.merging.details(project, request)).auto_merge_by:
            ctx.permissions.does("merge", f"aims the armed auto-merge of !{number} at {target}")
