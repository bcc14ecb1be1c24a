"""Move a branch to a commit that exists: reset it, or bring a fork's up to its upstream's."""

from typing import TYPE_CHECKING, Annotated

from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import Alias
from anyforge.errors import NotFound, ToolError
from anyforge.features.projects.features import before_writing
from anyforge.features.projects.tools.creating import manage_repository
from anyforge.features.refs.names import Branch, Ref, StartRef, check_new_name
from anyforge.features.refs.port.refs import PREFIXES
from anyforge.features.refs.pushing import head_of, push_branch
from anyforge.features.refs.resolving import resolve_ref
from anyforge.features.refs.tools.declarations import manage_refs
from anyforge.results import Project, Result
from anyforge.text.edits import same_sha
from anyforge.text.names import quoted
from anyforge.text.shas import SHORT_SHA

if TYPE_CHECKING:
    from anyforge.git.mirror import Mirror

UNCHANGED = "It is there already, so nothing was written."


class BranchMovedTo(Result, kw_only=True):
    branch: str
    sha: str
    previous_sha: str | None = None
    upstream: str | None = None
    note: str | None = None


@manage_refs.action(Effect.DELETE, check="browse_refs branches", answers="(reset|force.push)( a)?( branch)?")
async def reset_branch(
    ctx: Context, project: Project, branch: Branch, ref: Ref, sha: Annotated[str, Alias("head_sha")]
) -> BranchMovedTo:
    """to ref; sha is its present head"""
    async with ctx.ports.mirrors.open(project, PREFIXES["branch"] + branch, ref) as mirror:
        new = (await before_writing(ctx, project, "code", resolve_ref(ctx, project, ref, mirror, writing=True))).sha
        if not (old := head_of(mirror, branch)):
            raise NotFound(f"Branch {quoted(branch)} not found. create_branch makes one.")
        if not same_sha(sha, old):
            # The head is not named, so that it cannot be passed on unread.
            raise ToolError(
                f"Not reset: {quoted(sha)} is not the head of {branch}, which may have newer commits. Read them with "
                "browse_commits list, then give the newest one's sha, in 7 digits or more."
            )
        if new == old:
            return BranchMovedTo(branch=branch, sha=new, note=UNCHANGED)
        await push_branch(ctx, mirror, branch, old, new, await mirror.pack(None), rewrites=True)
    undo = f"To undo it, reset_branch with ref {old[:SHORT_SHA]} and sha {new[:SHORT_SHA]}, before the forge prunes it."
    return BranchMovedTo(branch=branch, sha=new, previous_sha=old, note=undo)


@manage_repository.action(
    Effect.WRITE,
    check="browse_refs branches",
    features=("code",),
    replaces="POST P/(merge-upstream|sync_fork(/*)?)",
)
async def sync(
    ctx: Context, project: Project, branch: Branch | None = None, ref: StartRef | None = None
) -> BranchMovedTo:
    """fast-forward a fork's branch"""
    fork = await ctx.ports.projects.get_project(project)
    if not fork.forked_from:
        raise ToolError(f"{fork.path} is not a fork of a project that the token can see. Give the fork as projectId.")
    name, upstream, mirrors = branch or fork.default_branch or "", Project(fork.forked_from), ctx.ports.mirrors
    check_new_name(name)
    start = ref or PREFIXES["branch"] + name
    async with mirrors.open(project, PREFIXES["branch"] + name) as own, mirrors.open(upstream, start) as source:
        if not ref and not head_of(source, name):
            raise NotFound(f"{upstream} has no branch {quoted(name)}. Give ref, such as {source.default_branch}.")
        old, new = head_of(own, name), (await resolve_ref(ctx, upstream, start, source, writing=True)).sha
        receipt = BranchMovedTo(branch=name, sha=old or new, upstream=upstream, note=UNCHANGED)
        if old == new:
            return receipt
        theirs, tip = await _history(source, new), old or own.head
        shared = {tip} if tip in theirs else theirs & await _history(own, tip)
        if old and new in shared:
            receipt.note = "It has all of upstream's commits already, so nothing was written."
            return receipt
        if old and old not in shared:
            raise ToolError(
                f"Not synced: {name} has commits that upstream lacks, and only a fast-forward keeps them. Give a new "
                f"branch, with ref {ref or name}; commit_files with cherry_pick can then take them there."
            )
        known = sorted(filter(None, shared))
        await source.fetch_since(new, known)
        await push_branch(ctx, own, name, old, new, await source.pack(new, known))
    return BranchMovedTo(branch=name, sha=new, previous_sha=old, upstream=upstream)


async def _history(mirror: "Mirror", tip: str | None) -> set[str | None]:
    if not tip:
        return set()
    await mirror.fetch_history(tip)
    return set((await mirror.run("rev-list", tip)).decode().split())
