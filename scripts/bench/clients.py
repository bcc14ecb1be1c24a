"""Provide minimal JSON-RPC clients, so that a figure is the server's and not a client library's."""

import asyncio
import json
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from itertools import count
from typing import Any
from urllib.parse import urlsplit

import msgspec

from bench.processes import BenchError, Launch, Running, started
from bench.tokens import compact, tokens
from sandbox import free_port

PROTOCOL = "2025-06-18"
ANSWER_SECONDS, START_SECONDS = 620, 120
Json = dict[str, Any]
Call = tuple[str, Json]


@dataclass(frozen=True)
class Reply:
    text: str
    structured: object = None
    is_error: bool = False

    @classmethod
    def of(cls, message: Json) -> "Reply":
        if "error" in message:
            return cls(compact(message["error"]), is_error=True)
        result = message["result"]
        text = "\n".join(block.get("text") or compact(block) for block in result["content"])
        return cls(text, result.get("structuredContent"), bool(result.get("isError")))

    def text_tokens(self) -> int:
        return tokens(self.text)

    def structured_tokens(self) -> int:
        return 0 if self.structured is None else tokens(compact(self.structured))

    def showing(self, *facts: str) -> "Reply":
        """Return the reply, and fail unless the call succeeded and its result holds each fact."""
        if self.is_error:
            raise BenchError(f"The call failed: {self.text[:1000]}")
        if missing := [fact for fact in facts if fact not in self.text and fact not in compact(self.structured)]:
            raise BenchError(f"The result lacks {missing}: {self.text[:1000]}")
        return self


class Stdio:
    def __init__(self, server: Running) -> None:
        self.server = server
        self.instructions = ""
        self._ids = count(1)
        self._waiting: dict[int, asyncio.Future[Json]] = {}

    async def listen(self) -> None:
        assert self.server.process.stdout
        try:
            async for line in self.server.process.stdout:
                message = msgspec.json.decode(line)
                if message.get("method") == "elicitation/create":
                    self.send(id=message["id"], result={"action": "accept", "content": {"allow": True}})
                elif "method" not in message and (waiting := self._waiting.get(message["id"])) and not waiting.done():
                    waiting.set_result(message)
        finally:
            for waiting in self._waiting.values():
                if not waiting.done():
                    waiting.set_exception(BenchError(f"The server stopped:\n{self.server.errors()}"))

    def send(self, **message: object) -> None:
        assert self.server.process.stdin
        self.server.process.stdin.write(msgspec.json.encode({"jsonrpc": "2.0", **message}) + b"\n")

    async def request(self, method: str, **params: object) -> Json:
        number = next(self._ids)
        self._waiting[number] = asyncio.get_running_loop().create_future()
        self.send(id=number, method=method, params=params)
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                return await self._waiting[number]
        except asyncio.CancelledError:
            self.send(method="notifications/cancelled", params={"requestId": number})
            raise
        finally:
            del self._waiting[number]

    async def tools(self) -> list[Json]:
        listed: Json = (await self.request("tools/list"))["result"]
        if listed.get("nextCursor"):
            raise BenchError("The tool list has a second page, which would go uncounted.")
        return list(listed["tools"])

    async def call(self, tool: str, arguments: Json) -> Reply:
        return Reply.of(await self.request("tools/call", name=tool, arguments=arguments))


@asynccontextmanager
async def over_stdio(launch: Launch, *, agrees: bool = False) -> AsyncIterator[Stdio]:
    """Start a server and yield its client. One that `agrees` can be asked for permission, and always gives it."""
    async with started(launch) as server:
        client = Stdio(server)
        listening = asyncio.create_task(client.listen())
        try:
            about = {"name": "bench", "version": "1"}
            able: Json = {"elicitation": {}} if agrees else {}
            greeting = await client.request("initialize", protocolVersion=PROTOCOL, capabilities=able, clientInfo=about)
            client.instructions = greeting["result"].get("instructions", "")
            client.send(method="notifications/initialized")
            yield client
        except BenchError as error:
            raise BenchError(f"{launch.name}: {error}") from None
        finally:
            listening.cancel()


@dataclass(frozen=True)
class Connection:
    """Hold one kept-alive HTTP connection, for replies that state their length."""

    host: str
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def fetch(self, method: str, target: str, headers: str = "", body: bytes = b"") -> bytes:
        start = f"{method} {target} HTTP/1.1\r\nhost: {self.host}\r\ncontent-length: {len(body)}\r\n{headers}\r\n"
        self.writer.write(start.encode() + body)
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"(?i)content-length: (\d+)", head)
        if not length or not head.startswith(b"HTTP/1.1 200"):
            raise BenchError(f"{target} answered {head!r}")
        return await self.reader.readexactly(int(length[1]))

    async def call(self, token: str, tool: str, arguments: Json) -> Reply:
        headers = (
            f"authorization: Bearer {token}\r\nmcp-protocol-version: {PROTOCOL}\r\n"
            "content-type: application/json\r\naccept: application/json, text/event-stream\r\n"
        )
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
        return Reply.of(msgspec.json.decode(await self.fetch("POST", "/mcp", headers, msgspec.json.encode(message))))


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[Connection]:
    address = urlsplit(url)
    reader, writer = await asyncio.open_connection(address.hostname, address.port)
    try:
        yield Connection(address.netloc, reader, writer)
    finally:
        writer.close()


@asynccontextmanager
async def serving_http(launch: Launch, workers: int = 1) -> AsyncIterator[str]:
    """Start anyforge's HTTP transport, and yield its URL once every worker is up."""
    port = free_port()
    async with started(launch, "--transport", "http", "--port", str(port), "--workers", str(workers)) as server:
        url, give_up = f"http://127.0.0.1:{port}", time.monotonic() + START_SECONDS
        while not await _is_up(url):
            if server.process.returncode is not None or time.monotonic() > give_up:
                raise BenchError(f"The HTTP transport did not start:\n{server.errors()}")
            await asyncio.sleep(0.1)
        # The first answer shows only that the first worker is up.
        await asyncio.sleep(2 * (workers - 1))
        yield url


async def _is_up(url: str) -> bool:
    with suppress(OSError):
        async with connected(url) as connection:
            return bool(await connection.fetch("GET", "/health"))
    return False


async def from_shell(launch: Launch, tool: str, arguments: Json) -> tuple[Reply, float]:
    """Return the reply of `anyforge call`, and its peak memory with git's."""
    async with started(launch, "call", tool, "-") as command:
        ended = asyncio.create_task(command.process.communicate(json.dumps(arguments).encode()))
        # Polled, since the peak in a child's rusage starts at its parent's size.
        peak = await command.peak_memory_with_git(ended)
        return Reply(ended.result()[0].decode() or command.errors(), is_error=bool(command.process.returncode)), peak


async def calls_a_second(callers: Iterable[Callable[[], Awaitable[object]]], seconds: float) -> float:
    """Measure throughput while each caller repeats its call, with one in flight at a time."""
    began = time.perf_counter()

    async def repeat(call: Callable[[], Awaitable[object]]) -> int:
        made = 0
        while time.perf_counter() - began < seconds:
            await call()
            made += 1
        return made

    return sum(await asyncio.gather(*map(repeat, callers))) / (time.perf_counter() - began)
