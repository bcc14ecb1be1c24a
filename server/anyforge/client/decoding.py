"""Decode a reply so that one odd field or row never costs the rest."""

from collections.abc import Callable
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


def _is_a_struct(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, msgspec.Struct)


def _struct_of(kind: Any, parts: dict[str, Any], read: Callable[[Any, Any], Any]) -> Any:
    """Make a generated type from an object's parts, each of which `read` turns into its field's type."""
    return kind(**{f.name: read(parts[f.encode_name], f.type) for f in _fields(kind) if f.encode_name in parts})


async def decoded(body: bytes, kind: Any) -> Any:
    """Do as `decode`, without holding the event loop for a large reply."""
    if len(body) < limits.BYTES_ON_THE_LOOP or kind in (None, bytes, str):
        return decode(body, kind)
    return await in_thread(_in_parts, body, kind)


def _in_parts(body: bytes, kind: Any) -> Any:
    """Decode a large list by rows and an object by fields, since no other thread runs while the decoder does."""
    model = _model_in(kind)
    is_large = len(body) >= limits.BYTES_ON_THE_LOOP
    if is_large and body.startswith(b"[") and (model is Any or get_origin(model) is list):
        (of_row,) = get_args(model) or (Any,)
        rows = (_in_parts(bytes(row), of_row) for row in _decoder(list[msgspec.Raw]).decode(body))
        return [row for row in rows if row is not None or of_row is Any]
    if is_large and body.startswith(b"{") and (model is Any or _is_a_struct(model)):
        parts = _decoder(dict[str, msgspec.Raw]).decode(body)
        if model is Any:
            return {name: _in_parts(bytes(part), Any) for name, part in parts.items()}
        return _struct_of(model, parts, lambda part, kind: _in_parts(bytes(part), kind))
    return _json(body, kind)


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
    if isinstance(value, dict) and _is_a_struct(kind):
        return _struct_of(kind, value, salvage)
    return str(value) if kind is str and type(value) is int else None


def blank(kind: Any) -> Any:
    """Return an empty value that stands in for the unreadable reply to a write that succeeded."""
    kind = get_origin(kind) or kind
    return None if kind in (None, Any) else kind()
