"""Suggesting what a mistyped name meant."""

from collections.abc import Iterable
from difflib import get_close_matches


def nearest(name: str, known: Iterable[str], count: int = 5) -> list[str]:
    by_folded = {candidate.casefold(): candidate for candidate in known}
    return [by_folded[match] for match in get_close_matches(name.casefold()[:200], by_folded, count, cutoff=0)]


def quoted(value: object) -> str:
    """A caller's value, short and on one line, for an error message."""
    shown = repr(value)
    return shown if len(shown) <= 200 else f"{shown[:200]}…"
