"""Convert a caller's arguments by an operation's signature."""

import math
import re
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from anyforge import limits
from anyforge.engine.arguments.conversion import convert
from anyforge.engine.arguments.parsing import check_size
from anyforge.engine.parameters import Keep, Parameter
from anyforge.engine.spelling import choose
from anyforge.errors import ToolError
from anyforge.features.raw_api import denylist, secrets
from anyforge.features.raw_api.port import Operation, Request
from anyforge.features.raw_api.signature import Argument, arguments_of, fields_of
from anyforge.text.names import nearest, quoted

SCALARS = {"integer": int, "number": float, "boolean": bool}
ERASED = {"string": "", "integer": 0}
AN_ID = re.compile(r"(^|_)(i?id|milestone)$")


def key_of(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


def json_object(name: str, value: object) -> dict[str, Any]:
    if isinstance(value, str):
        try:
            value = msgspec.json.decode(value)
        except (ValueError, RecursionError) as error:
            raise ToolError(f"{name} is not JSON: {error}.") from None
    if value is not None and not isinstance(value, dict):
        raise ToolError(f'{name} is a JSON object, such as {{"name": "value"}}.')
    check_size(value or {})
    return dict(value or {})


def under_declared_names(operation: Operation, *sources: Mapping[str, Any]) -> dict[str, Any]:
    """Merge the arguments of all sources, which must agree, under their declared names. Drop those that are null."""
    arguments = arguments_of(operation)
    given: dict[str, Any] = {}
    for key, value in (item for source in sources for item in source.items() if item[1] is not None):
        if (name := _own_name(key, arguments)) is None or arguments[name].place != "path":
            denylist.check_argument(operation, name or key)
        if name is None:
            raise _unknown(key, arguments, operation.route)
        if str(given.setdefault(name, value)) != str(value):
            raise ToolError(f"{name} is given twice, with different values.")
    return given


def request_of(operation: Operation, given: Mapping[str, Any], clear: Iterable[str] = ()) -> Request:
    secrets.refuse_placeholders(given)
    arguments = arguments_of(operation)
    values = {
        name: _typed(name, arguments[name].type, value)
        for name, value in given.items()
        if not _is_blank(value) or (name == "content" and operation.method == "POST" and arguments[name].required)
    }
    values = {name: value for name, value in values.items() if not _is_filler(arguments[name], value)}
    for word in clear:
        if (name := _own_name(word, arguments)) is None:
            raise _unknown(word, arguments, "clear")
        if name in values:
            raise ToolError(f"{name} is both given and in clear.")
        denylist.check_argument(operation, name)
        values[name] = _erased(arguments[name])
    if missing := [name for name, argument in arguments.items() if argument.required and name not in values]:
        raise ToolError(f"{operation.route} needs {', '.join(missing)}. browse_api describe gives its arguments.")
    path, query, body = (
        {arguments[name].sent_as: value for name, value in values.items() if arguments[name].place == place}
        for place in ("path", "query", "body")
    )
    left_out = [name for name in given if name not in values]
    if left_out and operation.method in ("PUT", "PATCH") and not body and not query:
        raise ToolError(f"Empty values change nothing. To erase {', '.join(left_out)}, use clear.")
    return Request(operation, path, query, body if operation.body else None)


def _own_name(key: str, names: Iterable[str]) -> str | None:
    return key if key in names else next((name for name in names if key_of(name) == key_of(key)), None)


def _unknown(key: str, names: Iterable[str], holder: str) -> ToolError:
    near = f"Nearest: {', '.join(nearest(key, names))}." if names else "It takes none."
    return ToolError(f"{holder} takes no argument {quoted(key)}. {near}")


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _is_filler(argument: Argument, value: object) -> bool:
    no_id = type(value) is int and value == 0 and AN_ID.search(argument.name)
    return not argument.required and bool(no_id or value in ([], {}))


def _erased(argument: Argument) -> object:
    kind = argument.type
    erased = [] if isinstance(kind, list) else ERASED.get(kind) if isinstance(kind, str) else None
    if erased is None or argument.place != "body":
        raise ToolError(f"{argument.name} cannot be cleared. Give it a value.")
    return erased


def _typed(name: str, kind: Any, value: Any) -> Any:
    if isinstance(kind, list):
        items = (_typed(name, kind[0], item) for item in _items(name, value) if not _is_blank(item))
        return [item for item in items if item != {}]
    if isinstance(kind, dict):
        return _record(name, kind, json_object(name, value))
    word, _, choices = kind.partition("=")
    if word == "object":
        return json_object(name, value)
    if word == "any":
        return value
    typed = (
        convert(Parameter(name, SCALARS[word], markers=(Keep.ZERO,)), value) if word in SCALARS else _text(name, value)
    )
    if typed is None or (isinstance(typed, float) and not math.isfinite(typed)):
        raise ToolError(f"{name} cannot be {quoted(value)}: its type is {word}.")
    try:
        return type(typed)(choose(str(typed).strip(), choices.split("|"))) if choices else typed
    except ValueError as error:
        raise ToolError(f"{name} cannot be {quoted(value)}: {error}.") from None


def _text(name: str, value: object) -> Any:
    # GitLab's spec calls many switches and numbers strings.
    text = str(value).lower() if isinstance(value, int | float) else value
    return convert(Parameter(name, str, markers=(Keep.EMPTY,)), text)


def _items(name: str, value: Any) -> list[Any]:
    if isinstance(value, str):
        try:
            value = msgspec.json.decode(value, type=list[Any] | dict[str, Any])
        except (ValueError, RecursionError):
            value = [part.strip() for part in value.split(",") if part.strip()]
    items = value if isinstance(value, list) else [value]
    if len(items) > limits.LIST_ITEMS:
        raise ToolError(f"{name} has more than {limits.LIST_ITEMS} items.")
    return items


def _record(name: str, kind: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    types = {field: part for field, part, _ in fields_of(kind)}
    record = {}
    creates_a_file = given.get("action", given.get("operation")) == "create"
    for key, value in given.items():
        if (field := _own_name(key, types)) is None:
            raise _unknown(key, types, name)
        if (creates_a_file and field == "content" and value is not None) or not (_is_blank(value) or value == []):
            record[field] = _typed(f"{name}.{field}", types[field], value)
    if record and (missing := [field for field, _, required in fields_of(kind) if required and field not in record]):
        raise ToolError(f"{name} needs {', '.join(missing)}.")
    return record
