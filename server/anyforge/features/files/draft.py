"""Reduce a commit's list of edits to one change for each file, without any I/O."""

import dataclasses
from collections.abc import Mapping, Sequence

from anyforge import limits
from anyforge.errors import ToolError
from anyforge.features.files.edits import EDITED_FILE_BYTES, FileEdit
from anyforge.features.files.port.committing import LFS_POINTER, FileChange, StoredFile
from anyforge.structs import replace
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.edits import edited, same_sha, with_lf
from anyforge.text.encodings import BOM, encoding_of
from anyforge.text.globs import Glob
from anyforge.text.names import quoted
from anyforge.text.paths import is_within


class Draft:
    """Apply edits in their order, each to what the earlier ones left."""

    def __init__(
        self,
        stored: Sequence[StoredFile],
        taken: set[str],
        budget: ByteBudget,
        local_files: Mapping[str, bytes],
        elsewhere: Mapping[tuple[str, str, str], Sequence[StoredFile]] | None = None,
    ) -> None:
        """Start a draft. `local_files` are by `local_path`, and `elsewhere` holds files by an edit's `copied_from`."""
        self._local_files, self._elsewhere = local_files, elsewhere or {}
        # The bytes of stored files by sha, for a reader that fetches only those that `unread` names.
        self.read: dict[str | None, bytes] = {}
        self._files = {file.path: FileChange(file, file.path) for file in stored}
        self._deleted: list[FileChange] = []
        self._taken = taken | self._files.keys()
        self._budget = budget

    def apply(self, edit: FileEdit) -> None:
        try:
            self._apply(edit)
        except ToolError as error:
            raise ToolError(f"{edit.op} {quoted(edit.glob or edit.path)}: {error} Nothing was committed.") from None

    def unread(self, edit: FileEdit) -> list[StoredFile]:
        """Return the stored files whose bytes this edit may need, and which `read` lacks."""
        if edit.glob:
            changes = self._matching(edit.glob)
        else:
            changes = [change] if edit.has_text and (change := self._sources(edit).get(edit.source or "")) else []
        return [change.origin for change in changes if change.origin and self._data_of(change) is None]

    def _matching(self, pattern: str) -> list[FileChange]:
        glob = Glob(pattern)
        return [c for path, c in self._files.items() if glob.matches(path) and not (c.origin and c.origin.is_symlink)]

    def _sources(self, edit: FileEdit) -> Mapping[str, FileChange]:
        if not (edit.from_ref or edit.from_project):
            return self._files
        return {file.path: FileChange(None, file.path, copied=file) for file in self._elsewhere[edit.copied_from]}

    def _data_of(self, change: FileChange) -> bytes | None:
        if change.data is not None or not (origin := change.origin):
            return change.data
        return self.read.get(origin.sha, origin.data)

    def _apply(self, edit: FileEdit) -> None:
        if edit.target:
            self._require_free(edit.target)
        if edit.glob:
            self._replace_in_all(edit)
        elif edit.source is None:
            data = self._local_files[edit.local_path] if edit.local_path else (edit.content or "").encode()
            self._files[edit.path] = FileChange(None, edit.path, data, edit.executable)
        elif edit.op == "copy":
            self._copy(edit.source, edit)
        elif edit.source in self._files:
            self._change_file(self._files.pop(edit.source), edit)
        elif edit.op == "update":
            raise ToolError(f"There is no file {quoted(edit.source)} on that branch. Use create for a new one.")
        else:
            self._change_folder(edit.source, edit)

    def _replace_in_all(self, edit: FileEdit) -> None:
        if not (matching := self._matching(edit.glob)):
            raise ToolError("It matches no file on that branch.")
        holding = [change for change in matching if holds(self._data_of(change) or b"", edit.old_text or "")]
        if not holding:
            raise ToolError(f"old_text occurs in none of its {len(matching)} files.")
        for change in holding:
            try:
                self._change_file(change, dataclasses.replace(edit, path=change.path or ""))
            except ToolError as error:
                raise ToolError(f"In {quoted(change.path)}: {error}") from None

    def _copy(self, source: str, edit: FileEdit) -> None:
        """Make the path hold just what the source holds, so a restored folder loses the files that it gained since."""
        if not (copies := {path: change for path, change in self._sources(edit).items() if is_within(path, source)}):
            places = (edit.from_project and f"in {edit.from_project}", edit.from_ref and f"at {quoted(edit.from_ref)}")
            where = " ".join(filter(None, places)) or "on that branch"
            raise ToolError(f"There is no file or folder {quoted(source)} {where}.")
        if source not in copies:
            _require_only_paths(source, edit)
        replaced = {path: self._files.pop(path).before for path in list(self._files) if is_within(path, edit.path)}
        if replaced and (edit.from_path or edit.from_project) and not edit.overwrite:
            raise ToolError("That path already exists. Pass overwrite: true to replace all that it holds.")
        self._require_no_clash(edit.path)
        for path, change in copies.items():
            path = edit.path + path.removeprefix(source)
            copy = replace(change, before=replaced.pop(path, None), path=path, copied=change.origin)
            self._change_file(copy, dataclasses.replace(edit, path=path))
        self._deleted += [FileChange(before, None) for before in replaced.values() if before]

    def _change_folder(self, folder: str, edit: FileEdit) -> None:
        if not (inside := [path for path in self._files if is_within(path, folder)]):
            raise ToolError(f"There is no file or folder {quoted(folder)} on that branch.")
        _require_only_paths(folder, edit)
        for path, change in [(path, self._files.pop(path)) for path in inside]:
            self._change_file(change, dataclasses.replace(edit, path=edit.path + path.removeprefix(folder)))

    def _change_file(self, change: FileChange, edit: FileEdit) -> None:
        before, origin = change.before, change.origin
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
            if origin and origin.is_symlink:
                raise ToolError("The file is a symbolic link, which has no mode of its own.")
            is_so = origin and origin.is_executable == edit.executable
            change = replace(change, executable=None if is_so else edit.executable)
        data = self._edited(change, edit) if edit.has_text else change.data
        self._files[edit.path] = replace(change, path=edit.path, data=data)

    def _require_free(self, path: str) -> None:
        if path in self._taken or path in self._files:
            raise ToolError(
                "A file or folder with that path already exists, and is never overwritten. "
                "Use update, or remove it in an earlier commit."
            )
        self._require_no_clash(path)

    def _require_no_clash(self, path: str) -> None:
        for other in self._files:
            if is_within(other, path) or is_within(path, other):
                raise ToolError(f"With {quoted(other)}, one name would be both a file and a folder.")

    def _edited(self, change: FileChange, edit: FileEdit) -> bytes:
        before, data = change.before, self._data_of(change)
        if change.origin and (data or b"").startswith(LFS_POINTER):
            raise ToolError("The file is in Git LFS. Change it with git.")
        if edit.local_path:
            if before and not (edit.last_commit_sha or edit.overwrite):
                raise ToolError("Replacing a whole file needs its last_commit_sha, or overwrite: true.")
            return self._local_files[edit.local_path]
        if data is None:
            raise ToolError(f"The file is larger than {EDITED_FILE_BYTES // limits.MB} MB. Replace it from local_path.")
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
        kept = (replace(change, before=self._with_data(change.before)) for change in self._files.values())
        return [change for change in kept if _alters(change)] + self._deleted

    def _with_data(self, file: StoredFile | None) -> StoredFile | None:
        return replace(file, data=self.read[file.sha]) if file and file.sha in self.read else file


def holds(data: bytes, passage: str) -> bool:
    """Tell whether a file is text that can be edited, and has this passage whatever its line ends."""
    encoding = None if data.startswith(LFS_POINTER) else encoding_of(data)
    return bool(encoding and with_lf(passage) in with_lf(data.decode(encoding, "replace")))


def _require_only_paths(folder: str, edit: FileEdit) -> None:
    if edit.has_text or edit.last_commit_sha or edit.executable:
        raise ToolError(f"{quoted(folder)} is a folder, which takes only its paths.")


def _alters(change: FileChange) -> bool:
    before = change.before
    if before is None or change.path != before.path or change.executable is not None:
        return True
    if (copied := change.copied) and (copied.sha, copied.mode) != (before.sha, before.mode):
        return True
    return change.data not in (None, before.data)
