"""Link GitLab's issues. Parents, and links to an epic, go by GraphQL, since REST has no stable route for them."""

from anyforge.client.allowlist import group_scope
from anyforge.client.graphql import Fields, GraphQLError, GraphQLOperation
from anyforge.errors import ForgeError, Unsupported
from anyforge.features.issues.gitlab.work_items import PACKAGE, ticket_from
from anyforge.features.issues.port import Issues, Link, Relation
from anyforge.features.tickets.port import Ticket
from anyforge.forges.gitlab import quick_actions
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.forges.gitlab.graphql import NodePage, PageByNumber, global_id, node_rows, number_in
from anyforge.forges.gitlab.schema import Data, LinkNode, WorkItem
from anyforge_api.gitlab import calls, models

LINK_TYPES: dict[Relation, str] = {"blocks": "blocks", "blocked_by": "is_blocked_by", "related": "relates_to"}
NEEDS_PREMIUM = "Blocking links need GitLab Premium, which this project lacks. Use the relation related."
WHO_CAN_BE_A_PARENT = "A task's parent is an issue or incident, and an issue's or epic's parent is an epic (Premium)."


class _Parented(Fields, frozen=True):
    id: str
    parent: str | None


class _IdPair(Fields, frozen=True):
    id: str
    other: str


class _TypedIdPair(_IdPair, frozen=True):
    link_type: str


FAMILY = GraphQLOperation(PACKAGE, "family.graphql", PageByNumber, Data)
LINKS = GraphQLOperation(PACKAGE, "links.graphql", PageByNumber, Data)
SET_PARENT = GraphQLOperation(PACKAGE, "set_parent.graphql", _Parented, Data)
ADD_LINK = GraphQLOperation(PACKAGE, "add_link.graphql", _TypedIdPair, Data)
REMOVE_LINK = GraphQLOperation(PACKAGE, "remove_link.graphql", _IdPair, Data)


class GitLabLinks(GitLabAdapter, Issues):
    def commands_in(self, text: str) -> list[str]:
        return quick_actions.commands_in(text)

    async def family_in(self, path: str, number: int, scope: str) -> list[Link]:
        parents: dict[str, WorkItem] = {}

        async def children(after: str | None) -> NodePage[WorkItem] | None:
            widgets = (await FAMILY.send(self.sender, PageByNumber(path, str(number), after), scope)).widgets
            parents.update((widget.parent.id, widget.parent) for widget in widgets if widget.parent)
            return next((widget.children for widget in widgets if widget.children), None)

        below = [Link("child", ticket_from(child)) for child in await node_rows(children).all()]
        return [Link("parent", ticket_from(parent)) for parent in parents.values()] + below

    async def links_in(self, path: str, number: int, scope: str) -> list[Link]:
        async def read(after: str | None) -> NodePage[LinkNode] | None:
            widgets = (await LINKS.send(self.sender, PageByNumber(path, str(number), after), scope)).widgets
            return next((widget.linked_items for widget in widgets if widget.linked_items), None)

        return [
            Link(relation_of(one.link_type), ticket_from(one.work_item), number_in(one.link_id))
            for one in await node_rows(read).all()
            if one.work_item
        ]

    async def link(self, issue: Ticket, relation: Relation, target: Ticket) -> None:
        if relation == "parent":
            await self._set_parent(issue, _gid(target))
        elif "epic" in (issue.type, target.type):
            await ADD_LINK.send(self.sender, _TypedIdPair(_gid(issue), _gid(target), relation.upper()), _scope(issue))
        else:
            await self._link_issues(issue, relation, target)

    async def _link_issues(self, issue: Ticket, relation: Relation, target: Ticket) -> None:
        body = models.CreateIssueLinkBody(
            target_project_id=target.project or "", target_issue_iid=str(target.number), link_type=LINK_TYPES[relation]
        )
        try:
            await self.send(calls.create_issue_link(issue.project or "", issue.number, body), target.project)
        except ForgeError as error:
            # The first is the Enterprise Edition without a licence, and the second the Community Edition.
            if "current license" in error.detail or "link_type does not have a valid value" in error.detail:
                raise Unsupported(NEEDS_PREMIUM) from None
            raise

    async def unlink(self, issue: Ticket, link: Link) -> None:
        if link.relation == "parent":
            await self._set_parent(issue, None)
        elif "epic" in (issue.type, link.target.type):
            await REMOVE_LINK.send(self.sender, _IdPair(_gid(issue), _gid(link.target)), _scope(issue))
        else:
            call = calls.delete_issue_link(issue.project or "", issue.number, str(link.id))
            await self.send(call, link.target.project)

    async def _set_parent(self, issue: Ticket, parent: str | None) -> None:
        try:
            await SET_PARENT.send(self.sender, _Parented(_gid(issue), parent), _scope(issue))
        except GraphQLError as error:
            if parent and "not allowed to add this type" in error.detail:
                raise Unsupported(f"{error} {WHO_CAN_BE_A_PARENT}") from None
            raise


def relation_of(link_type: str | None) -> Relation:
    return next((relation for relation, word in LINK_TYPES.items() if word == link_type), "related")


def _gid(ticket: Ticket) -> str:
    return global_id("WorkItem", ticket.id)


def _scope(ticket: Ticket) -> str:
    return group_scope(ticket.project or "") if ticket.type == "epic" else ticket.project or ""
