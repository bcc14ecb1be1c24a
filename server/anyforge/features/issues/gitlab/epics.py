"""Read and write a group's epics as work items, since GitLab has deprecated their REST routes."""

from typing import TypeVar

from anyforge.client.allowlist import group_scope
from anyforge.client.paging import Rows
from anyforge.client.sorted_paging import ListSource
from anyforge.concurrency import together
from anyforge.errors import ForgeError, NotFound, ToolError, Unsupported
from anyforge.features.issues.gitlab import epic_operations as operations
from anyforge.features.issues.gitlab.links import GitLabLinks
from anyforge.features.issues.gitlab.work_items import ticket_from
from anyforge.features.issues.port import Epics, IssueHistory, Link
from anyforge.features.planning.gitlab import label_of, milestone_of
from anyforge.features.planning.port import Label, Labels, Milestone
from anyforge.features.tickets.gitlab import WILDCARDS
from anyforge.features.tickets.port import Comment, Ticket, TicketChange, TicketFilter
from anyforge.forges.capabilities import READ_EPIC_COMMENTS
from anyforge.forges.gitlab import quick_actions
from anyforge.forges.gitlab.graphql import AtPath, NodePage, PageByNumber, global_id, node_rows, nodes, number_in
from anyforge.forges.gitlab.schema import NoteNode, WorkItem
from anyforge.results import Listing, Paging, Project, page_of
from anyforge.structs import replace
from anyforge.text.names import quoted
from anyforge_api.gitlab import calls

Input = TypeVar("Input", bound=operations.Shared)

NEW_LABELS = "An epic takes the labels of its group, which are made on the group's page."
STATE_EVENTS = {"open": "REOPEN", "closed": "CLOSE", None: None}
SORT_KEYS = {"created": "CREATED", "updated": "UPDATED"}


class GitLabEpics(GitLabLinks, Epics):
    async def matching(self, project: Project | None, wanted: TicketFilter) -> ListSource[Ticket]:
        assert project
        sort_key = SORT_KEYS.get(wanted.order_by)
        asked = operations.Filter(
            project,
            subgroups=True,
            state="opened" if wanted.state == "open" else wanted.state,
            labels=[label.name for label in wanted.labels if label.name.casefold() not in WILDCARDS] or None,
            author=wanted.author,
            search=wanted.search,
            sort=sort_key and f"{sort_key}_{'ASC' if wanted.ascending else 'DESC'}",
        )
        return ListSource(self._rows(asked).where(wanted.matches), is_sorted=bool(sort_key))

    def _rows(self, asked: operations.Filter) -> Rows[Ticket]:
        async def read(after: str | None) -> NodePage[WorkItem] | None:
            items = (
                await operations.LIST.send(self.sender, replace(asked, after=after), group_scope(asked.path))
            ).items
            if not after and not nodes(items):
                await self._require_epics(asked.path)
            return items

        return node_rows(read).map(ticket_from)

    async def _require_epics(self, group: str) -> None:
        """Refuse a group that is missing or cannot have epics.

        GraphQL answers for those as for a group that has none.
        """
        try:
            await self.send(calls.list_group_epics(group, per_page=1), group_scope(group))
        except ForgeError as error:
            if "Group" in error.detail:
                raise ToolError(f"There is no group {quoted(group)}. browse_namespaces list gives yours.") from None
            if error.status not in (403, 404):
                raise
            raise Unsupported(
                f"Epics need GitLab Premium, which {group} lacks. An issue with tasks, or a milestone, can gather work."
            ) from None

    async def get(self, project: Project, number: int) -> Ticket:
        if not (found := await self.get_many(project, [number])):
            raise NotFound(f"{project} has no epic {number}.")
        return found[0]

    async def get_many(self, project: Project, numbers: list[int]) -> list[Ticket]:
        return await self._rows(operations.Filter(project, subgroups=False, iids=list(map(str, numbers)))).all()

    async def labels(self, project: Project) -> Labels:
        return Labels(
            await self.rows(calls.list_group_labels(project), group_scope(project)).map(label_of).all(), NEW_LABELS
        )

    async def milestones(self, project: Project) -> list[Milestone]:
        call = calls.list_group_milestones(project, include_parent_milestones=True)
        return await self.rows(call, group_scope(project)).map(milestone_of).all()

    async def create(self, project: Project, fields: TicketChange) -> Ticket:
        scope = group_scope(project)
        # The type's id differs from one server to the next.
        _, found = await together(
            self._require_epics(project), operations.TYPE.send(self.sender, AtPath(project), scope)
        )
        if not (types := nodes(found.group.work_item_types if found.group else None)):
            raise Unsupported(f"{project} has no work item type for epics.")
        labels = operations.FirstLabels(_label_ids(fields.add_labels)) if fields.add_labels else None
        new = await self._filled(
            operations.NewEpic(namespace_path=project, work_item_type_id=types[0].id, labels_widget=labels), fields
        )
        with self.sender.journal.step() as step:
            result = (await operations.CREATE.send(self.sender, operations.Create(new), scope)).result
        if not (result and result.work_item):
            return Ticket()
        step.name = f"epic {result.work_item.iid} created"
        return await self.get(project, number_in(result.work_item.iid))

    async def update(self, project: Project, before: Ticket, change: TicketChange) -> Ticket:
        labels = operations.LabelChange(_label_ids(change.add_labels), _label_ids(change.remove_labels))
        own = operations.EpicChange(
            id=global_id("WorkItem", before.id),
            state_event=STATE_EVENTS[change.state],
            labels_widget=labels if change.add_labels or change.remove_labels else None,
        )
        with self.sender.journal.step("fields updated"):
            await operations.UPDATE.send(
                self.sender, operations.Update(await self._filled(own, change)), group_scope(project)
            )
        return await self.get(project, before.number)

    async def _filled(self, own: Input, change: TicketChange) -> Input:
        text, people = change.description, change.assignees
        milestone = operations.ChosenMilestone(
            global_id("Milestone", change.milestone.id) if change.milestone else None
        )
        # Unless it is fixed, an epic takes its dates from its children.
        dates = operations.Dates(str(change.due) if change.due else None, is_fixed=True)
        return replace(
            own,
            title=change.title,
            confidential=change.confidential,
            description_widget=None if text is None else operations.Description(await self._as_text(text)),
            assignees_widget=None
            if people is None
            else operations.Assignees([global_id("User", person.id) for person in people]),
            milestone_widget=milestone if change.milestone or change.clear_milestone else None,
            start_and_due_date_widget=dates if change.due or change.clear_due else None,
        )

    def as_typed(self, stored: str) -> str:
        return quick_actions.as_typed(stored)

    async def _as_text(self, text: str) -> str:
        return await quick_actions.as_text_on(self.connection, text)

    async def add_comment(self, project: Project, ticket: Ticket, body: str) -> int | None:
        note = operations.NoteText(global_id("WorkItem", ticket.id), await self._as_text(body))
        result = (await operations.ADD_NOTE.send(self.sender, note, group_scope(project))).result
        return number_in(result.note.id) if result and result.note else None

    async def list_comments(self, project: Project, number: int, paging: Paging) -> Listing[Comment]:
        comments = await self.connection.omissions.optional(
            "its comments", self._comments(project, number), on=Unsupported
        )
        return replace(page_of([], paging), total=None) if comments is None else page_of(comments, paging)

    async def find_comment(self, project: Project, number: int, comment_id: int) -> Comment | None:
        return next((comment for comment in await self._comments(project, number) if comment.id == comment_id), None)

    async def _comments(self, group: str, number: int) -> list[Comment]:
        async def read(after: str | None) -> NodePage[NoteNode] | None:
            found = await operations.NOTES.send(
                self.sender, PageByNumber(group, str(number), after), group_scope(group)
            )
            return next((widget.notes for widget in found.widgets if widget.notes), None)

        await self.connection.require(READ_EPIC_COMMENTS)
        comments = [_comment(note) for note in await node_rows(read).all() if not note.system]
        return sorted(comments, key=lambda comment: (comment.created or "", comment.id or 0))

    async def edit_comment(self, project: Project, number: int, comment: Comment, body: str) -> None:
        note = operations.NoteText(global_id("Note", comment.id), await self._as_text(body))
        await operations.EDIT_NOTE.send(self.sender, note, group_scope(project))

    async def delete_comment(self, project: Project, number: int, comment: Comment) -> None:
        await operations.DELETE_NOTE.send(
            self.sender, operations.Id(global_id("Note", comment.id)), group_scope(project)
        )

    async def links(self, project: Project, number: int) -> list[Link]:
        return await self.links_in(project, number, group_scope(project))

    async def family(self, project: Project, number: int) -> list[Link]:
        return await self.family_in(project, number, group_scope(project))

    async def history(self, project: Project, number: int) -> IssueHistory:
        return IssueHistory()

    async def epics(self) -> Epics:
        return self


def _label_ids(labels: list[Label]) -> list[str]:
    return [global_id("GroupLabel", label.id) for label in labels]


def _comment(note: NoteNode) -> Comment:
    author = note.author.username if note.author else None
    return Comment(number_in(note.id), author, note.created_at, note.body, bool(note.internal))
