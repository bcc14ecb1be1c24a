"""List a project's or a group's labels and milestones."""

from typing import Literal

from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import SearchText, WholeProject
from anyforge.features.issues.tools.reading import browse_issues
from anyforge.features.planning.names import Named
from anyforge.features.planning.rows import LabelRow, MilestoneRow, label_row, milestone_row, milestone_text
from anyforge.results import Listing, Paging, page_of


@browse_issues.action(Effect.READ, features=(), replaces="GET P/labels")
async def labels(ctx: Context, project: WholeProject, paging: Paging, search: SearchText = "") -> Listing[LabelRow]:
    usable = await ctx.ports.planning.labels(project)
    listing = page_of([label_row(label) for label in _matching(usable.known, search)], paging)
    listing.note = usable.caveat
    return listing


@browse_issues.action(Effect.READ, features=(), replaces="GET P/milestones")
async def milestones(
    ctx: Context,
    project: WholeProject,
    paging: Paging,
    state: Literal["open", "closed", "all"] = "open",
    search: SearchText = "",
) -> Listing[MilestoneRow]:
    known = _matching(await ctx.ports.planning.milestones(project), search)
    listing = page_of([milestone for milestone in known if state in ("all", milestone.state)], paging)
    counts = await ctx.omissions.optional("the counts", ctx.ports.planning.issue_counts(project, listing.items)) or {}
    rows = [milestone_row(milestone) for milestone in listing.items]
    for milestone, row in zip(listing.items, rows, strict=True):
        ctx.texts.show(milestone_text(milestone))
        if counted := counts.get(milestone.id):
            row.open_issues, row.closed_issues = counted.open, counted.closed
    return listing.with_items(rows)


def _matching(known: list[Named], search: str) -> list[Named]:
    return [item for item in known if search.casefold() in f"{item.name}\n{item.description or ''}".casefold()]
