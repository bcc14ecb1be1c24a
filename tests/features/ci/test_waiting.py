import pytest

from anyforge import limits
from anyforge.engine import waiting
from anyforge.features.ci import waiting as pipeline_waiting
from anyforge.forges.capabilities import JOBS_THAT_MAY_FAIL
from features.ci.helpers import WORKFLOW_FILE, finish, project_with_ci
from features.ci.standin import add_job, add_pipeline
from features.ci.test_pipelines_forgejo import REPO, SHA, forgejo, run
from runner import workflow

PASSED, FAILED, RUNNING = ("success", ["ok"]), ("failed", ["error: no"]), ("running", ["working"])


@pytest.fixture
def pauses(monkeypatch):
    """The seconds of each pause. Instead of sleeping, a pause does the next of `pauses.events`."""

    class Pauses(list):
        events = ()

    async def sleep(seconds):
        made.append(seconds)
        for event in made.events[len(made) - 1 : len(made)]:
            event()

    made = Pauses()
    monkeypatch.setattr(waiting, "sleep", sleep)
    return made


@pytest.fixture
def get(agent):
    return lambda project, action="get", **more: agent.call(
        "browse_pipelines", action=action, projectId=project, **more
    )


async def test_wait_follows_a_fresh_push_to_its_own_outcome(forge, get, pauses):
    project = await project_with_ci(forge, "test")
    finish(forge, project, test=PASSED)
    sha = await forge.commit(project, {"a": "a"})
    pauses.events = [lambda: finish(forge, project, test=FAILED)]
    found = await get(project, "diagnose", wait=600)
    assert (found["status"], sha.startswith(found["sha"]), len(pauses)) == ("failed", True, 1)
    assert (found["items"][0]["tail"], "note" in found) == ("error: no", False)


async def test_wait_ends_at_the_first_required_failure(forge, get, pauses):
    project = await project_with_ci(forge, "lint", "test")
    finish(forge, project, lint=FAILED, test=RUNNING)
    assert ((await get(project, wait=600))["jobs"], pauses) == ("1 failed, 1 running", [])


@pytest.mark.only("gitea")
async def test_wait_sits_out_a_job_with_continue_on_error_where_the_run_does(forge, get, pauses):
    text = workflow("audit", "test").replace("  audit:\n", "  audit:\n    continue-on-error: true\n")
    project = await forge.project({WORKFLOW_FILE: text})
    finish(forge, project, audit=FAILED, test=RUNNING)
    found = await get(project, wait=1)
    assert found["items"][0].get("allow_failure", False) == bool(pauses) == forge.can(JOBS_THAT_MAY_FAIL)


async def test_wait_says_when_time_ran_out(forge, get, pauses):
    project = await project_with_ci(forge, "test")
    finish(forge, project, test=RUNNING)
    found = await get(project, wait=1)
    assert (found["status"], sum(pauses)) == ("running", 1)
    assert found["note"] == "It has not ended, and the wait of 1 s is over. The same call waits on."


async def test_wait_backs_off_up_to_its_limit(mock, pauses, monkeypatch):
    monkeypatch.setattr(limits, "WAIT_SECONDS", 70)
    pipeline = {"id": 1, "status": "running"}
    jobs = [{"id": 2, "name": "audit", "status": "failed", "allow_failure": True}]
    route = "GET /projects/[^/]+/pipelines/1"
    agent = await mock("gitlab", {route: lambda _: pipeline, f"{route}/jobs": jobs, f"{route}/bridges": []})
    call = {"action": "get", "projectId": "a/b", "pipeline_id": 1, "wait": 9999}
    found = await agent.call("browse_pipelines", **call)
    assert (sum(pauses), pauses[0] < 1, max(pauses), "wait of 70 s" in found["note"]) == (70, True, 10, True)
    pauses.clear()
    pauses.events = [lambda: pipeline.update(status="manual")]
    assert ((await agent.call("browse_pipelines", **call))["status"], len(pauses)) == ("manual", 1)


@pytest.fixture
def soon(monkeypatch):
    """A pipeline has three pauses to start."""
    monkeypatch.setattr(pipeline_waiting, "SECONDS_TO_START", 1)


@pytest.mark.only("gitlab")
async def test_a_push_during_the_wait_has_its_own_time_to_start_and_no_earlier_result(forge, get, pauses, soon):
    path, state = await forge.project({"a": "a"}), forge.standin.state
    second = await forge.commit(path, {"b": "b"}, branch="next", start="main")
    project = state.project(path)
    first = add_pipeline(state, project, "main", "running")

    def push():
        first.update(status="success")
        project.repository.run("update-ref", "refs/heads/main", second)

    pauses.events = [*[lambda: None] * 3, push]
    found = await get(path, wait=600)
    assert (found["status"], found["items"], len(pauses)) == ("none", [], 5)
    assert "No pipeline started for the latest push in 1 s" in found["note"]
    assert (await get(path))["pipeline_id"] == first["id"]


@pytest.mark.parametrize("kind", ["branch", "tag"])
async def test_a_new_ref_at_a_commit_that_passed_waits_for_its_own_pipeline(mock, pauses, soon, kind):
    runs = [run(8, "success")]
    agent = await mock("forgejo", pushed(runs))
    call = {"action": "get", "projectId": "a/b", "ref": f"refs/{'tags' if kind == 'tag' else 'heads'}/next"}
    found = await agent.call("browse_pipelines", **call, wait=600)
    assert (found["pipeline_id"], sum(pauses), "ran on the same commit earlier" in found["note"]) == (8, 1, True)
    pauses.clear()
    pauses.events = [lambda: runs.insert(0, run(9, "failure", ref="next"))]
    assert (await agent.call("browse_pipelines", **call, wait=600))["pipeline_id"] == 9


@pytest.mark.parametrize(("ref", "wanted"), [("next", {"ref": "refs/heads/next"}), ("#3", {"number": 3})])
async def test_a_reset_to_an_earlier_commit_waits_for_its_new_pipeline(mock, pauses, ref, wanted):
    runs = [run(8, "failure", ref=ref) | {"commit_sha": "b" * 40}, run(7, "success", ref=ref)]
    agent, call = await mock("forgejo", pushed(runs)), {"action": "get", "projectId": "a/b", **wanted}
    assert (await agent.call("browse_pipelines", **call, wait=1))["status"] == "none"
    pauses.clear()
    pauses.events = [lambda: runs.insert(0, run(9, "failure", ref=ref))]
    assert (await agent.call("browse_pipelines", **call, wait=600))["pipeline_id"] == 9


async def test_a_branch_that_only_its_merge_request_builds_is_not_kept_waiting(mock, pauses):
    agent = await mock("forgejo", pushed([run(8, "success", ref="#3") | {"trigger_event": "pull_request"}]))
    found = await agent.call("browse_pipelines", action="get", projectId="a/b", ref="refs/heads/next", wait=600)
    assert (found["status"], pauses) == ("success", [])


def pushed(runs):
    """A Forgejo with a branch and a tag `next`, and the branch's pull request."""

    def list_runs(request):
        found = [row for row in runs if request.url.params.get("head_sha") in (None, row["commit_sha"])]
        return {"total_count": len(found), "workflow_runs": found}

    pull = {"number": 3, "head": {"ref": "next", "label": "next", "sha": SHA, "repo_id": 1}, "base": {"repo_id": 1}}
    return forgejo() | {
        f"GET {REPO}/actions/runs": list_runs,
        f"GET {REPO}/actions/runs/909/jobs": [],
        f"GET {REPO}/branches/next": {"commit": {"id": SHA}},
        f"GET {REPO}/tags/next": {"commit": {"sha": SHA}},
        f"GET {REPO}/pulls": [pull],
        f"GET {REPO}/pulls/3": pull,
    }


async def test_skipped_statuses_are_nothing_yet(mock, pauses, soon):
    runs = []
    skipped = {"statuses": [{"context": "CI / test (push)", "status": "skipped", "description": "Skipped"}]}
    agent = await mock("forgejo", pushed(runs) | {f"GET {REPO}/commits/.*/status": skipped})
    call = {"action": "diagnose", "projectId": "a/b", "number": 3}
    assert (await agent.call("browse_pipelines", **call))["note"] == "No job has run."
    found = await agent.call("browse_pipelines", **call, wait=600)
    assert (found["status"], found["note"]) == ("skipped", "No new pipeline started in 1 s. No job has run.")
    pauses.clear()
    pauses.events = [lambda: runs.append(run(7, "failure", ref="#3"))]
    assert (await agent.call("browse_pipelines", **call, wait=600))["items"][0]["name"] == "test"


@pytest.mark.only("gitlab")
async def test_a_wait_follows_the_job_that_was_named_and_a_child_that_still_runs(forge, get, pauses):
    path, state = await forge.project({"a": "a"}), forge.standin.state
    project = state.project(path)
    pipeline = add_pipeline(state, project, "main", "success")
    deploy = add_job(state, project, pipeline, "deploy", "pending", allow_failure=True, log=b"no quota")
    pauses.events = [lambda: deploy.update(status="failed")]
    found = await get(path, "diagnose", job_id=deploy["id"], wait=600)
    assert (found["status"], found["pipeline_status"], found["items"][0]["tail"]) == ("failed", "success", "no quota")
    child = add_pipeline(state, project, "main", "running", source="parent_pipeline")
    add_job(state, project, pipeline, "backend", "success", kind="bridge", downstream=child)
    unit = add_job(state, project, child, "unit", "running")
    assert "so far, but some have not ended" in (await get(path, "diagnose"))["note"]
    pauses.clear()
    pauses.events = [lambda: unit.update(status="failed")]
    assert (await get(path, "diagnose", wait=600))["items"][0]["name"] == "backend > unit"


@pytest.mark.only("gitea")
async def test_a_workflow_that_does_not_parse_ends_the_wait_and_is_no_pass(forge, get, pauses, soon):
    broken = {".gitea/workflows/lint.yml": "on: push\njobs: [\n"}
    found = await get(await forge.project(broken), "diagnose", wait=600)
    assert (found["status"], ".gitea/workflows/lint.yml is not valid YAML" in found["note"]) == ("failed", True)
    project = await project_with_ci(forge, "test", files=broken)
    finish(forge, project, test=PASSED)
    found = await get(project, "diagnose")
    assert (found["status"], found["jobs"], "No job has failed" in found["note"]) == ("failed", "1 success", False)
    found = await get(project)
    assert (found["status"], "lint.yml is not valid YAML" in found["note"]) == ("failed", True)


@pytest.mark.only("gitea")
async def test_a_forks_run_that_awaits_approval_ends_the_wait(forge, pauses):
    project = await forge.project({WORKFLOW_FILE: workflow("test", on="pull_request")}, public=True)
    fork = (await forge.api("POST", f"{forge.route(project)}/forks", {}, user="bob"))["full_name"]
    await forge.commit(fork, {"a": "a"}, branch="fix", start="main", user="bob")
    body = {"head": "bob:fix", "base": "main", "title": "Fix"}
    await forge.api("POST", f"{forge.route(project)}/pulls", body, user="bob")
    for user in ("alice", "bob"):
        agent = await forge.agent(user)
        found = await agent.call("browse_pipelines", action="diagnose", projectId=project, number=1, wait=600)
        assert (found["status"], "when a maintainer approves it" in found["note"]) == ("manual", True)


async def test_forgejo_says_that_a_run_awaits_approval(mock, pauses):
    replies = forgejo(run(7, "blocked") | {"need_approval": True})
    replies[f"GET {REPO}/actions/runs/907/jobs"] = [{"id": 71, "name": "test", "status": "blocked"}]
    agent = await mock("forgejo", replies)
    found = await agent.call("browse_pipelines", action="get", projectId="a/b", pipeline_id=7, wait=600)
    assert (found["status"], "approves it" in found["note"], pauses) == ("manual", True, [])
