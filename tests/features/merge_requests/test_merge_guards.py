"""What a merge must not land: failed CI, and work that would end in a dead branch."""

import json
from functools import partial

import pytest

from features.ci.standin import add_pipeline
from features.files.helpers import Code
from features.merge_requests.helpers import give_verdict, open_merge_request, report_ci, stored, until, until_checked
from features.merge_requests.standin_merging import use_merge_trains
from features.merge_requests.test_merging_mocked import FORBIDDEN, PLACE, PULL, SHA


async def stacked_on(forge, tracker, target, branch):
    made = await open_merge_request(forge, tracker.project, {f"{branch}.txt": "new\n"}, branch=branch, target=target)
    until_checked(forge, made)
    return made


async def test_failed_ci_is_merged_only_by_force(forge, agent, tracker, opened):
    await report_ci(forge, opened, "failed")
    refusal = await tracker.requests.error("merge", number=1, sha=opened.sha)
    assert "CI failed on this head" in refusal and "force" in refusal and not agent.writes
    merged = await tracker.requests.call("merge", number=1, sha=opened.sha, force=True)
    assert merged["state"] == "merged" and "CI failed" in merged["note"]
    # The forge's own force would pass over its protection rules.
    assert b"force" not in agent.writes[0].content


@pytest.mark.only("gitlab")
async def test_what_a_plain_merge_would_refuse_is_not_called_mergeable(forge, tracker, opened):
    await report_ci(forge, opened, "failed")
    (row,) = (await tracker.requests.call("list", with_status=True))["items"]
    for shown in (row, await tracker.requests.call("get", number=1)):
        assert (shown["mergeable"], shown["blocked_by"]) == (False, "CI failed on this head, so merge needs force")


@pytest.mark.only("gitlab")
async def test_a_pipeline_that_the_token_may_not_read_is_called_hidden(forge, tracker, opened):
    project, state = stored(forge, opened)[0], forge.standin.state
    project.attributes |= {"visibility": "public", "public_jobs": False}
    reader = (await tracker.as_user("bob")).requests
    assert "ci" not in await reader.call("get", number=1)
    add_pipeline(state, project, "feature", "failed", sha=opened.sha)
    shown, (row,) = await reader.call("get", number=1), (await reader.call("list", with_status=True))["items"]
    assert shown["ci"] == row["ci"] == "hidden" and "Could not read its pipelines" in shown["note"]


@pytest.mark.only("gitlab")
async def test_the_pipeline_of_a_private_fork_counts(forge, tracker, opened):
    fork = forge.standin.state.project(
        (await forge.api("POST", "/projects", {"path": "fork"}, user="bob"))["path_with_namespace"]
    )
    (await report_ci(forge, opened, "failed"))["project_id"] = fork.id
    assert not fork.is_visible_to(forge.standin.state.user("alice"))
    shown = await tracker.requests.call("get", number=1)
    assert (shown["ci"], shown["mergeable"]) == ("failed", False)
    assert "CI failed" in await tracker.requests.error("merge", number=1, sha=opened.sha, auto=True)


async def test_ci_that_cannot_be_read_is_merged_only_by_force(mock):
    replies = {"GET /repos/o/r/pulls/1": PULL, "GET .*/status": lambda _: FORBIDDEN, "POST .*/merge": {}}
    agent = await mock("forgejo", replies | {"GET .*/reviews": [], "GET .*/branches/main": {}})
    refusal = await agent.error("manage_merge_request", action="merge", **PLACE, sha=SHA)
    assert "may not read CI" in refusal and "force" in refusal and not agent.writes
    forced = await agent.call("manage_merge_request", action="merge", **PLACE, sha=SHA, force=True)
    assert forced["state"] == "merged" and "may not read CI" in forced["note"]


@pytest.mark.only("gitlab")
async def test_delete_branch_false_keeps_a_branch_that_a_setting_would_delete(forge, tracker, opened):
    await tracker.requests.call("update", number=1, delete_branch=True)
    merged = await tracker.requests.call("merge", number=1, sha=opened.sha, delete_branch=False)
    assert merged["state"] == "merged" and "deleted_branch" not in merged
    assert "feature" in await Code(forge, tracker.project).refs("branches")


@pytest.mark.only("gitlab")
async def test_the_merged_results_pipeline_counts_and_a_running_one_is_named(forge, tracker, opened):
    project, ref = stored(forge, opened)[0], "refs/merge-requests/1/merge"
    pipeline = add_pipeline(forge.standin.state, project, ref, "canceled", sha="f" * 40, source_sha=opened.sha)
    assert "CI was canceled" in await tracker.requests.error("merge", number=1, sha=opened.sha)
    pipeline["status"] = "running"
    assert "CI had not finished" in (await tracker.requests.call("merge", number=1, sha=opened.sha))["note"]


async def test_a_dead_target_is_refused_and_the_live_one_named(forge, agent, tracker, opened):
    middle = await stacked_on(forge, tracker, "feature", "middle")
    top = await stacked_on(forge, tracker, "middle", "top")
    await tracker.requests.call("merge", number=1, sha=opened.sha)
    refusal = await tracker.requests.error("merge", number=2, sha=middle.sha)
    assert "feature was itself merged by !1" in refusal and "target_branch main" in refusal and not agent.writes
    browse = partial(agent.call, "browse_merge_requests", projectId=tracker.project)
    rows = {row["number"]: row for row in (await browse(action="list", with_status=True))["items"]}
    for shown in (rows[2], await browse(action="get", number=2)):
        assert shown["mergeable"] is False and "feature was itself merged by !1" in shown["blocked_by"]
    assert "itself merged" not in rows[3].get("blocked_by", "")
    forced = await tracker.requests.call("merge", number=2, sha=middle.sha, force=True)
    assert forced["target_branch"] == "feature" and "does not reach main" in forced["note"]
    assert "middle was itself merged by !2" in await tracker.requests.error("merge", number=3, sha=top.sha)


async def test_a_branch_that_lives_on_after_its_merge_is_no_dead_target(forge, tracker, opened):
    await tracker.requests.call("merge", number=1, sha=opened.sha)
    await forge.commit(tracker.project, {"c.txt": "three\n"}, branch="feature")
    later = await stacked_on(forge, tracker, "feature", "later")
    assert "note" not in await tracker.requests.call("merge", number=2, sha=later.sha)


async def test_deleting_a_branch_under_a_stack_moves_the_requests_to_its_target(forge, tracker, opened):
    middle = await stacked_on(forge, tracker, "feature", "middle")
    for branch in ("left", "right"):
        await stacked_on(forge, tracker, "middle", branch)
    merged = await tracker.requests.call("merge", number=2, sha=middle.sha, delete_branch=True)
    assert (merged["retargeted"], merged["deleted_branch"]) == ([3, 4], "middle")
    rows = (await tracker.requests.call("list", target_branch="feature"))["items"]
    assert [row["number"] for row in rows] == [4, 3]
    assert "middle" not in await Code(forge, tracker.project).refs("branches")


@pytest.mark.only("gitlab")
async def test_a_later_merge_does_not_delete_a_branch_under_a_stack(forge, agent, tracker, opened):
    await stacked_on(forge, tracker, "feature", "above")
    await report_ci(forge, opened, "running")
    refusal = await tracker.requests.error("merge", number=1, sha=opened.sha, auto=True, delete_branch=True)
    assert "!2 could not be retargeted" in refusal and not agent.writes


async def test_auto_waits_for_an_approval_after_ci_has_passed(forge, tracker, opened):
    await forge.add_member(tracker.project)
    if forge.is_gitlab:
        record, forge.standin.state.edition = stored(forge, opened)[1], "premium"
        record["rules"] = ["not_approved"]
        record["approval_rules"] = [("Backend", "regular", 1, ["bob"]), ("*.txt", "code_owner", 1, ["bob", "root"])]
        who = "1 for rule 'Backend' (from bob), 1 for the code owners of '*.txt' (from bob, root)"
    else:
        rule = {"required_approvals": 1, "enable_approvals_whitelist": True, "approvals_whitelist_username": ["bob"]}
        await forge.api("POST", f"{tracker.route}/branch_protections", {"rule_name": "main", **rule})
        who = "0 of 1 required approvals (rule 'main': from bob)"
    await report_ci(forge, opened, "success")
    assert who in (await tracker.requests.call("get", number=1))["blocked_by"]
    assert who in await tracker.requests.error("merge", number=1, sha=opened.sha)
    armed = await tracker.requests.call("merge", number=1, sha=opened.sha, auto=True)
    assert (armed["state"], armed["auto_merge"]) == ("open", "when nothing blocks it") and who in armed["note"]
    await give_verdict(forge, opened, "approve")
    if forge.is_gitlab:
        record["rules"] = []
    until(forge, opened.route, lambda found: found["merged_at"])
    assert (await tracker.requests.call("get", number=1))["state"] == "merged"


@pytest.mark.only("gitlab")
@pytest.mark.parametrize("auto", [False, True])
async def test_a_train_needs_no_rebase_and_takes_back_what_it_dropped(forge, tracker, opened, auto):
    project, state = stored(forge, opened)[0], forge.standin.state
    use_merge_trains(state, project)
    project.attributes |= {"merge_method": "ff", "only_allow_merge_if_pipeline_succeeds": True}
    await forge.commit(tracker.project, {"c.txt": "three\n"})
    add_pipeline(state, project, "refs/merge-requests/1/train", "failed", sha="f" * 40, source_sha=opened.sha)
    shown = await tracker.requests.call("get", number=1)
    assert (shown["ci"], shown["mergeable"]) == ("failed", True)
    joined = await tracker.requests.call("merge", number=1, sha=opened.sha, auto=auto)
    assert joined["auto_merge"] == "on the merge train"


@pytest.mark.only("gitlab")
@pytest.mark.parametrize(
    ("option", "rule", "method", "squashed"),
    [
        ("never", "always", None, True),
        ("always", "never", None, False),
        ("never", "default_off", "squash", True),
        ("default_off", "never", "squash", None),
    ],
)
async def test_a_branch_rule_overrides_the_squash_option(forge, agent, tracker, opened, option, rule, method, squashed):
    project, record = stored(forge, opened)
    project.attributes["squash_option"], record["squash_rule"] = option, rule
    if squashed is None:
        assert "It allows: merge." in await tracker.requests.error("merge", number=1, sha=opened.sha, method=method)
    else:
        await tracker.requests.call("merge", number=1, sha=opened.sha, method=method)
        assert (record["state"], "squash_commit_sha" in record) == ("merged", squashed)


@pytest.mark.only("gitlab")
async def test_a_policy_that_is_being_evaluated_is_not_called_broken(forge, tracker, opened):
    stored(forge, opened)[1]["running_checks"] = ["security_policy_violations"]
    assert "still being evaluated" in (await tracker.requests.call("get", number=1))["blocked_by"]
    assert "breaks" not in await tracker.requests.error("merge", number=1, sha=opened.sha)


@pytest.mark.only("gitlab")
async def test_a_reporter_is_not_told_to_wait_for_a_check_that_never_starts(forge, tracker, opened):
    await forge.add_member(tracker.project, writes=False)
    await forge.commit(tracker.project, {"b.txt": "other\n"})
    stored(forge, opened)[1]["unchecked"] = True
    reader = (await tracker.as_user("bob")).requests
    shown, (row,) = await reader.call("get", number=1), (await reader.call("list", with_status=True))["items"]
    assert shown["conflicting_files"] == ["b.txt"] and "note" not in shown
    assert row["blocked_by"] == shown["blocked_by"] and "try again" not in row["blocked_by"]


async def test_forgejo_is_told_of_the_projects_default_to_delete_the_branch(mock):
    repo = {"id": 1, "full_name": "o/r", "default_branch": "main", "default_delete_branch_after_merge": True}
    replies = {
        "GET /repos/o/r": repo,
        "GET /repos/o/r/pulls": [],
        "GET /repos/o/r/pulls/1": PULL | {"base": {"ref": "main", "repo": repo}},
        "POST .*/merge": {},
    }
    agent = await mock("forgejo", replies)
    assert (await agent.call("manage_merge_request", action="merge", **PLACE, sha=SHA))["deleted_branch"] == "fix"
    assert json.loads(agent.writes[0].content)["delete_branch_after_merge"] is True


@pytest.mark.parametrize("flow", [{"flow": 1}, {}])
async def test_an_agit_request_has_no_branch_to_delete_or_update(mock, flow):
    pull = PULL | flow | {"head": {"label": "", "ref": "refs/pull/1/head", "sha": SHA}}
    agent = await mock("forgejo", {"GET /repos/o/r/pulls/1": pull, "POST .*/merge": {}})
    assert "AGit" in (await agent.call("browse_merge_requests", action="get", **PLACE))["note"]
    assert "push to refs/for/main" in await agent.error("manage_merge_request", action="update_branch", **PLACE)
    merged = await agent.call("manage_merge_request", action="merge", **PLACE, sha=SHA, delete_branch=True)
    assert "deleted_branch" not in merged and "AGit" in merged["note"]
