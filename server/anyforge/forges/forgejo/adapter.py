"""Share what several Forgejo and Gitea adapters read."""

from anyforge import limits
from anyforge.cache import ScopedCache
from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.paging import PAGES_AT_ONCE, SMALLEST_CAP
from anyforge.concurrency import together
from anyforge.errors import ForgeError
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Project
from anyforge_api.forgejo import calls, models

EVENTS_A_PAGE = 50
# A timeline has no total. A page that is under a fifth full is its last, unless it lost rows that we can count.
PARTS_OF_A_PAGE = 5
NOT_AN_ORGANISATION = 405
API_SETTINGS = ScopedCache[list[models.GeneralAPISettings]](list)


def owner_of(project: Project) -> str:
    return project.partition("/")[0]


async def list_project_teams(adapter: BaseAdapter, project: Project) -> list[models.Team]:
    """Return the teams that have access to a project. A user's own project has none."""
    try:
        return await adapter.send(calls.list_repo_teams(project))
    except ForgeError as error:
        if error.status != NOT_AN_ORGANISATION:
            raise
        return []


async def list_reviews(adapter: BaseAdapter, project: Project, number: int) -> list[models.PullReview]:
    """Return a pull request's reviews, oldest first."""
    # Other people's pending reviews are dropped after paging, and the short pages make a scan overlap.
    reviews = await adapter.rows(calls.list_reviews(project, number)).all()
    return sorted({review.id: review for review in reviews}.values(), key=lambda review: review.id or 0)


async def read_timeline(
    adapter: BaseAdapter, project: Project, number: int, *, is_pull: bool
) -> list[models.TimelineComment]:
    """Return an issue's or pull request's events, oldest first.

    The forge drops inline comments, and events that the user may not see, after paging. So a page can be short, or
    even empty, before the end. Without `page`, only some versions send the whole list.
    """

    async def read(page: int) -> list[models.TimelineComment]:
        return await adapter.send(calls.list_timeline(project, number, page=page, limit=EVENTS_A_PAGE))

    first, reviews = await together(read(1), list_reviews(adapter, project, number) if is_pull else together())
    pages, dropped = [first], sum(review.comments_count or 0 for review in reviews)
    may_be_capped = len(first) < EVENTS_A_PAGE and len(first) + dropped >= SMALLEST_CAP
    size = min(await _largest_page(adapter), EVENTS_A_PAGE) if may_be_capped else EVENTS_A_PAGE
    few = max(size // PARTS_OF_A_PAGE, 1)
    may_be_short = dropped // max(size - few, 1)
    while len(pages[-1]) >= few or sum(len(page) < few for page in pages) <= may_be_short:
        if len(pages) * size >= limits.SCANNED_ROWS:
            adapter.connection.omissions.add("all of its events", f"Only the first {limits.SCANNED_ROWS:,} were read.")
            break
        following = len(pages) + 1
        pages += await together(*map(read, range(following, following + min(len(pages), PAGES_AT_ONCE))))
    return [event for page in pages for event in page]


async def _largest_page(adapter: BaseAdapter) -> int:
    """Return the server's MAX_RESPONSE_ITEMS, to which it cuts a page without saying so."""
    if not (known := API_SETTINGS.of(adapter.sender.session)):
        read = adapter.send(calls.get_api_settings(), NO_PROJECT)
        if not (settings := await adapter.unless_denied("the server's page size, so events may be missing", read)):
            return EVENTS_A_PAGE
        known.append(settings)
    return known[0].max_response_items or EVENTS_A_PAGE


async def commits_behind(adapter: BaseAdapter, project: Project, head: str, target: str) -> int | None:
    """Count the commits of `target` that `head` lacks. A pull request's `merge_base` is as old as its last check."""
    call = calls.list_commits(project, sha=target, not_=head, stat=False, verification=False, files=False)
    # A fork's new head reaches this repository a moment after the push.
    found = await adapter.connection.omissions.optional("behind_by", adapter.rows(call).fetch(1, 1), on=ForgeError)
    return found.total if found else None
