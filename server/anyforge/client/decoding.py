"""Decode a reply so that one odd field or row never costs the rest."""

from functools import cache
from typing import Any, get_args, get_origin

import msgspec

from anyforge import limits
from anyforge.concurrency import in_thread


@cache
def _decoder(kind: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind, strict=False)


@cache
def _model_in(kind: Any) -> Any:
    """Return a type without its `| None`."""
    return next(member for member in get_args(kind) if member is not type(None)) if _is_optional(kind) else kind


def _is_optional(kind: Any) -> bool:
    return type(None) in get_args(kind) and get_origin(kind) is not list


@cache
def _fields(kind: Any) -> tuple[msgspec.structs.FieldInfo, ...]:
    return msgspec.structs.fields(kind)


async def decoded(body: bytes, kind: Any) -> Any:
    """Do as `decode`, without holding the event loop for a large reply."""
    return decode(body, kind) if len(body) < limits.BYTES_ON_THE_LOOP else await in_thread(_by_rows, body, kind)


def _by_rows(body: bytes, kind: Any) -> Any:
    """Decode a list row by row, since no other thread runs during one call of the decoder."""
    if not body.startswith(b"[") or not (kind is Any or get_origin(kind) is list):
        return decode(body, kind)
    (of_row,) = get_args(kind) or (Any,)
    rows = (_json(bytes(row), of_row) for row in _decoder(list[msgspec.Raw]).decode(body))
    return [row for row in rows if row is not None or of_row is Any]


def decode(body: bytes, kind: Any) -> Any:
    """Decode a reply as `kind`.

    Return None if it has the wrong shape as a whole, and raise DecodeError if it is not JSON.
    """
    if kind is None:
        return None
    if kind is bytes:
        return body
    if kind is str:
        return body.decode(errors="replace")
    return _json(body, kind)


def _json(body: bytes, kind: Any) -> Any:
    try:
        return _decoder(kind).decode(body)
    except (msgspec.DecodeError, UnicodeDecodeError):
        value = msgspec.json.decode(body.decode(errors="replace"))
        # Go writes an empty list as null.
        return [] if value is None and get_origin(kind) is list else salvage(value, kind)


def salvage(value: Any, kind: Any) -> Any:
    """Return as much of a parsed value as fits a generated type."""
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError:
        kind = _model_in(kind)
    if get_origin(kind) is list and isinstance(value, list):
        return [row for item in value if (row := salvage(item, get_args(kind)[0])) is not None]
    if isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, msgspec.Struct):
        return kind(**{f.name: salvage(value[f.encode_name], f.type) for f in _fields(kind) if f.encode_name in value})
    return str(value) if kind is str and type(value) is int else None


def blank(kind: Any) -> Any:
    """Return an empty value that stands in for the unreadable reply to a write that succeeded."""
    kind = get_origin(kind) or kind
    return None if kind in (None, Any) else kind()
