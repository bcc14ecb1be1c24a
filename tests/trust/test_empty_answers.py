"""An empty answer means that there is nothing. A refusal is reported as one, with its true cause."""

import httpx2
import pytest

NO_USER_SCOPE = httpx2.Response(403, json={"message": "token does not have required scope(s): [read:user]"})


@pytest.mark.only("gitea")
async def test_a_wiki_that_the_user_lacks_is_not_called_empty(forge, agent):
    project = await forge.project({"a": "1"}, owner="acme")
    assert (await agent.call("list_wiki_pages", projectId=project))["total"] == 0
    await agent.call("create_wiki_page", projectId=project, title="Home", content="Hello")
    team = {"name": forge.unique, "permission": "read", "units_map": {"repo.code": "read"}}
    team_id = (await forge.api("POST", "/orgs/acme/teams", team))["id"]
    await forge.api("PUT", f"/teams/{team_id}/repos/{project}")
    await forge.api("PUT", f"/teams/{team_id}/members/bob")
    try:
        bob = await forge.agent("bob")
        assert "may not read the wiki" in await bob.error("list_wiki_pages", projectId=project)
        for tool, arguments in (
            ("search", {"scope": "wiki", "query": "Hello"}),
            ("search", {"scope": "issues", "query": "Hello"}),
            ("browse_issues", {"action": "list"}),
            ("browse_refs", {"action": "releases"}),
        ):
            assert await bob.error(tool, projectId=project, **arguments)
    finally:
        await forge.api("DELETE", f"/teams/{team_id}")
        await forge.api("DELETE", "/orgs/acme/members/bob")


@pytest.mark.only("gitlab")
@pytest.mark.parametrize(
    ("level", "cause"), [("disabled", "issues turned off"), ("private", "may not read the issues")]
)
async def test_issues_that_gitlab_hides_are_not_called_none(forge, level, cause):
    project, bob = await forge.project(public=True), await forge.agent("bob")
    assert (await bob.call("browse_issues", action="list", projectId=project))["total"] == 0
    await forge.configure(project, {"issues_access_level": level}, {})
    assert cause in await bob.error("browse_issues", action="list", projectId=project)


async def test_a_token_that_cannot_look_people_up_still_lists_by_author(mock):
    issues = [{"number": 4, "title": "Crash", "user": {"login": "visitor"}}]
    agent = await mock(
        "forgejo",
        {"GET /repos/o/r": {}, "GET /users?(/.*)?": NO_USER_SCOPE, "GET .*/assignees": [], "GET .*/issues": issues},
    )
    found = await agent.call("browse_issues", action="list", projectId="o/r", author="visitor")
    assert (found["items"][0]["number"], "exact username" in found["note"]) == (4, True)
    assert agent.requests[-1].url.params["created_by"] == "visitor"
    assert "in place of me" in await agent.error("browse_issues", action="list", projectId="o/r", author="me")


async def test_a_full_quota_is_named(mock):
    full = httpx2.Response(413, json={"message": "quota exceeded", "user_id": 1, "username": "o"})
    agent = await mock("forgejo", {"GET /repos/o/r": {"has_wiki": True}, "POST .*": full})
    assert "quota is full" in await agent.error("create_wiki_page", projectId="o/r", title="Home", content="a")


@pytest.mark.parametrize(
    ("project", "cause"),
    [
        ({"id": 1, "path_with_namespace": "o/r"}, "only inside its own project"),
        (httpx2.Response(404, json={"message": "404 Project Not Found"}), "not found"),
        (httpx2.Response(401, json={"message": "401 Unauthorized"}), "the token is wrong"),
    ],
)
async def test_gits_401_blames_the_token_only_if_the_api_does(mock, project, cause):
    denied = httpx2.Response(401, text="HTTP Basic: Access denied.")
    agent = await mock("gitlab", {r".*\.git/.*": denied, "GET /projects/o%2Fr": project})
    assert cause in await agent.error("search", projectId="o/r", scope="code", query="a")


async def test_lint_does_not_vouch_for_a_file_that_it_did_not_check(mock):
    agent = await mock("gitlab", {"GET /projects/o%2Fr": {"id": 1}})
    url = "https://forge.example.com/o/r/-/blob/main/ci/deploy.yml"
    assert "names 'ci/deploy.yml'" in await agent.error("browse_pipelines", action="lint", projectId=url)
