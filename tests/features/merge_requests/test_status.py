"""`list` with `with_status`."""

import pytest

from anyforge.features.merge_requests.tools.status import STATUS_COLUMNS
from features.merge_requests.helpers import give_verdict, open_merge_request, report_ci, stored, until_checked
from features.merge_requests.standin import lag

CONFLICT = "it conflicts with the target branch"


async def test_one_call_says_which_can_be_merged(forge, agent, tracker):
    await forge.add_member(tracker.project)
    for branch in ("clash", "drafted"):
        await forge.commit(tracker.project, {"a.txt": "mine\n"}, branch=branch, start="main", update=["a.txt"])
    await forge.commit(tracker.project, {"a.txt": "theirs\n"}, update=["a.txt"])
    await open_merge_request(forge, tracker.project, branch="clash")
    await open_merge_request(
        forge, tracker.project, branch="drafted", title="Draft: D" if forge.is_gitlab else "WIP: D"
    )
    ready = await open_merge_request(forge, tracker.project, {"b.txt": "two\n"}, title="Ready")
    await report_ci(forge, ready, "success")
    await give_verdict(forge, ready, "approve")
    until_checked(forge, ready)

    clean, draft, clash = (await tracker.requests.call("list", with_status=True))["items"]
    assert (clean["mergeable"], clean["ci"], clean["approved_by"]) == (True, "success", ["bob"])
    assert (clash["mergeable"], clash["blocked_by"]) == (False, CONFLICT) and "blocked_by" not in clean
    assert draft["blocked_by"] == f"it is a draft (update with state ready); {CONFLICT}"
    of_the_api = [request for request in agent.requests if "/api/" in request.url.path]
    # Gitea's green row also takes the server's version and the two folders of workflows.
    assert len(of_the_api) == (3 if forge.is_gitlab else 3 + 3 * 3 + 3) and not agent.writes

    (found,) = (await tracker.requests.call("list", with_status=True, source_branch="feature"))["items"]
    assert found == clean
    assert "mergeable" not in (await tracker.requests.call("list"))["items"][0]


@pytest.mark.parametrize("state", ["open", "closed"])
async def test_a_row_shows_the_verdicts_that_get_shows(forge, tracker, opened, state):
    await forge.add_member(tracker.project)
    await report_ci(forge, opened, "failed")
    if forge.standin:
        await tracker.requests.call("request_review", number=opened.number, reviewers=["bob"])
    await give_verdict(forge, opened, "request_changes")
    await tracker.requests.call("update", number=opened.number, state=state)
    (row,) = (await tracker.requests.call("list", with_status=True, state="all"))["items"]
    whole = await tracker.requests.call("get", number=opened.number)
    assert (row["ci"], row["changes_requested_by"]) == ("failed", ["bob"])
    assert [row.get(name) for name in STATUS_COLUMNS] == [whole.get(name) for name in STATUS_COLUMNS]


@pytest.mark.only("gitlab")
async def test_a_row_waits_for_the_forges_check_and_says_when_it_has_not_ended(forge, tracker, opened):
    project, _ = stored(forge, opened)
    lag(project)
    await forge.commit(tracker.project, {"c.txt": "three\n"}, branch="feature")
    (row,) = (await tracker.requests.call("list", with_status=True))["items"]
    assert row["blocked_by"].startswith("the forge is still checking") and "mergeable" not in row
    project.store["lag"] = [3]
    assert (await tracker.requests.call("list", with_status=True))["items"][0]["mergeable"]


async def test_a_row_whose_status_cannot_be_read_says_so(mock):
    pull = {"number": 1, "title": "Fix", "state": "open", "mergeable": True, "base": {"ref": "main"}}
    agent = await mock("forgejo", {"GET /repos/o/r/pulls": [pull]})
    (row,) = (await agent.call("browse_merge_requests", action="list", projectId="o/r", with_status=True))["items"]
    assert row["blocked_by"].startswith("not known") and "mergeable" not in row
