"""Merge a request's target into its branch with git, which can show the conflicts and take their resolutions."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from msgspec import Struct

from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import MergeRequestNumber
from anyforge.errors import NotFound, ToolError
from anyforge.features.files.resolutions import Conflicted, HunkRow, Resolution, Resolver
from anyforge.features.merge_requests.port.merging import MergeRequest
from anyforge.features.merge_requests.tools import source_branch
from anyforge.features.merge_requests.tools.editing import browse_merge_requests
from anyforge.features.refs.port.refs import PREFIXES
from anyforge.features.refs.pushing import committer_of, head_of, push_branch
from anyforge.features.tickets.reading import existing
from anyforge.results import Implied, Listing, Paging, Project, page_of
from anyforge.structs import replace
from anyforge.text.names import quoted

if TYPE_CHECKING:
    from anyforge.git.mirror import Mirror

HOW_TO_RESOLVE = "manage_merge_request update_branch takes resolutions: for each path and hunk, take or content."


class RequestConflicts(Listing[HunkRow], kw_only=True):
    ours: str
    theirs: str
    head_sha: str


class _Attempt(Struct, frozen=True):
    mirror: "Mirror"
    target: str
    resolver: Resolver
    # None while hunks are left.
    tree: str | None


class MergedIn(Struct, frozen=True):
    sha: str
    hunks_resolved: int


@browse_merge_requests.action(Effect.READ, answers="conflicts?")
async def conflicts(ctx: Context, project: Project, number: MergeRequestNumber, paging: Paging) -> RequestConflicts:
    request = await existing(ctx.ports.merge_requests, project, number)
    if request.state != "open":
        raise ToolError(f"Merge request {number} is {request.state}, so it has no conflicts to resolve.")
    # GitLab's request shows its old head for a while after a push.
    head = None if request.from_fork or request.is_agit else await source_branch.tip_of(ctx, project, request)
    request = replace(request, head_sha=head or request.head_sha)
    async with _attempt(ctx, project, request, ()) as attempt:
        page = page_of(attempt.resolver.left, paging)
    if page.page == 1 and not paging.cursor:
        attempt.resolver.show()
    return RequestConflicts(
        **page.page_fields(HOW_TO_RESOLVE if page.total else "It has no conflicts."),
        ours=request.source_branch,
        theirs=request.target_branch,
        head_sha=Implied(request.head_sha),
        items=page.items,
    )


@asynccontextmanager
async def _attempt(
    ctx: Context, project: Project, request: MergeRequest, resolutions: Sequence[Resolution]
) -> AsyncIterator[_Attempt]:
    async with ctx.ports.mirrors.open(project, PREFIXES["branch"] + request.target_branch) as mirror:
        if not (target := head_of(mirror, request.target_branch)) or not request.head_sha:
            raise NotFound(f"A branch of merge request {request.number} is gone.")
        key = f"{mirror.remote.name.casefold()} {request.number}"
        resolver = Resolver(ctx, key, [request.head_sha, target], resolutions)
        tree = await resolver.tree_of(mirror, await mirror.open_merge(request.head_sha, target))
        yield _Attempt(mirror, target, resolver, tree)


async def merge_target_in(
    ctx: Context, project: Project, request: MergeRequest, resolutions: Sequence[Resolution], *, must_rebase: bool
) -> MergedIn | Conflicted:
    """Push one merge commit to the request's branch, or return the hunks that stand in the way."""
    from anyforge.git.writing import RawCommit, as_message

    branch, head = request.source_branch, request.head_sha
    if request.from_fork and not request.fork:
        raise ToolError(f"Not updated: the fork that holds {quoted(branch)} is gone.")
    async with _attempt(ctx, project, request, resolutions) as attempt:
        mirror, target, resolver = attempt.mirror, attempt.target, attempt.resolver
        if not attempt.tree:
            return resolver.conflicted(ours=branch, theirs=request.target_branch)
        resolver.finish()
        if must_rebase:
            raise ToolError("Not updated: a rebase would conflict. Leave method out, for one merge commit.")
        committer = await committer_of(ctx)
        message = f"Merge branch '{request.target_branch}' into {branch}"
        commit = RawCommit(tree=attempt.tree, parents=[head, target], author=committer, message=as_message(message))
        sha = await mirror.write_commit(commit, committer)
        if not request.fork:
            await push_branch(ctx, mirror, branch, head, sha, await mirror.pack(sha, [head, target]))
        else:
            async with ctx.ports.mirrors.open(request.fork) as fork:
                # A fork has its own store of objects, which may lack all that is new in the target.
                await mirror.fetch_since(target, [head])
                await push_branch(ctx, fork, branch, head, sha, await mirror.pack(sha, [head]))
    return MergedIn(sha, resolver.resolved)
