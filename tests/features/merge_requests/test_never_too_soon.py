"""What must hold back `auto` and `mergeable`."""

import httpx2
import pytest

from features.ci.standin import add_pipeline
from features.merge_requests.helpers import open_merge_request, report_ci, stored, until_checked

SHA = "a" * 40
PULL = {"number": 1, "state": "open", "mergeable": True, "head": {"sha": SHA}, "base": {"ref": "main"}}
PLACE = {"projectId": "o/r", "number": 1}
RUN = "/o/r/actions/runs/1/jobs/0"


def protected(required, *statuses, version="16.0.1+gitea-1.22.0"):
    branch = {"protected": True, "enable_status_check": True, "status_check_contexts": required}
    return {
        "GET /version": {"version": version},
        "GET /repos/o/r/pulls/1": PULL | {"base": {"ref": "main", "repo": {"permissions": {"admin": True}}}},
        "GET /repos/o/r/branches/main": branch | {"effective_branch_protection_name": "main"},
        "GET /repos/o/r/branch_protections": [{"rule_name": "main"}],
        "GET .*/reviews": [],
        "GET .*/status": {"statuses": list(statuses)},
        "POST .*/merge": httpx2.Response(201),
    }


def check(name, status, **fields):
    return {"context": name, "status": status, **fields}


async def auto(agent):
    return (await agent.result("manage_merge_request", action="merge", **PLACE, sha=SHA, auto=True)).content[0].text


@pytest.mark.parametrize(
    ("version", "required", "is_armed"),
    [
        ("11.0.3+gitea-1.22.0", ["ci*"], False),
        ("11.0.3+gitea-1.22.0", ["ci*", "ci / test"], True),
        ("11.0.3+gitea-1.22.0", [], True),
        ("17.0.0+gitea-1.22.0", ["ci*"], True),
        ("1.25.5", ["ci*"], True),
    ],
)
async def test_auto_is_refused_where_one_match_would_satisfy_a_pattern(mock, version, required, is_armed):
    checks = check("ci / lint", "success"), check("ci / test", "pending")
    agent = await mock("forgejo", protected(required, *checks, version=version))
    assert ("waits only for the checks" if is_armed else "would not wait for ci / test") in await auto(agent)
    assert bool(agent.writes) == is_armed


async def test_a_cancelled_check_beside_a_running_one_refuses_auto(mock):
    cancelled = check("test", "failure", description="Has been cancelled", target_url=RUN)
    agent = await mock("forgejo", protected(["lint"], check("lint", "pending"), cancelled))
    assert "CI was canceled" in await auto(agent) and not agent.writes


@pytest.mark.parametrize(("status", "mergeable"), [("failure", False), ("pending", None), ("success", True)])
async def test_a_check_that_the_owner_may_require_leaves_the_merge_in_doubt(mock, status, mergeable):
    checks = check("lint", "success"), check("docs / build (push)", "pending"), check("o/ci: Scan / all (push)", status)
    agent = await mock("forgejo", protected(["lint"], *checks, version="1.27.1"))
    shown = await agent.call("browse_merge_requests", action="get", **PLACE)
    assert shown.get("mergeable") is mergeable
    assert mergeable or shown["blocked_by"].endswith("have not passed: o/ci: Scan / all (push)")


async def test_nothing_merges_in_an_archived_project(mock):
    pull = PULL | {"base": {"ref": "main", "repo": {"archived": True}}}
    replies = {"GET /repos/o/r/pulls/1": pull, "GET .*/branches/main": {"user_can_merge": True}, "GET .*/reviews": []}
    shown = await (await mock("forgejo", replies)).call("browse_merge_requests", action="get", **PLACE)
    assert (shown["mergeable"], shown["blocked_by"]) == (False, "the project is archived")


async def test_gitlabs_status_counts_where_its_list_of_checks_lacks_the_cause(mock):
    checks = [{"identifier": "NOT_OPEN", "status": "SUCCESS"}]
    node = {"iid": "1", "detailedMergeStatus": "NEED_REBASE", "mergeabilityChecks": checks}
    replies = {
        "GET .*/merge_requests/1": {"iid": 1, "state": "opened", "sha": SHA},
        "POST /api/graphql": {"data": {"project": {"mergeRequests": {"nodes": [node]}}}},
    }
    shown = await (await mock("gitlab", replies)).call("browse_merge_requests", action="get", **PLACE)
    assert shown["mergeable"] is False and "behind the target branch" in shown["blocked_by"]


@pytest.mark.only("gitlab")
async def test_a_green_branch_does_not_overtake_the_pipeline_of_its_merged_result(forge, tracker, opened):
    state, (project, record) = forge.standin.state, stored(forge, opened)
    state.version = "16.4.0"
    await report_ci(forge, opened, "success")
    add_pipeline(state, project, "refs/merge-requests/1/merge", "running", sha="1" * 40, source_sha=opened.sha)
    receipt = await tracker.requests.call("merge", number=1, sha=opened.sha, auto=True)
    assert (receipt["auto_merge"], record["state"]) == ("when CI passes", "opened")


@pytest.mark.only("gitea")
async def test_a_push_to_the_target_is_a_conflict_before_the_forge_has_noticed(forge, tracker):
    made = await open_merge_request(forge, tracker.project, {"a.txt": "mine\n"}, update=["a.txt"])
    until_checked(forge, made)
    await forge.commit(tracker.project, {"a.txt": "theirs\n"}, update=["a.txt"])
    shown = await tracker.requests.call("get", number=1)
    (row,) = (await tracker.requests.call("list", with_status=True))["items"]
    assert (shown["mergeable"], shown["conflicting_files"], row["mergeable"]) == (False, ["a.txt"], False)


async def test_a_head_moved_onto_an_older_commit_is_not_mergeable_on_the_forges_old_word(mock):
    replies = {
        "GET /repos/o/r/pulls/1": PULL | {"merge_base": "b" * 40, "base": {"ref": "main", "sha": "b" * 40}},
        "GET /repos/o/r/commits": httpx2.Response(200, json=[{"sha": "b" * 40}], headers={"x-total-count": "2"}),
        "GET .*/branches/main": {"user_can_merge": True},
        "GET .*/(reviews|timeline)": [],
    }
    shown = await (await mock("forgejo", replies)).call("browse_merge_requests", action="get", **PLACE)
    assert shown["behind_by"] == 2 and "mergeable" not in shown and "still checking" in shown["blocked_by"]
