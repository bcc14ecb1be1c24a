import pytest

from features.files.helpers import Code
from features.merge_requests.helpers import open_merge_request, stored, until_checked

KIND = "merge_requests"


async def message_of(forge, tracker, sha):
    found = await forge.api("GET", f"{tracker.route}/{'repository' if forge.is_gitlab else 'git'}/commits/{sha}")
    return found.get("commit", found)["message"].strip()


async def test_an_unseen_push_is_never_merged(forge, agent, tracker, opened):
    newer = await forge.commit(tracker.project, {"c.txt": "three\n"}, branch="feature")
    refusal = await tracker.requests.error("merge", number=1, sha=opened.sha)
    assert "is not the head" in refusal and newer[:7] not in refusal
    assert "Missing sha" in await tracker.requests.error("merge", number=1, sha="")
    assert (await tracker.stored(1, KIND)).state == "open"

    merged = await tracker.requests.call("merge", number=1, sha=newer[:10].upper())
    assert newer.encode() in agent.writes[-1].content
    # Looks at the merge request repeat for as long as the forge is testing the push.
    assert len({(request.method, request.url) for request in agent.requests if "/api/" in request.url.path}) == (
        4 if forge.is_gitlab else 3
    )
    code = Code(forge, tracker.project)
    assert (await code.refs("branches"))["main"] == merged["merge_commit_sha"]
    assert (await code.parents(merged["merge_commit_sha"]))[1] == newer
    assert "already merged" in (await tracker.requests.call("merge", number=1, sha=newer))["note"]
    assert "is merged" in await tracker.requests.error("update", number=1, state="closed", title="Other")
    assert not agent.writes


async def test_a_method_is_honoured_or_refused_by_name(forge, agent, tracker, opened):
    squash_only = {"has_pull_requests": True, "allow_merge_commits": False, "allow_rebase": False}
    await forge.configure(tracker.project, {"squash_option": "always", "merge_method": "ff"}, squash_only)
    refusal = await tracker.requests.error("merge", number=1, sha=opened.sha, method="merge")
    assert "does not allow the method merge. It allows: squash" in refusal
    assert not agent.writes
    commit = (await tracker.requests.call("merge", number=1, sha=opened.sha, method="squash", message="One"))[
        "merge_commit_sha"
    ]
    assert await message_of(forge, tracker, commit) == "One"
    code = Code(forge, tracker.project)
    assert commit != opened.sha and len(await code.parents(commit)) == 1
    assert await code.read("b.txt") == b"two\n"


async def test_conflicts_and_missing_rights_are_explained(forge, tracker):
    await forge.add_member(tracker.project, writes=False)
    await forge.commit(tracker.project, {"a.txt": "mine\n"}, branch="feature", start="main", update=["a.txt"])
    await forge.commit(tracker.project, {"a.txt": "theirs\n"}, update=["a.txt"])
    conflicting = await open_merge_request(forge, tracker.project)
    refusal = await tracker.requests.error("merge", number=1, sha=conflicting.sha)
    assert "conflicts" in refusal and "unless" not in refusal
    clean = await open_merge_request(forge, tracker.project, {"b.txt": "two\n"}, branch="clean")
    reader = await tracker.as_user("bob")
    refusal = await reader.requests.error("merge", number=2, sha=clean.sha)
    assert (
        refusal.startswith("Not merged") and "merge" in refusal.removeprefix("Not merged") and "token is" not in refusal
    )


@pytest.mark.only("gitea")
async def test_a_fast_forward_is_refused_once_the_target_moves(forge, tracker, opened):
    await forge.configure(tracker.project, {}, {"has_pull_requests": True, "allow_fast_forward_only_merge": True})
    await forge.commit(tracker.project, {"c.txt": "three\n"})
    refusal = await tracker.requests.error("merge", number=1, sha=opened.sha, method="fast-forward")
    assert "cannot fast-forward" in refusal and "update_branch" in refusal and "may have happened" not in refusal
    head = (await tracker.requests.call("update_branch", number=1, method="rebase"))["head_sha"]
    until_checked(forge, opened, head=head, behind=False)
    assert "makes no commit" in await tracker.requests.error("merge", number=1, sha=head, method="rebase", message="Hi")
    assert (await tracker.requests.call("merge", number=1, sha=head, method="fast-forward"))["merge_commit_sha"] == head


async def test_a_merge_takes_a_message_and_deletes_the_branch_once_nothing_depends_on_it(forge, agent, tracker, opened):
    await forge.commit(tracker.project, {"c.txt": "three\n"}, branch="release", start="main")
    await open_merge_request(forge, tracker.project, target="release")
    merge = {"number": 1, "sha": opened.sha, "message": "Add b\n\nIt was missing."}
    refusal = await tracker.requests.error("merge", **merge, delete_branch=True)
    assert "would close or retarget" in refusal and "2" in refusal and not agent.writes
    await tracker.requests.call("update", number=2, state="closed")
    merged = await tracker.requests.call("merge", **merge, delete_branch=True)
    assert merged["deleted_branch"] == "feature" and "note" not in merged
    assert (await Code(forge, tracker.project).refs("branches")).keys() == {"main", "release"}
    assert await message_of(forge, tracker, merged["merge_commit_sha"]) == merge["message"]
    shown = await tracker.requests.call("get", number=1)
    assert (shown["merged_by"], shown["merged_at"][-1], shown["source_branch"]) == ("alice", "Z", "feature")
    assert not {"mergeable", "blocked_by", "behind_by", "note"} & shown.keys()


async def test_a_setting_that_deletes_the_branch_spares_one_that_others_depend_on(forge, tracker, opened):
    await open_merge_request(forge, tracker.project, {"c.txt": "three\n"}, branch="stacked", target="feature")
    if forge.is_gitlab:
        await forge.api("PUT", opened.route, {"remove_source_branch": True})
    else:
        settings = {"has_pull_requests": True, "default_delete_branch_after_merge": True}
        await forge.configure(tracker.project, {}, settings)
    merged = await tracker.requests.call("merge", number=1, sha=opened.sha)
    assert "The branch is kept" in merged["note"] and "deleted_branch" not in merged
    assert (await tracker.requests.call("get", number=2))["target_branch"] == "feature"


@pytest.mark.only("gitea")
async def test_a_branch_that_the_forge_keeps_is_not_reported_as_deleted(forge, tracker, opened):
    await forge.api("POST", f"{tracker.route}/branch_protections", {"rule_name": "feature"})
    merged = await tracker.requests.call("merge", number=1, sha=opened.sha, delete_branch=True)
    assert merged["state"] == "merged" and "feature is still there" in merged["note"] and "deleted_branch" not in merged


@pytest.mark.only("gitea")
async def test_an_open_dependency_is_named_and_no_merge_is_in_doubt(forge, tracker, opened):
    issue = await tracker.issue()
    owner, repo = tracker.project.split("/")
    await forge.api("POST", f"{tracker.route}/issues/1/dependencies", {"owner": owner, "repo": repo, "index": issue})
    refusal = await tracker.requests.error("merge", number=1, sha=opened.sha)
    assert "it depends on #2" in refusal and "may have happened" not in refusal


@pytest.mark.only("gitlab")
async def test_a_failed_merge_gives_its_cause_and_get_agrees(forge, tracker, opened):
    project, record = stored(forge, opened)
    record["hook_says"] = "Sign your commits."
    assert "Sign your commits." in await tracker.requests.error("merge", number=1, sha=opened.sha)
    assert "Sign your commits." in (await tracker.requests.call("get", number=1))["merge_error"]
    record["hook_says"], project.attributes["squash_option"] = None, "always"
    await tracker.requests.call("merge", number=1, sha=opened.sha)
    assert record["squash_commit_sha"]


@pytest.mark.only("gitlab")
async def test_a_method_wins_over_the_requests_own_setting(forge, tracker, opened):
    record = stored(forge, opened)[1]
    record["squash"] = True
    await tracker.requests.call("merge", number=1, sha=opened.sha, method="merge")
    assert (record["state"], record.get("squash_commit_sha")) == ("merged", None)
