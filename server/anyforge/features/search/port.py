from abc import ABC, abstractmethod

from msgspec import Struct

from anyforge.results import Listing, Result, T


class Match(Result, kw_only=True):
    """Show a matching line of a file or a wiki page. Without a line, it is the name that matches."""

    project: str | None = None
    path: str | None = None
    page_name: str | None = None
    line: int | None = None
    text: str | None = None


class CommitMatch(Result, kw_only=True):
    project: str | None = None
    sha: str
    date: str | None
    author: str | None
    title: str
    # The matching line, unless that is the title.
    text: str | None


class TicketMatch(Result, kw_only=True):
    project: str | None
    number: int
    state: str
    author: str | None
    outsider: bool | None = None
    title: str
    text: str | None


class Matches(Listing[T], kw_only=True):
    next: str | None = None


class FileLabel(Struct, frozen=True, gc=False):
    """Name a file or wiki page in a search's result."""

    # The names that a query is matched against, one on each line.
    searched_name: str
    path: str | None = None
    page_name: str | None = None


class Search(ABC):
    """Name wiki pages for a search, which runs in the mirror because each of GitLab's engines reads a query
    differently.
    """

    @abstractmethod
    def page_in(self, file: str) -> FileLabel | None:
        """Return the page that a wiki's file holds, or None if it is no page."""
