"""What a caller was last shown outlives the process that showed it, and is that caller's alone."""

import errno
from pathlib import Path

import httpx2
import pytest

from anyforge import cache
from anyforge.serve.http import HttpApp
from anyforge.settings import HttpSettings, Instance, Settings
from anyforge.wiring.served import dispatcher_for
from running.serving import alive

pytestmark = [pytest.mark.only("gitlab"), pytest.mark.unrecorded]


def settings_of(forge, token=None):
    return Settings((Instance("lab", "gitlab", forge.url, token),))


async def on_the_command_line(forge, user, tool, arguments):
    dispatcher = dispatcher_for(settings_of(forge, forge.tokens[user]), forge._transport(), one_call=True)
    try:
        return (await dispatcher.call(tool, arguments)).text
    finally:
        await dispatcher.aclose()


async def on_a_new_worker(forge, user, tool, arguments):
    app = HttpApp(settings_of(forge), HttpSettings(), forge._transport())
    headers = {"Accept": "application/json, text/event-stream", "Authorization": f"Bearer {forge.tokens[user]}"}
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
    async with alive(app), httpx2.AsyncClient(transport=httpx2.ASGITransport(app)) as client:
        reply = await client.post("http://localhost:8000/mcp", headers=headers, json=call)
    return reply.json()["result"]["content"][0]["text"]


@pytest.mark.parametrize("call", [on_the_command_line, on_a_new_worker])
async def test_anothers_edit_is_not_replaced_by_a_later_process(forge, call):
    project = await forge.project()
    await forge.add_member(project)
    await forge.api("POST", f"{forge.route(project)}/issues", {"title": "Plan", "description": "One"})
    place = {"projectId": project, "number": 1}
    reading, replacing = place | {"action": "get"}, place | {"action": "update"}

    async def stored():
        return (await forge.api("GET", f"{forge.route(project)}/issues/1"))["description"]

    await call(forge, "alice", "browse_issues", reading)
    await call(forge, "bob", "browse_issues", reading)
    await call(forge, "bob", "manage_issue", replacing | {"description": "One two"})
    assert "since you last read it" in await call(forge, "alice", "manage_issue", replacing | {"description": "1"})
    assert await stored() == "One two"
    await call(forge, "alice", "browse_issues", reading)
    await call(forge, "alice", "manage_issue", replacing | {"description": "1 two"})
    assert await stored() == "1 two"


@pytest.mark.parametrize("call", [on_the_command_line, on_a_new_worker])
@pytest.mark.parametrize("is_freed", [False, True], ids=["still full", "freed meanwhile"])
async def test_a_full_disk_does_not_turn_the_guard_off(forge, monkeypatch, call, is_freed):
    project = await forge.project()
    await forge.api("POST", f"{forge.route(project)}/issues", {"title": "Plan", "description": "One"})
    place, route = {"projectId": project, "number": 1}, f"{forge.route(project)}/issues/1"
    reading, replacing = place | {"action": "get"}, place | {"action": "update", "description": "1"}

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(cache, "write_atomically", full)
        assert "One" in await call(forge, "alice", "browse_issues", reading)
        await forge.api("PUT", route, {"description": "One two"})
        if is_freed:
            disk.undo()
        assert "cache folder was full" in await call(forge, "alice", "manage_issue", replacing)
        await call(forge, "alice", "manage_issue", replacing | {"old_text": "One"})
        assert (await forge.api("GET", route))["description"] == "1 two"
    await call(forge, "alice", "browse_issues", reading)
    await call(forge, "alice", "manage_issue", replacing)
    assert (await forge.api("GET", route))["description"] == "1"


async def test_a_look_at_some_lines_does_not_count_as_reading_a_change_in_others(forge, agent):
    page = {"projectId": await forge.project(), "page_name": "Home"}
    await agent.call("create_wiki_page", projectId=page["projectId"], title="Home", content="one\ntwo")
    await (await forge.agent()).call("update_wiki_page", **page, old_text="two", content="two\ntheirs")
    await agent.call("get_wiki_page", **page, end_line=1)
    assert "since you last read it" in await agent.error("update_wiki_page", **page, content="1\ntwo")
    await agent.call("get_wiki_page", **page, start_line=1, end_line=3)
    await agent.call("update_wiki_page", **page, content="1\ntwo\ntheirs")


async def test_a_full_disk_does_not_turn_the_check_on_publishing_off(forge, monkeypatch):
    private, public = await forge.project({"a.txt": "secret\n"}), await forge.project()
    await forge.configure(private, {"visibility": "private"}, None)
    await forge.configure(public, {"visibility": "public"}, None)
    opening = Path.open

    def full(file, mode="r", *others, **options):
        if mode == "ab":
            raise OSError(errno.ENOSPC, "No space left on device")
        return opening(file, mode, *others, **options)

    with monkeypatch.context() as disk:
        disk.setattr(Path, "open", full)
        reading = {"projectId": private, "path": "a.txt"}
        assert "secret" in await on_the_command_line(forge, "alice", "get_file_content", reading)
    writing = {"action": "create", "projectId": public, "title": "secret"}
    assert "could not record" in await on_the_command_line(forge, "alice", "manage_issue", writing)
    assert await forge.api("GET", f"{forge.route(public)}/issues") == []
