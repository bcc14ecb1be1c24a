"""Handle the ids, pages and common variables of GitLab's GraphQL."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from anyforge.client.graphql import Fields
from anyforge.client.paging import Batch, Rows

N = TypeVar("N")


class AtPath(Fields, frozen=True):
    path: str


class ByNumber(AtPath, frozen=True):
    iid: str


class PageByNumber(ByNumber, frozen=True):
    after: str | None = None


NODES_A_PAGE = 100


class PageInfo(Fields, frozen=True):
    has_next_page: bool = False
    end_cursor: str | None = None


class NodePage(Fields, Generic[N], frozen=True):
    nodes: tuple[N | None, ...] = ()
    page_info: PageInfo | None = None


def nodes(page: NodePage[N] | None) -> list[N]:
    """Return a page's nodes, less those that the user may not see, which are null."""
    return [node for node in page.nodes if node is not None] if page else []


def node_rows(read: Callable[[str | None], Awaitable[NodePage[N] | None]]) -> Rows[N]:
    """Page through a GraphQL connection. `read` takes a cursor, so a page is reached through all those before it."""
    known: list[N] = []
    following: PageInfo | None = PageInfo(has_next_page=True)
    one_at_a_time = asyncio.Lock()

    async def fetch(number: int, size: int) -> Batch:
        nonlocal following
        async with one_at_a_time:
            while following and following.has_next_page and len(known) < number * size:
                page = await read(following.end_cursor)
                known.extend(nodes(page))
                following = page.page_info if page else None
        has_more = len(known) > number * size or bool(following and following.has_next_page)
        return Batch(known[(number - 1) * size : number * size], None, has_more)

    return Rows(fetch, NODES_A_PAGE)


def global_id(kind: str, number: int | None) -> str:
    return f"gid://gitlab/{kind}/{number}"


def number_in(identifier: str) -> int:
    digits = identifier.rpartition("/")[2]
    return int(digits) if digits.isdecimal() else 0
