"""Renaming, archiving, the default branch, and making a project from a template."""

import pytest

from harness.agent import Person

TOOL = "manage_repository"


async def get(agent, project):
    return await agent.call("browse_projects", action="get", projectId=project)


async def template_of(forge, **options):
    if forge.is_gitlab:
        pytest.skip("GitLab has no such templates")
    template = await forge.project({"src/a.txt": "a\n"}, **options)
    await forge.api("PATCH", forge.route(template), {"template": True})
    return template


async def test_a_project_is_retired_in_one_call_and_its_receipt_restores_it(forge):
    old, new = await forge.project({"a": "a"}), f"{forge.unique}-legacy"
    await forge.commit(old, {"b": "b"}, branch="next", start="main")
    agent = await forge.agent(allow=("access",))
    done = await agent.call(TOOL, action="update", projectId=old, name=new, default_branch="next", archived=True)
    assert (done["path"], done["default_branch"], done["archived"]) == (f"alice/{new}", "next", True)
    assert done["previous"] == {"path": old, "default_branch": "main"}
    assert 'clear: ["archived"]' in done["note"] and ("fork relations" in done["note"]) == forge.is_gitlab

    call = {"action": "update", "projectId": done["path"]}
    assert 'clear: ["archived"]' in await agent.error(TOOL, **call, archived=False)
    assert (await agent.call(TOOL, **call, archived=True))["previous"] == {"archived": True}
    assert (await get(agent, done["path"]))["archived"]

    await agent.call(TOOL, **call, **done["previous"], clear=["archived"])
    found = await get(agent, old)
    assert (found["path"], found["default_branch"], "archived" in found) == (old, "main", False)


async def test_a_display_name_is_restored_too(forge):
    old, agent = await forge.project(), await forge.agent(allow=("access",))
    first = await agent.call(TOOL, action="update", projectId=old, name=(name := f"Café {forge.unique}"))
    assert (first["path"].startswith("alice/cafe-"), first.get("name")) == (True, name if forge.is_gitlab else None)
    second = await agent.call(TOOL, action="update", projectId=first["path"], name=old)
    again = await agent.call(TOOL, action="update", projectId=old, **second["previous"])
    assert again == first


@pytest.mark.only("standin")
async def test_a_new_path_keeps_the_display_name(forge):
    old, agent = await forge.project(), await forge.agent(allow=("access",))
    named = await agent.call(TOOL, action="update", projectId=old, name="Café Menu", path=old)
    moved = await agent.call(TOOL, action="update", projectId=old, path=f"{old}-2")
    assert (moved["path"], moved["name"]) == (f"{old}-2", "Café Menu")
    restored = await agent.call(TOOL, action="update", projectId=moved["path"], **named["previous"])
    assert (restored["path"], restored.get("name")) == (old, None)


@pytest.mark.only("standin")
async def test_archiving_counts_as_deleting_where_it_removes_things_for_good(forge):
    agent = await forge.agent(allow=("access",), deny=("delete",))
    call = {"action": "update", "projectId": await forge.project(), "description": "Retired", "archived": True}
    assert "lists delete, and this call archives the project" in await agent.error(TOOL, **call)
    assert not agent.writes


@pytest.mark.only("standin")
async def test_publish_notices_at_once_that_a_raw_write_made_a_project_public(forge):
    secret, target = await forge.project({"a": "a"}), await forge.project()
    agent = await forge.agent(allow=(), api_writes=True)
    await agent.call("get_file_content", projectId=secret, path="a")
    await agent.call("manage_api", operation="PUT /projects/{id}", projectId=target, arguments={"visibility": "public"})
    assert f"not public: {secret}" in await agent.error("manage_issue", action="create", projectId=target, title="Leak")


async def test_a_bad_name_or_branch_changes_nothing(forge):
    project, taken = await forge.project({"a": "a"}, description="Old"), await forge.project()
    agent = await forge.agent(allow=("access",), projects=(project, taken))
    call = {"action": "update", "projectId": project, "description": "New", "archived": True}
    for wrong, said in (
        ({"name": "elsewhere"}, "renamed to alice/elsewhere. That project is outside ANYFORGE_PROJECTS"),
        ({"name": "acme/app"}, "transfer"),
        ({"path": "a b"}, "path cannot be"),
        ({"default_branch": "nope"}, "no branch"),
        ({"clear": ["archived"]}, "contradict"),
    ):
        assert said in await agent.error(TOOL, **call, **wrong)
        assert agent.writes == []
    assert "already" in await agent.error(TOOL, **call, name=taken)
    found = await get(agent, project)
    assert (found["path"], found["description"], "archived" in found) == (project, "Old", False)


async def test_each_setting_has_its_kind(forge):
    agent = await forge.agent(allow=())
    call = {"action": "update", "projectId": await forge.project({"a": "a"})}
    for change in ({"name": "x"}, {"path": "x"}, {"archived": True}):
        assert "lists access, that is asked by default" in await agent.error(TOOL, **call, **change)
    assert (await agent.call(TOOL, **call, description="New", archived=False, name=""))["description"] == "New"
    strict = await forge.agent(deny=("push", "access"))
    assert "lists push" in await strict.error(TOOL, **call, default_branch="main")
    assert "lists access" in await strict.error(TOOL, **call, clear=["archived"])


async def test_publish_follows_a_private_project_whose_path_a_public_one_takes(forge):
    secret, public = await forge.project({"a": "a"}), await forge.project({"a": "a"}, public=True)
    agent = await forge.agent(allow=("access",))
    await agent.call("get_file_content", projectId=secret, path="a")
    await agent.call(TOOL, action="update", projectId=secret, name=f"{secret}-old")
    method, field = ("PUT", "path") if forge.is_gitlab else ("PATCH", "name")
    await forge.api(method, forge.route(public), {field: secret.partition("/")[2]})
    refusal = await agent.error("manage_issue", action="create", projectId=secret, title="Leak")
    assert f"not public: {secret}-old" in refusal.replace('"', "")


async def test_renaming_a_public_project_asks_once_and_only_about_what_is_private(forge):
    public, secret, person = await forge.project({"a": "a"}, public=True), await forge.project({"a": "a"}), Person()
    agent = await forge.agent(allow=("access",), client=person.client)
    for read, questions in ((public, 0), (secret, 1)):
        await agent.call("get_file_content", projectId=read, path="a")
        change = {"name": f"{public}-new", "description": f"Asked {questions} times"}
        done = await agent.call(TOOL, action="update", projectId=public, **change)
        assert (done["description"], len(person.asked)) == (change["description"], questions)
        public = done["path"]


async def test_a_template_gives_its_files_labels_and_topics_but_no_webhook(forge, agent):
    template = await template_of(forge)
    route, hook = forge.route(template), {"url": "http://127.0.0.1:9/", "content_type": "json"}
    await forge.api("POST", f"{route}/labels", {"name": "chore", "color": "#00aabb"})
    await forge.api("PUT", f"{route}/topics", {"topics": ["maps"]})
    await forge.api("POST", f"{route}/hooks", {"type": "gitea", "config": hook, "active": False})
    assert (await get(agent, template))["template"]
    call = {"action": "create", "name": f"{forge.unique}-made", "template": f"{forge.url}/{template}"}
    for more, owner, branch in (({}, "alice", "main"), ({"owner": "acme", "default_branch": "dev"}, "acme", "dev")):
        made = await agent.call(TOOL, **call, **more)
        assert (made["path"], made["visibility"]) == (f"{owner}/{call['name']}", "private")
        found, route = await get(agent, made["path"]), forge.route(made["path"])
        assert (found["topics"], "template" in found) == (["maps"], False)
        assert made["default_branch"] == found["default_branch"] == branch
        assert (await forge.api("GET", f"{route}/contents/src/a.txt"))["size"] == 2
        assert [label["name"] for label in await forge.api("GET", f"{route}/labels")] == ["chore"]
        assert await forge.api("GET", f"{route}/hooks") == []


async def test_only_a_private_template_in_a_public_project_is_publishing(forge):
    agent = await forge.agent(allow=())
    private, public = await template_of(forge), await template_of(forge, public=True)
    call = {"action": "create", "name": f"{forge.unique}-open", "visibility": "public", "template": private}
    assert f"copies content that is not public: {private}" in await agent.error(TOOL, **call)
    assert "lists publish" in await (await forge.agent(deny=("publish",))).error(TOOL, **call)
    assert (await (await forge.agent(allow=(), client=Person().client)).call(TOOL, **call))["visibility"] == "public"
    await agent.call("get_file_content", projectId=private, path="src/a.txt")
    assert await agent.call(TOOL, action="create", name=f"{forge.unique}-closed", template=public)


async def test_what_cannot_be_a_template_is_refused(forge, agent):
    plain, call = await forge.project(), {"action": "create", "name": f"{forge.unique}-made"}
    refusal = await agent.error(TOOL, **call, template=plain)
    assert ("GitLab cannot create a project from" if forge.is_gitlab else "not marked as a template") in refusal
    if not forge.is_gitlab:
        assert "Project alice/none not found" in await agent.error(TOOL, **call, template="alice/none")
        template = await template_of(forge)
        for allowed in (template, f"alice/{call['name']}"):
            limited = await forge.agent(projects=(allowed,))
            assert "outside ANYFORGE_PROJECTS" in await limited.error(TOOL, **call, template=template)
