"""Define the results and pages that every feature shares."""

from collections.abc import Callable, Sequence
from typing import Generic, Literal, NewType, TypedDict, TypeVar

from msgspec import Struct

from anyforge import limits
from anyforge.cursors import Cursor, lost

T = TypeVar("T")
U = TypeVar("U")

# A project's path. On GitLab it may be the numeric id.
Project = NewType("Project", str)

ALREADY_SO = "It was already so, and nothing was written."
NOTHING_TO_CHANGE = "Nothing to change. An empty value never erases; clear does."
# Stands in for a text by someone outside ANYFORGE_TRUSTED_AUTHORS.
WITHHELD = "[withheld by ANYFORGE_TRUSTED_AUTHORS]"


class Text(str):
    """Mark other people's text of any length, which the renderer prints as it is, inside a fence."""

    __slots__ = ()


class Implied(str):
    """Mark a value that the caller knows or did not ask for. JSON has it, and text leaves it out."""

    __slots__ = ()


class ImpliedRows(list[T]):
    """Mark rows that JSON has and text leaves out, as `Implied` marks one value."""

    __slots__ = ()


class Abbreviated(str):
    """Mark a sha, or a URL that ends in one, of which text shows only the first digits."""

    __slots__ = ()


def text_or_none(value: str | None) -> Text | None:
    return Text(value) if value else None


def notes(*sentences: str | None) -> str | None:
    return " ".join(filter(None, sentences)) or None


# A result with `refused` is an error that has more to show than a message, such as the hunks of a conflict.
Setback = Literal["refused", "partly_done", "ci_failed", "ci_unfinished"]


class Result(Struct, kw_only=True):
    """Hold a tool's result, or a row of one. Fields that are None or empty are not shown."""

    def setback(self) -> Setback | None:
        """Return what a script must not take for success, although the call gave a result. It sets the exit code."""
        return None


class Deleted(Result):
    deleted: str


class Saved(Result):
    """Stand for bytes that went to the caller's own file, not into the result."""

    size: int
    note: str | None = None


class Media(Struct, frozen=True):
    """Hold bytes that go beside the text block: as an image if they are one, else as an embedded resource."""

    mime_type: str
    data: bytes
    url: str


class Paging(Struct, frozen=True):
    page: int = 1
    size: int = limits.DEFAULT_PAGE_SIZE
    cursor: Cursor | None = None
    # The caller can go on from a cursor, so a scan may stop early, and reads ahead for the cursor's marks.
    is_resumable: bool = False
    # The caller named no size, so an action may choose another that suits the call.
    has_default_size: bool = False

    @property
    def start(self) -> int:
        return (self.page - 1) * self.size

    @property
    def end(self) -> int:
        return self.page * self.size


# Takes a count of a page's rows, and gives the cursor that follows them.
CursorAfter = Callable[[int], Cursor | None]


class PageFields(TypedDict):
    page: int
    has_next: bool
    total: int | None
    note: str | None
    cursor_after: CursorAfter | None


class Listing(Result, Generic[T], kw_only=True):
    page: int
    has_next: bool
    total: int | None = None
    note: str | None = None
    items: list[T]
    # Not shown. The renderer makes `next` from it, once it knows how many rows fit.
    cursor_after: CursorAfter | None = None

    def page_fields(self, *more_notes: str | None) -> PageFields:
        """Return all but the rows, for a result that shows this page with other rows or further fields."""
        note = notes(*more_notes, self.note)
        return PageFields(
            page=self.page, has_next=self.has_next, total=self.total, note=note, cursor_after=self.cursor_after
        )

    def with_items(self, items: list[U]) -> "Listing[U]":
        return Listing(**self.page_fields(), items=items)


def page_of(
    rows: Sequence[T], paging: Paging, *, complete: bool = True, skipped: int = 0, count: int | None = None
) -> Listing[T]:
    """Cut the page that was asked for out of rows in memory.

    `rows` may be a part of the list: `skipped` rows precede it, and `count` rows are known in all. Unless the list is
    `complete`, it may have more than that.
    """
    # A list that the forge gave only the start of is read anew for each page, so no cursor can point into it.
    has_cursors = complete or count is not None
    count = len(rows) if count is None else count
    first = paging.start - skipped
    if paging.cursor and count:
        found = paging.cursor.index_in(rows, paging.cursor.place - skipped, from_the_start=not skipped)
        if found is None and has_cursors:
            raise lost()
        first = first if found is None else found
    items, place = list(rows[first : first + paging.size]), skipped + first
    has_next = count > place + paging.size or (not complete and place != paging.start and count > paging.end)
    listing = Listing(page=paging.page, has_next=has_next, total=count if complete else None, items=items)
    if has_cursors:
        listing.cursor_after = lambda shown: Cursor.before(rows, first + shown, place + shown, paging.size)
    return listing
