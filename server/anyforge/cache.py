"""Keep what can be fetched again, in memory or in the cache folder. Losing any of it costs only time."""

import hashlib
import math
import os
import stat
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Generic, TypeVar
from uuid import uuid4
from weakref import WeakKeyDictionary

from anyforge.errors import ToolError


def cache_folder(configured: str | None, part: str) -> Path:
    """Return a folder of the cache that exists and is private to this user."""
    for root in _roots(configured):
        with suppress(OSError):
            root.mkdir(0o700, parents=True, exist_ok=True)
            (folder := root / part).mkdir(0o700, exist_ok=True)
            if _is_ours(root.stat()) and _is_ours(found := folder.lstat()) and os.access(folder, os.W_OK):
                if stat.S_IMODE(found.st_mode) != 0o700:
                    folder.chmod(0o700)
                return folder
    raise ToolError("There is no cache folder that this user owns and can write to. Name one in ANYFORGE_CACHE_DIR.")


def _roots(configured: str | None) -> Iterator[Path]:
    from platformdirs import user_cache_path

    yield Path(configured) if configured else user_cache_path("anyforge", appauthor=False)
    # For a read-only home.
    yield Path(tempfile.gettempdir(), f"anyforge-{_user()}")


def _user() -> int:
    return os.getuid() if hasattr(os, "getuid") else 0


def _is_ours(found: os.stat_result) -> bool:
    """Tell whether this user owns a folder.

    Root counts too, since it may have made the folder, as in a container's volume.
    """
    return stat.S_ISDIR(found.st_mode) and found.st_uid in (_user(), 0)


def digest(*parts: str) -> str:
    """Hash these texts into a name that is safe for a file and gives none of them away."""
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:32]


T = TypeVar("T")


class ScopedCache(Generic[T]):
    """Keep one value in memory for each owner, such as a session or one call's sender, for as long as that lives."""

    def __init__(self, create: Callable[[], T]) -> None:
        self._create = create
        self._values: WeakKeyDictionary[object, T] = WeakKeyDictionary()

    def of(self, owner: object) -> T:
        if owner not in self._values:
            self._values[owner] = self._create()
        return self._values[owner]


_BY_PROJECT: list[ScopedCache[Any]] = []


class ProjectCache(ScopedCache[T]):
    """Keep what is true of a path only while it names the same project, with the same default branch."""

    def __init__(self, create: Callable[[], T]) -> None:
        super().__init__(create)
        _BY_PROJECT.append(self)


@contextmanager
def changing_projects() -> Iterator[None]:
    """Empty every `ProjectCache` after the block, even if it fails, since its write may still have happened."""
    try:
        yield
    finally:
        for cache in _BY_PROJECT:
            cache._values.clear()


class DiskCache:
    """Keep files in one part of the cache folder, for a time and up to a total size. Its methods raise OSError."""

    def __init__(self, cache_dir: str | None, part: str, *, kept_seconds: float, most_bytes: float = math.inf) -> None:
        self._cache_dir, self._part = cache_dir, part
        self._kept_seconds, self.most_bytes = kept_seconds, most_bytes
        self._folder: Path | None = None

    @property
    def folder(self) -> Path:
        if not self._folder or not self._folder.is_dir():
            try:
                self._folder = cache_folder(self._cache_dir, self._part)
            except ToolError as error:
                raise OSError(str(error)) from None
        return self._folder

    def read(self, name: str) -> bytes | None:
        with suppress(FileNotFoundError):
            if time.time() - (file := self.folder / name).stat().st_mtime < self._kept_seconds:
                return file.read_bytes()
        return None

    def write(self, name: str, data: bytes) -> None:
        write_atomically(self.folder / name, data)

    def note_loss(self) -> None:
        """Record that something which a guard relies on could not be kept. The empty mark fits a full disk."""
        (self.folder / "lost").touch()

    def may_have_lost(self, seconds: float) -> bool:
        """Tell whether a loss was noted within this time, or nothing can be kept now. It raises nothing."""
        with suppress(OSError):
            if not (mark := self.folder / "lost").exists() or time.time() - mark.stat().st_mtime > seconds:
                self.write("probe", b"works")
                return False
        return True

    def sweep(self) -> list[str]:
        """Delete what is old or past the size, oldest first, and return the names of the rest."""
        found, kept, total = [], [], 0
        for entry in os.scandir(folder := self.folder):
            with suppress(FileNotFoundError):
                found.append((entry.stat().st_mtime, entry.stat().st_size, entry.name))
        for written, size, name in sorted(found, reverse=True):
            if time.time() - written < self._kept_seconds and total + size <= self.most_bytes:
                kept.append(name)
                total += size
            else:
                with suppress(OSError):
                    (folder / name).unlink()
        return kept


def write_atomically(file: Path, data: bytes) -> None:
    """Replace a file so that other processes see all of its old content or all of the new."""
    draft = file.with_name(f"{uuid4().hex}.draft")
    draft.write_bytes(data)
    draft.replace(file)
