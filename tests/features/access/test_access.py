"""Members, branch protection and new groups."""

import pytest

from standin.state import MAINTAINER, REPORTER


@pytest.fixture
def access(agent):
    def of(**place):
        async def call(action, *, refused=False, **arguments):
            return await (agent.error if refused else agent.call)("manage_access", action=action, **place, **arguments)

        return call

    return of


async def roles(agent, **place):
    return {row["username"]: row["role"] for row in (await agent.call("list_project_members", **place))["items"]}


async def test_a_member_is_added_changed_and_removed(forge, agent, access):
    project = await forge.project()
    call, (read, write) = access(projectId=project), ("reporter", "developer") if forge.is_gitlab else ("read", "write")
    assert await call("add_member", username="@Bob", role="read") == {"username": "bob", "role": read}
    assert await call("add_member", username="bob", role="write") == {
        "username": "bob",
        "role": write,
        "previous_role": read,
    }
    assert (await roles(agent, project_id=project))["bob"] == write
    assert await call("remove_member", username="bob") == {"username": "bob", "removed": True, "previous_role": write}
    assert "bob" not in await roles(agent, project_id=project)
    for action, arguments, said in (
        ("remove_member", {"username": "bob"}, "no direct member"),
        ("remove_member", {"username": "alice"}, "the role owner"),
        ("add_member", {"username": "bo", "role": "read"}, "no user 'bo'"),
        ("add_member", {"username": "bob", "role": "developer"}, "write a developer"),
    ):
        assert said in await call(action, refused=True, **arguments)
        assert not agent.writes


async def test_a_new_group_is_private_and_its_members_reach_its_projects(forge, agent, access):
    group, write = f"{forge.unique}-team", "developer" if forge.is_gitlab else "write"
    call = access(namespace=group)
    made = await call("create_group", name="The Team")
    assert (made["path"], made["visibility"]) == (group, "private")
    project = (await agent.call("manage_repository", action="create", name="app", namespace=group))["path"]
    assert (await call("add_member", username="bob", role="write"))["role"] == write
    assert await roles(agent, namespace=group) == {"alice": "owner", "bob": write}
    bob = await forge.agent("bob")
    await bob.call(
        "commit_files",
        projectId=project,
        branch="work",
        message="Start",
        files=[{"op": "create", "path": "a", "content": "a"}],
    )
    assert "already so" in (await call("add_member", username="bob", role="write"))["note"]
    in_project = access(projectId=project)
    if forge.is_gitlab:
        assert "greater than or equal" in await in_project("add_member", refused=True, username="bob", role="read")
        await in_project("add_member", username="bob", role="write")
    else:
        assert "their role here is write" in (await in_project("add_member", username="bob", role="read"))["note"]
    assert (await call("remove_member", username="bob"))["previous_role"] == write
    assert await roles(agent, namespace=group) == {"alice": "owner"}
    assert "bob" in await roles(agent, project_id=project)
    assert "is a user" in await access(namespace="bob")("add_member", refused=True, username="alice", role="read")


@pytest.mark.only("gitea")
async def test_an_organisations_writer_is_not_called_a_reader(forge, agent, access):
    call = access(namespace=f"{forge.unique}-team")
    await call("create_group")
    await call("add_member", username="bob", role="admin")
    assert "allows more" in await call("add_member", refused=True, username="bob", role="read")
    assert "read, write and admin" in await call("add_member", refused=True, username="bob", role="maintain")


async def test_several_people_are_added_in_one_call_or_none_is(forge, agent, access):
    project = await forge.project()
    call = access(projectId=project)
    assert "no user 'nobody'" in await call("add_member", refused=True, username="bob,nobody", role="read")
    assert not agent.writes
    added = await call("add_member", username="bob, @root, Bob", role="read")
    assert [row["username"] for row in added["items"]] == ["bob", "root"]
    assert {"bob", "root"} <= {*await roles(agent, project_id=project)}


async def test_a_named_team_is_made_joined_and_left(forge, agent, access):
    group = f"{forge.unique}-lab"
    call = access(namespace=group)
    await call("create_group")
    if forge.is_gitlab:
        assert "A subgroup" in await call("add_member", refused=True, username="bob", role="read", team="survey")
        return
    added = await call("add_member", username="bob,alice", role="write", team="survey")
    assert "the new team survey" in added["items"][0]["note"] and "Owners allows more" in added["items"][1]["note"]
    (team,) = [team for team in await forge.api("GET", f"/orgs/{group}/teams") if team["name"] == "survey"]
    assert {user["login"] for user in await forge.api("GET", f"/teams/{team['id']}/members")} == {"alice", "bob"}
    for action, arguments, said in (
        ("add_member", {"username": "root", "role": "read", "team": "Survey"}, "gives the role write"),
        ("add_member", {"username": "root", "role": "admin", "team": "Owners"}, "gives the role owner"),
        ("remove_member", {"username": "bob", "team": "survy"}, "Nearest: 'survey'"),
        ("remove_member", {"username": "bob", "team": "Owners"}, "no direct member of Owners"),
    ):
        assert said in await call(action, refused=True, **arguments)
        assert not agent.writes
    assert (await call("remove_member", username="alice", team="survey"))["previous_teams"] == ["survey"]
    assert await roles(agent, namespace=group) == {"alice": "owner", "bob": "write"}


async def test_a_rule_is_made_and_removed_with_what_would_restore_it(forge, agent, access):
    call = access(projectId=await forge.project({"a": "a"}))
    assert "note" not in await call("protect_branch", branch="main")
    assert "already so" in (await call("protect_branch", branch="main"))["note"] and not agent.writes
    await call("protect_branch", branch="release/*")
    assert "The rules are for" in await call("unprotect_branch", refused=True, branch="release/1")
    assert "release/*" in (await call("unprotect_branch", branch="release/*"))["previous_rule"].values()
    assert "No branch has this name" in (await call("protect_branch", branch="mian"))["note"]


@pytest.mark.only("gitea")
async def test_a_rule_is_only_ever_tightened_on_gitea(forge, agent, access):
    project = await forge.project({"a": "a"})
    rules, call = f"{forge.route(project)}/branch_protections", access(projectId=project)
    strict = {"required_approvals": 2, "require_signed_commits": True, "enable_status_check": True}
    await forge.api("POST", rules, {"rule_name": "release/*", "status_check_contexts": ["test"]} | strict)
    assert "already covers" in await call("protect_branch", refused=True, branch="release/1")
    assert "never weakens" in await call("protect_branch", refused=True, branch="release/*", approvals=1)
    tightened = await call("protect_branch", branch="release/*", approvals=3, checks=["lint"])
    assert (tightened["approvals"], tightened["checks"]) == (3, ["test", "lint"])
    assert (await forge.api("GET", rules))[0]["require_signed_commits"]


@pytest.mark.only("gitlab")
async def test_a_rule_is_only_ever_tightened_on_gitlab(forge, agent, access):
    project = await forge.project({"a": "a"})
    call, locked = access(projectId=project), {"push_access_level": 0, "merge_access_level": MAINTAINER}
    await forge.api("POST", f"{forge.route(project)}/protected_branches", {"name": "release/*"} | locked)
    for branch in ("release/1", "*", "*-stable"):
        assert "is stricter" in await call("protect_branch", refused=True, branch=branch)
    assert "Premium" in await call("protect_branch", refused=True, branch="main", approvals=2) and not agent.writes
    assert "cannot require named checks" in await call("protect_branch", refused=True, branch="main", checks=["test"])
    forge.standin.state.edition = "premium"
    await call("protect_branch", branch="main", approvals=1)
    await call("protect_branch", branch="main", approvals=2)
    await call("protect_branch", branch="stable", approvals=2)
    assert "never weakens" in await call("protect_branch", refused=True, branch="main", approvals=1)
    assert "other branches" in await call("protect_branch", refused=True, branch="main", approvals=3)
    [rule] = await forge.api("GET", f"{forge.route(project)}/approval_rules")
    assert (rule["approvals_required"], [each["name"] for each in rule["protected_branches"]]) == (
        2,
        ["main", "stable"],
    )


@pytest.mark.only("gitlab")
async def test_a_looser_rule_that_still_lets_developers_push_is_named(forge, access):
    project = await forge.project({"a": "a"})
    await forge.api("POST", f"{forge.route(project)}/protected_branches", {"name": "ma*", "push_access_level": 30})
    made = await access(projectId=project)("protect_branch", branch="main")
    assert made["may_push"] == "Maintainers, Developers + Maintainers"
    assert "The rule for ma* also covers it" in made["note"]


@pytest.mark.only("gitlab")
async def test_a_group_is_changed_only_if_all_of_it_is_allowed(forge):
    call = {"action": "add_member", "namespace": "acme", "username": "bob", "role": "read"}
    narrow, wide = await forge.agent(projects=("acme/app",)), await forge.agent(projects=("acme/*",))
    assert "ANYFORGE_PROJECTS" in await narrow.error("manage_access", **call) and not narrow.writes
    assert (await wide.call("manage_access", **call))["role"] == "reporter"


@pytest.mark.only("gitlab")
@pytest.mark.usefixtures("no_pauses")
async def test_a_role_that_gitlab_has_yet_to_replace_is_not_taken_for_a_groups(forge, access):
    path = await forge.project(owner="acme")
    project, call = forge.standin.state.project(path), access(projectId=path)
    project.namespace.members["bob"], project.store["stale_lists"] = REPORTER, 2
    assert "note" not in await call("add_member", username="bob", role="maintain")
    assert "note" not in await call("add_member", username="bob", role="write")
    assert "the role reporter" in (await call("remove_member", username="bob"))["note"]
    project.store["stale_lists"] = 100
    assert "yet to apply" in (await call("add_member", username="bob", role="write"))["note"]


@pytest.mark.only("gitlab")
async def test_unprotecting_says_what_becomes_of_an_approval_rule(forge, access):
    forge.standin.state.edition = "premium"
    call = access(projectId=await forge.project({"a": "a"}))
    for branch, approvals in (("main", 2), ("stable", 2), ("other", None)):
        await call("protect_branch", branch=branch, approvals=approvals)
    assert "note" not in await call("unprotect_branch", branch="other")
    assert "requires 2, no longer names it" in (await call("unprotect_branch", branch="stable"))["note"]
    assert "now holds for every branch" in (await call("unprotect_branch", branch="main"))["note"]
