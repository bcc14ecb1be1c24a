import json
from functools import partial

import httpx2
import pytest

from anyforge.client.deadline import Reserve
from features.merge_requests.helpers import open_merge_request
from features.tickets.helpers import Tracker
from harness.mock import URL

UPDATE = {"action": "update", "projectId": "o/r", "state": "closed", "comment": "Done"}


async def test_find_issues_then_label_and_assign_them_all_in_two_calls(forge, agent):
    if forge.is_gitlab:
        forge.standin.state.edition = "premium"
    tracker = await Tracker.start(forge, agent)
    await forge.add_member(tracker.project)
    await tracker.label("bug")
    for _ in range(6):
        await tracker.issue()
    await tracker.issues.call("update", number=1, assignees=["me"])
    await tracker.issues.call("update", number=2, assignees=["bob"], add_labels=["bug"])
    numbers = await tracker.issues.numbers()
    receipt = await tracker.issues.call("update", numbers=numbers, add_labels=["Bug"], add_assignees=["bob"])
    assert receipt == {"done": [1, 3, 4, 5, 6], "already_so": [2]}
    assert await tracker.issues.numbers(labels=["bug"], assignee="bob") == numbers
    assert (await tracker.stored(1)).assignees == ["alice", "bob"]
    await tracker.issues.call("update", numbers="#1, #2", remove_assignees=["@Bob"], comment="Freed")
    assert [(await tracker.stored(number)).assignees for number in (1, 2, 3)] == [["alice"], [], ["bob"]]
    assert await tracker.comments(2) == ["Freed"]

    for wrong, says in [
        ({"numbers": [1, 98, 99]}, "no issue 98,99"),
        ({"numbers": list(range(1, 102))}, "at most 100"),
        ({"add_labels": ["bugg"]}, "Nearest: 'bug'"),
        ({"add_assignees": ["bob"], "remove_assignees": ["bob"]}, "both"),
        ({"title": "Same"}, "for one number"),
        ({"numbers": []}, "Missing number"),
    ]:
        assert says in await tracker.issues.error("update", **{"numbers": [1, 2], "comment": "No"} | wrong)
        assert not agent.writes


async def test_merge_requests_are_updated_together_once_all_can_be(forge, agent):
    tracker = await Tracker.start(forge, agent, {"a": "1"})
    for branch in ("one", "two"):
        await open_merge_request(forge, tracker.project, {branch: "x"}, branch=branch, title=branch)
    assert await tracker.requests.call("update", numbers=[1, 2], state="draft", add_assignees=["me"]) == {
        "done": [1, 2]
    }
    for number, title in ((1, "one"), (2, "two")):
        stored = await tracker.stored(number, "merge_requests")
        assert (stored.draft, stored.title.split()[-1], stored.assignees) == (True, title, ["alice"])
    assert "no merge request 3" in await tracker.requests.error("update", numbers=[1, 3], state="closed")
    assert not agent.writes


class Issues:
    """A Forgejo whose writes to chosen issues go wrong, once each."""

    def __init__(self, troubles):
        self.troubles, self.closed, self.comments = troubles, set(), []
        self.replies = {"(GET|PATCH|POST) /repos/o/r/issues/.*": self.answer}

    def answer(self, request):
        number = int(request.url.path.split("/")[7])
        if trouble := self.troubles.pop((request.method, number), None):
            return trouble
        if request.method == "POST":
            self.comments.append(number)
            return {"id": number}
        if request.method == "PATCH" and json.loads(request.content)["state"] == "closed":
            self.closed.add(number)
        state = "closed" if number in self.closed else "open"
        return {"number": number, "state": state, "html_url": f"{URL}/o/r/issues/{number}"}


def refusal(status, **headers):
    return httpx2.Response(status, json={"message": "no"}, headers=headers)


async def test_a_receipt_tells_each_fate_and_its_next_posts_no_comment_twice(mock):
    forge = Issues({("PATCH", 2): refusal(403), ("PATCH", 3): refusal(502), ("POST", 4): refusal(502)})
    agent = await mock("forgejo", forge.replies)
    receipt = await agent.call("manage_issue", **UPDATE, numbers=[1, 2, 3, 4, 5])
    assert (receipt["done"], receipt["failed"][0]["numbers"]) == ([1, 5], [2])
    assert sorted(number for row in receipt["in_doubt"] for number in row["numbers"]) == [3, 4]
    assert "may have been posted on 4" in receipt["note"]
    again = await agent.call("manage_issue", **UPDATE, **dict([receipt["next"].split("=")]))
    assert (again, sorted(forge.comments)) == ({"done": [2, 3]}, [1, 2, 3, 5])


async def test_someone_who_is_assigned_while_a_bulk_update_runs_stays(mock):
    assigned = {number: ["bob"] for number in range(1, 7)}

    def issue(request):
        number = int(request.url.path.rpartition("/")[2])
        if request.method == "PATCH":
            assigned[number] = json.loads(request.content)["assignees"]
            assigned[6] += ["carol"] if number == 1 else []
        return {"number": number, "assignees": [{"login": name} for name in assigned[number]]}

    agent = await mock("forgejo", {"(GET|PATCH) /repos/o/r/issues/.": issue, "GET /users/bob": {"login": "bob"}})
    await agent.call("manage_issue", action="update", projectId="o/r", numbers=list(assigned), remove_assignees="bob")
    assert assigned == {number: [] for number in range(1, 6)} | {6: ["carol"]}


async def test_numbers_takes_pasted_urls_and_references(mock):
    forge = Issues({})
    agent = await mock("forgejo", forge.replies)
    closing = partial(agent.call, "manage_issue", action="update", state="closed")
    assert await closing(numbers=[f"{URL}/o/r/issues/1#issuecomment-7", "o/r#2", "#3", 4]) == {"done": [1, 2, 3, 4]}
    assert await closing(numbers=f"{URL}/o/r/issues/5, {URL}/o/r/issues/6") == {"done": [5, 6]}

    forge.troubles = {("PATCH", 8): refusal(403), ("PATCH", 9): refusal(403)}
    receipt = await closing(numbers=[f"{URL}/o/r/issues/7", 8, 9])
    assert await closing(**dict([receipt["next"].split("=")])) == {"done": [8, 9]}


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ({"numbers": [1, f"{URL}/o/other/issues/2"]}, "the projects o/r and o/other"),
        ({"numbers": [1, f"{URL}/o/r/pulls/2"]}, "names a merge request"),
        ({"numbers": [f"{URL}/o/r/issues"]}, "cannot be the URL"),
        ({"numbers": [1, 2], "projectId": f"{URL}/o/r/issues/5"}, "names 5, which is not in numbers"),
    ],
)
async def test_a_url_never_adds_to_numbers_what_was_not_meant(mock, arguments, says):
    agent = await mock("forgejo", Issues({}).replies)
    assert says in await agent.error("manage_issue", **UPDATE | arguments)
    assert not agent.writes


@pytest.mark.usefixtures("no_pauses")
async def test_a_short_rate_limit_is_sat_out(mock):
    forge = Issues({("POST", 2): refusal(429, **{"retry-after": "12"})})
    agent = await mock("forgejo", forge.replies, timeout=120)
    numbers = list(range(1, 31))
    assert await agent.call("manage_issue", **UPDATE, numbers=numbers) == {"done": numbers}
    assert sorted(forge.comments) == numbers


async def test_a_long_rate_limit_leaves_the_rest_for_the_next_call(mock):
    forge = Issues({("POST", 6): refusal(429, **{"retry-after": "600"})})
    agent = await mock("forgejo", forge.replies)
    numbers = list(range(1, 31))
    receipt = await agent.call("manage_issue", **UPDATE, numbers=numbers)
    assert "wait 600 seconds" in receipt["note"] and {6, 30} <= set(receipt["not_reached"])
    assert sorted(receipt["done"] + receipt["not_reached"]) == numbers
    await agent.call("manage_issue", **UPDATE, **dict([receipt["next"].split("=")]))
    assert sorted(forge.comments) == numbers


async def test_no_issue_is_begun_once_time_is_short(mock, monkeypatch):
    forge = Issues({})

    def slowly(request):
        monkeypatch.setattr(Reserve.FOR_ONE_ITEM, "_value_", 1)
        return forge.answer(request)

    agent = await mock("forgejo", {"POST .*/6/comments": slowly} | forge.replies)
    receipt = await agent.call("manage_issue", **UPDATE, numbers=list(range(1, 31)))
    assert receipt["done"] == sorted(forge.comments) == sorted(forge.closed)
    assert receipt["not_reached"] == list(range(len(forge.closed) + 1, 31)) != []
    assert receipt["next"] == f"numbers={','.join(map(str, receipt['not_reached']))}"


async def test_a_bulk_update_of_which_nothing_was_done_is_an_error(mock):
    agent = await mock("forgejo", Issues({("PATCH", number): refusal(403) for number in (1, 2)}).replies)
    assert "No issue was updated" in await agent.error("manage_issue", **UPDATE, numbers=[1, 2])
