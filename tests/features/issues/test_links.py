import pytest

from features.merge_requests.helpers import open_merge_request
from features.tickets.helpers import Tracker


async def links_of(tracker, number):
    rows = (await tracker.issues.call("get", number=number)).get("links", ())
    return [(row["relation"], row["target"], row["state"], row["title"]) for row in rows]


@pytest.mark.usefixtures("premium")
async def test_blocking_links_within_and_across_projects(forge, agent, tracker):
    other, issues = await Tracker.start(forge, agent), tracker.issues
    for place, title in ((tracker, "Ship"), (tracker, "Test"), (other, "Library")):
        await place.issue(title)
    receipt = await issues.call("link", number=2, relation="blocks", target="#1")
    assert receipt == {"number": 2, "relation": "blocks", "target": "#1", "title": "Ship", "linked": True}
    await issues.call("link", number=1, relation="Blocked by", target=forge.web(other.project, "issues/1", "issues/1"))
    far = f"{other.project}#1"
    assert set(await links_of(tracker, 1)) == {
        ("blocked_by", "#2", "open", "Test"),
        ("blocked_by", far, "open", "Library"),
    }
    assert await links_of(other, 1) == [("blocks", f"{tracker.project}#1", "open", "Ship")]

    assert "already so" in (await issues.call("link", number=1, relation="blocked_by", target=2))["note"]
    for action, target, says in [
        ("link", "2", "already linked as blocked_by"),
        ("unlink", "2", "Give that relation"),
        ("link", "1", "the same issue"),
        ("link", "99", "no issue 99"),
        ("link", "the other one", "give 12, owner/name#12"),
    ]:
        assert says in await issues.error(action, number=1, relation="blocks", target=target)
        assert not agent.writes

    confined = await tracker.as_user(projects=(tracker.project,))
    shown = await confined.issues.text("get", number=1)
    assert "Library" not in shown and "not shown: 1" in shown
    assert "ANYFORGE_PROJECTS" in await confined.issues.error("unlink", number=1, relation="blocked_by", target=far)
    assert not confined.agent.writes

    assert not (await issues.call("unlink", number=1, relation="blocked_by", target=far))["linked"]
    await issues.call("unlink", number=2, relation="blocks", target=1)
    assert await links_of(tracker, 1) == []


async def test_get_shows_who_closed_it_and_its_merge_requests(forge, agent):
    tracker = await Tracker.start(forge, agent, {"a": "1"})
    await forge.add_member(tracker.project)
    await tracker.issues.call("create", title="Crash", due_date="2031-03-31")
    assert not {"links", "attachments", "closed", "note"} & (await tracker.issues.call("get", number=1)).keys()
    fix = await open_merge_request(forge, tracker.project, {"b": "2"}, title="Fix", body="Closes #1")
    aside = await open_merge_request(forge, tracker.project, {"c": "3"}, branch="aside", title="Aside", body="See #1")
    await (await tracker.as_user("bob")).issues.call("update", number=1, state="closed")
    issue = await tracker.issues.call("get", number=1)
    assert (issue["closed_by"], issue["closed"], issue["due_date"]) == ("bob", issue["created"], "2031-03-31")
    assert await links_of(tracker, 1) == [
        ("closed_by", f"!{fix.number}", "open", "Fix"),
        ("mentioned_by", f"!{aside.number}", "open", "Aside"),
    ]


@pytest.mark.only("gitea")
async def test_get_shows_files_that_no_text_links_to(forge, tracker):
    comment = await tracker.comment(await tracker.issue(), "Here")
    for place, name in (("1", "screen.png"), (f"comments/{comment}", "log.txt")):
        # With a boundary of its own, the request is the same in every run.
        form = f'--b\r\nContent-Disposition: form-data; name="attachment"; filename="{name}"\r\n\r\n123\r\n--b--\r\n'
        headers = {
            "Authorization": f"Bearer {forge.tokens['alice']}",
            "Content-Type": "multipart/form-data; boundary=b",
        }
        await forge.http.post(f"{forge.url}/api/v1{tracker.route}/issues/{place}/assets", content=form, headers=headers)
    rows = (await tracker.issues.call("get", number=1))["attachments"]
    assert [(row["name"], row["size"], row.get("comment_id")) for row in rows] == [
        ("screen.png", 3, None),
        ("log.txt", 3, comment),
    ]


@pytest.mark.only("gitea")
async def test_a_refused_close_names_the_blocker_and_its_advice_works(tracker):
    await tracker.issue("Ship"), await tracker.issue("Test")
    await tracker.issues.call("link", number=1, relation="blocked_by", target=2)
    refusal = await tracker.issues.error("update", number=1, state="closed", comment="Done")
    assert "blocked by #2 'Test'" in refusal and "unlink it with the relation blocked_by" in refusal
    assert await tracker.comments(1) == []
    await tracker.issues.call("unlink", number=1, relation="blocked_by", target="#2")
    assert (await tracker.issues.call("update", number=1, state="closed"))["state"] == "closed"


@pytest.mark.only("gitea")
async def test_what_gitea_cannot_link_is_refused_as_that(forge, agent, tracker):
    await tracker.issue(), await tracker.issue()
    for relation in ("related", "parent"):
        assert "cannot link issues" in await tracker.issues.error("link", number=1, relation=relation, target=2)
    assert "cannot keep tasks" in await tracker.issues.error("create", title="T", type="task")
    assert not agent.requests
    await forge.add_member(tracker.project, writes=False)
    reader = await tracker.as_user("bob")
    assert "right to write issues" in await reader.issues.error("link", number=1, relation="blocks", target=2)
    await forge.configure(tracker.project, {}, {"has_issues": True, "internal_tracker": {"enable_time_tracker": True}})
    assert "dependencies turned off" in await tracker.issues.error("link", number=1, relation="blocks", target=2)
    assert "note" not in await tracker.issues.call("get", number=1)


@pytest.mark.only("gitlab")
@pytest.mark.parametrize("edition", ["ce", "free"])
async def test_without_premium_blocking_and_epics_are_refused_as_that(forge, agent, tracker, edition):
    forge.standin.state.edition = edition
    await tracker.issue(), await tracker.issue("Other")
    assert "Premium" in await tracker.issues.error("link", number=1, relation="blocks", target=2)
    await tracker.issues.call("link", number=1, relation="related", target=2)
    assert await links_of(tracker, 1) == [("related", "#2", "open", "Other")]
    assert "Premium" in await agent.error("browse_issues", action="list", namespace="acme", type="epic")
    assert "Premium" in await agent.error("manage_issue", action="create", namespace="acme", type="epic", title="T")
    assert not agent.writes


@pytest.mark.only("gitea")
@pytest.mark.unrecorded
async def test_issues_that_block_one_another_are_closed_in_one_call(tracker):
    for _ in range(8):
        await tracker.issue()
    for number, blocker in ((1, 2), (2, 3), (3, 4), (4, 6), (5, 6), (7, 8)):
        await tracker.issues.call("link", number=number, relation="blocked_by", target=blocker)
    receipt = await tracker.issues.call("update", numbers=[1, 2, 3, 4, 5, 6, 7], state="closed", comment="Done")
    assert receipt["done"] == [1, 2, 3, 4, 5, 6]
    assert [(each["numbers"], "blocked by #8" in each["reason"]) for each in receipt["failed"]] == [([7], True)]
    assert (await tracker.issues.numbers(), await tracker.comments(1)) == ([8, 7], ["Done"])
