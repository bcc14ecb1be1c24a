"""Cut one page out of a list that is too long to hold in memory."""

from typing import Generic

from anyforge.cursors import ROWS_AHEAD
from anyforge.results import Listing, Paging, T, page_of
from anyforge.structs import replace

# How many rows may have come or gone before a cursor's place.
DRIFT_ROWS = 1000


class PageWindow(Generic[T]):
    """Count every row of a list, and keep only those around the wanted page."""

    def __init__(self, paging: Paging, whole_up_to: int = 0) -> None:
        """Start with no rows. A list of up to `whole_up_to` rows is one page, whatever the size of a page."""
        self._paging, self._whole_up_to = paging, whole_up_to
        place, drift = (paging.cursor.place, DRIFT_ROWS) if paging.cursor else (paging.start, 0)
        self._start = max(place - drift, 0)
        self.end = place + max(paging.size, whole_up_to) + drift + ROWS_AHEAD
        self.rows: list[T] = []
        self.count = 0

    def counts_and_keeps(self) -> bool:
        """Count one more row, and tell whether it is to be added to `rows`."""
        self.count += 1
        return self._start < self.count <= self.end

    def page(self, *, is_counted: bool) -> Listing[T]:
        paging = replace(self._paging, size=self._whole_up_to) if 0 < self.count <= self._whole_up_to else self._paging
        return page_of(self.rows, paging, complete=is_counted, skipped=self._start, count=self.count)
