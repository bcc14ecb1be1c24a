"""Make the mirrors' folders, share them between processes, and evict them."""

import asyncio
import os
import shutil
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from anyforge import limits
from anyforge.cache import cache_folder, digest
from anyforge.errors import ToolError
from anyforge.locks import FileMutex
from anyforge.settings import Settings

DISCARDED = "discarded-"
# Marks a discarded folder until it can be moved. Windows moves none that has an open file in it, such as a lock.
DISCARDED_FILE = "discarded"
# Holds the URL of the forge that a mirror came from.
SITE_FILE = "site"
UNUSED_SECONDS = 30 * 24 * 3600

# There is no remote in it, so git cannot fetch a missing object behind our back.
CONFIG = """\
[core]
repositoryformatversion = 1
bare = true
quotePath = false
[extensions]
objectformat = {}
[diff]
renameLimit = 3000
[repack]
writeBitmaps = false
updateServerInfo = false
"""


def size_of(folder: Path) -> int:
    size = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):
                size += os.stat(os.path.join(parent, name)).st_size
    return size


def cannot_write(cause: object) -> ToolError:
    return ToolError(
        f"The cache folder cannot be written to ({cause}). Free some disk space, or name another in ANYFORGE_CACHE_DIR."
    )


class Store:
    """Manage the folders of all mirrors.

    A folder is named by a digest of its URL and a random word, so that a discarded one never returns. Each user of a
    folder holds a lock on a file of its own in `users`, which a killed process gives up.
    """

    def __init__(self, settings: Settings) -> None:
        self.root = cache_folder(settings.cache_dir, "mirrors").resolve()
        self.most_bytes = settings.cache_mb * limits.MB

    @asynccontextmanager
    async def folder_for(self, site: str, project: str, object_format: str) -> AsyncIterator[Path]:
        key = digest(f"{site}/{project}", object_format)
        async with FileMutex(self.root / "lock"):
            try:
                usable = (folder for folder in self.root.glob(f"{key}-*") if not _is_discarded(folder))
                folder = next(usable, None) or self._made(key, object_format)
                if not _site_of(folder):
                    (folder / SITE_FILE).write_text(site, encoding="utf-8")
                os.utime(folder)
                lease = Lease(folder)
            except OSError as error:
                raise cannot_write(error.strerror) from None
        with lease.held():
            # Its project may be gone or closed to this user, and then nothing else would ever remove it.
            if old := [other for other in self.root.glob("*-*") if time.time() - _last_used(other) > UNUSED_SECONDS]:
                await self.discard(*old)
            yield folder

    def _made(self, key: str, object_format: str) -> Path:
        draft = self.root / f"{DISCARDED}{uuid4().hex}"
        for part in ("objects/pack", "refs"):
            (draft / part).mkdir(parents=True)
        (draft / "HEAD").write_text("ref: refs/heads/none\n")
        (draft / "config").write_text(CONFIG.format(object_format))
        return draft.rename(self.root / f"{key}-{uuid4().hex[:8]}")

    async def discard_all_of(self, site: str) -> None:
        """Delete a forge's mirrors, and any that do not say whose they are."""
        await self.discard(*(folder for folder in self.root.glob("*-*") if _site_of(folder) in (site, "")))

    async def discard(self, *folders: Path) -> None:
        """Delete mirrors, even while they are in use: their other users then fail, and start again."""
        async with FileMutex(self.root / "lock"):
            discarded = self._set_aside(folders)
        await asyncio.to_thread(_remove, discarded)

    async def free_space(self, for_bytes: int = 0) -> None:
        """Throw away the mirrors that were used longest ago."""
        sizes = await asyncio.to_thread(lambda: {folder: size_of(folder) for folder in self.root.glob("*-*")})
        excess, unwanted = sum(sizes.values()) + for_bytes - self.most_bytes, []
        async with FileMutex(self.root / "lock"):
            for folder in sorted(sizes, key=_last_used):
                if _is_discarded(folder) or (excess > 0 and not _is_in_use(folder)):
                    excess -= sizes[folder]
                    unwanted.append(folder)
            discarded = self._set_aside(unwanted)
        if discarded:
            await asyncio.to_thread(_remove, discarded)

    def _set_aside(self, folders: Sequence[Path]) -> list[Path]:
        moved = []
        for folder in folders:
            try:
                moved.append(folder.rename(self.root / f"{DISCARDED}{uuid4().hex}"))
            except OSError:
                with suppress(OSError):
                    (folder / DISCARDED_FILE).touch()
        return moved


class Lease:
    def __init__(self, folder: Path) -> None:
        self._file = folder / "users" / uuid4().hex
        self._lock = FileMutex(self._file)
        self._lock.try_acquire()

    @contextmanager
    def held(self) -> Iterator[None]:
        try:
            yield
        finally:
            self._lock.release()
            with suppress(OSError):
                self._file.unlink()


def _site_of(folder: Path) -> str:
    try:
        return (folder / SITE_FILE).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""


def _is_discarded(folder: Path) -> bool:
    return folder.name.startswith(DISCARDED) or os.path.exists(folder / DISCARDED_FILE)


def _last_used(folder: Path) -> float:
    try:
        return 0 if _is_discarded(folder) else folder.stat().st_mtime
    except OSError:
        return 0


def _is_in_use(folder: Path) -> bool:
    for file in folder.glob("users/*"):
        if not (lock := FileMutex(file)).try_acquire():
            return True
        lock.release()
    return False


def _remove(folders: list[Path]) -> None:
    for folder in folders:
        # Git makes its objects read-only, which on Windows also stops their removal.
        for file in folder.glob("objects/*/*"):
            with suppress(OSError):
                file.chmod(0o600)
        shutil.rmtree(folder, ignore_errors=True)
