import httpx2
import pytest

READERS = {
    "browse_projects",
    "browse_namespaces",
    "browse_events",
    "get_users",
    "list_project_members",
    "download_attachment",
}


async def test_a_repository_is_private_unless_told_otherwise(forge, agent):
    for number, (asked, expected) in enumerate(((None, "private"), ("private", "private"), ("public", "public"))):
        made = await agent.call("manage_repository", action="create", name=f"{forge.unique}{number}", visibility=asked)
        assert len(agent.requests) == 1
        stored = await forge.api("GET", forge.route(made["path"]))
        assert (
            made["visibility"] == stored.get("visibility", "private" if stored.get("private") else "public") == expected
        )
    assert "already" in await agent.error("manage_repository", action="create", name=f"{forge.unique}0")


async def test_create_in_a_group_with_a_first_branch(forge, agent):
    group = await agent.call("browse_namespaces", action="get", namespaceId="acme")
    options = {"action": "create", "initialize_with_readme": True, "default_branch": "trunk", "description": "New"}
    made = await agent.call("manage_repository", name=f"Café {forge.unique}", namespace_id=group["id"], **options)
    assert (made["path"], made["default_branch"]) == (f"acme/cafe-{forge.unique}", "trunk")
    stored = await agent.call("browse_projects", action="get", projectId=made["url"])
    assert (stored["description"], stored.get("empty")) == ("New", None)
    own = await agent.call("manage_repository", action="create", path=forge.unique, namespace_path="Alice")
    assert own["path"] == f"alice/{forge.unique}"


async def test_a_bad_request_creates_nothing(forge, agent):
    unsupported = {"default_branch": "trunk"} if forge.is_gitlab else {"visibility": "internal"}
    for arguments, cause in (
        ({"name": None}, "needs name"),
        ({"name": "acme/new"}, "namespace_path"),
        ({"path": "two words"}, "path cannot be"),
        ({"namespace_path": "typo"}, "not found"),
        ({"namespace_path": "bob"}, "bob"),
        ({"namespace_path": "acme", "namespace_id": 1}, "not both"),
        ({"projectId": "alice/demo"}, "does not take projectId"),
        (unsupported, next(iter(unsupported))),
    ):
        assert cause in await agent.error("manage_repository", action="create", **{"name": "new"} | arguments)
        assert not agent.writes


async def test_a_fork_is_ready_when_it_is_reported(forge, agent):
    project = await forge.project({"a.txt": "a"})
    fork = await agent.call(
        "manage_repository", action="fork", projectId=project, namespace="acme", fork_name=forge.unique
    )
    assert (fork["path"], fork["visibility"], fork["import_status"]) == (f"acme/{forge.unique}", "private", "finished")
    assert len(agent.requests) == 3
    assert (await agent.call("browse_projects", action="get", projectId=fork["path"]))["forked_from"] == project


@pytest.mark.parametrize(
    ("poll", "status", "note"),
    [
        ({"id": 7, "import_status": "started"}, "started", "still copying"),
        ({"id": 7, "import_status": "failed", "import_error": "disk full"}, "failed", "disk full"),
        (httpx2.Response(500), "scheduled", "still copying"),
    ],
)
async def test_an_unfinished_fork_reports_its_state(mock, no_pauses, poll, status, note):
    replies = {"POST /projects/a%2Fb/fork": {"id": 7, "import_status": "scheduled"}, "GET /projects/7": poll}
    fork = await (await mock("gitlab", replies, timeout=2)).call("manage_repository", action="fork", projectId="a/b")
    assert (fork["id"], fork["import_status"]) == (7, status)
    assert note in fork["note"]


async def test_the_allowlist_covers_the_source_and_the_target(forge):
    source, hidden = await forge.project({"a.txt": "a"}), await forge.project()
    name = source.partition("/")[2]
    agent = await forge.agent(projects=(source, f"acme/{forge.unique}*"))
    for arguments in (
        {"action": "create", "name": f"{forge.unique}-own"},
        {"action": "create", "name": forge.unique, "path": "elsewhere", "namespace_path": "acme"},
        {"action": "fork", "projectId": source, "name": "elsewhere", "namespace_path": "acme"},
        {"action": "fork", "projectId": source, "path": f"{forge.unique}-own"},
        {"action": "fork", "projectId": hidden, "namespace_path": "acme"},
    ):
        assert "ANYFORGE_PROJECTS" in await agent.error("manage_repository", **arguments)
        assert not agent.writes
    fork = await agent.call("manage_repository", action="fork", projectId=source, namespace_path="acme")
    made = await agent.call("manage_repository", action="create", name=forge.unique, namespace_path="acme")
    assert (fork["path"], made["path"]) == (f"acme/{name}", f"acme/{forge.unique}")


@pytest.mark.parametrize("family", ["gitlab", "forgejo"])
async def test_read_only_mode_keeps_the_readers_and_refuses_before_any_request(mock, family):
    agent = await mock(family, {}, toolsets=("core",), read_only=True)
    listed = {tool.name for tool in (await agent.client.list_tools()).tools}
    assert listed - {"browse_commits"} == READERS | ({"list_group_iterations"} if family == "gitlab" else set())
    for arguments in ({"action": "create", "name": "new"}, {"action": "fork", "projectId": "a/b"}):
        assert "read-only" in await agent.error("manage_repository", **arguments)
        assert not agent.requests
