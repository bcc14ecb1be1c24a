"""Submit a review, which the forge merges with any that the user has left pending."""

from contextlib import suppress

from anyforge.client.allowlist import NO_PROJECT
from anyforge.errors import ForgeError, ToolError
from anyforge.features.reviews.port import PostedReview
from anyforge.forges.adapter import BaseAdapter
from anyforge.forges.forgejo.adapter import list_reviews
from anyforge.results import Project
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
        try:
            return PostedReview((await self.send(calls.create_review(project, number, options))).html_url)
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
