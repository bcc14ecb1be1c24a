import base64
from collections.abc import Iterator, Sequence

from anyforge.concurrency import in_thread
from anyforge.features.files.port.committing import CommitBase, Committing, FileChange, NewCommit
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Project
from anyforge_api.gitlab import calls, models


class GitLabCommitting(GitLabAdapter, Committing):
    async def messages_since(self, project: Project, parent: str, head: str) -> dict[str, str] | None:
        found, complete = await self.rows(calls.list_commits(project, ref_name=f"{parent}..{head}")).first(1)
        return {row.id or "": row.message or "" for row in found} if complete else None

    def can_commit(self, changes: Sequence[FileChange]) -> bool:
        return True

    async def commit(
        self, project: Project, base: CommitBase, message: str, changes: Sequence[FileChange]
    ) -> NewCommit:
        # A sha cannot change, and without a start branch GitLab would hold the guards against the default one.
        actions = (action for change in changes for action in _actions(change, guarded=bool(base.start_branch)))
        body = models.CreateCommitBody(
            branch=base.branch,
            commit_message=message,
            start_branch=None if base.start_branch == base.branch else base.start_branch,
            start_sha=None if base.start_branch else base.parent,
            stats=False,
            actions=await in_thread(lambda: list(actions)),
        )
        made = await self.send(calls.create_commit(project, body))
        return NewCommit(made.id, made.web_url)


def _actions(change: FileChange, *, guarded: bool) -> Iterator[models.CommitAction]:
    action, before = models.CommitAction(action="create", file_path=change.path), change.before
    if change.data is not None:
        action.content, action.encoding = base64.b64encode(change.data).decode(), "base64"
    if before:
        action.last_commit_id = before.guard if guarded else None
        if change.path is None:
            action.action, action.file_path = "delete", before.path
        elif change.path == before.path:
            action.action = "update"
        else:
            action.action, action.previous_path = "move", before.path
    if action.action != "update" or change.data is not None:
        yield action
    if change.executable is not None:
        yield models.CommitAction(action="chmod", file_path=change.path, execute_filemode=change.executable)
