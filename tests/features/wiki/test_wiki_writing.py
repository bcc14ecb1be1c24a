import asyncio
import base64
import json

import httpx2
import pytest

AWKWARD_TITLES = [
    "Two Words",
    "2024-01-02 meeting",
    "Guides/Setup",
    "C++ tips",
    "100% Free",
    "What? C# x",
    "notes.md",
    "Über 日本語",
]


@pytest.mark.slow
async def test_every_returned_name_works_in_every_tool(agent, wiki):
    for title in AWKWARD_TITLES:
        created = await wiki.create(title=title, content=title)
        name = created["page_name"]
        assert await wiki.names() == [name]
        assert (await wiki.get(page_name=title))["content"] == title
        assert (await agent.call("get_wiki_page", projectId=created["url"]))["page_name"] == name
        assert (await wiki.update(page_name=name, content="edited"))["page_name"] == name
        assert len(await agent.walk("get_wiki_revisions", projectId=wiki.path, page_name=name)) == 2
        assert (await wiki.delete(page_name=name))["deleted"] == name
    assert await wiki.names() == []


@pytest.mark.only("gitea")
async def test_a_name_wins_over_another_pages_title(wiki):
    await wiki.create(title="Two Words", content="spaced")
    dashed = await wiki.create(title="Two-Words", content="dashed")
    assert (await wiki.get(page_name="Two-Words"))["content"] == "spaced"
    assert (await wiki.get(page_name=dashed["page_name"]))["content"] == "dashed"
    await wiki.update(page_name="Two-Words", content="still spaced")
    assert await wiki.names() == ["Two-Words.-", "Two-Words"]


async def test_create_sends_a_default_message_and_never_overwrites(forge, agent, wiki):
    created = await wiki.create(title="Getting Started", content="first\n")
    sent = json.loads(agent.writes[0].content)
    assert sent["message"] == "Create Getting Started"
    assert forge.is_gitlab or base64.b64decode(sent["content_base64"]) == b"first\n"
    assert (created["page_name"], created["lines_added"]) == ("Getting-Started", 1)
    assert "update_wiki_page" in await wiki.refused("create", title="Getting Started", content="second")
    assert not agent.writes


async def test_update_never_creates_and_a_rename_never_replaces(agent, wiki):
    await wiki.create(title="One", content="one")
    await wiki.create(title="Two", content="two")
    assert "not found" in await wiki.refused("update", page_name="Three", content="x")
    assert "would replace" in await wiki.refused("update", page_name="One", content="x", title="Two")
    assert not agent.writes
    renamed = await wiki.update(page_name="One", content="", title="Number One")
    assert (await wiki.get(page_name=renamed["page_name"]))["content"] == "one"
    assert await wiki.names() == ["Number-One", "Two"]


@pytest.mark.only("gitlab")
async def test_a_nested_page_keeps_its_folder_and_format(forge, wiki):
    await forge.api(
        "POST", f"{forge.route(wiki.path)}/wikis", {"title": "ops/Run book", "content": "= A", "format": "asciidoc"}
    )
    await wiki.update(page_name="Run book", content="= B")
    stored = await forge.api("GET", f"{forge.route(wiki.path)}/wikis")
    assert [(page["slug"], page["format"]) for page in stored] == [("ops/Run-book", "asciidoc")]


@pytest.mark.only("gitlab")
async def test_a_rename_does_not_move_a_child_onto_another_page(wiki):
    for title in ("old", "old/child", "new/child"):
        await wiki.create(title=title, content=title)
    assert "new/child" in await wiki.refused("update", page_name="old", content="", title="new")


@pytest.mark.only("gitlab")
async def test_a_quiet_refusal_is_not_called_success(wiki):
    await wiki.create(title="Home", content="text")
    assert "did not apply" in await wiki.refused("update", page_name="Home", content="", title="HOME")


async def test_a_stale_sha_is_refused_before_the_write(agent, wiki):
    first = await wiki.create(title="Home", content="v1")
    second = await wiki.update(page_name="Home", content="v2", last_commit_sha=first["commit_sha"])
    assert "Conflict" in await wiki.refused(
        "update", page_name="Home", content="v3", last_commit_sha=first["commit_sha"]
    )
    assert not agent.writes
    page = await wiki.get(page_name="Home")
    assert (page["content"], page["commit_sha"]) == ("v2", second["commit_sha"])


async def test_old_text_edits_one_passage(forge, agent, wiki):
    await wiki.create(title="Home", content="port 80\nhost a\nhost b\nbye\n")
    receipt = await wiki.update(page_name="Home", old_text="port 80", content="port 443")
    assert (receipt["lines_added"], receipt["lines_removed"], "note" in receipt) == (1, 1, False)
    assert forge.is_gitlab or len(agent.requests) == 3
    assert agent.calls == 2, "one to create the page, and one to fix its line"
    await wiki.update(page_name="Home", old_text="bye\n", content="")
    assert "lines 2 and 3" in await wiki.refused("update", page_name="Home", old_text="host", content="x")
    assert "does not occur" in await wiki.refused("update", page_name="Home", old_text="absent", content="x")
    assert "old_text is empty" in await wiki.refused("update", page_name="Home", old_text="", content="x")
    assert "Nothing to change" in await wiki.refused("update", page_name="Home", content="", title="")
    assert (await wiki.get(page_name="Home"))["content"] == "port 443\nhost a\nhost b\n"


async def test_a_cut_read_cannot_be_written_back_by_accident(forge, wiki):
    text = "\n".join(f"line {number}" for number in range(400))
    await wiki.create(title="Long", content=text)
    small = await forge.agent(max_result_bytes=4000)
    where = {"projectId": wiki.path, "page_name": "Long"}
    head = await small.call("get_wiki_page", **where)
    assert head["next"] == f"start_line={head['end_line'] + 1}"
    tail = await small.call("get_wiki_page", **where, start_line=head["end_line"] + 1)
    assert f"{head['content']}\n{tail['content']}" == text
    assert "overwrite: true" in await small.error("update_wiki_page", **where, content=head["content"])
    await small.call("update_wiki_page", **where, content="short", overwrite=True)


async def test_concurrent_edits_all_land(wiki):
    await wiki.create(title="Home", content="".join(f"<{number}>\n" for number in range(4)))
    await asyncio.gather(*(wiki.update(page_name="Home", old_text=f"<{n}>", content=f"[{n}]") for n in range(4)))
    assert (await wiki.get(page_name="Home"))["content"] == "".join(f"[{number}]\n" for number in range(4))


async def test_the_projects_url_never_names_the_page_to_delete(agent, wiki):
    url = (await wiki.create(title="Home", content="text"))["url"]
    assert "Missing page_name" in await agent.error("delete_wiki_page", projectId=url)
    assert (await agent.call("delete_wiki_page", page_name=url))["deleted"] == "Home"
    assert "not found" in await wiki.refused("delete", page_name="Home")


async def test_a_reader_and_an_archived_project_are_told_why(forge, wiki):
    await wiki.create(title="Home", content="text")
    await forge.add_member(wiki.path, writes=False)
    error = await (await forge.agent("bob")).error("delete_wiki_page", projectId=wiki.path, page_name="Home")
    assert "403" in error
    assert "unauthorized" in error
    await forge.archive(wiki.path)
    assert "archived" in await wiki.refused("update", page_name="Home", content="new")


async def test_any_2xx_to_a_delete_is_success(mock):
    page = {"title": "Home", "content_base64": "eA=="}
    agent = await mock("forgejo", {"GET .*/Home": page, "DELETE .*/Home": httpx2.Response(200, text="OK")})
    assert (await agent.call("delete_wiki_page", owner="a", repo="b", page_name="Home"))["deleted"] == "Home"
