from abc import ABC, abstractmethod
from collections.abc import Awaitable
from typing import Literal

from msgspec import Struct

from anyforge.errors import ToolError
from anyforge.features.commits.file_rows import FileRow
from anyforge.features.commits.port import CommitRow
from anyforge.features.reviews.diff_cache import DiffCache
from anyforge.features.tickets.port import Comment, Comments
from anyforge.results import Listing, Paging, Project
from anyforge.text.diffs import Diff, FileDiff, Line, Side, WantedFiles

MORE_FILES = "It changes more files than were read."

Verdict = Literal["approve", "request_changes", "comment"]

SUMMARY_FILES = 30


class ReviewSummary(Struct, frozen=True):
    # The first SUMMARY_FILES; the `files` action has them all.
    files: list[FileRow]
    total_files: int | None
    unresolved_threads: int


class DiffVersion(Struct, frozen=True, kw_only=True):
    """Name the commits that a merge request's diff is between."""

    # Empty if it has no commits.
    head: str
    # Where it left the target branch.
    base: str = ""
    # The target branch's tip, when the forge last looked. Empty where it may hold the head.
    start: str = ""
    is_open: bool = True
    # It changes more files than the forge stores.
    overflows: bool = False
    # The branch has a push that the forge has yet to take in.
    is_behind: bool = False


class DiffNotReady(ToolError):
    """Report that the forge is still making a new merge request's diff."""


class PlacedComment(Struct, frozen=True):
    file: FileDiff
    side: Side
    # Lines that follow each other on `side`, or none for a comment on the whole file.
    lines: list[Line]
    body: str
    # An empty one removes the lines.
    suggestion: str | None = None

    @property
    def heading(self) -> str:
        """Name what the comment is on, for a forge that can only put it on one line."""
        if not self.lines:
            return "On the whole file:"
        side = "Old lines" if self.side == "old" else "Lines"
        return f"{side} {self.lines[0].on(self.side)}-{self.lines[-1].on(self.side)}:"


class ReviewPlan(Struct, frozen=True):
    """Carry what `check_review` found out to `post_review`."""

    skips_approval: bool = False
    # The reviewers to set first, where only a reviewer may give this verdict.
    reviewer_ids: tuple[int, ...] = ()


class Review(Struct, frozen=True):
    version: DiffVersion
    verdict: Verdict
    body: str
    comments: list[PlacedComment]
    plan: ReviewPlan
    # It stays pending, for the user to publish.
    is_draft: bool = False


class PostedReview(Struct, frozen=True):
    url: str | None = None
    note: str | None = None
    comment_id: int | None = None


class ReviewVerdict(Comment, frozen=True, kw_only=True):
    """Hold a review's summary, on a forge that lists reviews among the comments."""

    review_id: int | None
    verdict: Verdict | None
    # The verdict no longer counts.
    is_dismissed: bool = False


class Anchor(Struct, frozen=True, kw_only=True):
    """Name the lines that a thread was started on."""

    first: int
    last: int
    side: Side
    # The merge request's head when it had these numbers, if known.
    head: str
    # The commits and paths of the files in which the numbers may count, likeliest first.
    sources: tuple[tuple[str, str], ...]
    # One of the lines with its sign, where the forge keeps it.
    quote: str | None = None


class Suggestion(Struct, frozen=True):
    # The lines that it replaces.
    anchor: Anchor
    lines: list[str]
    # What those lines were when it was written, where the forge keeps that.
    replaced: list[str] | None = None


class ThreadPlace(Struct, frozen=True, kw_only=True):
    """Say where a thread's lines are now. With no numbers and not outdated, that could not be found out."""

    head: str = ""
    first: int | None = None
    last: int | None = None
    outdated: bool = False
    code: list[str] = []


class Thread(Struct, frozen=True, kw_only=True):
    # None where the forge takes no replies to it.
    id: str | None
    comments: list[Comment]
    # None when it is not something to resolve.
    resolved: bool | None = None
    path: str | None = None
    anchor: Anchor | None = None
    # The thread's id in full.
    address: str = ""
    # By comment id, where the forge has read them from the text itself.
    suggestions: dict[int | None, list[Suggestion]] = {}

    def answers_to(self, name: str) -> bool:
        return bool(self.id) and name in (self.id, self.address, *(str(comment.id) for comment in self.comments))


class Publication(Struct, frozen=True):
    """Hold a comment or a verdict with its place in the order in which they became visible."""

    # The id of what published it, then its own. A comment that was drafted early comes at its review's turn.
    order: tuple[int, int]
    comment: Comment
    thread: Thread

    @property
    def verdict(self) -> Verdict | None:
        return self.comment.verdict if isinstance(self.comment, ReviewVerdict) else None

    @property
    def is_dismissed(self) -> bool:
        return isinstance(self.comment, ReviewVerdict) and self.comment.is_dismissed


class Changes(ABC):
    """Read what a merge request changes."""

    @abstractmethod
    async def current_version(self, project: Project, number: int) -> DiffVersion: ...

    async def diffed_version(self, project: Project, number: int) -> DiffVersion:
        """Return the version that `diff` gives, on a forge where that can lag behind the branch."""
        return await self.current_version(project, number)

    async def pushed_version(self, project: Project, number: int) -> DiffVersion:
        """Return the diff's version with `is_behind` checked against the branch, which can cost a round trip more."""
        return await self.diffed_version(project, number)

    @abstractmethod
    async def diff(self, project: Project, number: int, wanted: WantedFiles, cache: DiffCache) -> Diff:
        """Return a merge request's diff. Every file is listed, but only the wanted ones need their hunks."""

    @abstractmethod
    async def changed_files(self, project: Project, number: int, most: int) -> Diff:
        """Return the files that a merge request changes, stopping at about `most`. They need not have hunks."""

    async def fill_gaps(
        self, project: Project, number: int, version: DiffVersion, diff: Diff, wanted: WantedFiles, cache: DiffCache
    ) -> Diff:
        """Add the files and hunks that the forge left out of `diff`."""
        return diff

    @abstractmethod
    async def commits(self, project: Project, number: int, paging: Paging) -> Listing[CommitRow]:
        """List a merge request's commits, newest first."""

    async def past_versions(self, project: Project, number: int) -> dict[int, DiffVersion]:
        """Return the diff's earlier versions by id, on a forge that records each push."""
        return {}

    @abstractmethod
    async def last_reviewed(self, project: Project, number: int, username: Awaitable[str]) -> str | None:
        """Return the head at this user's latest review. A reply in a thread is no review."""


class Threads(Comments):
    """Read and answer what people wrote on a merge request."""

    @abstractmethod
    async def threads(self, project: Project, number: int) -> list[Thread]:
        """Return all threads and plain comments, oldest first."""

    @abstractmethod
    async def publications(self, project: Project, number: int) -> list[Publication]:
        """Return all comments and verdicts, in any order."""

    async def find_comment(self, project: Project, number: int, comment_id: int) -> Comment | None:
        comments = (comment for thread in await self.threads(project, number) for comment in thread.comments)
        return next((comment for comment in comments if comment.id == comment_id), None)

    @abstractmethod
    async def reply(self, project: Project, number: int, thread: Thread, body: str, place: ThreadPlace) -> PostedReview:
        """Reply in a thread.

        Where the forge takes a reply only as a review, call `check_review` first and give `place`.
        """

    @abstractmethod
    async def set_resolved(self, project: Project, number: int, thread: Thread, *, resolved: bool) -> None: ...


class Reviews(Changes, Threads):
    @abstractmethod
    async def summary(self, project: Project, number: int) -> ReviewSummary: ...

    @abstractmethod
    async def check_review(
        self, project: Project, number: int, verdict: Verdict, *, is_draft: bool = False
    ) -> ReviewPlan:
        """Refuse a verdict that the forge would refuse, or with which it would post more than was asked."""

    @abstractmethod
    async def post_review(self, project: Project, number: int, review: Review) -> PostedReview:
        """Post a review's comments and verdict, by the plan from `check_review`."""
