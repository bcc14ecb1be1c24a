"""Reduce a commit's list of edits to one change for each file, without any I/O."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from anyforge import limits
from anyforge.engine.parameters import Alias, Needs, Prose, Verbatim
from anyforge.errors import ToolError
from anyforge.features.files.port.committing import FileChange, StoredFile
from anyforge.forges.capabilities import SET_EXECUTABLE
from anyforge.structs import replace
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.edits import edited, same_sha
from anyforge.text.encodings import BOM, encoding_of
from anyforge.text.names import quoted
from anyforge.text.paths import is_within

EDITED_FILE_BYTES = 10 * limits.MB


@dataclass(frozen=True)
class FileEdit:
    op: Annotated[Literal["create", "update", "delete", "move"], Alias("action"), Alias("operation")]
    path: Annotated[Prose, Alias("file_path")]
    content: Annotated[Verbatim, Alias("new_text")] | None = None
    old_text: Verbatim | None = None
    from_path: Annotated[Prose, Alias("previous_path")] = ""
    last_commit_sha: str = ""
    overwrite: bool = False
    replace_all: bool = False
    executable: Annotated[bool, Needs(SET_EXECUTABLE), Alias("execute_filemode")] | None = None

    @property
    def has_text(self) -> bool:
        return bool(self.old_text or (self.content or "").strip())

    @property
    def source(self) -> str | None:
        """Return the file or folder that must exist for this edit."""
        return None if self.op == "create" else self.from_path or self.path

    @property
    def target(self) -> str | None:
        """Return the path that must be free for this edit."""
        return self.path if self.op in ("create", "move") else None


def normalized(edit: FileEdit, path: str, from_path: str, *, overwrite: bool) -> FileEdit:
    """Check an edit, and return it with its paths as git has them, and with empty fields taken as not given."""
    from_path = "" if from_path == path else from_path
    strays = {
        "from_path": edit.op != "move" and from_path,
        "old_text": edit.op in ("create", "delete") and edit.old_text,
        "content": edit.op == "delete" and edit.content,
        "last_commit_sha": edit.op == "create" and edit.last_commit_sha,
        "executable": edit.op == "delete" and edit.executable,
        "replace_all without old_text": edit.replace_all and not edit.old_text,
    }
    problem = next((f"does not take {name}" for name, given in strays.items() if given), None)
    takes_a_folder = edit.op == "delete" or edit.from_path.rstrip().endswith("/")
    if not path or (edit.path.rstrip().endswith("/") and not takes_a_folder) or ".git" in path.lower().split("/"):
        problem = "needs a whole path, with its last name and outside .git"
    elif edit.op in ("create", "move") and any(character < " " or character == "\x7f" for character in path):
        problem = "needs a path without control characters"
    elif edit.op == "move" and not from_path:
        problem = "needs from_path, the present path; path is the new one"
    elif edit.op == "create" and edit.content is None:
        problem = 'needs content ("" for an empty file)'
    if problem:
        raise ToolError(f"{quoted(edit.path)}: {edit.op} {problem}.")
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


class Draft:
    """Apply edits in their order, each to what the earlier ones left."""

    def __init__(self, stored: list[StoredFile], taken: set[str], budget: ByteBudget) -> None:
        self._files = {file.path: FileChange(file, file.path) for file in stored}
        self._deleted: list[FileChange] = []
        self._taken = taken | self._files.keys()
        self._budget = budget

    def apply(self, edit: FileEdit) -> None:
        try:
            self._apply(edit)
        except ToolError as error:
            raise ToolError(f"{edit.op} {quoted(edit.path)}: {error} Nothing was committed.") from None

    def _apply(self, edit: FileEdit) -> None:
        if edit.target:
            self._require_free(edit.target)
        if edit.source is None:
            self._files[edit.path] = FileChange(None, edit.path, (edit.content or "").encode(), edit.executable)
        elif edit.source in self._files:
            self._change_file(self._files.pop(edit.source), edit)
        elif edit.op == "update":
            raise ToolError(f"There is no file {quoted(edit.source)} on that branch. Use create for a new one.")
        else:
            self._change_folder(edit.source, edit)

    def _change_folder(self, folder: str, edit: FileEdit) -> None:
        if not (inside := [path for path in self._files if is_within(path, folder)]):
            raise ToolError(f"There is no file or folder {quoted(folder)} on that branch.")
        if edit.has_text or edit.last_commit_sha or edit.executable:
            raise ToolError(f"{quoted(folder)} is a folder, which takes only its paths.")
        for path, change in [(path, self._files.pop(path)) for path in inside]:
            self._change_file(change, dataclasses.replace(edit, path=edit.path + path.removeprefix(folder)))

    def _change_file(self, change: FileChange, edit: FileEdit) -> None:
        before = change.before
        if before and edit.last_commit_sha and not same_sha(edit.last_commit_sha, before.sha):
            raise ToolError(
                "Conflict: the file changed since it was read, or last_commit_sha is not the one that "
                "get_file_content gave for it. Read it again and redo the edit."
            )
        if edit.op == "delete":
            self._deleted += [FileChange(before, None)] if before else []
            return
        if edit.op == "update" and not edit.has_text and edit.executable is None:
            raise ToolError("Nothing to change: give content. Empty content never erases a file.")
        if edit.executable is not None:
            if before and before.is_symlink:
                raise ToolError("The file is a symbolic link, which has no mode of its own.")
            is_so = before and before.is_executable == edit.executable
            change = replace(change, executable=None if is_so else edit.executable)
        data = self._edited(change, edit) if edit.has_text else change.data
        self._files[edit.path] = replace(change, path=edit.path, data=data)

    def _require_free(self, path: str) -> None:
        if path in self._taken or path in self._files:
            raise ToolError(
                "A file or folder with that path already exists, and is never overwritten. "
                "Use update, or remove it in an earlier commit."
            )
        for other in self._files:
            if is_within(other, path) or is_within(path, other):
                raise ToolError(f"With {quoted(other)}, one name would be both a file and a folder.")

    def _edited(self, change: FileChange, edit: FileEdit) -> bytes:
        before = change.before
        data = before.data if before and change.data is None else change.data
        if data is None:
            raise ToolError(f"The file is larger than {EDITED_FILE_BYTES // limits.MB} MB. Change it with git.")
        if before and before.is_lfs:
            raise ToolError("The file is in Git LFS. Change it with git.")
        encoding = encoding_of(data)
        # Either round trip keeps what is not valid in its encoding.
        codec, errors = (encoding, "surrogatepass") if encoding not in (None, "utf-8") else ("utf-8", "surrogateescape")
        try:
            text = data.decode(codec, errors)
        except UnicodeDecodeError:
            encoding, codec, errors = None, "utf-8", "surrogateescape"
            text = data.decode(codec, errors)
        readable = text.encode(codec, errors="replace") == data
        if edit.old_text:
            if not encoding:
                raise ToolError("The file is binary, so old_text cannot edit it.")
            if codec == "utf-8" and not readable and not (edit.content or "").isascii():
                raise ToolError("The file is not UTF-8, so only ASCII can be added without mixing two encodings.")
        elif edit.old_text is None:
            if before and not edit.last_commit_sha:
                raise ToolError(
                    "Replacing a whole file needs its last_commit_sha, from get_file_content. Or edit it with old_text."
                )
            if not edit.overwrite and not (encoding and readable):
                raise ToolError("The file is not UTF-8 text, so a read did not show it all. Pass overwrite: true.")
        # A binary file has no line ends to keep.
        stored = text if encoding else ""
        new = edited(
            stored,
            edit.content,
            edit.old_text,
            overwrite=edit.overwrite,
            budget=self._budget,
            replace_all=edit.replace_all,
        )
        assert new is not None
        # Without its mark, UTF-16 is no longer known for text.
        return new.encode(codec if new.startswith(BOM) else "utf-8", errors)

    def changes(self) -> list[FileChange]:
        return [change for change in self._files.values() if _alters(change)] + self._deleted


def _alters(change: FileChange) -> bool:
    before = change.before
    if before is None or change.path != before.path or change.executable is not None:
        return True
    return change.data not in (None, before.data)
