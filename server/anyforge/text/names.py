"""Handle names in text: quote a value, split or shorten a list, or suggest what a mistyped name meant."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from heapq import nlargest
from itertools import pairwise

COMPARED_NAMES, COMPARED_CHARACTERS = 60, 200
WORD_OR_NUMBER = re.compile(r"[^\W\d_]+|\d+")


def nearest(name: str, known: Iterable[str], count: int = 5) -> list[str]:
    by_folded = {candidate.casefold(): candidate for candidate in known}
    typed = name.casefold()[:COMPARED_CHARACTERS]
    pairs = set(pairwise(typed))

    def likeness(other: str) -> float:
        return len(pairs.intersection(pairwise(other))) / (len(typed) + len(other) + 1)

    # difflib is slow, so it only orders those that share the most pairs of letters.
    likeliest = nlargest(COMPARED_NAMES, by_folded, likeness)
    return [by_folded[match] for match in get_close_matches(typed, likeliest, count, cutoff=0)]


def is_typo_of(typed: str, name: str) -> bool:
    """Tell whether two names differ only in punctuation, or by one slip in a word. team-a and team-b do neither."""
    ours, theirs = (WORD_OR_NUMBER.findall(each.casefold()) for each in (typed, name))
    if "".join(ours) == "".join(theirs):
        return True
    unlike = [pair for pair in zip(ours, theirs, strict=False) if pair[0] != pair[1]]
    return len(ours) == len(theirs) and len(unlike) == 1 and _is_one_slip(*unlike[0])


def _is_one_slip(one: str, other: str) -> bool:
    """Tell whether one letter was added, left out, replaced or swapped with the next, in a word of three or more."""
    if not (one + other).isalpha() or min(len(one), len(other)) < 3:
        return False
    while one and one[0] == other[:1]:
        one, other = one[1:], other[1:]
    return one[1:] in (other, other[1:]) or one == other[1:] or one == other[1::-1] + other[2:]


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


def split_list(text: str, most: int = 1000) -> list[str]:
    """Split a typed list at its first `most` commas, but for those inside braces, as in `*.{js,ts}`."""
    pieces = text.split(",", most)
    if "{" not in text or text.count("{") != text.count("}"):
        return [piece.strip() for piece in pieces]
    items: list[list[str]] = []
    depth = 0
    for piece in pieces:
        items += [] if depth > 0 else [[]]
        items[-1].append(piece)
        depth += piece.count("{") - piece.count("}")
    return [",".join(item).strip() for item in items]
