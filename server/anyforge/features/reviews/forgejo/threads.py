from anyforge.concurrency import together
from anyforge.errors import ForgeError, NotFound, ToolError, if_found
from anyforge.features.reviews.forgejo.submitting import Submitting
from anyforge.features.reviews.forgejo.thread_grouping import (
    IN_REPLY_TO,
    VERDICTS,
    ReviewText,
    ThreadComment,
    ThreadQuirks,
    conversations,
    review_of,
    summary_of,
)
from anyforge.features.reviews.port import PostedReview, Publication, ReviewVerdict, Thread, ThreadPlace, Threads
from anyforge.features.tickets.port import Comment
from anyforge.forges.capabilities import (
    COUNT_LINES_IN_OWN_COMMIT,
    DELETE_INLINE_COMMENTS,
    DELETE_REVIEW_SUMMARIES,
    JOIN_THREADS_BY_LINE,
    REPLY_THROUGH_REVIEW,
    REPLY_TO_COMMENT,
    RESOLVE_THREADS,
)
from anyforge.forges.forgejo.adapter import list_reviews, read_timeline
from anyforge.results import Project
from anyforge.text.diffs import Side
from anyforge.text.times import moment
from anyforge_api.forgejo import calls, models
from anyforge_api.gitea import calls as gitea_calls
from anyforge_api.gitea import models as gitea_models

BESIDE_THE_THREAD = "Its code has changed, so the reply is a comment on the pull request that links to the thread."
MAY_NOT_RESOLVE = "Only the pull request's author, its official reviewers and writers can resolve or reopen a thread."


class ForgejoThreads(Submitting, Threads):
    async def threads(self, project: Project, number: int) -> list[Thread]:
        async def of_reviews() -> tuple[list[models.PullReview], list[models.PullReviewComment], dict[int, str]]:
            reviews = await list_reviews(self, project, number)
            return reviews, *await together(
                self._inline_comments(project, number, reviews), self._summaries(project, number, reviews)
            )

        (reviews, inline, summaries), plain = await together(
            of_reviews(), self.send(calls.list_comments(project, number))
        )
        said = [review for review in reviews if review.state in VERDICTS or (review.state == "COMMENT" and review.body)]
        threads = [summary_of(review, summaries.get(review.id or 0)) for review in said]
        threads += await self._conversations(reviews, inline, plain)
        return sorted(threads, key=lambda thread: moment(thread.comments[0].created) or "")

    async def publications(self, project: Project, number: int) -> list[Publication]:
        threads = await self.threads(project, number)
        said = [(comment, thread) for thread in threads for comment in thread.comments]
        # A review and its comments have their ids from when they were drafted. Its event comes when it is submitted.
        has_reviews = any(review_of(comment) for comment, _ in said)
        events = await read_timeline(self, project, number, is_pull=True) if has_reviews else []
        submitted: dict[int | None, int] = {
            event.review_id or 0: event.id or 0 for event in events if event.type == "review"
        }
        return [
            Publication((max(comment.id or 0, submitted.get(review_of(comment), 0)), comment.id or 0), comment, thread)
            for comment, thread in said
        ]

    async def inline_threads(self, project: Project, number: int) -> list[Thread]:
        reviews = await list_reviews(self, project, number)
        return await self._conversations(reviews, await self._inline_comments(project, number, reviews), [])

    async def _conversations(
        self, reviews: list[models.PullReview], inline: list[models.PullReviewComment], plain: list[models.Comment]
    ) -> list[Thread]:
        can = self.connection.can
        quirks = ThreadQuirks(
            joins_by_line=bool(inline) and await can(JOIN_THREADS_BY_LINE),
            counts_in_own_commit=bool(inline) and await can(COUNT_LINES_IN_OWN_COMMIT),
        )
        return conversations(reviews, inline, plain, quirks)

    async def _inline_comments(
        self, project: Project, number: int, reviews: list[models.PullReview]
    ) -> list[models.PullReviewComment]:
        ids = [review.id for review in reviews if review.id and review.comments_count and review.state != "PENDING"]
        if not ids:
            return []
        reads = (self.send(calls.list_review_comments(project, number, review)) for review in ids)
        lists, _ = await together(together(*reads), self.connection.server())
        return [comment for listed in lists for comment in listed]

    async def _summaries(self, project: Project, number: int, reviews: list[models.PullReview]) -> dict[int, str]:
        """Return each review's summary as last edited, which only the timeline has, by the review's id."""
        if not any(review.body and review.state != "PENDING" for review in reviews):
            return {}
        events = await if_found(read_timeline(self, project, number, is_pull=True)) or []
        return {event.review_id or 0: event.body or "" for event in events if event.type == "review"}

    async def reply(self, project: Project, number: int, thread: Thread, body: str, place: ThreadPlace) -> PostedReview:
        first, anchor = thread.comments[0], thread.anchor
        if await self.connection.can(REPLY_TO_COMMENT):
            reply = gitea_models.ReplyToReviewCommentBody(body=body)
            posted = await self.send(gitea_calls.reply_to_review_comment(project, number, first.id or 0, reply))
            return PostedReview(posted.html_url, comment_id=posted.id)
        if anchor and isinstance(first, ThreadComment) and await self.connection.can(REPLY_THROUGH_REVIEW):
            comment = _on_line(thread, anchor.side, first.stored_line, body)
            comment.extra_lines_count = anchor.last - anchor.first or None
            added = await self.send(calls.create_review_comment(project, number, review_of(first) or 0, comment))
            return PostedReview(added.html_url, comment_id=added.id)
        return await self._reply_as_new_comment(project, number, thread, body, place)

    async def _reply_as_new_comment(
        self, project: Project, number: int, thread: Thread, body: str, place: ThreadPlace
    ) -> PostedReview:
        """Reply by commenting on the thread's line. Where a push has moved that line, a link ties the two together."""
        linked = f"{body}{IN_REPLY_TO}{thread.address}"
        if not thread.anchor or not place.last:
            note = models.CreateIssueCommentOption(body=linked)
            added = await self.send(calls.create_comment(project, number, note))
            return PostedReview(added.html_url, BESIDE_THE_THREAD, added.id)
        comment = _on_line(thread, thread.anchor.side, place.last, body if place.last == thread.anchor.last else linked)
        options = models.CreatePullReviewOptions(event="COMMENT", commit_id=place.head, comments=[comment])
        return await self.submit(project, number, options)

    async def set_resolved(self, project: Project, number: int, thread: Thread, *, resolved: bool) -> None:
        route = gitea_calls.resolve_review_comment if resolved else gitea_calls.unresolve_review_comment
        try:
            await self.send(route(project, thread.comments[0].id or 0))
        except ForgeError as error:
            if isinstance(error, NotFound) or error.status == 405:
                raise await self.connection.refusal(RESOLVE_THREADS) from None
            raise (ToolError(MAY_NOT_RESOLVE) if "permission to resolve" in error.detail else error) from None

    async def edit_comment(self, project: Project, number: int, comment: Comment, body: str) -> None:
        text = models.EditIssueCommentOption(body=body + (comment.footer if isinstance(comment, ThreadComment) else ""))
        await self.send(calls.update_comment(project, comment.id or 0, text))

    async def delete_comment(self, project: Project, number: int, comment: Comment) -> None:
        """Delete a comment by the route for its kind.

        The plain route answers 204 and deletes nothing for other kinds.
        """
        can = self.connection.can
        review, is_inline = review_of(comment), not isinstance(comment, ReviewVerdict)
        if review and is_inline and await can(REPLY_THROUGH_REVIEW):
            await self.send(calls.delete_review_comment(project, number, review, comment.id or 0))
        elif not review or (is_inline and await can(DELETE_INLINE_COMMENTS)):
            await self.send(calls.delete_comment(project, comment.id or 0))
        elif isinstance(comment, ThreadComment | ReviewText) and comment.is_whole_review:
            await self.send(calls.delete_review(project, number, review))
        else:
            raise await self.connection.refusal(DELETE_INLINE_COMMENTS if is_inline else DELETE_REVIEW_SUMMARIES)


def _on_line(thread: Thread, side: Side, line: int, body: str) -> models.CreatePullReviewComment:
    new, old = (line, None) if side == "new" else (None, line)
    return models.CreatePullReviewComment(path=thread.path, body=body, new_position=new, old_position=old)
