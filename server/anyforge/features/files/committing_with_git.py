"""Draft a commit's edits on the mirror's files, and push it, where the forge's API cannot make it."""

from contextlib import aclosing
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from anyforge import limits
from anyforge.concurrency import in_thread, together
from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.files.applying_edits import BYTES_A_COMMIT, NO_CHANGE, CheckedEdits, submodule_refusal
from anyforge.features.files.draft import Draft, holds
from anyforge.features.files.edits import EDITED_FILE_BYTES, FileEdit
from anyforge.features.files.other_projects import ForeignFiles, read_foreign_files
from anyforge.features.files.port.committing import CommitBase, FileChange, StoredFile
from anyforge.features.refs.pushing import committer_of, push_branch
from anyforge.features.refs.resolving import resolve_ref
from anyforge.results import Project
from anyforge.structs import replace
from anyforge.text.globs import Glob
from anyforge.text.names import quoted, some_of

if TYPE_CHECKING:
    from anyforge.git.mirror import Mirror
    from anyforge.git.trees import TreeEntry
    from anyforge.git.writing import Stored

CHANGED_FILES = 10_000
PLAIN, EXECUTABLE, LINK, SUBMODULE = "100644", "100755", "120000", "160000"


async def commit_with_git(
    ctx: Context, project: Project, base: CommitBase, message: str, asked: CheckedEdits
) -> tuple[str, list[FileChange]]:
    """Return the sha of the commit that was pushed, and its changes."""
    from anyforge.git.trees import empty_tree
    from anyforge.git.writing import RawCommit, as_message

    refs = list(dict.fromkeys(edit.from_ref for edit in asked.edits if edit.from_ref and not edit.from_project))
    foreign = await read_foreign_files(ctx, asked.edits)
    parents = [base.parent] if base.parent else []
    async with ctx.ports.mirrors.open(project, *refs) as mirror:
        found = await together(*(resolve_ref(ctx, project, ref, mirror, writing=True) for ref in refs))
        commits = {ref: str(each.sha) for ref, each in zip(refs, found, strict=True)}
        _, committer = await together(mirror.fetch_trees(*parents, *commits.values()), committer_of(ctx))
        if not (changes := await _drafted(ctx, mirror, base.parent, commits, foreign, asked)):
            raise ToolError(NO_CHANGE)
        await _refuse_what_git_would_damage(mirror, base.parent, changes)
        kept = {change.path: change for change in changes if change.path}
        edits: dict[str, Stored | None] = {change.before.path: None for change in changes if change.before}
        edits |= zip(kept, await together(*(_stored(mirror, change) for change in kept.values())), strict=True)
        tree = await mirror.write_tree(base.parent or empty_tree(mirror.remote.offer.object_format), edits)
        commit = RawCommit(tree=tree, parents=parents, author=committer, message=as_message(message))
        sha = await mirror.write_commit(commit, committer)
        pack = await mirror.pack(sha, [*parents, *(f"{source}^{{tree}}" for source in commits.values())])
        await push_branch(ctx, mirror, base.branch, base.head, sha, pack, messages=[message])
    return sha, changes


async def _drafted(
    ctx: Context,
    mirror: "Mirror",
    parent: str | None,
    commits: dict[str, str],
    foreign: ForeignFiles,
    asked: CheckedEdits,
) -> list[FileChange]:
    stored = await in_thread(_concerned, await mirror.tree(parent) if parent else [], asked.edits)
    elsewhere: dict[tuple[str, str, str], list[StoredFile]] = {}
    for source in {edit.copied_from for edit in asked.edits}:
        project, ref, path = source
        if project:
            elsewhere[source] = [await _imported(mirror, entry, data) for entry, data in foreign[source]]
        elif ref:
            elsewhere[source] = list(map(_file, await mirror.tree(commits[ref], path)))
    draft = Draft(stored, set(), ctx.budget, asked.local_files, elsewhere)
    for edit in asked.edits:
        if unread := [file for file in await in_thread(draft.unread, edit) if file.mode != SUBMODULE]:
            await _read(ctx, mirror, draft, edit, unread, within=[*filter(None, [parent]), *commits.values()])
        await in_thread(draft.apply, edit)
    return await in_thread(draft.changes)


def _concerned(entries: list["TreeEntry"], edits: list[FileEdit]) -> list[StoredFile]:
    """Return the files that the edits name or match, those in the folders that they name, and those in their way."""
    named = {path for edit in edits for path in (edit.path, edit.from_path) if path}
    globs = [Glob(edit.glob) for edit in edits if edit.glob]
    # A file may also stand where a new path needs a folder.
    near = named | {str(folder) for path in named for folder in PurePosixPath(path).parents}
    inside = tuple(f"{path}/" for path in named)
    return [
        _file(entry)
        for entry in entries
        if entry.path in near or entry.path.startswith(inside) or any(glob.matches(entry.path) for glob in globs)
    ]


def _file(entry: "TreeEntry") -> StoredFile:
    return StoredFile(entry.path, entry.sha, None, entry.mode == LINK, None, entry.mode == EXECUTABLE, entry.mode)


async def _imported(mirror: "Mirror", entry: "TreeEntry", data: bytes) -> StoredFile:
    """Store another project's file in this mirror, whose hash may be of another kind."""
    return replace(_file(entry), sha=await mirror.write_blob(data), data=data, is_foreign=True)


async def _read(
    ctx: Context, mirror: "Mirror", draft: Draft, edit: FileEdit, files: list[StoredFile], *, within: list[str]
) -> None:
    """Give the draft the bytes that an edit needs. Of a glob's files, those are the ones that hold its text."""
    small = await mirror.fetch_small_blobs((file.sha or "" for file in files), EDITED_FILE_BYTES, within=within)
    if edit.glob and (large := [file.path for file in files if file.sha not in small]):
        ctx.omissions.add(some_of(large), f"A glob leaves out files over {EDITED_FILE_BYTES // limits.MB} MB.")
    shas, held = iter(list(small)), sum(map(len, draft.read.values()))
    async with aclosing(mirror.contents(list(small), small)) as batches:
        async for batch in batches:
            for data, sha in zip(batch, shas, strict=False):
                if not edit.glob or holds(data, edit.old_text or ""):
                    draft.read[sha], held = data, held + len(data)
            if held > BYTES_A_COMMIT:
                raise ToolError(f"The files to edit together pass {BYTES_A_COMMIT // limits.MB} MB. Split the commit.")


async def _refuse_what_git_would_damage(mirror: "Mirror", parent: str | None, changes: list[FileChange]) -> None:
    if len(changes) > CHANGED_FILES:
        raise ToolError(f"With its folders and globs, one commit takes at most {CHANGED_FILES:,} files. Split it.")
    for file in (file for change in changes for file in (change.before, change.copied) if file):
        # Its entry in .gitmodules would be left behind.
        if file.mode == SUBMODULE:
            raise submodule_refusal(file.path)
        if "\ufffd" in file.path:
            raise ToolError(f"The name {quoted(file.path)} is not UTF-8. Change that file with git.")
    imported = [change.path for change in changes if change.path and change.copied and change.copied.is_foreign]
    if parent and (in_lfs := await mirror.kept_in_lfs(parent, imported)):
        raise ToolError(f"{quoted(in_lfs[0])} belongs in Git LFS, where a copy cannot put it. Use git.")
    added = [change.path for change in changes if change.path and change.data and not change.origin]
    if parent and (in_lfs := await mirror.kept_in_lfs(parent, added)):
        raise ToolError(
            f"{quoted(in_lfs[0])} belongs in Git LFS, where only the forge's API puts a file. Commit it by itself, "
            f"if it is under {BYTES_A_COMMIT // limits.MB} MB."
        )


async def _stored(mirror: "Mirror", change: FileChange) -> "Stored":
    from anyforge.git.writing import Stored

    origin = change.origin
    mode = (origin and origin.mode) or PLAIN
    if change.executable is not None:
        mode = EXECUTABLE if change.executable else PLAIN
    return Stored(
        mode,
        origin.sha if origin and origin.sha and change.data is None else await mirror.write_blob(change.data or b""),
    )
