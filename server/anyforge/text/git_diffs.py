"""Parse git's diff text as it streams in."""

import re

from anyforge import limits
from anyforge.text.diffs import SET_ASIDE, Diff, FileDiff, Status, WantedFiles

FILE_START = b"\ndiff --git "
NAMED_FILE_BYTES = 2 * limits.MB
OTHER_FILE_BYTES = 256 * 1024
KEPT_BYTES = 16 * limits.MB

HEADER_FIELD = re.compile(
    rb"\n((?:old|new|new file|deleted file) mode|(?:rename|copy) (?:from|to)|Binary files|GIT binary) (.*)"
)


class DiffReader:
    """Parse a diff piece by piece. Count every line, but keep only the hunks that a result could show."""

    def __init__(self, wanted: WantedFiles) -> None:
        self._wanted = wanted
        self._files: list[FileDiff] = []
        self._budget = KEPT_BYTES
        self._unsplit = b"\n"
        # What precedes the first file is a commit message, if anything.
        self._section: _Section | None = None

    def feed(self, chunk: bytes) -> None:
        *ended, rest = (self._unsplit + chunk).split(FILE_START)
        for piece in ended:
            self._end_section(piece + b"\n")
            self._section = _Section()
        # The next chunk may complete a FILE_START.
        rest, self._unsplit = rest[: -len(FILE_START)], rest[-len(FILE_START) :]
        if self._section:
            self._section.add(rest)

    def finish(self) -> Diff:
        self._end_section(self._unsplit)
        return Diff(self._files)

    def _end_section(self, last_piece: bytes) -> None:
        if not (section := self._section):
            return
        section.add(last_piece)
        header, start, hunks = b"".join(section.kept).partition(b"\n@@ ")
        file = _described(header)
        self._files.append(file)
        if not file.binary:
            file.added, file.removed = section.added - header.count(b"\n+"), section.removed - header.count(b"\n-")
        if not start or not self._wanted.covers(file):
            return
        if not self._wanted.names(file) and len(hunks) > min(OTHER_FILE_BYTES, self._budget):
            file.missing = SET_ASIDE
            return
        if section.size > NAMED_FILE_BYTES:
            hunks = hunks[: NAMED_FILE_BYTES - len(header)].rpartition(b"\n")[0]
            file.missing = f"only its first {NAMED_FILE_BYTES // limits.MB} MB; get_file_content reads the file"
        self._budget -= len(hunks)
        file.hunks = "@@ " + hunks.decode(errors="replace")


class _Section:
    def __init__(self) -> None:
        self.kept: list[bytes] = []
        self.size = self.added = self.removed = 0
        self._last_byte = b""

    def add(self, piece: bytes) -> None:
        if self.size < NAMED_FILE_BYTES:
            self.kept.append(piece)
        self.size += len(piece)
        joined = self._last_byte + piece
        self.added += joined.count(b"\n+")
        self.removed += joined.count(b"\n-")
        self._last_byte = joined[-1:]


def _described(header: bytes) -> FileDiff:
    fields = {name.decode(): value for name, value in HEADER_FIELD.findall(header)}
    status: Status
    if moved := next((verb for verb in ("rename", "copy") if f"{verb} to" in fields), None):
        old_path, path = _unquoted(fields[f"{moved} from"]), _unquoted(fields[f"{moved} to"])
        status = "renamed" if moved == "rename" else "copied"
    else:
        # Spaces are not quoted, but "a/NAME b/NAME" has two halves of one length.
        names = header.partition(b"\n")[0]
        old_path = path = _unquoted(names[len(names) // 2 + 1 :]).removeprefix("b/")
        status = "added" if "new file mode" in fields else "deleted" if "deleted file mode" in fields else "modified"
    old_mode = fields.get("old mode") or fields.get("deleted file mode", b"")
    new_mode = fields.get("new mode") or fields.get("new file mode", b"")
    modes = old_mode.decode(), new_mode.decode()
    binary = "Binary files" in fields or "GIT binary" in fields
    return FileDiff(path=path, old_path=old_path, status=status, modes=modes, binary=binary)


def _unquoted(name: bytes) -> str:
    if name.startswith(b'"'):
        name = name[1:-1].decode("unicode_escape").encode("latin-1")
    return name.decode(errors="replace")
