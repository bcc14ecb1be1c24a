"""Run a loopback HTTP proxy that delays or breaks chosen requests. The trust tests and the benchmark share it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

import httpx2

Forward = Callable[[], Awaitable[httpx2.Response]]
# Answers one request. It may forward it, write anything, or close the connection.
Fault = Callable[[Forward, asyncio.StreamWriter], Awaitable[None]]

HOP_HEADERS = ("content-length", "transfer-encoding", "connection")
HTML_PAGE = b"<!DOCTYPE html><html><body>" + b"<p>Please sign in, or try again later.</p>" * 600 + b"</body></html>"


def head(status: int, headers: dict[str, str], length: int) -> bytes:
    lines = [f"HTTP/1.1 {status} {httpx2.codes.get_reason_phrase(status)}", f"content-length: {length}"]
    lines += [f"{name}: {value}" for name, value in headers.items() if name.lower() not in HOP_HEADERS]
    return "\r\n".join([*lines, "", ""]).encode()


async def forwarded(forward: Forward) -> tuple[bytes, bytes]:
    response = await forward()
    body = b"".join([chunk async for chunk in response.aiter_raw()])
    return head(response.status_code, dict(response.headers), len(body)), body


async def healthy(forward: Forward, out: asyncio.StreamWriter) -> None:
    out.write(b"".join(await forwarded(forward)))


def answering(
    status: int, body: bytes = b"{}", headers: dict[str, str] | None = None, *, applied: bool = False
) -> Fault:
    """Answer with a reply of our own. With `applied`, the forge has done the work first."""

    async def fault(forward: Forward, out: asyncio.StreamWriter) -> None:
        if applied:
            await forwarded(forward)
        kind = "text/html" if body.startswith(b"<") else "application/json"
        out.write(head(status, {"content-type": kind, **(headers or {})}, len(body)) + body)

    return fault


async def reply_lost(forward: Forward, out: asyncio.StreamWriter) -> None:
    await forwarded(forward)
    out.close()


async def reply_cut(forward: Forward, out: asyncio.StreamWriter) -> None:
    start, body = await forwarded(forward)
    out.write(start + body[: len(body) // 2])
    out.close()


async def hanging(forward: Forward, out: asyncio.StreamWriter) -> None:
    """Simulate a forge that hangs: send no reply, and leave the connection open until the client gives up."""


async def dripping(forward: Forward, out: asyncio.StreamWriter) -> None:
    out.write(head(200, {"content-type": "application/json"}, 1000))
    for _ in range(1000):
        out.write(b" ")
        await out.drain()
        await asyncio.sleep(0.02)


@dataclass
class Proxy:
    upstream: httpx2.AsyncBaseTransport
    # Where to send requests. Without it they keep the proxy's own address, as an in-process upstream wants.
    upstream_url: str | None = None
    choose: Callable[[httpx2.Request], Fault] = lambda _: healthy
    url: str = ""
    connections: set["asyncio.Task[None]"] = field(default_factory=set)

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Proxy"]:
        def accept(incoming: asyncio.StreamReader, out: asyncio.StreamWriter) -> None:
            task = asyncio.create_task(self._serve(incoming, out))
            self.connections.add(task)
            task.add_done_callback(self.connections.discard)
            task.add_done_callback(lambda _: out.close())

        server = await asyncio.start_server(accept, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        try:
            yield self
        finally:
            server.close()
            for task in self.connections:
                task.cancel()
            await asyncio.gather(*self.connections, return_exceptions=True)

    async def _serve(self, incoming: asyncio.StreamReader, out: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while not out.is_closing():
                request = await self._read(incoming)
                await self.choose(request)(partial(self.upstream.handle_async_request, request), out)
                await out.drain()

    async def _read(self, incoming: asyncio.StreamReader) -> httpx2.Request:
        first, *lines = (await incoming.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        method, target, _ = first.split(" ")
        headers = httpx2.Headers([(name, value.strip()) for name, _, value in (line.partition(":") for line in lines)])
        body = await incoming.readexactly(int(headers.get("content-length", 0)))
        return httpx2.Request(method, (self.upstream_url or self.url) + target, headers=headers, content=body)
