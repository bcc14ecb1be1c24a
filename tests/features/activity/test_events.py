import asyncio
from datetime import date, timedelta

import pytest

from features.activity.helpers import in_the_background
from standin.state import now


def add_event(forge, project, action="opened", target_type="Issue", *, user="alice", **fields):
    state = forge.standin.state
    event = {"project_id": state.project(project).id, "action_name": action, "target_type": target_type}
    state.store["events"].append(event | {"author_username": user, "created_at": now()} | fields)


async def open_issue(forge, project, title, *, user="alice", number=1):
    if forge.is_gitlab:
        add_event(forge, project, user=user, target_iid=number, target_title=title)
    else:
        await forge.api("POST", f"/repos/{project}/issues", {"title": title}, user=user)


def brief(rows):
    return {(row["action"], row["target_type"], row.get("target"), row.get("title")) for row in rows}


@pytest.fixture
def events(agent):
    return lambda project, **filters: agent.walk("browse_events", action="project", projectId=project, **filters)


async def test_events_are_the_same_short_rows_on_every_forge(forge, agent, events):
    project = await forge.project({"a.txt": "a"})
    await forge.commit(project, {"b.txt": "b"}, message="Add b\n\nWith a long story.")
    await open_issue(forge, project, "A|B")
    if forge.is_gitlab:
        add_event(forge, project, "created", None)
        push = {"action": "pushed", "ref_type": "branch", "ref": "main", "commit_title": "Add b", "commit_count": 1}
        add_event(forge, project, "pushed to", None, push_data=push)
        note = {"body": "First\nsecond", "noteable_type": "Issue", "noteable_iid": 1}
        add_event(forge, project, "commented on", "DiscussionNote", target_iid=907, note=note)
    else:
        await forge.api("POST", f"/repos/{project}/issues/1/comments", {"body": "First\nsecond"})
    await in_the_background(forge, f"/repos/{project}/activities/feeds", lambda rows: "Add b" in str(rows))
    expected = {
        "project": ("created", "project", None, None),
        "issue": ("opened", "issue", "#1", "A|B"),
        "note": ("commented", "note", "#1", "First…"),
    }
    rows = await events(project)
    assert len(agent.requests) == 1
    assert brief(rows) >= {*expected.values(), ("pushed", "branch", "main", "Add b")}
    assert sorted(map(str, await events(project, per_page=2))) == sorted(map(str, rows))
    for target_type, row in expected.items():
        assert brief(await events(project, target_type=target_type)) == {row}
    if not forge.is_gitlab:
        assert "snippet" in await agent.error("browse_events", action="user", target_type="snippet")


async def test_before_and_after_exclude_the_day_or_second_named(forge, events):
    project = await forge.project()
    await open_issue(forge, project, "Dated")
    (event,) = await events(project, target_type="issue")
    day, one = date.fromisoformat(event["time"][:10]), timedelta(1)
    assert await events(project, target_type="issue", after=str(day - one), before=str(day + one)) == [event]
    assert await events(project, target_type="issue", after="0001-01-01", before="9999-12-31") == [event]
    for bound in ("before", "after"):
        for time in (str(day), event["time"]):
            assert await events(project, target_type="issue", **{bound: time}) == []


async def test_user_events_are_ones_own_and_within_the_allowlist(forge):
    allowed, other = await forge.project(public=True), await forge.project(public=True)
    await open_issue(forge, allowed, "Mine", user="bob")
    await open_issue(forge, allowed, "Hers", number=2)
    await open_issue(forge, other, "Elsewhere", user="bob")
    bob = await forge.agent("bob")
    latest = (await bob.call("browse_events", action="user", per_page=2))["items"]
    assert len(bob.requests) == (3 if forge.is_gitlab else 2)
    assert {row["author"] for row in latest} == {"bob"}
    limited = await forge.agent("bob", projects=(allowed,))
    rows = await limited.walk("browse_events", action="user")
    assert [(row["project"], row["title"]) for row in rows] == [(allowed, "Mine")]


@pytest.mark.only("gitlab")
async def test_hidden_events_neither_shorten_pages_nor_end_the_list(forge, agent, events):
    project = await forge.project()
    for number in range(1, 131):
        hidden = {"hidden": True} if 5 < number < 126 or number == 129 else {}
        add_event(forge, project, target_iid=number, **hidden)
    for filters in ({}, {"target_type": "issue"}):
        rows = await events(project, per_page=3, **filters)
        assert [int(row["target"][1:]) for row in rows] == [130, 128, 127, 126, 5, 4, 3, 2, 1]


async def test_user_events_can_be_another_persons(forge, agent):
    project = await forge.project(public=True)
    if not (forge.standin or forge.replaying):
        # Events are timed in whole seconds, so one of bob's from the test before could tie with his newest.
        await asyncio.sleep(1)
    await open_issue(forge, project, "His", user="bob")
    await open_issue(forge, project, "Hers", number=2)
    for name in ("bob", "@Bob", f"{forge.url}/bob"):
        found = await agent.call("browse_events", action="user", username=name, per_page=1)
        assert [(row["author"], row["project"], row["title"]) for row in found["items"]] == [("bob", project, "His")]
    assert ("only what they did in public projects" in found.get("note", "")) != forge.is_gitlab
    own = await agent.call("browse_events", action="user", username="me", per_page=1)
    assert own["items"][0]["author"] == "alice"
    for name in ("nobody", "acme"):
        assert "no user" in await agent.error("browse_events", action="user", username=name)
    assert (await agent.call("get_users", search="bo"))["items"][0]["username"] == "bob"


@pytest.mark.only("gitlab")
async def test_issues_that_are_stored_as_work_items_are_issues(forge, agent, events):
    project = await forge.project()
    for number, stored_as in enumerate(("Issue", "WorkItem", "MergeRequest"), 1):
        add_event(forge, project, target_type=stored_as, target_iid=number)
    own = await agent.walk("browse_events", action="user", target_type="issue")
    for rows in (await events(project, target_type="issue"), own):
        assert [row["target"] for row in rows] == ["#2", "#1"]


async def test_forgejo_writes_an_events_content_as_json(mock):
    feed = [
        {"op_type": "merge_pull_request", "content": '["7","Fix a|b"]'},
        {"op_type": "commit_repo", "ref_name": "refs/heads/main", "content": '{"Commits":[{"Message":"cut off'},
        {"op_type": "something_new", "content": "?"},
    ]
    agent = await mock("forgejo", {"GET /repos/a/b/activities/feeds": feed})
    assert await agent.walk("browse_events", action="project", projectId="a/b") == [
        {"action": "merged", "target_type": "merge_request", "target": "!7", "title": "Fix a|b"},
        {"action": "pushed", "target_type": "branch", "target": "main"},
        {"action": "something_new"},
    ]


@pytest.mark.only("gitlab")
async def test_a_username_may_hold_a_dot_or_be_all_digits(forge, agent):
    project = await forge.project(public=True)
    for name in ("jo.doe", "3"):
        assert "no user" in await agent.error("browse_events", action="user", username=name)
        await forge.api("POST", "/users", {"username": name, "name": "Jo"}, user="root")
        add_event(forge, project, target_type="Issue", author_username=name)
        assert [row["author"] for row in await agent.walk("browse_events", action="user", username=name)] == [name]
