import hashlib

import msgspec

from anyforge.concurrency import together
from anyforge.errors import ForgeError, ToolError
from anyforge.features.commits.file_rows import file_row
from anyforge.features.reviews.gitlab.changes import GitLabChanges
from anyforge.features.reviews.gitlab.requesting_changes import RequestingChanges
from anyforge.features.reviews.gitlab.threads import GitLabThreads
from anyforge.features.reviews.markup import fenced, paragraphs
from anyforge.features.reviews.port import (
    SUMMARY_FILES,
    DiffVersion,
    PlacedComment,
    PostedReview,
    Review,
    ReviewPlan,
    Reviews,
    ReviewSummary,
    Verdict,
)
from anyforge.forges.gitlab.quick_actions import as_text_on
from anyforge.results import Paging, Project
from anyforge.text.diffs import Line
from anyforge_api.gitlab import calls, models

LINE_TYPES = {"+": "new", "-": "old"}
MAY_NOT_APPROVE = (
    "GitLab does not let this user approve it: they may be its author, not be an eligible approver, "
    "or have to give a password. The verdict comment posts the review without approving."
)


class GitLabReviews(GitLabChanges, GitLabThreads, RequestingChanges, Reviews):
    async def summary(self, project: Project, number: int) -> ReviewSummary:
        files, threads = await together(
            self.files(project, number).page(Paging(1, SUMMARY_FILES)),
            self.threads(project, number),
        )
        return ReviewSummary(
            files=[file_row(file) for file in files.items],
            total_files=files.total,
            unresolved_threads=sum(thread.resolved is False for thread in threads),
        )

    async def check_review(
        self, project: Project, number: int, verdict: Verdict, *, is_draft: bool = False
    ) -> ReviewPlan:
        if verdict == "request_changes":
            return ReviewPlan(reviewer_ids=await self.require_may_request_changes(project, number))
        if verdict != "approve":
            return ReviewPlan()
        approvals = await self.find(calls.get_approvals(project, str(number))) or models.MergeRequestApprovals()
        if approvals.user_can_approve is False and not approvals.user_has_approved:
            raise ToolError(f"{MAY_NOT_APPROVE} Nothing was posted.")
        # A second approval is refused, with the 401 of a bad token.
        return ReviewPlan(skips_approval=bool(approvals.user_has_approved))

    async def post_review(self, project: Project, number: int, review: Review) -> PostedReview:
        async def post(step: str, typed: str, position: models.CreateDiscussionBodyPosition | None = None) -> None:
            body = await as_text_on(self.connection, typed)
            if review.is_draft:
                fields = {"note": body, "position": position}
                draft = msgspec.convert(fields, models.CreateDraftNoteBody, from_attributes=True)
                await self.send(calls.create_draft_note(project, number, draft), step=step)
            elif position:
                thread = models.CreateDiscussionBody(body=body, position=position)
                await self.send(calls.create_discussion(project, number, thread), step=step)
            else:
                # A plain note, since a thread could block the merge until someone resolves it.
                note = models.CommentOnMergeRequestBody(body=body)
                await self.send(calls.comment_on_merge_request(project, number, note), step=step)

        async def post_inline(step: str, comment: PlacedComment) -> None:
            position = _position(review.version, comment)
            try:
                await post(step, _text(comment), position)
            except ForgeError as error:
                if error.status != 400 or not position.line_range:
                    raise
                # Some versions before 18.9 refuse a range.
                position.line_range = None
                await post(step, paragraphs(comment.heading, _text(comment)), position)

        if joined := review.plan.reviewer_ids:
            await self.join_reviewers(project, number, joined)
        # Publishing draft notes would be one write, but would also publish the drafts that the user left.
        await together(
            *(post_inline(f"comments[{index}]", comment) for index, comment in enumerate(review.comments)),
            post("comment", review.body) if review.body else together(),
        )
        if review.verdict == "request_changes":
            await self.request_changes(project, number)
        elif review.verdict == "approve" and not review.plan.skips_approval:
            await self._approve(project, number, review.version)
        return PostedReview(note="This user was added as a reviewer, as GitLab requires." if joined else None)

    async def _approve(self, project: Project, number: int, version: DiffVersion) -> None:
        try:
            await self.send(calls.approve(project, str(number), models.ApproveBody(sha=version.head)))
        except ForgeError as error:
            if error.status == 409:
                raise ToolError("A push came during the review, so it was not approved. Read the diff again.") from None
            raise (ToolError(MAY_NOT_APPROVE) if error.status == 401 else error) from None


def _text(comment: PlacedComment) -> str:
    label = f"suggestion:-{len(comment.lines) - 1}+0"
    return paragraphs(comment.body, None if comment.suggestion is None else fenced(comment.suggestion, label))


def _position(version: DiffVersion, comment: PlacedComment) -> models.CreateDiscussionBodyPosition:
    last = comment.lines[-1] if comment.lines else None
    return models.CreateDiscussionBodyPosition(
        position_type="text" if last else "file",
        base_sha=version.base,
        start_sha=version.start,
        head_sha=version.head,
        old_path=comment.file.old_path,
        new_path=comment.file.path,
        old_line=last.old if last else None,
        new_line=last.new if last else None,
        line_range=_line_range(comment) if len(comment.lines) > 1 else None,
    )


def _line_range(comment: PlacedComment) -> models.CreateDiscussionBodyPositionLineRange:
    path, first, last = comment.file.path, comment.lines[0], comment.lines[-1]
    return models.CreateDiscussionBodyPositionLineRange(
        start=models.CreateDiscussionBodyPositionLineRangeStart(
            line_code=_line_code(path, first),
            type=LINE_TYPES.get(first.text[:1]),
            old_line=first.old,
            new_line=first.new,
        ),
        end=models.CreateDiscussionBodyPositionLineRangeEnd(
            line_code=_line_code(path, last), type=LINE_TYPES.get(last.text[:1]), old_line=last.old, new_line=last.new
        ),
    )


def _line_code(path: str, line: Line) -> str:
    digest = hashlib.sha1(path.encode(), usedforsecurity=False).hexdigest()
    return f"{digest}_{line.old or line.opposite}_{line.new or line.opposite}"
