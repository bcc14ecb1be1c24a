"""Define the base class of every adapter."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import TYPE_CHECKING, Any, TypeVar

from anyforge.client.allowlist import Scope
from anyforge.client.paging import Batch, Rows
from anyforge.errors import Denied
from anyforge.forges.connection import Connection
from anyforge.structs import replace
from anyforge_api.call import Call

if TYPE_CHECKING:
    from anyforge.features.ports import Ports

T = TypeVar("T")
R = TypeVar("R")


class BaseAdapter:
    """Translate a port's methods into one forge's requests.

    Every call builds all adapters, so keep constructors cheap.
    """

    def __init__(self, connection: Connection) -> None:
        self.connection, self.sender = connection, connection.sender

    @property
    def ports(self) -> "Ports":
        return self.connection.ports

    def send(self, call: Call[T], scope: Scope = None, *, step: str | None = None) -> Coroutine[None, None, T]:
        return self.sender.send(call, scope, step=step)

    def find(self, call: Call[T], scope: Scope = None) -> Coroutine[None, None, T | None]:
        return self.sender.find(call, scope)

    def unless_denied(self, part: str, read: Awaitable[T]) -> Coroutine[None, None, T | None]:
        """Return what was read. After a 403 or 404, name `part` as left out and return None."""
        return self.connection.omissions.optional(part, read, on=Denied)

    def rows(self, call: Call[list[R]], scope: Scope = None, *, counted: bool = True) -> Rows[R]:
        """Return a paged list for a call, from which the paging parameters are left out."""
        return self.rows_in(call, lambda rows: rows, scope, counted=counted)

    def rows_in(
        self,
        call: Call[T],
        unwrap: Callable[[T], list[R] | None],
        scope: Scope = None,
        *,
        counted: bool = True,
        total: Callable[[T], int | None] = lambda _: None,
    ) -> Rows[R]:
        """Return a paged list whose rows, and perhaps their total, stand inside an object."""
        dialect = self.sender.dialect

        async def fetch(page: int, size: int) -> Batch:
            query = call.query | {"page": page, dialect.page_size_name: size}
            reply = await self.sender.reply(replace(call, query=query), scope)
            rows: list[Any] = unwrap(reply.value) or []
            headers = reply.headers
            count = headers.get("x-total") or headers.get("x-total-count") or ""
            if "x-next-page" in headers:
                more = bool(headers["x-next-page"])
            else:
                more = len(rows) >= size or 'rel="next"' in headers.get("link", "")
            known_total = total(reply.value) or (int(count) if count.isdecimal() else None)
            return Batch(rows, known_total, more, size_confirmed=headers.get("x-per-page") == str(size))

        return Rows(
            fetch,
            dialect.largest_page,
            counted=counted,
            cap_is_a_setting=dialect.page_cap_is_a_setting,
            is_late=self.sender.deadline.is_near,
        )

    def visible(self, rows: Rows[R], project_of: Callable[[R], str | None]) -> Rows[R]:
        """Drop the rows of projects outside the allowlist. Fetch such rows with the scope NO_PROJECT."""
        allowlist = self.sender.allowlist
        return rows.where(lambda row: allowlist.allows(project_of(row))) if allowlist else rows
