"""What only GitLab's issues have: confidentiality, iterations, weights, time spent, and moves."""

import pytest

SPRINTS = [
    {"id": 71, "state": 3, "title": "Sprint 1", "start_date": "2026-03-02", "due_date": "2026-03-13"},
    {"id": 72, "state": 2, "title": None, "start_date": "2026-03-16", "due_date": "2026-03-27"},
]
pytestmark = pytest.mark.only("gitlab")


@pytest.fixture
def stored(forge, tracker):
    return forge.standin.state.project(tracker.project).store["issues"]


@pytest.fixture
async def sprints(forge, agent, premium, tracker):
    tracker = await tracker.start(forge, agent, owner="acme")
    state = forge.standin.state
    state.store["iterations"] = [sprint | {"group_id": state.namespace("acme").id} for sprint in SPRINTS]
    return tracker


@pytest.mark.parametrize("field", ["description", "comment"])
async def test_a_text_that_expects_to_be_hidden_is_not_published(tracker, stored, field):
    text = {field: "The key leaks.\r\n/Confidential\r\n"}
    assert "confidential: true" in await tracker.issues.error("create", title="Leak", **text)
    number = await tracker.issue()
    assert "confidential: true" in await tracker.issues.error("update", numbers=[number], **text)
    assert tracker.agent.writes == []
    assert (await tracker.issues.call("create", title="Leak", confidential=True, **text))["confidential"]
    assert [issue.get("confidential") for issue in stored] == [None, True]
    assert await tracker.issues.numbers(confidential=True) == [2]


async def test_an_edited_comment_that_expects_to_be_hidden_is_not_published(tracker):
    number = await tracker.issue()
    edit = {"comment_id": await tracker.comment(number, "Soon"), "old_text": "Soon", "comment": "Key\n/confidential"}
    assert "confidential: true" in await tracker.issues.error("edit_comment", number=number, **edit)
    assert await tracker.comments(number) == ["Soon"]
    await tracker.issues.call("update", number=number, confidential=True)
    await tracker.issues.call("edit_comment", number=number, **edit)
    assert (await tracker.comments(number))[0].startswith("Key")


@pytest.mark.parametrize("field", ["title", "description", "comment"])
async def test_text_is_written_only_once_the_issue_is_confidential(forge, agent, tracker, field):
    public = await tracker.start(forge, agent, public=True)
    number = await public.issue(user="bob")
    update = {"number": number, "confidential": True, field: "The key leaks."}
    refusal = await (await public.as_user("bob")).issues.error("update", **update)
    assert refusal.startswith("The token's user may not make this issue confidential, so nothing was written.")
    assert "leaks" not in await public.issues.text("get", number=number)
    assert (await public.issues.call("update", **update))["confidential"]
    assert "leaks" in await public.issues.text("get", number=number)


async def test_only_clear_makes_a_confidential_issue_public(tracker, stored):
    await tracker.issues.call("create", title="Leak", confidential=True)
    assert (await tracker.issues.call("update", number=1, title="Leaks", confidential=False))["confidential"]
    assert (await tracker.issues.call("update", number=1, clear=["confidential"]))["cleared"] == ["confidential"]
    assert stored[0]["confidential"] is False


async def test_a_receipt_names_each_command_that_stayed_text(tracker, stored):
    made = await tracker.issues.call("create", title="T", description="/label ~a\n/spend 1h\n\n```\n/close\n```")
    assert made["note"].endswith("stay text: /label, /spend.")
    assert stored[0]["commands"] == []


@pytest.mark.parametrize("name", ["Current", "72", "2026/3/20", "2026-03-16..2026-03-27"])
async def test_issues_are_put_into_an_iteration_and_listed_by_it(sprints, name):
    issues = sprints.issues
    await issues.call("create", title="Old", iteration="sprint 1")
    await sprints.issue()
    made = await issues.call("create", title="New", iteration=name, weight=3)
    assert (made["iteration"], made["weight"]) == ("2026-03-16..2026-03-27", 3)
    assert await issues.numbers(iteration=name) == await issues.numbers(weight=3) == [3]
    assert await issues.numbers(projectId="*", namespace="acme", iteration=name) == [3]
    assert await issues.numbers(iteration="none") == [2]
    assert (await issues.call("update", numbers=[1, 2, 3], iteration=name))["done"] == [1, 2]


async def test_an_iteration_and_a_weight_are_shown_and_cleared(forge, sprints):
    await sprints.issues.call("create", title="T", iteration="71", weight=5)
    (issue,) = forge.standin.state.project(sprints.project).store["issues"]
    issue["time_stats"] = {"human_time_estimate": "1d", "human_total_time_spent": "3h"}
    shown = await sprints.issues.call("get", number=1)
    assert [shown[name] for name in ("iteration", "weight", "time_estimate", "time_spent")] == [
        "Sprint 1",
        5,
        "1d",
        "3h",
    ]
    cleared = await sprints.issues.call("update", number=1, clear=["iteration", "weight"])
    assert (cleared["cleared"], issue["iteration"], issue["weight"]) == (["iteration", "weight"], None, None)


async def test_an_unclear_iteration_is_refused(forge, sprints):
    assert "Sprint 1" in await sprints.issues.error("create", title="T", iteration="Sprint 7")
    rows = forge.standin.state.store["iterations"]
    rows.append(rows[1] | {"id": 73, "title": "Design"})
    assert "73 (Design)" in await sprints.issues.error("create", title="T", iteration="current")
    assert sprints.agent.writes == []


async def test_without_premium_no_sprint_passes_for_applied(tracker):
    assert (await tracker.issues.call("create", title="T", weight=2))["not_applied"] == ["set weight 2"]
    assert await tracker.issues.numbers(weight=2) == []
    for name in ("current", "none"):
        assert "Premium" in await tracker.issues.error("list", iteration=name)


@pytest.mark.parametrize("edition", ["ce", "free"])
async def test_a_weight_alone_is_said_to_need_premium(forge, tracker, edition):
    forge.standin.state.edition = edition
    await tracker.issue()
    assert "Weights need GitLab Premium" in await tracker.issues.error("update", number=1, weight=2)


async def test_a_moved_issue_names_its_new_place(forge, agent, tracker, stored):
    other = await tracker.start(forge, agent)
    await tracker.issue(), await other.issue()
    stored[0] |= {"state": "closed", "moved_to_id": forge.standin.state.project(other.project).store["issues"][0]["id"]}
    assert (await tracker.issues.call("get", number=1))["moved_to"] == f"{other.project}#1"
    assert (await tracker.issues.call("list", state="all"))["items"][0]["state"] == "moved"
    assert f"moved to {other.project}#1" in (await tracker.issues.call("update", number=1, comment="Any news?"))["note"]
    in_bulk = await tracker.issues.call("update", numbers=[1], comment="And now?")
    assert "Moved to another project, where nothing was written: #1." in in_bulk["note"]
    confined = await forge.agent(projects=(tracker.project,))
    assert other.project not in await confined.text("browse_issues", action="get", projectId=tracker.project, number=1)


async def test_a_projects_former_path_still_shows_an_issues_children(forge, tracker):
    await tracker.issue()
    await tracker.issues.call("create", title="Part", type="task")
    await tracker.issues.call("link", number=2, relation="parent", target="1")
    forge.standin.state.moved["alice/former"] = forge.standin.state.project(tracker.project)
    shown = await tracker.issues.call("get", projectId="alice/former", number=1)
    assert [(link["relation"], link["target"]) for link in shown["links"]] == [("child", "#2")]


async def test_a_milestone_has_a_start_date(tracker):
    made = await tracker.planning.call("create_milestone", name="v1", start_date="2026/3/2", due_date="2026-03-13")
    assert made["start_date"] == (await tracker.planning.call("milestones"))["items"][0]["start_date"] == "2026-03-02"
    assert "start_date" not in await tracker.planning.call("update_milestone", name="v1", clear=["start_date"])


@pytest.mark.parametrize("argument", [{"confidential": True}, {"iteration": "current"}, {"weight": 2}])
async def test_forgejo_refuses_them_unsent(mock, argument):
    agent = await mock("forgejo", {})
    assert "cannot" in await agent.error("manage_issue", action="create", projectId="o/r", title="T", **argument)
    assert agent.requests == []
