import re

from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.graphql import Fields, GraphQLError, GraphQLOperation
from anyforge.client.paging import Rows
from anyforge.concurrency import together
from anyforge.errors import Forbidden, ForgeError
from anyforge.features.issues.gitlab.links import GitLabLinks, relation_of
from anyforge.features.issues.gitlab.work_items import PACKAGE
from anyforge.features.issues.port import MERGE_REQUEST, Epics, IssueHistory, Link
from anyforge.features.people.port.iterations import Iteration
from anyforge.features.tickets.gitlab import NONE, GitLabTickets, TicketQuery, comment_of, label_list, ticket_of
from anyforge.features.tickets.port import Comment, Ticket, TicketChange, TicketFilter
from anyforge.forges.capabilities import EPICS, READ_PARENTS
from anyforge.forges.gitlab.graphql import ByNumber, global_id
from anyforge.forges.gitlab.schema import Data
from anyforge.forges.gitlab.search_words import has_only_short_words
from anyforge.results import Listing, Paging, Project
from anyforge.structs import replace
from anyforge_api.gitlab import calls, models

# One such character keeps a search from the full-text index (app/finders/issuable_finder.rb).
NOT_INDEXED = re.compile(r"[\u0300-\u1dff\u1f00-\u206f\u2190-\U0010ffff]")


class _IssueQuery(TicketQuery):
    issue_type: str | None
    milestone_id: str | None
    iteration_id: str | None
    weight: str | None
    confidential: bool | None


class _InIteration(ByNumber, frozen=True):
    iteration: str | None


class _ById(Fields, frozen=True):
    id: str


class _IssueNode(Fields, frozen=True):
    reference: str = ""
    moved_to: "_IssueNode | None" = None


class _OneIssue(Fields, frozen=True):
    issue: _IssueNode | None = None


SET_ITERATION = GraphQLOperation(PACKAGE, "set_iteration.graphql", _InIteration, Data)
NEW_PLACE = GraphQLOperation(PACKAGE, "new_place.graphql", _ById, _OneIssue)


class GitLabIssues(GitLabTickets, GitLabLinks):
    def rows_for(self, project: Project | None, wanted: TicketFilter, query: TicketQuery) -> Rows[Ticket]:
        search = (wanted.search or "").replace('"', " ")
        if not (NOT_INDEXED.search(search) and has_only_short_words(search)):
            return self._rows(project, wanted, query)
        # GitLab would compare it with a whole title, and most Chinese words are this short.
        words, rows = search.casefold().split(), self._rows(project, wanted, {**query, "search": None})
        return rows.where(lambda issue: all(word in f"{issue.title} {issue.description}".casefold() for word in words))

    def _rows(self, project: Project | None, wanted: TicketFilter, query: TicketQuery) -> Rows[Ticket]:
        asked = _IssueQuery(
            **query,
            issue_type=wanted.type,
            milestone_id=None,
            iteration_id=str(wanted.iteration.id)
            if wanted.iteration
            else NONE * ("iteration" in wanted.without) or None,
            weight=str(wanted.weight) if wanted.weight else None,
            confidential=wanted.only_confidential or None,
        )
        if "milestone" in wanted.without:
            # For issues, the wildcard in `milestone` is deprecated.
            asked["milestone_id"], asked["milestone"] = asked["milestone"], None
        if project:
            return self.rows(calls.list_issues(project, **asked)).map(ticket_of)
        if wanted.namespace:
            call = calls.list_group_issues(wanted.namespace, non_archived=False, **asked)
        else:
            call = calls.list_all_issues(non_archived=False, **asked)
        return self.rows(call, NO_PROJECT).map(ticket_of)

    async def list_tickets(self, project: Project | None, wanted: TicketFilter, paging: Paging) -> Listing[Ticket]:
        found = await super().list_tickets(project, wanted, paging)
        if project and not found.items and not found.has_next:
            # GitLab gives an empty list, not a refusal, where issues are off or only for members.
            details = await self.find(calls.get_project(project))
            if details and details.issues_enabled is False:
                raise Forbidden(f"The token's user may not read the issues of {project}. Ask an owner for access.")
        return found

    async def get(self, project: Project, number: int) -> Ticket:
        return ticket_of(await self.send(calls.get_issue(project, number)))

    async def get_many(self, project: Project, numbers: list[int]) -> list[Ticket]:
        return await self.rows(calls.list_issues(project, iids=numbers)).map(ticket_of).all()

    async def create(self, project: Project, fields: TicketChange) -> Ticket:
        body = models.CreateIssueBody(
            **await self.new_fields(fields),
            title=fields.title or "",
            labels=label_list(fields.add_labels),
            due_date=str(fields.due) if fields.due else None,
            issue_type=fields.type,
            confidential=fields.confidential,
            weight=fields.weight,
        )
        with self.sender.journal.step() as step:
            created = ticket_of(await self.send(calls.create_issue(project, body)))
        if not (fields.iteration and created.number):
            return created
        step.name = f"issue {created.number} created"
        return await self._set_iteration(project, created, fields.iteration)

    async def update(self, project: Project, before: Ticket, change: TicketChange) -> Ticket:
        body = models.UpdateIssueBody(
            **await self.changed_fields(change),
            due_date=str(change.due) if change.due else "" if change.clear_due else None,
            issue_type=change.type,
            confidential=change.confidential,
            weight=str(change.weight) if change.weight else "" if change.clear_weight else None,
        )
        after = before
        if body != models.UpdateIssueBody():
            after = await self._update_fields(project, before, body)
        if change.iteration or change.clear_iteration:
            return await self._set_iteration(project, before, change.iteration)
        return after

    async def _update_fields(self, project: Project, issue: Ticket, body: models.UpdateIssueBody) -> Ticket:
        try:
            return ticket_of(await self.send(calls.update_issue(project, issue.number, body), step="fields updated"))
        except ForgeError as error:
            # The Community Edition knows no weight, so it takes a weight alone for an empty request.
            if body == models.UpdateIssueBody(weight=body.weight) and "at least one parameter" in error.detail:
                return issue
            raise

    async def _set_iteration(self, project: Project, issue: Ticket, iteration: Iteration | None) -> Ticket:
        """Put an issue into an iteration, or into none, which REST cannot do."""
        path, chosen = issue.project or await self.path_of(project), iteration and global_id("Iteration", iteration.id)
        with self.sender.journal.step("iteration set"):
            await SET_ITERATION.send(self.sender, _InIteration(path, str(issue.number), chosen or None), project)
        return await self.get(project, issue.number)

    async def new_place(self, project: Project, issue: Ticket) -> str | None:
        found = (await NEW_PLACE.send(self.sender, _ById(global_id("Issue", issue.id)), project)).issue
        return found.moved_to.reference if found and found.moved_to else None

    async def add_comment(self, project: Project, ticket: Ticket, body: str) -> int | None:
        note = models.CreateIssueNoteBody(body=await self.as_text(body))
        return (await self.send(calls.create_issue_note(project, ticket.number, note))).id

    async def list_comments(self, project: Project, number: int, paging: Paging) -> Listing[Comment]:
        call = calls.list_issue_notes(project, number, sort="asc", activity_filter="only_comments")
        # Older releases ignore that filter, and notes that the user may not read are dropped after paging.
        return await self.rows(call).where(lambda note: not note.system).map(comment_of).page(paging)

    async def find_comment(self, project: Project, number: int, comment_id: int) -> Comment | None:
        note = await self.find(calls.get_issue_note(project, number, comment_id))
        return comment_of(note) if note and not note.system else None

    async def edit_comment(self, project: Project, number: int, comment: Comment, body: str) -> None:
        note = models.UpdateIssueNoteBody(body=await self.as_text(body))
        await self.send(calls.update_issue_note(project, number, comment.id or 0, note))

    async def delete_comment(self, project: Project, number: int, comment: Comment) -> None:
        await self.send(calls.delete_issue_note(project, number, comment.id or 0))

    async def links(self, project: Project, number: int) -> list[Link]:
        try:
            linked = await self.send(calls.list_issue_links(project, number))
        except ForgeError as error:
            # REST writes each row's URLs from its project, and a linked epic has none.
            if error.status != 500:
                raise
            return await self.links_in(await self.path_of(project), number, project)
        return [Link(relation_of(one.link_type), ticket_of(one), one.issue_link_id or 0) for one in linked]

    async def family(self, project: Project, number: int) -> list[Link]:
        try:
            return await self.family_in(await self.path_of(project), number, project)
        except GraphQLError:
            await self.connection.require(READ_PARENTS)
            raise

    async def history(self, project: Project, number: int) -> IssueHistory:
        closing, mentioning = await together(
            self.rows(calls.list_closing_merge_requests(project, number)).all(),
            self.rows(calls.list_mentioning_merge_requests(project, number)).all(),
        )
        closers = {request.id for request in closing}
        return IssueHistory(
            [Link("closed_by", _request(request)) for request in closing]
            + [Link("mentioned_by", _request(request)) for request in mentioning if request.id not in closers]
        )

    async def epics(self) -> Epics:
        from anyforge.features.issues.gitlab.epics import GitLabEpics

        await self.connection.require(EPICS)
        return GitLabEpics(self.connection)


def _request(found: models.MergeRequestBasic) -> Ticket:
    return replace(ticket_of(found), type=MERGE_REQUEST)
