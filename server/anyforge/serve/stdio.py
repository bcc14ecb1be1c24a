"""Serve MCP on standard input and output.

The SDK's own streams hop to a worker thread for each read, write and flush. Where both ends are pipes, as under any MCP
client, it is given streams that stay on the event loop instead.
"""

import asyncio
import os
import stat
import sys
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from mcp.server import Server
from mcp.server.stdio import stdio_server


async def serve_stdio(server: Server[None]) -> None:
    streams: tuple[Any, ...] = await _pipes() if _on_separate_pipes() else ()
    async with stdio_server(*streams) as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


def _on_separate_pipes() -> bool:
    if sys.platform == "win32":
        return False
    stdin, stdout = os.fstat(0), os.fstat(1)
    are_pipes = all(stat.S_ISFIFO(end.st_mode) or stat.S_ISSOCK(end.st_mode) for end in (stdin, stdout))
    return are_pipes and not os.path.samestat(stdin, stdout)


class _Output:
    def __init__(self, writer: asyncio.StreamWriter) -> None:
        self._writer = writer

    async def write(self, text: str) -> None:
        if not self._writer.is_closing():
            self._writer.write(text.encode())

    async def flush(self) -> None:
        # A client that has gone is no failure of ours.
        with suppress(ConnectionError):
            await self._writer.drain()


async def _pipes() -> tuple[AsyncIterator[str], _Output]:
    loop = asyncio.get_running_loop()
    wire_in, wire_out = os.fdopen(os.dup(0), "rb", 0), os.fdopen(os.dup(1), "wb", 0)
    # A stray print must not land in the protocol.
    os.dup2(2, 1)
    reader = asyncio.StreamReader(limit=sys.maxsize)
    await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(reader), wire_in)
    transport, protocol = await loop.connect_write_pipe(
        lambda: asyncio.StreamReaderProtocol(asyncio.StreamReader()), wire_out
    )
    # With no buffer allowed, a flush returns only when the client has the whole message.
    transport.set_write_buffer_limits(0)
    lines = (line.decode(errors="replace") async for line in reader)
    return lines, _Output(asyncio.StreamWriter(transport, protocol, None, loop))
