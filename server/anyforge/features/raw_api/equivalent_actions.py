"""Find the action of ours that does a raw operation's job, with its checks and its shorter result."""

import inspect
import re
from collections.abc import Callable, Iterator, Set
from typing import Any, get_args, get_origin

import msgspec

from anyforge.engine.context import Context
from anyforge.engine.declare import Action
from anyforge.features.raw_api.lookup import PROJECT_ROOT, shape
from anyforge.features.raw_api.port import Operation
from anyforge.features.raw_api.ranking import stems
from anyforge.results import Result


def replaces(action: Action, operation: Operation) -> bool:
    """Tell whether one of our actions does this operation's job, by the routes that it declares."""
    path = shape(PROJECT_ROOT.sub("P", operation.path, count=1))
    route = f"{operation.method} {re.sub('^P/(merge_requests|pulls)', 'MR', path)}"
    return bool(re.fullmatch(action.replaces.replace(".", r"\.").replace("*", r"\{\}"), route))


async def tool_for(ctx: Context, operation: Operation, details: Set[str] = frozenset()) -> str | None:
    """Return the action that does an operation's job, if it also knows these stems of an argument or a field."""

    def can(action: Action) -> bool:
        return replaces(action, operation) and (not details or details <= _stems_of(action))

    return next(iter(await _usable(ctx, can)), None)


def _stems_of(action: Action) -> set[str]:
    """Return the stems of all that an action takes and returns."""
    choices = (str(parameter.type) for parameter in action.parameters.values())
    fields = _fields_in(inspect.signature(action.handler).return_annotation, set())
    return set(stems(" ".join([action.name, action.doc, *action.parameters, *choices, *fields])))


def _fields_in(kind: Any, seen: set[object]) -> Iterator[str]:
    """Yield the names of a result type's fields, at any depth."""
    parts, origin = list(get_args(kind)), get_origin(kind) or kind
    if isinstance(origin, type) and issubclass(origin, Result) and origin not in seen:
        seen.add(origin)
        yield from origin.__struct_fields__
        parts += [field.type for field in msgspec.structs.fields(kind)]
    for part in parts:
        yield from _fields_in(part, seen)


async def tools_named_by(ctx: Context, query: str) -> list[str]:
    return await _usable(ctx, lambda action: bool(action.answers and re.search(action.answers, query, re.IGNORECASE)))


async def _usable(ctx: Context, is_wanted: Callable[[Action], bool]) -> list[str]:
    return [
        tool.label(action)
        for tool in ctx.tools.values()
        if tool.read_only or not ctx.instance.read_only
        for action in tool.actions.values()
        if is_wanted(action) and (not action.needs or await ctx.connection.can(action.needs))
    ]
