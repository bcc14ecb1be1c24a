from datetime import date

from anyforge.client.graphql import Fields, GraphQLOperation
from anyforge.concurrency import together
from anyforge.features.planning.port import Counts, Label, Labels, Milestone, Planning, PlanningChange
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.forges.gitlab.graphql import NODES_A_PAGE, global_id, nodes, number_in
from anyforge.forges.gitlab.schema import Data
from anyforge.results import Project
from anyforge_api.gitlab import calls, models

STATE_EVENTS = {"open": "activate", "closed": "close", None: None}


class WithIds(Fields, frozen=True):
    path: str
    ids: list[str]


COUNTS = GraphQLOperation("anyforge.features.planning", "milestone_counts.graphql", WithIds, Data)


class GitLabPlanning(GitLabAdapter, Planning):
    async def labels(self, project: Project) -> Labels:
        return Labels(await self.rows(calls.list_labels(project)).map(label_of).all())

    async def create_label(self, project: Project, label: Label) -> Label:
        body = models.CreateLabelBody(name=label.name, color=label.color or "", description=label.description)
        return label_of(await self.send(calls.create_label(project, body)))

    async def update_label(self, project: Project, label: Label, change: PlanningChange) -> Label:
        body = models.UpdateLabelBody(new_name=change.name, color=change.color, description=change.description)
        return label_of(await self.send(calls.update_label(project, str(label.id), body)))

    async def delete_label(self, project: Project, label: Label) -> None:
        await self.send(calls.delete_label(project, str(label.id)))

    async def milestones(self, project: Project) -> list[Milestone]:
        # include_ancestors is ignored before 16.7, and sending both is refused from then on.
        return await self.rows(calls.list_milestones(project, include_parent_milestones=True)).map(milestone_of).all()

    async def issue_counts(self, project: Project, milestones: list[Milestone]) -> dict[int, Counts]:
        path, ids = await self.path_of(project), [global_id("Milestone", milestone.id) for milestone in milestones]
        pages = (WithIds(path, ids[start : start + NODES_A_PAGE]) for start in range(0, len(ids), NODES_A_PAGE))
        counts = {}
        for reply in await together(*(COUNTS.send(self.sender, asked, project) for asked in pages)):
            for node in nodes(reply.project.milestones if reply.project else None):
                if stats := node.stats:
                    closed = stats.closed_issues_count or 0
                    counts[number_in(node.id)] = Counts((stats.total_issues_count or 0) - closed, closed)
        return counts

    async def create_milestone(self, project: Project, fields: PlanningChange) -> Milestone:
        body = models.CreateMilestoneBody(
            title=fields.name or "",
            description=fields.description,
            due_date=_day(fields.due),
            start_date=_day(fields.start),
        )
        return milestone_of(await self.send(calls.create_milestone(project, body)))

    async def update_milestone(self, project: Project, milestone: Milestone, change: PlanningChange) -> Milestone:
        body = models.UpdateMilestoneBody(
            title=change.name,
            description=change.description,
            state_event=STATE_EVENTS[change.state],
            due_date=_day(change.due, erase=change.clear_due),
            start_date=_day(change.start, erase=change.clear_start),
        )
        return milestone_of(await self.send(calls.update_milestone(project, milestone.id, body)))

    async def delete_milestone(self, project: Project, milestone: Milestone) -> None:
        await self.send(calls.delete_milestone(project, str(milestone.id)))


def _day(day: date | None, *, erase: bool = False) -> str | None:
    return str(day) if day else "" if erase else None


def label_of(label: models.ProjectLabel | models.GroupLabel) -> Label:
    color = label.color and label.color.lower()
    inherited = isinstance(label, models.GroupLabel) or label.is_project_label is False
    return Label(label.name or "", label.id or 0, color, label.description, inherited, bool(label.archived))


def milestone_of(milestone: models.Milestone) -> Milestone:
    return Milestone(
        milestone.title or "",
        milestone.id or 0,
        "closed" if milestone.state == "closed" else "open",
        milestone.due_date,
        milestone.description,
        inherited=bool(milestone.group_id),
        start=milestone.start_date,
    )
