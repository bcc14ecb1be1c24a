"""Make one atomic commit of several files."""

from contextlib import suppress
from typing import Annotated

from anyforge.concurrency import in_thread, together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import Alias, Prose, WholeProject
from anyforge.errors import ForgeError, NotFound, ToolError
from anyforge.features.files.applying_edits import BeyondTheApi, CheckedEdits, changes_for_the_api, checked
from anyforge.features.files.committing_with_git import commit_with_git
from anyforge.features.files.edits import FileEdit
from anyforge.features.files.other_projects import with_source_named
from anyforge.features.files.port.committing import CommitBase, FileChange, NewCommit
from anyforge.features.files.replaying import Replay, Replayed, Verb, replay
from anyforge.features.files.resolutions import Conflicted, Resolutions
from anyforge.features.files.tools.reading import TOKEN_DIGITS
from anyforge.features.projects.features import before_writing
from anyforge.features.refs.creation_errors import IF_PROTECTED, is_unexplained, why_not_created
from anyforge.features.refs.names import Branch, StartRef, check_new_name
from anyforge.features.refs.open_requests import fork_advice
from anyforge.features.refs.port.refs import CommitSha
from anyforge.features.refs.pushing import BranchMoved
from anyforge.features.refs.resolving import resolve_ref
from anyforge.forges.capabilities import COMMIT_ONTO_A_SHA
from anyforge.results import ImpliedRows, Project, Result
from anyforge.structs import replace
from anyforge.text.edits import changed_lines
from anyforge.text.encodings import encoding_of
from anyforge.text.names import quoted
from anyforge.text.shas import SHORT_SHA, blob_sha

FILES_A_COMMIT = 200
# In each round that ours loses, another writer's commit lands.
ATTEMPTS = 20
# The forges answer a lost race for the branch with any of these.
RACE_STATUSES = (400, 403, 404, 409, 422, 500)
CHANGED_MEANWHILE = ("sha does not match", "has changed since")
# GitLab says this of a protected branch, and also to someone who may push to no branch at all.
NOT_A_PUSHER = "not allowed to push into this branch"
BY_A_RULE = ("not allowed to push", "cannot commit", "protected")
NO_WRITE_ACCESS = "permission to write"
IN_A_FORK = (
    "Without write access, use manage_repository fork, commit there to a new branch, and give "
    "manage_merge_request create the source_branch OWNER/FORK:BRANCH."
)

commit_files = Tool("commit_files", "code", features=("code",))


class ChangedFile(Result):
    path: str
    last_commit_sha: str


class Committed(Result, kw_only=True):
    sha: str | None
    branch: str
    url: str | None
    # Each is None where the files were not read.
    lines_added: int | None
    lines_removed: int | None
    files_edited: int | None
    files_copied: int | None
    files_moved: int | None
    files_deleted: int | None
    # The files with new content, less those of a glob, each with the token that its next edit takes.
    files: list[ChangedFile]


@commit_files.action(
    Effect.DESTRUCTIVE,
    check="browse_commits list",
    replaces="POST P/(repository/commits|contents)|(POST|PUT|DELETE) P/(repository/files|contents)/*",
)
async def commit(
    ctx: Context,
    project: WholeProject,
    branch: Branch,
    message: Annotated[Prose, Alias("commit_message")] | None = None,
    files: Annotated[list[FileEdit], Alias("actions")] | None = None,
    start_ref: Annotated[StartRef, "creates branch from it", Alias("start_branch")] | None = None,
    overwrite: Annotated[bool, "replace even a binary or very long file"] = False,
    cherry_pick: Annotated[str, "sha, A..B or !12; replaces files and message"] | None = None,
    revert: Annotated[str, "likewise"] | None = None,
    resolutions: Resolutions | None = None,
) -> Committed | Replayed | Conflicted:
    """Make one atomic commit. In update and move (from_path to path), content replaces old_text, which must occur
    once unless replace_all (in path, or all of glob); repeat a path for more edits. Without old_text, content
    replaces the whole file, which needs last_commit_sha. copy with from_ref restores.
    move, copy and delete take folders."""
    if sum(map(bool, (files, cherry_pick, revert))) != 1:
        raise ToolError("Give one of files, cherry_pick and revert.")
    if files and (resolutions or not message):
        raise ToolError("files needs message, and does not take resolutions.")
    if len({edit.path for edit in files or ()}) > FILES_A_COMMIT:
        raise ToolError(f"One commit takes at most {FILES_A_COMMIT} files. Split it into several.")
    await ctx.permissions.writes_branch(project, branch)
    for _ in range(ATTEMPTS):
        base = await before_writing(
            ctx, project, "code", _base(ctx, project, branch, None if start_ref == branch else start_ref)
        )
        with suppress(BranchMoved):
            if files and message:
                return await commit_edits(ctx, project, base, message, files, overwrite=overwrite)
            verb: Verb = "revert" if revert else "cherry_pick"
            return await replay(
                ctx, project, base, Replay(verb, revert or cherry_pick or "", message, resolutions or ())
            )
    raise _keeps_moving(branch)


async def commit_edits(
    ctx: Context, project: Project, base: CommitBase, message: str, edits: list[FileEdit], *, overwrite: bool
) -> Committed:
    """Commit through the forge's API, which can sign and needs no git. What that cannot do, git does."""
    edits = list(await together(*(with_source_named(ctx, edit) for edit in edits)))
    asked = await checked(ctx, project, base.parent, edits, overwrite=overwrite)
    for _ in range(ATTEMPTS):
        try:
            changes = await changes_for_the_api(ctx, project, base.parent, asked)
        except BeyondTheApi:
            sha, changes = await commit_with_git(ctx, project, base, message, asked)
            return await in_thread(_receipt, base.branch, NewCommit(sha, None), changes, asked)
        try:
            made = await _send(ctx, project, base, message, changes)
            return await in_thread(_receipt, base.branch, made, changes, asked)
        except ForgeError as error:
            if not (head := await _head_without_ours(ctx, project, base, message, changes, error)):
                raise await _explained(ctx, project, base, error) from None
        ctx.journal.settle("undone")
        base = replace(base, parent=head)
    raise _keeps_moving(base.branch)


def _keeps_moving(branch: str) -> ToolError:
    return ToolError(f"Others keep committing to {quoted(branch)}, so nothing was committed. Send this again.")


async def _base(ctx: Context, project: Project, branch: str, start_ref: str | None) -> CommitBase:
    refs = ctx.ports.refs
    if start_ref is None:
        if head := await refs.branch_head(project, branch):
            return CommitBase(branch, head, branch)
        if not (await ctx.ports.projects.get_project(project)).empty:
            advice = await fork_advice(ctx, project, branch) or "Pass start_ref to create it."
            raise NotFound(f"Branch {quoted(branch)} not found. {advice}")
        check_new_name(branch)
        return CommitBase(branch, None, None)
    check_new_name(branch)
    head, tagged, start = await together(
        refs.branch_head(project, branch),
        refs.tag_commit(project, branch),
        resolve_ref(ctx, project, start_ref, writing=True),
    )
    if tagged and not head:
        raise ToolError(
            f"{quoted(branch)} is a tag, and a branch of that name would be mistaken for it. Choose another."
        )
    if head is None:
        # A tag may share the name behind refs/heads/, and the forges would start from that.
        is_plain = start.kind == "branch" and start.name == start_ref
        return CommitBase(branch, str(start.sha), start.name if is_plain else None)
    if head != start.sha:
        raise ToolError(
            f"Branch {quoted(branch)} already exists, and is not at {quoted(start_ref)}. "
            "Leave start_ref out to commit onto it, or choose another name."
        )
    return CommitBase(branch, head, branch)


async def _send(ctx: Context, project: Project, base: CommitBase, message: str, changes: list[FileChange]) -> NewCommit:
    port = ctx.ports.committing
    if base.start_branch or not base.parent or await ctx.connection.can(COMMIT_ONTO_A_SHA):
        return await port.commit(project, base, message, changes)
    with ctx.journal.step(f"branch {base.branch} created at {base.parent[:SHORT_SHA]}, without the commit"):
        await ctx.ports.refs.create_branch(project, base.branch, base.parent)
    try:
        return await port.commit(project, replace(base, start_branch=base.branch), message, changes)
    except ForgeError as error:
        # After a proxy's 502 or 504, the commit may still be on its way.
        if error.status <= 500:
            await _take_back(ctx, project, base.branch, base.parent)
        raise


async def _head_without_ours(
    ctx: Context, project: Project, base: CommitBase, message: str, changes: list[FileChange], error: ForgeError
) -> str | None:
    """Return the branch's new head, if another writer has moved it and our commit is known not to be on it."""
    if error.status not in RACE_STATUSES or base.start_branch != base.branch or not base.parent:
        return None
    with suppress(ToolError):
        head = await ctx.ports.refs.branch_head(project, base.branch)
        if not head or head == base.parent:
            return None
        if error.status < 500:
            return head
        messages = await ctx.ports.committing.messages_since(project, base.parent, head)
        if messages is not None:
            alike = [sha for sha, said in messages.items() if said.split()[:1] == message.split()[:1]]
            if not any(await together(*(_shows(ctx, project, sha, changes[0]) for sha in alike))):
                return head
    return None


async def _shows(ctx: Context, project: Project, commit: str, change: FileChange) -> bool:
    """Tell whether a commit has the file as this change leaves it."""
    before = change.before
    path = change.path or (before.path if before else "")
    async with ctx.ports.files.open(project, path, CommitSha(commit)) as blob:
        if blob is None or change.path is None:
            return blob is None and change.path is None
        is_edit = before and before.path == path and change.data is not None
        return not is_edit or not blob.sha or blob.sha.startswith(_token(change.data or b"", commit))


async def _explained(ctx: Context, project: Project, base: CommitBase, error: ForgeError) -> ToolError:
    branch, is_new = base.branch, base.start_branch != base.branch
    if any(words in error.detail for words in CHANGED_MEANWHILE):
        return ToolError(f"Conflict: a file changed meanwhile. Read it again and redo the edit. {error}")
    if is_new and is_unexplained(error):
        return await why_not_created(ctx, project, "branch", branch, error)
    if error.status >= 500 or not any(words in error.detail for words in (*BY_A_RULE, NO_WRITE_ACCESS)):
        return error
    by_a_rule = NO_WRITE_ACCESS not in error.detail
    if by_a_rule and is_new:
        advice = f"You may not create the branch {quoted(branch)}. {IF_PROTECTED}"
    elif by_a_rule and await ctx.ports.refs.is_protected(project, branch):
        advice = (
            f"Branch {quoted(branch)} is protected, so nothing was committed. Give a new branch, with start_ref "
            f"{branch}, then use manage_merge_request create."
        )
    elif by_a_rule and NOT_A_PUSHER not in error.detail:
        return error
    else:
        advice = f"You may not commit to {project}."
    advice += f' {IN_A_FORK} The forge said: "{error.detail}".'
    # Still the forge's error, since an archived project may be the real cause.
    return error.reworded(advice)


def _receipt(branch: str, made: NewCommit, changes: list[FileChange], asked: CheckedEdits) -> Committed:
    counts = [_changed_lines(change) for change in changes]
    deleted = [change.before for change in changes if change.before and change.path is None]
    written = {change.path: change.data for change in changes if change.path and change.data is not None}
    has_glob, named = any(edit.glob for edit in asked.edits), {edit.path for edit in asked.edits}
    copies = sum(bool(change.copied) for change in changes)
    # A copy or a large file is committed unread.
    is_counted = not copies and all(c.before.data is not None for c in changes if c.before and c.data is not None)
    files = [
        ChangedFile(path, _token(data, made.sha)) for path, data in written.items() if path in named or not has_glob
    ]
    return Committed(
        sha=made.sha,
        branch=branch,
        url=made.url,
        lines_added=sum(added for added, _ in counts) if is_counted else None,
        lines_removed=sum(n for _, n in counts) if is_counted and all(f.data is not None for f in deleted) else None,
        files_edited=len(written) if has_glob else None,
        files_copied=copies or None,
        files_moved=sum(bool(c.before and c.path not in (None, c.before.path)) for c in changes) or None,
        files_deleted=len(deleted) or None,
        # Only a caller who gave a token now holds a stale one.
        files=files if any(edit.last_commit_sha for edit in asked.edits) else ImpliedRows(files),
    )


async def _take_back(ctx: Context, project: Project, branch: str, sha: str) -> None:
    """Remove the branch that this call made, unless something has reached it since."""
    refs = ctx.ports.refs
    with suppress(ToolError):
        if await refs.branch_head(project, branch) == sha:
            await refs.delete_branch(project, branch)
            ctx.journal.settle("undone")


def _changed_lines(change: FileChange) -> tuple[int, int]:
    old = (change.before and change.before.data) or b""
    new = b"" if change.path is None else change.data
    if new is None or not (encoding := encoding_of(old)):
        return 0, 0
    return changed_lines(old.decode(encoding, "replace"), new.decode(encoding_of(new) or "utf-8", "replace"))


def _token(data: bytes, commit_sha: str | None) -> str:
    algorithm = "sha256" if len(commit_sha or "") == 64 else "sha1"
    return blob_sha(data, algorithm=algorithm)[:TOKEN_DIGITS]
