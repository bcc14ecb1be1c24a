"""What is deployed, and which jobs fail or flake."""

import pytest

from anyforge.forges.capabilities import RETRY_PIPELINES
from features.ci.helpers import WORKFLOW_FILE, finish, open_request, project_with_ci
from features.ci.standin_environments import add_environment
from features.ci.test_pipelines_forgejo import forgejo
from runner import workflow

PASSED, FAILED = ("success", ["ok"]), ("failed", ["error: no"])


@pytest.fixture
def browse(agent):
    return lambda action, project, **more: agent.call("browse_pipelines", action=action, projectId=project, **more)


@pytest.mark.only("gitlab")
async def test_environments_say_what_is_deployed_and_whether_a_squashed_request_is_there(forge, agent, browse):
    path, state = await forge.project({"a": "a"}), forge.standin.state
    project = state.project(path)
    assert "no environment" in (await browse("environments", path))["note"]
    old = project.repository.resolve("main")
    head = await forge.commit(path, {"b": "b"}, branch="fix", start="main")
    await open_request(forge, path, "fix")
    await agent.call("manage_merge_request", action="merge", projectId=path, number=1, method="squash", sha=head)
    add_environment(state, project, "review/fix", "development", (head, "success"))
    add_environment(state, project, "review/old", "development", (head, "success"), state="stopped")
    add_environment(state, project, "demo", "other", ("f" * 40, "success"))
    add_environment(state, project, "canary", "other", ("main", "failed"))
    add_environment(state, project, "staging", "staging", ("main", "success"))
    add_environment(state, project, "live", "production", (old, "success"), ("main", "failed"))
    live = (await browse("environments", path))["items"][0]
    assert (old.startswith(live["sha"]), live["by"], live["deployed"]) == (True, "alice", "2026-01-05T10:00:42Z")
    found = await browse("environments", f"{path}!1")
    assert [(row["name"], row.get("contains")) for row in found["items"]] == [
        ("live", False),
        ("staging", True),
        ("review/fix", True),
        ("demo", None),
        ("canary", False),
    ]
    assert "Could not read the history of ffff" in found["note"]
    assert (await browse("environments", path, ref=old))["items"][0]["contains"]


async def test_forgejo_has_no_environments_and_names_the_alternative(mock):
    agent = await mock("forgejo", forgejo())
    assert "workflow that deploys" in await agent.error("browse_pipelines", action="environments", projectId="a/b")


async def test_failures_tell_a_flaky_job_from_a_broken_one(forge, agent, browse):
    project = await project_with_ci(forge, "lint", "unit", "e2e")
    finish(forge, project, lint=PASSED, unit=FAILED, e2e=FAILED)
    if not forge.is_gitlab:
        await agent.call("manage_pipeline", action="run", projectId=project)
    finish(forge, project, lint=PASSED, unit=FAILED, e2e=PASSED)
    await forge.commit(project, {"a": "a"}, branch="fix", start="main")
    finish(forge, project, "fix", lint=PASSED, unit=PASSED, e2e=PASSED)
    found = await browse("failures", project)
    counts = [(row["name"], row["runs"], row["failed"], row["passed_on_same_commit"]) for row in found["items"]]
    assert (found["jobs"], found["pipelines"], counts) == (9, 3, [("unit", 3, 2, 0), ("e2e", 3, 1, 1)])
    assert (await browse("log", project, job_id=found["items"][1]["job_id"]))["content"] == "error: no"
    clean = await browse("failures", project, ref="fix")
    assert (clean["jobs"], clean["items"], clean["note"]) == (3, [], "None of these jobs failed.")
    assert "not found" in await agent.error("browse_pipelines", action="failures", projectId=project, ref="typo")


@pytest.mark.only("gitea")
async def test_a_retried_job_is_counted_and_keeps_its_failure(forge, agent, browse):
    project = await project_with_ci(forge, "lint", "e2e")
    finish(forge, project, lint=PASSED, e2e=FAILED)
    failed = await browse("get", project)
    assert failed["seconds"] >= 0 <= failed["queued"]
    if not forge.can(RETRY_PIPELINES):
        return
    job_id = failed["items"][0]["job_id"]
    assert (await agent.call("manage_pipeline", action="retry", projectId=project, job_id=job_id))["ref"] == "main"
    assert (await browse("get", project))["items"][0]["tags"] == ["scripted"]
    finish(forge, project, e2e=PASSED)
    assert {row["name"]: row.get("retries") for row in (await browse("get", project))["items"]} == {
        "lint": None,
        "e2e": 1,
    }
    (row,) = (await browse("failures", project))["items"]
    assert (row["failed"], row["passed_on_same_commit"], row["job_id"]) == (1, 1, job_id)
    found = await browse("diagnose", project, job_id=job_id)
    assert (found["status"], found["pipeline_status"], found["items"][0]["tail"]) == ("failed", "success", "error: no")


@pytest.mark.only("gitea")
async def test_list_and_failures_take_a_workflow(forge, browse):
    project = await forge.project({WORKFLOW_FILE: workflow("unit"), ".gitea/workflows/docs.yaml": workflow("site")})
    finish(forge, project, unit=FAILED, site=FAILED)
    for action in ("list", "failures"):
        for more in ({}, {"ref": "main"}):
            found = await browse(action, project, workflow="Docs", **more)
            assert [row["workflow"] for row in found["items"]] == ["docs.yaml"]
        assert "They are of ci.yml, docs.yaml" in (await browse(action, project, workflow="CI build"))["note"]
