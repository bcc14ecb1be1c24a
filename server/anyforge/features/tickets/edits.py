"""Turn a call's arguments into the change that one ticket needs. Nothing here writes."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated

from msgspec import Struct

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.parameters import Alias, Prose, Several, Verbatim
from anyforge.engine.seen_texts import TextEdit
from anyforge.errors import ToolError
from anyforge.features.people.names import find_anyone, find_people, find_usernames
from anyforge.features.people.port.lookup import Person
from anyforge.features.planning.names import find_milestone, labels_called, usable_labels
from anyforge.features.planning.port import OpenOrClosed, Plans
from anyforge.features.tickets.iterations import find_iteration
from anyforge.features.tickets.port import IssueType, Ticket, TicketChange, Tickets
from anyforge.features.tickets.reading import description_of
from anyforge.results import Project
from anyforge.structs import replace
from anyforge.text.names import quoted

NewDescription = Annotated[Prose, Alias("body")]
Description = Annotated[Verbatim, Alias("body")]
FirstLabels = Annotated[list[str], Alias("labels")]
Assignees = Annotated[list[str], Alias("assignee")]
Numbers = Annotated[list[int], Alias("iids"), Several("number")]

# Forgejo would cut a longer one short without saying so.
TITLE_CHARACTERS = 255
# The arguments that `clear` contradicts, each with its field of an edit.
ERASED_OR_SET = {"due_date": "due"} | {
    name: name for name in ("milestone", "confidential", "iteration", "weight", "delete_branch")
}


class TicketEdit(Struct, frozen=True, kw_only=True):
    """Hold a call's arguments, with names still unresolved."""

    title: str | None = None
    description: str | None = None
    old_text: str | None = None
    overwrite: bool = False
    state: OpenOrClosed | None = None
    add_labels: list[str] | None = None
    remove_labels: list[str] | None = None
    assignees: list[str] | None = None
    add_assignees: list[str] | None = None
    remove_assignees: list[str] | None = None
    milestone: str | None = None
    target_branch: str | None = None
    delete_branch: bool = False
    merge_method: str | None = None
    due: date | None = None
    type: IssueType | None = None
    confidential: bool = False
    iteration: str | None = None
    weight: int | None = None
    clear: Sequence[str] = ()
    comment: str | None = None

    @property
    def description_edit(self) -> TextEdit:
        return TextEdit(self.description, self.old_text, self.overwrite, clear="description" in self.clear)


class ResolvedEdit(Struct, frozen=True):
    """Hold an edit whose names have been looked up. It is the same for every ticket that it is applied to."""

    edit: TicketEdit
    # The fields as a new ticket would take them.
    fields: TicketChange
    add_assignees: list[Person] = []
    remove_assignees: list[str] = []
    # Whether a merge request is to be a draft afterwards, which its title in `fields` brings about.
    draft: bool | None = None
    # The call asked for that in so many words, and did not only give a title.
    asks_for_draft_state: bool = False


async def resolved(ctx: Context, project: Project, edit: TicketEdit, group: Plans | None = None) -> ResolvedEdit:
    """Look up the labels, milestone and people that an edit names. With `group`, `project` is a group's path."""
    for name in edit.clear:
        if name in ERASED_OR_SET and getattr(edit, ERASED_OR_SET[name]):
            raise ToolError(f"{name} and clear contradict each other. Give one.")

    if group and (edit.iteration or edit.weight):
        raise ToolError("An epic takes no iteration or weight. Give them to its issues.")

    async def people(names: list[str] | None) -> list[Person] | None:
        return await (find_anyone(ctx, names) if group else find_people(ctx, project, "assignee", names))

    labels, (milestone, iteration), assignees, joining, leaving = await together(
        usable_labels(group or ctx.ports.planning, project, needed=bool(edit.add_labels or edit.remove_labels)),
        together(
            find_milestone(group or ctx.ports.planning, project, edit.milestone),
            find_iteration(ctx, project, edit.iteration),
        ),
        people(edit.assignees),
        people(edit.add_assignees),
        # Someone who has left the project can no longer be assigned, yet can be removed.
        find_usernames(ctx, None if group else project, *edit.remove_assignees or ()),
    )
    fields = TicketChange(
        title=checked_title(edit.title),
        description=edit.description,
        state=edit.state,
        add_labels=list(dict.fromkeys(labels_called(name, labels)[0] for name in edit.add_labels or ())),
        remove_labels=[label for name in edit.remove_labels or () for label in labels_called(name, labels)],
        assignees=assignees or ([] if "assignees" in edit.clear else None),
        reviewers=[] if "reviewers" in edit.clear else None,
        milestone=milestone,
        clear_milestone="milestone" in edit.clear,
        target_branch=edit.target_branch,
        delete_branch=edit.delete_branch or (False if "delete_branch" in edit.clear else None),
        merge_method=edit.merge_method,
        due=edit.due,
        clear_due="due_date" in edit.clear,
        type=edit.type,
        confidential=edit.confidential or (False if "confidential" in edit.clear else None),
        iteration=iteration,
        clear_iteration="iteration" in edit.clear,
        weight=edit.weight,
        clear_weight="weight" in edit.clear,
    )
    if both := label_names(fields, added=True) & label_names(fields, added=False):
        raise ToolError(f"The label {quoted(both.pop())} is in both add_labels and remove_labels.")
    if twice := [person.username for person in (*(assignees or ()), *(joining or ())) if person.username in leaving]:
        raise ToolError(f"{twice[0]} is both to be assigned and in remove_assignees.")
    return ResolvedEdit(edit, fields, joining or [], [name for name in leaving if name])


def checked_title(title: str | None) -> str | None:
    if title and len(title) > TITLE_CHARACTERS:
        raise ToolError(f"title is longer than {TITLE_CHARACTERS} characters. Put the rest in description.")
    # Forgejo would store a line break, and GitLab would drop it or refuse.
    return title and " ".join(title.splitlines())


async def check_update(ctx: Context, port: Tickets[Ticket], wanted: ResolvedEdit, ticket: Ticket) -> None:
    """Raise whatever would refuse this update, without writing."""
    description = await ctx.texts.check(description_of(port, ticket), wanted.edit.description_edit, ctx.text_budget)
    asked_of(port, wanted, ticket, description)


def asked_of(port: Tickets[Ticket], wanted: ResolvedEdit, ticket: Ticket, description: str | None) -> TicketChange:
    """Return how the ticket is to be afterwards, including what is already so."""
    edit, asked = wanted.edit, replace(wanted.fields, description=description)
    if wanted.add_assignees or wanted.remove_assignees:
        # Those who stay come first, since GitLab Free keeps only the first.
        people = (*(ticket.assigned if asked.assignees is None else asked.assignees), *wanted.add_assignees)
        by_name = {person.username: person for person in people if person.username not in wanted.remove_assignees}
        asked = replace(asked, assignees=list(by_name.values()))
    if asked == TicketChange() and not edit.comment and not edit.clear:
        raise ToolError("Nothing to change: give a field or a comment. An empty value never erases; clear does.")
    if "labels" in edit.clear:
        kept = label_names(asked, added=True)
        asked = replace(asked, remove_labels=[label for label in ticket.labels if label.name not in kept])
    port.check_change(ticket, still_needed(port, asked, ticket))
    return asked


def label_names(change: TicketChange, *, added: bool) -> set[str]:
    return {label.name for label in (change.add_labels if added else change.remove_labels)}


def still_needed(port: Tickets[Ticket], asked: TicketChange, ticket: Ticket) -> TicketChange:
    """Return a change less what is already so: sending that again could undo what someone else has just changed."""
    same_text = asked.description in (ticket.description, port.as_typed(ticket.description))
    assignees, reviewers = (
        None if people is None or {person.username for person in people} == set(current) else people
        for people, current in ((asked.assignees, ticket.assignees), (asked.reviewers, ticket.reviewers))
    )
    return TicketChange(
        title=None if asked.title == ticket.title else asked.title,
        description=None if same_text else asked.description,
        state=None if asked.state == ticket.state else asked.state,
        add_labels=[label for label in asked.add_labels if label.name not in ticket.label_names],
        remove_labels=[label for label in ticket.labels if label.name in label_names(asked, added=False)],
        assignees=assignees,
        reviewers=reviewers,
        milestone=None if asked.milestone and asked.milestone.name == ticket.milestone else asked.milestone,
        clear_milestone=asked.clear_milestone and bool(ticket.milestone),
        target_branch=None if asked.target_branch == ticket.target_branch else asked.target_branch,
        delete_branch=None if asked.delete_branch == ticket.delete_branch else asked.delete_branch,
        merge_method=asked.merge_method,
        due=None if str(asked.due) == ticket.due_date else asked.due,
        clear_due=asked.clear_due and bool(ticket.due_date),
        type=None if asked.type == ticket.type else asked.type,
        confidential=None if asked.confidential == ticket.confidential else asked.confidential,
        iteration=None if asked.iteration and asked.iteration.id == ticket.iteration_id else asked.iteration,
        clear_iteration=asked.clear_iteration and bool(ticket.iteration),
        weight=None if asked.weight == ticket.weight else asked.weight,
        clear_weight=asked.clear_weight and ticket.weight is not None,
    )
