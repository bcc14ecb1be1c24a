"""Define the types in which a forge family describes its URLs."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

UrlKind = Literal[
    "issue",
    "issues",
    "merge_request",
    "merge_requests",
    "commit",
    "compare",
    "file",
    "history",
    "wiki",
    "job",
    "pipeline",
    "pipelines",
    "release",
    "attachment",
    "search",
    "other",
]


Parts = dict[str, str]
# From a query parameter's value to what it selects. None where no argument of ours could say that.
Reader = Callable[[str], Parts | None]


class PagePattern(Struct, frozen=True):
    kind: UrlKind
    # A pattern for what follows the project. The group `ref_path` is a ref and a path, whose border only the forge
    # knows.
    pattern: str
    fixed: Parts = {}
    # The parts that narrow what is asked for, so that an action must take them or refuse the URL.
    selects: tuple[str, ...] = ()


class Grammar(Struct, frozen=True):
    # Splits a URL's path and query into the project, the rest of the path, and any group that stands in for a project.
    split: Callable[[str, str], tuple[str | None, str, Parts]]
    pages: tuple[PagePattern, ...]
    # A parameter that is neither here nor in `looks` selects something that we cannot.
    queries: dict[UrlKind, dict[str, Reader]]
    # A pattern for the parameters that only change how a page looks.
    looks: str
    kept_encoded: tuple[UrlKind, ...] = ()


def not_understood(kind: UrlKind, pattern: str) -> PagePattern:
    return PagePattern(kind, f"(?P<unknown>{pattern})", selects=("unknown",))


def as_part(key: str) -> Reader:
    return lambda value: {key: value}


def one_of(key: str, words: dict[str, str | None]) -> Reader:
    """Read a query parameter that takes fixed words.

    A word that maps to None is the page's default, and selects nothing.
    """
    return lambda value: None if value not in words else {key: word} if (word := words[value]) else {}


def order(words: dict[str, tuple[str, str]]) -> Reader:
    return lambda value: dict(zip(("order_by", "sort"), words[value], strict=True)) if value in words else None
