"""Find the action of ours that does a raw operation's job, with its checks and its shorter result."""

import re
from collections.abc import Callable

from anyforge.engine.context import Context
from anyforge.engine.declare import Action
from anyforge.features.raw_api.lookup import PROJECT_ROOT, shape
from anyforge.features.raw_api.port import Operation


def replaces(action: Action, operation: Operation) -> bool:
    """Tell whether one of our actions does this operation's job, by the routes that it declares."""
    path = shape(PROJECT_ROOT.sub("P", operation.path, count=1))
    route = f"{operation.method} {re.sub('^P/(merge_requests|pulls)', 'MR', path)}"
    return bool(re.fullmatch(action.replaces.replace(".", r"\.").replace("*", r"\{\}"), route))


async def tool_for(ctx: Context, operation: Operation) -> str | None:
    return next(iter(await _usable(ctx, lambda action: replaces(action, operation))), None)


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
