"""Check that a source branch has the head that the caller saw, and delete it after a merge."""

from contextlib import suppress

from msgspec import Struct

from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.merge_requests.blockers import NO_AGIT_BRANCH
from anyforge.features.merge_requests.port.merging import MergeRequest
from anyforge.features.refs.open_requests import requests_on
from anyforge.features.refs.port.refs import OpenRequest
from anyforge.results import Project
from anyforge.text.edits import same_sha
from anyforge.text.names import quoted, some_of

SHA_DIGITS = 7
# GitLab deletes it in the background.
DELETION_SECONDS = 4


def require_enough_digits(sha: str) -> None:
    if len(sha) < SHA_DIGITS:
        raise ToolError(f"sha needs at least {SHA_DIGITS} digits of the head_sha that browse_merge_requests get shows.")


async def tip_of(ctx: Context, project: Project, request: MergeRequest) -> str | None:
    """Return the source branch's head. GitLab's merge request keeps its old one until it has taken in a push."""
    if request.from_fork and not request.fork:
        return None
    return await ctx.ports.refs.branch_head(request.fork or project, request.source_branch)


async def has_head(ctx: Context, project: Project, request: MergeRequest, sha: str, *, refusal: str) -> bool:
    """Tell whether the forge has taken in the push of `sha`. Refuse if the branch's head is another commit."""
    if request.state != "open" or same_sha(sha, request.head_sha):
        return True
    # A new one has no head while GitLab prepares it, and never gets one if its branch is missing.
    if not request.head_sha:
        return request.check == "done"
    with suppress(ToolError):
        if same_sha(sha, await tip_of(ctx, project, request) or ""):
            return False
    # The new head is not named, so that it cannot be passed on unread.
    raise ToolError(
        f"{refusal}: {quoted(sha)} is not the head of {request.source_branch}, which may have newer commits. "
        "Read them with browse_merge_requests, then give its head_sha."
    )


class Deletion(Struct, frozen=True):
    """Say what a merge is to do with the source branch."""

    # What the forge is told. None leaves it to its settings, which then keep the branch.
    by_forge: bool | None = None
    # The open requests into the branch. They are retargeted after the merge, and only then is it deleted: a forge
    # would close them, or move only some, or move them to the default branch.
    stacked: list[int] = []
    why_kept: str | None = None


async def plan_deletion(ctx: Context, project: Project, request: MergeRequest, *, is_asked: bool | None) -> Deletion:
    """Decide what the merge does with the source branch. An `is_asked` of None leaves it to the settings."""
    if not is_asked and not request.delete_branch:
        return Deletion()
    if is_asked is False:
        return Deletion(False, why_kept="The branch is kept, since delete_branch is false.")
    if not is_asked and "delete" in ctx.settings.deny:
        return Deletion(False, why_kept="The branch is kept: ANYFORGE_DENY lists delete.")
    if request.is_agit:
        return Deletion(False, why_kept=f"Nothing is deleted: {NO_AGIT_BRANCH}." if is_asked else None)
    branch = request.source_branch
    try:
        others = await _others_on_branch(ctx, project, request)
    except ToolError as error:
        obstacle = f"it is not known what else depends on {branch}. {error}"
    else:
        if not others:
            return Deletion(True)
        if is_asked and not request.from_fork and all(o.target_branch == branch and not o.upstream for o in others):
            return Deletion(False, stacked=sorted(other.number for other in others))
        obstacle = f"deleting {branch} would close or retarget {some_of([other.reference for other in others])}."
    if is_asked:
        raise ToolError(f"Not merged: {obstacle} Without delete_branch, merge keeps the branch.")
    return Deletion(False, why_kept=f"The branch is kept: {obstacle}")


async def _others_on_branch(ctx: Context, project: Project, request: MergeRequest) -> list[OpenRequest]:
    branch = request.source_branch
    if not branch or (request.from_fork and not request.fork):
        raise ToolError("Its fork is gone or hidden.")
    found = await requests_on(ctx, request.fork or project, [branch], branch)
    return [other for other in found if (other.number, bool(other.upstream)) != (request.number, request.from_fork)]


async def delete_after_merge(ctx: Context, project: Project, request: MergeRequest) -> str | None:
    """Delete a merged branch, unless it has newer commits. Return None once it is gone, or else why not."""
    try:
        if (tip := await tip_of(ctx, project, request)) not in (None, request.head_sha):
            return "it has new commits."
        if tip:
            await ctx.ports.refs.delete_branch(project, request.source_branch)
    except ToolError as error:
        return str(error)
    return None


async def why_still_there(ctx: Context, project: Project, request: MergeRequest) -> str | None:
    """Wait for a merged branch to go. Return None once it has, or else why not; no forge's reply says so."""
    wait = ctx.wait("the deletion of the branch", DELETION_SECONDS)
    try:
        while await tip_of(ctx, project, request):
            if not await wait.pause():
                return (
                    f"{request.source_branch} is still there. The forge keeps a branch that is protected, is the "
                    "default or has new commits, or that the token's user may not delete."
                )
    except ToolError as error:
        return f"Could not see whether {request.source_branch} was deleted: {error}"
    return None
