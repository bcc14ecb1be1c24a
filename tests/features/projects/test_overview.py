import httpx2
import pytest

from features.ci.helpers import finish, project_with_ci

README = "# Sums\n\nAdds numbers.\n" + "".join(f"Line {number} of a long guide.\n" for number in range(200))


async def open_issue_and_merge_request(forge, project):
    await forge.api("POST", f"{forge.route(project)}/issues", {"title": "One"})
    await forge.api("POST", f"{forge.route(project)}/issues", {"title": "Two"})
    await forge.commit(project, {"b": "b"}, branch="next", start="main", message="Next [skip ci]")
    if forge.is_gitlab:
        body = {"source_branch": "next", "target_branch": "main", "title": "Next"}
        await forge.api("POST", f"{forge.route(project)}/merge_requests", body)
    else:
        await forge.api("POST", f"{forge.route(project)}/pulls", {"head": "next", "base": "main", "title": "Next"})


async def test_get_oriented_in_a_repository_from_its_url_in_one_call(forge, agent):
    files = {"Readme.md": README, "README.txt": "plain", "src/sum.c": "int"}
    project = await project_with_ci(forge, "test", files=files, description="Adds numbers")
    finish(forge, project, test=("failed", ["no"]))
    await open_issue_and_merge_request(forge, project)

    found = await agent.call("browse_projects", action="overview", projectId=f"{forge.url}/{project}")

    assert agent.calls == 1
    assert len(agent.requests) == (9 if forge.is_gitlab else 8)
    assert (found["description"], found["default_branch"], found["ci"]) == ("Adds numbers", "main", "failed")
    assert (found["open_issues"], found["open_merge_requests"]) == (2, 1)
    assert sorted(found["files"]) == [".gitea/", "README.txt", "Readme.md", "src/"]
    assert [commit["title"] for commit in found["commits"]] == ["Initial commit"]
    readme = found["readme"]
    start_line = readme["rest"].rpartition("=")[2]
    rest = await agent.text("get_file_content", projectId=project, path=readme["path"], start_line=start_line)
    assert README.startswith(readme["content"])
    assert "Line 50 of" in readme["content"]
    assert README.split("\n")[readme["content"].count("\n") + 1] in rest
    assert readme["content"].rpartition("\n")[2] not in rest


async def test_an_empty_project_and_a_missing_one(forge, agent):
    project = await forge.project()
    found = await agent.call("browse_projects", action="overview", projectId=project)
    assert found["empty"]
    assert not {"files", "commits", "readme", "ci"} & found.keys()
    assert "not found" in await agent.error("browse_projects", action="overview", projectId=f"{project}-typo")


@pytest.mark.only("gitea")
async def test_parts_that_are_turned_off_are_left_out(forge, agent):
    project = await forge.project({"README": "Hello\n"})
    await forge.configure(project, {}, {"has_issues": False, "has_pull_requests": False, "has_actions": False})
    found = await agent.call("browse_projects", action="overview", projectId=project)
    assert found["readme"] == {"path": "README", "content": "Hello\n"}
    assert not {"open_issues", "open_merge_requests", "ci"} & found.keys()
    assert (await agent.call("browse_pipelines", action="diagnose", projectId=project))["status"] == "none"
    await forge.add_member(project)
    assert "turned off" in await (await forge.agent("bob")).error("browse_pipelines", action="list", projectId=project)


async def test_the_parts_that_gitlab_refuses_are_named(mock):
    project = {"id": 1, "path_with_namespace": "a/b", "default_branch": "main"}
    agent = await mock(
        "gitlab",
        {
            "GET /projects/a%2Fb": project,
            "GET .*/repository/tree": [{"name": "main.go", "mode": "100644"}],
            "GET .*": lambda _: httpx2.Response(403, json={"message": "403 Forbidden"}),
        },
    )
    found = await agent.call("browse_projects", action="overview", projectId="a/b")
    note = found.pop("note")
    assert all(part in note for part in ("commits", "pipelines", "open_issues", "open_merge_requests"))
    assert found == {"path": "a/b", "default_branch": "main", "ci": "hidden", "files": ["main.go"]}


@pytest.mark.parametrize("hidden", ["issues", "pulls"])
async def test_a_part_that_a_narrow_token_may_not_read_is_named(mock, hidden):
    refusal = {"message": "token does not have at least one of required scope(s): [read:issue]"}
    agent = await mock(
        "forgejo",
        {
            "GET /repos/a/b": {"full_name": "a/b", "empty": True},
            f"GET .*/{hidden}": lambda _: httpx2.Response(403, json=refusal),
            "GET .*/(issues|pulls|commits)": [],
        },
    )
    found = await agent.call("browse_projects", action="overview", projectId="a/b")
    counts = {"issues": "open_issues", "pulls": "open_merge_requests"}
    missing = counts.pop(hidden)
    assert missing not in found and found[counts.popitem()[1]] == 0
    assert found["note"].startswith(f"Could not read {missing}: ") and "lacks a scope" in found["note"]


async def test_an_overview_is_of_the_branch_that_its_url_names(forge, agent):
    project = await forge.project({"README.md": "Old"})
    await forge.commit(project, {"README.md": "New", "b": "1"}, branch="fix/x", start="main", update=["README.md"])
    shown = await agent.call(
        "browse_projects", action="overview", projectId=forge.web(project, "tree/fix/x", "src/branch/fix/x")
    )
    assert shown["ref"].endswith("fix/x")
    assert (shown["readme"]["content"], "b" in shown["files"], len(shown["commits"])) == ("New", True, 2)
