import json

import pytest

from features.raw_api.helpers import Api


@pytest.fixture
async def api(forge):
    files = {"docs/a b.txt": "one\n", "b.txt": "two\n", "c.txt": "three\n"}
    return Api(await forge.agent(api_writes=True), forge.name, await forge.project(files))


async def test_webhooks_are_created_listed_and_deleted(forge, api):
    if forge.is_gitlab:
        hook, url, key = {"url": forge.url, "token": "hush-hush", "push_events": False}, "url", "hook_id"
    else:
        config = {"url": forge.url, "content_type": "json", "secret": "hush-hush"}
        hook = {"type": "gitea", "active": False, "config": config, "authorization_header": "hush-hush"}
        url, key = "config.url", "id"
    created = await api("POST P/hooks", hook)
    assert (created["status"], len(api.requests)) == (201, 1)
    listed = await api("GET P/hooks")
    assert len(api.agent.requests) == 1
    assert [row[url] for row in listed["items"]] == [forge.url]
    assert listed["items"][0]["push_events" if forge.is_gitlab else "active"] is False
    assert "hush" not in json.dumps([created, listed])
    assert await api("DELETE P/hooks/{id}", {key: created["data"]["id"]}) == {"status": 204}
    assert await forge.api("GET", f"{forge.route(api.project)}/hooks") == []


async def test_branch_protection_is_created_listed_and_deleted(forge, api):
    if forge.is_gitlab:
        route, name, rule = "P/protected_branches", "name", {"push_access_level": 0}
    else:
        route, name, rule = "P/branch_protections", "rule_name", {"required_approvals": "2"}
    await api(f"POST {route}", {name: "release/*", **rule})
    shown = "push_access_levels.access_level" if forge.is_gitlab else "required_approvals"
    listed = await api(f"GET {route}", fields=[name, shown])
    assert listed["items"] == [{name: "release/*", shown: [0] if forge.is_gitlab else 2}]
    await api(f"DELETE {route}/{{name}}", {"name": "release/*"})
    assert (await api(f"GET {route}"))["items"] == []


@pytest.mark.only("gitea")
async def test_odd_paths_reach_their_endpoints(forge, api):
    sha = await forge.commit(api.project, {"d.txt": "four\n"}, branch="fix/one", start="main")
    assert (await api("GET P/contents/{filepath}", {"filepath": "docs/a b.txt"}))["data"]["size"] == 4
    assert (await api("GET P/branches/{branch}", {"branch": "fix/one"}))["data"]["commit.id"] == sha
    assert (await api("GET P/git/refs/{ref}", {"ref": "heads/fix/one"}))["items"][0]["object.sha"] == sha
    assert (await api("GET P/compare/{basehead}", {"basehead": "main...fix/one"}))["data"]["total_commits"] == 1
    assert "+four\n" in (await api("GET P/git/commits/{sha}.{diffType}", {"sha": sha, "diffType": "diff"}))["text"]
    assert "+four\n" in (await api(f"GET /repos/{api.project}/git/commits/{sha}.patch"))["text"]
    page = await api("POST P/wiki/new", {"title": "Guides/Set up", "content_base64": "aGk="})
    read = await api("GET P/wiki/page/{pageName}", {"pageName": page["data"]["sub_url"]})
    assert read["data"]["title"] == "Guides/Set up"


@pytest.mark.only("gitea")
async def test_lists_with_odd_paging_yield_each_row_once(forge, api):
    tree = await api.walk("GET P/git/trees/{sha}", {"sha": "main"}, per_page=2)
    assert [row["path"] for row in tree] == ["b.txt", "c.txt", "docs"]
    await api("PUT P/topics", {"topics": "a,b,c"})
    assert sorted(await api.walk("GET P/topics", per_page=2)) == ["a", "b", "c"]
    await api("POST P/issues", {"title": "One"})
    for word in "xyz":
        await api("POST P/issues/{index}/comments", {"index": "#1", "body": word})
        await api("POST P/wiki/new", {"title": word, "content_base64": "aGk="})
    for route in ("timeline", "comments"):
        rows = await api.walk(f"GET P/issues/1/{route}", per_page=2)
        assert [(row["user"], row["body"]) for row in rows] == [("alice", word) for word in "xyz"]
    assert [row["title"] for row in await api.walk("GET P/wiki/pages", per_page=1)] == list("xyz")


@pytest.mark.only("gitea")
async def test_variable_values_are_masked(api):
    await api("POST P/actions/variables/{variablename}", {"variablename": "DEPLOY", "value": "hush-hush"})
    listed = await api("GET P/actions/variables", fields=["name", "data"])
    assert listed["items"] == [{"name": "DEPLOY", "data": "[secret hidden]"}]


@pytest.mark.only("gitea")
async def test_an_allowlist_hides_forks_and_linked_issues_elsewhere(forge, api):
    other = await forge.project(name="hidden")
    for project, title in ((api.project, "Ours"), (other, "Theirs")):
        await forge.api("POST", f"/repos/{project}/issues", {"title": title})
    await forge.api("POST", f"/repos/{api.project}/forks", {"organization": "acme", "name": f"{forge.unique}-hidden"})
    link = {"index": 1, "body_index": 1, "body_owner": "alice", "body_repo": other.partition("/")[2]}
    await api("POST P/issues/{index}/dependencies", link)
    limited = Api(await forge.agent(api_writes=True, projects=(api.project,)), "gitea", api.project)
    for route in ("GET P/forks", "GET P/issues/1/dependencies"):
        assert len((await api(route))["items"]) == 1
        assert await limited(route) == {"page": 1, "has_next": False, "total": 0, "items": []}
    assert "Theirs" in await api.text("GET P/issues/1/timeline")
    assert "Theirs" not in await limited.text("GET P/issues/1/timeline")
    assert "outside ANYFORGE_PROJECTS" in await limited.error("DELETE P/issues/{index}/dependencies", link)
    assert not limited.agent.writes


async def test_an_exposed_operation_is_a_tool(forge, api):
    names = ("getApiV4ProjectsIdProtectedBranches", "postApiV4ProjectsIdProtectedBranches")
    listing, creating = names if forge.is_gitlab else ("repoListBranchProtection", "repoCreateBranchProtection")
    agent = await forge.agent(api_writes=True, expose=(listing, creating), default_project=api.project)
    name = "name" if forge.is_gitlab else "rule_name"
    await agent.call(creating, **{name: "main"})
    assert (await agent.call(listing, fields=[name]))["items"] == [{name: "main"}]


@pytest.mark.only("gitea")
async def test_nothing_is_created_in_a_feature_that_is_off(forge, api):
    off = dict.fromkeys(("has_issues", "has_pull_requests", "has_releases", "has_wiki"), False)
    await forge.configure(api.project, None, off)
    for route, arguments in {
        "issues": {"title": "One"},
        "pulls": {"title": "One", "head": "work", "base": "main"},
        "releases": {"tag_name": "v1"},
        "wiki/new": {"title": "One", "content_base64": "aGk="},
    }.items():
        assert "turned off" in await api.error(f"POST P/{route}", arguments)
        assert not api.agent.writes
