import pytest


async def test_a_branch_starts_from_the_ref_given_or_fails(forge, agent, code):
    dev = await forge.commit(code.project, {"b": "2"}, branch="dev", start="main")
    where = {"project_id": code.project, "branch": "fix/x"}
    assert "Ref 'nope' not found" in await agent.error("create_branch", **where, ref="nope")
    assert not agent.writes
    assert await agent.call("create_branch", **where, ref="dev") == {"branch": "fix/x", "ref": "dev", "sha": dev}
    assert len(agent.requests) == (3 if forge.is_gitlab else 4)
    assert "already exists" in await agent.error("create_branch", **where, ref="main")
    assert (await code.refs("branches"))["fix/x"] == dev
    empty = await forge.project()
    assert "is empty" in await agent.error("create_branch", project_id=empty, branch="x", ref="main")
    assert (await agent.call("browse_refs", action="branches", projectId=empty))["items"] == []


async def test_branches_are_listed_searched_and_deleted(forge, agent, code):
    for name in ("fix/a", "Fix/b", "other"):
        await agent.call("create_branch", project_id=code.project, branch=name, ref="main")
    rows = await agent.walk("browse_refs", action="branches", projectId=code.project, per_page=3)
    assert len(agent.requests) == (1 if forge.is_gitlab else 2)
    assert len(rows) == 4
    assert [row["name"] for row in rows if row.get("default")] == ["main"]
    assert {row["name"] for row in (await code.browse("branches", search="fix"))["items"]} == {"fix/a", "Fix/b"}
    assert (await code.manage("delete_branch", branch="fix/a"))["sha"].startswith(rows[0]["sha"])
    assert len(agent.requests) == (5 if forge.is_gitlab else 4)
    assert "not found" in await code.refused("delete_branch", branch="fix/a")
    assert "is the default branch" in await code.refused("delete_branch", branch="main")
    assert set(await code.refs("branches")) == {"main", "Fix/b", "other"}


async def test_tags_point_at_commits(forge, agent, code):
    head = (await code.refs("branches"))["main"]
    made = await code.manage("create_tag", tag="app/v1", description="Annotated")
    assert (made["ref"], made["sha"], len(agent.requests)) == ("main", head, 3)
    assert "exist" in await code.refused("create_tag", tag="app/v1")
    assert "not found" in await code.refused("create_tag", tag="v2", ref="nope")
    assert "cannot name" in await code.refused("create_tag", tag="v 2")
    assert [(row["name"], row["sha"]) for row in (await code.browse("tags"))["items"]] == [("app/v1", head[:10])]
    assert len(agent.requests) == 1
    assert (await code.manage("delete_tag", tag="app/v1"))["sha"] == head
    assert len(agent.requests) == (3 if forge.is_gitlab else 4)
    assert await code.refs("tags") == {}


async def test_a_release_from_creation_to_deletion(forge, agent, code):
    made = await code.manage("create_release", tag="app/v1", title="First", description="- one\n- two")
    assert len(agent.requests) == (5 if forge.is_gitlab else 6)
    assert await code.refs("tags") == {"app/v1": made["sha"]}
    assert "update_release" in await code.refused("create_release", tag="app/v1")
    await code.manage("update_release", tag="app/v1", old_text="two", description="2", title="")
    assert len(agent.requests) == (2 if forge.is_gitlab else 3)
    await code.manage("update_release", tag="app/v1", title="Renamed", description="")
    assert "Nothing to change" in await code.refused("update_release", tag="app/v1", description="")
    read = await agent.call("browse_refs", action="release", projectId=made["url"])
    assert (read["title"], read["description"], read["author"]) == ("Renamed", "- one\n- 2", "alice")
    assert [(row["tag"], row["title"]) for row in (await code.browse("releases"))["items"]] == [("app/v1", "Renamed")]
    assert "delete_release" in await code.refused("delete_tag", tag="app/v1")
    assert "Missing tag" in await agent.error("manage_refs", action="delete_release", projectId=made["url"])
    await code.manage("delete_release", tag="app/v1")
    assert (await code.browse("releases"))["items"] == []
    await forge.commit(code.project, {"b": "2"})
    assert "already exists at" in await code.refused("create_release", tag="app/v1", ref="main")
    assert (await code.manage("create_release", tag="app/v1"))["sha"] == made["sha"]
    assert await code.refs("tags") == {"app/v1": made["sha"]}


async def test_long_release_notes_are_resumed_and_not_cut_by_an_edit(forge, code):
    notes = "\n".join(f"- change {number}" for number in range(250))
    await code.manage("create_release", tag="v1", description=notes)
    code.agent = await forge.agent(max_result_bytes=4000)
    head = await code.browse("release", tag="v1")
    tail = await code.browse("release", tag="v1", start_line=head["next"].removeprefix("start_line="))
    assert f"{head['description']}\n{tail['description']}" == notes
    assert "overwrite: true" in await code.refused("update_release", tag="v1", description="short")
    await code.manage("update_release", tag="v1", description="short", overwrite=True)
    if not forge.is_gitlab:
        assert "ignore an empty" in await code.refused("update_release", tag="v1", old_text="short", description="")


@pytest.mark.parametrize("family", ["gitlab", "forgejo"])
async def test_no_code_tool_reaches_a_project_outside_the_allowlist(mock, family):
    agent = await mock(family, {}, projects=("alice/*",))
    files = [{"op": "create", "path": "a", "content": "a"}]
    for tool, arguments in (
        ("get_file_content", {"paths": ["a"]}),
        ("commit_files", {"branch": "main", "message": "m", "files": files}),
        ("create_branch", {"branch": "b", "ref": "main"}),
        ("browse_refs", {"action": "releases"}),
        ("manage_refs", {"action": "delete_tag", "tag": "v1"}),
        *(("search", {"scope": s, "query": "word"}) for s in ("code", "wiki", "issues", "merge_requests", "commits")),
    ):
        assert "outside ANYFORGE_PROJECTS" in await agent.error(tool, projectId="bob/secret", **arguments)
        assert not agent.requests


async def test_job_cut_a_release_from_the_commits_since_the_last_tag(forge, code):
    await code.manage("create_tag", tag="v1.0")
    await forge.commit(code.project, {"b": "b"}, message="Add export")
    head = await forge.commit(code.project, {"c": "c"}, message="Fix import")
    agent = await forge.agent()
    since = await agent.call("browse_commits", action="compare", projectId=code.project)
    notes = "\n".join(sorted(f"- {row['title']}" for row in since["items"]))
    await agent.call("manage_refs", action="create_release", projectId=code.project, tag="v1.1", description=notes)
    assert agent.calls == 2
    (release,) = await forge.api("GET", f"{forge.route(code.project)}/releases")
    assert release["description" if forge.is_gitlab else "body"] == "- Add export\n- Fix import"
    assert (release["tag_name"], (await code.refs("tags"))["v1.1"]) == ("v1.1", head)


@pytest.mark.only("gitea")
async def test_a_release_never_lands_on_a_tag_of_another_letter_case(code):
    await code.manage("create_tag", tag="V2")
    assert "V2" in await code.refused("create_release", tag="v2")
    assert (await code.browse("releases"))["items"] == []
