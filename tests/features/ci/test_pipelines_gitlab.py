"""What only GitLab has: allowed failures, downstream pipelines, retries and manual jobs."""

from functools import cache
from types import SimpleNamespace

import pytest

from anyforge.features.ci.gitlab import pipelines
from features.ci.helpers import finish, open_request
from features.ci.standin import add_job, add_pipeline

pytestmark = pytest.mark.only("gitlab")


@pytest.fixture
async def ci(forge, agent):
    state, path = forge.standin.state, await forge.project({"a": "a"})

    head = cache(lambda project: state.project(project).repository.resolve("main"))

    def job(pipeline, name, status, **fields):
        project = state.project(pipeline["project_id"])
        return add_job(state, project, pipeline, name, status, log=f"{name} says no\n".encode(), **fields)

    return SimpleNamespace(
        path=path,
        pipeline=lambda status, project=path, **more: add_pipeline(
            state, state.project(project), "main", status, **{"sha": head(project)} | more
        ),
        job=job,
        browse=lambda action, **more: agent.call("browse_pipelines", action=action, projectId=path, **more),
        diagnose=lambda **more: agent.call("browse_pipelines", action="diagnose", projectId=path, **more),
        manage=lambda action, **more: agent.call("manage_pipeline", action=action, projectId=path, **more),
    )


async def test_allowed_failures_and_retried_jobs_are_not_blamed(ci):
    pipeline = ci.pipeline("success")
    ci.job(pipeline, "audit", "failed", allow_failure=True)
    ci.job(pipeline, "flaky", "failed", retried=True)
    ci.job(pipeline, "flaky", "success")
    found = await ci.diagnose()
    assert (found["status"], found["note"]) == ("success", "Only jobs that are allowed to fail have failed.")
    assert [(row["name"], row["allow_failure"]) for row in found["items"]] == [("audit", True)]
    pipeline["status"] = "failed"
    ci.job(pipeline, "unit", "failed", failure_reason="job_execution_timeout")
    found = await ci.diagnose()
    assert [(row["name"], row["reason"]) for row in found["items"]] == [("unit", "job_execution_timeout")]
    assert found["note"] == "Allowed to fail, so not the cause: audit."


@pytest.mark.parametrize("trigger_status", ["failed", "success"])
async def test_a_child_pipelines_failure_is_found_whether_or_not_the_parent_waits(ci, trigger_status):
    parent, child = ci.pipeline(trigger_status), ci.pipeline("failed", source="parent_pipeline")
    ci.job(parent, "backend", trigger_status, kind="bridge", downstream=child)
    ci.job(child, "unit", "failed")
    found = await ci.diagnose()
    (row,) = found["items"]
    assert (found["pipeline_id"], found["status"]) == (parent["id"], trigger_status)
    assert (row["name"], row["pipeline_id"], row["tail"]) == ("backend > unit", child["id"], "unit says no")


async def test_a_downstream_project_is_named_unless_outside_the_allowlist(forge, ci):
    other = await forge.project({"a": "a"}, owner="acme/tools", name="secret")
    parent, downstream = ci.pipeline("failed"), ci.pipeline("failed", other)
    ci.job(parent, "deploy", "failed", kind="bridge", downstream=downstream)
    ci.job(downstream, "rollout", "failed")
    (row,) = (await ci.diagnose())["items"]
    assert (row["project"], row["tail"]) == (other, "rollout says no")
    narrow = await forge.agent(projects=("alice/*",))
    text = await narrow.text("browse_pipelines", action="diagnose", projectId=ci.path)
    assert '"deploy"' in text
    assert "outside ANYFORGE_PROJECTS" in text
    assert "secret" not in text + "".join(str(request.url) for request in narrow.requests)
    await forge.add_member(ci.path)
    assert "Could not read the pipeline that deploy started" in await (await forge.agent("bob")).text(
        "browse_pipelines", action="get", projectId=ci.path
    )


@pytest.mark.parametrize("field", [{"yaml_errors": "unknown keys: scrpt"}, {"messages": ["unknown keys: scrpt"]}])
async def test_an_invalid_configuration_is_the_diagnosis(ci, field):
    pipeline = ci.pipeline("failed", **field)
    for wanted in ({}, {"pipeline_id": pipeline["id"]}):
        assert "unknown keys: scrpt" in (await ci.diagnose(**wanted))["note"]


async def test_lint_checks_the_stored_configuration_or_a_draft_even_when_read_only(forge, ci):
    await forge.commit(ci.path, {".gitlab-ci.yml": "test: {script: make}"})
    await forge.commit(
        ci.path, {".gitlab-ci.yml": "a: {scrpt: b}"}, branch="x", start="main", update=[".gitlab-ci.yml"]
    )
    assert await ci.browse("lint") == {"valid": True}
    assert await ci.browse("lint", ref="x") == {
        "valid": False,
        "errors": ["jobs:a config contains unknown keys: scrpt"],
    }
    reader, call = await forge.agent(read_only=True), {"action": "lint", "projectId": ci.path}
    assert (await reader.call("browse_pipelines", **call, content="a: ["))["errors"] == ["Invalid configuration format"]
    assert "Ref 'y' not found" in await reader.error("browse_pipelines", **call, ref="y")
    narrow = await forge.agent(projects=("acme/*",))
    assert "ANYFORGE_PROJECTS" in await narrow.error("browse_pipelines", **call, content="a: b")


async def test_a_test_report_names_the_failed_tests(ci):
    failure = {"name": "adds", "classname": "Sum", "file": "sum.rb", "systemOutput": "\x1b[31mgot 3\nA_TOKEN=abcdefgh"}
    cases = [{"status": "success", "name": "fine"}, {"status": "failed", **failure}]
    ci.job(ci.pipeline("failed"), "unit", "failed", cases=cases)
    (row,) = (await ci.diagnose())["items"]
    assert (row["tests"], row["tail"]) == (
        "1 of 2 failed\nSum adds (sum.rb)\n  got 3\n  A_TOKEN=[masked]",
        "unit says no",
    )
    ci.job(
        ci.pipeline("failed"),
        "unit",
        "failed",
        cases=[{"status": "error", "name": "t", "stackTrace": "a\n" * 999}] * 50,
    )
    (row,) = (await ci.diagnose())["items"]
    assert (row["tests"].startswith("50 of 50 failed; the first 8 follow"), len(row["tests"]) <= 2500) == (True, True)


async def test_a_policy_scan_does_not_stand_for_the_ref(agent, ci):
    pushed, scan = ci.pipeline("failed"), ci.pipeline("success", source="security_orchestration_policy")
    ci.job(pushed, "unit", "failed")
    assert (await ci.diagnose())["pipeline_id"] == pushed["id"]
    assert '"failed"' in await agent.text("browse_projects", action="overview", projectId=ci.path)
    assert [row["pipeline_id"] for row in (await ci.browse("list", ref="main"))["items"]] == [scan["id"], pushed["id"]]


@pytest.mark.parametrize("merged_results", [False, True])
async def test_a_merge_requests_pipeline_is_of_its_head_or_said_not_to_be(forge, ci, merged_results):
    head = await forge.commit(ci.path, {"b": "b"}, branch="fix", start="main")
    await open_request(forge, ci.path, "fix")
    state = forge.standin.state
    fields = {"sha": "f" * 40, "source_sha": head} if merged_results else {"sha": head}
    ref = f"refs/merge-requests/1/{'merge' if merged_results else 'head'}"
    first = add_pipeline(state, state.project(ci.path), ref, "success", source="merge_request_event", **fields)
    for wanted in ({"number": 1}, {"ref": "fix"}):
        found = await ci.browse("get", **wanted)
        assert (found["pipeline_id"], "note" in found) == (first["id"], False)
    await forge.commit(ci.path, {"c": "c"}, branch="fix")
    for wanted in ({"number": 1}, {"ref": "fix"}):
        assert "an earlier one's" in (await ci.browse("get", **wanted))["note"]


async def test_a_recent_pipeline_of_the_head_saves_the_search_by_its_sha(forge, agent, ci, monkeypatch):
    monkeypatch.setattr(pipelines, "NEWEST_LOOKED_AT", 1)
    own, state = ci.pipeline("failed"), forge.standin.state
    for is_searched in (False, True):
        assert (await ci.browse("get", ref="main"))["pipeline_id"] == own["id"]
        assert any("sha" in request.url.params for request in agent.requests) == is_searched
        add_pipeline(state, state.project(ci.path), "other", "success", sha=own["sha"])


async def test_a_guest_sees_jobs_without_commit_statuses(forge, ci):
    ci.job(ci.pipeline("failed"), "unit", "failed")
    await forge.api("POST", f"{forge.route(ci.path)}/members", {"username": "bob", "access_level": 10})
    bob, (pipeline,) = await forge.agent("bob"), (await ci.browse("list"))["items"]
    found = await bob.call("browse_pipelines", action="get", projectId=ci.path, pipeline_id=pipeline["pipeline_id"])
    assert (found["jobs"], bob.requests[-1].url.path.endswith("/statuses")) == ("1 failed", True)


async def test_a_trigger_job_leads_to_its_pipeline_and_can_be_retried(agent, ci):
    parent, child = ci.pipeline("failed"), ci.pipeline("failed", source="parent_pipeline")
    trigger = ci.job(parent, "backend", "failed", kind="bridge", downstream=child)
    ci.job(child, "unit", "failed")
    error = await agent.error("browse_pipelines", action="log", projectId=ci.path, job_id=trigger["id"])
    assert "pass the pipeline_id in its row" in error
    row = next(row for row in (await ci.browse("get"))["items"] if row["job_id"] == trigger["id"])
    assert (await ci.diagnose(pipeline_id=row["pipeline_id"]))["items"][0]["tail"] == "unit says no"
    assert (await ci.manage("retry", job_id=trigger["id"]))["status"] == "pending"


async def test_a_name_that_is_a_branch_and_a_tag_is_never_guessed(forge, agent, ci):
    state = forge.standin.state
    project, tagged = state.project(ci.path), state.project(ci.path).repository.resolve("main")
    head = await forge.commit(ci.path, {"b": "b"}, branch="2.0", start="main")
    await forge.api("POST", f"{forge.route(ci.path)}/repository/tags", {"tag_name": "2.0", "ref": "main"})
    add_pipeline(state, project, "2.0", "success", sha=tagged)
    add_pipeline(state, project, "2.0", "running", sha=head)
    found = await ci.browse("get", ref="2.0")
    assert (found["status"], "This is the tag" in found["note"]) == ("success", True)
    assert (await ci.browse("get", ref="refs/heads/2.0"))["status"] == "running"
    for ref, words in (("2.0", "both a branch and a tag"), (head, "not on a sha")):
        assert words in await agent.error("manage_pipeline", action="run", projectId=ci.path, ref=ref)
        assert not agent.writes
    await ci.manage("run", ref="refs/heads/2.0")
    assert project.store["pipelines"][-1]["sha"] == head


async def test_following_a_branchs_list_meets_each_pipeline_once_as_new_ones_come(ci):
    made, seen, rest = [ci.pipeline("success")["id"] for _ in range(70)], [], {}
    while True:
        page = await ci.browse("list", ref="main", per_page=30, **rest)
        seen += [row["pipeline_id"] for row in page["items"]]
        if not page["has_next"]:
            break
        rest = dict(pair.split("=") for pair in page["next"].split() if not pair.startswith("per_page"))
        ci.pipeline("running")
    assert seen == made[::-1]


async def test_many_failures_are_paged(agent, ci):
    pipeline = ci.pipeline("failed")
    for number in range(120):
        ci.job(pipeline, f"shard {number}", "failed")
    rows = await agent.walk("browse_pipelines", action="diagnose", projectId=ci.path, per_page=70)
    assert [row["tail"] for row in rows] == [f"shard {number} says no" for number in range(120)]


async def test_retry_cancel_and_play_report_what_happened(forge, agent, ci):
    pipeline = ci.pipeline("failed")
    unit, lint = ci.job(pipeline, "unit", "failed"), ci.job(pipeline, "lint", "failed")
    manual = ci.job(pipeline, "deploy", "manual")
    assert "already ended" in (await ci.manage("cancel", pipeline_id=pipeline["id"]))["note"]
    again = await agent.call("manage_pipeline", action="retry", projectId=forge.web(ci.path, f"jobs/{unit['id']}"))
    assert len(agent.requests) == 1
    assert (unit["retried"], lint["retried"]) == (True, False)
    assert (await ci.manage("cancel", job_id=again["job_id"]))["status"] == "canceled"
    assert (await ci.manage("retry", pipeline_id=pipeline["id"]))["status"] == "running"
    assert lint["retried"]
    await ci.manage("run", job_id=manual["id"], variables=["TARGET=eu"])
    assert (manual["status"], manual["variables"]) == ("pending", [{"key": "TARGET", "value": "eu"}])
    assert (await ci.manage("cancel", pipeline_id=pipeline["id"]))["status"] == pipeline["status"] == "canceled"
    assert "not running again" in (await ci.manage("retry", pipeline_id=ci.pipeline("success")["id"]))["note"]
    assert "Give one of" in await agent.error("manage_pipeline", action="cancel", projectId=ci.path)
    assert "leave out workflow" in await agent.error("manage_pipeline", action="run", projectId=ci.path, workflow="a")
    assert not agent.writes


async def test_an_unknown_id_is_named(mock):
    agent = await mock("gitlab", {"GET /projects/o%2Fr": {"id": 1, "path_with_namespace": "o/r"}})
    either = [("browse_pipelines", "diagnose"), ("manage_pipeline", "retry"), ("manage_pipeline", "cancel")]
    for tool, action in either:
        assert "Pipeline 7 not found" in await agent.error(tool, action=action, projectId="o/r", pipeline_id=7)
    for tool, action in [*either, ("browse_pipelines", "log"), ("manage_pipeline", "run")]:
        assert "Job 7 not found" in await agent.error(tool, action=action, projectId="o/r", job_id=7)


async def test_a_retried_job_is_diagnosed_itself(ci):
    pipeline = ci.pipeline("success")
    first, last = ci.job(pipeline, "unit", "failed", retried=True), ci.job(pipeline, "unit", "success")
    found = await ci.diagnose(job_id=first["id"])
    assert (found["status"], found["pipeline_status"], found["items"][0]["tail"]) == (
        "failed",
        "success",
        "unit says no",
    )
    assert found["note"] == f"Job {first['id']} was retried. Its last attempt is job {last['id']}: success."


@pytest.mark.parametrize(
    ("status", "jobs", "note"),
    [
        ("success", ["success"], "No job has failed."),
        ("pending", ["pending"], "No job has run yet."),
        ("running", ["success", "running"], "No job has failed so far, but some have not ended."),
        ("manual", ["success", "manual", "created"], "No job has failed so far, but the rest waits for a person."),
        ("canceled", ["success", "canceled"], "No job has failed, but these were canceled: job 1."),
        ("failed", ["success"], "It failed, but none of the required jobs that could be read did."),
    ],
)
async def test_no_failure_is_claimed_only_as_far_as_it_is_known(ci, status, jobs, note):
    pipeline = ci.pipeline(status)
    for place, job_status in enumerate(jobs):
        ci.job(pipeline, f"job {place}", job_status)
    assert (await ci.diagnose())["note"].startswith(note)


async def test_a_childs_test_report_and_errors_are_found(ci):
    parent, child = ci.pipeline("failed"), ci.pipeline("failed", source="parent_pipeline")
    invalid = ci.pipeline("failed", source="parent_pipeline", messages=["unknown keys: scrpt"])
    ci.job(parent, "backend", "failed", kind="bridge", downstream=child)
    ci.job(parent, "frontend", "failed", kind="bridge", downstream=invalid)
    ci.job(child, "unit", "failed", cases=[{"status": "failed", "name": "adds"}])
    found = await ci.diagnose()
    assert (found["items"][1]["tests"], "unknown keys: scrpt" in found["note"]) == ("1 of 1 failed\nadds", True)


async def test_retry_reaches_children_and_failed_triggers_but_no_other_project(forge, ci):
    other = await forge.project({"a": "a"})
    parent, child, foreign = ci.pipeline("failed"), ci.pipeline("running"), ci.pipeline("failed", other)
    ci.job(parent, "backend", "running", kind="bridge", downstream=child)
    ci.job(parent, "deploy", "failed", kind="bridge", downstream=foreign)
    jobs = (
        ci.job(child, "unit", "failed"),
        ci.job(parent, "docs", "failed", kind="bridge"),
        ci.job(foreign, "x", "failed"),
    )
    done = await ci.manage("retry", pipeline_id=parent["id"])
    assert [job["retried"] for job in jobs] == [True, True, False]
    assert done["note"] == (
        f"Retried with it: the trigger job docs, pipeline {child['id']} (backend). "
        f"Not retried, as it is another project's: pipeline {foreign['id']} of {other}."
    )


async def test_run_with_a_number_starts_that_requests_pipeline(forge, agent, ci):
    head = await forge.commit(ci.path, {"b": "b"}, branch="fix", start="main")
    await open_request(forge, ci.path, "fix")
    project = forge.standin.state.project(ci.path)
    started = await agent.call("manage_pipeline", action="run", projectId=f"{ci.path}!1")
    assert (started["ref"], project.store["pipelines"][-1]["sha"]) == ("refs/merge-requests/1/head", head)
    for more in ({"variables": ["A=1"]}, {"ref": "main"}):
        assert "nothing was started" in await agent.error(
            "manage_pipeline", action="run", projectId=ci.path, number=1, **more
        )
        assert not agent.writes


async def test_a_strangers_fork_is_not_run_with_the_projects_variables(mock):
    request = {"iid": 1, "project_id": 1, "source_project_id": 2, "author": {"username": "mallory"}}
    agent = await mock(
        "gitlab", {"GET /projects/a%2Fb/merge_requests/1": request, "GET /user": {"id": 1, "username": "alice"}}
    )
    assert "someone else's fork" in await agent.error("manage_pipeline", action="run", projectId="a/b!1")
    assert not agent.writes


async def test_lint_judges_the_draft_and_not_the_simulated_push(forge, ci):
    found = await ci.browse("lint", ref="main", content="a: {script: b, only: [merge_requests]}")
    assert found == {"valid": True, "note": "Its rules give a push to main no pipeline."}
    sha = await forge.commit(ci.path, {"b": "b"}, message="Tidy [skip ci]")
    for ref in ("main", sha):
        for content, valid in (("a: {script: b}", True), ("a: {scrpt: b}", False)):
            found = await ci.browse("lint", ref=ref, content=content)
            assert (found["valid"], "read on the default branch" in found["note"]) == (valid, True)


async def test_get_shows_times_coverage_retries_and_the_tags_that_a_job_waits_for(ci):
    pipeline = ci.pipeline("running", duration=754, queued_duration=31, coverage="87.50")
    ci.job(pipeline, "unit", "failed", retried=True)
    ci.job(pipeline, "unit", "success", coverage=87.5, queued_duration=1.2, tag_list=["linux"])
    ci.job(pipeline, "train", "pending", queued_duration=900.4, tag_list=["gpu", "linux"])
    found = await ci.browse("get")
    assert (found["seconds"], found["queued"], found["coverage"]) == (754, 31, 87.5)
    shown = [[row.get(name) for name in ("name", "queued", "tags", "retries", "coverage")] for row in found["items"]]
    assert shown == [["train", 900, ["gpu", "linux"], None, None], ["unit", None, None, 1, 87.5]]


async def test_a_matrix_shows_each_distinct_failure_once(ci):
    pipeline = ci.pipeline("failed")
    for leg, got in (("3.11", 3), ("3.12", 3), ("3.13", 5), ("3.14", 3)):
        log = f"Python {leg}\n/opt/python{leg}/sum.py:4: error: got {got}, want 4\n1 failed in {leg}s\n"
        ci.job(pipeline, f"unit: [{leg}]", "failed")["log"] = log.encode()
    rows = (await ci.diagnose())["items"]
    assert [row.get("same_as") for row in rows] == [None, "unit: [3.11]", None, "unit: [3.11]"]
    assert ["tail" in row for row in rows] == [True, False, True, False]


@pytest.mark.parametrize(
    ("later", "status"),
    [
        ({"source": "schedule"}, "failed"),
        ({"source": "merge_request_event", "ref": "refs/merge-requests/1/head"}, "failed"),
        ({"source": "web"}, "success"),
    ],
)
async def test_only_a_pipeline_of_the_same_kind_supersedes_a_failed_one(ci, later, status):
    ci.job(ci.pipeline("failed"), "unit", "failed")
    passed = ci.pipeline("success")
    passed |= later
    ci.job(passed, "other", "success")
    found = await ci.diagnose()
    assert (found["status"], [row["name"] for row in found["items"]]) == (status, ["unit"] * (status == "failed"))


async def test_a_frequent_schedule_does_not_hide_the_push(ci, monkeypatch):
    monkeypatch.setattr(pipelines, "NEWEST_LOOKED_AT", 1)
    ci.job(ci.pipeline("failed"), "unit", "failed")
    ci.job(ci.pipeline("success", source="schedule"), "sweep", "success")
    assert (await ci.diagnose())["status"] == "failed"


@pytest.mark.parametrize("version", ["18.9.0", "17.0.0"])
async def test_a_branchs_failures_include_those_of_its_merge_request(forge, agent, version):
    forge.standin.state.version = version
    project = await forge.project({"a": "a"})
    head = await forge.commit(project, {"b": "b"}, branch="fix", start="main")
    await open_request(forge, project, "fix")
    finish(forge, project, "main", unit=("failed", []))
    finish(forge, project, "fix", lint=("success", []))
    for status in ("failed", "success"):
        in_request = {"sha": head, "source": "merge_request_event"}
        finish(forge, project, "refs/merge-requests/1/head", in_request, unit=(status, []))
    found = await agent.call("browse_pipelines", action="failures", projectId=project, ref="fix")
    counts = [(row["name"], row["runs"], row["failed"], row["passed_on_same_commit"]) for row in found["items"]]
    assert (found["jobs"], counts) == (3, [("unit", 2, 1, 1)])
