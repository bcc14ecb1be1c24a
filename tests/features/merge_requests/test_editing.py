import pytest

from features.merge_requests.helpers import open_merge_request

KIND = "merge_requests"


@pytest.fixture
async def opened(forge, tracker):
    return await open_merge_request(forge, tracker.project, {"b.txt": "two\n"}, body="Why.")


async def test_create_sets_everything_and_update_erases_it(forge, agent, tracker):
    await forge.add_member(tracker.project)
    await tracker.label("bug")
    await tracker.milestone("v1")
    sha = await forge.commit(tracker.project, {"b.txt": "two\n"}, branch="fix/it", start="main")
    fields = {"add_labels": ["bug"], "assignees": ["me"], "reviewers": ["bob"], "milestone": "v1", "description": "Why"}
    receipt = await tracker.requests.call("create", title="Fix", source_branch="fix/it", **fields)
    assert (receipt["number"], receipt["target_branch"], receipt["head_sha"]) == (1, "main", sha)
    stored = await tracker.stored(1, KIND)
    assert (stored.labels, stored.assignees, stored.reviewers, stored.milestone) == (["bug"], ["alice"], ["bob"], "v1")
    assert await tracker.requests.numbers(reviewer="bob", labels=["bug"], milestone="v1", assignee="me") == [1]
    bob = await tracker.as_user("bob", projects=(tracker.project,))
    assert await bob.requests.numbers(projectId="*", reviewer="me") == [1]

    everything = ["description", "labels", "assignees", "reviewers", "milestone"]
    receipt = await tracker.requests.call("update", number=1, clear=everything, comment="/merge")
    assert receipt["cleared"] == everything
    stored = await tracker.stored(1, KIND)
    assert (stored.state, [getattr(stored, name) for name in everything]) == ("open", ["", [], [], [], None])
    assert await tracker.comments(1, KIND) == ["\\/merge" if forge.is_gitlab else "/merge"]


async def test_create_explains_wrong_branches(agent, tracker, opened):
    for branches, says in [
        ({"source_branch": "featur"}, "no branch 'featur'"),
        ({"source_branch": "feature", "target_branch": "master"}, "no branch 'master'"),
        ({"source_branch": "main"}, "are both"),
    ]:
        assert says in await tracker.requests.error("create", title="Again", **branches)
        assert not agent.writes
    assert "1 is already open" in await tracker.requests.error("create", title="Again", source_branch="feature")


async def test_a_draft_survives_a_retitle(forge, agent, tracker):
    sha = await forge.commit(tracker.project, {"b.txt": "two\n"}, branch="x", start="main")
    assert (await tracker.requests.call("create", title="Fix", source_branch="x", draft=True))["draft"]
    assert len(agent.requests) == 3
    mark = "Draft: " if forge.is_gitlab else "WIP: "
    for change, title in [
        ({"title": "Better"}, f"{mark}Better"),
        ({"state": "ready"}, "Better"),
        ({"title": "[draft] WIP: Best"}, f"{mark}Best"),
        ({"title": "WIP: Done", "state": "ready"}, "Done"),
        ({"state": "draft"}, f"{mark}Done"),
    ]:
        await tracker.requests.call("update", number=1, **change)
        assert len(agent.requests) == 2
        stored = await tracker.stored(1, KIND)
        assert (stored.title, stored.draft) == (title, title.startswith(mark))
    assert "it is a draft" in await tracker.requests.error("merge", number=1, sha=sha)
    assert not agent.writes


async def test_list_tells_merged_from_closed(forge, agent, tracker, opened):
    await tracker.requests.call("merge", number=1, sha=opened.sha)
    for branch in ("dropped", "going"):
        await open_merge_request(forge, tracker.project, {branch: "x"}, branch=branch)
    await tracker.requests.call("update", number=2, state="closed")
    await tracker.requests.call("update", number=3, state="closed")
    await tracker.requests.call("update", number=3, state="reopen", target_branch="dropped")
    (row,) = (await tracker.requests.call("list"))["items"]
    assert (row["number"], row["source_branch"], row["target_branch"], len(agent.requests)) == (
        3,
        "going",
        "dropped",
        1,
    )
    for filters, numbers in [({"state": "merged"}, [1]), ({"state": "closed"}, [2]), ({"state": "all"}, [3, 2, 1])]:
        assert await tracker.requests.numbers(**filters) == numbers
    assert await tracker.requests.numbers(state="all", source_branch="dropped") == [2]
    assert await tracker.requests.numbers(author="bob") == []
    page = forge.web(tracker.project, "merge_requests?state=closed", "pulls?state=closed")
    assert await tracker.requests.numbers(projectId=page) == ([2] if forge.is_gitlab else [2, 1])
    assert "contradict" in await tracker.requests.error("list", projectId=page, state="open")


async def test_a_forks_branch_is_named_with_its_owner(forge, agent, tracker):
    await forge.add_member(tracker.project, writes=False)
    await forge.api("POST", f"{tracker.route}/{'fork' if forge.is_gitlab else 'forks'}", {}, user="bob")
    fork = tracker.project.replace("alice/", "bob/")
    sha = await forge.commit(fork, {"b.txt": "two\n"}, branch="fix", start="main", user="bob")
    confined = await tracker.as_user("bob", projects=(tracker.project,))
    assert "outside ANYFORGE_PROJECTS" in await confined.requests.error("create", title="Fix", source_branch="bob:fix")
    bob = await tracker.as_user("bob")
    assert (await bob.requests.call("create", title="Fix", source_branch="bob:fix"))["head_sha"] == sha
    assert (await tracker.requests.call("get", number=1))["from_fork"]


@pytest.mark.only("gitlab")
async def test_a_request_keeps_its_options_for_the_merge(forge, agent, tracker):
    project = forge.standin.state.project(tracker.project)
    for branch in ("one", "two"):
        await forge.commit(tracker.project, {branch: "new\n"}, branch=branch, start="main")
    create = {"title": "Change", "source_branch": "one", "delete_branch": True}
    assert "has the method merge" in await tracker.requests.error("create", **create, method="rebase")
    made = await tracker.requests.call("create", **create, method="squash")
    assert (made["delete_branch"], made["method"]) == (True, "squash")
    assert (await tracker.requests.call("merge", number=1, sha=made["head_sha"]))["deleted_branch"] == "one"
    assert project.store["merge_requests"][0]["squash_commit_sha"]

    project.attributes |= {"remove_source_branch_after_merge": True, "squash_option": "never"}
    assert (await tracker.requests.call("create", title="Change", source_branch="two"))["delete_branch"]
    assert "Not applied: set method squash" in await tracker.requests.error("update", number=2, method="squash")
    cleared = await tracker.requests.call("update", number=2, clear=["delete_branch"], method="merge")
    assert (cleared["cleared"], cleared["method"]) == (["delete_branch"], "merge")
    assert not project.store["merge_requests"][1]["remove_source_branch"]
    assert (await tracker.requests.call("update", number=2, delete_branch=True))["delete_branch"]


async def test_forgejo_takes_merge_options_only_at_the_merge(mock):
    agent = await mock("forgejo", {})
    update = {"action": "update", "projectId": "o/r", "number": 1}
    for option in ({"delete_branch": True}, {"method": "squash"}):
        assert "Give them to the action merge" in await agent.error("manage_merge_request", **update, **option)
    assert not agent.writes
