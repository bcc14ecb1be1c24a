from datetime import datetime
from zoneinfo import ZoneInfo

import httpx2
import pytest

from anyforge.settings import Instance
from features.tickets.helpers import Tracker
from harness.agent import Agent
from sandbox import PROJECT, running_gitea


async def test_a_label_from_creation_to_deletion(forge, agent):
    planning = (await Tracker.start(forge, agent)).planning
    created = await planning.call("create_label", name="Bug", color="F00", description="Broken")
    assert created == {"name": "Bug", "color": "#ff0000", "description": "Broken"}
    reads = 1 if forge.is_gitlab else 2
    assert len(agent.requests) == reads + 2
    await planning.call("create_label", name="docs")
    assert "already exists" in await planning.error("create_label", name="bug")
    assert "already exists" in await planning.error("update_label", name="docs", new_name="Bug")
    assert "#rrggbb" in await planning.error("update_label", name="docs", color="reddish")
    assert "Nothing to change" in await planning.error("update_label", name="docs", description="")
    assert await planning.call("update_label", name="bug", new_name="bug") == created | {"name": "bug"}
    await planning.call("update_label", name="bug", color="blue", clear=["description"])
    assert len(agent.requests) == reads + 2
    assert await planning.call("delete_label", name="DOCS") == {"deleted": "docs", "color": "#6699cc"}
    assert len(agent.requests) == reads + 3
    assert (await planning.call("labels"))["items"] == [{"name": "bug", "color": "#0000ff"}]
    assert len(agent.requests) == reads


async def test_a_milestone_from_creation_to_deletion(forge, agent):
    planning = (await Tracker.start(forge, agent)).planning
    created = await planning.call("create_milestone", title="v1", due_date="2031-03-31", description="First")
    assert created == {"name": "v1", "state": "open", "due_date": "2031-03-31", "description": "First"}
    assert len(agent.requests) == 3
    assert "already exists" in await planning.error("create_milestone", name="V1")
    closed = await planning.call("update_milestone", name="v1", new_name="v2", state="closed")
    assert closed == created | {"name": "v2", "state": "closed"}
    assert len(agent.requests) == 3
    assert (await planning.call("milestones"))["items"] == []
    assert len(agent.requests) == 1
    assert (await planning.call("milestones", state="closed"))["items"] == [
        closed | {"open_issues": 0, "closed_issues": 0}
    ]
    cleared = await planning.call("update_milestone", name="v2", state="open", clear=["due_date", "description"])
    assert cleared == {"name": "v2", "state": "open"}
    assert "Nearest: 'v2'" in await planning.error("delete_milestone", name="v1")
    await planning.call("delete_milestone", name="v2")
    assert len(agent.requests) == 4
    assert (await planning.call("milestones", state="all"))["items"] == []


async def test_an_organisations_label_is_listed_and_left_alone(forge, agent):
    tracker = await Tracker.start(forge, agent, owner="acme")
    await tracker.label(forge.unique, group="acme")
    listed = await tracker.planning.call("labels", search=forge.unique)
    assert listed["items"] == [{"name": forge.unique, "color": "#112233", "inherited": True}]
    assert "group or organisation" in await tracker.planning.error("delete_label", name=forge.unique)
    assert not agent.writes


async def test_milestones_show_their_counts(forge, agent):
    tracker = await Tracker.start(forge, agent)
    await tracker.milestone("v1")
    for _ in range(3):
        await tracker.issues.call("create", title="Work", milestone="v1")
    await tracker.issues.call("update", number=1, state="closed")
    (row,) = (await tracker.planning.call("milestones"))["items"]
    assert (row["open_issues"], row["closed_issues"]) == (2, 1)


@pytest.mark.only("gitea")
async def test_a_filter_covers_all_milestones_of_one_name(forge, agent):
    tracker = await Tracker.start(forge, agent)
    for name in ("v1", "v1", "v2"):
        fields = {"title": "Work", "milestone": await tracker.milestone(name)}
        await forge.api("POST", f"{tracker.route}/issues", fields)
    assert sorted(await tracker.issues.numbers(milestone="v1")) == [1, 2]


async def test_an_archived_label_is_marked_and_stays_archived(forge, agent):
    tracker = await Tracker.start(forge, agent)
    method, archived = ("PUT", {"archived": True}) if forge.is_gitlab else ("PATCH", {"is_archived": True})
    await forge.api(method, f"{tracker.route}/labels/{await tracker.label('old')}", archived)
    await tracker.planning.call("update_label", name="old", color="red")
    assert (await tracker.planning.call("labels"))["items"] == [{"name": "old", "color": "#ff0000", "archived": True}]


@pytest.mark.live
@pytest.mark.parametrize("zone", ["Pacific/Auckland", "Pacific/Pago_Pago"])
async def test_a_due_date_stays_that_date_in_the_servers_zone(stack, zone):
    sandbox = stack.enter_context(running_gitea(f"[time]\nDEFAULT_UI_LOCATION = {zone}\n"))
    instance = Instance("forgejo", "forgejo", sandbox.url, sandbox.tokens["alice"])
    agent = await Agent.start(stack, instance, httpx2.AsyncHTTPTransport(), default_project=PROJECT)
    forge = stack.enter_context(sandbox.client())
    # Auckland's summer and winter.
    for number, (first, second) in enumerate([("2028-02-29", "2028-07-01"), ("2028-07-01", "2028-02-29")], 1):
        milestone, issue = {"name": f"v{number}"}, {"number": number}
        for tool, action, arguments, day in [
            ("manage_planning", "create_milestone", milestone | {"due_date": first}, first),
            ("manage_planning", "update_milestone", milestone | {"state": "closed"}, first),
            ("manage_planning", "update_milestone", milestone | {"due_date": second}, second),
            ("manage_issue", "create", {"title": "Due", "due_date": first}, first),
            ("manage_issue", "update", issue | {"due_date": second}, second),
        ]:
            assert (await agent.call(tool, action=action, **arguments))["due_date"] == day
            kind, field = ("issues", "due_date") if tool == "manage_issue" else ("milestones", "due_on")
            stored = datetime.fromisoformat(forge.get(f"/repos/{PROJECT}/{kind}/{number}").json()[field])
            assert str(stored.astimezone(ZoneInfo(zone)).date()) == day
