"""Resetting a branch, and syncing a fork. The bytes of a pack depend on git's version, so there are no cassettes."""

import pytest

from features.files.helpers import Code

pytestmark = pytest.mark.unrecorded


async def test_a_reset_needs_the_present_head_and_can_be_undone(forge, agent):
    code = Code(forge, await forge.project({"a": "a"}))
    head, start = (
        await forge.commit(code.project, {"b": "b"}, branch="topic", start="main"),
        await code.refs("branches"),
    )
    call = {"action": "reset_branch", "projectId": code.project, "branch": "topic"}
    assert "is not the head" in await agent.error("manage_refs", **call, ref="main", sha=start["main"])
    careful = await forge.agent(deny=("delete",))
    assert "ANYFORGE_DENY" in await careful.error("manage_refs", **call, ref="main", sha=head)
    assert await code.refs("branches") == start
    reset = await agent.call("manage_refs", **call, ref="topic~1", sha=head[:7])
    assert (reset["previous_sha"], (await code.refs("branches"))["topic"]) == (head, start["main"])
    await agent.call("manage_refs", **call, ref=reset["previous_sha"], sha=reset["sha"])
    assert await code.refs("branches") == start


async def test_a_fork_is_fast_forwarded_and_never_loses_its_own_commits(forge):
    code = Code(forge, await forge.project({"a": "a", "d/kept": "k"}))
    fork, bob = await code.readable_fork(), await forge.agent("bob")
    call = {"action": "sync", "projectId": fork.project}
    assert "is not a fork" in await bob.error("manage_repository", **call | {"projectId": code.project})
    assert "already" in (await bob.call("manage_repository", **call))["note"]
    await forge.commit(code.project, {"d/b": "first"})
    tip = await forge.commit(code.project, {"d/b": b"\0second"}, update=["d/b"])
    assert (await bob.call("manage_repository", **call))["sha"] == tip == (await fork.refs("branches"))["main"]
    assert await fork.read("d/b") == b"\0second"

    own = await forge.commit(fork.project, {"own": "o"}, user="bob")
    assert "already" in (await bob.call("manage_repository", **call))["note"]
    tip = await forge.commit(code.project, {"c": "c"})
    assert "commits that upstream lacks" in await bob.error("manage_repository", **call)
    assert "Give ref" in await bob.error("manage_repository", **call, branch="fix")
    start = {"project_id": fork.project, "ref": "upstream/main"}
    assert "already exists" in await bob.error("create_branch", **start, branch="main")
    await bob.call("create_branch", **start, branch="fix")
    assert await fork.refs("branches") == {"main": own, "fix": tip}
    assert await fork.read("c", "fix") == b"c"
    # One commit, its top folder and one file.
    assert bob.writes[0].content.partition(b"PACK")[2][4:8] == (3).to_bytes(4)


@pytest.mark.only("gitlab")
async def test_a_sync_that_needs_upstreams_lfs_objects_names_the_way(forge):
    code = Code(forge, await forge.project({"a": "a"}))
    fork, bob = await code.readable_fork(), await forge.agent("bob")
    await forge.commit(code.project, {"b": "b"})
    forge.standin.state.project(fork.project).store["lacks_lfs_objects"] = True
    assert "Update fork" in await bob.error("manage_repository", action="sync", projectId=fork.project)
