import base64
from collections.abc import Sequence

from anyforge.concurrency import in_thread
from anyforge.features.files.port.committing import CommitBase, Committing, FileChange, NewCommit
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Project
from anyforge_api.forgejo import calls, models


class ForgejoCommitting(BaseAdapter, Committing):
    async def messages_since(self, project: Project, parent: str, head: str) -> dict[str, str] | None:
        call = calls.list_commits(project, sha=head, not_=parent, stat=False, verification=False, files=False)
        found, complete = await self.rows(call, counted=False).first(1)
        return {row.sha or "": (row.commit and row.commit.message) or "" for row in found} if complete else None

    def can_commit(self, changes: Sequence[FileChange]) -> bool:
        # It writes each file anew, so a link would become a plain file, and one that was not read would be emptied.
        kept = [change.before for change in changes if change.before and change.path]
        return not any(file.is_symlink or file.is_lfs or file.data is None for file in kept)

    async def commit(
        self, project: Project, base: CommitBase, message: str, changes: Sequence[FileChange]
    ) -> NewCommit:
        start = base.start_branch or base.branch
        body = models.ChangeFilesOptions(
            branch=start,
            new_branch=None if start == base.branch else base.branch,
            message=message,
            files=await in_thread(lambda: list(map(_operation, changes))),
        )
        made = (await self.send(calls.change_files(project, body))).commit
        return NewCommit(made.sha, made.html_url) if made else NewCommit(None, None)


def _operation(change: FileChange) -> models.ChangeFileOperation:
    before = change.before
    if before is None:
        return models.ChangeFileOperation(operation="create", path=change.path or "", content=_encoded(change.data))
    if change.path is None:
        return models.ChangeFileOperation(operation="delete", path=before.path, sha=before.guard)
    return models.ChangeFileOperation(
        operation="update",
        path=change.path,
        from_path=None if change.path == before.path else before.path,
        sha=before.guard,
        # A move without content would empty the file.
        content=_encoded(before.data if change.data is None else change.data),
    )


def _encoded(data: bytes | None) -> str:
    assert data is not None
    return base64.b64encode(data).decode()
