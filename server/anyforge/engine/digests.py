"""Store a digest of each text that a caller has seen, in memory or on disk."""

import time
from abc import ABC, abstractmethod
from contextlib import suppress

from cachetools import TTLCache

from anyforge.cache import DiskCache

KEPT_SECONDS = 7 * 24 * 3600
KEPT_IN_MEMORY = 100_000
SWEEP_SECONDS = 3600
# Given in place of a digest that may have been lost, as on a full disk. It matches no text.
LOST = "lost"


class Digests(ABC):
    @abstractmethod
    def get(self, key: str) -> str | None: ...

    @abstractmethod
    def put(self, key: str, digest: str) -> None: ...


class DigestsInMemory(Digests):
    """Serve stdio, where the process is the caller: two agents with one token each have their own."""

    def __init__(self) -> None:
        self._kept = TTLCache[str, str](KEPT_IN_MEMORY, KEPT_SECONDS)

    def get(self, key: str) -> str | None:
        return self._kept.get(key)

    def put(self, key: str, digest: str) -> None:
        self._kept[key] = digest


class DigestsOnDisk(Digests):
    """Serve a caller whose next call may reach another process: an HTTP worker, or `anyforge call`."""

    def __init__(self, cache_dir: str | None) -> None:
        self._disk = DiskCache(cache_dir, "shown", kept_seconds=KEPT_SECONDS)

    def get(self, key: str) -> str | None:
        with suppress(OSError):
            if found := self._disk.read(key):
                return found.decode(errors="replace")
            if found is None and not self._disk.may_have_lost(KEPT_SECONDS):
                return None
        return LOST

    def put(self, key: str, digest: str) -> None:
        try:
            self._disk.write(key, digest.encode())
            mark = self._disk.folder / "swept"
            if not mark.exists() or time.time() - mark.stat().st_mtime > SWEEP_SECONDS:
                mark.touch()
                self._disk.sweep()
        except OSError:
            # A read must not fail for this. If the loss cannot be noted, an older digest is the safer to keep.
            with suppress(OSError):
                self._disk.note_loss()
                (self._disk.folder / key).unlink()
