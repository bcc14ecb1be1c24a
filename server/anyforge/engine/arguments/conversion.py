"""Convert untidy values to their declared types."""

import re
from collections.abc import Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import Any, Literal, get_args, get_origin

import msgspec

from anyforge import limits
from anyforge.engine.parameters import Advice, AsSent, Keep, Parameter, Parsed, parameters_of
from anyforge.engine.spelling import by_declared_names, choose, folded, spellings
from anyforge.errors import ToolError
from anyforge.text.names import quoted, split_list

SWITCHES = dict.fromkeys(("true", "1", "yes", "on"), True) | dict.fromkeys(("false", "0", "no", "off"), False)
WHOLE_NUMBER = re.compile(r"[#!]?(-?[0-9]{1,18})(?:\.0)?")


def convert(parameter: Parameter, value: object) -> Any:
    """Return a value with its parameter's type, or None if it is filler."""
    try:
        return _convert(parameter.type, parameter.markers, value)
    except ValueError as error:
        advice = (m.advice for m in parameter.markers if isinstance(m, Advice) and folded(str(value)) in m.words)
        raise ToolError(f"{parameter.name} cannot be {quoted(value)}: {next(advice, error)}.") from None


def convert_all(parameters: Mapping[str, Parameter], given: Mapping[str, object]) -> dict[str, Any]:
    """Return each value with its declared type, less those that are filler."""
    return {name: typed for name, raw in given.items() if (typed := convert(parameters[name], raw)) is not None}


def _convert(kind: Any, markers: tuple[object, ...], value: object) -> Any:
    if value is None or value == []:
        return None
    if isinstance(value, str) and not value.strip():
        return value if Keep.EMPTY in markers else None
    if any(isinstance(marker, AsSent) for marker in markers):
        return value
    if kind is not bool and (value is False or (value == 0 and kind not in (int, float))):
        return None
    if kind is bool:
        return _switch(value)
    if kind is int:
        return _whole_number(value, keep_zero=Keep.ZERO in markers)
    if kind is float:
        return float(str(value))
    if get_origin(kind) is Literal:
        return choose(value.strip() if isinstance(value, str) else value, get_args(kind))
    if get_origin(kind) is list:
        return _list(get_args(kind)[0], markers, value)
    if isinstance(kind, type) and is_dataclass(kind):
        return _record(kind, value)
    text = _text(markers, value)
    parser = next((marker for marker in markers if isinstance(marker, Parsed)), None)
    return parser.parse(text) if parser and text else text


def _switch(value: object) -> bool:
    if (switch := SWITCHES.get(str(value).strip().lower())) is None:
        raise ValueError("it is true or false")
    return switch


def _whole_number(value: object, *, keep_zero: bool) -> int | None:
    if not (match := WHOLE_NUMBER.fullmatch(str(value).strip())):
        raise ValueError("it is a whole number")
    number = int(match[1])
    if keep_zero:
        return number
    if number < 0:
        raise ValueError("it is not negative")
    return number or None


def _text(markers: tuple[object, ...], value: object) -> str | None:
    long_text = Keep.SPACES in markers or Keep.EMPTY in markers
    if type(value) is int:
        return str(value)
    if not isinstance(value, str):
        raise ValueError("it is text")
    if not value.isascii():
        # Half a surrogate pair is valid JSON but not text.
        value.encode()
    if long_text:
        return value
    if len(value) > limits.NAME_CHARACTERS:
        raise ValueError(f"it is longer than {limits.NAME_CHARACTERS} characters")
    return value.strip()


def items_of(kind: Any, value: object) -> list[Any]:
    """Return a list's items unconverted. The list may be written as JSON, with commas, or as its only item."""
    if isinstance(value, str):
        try:
            value = msgspec.json.decode(value, type=list[Any] | dict[str, Any])
        except (msgspec.DecodeError, RecursionError):
            value = split_list(str(value), limits.LIST_ITEMS) if not is_dataclass(kind) else value
    if isinstance(value, dict) and kind is str:
        value = [f"{k}={v if isinstance(v, str) else msgspec.json.encode(v).decode()}" for k, v in value.items()]
    return value if isinstance(value, list) else [value]


def _list(kind: Any, markers: tuple[object, ...], value: object) -> list[Any] | None:
    items = items_of(kind, value)
    if len(items) > limits.LIST_ITEMS:
        raise ValueError(f"it has more than {limits.LIST_ITEMS} items")
    return [typed for item in items if (typed := _convert(kind, markers, item)) is not None] or None


@cache
def _field_spellings(kind: type) -> dict[str, str]:
    return spellings(parameters_of(kind))


def _record(kind: type, value: object) -> object:
    fields = parameters_of(kind)
    shape = f"an item is an object with {', '.join(field.name for field in fields)}"
    if not isinstance(value, dict):
        raise ValueError(shape)
    if all(part in (None, "", 0, []) for part in value.values()):
        return None
    try:
        given = by_declared_names(value, _field_spellings(kind))
    except ToolError as error:
        raise ToolError(f"{error} In this list, {shape}.") from None
    typed = {field.name: part for field in fields if (part := convert(field, given.get(field.name))) is not None}
    if missing := [field.name for field in fields if field.required and field.name not in typed]:
        # A model that fills an unwanted item must still pick a word for each enum.
        if all(get_origin(field.type) is Literal and not field.required for field in fields if field.name in typed):
            return None
        raise ValueError(f"an item lacks {', '.join(missing)}")
    return kind(**typed)
