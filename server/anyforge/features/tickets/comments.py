"""Show, page, edit and delete comments, for issues and merge requests alike."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from anyforge import limits
from anyforge.concurrency import in_thread
from anyforge.engine.context import Context
from anyforge.engine.seen_texts import StoredText, TextEdit
from anyforge.errors import ToolError
from anyforge.features.tickets.port import Comment, Comments, Ticket, Tickets, of_ticket
from anyforge.results import Listing, Paging, Project, Result
from anyforge.text.edits import changed_lines
from anyforge.text.passages import Passage, passages

# A row's field names, author and date.
ROW_FIELD_BYTES = 200


class EditedComment(Result, kw_only=True):
    number: int
    comment_id: int
    author: str | None
    lines_added: int | None = None
    lines_removed: int | None = None
    note: str | None = None


def text_of_comment(tickets: Tickets[Ticket], comment_id: int | None, body: str) -> StoredText:
    return StoredText(f"comment {comment_id}", body, tickets.comments_reader, tickets.as_typed)


async def existing_comment(
    tickets: Tickets[Ticket], comments: Comments, project: Project, number: int, comment_id: int
) -> Comment:
    if comment := await of_ticket(project, number, comments.find_comment(project, number, comment_id), tickets):
        return comment
    raise ToolError(
        f"{tickets.noun.capitalize()} {number} has no comment {comment_id}. {tickets.comments_reader} gives the ids."
    )


async def rewrite_comment(
    ctx: Context,
    tickets: Tickets[Ticket],
    comments: Comments,
    project: Project,
    number: int,
    comment: Comment,
    edit: TextEdit,
) -> EditedComment:
    receipt = EditedComment(number=number, comment_id=comment.id or 0, author=comment.author)
    async with ctx.texts.editing(text_of_comment(tickets, comment.id, comment.body), edit, ctx.text_budget) as body:
        if not body.text or not body.text.strip():
            raise ToolError("That would leave the comment empty, so nothing was written. delete_comment removes one.")
        before, after = [await in_thread(tickets.as_typed, text) for text in (comment.body, body.text)]
        if after == before:
            receipt.note = "It already had this text, so nothing was written."
        else:
            await comments.edit_comment(project, number, comment, body.text)
            receipt.lines_added, receipt.lines_removed = await in_thread(changed_lines, before, after)
    return receipt


async def remove_comment(
    ctx: Context, tickets: Tickets[Ticket], comments: Comments, project: Project, number: int, comment: Comment
) -> None:
    with ctx.texts.deleting(text_of_comment(tickets, comment.id, comment.body), ctx.text_budget):
        await comments.delete_comment(project, number, comment)


class CommentPage(Struct, frozen=True):
    passages: list[Passage]
    next: str | None


def fit_comments(
    ctx: Context,
    tickets: Tickets[Ticket],
    page: Listing[Any],
    parts: Sequence[Comment | str],
    paging: Paging,
    offset: int,
    *,
    usual_size: int = limits.DEFAULT_PAGE_SIZE,
    extra_bytes: Sequence[int] = (),
) -> CommentPage:
    """Fit a page of comments into one result, from `offset` on, and say how to go on.

    `parts` are the page's comments, and any other texts between them, such as a description. `extra_bytes` is what each
    takes besides its text.
    """
    texts = [part.body if isinstance(part, Comment) else part for part in parts]
    overheads = [ROW_FIELD_BYTES + extra for extra in extra_bytes or [0] * len(parts)]
    shown, rest = passages(texts, offset, ctx.text_budget, overheads)
    for passage in shown:
        if isinstance(part := parts[passage.index], Comment) and not passage.skipped:
            ctx.texts.show(text_of_comment(tickets, part.id, part.body))
    if not rest and not page.has_next:
        return CommentPage(shown, None)
    size = "" if paging.size == usual_size else f" per_page={paging.size}"
    unread = shown[-1].index + 1 if shown else 0
    # Between two comments it is a cursor, which stays right when comments are deleted.
    if not rest or (rest == sum(len(text) + 1 for text in texts[:unread]) and isinstance(parts[unread], Comment)):
        count = sum(isinstance(part, Comment) for part in parts[:unread])
        if count and page.cursor_after and (cursor := page.cursor_after(count)):
            return CommentPage(shown, f"page={paging.page + 1}{size} cursor={cursor}")
    if not rest:
        return CommentPage(shown, f"page={paging.page + 1}{size}")
    return CommentPage(
        shown, f"page={paging.page}{size}{f' cursor={paging.cursor}' if paging.cursor else ''} offset={rest}"
    )
