"""Write one issue or merge request, and say what the forge really did."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from anyforge.client.write_journal import Journal
from anyforge.concurrency import in_thread
from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.tickets.comments import text_of_comment
from anyforge.features.tickets.edits import ResolvedEdit, asked_of, label_names, still_needed
from anyforge.features.tickets.port import EditedMeanwhile, Ticket, TicketChange, Tickets
from anyforge.features.tickets.reading import description_of
from anyforge.results import ALREADY_SO, Project, Result
from anyforge.structs import replace
from anyforge.text.edits import changed_lines

# Each refusal means that someone else's edit has landed, so this many writers at once all get through.
CONTESTED_ATTEMPTS = 20
WHY_DROPPED = "The forge drops what the token's user may not set, and GitLab Free keeps one assignee and one reviewer."
REVIEWER_STAYS = "On Forgejo and Gitea, someone who has already reviewed stays a reviewer."
ONE_OF_A_SCOPE = "Labels of one scope can exclude each other."
OWN_DRAFT_PREFIX = "This forge is set to mark drafts with its own title prefix. Add or remove that in title."
LABEL_SCOPE = re.compile(r".+(?:/|::)")


class NotApplied(Struct, frozen=True):
    """Name a change that the forge accepted but did not make."""

    change: str
    why: str = WHY_DROPPED


class TicketReceipt(Result, kw_only=True):
    number: int | None
    url: str | None = None
    type: str | None = None
    state: str | None = None
    draft: bool | None = None
    title: str | None = None
    target_branch: str | None = None
    delete_branch: bool | None = None
    method: str | None = None
    head_sha: str | None = None
    labels: list[str] | None = None
    assignees: list[str] | None = None
    reviewers: list[str] | None = None
    milestone: str | None = None
    due_date: str | None = None
    confidential: bool | None = None
    iteration: str | None = None
    weight: int | None = None
    cleared: list[str] | None = None
    lines_added: int | None = None
    lines_removed: int | None = None
    comment_id: int | None = None
    not_applied: list[str] | None = None
    note: str | None = None


async def update_ticket(
    ctx: Context,
    port: Tickets[Ticket],
    project: Project,
    before: Ticket,
    wanted: ResolvedEdit,
    *,
    cleared: Sequence[str] = (),
) -> TicketReceipt:
    """Update a ticket and return the receipt.

    The comment goes last, so an update that surely failed has not posted it.
    """
    edit = wanted.edit
    with ctx.journal.step() as step:
        before, asked, after = await _write_fields(ctx, port, project, before, wanted)
    change = still_needed(port, asked, before)
    receipt = receipt_of(after, asked, wanted.draft) if after.number else TicketReceipt(number=before.number)
    if not (asked.state or wanted.asks_for_draft_state) and after.state == "open":
        receipt.state = None
    if after.number:
        if wanted.asks_for_draft_state:
            receipt.draft = after.draft
        if change.description is not None:
            receipt.lines_added, receipt.lines_removed = await in_thread(
                changed_lines, before.description, after.description
            )
        # An empty list is not shown, so the receipt would be silent about removing the last one.
        shortened = {"labels": edit.remove_labels, "assignees": edit.remove_assignees}
        erasable = dict.fromkeys([*edit.clear, *(name for name, removed in shortened.items() if removed)])
        receipt.cleared = [name for name in erasable if not getattr(after, name, True)]
    receipt.cleared = [*(receipt.cleared or ()), *cleared] or None
    if edit.comment:
        receipt.comment_id = await _add_comment(ctx, port, project, before, edit.comment)
    elif not step.writes:
        if not receipt.not_applied:
            receipt.note = None if cleared else ALREADY_SO
    elif receipt.not_applied and still_needed(port, change, after) == change:
        step.settle("undone")
        raise ToolError(f"Nothing was changed. Not applied: {'; '.join(receipt.not_applied)}. {receipt.note}")
    return receipt


async def _write_fields(
    ctx: Context, port: Tickets[Ticket], project: Project, before: Ticket, wanted: ResolvedEdit
) -> tuple[Ticket, TicketChange, Ticket]:
    """Write an edit's fields.

    Return the ticket that it was applied to, what was asked of it, and the ticket afterwards.
    """
    for _ in range(CONTESTED_ATTEMPTS):
        try:
            async with ctx.texts.editing(
                description_of(port, before), wanted.edit.description_edit, ctx.text_budget
            ) as text:
                asked = asked_of(port, wanted, before, text.text)
                change = still_needed(port, asked, before)
                after = before
                if change.confidential and (change.title or change.description or wanted.edit.comment):
                    after = await _make_confidential(ctx, port, project, before)
                    change = replace(change, confidential=None)
                if change != TicketChange():
                    after = await port.update(project, after, change)
                if after.number:
                    text.saved = replace(text.saved, text=after.description)
            return before, asked, after
        except EditedMeanwhile:
            before = await port.get(project, before.number)
    raise ToolError("Conflict: others keep changing the description, so ours was not stored. Send it again.")


async def _make_confidential(ctx: Context, port: Tickets[Ticket], project: Project, ticket: Ticket) -> Ticket:
    """Hide a ticket before new text goes in. GitLab would drop `confidential` for a guest, and publish the text."""
    with ctx.journal.step("made confidential") as step:
        hidden = await port.update(project, ticket, TicketChange(confidential=True))
    if not hidden.confidential:
        step.settle("undone")
        raise ToolError(
            f"The token's user may not make this {port.noun} confidential, so nothing was written. "
            "Create a new issue with confidential: true instead."
        )
    return hidden


async def _add_comment(ctx: Context, port: Tickets[Ticket], project: Project, ticket: Ticket, text: str) -> int | None:
    with ctx.journal.step("comment posted", is_repeatable=False):
        comment_id = await port.add_comment(project, ticket, text)
    if comment_id:
        ctx.texts.show(text_of_comment(port, comment_id, text))
    return comment_id


async def finish_creating(
    ctx: Context, creation: Journal, port: Tickets[Ticket], project: Project, created: Ticket, wanted: ResolvedEdit
) -> TicketReceipt:
    receipt, comment = receipt_of(created, wanted.fields, wanted.draft), wanted.edit.comment
    if not created.number:
        receipt.not_applied = ["add comment"] if comment else None
        return receipt
    ctx.texts.show(description_of(port, created))
    if comment:
        creation.name = f"{port.noun} {created.number} created, without the comment"
        receipt.comment_id = await _add_comment(ctx, port, project, created, comment)
    return receipt


def receipt_of(ticket: Ticket, asked: TicketChange, draft: bool | None) -> TicketReceipt:
    """Show the fields that were asked for, as the forge now has them, and those that it did not apply."""
    if not ticket.number:
        return TicketReceipt(number=None)
    dropped = list(_not_applied(asked, draft, ticket))
    return TicketReceipt(
        number=ticket.number,
        url=ticket.url,
        type=ticket.type if asked.type else None,
        state=ticket.state,
        draft=ticket.draft or None,
        title=ticket.title if asked.title else None,
        target_branch=asked.target_branch and ticket.target_branch,
        delete_branch=ticket.delete_branch if asked.delete_branch else None,
        method=asked.merge_method if ticket.squashes == (asked.merge_method == "squash") else None,
        labels=ticket.label_names if asked.add_labels or asked.remove_labels else None,
        assignees=ticket.assignees if asked.assignees else None,
        reviewers=ticket.reviewers if asked.reviewers else None,
        milestone=ticket.milestone if asked.milestone else None,
        due_date=ticket.due_date if asked.due else None,
        confidential=ticket.confidential or None,
        iteration=ticket.iteration.name if asked.iteration and ticket.iteration else None,
        weight=ticket.weight if asked.weight else None,
        not_applied=[each.change for each in dropped],
        note=" ".join(dict.fromkeys(each.why for each in dropped)),
    )


def _not_applied(asked: TicketChange, draft: bool | None, ticket: Ticket) -> Iterator[NotApplied]:
    for name in sorted(label_names(asked, added=True) - set(ticket.label_names)):
        scope = LABEL_SCOPE.match(name)
        is_excluded = scope and any(other.startswith(scope[0]) for other in ticket.label_names)
        yield NotApplied(f"add label {name}", f"{ONE_OF_A_SCOPE} {WHY_DROPPED}" if is_excluded else WHY_DROPPED)
    for name in sorted(label_names(asked, added=False) & set(ticket.label_names)):
        yield NotApplied(f"remove label {name}")
    for role, people, current, why_kept in (
        ("assignee", asked.assignees, ticket.assignees, WHY_DROPPED),
        ("reviewer", asked.reviewers, ticket.reviewers, REVIEWER_STAYS),
    ):
        if people is not None:
            wanted = [person.username for person in people]
            yield from (NotApplied(f"add {role} {name}") for name in wanted if name not in current)
            yield from (NotApplied(f"remove {role} {name}", why_kept) for name in current if name not in wanted)
    if asked.delete_branch not in (None, ticket.delete_branch):
        yield NotApplied("set delete_branch" if asked.delete_branch else "clear delete_branch")
    if asked.merge_method and ticket.squashes != (asked.merge_method == "squash"):
        yield NotApplied(f"set method {asked.merge_method}", "The project or a branch rule decides on squashing.")
    if asked.clear_milestone and ticket.milestone:
        yield NotApplied("clear milestone")
    if asked.clear_due and ticket.due_date:
        yield NotApplied("clear due_date")
    if asked.confidential not in (None, ticket.confidential):
        yield NotApplied("set confidential" if asked.confidential else "clear confidential")
    if asked.clear_iteration and ticket.iteration:
        yield NotApplied("clear iteration")
    if asked.iteration and asked.iteration.id != ticket.iteration_id:
        yield NotApplied(f"set iteration {asked.iteration.name}")
    if asked.clear_weight and ticket.weight is not None:
        yield NotApplied("clear weight")
    if asked.weight not in (None, ticket.weight):
        yield NotApplied(f"set weight {asked.weight}", f"Weights need GitLab Premium. {WHY_DROPPED}")
    for name, value, stored in (
        ("milestone", asked.milestone.name if asked.milestone else None, ticket.milestone),
        ("state", asked.state, ticket.state),
        ("target_branch", asked.target_branch, ticket.target_branch),
        ("due_date", str(asked.due) if asked.due else None, ticket.due_date),
        ("type", asked.type, ticket.type),
    ):
        if value not in (None, stored):
            yield NotApplied(f"set {name} {value}")
    if draft not in (None, ticket.draft):
        yield NotApplied("set state draft" if draft else "set state ready", OWN_DRAFT_PREFIX)
