"""Merge when CI passes, and never before."""

from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.merge_requests.port.merging import MergeRequest
from anyforge.results import Project
from anyforge.text.names import some_of

REFUSED = "Not merged, and this call armed nothing"
WAIT_INSTEAD = "browse_pipelines get with number and wait waits for CI; then merge."


async def must_wait_for_ci(ctx: Context, project: Project, request: MergeRequest) -> bool:
    """Return False if CI has passed, and True if it is to be awaited.

    Refuse if the forge's auto-merge would not wait.
    """
    (merge_status,) = await ctx.ports.merging.merge_statuses(project, [request])
    status = merge_status.ci.status if merge_status.ci else None
    # A check that is still running outranks a cancelled one in `status`.
    if status in ("failed", "canceled") or (merge_status.ci and "canceled" in (merge_status.ci.checks or {}).values()):
        raise ToolError(
            f"{REFUSED}: CI {'failed' if status == 'failed' else 'was canceled'} on this "
            f"head. browse_pipelines diagnose with number says why. After a fix, {WAIT_INSTEAD}"
        )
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
