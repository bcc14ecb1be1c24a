"""A write that removes something returns what would restore it."""

import httpx2
import pytest

TEXT = "Steps:\n\n1. Save\n2. It crashes"


@pytest.fixture
async def call(forge, agent):
    project = await forge.project({"a.txt": "a\n"})
    return lambda tool, action, by=agent, **arguments: by.call(tool, action=action, projectId=project, **arguments)


async def test_a_text_that_was_never_read_comes_back_when_it_is_replaced(forge, call):
    await call("manage_issue", "create", title="Crash", description=TEXT)
    stranger = await forge.agent()
    assert (await call("manage_issue", "update", stranger, number=1, description="New"))["previous_text"] == TEXT
    assert "previous_text" not in await call("manage_issue", "update", stranger, number=1, description="Newer")


async def test_a_deleted_comment_and_release_come_back(call):
    await call("manage_issue", "create", title="Crash")
    comment_id = (await call("manage_issue", "update", number=1, comment=TEXT))["comment_id"]
    gone = await call("manage_issue", "delete_comment", number=1, comment_id=comment_id)
    assert (gone["author"], gone["previous_text"]) == ("alice", TEXT)
    await call("manage_refs", "create_release", tag="v1", title="First", description=TEXT)
    gone = await call("manage_refs", "delete_release", tag="v1")
    assert (gone["title"], gone["previous_text"]) == ("First", TEXT)


async def test_a_deleted_label_and_milestone_name_the_tickets_that_had_them(call):
    await call("manage_planning", "create_label", name="bug", color="red", description="Broken")
    await call("manage_planning", "create_milestone", name="1.0", description=TEXT, due_date="2030-01-02")
    for fields in ({"labels": ["bug"]}, {"milestone": "1.0"}, {"labels": ["bug"]}):
        await call("manage_issue", "create", title="Crash", **fields)
    await call("manage_issue", "update", number=3, state="closed")
    label = await call("manage_planning", "delete_label", name="bug")
    assert label == {"deleted": "bug", "color": "#ff0000", "issues": [1, 3], "description": "Broken"}
    milestone = await call("manage_planning", "delete_milestone", name="1.0")
    assert (milestone["issues"], milestone["due_date"], milestone["previous_text"]) == ([2], "2030-01-02", TEXT)


@pytest.mark.only("gitlab")
async def test_a_text_too_long_to_return_is_deleted_only_once_it_was_read(forge, agent):
    place = {"projectId": await forge.project({"a.txt": "a\n"}), "tag": "v1"}
    await agent.call("manage_refs", action="create_release", **place, description="A line.\n" * 20_000)
    other = await forge.agent()
    assert "Read it first" in await other.error("manage_refs", action="delete_release", **place)
    assert not other.writes
    await other.call("browse_refs", action="release", **place)
    assert (await other.call("manage_refs", action="delete_release", **place))["deleted"] == "release"


async def test_a_deleted_wiki_page_comes_back(forge, agent):
    project = await forge.project({"a.txt": "a\n"})
    await agent.call("create_wiki_page", projectId=project, title="Guide", content=TEXT)
    assert (await agent.call("delete_wiki_page", projectId=project, page_name="Guide"))["previous_text"] == TEXT


@pytest.mark.only("gitlab")
async def test_a_deleted_milestone_names_its_start(call):
    await call("manage_planning", "create_milestone", name="1.0", start_date="2030-01-01")
    assert (await call("manage_planning", "delete_milestone", name="1.0"))["start_date"] == "2030-01-01"


@pytest.mark.parametrize("is_replaced", [True, False])
async def test_a_replaced_text_comes_back_when_the_rest_of_the_call_fails(mock, is_replaced):
    issue, refusal = {"number": 1, "title": "Crash", "state": "open", "body": TEXT * 200}, httpx2.Response(422)
    replies = {
        "GET /repos/o/r/issues/1": issue,
        "PATCH /repos/o/r/issues/1": issue | {"body": "New"} if is_replaced else refusal,
        "POST .*/comments": refusal,
    }
    agent = await mock("forgejo", replies)
    error = await agent.error(
        "manage_issue", action="update", projectId="o/r", number=1, description="New", comment="Hi"
    )
    assert (TEXT * 200 in error) == is_replaced
