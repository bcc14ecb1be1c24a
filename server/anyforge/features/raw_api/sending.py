"""Send any operation of a catalogue. The families differ only in how they spell a call and count its pages."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any

import msgspec

from anyforge.cache import changing_projects
from anyforge.client.paging import Rows
from anyforge.client.sender import Reply
from anyforge.concurrency import in_thread
from anyforge.errors import ToolError
from anyforge.features.raw_api.port import RawApi, RawReply, Request
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Paging, page_of
from anyforge.structs import replace
from anyforge_api.call import Call

Keep = Callable[[Any], bool] | None


class RawApiSending(BaseAdapter, RawApi):
    @abstractmethod
    def call_of(self, request: Request) -> Call[Any]:
        """Build the call for a request, with its reply left as bytes."""

    @abstractmethod
    def corrected(self, rows: Rows[Any], request: Request) -> Rows[Any]:
        """Correct the paging of those lists whose headers are wrong."""

    async def check_project(self, project: str) -> None:
        await self.sender.allowlist.check(None, project)

    def allows(self, path: str) -> bool:
        return self.sender.allowlist.allows(path)

    async def stored(self, edit: Request) -> dict[str, Any]:
        """Read what an edit is about to change, unmasked."""
        call: Call[dict[str, Any]] = replace(
            self.call_of(replace(edit, body=None)), method="GET", returns=dict[str, Any]
        )
        return await self.send(call)

    async def write(self, request: Request) -> RawReply:
        # It may rename a project, or make it public.
        with changing_projects():
            reply = await self.sender.reply(await in_thread(self.call_of, request))
        try:
            return _answer(reply)
        except ToolError:
            return RawReply(reply.status)

    async def read(self, request: Request, paging: Paging, keep: Keep = None) -> RawReply:
        if "page" in request.operation.query:
            return await self._paged(request, paging, keep)
        return await self._whole(request, paging, keep)

    async def _whole(self, request: Request, paging: Paging, keep: Keep) -> RawReply:
        reply = await self.sender.reply(self.call_of(request))
        answer = _answer(reply)
        if answer.value is None and request.operation.returns.startswith("["):
            return RawReply(rows=page_of([], paging))
        field = _rows_field(answer.value, request)
        rows = answer.value[field] if field else answer.value
        if not isinstance(rows, list):
            return answer
        # The specs leave the paging parameters out of some lists that are paged.
        total = reply.headers.get("x-total-count", "") or (str(answer.value["total_count"]) if field else "")
        if reply.headers.get("x-next-page") or (total.isdecimal() and int(total) > len(rows)):
            return await self._paged(request, paging, keep)
        return RawReply(rows=page_of([row for row in rows if not keep or keep(row)], paging))

    async def _paged(self, request: Request, paging: Paging, keep: Keep) -> RawReply:
        around: dict[str, Any] = {}
        is_list = False

        def unwrap(value: Any) -> list[Any] | None:
            nonlocal is_list
            field = _rows_field(value, request)
            is_list = is_list or bool(field) or not isinstance(value, dict)
            if not isinstance(value, dict):
                return value if isinstance(value, list) else None
            if not around:
                around.update((name, part) for name, part in value.items() if name != field)
            return value[field] if field else None

        call = replace(self.call_of(request), returns=Any)
        rows = self.corrected(self.rows_in(call, unwrap, total=_total), request)
        listing = await (rows.where(keep) if keep else rows).page(paging)
        return RawReply(value=around, rows=listing if is_list else None)


def _rows_field(value: Any, request: Request) -> str | None:
    if not isinstance(value, dict):
        return None
    if request.operation.rows in value:
        return request.operation.rows
    lists = [name for name, part in value.items() if isinstance(part, list)]
    return lists[0] if len(lists) == 1 and value.keys() == {lists[0], "total_count"} else None


def _total(value: Any) -> int | None:
    total = value.get("total_count", value.get("count")) if isinstance(value, dict) else None
    return total if isinstance(total, int) else None


def _answer(reply: Reply[bytes]) -> RawReply:
    if not reply.value:
        return RawReply(reply.status)
    try:
        if "json" in reply.headers.get("content-type", ""):
            return RawReply(reply.status, value=msgspec.json.decode(reply.value.decode(errors="replace")))
        return RawReply(reply.status, text=reply.value.decode())
    except (ValueError, RecursionError):
        raise ToolError("The forge's reply is neither JSON nor text, so it is not shown.") from None
