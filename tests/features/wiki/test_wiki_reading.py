import base64

import pytest

TITLES = ["Alpha", "Bravo", "Charlie", "Delta", "Echo"]


async def wiki_with(forge, agent, pages):
    project = await forge.project()
    for title, content in pages.items():
        await agent.call("create_wiki_page", projectId=project, title=title, content=content)
    return project


async def test_walking_the_list_yields_each_page_once(forge, agent):
    project = await wiki_with(forge, agent, {"Alpha": "a"})
    # Gitea counts folders and images as rows, then drops them.
    others = {"A-folder/a.png": b"\x89PNG", "B.png": b"\x89PNG", "C.png": b"\x89PNG", "Z.png": b"\x89PNG"}
    forge.push(project, {f"{title}.md": title for title in TITLES} | others, wiki=True)
    owner, repo = project.split("/")
    for limit in (1, 2, 5, 100):
        rows = await agent.walk("list_wiki_pages", owner=owner, repo=repo, limit=limit)
        assert rows == [{"title": title, "page_name": title, "sub_url": title} for title in TITLES]
    first = await agent.call("list_wiki_pages", projectId=project, limit=4)
    assert (len(first["items"]), first["has_next"]) == (4, True)


async def test_deep_pages_follow_on_from_the_first(forge, agent):
    project = await wiki_with(forge, agent, {"Page 0": "a"})
    forge.push(project, {f"Page-{number}.md": "text" for number in range(1, 70)}, wiki=True)
    rows = await agent.walk("list_wiki_pages", projectId=project, limit=25)
    assert [row["title"] for row in rows] == sorted(f"Page {number}" for number in range(70))


async def test_an_unwritten_wiki_is_an_empty_list(forge, agent):
    listed = await agent.call("list_wiki_pages", projectId=await forge.project())
    assert listed == {"page": 1, "has_next": False, "total": 0, "items": []}


async def test_a_mistyped_or_hidden_project_is_an_error(forge, agent):
    assert "Project alice/no-such-project not found" in await agent.error(
        "list_wiki_pages", projectId="alice/no-such-project"
    )
    project = await forge.project()
    assert "cannot see it" in await (await forge.agent("bob")).error("list_wiki_pages", projectId=project)


async def test_a_disabled_wiki_says_so(forge, agent):
    project = await forge.project()
    await forge.configure(project, {"wiki_access_level": "disabled"}, {"has_wiki": False})
    assert "wiki turned off" in await agent.error("list_wiki_pages", projectId=project)
    assert "wiki turned off" in await agent.error("get_wiki_page", projectId=project, page_name="Home")
    assert "wiki turned off" in await agent.error("create_wiki_page", projectId=project, title="Home", content="x")
    assert not agent.writes


async def test_a_page_reads_whole_or_by_range(forge, agent):
    text = "".join(f"line {number}\n" for number in range(1, 9))
    project = await wiki_with(forge, agent, {"Long": text, "Windows": "a\r\nb\r\n"})
    whole = await agent.call("get_wiki_page", projectId=project, page_name="Long")
    assert (whole["title"], whole["content"], whole["total_lines"]) == ("Long", text, 9)
    assert whole["commit_sha"].startswith("blob:") == forge.is_gitlab
    assert len(agent.requests) == 1

    part = await agent.call("get_wiki_page", projectId=project, page_name="Long", start_line=1, end_line=5)
    assert part["content"].split("\n") == text.split("\n")[:5]
    assert (part["start_line"], part["end_line"], part["total_lines"]) == (1, 5, 9)
    clamped = await agent.call("get_wiki_page", projectId=project, page_name="Long", start_line=8, end_line=99)
    assert (clamped["content"], clamped["end_line"]) == ("line 8\n", 9)
    assert "9 lines" in await agent.error("get_wiki_page", projectId=project, page_name="Long", start_line=10)

    windows = await agent.call("get_wiki_page", projectId=project, page_name="Windows")
    assert (windows["content"], windows["total_lines"]) == ("a\r\nb\r\n", 3)


async def test_walking_the_revisions_yields_each_once(forge, agent):
    project = await wiki_with(forge, agent, {"Home": "v0", "Other": "x"})
    for version in (1, 2):
        await agent.call(
            "update_wiki_page", projectId=project, page_name="Home", content=f"v{version}", message=f"Edit {version}"
        )
    for limit in (1, 2, 3):
        rows = await agent.walk("get_wiki_revisions", projectId=project, page_name="Home", limit=limit)
        assert [row["message"] for row in rows] == ["Edit 2", "Edit 1", "Create Home"]
        assert len({row["sha"] for row in rows}) == 3
    assert rows[0]["author"] in ("Alice Example", "alice")
    assert "not found" in await agent.error("get_wiki_revisions", projectId=project, page_name="Nothing")


async def test_revisions_span_the_forges_own_pages(forge, agent):
    project = await wiki_with(forge, agent, {"Home": "v0"})
    forge.push_many(project, [({"Home.md": f"v{number}"}, f"Edit {number}") for number in range(1, 56)], wiki=True)
    rows = await agent.walk("get_wiki_revisions", projectId=project, page_name="Home", limit=30)
    assert [row["message"] for row in rows] == [*(f"Edit {number}" for number in range(55, 0, -1)), "Create Home"]


@pytest.mark.only("gitea")
async def test_pages_pushed_with_git_work_under_their_listed_names(forge, agent):
    project = await wiki_with(forge, agent, {"Home": "home"})
    pushed = {"With Space.md": "space", "Ünï.md": "accents", "C++.md": "plus"}
    forge.push(project, pushed, wiki=True)
    names = [row["page_name"] for row in await agent.walk("list_wiki_pages", projectId=project)]
    read = [(await agent.call("get_wiki_page", projectId=project, page_name=name))["content"] for name in names]
    assert sorted(read) == sorted(["home", *pushed.values()])

    assert "already exists" in await agent.error("create_wiki_page", projectId=project, title="With Space", content="x")
    await agent.call("update_wiki_page", projectId=project, page_name="With-Space", content="edited")
    assert (await agent.call("get_wiki_page", projectId=project, page_name="With-Space"))["content"] == "edited"
    assert "cannot keep" in await agent.error("update_wiki_page", projectId=project, page_name="C--", content="x")
    assert [row["page_name"] for row in await agent.walk("list_wiki_pages", projectId=project)] == names

    forge.push(project, {"50%.md": "half"}, wiki=True)
    rows = await agent.walk("list_wiki_pages", projectId=project)
    assert [row["title"] for row in rows][:1] == ["50%"]
    assert (await agent.call("get_wiki_page", projectId=project, page_name=rows[0]["page_name"]))["content"] == "half"


async def test_invalid_base64_is_an_error(mock):
    agent = await mock("forgejo", {"GET .*/wiki/page/Home": {"title": "Home", "content_base64": "@@not base64@@"}})
    error = await agent.error("get_wiki_page", projectId="a/b", page_name="Home")
    assert "invalid base64" in error
    assert "@@" not in error


@pytest.mark.parametrize("stored", [b"", b"caf\xe9"], ids=["too large", "not UTF-8"])
async def test_a_page_that_cannot_be_read_faithfully_is_not_written_back(mock, stored):
    page = {"title": "Home", "content_base64": base64.b64encode(stored).decode()}
    agent = await mock("forgejo", {"(GET|PATCH) .*/wiki/page/Home": page})
    where = {"projectId": "a/b", "page_name": "Home"}
    assert "note" in await agent.call("get_wiki_page", **where)
    for change in ({"content": "", "title": "Renamed"}, {"content": "new"}):
        assert "could lose text" in await agent.error("update_wiki_page", **where, **change)
        assert not agent.writes
    await agent.call("update_wiki_page", **where, content="new", overwrite=True)
    assert len(agent.writes) == 1
