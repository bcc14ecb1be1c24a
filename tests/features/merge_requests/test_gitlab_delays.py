"""What GitLab shows while its background jobs have yet to run."""

import pytest

from features.ci.standin import add_pipeline
from features.merge_requests.helpers import open_merge_request, report_ci, stored
from features.merge_requests.standin import catch_up, lag

pytestmark = pytest.mark.only("gitlab")


@pytest.mark.parametrize("version", ["18.9.0", "16.4.0"])
async def test_a_push_that_is_being_taken_in_is_no_conflict(forge, tracker, opened, version):
    project, record = stored(forge, opened)
    forge.standin.state.version = version
    lag(project)
    head = await forge.commit(tracker.project, {"c.txt": "three\n"}, branch="feature")
    shown = await tracker.requests.call("get", number=1)
    assert shown["blocked_by"].startswith("the forge is still checking") and "mergeable" not in shown
    assert "push before" in shown["note"]
    for sha in (head, opened.sha):
        assert "still checking" in await tracker.requests.error("merge", number=1, sha=sha)
    project.store["lag"] = [3]
    assert "is not the head" in await tracker.requests.error("merge", number=1, sha=opened.sha)

    lag(project, 3)
    head = await forge.commit(tracker.project, {"d.txt": "four\n"}, branch="feature")
    await tracker.requests.call("merge", number=1, sha=head)
    assert project.repository.resolve("main^2") == head == record["diff_refs"]["head_sha"]


async def test_a_new_one_is_merged_once_it_is_prepared(forge, tracker):
    head = await forge.commit(tracker.project, {"b.txt": "two\n"}, branch="feature", start="main")
    project = forge.standin.state.project(tracker.project)
    lag(project)
    assert (await open_merge_request(forge, tracker.project)).sha is None
    shown = await tracker.requests.call("get", number=1)
    assert shown["blocked_by"].startswith("the forge is still checking") and "total_files" not in shown
    commits = {"action": "commits", "projectId": tracker.project, "number": 1}
    assert "no diff for this merge request yet" in await tracker.agent.error("browse_merge_requests", **commits)
    project.store["lag"] = [3]
    assert (await tracker.requests.call("merge", number=1, sha=head))["state"] == "merged"


@pytest.mark.parametrize("version", ["18.9.0", "16.4.0"])
async def test_an_earlier_heads_pipeline_is_not_shown(forge, tracker, opened, version):
    state, (project, _) = forge.standin.state, stored(forge, opened)
    state.version = version
    await report_ci(forge, opened, "failed")
    merged = add_pipeline(state, project, "refs/merge-requests/1/merge", "success", sha="1" * 40, source_sha=opened.sha)
    if version == "18.9.0":
        assert (await tracker.requests.call("get", number=1))["pipeline_id"] == merged["id"]
    catch_up(project)
    head = await forge.commit(tracker.project, {"c.txt": "three\n"}, branch="feature")
    shown = await tracker.requests.call("get", number=1)
    assert shown["head_sha"] == head and "ci" not in shown
    assert "no CI has reported" in await tracker.requests.error("merge", number=1, sha=head, auto=True)


async def test_a_rebase_is_waited_for_and_never_sent_twice(forge, agent, tracker, opened):
    project, _ = stored(forge, opened)
    await forge.commit(tracker.project, {"c.txt": "three\n"})
    lag(project)
    begun = await tracker.requests.call("update_branch", number=1)
    assert "not known yet" in begun["note"] and "head_sha" not in begun
    assert "being rebased" in (await tracker.requests.call("get", number=1))["note"]
    project.store["lag"] = [3]
    updated = await tracker.requests.call("update_branch", number=1)
    assert updated["head_sha"] == project.repository.resolve("feature") != opened.sha and not agent.writes
