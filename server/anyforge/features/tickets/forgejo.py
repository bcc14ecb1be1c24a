"""Hold what Forgejo's issues and pull requests share. A pull request is an issue too, and answers on its routes."""

import re
from collections import Counter
from typing import Literal, TypedDict, TypeVar

from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.paging import Rows
from anyforge.client.sorted_paging import ListSource
from anyforge.errors import ForgeError
from anyforge.features.people.port.lookup import Person
from anyforge.features.planning.forgejo import label_of
from anyforge.features.planning.port import Label
from anyforge.features.tickets.port import (
    AnyTicket,
    Comment,
    EditedMeanwhile,
    Ticket,
    TicketAttachment,
    TicketChange,
    TicketFilter,
)
from anyforge.forges.adapter import BaseAdapter
from anyforge.forges.capabilities import PLAIN_ISSUE_SEARCH, SORT_ISSUES
from anyforge.results import Project
from anyforge.structs import replace
from anyforge.text.times import rfc3339
from anyforge_api.call import Call
from anyforge_api.forgejo import calls, models

T = TypeVar("T")
Kind = Literal["issues", "pulls"]

SEARCH_SYNTAX = re.compile(r"^[+-]|[\s:]")
SEARCH_TERM = re.compile(r'"[^"]+"|[^\s"]+')
NEWEST_FIRST = ("created", False)
SORTS = {("created", True): "oldest", ("updated", False): "recentupdate", ("updated", True): "leastupdate"}


class _TicketQuery(TypedDict):
    type_: Kind
    state: str
    q: str | None
    since: str | None
    before: str | None
    milestones: str | None
    sort: str | None


class ForgejoTickets(BaseAdapter):
    def as_typed(self, stored: str) -> str:
        return stored

    async def add_comment(self, project: Project, ticket: Ticket, body: str) -> int | None:
        comment = models.CreateIssueCommentOption(body=body)
        return (await self.send(calls.create_comment(project, ticket.number, comment))).id

    async def source_of(self, project: Project | None, kind: Kind, wanted: TicketFilter) -> ListSource[Ticket]:
        sort = forge_sort(wanted)
        sort = sort if sort and await self.connection.can(SORT_ISSUES) else None
        return sorted_by(sort, await self.tickets(project, kind, wanted, sort), wanted)

    async def tickets(
        self, project: Project | None, kind: Kind, wanted: TicketFilter, sort: str | None = None
    ) -> Rows[Ticket]:
        """List the tickets that have all words of a search.

        Forgejo takes any one as enough, and reads -word as an operator.
        """
        rows = self._matching(project, kind, wanted, sort)
        if not SEARCH_SYNTAX.search(wanted.search or "") or await self.connection.can(PLAIN_ISSUE_SEARCH):
            return rows
        terms = [term.strip('"') for term in SEARCH_TERM.findall(wanted.search or "")]
        strict = self._matching(project, kind, replace(wanted, search=" ".join(map(_required, terms))), sort)
        if (await strict.fetch(1, 1)).rows:
            return strict
        # Its database indexer has no operators, and finds nothing for a query with them.
        return rows.where(lambda row: all(t.casefold() in f"{row.title} {row.description}".casefold() for t in terms))

    def _matching(self, project: Project | None, kind: Kind, wanted: TicketFilter, sort: str | None) -> Rows[Ticket]:
        """List tickets by the filters that the forge can look up, and apply the rest here, since it would drop them."""
        by_update = wanted.date == "updated"
        query = _TicketQuery(
            type_=kind,
            state=forge_state(wanted),
            q=wanted.search,
            # Whatever has happened to a ticket since then has also updated it.
            since=rfc3339(wanted.since),
            before=rfc3339(wanted.until) if by_update else None,
            milestones=_milestone_to_send(wanted),
            sort=sort,
        )
        # Its "closed" includes what was merged.
        left = replace(wanted, state=wanted.state if kind == "pulls" and wanted.state != "open" else None, search=None)
        left = replace(left, since=None, until=None) if by_update else left
        rows, left = self._in_project(project, query, left) if project else self._everywhere(query, left)
        return filtered_locally(rows, left)

    def _in_project(
        self, project: Project, query: _TicketQuery, wanted: TicketFilter
    ) -> tuple[Rows[Ticket], TicketFilter]:
        uses = Counter(label.name for label in wanted.labels)
        sent = [lab.name for lab in wanted.labels if uses[lab.name] == 1 and not lab.inherited and "," not in lab.name]
        call = calls.list_issues(
            project,
            **query,
            labels=",".join(sent) or None,
            created_by=wanted.author,
            assigned_by=wanted.assignee,
        )
        # A name without an id was not looked up, so the project may not have it.
        return _while_in_milestone(self.rows(call).map(ticket_of), wanted), replace(
            wanted,
            labels=tuple(label for label in wanted.labels if label.name not in sent or not label.id),
            milestone=None if query["milestones"] and wanted.milestone and wanted.milestone.id else wanted.milestone,
            author=None,
            assignee=None,
        )

    def _everywhere(self, query: _TicketQuery, wanted: TicketFilter) -> tuple[Rows[Ticket], TicketFilter]:
        # Here several labels mean any of them, and the only person it can filter by is the token's user.
        label = next((label.name for label in wanted.labels if "," not in label.name), None)
        author, assignee, reviewer = (
            None if name == wanted.me else name for name in (wanted.author, wanted.assignee, wanted.reviewer)
        )
        call = calls.search_issues(
            **query,
            owner=wanted.namespace,
            labels=label,
            created=author != wanted.author or None,
            assigned=assignee != wanted.assignee or None,
            review_requested=reviewer != wanted.reviewer or None,
        )
        rows = _while_in_milestone(self.rows(call, NO_PROJECT).map(ticket_of), wanted)
        # A row without the name shows that the forge knows no such name and is listing everything.
        if label:
            rows = rows.until(lambda ticket: label.casefold() not in map(str.casefold, ticket.label_names))
        left = replace(wanted, author=author, assignee=assignee, reviewer=reviewer)
        return self.visible(rows, lambda ticket: ticket.project), left

    async def edit(self, call: Call[T], change: TicketChange) -> T:
        try:
            return await self.send(call, step="fields updated")
        except ForgeError as error:
            if error.status in (400, 409) and "already changed" in error.detail:
                raise EditedMeanwhile(str(error)) from None
            # The forge saves one field after another, and these refusals come part of the way through.
            if error.status in (409, 412, 422) and fields_to_edit(change) > 1:
                words = f"{error}\nThe other fields may have been saved. Read it again to see."
                raise error.reworded(words) from None
            raise

    async def change_labels(self, project: Project, before: Ticket, change: TicketChange) -> list[Label]:
        """Add and remove a ticket's labels. Return all that it then has, or none if no reply tells them."""
        place = (project, before.number)
        if await self._needs_replacing(project, change.remove_labels):
            removed = {label.id for label in change.remove_labels}
            labels = [label for label in before.labels if label.id not in removed] + change.add_labels
            stored = await self.send(calls.replace_issue_labels(*place, _by_id(labels)), step="labels changed")
            return [label_of(label) for label in stored]
        for label in change.remove_labels:
            await self.send(
                calls.remove_issue_label(*place, str(label.id), models.DeleteLabelsOption()),
                step=f"label {label.name} removed",
            )
        if not change.add_labels:
            return []
        stored = await self.send(calls.add_issue_labels(*place, _by_id(change.add_labels)), step="labels added")
        return [label_of(label) for label in stored]

    async def _needs_replacing(self, project: Project, removed: list[Label]) -> bool:
        """Tell whether a label's id is another's name.

        Forgejo reads it as a name first, so id 7 would remove the label "7".
        """
        if not removed:
            return False
        names = {label.name for label in (await self.ports.planning.labels(project)).known}
        return any(str(label.id) in names for label in removed)


def _required(term: str) -> str:
    escaped = term.replace("\\", "\\\\")
    return f'+"{escaped}"' if SEARCH_SYNTAX.search(term) else f"+{escaped}"


def _milestone_to_send(wanted: TicketFilter) -> str | None:
    """Return the milestone's name, unless the forge would split it at a comma, or take only the first of that name."""
    milestone = wanted.milestone
    return milestone.name if milestone and "," not in milestone.name and not milestone.has_namesake else None


def _while_in_milestone(rows: Rows[Ticket], wanted: TicketFilter) -> Rows[Ticket]:
    """End the list at a row outside the milestone, which shows that the forge knows no such name and lists
    everything.
    """
    if not (milestone := wanted.milestone) or milestone.id or "," in milestone.name:
        return rows
    return rows.until(lambda ticket: (ticket.milestone or "").casefold() != milestone.name.casefold())


def filtered_locally(rows: Rows[Ticket], wanted: TicketFilter) -> Rows[Ticket]:
    filters = replace(wanted, namespace=None, type=None, me=None, date="updated", order_by="created", ascending=False)
    return rows if filters == TicketFilter() else rows.where(wanted.matches)


def forge_sort(wanted: TicketFilter) -> str | None:
    return SORTS.get((wanted.order_by, wanted.ascending))


def sorted_by(sort: str | None, rows: Rows[Ticket], wanted: TicketFilter) -> ListSource[Ticket]:
    """Wrap rows with whether they come in the wanted order, given the `sort` that the forge was asked for."""
    is_sorted = sort == forge_sort(wanted) if sort else (wanted.order_by, wanted.ascending) == NEWEST_FIRST
    return ListSource(rows, is_sorted)


def forge_state(wanted: TicketFilter) -> str:
    return "closed" if wanted.state in ("merged", "ended") else wanted.state or "all"


def _by_id(labels: list[Label]) -> models.IssueLabelsOption:
    return models.IssueLabelsOption(labels=[label.id for label in labels])


def usernames(people: list[Person] | None) -> list[str] | None:
    return None if people is None else [person.username for person in people]


def label_ids(change: TicketChange) -> list[int] | None:
    return [label.id for label in change.add_labels] or None


def fields_to_edit(change: TicketChange) -> int:
    """Count the fields of a change that go through the edit route."""
    fields = (change.title, change.description, change.state, change.assignees, change.milestone_id, change.due)
    return sum(field is not None for field in (*fields, change.target_branch)) + change.clear_due


def version_to_replace(before: Ticket, change: TicketChange) -> int | None:
    return None if change.description is None else before.content_version


def attachments_of(assets: list[models.Attachment] | None) -> list[TicketAttachment]:
    return [TicketAttachment(asset.name or "", asset.size, asset.browser_download_url or "") for asset in assets or ()]


def comment_of(comment: models.Comment) -> Comment:
    author = comment.original_author or (comment.user.login if comment.user else None)
    return Comment(
        comment.id or 0, author, comment.created_at, comment.body or "", attachments=attachments_of(comment.assets)
    )


def ticket_of(found: models.Issue | models.PullRequest) -> Ticket:
    return with_ticket_fields(Ticket(), found)


def with_ticket_fields(ticket: AnyTicket, found: models.Issue | models.PullRequest) -> AnyTicket:
    """Fill in the fields that every ticket has from an issue or pull request."""
    pull = found.pull_request if isinstance(found, models.Issue) else found
    ticket = replace(
        ticket,
        number=found.number or 0,
        id=found.id or 0,
        title=found.title or "",
        state="merged" if pull and pull.merged else "closed" if found.state == "closed" else "open",
        draft=bool(pull and pull.draft),
        description=found.body or "",
        author=found.user.login if found.user else None,
        labels=[label_of(label) for label in found.labels or ()],
        assigned=[Person(user.login, user.id or 0) for user in found.assignees or () if user.login],
        milestone=found.milestone.title if found.milestone else None,
        comments=found.comments,
        created=found.created_at,
        updated=found.updated_at,
        closed=(pull.merged_at if pull and pull.merged else found.closed_at) if found.state == "closed" else None,
        url=found.html_url,
        content_version=found.content_version,
    )
    if isinstance(found, models.Issue):
        return replace(
            ticket,
            project=found.repository.full_name if found.repository else None,
            author=found.original_author or ticket.author,
            due_date=found.due_date and found.due_date[:10],
            attachments=attachments_of(found.assets),
        )
    head, base = found.head or models.PRBranchInfo(), found.base or models.PRBranchInfo()
    project = base.repo.full_name if base.repo else None
    return replace(
        ticket,
        project=project,
        closed_by=found.merged_by.login if found.merged and found.merged_by else None,
        reviewers=_reviewers(found, ticket.author, (project or "").partition("/")[0]),
        # Once the branch is deleted, `ref` is the pull request's own ref and only `label` keeps the name.
        source_branch=head.label or head.ref or "",
        target_branch=base.ref or "",
    )


def _reviewers(pull: models.PullRequest, author: str | None, owner: str) -> list[str]:
    # An author who answers a review is listed as a reviewer.
    people = [user.login for user in pull.requested_reviewers or () if user.login and user.login != author]
    return people + [f"{owner}/{team.name}" for team in pull.requested_reviewers_teams or ()]
