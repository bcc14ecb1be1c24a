"""Wait for whatever happens next to a merge request, and tell only that."""

from itertools import cycle

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.features.ci.port import setback_of
from anyforge.features.ci.selection import checked_status
from anyforge.features.merge_requests.blockers import verdict_on
from anyforge.features.merge_requests.bookmarks import Bookmark
from anyforge.features.merge_requests.port.editing import Probe
from anyforge.features.merge_requests.port.merging import MergeRequest
from anyforge.features.merge_requests.tools.conflicts import with_conflicts
from anyforge.features.merge_requests.tools.stacks import dead_targets
from anyforge.features.tickets.comments import ROW_FIELD_BYTES, text_of_comment
from anyforge.features.tickets.reading import existing
from anyforge.results import Project, Result, Setback, Text, notes, text_or_none
from anyforge.text.passages import passages

# Between two requests, while nothing changes.
PROBE_SECONDS = 7
FILES_NAMED = 20


class NewComment(Result, kw_only=True):
    thread_id: str | None
    comment_id: int | None
    path: str | None
    line: int | None
    side: str | None
    internal: bool | None
    author: str | None
    outsider: bool | None = None
    verdict: str | None
    dismissed: bool | None
    part: str | None
    body: Text | None


class News(Result, kw_only=True):
    number: int
    happened: list[str]
    state: str
    head_sha: str
    merge_commit_sha: str | None
    merged_by: str | None
    ci: str | None
    failed_checks: list[str] | None
    mergeable: bool | None = None
    blocked_by: str | None = None
    conflicting_files: list[str] | None = None
    note: str | None = None
    next: str | None = None
    items: list[NewComment]

    def setback(self) -> Setback | None:
        return setback_of(self.ci) if self.ci and self.state == "open" else None


async def watch(ctx: Context, project: Project, number: int, seconds: int, after: str | None) -> News:
    """Look at everything once, and again only when a probe shows a change."""
    watcher = Watcher(ctx, project, number, Bookmark.parse(after, number) if after else None)
    news = await watcher.look()
    probes = list(range(len(watcher.probes)))
    wait, turns, is_waiting = ctx.wait("something to happen", seconds), cycle(probes), seconds > 0
    while is_waiting and not news.happened and news.state == "open":
        is_waiting = await wait.pause(PROBE_SECONDS)
        # "Nothing new" is a claim about all of them, so the last round asks each.
        look = watcher.look_if_changed([next(turns)] if is_waiting else probes, news)
        if not (later := await ctx.omissions.optional("what has happened since", look)):
            news.note = "Call again with next, which misses nothing."
            return news
        news = later
    news.note = notes(None if news.happened else "Nothing new has happened.", news.note)
    return news


class Watcher:
    def __init__(self, ctx: Context, project: Project, number: int, bookmark: Bookmark | None) -> None:
        self._ctx, self._project, self._number = ctx, project, number
        # Without one, the first look makes it.
        self._bookmark = bookmark
        self.probes: list[Probe] = []
        self._values: list[object] = []

    async def look_if_changed(self, chosen: list[int], news: News) -> News:
        values = await together(*(self.probes[index]() for index in chosen))
        return news if list(values) == [self._values[index] for index in chosen] else await self.look()

    async def look(self) -> News:
        # The probes go first, so that what happens during the rest shows as a change.
        request = await self._request()
        others = self._ctx.ports.merge_requests.probes(self._project, request)
        self.probes, self._values = [self._request, *others], [request, *await together(*(read() for read in others))]
        return await self._news_of(request)

    async def _request(self) -> MergeRequest:
        return await existing(self._ctx.ports.merge_requests, self._project, self._number)

    async def _news_of(self, request: MergeRequest) -> News:
        ctx, project, before = self._ctx, self._project, self._bookmark
        (merge_status,), (dead_target,), (rows, told, has_more) = await together(
            ctx.ports.merging.merge_statuses(project, [request]),
            dead_targets(ctx, project, [request]),
            self._new_comments(request),
        )
        ci, is_open = merge_status.ci, request.state == "open"
        news = News(
            number=request.number,
            happened=list(dict.fromkeys("review" if row.verdict else "comment" for row in rows)),
            state=request.state,
            head_sha=request.head_sha,
            merge_commit_sha=request.merge_commit_sha,
            merged_by=request.merged_by,
            ci=await checked_status(ctx, project, ci, request.head_sha) if ci else None,
            failed_checks=ci.failed if ci else None,
            note="More was said than fits. next gives it at once." if has_more else None,
            items=rows,
        )
        if is_open:
            merge_status, paths = await with_conflicts(ctx, project, request, merge_status)
            news.mergeable, news.blocked_by = verdict_on(merge_status, dead_target)
            news.conflicting_files = paths[:FILES_NAMED]
            if len(paths) > FILES_NAMED:
                news.note = notes(news.note, f"conflicting_files shows {FILES_NAMED} of {len(paths)}.")
        self._bookmark = now = Bookmark.of(request, merge_status, told, before)
        if is_open:
            news.happened += now.events_since(before or now, is_blocked=bool(news.blocked_by))
        elif not before or before.state != now.state:
            news.happened.append(request.state)
        news.next = f"after={now}" if is_open or has_more else None
        return news

    async def _new_comments(self, request: MergeRequest) -> tuple[list[NewComment], tuple[int, int], bool]:
        """Return what others said since the bookmark and fits, the place to go on from, and whether there is more."""
        ctx = self._ctx
        said = sorted(await ctx.ports.reviews.publications(self._project, self._number), key=lambda each: each.order)
        if not self._bookmark:
            return [], said[-1].order if said else (0, 0), False
        if not (said := [each for each in said if each.order > self._bookmark.told]):
            return [], self._bookmark.told, False
        me = await ctx.omissions.optional("which comments are the token's own", ctx.ports.person_lookup.me())
        theirs = [each for each in said if not me or each.comment.author != me.username]
        overheads = [ROW_FIELD_BYTES + ctx.budget.size_of(each.thread.path or "") for each in theirs]
        fitting, _ = passages([each.comment.body for each in theirs], 0, ctx.text_budget, overheads)
        rows = []
        for passage, each in zip(fitting, theirs, strict=False):
            comment, anchor = each.comment, each.thread.anchor
            ctx.texts.show(text_of_comment(ctx.ports.merge_requests, comment.id, comment.body))
            rows.append(
                NewComment(
                    thread_id=each.thread.id,
                    comment_id=comment.id,
                    path=each.thread.path,
                    # `threads` follows a line through later pushes.
                    line=anchor.last if anchor and anchor.head == request.head_sha else None,
                    side="old" if anchor and anchor.side == "old" else None,
                    internal=comment.internal or None,
                    author=comment.author,
                    verdict=each.verdict,
                    dismissed=each.is_dismissed or None,
                    part=passage.part and f"{passage.part}; threads has the rest",
                    body=text_or_none(passage.text),
                )
            )
        has_more = len(rows) < len(theirs)
        return rows, theirs[len(rows) - 1].order if has_more else said[-1].order, has_more
