"""Older GitLabs, and compatible servers that have only the documented core of its API."""

import hashlib
import json

import httpx2
import pytest

P = r"/projects/team%2Fapp"
SHA = "a" * 40
COMMITS = [{"id": f"{n}" * 40, "author_name": name, "message": "Work"} for n, name in enumerate(("Ann", "Bo", "Ann"))]


def sent(agent):
    return json.loads(agent.writes[-1].content)


def paged(rows, request):
    size = int(request.url.params["per_page"])
    return rows[(int(request.url.params.get("page", 1)) - 1) * size :][:size]


async def test_lists_are_sent_as_the_docs_spell_them(mock):
    labels = [{"id": 1, "name": "bug"}, {"id": 2, "name": "ui"}]
    replies = {f"GET {P}/labels": labels, f"GET {P}/issues|GET /projects": [], f"POST {P}/issues": {"iid": 1}}
    agent = await mock("gitlab", replies)
    await agent.call("browse_issues", action="list", projectId="team/app", labels=["bug", "ui"])
    assert agent.requests[-1].url.params["labels"] == "bug,ui"
    await agent.call("browse_projects", action="search", topics=["a", "b"])
    assert agent.requests[-1].url.params["topic"] == "a,b"
    await agent.call("manage_issue", action="create", projectId="team/app", title="New", add_labels=["bug", "ui"])
    assert sent(agent)["labels"] == "bug,ui"


@pytest.mark.parametrize("keeps", [lambda text, commit: True, lambda text, commit: text in commit["author_name"]])
async def test_author_holds_where_it_is_ignored_or_taken_as_plain_text(mock, keeps):
    def log(request):
        return paged([commit for commit in COMMITS if keeps(request.url.params.get("author", ""), commit)], request)

    agent = await mock("gitlab", {f"GET {P}/repository/commits": log})
    rows = await agent.walk("browse_commits", action="list", projectId="team/app", author="Ann", per_page=1)
    assert [row["sha"] for row in rows] == ["0" * 10, "2" * 10]


async def test_a_file_served_without_headers_can_be_replaced(mock):
    replies = {
        f"GET {P}/repository/files/a.txt/raw": lambda request: httpx2.Response(200, text="old\n"),
        f"GET {P}/repository/branches/main": {"commit": {"id": SHA}},
        f"POST {P}/repository/commits": {"id": SHA},
    }
    agent = await mock("gitlab", replies)
    token = (await agent.call("get_file_content", projectId="team/app", path="a.txt"))["last_commit_sha"]
    assert hashlib.sha1(b"blob 4\0old\n").hexdigest().startswith(token)
    edit = {"op": "update", "path": "a.txt", "content": "new\n", "last_commit_sha": token}
    made = await agent.call("commit_files", projectId="team/app", branch="main", message="Edit", files=[edit])
    assert (made["lines_added"], made["lines_removed"]) == (1, 1)


async def test_routes_that_only_add_detail_may_be_absent(mock):
    replies = {
        f"GET {P}/pipelines/1": {"id": 1, "status": "failed", "sha": SHA},
        f"GET {P}/pipelines/1/jobs": [{"id": 7, "name": "lint", "status": "failed"}],
        f"GET {P}/merge_requests/1": {"iid": 1, "title": "Tidy", "state": "opened", "sha": SHA},
        f"GET {P}/(merge_requests/1/(diffs|discussions)|pipelines)": [],
        "GET /users": [{"id": 5, "username": "bob"}],
        f"POST {P}/issues": {"iid": 1, "assignees": [{"username": "bob"}]},
    }
    agent = await mock("gitlab", replies)
    assert "lint" in await agent.text("browse_pipelines", action="get", projectId="team/app", pipeline_id=1)
    assert "Tidy" in await agent.text("browse_merge_requests", action="get", projectId="team/app", number=1)
    assert (await agent.call("browse_namespaces", action="verify", namespaceId="nobody"))["exists"] is False
    await agent.call("manage_issue", action="create", projectId="team/app", title="New", assignees=["bob"])
    assert sent(agent)["assignee_ids"] == [5]


@pytest.mark.parametrize(("version", "started"), [("17.9.2-ee", False), ("17.10.0", True), ("18.0.1", True)])
async def test_inputs_are_refused_where_they_would_be_ignored(mock, version, started):
    agent = await mock("gitlab", {"GET /version": {"version": version}, f"POST {P}/pipeline": {"id": 1}})
    result = await agent.result("manage_pipeline", action="run", projectId="team/app", ref="main", inputs=["a=b"])
    assert (not result.is_error, bool(agent.writes)) == (started, started)


@pytest.mark.parametrize(("title", "kept"), [("First Steps", "guides/First Steps"), ("Other", "guides/First-Steps")])
async def test_a_wiki_edit_sends_the_title_that_keeps_the_page_in_place(mock, title, kept):
    page = {"slug": "guides/First-Steps", "title": title, "content": "old", "format": "markdown"}
    agent = await mock("gitlab", {f"(GET|PUT) {P}/wikis/guides%2FFirst-Steps": page})
    await agent.call("update_wiki_page", owner="team", repo="app", page_name=page["slug"], content="new")
    assert sent(agent)["title"] == kept


@pytest.mark.only("gitlab")
@pytest.mark.parametrize("size", [1, 3, 20])
async def test_a_search_for_refs_counts_and_pages_only_its_matches(forge, agent, size):
    project = await forge.project({"a.txt": "a"})
    for name in ("fix-a", "fix-b", "fix-c", "other"):
        await agent.call("create_branch", project_id=project, branch=name, ref="main")
    arguments = {"action": "branches", "projectId": project, "search": "fix", "per_page": size}
    assert [row["name"] for row in await agent.walk("browse_refs", **arguments)] == ["fix-a", "fix-b", "fix-c"]
    assert (await agent.call("browse_refs", **arguments))["total"] == 3
    assert len(agent.requests) == 1


async def test_group_milestones_are_asked_for_as_every_version_reads_it(mock):
    def milestones(request):
        return [{"id": 3, "title": "Q1", "group_id": 9}] if "include_parent_milestones" in request.url.params else []

    agent = await mock("gitlab", {f"GET {P}/milestones": milestones, f"POST {P}/issues": {"iid": 1}})
    await agent.call("manage_issue", action="create", projectId="team/app", title="New", milestone="Q1")
    assert sent(agent)["milestone_id"] == 3


async def test_user_filters_that_are_ignored_are_applied_or_refused(mock):
    users = [{"id": 1, "username": "ann", "state": "active"}, {"id": 2, "username": "bo", "state": "blocked"}]
    agent = await mock("gitlab", {"GET /users": lambda request: paged(users, request)})
    assert [row["username"] for row in await agent.walk("get_users", exclude_active=True, per_page=1)] == ["bo"]
    for name in ("humans", "exclude_humans"):
        assert "ignores humans and exclude_humans" in await agent.error("get_users", **{name: True})
    await agent.call("get_users", search="ann")
    assert [request.url.params["without_project_bots"] for request in agent.requests] == ["true"]


async def test_a_subgroup_is_found_by_its_path_without_full_path_search(mock):
    groups = [{"id": 1, "full_path": "acme"}, {"id": 2, "full_path": "acme/tools"}]
    agent = await mock("gitlab", {"GET /namespaces": lambda request: [] if "search" in request.url.params else groups})
    found = await agent.call("browse_namespaces", action="list", search="Acme/to")
    assert [row["path"] for row in found["items"]] == ["acme/tools"]
