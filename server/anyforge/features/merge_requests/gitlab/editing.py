from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.paging import Rows
from anyforge.errors import ToolError
from anyforge.features.merge_requests.gitlab.conversion import merge_request_of, plain_methods
from anyforge.features.merge_requests.port.editing import MergeRequests, MergeSource, Probe
from anyforge.features.merge_requests.port.merging import MergeRequest
from anyforge.features.tickets.gitlab import GitLabTickets, TicketQuery, ids, label_list, ticket_of
from anyforge.features.tickets.port import Ticket, TicketChange, TicketFilter
from anyforge.results import Project
from anyforge_api.gitlab import calls, models


class _RequestQuery(TicketQuery):
    reviewer_username: str | None
    source_branch: str | None
    target_branch: str | None


class GitLabMergeRequests(GitLabTickets, MergeRequests):
    draft_prefix = "Draft: "

    def rows_for(self, project: Project | None, wanted: TicketFilter, query: TicketQuery) -> Rows[Ticket]:
        asked = _RequestQuery(
            **query,
            reviewer_username=wanted.reviewer,
            source_branch=wanted.source_branch,
            target_branch=wanted.target_branch,
        )
        if project:
            return self.rows(calls.list_merge_requests(project, **asked)).map(ticket_of)
        if wanted.namespace:
            call = calls.list_group_merge_requests(wanted.namespace, non_archived=False, **asked)
        else:
            call = calls.list_all_merge_requests(**asked)
        return self.rows(call, NO_PROJECT).map(ticket_of)

    async def get(self, project: Project, number: int) -> MergeRequest:
        return merge_request_of(await self.send(calls.get_merge_request(project, number)))

    def probes(self, project: Project, request: MergeRequest) -> list[Probe]:
        # A note moves `updated_at` only once a minute. A verdict leaves a note too.
        newest_note = calls.list_merge_request_notes(project, request.number, sort="desc", per_page=1)
        return [lambda: self.send(newest_note)]

    async def create(self, project: Project, source: MergeSource, fields: TicketChange) -> MergeRequest:
        # Only GitLab's web form applies this default.
        by_default = (await self.send(calls.get_project(source.fork or project))).remove_source_branch_after_merge
        body = models.CreateMergeRequestBody(
            **await self.new_fields(fields),
            title=fields.title or "",
            labels=label_list(fields.add_labels),
            source_branch=source.branch,
            target_branch=fields.target_branch or "",
            target_project_id=(await self.send(calls.get_project(project))).id if source.fork else None,
            reviewer_ids=ids(fields.reviewers),
            remove_source_branch=fields.delete_branch or by_default or None,
            squash=await self._squash(project, fields.merge_method),
        )
        return merge_request_of(await self.send(calls.create_merge_request(source.fork or project, body), project))

    async def update(self, project: Project, before: Ticket, change: TicketChange) -> Ticket:
        body = models.UpdateMergeRequestBody(
            **await self.changed_fields(change),
            reviewer_ids=ids(change.reviewers),
            target_branch=change.target_branch,
            remove_source_branch=change.delete_branch,
            squash=await self._squash(project, change.merge_method),
        )
        updated = await self.send(calls.update_merge_request(project, str(before.number), body), step="fields updated")
        return merge_request_of(updated)

    async def _squash(self, project: Project, method: str | None) -> bool | None:
        """Return the setting for a method. A merge request chooses only whether to squash, and its project the rest."""
        if method is None:
            return None
        if method != "squash" and method not in (plain := plain_methods(await self.send(calls.get_project(project)))):
            raise ToolError(f"This project has the method {plain[0]}, or else squash. Nothing was written.")
        return method == "squash"

    async def add_comment(self, project: Project, ticket: Ticket, body: str) -> int | None:
        note = models.CommentOnMergeRequestBody(body=await self.as_text(body))
        return (await self.send(calls.comment_on_merge_request(project, ticket.number, note))).id
