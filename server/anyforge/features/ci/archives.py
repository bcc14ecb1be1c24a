"""Read the files inside an artifact. Most forges serve only the whole zip, which is then held on disk for one call."""

import os
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from typing import IO

from anyforge import limits
from anyforge.client.sender import Download
from anyforge.errors import NotFound, ToolError
from anyforge.text.names import quoted

ARCHIVE_BYTES = 256 * limits.MB
PIECE_BYTES = 256 * 1024


class Archive(ABC):
    @abstractmethod
    async def sizes(self, folder: str) -> dict[str, int | None]:
        """Return the size of each file at any depth under `folder`, which is empty or ends in a slash.

        A subfolder that was not opened is given itself, with its slash.
        """

    @abstractmethod
    def open(self, path: str) -> AbstractAsyncContextManager[AsyncIterator[bytes] | None]:
        """Stream the file at `path`, or give None if there is none. Send nothing else while it is open."""

    @abstractmethod
    def whole(self) -> AsyncIterator[bytes]:
        """Stream the artifact as the forge keeps it, which is mostly as a zip."""


@asynccontextmanager
async def downloaded(
    name: str, size: int | None, stream: AbstractAsyncContextManager[Download]
) -> AsyncIterator[Archive]:
    from tempfile import TemporaryFile
    from zipfile import is_zipfile

    _check_size(name, size or 0)
    with TemporaryFile() as file:
        try:
            async with stream as download:
                async for chunk in download.chunks:
                    file.write(chunk)
                    _check_size(name, file.tell())
        except NotFound:
            raise NotFound(f"The artifact {quoted(name)} has expired or was deleted.") from None
        # upload-artifact can store one file as it is.
        yield _Zip(name, file) if is_zipfile(file) else _OneFile(name, file)


def _check_size(name: str, size: int) -> None:
    if size > ARCHIVE_BYTES:
        raise ToolError(
            f"The forge serves the artifact {quoted(name)} only whole, and it passes the limit of "
            f"{ARCHIVE_BYTES // limits.MB} MB. Download it from the pipeline's web page."
        )


async def _pieces(file: IO[bytes]) -> AsyncIterator[bytes]:
    while piece := file.read(PIECE_BYTES):
        yield piece


class _OneFile(Archive):
    def __init__(self, name: str, file: IO[bytes]) -> None:
        self._name, self._file = name, file

    async def sizes(self, folder: str) -> dict[str, int | None]:
        return {} if folder else {self._name: self._file.seek(0, os.SEEK_END)}

    @asynccontextmanager
    async def open(self, path: str) -> AsyncIterator[AsyncIterator[bytes] | None]:
        self._file.seek(0)
        yield _pieces(self._file) if path == self._name else None

    def whole(self) -> AsyncIterator[bytes]:
        self._file.seek(0)
        return _pieces(self._file)


class _Zip(Archive):
    def __init__(self, name: str, file: IO[bytes]) -> None:
        from zipfile import ZipFile

        self._name, self._file = name, file
        with self._readable():
            self._zip = ZipFile(file)
        self._members = {member.filename: member for member in self._zip.infolist() if not member.is_dir()}

    def whole(self) -> AsyncIterator[bytes]:
        self._file.seek(0)
        return _pieces(self._file)

    @contextmanager
    def _readable(self) -> Iterator[None]:
        import zlib
        from zipfile import BadZipFile

        try:
            yield
        except (BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError) as error:
            raise ToolError(
                f"The artifact {quoted(self._name)} cannot be unpacked: {str(error)[:100]}. "
                "Download it from the pipeline's web page."
            ) from None

    async def sizes(self, folder: str) -> dict[str, int | None]:
        return {path: member.file_size for path, member in self._members.items() if path.startswith(folder)}

    @asynccontextmanager
    async def open(self, path: str) -> AsyncIterator[AsyncIterator[bytes] | None]:
        from zipfile import ZIP_DEFLATED, ZIP_STORED

        if not (member := self._members.get(path)):
            yield None
            return
        if member.file_size > limits.STREAMED_BYTES:
            raise ToolError(f"{quoted(path)} passes the limit of {limits.STREAMED_BYTES // limits.MB} MB.")
        with self._readable():
            # The other methods unpack a whole piece at once, however large it gets.
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise NotImplementedError("it uses another method than deflate")
            file = self._zip.open(member)
        with file, self._readable():
            yield _pieces(file)
