from collections.abc import Awaitable

from anyforge.concurrency import together
from anyforge.features.commits.file_rows import FileRow
from anyforge.features.commits.port import CommitRow, commit_row
from anyforge.features.reviews.diff_cache import DiffCache
from anyforge.features.reviews.forgejo.thread_grouping import EVENTS, review_of
from anyforge.features.reviews.forgejo.threads import ForgejoThreads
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
from anyforge.forges.capabilities import SPAN_LINES
from anyforge.forges.forgejo.adapter import commits_behind, list_reviews
from anyforge.forges.streamed_diffs import streamed_diff
from anyforge.results import Listing, Paging, Project
from anyforge.structs import replace
from anyforge.text.diffs import Diff, WantedFiles
from anyforge_api.forgejo import calls, models

STATUSES = {"changed": "modified", "unchanged": "modified", "removed": "deleted"}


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
        return cache.read_diff("raw", wanted) or await streamed_diff(
            self.sender, call, wanted, cache.draft("raw").write
        )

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

    async def check_review(self, project: Project, number: int, verdict: Verdict) -> ReviewPlan:
        await self.require_no_draft(project, number)
        return ReviewPlan()

    async def post_review(self, project: Project, number: int, review: Review) -> PostedReview:
        spans = any(len(comment.lines) > 1 for comment in review.comments) and await self.connection.can(SPAN_LINES)
        comments = [_comment(comment, spans=spans) for comment in review.comments]
        # The forge takes no request for changes without a text.
        body = review.body or ("See the inline comments." if review.verdict == "request_changes" else None)
        options = models.CreatePullReviewOptions(
            event=EVENTS[review.verdict], body=body, commit_id=review.version.head, comments=comments
        )
        return await self.submit(project, number, options)


def _version(pull: models.PullRequest) -> DiffVersion:
    head, start = ((side.sha if side else None) or "" for side in (pull.head, pull.base))
    is_open = pull.state != "closed"
    return DiffVersion(head=head, base=pull.merge_base or "", start=start if is_open else "", is_open=is_open)


def _is_bare(review: models.PullReview) -> bool:
    return review.state == "COMMENT" and not review.body


def _comment(comment: PlacedComment, *, spans: bool) -> models.CreatePullReviewComment:
    lines = comment.lines if spans else comment.lines[-1:]
    first, last = (line.on(comment.side) for line in (comment.lines[0], comment.lines[-1]))
    side = "Old lines" if comment.side == "old" else "Lines"
    heading = f"{side} {first}-{last}:" if lines != comment.lines else None
    suggestion = comment.suggestion and f"Suggested change:\n{fenced(comment.suggestion)}"
    # Given both numbers, the forge would put the comment on the old side.
    is_new = comment.side == "new" or (len(lines) == 1 and lines[0].new is not None)
    return models.CreatePullReviewComment(
        path=comment.file.path,
        body=paragraphs(heading, comment.body, suggestion),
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
