"""Declare and check the edits of a commit."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from anyforge import limits
from anyforge.engine.parameters import Alias, LocalFile, Prose, Verbatim
from anyforge.errors import ToolError
from anyforge.features.refs.names import StartRef
from anyforge.text.names import quoted
from anyforge.text.paths import is_within

EDITED_FILE_BYTES = 10 * limits.MB


@dataclass(frozen=True)
class FileEdit:
    op: Annotated[Literal["create", "update", "delete", "move", "copy"], Alias("action"), Alias("operation")]
    path: Annotated[Prose, Alias("file_path")] = ""
    glob: str = ""
    content: Annotated[Verbatim, Alias("new_text")] | None = None
    old_text: Verbatim | None = None
    from_path: Annotated[Prose, Alias("previous_path")] = ""
    from_ref: StartRef = ""
    from_project: str = ""
    local_path: Annotated[str, "a local file, in place of content", LocalFile()] = ""
    last_commit_sha: str = ""
    overwrite: bool = False
    replace_all: bool = False
    executable: Annotated[bool, Alias("execute_filemode")] | None = None

    @property
    def has_text(self) -> bool:
        return bool(self.old_text or self.local_path or (self.content or "").strip())

    @property
    def source(self) -> str | None:
        """Return the file or folder that must exist for this edit."""
        return None if self.op == "create" else self.from_path or self.path

    @property
    def copied_from(self) -> tuple[str, str, str]:
        """Return the project, ref and path that a copy reads. The first two are empty for the branch itself."""
        return self.from_project, self.from_ref, self.from_path or self.path

    @property
    def target(self) -> str | None:
        """Return the path that must be free for this edit."""
        return self.path if self.op in ("create", "move") else None


def normalized(edit: FileEdit, path: str, from_path: str, *, overwrite: bool) -> FileEdit:
    """Check an edit, and return it with its paths as git has them, and with empty fields taken as not given."""
    from_path = "" if from_path == path else from_path
    strays = {
        "from_path": edit.op not in ("move", "copy") and from_path,
        "from_ref": edit.op != "copy" and edit.from_ref,
        "from_project": edit.op != "copy" and edit.from_project,
        "glob": edit.op != "update" and edit.glob,
        "path or a file's own fields with glob": edit.glob and (path or edit.last_commit_sha or edit.executable),
        "local_path": edit.op in ("delete", "copy") and edit.local_path,
        "content or old_text with local_path": edit.local_path and (edit.content or edit.old_text),
        "content without old_text": edit.op == "copy" and edit.content and not edit.old_text,
        "old_text": edit.op in ("create", "delete") and edit.old_text,
        "content": edit.op == "delete" and edit.content,
        "last_commit_sha": edit.op == "create" and edit.last_commit_sha,
        "executable": edit.op == "delete" and edit.executable,
        "replace_all without old_text": edit.replace_all and not edit.old_text,
    }
    problem = next((f"does not take {name}" for name, given in strays.items() if given), None)
    takes_a_folder = edit.op == "delete" or (edit.from_path or edit.path * (edit.op == "copy")).rstrip().endswith("/")
    if edit.glob:
        problem = problem or (None if edit.replace_all else "with glob needs old_text, content and replace_all: true")
    elif not path or (edit.path.rstrip().endswith("/") and not takes_a_folder) or ".git" in path.lower().split("/"):
        problem = "needs a whole path, with its last name and outside .git"
    elif edit.op in ("create", "move", "copy") and any(character < " " or character == "\x7f" for character in path):
        problem = "needs a path without control characters"
    elif edit.op == "move" and not from_path:
        problem = "needs from_path, the present path; path is the new one"
    elif edit.op == "copy" and not (from_path or edit.from_ref or edit.from_project):
        problem = "needs from_path, from_ref or from_project; path is where the copy goes"
    elif edit.op == "create" and edit.content is None and not edit.local_path:
        problem = 'needs content ("" for an empty file)'
    if problem:
        raise ToolError(f"{quoted(edit.glob or edit.path)}: {edit.op} {problem}.")
    # Beside anything else, false may be filler.
    executable = edit.executable if edit.op == "update" and not edit.has_text else edit.executable or None
    return dataclasses.replace(
        edit, path=path, from_path=from_path, overwrite=edit.overwrite or overwrite, executable=executable
    )


def origins(edits: list[FileEdit]) -> Iterator[tuple[FileEdit, str]]:
    """Yield each edit of an existing file, with the path that the file had before the earlier edits' moves."""
    moves: list[FileEdit] = []
    for edit in edits:
        if path := edit.source:
            for move in reversed(moves):
                path = move.from_path + path.removeprefix(move.path) if is_within(path, move.path) else path
            yield edit, path
        moves += [edit] if edit.op == "move" else []
