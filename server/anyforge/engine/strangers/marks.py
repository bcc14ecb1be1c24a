"""Set `outsider` in each part of a result that has that field beside its `author`."""

import asyncio
from collections.abc import Awaitable, Iterator
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from anyforge.concurrency import together
from anyforge.engine.strangers.authors import Authors
from anyforge.forges.connection import Connection
from anyforge.forges.omitted_parts import Omissions
from anyforge.results import Result

PROJECTS_CHECKED = 30
MARK_SECONDS = 5
PART = "who is an outsider"


async def with_outsiders_marked(
    run: Awaitable[Result], project: str | None, authors: Authors, connection: Connection, *, is_expected: bool
) -> Result:
    """Return the result of `run`, marked. If it `is_expected` to name authors, the look-ups start beside it."""
    early = asyncio.create_task(authors.prepare(project)) if project and is_expected else None
    try:
        result = await run
        seconds = min(MARK_SECONDS, connection.sender.deadline.seconds_left())
        try:
            async with asyncio.timeout(seconds):
                await _mark(result, project, authors, connection.omissions)
        except TimeoutError:
            connection.omissions.add(PART, "the forge is slow.")
        else:
            # Even if this result did not need it, so that the next call finds it cached.
            if early:
                await asyncio.wait([early], timeout=min(seconds, connection.sender.deadline.seconds_left()))
        return result
    finally:
        if early:
            early.cancel()
            await asyncio.gather(early, return_exceptions=True)


async def _mark(result: Result, project: str | None, authors: Authors, omissions: Omissions) -> None:
    written: dict[tuple[str, str], list[Any]] = {}
    for row in _authored(result):
        # An epic is in no project.
        if (home := getattr(row, "project", None) or project) and getattr(row, "type", None) != "epic":
            written.setdefault((home, row.author), []).append(row)
    checked = list(dict.fromkeys(home for home, _ in written))
    if len(checked) > PROJECTS_CHECKED:
        omissions.add(f"{PART} past the first {PROJECTS_CHECKED} projects", "ask for fewer rows.")

    async def mark(home: str, author: str) -> None:
        if await omissions.optional(PART, authors.is_outsider(home, author)):
            for row in written[home, author]:
                row.outsider = True

    await together(*(mark(home, author) for home, author in written if home in checked[:PROJECTS_CHECKED]))


def _authored(value: Any) -> Iterator[Any]:
    if isinstance(value, Result):
        if "outsider" in value.__struct_fields__ and getattr(value, "author", None):
            yield value
        value = [getattr(value, name) for name in value.__struct_fields__]
    for part in value if isinstance(value, list) else ():
        if isinstance(part, Result | list):
            yield from _authored(part)


@cache
def can_be_marked(kind: Any) -> bool:
    """Tell whether a result of this type can hold a part with the field `outsider`."""
    inner = list(get_args(kind))
    if isinstance(result := get_origin(kind) or kind, type) and issubclass(result, Result):
        if "outsider" in result.__struct_fields__:
            return True
        inner += [*vars(result).get("__orig_bases__", ()), *get_type_hints(result).values()]
    return any(can_be_marked(part) for part in inner if not isinstance(part, list))
