"""Merge a merge request, now or when its CI has passed."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, get_args

from anyforge.client.write_journal import Journal
from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import Alias, MergeRequestNumber, Prose
from anyforge.errors import ForgeError, ToolError
from anyforge.features.merge_requests.blockers import (
    CHECKS,
    CONFLICT,
    blockers_of,
    ci_failure,
    in_words,
    why_force_is_needed,
)
from anyforge.features.merge_requests.port.merging import (
    Check,
    MergeMethod,
    MergeOptions,
    MergeOutcome,
    MergeRequest,
    NotMergeableYet,
)
from anyforge.features.merge_requests.pushes import WRITE_IN_DOUBT_SECONDS, WRITE_SECONDS, wait_for_push
from anyforge.features.merge_requests.tools import source_branch, stacks
from anyforge.features.merge_requests.tools.auto_merge import SEE_WHY, must_wait_for_ci
from anyforge.features.merge_requests.tools.conflicts import conflicting_files
from anyforge.features.merge_requests.tools.editing import DeleteBranch, Method, manage_merge_request
from anyforge.features.tickets.port import of_ticket
from anyforge.results import Project, Result, notes
from anyforge.structs import replace
from anyforge.text.edits import same_sha
from anyforge.text.names import some_of

SECONDS_BEFORE_ASKING_GIT = 3
REFUSALS = (400, 405, 406, 409, 422)
# Forgejo answers these after it has merged, if it cannot delete the branch, and the second for an open dependency.
UNCLEAR = (403, 500)
WITHOUT_A_COMMIT = ("rebase", "fast_forward")
BY_THIS_METHOD = "Not merged: by this method, its commits conflict with the target branch. Try merge or squash."
DISARM = "update with clear auto_merge disarms it."
AUTO_MERGES = {"armed": "when CI passes", "armed before": "armed before", "on the train": "on the merge train"}

HeadSha = Annotated[str, Alias("head_sha"), Alias("match_head_commit")]


class Merged(Result, kw_only=True):
    number: int
    state: str
    auto_merge: str | None = None
    target_branch: str
    merge_commit_sha: str | None = None
    deleted_branch: str | None = None
    retargeted: list[int] | None = None
    url: str | None
    note: str | None = None


@manage_merge_request.action(
    Effect.DESTRUCTIVE, kinds=("merge",), check="browse_merge_requests get", replaces="(PUT|POST) MR/*/merge"
)
async def merge(
    ctx: Context,
    project: Project,
    number: MergeRequestNumber,
    sha: HeadSha,
    method: Method | None = None,
    message: Annotated[Prose, Alias("commit_message"), Alias("merge_commit_message")] | None = None,
    delete_branch: DeleteBranch | None = None,
    auto: Annotated[bool, Alias("auto_merge"), Alias("merge_when_pipeline_succeeds")] = False,
    force: bool = False,
) -> Merged:
    """sha is get's head_sha; auto: when CI passes; force: despite failed CI"""
    source_branch.require_enough_digits(sha)
    check_wait, may_wait = MergeCheckWait(ctx, project), True
    while True:
        request, settings = await of_ticket(project, number, ctx.ports.merging.with_settings(project, number, method))
        order = MergeOptions(
            method=method,
            message=message,
            settings=settings,
            delete_branch=delete_branch,
            needs_ci=auto,
            is_deferred=auto,
        )
        if request.state == "merged" and same_sha(sha, request.head_sha):
            return _already_merged(request, order)
        is_current = await source_branch.has_head(ctx, project, request, sha, refusal="Not merged")
        if is_current or request.state != "open":
            _require_possible(request, order)
        if is_current and (request.check == "done" or not may_wait):
            try:
                return await _land(ctx, project, request, order, force=force)
            except NotMergeableYet as refusal:
                if not may_wait:
                    raise ToolError(f"Not merged: {CHECKS.get(check_wait.check_of(request), refusal)}.") from None
        elif not may_wait:
            raise ToolError(f"Not merged: {CHECKS['running']}.")
        may_wait = await check_wait.pause(request if is_current else replace(request, check="running"))


class MergeCheckWait:
    """Wait for the forge's merge check. Where that looks like a conflict for long, ask git whether to go on waiting."""

    def __init__(self, ctx: Context, project: Project) -> None:
        self._ctx, self._project = ctx, project
        self._wait = wait_for_push(ctx, writing=True)
        self._has_asked_git = self._is_clean = False

    def check_of(self, request: MergeRequest) -> Check:
        return "running_or_stricter" if self._is_clean and request.check == "running_or_conflict" else request.check

    async def pause(self, request: MergeRequest) -> bool:
        if request.check == "running_or_conflict" and not self._has_asked_git:
            self._wait.seconds = SECONDS_BEFORE_ASKING_GIT
            if await self._wait.pause():
                return True
            await self._refuse_a_conflict(request)
        is_checking = self.check_of(request) in ("running", "running_or_stricter")
        self._wait.seconds = WRITE_SECONDS if is_checking else WRITE_IN_DOUBT_SECONDS
        return await self._wait.pause()

    async def _refuse_a_conflict(self, request: MergeRequest) -> None:
        self._has_asked_git, paths = True, None
        with suppress(ToolError):
            paths = await conflicting_files(self._ctx, self._project, request.trial)
        if paths:
            raise ToolError(f"Not merged: {CONFLICT}, in {some_of(paths)}. update_branch shows and resolves the hunks.")
        self._is_clean = paths is not None


def _require_possible(request: MergeRequest, order: MergeOptions) -> None:
    if blockers := blockers_of(request, with_awaited=not order.is_deferred):
        is_armed = f" Its auto-merge is armed; {DISARM}" if request.is_armed else ""
        raise ToolError(f"Not merged: {in_words(blockers)}.{is_armed}")
    if order.method and order.method not in order.settings.methods:
        others = ", ".join(name for name in order.settings.methods if name in get_args(MergeMethod))
        raise ToolError(f"Not merged: this project does not allow the method {order.method}. It allows: {others}.")
    if order.message and order.settings.has_train:
        raise ToolError("Not merged: a merge train takes its message from the project's template. Leave message out.")
    if order.message and (method := order.method or (*order.settings.methods, "merge")[0]) in WITHOUT_A_COMMIT:
        raise ToolError(f"Not merged: the method {method} makes no commit that could take message. Leave it out.")


async def _land(ctx: Context, project: Project, request: MergeRequest, asked: MergeOptions, *, force: bool) -> Merged:
    deletion, (order, remark), dead_target = await together(
        source_branch.plan_deletion(ctx, project, request, is_asked=asked.delete_branch),
        _timed(ctx, project, request, asked, force=force),
        _dead_target(ctx, project, request, force=force),
    )
    order = replace(order, delete_branch=deletion.by_forge)
    _require_possible(request, order)
    if deletion.stacked and (order.is_deferred or order.settings.has_train):
        raise ToolError(
            f"Not merged: it would merge later, so {some_of([f'!{number}' for number in deletion.stacked])} could not "
            f"be retargeted before {request.source_branch} is deleted. Without delete_branch, merge keeps the branch."
        )
    when = ", once nothing blocks it" if order.is_deferred else ""
    ctx.permissions.does(
        "merge", f"merges {request.source_branch} at {request.head_sha} into {request.target_branch}{when}"
    )
    if deletion.by_forge or deletion.stacked:
        ctx.permissions.does("delete", f"deletes the branch {request.source_branch}")
    with ctx.journal.step() as step:
        try:
            outcome = await ctx.ports.merging.merge(project, request, order)
        except ForgeError as error:
            outcome = await _after_refusal(ctx, project, request, error, step)
    receipt = Merged(number=request.number, state="open", target_branch=request.target_branch, url=request.url)
    if outcome.state == "merged":
        receipt.state, receipt.merge_commit_sha = "merged", outcome.commit
        kept = await _clean_up(ctx, project, request, deletion, receipt)
        receipt.note = notes(None if order.is_deferred else remark, dead_target, kept)
    else:
        is_for_others = outcome.state == "armed" and order.ci_has_passed
        receipt.auto_merge = "when nothing blocks it" if is_for_others else AUTO_MERGES[outcome.state]
        receipt.note = notes(remark, dead_target, *_what_follows(request, order, outcome, deletion))
    return receipt


async def _timed(
    ctx: Context, project: Project, request: MergeRequest, asked: MergeOptions, *, force: bool
) -> tuple[MergeOptions, str | None]:
    """Settle whether the merge is now or later, and return what the receipt must say of that. Refuse after bad CI."""
    if asked.needs_ci:
        (merge_status,) = await ctx.ports.merging.merge_statuses(project, [request])
        if must_wait_for_ci(request, merge_status):
            return asked, None
        awaited = [blocker for blocker in merge_status.blockers if blocker.can_be_awaited]
        is_deferred = bool(awaited) and awaited == merge_status.blockers and not merge_status.left_the_train
        order = replace(asked, is_deferred=is_deferred, ci_has_passed=is_deferred)
        return order, f"It waits because {in_words(awaited)}." if is_deferred else None
    ci = await ctx.ports.merging.deciding_ci(project, request)
    if (failure := why_force_is_needed(ci)) and not force:
        see_why = SEE_WHY if ci_failure(ci) else None
        (merge_status,) = await ctx.ports.merging.merge_statuses(project, [request])
        if merge_status.blockers:
            raise ToolError(notes(f"Not merged: {failure}; {in_words(merge_status.blockers)}.", see_why))
        raise ToolError(notes(f"Not merged: {failure}.", see_why, "force merges it anyway."))
    is_unfinished = ci and ci.status in ("pending", "running", "manual")
    unfinished = "CI had not finished on this head." if is_unfinished else None
    return asked, f"Forced, although {failure}." if failure else unfinished


async def _dead_target(ctx: Context, project: Project, request: MergeRequest, *, force: bool) -> str | None:
    """Refuse a merge into a branch that is itself merged. With `force`, return what the receipt must say of it."""
    (dead,) = await stacks.dead_targets(ctx, project, [request])
    if dead and not force:
        raise ToolError(
            f"Not merged: {dead}. Use update with target_branch {dead.live}, then merge; or force merges it anyway."
        )
    return f"{dead}." if dead else None


async def _clean_up(
    ctx: Context, project: Project, request: MergeRequest, deletion: source_branch.Deletion, receipt: Merged
) -> str | None:
    """Carry out or confirm the deletion of a merged branch, and fill in the receipt. Return why it is still there."""
    if deletion.stacked:
        receipt.retargeted, failure = await stacks.retarget(ctx, project, deletion.stacked, request.target_branch)
        failure = failure or await source_branch.delete_after_merge(ctx, project, request)
        kept = failure and f"The branch is kept: {failure}"
    elif deletion.by_forge:
        kept = await source_branch.why_still_there(ctx, project, request)
    else:
        return deletion.why_kept
    receipt.deleted_branch = None if kept else request.source_branch
    return kept


def _what_follows(
    request: MergeRequest, order: MergeOptions, outcome: MergeOutcome, deletion: source_branch.Deletion
) -> Iterator[str | None]:
    if outcome.state == "armed before":
        yield "Nothing was written, so it keeps the method and options that it was armed with."
    else:
        yield "It goes through the merge train." if order.settings.has_train else None
        yield f"The merge will delete {request.source_branch}." if deletion.by_forge else deletion.why_kept
    if outcome.awaits_only_required_checks:
        yield "It waits only for the checks that the target branch's rule requires."
    yield "A later push would be merged too." if outcome.merges_later_pushes else "A later push cancels this."
    yield DISARM


async def _after_refusal(
    ctx: Context, project: Project, request: MergeRequest, error: ForgeError, step: Journal
) -> MergeOutcome:
    """Explain a refused merge with all that is now known to block it, or return the outcome if it was merged
    after all.
    """
    if error.status not in (*REFUSALS, *UNCLEAR):
        raise error
    now, reasons = request, []
    with suppress(ToolError):
        now = await ctx.ports.merge_requests.get(project, request.number)
        is_open = now.state == "open"
        reasons = (await ctx.ports.merging.merge_statuses(project, [now]))[0].blockers if is_open else blockers_of(now)
    if now.state == "merged" and now.head_sha == request.head_sha:
        return MergeOutcome("merged", now.merge_commit_sha)
    if error.status in UNCLEAR and not (reasons and error.status == 500):
        raise error
    if step.in_doubt:
        step.settle("refused")
    if now.head_sha != request.head_sha or now.check == "running":
        raise NotMergeableYet("its head has moved, or the forge is checking it again")
    said = (now.merge_error if error.status == 422 else None) or error.detail
    if reasons:
        raise ToolError(f"Not merged: {in_words(reasons)}." + (f' The forge said: "{said}".' if said else ""))
    raise ToolError(f'Not merged. The forge said: "{said}".' if said else BY_THIS_METHOD)


def _already_merged(request: MergeRequest, order: MergeOptions) -> Merged:
    kept = " manage_refs delete_branch deletes its branch, if that is still there." if order.delete_branch else ""
    return Merged(
        number=request.number,
        state="merged",
        target_branch=request.target_branch,
        merge_commit_sha=request.merge_commit_sha,
        url=request.url,
        note=f"It was already merged, so nothing was written.{kept}",
    )
