"""Delete a label or a milestone, and return what would restore it. That names tickets, so it is not in `planning`."""

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import WholeProject
from anyforge.errors import Denied, Feature, ToolError
from anyforge.features.planning.names import labels_called, milestones_called
from anyforge.features.planning.rows import milestone_row, milestone_text
from anyforge.features.planning.tools import Name, before_planning, manage_planning, own_one
from anyforge.features.tickets.port import Ticket, TicketFilter, Tickets
from anyforge.results import Deleted, Listing, Paging, Project

MOST_TICKETS = 1000


class DeletedPlan(Deleted, kw_only=True):
    color: str | None = None
    state: str | None = None
    start_date: str | None = None
    due_date: str | None = None
    # The numbers of those that had it.
    issues: list[int]
    merge_requests: list[int]
    description: str | None = None


@manage_planning.action(Effect.DELETE, check="browse_issues labels", replaces="DELETE P/labels/*")
async def delete_label(ctx: Context, project: WholeProject, name: Name) -> DeletedPlan:
    planning = ctx.ports.planning
    label = own_one(labels_called(name, await before_planning(ctx, project, planning.labels(project))), "label")
    issues, requests = await _holders(ctx, project, TicketFilter(labels=(label,)))
    await planning.delete_label(project, label)
    return DeletedPlan(
        label.name, color=label.color, issues=issues, merge_requests=requests, description=label.description
    )


@manage_planning.action(Effect.DELETE, check="browse_issues milestones", replaces="DELETE P/milestones/*")
async def delete_milestone(ctx: Context, project: WholeProject, name: Name) -> DeletedPlan:
    planning = ctx.ports.planning
    known = await before_planning(ctx, project, planning.milestones(project))
    milestone = own_one(milestones_called(name, known), "milestone")
    issues, requests = await _holders(ctx, project, TicketFilter(milestone=milestone))
    with ctx.texts.deleting(milestone_text(milestone), ctx.text_budget):
        await planning.delete_milestone(project, milestone)
    row = milestone_row(milestone)
    return DeletedPlan(
        row.name,
        state=row.state,
        start_date=row.start_date,
        due_date=row.due_date,
        issues=issues,
        merge_requests=requests,
    )


async def _holders(ctx: Context, project: Project, wanted: TicketFilter) -> tuple[list[int], list[int]]:
    """Return the numbers of the issues, and of the merge requests, that have a label or a milestone."""

    async def listed(tickets: Tickets[Ticket]) -> Listing[Ticket]:
        # A long page takes many requests, even for an empty list.
        first = await tickets.list_tickets(project, wanted, Paging())
        return await tickets.list_tickets(project, wanted, Paging(1, MOST_TICKETS)) if first.has_next else first

    async def numbers(tickets: Tickets[Ticket], feature: Feature) -> list[int]:
        # Forgejo and Gitea answer 404 for the pull requests of an empty repository.
        is_impossible = feature == "merge_requests" and (await ctx.ports.projects.get_project(project)).empty
        if is_impossible or feature in await ctx.ports.projects.turned_off(project):
            return []
        found = await ctx.omissions.optional(f"which {tickets.noun}s had it", listed(tickets), on=Denied)
        if found and found.has_next:
            raise ToolError(
                f"Over {MOST_TICKETS:,} {tickets.noun}s have it, which is more than the receipt can name, so nothing "
                "was deleted. Delete it on the forge's site."
            )
        return sorted(ticket.number for ticket in found.items) if found else []

    return await together(numbers(ctx.ports.issues, "issues"), numbers(ctx.ports.merge_requests, "merge_requests"))
