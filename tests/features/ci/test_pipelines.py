import pytest

from anyforge.forges.capabilities import IDS_IN_RUN_URLS, RETRY_PIPELINES
from features.ci.helpers import WORKFLOW_FILE, finish, open_request, post_status, project_with_ci
from runner import workflow

PASSED = ("success", ["all good"])
FAILED = (
    "failed",
    [
        "section_start:1767607201:build[collapsed=true]\r\x1b[0K\x1b[36;1mBuilding\x1b[0;m",
        "::group::Dependencies",
        "fetching 10%\rfetching 55%\rfetching 100%",
        "::endgroup::",
        "\x1b[1msrc/sum.c:7:3: \x1b[31merror:\x1b[0m expected ';'",
        "    return a + b",
        *(f"compiling unit {number}" for number in range(150)),
        "section_end:1767607209:build\r\x1b[0K",
        "\x1b[31;1mJob failed: exit code 1\x1b[0;m",
    ],
)


@pytest.fixture
async def broken(forge):
    project = await project_with_ci(forge, "lint", "build")
    finish(forge, project, lint=PASSED, build=FAILED)
    return project


@pytest.fixture
def browse(agent):
    return lambda action, project, **more: agent.call("browse_pipelines", action=action, projectId=project, **more)


def names(result):
    return [row["name"] for row in result["items"]]


async def test_say_why_ci_failed_in_one_call(forge, agent, browse, broken):
    found = await browse("diagnose", f"{forge.url}/{broken}")
    assert agent.calls == 1
    assert len(agent.requests) == 7
    assert not agent.writes
    assert (found["status"], found["ref"], found["jobs"]) == ("failed", "main", "1 failed, 1 success")
    (job,) = found["items"]
    assert job["name"] == "build"
    assert job["errors"].startswith("5: src/sum.c:7:3: error: expected ';'\n6:     return a + b\n")
    assert job["tail"] == "… 96 or more similar lines\ncompiling unit 148\ncompiling unit 149\nJob failed: exit code 1"
    assert job["total_lines"] == 158
    text = await (await forge.agent(output="text")).text("browse_pipelines", action="diagnose", projectId=broken)
    assert f"```errors\n{job['errors']}\n```" in text


async def test_a_log_is_read_by_tail_range_and_grep(agent, browse, broken):
    job_id = (await browse("get", broken))["items"][0]["job_id"]
    tail = await browse("log", broken, job_id=job_id)
    assert len(agent.requests) == 1
    assert (tail["start_line"], tail["end_line"], tail["total_lines"]) == (59, 158, 158)
    opening = await browse("log", broken, job_id=job_id, start_line=1, end_line=4)
    assert opening["content"] == "Building\nDependencies\nfetching 100%\n"
    found = await browse("log", broken, job_id=job_id, grep="^src.*: ERROR: exp")
    assert found["content"] == "5: src/sum.c:7:3: error: expected ';'"
    first = await browse("log", broken, job_id=job_id, grep="unit")
    assert first["next"] == "start_line=107"
    rest = await browse("log", broken, job_id=job_id, grep="unit", start_line=107)
    assert f"{first['content']}\n{rest['content']}".split("\n") == [f"{n + 7}: compiling unit {n}" for n in range(150)]
    refused = {"action": "log", "projectId": broken}
    assert "RE2" in await agent.error("browse_pipelines", **refused, job_id=job_id, grep="sum(")
    assert not agent.requests
    assert "Missing job_id" in await agent.error("browse_pipelines", **refused)
    assert "Job 999999 not found" in await agent.error("browse_pipelines", **refused, job_id=999_999)


async def test_pasted_urls_name_the_pipeline_and_the_job(forge, agent, browse, broken):
    found = await browse("get", broken)
    assert (await browse("get", found["url"])) == found
    assert len(agent.requests) == (4 if forge.is_gitlab else 2)
    for place, name, last in ((0, "lint", "all good"), (1, "build", "exit code 1")):
        job_id = next(row["job_id"] for row in found["items"] if row["name"] == name)
        url = f"{found['url']}/jobs/{job_id if forge.can(IDS_IN_RUN_URLS) else place}"
        url = forge.web(broken, f"jobs/{job_id}") if forge.is_gitlab else url
        assert (await browse("log", url))["content"].endswith(last)
    assert (await agent.call("browse_pipelines", action="log", job_id=url))["job_id"] == job_id
    assert names(await browse("diagnose", url)) == names(await browse("diagnose", broken, job_id=job_id)) == ["build"]
    assert "only one" in await agent.error("browse_pipelines", action="get", projectId=found["url"], ref="main")
    unknown = await agent.error("browse_pipelines", action="get", projectId=broken, pipeline_id=999_999)
    assert "Pipeline 999999 not found" in unknown


async def test_refs_and_merge_requests_choose_their_own_pipeline(forge, agent, browse):
    project = await project_with_ci(forge, "test")
    finish(forge, project, test=PASSED)
    sha = await forge.commit(project, {"a": "a"}, branch="fix/sum", start="main")
    finish(forge, project, "fix/sum", test=("failed", ["FAILED test_sum"]))
    passing = await browse("diagnose", project)
    assert (passing["status"], passing["note"], passing["items"]) == ("success", "No job has failed.", [])
    for ref in ("fix/sum", sha[:10]):
        assert (await browse("diagnose", project, ref=ref))["items"][0]["tail"] == "FAILED test_sum"
    branch_url = forge.web(project, "tree/fix/sum", "src/branch/fix/sum")
    assert (await browse("get", branch_url))["status"] == "failed"
    assert "no branch, tag or commit" in await agent.error("browse_pipelines", action="get", projectId=project, ref="x")

    rows = await agent.walk("browse_pipelines", action="list", projectId=project, per_page=1)
    assert len(agent.requests) == 1
    assert [(row["ref"], row["status"]) for row in rows] == [("fix/sum", "failed"), ("main", "success")]
    for wanted in ({"ref": "fix/sum"}, {"ref": rows[0]["sha"]}, {"status": "failure"}):
        assert (await browse("list", project, **wanted))["items"] == rows[:1]
    assert (await browse("list", project, status="running"))["items"] == []

    await open_request(forge, project, "fix/sum")
    found = await browse("diagnose", forge.web(project, "merge_requests/1", "pulls/1"))
    assert (found["pipeline_id"], names(found)) == (rows[0]["pipeline_id"], ["test"])


async def test_a_commit_that_skipped_ci_shows_the_last_pipeline(forge, browse, broken):
    await forge.commit(broken, {"notes": "n"}, message="Notes [skip ci]")
    found = await browse("diagnose", broken)
    assert names(found) == ["build"]
    assert "an earlier one's" in found["note"]


async def test_external_ci_is_read_from_commit_statuses(forge, agent, browse):
    project = await forge.project()
    assert "no commits" in await agent.error("browse_pipelines", action="diagnose", projectId=project)
    sha = await forge.commit(project, {"a": "a"})
    assert (await browse("diagnose", project))["status"] == "none"
    await post_status(forge, project, sha, "lint", True)
    await post_status(forge, project, sha, "jenkins", False, "3 tests failed")
    assert names(await browse("get", project)) == ["jenkins", "lint"]
    found = await browse("diagnose", project)
    assert found["status"] == "failed"
    details = {"stage": "external", "reason": "3 tests failed", "url": "https://ci.example.com/jenkins"}
    assert found["items"] == [{"name": "jenkins", "status": "failed", **details}]


async def test_a_writer_who_is_not_the_owner_gets_runs_and_logs(forge, broken):
    await forge.add_member(broken)
    bob = await forge.agent("bob")
    (row,) = (await bob.call("browse_pipelines", action="list", projectId=broken, ref="main"))["items"]
    assert row["status"] == "failed"
    found = await bob.call("browse_pipelines", action="diagnose", projectId=broken)
    assert found["pipeline_id"] == row["pipeline_id"]
    assert "expected ';'" in found["items"][0]["errors"]
    jobs = await bob.call("browse_pipelines", action="get", projectId=broken, pipeline_id=row["pipeline_id"])
    assert names(jobs) == ["build", "lint"]


@pytest.mark.only("gitea")
@pytest.mark.parametrize("public", [True, False])
async def test_a_writer_learns_what_failed_even_when_no_id_is_found(forge, monkeypatch, public):
    monkeypatch.setattr("anyforge.features.ci.forgejo.run_tasks.IDS_TRIED", 0)
    project = await project_with_ci(forge, "build", "deploy", public=public)
    finish(forge, project, build=FAILED)
    await forge.add_member(project)
    found = await (await forge.agent("bob")).call("browse_pipelines", action="diagnose", projectId=project)
    (job,) = found["items"]
    assert found["jobs"] == "1 failed, 1 pending"
    if forge.can(IDS_IN_RUN_URLS):
        assert (job["name"], "expected ';'" in job["errors"]) == ("build", True)
        return
    assert (job["name"], job["url"]) == ("CI / build (push)", forge.web(project, forgejo="actions/runs/1/jobs/0"))
    assert "expected ';'" in job["errors"] if public else "owner's token" in job["note"]


async def test_run_starts_a_pipeline_on_the_default_branch(forge, agent, browse):
    on = "{push: {}, workflow_dispatch: {inputs: {level: {type: string}}}}"
    project = await forge.project({WORKFLOW_FILE: workflow("test", on=on)})
    finish(forge, project, test=PASSED)
    assert "KEY=value" in await agent.error("manage_pipeline", action="run", projectId=project, inputs=["level"])
    started = await agent.call("manage_pipeline", action="run", projectId=project, inputs=["level=a=b"])
    assert len(agent.requests) == (3 if forge.is_gitlab else 7 if forge.can(IDS_IN_RUN_URLS) else 8)
    assert b'"inputs":{"level":"a=b"}' in agent.writes[0].content
    assert (started["status"], started["ref"]) == ("pending", "main")
    assert [r["pipeline_id"] for r in (await browse("list", project, status="pending"))["items"]] == [
        started["pipeline_id"]
    ]
    await agent.error("manage_pipeline", action="run", projectId=project, ref="missing")
    assert (await browse("list", project))["total"] == 2


@pytest.mark.only("gitea")
async def test_gitea_refuses_by_name_before_any_write(forge, agent):
    startable = workflow("test", on="workflow_dispatch")
    folder = WORKFLOW_FILE.rpartition("/")[0]
    files = {f"{folder}/{name}": startable for name in ("a.yml", "b.yaml")}
    project = await forge.project(files | {f"{folder}/nightly.yml": workflow("test", on="release")})
    for arguments, words in [
        ({"action": "run"}, "one of: a.yml, b.yaml"),
        ({"action": "run", "workflow": "c"}, "The files are: a.yml"),
        ({"action": "run", "workflow": "nightly"}, "workflow_dispatch"),
        ({"action": "run", "workflow": "a.yml", "inputs": ["typo=1"]}, "declares no input 'typo'"),
        ({"action": "run", "variables": ["A=1"]}, "cannot take variables"),
        ({"action": "run", "job_id": 1}, "cannot start a manual job"),
        ({"action": "cancel", "pipeline_id": 1}, "cannot cancel a run. It can from version 28"),
    ]:
        assert words in await agent.error("manage_pipeline", projectId=project, **arguments)
        assert not agent.writes
    await forge.api("POST", f"{forge.route(project)}/tags", {"tag_name": "v1", "target": "main"})
    started = await agent.call("manage_pipeline", action="run", projectId=project, workflow="B", ref="v1")
    (row,) = (await agent.call("browse_pipelines", action="list", projectId=project, ref="v1"))["items"]
    assert (row["pipeline_id"], row["workflow"]) == (started["pipeline_id"], "b.yaml")


@pytest.mark.only("gitea")
async def test_a_workflow_in_a_subfolder_is_started_and_not_its_namesake(forge, agent):
    startable, folder = workflow("test", on="workflow_dispatch"), WORKFLOW_FILE.rpartition("/")[0]
    project = await forge.project({f"{folder}/{name}": startable for name in ("ci.yml", "ops/ci.yml", "ops/ship.yml")})
    call = {"action": "run", "projectId": project}
    for typed, file in [(f"{folder}/ops/ci.yml", "ops/ci.yml"), ("ci", "ci.yml"), ("ship", "ops/ship.yml")]:
        started = await agent.call("manage_pipeline", **call, workflow=typed)
        newest, *_ = (await agent.call("browse_pipelines", action="list", projectId=project))["items"]
        assert (newest["pipeline_id"], newest["workflow"]) == (started["pipeline_id"], file)
        (listed, *_) = (await agent.call("browse_pipelines", action="list", projectId=project, workflow=typed))["items"]
        assert listed["pipeline_id"] == started["pipeline_id"]
    assert "no workflow 'dev/ci.yml'" in await agent.error("manage_pipeline", **call, workflow="dev/ci.yml")


async def test_other_projects_are_out_of_reach_under_an_allowlist(forge):
    agent = await forge.agent(projects=("acme/*",))
    project = await forge.project()
    for action in ("log", "diagnose", "artifacts", "run"):
        tool = "manage_pipeline" if action == "run" else "browse_pipelines"
        target = {"ref": "main"} if action == "run" else {"job_id": 1}
        assert "ANYFORGE_PROJECTS" in await agent.error(tool, action=action, projectId=project, **target)
        assert all(request.url.path.endswith("/version") for request in agent.requests)


async def test_list_finds_what_get_finds_for_a_branch_that_only_its_merge_request_builds(forge, agent, browse):
    project = await forge.project({WORKFLOW_FILE: workflow("test", on="pull_request")})
    sha = await forge.commit(project, {"a": "a"}, branch="fix", start="main")
    await open_request(forge, project, "fix")
    in_request = {"source": "merge_request_event", "sha": sha}
    finish(forge, project, "refs/merge-requests/1/head", in_request, test=FAILED)
    found = await browse("get", project, ref="fix")
    (row,) = (await browse("list", project, ref="fix"))["items"]
    assert (row["pipeline_id"], row["status"]) == (found["pipeline_id"], "failed")
    for wanted in ({"number": 1}, {"ref": row["ref"]}):
        assert (await browse("list", project, **wanted))["items"] == [row]
        assert (await browse("get", project, **wanted))["pipeline_id"] == row["pipeline_id"]
    await forge.commit(project, {"b": "b"}, branch="fix", message="Notes [skip ci]")
    assert (await browse("get", project, ref="fix"))["pipeline_id"] == row["pipeline_id"]
    assert (await browse("list", project, ref="fix"))["items"] == [row]
    assert (await browse("list", project, ref="fix", status="success"))["items"] == []
    assert (await browse("list", project, ref="main"))["items"] == []
    assert "no merge request 9" in await agent.error("browse_pipelines", action="list", projectId=project, number=9)


async def test_a_pipelines_id_is_the_number_in_its_url_in_any_project(forge, browse, broken):
    """Ids count across the instance, so in a second project they are not the runs' numbers."""
    second = await project_with_ci(forge, "docs")
    finish(forge, second, docs=PASSED)
    found = await browse("get", second)
    assert found["url"].endswith(f"/{found['pipeline_id']}")
    assert (await browse("list", second))["items"][0]["pipeline_id"] == found["pipeline_id"]
    assert await browse("get", found["url"]) == await browse("get", second, pipeline_id=found["pipeline_id"]) == found
    job_id = found["items"][0]["job_id"]
    assert await browse("get", second, job_id=job_id) == found | {"job_id": job_id, "pipeline_status": "success"}


async def test_retry_runs_the_failed_jobs_again_wherever_the_version_can(forge, agent, browse, broken):
    before = await browse("get", broken)
    call = {"action": "retry", "projectId": broken}
    if not forge.can(RETRY_PIPELINES):
        assert "It can from version 1.26" in await agent.error("manage_pipeline", **call, pipeline_id=1)
        assert not agent.writes
        return
    await agent.call("manage_pipeline", **call, pipeline_id=before["pipeline_id"])
    assert (await browse("get", broken))["jobs"] == "1 pending, 1 success"
    if not forge.is_gitlab:
        assert "has not ended" in await agent.error("manage_pipeline", **call, pipeline_id=before["pipeline_id"])
        finish(forge, broken, build=FAILED)
    lint = next(row["job_id"] for row in (await browse("get", broken))["items"] if row["name"] == "lint")
    url = forge.web(broken, f"jobs/{lint}", f"actions/runs/{before['pipeline_id']}/jobs/{lint}")
    again = await agent.call("manage_pipeline", action="retry", projectId=url)
    jobs = {row["name"]: (row["job_id"], row["status"]) for row in (await browse("get", broken))["items"]}
    assert jobs["lint"] == (again["job_id"], "pending")
