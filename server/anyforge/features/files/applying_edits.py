"""Read what a commit's edits need from its parent, and apply them to it."""

import asyncio
import posixpath
from collections.abc import Iterable

from msgspec import Struct

from anyforge import limits
from anyforge.concurrency import in_thread, together
from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.files.draft import Draft
from anyforge.features.files.edits import EDITED_FILE_BYTES, FileEdit, normalized, origins
from anyforge.features.files.local_files import opened_inside
from anyforge.features.files.port.committing import FileChange, StoredFile
from anyforge.features.files.port.reading import ENTRIES_A_REQUEST, Files
from anyforge.features.refs.port.refs import CommitSha
from anyforge.forges.capabilities import MOVE_WITHOUT_CONTENT, SET_EXECUTABLE
from anyforge.results import Paging, Project
from anyforge.text.names import quoted
from anyforge.text.paths import repository_path

FILES_WITH_FOLDERS = 500
BYTES_A_COMMIT = 32 * limits.MB
LOCAL_BYTES = 100 * limits.MB
NO_CHANGE = "The files already have this content, so nothing was committed and no branch was created."
FIRST_PAGE = Paging(1, ENTRIES_A_REQUEST)


class BeyondTheApi(Exception):
    """Give up on the forge's API for a commit, which git then makes."""


class CheckedEdits(Struct, frozen=True):
    edits: list[FileEdit]
    # The bytes of each `local_path`.
    local_files: dict[str, bytes]


async def checked(
    ctx: Context, project: Project, parent: str | None, typed: list[FileEdit], *, overwrite: bool
) -> CheckedEdits:
    async def exact(path: str) -> str:
        if parent is None:
            return repository_path(path.strip())
        return await ctx.ports.files.exact_path(project, path, CommitSha(parent))

    spellings = list({path for edit in typed for path in (edit.path, edit.from_path)})
    paths = dict(zip(spellings, await together(*map(exact, spellings)), strict=True))
    edits = [normalized(edit, paths[edit.path], paths[edit.from_path], overwrite=overwrite) for edit in typed]
    local = {edit.local_path for edit in edits if edit.local_path}
    return CheckedEdits(edits, await asyncio.to_thread(_read_local, ctx, local) if local else {})


def _read_local(ctx: Context, paths: Iterable[str]) -> dict[str, bytes]:
    files, room = {}, LOCAL_BYTES
    for path in paths:
        with opened_inside(ctx.settings.upload_dir, path) as (file, size):
            if (room := room - size) < 0:
                raise ToolError(f"One commit takes at most {LOCAL_BYTES // limits.MB} MB from local_path.")
            files[path] = file.read()
    return files


async def changes_for_the_api(
    ctx: Context, project: Project, parent: str | None, asked: CheckedEdits
) -> list[FileChange]:
    """Read the files through the forge's API and apply the edits, or raise BeyondTheApi."""
    edits = asked.edits
    if (
        any(edit.glob or edit.op == "copy" for edit in edits)
        or sum(map(len, asked.local_files.values())) > BYTES_A_COMMIT
    ):
        raise BeyondTheApi
    if any(edit.executable is not None for edit in edits) and not await ctx.connection.can(SET_EXECUTABLE):
        raise BeyondTheApi
    stored: list[StoredFile] = []
    taken: set[str] = set()
    if parent:
        commit, targets = CommitSha(parent), dict.fromkeys(edit.target for edit in edits if edit.target)
        stored, taken = await together(
            ParentFiles(ctx, project, commit, edits).read(), _taken(ctx.ports.files, project, commit, targets)
        )
    draft = Draft(stored, taken, ctx.budget, asked.local_files)
    for edit in edits:
        await in_thread(draft.apply, edit)
    if not (changes := draft.changes()):
        raise ToolError(NO_CHANGE)
    if not ctx.ports.committing.can_commit(changes):
        raise BeyondTheApi
    return changes


def submodule_refusal(path: str) -> ToolError:
    return ToolError(f"{quoted(path)} is a submodule. Move or delete its folder with git.")


class ParentFiles:
    """Read the files that the edits name, and those in the folders that they name."""

    def __init__(self, ctx: Context, project: Project, commit: CommitSha, edits: list[FileEdit]) -> None:
        self._files, self._project, self._commit = ctx.ports.files, project, commit
        self._connection = ctx.connection
        self._origins = list(origins(edits))
        self._held = 0

    async def read(self) -> list[StoredFile]:
        named = list(dict.fromkeys(path for _, path in self._origins))
        kept = {path for edit, path in self._origins if edit.op != "delete"}
        found = {file.path: file for file in await together(*(self._file(p, kept=p in kept) for p in named)) if file}
        folders = list(dict.fromkeys(path for edit, path in self._origins if edit.op != "update" and path not in found))
        trees = await together(
            *(self._files.files_under(self._project, path, self._commit, FILES_WITH_FOLDERS) for path in folders)
        )
        inside = {file.path: file for tree in trees for file in tree or () if file.path not in found}
        if None in trees or len(found) + len(inside) > FILES_WITH_FOLDERS:
            raise BeyondTheApi
        if submodule := next((file.path for file in inside.values() if file.type == "submodule"), None):
            raise submodule_refusal(submodule)
        for file in inside.values():
            found[file.path] = StoredFile(file.path, file.sha, file.guard, file.type == "symlink", None)
        if not await self._connection.can(MOVE_WITHOUT_CONTENT):
            moved = [
                file.path for path, tree in zip(folders, trees, strict=True) if path in kept for file in tree or ()
            ]
            read = await together(*(self._file(path, kept=True) for path in inside.keys() & moved))
            found |= {file.path: file for file in read if file}
        return list(found.values())

    async def _file(self, path: str, *, kept: bool) -> StoredFile | None:
        async with self._files.open(self._project, path, self._commit) as blob:
            if blob is None:
                return None
            data = None if (blob.size or 0) > EDITED_FILE_BYTES else await blob.start(EDITED_FILE_BYTES + 1)
        self._held += len(data or b"")
        if self._held > BYTES_A_COMMIT and kept:
            raise BeyondTheApi
        fits = data is not None and len(data) <= EDITED_FILE_BYTES and self._held <= BYTES_A_COMMIT
        is_symlink = blob.is_symlink
        if is_symlink is None and any(edit.executable is not None for edit, at in self._origins if at == path):
            is_symlink = await self._files.is_symlink(self._project, path, self._commit)
        return StoredFile(path, blob.sha, blob.guard, is_symlink, data if fits else None, blob.is_executable)


async def _taken(files: Files, project: Project, parent: str, paths: Iterable[str]) -> set[str]:
    """Return those of these paths that hold something.

    GitLab would replace a whole folder with a new file of its name.
    """
    by_folder: dict[str, list[str]] = {}
    for path in paths:
        by_folder.setdefault(posixpath.dirname(path), []).append(path)
    taken = set()

    async def probe(path: str) -> None:
        if await files.holds(project, path, parent):
            taken.add(path)

    async def read_first_page(folder: str, wanted: list[str]) -> None:
        if listing := await files.list_folder(project, folder, parent, FIRST_PAGE):
            names = {entry.name for entry in listing.items}
            taken.update(path for path in wanted if posixpath.basename(path) in names)
            await together(*(probe(path) for path in wanted if listing.has_next and path not in taken))

    await together(*(read_first_page(folder, wanted) for folder, wanted in by_folder.items()))
    return taken
