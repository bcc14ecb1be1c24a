"""Ask for a review, or for another."""

from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import MergeRequestNumber
from anyforge.errors import ToolError
from anyforge.features.merge_requests.tools.editing import Reviewers, manage_merge_request
from anyforge.features.merge_requests.tools.reviewers import find_reviewers
from anyforge.features.tickets.reading import existing
from anyforge.results import Project, Result

WHY_DROPPED = (
    "GitLab's free tier keeps one reviewer, whom update with reviewers replaces, and only a Developer may choose them."
)
STILL_PENDING = "Those still pending were asked before and have not answered, so the forge did not notify them again."


class ReviewRequested(Result, kw_only=True):
    number: int
    asked: list[str]
    still_pending: list[str]
    not_applied: list[str]
    reviewers: list[str]
    url: str | None
    note: str | None


# Asking again withdraws that reviewer's approval.
@manage_merge_request.action(
    Effect.DESTRUCTIVE, check="browse_merge_requests get", replaces="POST MR/*/requested_reviewers"
)
async def request_review(
    ctx: Context, project: Project, number: MergeRequestNumber, reviewers: Reviewers
) -> ReviewRequested:
    """adds, or asks again"""
    request = await existing(ctx.ports.merge_requests, project, number)
    if request.state != "open":
        raise ToolError(f"Nobody was asked: merge request {number} is {request.state}.")
    # An author who may not choose reviewers may still ask these again.
    present = {person.username.casefold(): person for person in request.reviewer_accounts}
    again = {name: person for name in reviewers if (person := present.get(name.removeprefix("@").casefold()))}
    new = await find_reviewers(ctx, project, [name for name in reviewers if name not in again]) or []
    people = list({person.username: person for person in (*again.values(), *new)}.values())
    made = await ctx.ports.merging.request_review(project, request, people)
    if not made.asked and made.dropped:
        raise ToolError(f"Nobody was asked: the forge did not add {', '.join(made.dropped)}. {WHY_DROPPED}")
    return ReviewRequested(
        number=number,
        asked=made.asked,
        still_pending=made.still_pending,
        not_applied=[f"add reviewer {name}" for name in made.dropped],
        reviewers=list(dict.fromkeys([*request.reviewers, *made.asked])),
        url=request.url,
        note=WHY_DROPPED if made.dropped else STILL_PENDING if made.still_pending else None,
    )
