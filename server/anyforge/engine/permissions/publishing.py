"""Notice a write to a public project by a caller who was lately shown the content of one that is not public.

A read only notes its project, and costs no request. Visibility is looked up once a write follows a read elsewhere.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress

import msgspec
from cachetools import TTLCache
from msgspec import Struct

from anyforge.cache import DiskCache, ProjectCache, digest
from anyforge.concurrency import together
from anyforge.errors import NotFound, ToolError

SHOWN_SECONDS = 30 * 60
AGREED_SECONDS = 12 * 3600
# How long the project that is written to is trusted to keep its visibility.
TARGET_SECONDS = 60
# A project that is read again within this time is not noted again.
NOTED_SECONDS = 60
KEPT_IN_MEMORY = 10_000


class Place(Struct, frozen=True):
    """Name where content was read or is written."""

    forge: str
    # A project's path or id; or, for what is in no project, words such as "the group acme".
    name: str
    is_project: bool = True

    def __str__(self) -> str:
        return f"{self.name} on {self.forge}"

    @property
    def key(self) -> str:
        return str(self).casefold()


# Counts as not public, so that a full disk does not turn the check off.
UNRECORDED = Place("this server", "content that a full or unwritable cache folder could not record", is_project=False)


class Visibility(Struct, frozen=True):
    # With a project's present path, however the call spelt it.
    place: Place
    # None if the forge did not say, which counts as the worse of the two.
    is_public: bool | None


# For each history, by caller and place, with the time of the look-up.
VISIBILITIES = ProjectCache(lambda: TTLCache[tuple[str, str], tuple[Visibility, float]](KEPT_IN_MEMORY, SHOWN_SECONDS))


class Crossing(Struct, frozen=True):
    source: Visibility
    target: Visibility

    @property
    def key(self) -> str:
        return f"{self.source.place.key} to {self.target.place.key}"


class _Entry(Struct, array_like=True):
    until: float
    # A place that was shown, or the key of a crossing that the person agreed to.
    what: Place | str


class History:
    """Remember for each caller the places that it was shown, and the crossings that its person agreed to.

    With a folder, other processes see it too. Files are only appended to, so no process loses another's entry.
    """

    def __init__(self, cache_dir: str | None) -> None:
        self._disk = DiskCache(cache_dir, "history", kept_seconds=2 * AGREED_SECONDS)
        self._in_memory = TTLCache[str, dict[Place | str, float]](KEPT_IN_MEMORY, AGREED_SECONDS)

    def add(self, caller: str, what: Place | str, *, is_shared: bool) -> None:
        until = time.time() + _lifetime(isinstance(what, Place))
        known = self._in_memory[caller] = self._in_memory.get(caller, {})
        if known.get(what, 0) >= until:
            return
        known[what] = until + NOTED_SECONDS
        if not is_shared:
            return
        try:
            file = self._disk.folder / _files(caller, isinstance(what, Place))[0]
            if not file.exists():
                self._disk.sweep()
            with file.open("ab") as out:
                out.write(b"\n" + msgspec.json.encode(_Entry(known[what], what)))
        except OSError:
            with suppress(OSError):
                self._disk.note_loss()

    def of(self, caller: str, *, is_shared: bool) -> list[Place | str]:
        entries = [_Entry(until, what) for what, until in self._in_memory.get(caller, {}).items()]
        for name in (*_files(caller, True), *_files(caller, False)) if is_shared else ():
            with suppress(OSError):
                for line in (self._disk.read(name) or b"").splitlines():
                    with suppress(msgspec.DecodeError):
                        entries.append(msgspec.json.decode(line, type=_Entry))
        lost = [UNRECORDED] if is_shared and self._disk.may_have_lost(SHOWN_SECONDS) else []
        return [*lost, *(entry.what for entry in entries if entry.until > time.time())]


def _lifetime(is_a_place: bool) -> int:
    return SHOWN_SECONDS if is_a_place else AGREED_SECONDS


def _files(caller: str, is_a_place: bool) -> list[str]:
    """Return the names of the two files that can hold a live entry: this period's, and the last one's."""
    period = int(time.time() // (_lifetime(is_a_place) + NOTED_SECONDS))
    return [digest(caller, str(is_a_place), str(period - back)) for back in (0, 1)]


class PublishCheck:
    """Find the crossings of one call. `callers` names its caller on each forge, by the forge's URL."""

    def __init__(
        self,
        history: History,
        callers: Mapping[str, str],
        look_up: Callable[[Place], Awaitable[Visibility]],
        *,
        is_shared: bool,
    ) -> None:
        self._history, self._callers, self._look_up, self._is_shared = history, callers, look_up, is_shared
        self._lookups: dict[str, asyncio.Task[Visibility]] = {}

    def note_shown(self, places: Iterable[Place]) -> None:
        for place in places:
            self._history.add(self._callers[place.forge], place, is_shared=self._is_shared)

    def note_renamed(self, old: Place, new: Place) -> None:
        """Remember what was shown under its new path too, since another project may take the old one."""
        if any(isinstance(place, Place) and place.key == old.key for place in self._known()):
            self.note_shown([new])

    def note_agreed(self, crossing: Crossing) -> None:
        self._history.add(self._callers[crossing.target.place.forge], crossing.key, is_shared=self._is_shared)

    def prepare(self, target: Place) -> None:
        """Start the look-ups that a write to `target` will need, so that they run beside the handler's own reads."""
        if sources := self._sources(target, self._known()):
            for place in (target, *sources):
                self._visibility(place, is_target=place is target)

    async def crossings(self, target: Place, *, is_public: bool = False) -> list[Crossing]:
        """Return the crossings of a write to `target` that the person has yet to agree to."""
        if not (sources := self._sources(target, known := self._known())):
            return []
        lookups = [self._visibility(place) for place in sources]
        to = Visibility(target, True) if is_public else await self._visibility(target, is_target=True)
        if to.is_public is False:
            return []
        found = (Crossing(source, to) for source in await together(*lookups) if source.place.key != to.place.key)
        unagreed = {each.key: each for each in found if not each.source.is_public and each.key not in known}
        return [unagreed[key] for key in sorted(unagreed)]

    async def aclose(self) -> None:
        for task in self._lookups.values():
            task.cancel()
        await asyncio.gather(*self._lookups.values(), return_exceptions=True)

    def _known(self) -> set[Place | str]:
        return {each for name in self._callers.values() for each in self._history.of(name, is_shared=self._is_shared)}

    def _sources(self, target: Place, known: set[Place | str]) -> list[Place]:
        return [place for place in known if isinstance(place, Place) and place.key != target.key]

    def _visibility(self, place: Place, *, is_target: bool = False) -> "asyncio.Task[Visibility]":
        key = f"{place.key} {is_target}"
        if key not in self._lookups:
            self._lookups[key] = asyncio.create_task(self._looked_up(place, is_target))
        return self._lookups[key]

    async def _looked_up(self, place: Place, is_target: bool) -> Visibility:
        if not place.is_project:
            return Visibility(place, None)
        visibilities, key = VISIBILITIES.of(self._history), (self._callers[place.forge], place.key)
        if (kept := visibilities.get(key)) and not (is_target and time.time() - kept[1] > TARGET_SECONDS):
            return kept[0]
        try:
            found = await self._look_up(place)
        except ToolError as error:
            # Anybody can see a public project.
            return Visibility(place, False if isinstance(error, NotFound) else None)
        visibilities[key] = found, time.time()
        return found
