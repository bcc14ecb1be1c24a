"""Say what is deployed where, and whether a change is there."""

from typing import Annotated

from anyforge.concurrency import skipped, together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import MergeRequestNumber, PageSize
from anyforge.errors import ToolError
from anyforge.features.ci.deployments import Deployment, Environment
from anyforge.features.ci.ref_pipelines import request_in
from anyforge.features.ci.tools.arguments import Ref
from anyforge.features.ci.tools.reading import browse_pipelines
from anyforge.features.refs.resolving import resolve_ref
from anyforge.features.tickets.port import of_ticket
from anyforge.forges.capabilities import LIST_ENVIRONMENTS
from anyforge.results import Listing, Paging, Project, Result, notes, page_of
from anyforge.text.shas import SHORT_SHA
from anyforge.text.times import moment

TIERS = ("production", "staging", "testing", "development")
BY_HISTORY = "contains goes by history, so it sees no cherry-pick or revert."


class EnvironmentRow(Result, kw_only=True):
    name: str
    contains: bool | None = None
    ref: str | None = None
    sha: str | None = None
    deployed: str
    by: str | None = None
    job_id: int | None = None
    url: str | None


@browse_pipelines.action(Effect.READ, needs=LIST_ENVIRONMENTS, replaces="GET P/environments(/*)?")
async def environments(
    ctx: Context,
    project: Project,
    paging: Annotated[Paging, PageSize(8)],
    ref: Ref | None = None,
    number: MergeRequestNumber | None = None,
) -> Listing[EnvironmentRow]:
    """what is deployed; whether it has ref or number"""
    if ref and number:
        raise ToolError("Give only one of ref and number. A URL counts as giving what it names.")
    port = ctx.ports.deployments
    found, change = await together(
        port.environments(project), _change(ctx, project, ref, number) if ref or number else skipped()
    )
    page = page_of(sorted(found, key=_importance), paging)
    deployments = await together(*(port.last_good_deployment(project, each) for each in page.items))
    rows = [_row(environment, last) for environment, last in zip(page.items, deployments, strict=True)]
    if not found:
        page.note = "It has no environment that is not stopped. A job that deploys names one with `environment`."
    elif change:
        commits, note = change
        distinct = {last.sha: last for last in deployments if last}
        answers = await together(*(_contains(ctx, project, last, commits) for last in distinct.values()))
        by_sha = dict(zip(distinct, answers, strict=True))
        for row, last in zip(rows, deployments, strict=True):
            row.contains = by_sha[last.sha] if last else False
        page.note = notes(note, BY_HISTORY)
    return page.with_items(rows)


def _importance(environment: Environment) -> tuple[int, bool, int]:
    """Order by tier, and within one put the lasting environments before those in a folder, such as review/fix."""
    is_in_a_folder = "/" in environment.name
    tier = TIERS.index(environment.tier) if environment.tier in TIERS else len(TIERS)
    return tier, is_in_a_folder, -environment.id if is_in_a_folder else environment.id


async def _change(ctx: Context, project: Project, ref: str | None, number: int | None) -> tuple[list[str], str | None]:
    """Return the commits of which any one brings in a change, and a note on it."""
    if not (number := number or request_in(ref)):
        found = await resolve_ref(ctx, project, ref)
        squashed = (
            "For a branch that was squashed, give its merge request's number." if found.kind == "branch" else None
        )
        return [found.sha], notes(found.note, squashed)
    request = await of_ticket(project, number, ctx.ports.merge_requests.get(project, number))
    if request.state != "merged":
        return [request.head_sha], f"!{number} is not merged, so its head was looked for."
    # After a squash, the target has only the new commit, and a review app only the head.
    return list(dict.fromkeys(filter(None, (request.merge_commit_sha, request.head_sha)))), None


async def _contains(ctx: Context, project: Project, deployment: Deployment, commits: list[str]) -> bool | None:
    async def has_any() -> bool:
        return any(await together(*(ctx.ports.deployments.contains(project, deployment, sha) for sha in commits)))

    return await ctx.omissions.optional(f"the history of {deployment.sha[:SHORT_SHA]}", has_any())


def _row(environment: Environment, last: Deployment | None) -> EnvironmentRow:
    if not last:
        return EnvironmentRow(name=environment.name, deployed="never", url=environment.url)
    return EnvironmentRow(
        name=environment.name,
        ref=last.ref,
        sha=last.sha[:SHORT_SHA],
        deployed=moment(last.finished) or "yes",
        by=last.by,
        job_id=last.job_id,
        url=environment.url,
    )
