"""Submit a review, which the forge merges with any that the user has left pending."""

from contextlib import suppress

from anyforge.client.allowlist import NO_PROJECT
from anyforge.errors import ForgeError, ToolError
from anyforge.features.reviews.port import PostedReview
from anyforge.forges.adapter import BaseAdapter
from anyforge.forges.capabilities import COUNT_LINES_IN_OWN_COMMIT
from anyforge.forges.forgejo.adapter import list_reviews
from anyforge.results import Project
from anyforge.text.names import some_of
from anyforge_api.forgejo import calls, models

DISCARDED = "discarded the pending comments that the failure left, so none of the review is posted"


class Submitting(BaseAdapter):
    async def require_no_draft(self, project: Project, number: int) -> None:
        if any(draft.comments_count or draft.body for draft in await self.own_drafts(project, number)):
            raise ToolError(
                "This user has a pending review on it, which the forge would publish along with this. "
                "Nothing was posted. Finish or delete that review on the pull request's page, then try again."
            )

    async def own_drafts(self, project: Project, number: int) -> list[models.PullReview]:
        pending = [review for review in await list_reviews(self, project, number) if review.state == "PENDING"]
        if not pending:
            return []
        # An administrator is shown everyone's. A token that may not read its user cannot tell whose they are.
        with suppress(ForgeError):
            user = await self.send(calls.get_current_user(), NO_PROJECT)
            return [review for review in pending if review.user and review.user.id == user.id]
        return pending

    async def submit(self, project: Project, number: int, options: models.CreatePullReviewOptions) -> PostedReview:
        """Submit a review. Call `require_no_draft` first, or the user's pending comments go with it."""
        sent = options.comments or []
        shares_a_file = len({_line_of(comment) for comment in sent}) > len({comment.path for comment in sent})
        may_misplace = shares_a_file and await self.connection.can(COUNT_LINES_IN_OWN_COMMIT)
        with self.sender.journal.step() as step:
            review = await self._create(project, number, options)
        if may_misplace and review.id:
            step.name = "review saved"
            await self._mend_misplaced(project, number, review.id, options)
        return PostedReview(review.html_url)

    async def _mend_misplaced(
        self, project: Project, number: int, review_id: int, options: models.CreatePullReviewOptions
    ) -> None:
        """Move each comment that Forgejo has put on another's line into a review of its own.

        It stores a line's number in the commit that wrote the line, and takes a comment that is sent with that
        number for a reply. A suggestion in it would then replace the wrong line.
        """
        read = self.send(calls.list_review_comments(project, number, review_id))
        stored = await self.connection.omissions.optional("whether each comment is on its line", read) or []
        if not (misplaced := _misplaced(options.comments or [], stored)):
            return
        places = [f"{comment.path}:{comment.new_position or comment.old_position}" for comment in misplaced.values()]
        for (comment_id, comment), place in zip(misplaced.items(), places, strict=True):
            # A user has only one pending review, so a draft's comment has nowhere else to go.
            if options.event != "PENDING":
                with self.sender.journal.step(f"the comment on {place} posted again"):
                    alone = models.CreatePullReviewOptions(
                        event="COMMENT", commit_id=options.commit_id, comments=[comment]
                    )
                    await self._create(project, number, alone)
            delete = calls.delete_review_comment(project, number, review_id, comment_id)
            await self.send(delete, step=f"the misplaced comment for {place} deleted")
        outcome = "is left out of the draft" if options.event == "PENDING" else "is now in a review of its own"
        self.connection.omissions.remark(
            f"Forgejo put the comment for {some_of(places)} on another line, so it {outcome}."
        )

    async def _create(
        self, project: Project, number: int, options: models.CreatePullReviewOptions
    ) -> models.PullReview:
        try:
            return await self.send(calls.create_review(project, number, options))
        except ForgeError as error:
            if error.status == 422 and "your own" in error.detail:
                raise ToolError(
                    "An author cannot approve or request changes on their own pull request. "
                    "Nothing was posted. Use the verdict comment."
                ) from None
            with suppress(ToolError):
                # The forge stores each comment before it looks at the next.
                if error.status in (422, 500):
                    await self._discard_half_review(project, number, options)
            raise

    async def _discard_half_review(self, project: Project, number: int, sent: models.CreatePullReviewOptions) -> None:
        """Delete the pending comments that a failed review left, which would block the next one."""
        bodies = {comment.body for comment in sent.comments or ()}
        for draft in await self.own_drafts(project, number):
            stored = await self.send(calls.list_review_comments(project, number, draft.id or 0))
            if stored and not draft.body and {comment.body for comment in stored} <= bodies:
                await self.send(calls.delete_review(project, number, draft.id or 0), step=DISCARDED)
                return


def _line_of(comment: models.CreatePullReviewComment) -> tuple[str | None, int | None, int | None]:
    return comment.path, comment.new_position, comment.old_position


def _misplaced(
    sent: list[models.CreatePullReviewComment], stored: list[models.PullReviewComment]
) -> dict[int, models.CreatePullReviewComment]:
    """Return, by their stored ids, the comments that share a stored place with an earlier one for another line."""
    newest = sorted(stored, key=lambda comment: comment.id or 0)[-len(sent) :]
    if [comment.path for comment in newest] != [comment.path for comment in sent]:
        return {}
    first_at: dict[object, models.CreatePullReviewComment] = {}
    misplaced = {}
    for wanted, found in zip(sent, newest, strict=True):
        place = found.path, found.commit_id, found.position, found.original_position, found.diff_hunk
        if _line_of(first_at.setdefault(place, wanted)) != _line_of(wanted):
            misplaced[found.id or 0] = wanted
    return misplaced
