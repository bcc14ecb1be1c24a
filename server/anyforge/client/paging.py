"""Cut a forge's paged list into exactly the pages that the caller asked for."""

from bisect import bisect_left
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from itertools import takewhile
from typing import Any, Generic, TypeVar

from msgspec import Struct

from anyforge import limits
from anyforge.concurrency import together
from anyforge.cursors import ROWS_AHEAD, Cursor, lost
from anyforge.errors import ToolError
from anyforge.results import Listing, Paging
from anyforge.structs import replace

R = TypeVar("R")
U = TypeVar("U")

PAGES_AT_ONCE = 4
# A page shorter than this is taken for the end of its list, unless the total says otherwise.
SMALLEST_CAP = 5
# How many pages to either side are searched for the rows that a cursor marks.
SEARCHED_PAGES = (0, 3, 40)
SKIPPED: Any = object()
STOP: Any = object()


class Batch(Struct, frozen=True):
    """Hold one page as the forge sent it."""

    rows: list[Any]
    total: int | None
    announces_more: bool
    # The forge says that it used the size asked for, so a short page only lacks rows hidden after paging.
    size_confirmed: bool = False


class _RawChunk:
    """Hold consecutive rows as the forge sent them, each with its place in the whole list."""

    def __init__(self, size: int, first_page: int = 1) -> None:
        self.size, self.first_page, self.next_page = size, first_page, first_page
        self.rows: list[Any] = []
        self.places: list[int] = []
        self.total: int | None = None
        self.has_ended = False

    @property
    def end(self) -> int:
        return (self.next_page - 1) * self.size

    def add(self, batch: Batch, total: int | None) -> None:
        self.total = total
        if total is None or self.end < total:
            self.rows += batch.rows
            self.places += range(self.end, self.end + len(batch.rows))
        self.next_page += 1

    def index_of(self, place: int) -> int:
        return bisect_left(self.places, place)

    def cursor_at(self, index: int) -> Cursor | None:
        if not 0 < index <= len(self.rows):
            return None
        place = self.places[index] if index < len(self.rows) else self.end
        return Cursor.before(self.rows, index, place, self.size)


class _Scan(Struct, Generic[R], frozen=True):
    # Each row that passed the filters, after its index in the stretch.
    found: list[tuple[int, R]]
    is_complete: bool


class RowChunk(Struct, Generic[R], frozen=True):
    """Hold consecutive rows of a list, after the local filters."""

    # The rows that passed the filters.
    found: list[R]
    scanned: int
    # The last row that was read, whether or not it passed the filters.
    last: R | None
    is_final: bool
    total: int | None


class Rows(Struct, Generic[R], frozen=True):
    # Takes a page number and a page size.
    fetch: Callable[[int, int], Awaitable[Batch]]
    largest: int
    # The forge ignores the page size, and always sends `largest` rows.
    fixed_size: bool = False
    # False where the forge's totals and links are missing or wrong.
    counted: bool = True
    # An administrator can set the largest page lower than `largest`.
    cap_is_a_setting: bool = False
    convert: Callable[[Any], Any] = lambda row: row
    # `convert` without the filters.
    unfiltered: Callable[[Any], Any] = lambda row: row
    filtered: bool = False
    bound: int = limits.SCANNED_ROWS
    # Tells when a scan must stop short of its bound, as on a slow forge.
    is_late: Callable[[], bool] = lambda: False

    def map(self, change: Callable[[R], U]) -> "Rows[U]":
        mapped: Rows[Any] = replace(
            self, convert=self._then(change), unfiltered=lambda raw: change(self.unfiltered(raw))
        )
        return mapped

    def where(self, keep: Callable[[R], object]) -> "Rows[R]":
        """Keep only the rows that match. The forge does not filter, so this scans the list from its start."""
        return replace(self, convert=self._then(lambda row: row if keep(row) else SKIPPED), filtered=True)

    def until(self, past_the_end: Callable[[R], object]) -> "Rows[R]":
        """End a sorted list at the first row that matches. Call it before `where`."""
        return replace(self, convert=self._then(lambda row: STOP if past_the_end(row) else row), filtered=True)

    def _then(self, step: Callable[[Any], Any]) -> Callable[[Any], Any]:
        before = self.convert
        return lambda raw: row if (row := before(raw)) is SKIPPED or row is STOP else step(row)

    async def page(self, paging: Paging) -> Listing[R]:
        if paging.cursor:
            return await self._scanned_page(paging, *await self._resumed(paging.cursor, paging.size), skipped=0)
        if self.filtered:
            return await self._scanned_page(paging, await self._opened(self.largest), 0, skipped=paging.start)
        # The rows just past the page are what a cursor marks.
        end = paging.end + (ROWS_AHEAD if paging.is_resumable else 0)
        size = self.largest if self.fixed_size else min(end if paging.is_resumable else paging.size, self.largest)
        stretch = await self._window(paging.start, end, size)
        first, last = stretch.index_of(paging.start), stretch.index_of(paging.end)

        items = list(map(self.convert, stretch.rows[first:last]))
        has_next = last < len(stretch.rows) or not stretch.has_ended
        listing = Listing(page=paging.page, has_next=has_next, total=stretch.total, items=items)
        listing.cursor_after = lambda count: stretch.cursor_at(first + count)
        return listing

    async def _scanned_page(self, paging: Paging, stretch: _RawChunk, start: int, *, skipped: int) -> Listing[R]:
        wanted = skipped + paging.size + (1 if self.filtered else ROWS_AHEAD)
        scan = await self._scan(stretch, start, wanted, self.is_late if paging.is_resumable else lambda: False)
        shown, later = scan.found[skipped : skipped + paging.size], scan.found[skipped + paging.size :]
        listing = Listing(page=paging.page, has_next=bool(later), items=[row for _, row in shown])
        if paging.cursor:
            listing.total = None if self.filtered else stretch.total
        elif scan.is_complete:
            listing.total = len(scan.found)
        stopped = not scan.is_complete and not later
        listing.note = scan_note(self.bound, late=self.is_late()) if stopped else end_note(paging, is_empty=not shown)
        if paging.is_resumable:
            listing.has_next = bool(later) or stopped
            # What lies between two matches need not be read again.
            indexes = [index for index, _ in scan.found[skipped:]]
            unscanned = max(len(stretch.rows) - ROWS_AHEAD, scan.found[-1][0] + 1 if scan.found else 0)
            listing.cursor_after = lambda count: stretch.cursor_at(
                indexes[count] if count < len(indexes) else unscanned
            )
        return listing

    async def _resumed(self, cursor: Cursor, wanted: int) -> tuple[_RawChunk, int]:
        size = cursor.fetch_size
        page, last = cursor.place // size + 1, _pages_in(cursor.place + wanted + ROWS_AHEAD, size)
        for reach in SEARCHED_PAGES:
            first = max(page - reach, 1)
            batches = await together(
                *(self.fetch(n, size) for n in range(first, min(last, page + SEARCHED_PAGES[-1]) + reach + 1))
            )
            stretch = _RawChunk(self._real_size(batches[0], size) if first == 1 else size, first)
            self._extend(stretch, batches)
            index = cursor.index_in(stretch.rows, stretch.index_of(cursor.place), from_the_start=first == 1)
            if index is not None or (first == 1 and not stretch.rows):
                return stretch, index or 0
            if first == 1 and stretch.has_ended:
                break
        raise lost()

    async def all(self) -> list[R]:
        rows, complete = await self.first(self.bound + 1)
        if not complete:
            raise ToolError(f"This needs a whole list that is longer than the limit of {self.bound:,} rows.")
        return rows

    async def first(self, wanted: int) -> tuple[list[R], bool]:
        """Return at least `wanted` rows if the scan's bound holds so many, and whether they are all that there are."""
        scan = await self._scan(await self._opened(self.largest), 0, wanted)
        return [row for _, row in scan.found], scan.is_complete

    async def pieces(self, wanted: int, is_passed: Callable[[R], bool] | None) -> AsyncIterator[RowChunk[R]]:
        """Yield a sorted list in pieces, skipping pages whose rows are all `is_passed`.

        Each piece is larger than the last.
        """
        stretch = await self._opened(self.largest if self.filtered or is_passed else min(wanted, self.largest))
        piece, at_once = self._piece_of(stretch), 1
        if is_passed and not piece.is_final and piece.last is not None and is_passed(piece.last):
            stretch.next_page = await self._pages_passed(stretch, is_passed) + 1
        yield piece
        while not piece.is_final:
            stretch.rows, stretch.places = [], []
            last = _pages_in(stretch.total, stretch.size) if stretch.total else stretch.next_page + at_once
            numbers = range(stretch.next_page, last + 1)[:at_once] or [stretch.next_page]
            self._extend(stretch, await together(*(self.fetch(number, stretch.size) for number in numbers)))
            yield (piece := self._piece_of(stretch))
            at_once = min(at_once * 2, PAGES_AT_ONCE)

    def _piece_of(self, stretch: _RawChunk) -> RowChunk[R]:
        rows = list(takewhile(lambda row: row is not STOP, map(self.convert, stretch.rows)))
        return RowChunk(
            found=[row for row in rows if row is not SKIPPED],
            scanned=len(rows),
            last=self.unfiltered(stretch.rows[-1]) if stretch.rows else None,
            is_final=stretch.has_ended or len(rows) < len(stretch.rows),
            total=None if self.filtered else stretch.total,
        )

    async def _pages_passed(self, opening: _RawChunk, is_passed: Callable[[R], bool]) -> int:
        """Count the pages whose rows are all passed, by probing last rows in steps that grow and then shrink."""
        passed, beyond = 1, _pages_in(opening.total, opening.size) if opening.total else None
        while beyond is None or beyond - passed > 1:
            step = min(passed, _pages_in(beyond - passed, PAGES_AT_ONCE + 1)) if beyond else passed
            numbers = range(passed + step, beyond or passed + step * (PAGES_AT_ONCE + 1), step)[:PAGES_AT_ONCE]
            probes = await together(*(self.fetch(number * opening.size, 1) for number in numbers))
            for number, probe in zip(numbers, probes, strict=True):
                if not (probe.rows and is_passed(self.unfiltered(probe.rows[0]))):
                    beyond = number
                    break
                passed = number
        return passed

    async def _opened(self, size: int) -> _RawChunk:
        opening = await self.fetch(1, size)
        stretch = _RawChunk(self._real_size(opening, size))
        self._extend(stretch, [opening])
        return stretch

    def _extend(self, stretch: _RawChunk, batches: Sequence[Batch]) -> None:
        for batch in batches:
            if not stretch.has_ended:
                stretch.add(batch, self._total(batch))
                stretch.has_ended = not self._more(batch, stretch.end)

    async def _scan(
        self, stretch: _RawChunk, index: int, wanted: int, is_late: Callable[[], bool] = lambda: False
    ) -> _Scan[R]:
        found: list[tuple[int, R]] = []
        start = stretch.places[index] if index < len(stretch.places) else stretch.end
        bound = start + self.bound
        while True:
            for place, raw in enumerate(stretch.rows[index:], index):
                if (row := self.convert(raw)) is STOP:
                    return _Scan(found, True)
                if row is not SKIPPED:
                    found.append((place, row))
            gives_up = stretch.end >= bound or (is_late() and stretch.end > start + stretch.size + ROWS_AHEAD)
            if stretch.has_ended or len(found) >= wanted or gives_up:
                return _Scan(found, stretch.has_ended)
            index, end = (
                len(stretch.rows),
                min(bound, stretch.total or bound, bound if self.filtered else start + wanted),
            )
            at_once = PAGES_AT_ONCE if self.filtered or not stretch.total else None
            numbers = range(stretch.next_page, _pages_in(end, stretch.size) + 1)[:at_once] or [stretch.next_page]
            self._extend(stretch, await together(*(self.fetch(number, stretch.size) for number in numbers)))

    async def _window(self, start: int, end: int, size: int, *, size_is_known: bool = False) -> _RawChunk:
        """Fetch the pages that hold the rows from `start` to `end`, and find out whether any row follows them."""
        # Asking for one row more would move every later page's offset, so a probe is its own request.
        probe_apart = not self.counted and not self.fixed_size
        reach = end + (not self.counted and self.fixed_size)
        numbers = range(start // size + 1, _pages_in(reach, size) + 1)
        probes = [self.fetch(end + 1, 1)] if probe_apart else []
        batches = await together(*(self.fetch(number, size) for number in numbers), *probes)
        probe = batches.pop() if probe_apart else None
        total = self._total(batches[0])
        numbered = zip(numbers, batches, strict=True)
        if not size_is_known and any(self._may_be_resized(n, batch, size, probe) for n, batch in numbered):
            opening = batches[0] if numbers[0] == 1 else await self.fetch(1, size)
            real = self._real_size(opening, size) if self.counted else len(opening.rows)
            if real and real != size:
                return await self._window(start, end, real, size_is_known=True)
        stretch = _RawChunk(size, numbers[0])
        for batch in batches:
            stretch.add(batch, total)
        if probe:
            stretch.has_ended = not probe.rows
        else:
            stretch.has_ended = total <= end if total is not None else not (self.counted and batches[-1].announces_more)
        return stretch

    def _total(self, batch: Batch) -> int | None:
        return batch.total if self.counted else None

    def _may_be_resized(self, number: int, batch: Batch, size: int, probe: Batch | None) -> bool:
        sent, total = len(batch.rows), self._total(batch)
        could_be_a_cap = self.cap_is_a_setting and SMALLEST_CAP <= sent < size
        if total is None:
            short_later_page = self.cap_is_a_setting and number > 1 and 0 < sent < size
            return probe is not None and (could_be_a_cap or short_later_page or (sent < size and bool(probe.rows)))
        expected = min(max(total - (number - 1) * size, 0), size)
        return sent != expected or (number > 1 and (could_be_a_cap or self.fixed_size))

    def _real_size(self, opening: Batch, size: int) -> int:
        """Return the page size that the forge really used.

        An instance can cap it, and some lists ignore it; neither says so.
        """
        sent = len(opening.rows)
        capped = not opening.size_confirmed and 0 < sent < min(size, self._total(opening) or 0)
        return sent if capped or sent > size else size

    def _more(self, batch: Batch, scanned: int) -> bool:
        if (total := self._total(batch)) is not None:
            return scanned < total
        return batch.announces_more and (self.counted or bool(batch.rows))


def scan_note(bound: int, *, late: bool) -> str:
    why = "to answer in time" if late else f"at its bound of {bound:,} rows"
    return f"The scan stopped {why}; later rows may match too."


def end_note(paging: Paging, *, is_empty: bool) -> str | None:
    return "The list is read to its end, and no later row matches." if is_empty and paging.cursor else None


def _pages_in(rows: int, size: int) -> int:
    return -(-rows // size)
