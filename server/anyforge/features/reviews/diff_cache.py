"""Cache a large diff's downloads on disk, so that its later pages and single files fetch nothing again."""

import os
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from anyforge import limits
from anyforge.cache import DiskCache, digest
from anyforge.settings import Settings
from anyforge.text.diffs import Diff, WantedFiles
from anyforge.text.git_diffs import DiffReader

KEPT_SECONDS = 15 * 60
SMALLEST_BYTES = 48 * 1024
SHARE_OF_THE_CACHE = 8


class PendingDiff:
    """Write a download to the cache as it arrives. A small one is not kept, and a failure only loses the copy."""

    def __init__(self, folder: Path | None, most_bytes: int) -> None:
        self._folder, self._most_bytes = folder, most_bytes
        self._held = bytearray()
        self.file: BinaryIO | None = None
        self.size = 0

    def write(self, chunk: bytes) -> None:
        if not self._folder:
            return
        self.size += len(chunk)
        self._held += chunk
        if self.size > self._most_bytes:
            self.discard()
        elif self.size >= SMALLEST_BYTES:
            try:
                self.file = self.file or (self._folder / f"draft-{uuid4().hex}").open("xb")
                self.file.write(self._held)
                self._held.clear()
            except OSError:
                self.discard()

    def discard(self) -> None:
        if self.file:
            with suppress(OSError):
                self.file.close()
            with suppress(OSError):
                os.unlink(self.file.name)
        self._folder = self.file = None


class DiffCache:
    """Cache one merge request's diffs for one caller.

    Each is of one version, which the forge must name in every call.
    """

    def __init__(self, settings: Settings, subject: str) -> None:
        self._subject = digest(subject)
        self._most_bytes = settings.cache_mb * limits.MB // SHARE_OF_THE_CACHE
        self._disk = DiskCache(settings.cache_dir, "diffs", kept_seconds=KEPT_SECONDS, most_bytes=self._most_bytes)
        self._drafts: dict[str, PendingDiff] = {}
        self._folder: Path | None = None
        self._kept: list[str] = []
        self._version = ""
        with suppress(OSError):
            self._folder = self._disk.folder
            self._kept = [name for name in self._disk.sweep() if name.startswith(self._subject)]

    @property
    def exist(self) -> bool:
        return bool(self._kept)

    @property
    def has_drafts(self) -> bool:
        return any(draft.file for draft in self._drafts.values())

    def choose(self, version: object) -> None:
        self._version = digest(repr(version))

    def read(self, name: str) -> bytes | None:
        with suppress(OSError):
            if path := self._path(name):
                return path.read_bytes()
        return None

    def read_diff(self, name: str, wanted: WantedFiles) -> Diff | None:
        with suppress(OSError):
            if path := self._path(name):
                reader = DiffReader(wanted)
                with path.open("rb") as file:
                    while chunk := file.read(limits.MB):
                        reader.feed(chunk)
                return reader.finish()
        return None

    def draft(self, name: str) -> PendingDiff:
        draft = self._drafts[name] = PendingDiff(self._folder, self._most_bytes)
        return draft

    def keep(self) -> None:
        """Store the finished downloads under the chosen version."""
        for name, draft in self._drafts.items():
            if draft.file and self._folder:
                with suppress(OSError):
                    draft.file.close()
                    os.replace(draft.file.name, self._folder / f"{self._stem(name)}{draft.size}")
                    self._disk.sweep()

    def close(self) -> None:
        for draft in self._drafts.values():
            draft.discard()

    def _stem(self, name: str) -> str:
        return f"{self._subject}-{self._version}-{name}-"

    def _path(self, name: str) -> Path | None:
        # A name ends in the file's size, which gives away one that a crash cut short.
        paths = (self._folder / kept for kept in self._kept if self._folder and kept.startswith(self._stem(name)))
        return next((path for path in paths if path.name.endswith(f"-{path.stat().st_size}")), None)
