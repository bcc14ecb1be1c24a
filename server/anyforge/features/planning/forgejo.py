from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone

from anyforge.cache import ScopedCache
from anyforge.concurrency import together
from anyforge.errors import Denied, Forbidden
from anyforge.features.planning.port import Counts, Label, Labels, Milestone, Planning, PlanningChange
from anyforge.forges.adapter import BaseAdapter
from anyforge.forges.capabilities import ERASE_MILESTONE_DUE_DATES
from anyforge.forges.forgejo.adapter import owner_of
from anyforge.results import Project
from anyforge.structs import replace
from anyforge_api.forgejo import calls, models

UNREAD_LABELS = "Any organisation labels are missing: the token lacks the scope read:organization."
# A bulk update asks for them again after each of its writes.
LABELS_OF_A_CALL = ScopedCache(dict[Project, Labels])


class CountedMilestone(Milestone, frozen=True, kw_only=True):
    counts: Counts


class ForgejoPlanning(BaseAdapter, Planning):
    async def labels(self, project: Project) -> Labels:
        known = LABELS_OF_A_CALL.of(self.sender)
        if project not in known:
            own = self.rows(calls.list_labels(project)).map(label_of)
            labels, inherited = await together(own.all(), self._organisation_labels(project))
            known[project] = Labels(labels + inherited.known, inherited.caveat)
        return known[project]

    async def _organisation_labels(self, project: Project) -> Labels:
        rows = self.rows(calls.list_org_labels(owner_of(project)), project)
        try:
            return Labels([replace(label_of(label), inherited=True) for label in await rows.all()])
        except Denied as error:
            # 404 means that the owner is a person.
            return Labels([], UNREAD_LABELS if isinstance(error, Forbidden) else None)

    async def create_label(self, project: Project, label: Label) -> Label:
        body = models.CreateLabelOption(name=label.name, color=label.color or "", description=label.description)
        return label_of(await self.send(calls.create_label(project, body)))

    async def update_label(self, project: Project, label: Label, change: PlanningChange) -> Label:
        body = models.EditLabelOption(
            name=change.name,
            color=change.color,
            description=change.description,
            # Left out, it would bring an archived label back.
            is_archived=label.archived or None,
        )
        return label_of(await self.send(calls.update_label(project, label.id, body)))

    async def delete_label(self, project: Project, label: Label) -> None:
        await self.send(calls.delete_label(project, label.id))

    async def milestones(self, project: Project) -> list[Milestone]:
        return await self.rows(calls.list_milestones(project, state="all")).map(_milestone).all()

    async def issue_counts(self, project: Project, milestones: list[Milestone]) -> dict[int, Counts]:
        return {milestone.id: milestone.counts for milestone in milestones if isinstance(milestone, CountedMilestone)}

    async def create_milestone(self, project: Project, fields: PlanningChange) -> Milestone:
        body = models.CreateMilestoneOption(
            title=fields.name, description=fields.description, due_on=await self._due_on(project, fields.due)
        )
        return _milestone(await self.send(calls.create_milestone(project, body)))

    async def update_milestone(self, project: Project, milestone: Milestone, change: PlanningChange) -> Milestone:
        if change.clear_due and milestone.due:
            await self.connection.require(ERASE_MILESTONE_DUE_DATES)
        body = models.EditMilestoneOption(
            title=change.name,
            description=change.description,
            state=change.state,
            # Gitea erases a due date that is left out.
            due_on=None if change.clear_due else await self._due_on(project, change.due) or milestone.due,
        )
        return _milestone(await self.send(calls.update_milestone(project, milestone.id, body)))

    async def delete_milestone(self, project: Project, milestone: Milestone) -> None:
        await self.send(calls.delete_milestone(project, milestone.id))

    async def _due_on(self, project: Project, due: date | None) -> str | None:
        return due_on(due, (await self.send(calls.get_repo(project))).updated_at) if due else None


def label_of(label: models.Label) -> Label:
    color = label.color and f"#{label.color.removeprefix('#').lower()}"
    return Label(label.name or "", label.id or 0, color, label.description, archived=bool(label.is_archived))


def _milestone(milestone: models.Milestone) -> Milestone:
    return CountedMilestone(
        milestone.title or "",
        milestone.id or 0,
        "closed" if milestone.state == "closed" else "open",
        milestone.due_on,
        milestone.description,
        counts=Counts(milestone.open_issues or 0, milestone.closed_issues or 0),
    )


def due_on(due: date, server_time: str | None) -> str:
    """Return a due date as a moment in the server's time zone, which any time that the server has sent gives away."""
    offset = timedelta()
    with suppress(ValueError):
        offset = datetime.fromisoformat(server_time or "").utcoffset() or offset
    # Some routes move it to 23:59:59 in the zone sent. An hour to the east, that is the same day under summer time too.
    return datetime.combine(due, time(23, 59, 59), timezone(offset + timedelta(hours=1))).isoformat()
