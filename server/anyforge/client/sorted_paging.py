"""Page through lists in an order of ours: one list that the forge cannot sort, or several as one."""

from collections.abc import AsyncIterator, Callable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from anyforge import limits
from anyforge.client.paging import RowChunk, Rows, end_note, scan_note
from anyforge.concurrency import together
from anyforge.cursors import ROWS_AHEAD, Cursor, Key
from anyforge.errors import ToolError
from anyforge.results import Listing, Paging, page_of

R = TypeVar("R")


class SortOrder(Struct, Generic[R], frozen=True):
    name: str
    # Ascending, and different for each row.
    key: Callable[[R], Key]
    # How many of the key's parts a forge's own sorting follows. Each breaks ties in its own way.
    parts_kept: int

    def rank(self, row: R) -> Key:
        return self.key(row)[: self.parts_kept]


class ListSource(Struct, Generic[R], frozen=True):
    rows: Rows[R]
    # Whether the forge sends them in the order that was asked for.
    is_sorted: bool

    async def page(self, order: SortOrder[R], paging: Paging) -> Listing[R]:
        if self.is_sorted:
            return await self.rows.page(paging)
        return page_of(sorted(await self.whole(), key=order.key), paging)

    async def whole(self) -> list[R]:
        rows = self.rows
        found, complete = await rows.first(rows.bound + 1 if rows.filtered else 1)
        # The total can tell that reading on would be in vain.
        if not complete and not rows.filtered and ((await rows.fetch(1, 1)).total or 0) <= rows.bound:
            found, complete = await rows.first(rows.bound + 1)
        if not complete:
            raise ToolError(
                f"The forge cannot sort this list that way, and anyforge sorts at most {rows.bound:,} rows. "
                "Narrow it with a later since, or leave out since, order_by and sort."
            )
        return found


class _Reader(Struct, Generic[R]):
    """Track how far a list that has not ended has been read."""

    pieces: AsyncIterator[RowChunk[R]]
    # Every row of a lower rank has been read.
    frontier: Key = ()


class SortedMerge(Generic[R]):
    """Merge several sorted lists into one page, whose cursor is a key in their order and so stays short."""

    def __init__(self, order: SortOrder[R], paging: Paging, is_late: Callable[[], bool]) -> None:
        self._order, self._paging, self._is_late = order, paging, is_late
        self._start = paging.cursor.key_in(order.name) if paging.cursor else ()
        self._skipped = 0 if paging.cursor else paging.start
        self._wanted = self._skipped + paging.size + 1
        self._found: dict[Key, R] = {}
        self._readers: list[_Reader[R]] = []
        self._totals: list[int | None] = []

    async def add(self, source: ListSource[R]) -> None:
        """Add a list and read its first rows. If that fails, the merge is as it was."""
        if not source.is_sorted:
            self._keep(rows := await source.whole())
            self._totals.append(len(rows))
            return
        is_passed = self._is_passed if self._start else None
        reader = _Reader(source.rows.pieces(self._wanted + ROWS_AHEAD, is_passed))
        self._totals.append((await self._read_on(reader)).total)

    def add_rows(self, rows: Sequence[R]) -> None:
        """Add single rows, which a list may hold too."""
        self._keep(rows)
        self._totals.append(None)

    async def page(self) -> Listing[R]:
        scanned = 0
        while behind := self._behind():
            # A scan stops only past the rank at which it began, or the next would begin there too.
            if (scanned >= limits.SCANNED_ROWS or self._is_late()) and behind[0].frontier > self._start:
                return self._listing(behind[0].frontier)
            pieces = await together(*map(self._read_on, behind[: limits.REQUESTS_IN_FLIGHT]))
            # Matches are worth their reading, unless they are only counted on the way to a far page.
            scanned += sum(piece.scanned - (0 if self._skipped else len(piece.found)) for piece in pieces)
        return self._listing(None)

    def _is_passed(self, row: R) -> bool:
        return self._order.rank(row) < self._start[: self._order.parts_kept]

    def _keep(self, rows: Sequence[R]) -> None:
        self._found |= {key: row for row in rows if (key := self._order.key(row)) >= self._start}

    async def _read_on(self, reader: _Reader[R]) -> RowChunk[R]:
        self._readers = [other for other in self._readers if other is not reader]
        piece = await anext(reader.pieces)
        self._keep(piece.found)
        if piece.last is not None:
            reader.frontier = self._order.rank(piece.last)
        if not piece.is_final:
            self._readers.append(reader)
        return piece

    def _behind(self) -> list[_Reader[R]]:
        """Return the lists that may still hold a row for this page, the furthest behind first."""
        enough = sorted(self._found)[self._wanted - 1 : self._wanted]
        behind = (reader for reader in self._readers if not enough or reader.frontier <= enough[0])
        return sorted(behind, key=lambda reader: reader.frontier)

    def _listing(self, stopped_at: Key | None) -> Listing[R]:
        paging = self._paging
        keys = [key for key in sorted(self._found) if stopped_at is None or key < stopped_at][self._skipped :]
        items = [self._found[key] for key in keys[: paging.size]]
        stopped = stopped_at is not None
        listing = Listing(page=paging.page, has_next=stopped or len(keys) > paging.size, items=items)
        listing.note = (
            scan_note(limits.SCANNED_ROWS, late=self._is_late()) if stopped else end_note(paging, is_empty=not items)
        )
        if None not in self._totals:
            listing.total = sum(filter(None, self._totals))
        elif not paging.cursor and not self._readers:
            listing.total = len(self._found)
        following = [*keys, stopped_at or ()]
        listing.cursor_after = lambda count: Cursor.at(following[count], self._order.name)
        return listing
