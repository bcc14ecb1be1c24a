"""Bring a merge request's branch up to date with its target."""

from typing import Annotated

from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import Alias, MergeRequestNumber
from anyforge.errors import ToolError, Unsupported
from anyforge.features.files.resolutions import Conflicted, Resolution
from anyforge.features.merge_requests.blockers import CHECKS, CONFLICT, NO_AGIT_BRANCH, agit_advice
from anyforge.features.merge_requests.port.merging import MergeRequest, UpdateConflicts, UpdateMethod
from anyforge.features.merge_requests.pushes import wait_for_push
from anyforge.features.merge_requests.tools import source_branch
from anyforge.features.merge_requests.tools.editing import manage_merge_request
from anyforge.features.merge_requests.tools.merging import HeadSha
from anyforge.features.merge_requests.tools.merging_target_in import merge_target_in
from anyforge.features.tickets.reading import existing
from anyforge.forges.capabilities import UPDATE_BY_MERGE
from anyforge.results import Project, Result, notes

REBASE_SECONDS = 60
HEAD_UNKNOWN = "The forge has begun the update, but its new head is not known yet. browse_merge_requests get shows it."


class BranchUpdated(Result, kw_only=True):
    number: int
    method: str | None = None
    head_sha: str | None
    previous_head_sha: str | None = None
    hunks_resolved: int | None = None
    url: str | None
    note: str | None = None


@manage_merge_request.action(
    Effect.DESTRUCTIVE, check="browse_merge_requests get", replaces="PUT MR/*/rebase|POST MR/*/update"
)
async def update_branch(
    ctx: Context,
    project: Project,
    number: MergeRequestNumber,
    method: Annotated[UpdateMethod, Alias("style")] | None = None,
    sha: HeadSha | None = None,
    resolutions: list[Resolution] | None = None,
) -> BranchUpdated | Conflicted:
    """merge or rebase the target in; resolutions make one merge commit"""
    if resolutions and method == "rebase":
        raise ToolError("resolutions make one merge commit, so leave out method.")
    request = await _settled(ctx, project, number, sha)
    receipt = BranchUpdated(number=number, head_sha=request.head_sha, url=request.url)
    branch = await ctx.ports.merging.branch_state(project, request)
    if branch.behind_by == 0:
        receipt.note = "It is up to date, so nothing was written."
        return receipt
    chosen = method or request.update_method
    has_route = chosen == "rebase" or await ctx.connection.can(UPDATE_BY_MERGE)
    if resolutions or CONFLICT in request.blockers or not has_route:
        return await _with_git(ctx, project, request, resolutions or [], method)
    await ctx.permissions.writes_branch(request.fork or project, request.source_branch, rewrites=chosen == "rebase")
    with ctx.journal.step() as step:
        try:
            if not branch.is_rebasing:
                await ctx.ports.merging.update_branch(project, request, chosen)
        except UpdateConflicts:
            return await _with_git(ctx, project, request, [], method)
    after = await _once_updated(ctx, project, request)
    receipt.method, receipt.previous_head_sha = chosen, request.head_sha
    if after and after.head_sha == request.head_sha:
        step.settle("undone")
        raise ToolError(f'Not updated. The forge said: "{after.merge_error}"')
    receipt.head_sha, receipt.note = (after.head_sha, None) if after else (None, HEAD_UNKNOWN)
    if after and request.is_armed and not after.is_armed:
        receipt.note = "This cancelled its auto-merge."
    return receipt


async def _with_git(
    ctx: Context, project: Project, request: MergeRequest, resolutions: list[Resolution], method: UpdateMethod | None
) -> BranchUpdated | Conflicted:
    try:
        made = await merge_target_in(ctx, project, request, resolutions, must_rebase=method == "rebase")
    except Unsupported as error:
        raise Unsupported(f"Not updated: it conflicts, or this forge only rebases. {error}") from None
    if isinstance(made, Conflicted):
        return made
    return BranchUpdated(
        number=request.number,
        method="merge",
        head_sha=made.sha,
        previous_head_sha=request.head_sha,
        hunks_resolved=made.hunks_resolved or None,
        url=request.url,
        note=notes(
            f"It no longer conflicts with {request.target_branch}." if made.hunks_resolved else None,
            "A push cancels its auto-merge." if request.is_armed else None,
        ),
    )


async def _settled(ctx: Context, project: Project, number: int, sha: str | None) -> MergeRequest:
    """Return the merge request once the forge has taken in the last push, before which it tells of the old head."""
    if sha:
        source_branch.require_enough_digits(sha)

    async def read() -> MergeRequest | None:
        request = await existing(ctx.ports.merge_requests, project, number)
        if request.state != "open":
            raise ToolError(f"Not updated: it is {request.state}.")
        if request.is_agit:
            raise ToolError(f"Not updated: {NO_AGIT_BRANCH}. {agit_advice(request)}")
        is_current = not sha or await source_branch.has_head(ctx, project, request, sha, refusal="Not updated")
        return request if is_current and request.check != "running" else None

    if not (request := await wait_for_push(ctx, writing=True).until(read, bool)):
        raise ToolError(f"Not updated: {CHECKS['running']}.")
    return request


async def _once_updated(ctx: Context, project: Project, before: MergeRequest) -> MergeRequest | None:
    """Wait until the request has a new head or the error of a failed rebase. Return None if neither is seen in time."""

    async def read() -> MergeRequest | None:
        request = await ctx.ports.merging.once_updated(project, before.number)
        return request if request and (request.head_sha != before.head_sha or request.merge_error) else None

    return await ctx.omissions.optional("its new head", ctx.wait("the rebase", REBASE_SECONDS).until(read, bool))
