"""Writes through a real nginx that offers HTTP/2, limits bodies, closes connections and is reloaded."""

import asyncio
import signal

import pytest

from anyforge.settings import Instance, Settings
from anyforge.wiring.served import dispatcher_for
from bench.link import behind_nginx

pytestmark = [pytest.mark.live, pytest.mark.only("gitea")]

RULES = "keepalive_requests 10; location ~ /wiki/new$ { return 429; }"


@pytest.fixture
async def gateway(forge, stack):
    return await stack.enter_async_context(behind_nginx(forge.url, RULES))


@pytest.fixture
async def call(forge, stack, gateway):
    authority = gateway.trust["ANYFORGE_CA_FILE"]
    instance = Instance("forgejo", "forgejo", gateway.url, forge.tokens["alice"], ca_file=authority)
    dispatcher = dispatcher_for(Settings((instance,)))
    stack.push_async_callback(dispatcher.aclose)
    return lambda tool, **arguments: dispatcher.call(tool, arguments)


async def test_an_early_refusal_is_reported_as_one(forge, call):
    project = await forge.project({"a": "a"})
    large = await call("manage_issue", action="create", projectId=project, title="Large", description="a " * 2**20)
    early = await call("create_wiki_page", projectId=project, title="Early", content="a " * 50_000)
    assert ("413" in large.text, "429" in early.text) == (True, True), (large, early)
    assert "may have happened" not in large.text + early.text


async def test_no_write_is_in_doubt_as_connections_end_and_nginx_reloads(forge, gateway, call):
    project = await forge.project({"a": "a"})
    for turn in range(5):
        titles = [f"Issue {turn}.{number}" for number in range(12)]
        creating = asyncio.gather(*(call("manage_issue", action="create", projectId=project, title=t) for t in titles))
        await asyncio.sleep(0.05)
        gateway.process.send_signal(signal.SIGHUP)
        found = await call("search", projectId=project, scope="code", query="a")
        assert [outcome.text for outcome in [*await creating, found] if outcome.is_error] == []
    assert (await forge.api("GET", forge.route(project)))["open_issues_count"] == 60
