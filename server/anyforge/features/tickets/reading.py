"""Show an issue or merge request."""

from typing import TypeVar

from anyforge.engine.seen_texts import StoredText
from anyforge.features.tickets.port import Ticket, Tickets, of_ticket
from anyforge.results import Project, Result
from anyforge.text.times import day

T = TypeVar("T", bound=Ticket)


class TicketHeader(Result, kw_only=True):
    number: int
    type: str | None
    title: str
    state: str
    draft: bool | None
    confidential: bool | None
    author: str | None
    outsider: bool | None = None
    created: str | None
    updated: str | None
    closed: str | None
    closed_by: str | None
    due_date: str | None
    labels: list[str]
    assignees: list[str]
    reviewers: list[str]
    milestone: str | None
    iteration: str | None
    weight: int | None
    time_estimate: str | None
    time_spent: str | None
    url: str | None


def heading_of(ticket: Ticket) -> TicketHeader:
    return TicketHeader(
        number=ticket.number,
        type=None if ticket.type == "issue" else ticket.type,
        title=ticket.title,
        state=ticket.state,
        draft=ticket.draft or None,
        confidential=ticket.confidential or None,
        author=ticket.author,
        created=day(ticket.created),
        updated=day(ticket.updated) if day(ticket.updated) != day(ticket.created) else None,
        closed=day(ticket.closed),
        closed_by=ticket.closed_by,
        due_date=ticket.due_date,
        labels=ticket.label_names,
        assignees=ticket.assignees,
        reviewers=ticket.reviewers,
        milestone=ticket.milestone,
        iteration=ticket.iteration.name if ticket.iteration else None,
        weight=ticket.weight,
        time_estimate=ticket.time_estimate,
        time_spent=ticket.time_spent,
        url=ticket.url,
    )


def description_of(port: Tickets[Ticket], ticket: Ticket) -> StoredText:
    key = f"description {ticket.url} {ticket.number}"
    return StoredText(key, ticket.description, f"{port.reader} get", port.as_typed)


async def existing(port: Tickets[T], project: Project, number: int) -> T:
    return await of_ticket(project, number, port.get(project, number), port)
