"""List, open and update merge requests. Other modules add the two tools' other actions."""

import re
from functools import partial
from typing import Annotated, Literal

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import (
    AddsColumns,
    Advice,
    Alias,
    Does,
    FromUrl,
    MergeRequestNumber,
    Needs,
    Overwrite,
    Prose,
    SearchText,
    Unpublished,
    Verbatim,
)
from anyforge.errors import ForgeError, NotFound, ToolError
from anyforge.features.merge_requests.port.editing import MergeRequests, MergeSource
from anyforge.features.merge_requests.port.merging import MergeMethod
from anyforge.features.merge_requests.tools.auto_merge import guard_retargeting
from anyforge.features.merge_requests.tools.path_filter import requests_changing
from anyforge.features.merge_requests.tools.reviewers import find_reviewers
from anyforge.features.merge_requests.tools.status import STATUS_COLUMNS, add_status
from anyforge.features.people.namespaces import NamespaceArgument, namespace_instead
from anyforge.features.refs.names import Branch
from anyforge.features.tickets import bulk, edits, listing, writing
from anyforge.features.tickets.bulk import BulkReceipt
from anyforge.features.tickets.edits import ResolvedEdit, TicketEdit
from anyforge.features.tickets.listing import FilterNames, MergeRequestRow
from anyforge.features.tickets.port import Event, Ticket, TicketFilter
from anyforge.features.tickets.reading import existing
from anyforge.features.tickets.writing import TicketReceipt
from anyforge.forges.capabilities import KEEP_MERGE_OPTIONS
from anyforge.forges.locations import locate
from anyforge.results import Listing, Paging, Project
from anyforge.structs import replace
from anyforge.text.names import quoted

# Either family's way of marking a draft is understood on both.
DRAFT_MARKS = re.compile(r"(?:(?:draft:|\[draft\]|\(draft\)|wip:|\[wip\])\s*)+", re.IGNORECASE)

SourceBranch = Annotated[Branch, Alias("head")]
TargetBranch = Annotated[Branch, Alias("base")]
Reviewers = Annotated[list[str], Alias("reviewer")]
Method = Annotated[MergeMethod, Alias("merge_method")]
DeleteBranch = Annotated[bool, Alias("delete_source_branch"), Alias("should_remove_source_branch")]
StoredMethod = Annotated[Method, Needs(KEEP_MERGE_OPTIONS)]
StoredDeletion = Annotated[DeleteBranch, Alias("remove_source_branch"), Needs(KEEP_MERGE_OPTIONS), Does("delete")]
Clearable = Annotated[
    list[Literal["description", "labels", "assignees", "reviewers", "milestone", "auto_merge", "delete_branch"]],
    Needs(KEEP_MERGE_OPTIONS, ("delete_branch",)),
]
NewState = Annotated[
    Literal["open", "closed", "draft", "ready"],
    Advice(("merged", "merge"), "use the action merge, with the head_sha from browse_merge_requests get as sha"),
]

browse_merge_requests = Tool(
    "browse_merge_requests",
    "merge_requests",
    "Read merge (pull) requests.",
    features=("merge_requests",),
    scopes=("repository", "issue"),
)
manage_merge_request = Tool(
    "manage_merge_request",
    "merge_requests",
    "Write merge (pull) requests.",
    scopes=("repository", "issue"),
    features=("merge_requests", "code"),
)


def _in_url(key: str) -> FromUrl:
    return FromUrl("merge_requests", key)


@browse_merge_requests.action(Effect.READ, replaces="GET (MR|(/groups/*)?/merge_requests)")
async def list_(
    ctx: Context,
    paging: Paging,
    project: Project | None = None,
    namespace: Annotated[NamespaceArgument, _in_url("namespace")] | None = None,
    state: Annotated[Literal["open", "closed", "merged", "all"], _in_url("state")] | None = None,
    labels: Annotated[listing.LabelFilter, _in_url("labels")] | None = None,
    assignee: Annotated[str, _in_url("assignee")] | None = None,
    author: Annotated[str, _in_url("author")] | None = None,
    reviewer: Annotated[str, _in_url("reviewer"), "username or me"] | None = None,
    milestone: Annotated[str, _in_url("milestone")] | None = None,
    source_branch: Annotated[SourceBranch, _in_url("source_branch")] | None = None,
    target_branch: Annotated[TargetBranch, _in_url("target_branch")] | None = None,
    search: Annotated[SearchText, _in_url("search")] | None = None,
    since: listing.PeriodStart | None = None,
    until: listing.PeriodEnd | None = None,
    date: Event = "updated",
    order_by: Annotated[Event, _in_url("order_by")] = "created",
    sort: Annotated[listing.Direction, _in_url("sort")] | None = None,
    path: str | None = None,
    with_status: Annotated[bool, AddsColumns(STATUS_COLUMNS)] = False,
    ended: Annotated[bool, _in_url("ended"), Unpublished()] = False,
) -> Listing[MergeRequestRow]:
    """open by default; without projectId, in all your projects; path they change; with_status: CI, reviews, blockers"""
    if source_branch and ":" in source_branch:
        raise ToolError("Give source_branch without its fork. author narrows the list to one person's.")
    if ended and state in ("open", "all"):
        raise ToolError(f"The arguments contradict each other: state is {quoted(state)}, the URL says 'closed'.")
    wanted = listing.report(state or ("ended" if ended else None), date, since, until, order_by, sort)
    wanted = replace(wanted, source_branch=source_branch, target_branch=target_branch, search=search)
    if namespace:
        project, wanted = None, replace(wanted, namespace=await namespace_instead(ctx, project, namespace))
    names = FilterNames(labels, milestone, assignee, author, reviewer)
    find = partial(listing.find_tickets, ctx, ctx.ports.merge_requests, project, names, wanted)
    found = await (requests_changing(ctx, project, path, find, paging) if path else find(paging))
    rows = listing.merge_request_rows(found, wanted, with_project=not project)
    if with_status:
        await add_status(ctx, project, found.items, rows.items)
    return rows


@manage_merge_request.action(Effect.WRITE, check="browse_merge_requests list", exclusive=False, replaces="POST MR")
async def create(
    ctx: Context,
    project: Project,
    title: str,
    source_branch: Annotated[SourceBranch, FromUrl("compare", "head")],
    target_branch: Annotated[TargetBranch, FromUrl("compare", "base")] | None = None,
    description: edits.NewDescription | None = None,
    draft: bool = False,
    add_labels: edits.FirstLabels | None = None,
    assignees: Annotated[edits.Assignees, Alias("add_assignees")] | None = None,
    reviewers: Reviewers | None = None,
    milestone: str | None = None,
    state: Literal["open", "draft", "ready"] | None = None,
    comment: Prose | None = None,
    delete_branch: StoredDeletion = False,
    method: StoredMethod | None = None,
) -> TicketReceipt:
    requests = ctx.ports.merge_requests
    as_draft = _wants_draft(state, draft=draft)
    marked = bool(DRAFT_MARKS.match(title)) if as_draft is None else as_draft
    edit = TicketEdit(
        title=_marked(requests, title, draft=marked),
        description=description,
        add_labels=add_labels,
        assignees=assignees,
        milestone=milestone,
        delete_branch=delete_branch,
        merge_method=method,
        comment=comment,
    )
    source = _source(project, source_branch)
    _, target, _, wanted = await together(
        ctx.ports.projects.require_feature(project, "merge_requests"),
        _branch_or_default(ctx, project, None if target_branch == "HEAD" else target_branch),
        _branch_or_default(ctx, source.fork or project, source.branch),
        _resolved(ctx, project, edit, reviewers),
    )
    if source == MergeSource(target):
        raise ToolError(f"source_branch and target_branch are both {quoted(target)}. Commit to another branch first.")
    wanted = replace(wanted, fields=replace(wanted.fields, target_branch=target), draft=as_draft)
    try:
        with ctx.journal.step() as creation:
            created = await requests.create(project, source, wanted.fields)
    except ForgeError as error:
        if error.status == 409 and not ctx.journal.done:
            await _refuse_duplicate(requests, project, source, target)
        raise
    receipt = await writing.finish_creating(ctx, creation, requests, project, created, wanted)
    receipt.head_sha = created.head_sha
    receipt.delete_branch = created.delete_branch or receipt.delete_branch
    return receipt


@manage_merge_request.action(
    Effect.DESTRUCTIVE, check="browse_merge_requests get", replaces="(PUT|PATCH) MR/*|POST MR/*/notes"
)
async def update(
    ctx: Context,
    project: Project,
    number: MergeRequestNumber | None = None,
    numbers: edits.Numbers | None = None,
    title: str | None = None,
    description: edits.Description | None = None,
    old_text: Verbatim | None = None,
    state: NewState | None = None,
    target_branch: TargetBranch | None = None,
    add_labels: list[str] | None = None,
    remove_labels: list[str] | None = None,
    assignees: edits.Assignees | None = None,
    add_assignees: list[str] | None = None,
    remove_assignees: list[str] | None = None,
    reviewers: Reviewers | None = None,
    milestone: str | None = None,
    clear: Clearable | None = None,
    comment: Prose | None = None,
    overwrite: Overwrite = False,
    draft: bool = False,
    delete_branch: StoredDeletion = False,
    method: StoredMethod | None = None,
) -> TicketReceipt | BulkReceipt:
    """number or numbers; any fields. description replaces old_text, or else all; reviewers replaces all"""
    as_draft = _wants_draft(state, draft=draft)
    edit = TicketEdit(
        title=title,
        description=description,
        old_text=old_text,
        overwrite=overwrite,
        state=state if state in ("open", "closed") else None,
        add_labels=add_labels,
        remove_labels=remove_labels,
        assignees=assignees,
        add_assignees=add_assignees,
        remove_assignees=remove_assignees,
        milestone=milestone,
        target_branch=target_branch,
        delete_branch=delete_branch,
        merge_method=method,
        clear=clear or (),
        comment=comment,
    )
    requests, chosen = ctx.ports.merge_requests, bulk.chosen_numbers(number, numbers, edit)

    async def read() -> list[Ticket]:
        return (
            await bulk.all_existing(ctx, requests, project, chosen)
            if numbers
            else [await existing(requests, project, *chosen)]
        )

    found, wanted, *_ = await together(
        read(),
        _resolved(ctx, project, edit, reviewers),
        _branch_or_default(ctx, project, target_branch) if target_branch else together(),
    )

    if target_branch and "auto_merge" not in edit.clear:
        await guard_retargeting(ctx, project, [each.number for each in found], target_branch)

    def wanted_of(before: Ticket) -> ResolvedEdit:
        if before.state == "merged" and (state or draft or target_branch):
            raise ToolError(f"Merge request {before.number} is merged, so its state and target_branch cannot change.")
        if before.state == "merged" and "auto_merge" in edit.clear:
            raise ToolError(f"Merge request {before.number} is already merged, so there is no auto-merge to disarm.")
        if before.draft and as_draft is None and not reviewers and edit == TicketEdit():
            raise ToolError("Nothing to change: give a field or a comment. To end the draft, give state ready.")
        marked, is_draft = _new_title(requests, before, title, draft=as_draft)
        return replace(
            wanted,
            fields=replace(wanted.fields, title=marked),
            draft=is_draft,
            asks_for_draft_state=as_draft is not None,
        )

    async def update_one(before: Ticket) -> TicketReceipt:
        own, cleared = wanted_of(before), []
        if "auto_merge" in edit.clear:
            # It goes first, since another change could let the merge through, but not before every check.
            await edits.check_update(ctx, requests, own, before)
            cleared = ["auto_merge"] if await ctx.ports.merging.disarm(project, before.number) else []
        return await writing.update_ticket(ctx, requests, project, before, own, cleared=cleared)

    if not numbers:
        return await update_one(found[0])
    return await bulk.update_all(
        ctx,
        requests,
        project,
        numbers,
        found,
        lambda one: edits.check_update(ctx, requests, wanted_of(one), one),
        update_one,
        builds_on_stored=bool(add_assignees or remove_assignees) or as_draft is not None,
    )


async def _resolved(ctx: Context, project: Project, edit: TicketEdit, reviewers: list[str] | None) -> ResolvedEdit:
    wanted, people = await together(edits.resolved(ctx, project, edit), find_reviewers(ctx, project, reviewers))
    return replace(wanted, fields=replace(wanted.fields, reviewers=people)) if people else wanted


def _new_title(
    requests: MergeRequests, before: Ticket, title: str | None, *, draft: bool | None
) -> tuple[str | None, bool | None]:
    """Return the title to store and whether it marks a draft. A new title keeps the draft's mark."""
    if title:
        draft = before.draft or bool(DRAFT_MARKS.match(title)) if draft is None else draft
        return _marked(requests, title, draft=draft), draft
    if draft is None:
        return None, None
    return before.title if draft == before.draft else _marked(requests, before.title, draft=draft), draft


def _wants_draft(state: str | None, *, draft: bool) -> bool | None:
    """Return whether the request is to be a draft, or None to leave it as it is: `draft: false` may be mere filler."""
    if draft and state == "ready":
        raise ToolError("draft and the state ready contradict each other. Give one.")
    return False if state == "ready" else (draft or state == "draft") or None


def _marked(requests: MergeRequests, title: str, *, draft: bool) -> str | None:
    """Add or remove the mark at a title's start, which makes a merge request a draft on every forge."""
    marks = DRAFT_MARKS.match(title)
    if not (bare := title[marks.end() :] if marks else title):
        raise ToolError("title has nothing but a draft mark. Give it some words.")
    return edits.checked_title(requests.draft_prefix + bare if draft else bare)


def _source(project: Project, text: str) -> MergeSource:
    """Parse a source branch. A fork's is `owner:branch` or `owner/name:branch`; no branch's own name holds a colon."""
    fork, _, branch = text.rpartition(":")
    if not fork:
        return MergeSource(branch)
    path = locate(fork if "/" in fork else f"{fork}/{project.rpartition('/')[2]}", ()).project
    return MergeSource(branch, None if (path or "").casefold() == project.casefold() else path)


async def _branch_or_default(ctx: Context, project: Project, branch: str | None) -> str:
    if branch is None:
        if not (default := (await ctx.ports.projects.get_project(project)).default_branch):
            raise ToolError(f"{project} has no default branch. Give target_branch.")
        return default
    # GitLab would open a merge request from a branch that does not exist.
    if not await ctx.ports.refs.branch_head(project, branch):
        raise NotFound(
            f"{project} has no branch {quoted(branch)}. browse_refs lists them; one in a fork is owner/name:branch."
        )
    return branch


async def _refuse_duplicate(requests: MergeRequests, project: Project, source: MergeSource, target: str) -> None:
    found = await requests.list_tickets(project, TicketFilter(state="open", source_branch=source.branch), Paging())
    if numbers := [str(request.number) for request in found.items if request.target_branch == target]:
        raise ToolError(f"Merge request {' or '.join(numbers)} is already open for these branches. Use update.")
