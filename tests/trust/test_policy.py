"""Read-only mode, the allowlist and moved projects, on both families."""

import pytest

from anyforge.client.deadline import Deadline
from anyforge.client.sender import Sender
from anyforge.client.session import Session
from anyforge.errors import ToolError
from anyforge.forges.gitlab.dialect import DIALECT
from anyforge.settings import Instance
from anyforge_api.gitlab import calls
from harness.agent import Recorder


async def test_the_allowlist_holds_for_every_way_to_name_a_project(forge):
    inside, outside = await forge.project(name="in"), await forge.project(name="out")
    ids = {path: (await forge.api("GET", forge.route(path)))["id"] for path in (inside, outside)}
    for allowed in (f"ALICE/{forge.unique}-i*", str(ids[inside])):
        agent = await forge.agent(projects=(allowed,))
        for spell in (
            str,
            str.upper,
            ids.get,
            lambda path: path.replace("/", "%2F"),
            lambda path: f"{forge.url}/{path}",
        ):
            assert (await agent.call("browse_projects", action="get", projectId=spell(inside)))["path"] == inside
            error = await agent.error("create_wiki_page", projectId=spell(outside), title="A", content="a")
            assert "outside ANYFORGE_PROJECTS" in error
            assert not agent.writes
        found = await agent.call("browse_projects", action="search", search=forge.unique)
        assert ([row["path"] for row in found["items"]], found["total"]) == ([inside], 1)


async def test_a_renamed_project_neither_swallows_a_write_nor_escapes_the_allowlist(forge, agent):
    old = await forge.project(name="old")
    await forge.configure(old, {"path": f"{forge.unique}-new"}, {"name": f"{forge.unique}-new"})
    page = {"projectId": old, "title": "Home", "content": "text"}
    limited = await forge.agent(projects=(old,))
    assert "outside ANYFORGE_PROJECTS" in await limited.error("browse_projects", action="get", projectId=old)
    assert "outside ANYFORGE_PROJECTS" in await limited.error("create_wiki_page", **page)

    await agent.call("create_wiki_page", **page)
    stored = await agent.call("get_wiki_page", projectId=f"alice/{forge.unique}-new", page_name="Home")
    assert stored["content"] == "text"


async def test_the_sender_itself_refuses_writes_and_unscoped_routes():
    recorder = Recorder(None)
    session = Session(Instance("lab", "gitlab", "https://gitlab.example.com", projects=("a/*",)), recorder)
    sender = Sender(session, DIALECT, read_only=True, deadline=Deadline(1))
    with pytest.raises(ToolError, match="read-only"):
        await sender.send(calls.delete_wiki_page("a/b", "Home"))
    with pytest.raises(ToolError, match="not tied to one project"):
        await sender.send(calls.list_projects())
    assert not recorder.requests


async def test_a_project_whose_name_ends_in_wiki_is_not_taken_for_another(mock):
    agent = await mock("gitlab", {"GET /projects/docs%2Fsite.wiki": {"id": 7}}, projects=("docs/site.wiki",))
    assert (await agent.call("browse_projects", action="get", projectId="docs/site.wiki"))["id"] == 7


@pytest.mark.only("gitea")
@pytest.mark.unrecorded
async def test_git_follows_a_rename_only_within_the_allowlist(forge):
    old = await forge.project({"a.txt": "needle\n"}, name="old")
    await forge.configure(old, None, {"name": f"{forge.unique}-new"})
    search = {"projectId": old, "scope": "code", "query": "needle"}
    found = await (await forge.agent(projects=("alice/*",))).call("search", **search)
    assert [row["path"] for row in found["items"]] == ["a.txt"]
    error = await (await forge.agent(projects=(old,))).error("search", **search)
    assert "outside ANYFORGE_PROJECTS" in error
    assert "-new" not in error


async def test_a_timeline_does_not_quote_another_projects_commits(mock):
    events = [
        {"id": number, "type": "commit_ref", "body": f'<a href="/{path}/commit/{"a" * 40}">Fix a/in#1</a>'}
        for number, path in enumerate(("a/in", "b/out"), 1)
    ]
    replies = {"GET /version": {"version": "1.25.5"}, "GET /repos/a/in/issues/1/timeline": events}
    agent = await mock("forgejo", replies, projects=("a/*",))
    shown = await agent.call("browse_api", action="call", operation="GET /repos/a/in/issues/1/timeline")
    assert [row["id"] for row in shown["items"]] == [1]


@pytest.mark.unrecorded
async def test_text_cannot_close_an_issue_outside_the_allowlist(forge):
    inside, outside = await forge.project({"a": "a"}), await forge.project(name="other")
    await forge.api("POST", f"{forge.route(outside)}/issues", {"title": "Theirs"})
    agent = await forge.agent(projects=(inside,))

    def commit(way, message, branch="main"):
        files = [{"op": "create", "path": "b", "content": f"Closes {outside}#1"}]
        return way("commit_files", projectId=inside, branch=branch, start_ref="main", message=message, files=files)

    closing = [f"Closes {outside}#1", f"Tidy\n\nfixed: #2 and {forge.web(outside, 'issues/1', 'issues/1')}"]
    for message in closing + [f"Resolves {outside.partition('/')[2]}#1"] * forge.is_gitlab:
        assert "outside ANYFORGE_PROJECTS" in await commit(agent.error, message)
        assert not agent.writes
    await commit(agent.call, f"Fixes #1 and {inside}#2\n\nSee {outside}#1", "topic")
    request = {"projectId": inside, "title": "Topic", "source_branch": "topic", "description": closing[0]}
    assert "outside ANYFORGE_PROJECTS" in await agent.error("manage_merge_request", action="create", **request)
    assert not agent.writes
