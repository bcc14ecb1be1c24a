from functools import partial

import pytest

from features.issues.test_links import links_of
from features.tickets.helpers import Tracker, following

pytestmark = pytest.mark.only("gitlab")


@pytest.fixture
def epics(agent, premium):
    def send(action, how=agent.call, **arguments):
        tool = "browse_issues" if action in ("list", "get") else "manage_issue"
        return how(tool, action=action, **{"namespace": "acme"} | arguments)

    return send


async def test_tasks_and_incidents_build_a_tree_on_the_community_edition(forge, tracker):
    forge.standin.state.edition, issues = "ce", tracker.issues
    for title, kind in (("Plan", "issue"), ("Step", "task"), ("Outage", "Incident")):
        await issues.call("create", title=title, type=kind)
    assert [row.get("type") for row in (await issues.call("list"))["items"]] == ["incident", "task", "issue"]
    assert await issues.numbers(type="task") == [2]
    await issues.call("link", number=2, relation="parent", target=1)
    assert await links_of(tracker, 1) == [("child", "#2", "open", "Step")]
    assert (await issues.call("link", number=2, relation="parent", target=3))["former_parent"] == "#1"
    assert await links_of(tracker, 2) == [("parent", "#3", "open", "Outage")]
    assert "A task's parent is" in await issues.error("link", number=1, relation="parent", target=3)
    assert "target is the child" in await issues.error("unlink", number=3, relation="parent", target=2)
    await issues.call("unlink", number=2, relation="parent", target=3)
    assert await links_of(tracker, 2) == []
    assert (await issues.call("update", number=2, type="issue"))["type"] == "issue"


async def test_an_epic_from_creation_to_closing(forge, agent, epics):
    tracker = await Tracker.start(forge, agent, owner="acme")
    await tracker.label("goal", group="acme")
    await forge.api("POST", "/groups/acme/milestones", {"title": "Q1"})
    fields = {"add_labels": ["Goal"], "assignees": ["me"], "milestone": "q1", "due_date": "2031-03-31"}
    made = await epics("create", type="epic", title="Faster", description="Why\n/close", comment="First", **fields)
    assert (made["labels"], made["assignees"], made["milestone"]) == (["goal"], ["alice"], "Q1")
    assert (made["due_date"], made["state"], made.get("not_applied")) == ("2031-03-31", "open", None)

    await tracker.issue("Cache"), await tracker.issue("Budget")
    await tracker.issues.call("link", number=1, relation="parent", target="&1")
    await epics("link", number=1, relation="blocked_by", target=f"{tracker.project}#2")
    assert await links_of(tracker, 1) == [("parent", "acme&1", "open", "Faster")]
    assert await links_of(tracker, 2) == [("blocks", "acme&1", "open", "Faster")]
    epic = await agent.call("browse_issues", action="get", projectId=made["url"])
    assert (epic["type"], epic["description"], epic["items"][0]["body"]) == ("epic", "Why\n\\/close", "First")
    assert [(row["relation"], row["title"]) for row in epic["links"]] == [("child", "Cache"), ("blocked_by", "Budget")]
    await tracker.issues.call("unlink", number=2, relation="blocks", target=made["url"])
    assert await links_of(tracker, 2) == []

    await epics("edit_comment", number=1, comment_id=made["comment_id"], comment="Second")
    assert (await epics("get", number=1))["items"][0]["body"] == "Second"
    await epics("delete_comment", number=1, comment_id=made["comment_id"])
    everything = ["labels", "assignees", "milestone", "due_date"]
    assert (await epics("update", number=1, state="closed", clear=everything))["cleared"] == everything
    epic = await epics("get", number=1)
    assert (epic["state"], epic["total"], epic.keys() & everything) == ("closed", 0, set())


async def test_epics_are_listed_with_their_subgroups_and_closed_page_by_page(forge, agent, epics):
    for number in range(7):
        await epics("create", title=f"Epic {number}")
    await epics("create", title="Below", namespace="acme/tools")
    by_url = await agent.call("browse_issues", action="list", projectId=f"{forge.url}/groups/acme/-/epics?search=below")
    assert [(row["project"], row["type"]) for row in by_url["items"]] == [("acme/tools", "epic")]
    seen = []
    async for rows in following(partial(epics, "list", type="epic", search="epic", per_page=2)):
        seen += (numbers := [row["number"] for row in rows])
        assert (await epics("update", numbers=numbers, state="closed"))["done"] == sorted(numbers)
    assert seen == [7, 6, 5, 4, 3, 2, 1]
    urls = [f"{forge.url}/groups/acme/-/epics/{number}" for number in (1, 2)]
    assert await epics("update", namespace="", numbers=urls, state="open") == {"done": [1, 2]}


async def test_wrong_places_and_policy_stop_an_epic(forge, agent, epics):
    await epics("create", title="Secret")
    assert "no group 'acne'" in await epics("list", agent.error, type="epic", namespace="acne")
    assert "no epic 9" in await epics("get", agent.error, number=9)
    assert "only epics" in await epics("create", agent.error, title="T", type="task")
    assert "Give namespace" in await epics("create", agent.error, title="T", type="epic", namespace="", projectId="a/b")
    for settings, says in (({"projects": ("acme/app",)}, "ANYFORGE_PROJECTS"), ({"read_only": True}, "read-only")):
        bound = await forge.agent(**settings)
        assert says in await epics("update", bound.error, number=1, state="closed")
        assert not bound.writes
    assert "ANYFORGE_PROJECTS" in await epics("get", (await forge.agent(projects=("acme/app",))).error, number=1)
    assert (await epics("get", (await forge.agent(projects=("acme/*",))).call, number=1))["title"] == "Secret"


async def test_epics_are_found_by_a_label_named_like_a_wildcard(forge, agent, epics):
    await (await Tracker.start(forge, agent, owner="acme")).label("None", group="acme")
    await epics("create", title="Labelled", add_labels=["None"])
    await epics("create", title="Bare")
    assert [row["title"] for row in (await epics("list", type="epic", labels=["None"]))["items"]] == ["Labelled"]
