from anyforge.client.sorted_paging import ListSource
from anyforge.concurrency import together
from anyforge.errors import ForgeError, NotFound, ToolError, Unsupported
from anyforge.features.issues.port import MERGE_REQUEST, BlockedIssue, Epics, IssueHistory, Issues, Link, Relation
from anyforge.features.planning.forgejo import due_on
from anyforge.features.tickets.forgejo import (
    ForgejoTickets,
    comment_of,
    fields_to_edit,
    label_ids,
    ticket_of,
    usernames,
    version_to_replace,
)
from anyforge.features.tickets.port import Comment, Ticket, TicketChange, TicketFilter
from anyforge.forges.capabilities import EPICS
from anyforge.forges.forgejo.adapter import read_timeline
from anyforge.results import Listing, Paging, Project, page_of
from anyforge.structs import replace
from anyforge_api.forgejo import calls, models


class ForgejoIssues(ForgejoTickets, Issues):
    async def matching(self, project: Project | None, wanted: TicketFilter) -> ListSource[Ticket]:
        return await self.source_of(project, "issues", wanted)

    async def get(self, project: Project, number: int) -> Ticket:
        if (issue := await self.linkable(project, number)).type == MERGE_REQUEST:
            raise ToolError(
                f"#{number} is a pull request, not an issue. Use browse_merge_requests get number={number}."
            )
        return issue

    async def linkable(self, project: Project, number: int) -> Ticket:
        return _either(await self.send(calls.get_issue(project, number)))

    async def create(self, project: Project, fields: TicketChange) -> Ticket:
        body = models.CreateIssueOption(
            title=fields.title or "",
            body=fields.description,
            assignees=usernames(fields.assignees),
            milestone=fields.milestone_id,
            labels=label_ids(fields),
            due_date=due_on(fields.due, (await self.send(calls.get_repo(project))).updated_at) if fields.due else None,
        )
        return ticket_of(await self.send(calls.create_issue(project, body)))

    async def update(self, project: Project, before: Ticket, change: TicketChange) -> Ticket:
        labels = await self.change_labels(project, before, change)
        if not fields_to_edit(change):
            return replace(before, labels=labels) if labels else await self.get(project, before.number)
        body = models.EditIssueOption(
            title=change.title,
            body=change.description,
            content_version=version_to_replace(before, change),
            state=change.state,
            assignees=usernames(change.assignees),
            milestone=change.milestone_id,
            due_date=due_on(change.due, before.updated) if change.due else None,
            unset_due_date=change.clear_due or None,
        )
        try:
            return ticket_of(await self.edit(calls.update_issue(project, before.number, body), change))
        except ForgeError as error:
            if error.status == 412 and "dependencies" in error.detail:
                raise BlockedIssue(others_may_be_saved=fields_to_edit(change) > 1) from None
            raise

    async def list_comments(self, project: Project, number: int, paging: Paging) -> Listing[Comment]:
        return page_of(await self._comments(project, number), paging)

    async def find_comment(self, project: Project, number: int, comment_id: int) -> Comment | None:
        return next((comment for comment in await self._comments(project, number) if comment.id == comment_id), None)

    async def edit_comment(self, project: Project, number: int, comment: Comment, body: str) -> None:
        text = models.EditIssueCommentOption(body=body)
        await self.send(calls.update_comment(project, comment.id or 0, text))

    async def delete_comment(self, project: Project, number: int, comment: Comment) -> None:
        await self.send(calls.delete_comment(project, comment.id or 0))

    async def _comments(self, project: Project, number: int) -> list[Comment]:
        # This list is not paged.
        return [comment_of(comment) for comment in await self.send(calls.list_comments(project, number))]

    async def links(self, project: Project, number: int) -> list[Link]:
        place = (project, number)
        try:
            blockers, blocked = await together(
                self.rows(calls.list_blockers(*place)).all(), self.rows(calls.list_blocked(*place)).all()
            )
        except NotFound:
            # The project has dependencies turned off.
            return []
        return [Link("blocked_by", _either(one)) for one in blockers] + [
            Link("blocks", _either(one)) for one in blocked
        ]

    async def family(self, project: Project, number: int) -> list[Link]:
        return []

    async def history(self, project: Project, number: int) -> IssueHistory:
        events = await read_timeline(self, project, number, is_pull=False)
        requests: dict[int, Link] = {}
        for event in events:
            # A reference that was edited away stays in the timeline, "neutered".
            if (source := event.ref_issue) and source.pull_request and event.ref_action != "neutered":
                link = Link("closed_by" if event.ref_action == "closes" else "mentioned_by", _either(source))
                if link.relation == "closed_by" or link.target.id not in requests:
                    requests[link.target.id] = link
        closers = [event.user.login for event in events if event.type == "close" and event.user]
        return IssueHistory(list(requests.values()), closers[-1] if closers else None)

    async def link(self, issue: Ticket, relation: Relation, target: Ticket) -> None:
        await self._set_blocker(issue, Link(relation, target), linked=True)

    async def unlink(self, issue: Ticket, link: Link) -> None:
        await self._set_blocker(issue, link, linked=False)

    async def _set_blocker(self, issue: Ticket, link: Link, *, linked: bool) -> None:
        blocker, blocked = (issue, link.target) if link.relation == "blocks" else (link.target, issue)
        project, other = Project(blocked.project or ""), Project(blocker.project or "")
        owner, _, name = other.partition("/")
        body = models.IssueMeta(owner=owner, repo=name, index=blocker.number)
        route = calls.add_blocker if linked else calls.remove_blocker
        try:
            await self.send(route(project, blocked.number, body), other)
        except NotFound:
            raise await self._why_not_linked(project) from None
        except ForgeError as error:
            if "CrossRepositoryDependencies" in error.detail:
                raise Unsupported("This server allows no links between projects. Mention it in a comment.") from None
            raise

    async def _why_not_linked(self, project: Project) -> ToolError:
        """Work out why linking failed, since the forge answers 404 for every cause."""
        repo = await self.send(calls.get_repo(project))
        if repo.archived:
            return ToolError(f"{project} is archived, so it is read-only until its owner unarchives it.")
        if repo.internal_tracker and not repo.internal_tracker.enable_issue_dependencies:
            return Unsupported(
                f"{project} has issue dependencies turned off. An owner can turn them on in its settings."
            )
        return ToolError(f"Linking needs the right to write issues in {project}. Ask an owner for access.")

    async def epics(self) -> Epics:
        raise await self.connection.refusal(EPICS)


def _either(found: models.Issue) -> Ticket:
    """Convert an issue or a pull request, which the same routes serve."""
    return replace(ticket_of(found), type=MERGE_REQUEST) if found.pull_request else ticket_of(found)
