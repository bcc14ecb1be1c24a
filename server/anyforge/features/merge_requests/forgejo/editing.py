from contextlib import suppress

from anyforge.client import sorted_paging
from anyforge.client.paging import Rows
from anyforge.errors import ForgeError, ToolError
from anyforge.features.merge_requests.forgejo.conversion import merge_request_of
from anyforge.features.merge_requests.forgejo.reviewers import review_requests
from anyforge.features.merge_requests.port.editing import MergeRequests, MergeSource, Probe
from anyforge.features.merge_requests.port.merging import MergeRequest
from anyforge.features.tickets.forgejo import (
    ForgejoTickets,
    fields_to_edit,
    filtered_locally,
    forge_sort,
    forge_state,
    label_ids,
    sorted_by,
    ticket_of,
    usernames,
    version_to_replace,
)
from anyforge.features.tickets.port import Ticket, TicketChange, TicketFilter
from anyforge.forges.capabilities import FILTER_ACROSS_PROJECTS
from anyforge.forges.forgejo.adapter import list_reviews, owner_of
from anyforge.results import Project
from anyforge.structs import replace
from anyforge.text.times import timestamp
from anyforge_api.forgejo import calls, models


class ForgejoMergeRequests(ForgejoTickets, MergeRequests):
    draft_prefix = "WIP: "

    async def matching(self, project: Project | None, wanted: TicketFilter) -> sorted_paging.ListSource[Ticket]:
        # Only the issue routes search text, take a time or span projects, and their rows have no branches or reviewers.
        by_branch = wanted.source_branch or wanted.target_branch
        if not project and (by_branch or wanted.reviewer not in (None, wanted.me)):
            raise await self.connection.refusal(FILTER_ACROSS_PROJECTS)
        if not project or (wanted.search and not by_branch and not wanted.reviewer):
            return await self.source_of(project, "pulls", wanted)
        # In either order the scan can end at `since`, however long the project's history is.
        by_creation = (wanted.date, wanted.order_by, wanted.ascending) == ("created", "created", False)
        sort = "recentupdate" if wanted.since and not by_creation else forge_sort(wanted)
        call = calls.list_pulls(
            project,
            state=forge_state(wanted),
            sort=sort,
            milestone=wanted.milestone.id or None if wanted.milestone else None,
            poster=wanted.author,
        )
        rows: Rows[Ticket] = self.rows(call).map(merge_request_of)
        if since := wanted.since:
            rows = rows.until(
                lambda ticket: (timestamp(ticket.created if by_creation else ticket.updated) or since) < since
            )
        if wanted.search:
            found = await (await self.tickets(project, "pulls", TicketFilter(search=wanted.search))).all()
            numbers = {ticket.number for ticket in found}
            rows = rows.where(lambda ticket: ticket.number in numbers)
        if wanted.me and wanted.reviewer == wanted.me:
            awaiting, me = await self._awaiting_me(project, wanted), wanted.me
            rows = rows.where(lambda ticket: ticket.number in awaiting or me in ticket.reviewers)
            wanted = replace(wanted, reviewer=None)
        left = replace(
            wanted,
            state=None if wanted.state == "open" else wanted.state,
            milestone=None if wanted.milestone and wanted.milestone.id else wanted.milestone,
            search=None,
        )
        rows = filtered_locally(rows, left)
        return sorted_by(sort, rows, wanted)

    async def _awaiting_me(self, project: Project, wanted: TicketFilter) -> set[int]:
        """Return the numbers of the pull requests that await me or my teams.

        Gitea's list of pull requests leaves teams out.
        """
        mine = TicketFilter(namespace=owner_of(project), state=wanted.state, reviewer=wanted.me, me=wanted.me)
        found = await (await self.tickets(None, "pulls", mine)).all()
        return {ticket.number for ticket in found if (ticket.project or "").casefold() == project.casefold()}

    async def get(self, project: Project, number: int) -> MergeRequest:
        return merge_request_of(await self.send(calls.get_pull(project, number)))

    def probes(self, project: Project, request: MergeRequest) -> list[Probe]:
        return [
            lambda: self.ports.pipelines.ci_state(project, request.head_sha),
            # `updated_at` counts whole seconds, so it can hide a review.
            lambda: list_reviews(self, project, request.number),
        ]

    async def create(self, project: Project, source: MergeSource, fields: TicketChange) -> MergeRequest:
        if fields.reviewers:
            # A token without read:user cannot ask who it is.
            with suppress(ForgeError):
                _check_reviewers(fields, (await self.ports.person_lookup.me()).username)
        head = f"{owner_of(source.fork)}:{source.branch}" if source.fork else source.branch
        body = models.CreatePullRequestOption(
            title=fields.title,
            body=fields.description,
            assignees=usernames(fields.assignees),
            milestone=fields.milestone_id,
            labels=label_ids(fields),
            head=head,
            base=fields.target_branch,
        )
        with self.sender.journal.step() as step:
            created = merge_request_of(await self.send(calls.create_pull(project, body), source.fork))
        if not fields.reviewers or not created.number:
            return created
        step.name = f"merge request {created.number} created"
        # Reviewers whom CODEOWNERS has just added stay.
        await self._change_reviewers(project, replace(created, reviewers=[]), fields)
        return await self.get(project, created.number)

    def check_change(self, before: Ticket, change: TicketChange) -> None:
        _check_reviewers(change, before.author)
        if change.target_branch and (change.state or before.state) == "closed":
            raise ToolError("Forgejo and Gitea change target_branch only while it is open. Nothing was written.")

    async def update(self, project: Project, before: Ticket, change: TicketChange) -> Ticket:
        place = (project, before.number)
        if change.state == "open" and (change.reviewers or change.target_branch):
            # A closed one takes neither.
            await self.send(calls.update_pull(*place, models.EditPullRequestOption(state="open")), step="reopened")
            change = replace(change, state=None)
        await self.change_labels(project, before, change)
        await self._change_reviewers(project, before, change)
        if change.clear_milestone:
            # The pull request's own route ignores a milestone of 0.
            await self.send(calls.update_issue(*place, models.EditIssueOption(milestone=0)), step="milestone cleared")
        if not fields_to_edit(change := replace(change, clear_milestone=False)):
            return await self.get(project, before.number)
        body = models.EditPullRequestOption(
            title=change.title,
            body=change.description,
            content_version=version_to_replace(before, change),
            state=change.state,
            assignees=usernames(change.assignees),
            milestone=change.milestone_id,
            base=change.target_branch,
        )
        return ticket_of(await self.edit(calls.update_pull(*place, body), change))

    async def _change_reviewers(self, project: Project, before: Ticket, change: TicketChange) -> None:
        if (wanted := usernames(change.reviewers)) is None:
            return
        place = (project, before.number)
        if added := [name for name in wanted if name not in before.reviewers]:
            await self.send(calls.request_reviews(*place, review_requests(added)), step="reviewers added")
        if removed := [name for name in before.reviewers if name not in wanted]:
            await self.send(calls.cancel_review_requests(*place, review_requests(removed)), step="reviewers removed")


def _check_reviewers(change: TicketChange, author: str | None) -> None:
    if author in (usernames(change.reviewers) or ()):
        raise ToolError(f"{author} is the author, who cannot be a reviewer on Forgejo and Gitea. Nothing was written.")
