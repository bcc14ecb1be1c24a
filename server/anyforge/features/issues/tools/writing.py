"""Create and update issues, and their comments."""

from typing import Annotated, Literal

from anyforge.concurrency import in_thread, together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import Alias, DueDate, FromUrl, IssueNumber, Needs, Overwrite, Prose, Verbatim
from anyforge.engine.seen_texts import TextEdit
from anyforge.errors import ToolError
from anyforge.features.issues.port import BlockedIssue
from anyforge.features.issues.tools.trackers import (
    OUTSIDE,
    Confidential,
    Group,
    IterationName,
    Tracker,
    Type,
    Weight,
    is_allowed,
    new_place_of,
    reference,
    tracker_of,
)
from anyforge.features.planning.port import OpenOrClosed
from anyforge.features.tickets import bulk, edits, writing
from anyforge.features.tickets.bulk import BulkReceipt
from anyforge.features.tickets.comments import EditedComment, existing_comment, remove_comment, rewrite_comment
from anyforge.features.tickets.edits import ResolvedEdit, TicketEdit
from anyforge.features.tickets.port import Comment, MustFollow, Ticket
from anyforge.features.tickets.reading import existing
from anyforge.features.tickets.writing import TicketReceipt
from anyforge.forges.capabilities import CONFIDENTIAL_ISSUES, SPRINTS
from anyforge.results import Project, Result
from anyforge.text.names import quoted, some_of

CommentId = Annotated[int, FromUrl("issue", "comment_id"), Alias("note_id")]
Assignees = Annotated[edits.Assignees, "replaces all; usernames or me"]
Erased = Annotated[
    list[Literal["description", "labels", "assignees", "milestone", "due_date", "confidential", "iteration", "weight"]],
    Needs(CONFIDENTIAL_ISSUES, ("confidential",)),
    Needs(SPRINTS, ("iteration", "weight")),
]

STAYS_PUBLIC = "The line /confidential would stay text, and all could read the issue, so nothing was written."
AS_TEXT = "To mean it as text, write \\/confidential."

manage_issue = Tool(
    "manage_issue",
    "issues",
    "Write issues. Name labels and milestones with no look-up: a wrong name is refused, with the nearest.",
    scopes=("issue",),
    also_reads=("repository",),
    features=("issues",),
)


class DeletedComment(Result):
    number: int
    deleted_comment: int
    author: str | None


@manage_issue.action(Effect.WRITE, check="browse_issues list", exclusive=False, replaces="POST P/issues")
async def create(
    ctx: Context,
    title: str,
    project: Project | None = None,
    namespace: Group | None = None,
    type: Annotated[Type, Alias("issue_type")] | None = None,
    description: edits.NewDescription | None = None,
    add_labels: edits.FirstLabels | None = None,
    assignees: Annotated[Assignees, Alias("add_assignees")] | None = None,
    milestone: str | None = None,
    due_date: DueDate | None = None,
    confidential: Confidential = False,
    iteration: IterationName | None = None,
    weight: Weight | None = None,
    state: Literal["open"] = "open",
    comment: Prose | None = None,
) -> TicketReceipt:
    edit = TicketEdit(
        title=title,
        description=description,
        add_labels=add_labels,
        assignees=assignees,
        milestone=milestone,
        due=due_date,
        confidential=confidential,
        iteration=iteration,
        weight=weight,
        type=None if type == "issue" else type,
        comment=comment,
    )
    tracker = await tracker_of(ctx, project, namespace, type)
    port, path = tracker.port, tracker.path
    await _require_as_private_as_written(tracker, edit)
    _, wanted = await together(
        together() if tracker.group else ctx.ports.projects.require_feature(path, "issues"),
        edits.resolved(ctx, path, edit, tracker.group),
    )
    with ctx.journal.step() as creation:
        created = await port.create(path, wanted.fields)
    return await writing.finish_creating(ctx, creation, port, path, created, wanted)


@manage_issue.action(
    Effect.DESTRUCTIVE,
    check="browse_issues get",
    replaces="(PUT|PATCH) P/issues/*|(POST|PUT) P/issues/*/(notes|comments|labels|deadline|assignees)",
)
async def update(
    ctx: Context,
    project: Project | None = None,
    namespace: Group | None = None,
    number: IssueNumber | None = None,
    numbers: edits.Numbers | None = None,
    title: str | None = None,
    description: edits.Description | None = None,
    old_text: Verbatim | None = None,
    state: OpenOrClosed | None = None,
    type: Annotated[Type, Alias("issue_type")] | None = None,
    add_labels: list[str] | None = None,
    remove_labels: list[str] | None = None,
    assignees: Assignees | None = None,
    add_assignees: list[str] | None = None,
    remove_assignees: list[str] | None = None,
    milestone: str | None = None,
    due_date: DueDate | None = None,
    confidential: Confidential = False,
    iteration: IterationName | None = None,
    weight: Weight | None = None,
    clear: Erased | None = None,
    comment: Prose | None = None,
    overwrite: Overwrite = False,
) -> TicketReceipt | BulkReceipt:
    """any fields and a new comment. description replaces old_text, or else all"""
    edit = TicketEdit(
        title=title,
        description=description,
        old_text=old_text,
        overwrite=overwrite,
        state=state,
        type=type,
        add_labels=add_labels,
        remove_labels=remove_labels,
        assignees=assignees,
        add_assignees=add_assignees,
        remove_assignees=remove_assignees,
        milestone=milestone,
        due=due_date,
        confidential=confidential,
        iteration=iteration,
        weight=weight,
        clear=clear or (),
        comment=comment,
    )
    chosen = bulk.chosen_numbers(number, numbers, edit)
    tracker = await tracker_of(ctx, project, namespace, type)
    port, path = tracker.port, tracker.path
    if not numbers:
        issue, wanted = await together(existing(port, path, chosen[0]), edits.resolved(ctx, path, edit, tracker.group))
        await _require_as_private_as_written(tracker, edit, issue)
        if place := await new_place_of(ctx, tracker, issue):
            ctx.omissions.remark(f"This issue was moved to {place}, where nothing was written.")
        return await _update_one(ctx, tracker, issue, wanted)
    issues, wanted = await together(
        bulk.all_existing(ctx, port, path, chosen), edits.resolved(ctx, path, edit, tracker.group)
    )
    await _require_as_private_as_written(tracker, edit, *issues)
    if moved := [f"#{issue.number}" for issue in issues if issue.is_moved]:
        ctx.omissions.remark(f"Moved to another project, where nothing was written: {some_of(moved)}. get says which.")
    return await bulk.update_all(
        ctx,
        port,
        path,
        numbers,
        issues,
        check=lambda issue: edits.check_update(ctx, port, wanted, issue),
        update=lambda issue: _update_one(ctx, tracker, issue, wanted),
        builds_on_stored=bool(add_assignees or remove_assignees),
    )


async def _require_as_private_as_written(tracker: Tracker, edit: TicketEdit, *issues: Ticket) -> None:
    """Refuse a text whose writer expects a command to hide it. Commands are not run, so everyone could read it."""
    stay_hidden = issues and all(issue.confidential for issue in issues) and "confidential" not in edit.clear
    if edit.confidential or stay_hidden:
        return
    if await _asks_to_be_hidden(tracker, edit.description) or await _asks_to_be_hidden(tracker, edit.comment):
        raise ToolError(f"{STAYS_PUBLIC} Pass confidential: true. {AS_TEXT}")


async def _asks_to_be_hidden(tracker: Tracker, text: str | None) -> bool:
    return text is not None and "/confidential" in await in_thread(tracker.port.commands_in, text)


async def _update_one(
    ctx: Context, tracker: Tracker, issue: Ticket, wanted: ResolvedEdit, *, is_retry: bool = False
) -> TicketReceipt:
    try:
        return await writing.update_ticket(ctx, tracker.port, tracker.path, issue, wanted)
    except BlockedIssue as blocked:
        links = await tracker.port.links(tracker.path, issue.number)
        blockers = [link for link in links if link.relation == "blocked_by" and link.target.state == "open"]
        if not blockers and not is_retry:
            # Its blocker was closed just now, perhaps by this call.
            return await _update_one(ctx, tracker, issue, wanted, is_retry=True)
        names = (
            f"{reference(link.target, issue)} {quoted(link.target.title)}" if is_allowed(ctx, link) else OUTSIDE
            for link in blockers
        )
        message = (
            f"Not closed: it is blocked by {', '.join(dict.fromkeys(names)) or 'an issue that the token cannot see'}. "
            f"Close that first, or unlink it with the relation blocked_by. {blocked}".rstrip()
        )
        if {link.target.project for link in blockers} == {issue.project}:
            raise MustFollow(message, {link.target.number for link in blockers}) from None
        raise ToolError(message) from None


@manage_issue.action(
    Effect.DESTRUCTIVE, check="browse_issues get", replaces="(PUT|PATCH) P/issues/(*/notes|comments)/*"
)
async def edit_comment(
    ctx: Context,
    number: IssueNumber,
    comment_id: CommentId,
    comment: Annotated[Verbatim, Alias("body")],
    project: Project | None = None,
    namespace: Group | None = None,
    old_text: Verbatim | None = None,
    overwrite: Overwrite = False,
) -> EditedComment:
    """comment replaces old_text, or else all"""
    tracker = await tracker_of(ctx, project, namespace)
    stored, edit = await _comment_on(tracker, number, comment_id), TextEdit(comment, old_text, overwrite)
    if (
        await _asks_to_be_hidden(tracker, comment)
        and not (await existing(tracker.port, tracker.path, number)).confidential
    ):
        raise ToolError(f"{STAYS_PUBLIC} First update the issue with confidential: true. {AS_TEXT}")
    return await rewrite_comment(ctx, tracker.port, tracker.port, tracker.path, number, stored, edit)


@manage_issue.action(Effect.DELETE, check="browse_issues get", replaces="DELETE P/issues/(*/notes|comments)/*")
async def delete_comment(
    ctx: Context,
    number: IssueNumber,
    comment_id: CommentId,
    project: Project | None = None,
    namespace: Group | None = None,
) -> DeletedComment:
    tracker = await tracker_of(ctx, project, namespace)
    comment = await _comment_on(tracker, number, comment_id)
    await remove_comment(ctx, tracker.port, tracker.port, tracker.path, number, comment)
    return DeletedComment(number, comment_id, comment.author)


async def _comment_on(tracker: Tracker, number: int, comment_id: int) -> Comment:
    port, path = tracker.port, tracker.path
    # On Forgejo the number may be a pull request's, whose comments the same route lists.
    _, comment = await together(existing(port, path, number), existing_comment(port, port, path, number, comment_id))
    return comment
