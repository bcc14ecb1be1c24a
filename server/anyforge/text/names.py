"""Name things in messages: quote a value, shorten a list, or suggest what a mistyped name meant."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches


def nearest(name: str, known: Iterable[str], count: int = 5) -> list[str]:
    by_folded = {candidate.casefold(): candidate for candidate in known}
    return [by_folded[match] for match in get_close_matches(name.casefold()[:200], by_folded, count, cutoff=0)]


def quoted(value: object) -> str:
    """Quote a caller's value for an error message, short and on one line."""
    shown = repr(value)
    return shown if len(shown) <= 200 else f"{shown[:200]}…"


def some_of(names: Sequence[str], most: int = 5) -> str:
    """Join the first few names, and say how many more there are."""
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def erasing_hint(name: str) -> str:
    return " To have none, use update with clear." if name.casefold() in ("none", "null") else ""


def nearest_hint(name: str, known: Iterable[str]) -> str:
    close = nearest(name, known)
    return f" Nearest: {', '.join(map(quoted, close))}." if close else ""
