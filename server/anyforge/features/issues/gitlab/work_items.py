"""Convert GitLab's work items. An issue, a task and an epic are each one, with the same id as in REST."""

import re

from anyforge.features.people.port.lookup import Person
from anyforge.features.planning.port import Label
from anyforge.features.tickets.port import Ticket
from anyforge.forges.gitlab.graphql import nodes, number_in
from anyforge.forges.gitlab.schema import WorkItem

PACKAGE = "anyforge.features.issues.gitlab"


def ticket_from(item: WorkItem) -> Ticket:
    widgets = item.widgets or []
    return Ticket(
        number=number_in(item.iid),
        id=number_in(item.id),
        project=re.sub(r"[#&]\d+$", "", item.reference),
        type=item.work_item_type.name.lower().replace(" ", "_") if item.work_item_type else "issue",
        title=item.title,
        state="closed" if item.state == "CLOSED" else "open",
        description=item.description or "",
        confidential=item.confidential,
        author=item.author.username if item.author else None,
        labels=[Label(label.title, number_in(label.id)) for widget in widgets for label in nodes(widget.labels)],
        assigned=[Person(user.username, number_in(user.id)) for widget in widgets for user in nodes(widget.assignees)],
        milestone=next((widget.milestone.title for widget in widgets if widget.milestone), None),
        due_date=next((widget.due_date for widget in widgets if widget.due_date), None),
        created=item.created_at,
        updated=item.updated_at,
        closed=item.closed_at if item.state == "CLOSED" else None,
        url=item.web_url,
    )
