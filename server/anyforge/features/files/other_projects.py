"""Read what a commit copies from another project of the same forge, so that the caller need not carry it."""

from contextlib import aclosing
from dataclasses import replace
from typing import TYPE_CHECKING

from anyforge import limits
from anyforge.engine.arguments.url_parts import interpretations_of
from anyforge.engine.context import Context
from anyforge.errors import NotFound, ToolError
from anyforge.features.files.applying_edits import BYTES_A_COMMIT, FILES_WITH_FOLDERS, submodule_refusal
from anyforge.features.files.edits import EDITED_FILE_BYTES, FileEdit
from anyforge.features.files.port.committing import LFS_POINTER
from anyforge.features.projects.names import project_named
from anyforge.features.refs.resolving import find_ref, resolve_ref
from anyforge.forges.locations import is_url
from anyforge.results import Project
from anyforge.text.names import quoted, some_of

if TYPE_CHECKING:
    from anyforge.git.trees import TreeEntry

# Each file with its bytes, by the project, ref and path that an edit copies from.
ForeignFiles = dict[tuple[str, str, str], list[tuple["TreeEntry", bytes]]]


async def with_source_named(ctx: Context, edit: FileEdit) -> FileEdit:
    """Return a copy's edit with a plain `from_project`. A URL in it or in `from_path` may give the ref and the path."""
    is_pasted = is_url(edit.from_path)
    if edit.op != "copy" or not (is_pasted or edit.from_project):
        return edit
    found, location = await project_named(ctx, text := edit.from_path if is_pasted else edit.from_project)
    project = Project(found.path)
    if location.selections or "start_line" in location.parts:
        raise ToolError(f"copy takes a whole file or folder of a project, which {quoted(text)} does not name.")
    if not is_pasted and not location.kind:
        return replace(edit, from_project=project)
    if location.kind != "file":
        raise ToolError("copy takes the URL of a file or folder. Or give from_project and from_path.")
    if edit.from_ref or (edit.from_project and edit.from_path):
        raise ToolError("A file's URL names the project, the ref and the path to copy from. Give the URL alone.")
    for parts in interpretations_of(location.parts):
        if parts.get("path") and await find_ref(ctx, project, parts["ref"]):
            return replace(edit, from_project=project, from_ref=parts["ref"], from_path=parts["path"])
    raise NotFound(f"That URL names no file or folder at a ref of {project}.")


async def read_foreign_files(ctx: Context, edits: list[FileEdit]) -> ForeignFiles:
    """Read the sources of the edits that have a `from_project`, and hold the call to the rule `publish` for them."""
    from anyforge.git.trees import SUBMODULE

    found: ForeignFiles = {}
    count = size = 0
    for source in dict.fromkeys(edit.copied_from for edit in edits if edit.from_project):
        project, ref, path = Project(source[0]), source[1] or None, source[2]
        ctx.permissions.copies_from(project)
        async with ctx.ports.mirrors.open(project, ref) as mirror:
            commit = (await resolve_ref(ctx, project, ref, mirror, writing=True)).sha
            entries = await mirror.tree(commit, path)
            if submodule := next((entry.path for entry in entries if entry.mode == SUBMODULE), None):
                raise submodule_refusal(submodule)
            if (count := count + len(entries)) > FILES_WITH_FOLDERS:
                raise ToolError(f"One commit copies at most {FILES_WITH_FOLDERS} files from other projects. Split it.")
            shas = [entry.sha for entry in entries]
            sizes = await mirror.fetch_small_blobs(shas, EDITED_FILE_BYTES, within=[commit])
            if large := [entry.path for entry in entries if entry.sha not in sizes]:
                raise ToolError(f"Use git to copy a file over {EDITED_FILE_BYTES // limits.MB} MB: {some_of(large)}.")
            if (size := size + sum(sizes[sha] for sha in shas)) > BYTES_A_COMMIT:
                raise ToolError(f"One commit copies at most {BYTES_A_COMMIT // limits.MB} MB from other projects.")
            async with aclosing(mirror.contents(shas, sizes)) as batches:
                found[source] = list(zip(entries, [data async for batch in batches for data in batch], strict=True))
        # The pointer would arrive without the content that it stands for.
        if in_lfs := [entry.path for entry, data in found[source] if data.startswith(LFS_POINTER)]:
            raise ToolError(f"Use git to copy what {project} keeps in Git LFS: {some_of(in_lfs)}.")
    return found
