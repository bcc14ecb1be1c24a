from abc import ABC, abstractmethod
from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from anyforge.features.commits.file_rows import FileRow
from anyforge.results import Listing, Paging, Project, Result, Text
from anyforge.text.diffs import Diff, WantedFiles
from anyforge.text.mailmap import Mailmap
from anyforge.text.shas import SHORT_SHA
from anyforge.text.times import day

if TYPE_CHECKING:
    from anyforge.git.history import Commit

TITLE_CHARACTERS = 200


class CommitFilter(Struct, frozen=True):
    ref: str | None = None
    since: datetime | None = None
    # `since` and `until` are inclusive, and about the time of committing.
    until: datetime | None = None
    path: str | None = None
    # Part of "Name <email>", in any letter case.
    author: str | None = None
    all_refs: bool = False
    first_parent: bool = False
    # A username whose commits count as the author's too, where the forge links commits to accounts.
    account: str | None = None
    merges: Literal["only", "none"] | None = None
    # A text whose number of occurrences a commit changed, or with `regex` a pattern for its changed lines.
    changed_text: str | None = None
    regex: bool = False
    oldest_first: bool = False


class ListedCommit(Struct, frozen=True):
    """Hold a commit as the forge lists it, before the project's mailmap is applied."""

    sha: str
    committed: str | None
    author: str
    email: str
    message: str


class CommitRow(Result, kw_only=True):
    sha: str
    date: str | None
    author: str | None
    title: str


class CommitDetail(Result, kw_only=True):
    sha: str
    author: str | None
    email: str | None
    # When it was committed.
    date: str | None
    # When it was first written, if that is another time.
    authored: str | None
    committer: str | None
    parents: list[str]
    added: int | None
    removed: int | None
    merge_request: int | None = None
    url: str | None
    note: str | None = None
    next: str | None = None
    message: Text
    files: list[FileRow] | None = None


class MergeRequestRow(Result, kw_only=True):
    number: int
    author: str | None
    title: str
    labels: list[str]


class Comparison(Listing[CommitRow], kw_only=True):
    base: str | None
    head: str
    total_files: int | None
    added: int | None
    removed: int | None
    # The merge requests that were merged by this page's commits.
    merge_requests: list[MergeRequestRow]
    files: list[FileRow]


class BlameRow(Result, kw_only=True):
    lines: str
    sha: str
    date: str | None
    author: str
    merge_request: int | None
    # The range's first line that is not blank.
    text: str
    # Only in a commit's first row of a page.
    title: str | None


class MergedRequest(Struct, frozen=True):
    """Hold a merge request, and the commit by which it entered its target branch."""

    row: MergeRequestRow
    # None while it is open.
    sha: str | None


def title_of(message: str | None, most: int = TITLE_CHARACTERS) -> str:
    title = (message or "").lstrip().partition("\n")[0].rstrip()
    return f"{title[:most]}…" if len(title) > most else title


def commit_row(sha: str | None, committed: str | None, author: str | None, message: str | None) -> CommitRow:
    return CommitRow(sha=(sha or "")[:SHORT_SHA], date=day(committed), author=author, title=title_of(message))


def rows_of(commits: Iterable["ListedCommit | Commit"], mailmap: Mailmap) -> list[CommitRow]:
    return [commit_row(c.sha, c.committed, mailmap.author(c.author, c.email)[0], c.message) for c in commits]


class Commits(ABC):
    """Read what the forge's own routes answer exactly about commits. The rest is asked of the mirror."""

    @abstractmethod
    async def list_commits(self, project: Project, wanted: CommitFilter, paging: Paging) -> Listing[ListedCommit]:
        """List commits, newest first. An empty project has no rows, and an unknown ref is an error."""

    @abstractmethod
    async def email_of(self, username: str) -> str | None:
        """Return the address by which the forge links commits to an account, if it does."""

    @abstractmethod
    async def get_commit(self, project: Project, ref: str | None, *, stats: bool = False) -> CommitDetail:
        """Return one commit, or with no ref the head of the default branch."""

    @abstractmethod
    async def small_diff(self, project: Project, ref: str, wanted: WantedFiles) -> Diff | None:
        """Return a commit's diff against its first parent, or None if the forge cuts it or it is too large to read per
        page.
        """

    @abstractmethod
    async def any_diff(self, project: Project, ref: str, wanted: WantedFiles) -> Diff:
        """Return a commit's diff of any size, for when there is no git. Only the wanted files need their hunks."""

    @abstractmethod
    async def merge_request_of(self, project: Project, sha: str) -> MergedRequest | None:
        """Return the merge request that first merged a commit, or else an open one that holds it."""

    @abstractmethod
    async def merged_since(self, project: Project, since: datetime, most: int) -> list[MergedRequest] | None:
        """Return at least the merge requests merged since then, or None if that would take reading more than `most`
        rows.
        """


class CountRow(Result, kw_only=True):
    author: str | None = None
    file: str | None = None
    month: str | None = None
    commits: int
