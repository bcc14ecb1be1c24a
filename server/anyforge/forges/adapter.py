"""What every adapter starts from."""

from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from typing import Any, TypeVar, cast

from anyforge.forges.http.policy import Scope
from anyforge.forges.http.sender import Sender
from anyforge.forges.http.session import Session
from anyforge.forges.paging import Batch, Rows
from anyforge_api.call import Call

T = TypeVar("T")
R = TypeVar("R")


class Forge:
    """One tool call's view of an instance. An adapter's module is imported when its port is first used."""

    def __init__(self, session: Session, *, read_only: bool, deadline: float) -> None:
        self._package = f"{__package__}.{session.instance.family}"
        dialect = import_module(f"{self._package}.base").DIALECT
        self.sender = Sender(session, dialect, read_only=read_only, deadline=deadline)
        self._adapters: dict[type, object] = {}

    def port(self, port: type[T]) -> T:
        if port not in self._adapters:
            module = import_module(f"{self._package}.{port.__module__.rpartition('.')[2]}")
            self._adapters[port] = module.Adapter(self)
        return cast(T, self._adapters[port])


class BaseAdapter:
    def __init__(self, forge: Forge) -> None:
        self.forge = forge
        self.sender = forge.sender
        self.send = forge.sender.send
        self.find = forge.sender.find

    def rows(self, call: Call[list[R]], scope: Scope = None, *, counted: bool = True) -> Rows[R]:
        """A paged list. Leave the paging parameters out of `call`."""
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
        """A paged list whose rows, and perhaps their total, stand inside an object."""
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

        return Rows(fetch, dialect.largest_page, counted=counted, cap_is_a_setting=dialect.page_cap_is_a_setting)

    def visible(self, rows: Rows[R], project_of: Callable[[R], str | None]) -> Rows[R]:
        """Rows from many projects, less those outside the allowlist. Fetch them with the scope NO_PROJECT."""
        allowlist = self.sender.allowlist
        return rows.where(lambda row: allowlist.allows(project_of(row))) if allowlist else rows
