"""Forgejo's Actions routes, which differ from Gitea's, from a table of replies shaped by its spec."""

import json

import httpx2
import pytest

from harness.mock import URL
from runner import zipped

SHA = "a" * 40
REPO = "/repos/a/b"


def run(number, status, workflow="ci.yml", ref="main"):
    return {
        "id": 900 + number,
        "index_in_repo": number,
        "status": status,
        "commit_sha": SHA,
        "prettyref": ref,
        "workflow_id": workflow,
        "event": "push",
        "trigger_event": "push",
        "html_url": f"{URL}/a/b/actions/runs/{number}",
    }


def forgejo(*runs, version=16):
    def list_runs(request):
        number = request.url.params.get("run_number")
        found = [row for row in runs if number in (None, str(row["index_in_repo"]))]
        return {"total_count": len(found), "workflow_runs": found}

    jobs = [{"id": 72, "name": "test", "status": "failure"}, {"id": 71, "name": "lint", "status": "success"}]
    since_16 = {
        f"GET {REPO}/actions/runs/907/jobs": jobs,
        f"GET {REPO}/actions/runs/908/jobs": [{"id": 81, "name": "site", "status": "success"}],
        f"GET {REPO}/actions/jobs/72/logs": lambda request: httpx2.Response(
            200, text=f"2026-01-05T10:00:01.1234567Z attempt {request.url.params.get('attempt', 'last')}\n"
        ),
        f"POST {REPO}/actions/runs/907/cancel": lambda _: httpx2.Response(204),
    }
    return {
        "GET /version": {"version": f"{version}.0.1+gitea-1.22.0"},
        f"GET {REPO}": {"full_name": "a/b", "default_branch": "main"},
        f"GET {REPO}/git/commits/.*": {"sha": SHA},
        f"GET {REPO}/commits/.*/status": {"state": "", "statuses": None},
        f"GET {REPO}/actions/runs": list_runs,
    } | (since_16 if version >= 16 else {})


async def test_diagnose_reads_the_newest_run_of_each_workflow_on_the_branch(mock):
    runs = run(9, "failure", ref="other"), run(8, "success", "docs.yml"), run(7, "failure"), run(6, "failure")
    agent = await mock("forgejo", forgejo(*runs))
    found = await agent.call("browse_pipelines", action="diagnose", projectId="a/b")
    assert (found["status"], found["jobs"]) == ("failed", "1 failed, 2 success")
    (row,) = found["items"]
    assert (row["pipeline_id"], row["workflow"], row["job_id"], row["tail"]) == (7, "ci.yml", 72, "attempt last")


async def test_a_run_that_failed_without_a_job_says_so(mock):
    agent = await mock("forgejo", forgejo(run(7, "failure")) | {f"GET {REPO}/actions/runs/907/jobs": []})
    assert "before a job started" in (await agent.call("browse_pipelines", action="diagnose", projectId="a/b"))["note"]


async def test_a_job_url_holds_a_run_number_a_place_and_an_attempt(mock):
    agent = await mock("forgejo", forgejo(run(7, "failure")))
    url = f"{URL}/a/b/actions/runs/7/jobs/1/attempt/2"
    assert (await agent.call("browse_pipelines", action="log", projectId=url))["content"] == "attempt 2"
    assert "contradict" in await agent.error("browse_pipelines", action="log", projectId=url, job_id=71)
    tool = next(tool for tool in (await agent.client.list_tools()).tools if tool.name == "browse_pipelines")
    assert not {"run_number", "job_index", "attempt"} & tool.input_schema["properties"].keys()


async def test_list_filters_hold_where_the_forge_ignores_ref(mock):
    pull = {f"GET {REPO}/pulls/3": {"number": 3}}
    agent = await mock("forgejo", forgejo(run(8, "waiting", ref="#3"), run(7, "blocked"), version=14) | pull)
    for ref, whole, number in (("refs/heads/main", "refs/heads/main", 7), ("#3", "refs/pull/3/head", 8)):
        found = await agent.call("browse_pipelines", action="list", projectId="a/b", ref=ref, status="queued")
        assert [(row["pipeline_id"], row["status"]) for row in found["items"]] == [(number, "pending")]
        params = next(request.url.params for request in agent.requests if "ref" in request.url.params)
        assert (params["ref"], params.get_list("status")) == (whole, ["waiting", "blocked"])


async def test_before_version_16_jobs_come_from_tasks_and_cancel_is_refused(mock):
    task = {"id": 5, "name": "test", "status": "failure", "run_number": 7, "head_sha": SHA}
    tasks = {f"GET {REPO}/actions/tasks": {"total_count": 1, "workflow_runs": [task]}}
    agent = await mock("forgejo", forgejo(run(7, "running"), version=14) | tasks)
    (row,) = (await agent.call("browse_pipelines", action="diagnose", projectId="a/b", pipeline_id=7))["items"]
    assert row["name"] == "test"
    assert "from version 16" in row["note"]
    assert "from version 16" in await agent.error("manage_pipeline", action="cancel", projectId="a/b", pipeline_id=7)


async def test_cancel_goes_by_the_runs_id_and_leaves_an_ended_run_alone(mock):
    agent = await mock("forgejo", forgejo(run(8, "success"), run(7, "running")))
    done = await agent.call("manage_pipeline", action="cancel", projectId=f"{URL}/a/b/actions/runs/7")
    assert (done["status"], len(agent.writes)) == ("canceled", 1)
    ended = await agent.call("manage_pipeline", action="cancel", projectId="a/b", pipeline_id=8)
    assert (ended["status"], agent.writes) == ("success", [])


@pytest.mark.parametrize("name", ["run_number", "run_id"])
async def test_a_runs_number_or_id_is_not_taken_for_the_one_in_its_url(mock, name):
    agent = await mock("forgejo", forgejo(run(7, "running")))
    assert "pipeline_id" in await agent.error("manage_pipeline", action="cancel", projectId="a/b", **{name: 7})
    assert not agent.writes


def startable(text, version=16):
    return forgejo(version=version) | {
        f"GET {REPO}/git/trees/.*forgejo%2Fworkflows": {"tree": [{"path": "ci.yml", "mode": "100644"}]},
        f"GET {REPO}/raw/.forgejo/workflows/ci.yml": lambda _: httpx2.Response(200, text=text),
        f"POST {REPO}/actions/workflows/ci.yml/dispatches": {"id": 912, "run_number": 12},
    }


WITH_INPUTS = """
name: CI
env: {LEVEL: 1}
"on":
  workflow_dispatch:
    inputs:
      dry_run: {type: boolean, default: true}
      region: {type: choice, options: [eu, us], required: true}
"""


async def test_run_names_the_new_run_from_the_reply(mock):
    agent = await mock("forgejo", startable("on: workflow_dispatch"))
    started = await agent.call("manage_pipeline", action="run", projectId="a/b")
    assert (started["pipeline_id"], started["url"]) == (12, f"{URL}/a/b/actions/runs/12")
    assert json.loads(agent.writes[0].content) == {"ref": "refs/heads/main", "return_run_info": True}


@pytest.mark.parametrize(("version", "true"), [(11, "on"), (13, "on"), (14, "true")])
async def test_a_boolean_input_is_sent_as_the_version_reads_it(mock, version, true):
    agent = await mock("forgejo", startable(WITH_INPUTS, version))
    for typed, sent in (("True", true), ("no", "false")):
        await agent.call("manage_pipeline", action="run", projectId="a/b", inputs=[f"dry_run={typed}", "region=eu"])
        assert json.loads(agent.writes[0].content)["inputs"] == {"dry_run": sent, "region": "eu"}


@pytest.mark.parametrize(
    ("text", "inputs", "words"),
    [
        (WITH_INPUTS, ["env=a", "name=b"], "declares no input 'env', 'name'. It takes dry_run, region"),
        (WITH_INPUTS, [], "needs the input region"),
        (WITH_INPUTS, ["region=asia"], "takes one of eu, us"),
        (WITH_INPUTS, ["region=eu", "dry_run=maybe"], "takes true or false"),
        ("on: push # not workflow_dispatch", [], "Only a workflow with the trigger"),
        ("on: [workflow_dispatch", [], "ci.yml is not valid YAML"),
    ],
)
async def test_a_workflow_is_read_as_yaml_before_it_is_started(mock, text, inputs, words):
    agent = await mock("forgejo", startable(text))
    assert words in await agent.error("manage_pipeline", action="run", projectId="a/b", inputs=inputs)
    assert not agent.writes


def tasks(event="push"):
    task = {"id": 5, "name": "test", "status": "failure", "run_number": 7, "head_sha": SHA, "event": event}
    return {f"GET {REPO}/actions/tasks": {"total_count": 1, "workflow_runs": [task]}}


@pytest.mark.parametrize("version", ["11.0.3+gitea-1.22.0", "1.24.0"])
async def test_without_a_list_of_runs_neither_the_token_is_blamed_nor_ids_guessed(mock, version):
    agent = await mock("forgejo", {"GET /version": {"version": version}} | tasks())
    listed = await agent.call("browse_pipelines", action="list", projectId="a/b")
    assert (listed["items"][0]["pipeline_id"], "token" in listed["note"]) == (7, False)
    assert "has no list of runs" in listed["note"]
    found = await agent.call("browse_pipelines", action="get", projectId="a/b", pipeline_id=7)
    assert (found["jobs"], "others may yet follow" in found["note"]) == ("1 failed", True)
    assert len(agent.requests) == 3


@pytest.mark.parametrize(("version", "link"), [(13, "logs"), (14, "attempt/3/logs"), (15, "attempt/3/logs")])
async def test_before_16_the_url_of_a_scheduled_job_gives_its_log(mock, version, link):
    page = "/a/b/actions/runs/7/jobs/0"
    web = {
        f"GET {page}": lambda _: httpx2.Response(307, headers={"location": f"{page}/attempt/3"}),
        f"GET {page}/{link}": lambda _: httpx2.Response(200, text="error: no\n"),
    }
    agent = await mock("forgejo", forgejo(run(7, "failure"), version=version) | tasks("schedule") | web)
    assert (await agent.call("browse_pipelines", action="log", projectId=URL + page))["content"] == "error: no"
    (row,) = (await agent.call("browse_pipelines", action="diagnose", projectId=URL + page))["items"]
    assert row["tail"] == "error: no"
    assert "pass the job's URL" in await agent.error("browse_pipelines", action="log", projectId="a/b", job_id=5)


async def test_retry_and_a_jobs_pipeline_come_with_17(mock):
    added = {
        f"POST {REPO}/actions/(runs/907|jobs/72)/rerun": lambda _: httpx2.Response(204),
        f"GET {REPO}/actions/jobs/72": {"id": 72, "run_id": 907, "status": "failure"},
        f"GET {REPO}/actions/runs/907": run(7, "failure"),
    }
    older = await mock("forgejo", forgejo(run(7, "failure")))
    for tool, action in (("manage_pipeline", "retry"), ("browse_pipelines", "get")):
        assert "It can from version 17" in await older.error(tool, action=action, projectId="a/b", job_id=72)
    agent = await mock("forgejo", forgejo(run(7, "failure"), version=17) | added)
    assert (await agent.call("browse_pipelines", action="get", projectId="a/b", job_id=72))["pipeline_id"] == 7
    for url, route in (("runs/7", "runs/907"), ("runs/7/jobs/1", "jobs/72")):
        again = await agent.call("manage_pipeline", action="retry", projectId=f"{URL}/a/b/actions/{url}")
        assert (again["status"], agent.writes[0].url.path) == ("pending", f"/api/v1{REPO}/actions/{route}/rerun")
        assert (again["ref"], "deleted all of the run's artifacts" in again["note"]) == ("main", True)
    job_url = f"{URL}/a/b/actions/runs/7/jobs/1"
    assert "cannot cancel one job" in await agent.error("manage_pipeline", action="cancel", projectId=job_url)


@pytest.mark.parametrize(("status", "words"), [(204, '"canceled"'), (404, "cannot cancel a run")])
async def test_gitea_28_cancels_a_run_if_it_has_the_route(mock, status, words):
    found = {"id": 907, "status": "in_progress", "html_url": f"{URL}/a/b/actions/runs/907"}
    replies = {
        "GET /version": {"version": "28.0.0"},
        f"GET {REPO}/actions/runs/907": found,
        f"POST {REPO}/actions/runs/907/cancel": lambda _: httpx2.Response(status),
    }
    result = await (await mock("forgejo", replies)).result(
        "manage_pipeline", action="cancel", projectId=found["html_url"]
    )
    assert words in result.content[0].text


async def test_artifacts_come_with_16(mock):
    replies = {
        f"GET {REPO}/actions/runs/907/artifacts": [
            {"id": 3, "name": "site"},
            {"id": 4, "name": "old", "expired": True},
        ],
        f"GET {REPO}/actions/artifacts/3/zip": lambda _: httpx2.Response(
            200, content=zipped({"a": "é".encode("utf-16")})
        ),
    }
    call = {"action": "artifacts", "projectId": f"{URL}/a/b/actions/runs/7"}
    assert "from version 16" in await (await mock("forgejo", forgejo(version=15))).error("browse_pipelines", **call)
    agent = await mock("forgejo", forgejo(run(7, "success")) | replies)
    assert (await agent.call("browse_pipelines", **call, path="site/a"))["content"] == "é"
    assert "has expired" in await agent.error("browse_pipelines", **call, path="old")


async def test_a_check_that_only_warned_says_so(mock):
    warned = {"statuses": [{"context": "audit", "status": "warning", "description": "2 advisories"}]}
    agent = await mock("forgejo", forgejo() | {f"GET {REPO}/commits/.*/status": warned})
    (row,) = (await agent.call("browse_pipelines", action="get", projectId="a/b"))["items"]
    assert (row["status"], row["reason"]) == ("success", "warning: 2 advisories")


async def test_an_invalid_workflows_one_job_is_explained_and_not_retried(mock):
    job = {"id": 72, "name": "Change", "status": "failure", "task_id": 0, "run_id": 907}
    replies = startable("on: push\njobs: [", version=17) | forgejo(run(7, "failure"), version=17)
    replies |= {f"GET {REPO}/actions/runs/907/jobs": [job], f"GET {REPO}/actions/jobs/72": job}
    agent = await mock("forgejo", replies | {f"GET {REPO}/actions/runs/907": run(7, "failure")})
    found = await agent.call("browse_pipelines", action="diagnose", projectId="a/b", pipeline_id=7)
    assert "ci.yml is not valid YAML" in found["note"]
    assert "before it could start" in found["items"][0]["note"]
    for state, words in (({}, "is invalid"), ({"status": "running"}, "has not ended")):
        job |= state
        for target in ({"pipeline_id": 7}, {"job_id": 72}):
            assert words in await agent.error("manage_pipeline", action="retry", projectId="a/b", **target)
            assert not agent.writes


async def test_a_merge_requests_pipeline_cannot_be_started(mock):
    agent = await mock("forgejo", startable("on: workflow_dispatch"))
    for target in ({"projectId": "a/b!3"}, {"projectId": "a/b", "ref": "refs/pull/3/head"}):
        assert "cannot start a merge request's pipeline" in await agent.error("manage_pipeline", action="run", **target)
        assert not agent.writes


@pytest.mark.parametrize(("attempt", "status", "tail"), [(2, "failure", "attempt last"), (1, "success", "attempt 1")])
async def test_a_job_is_diagnosed_at_the_attempt_in_its_url(mock, attempt, status, tail):
    jobs = {f"GET {REPO}/actions/runs/907/jobs": [{"id": 72, "name": "test", "status": status, "attempt": 2}]}
    agent = await mock("forgejo", forgejo(run(7, status)) | jobs)
    url = f"{URL}/a/b/actions/runs/7/jobs/0/attempt/{attempt}"
    found, listed = [await agent.call("browse_pipelines", action=each, projectId=url) for each in ("diagnose", "get")]
    assert [row["tail"] for row in found["items"]] == [tail]
    assert [row["job_id"] for row in listed["items"]] == [72]
    caveat = "The URL names attempt 1, but the forge tells only the latest attempt's status."
    assert found.get("note") == listed.get("note") == (caveat if attempt == 1 else None)


def behind_passed_statuses(*runs):
    """Give a pull request whose only commit status has passed. See createCommitStatus in services/actions."""
    status = {"context": "CI / plan (push)", "status": "success", "target_url": "/a/b/actions/runs/7/jobs/0"}
    pull = {"number": 1, "state": "open", "mergeable": True, "head": {"label": "fix", "sha": SHA}}
    return forgejo(*runs) | {
        f"GET {REPO}/commits/.*/status": {"state": "success", "statuses": [status]},
        f"GET {REPO}/pulls/1": pull | {"base": {"ref": "main", "repo": {"default_branch": "main"}}},
        f"GET {REPO}/branches/main": {"name": "main"},
        f"GET {REPO}/(pulls/1/reviews|issues/1/comments)": [],
        f"POST {REPO}/pulls/1/merge": lambda _: httpx2.Response(200),
    }


@pytest.mark.parametrize(
    ("status", "auto", "said"),
    [("failure", False, "CI failed on this head (ci.yml)"), ("blocked", True, "would not wait for ci.yml")],
)
async def test_a_run_whose_matrix_was_not_expanded_has_not_passed_though_its_statuses_have(mock, status, auto, said):
    agent = await mock("forgejo", behind_passed_statuses(run(7, status)))
    merge = {"action": "merge", "projectId": "a/b", "number": 1, "sha": SHA, "auto": auto}
    assert said in await agent.error("manage_merge_request", **merge)
    assert not agent.writes


async def test_a_failed_run_that_posts_no_statuses_does_not_hold_up_a_merge(mock):
    agent = await mock("forgejo", behind_passed_statuses(run(8, "failure", "nightly.yml"), run(7, "success")))
    merged = await agent.call("manage_merge_request", action="merge", projectId="a/b", number=1, sha=SHA)
    assert merged["state"] == "merged"


async def test_a_wait_reads_a_run_that_has_ended_once(mock, no_pauses):
    agent = await mock("forgejo", behind_passed_statuses(run(7, "success")))
    news = await agent.call("browse_merge_requests", action="get", projectId="a/b", number=1, wait=60)
    routes = [request.url.path.rpartition("/")[2] for request in agent.requests]
    assert (news["ci"], routes.count("runs")) == ("success", 1)
    assert routes.count("status") > 2


@pytest.mark.parametrize(("all_attempts", "queued"), [(60, 3600), (150, None)])
async def test_the_time_until_a_retry_is_not_called_queued(mock, all_attempts, queued):
    times = {"created": "2026-01-05T10:00:00Z", "started": "2026-01-05T11:00:00Z", "stopped": "2026-01-05T11:01:00Z"}
    agent = await mock("forgejo", forgejo(run(7, "failure") | times | {"duration": all_attempts * 10**9}))
    found = await agent.call("browse_pipelines", action="get", projectId="a/b", pipeline_id=7)
    assert (found["seconds"], found.get("queued")) == (60, queued)


@pytest.mark.parametrize(("attempt", "queued"), [(1, 3600), (2, None)])
async def test_an_older_giteas_retried_job_is_not_called_queued_since_its_first_attempt(mock, attempt, queued):
    times = {"created_at": "2026-01-05T10:00:00Z", "started_at": "2026-01-05T11:00:00Z"}
    job = {"id": 71, "name": "test", "status": "in_progress", "run_attempt": attempt} | times
    running = {"id": 907, "run_number": 7, "status": "in_progress", "html_url": f"{URL}/a/b/actions/runs/7"}
    replies = {
        "GET /version": {"version": "1.25.5"},
        f"GET {REPO}/actions/runs": {"total_count": 1, "workflow_runs": [running]},
        f"GET {REPO}/actions/runs/907/jobs": {"total_count": 1, "jobs": [job]},
    }
    agent = await mock("forgejo", replies)
    found = await agent.call("browse_pipelines", action="get", projectId="a/b", pipeline_id=7)
    assert found.get("queued") == queued
