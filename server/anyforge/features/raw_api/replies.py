"""Turn a forge's raw reply into a bounded result."""

from typing import Any

import msgspec
from msgspec import Struct

from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.raw_api import fields
from anyforge.features.raw_api.allowlist import RawCallFilter
from anyforge.features.raw_api.narrowing import narrowed
from anyforge.features.raw_api.port import ApiReply, ApiRows, Operation, RawReply
from anyforge.features.raw_api.secrets import masked
from anyforge.results import Listing, Paging, Result, Text

PAGING_FIELDS = ("ok", "page", "total_count", "count", "truncated")
RECEIPT_BYTES = 2000
RECEIPT_FIELDS = ("id", "iid", "number", "name", "title", "state", "sha", "full_name", "html_url", "web_url")


class Presenter(Struct, frozen=True):
    ctx: Context
    operation: Operation
    screen: RawCallFilter | None

    def receipt(self, answer: RawReply) -> ApiReply:
        """Show the reply to a write. It is not paged, since asking for the next page would write again."""
        data = fields.normalized(self._safe(answer.value), with_link=True)
        budget = self.ctx.budget
        if answer.text:
            text = budget.head(answer.text)
            return ApiReply(status=answer.status, note=None if text == answer.text else "Cut short.", text=Text(text))
        is_long = isinstance(data, dict) and len(_json(data)) > RECEIPT_BYTES
        if is_long and (short := {name: data[name] for name in RECEIPT_FIELDS if name in data}):
            return ApiReply(status=answer.status, note="The main fields; browse_api reads the rest.", data=short)
        return ApiReply(status=answer.status, data=data)

    def reading(self, answer: RawReply, paging: Paging, wanted: list[str]) -> Result:
        if answer.rows is not None:
            return self._rows(answer.rows, answer.value or {}, wanted)
        if answer.text is not None:
            if wanted:
                raise ToolError("The reply is text, so it has no fields. Leave fields out.")
            return self._text(answer.text, paging.page)
        (data,) = self._shown([self._safe(answer.value)], wanted, with_link=True)
        if not self.ctx.budget.fits(text := _json(data)):
            return self._text(text, paging.page, "Too large for one result, so it is paged as text. fields narrows it.")
        if paging.page > 1:
            raise ToolError("The reply is not a list, so it has one page.")
        return ApiReply(status=None if data else answer.status, data=data)

    def _safe(self, value: Any) -> Any:
        """Remove other projects and mask secrets. Everything shown passes here before any field is chosen."""
        if self.screen:
            value = self.screen.screened(value) if self.screen.keeps(value) else None
        return masked(self.operation, value)

    def _shown(self, values: list[Any], wanted: list[str], *, with_link: bool = False) -> list[Any]:
        if not wanted:
            return [fields.normalized(value, with_link=with_link) for value in values]
        if values and (unknown := fields.lacking(values, wanted)):
            known = dict.fromkeys(name for value in values if isinstance(value, dict) for name in value)
            raise ToolError(f"The reply has no field {', '.join(unknown)}. It has: {', '.join(known) or 'none'}.")
        return [fields.chosen(value, wanted) for value in values]

    def _rows(self, rows: Listing[Any], around: dict[str, Any], wanted: list[str]) -> ApiRows:
        data = fields.normalized(self._safe({name: part for name, part in around.items() if name not in PAGING_FIELDS}))
        items = self._shown(self._safe(rows.items), wanted)
        items, note = (items, None) if wanted else narrowed(items)
        return ApiRows(**rows.page_fields(note), items=items, data=data)

    def _text(self, text: str, page: int, note: str | None = None) -> ApiReply:
        budget, start, piece = self.ctx.budget, 0, ""
        for number in range(page):
            start += len(piece)
            if start >= len(text):
                raise ToolError(f"The reply ends with page {number}.")
            window = text[start : start + budget.bytes + 1]
            piece = window[: len(budget.head(window))]
            # A page keeps its last line's end, so that the pages join back to the text.
            piece += "\n" if window.startswith("\n", len(piece)) else ""
        more = start + len(piece) < len(text)
        if page == 1 and not more:
            return ApiReply(text=Text(piece))
        return ApiReply(
            page=page, has_next=more, next=f"page={page + 1}" if more else None, note=note, text=Text(piece)
        )


def _json(data: Any) -> str:
    return msgspec.json.format(msgspec.json.encode(data, enc_hook=str.__str__), indent=0).decode()
