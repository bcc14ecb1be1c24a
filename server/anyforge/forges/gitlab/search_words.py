"""Apply the short words of a search, which GitLab drops when there is a longer one (lib/gitlab/sql/pattern.rb)."""

from collections.abc import Callable
from typing import TypeVar

from anyforge.client.paging import Rows

R = TypeVar("R")

SHORTEST_WORD = 3


def has_only_short_words(search: str | None) -> bool:
    """Tell whether every word is short, in which case GitLab compares the whole search with the whole of a field."""
    return bool(search) and all(len(word) < SHORTEST_WORD for word in (search or "").split())


def with_short_words(rows: Rows[R], search: str | None, text_of: Callable[[R], str]) -> Rows[R]:
    dropped = [word.casefold() for word in (search or "").split() if len(word) < SHORTEST_WORD and word.isalnum()]
    if not dropped or has_only_short_words(search):
        return rows
    return rows.where(lambda row: all(word in text_of(row).casefold() for word in dropped))
