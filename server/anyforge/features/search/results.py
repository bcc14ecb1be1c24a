"""Hold what a search of one project asks, and what it found."""

from collections import defaultdict
from typing import Literal

from msgspec import Struct

from anyforge import limits
from anyforge.features.commits.page_window import PageWindow
from anyforge.features.search.port import CommitMatch, Match
from anyforge.results import Paging, Project, notes
from anyforge.text.globs import Glob
from anyforge.text.matching import Query
from anyforge.text.names import some_of

NAMED_IN_A_NOTE = 3


class SearchRequest(Struct, frozen=True, kw_only=True):
    scope: Literal["code", "wiki", "commits"]
    query: Query
    ref: str | None
    path: str
    glob: Glob | None
    context: int


class ProjectMatches(PageWindow[Match | CommitMatch]):
    def __init__(self, paging: Paging) -> None:
        super().__init__(paging)
        self.note: str | None = None
        # Paths, by what kept them from being searched.
        self.unread: defaultdict[str, list[str]] = defaultdict(list)

    @property
    def has_enough(self) -> bool:
        return self.count > max(self.end, limits.SCANNED_ROWS)

    def add(self, project: Project, other: "ProjectMatches") -> None:
        """Add another project's matches, which must be kept from its first, as far as this page needs them."""
        for row in other.rows:
            if self.counts_and_keeps():
                row.project = project
                self.rows.append(row)
        self.count += other.count - len(other.rows)
        for why, paths in other.unread.items():
            self.unread[why] += [f"{project}:{path}" for path in paths]


BINARY = "being binary"


def unread_note(unread: dict[str, list[str]], *, has_matches: bool) -> str | None:
    """Name the files that were not searched. Binary ones matter only where nothing else matched."""
    told = (
        f"Not searched, {why}: {some_of(paths, NAMED_IN_A_NOTE)}."
        for why, paths in sorted(unread.items())
        if why != BINARY or not has_matches
    )
    return notes(*told)
