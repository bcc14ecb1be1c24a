"""Open a local file for a caller, from inside ANYFORGE_UPLOAD_DIR and nowhere else. No other code does so."""

import io
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING

from anyforge.errors import ToolError
from anyforge.settings import ANY_FOLDER
from anyforge.text.names import quoted

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

NO_FOLDER = (
    "This server reads no local file: that needs ANYFORGE_UPLOAD_DIR, and never works over HTTP. "
    "Give the text itself as content."
)
# Opening a named pipe must not wait for a writer.
FLAGS = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0)


@contextmanager
def opened_inside(folder: str | None, path: str) -> Iterator[tuple[IO[bytes], int]]:
    """Open a file inside the folder, and give it with its size. `path` is absolute, or relative to the folder."""
    if not folder:
        raise ToolError(NO_FOLDER)
    with _open(folder, path) as file:
        size = os.fstat(file.fileno()).st_size
        yield io.BufferedReader(_FilePrefix(file, size)), size


def _open(configured: str, path: str) -> io.FileIO:
    folder = Path(os.path.realpath("." if configured == ANY_FOLDER else configured))
    try:
        wanted = folder / os.path.expanduser(path)
        # On Windows, merely resolving a path on a network share signs in to its host.
        is_on_its_drive = _drive(wanted) in (_drive(folder), _drive(configured))
        # Asked first, so that nothing is told about what lies outside.
        if configured == ANY_FOLDER:
            real = Path(os.path.realpath(wanted))
        elif not is_on_its_drive or not (real := Path(os.path.realpath(wanted))).is_relative_to(folder):
            raise ToolError(f"{quoted(path)} is outside ANYFORGE_UPLOAD_DIR, or links out of it. Put it in {folder}.")
        file = io.FileIO(real, opener=lambda name, flags: os.open(name, flags | FLAGS))
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is not a path"
        raise ToolError(f"Cannot read {quoted(path)} in {folder}: {cause}.") from None
    if not _is_the_plain_file_at(real, os.fstat(file.fileno())):
        file.close()
        raise ToolError(f"{quoted(path)} is not a plain file.")
    return file


def _drive(path: Path | str) -> str:
    return os.path.splitdrive(os.path.normcase(path))[0]


def _is_the_plain_file_at(real: Path, opened: os.stat_result) -> bool:
    """Check that the open file is the one that was vetted, since a folder on the way could have been swapped for a
    link.
    """
    try:
        unmoved = Path(os.path.realpath(real)) == real and os.path.samestat(opened, real.lstat())
    except OSError:
        return False
    return unmoved and stat.S_ISREG(opened.st_mode)


class _FilePrefix(io.RawIOBase):
    """Read only a file's first `size` bytes. A log that is still being written would outgrow the announced length."""

    def __init__(self, file: io.FileIO, size: int) -> None:
        self._file, self._size = file, size

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return self._file.seek(self._size + offset) if whence == os.SEEK_END else self._file.seek(offset, whence)

    def readinto(self, buffer: "WriteableBuffer") -> int:
        left = max(self._size - self._file.tell(), 0)
        count = self._file.readinto(memoryview(buffer)[:left]) or 0
        if left and not count:
            raise ToolError("The file became shorter while it was being sent. Send it again once it is finished.")
        return count
