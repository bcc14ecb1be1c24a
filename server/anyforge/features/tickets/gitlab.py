"""Hold what GitLab's issues and merge requests share."""

import re
from abc import abstractmethod
from typing import TypedDict

from anyforge.client.paging import Rows
from anyforge.client.sorted_paging import ListSource
from anyforge.features.people.gitlab.iterations import iteration_of
from anyforge.features.people.port.lookup import Person
from anyforge.features.planning.port import Label
from anyforge.features.tickets.port import AnyTicket, Comment, Ticket, TicketChange, TicketFilter
from anyforge.forges.capabilities import SORT_BY_MERGE_TIME
from anyforge.forges.gitlab import quick_actions
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.forges.gitlab.search_words import with_short_words
from anyforge.results import Project
from anyforge.structs import replace
from anyforge.text.times import rfc3339
from anyforge_api.gitlab import models

Payload = models.Issue | models.MergeRequest | models.MergeRequestBasic

STATE_EVENTS = {"open": "reopen", "closed": "close", None: None}
SORT_KEYS = {"created": "created_at", "updated": "updated_at", "merged": "merged_at", "due_date": "due_date"}
# Filters take this word for "has none".
NONE = "None"
# A label or milestone with one of these names would be read as a wildcard, so it is matched here.
WILDCARDS = ("none", "any", "no label", "no milestone", "any milestone", "#upcoming", "#started")


class TicketQuery(TypedDict):
    scope: str
    state: str | None
    labels: str | None
    milestone: str | None
    assignee_id: str | None
    assignee_username: str | None
    author_username: str | None
    search: str | None
    created_after: str | None
    created_before: str | None
    updated_after: str | None
    updated_before: str | None
    order_by: str | None
    sort: str | None


class NewFields(TypedDict):
    description: str | None
    assignee_ids: list[int] | None
    milestone_id: int | None


class ChangedFields(NewFields):
    title: str | None
    state_event: str | None
    add_labels: str | None
    remove_labels: str | None


class GitLabTickets(GitLabAdapter):
    def as_typed(self, stored: str) -> str:
        return quick_actions.as_typed(stored)

    async def as_text(self, text: str) -> str:
        return await quick_actions.as_text_on(self.connection, text)

    @abstractmethod
    def rows_for(self, project: Project | None, wanted: TicketFilter, query: TicketQuery) -> Rows[Ticket]: ...

    async def matching(self, project: Project | None, wanted: TicketFilter) -> ListSource[Ticket]:
        can_sort = wanted.order_by != "merged" or await self.connection.can(SORT_BY_MERGE_TIME)
        sort_key = SORT_KEYS.get(wanted.order_by) if can_sort else None
        rows = self.rows_for(project, wanted, _query(wanted, sort_key))
        rows = with_short_words(rows, wanted.search, lambda ticket: f"{ticket.title} {ticket.description}")
        names = (named.name.casefold() for named in (*wanted.labels, wanted.milestone) if named)
        # The Community Edition ignores the filter for a weight.
        is_beyond_gitlab = wanted.state == "ended" or wanted.weight or wanted.lacks_description
        if is_beyond_gitlab or any(name in WILDCARDS for name in names):
            rows = rows.where(wanted.matches)
        elif wanted.date in ("closed", "merged") and (wanted.since or wanted.until):
            rows = rows.where(wanted.is_in_period)
        rows = rows if project else self.visible(rows, lambda ticket: ticket.project)
        return ListSource(rows, is_sorted=bool(sort_key))

    async def new_fields(self, change: TicketChange) -> NewFields:
        return NewFields(
            description=change.description and await self.as_text(change.description),
            assignee_ids=ids(change.assignees),
            milestone_id=change.milestone_id,
        )

    async def changed_fields(self, change: TicketChange) -> ChangedFields:
        return ChangedFields(
            **await self.new_fields(change),
            title=change.title,
            state_event=STATE_EVENTS[change.state],
            add_labels=label_list(change.add_labels),
            remove_labels=label_list(change.remove_labels),
        )


def _query(wanted: TicketFilter, sort_key: str | None) -> TicketQuery:
    names = dict.fromkeys(label.name for label in wanted.labels if label.name.casefold() not in WILDCARDS)
    labels = NONE if "labels" in wanted.without else ",".join(names)
    milestone = (
        wanted.milestone.name if wanted.milestone and wanted.milestone.name.casefold() not in WILDCARDS else None
    )
    since, until = rfc3339(wanted.since), rfc3339(wanted.until)
    return TicketQuery(
        # Across projects, the default is only what the token's user wrote.
        scope="all",
        state="opened" if wanted.state == "open" else None if wanted.state == "ended" else wanted.state,
        labels=labels or None,
        milestone=NONE if "milestone" in wanted.without else milestone,
        assignee_id=NONE if "assignees" in wanted.without else None,
        assignee_username=wanted.assignee,
        author_username=wanted.author,
        search=wanted.search,
        # It has no filter for when one was closed or merged, which is after its creation and before its last update.
        created_after=since if wanted.date == "created" else None,
        created_before=None if wanted.date == "updated" else until,
        updated_after=None if wanted.date == "created" else since,
        updated_before=until if wanted.date == "updated" else None,
        order_by=None if sort_key == "created_at" else sort_key,
        sort="asc" if wanted.ascending else None,
    )


def label_list(labels: list[Label]) -> str | None:
    """Join labels' names with commas, which GitLab allows in no name."""
    return ",".join(label.name for label in labels) or None


def ids(people: list[Person] | None) -> list[int] | None:
    """Return people's ids for a write, in which the id 0 stands for nobody."""
    return None if people is None else [person.id for person in people] or [0]


def ticket_of(found: Payload) -> Ticket:
    return with_ticket_fields(Ticket(), found)


def with_ticket_fields(ticket: AnyTicket, found: Payload) -> AnyTicket:
    """Fill in the fields that every ticket has from an issue or merge request."""
    reference = found.references.full if found.references else None
    ticket = replace(
        ticket,
        number=found.iid or 0,
        id=found.id or 0,
        project=reference and re.sub(r"[#!&]\d+$", "", reference),
        # A merge request is "locked" for the moment that its merge takes.
        state="merged" if found.state == "merged" else "closed" if found.state == "closed" else "open",
        title=found.title or "",
        description=found.description or "",
        author=found.author.username if found.author else None,
        labels=[Label(name) for name in found.labels or ()],
        assigned=[Person(user.username, user.id or 0) for user in found.assignees or () if user.username],
        milestone=found.milestone.title if found.milestone else None,
        comments=found.user_notes_count,
        created=found.created_at,
        updated=found.updated_at,
        url=found.web_url,
    )
    if ticket.state == "closed":
        ticket = replace(
            ticket, closed=found.closed_at, closed_by=found.closed_by.username if found.closed_by else None
        )
    if isinstance(found, models.Issue):
        times = found.time_stats or models.IssuableTimeStats()
        return replace(
            ticket,
            type=found.issue_type or "issue",
            confidential=bool(found.confidential),
            due_date=found.due_date,
            iteration=iteration_of(found.iteration) if found.iteration else None,
            weight=found.weight,
            time_estimate=times.human_time_estimate,
            time_spent=times.human_total_time_spent,
            is_moved=bool(found.moved_to_id) and ticket.state == "closed",
        )
    if ticket.state == "merged":
        merger = found.merge_user or found.merged_by
        # GitLab records the time in the background, and not at all for some imports.
        ticket = replace(
            ticket,
            lacks_merge_time=not found.merged_at,
            closed=found.merged_at or found.updated_at,
            closed_by=merger.username if merger else None,
        )
    return replace(
        ticket,
        draft=bool(found.draft or found.work_in_progress),
        reviewers=_usernames(found.reviewers),
        source_branch=found.source_branch or "",
        target_branch=found.target_branch or "",
        delete_branch=bool(found.force_remove_source_branch),
        squashes=bool(found.squash if found.squash_on_merge is None else found.squash_on_merge),
    )


def _usernames(users: list[models.UserBasic] | None) -> list[str]:
    return [user.username for user in users or () if user.username]


def comment_of(note: models.Note) -> Comment:
    author = note.author.username if note.author else None
    return Comment(note.id or 0, author, note.created_at, note.body or "", bool(note.internal or note.confidential))
