from collections.abc import Awaitable
from itertools import islice

from anyforge.concurrency import in_thread, together
from anyforge.features.commits.file_rows import FileRow
from anyforge.features.commits.port import CommitRow, commit_row
from anyforge.features.reviews.diff_cache import DiffCache
from anyforge.features.reviews.forgejo.thread_grouping import EVENTS, review_of
from anyforge.features.reviews.forgejo.threads import ForgejoThreads
from anyforge.features.reviews.markup import fenced, paragraphs
from anyforge.features.reviews.port import (
    MORE_FILES,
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
from anyforge.forges.capabilities import SPAN_LINES
from anyforge.forges.forgejo.adapter import commits_behind, list_reviews
from anyforge.forges.streamed_diffs import streamed_diff
from anyforge.results import Listing, Paging, Project
from anyforge.structs import replace
from anyforge.text.diffs import Diff, FileDiff, WantedFiles, lines_of
from anyforge.text.names import quoted
from anyforge_api.forgejo import calls, models

STATUSES = {"changed": "modified", "unchanged": "modified", "removed": "deleted"}
# Forgejo's default for the longest range of a comment.
SPANNED_LINES = 50
DRAFTS_ARE_ANNOUNCED = "This forge announces it all the same: its notifications and activity feed can quote the text."
NO_SUMMARY = "See the inline comments."


class ForgejoReviews(ForgejoThreads, Reviews):
    async def summary(self, project: Project, number: int) -> ReviewSummary:
        changed = self.rows(calls.list_pull_files(project, number)).map(_file_row)
        files, threads = await together(changed.page(Paging(1, SUMMARY_FILES)), self.inline_threads(project, number))
        return ReviewSummary(
            files=files.items,
            total_files=files.total,
            unresolved_threads=sum(not thread.resolved for thread in threads),
        )

    async def current_version(self, project: Project, number: int) -> DiffVersion:
        return _version(await self.send(calls.get_pull(project, number)))

    async def diffed_version(self, project: Project, number: int) -> DiffVersion:
        # The diff is of a ref that follows the branch in the background. The head named must be the one shown.
        pull, diffed = await together(
            self.send(calls.get_pull(project, number)),
            self.ports.commits.get_commit(project, f"refs/pull/{number}/head"),
        )
        version = _version(pull)
        is_behind = version.is_open and version.head not in ("", diffed.sha)
        if not is_behind and not pull.mergeable and version.start not in ("", version.base):
            # The base moves later still. Until then, a rebased branch's diff has the target's own changes.
            is_behind = await commits_behind(self, project, diffed.sha, version.start) == 0
        return replace(version, head=diffed.sha, is_behind=is_behind)

    async def diff(self, project: Project, number: int, wanted: WantedFiles, cache: DiffCache) -> Diff:
        call = calls.get_pull_diff(project, number, "diff")
        return await in_thread(cache.read_diff, "raw", wanted) or await streamed_diff(
            self.sender, call, wanted, cache.draft("raw").write
        )

    async def changed_files(self, project: Project, number: int, most: int) -> Diff:
        files, is_complete = await self.rows(calls.list_pull_files(project, number)).map(_file_row).first(most)
        named = [FileDiff(path=file.path, old_path=file.old_path or file.path, status="modified") for file in files]
        return Diff(named, None if is_complete else MORE_FILES)

    async def commits(self, project: Project, number: int, paging: Paging) -> Listing[CommitRow]:
        call = calls.list_pull_commits(project, number, verification=False, files=False)
        return await self.rows(call).map(_commit_row).page(paging)

    async def last_reviewed(self, project: Project, number: int, username: Awaitable[str]) -> str | None:
        reviews, me = await together(list_reviews(self, project, number), username)
        mine = [r for r in reviews if r.user and r.user.login == me and r.state in EVENTS.values() and r.commit_id]
        if mine and _is_bare(mine[-1]):
            # Before Gitea 1.27 a reply is a review too.
            threads = await self.threads(project, number)
            starting = {review_of(thread.comments[0]) for thread in threads}
            mine = [review for review in mine if not _is_bare(review) or review.id in starting]
        return mine[-1].commit_id if mine else None

    async def check_review(
        self, project: Project, number: int, verdict: Verdict, *, is_draft: bool = False
    ) -> ReviewPlan:
        if not is_draft:
            await self.require_no_draft(project, number)
        return ReviewPlan()

    async def post_review(self, project: Project, number: int, review: Review) -> PostedReview:
        spans = any(len(comment.lines) > 1 for comment in review.comments) and await self.connection.can(SPAN_LINES)
        converted = [(comment, _comment(comment, spans=spans)) for comment in review.comments]
        lineless = (f"On {quoted(comment.file.path)}:\n{comment.body}" for comment, inline in converted if not inline)
        # The forge adds comments to the user's pending review, but replaces its text.
        earlier = [draft.body for draft in await self.own_drafts(project, number)] if review.is_draft else []
        body = paragraphs(*(text for text in earlier if text != NO_SUMMARY), review.body, *lineless)
        needs_body = review.is_draft or review.verdict == "request_changes"
        options = models.CreatePullReviewOptions(
            event="PENDING" if review.is_draft else EVENTS[review.verdict],
            body=body or (NO_SUMMARY if needs_body else None),
            commit_id=review.version.head,
            comments=[inline for _, inline in converted if inline],
        )
        posted = await self.submit(project, number, options)
        return replace(posted, note=DRAFTS_ARE_ANNOUNCED) if review.is_draft else posted


def _version(pull: models.PullRequest) -> DiffVersion:
    head, start = ((side.sha if side else None) or "" for side in (pull.head, pull.base))
    is_open = pull.state != "closed"
    return DiffVersion(head=head, base=pull.merge_base or "", start=start if is_open else "", is_open=is_open)


def _is_bare(review: models.PullReview) -> bool:
    return review.state == "COMMENT" and not review.body


def _comment(comment: PlacedComment, *, spans: bool) -> models.CreatePullReviewComment | None:
    """Convert a comment. One on a whole file goes on the first line of its diff; return None if that has none."""
    lines = comment.lines if spans and len(comment.lines) <= SPANNED_LINES else comment.lines[-1:]
    if not (lines := lines or list(islice((one for one in lines_of(comment.file.hunks) if one.old or one.new), 1))):
        return None
    heading = comment.heading if lines != comment.lines else None
    suggestion = None if comment.suggestion is None else f"Suggested change:\n{fenced(comment.suggestion)}"
    removal = "Remove this." if comment.suggestion == "" and not comment.body else None
    # Given both numbers, the forge would put the comment on the old side.
    is_new = lines[0].new is not None if len(lines) == 1 else comment.side == "new"
    return models.CreatePullReviewComment(
        path=comment.file.path,
        body=paragraphs(heading, comment.body, removal, suggestion),
        new_position=lines[0].new if is_new else None,
        old_position=None if is_new else lines[0].old,
        extra_lines_count=len(lines) - 1 or None,
    )


def _commit_row(commit: models.Commit) -> CommitRow:
    made = commit.commit or models.RepoCommit()
    return commit_row(
        commit.sha,
        made.committer.date if made.committer else None,
        made.author.name if made.author else None,
        made.message,
    )


def _file_row(file: models.ChangedFile) -> FileRow:
    status = file.status or "modified"
    return FileRow(
        path=file.filename or "",
        status=STATUSES.get(status, status),
        added=file.additions,
        removed=file.deletions,
        old_path=file.previous_filename or None,
        note=None,
    )
