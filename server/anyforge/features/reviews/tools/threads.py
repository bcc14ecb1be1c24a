"""Read a merge request's threads, and reply to, resolve, edit and delete their comments."""

from typing import Annotated

from msgspec import Struct

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import Alias, FromUrl, MergeRequestNumber, Overwrite, Verbatim
from anyforge.engine.seen_texts import TextEdit
from anyforge.errors import ToolError
from anyforge.features.merge_requests.tools.editing import browse_merge_requests, manage_merge_request
from anyforge.features.reviews.line_tracking import head_if_known, places_of
from anyforge.features.reviews.port import PostedReview, ReviewVerdict, Thread, ThreadPlace, Verdict
from anyforge.features.reviews.tools.reviewing import CHECK, CommentText
from anyforge.features.tickets.comments import (
    EditedComment,
    existing_comment,
    fit_comments,
    remove_comment,
    rewrite_comment,
    text_of_comment,
)
from anyforge.features.tickets.port import Comment, of_ticket
from anyforge.forges.capabilities import REPLY_THROUGH_REVIEW, REPLY_TO_COMMENT, RESOLVE_THREADS
from anyforge.results import Listing, Paging, Project, Result, Text, page_of, text_or_none
from anyforge.structs import replace
from anyforge.text.diffs import Side
from anyforge.text.names import quoted
from anyforge.text.times import day

CODE_LINES = 8
CODE_CHARACTERS = 200

ThreadId = Annotated[str, FromUrl("merge_request", "comment_id"), Alias("discussion_id"), Alias("comment_id")]
CommentId = Annotated[int, FromUrl("merge_request", "comment_id"), Alias("note_id")]


class ThreadRow(Result, kw_only=True):
    thread_id: str | None
    comment_id: int | None
    path: str | None = None
    start_line: int | None = None
    line: int | None = None
    side: Side | None = None
    outdated: bool | None = None
    resolved: bool | None = None
    internal: bool | None
    author: str | None
    outsider: bool | None = None
    date: str | None
    verdict: Verdict | None
    dismissed: bool | None
    part: str | None
    note: str | None = None
    code: Text | None = None
    body: Text | None


class Conversation(Listing[ThreadRow], kw_only=True):
    next: str | None
    unresolved: int


class ThreadReceipt(Result, kw_only=True):
    thread_id: str | None
    replied: bool | None
    comment_id: int | None
    resolved: bool | None = None
    url: str | None
    note: str | None


class DeletedReviewComment(Result, kw_only=True):
    comment_id: int
    author: str | None
    deleted: bool = True


class ThreadEntry(Struct, frozen=True):
    # What a cursor knows the row by. A review without a text has no comment id.
    id: tuple[int | None, int | None]
    comment: Comment
    thread: Thread

    @property
    def opens_thread(self) -> bool:
        return self.comment is self.thread.comments[0]


@browse_merge_requests.action(Effect.READ, replaces="GET MR/*/(discussions|notes|reviews|reviews/*/comments)")
async def threads(
    ctx: Context, project: Project, number: MergeRequestNumber, paging: Paging, offset: int = 0
) -> Conversation:
    """all comments"""
    found, head = await together(_threads(ctx, project, number), head_if_known(ctx, project, number))
    page = page_of([_entry(comment, thread) for thread in found for comment in thread.comments], paging)
    rows = list(map(_row, page.items))
    opening = [(row, entry.thread) for row, entry in zip(rows, page.items, strict=True) if entry.opens_thread]
    places = await places_of(ctx, project, number, head, [thread for _, thread in opening])
    for (row, thread), place in zip(opening, places, strict=True):
        _describe(row, thread, place)
    beside = [ctx.budget.size_of(f"{row.path}{row.code}{row.note}") for row in rows]
    comments = [entry.comment for entry in page.items]
    fitted = fit_comments(ctx, ctx.ports.merge_requests, page, comments, paging, offset, extra_bytes=beside)
    return Conversation(
        **replace(page, has_next=bool(fitted.next)).page_fields(),
        next=fitted.next,
        items=[replace(rows[each.index], part=each.part, body=text_or_none(each.text)) for each in fitted.passages],
        unresolved=sum(thread.resolved is False for thread in found),
    )


def _entry(comment: Comment, thread: Thread) -> ThreadEntry:
    return ThreadEntry((comment.id, comment.review_id if isinstance(comment, ReviewVerdict) else None), comment, thread)


def _row(entry: ThreadEntry) -> ThreadRow:
    comment = entry.comment
    return ThreadRow(
        thread_id=entry.thread.id,
        comment_id=comment.id,
        internal=comment.internal or None,
        author=comment.author,
        date=day(comment.created),
        verdict=comment.verdict if isinstance(comment, ReviewVerdict) else None,
        dismissed=(isinstance(comment, ReviewVerdict) and comment.is_dismissed) or None,
        part=None,
        body=None,
    )


def _describe(row: ThreadRow, thread: Thread, place: ThreadPlace) -> None:
    row.path, row.resolved = thread.path, thread.resolved
    if not (anchor := thread.anchor):
        return
    row.line, row.start_line = place.last, place.first if place.first != place.last else None
    row.side, row.outdated = "old" if anchor.side == "old" else None, place.outdated or None
    if not place.last and not place.outdated:
        row.note = f"Made on line {anchor.last}; where that is now could not be found."
    code = place.code
    if len(code) > CODE_LINES:
        code = [*code[: CODE_LINES // 2], "…", *code[-CODE_LINES // 2 :]]
    row.code = text_or_none("\n".join(line[:CODE_CHARACTERS] + "…" * (len(line) > CODE_CHARACTERS) for line in code))


@manage_merge_request.action(
    Effect.WRITE, check=CHECK, replaces="POST MR/*/(discussions/*/notes|reviews/*/comments|comments/*/replies)"
)
async def reply(
    ctx: Context, project: Project, number: MergeRequestNumber, thread_id: ThreadId, comment: CommentText
) -> ThreadReceipt:
    thread, place = await _thread_to_answer(ctx, project, number, thread_id)
    posted = await _reply(ctx, project, number, thread, place, comment)
    return ThreadReceipt(
        thread_id=thread.id, replied=True, comment_id=posted.comment_id, url=posted.url, note=posted.note
    )


@manage_merge_request.action(
    Effect.DESTRUCTIVE,
    check=CHECK,
    needs=RESOLVE_THREADS,
    replaces="PUT MR/*/discussions/*|POST MR/comments/*/(un)?resolve",
)
async def resolve(
    ctx: Context, project: Project, number: MergeRequestNumber, thread_id: ThreadId, comment: CommentText = ""
) -> ThreadReceipt:
    return await _set_resolved(ctx, project, number, thread_id, comment, resolved=True)


@manage_merge_request.action(Effect.DESTRUCTIVE, check=CHECK, needs=RESOLVE_THREADS)
async def unresolve(
    ctx: Context, project: Project, number: MergeRequestNumber, thread_id: ThreadId, comment: CommentText = ""
) -> ThreadReceipt:
    return await _set_resolved(ctx, project, number, thread_id, comment, resolved=False)


async def _set_resolved(
    ctx: Context, project: Project, number: int, thread_id: str, comment: str, *, resolved: bool
) -> ThreadReceipt:
    if comment:
        thread, place = await _thread_to_answer(ctx, project, number, thread_id)
    else:
        thread, place = await _thread(ctx, project, number, thread_id), ThreadPlace()
    posted = PostedReview()
    if thread.resolved is None:
        raise ToolError(f"{thread.id} is a plain comment, not a thread that can be resolved.")
    if comment:
        with ctx.journal.step("reply posted"):
            posted = await _reply(ctx, project, number, thread, place, comment)
    if comment or thread.resolved != resolved:
        await ctx.ports.reviews.set_resolved(project, number, thread, resolved=resolved)
    return ThreadReceipt(
        thread_id=thread.id,
        replied=bool(comment) or None,
        comment_id=posted.comment_id,
        resolved=resolved,
        url=posted.url,
        note=posted.note,
    )


async def _thread_to_answer(ctx: Context, project: Project, number: int, thread_id: str) -> tuple[Thread, ThreadPlace]:
    """Return a thread to reply in, and where its lines are now if the forge needs that for a reply."""
    reviews = ctx.ports.reviews

    async def head_to_review() -> str | None:
        if await ctx.connection.can(REPLY_TO_COMMENT) or await ctx.connection.can(REPLY_THROUGH_REVIEW):
            return None
        head, _ = await together(head_if_known(ctx, project, number), reviews.check_review(project, number, "comment"))
        return head

    thread, head = await together(_thread(ctx, project, number, thread_id), head_to_review())
    return thread, ThreadPlace() if head is None else (await places_of(ctx, project, number, head, [thread]))[0]


async def _reply(
    ctx: Context, project: Project, number: int, thread: Thread, place: ThreadPlace, comment: str
) -> PostedReview:
    posted = await ctx.ports.reviews.reply(project, number, thread, comment, place)
    if posted.comment_id:
        ctx.texts.show(text_of_comment(ctx.ports.merge_requests, posted.comment_id, comment))
    return posted


@manage_merge_request.action(Effect.DESTRUCTIVE, check=CHECK, replaces="PUT MR/*/notes/*")
async def edit_comment(
    ctx: Context,
    project: Project,
    number: MergeRequestNumber,
    comment_id: CommentId,
    comment: Annotated[Verbatim, Alias("body")],
    old_text: Verbatim | None = None,
    overwrite: Overwrite = False,
) -> EditedComment:
    requests, reviews = ctx.ports.merge_requests, ctx.ports.reviews
    stored = await existing_comment(requests, reviews, project, number, comment_id)
    return await rewrite_comment(
        ctx, requests, reviews, project, number, stored, TextEdit(comment, old_text, overwrite)
    )


@manage_merge_request.action(Effect.DELETE, check=CHECK, replaces="DELETE MR/*/notes/*")
async def delete_comment(
    ctx: Context, project: Project, number: MergeRequestNumber, comment_id: CommentId
) -> DeletedReviewComment:
    stored = await existing_comment(ctx.ports.merge_requests, ctx.ports.reviews, project, number, comment_id)
    await remove_comment(ctx, ctx.ports.merge_requests, ctx.ports.reviews, project, number, stored)
    return DeletedReviewComment(comment_id=comment_id, author=stored.author)


async def _threads(ctx: Context, project: Project, number: int) -> list[Thread]:
    return await of_ticket(project, number, ctx.ports.reviews.threads(project, number))


async def _thread(ctx: Context, project: Project, number: int, thread_id: str) -> Thread:
    return thread_named(await _threads(ctx, project, number), number, thread_id)


def thread_named(threads: list[Thread], number: int, thread_id: str) -> Thread:
    matches = [thread for thread in threads if thread.answers_to(thread_id.lower())]
    if len(matches) != 1:
        raise ToolError(
            f"Merge request {number} has no one thread {quoted(thread_id)}. {CHECK} gives each thread_id; "
            "a comment that has none is answered by update with comment."
        )
    return matches[0]
