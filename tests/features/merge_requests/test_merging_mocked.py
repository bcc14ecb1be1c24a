"""Issues and merge requests on replies that no server here gives: Forgejo's own, races, and sizes."""

import json

import httpx2
import pytest

SHA = "a" * 40
FORBIDDEN = httpx2.Response(403, json={"message": "token does not have at least one of required scope(s)"})
TRY_LATER = httpx2.Response(405, json={"message": "Please try again later"})
ISSUE = {"number": 1, "title": "Crash", "state": "open", "user": {"login": "bob"}}
BASE = {"ref": "main", "repo": {"default_branch": "main"}}
PULL = ISSUE | {"mergeable": True, "head": {"label": "fix", "sha": SHA}, "base": BASE}
PLACE = {"projectId": "o/r", "number": 1}
pytestmark = pytest.mark.usefixtures("no_pauses")


def in_turn(*replies):
    left = list(replies)
    return lambda _: left.pop(0) if len(left) > 1 else left[0]


async def test_a_long_merge_request_description_resumes(mock):
    body = "A line of it.\n" * 10_000
    agent, read, offset = await mock("forgejo", {"GET /repos/o/r/pulls/1": PULL | {"body": body}}), "", "0"
    while offset:
        shown = await agent.call("browse_merge_requests", action="get", **PLACE, offset=offset)
        read, offset = read + shown["description"], shown.get("next", "").removeprefix("offset=")
    assert (read, agent.calls, len(agent.requests)) == (body, 3, 1)


async def test_get_survives_the_parts_it_may_not_read(mock):
    agent = await mock("forgejo", {"GET /repos/o/r/pulls/1": PULL, "GET .*": lambda _: FORBIDDEN})
    shown = await agent.call("browse_merge_requests", action="get", **PLACE)
    assert shown["head_sha"] == SHA and "files and threads" in shown["note"] and "answered 403" in shown["note"]
    assert not {"mergeable", "unresolved_threads"} & shown.keys()


async def test_a_push_during_the_merge_is_refused_by_the_forge(mock):
    replies = {
        "GET /repos/o/r/pulls/1": in_turn(PULL, PULL | {"head": {"label": "fix", "sha": "b" * 40}}),
        "POST .*/merge": httpx2.Response(409, json={"message": "head out of date"}),
    }
    agent = await mock("forgejo", replies)
    assert "is not the head" in await agent.error("manage_merge_request", action="merge", **PLACE, sha=SHA[:7])
    assert [json.loads(request.content) for request in agent.writes] == [{"Do": "merge", "head_commit_id": SHA}]


async def test_a_merge_waits_for_the_check_and_uses_the_projects_default_method(mock):
    ready = PULL | {"base": {"ref": "main", "repo": {"default_merge_style": "squash"}}}
    replies = {
        "GET /repos/o/r/pulls/1": in_turn(PULL | {"mergeable": False}, ready, ready, FORBIDDEN),
        "POST .*/merge": in_turn(TRY_LATER, httpx2.Response(200)),
    }
    agent = await mock("forgejo", replies)
    assert (await agent.call("manage_merge_request", action="merge", **PLACE, sha=SHA))["state"] == "merged"
    assert [json.loads(request.content)["Do"] for request in agent.writes] == ["squash", "squash"]


async def test_a_merge_request_without_commits_is_refused_at_once(mock):
    agent = await mock("forgejo", {"GET /repos/o/r/pulls/1": PULL | {"merge_base": SHA}})
    assert "has no commits" in await agent.error("manage_merge_request", action="merge", **PLACE, sha=SHA)
    assert len(agent.requests) == 1


async def test_a_merge_that_need_not_wait_takes_four_requests(mock):
    pull = PULL | {"mergeable": True, "head": {"sha": "a" * 40}}
    agent = await mock("forgejo", {"GET /repos/o/r/pulls/1": pull, "POST /repos/o/r/pulls/1/merge": {}})
    await agent.call("manage_merge_request", action="merge", **PLACE, sha="a" * 40)
    assert [request.method for request in agent.requests] == ["GET", "GET", "POST", "GET"]


async def test_a_refusal_in_gitlabs_own_words_is_passed_on_at_once(mock):
    said = "This project uses merge trains. Set auto_merge or skip_merge_train."
    replies = {
        "GET /projects/[^/]+": {"id": 1},
        "GET .*/merge_requests/1": {"iid": 1, "state": "opened", "sha": SHA, "detailed_merge_status": "mergeable"},
        "GET .*/pipelines": [],
        "PUT .*/merge": httpx2.Response(405, json={"message": said}),
    }
    agent = await mock("gitlab", replies)
    assert said in await agent.error("manage_merge_request", action="merge", **PLACE, sha=SHA)
    assert len(agent.writes) == 1


async def test_a_merge_is_reported_although_forgejo_then_refuses_to_delete_the_branch(mock):
    merged = PULL | {"state": "closed", "merged": True, "merge_commit_sha": "c" * 40}
    replies = {
        "GET /repos/o/r": {"id": 1, "full_name": "o/r"},
        "GET /repos/o/r/pulls": [],
        "GET /repos/o/r/pulls/1": in_turn(PULL, merged),
        "GET /repos/o/r/branches/fix": {"name": "fix", "commit": {"id": SHA}},
        "POST .*/merge": httpx2.Response(403, json={"message": "the head branch is protected"}),
    }
    agent = await mock("forgejo", replies)
    receipt = await agent.call("manage_merge_request", action="merge", **PLACE, sha=SHA, delete_branch=True)
    assert receipt["merge_commit_sha"] == "c" * 40 and "fix is still there" in receipt["note"]


async def test_an_auto_merge_that_a_push_overtook_is_disarmed(mock):
    replies = {
        "GET /repos/o/r/pulls/1": in_turn(PULL, PULL | {"head": {"label": "fix", "sha": "b" * 40}}),
        "GET /repos/o/r/branches/main": {"protected": True, "enable_status_check": True},
        "GET .*/reviews": [],
        "GET .*/status": {"statuses": [{"context": "ci", "status": "pending"}]},
        "POST .*/merge": httpx2.Response(201),
        "DELETE .*/merge": httpx2.Response(204),
    }
    agent = await mock("forgejo", replies)
    refusal = await agent.error("manage_merge_request", action="merge", **PLACE, sha=SHA, auto=True)
    assert "is not the head" in refusal and "Already done" not in refusal
    assert [request.method for request in agent.writes] == ["POST", "DELETE"]


async def test_a_required_check_with_a_warning_leaves_the_merge_in_doubt(mock):
    replies = {
        "GET /repos/o/r/pulls/1": PULL,
        "GET /repos/o/r/branches/main": {"protected": True, "enable_status_check": True},
        "GET .*/reviews": [],
        "GET .*/status": {"statuses": [{"context": "lint", "status": "warning"}]},
    }
    shown = await (await mock("forgejo", replies)).call("browse_merge_requests", action="get", **PLACE)
    assert shown["blocked_by"] == "perhaps: required checks ended with a warning: lint" and "mergeable" not in shown


async def test_a_check_that_git_cannot_settle_is_not_called_a_conflict(mock):
    agent = await mock("forgejo", {"GET /repos/o/r/pulls/1": PULL | {"mergeable": False}, "POST .*/merge": TRY_LATER})
    assert "unless the forge is still checking" in await agent.error(
        "manage_merge_request", action="merge", **PLACE, sha=SHA
    )


async def test_a_draft_with_the_forges_own_prefix_is_not_called_ready(mock):
    pull = PULL | {"title": "HOLD: Fix", "draft": True}
    agent = await mock("forgejo", {"GET /repos/o/r/pulls/1": pull, "GET /repos/o/r": {"full_name": "o/r"}})
    receipt = await agent.call("manage_merge_request", action="update", **PLACE, state="ready")
    assert receipt["not_applied"] and "own title prefix" in receipt["note"]
