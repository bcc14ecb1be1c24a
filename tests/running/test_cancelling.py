"""What stops a call halfway, and the protocol's own errors."""

import asyncio
import json

import anyio
import httpx2
import pytest
from mcp import MCPError
from mcp.shared.message import SessionMessage
from mcp_types import INTERNAL_ERROR, INVALID_PARAMS, jsonrpc_message_adapter

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.dispatch import Dispatcher, Wiring
from anyforge.serve import http
from anyforge.serve.server import build_server
from anyforge.settings import HttpSettings, Instance, Settings
from anyforge.wiring.served import driver_of
from running.serving import alive

SETTINGS = Settings((Instance("lab", "gitlab", "https://lab.example.com"),))
OLDER, NEWEST = "2025-06-18", "2026-07-28"
HELLO = {"protocolVersion": OLDER, "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
ENVELOPE = {"io.modelcontextprotocol/protocolVersion": NEWEST, "io.modelcontextprotocol/clientCapabilities": {}}


class TwoSteps:
    """A tool that pauses between its steps until the test lets it go on."""

    def __init__(self, effect):
        self.halfway, self._go_on, self._ended = asyncio.Event(), asyncio.Event(), asyncio.Event()
        self._finished = False
        tool = Tool("two_steps", "core")

        @tool.action(effect, check="nothing")
        async def run(ctx: Context):
            self.halfway.set()
            try:
                await self._go_on.wait()
                self._finished = True
            finally:
                self._ended.set()
            return {}

        self.dispatcher = Dispatcher(SETTINGS, Wiring({tool.name: tool}, (), driver_of))

    async def finishes(self):
        await anyio.wait_all_tasks_blocked()
        self._go_on.set()
        await self._ended.wait()
        return self._finished


@pytest.mark.parametrize("meta", [{}, ENVELOPE], ids=[OLDER, NEWEST])
@pytest.mark.parametrize(
    ("effect", "cancelled", "finishes"),
    [(Effect.WRITE, None, True), (Effect.WRITE, 8, True), (Effect.WRITE, 7, False), (Effect.READ, None, False)],
)
async def test_on_stdio_only_a_cancellation_stops_a_write(meta, effect, cancelled, finishes):
    steps = TwoSteps(effect)
    server = build_server(steps.dispatcher, on_stdio=True)
    (stdin, incoming), (outgoing, stdout) = (anyio.create_memory_object_stream(9) for _ in range(2))

    def send(method, params, **number):
        message = {"jsonrpc": "2.0", "method": method, "params": params, **number}
        stdin.send_nowait(SessionMessage(jsonrpc_message_adapter.validate_python(message)))

    with stdout:
        serving = asyncio.create_task(server.run(incoming, outgoing, server.create_initialization_options()))
        with stdin:
            if not meta:
                send("initialize", HELLO, id=1)
                send("notifications/initialized", {})
            send("tools/call", {"name": "two_steps", "_meta": meta}, id=7)
            await steps.halfway.wait()
            if cancelled:
                send("notifications/cancelled", {"requestId": cancelled})
                await anyio.wait_all_tasks_blocked()
        assert await steps.finishes() == finishes
        await serving


@pytest.mark.parametrize("progress", [{}, {"progressToken": 1}])
@pytest.mark.parametrize(("revision", "finishes"), [(OLDER, True), (NEWEST, False)])
async def test_a_dropped_connection_cancels_only_where_the_protocol_says_so(monkeypatch, progress, revision, finishes):
    steps = TwoSteps(Effect.WRITE)
    monkeypatch.setattr(http, "dispatcher_for", lambda *_: steps.dispatcher)
    params = {"name": "two_steps", "_meta": progress | (ENVELOPE if revision == NEWEST else {})}
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}).encode()
    headers = {
        "host": "localhost",
        "private-token": "alices-token",
        "accept": "application/json, text/event-stream",
        "content-type": "application/json",
        "mcp-protocol-version": revision,
        "mcp-method": "tools/call",
        "mcp-name": "two_steps",
    }
    scope = {"type": "http", "method": "POST", "path": "/mcp", "query_string": b""}
    scope["headers"] = [(name.encode(), value.encode()) for name, value in headers.items()]
    events = asyncio.Queue()
    events.put_nowait({"type": "http.request", "body": body})
    async with alive(http.HttpApp(SETTINGS, HttpSettings())) as app:
        request = asyncio.create_task(app(scope, events.get, asyncio.Queue().put))
        await steps.halfway.wait()
        events.put_nowait({"type": "http.disconnect"})
        assert await steps.finishes() == finishes
        await request


async def test_an_unknown_tool_is_the_protocols_error_and_a_hidden_one_is_explained(mock):
    agent = await mock("gitlab", {}, read_only=True)
    with pytest.raises(MCPError, match=r"Nearest: .*get_wiki_page") as raised:
        await agent.result("get_wiki_pages")
    assert raised.value.code == INVALID_PARAMS
    assert "read-only" in await agent.error("create_wiki_page")


@pytest.mark.parametrize(("status", "code"), [(404, INVALID_PARAMS), (401, INTERNAL_ERROR), (500, INTERNAL_ERROR)])
async def test_a_resource_tells_a_wrong_address_from_a_failure(mock, status, code):
    agent = await mock("gitlab", {"GET .*": lambda _: httpx2.Response(status)})
    with pytest.raises(MCPError) as raised:
        await agent.client.read_resource("anyforge://wiki/acme/app/-/Home")
    assert raised.value.code == code


@pytest.mark.parametrize("effect", [Effect.READ, Effect.WRITE])
async def test_cancelling_a_call_whose_last_job_is_done_ends_that_call_alone(effect):
    tool, halfway, cleaned_up = Tool("side_by_side", "core"), asyncio.Event(), asyncio.Event()

    async def stuck():
        try:
            halfway.set()
            await asyncio.Event().wait()
        finally:
            for _ in range(3):
                await asyncio.sleep(0)
            cleaned_up.set()

    @tool.action(effect, check="nothing")
    async def run(ctx: Context):
        await together(stuck(), asyncio.sleep(0))

    server = build_server(Dispatcher(SETTINGS, Wiring({tool.name: tool}, (), driver_of)), on_stdio=True)
    (stdin, incoming), (outgoing, stdout) = (anyio.create_memory_object_stream(9) for _ in range(2))

    def send(method, params, **number):
        message = {"jsonrpc": "2.0", "method": method, "params": params, **number}
        stdin.send_nowait(SessionMessage(jsonrpc_message_adapter.validate_python(message)))

    with stdout, anyio.fail_after(5):
        serving = asyncio.create_task(server.run(incoming, outgoing, server.create_initialization_options()))
        with stdin:
            send("initialize", HELLO, id=1)
            await stdout.receive()
            send("tools/call", {"name": tool.name}, id=2)
            await halfway.wait()
            await anyio.wait_all_tasks_blocked()
            send("notifications/cancelled", {"requestId": 2})
            await cleaned_up.wait()
            await anyio.wait_all_tasks_blocked()
            send("ping", {}, id=3)
            assert (await stdout.receive()).message.id == 3
        await serving
