"""Render a typed result as one block of text or JSON, within the size limit."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import msgspec

from anyforge import limits
from anyforge.concurrency import in_thread
from anyforge.engine.receipts import in_brief
from anyforge.engine.text_layout import Tree, as_text
from anyforge.results import ImpliedRows, Listing, Media, Paging, Result, Text, notes
from anyforge.settings import Settings
from anyforge.text.byte_budget import ByteBudget

INVISIBLE = re.compile(
    "[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f\u2028-\u202e\u2060-\u206f"
    "\u3164\ufeff\uffa0\ufff9-\ufffb\U000e0000-\U000e01ef]"
)
# A CR that ends no line can make the rest of one look like a line of its own.
INVISIBLE_OR_CR = re.compile(rf"{INVISIBLE.pattern}|\r(?=[^\n])")
WARNINGS_SHOWN = 5
ROWS_SEEN_AT_A_GLANCE = 4
# Room for the fields that a cut adds.
MARGIN = 400


@dataclass(frozen=True)
class RenderContext:
    """Hold what the renderer knows of the call."""

    settings: Settings
    heading: Tree
    paging: Paging | None
    page_size_name: str
    # Added to the result's own note.
    note: str | None = None
    # Follows the result's own fields.
    footer: Tree = field(default_factory=dict)
    always_shows_paging: bool = False
    # The arguments of a write, whose result is then a receipt.
    sent: Mapping[str, object] | None = None


class Rendered(msgspec.Struct, frozen=True):
    text: str
    # The fields that the text shows, less its warning.
    tree: Tree
    media: list[Media]


async def rendered(result: Result, frame: RenderContext) -> Rendered:
    """Do as `render`, without holding the event loop for a result that is far past the limit."""
    size = len(msgspec.json.encode(result, enc_hook=lambda part: str.__str__(part) if isinstance(part, str) else None))
    if size < limits.BYTES_ON_THE_LOOP and not frame.footer:
        return render(result, frame)
    return await in_thread(lambda: render(result, frame, is_large=True))


def render(result: Result, frame: RenderContext, *, is_large: bool = False) -> Rendered:
    media: list[Media] = []
    tree = frame.heading | _plain(result, media) | frame.footer
    if frame.sent is not None:
        tree = in_brief(tree, frame.sent)
    if frame.note:
        tree = tree | {"note": notes(tree["note"], frame.note)} if "note" in tree else {"note": frame.note} | tree
    if isinstance(result, Listing) and result.has_next and "next" not in tree:
        tree = _with_next(tree, _following(result, frame, len(result.items)))
    limit = frame.settings.max_result_bytes
    if is_large:
        # What is left of each text still passes the limit, so the cut below says so.
        tree = with_strings_changed(tree, lambda text: text[: limit + 1])
    text = _emit(tree, frame)
    if _size(text) > limit and isinstance(result, Listing) and frame.paging and len(tree["items"]) > 1:
        tree = _fewer_rows(result, tree, frame, frame.paging)
        text = _emit(tree, frame)
    while (size := _size(text)) > limit:
        tree["cut"] = f"The result passed {limit} bytes, so its largest parts end early. Ask for less at once."
        if not _shorten_largest(tree, size, limit):
            tree = {"cut": f"The result passed {limit} bytes, and is not shown. Ask for less."}
            return Rendered(_emit(tree, frame), tree, media)
        text = _emit(tree, frame)
    return Rendered(text, tree, media)


def _following(listing: Listing[Any], frame: RenderContext, rows_shown: int) -> str | None:
    if (
        frame.paging
        and frame.paging.is_resumable
        and listing.cursor_after
        and (cursor := listing.cursor_after(rows_shown))
    ):
        return f"page={frame.paging.page + 1} cursor={cursor}"
    return None


def _with_next(tree: Tree, following: str | None) -> Tree:
    fields = list(tree.items())
    place = list(tree).index("has_next") + 1
    return dict([*fields[:place], ("next", following), *fields[place:]]) if following else tree


def _size(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode())


def _plain(value: Any, media: list[Media]) -> Any:
    if isinstance(value, msgspec.Struct):
        tree = {}
        for name in value.__struct_fields__:
            part = getattr(value, name)
            if isinstance(part, Media):
                media.append(part)
            elif callable(part):
                continue
            elif part or name == "items" or isinstance(part, int | float | Text):
                tree[name] = part if isinstance(part, str | int) else _plain(part, media)
        return tree
    if isinstance(value, list | tuple):
        items = [_plain(item, media) for item in value]
        return ImpliedRows(items) if isinstance(value, ImpliedRows) else items
    if isinstance(value, dict):
        return {name: _plain(part, media) for name, part in value.items()}
    return value


def warning_about(tree: Tree) -> str | None:
    if not (found := list(islice(_invisible(tree, ""), WARNINGS_SHOWN + 1))):
        return None
    more = "; and more" if len(found) > WARNINGS_SHOWN else ""
    return f"Invisible or direction-changing characters: {'; '.join(found[:WARNINGS_SHOWN])}{more}"


def _emit(tree: Tree, frame: RenderContext) -> str:
    if warning := warning_about(tree):
        tree = {"warning": warning} | tree
    if frame.settings.output == "json":
        return as_json(tree)
    return as_text(tree if frame.always_shows_paging else without_needless_paging(tree))


def without_needless_paging(tree: Tree) -> Tree:
    """Drop the paging fields of a list that has no other page. Its total stays unless it is seen at a glance."""
    if tree.get("page") != 1 or tree.get("has_next") is not False:
        return tree
    is_plain = tree.get("total") == len(tree.get("items", ())) <= ROWS_SEEN_AT_A_GLANCE
    dropped = ("page", "has_next", "total") if is_plain else ("page", "has_next")
    return {name: value for name, value in tree.items() if name not in dropped}


def as_json(tree: object) -> str:
    return msgspec.json.encode(tree, enc_hook=str.__str__).decode()


def with_strings_changed(value: Any, change: Callable[[str], str]) -> Any:
    """Return a copy of a tree, or of a part of one, with `change` applied to each name and text in it."""
    if isinstance(value, str):
        return type(value)(change(value))
    if isinstance(value, dict):
        return {change(name): with_strings_changed(part, change) for name, part in value.items()}
    return type(value)(with_strings_changed(item, change) for item in value) if isinstance(value, list) else value


def _invisible(value: Any, name: str) -> Iterator[str]:
    if isinstance(value, str):
        if value.isascii() and value.isprintable():
            return
        marks = INVISIBLE_OR_CR if "\r" in value else INVISIBLE
        if found := marks.search(value):
            line = value.count("\n", 0, found.start()) + 1
            points = " ".join(f"U+{ord(mark):04X}" for mark in sorted(set(marks.findall(value)))[:WARNINGS_SHOWN])
            yield f"{points} in {name[:40]}" + (f", first on its line {line}" if "\n" in value else "")
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from _invisible(part, key)
    elif isinstance(value, list):
        for item in value:
            yield from _invisible(item, name)


def _fewer_rows(listing: Listing[Any], tree: Tree, frame: RenderContext, paging: Paging) -> Tree:
    """Keep the rows that fit, and say where to go on: by a cursor, or else as a smaller page that starts with
    this one.
    """
    rows = tree["items"]
    fitting, too_many = 1, len(rows)
    while too_many - fitting > 1:
        count = (fitting + too_many) // 2
        if _size(_emit(tree | {"items": rows[:count]}, frame)) <= frame.settings.max_result_bytes - MARGIN:
            fitting = count
        else:
            too_many = count
    count = fitting
    if not (rest := _following(listing, frame, count)):
        count = next(size for size in range(fitting, 0, -1) if paging.start % size == 0)
        rest = f"page={paging.start // count + 2} {frame.page_size_name}={count}"
    return tree | {"has_next": True, "cut": "Not all rows of this page fit.", "next": rest, "items": rows[:count]}


def _shorten_largest(tree: Tree, size: int, limit: int) -> bool:
    """Cut the longest text, or else the longest list, of a result that no handler bounded.

    Return False if nothing can go.
    """
    excess = size - limit + MARGIN
    parts = list(_parts(tree))
    holder, key = max((p for p in parts if isinstance(p[0][p[1]], str)), key=lambda p: len(p[0][p[1]]))
    longest = holder[key]
    if len(longest) > max(excess // 8, 2 * MARGIN):
        holder[key] = type(longest)(ByteBudget(max(_size(longest) - excess, _size(longest) // 8, MARGIN)).head(longest))
        return True
    rows: list[Any] = max((h[k] for h, k in parts if isinstance(h[k], list)), key=len, default=[])
    if len(rows) > 1:
        del rows[max(min(len(rows) * limit // size, len(rows) - 1), 1) :]
        return True
    fields = max([tree, *(h[k] for h, k in parts if isinstance(h[k], dict))], key=len)
    for name in list(fields)[len(fields) // 2 :] if fields is not tree else ():
        del fields[name]
    return fields is not tree


def _parts(holder: Any) -> Iterator[tuple[Any, Any]]:
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _parts(holder[key])
