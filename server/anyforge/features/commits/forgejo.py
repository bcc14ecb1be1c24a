import re
from datetime import datetime

from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.paging import Rows
from anyforge.errors import ForgeError
from anyforge.features.commits.port import (
    CommitDetail,
    CommitFilter,
    Commits,
    ListedCommit,
    MergedRequest,
    MergeRequestRow,
)
from anyforge.features.refs.port.refs import no_such_ref
from anyforge.forges.adapter import BaseAdapter
from anyforge.forges.streamed_diffs import streamed_diff
from anyforge.results import Listing, Paging, Project, Text, page_of
from anyforge.structs import replace
from anyforge.text.diffs import Diff, WantedFiles
from anyforge.text.git_diffs import DiffReader
from anyforge.text.shas import MAYBE_A_SHA, SHORT_SHA
from anyforge.text.times import moment, rfc3339
from anyforge_api.call import Call
from anyforge_api.forgejo import calls, models

USERNAME = re.compile(r"\w[\w.-]*", re.ASCII)
SMALL_DIFF_BYTES = 512 * 1024
NOBODY = models.CommitUser()


class ForgejoCommits(BaseAdapter, Commits):
    async def list_commits(self, project: Project, wanted: CommitFilter, paging: Paging) -> Listing[ListedCommit]:
        call = calls.list_commits(project, sha=wanted.ref, stat=False, verification=False, files=False)
        try:
            return await self.rows(call).map(_listed).page(paging)
        except ForgeError as error:
            # An unknown ref is a bare 404, and an empty repository 409.
            if wanted.ref and error.status in (404, 409):
                raise no_such_ref(wanted.ref) from None
            if error.status == 409:
                return page_of([], paging)
            raise

    async def email_of(self, username: str) -> str | None:
        user = await self.find(calls.get_user(username), NO_PROJECT) if USERNAME.fullmatch(username) else None
        return user.email if user else None

    async def get_commit(self, project: Project, ref: str | None, *, stats: bool = False) -> CommitDetail:
        # The route for one commit takes the ref in its path, where "v1.diff" would name another route.
        call = calls.list_commits(project, sha=ref, stat=stats, verification=False, files=False, page=1, limit=1)
        try:
            found, *_ = await self.send(call)
        except ForgeError as error:
            raise (no_such_ref(ref) if error.status in (404, 409) else error) from None
        author, committer = _author(found), _committer(found)
        return CommitDetail(
            sha=found.sha or "",
            author=author.name,
            email=author.email,
            date=moment(committer.date),
            authored=moment(author.date),
            committer=committer.name if committer.name != author.name else None,
            parents=[parent.sha[:SHORT_SHA] for parent in found.parents or () if parent.sha],
            added=found.stats.additions if found.stats else None,
            removed=found.stats.deletions if found.stats else None,
            url=found.html_url,
            message=Text(_message(found).removesuffix("\n")),
        )

    async def small_diff(self, project: Project, ref: str, wanted: WantedFiles) -> Diff | None:
        reader, size = DiffReader(wanted), 0
        try:
            async with self.sender.stream(await self._diff_call(project, ref)) as download:
                async for chunk in download.chunks:
                    if (size := size + len(chunk)) > SMALL_DIFF_BYTES:
                        return None
                    reader.feed(chunk)
        except ForgeError as error:
            # An unknown sha is a bare 404, and on Gitea 1.27 a 500.
            if error.status in (404, 500):
                await self.get_commit(project, ref)
            raise
        return reader.finish()

    async def any_diff(self, project: Project, ref: str, wanted: WantedFiles) -> Diff:
        return await streamed_diff(self.sender, await self._diff_call(project, ref), wanted)

    async def _diff_call(self, project: Project, ref: str) -> Call[str]:
        sha = ref if MAYBE_A_SHA.fullmatch(ref) else (await self.get_commit(project, ref)).sha
        return calls.get_commit_diff(project, sha, "diff")

    async def merge_request_of(self, project: Project, sha: str) -> MergedRequest | None:
        found = await self.find(calls.get_commit_pull(project, sha))
        return _merged_request(found) if found else None

    async def merged_since(self, project: Project, since: datetime, most: int) -> list[MergedRequest] | None:
        closed: Rows[models.PullRequest] = replace(
            self.rows(calls.list_pulls(project, state="closed", sort="recentupdate")), bound=most
        )
        earliest = rfc3339(since) or ""
        found, is_whole = await closed.until(lambda pull: (moment(pull.updated_at) or earliest) < earliest).first(most)
        return [_merged_request(pull) for pull in found if pull.merged] if is_whole else None


def _merged_request(pull: models.PullRequest) -> MergedRequest:
    labels = [label.name for label in pull.labels or () if label.name]
    author = pull.user.login if pull.user else None
    return MergedRequest(
        MergeRequestRow(number=pull.number or 0, author=author, title=pull.title or "", labels=labels),
        pull.merge_commit_sha,
    )


def _author(commit: models.Commit) -> models.CommitUser:
    return (commit.commit and commit.commit.author) or NOBODY


def _committer(commit: models.Commit) -> models.CommitUser:
    return (commit.commit and commit.commit.committer) or NOBODY


def _message(commit: models.Commit) -> str:
    return (commit.commit.message if commit.commit else None) or ""


def _listed(commit: models.Commit) -> ListedCommit:
    author = _author(commit)
    return ListedCommit(
        commit.sha or "", _committer(commit).date, author.name or "", author.email or "", _message(commit)
    )
