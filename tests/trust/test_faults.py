"""Each kind of fault, on one tool. test_every_action.py runs the main ones over all."""

import asyncio
import gzip
import socket

import httpx2
import pytest
from mcp import Client

import faults
from anyforge import limits
from anyforge.serve import server
from anyforge.settings import Instance, Settings
from anyforge.wiring.served import dispatcher_for
from faults import HTML_PAGE, answering
from harness.agent import is_write

pytestmark = pytest.mark.slow

NOW = {"retry-after": "0"}


@pytest.fixture
async def read(site):
    return {"action": "get", "projectId": await site.forge.project()}


@pytest.fixture
async def page(read):
    return {"projectId": read["projectId"], "title": "Home", "content": "text"}


@pytest.mark.parametrize(
    "fault",
    [answering(429, headers=NOW), answering(502, HTML_PAGE), answering(504), faults.reply_lost, faults.reply_cut],
    ids=["429", "502", "504", "lost", "cut"],
)
async def test_a_read_is_retried(site, read, fault):
    agent = await site.agent()
    site.break_next(fault)
    assert (await agent.call("browse_projects", **read))["path"] == read["projectId"]
    assert len(agent.requests) == 2


async def test_retries_are_bounded_and_a_long_wait_is_passed_on(site, read):
    agent = await site.agent()
    site.break_all(answering(503, headers=NOW))
    assert "503" in await agent.error("browse_projects", **read)
    assert len(agent.requests) == limits.ATTEMPTS
    site.break_all(answering(429, headers={"retry-after": "120"}))
    assert "Wait 120 seconds" in await agent.error("browse_projects", **read)
    assert len(agent.requests) == 1


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (answering(500, HTML_PAGE), "The forge or a proxy before it failed"),
        (answering(200, HTML_PAGE), "login page"),
        (answering(200, b"[1, 2"), "not the API's JSON"),
        (answering(302, headers={"location": "/users/sign_in"}), "login page"),
        (answering(401, b'{"error":"invalid_token","error_description":"Token is expired."}'), "Put a new one"),
        (
            answering(403, b'{"error":"insufficient_scope","scope":"api read_api"}'),
            'api read_api". The token lacks a scope',
        ),
        (answering(400, b'{"message":"bad token standin-token-alice"}'), "bad token [token hidden]"),
    ],
)
async def test_a_failure_names_its_cause_in_a_few_lines(site, read, fault, words):
    site.break_all(fault)
    error = await (await site.agent()).error("browse_projects", **read)
    assert words in error
    assert len(error) < 400


@pytest.mark.parametrize("fault", [faults.hanging, faults.dripping])
async def test_a_call_ends_at_its_deadline(site, read, fault):
    site.break_all(fault)
    assert "timed out after 0.2 s" in await (await site.agent(timeout=0.2)).error("browse_projects", **read)


async def test_a_cancelled_call_closes_its_request(site, read):
    agent, arrived = await site.agent(), asyncio.Event()
    site.break_all(faults.hanging, when=lambda _: arrived.set() or True)
    call = asyncio.create_task(agent.call("browse_projects", **read))
    await arrived.wait()
    (connection,) = site.proxy.connections
    call.cancel()
    await asyncio.wait_for(connection, 10)
    assert len(agent.requests) == 1


async def test_a_long_call_sends_progress(site, read, monkeypatch):
    monkeypatch.setattr(server, "PROGRESS_SECONDS", 0.01)
    instance = Instance("gitlab", "gitlab", site.proxy.url, site.forge.tokens["alice"])
    reports, reported = [], asyncio.Event()

    async def on_progress(progress, total, message):
        reports.append(progress)
        if len(reports) == 2:
            reported.set()

    async def slow(forward, out):
        await reported.wait()
        await faults.healthy(forward, out)

    site.break_all(slow)
    # Only over JSON-RPC does a request carry its progress token.
    async with Client(server.build_server(dispatcher_for(Settings((instance,), timeout=5))), mode="legacy") as client:
        assert not (await client.call_tool("browse_projects", read, progress_callback=on_progress)).is_error
    assert 0 < reports[0] < reports[1]


@pytest.mark.parametrize(
    "fault", [faults.reply_lost, answering(502, HTML_PAGE, applied=True), faults.hanging, faults.dripping]
)
async def test_a_write_in_doubt_is_not_sent_again(site, page, fault):
    agent = await site.agent(timeout=1 if fault in (faults.hanging, faults.dripping) else 30)
    site.break_all(fault, when=is_write)
    error = await agent.error("create_wiki_page", **page)
    assert "may have happened. Check with list_wiki_pages" in error
    assert len(agent.writes) == 1


async def test_a_write_that_was_plainly_refused_is_not_in_doubt(site, page):
    agent = await site.agent()
    site.break_all(answering(429, headers={"retry-after": "7"}), when=is_write)
    error = await agent.error("create_wiki_page", **page)
    assert "Wait 7 seconds" in error
    assert "may have happened" not in error
    assert len(agent.writes) == 1


@pytest.mark.parametrize(
    "fault", [faults.reply_cut, answering(201, b"null", applied=True), answering(201, b"[]", applied=True)]
)
async def test_a_write_that_succeeded_is_a_success_whatever_its_reply(site, page, fault):
    site.break_all(fault, when=is_write)
    assert (await (await site.agent()).call("create_wiki_page", **page))["page_name"] == "Home"


async def test_a_compressed_reply_cannot_balloon(site, read):
    site.break_all(answering(200, gzip.compress(b" " * 2 * limits.REPLY_BYTES, 1), {"content-encoding": "gzip"}))
    assert "passes the limit of 32 MB" in await (await site.agent()).error("browse_projects", **read)


async def test_a_tls_failure_names_the_remedy(site, read):
    async def plain_http(incoming, out):
        out.write(b"HTTP/1.1 400 Bad Request\r\n\r\n")
        out.close()

    async with await asyncio.start_server(plain_http, "127.0.0.1", 0) as listener:
        agent = await site.agent(url=f"https://127.0.0.1:{listener.sockets[0].getsockname()[1]}")
        assert "TLS failed" in await agent.error("browse_projects", **read)


async def test_a_forge_that_is_down_is_named(site, read):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        agent = await site.agent(url=f"http://127.0.0.1:{closed.getsockname()[1]}")
        assert "Cannot connect to http://127.0.0.1" in await agent.error("browse_projects", **read)


async def test_a_token_never_follows_a_redirect_to_another_origin(site, read, stack):
    reached = []
    other = faults.Proxy(httpx2.AsyncBaseTransport(), choose=lambda request: reached.append(request) or answering(200))
    await stack.enter_async_context(other.running())
    site.break_all(answering(307, headers={"location": f"{other.url}/api/v4/projects/1"}))
    assert "outside its API" in await (await site.agent()).error("browse_projects", **read)
    assert not reached
