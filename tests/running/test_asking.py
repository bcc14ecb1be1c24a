"""The permission settings, and asking the person over real HTTP on each protocol revision."""

import asyncio
import json
import logging
from contextlib import asynccontextmanager
from itertools import cycle
from pathlib import Path

import httpx2
import pytest
import uvicorn
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from anyforge.errors import SettingsError
from anyforge.serve.http import HttpApp
from anyforge.settings import HttpSettings, Instance, Settings
from anyforge.wiring.served import dispatcher_for
from harness.agent import Person
from running.serving import alive

LAB = "https://lab.example.com"
HEADERS = {"Authorization": "Bearer alices-token", "Accept": "application/json, text/event-stream"}
NEW_ISSUE = {"action": "create", "projectId": "acme/app", "title": "A secret title"}


def test_rules_add_up_and_what_loosens_them_does_not(read, tmp_path):
    config = tmp_path / "config.toml"
    config.write_text(
        'deny = ["push"]\nallow = ["access", "publish"]\ntrusted_authors = "members, bob"\naudit_log = "log"'
    )
    settings = read(
        {"deny": ["Merge"], "trusted_authors": ["*"]},
        ANYFORGE_CONFIG=str(config),
        ANYFORGE_DENY="manage_refs:create-tag; search",
        ANYFORGE_ALLOW="publish",
        ANYFORGE_TRUSTED_AUTHORS="@Bob carol",
    )
    assert settings.deny == ("merge", "manage_refs.create_tag", "search", "push")
    assert (settings.allow, settings.trusted_authors) == (("publish",), ("bob",))
    assert settings.audit_log == str(tmp_path / "log")
    with pytest.raises(SettingsError, match=r"ANYFORGE_AUDIT_LOG names .* cannot be written to"):
        read(ANYFORGE_AUDIT_LOG=str(tmp_path))


@pytest.mark.parametrize("setting", ["ANYFORGE_DENY", "ANYFORGE_ASK", "ANYFORGE_ALLOW"])
def test_an_unknown_rule_stops_start_up(read, setting):
    with pytest.raises(SettingsError, match=f"{setting} holds .*Nearest: manage_refs.delete_tag"):
        dispatcher_for(read(**{setting: "merge,manage_refs.delete_tags"}))


def test_the_ready_settings_of_the_manual_start(read):
    manual = (Path(__file__).parents[2] / "docs" / "trust.md").read_text()
    ready = [dict(word.split("=") for word in line.split()) for line in manual.splitlines() if line[:9] == "ANYFORGE_"]
    reviewer, contributor, triager = (dispatcher_for(read(**each)).tools for each in ready)
    assert "commit_files" in contributor.keys() - reviewer.keys()
    assert "merge" not in contributor["manage_merge_request"].actions
    assert [name for name, tool in triager.items() if not tool.read_only] == ["manage_issue", "manage_inbox"]


def test_peers_settings_become_rules(read):
    denied = "manage_merge_request:merge,manage_label:delete,manage_repository:fork"
    settings = read(GITLAB_URL=LAB, GITLAB_DENIED_ACTIONS=denied, GITLAB_PERMISSION_MODE="modify")
    assert settings.deny == ("merge", "manage_planning.delete_label", "manage_repository.fork", "delete")


@asynccontextmanager
async def two_workers():
    """Serve requests by two apps in turn, so that no answer reaches the one that asked."""
    writes = []

    def forge(request):
        if request.method == "POST":
            writes.append(request)
        return httpx2.Response(200, json={"iid": 1, "title": NEW_ISSUE["title"], "username": "alice"})

    settings = Settings((Instance("lab", "gitlab", LAB),), ask=("manage_issue",))
    apps = [HttpApp(settings, HttpSettings(), httpx2.MockTransport(forge)) for _ in range(2)]
    turns = cycle(apps)

    async def in_turn(scope, receive, send):
        await next(turns)(scope, receive, send)

    server = uvicorn.Server(uvicorn.Config(in_turn, port=0, lifespan="off", log_config=None, ws="none"))
    async with alive(apps[0]), alive(apps[1]), httpx2.AsyncClient(headers=HEADERS, verify=False) as http:
        server.config.load()
        server.lifespan = server.config.lifespan_class(server.config)
        await server.startup()
        try:
            yield http, f"http://127.0.0.1:{server.servers[0].sockets[0].getsockname()[1]}/mcp", writes
        finally:
            await http.aclose()
            await server.shutdown()


@pytest.mark.parametrize("mode", ["legacy", "auto"])
async def test_the_person_is_asked_over_http_and_the_write_is_logged(mode, caplog):
    caplog.set_level(logging.INFO, "anyforge")
    person = Person(agrees=False, mode=mode)
    async with two_workers() as (http, url, writes):
        async with Client(streamable_http_client(url, http_client=http), **person.client) as client:
            assert "did not agree" in (await client.call_tool("manage_issue", NEW_ISSUE)).content[0].text
            assert not writes
            person.agrees = True
            assert not (await client.call_tool("manage_issue", NEW_ISSUE)).is_error
        async with Client(streamable_http_client(url, http_client=http), mode=mode) as client:
            assert "ANYFORGE_ASK" in (await client.call_tool("manage_issue", NEW_ISSUE)).content[0].text
    assert (len(person.asked), len(writes)) == (2, 1)
    lines = [record.fields for record in caplog.records if record.message == "write"]
    assert [line["asked"] for line in lines if line["asked"] != "pending"] == ["declined", "agreed", "could not ask"]
    assert (lines[0]["user"], lines[0]["client"]) == ("alice", "mcp")
    assert "secret" not in json.dumps(lines)


async def test_a_yes_from_another_session_or_after_a_cancellation_writes_nothing():
    def message(**fields):
        return {"jsonrpc": "2.0", **fields}

    hello = {"protocolVersion": "2025-06-18", "capabilities": {"elicitation": {}}}
    initialize = message(id=0, method="initialize", params={**hello, "clientInfo": {"name": "a b", "version": "1"}})
    call = message(id=7, method="tools/call", params={"name": "manage_issue", "arguments": NEW_ISSUE})
    async with two_workers() as (http, url, writes):
        replies = await asyncio.gather(*(http.post(url, json=initialize) for _ in range(2)))
        own, other = ({"mcp-session-id": reply.headers["mcp-session-id"]} for reply in replies)
        async with http.stream("POST", url, json=call, headers=own) as stream:
            events = (json.loads(line[5:]) async for line in stream.aiter_lines() if line.startswith("data:"))
            yes = message(id=(await anext(events))["id"], result={"action": "accept", "content": {"allow": True}})
            assert (await http.post(url, json=yes, headers=other)).status_code == 400
            await http.post(url, json=message(method="notifications/cancelled", params={"requestId": 7}), headers=own)
            assert (await http.post(url, json=yes, headers=own)).status_code == 400
            assert [event["result"]["isError"] async for event in events] == [True]
    assert not writes
