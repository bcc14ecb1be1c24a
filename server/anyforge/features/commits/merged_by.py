"""Find the merge requests that brought commits in. They are an extra, so a project that hides them still answers."""

from collections.abc import Awaitable, Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING, TypeVar

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import Denied, if_found
from anyforge.features.commits.port import MergedRequest, MergeRequestRow
from anyforge.features.projects.features import unless_off
from anyforge.forges.capabilities import NAME_ANY_COMMITS_REQUEST
from anyforge.results import Project

if TYPE_CHECKING:
    from anyforge.git.history import Commit
    from anyforge.git.mirror import Mirror


NESTED_MERGES = 3
# Up to so many commits, asking about each costs less than reading the list of merge requests.
FEW_COMMITS = 8
LISTED_REQUESTS = 200
CLOCK_SKEW_SECONDS = 86_400
MOST_WAIT_SECONDS = 3
PART = "the merge requests behind the commits"
T = TypeVar("T")


async def merge_request_of(ctx: Context, project: Project, sha: str) -> MergedRequest | None:
    return await _optional(ctx, project, ctx.ports.commits.merge_request_of(project, sha))


async def _merge_requests_of(ctx: Context, project: Project, shas: Sequence[str]) -> dict[str, MergedRequest | None]:
    found = await together(*(merge_request_of(ctx, project, sha) for sha in shas))
    return dict(zip(shas, found, strict=True))


async def numbers_behind(
    ctx: Context, project: Project, mirror: "Mirror", head: str, shas: Sequence[str], *, asked: bool = False
) -> dict[str, int]:
    """Return the merge request's number for each commit in `head`'s history.

    `asked` says that the forge knows none for the commits themselves, so only their merges are looked up.
    """
    merges: dict[str, list[str]] = {}
    if not await ctx.connection.can(NAME_ANY_COMMITS_REQUEST):
        async with mirror.scanning:
            merges = await mirror.merges_that_brought(head, shas, NESTED_MERGES)
    candidates = {sha: [*([] if asked else [sha]), *merges.get(sha, ())] for sha in shas}
    known: dict[str, MergedRequest | None] = {}
    numbers: dict[str, int] = {}
    # Most commits landed themselves, or by the nearest merge.
    for depth in (2, None):
        unknown = {
            one: None for sha in shas if sha not in numbers for one in candidates[sha][:depth] if one not in known
        }
        known |= await _merge_requests_of(ctx, project, list(unknown))
        for sha in shas:
            if request := next(filter(None, map(known.get, candidates[sha][:depth])), None):
                numbers[sha] = request.row.number
    return numbers


async def number_behind(ctx: Context, project: Project, sha: str, request: MergedRequest | None) -> int | None:
    """Return the number of the merge request that brought in any one commit, given what the forge said of it."""
    if request or await ctx.connection.can(NAME_ANY_COMMITS_REQUEST):
        return request.row.number if request else None

    async def through_merges() -> int | None:
        async with ctx.ports.mirrors.open(project, most_wait=MOST_WAIT_SECONDS) as mirror:
            if not mirror.head or mirror.head == sha:
                return None
            return (await numbers_behind(ctx, project, mirror, mirror.head, [sha], asked=True)).get(sha)

    return await ctx.omissions.optional("its merge request", if_found(through_merges()))


async def landed_by(ctx: Context, project: Project, commits: Sequence["Commit"]) -> list[MergeRequestRow]:
    """Return the merge requests that entered their branch by one of these commits, in the commits' order."""
    listed: Sequence[MergedRequest | None] | None = None
    if len(commits) > FEW_COMMITS:
        oldest = min(datetime.now(UTC).timestamp(), *(commit.committed_at for commit in commits))
        since = datetime.fromtimestamp(max(oldest - CLOCK_SKEW_SECONDS, 0), UTC)
        recent = await _optional(
            ctx, project, together(ctx.ports.commits.merged_since(project, since, LISTED_REQUESTS))
        )
        listed = recent[0] if recent else []
    if listed is None:
        listed = list((await _merge_requests_of(ctx, project, [commit.sha for commit in commits])).values())
    places = {commit.sha: place for place, commit in enumerate(commits)}
    rows = {one.row.number: (places[one.sha], one.row) for one in listed if one and one.sha in places}
    return [row for _, row in sorted(rows.values(), key=lambda pair: pair[0])]


async def _optional(ctx: Context, project: Project, read: Awaitable[T]) -> T | None:
    if_on = unless_off(ctx.ports.projects, project, "merge_requests", read)
    return await ctx.omissions.optional(PART, if_on, on=Denied)
