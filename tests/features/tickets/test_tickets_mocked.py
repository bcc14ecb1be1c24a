"""Issues and merge requests on replies that no server here gives: Forgejo's own, races, and sizes."""

import json

import httpx2
import pytest

SHA = "a" * 40
FORBIDDEN = httpx2.Response(403, json={"message": "token does not have at least one of required scope(s)"})
ISSUE = {"number": 1, "title": "Crash", "state": "open", "user": {"login": "bob"}}
PULL = ISSUE | {"mergeable": True, "head": {"label": "fix", "sha": SHA}, "base": {"ref": "main"}}
PLACE = {"projectId": "o/r", "number": 1}
pytestmark = pytest.mark.usefixtures("no_pauses")


async def test_a_thousand_comments_are_each_read_once(mock):
    """A hundred of the long ones overflow a result, and a hundred of the short ones do not."""
    comments = [{"id": n, "body": f"{n} " + "word " * (200 if 400 < n < 600 else 1)} for n in range(1, 1001)]
    comments[500]["body"] = "é" * 100_000
    replies = {"GET /repos/o/r/issues/1": ISSUE, "GET /repos/o/r/issues/1/comments": comments}
    agent, read, following = await mock("forgejo", replies), {}, "page=1"
    while following:
        text = await agent.text("browse_issues", action="get", **PLACE, **dict(p.split("=") for p in following.split()))
        assert len(text.encode()) <= 64_000 and len(agent.requests) <= 5
        result = json.loads(text)
        for row in result["items"]:
            read[row["id"]] = read.get(row["id"], "") + row["body"]
        following = result.get("next")
    assert read == {comment["id"]: comment["body"] for comment in comments}
    assert agent.calls < 20


async def test_a_reviewer_who_stays_is_reported(mock):
    pull = PULL | {"requested_reviewers": [{"login": "carol"}]}
    agent = await mock("forgejo", {"GET /repos/o/r/pulls/1": pull, "DELETE .*": httpx2.Response(204)})
    refusal = await agent.error("manage_merge_request", action="update", **PLACE, clear=["reviewers"])
    assert "already reviewed" in refusal and "reviewers removed" not in refusal


async def test_a_tracker_that_is_turned_off_says_so(mock):
    agent = await mock("forgejo", {"GET /repos/o/r": {"full_name": "o/r", "has_issues": False}})
    assert "issues turned off" in await agent.error("manage_issue", action="create", projectId="o/r", title="T")
    assert "Project o/x not found" in await agent.error("browse_issues", action="list", projectId="o/x")


async def test_a_failure_part_way_says_what_was_done(mock):
    replies = {
        "GET /repos/o/r/issues/1": ISSUE,
        "GET /repos/o/r/labels": [{"id": 3, "name": "bug"}],
        "POST .*/labels": [],
        "PATCH .*": httpx2.Response(412, json={"message": "it still has open dependencies"}),
    }
    agent = await mock("forgejo", replies)
    refusal = await agent.error("manage_issue", action="update", **PLACE, add_labels=["bug"], state="closed", title="T")
    assert "do not repeat: labels added" in refusal and "other fields may have been saved" in refusal


async def test_an_unreadable_reply_to_a_write_is_still_success(mock):
    agent = await mock("forgejo", {"GET /repos/o/r/issues/1": ISSUE, "PATCH .*": httpx2.Response(201, text="{")})
    receipt = await agent.call("manage_issue", action="update", **PLACE, state="closed")
    assert receipt.keys() == {"number", "note"} and "accepted" in receipt["note"]


async def test_a_token_with_few_scopes_still_filters(mock):
    replies = {
        "GET /(orgs|users)/.*": lambda _: FORBIDDEN,
        "GET /repos/o/r/labels": [],
        "GET /repos/o/r/assignees": [{"id": 2, "login": "bob"}],
        "GET /repos/o/r/issues": [ISSUE],
    }
    agent = await mock("forgejo", replies)
    await agent.call("browse_issues", action="list", projectId="o/r", author="BOB")
    assert agent.requests[-1].url.params["created_by"] == "bob"
    assert "read:organization" in await agent.error("browse_issues", action="list", projectId="o/r", labels=["bug"])


async def test_what_forgejo_cannot_do_is_refused_by_name(mock):
    milestone = {"id": 1, "title": "v1", "due_on": "2031-01-01T00:00:00Z"}
    agent = await mock(
        "forgejo", {"GET /version": {"version": "16.0.0+gitea-1.22.0"}, "GET /repos/o/r": {}, "GET .*": [milestone]}
    )
    erase = {"action": "update_milestone", "projectId": "o/r", "name": "v1", "clear": ["due_date"]}
    assert "cannot erase a due date" in await agent.error("manage_planning", **erase)
    assert not agent.writes
    assert "source_branch" in await agent.error("browse_merge_requests", action="list", source_branch="fix")


async def test_a_label_that_another_of_its_scope_pushed_out_is_explained(mock):
    labels = [{"id": 1, "name": "prio/high"}, {"id": 2, "name": "prio/low"}]
    states = iter([[], labels[1:]])
    replies = {
        "GET /repos/o/r/labels": labels,
        "GET /repos/o/r/issues/1": lambda _: {"number": 1, "labels": next(states)},
        "POST /repos/o/r/issues/1/labels": labels[1:],
    }
    agent = await mock("forgejo", replies)
    receipt = await agent.call("manage_issue", action="update", projectId="o/r#1", add_labels="prio/high, prio/low")
    assert receipt["not_applied"] == ["add label prio/high"] and "exclude each other" in receipt["note"]
