"""Show all about one merge request in one call."""

from typing import Annotated

from msgspec.structs import asdict

from anyforge import limits
from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import MergeRequestNumber, SecondsToWait
from anyforge.errors import ToolError
from anyforge.features.ci.selection import checked_status
from anyforge.features.commits.file_rows import FileRow
from anyforge.features.merge_requests.blockers import HIDDEN_RULE, agit_advice, verdict_on
from anyforge.features.merge_requests.port.merging import DeadTarget, MergeRequest, MergeStatus, RequestDetails
from anyforge.features.merge_requests.tools.conflicts import with_conflicts
from anyforge.features.merge_requests.tools.editing import browse_merge_requests
from anyforge.features.merge_requests.tools.stacks import dead_targets
from anyforge.features.merge_requests.tools.watching import News, watch
from anyforge.features.tickets.reading import TicketHeader, description_of, existing, heading_of
from anyforge.results import Project, Text, text_or_none
from anyforge.structs import replace
from anyforge.text.passages import passages
from anyforge.text.times import moment

FILE_FIELD_BYTES = 100
# Of conflicting files, and of issues.
NAMES_LISTED = 20


class MergeRequestOverview(TicketHeader, kw_only=True):
    source_branch: str
    from_fork: bool | None
    source_project: str | None = None
    target_branch: str
    delete_branch: bool | None
    head_sha: str
    behind_by: int | None = None
    merge_commit_sha: str | None
    merged_by: str | None
    merged_at: str | None
    closes: list[str] | None = None
    comments: int | None
    ci: str | None = None
    pipeline_id: int | None = None
    failed_checks: list[str] | None = None
    approved_by: list[str] | None = None
    changes_requested_by: list[str] | None = None
    unresolved_threads: int | None = None
    mergeable: bool | None = None
    blocked_by: str | None = None
    conflicting_files: list[str] | None = None
    merge_error: str | None
    auto_merge: str | None = None
    total_files: int | None = None
    note: str | None = None
    next: str | None
    description_part: str | None
    description: Text | None
    files: list[FileRow] | None = None


def _first_of(names: list[str], field: str, notes: list[str]) -> list[str]:
    if len(names) > NAMES_LISTED:
        notes.append(f"{field} shows {NAMES_LISTED} of {len(names)}.")
    return names[:NAMES_LISTED]


@browse_merge_requests.action(Effect.READ, replaces="GET MR/*(/(approvals|merge))?")
async def get(
    ctx: Context,
    project: Project,
    number: MergeRequestNumber,
    offset: int = 0,
    wait: Annotated[int, "seconds", SecondsToWait()] = 0,
    after: str | None = None,
) -> MergeRequestOverview | News:
    """with files, CI, reviews, blockers; wait: for the next comment, review or change"""
    if wait > 0 or after:
        if offset:
            raise ToolError("offset reads on in the description, which wait and after leave out. Give only one.")
        return await watch(ctx, project, number, min(wait, limits.WAIT_SECONDS), after)
    if offset:
        return _overview(ctx, await existing(ctx.ports.merge_requests, project, number), offset)
    merging, notes = ctx.ports.merging, list[str]()

    async def with_what_it_names() -> tuple[
        MergeRequest, list[MergeStatus] | None, RequestDetails | None, list[DeadTarget | None]
    ]:
        request = await existing(ctx.ports.merge_requests, project, number)
        return request, *await together(
            ctx.omissions.optional("CI, approvals and what blocks it", merging.merge_statuses(project, [request])),
            ctx.omissions.optional("what it closes, and its auto-merge", merging.details(project, request)),
            dead_targets(ctx, project, [request]),
        )

    (request, statuses, details, (dead_target,)), summary = await together(
        with_what_it_names(), ctx.omissions.optional("files and threads", ctx.ports.reviews.summary(project, number))
    )
    overview = _overview(ctx, request, 0)
    if details:
        overview.source_project, overview.closes = details.fork, _first_of(details.closes, "closes", notes)
        overview.behind_by = details.branch.behind_by
        overview.auto_merge = details.auto_merge_by and f"armed by {details.auto_merge_by}"
        if statuses and details.check_is_stale:
            statuses = [replace(statuses[0], check="running", hidden_conflict=request.trial)]
    if statuses:
        await _add_merge_status(ctx, project, request, statuses[0], dead_target, overview, notes)
    if request.is_agit:
        notes.append(f"It is an AGit request, with no branch. {agit_advice(request)}")
    if details and details.branch.is_rebasing:
        notes.append("It is being rebased, so head_sha is about to change.")
    elif request.state == "open" and request.check == "running":
        notes.append("Until the forge has checked it, head_sha and ci may be those of the push before.")
    if summary and not summary.files and not request.head_sha and request.check == "running":
        notes.append("Its files are not known yet.")
    elif summary:
        overview.unresolved_threads, overview.total_files = summary.unresolved_threads, summary.total_files
        shown = [overview.description or "", *(overview.conflicting_files or ())]
        overview.files = _files_that_fit(ctx, "\n".join(shown), summary.files)
        if len(overview.files) != summary.total_files:
            notes.append("browse_merge_requests files lists all the files.")
    overview.note = " ".join(notes)
    return overview


async def _add_merge_status(
    ctx: Context,
    project: Project,
    request: MergeRequest,
    merge_status: MergeStatus,
    dead_target: DeadTarget | None,
    overview: MergeRequestOverview,
    notes: list[str],
) -> None:
    if ci := merge_status.ci:
        overview.ci = await checked_status(ctx, project, ci, request.head_sha)
        overview.pipeline_id, overview.failed_checks = ci.pipeline_id, ci.failed
    overview.approved_by, overview.changes_requested_by = merge_status.approved_by, merge_status.changes_requested_by
    if request.state != "open":
        return
    if overview.behind_by == 0 and merge_status.check == "running_or_conflict":
        merge_status = replace(merge_status, check="running")
    else:
        merge_status, paths = await with_conflicts(ctx, project, request, merge_status)
        overview.conflicting_files = _first_of(paths, "conflicting_files", notes)
    overview.mergeable, overview.blocked_by = verdict_on(merge_status, dead_target)
    if not merge_status.is_complete:
        notes.append(HIDDEN_RULE)


def _overview(ctx: Context, request: MergeRequest, offset: int) -> MergeRequestOverview:
    if not offset:
        ctx.texts.show(description_of(ctx.ports.merge_requests, request))
    (description,), rest = passages([request.description], offset, ctx.text_budget)
    return MergeRequestOverview(
        **asdict(heading_of(request)),
        source_branch=request.source_branch,
        from_fork=request.from_fork or None,
        target_branch=request.target_branch,
        delete_branch=(request.state == "open" and request.delete_branch and not request.is_agit) or None,
        head_sha=request.head_sha,
        merge_commit_sha=request.merge_commit_sha,
        merged_by=request.merged_by,
        merged_at=moment(request.merged_at),
        merge_error=request.merge_error,
        comments=request.comments or None,
        next=f"offset={rest}" if rest else None,
        description_part=description.part,
        description=text_or_none(description.text),
    )


def _files_that_fit(ctx: Context, beside: str, files: list[FileRow]) -> list[FileRow]:
    budget = ctx.text_budget
    left = budget.bytes - budget.size_of(beside)
    for count, file in enumerate(files):
        left -= budget.size_of(file.path + (file.old_path or "") + (file.note or "")) + FILE_FIELD_BYTES
        if left < 0:
            return files[:count]
    return files
