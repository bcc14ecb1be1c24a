import httpx2
import pytest

from features.activity.helpers import add_todo, in_the_background, mention_alice


async def inbox(agent, **filters):
    return await agent.walk("browse_events", action="inbox", **filters)


@pytest.fixture
async def alice(forge):
    """With an empty inbox, whatever other tests have put there."""
    if not forge.is_gitlab:
        await forge.api("PUT", "/notifications")
    return await forge.agent(projects=(f"alice/{forge.unique}-own*",))


async def test_the_inbox_holds_what_waits_for_the_user_until_it_is_marked_done(forge, alice):
    own, other = await forge.project(name="own", public=True), await forge.project(public=True)
    first, second, outside = [await mention_alice(forge, project) for project in (own, own, other)]
    rows = {row["id"]: row for row in await inbox(alice, target_type="issue")}
    assert rows.keys() == {first, second}
    shown = {"project": own, "reason": "mentioned", "target": "#1", "state": "open", "title": "Look"}
    assert shown.items() <= rows[first].items()
    assert await inbox(alice, target_type="merge_request") == []
    assert await inbox(alice, before="2001-01-01") == []
    assert await alice.call("manage_inbox", ids=f"{first}, {outside}, {first}") == {
        "done": [first],
        "not_in_inbox": [outside],
    }
    assert len(alice.requests) == 2
    assert [row["id"] for row in await inbox(alice)] == [second]
    for gone in (first, outside):
        assert "browse_events inbox gives the ids" in await alice.error("manage_inbox", ids=[gone])
        assert not alice.writes
    assert "at most 100" in await alice.error("manage_inbox", ids=list(range(1, 102)))


@pytest.mark.only("gitea")
async def test_a_notifications_reason_is_the_users_closest_tie(forge, alice):
    project = await forge.project({"a": "1"}, name="own")
    await forge.add_member(project)
    route = f"/repos/{project}"
    await forge.api(
        "POST", f"{route}/issues", {"title": "assigned", "body": "@alice", "assignees": ["alice"]}, user="bob"
    )
    await forge.api("POST", f"{route}/issues", {"title": "subscribed"}, user="bob")
    await forge.api("POST", f"{route}/issues", {"title": "authored"})
    await forge.api("POST", f"{route}/issues/3/comments", {"body": "Yes"}, user="bob")
    await forge.commit(project, {"b": "2"}, branch="work", start="main")
    request = {"title": "review_requested", "head": "work", "base": "main", "reviewers": ["alice"]}
    await forge.api("POST", f"{route}/pulls", request, user="bob")
    await in_the_background(forge, f"{route}/notifications", lambda rows: len(rows) == 4)
    rows = await inbox(alice)
    assert len(rows) == 4
    assert [row["reason"] for row in rows] == [row["title"] for row in rows]


async def test_the_inbox_is_shown_without_reasons_to_a_token_that_cannot_read_issues(mock):
    subject = {"type": "Issue", "url": "https://forge.example.com/api/v1/repos/a/b/issues/1"}
    thread = {"id": 7, "updated_at": "2026-01-01T00:00:00Z", "subject": subject, "repository": {"full_name": "a/b"}}
    refused = httpx2.Response(403, json={"message": "token does not have at least one of required scope(s)"})
    agent = await mock("forgejo", {"GET /notifications": [thread], "GET /repos/issues/search": lambda _: refused})
    found = await agent.call("browse_events", action="inbox")
    assert ([row["id"] for row in found["items"]], "the rows' reasons" in found["note"]) == ([7], True)


@pytest.mark.only("gitlab")
async def test_hidden_to_dos_do_not_shorten_a_page_and_a_groups_names_its_group(forge, agent):
    ids = [add_todo(forge, "acme/app", "assigned", **{"hidden": True} if 1 < number < 6 else {}) for number in range(8)]
    add_todo(forge, None, "marked", target_type="WorkItem")
    forge.standin.state.store["todos"][-1] |= {"project": None, "group": {"full_path": "acme"}}
    epic, *rows = await inbox(agent, per_page=2)
    assert (epic["project"], epic["reason"], epic["target_type"], epic["target"]) == ("acme", "marked", "epic", "&1")
    assert [row["id"] for row in rows] == [ids[7], ids[6], ids[1], ids[0]]
    assert (await agent.call("manage_inbox", ids=[epic["id"]]))["done"] == [epic["id"]]


async def test_a_failure_midway_names_the_rows_that_are_done(mock):
    replies = {
        "GET /todos": [{"id": number} for number in range(1, 7)],
        "POST /todos/[1-3]/mark_as_done": {},
        "POST /todos/4/mark_as_done": httpx2.Response(429, json={}),
    }
    agent = await mock("gitlab", replies)
    error = await agent.error("manage_inbox", ids=[1, 2, 3, 4, 5, 6])
    assert "Already done, so do not repeat: 1 marked; 2 marked; 3 marked." in error
    assert len(agent.writes) == 4
