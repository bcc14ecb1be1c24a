import pytest

from features.files.helpers import Code
from features.merge_requests.helpers import until_checked


async def test_a_branch_is_updated_by_either_method_and_only_when_behind(forge, agent, tracker, opened):
    code = Code(forge, tracker.project)
    same = await tracker.requests.call("update_branch", number=1)
    assert "up to date" in same["note"] and same["head_sha"] == opened.sha and not agent.writes

    target = await forge.commit(tracker.project, {"c.txt": "three\n"})
    assert "is not the head" in await tracker.requests.error("update_branch", number=1, sha="0" * 40)
    rebased = await tracker.requests.call("update_branch", number=1, method="rebase", sha=opened.sha)
    assert (rebased["head_sha"], rebased["previous_head_sha"]) == ((await code.refs("branches"))["feature"], opened.sha)
    assert await code.parents(rebased["head_sha"]) == [target]

    until_checked(forge, opened, head=rebased["head_sha"], behind=False)
    target = await forge.commit(tracker.project, {"d.txt": "four\n"})
    merged = await tracker.requests.call("update_branch", number=1, method="merge")
    assert await code.parents(merged["head_sha"]) == [rebased["head_sha"], target]


async def test_a_reader_cannot_update_a_branch(forge, tracker, opened):
    await forge.add_member(tracker.project, writes=False)
    await forge.commit(tracker.project, {"c.txt": "three\n"})
    refusal = await (await tracker.as_user("bob")).requests.error("update_branch", number=1)
    assert "push to" in refusal and "may have happened" not in refusal


@pytest.mark.only("gitlab")
async def test_a_rebase_that_fails_in_the_background_is_an_error(forge, tracker, opened):
    """Only a commit on the way conflicts, so the branches would merge."""
    await forge.commit(tracker.project, {"a.txt": "mine\n"}, branch="feature", update=["a.txt"])
    await forge.commit(tracker.project, {"a.txt": "one\n"}, branch="feature", update=["a.txt"])
    await forge.commit(tracker.project, {"a.txt": "theirs\n"}, update=["a.txt"])
    refusal = await tracker.requests.error("update_branch", number=1)
    assert "Rebase failed" in refusal and "did succeed" not in refusal
