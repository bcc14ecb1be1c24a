"""Decide what a cancellation stops: that call alone, and a write only if the client really cancelled it.

The SDK stops a handler in the same way when the client has merely gone, which could leave a write half done.
"""

import asyncio
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import anyio
import mcp_types as types
from mcp.server import ServerRequestContext
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS

T = TypeVar("T")


async def in_own_task(call: Coroutine[Any, Any, T]) -> T:
    """Run a call outside the SDK's cancel scope, so that cancelling it ends this call alone and lets it clean up.

    anyio knows its cancellation by a message that `asyncio.gather` can lose, and a scope that meets any other
    CancelledError stops the whole server. anyio also cancels again at every await, which would cut `finally` short.
    """
    task = asyncio.create_task(call)
    try:
        await asyncio.wait([task])
    finally:
        if task.cancel():
            with anyio.CancelScope(shield=True):
                await asyncio.wait([task])
    return task.result()


class RunningWrites:
    def __init__(self, *, on_stdio: bool) -> None:
        self._on_stdio = on_stdio
        self._by_id: dict[str, anyio.CancelScope] = {}

    @contextmanager
    def shield(self, ctx: ServerRequestContext[None, Any]) -> Iterator[None]:
        """Let a write run on when the client goes away.

        A real cancellation ends it, and the SDK then sends no answer.
        """
        # From revision 2026-07-28 on, closing the connection is how an HTTP client cancels.
        on_older_http = ctx.request is not None and ctx.protocol_version in HANDSHAKE_PROTOCOL_VERSIONS
        with anyio.CancelScope(shield=self._on_stdio or on_older_http) as scope:
            # Over stateless HTTP an id could be another caller's.
            if self._on_stdio:
                self._by_id[str(ctx.request_id)] = scope
            try:
                yield
            finally:
                self._by_id.pop(str(ctx.request_id), None)

    async def cancel(self, _: ServerRequestContext[None, Any], params: types.CancelledNotificationParams) -> None:
        if scope := self._by_id.get(str(params.request_id)):
            scope.cancel()
