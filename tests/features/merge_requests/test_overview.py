import pytest

from features.merge_requests.helpers import give_verdict, open_merge_request, report_ci, stored, until, until_checked

DRAFT = "it is a draft (update with state ready)"
CONFLICT = "it conflicts with the target branch"


async def test_get_tells_all_in_one_call(forge, agent, tracker):
    await forge.add_member(tracker.project)
    issue = await tracker.issue()
    title = "Draft: Change" if forge.is_gitlab else "WIP: Change"
    opened = await open_merge_request(forge, tracker.project, {"b.txt": "two\n"}, body=f"Fixes #{issue}.", title=title)
    await report_ci(forge, opened, "failed")
    await give_verdict(forge, opened, "approve")
    shown = await agent.call("browse_merge_requests", action="get", projectId=opened.url)
    assert (shown["source_branch"], shown["target_branch"], shown["head_sha"]) == ("feature", "main", opened.sha)
    assert ([file["path"] for file in shown["files"]], shown["closes"]) == (["b.txt"], ["#1"])
    assert (shown["ci"], shown["approved_by"], shown["unresolved_threads"]) == ("failed", ["bob"], 0)
    assert (shown["mergeable"], shown["blocked_by"], shown["behind_by"]) == (False, DRAFT, 0)
    assert "note" not in shown and not agent.writes


async def test_a_conflict_names_its_files_in_a_fork_too(forge, tracker, monkeypatch):
    await forge.add_member(tracker.project, writes=False)
    await forge.api("POST", f"{tracker.route}/{'fork' if forge.is_gitlab else 'forks'}", {}, user="bob")
    fork = tracker.project.replace("alice/", "bob/")
    await forge.commit(fork, {"a.txt": "mine\n", "b.txt": ""}, branch="fix", start="main", update=["a.txt"], user="bob")
    await forge.commit(tracker.project, {"a.txt": "theirs\n"}, update=["a.txt"])
    await forge.commit(tracker.project, {"c.txt": "three\n"})
    bob = await tracker.as_user("bob")
    await bob.requests.call("create", title="Fix", source_branch="bob:fix")
    shown = await bob.requests.call("get", number=1)
    assert (shown["conflicting_files"], shown["behind_by"], shown["source_project"]) == (["a.txt"], 2, fork)
    assert CONFLICT in shown["blocked_by"].split("; ") and shown["mergeable"] is False
    assert "<<<<<<< ours" in await bob.requests.error("update_branch", number=1)

    confined = await tracker.as_user("bob", projects=(tracker.project,))
    monkeypatch.setenv("PATH", "")
    shown = await confined.requests.call("get", number=1)
    assert CONFLICT in shown["blocked_by"] and "Could not read the conflicting files" in shown["note"]
    assert shown["from_fork"] and "source_project" not in shown


@pytest.mark.only("gitea")
async def test_every_part_of_a_protection_rule_is_named(forge, agent, tracker, opened):
    await forge.add_member(tracker.project)
    await forge.add_member(tracker.project, "root")
    await forge.commit(tracker.project, {"c.txt": "three\n"})
    rule = {
        "rule_name": "ma*",
        "required_approvals": 1,
        "enable_status_check": True,
        "status_check_contexts": ["{lint,unit} *", "e2e"],
        "protected_file_patterns": "*.md; B.*",
    } | dict.fromkeys(
        ("block_on_rejected_reviews", "block_on_official_review_requests", "block_on_outdated_branch"), True
    )
    await forge.api("POST", f"{tracker.route}/branch_protections", rule)
    await give_verdict(forge, opened, "request_changes")
    await forge.api("POST", f"{opened.route}/requested_reviewers", {"reviewers": ["root"]})
    await report_ci(forge, opened, "failed", name="lint (push)")
    await report_ci(forge, opened, "failed", name="optional")
    until_checked(forge, opened, behind=True)
    known = ["required checks failed: lint (push)", "required checks have not finished: e2e"]
    lack = "it has 0 of 1 required approvals ({}, asked: root)"
    who = lack.format("rule 'ma*': from anyone with write access but the author")
    by_choice = ["bob requested changes", "it awaits a review by root"]
    by_choice += ["it is behind the target branch, and must not be (use update_branch)"]
    blocked_by = (await tracker.requests.call("get", number=1))["blocked_by"]
    assert blocked_by.split("; ") == [*known, who, *by_choice, "it changes protected files: b.txt"]
    assert blocked_by in await tracker.requests.error("merge", number=1, sha=opened.sha)

    shown = await (await tracker.as_user("bob")).requests.call("get", number=1)
    known += [lack.format("the rule is hidden from this token")]
    assert shown["blocked_by"].split("; ") == known + [f"perhaps: {words}" for words in by_choice]
    assert "only a repository administrator" in shown["note"]


@pytest.mark.only("gitea")
async def test_an_approval_counts_only_where_the_forge_counts_it(forge, tracker, opened):
    await forge.add_member(tracker.project, writes=False)
    await forge.add_member(tracker.project, "root")
    rule = {"rule_name": "main", "required_approvals": 1, "ignore_stale_approvals": True}
    await forge.api("POST", f"{tracker.route}/branch_protections", rule)
    await give_verdict(forge, opened, "approve")
    await give_verdict(forge, opened, "approve", "root")
    until_checked(forge, opened)
    assert (await tracker.requests.call("get", number=1))["mergeable"]
    head = await forge.commit(tracker.project, {"c.txt": "three\n"}, branch="feature")
    until(forge, f"{opened.route}/reviews", lambda reviews: all(review["stale"] for review in reviews))
    until_checked(forge, opened, head=head)
    shown = await tracker.requests.call("get", number=1)
    assert shown["approved_by"] == ["bob", "root"] and shown["blocked_by"].startswith("it has 0 of 1 required")


@pytest.mark.only("gitlab")
async def test_gitlab_names_every_check_that_fails_or_else_the_first(forge, tracker, opened):
    await forge.add_member(tracker.project)
    project, record = stored(forge, opened)
    await give_verdict(forge, opened, "request_changes")
    await report_ci(forge, opened, "running")
    record["rules"] = ["requested_changes", "not_approved"]
    project.attributes["only_allow_merge_if_pipeline_succeeds"] = True
    reasons = ["a reviewer requested changes", "it lacks required approvals", "CI must pass, and is still running"]
    for version, named in (("18.9.0", reasons), ("16.4.0", reasons[:1])):
        forge.standin.state.version = version
        shown = await tracker.requests.call("get", number=1)
        assert shown["blocked_by"].split("; ") == named
        assert (shown["ci"], shown["changes_requested_by"]) == ("running", ["bob"])


async def test_no_commits_are_no_conflict(forge, tracker, opened):
    main = "main" if forge.is_gitlab else None
    body = {"branch": "empty", "ref": main} if main else {"new_branch_name": "empty"}
    await forge.api("POST", f"{tracker.route}/{'repository/' if main else ''}branches", body)
    title = "Draft: Nothing" if forge.is_gitlab else "WIP: Nothing"
    empty = await open_merge_request(forge, tracker.project, branch="empty", title=title)
    for said in (
        (await tracker.requests.call("get", number=2))["blocked_by"],
        await tracker.requests.error("merge", number=2, sha=empty.sha),
    ):
        assert "has no commits" in said and "conflict" not in said
