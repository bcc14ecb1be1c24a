from datetime import datetime

from anyforge.client.paging import Batch, Rows
from anyforge.concurrency import together
from anyforge.features.commits.port import (
    CommitDetail,
    CommitFilter,
    Commits,
    ListedCommit,
    MergedRequest,
    MergeRequestRow,
)
from anyforge.features.refs.port.refs import no_such_ref
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.forges.gitlab.diffs import OVERFLOW, file_diff
from anyforge.results import Listing, Paging, Project, Text
from anyforge.structs import replace
from anyforge.text.diffs import Diff, FileDiff, WantedFiles
from anyforge.text.shas import SHORT_SHA
from anyforge.text.times import moment, rfc3339
from anyforge_api.gitlab import calls, models

# The default, and the most that an instance can be set to.
FILE_LIMITS = (1000, 3000)
LARGE_COMMIT_LINES = 5000
LARGE_COMMIT_BYTES = 1_000_000
# What could make plain text an invalid pattern, which git refuses.
PATTERN_SYNTAX = frozenset("[\\")


class GitLabCommits(GitLabAdapter, Commits):
    async def email_of(self, username: str) -> str | None:
        return None

    async def list_commits(self, project: Project, wanted: CommitFilter, paging: Paging) -> Listing[ListedCommit]:
        if wanted.author:
            listing = await self._by_author(project, wanted, wanted.author, paging)
        else:
            listing = await self._log(project, wanted).page(paging)
        if wanted.ref and not listing.items:
            # An unknown ref gives an empty list too.
            await self.get_commit(project, wanted.ref)
        return listing.with_items(list(map(_listed, listing.items)))

    async def _by_author(
        self, project: Project, wanted: CommitFilter, author: str, paging: Paging
    ) -> Listing[models.Commit]:
        def is_theirs(commit: models.Commit) -> bool:
            return author.casefold() in f"{commit.author_name} <{commit.author_email}>".casefold()

        listing = await self._log(project, wanted, _any_case_pattern(author)).page(paging)
        if not listing.items and not PATTERN_SYNTAX.intersection(author):
            # The docs promise only plain text, and a compatible server may take nothing else.
            plain = await self._log(project, wanted, author).page(paging)
            return plain if all(map(is_theirs, plain.items)) else listing
        if all(map(is_theirs, listing.items)):
            return listing
        # GitLab ignores the filter before 15.10.
        return await self._log(project, wanted).where(is_theirs).page(paging)

    def _log(self, project: Project, wanted: CommitFilter, author: str | None = None) -> Rows[models.Commit]:
        call = calls.list_commits(
            project,
            ref_name=wanted.ref,
            since=rfc3339(wanted.since),
            until=rfc3339(wanted.until),
            path=wanted.path,
            author=author,
            all_=wanted.all_refs or None,
            first_parent=wanted.first_parent or None,
        )
        commits = self.rows(call, counted=False)
        return _newest_first(commits) if wanted.all_refs else commits

    async def get_commit(self, project: Project, ref: str | None, *, stats: bool = False) -> CommitDetail:
        if not (found := await self.find(calls.get_commit(project, ref or "HEAD", stats=stats))):
            raise no_such_ref(ref)
        return CommitDetail(
            sha=found.id or "",
            author=found.author_name,
            email=found.author_email,
            date=moment(found.committed_date),
            authored=moment(found.authored_date),
            committer=found.committer_name if found.committer_name != found.author_name else None,
            parents=[sha[:SHORT_SHA] for sha in found.parent_ids or ()],
            added=found.stats.additions if stats and found.stats else None,
            removed=found.stats.deletions if stats and found.stats else None,
            url=found.web_url,
            message=Text((found.message or "").removesuffix("\n")),
        )

    async def small_diff(self, project: Project, ref: str, wanted: WantedFiles) -> Diff | None:
        rows = self.rows(calls.get_commit_diff(project, ref)).map(file_diff)
        commit, (files, is_whole) = await together(self.get_commit(project, ref, stats=True), rows.first(1))
        diff = _checked(files, commit)
        return diff if is_whole and not diff.incomplete and not any(file.missing for file in files) else None

    async def any_diff(self, project: Project, ref: str, wanted: WantedFiles) -> Diff:
        rows = self.rows(calls.get_commit_diff(project, ref)).map(file_diff)
        commit, files = await together(self.get_commit(project, ref, stats=True), rows.all())
        return _checked(files, commit)

    async def merge_request_of(self, project: Project, sha: str) -> MergedRequest | None:
        found = await self.send(calls.list_commit_merge_requests(project, sha, per_page=100))
        # Later ones only carried it on to other branches.
        merged = sorted((one for one in found if one.state == "merged"), key=lambda one: moment(one.merged_at) or "")
        return next((_merged_request(one) for one in (*merged, *found) if one.state in ("merged", "opened")), None)

    async def merged_since(self, project: Project, since: datetime, most: int) -> list[MergedRequest] | None:
        call = calls.list_merge_requests(project, state="merged", updated_after=rfc3339(since))
        found, is_whole = await self.rows(call).first(most)
        return list(map(_merged_request, found)) if is_whole else None


def _merged_request(request: models.MergeRequestBasic) -> MergedRequest:
    author = request.author.username if request.author else None
    row = MergeRequestRow(
        number=request.iid or 0, author=author, title=request.title or "", labels=request.labels or []
    )
    # A fast-forward makes no commit of its own.
    sha = request.merge_commit_sha or request.squash_commit_sha or request.sha
    return MergedRequest(row, sha if request.state == "merged" else None)


def _checked(files: list[FileDiff], commit: CommitDetail) -> Diff:
    # Nothing in the list says that it was cut, but the commit's own counts are of every file.
    listed = sum((file.added or 0) + (file.removed or 0) for file in files)
    counted = (commit.added or 0) + (commit.removed or 0)
    # In a small commit the two differ only over what counts as a rename.
    is_large = counted >= LARGE_COMMIT_LINES or sum(len(file.hunks) for file in files) >= LARGE_COMMIT_BYTES
    is_cut = (is_large and listed < counted) or len(files) in FILE_LIMITS
    return Diff(files, OVERFLOW if is_cut else None)


def _any_case_pattern(text: str) -> str:
    """Build a pattern that matches a text in any case, since GitLab hands `author` to git as a case-sensitive regex."""

    def pattern(character: str) -> str:
        lower, upper = character.lower(), character.upper()
        if lower == upper:
            return f"\\{character}" if character in ".[*^$\\" else character
        return f"[{lower}{upper}]" if character.isascii() else f"\\({lower}\\|{upper}\\)"

    return "".join(map(pattern, text))


def _newest_first(commits: Rows[models.Commit]) -> Rows[models.Commit]:
    """Sort each page newest first, since with `all` GitLab sends it backwards."""

    async def fetch(page: int, size: int) -> Batch:
        batch = await commits.fetch(page, size)
        oldest_first = sorted(batch.rows, key=lambda commit: moment(commit.committed_date) or "")
        return replace(batch, rows=oldest_first[::-1])

    return replace(commits, fetch=fetch)


def _listed(commit: models.Commit) -> ListedCommit:
    message = commit.message or commit.title or ""
    return ListedCommit(
        commit.id or "", commit.committed_date, commit.author_name or "", commit.author_email or "", message
    )
