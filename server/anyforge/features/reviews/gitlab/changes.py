from collections.abc import Awaitable
from contextlib import suppress

import msgspec

from anyforge.client.paging import Rows
from anyforge.concurrency import in_thread, together
from anyforge.errors import NotFound, ToolError
from anyforge.features.commits.port import CommitRow, commit_row
from anyforge.features.reviews.diff_cache import DiffCache
from anyforge.features.reviews.port import MORE_FILES, Changes, DiffNotReady, DiffVersion
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.forges.gitlab.diffs import OVERFLOW, file_diff
from anyforge.forges.streamed_diffs import streamed_diff
from anyforge.results import Listing, Paging, Project
from anyforge.structs import replace
from anyforge.text.diffs import Diff, FileDiff, WantedFiles
from anyforge.text.times import timestamp
from anyforge_api.gitlab import calls, models

# Some versions answer 500 to a larger page of this one list.
DIFFS_PER_PAGE = 30
STILL_PREPARING = (None, "preparing", "checking", "unchecked")
# The system notes that a review leaves.
REVIEWED = ("approved this merge request", "requested changes", "left review comments")


class GitLabChanges(GitLabAdapter, Changes):
    def files(self, project: Project, number: int) -> Rows[FileDiff]:
        rows = self.rows(calls.list_merge_request_diffs(project, number))
        return replace(rows, largest=DIFFS_PER_PAGE).map(file_diff)

    async def current_version(self, project: Project, number: int) -> DiffVersion:
        return _version(await self.send(calls.get_merge_request(project, number)))

    async def pushed_version(self, project: Project, number: int) -> DiffVersion:
        request = await self.send(calls.get_merge_request(project, number))
        version, is_own = _version(request), request.source_project_id in (None, request.target_project_id)
        source = project if is_own else Project(str(request.source_project_id))
        # A fork may be private, or outside the allowlist.
        with suppress(ToolError):
            if version.is_open and request.source_branch:
                branch = await self.send(calls.get_branch(source, request.source_branch))
                return replace(version, is_behind=bool(branch.commit and branch.commit.id != version.head))
        return version

    async def diff(self, project: Project, number: int, wanted: WantedFiles, cache: DiffCache) -> Diff:
        if kept := cache.read("stored"):
            return Diff(msgspec.msgpack.decode(kept, type=list[FileDiff]))
        files = await self.files(project, number).all()
        cache.draft("stored").write(msgspec.msgpack.encode(files))
        return Diff(files)

    async def changed_files(self, project: Project, number: int, most: int) -> Diff:
        # The list of files does not say where GitLab stopped storing them, or has yet to start.
        version, (files, is_complete) = await together(
            self.current_version(project, number), self.files(project, number).first(most)
        )
        return Diff(files, OVERFLOW if version.overflows else None if is_complete else MORE_FILES)

    async def fill_gaps(
        self, project: Project, number: int, version: DiffVersion, diff: Diff, wanted: WantedFiles, cache: DiffCache
    ) -> Diff:
        # Comments are placed on GitLab's stored diff, so the raw one only fills its gaps.
        if not version.overflows and not any(file.missing and wanted.covers(file) for file in diff.files):
            return diff
        call = calls.get_merge_request_raw_diff(project, str(number))
        try:
            raw = await in_thread(cache.read_diff, "raw", wanted) or await streamed_diff(
                self.sender, call, wanted, cache.draft("raw").write
            )
        except NotFound:
            return Diff(diff.files, OVERFLOW if version.overflows else None)
        by_path = {file.path: file for file in raw.files}
        files = [
            _filled(file, by_path[file.path]) if file.missing and file.path in by_path else file for file in diff.files
        ]
        listed = {path for file in files for path in (file.path, file.old_path)}
        return Diff(files + [replace(file, takes_comments=False) for file in raw.files if file.path not in listed])

    async def commits(self, project: Project, number: int, paging: Paging) -> Listing[CommitRow]:
        rows = self.rows(calls.list_merge_request_commits(project, number))
        return await rows.map(lambda c: commit_row(c.id, c.committed_date, c.author_name, c.message or c.title)).page(
            paging
        )

    async def past_versions(self, project: Project, number: int) -> dict[int, DiffVersion]:
        return {
            push.id or 0: DiffVersion(head=push.head_commit_sha or "", base=push.base_commit_sha or "")
            for push in await self._pushes(project, number)
        }

    async def _pushes(self, project: Project, number: int) -> list[models.MergeRequestDiff]:
        """Return the versions of a merge request's diff, one for each push, oldest first."""
        pushes = await self.rows(calls.list_merge_request_versions(project, number)).all()
        return [push for push in reversed(pushes) if push.head_commit_sha]

    async def last_reviewed(self, project: Project, number: int, username: Awaitable[str]) -> str | None:
        """Return the head of the last push before the user's review, since GitLab does not record what a
        review was of.
        """
        discussions, pushes, me = await together(
            self.rows(calls.list_discussions(project, number)).all(), self._pushes(project, number), username
        )
        opening = [discussion.notes[0] for discussion in discussions if discussion.notes]
        mine = [note for note in opening if note.author and note.author.username == me]
        reviews = [note for note in mine if (note.body in REVIEWED if note.system else note.position)]
        # A plain comment may be a review's summary or a mere "I will look". Too early a base hides nothing.
        notes = reviews or [note for note in mine if not note.system][:1]
        if not (latest := max(filter(None, (timestamp(note.created_at) for note in notes)), default=None)):
            return None
        earlier = [push for push in pushes if (pushed := timestamp(push.created_at)) and pushed <= latest]
        return earlier[-1].head_commit_sha if earlier else None


def _version(request: models.MergeRequest) -> DiffVersion:
    refs, is_open = request.diff_refs or models.DiffRefs(), request.state not in ("closed", "merged")
    is_prepared = request.prepared_at or request.detailed_merge_status not in STILL_PREPARING
    if not refs.head_sha and is_open and not is_prepared:
        raise DiffNotReady("GitLab has no diff for this merge request yet. Try again in a few seconds.")
    return DiffVersion(
        head=refs.head_sha or "",
        base=refs.base_sha or "",
        start=refs.start_sha or "",
        is_open=is_open,
        overflows=(request.changes_count or "").endswith("+"),
        # This is how GitLab fails its check while the branch and the diff have different heads.
        is_behind=request.detailed_merge_status == "conflict" and request.has_conflicts is False,
    )


def _filled(stored: FileDiff, raw: FileDiff) -> FileDiff:
    # The two can disagree on whether a much changed file was renamed, and then their lines do not correspond.
    takes_comments = stored.takes_comments and stored.old_path == raw.old_path
    return replace(raw, generated=stored.generated, takes_comments=takes_comments)
