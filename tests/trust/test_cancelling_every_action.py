"""Every action, cancelled at each of its requests: only that call ends, and it leaves nothing behind."""

import asyncio
import json
import os
from collections import Counter
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path

import anyio
import httpx2
import pytest
from mcp.shared.message import SessionMessage
from mcp_types import jsonrpc_message_adapter

from anyforge.engine.declare import Effect
from anyforge.locks import FileMutex
from anyforge.serve.http import HttpApp
from anyforge.serve.server import build_server
from anyforge.settings import HttpSettings, Instance, Settings
from anyforge.wiring.served import dispatcher_for
from features.mirror.conftest import started  # noqa: F401
from harness.agent import UNATTENDED, is_write
from running.serving import alive
from running.test_cancelling import ENVELOPE, HELLO, NEWEST
from samples import ACTIONS, sample_calls

# It is too slow for the offline suite.
pytestmark = [pytest.mark.live, pytest.mark.unrecorded]

BESIDE = "beside"


class Holding(httpx2.AsyncBaseTransport):
    """Holds for ever the first request of a call that it has not held before, and those of the call beside it."""

    def __init__(self, inner):
        self._inner, self.held = inner, {}
        self.start_call()

    def start_call(self):
        self._sent = Counter()
        self.reached, self.beside_reached, self.beside_may_go = asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def handle_async_request(self, request):
        self._sent[route := (request.method, request.url.path)] += 1
        if request.url.path.endswith(BESIDE):
            self.beside_reached.set()
            await self.beside_may_go.wait()
        elif not self.reached.is_set() and (key := (*route, self._sent[route])) not in self.held:
            self.held[key] = request
            self.reached.set()
            await asyncio.Event().wait()
        elif self.reached.is_set() and is_write(request):
            # A write beside a held read would leave nothing for the attempt whose turn it is.
            await asyncio.Event().wait()
        return await self._inner.handle_async_request(request)


@asynccontextmanager
async def over_stdio(settings, transport):
    """Gives a function that sends a request and returns its result. Cancelling that sends the notification."""
    server, numbers, waiting = build_server(dispatcher_for(settings, transport), on_stdio=True), count(), {}
    (stdin, incoming), (outgoing, stdout) = (anyio.create_memory_object_stream(9) for _ in range(2))

    def send(**message):
        stdin.send_nowait(SessionMessage(jsonrpc_message_adapter.validate_python({"jsonrpc": "2.0", **message})))

    async def listen():
        async for reply in stdout:
            if (answer := waiting.get(getattr(reply.message, "id", None))) and not answer.done():
                answer.set_result(reply.message.result)

    async def request(method, **params):
        waiting[number := next(numbers)] = asyncio.Future()
        send(id=number, method=method, params=params)
        try:
            return await waiting[number]
        except asyncio.CancelledError:
            send(method="notifications/cancelled", params={"requestId": number})
            raise

    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(server.run(incoming, outgoing, server.create_initialization_options()))
        tasks.create_task(listen())
        with stdin:
            await request("initialize", **HELLO)
            send(method="notifications/initialized")
            yield request
    stdout.close()


@asynccontextmanager
async def over_http(settings, transport):
    """Likewise, where cancelling closes the connection."""
    async with alive(HttpApp(settings, HttpSettings(), transport)) as app, asyncio.TaskGroup() as tasks:

        async def request(method, **params):
            headers = {
                "host": "localhost",
                "authorization": f"Bearer {settings.instances[0].token}",
                "accept": "application/json, text/event-stream",
                "content-type": "application/json",
            }
            # The newest revision has no ping.
            if method != "ping":
                headers |= {"mcp-protocol-version": NEWEST, "mcp-method": method, "mcp-name": params["name"]}
                params["_meta"] = ENVELOPE
            scope = {"type": "http", "method": "POST", "path": "/mcp", "query_string": b""}
            scope["headers"] = [(name.encode(), value.encode()) for name, value in headers.items()]
            events, sent = asyncio.Queue(), asyncio.Queue()
            message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
            events.put_nowait({"type": "http.request", "body": json.dumps(message).encode()})
            tasks.create_task(app(scope, events.get, sent.put))
            try:
                while b'"result"' not in (body := (await sent.get()).get("body", b"")):
                    assert b'"error"' not in body, body
                return json.loads(body[body.index(b"{") :])["result"]
            finally:
                events.put_nowait({"type": "http.disconnect"})

        yield request


def held_locks():
    cache = Path(os.environ["XDG_CACHE_HOME"], "anyforge")
    for file in [*cache.glob("locks/*"), *cache.glob("mirrors/lock"), *cache.glob("mirrors/*/fetching")]:
        if (lock := FileMutex(file)).try_acquire():
            lock.release()
        else:
            yield file
    yield from cache.glob("mirrors/*/users/*")


@pytest.mark.parametrize("serving", [over_stdio, over_http])
async def test_a_cancelled_call_ends_alone_and_leaves_nothing(forge, stack, started, serving):  # noqa: F811
    _, calls = await sample_calls(forge)
    other = await forge.project(name=f"{forge.unique}-{BESIDE}")
    family, link = (
        "gitlab" if forge.is_gitlab else "forgejo",
        Holding(await stack.enter_async_context(forge._transport())),
    )
    settings = Settings((Instance(family, family, forge.url, forge.tokens["alice"]),), api_writes=True, **UNATTENDED)

    def left_behind(tasks):
        # The first streamed reply starts a watcher that serves all later ones.
        new = [task for task in asyncio.all_tasks() - tasks if "_shutdown_watcher" not in repr(task)]
        return [*new, *(process for process in started if process.returncode is None), *held_locks()]

    async def attempt(request, name, arguments):
        """Cancel a call at its next request, or return its result if it has been cancelled at each."""
        link.start_call()
        tasks = asyncio.all_tasks()
        beside = asyncio.create_task(
            request("tools/call", name="browse_projects", arguments={"action": "get", "projectId": other})
        )
        await link.beside_reached.wait()
        call = asyncio.create_task(request("tools/call", name=name, arguments=arguments))
        reached = asyncio.create_task(link.reached.wait())
        await asyncio.wait([call, reached], return_when=asyncio.FIRST_COMPLETED)
        # So that the jobs beside the held one can end first.
        await asyncio.sleep(0.01)
        result = call.result() if call.done() else None
        call.cancel(), reached.cancel()
        assert await request("ping") == {}
        link.beside_may_go.set()
        assert other in (await beside)["content"][0]["text"]
        for _ in range(500):
            if not left_behind(tasks):
                break
            await asyncio.sleep(0.01)
        assert not left_behind(tasks), (name, arguments)
        return result

    async with serving(settings, link) as request:
        for label, arguments in calls.items():
            tool, action = ACTIONS[label]
            if action.needs and not forge.can(action.needs):
                continue
            link.held.clear()
            async with asyncio.timeout(120):
                while not (result := await attempt(request, tool.name, arguments)):
                    pass
            text = result["content"][0]["text"]
            assert "failed unexpectedly" not in text, label
            if action.effect is Effect.READ:
                assert not result.get("isError"), (label, text)
            else:
                # It may fail now, since an attempt that was cancelled did a part of its work.
                assert any(map(is_write, link.held.values())), (label, text)
