"""A group's projects, a project's clone URLs, and forking twice."""


async def test_a_groups_projects_are_listed(forge, agent):
    ours, others = await forge.project(owner="acme"), await forge.project()
    name = ours.partition("/")[2].rpartition("-")[0]
    for namespace in ("ACME", f"{forge.url}/acme"):
        found = await agent.call("browse_projects", action="list", namespace=namespace, search=name)
        assert [row["path"] for row in found["items"]] == [ours]
    found = await agent.call("browse_projects", action="search", namespace="alice", search=name)
    assert [row["path"] for row in found["items"]] == [others]
    assert "not found" in await agent.error("browse_projects", action="list", namespace="nobody")
    assert "cannot go with" in await agent.error("browse_projects", action="list", namespace="acme", starred=True)


async def test_forking_twice_returns_the_fork_and_its_clone_urls_are_shown(forge, agent):
    project = await forge.project({"a.txt": "a\n"}, owner="acme")
    first = await agent.call("manage_repository", action="fork", projectId=project)
    again = await agent.call("manage_repository", action="fork", projectId=project)
    assert (again["id"], "already existed" in again["note"]) == (first["id"], True)
    found = await agent.call("browse_projects", action="get", projectId=again["path"])
    assert found["clone_url"].endswith(f"/{again['path']}.git") and again["path"] in found["ssh_url"]
    taken = (await forge.project()).partition("/")[2]
    assert await agent.error("manage_repository", action="fork", projectId=project, path=taken)


async def test_a_projects_description_and_topics_are_changed_and_the_former_returned(forge, agent):
    call = {"action": "update", "projectId": await forge.project(description="Old")}
    site = {} if forge.is_gitlab else {"website": "https://example.com"}
    changed = await agent.call("manage_repository", **call, description="New", topics=["maps", "sea"], **site)
    assert changed == {"description": "New", "topics": ["maps", "sea"], "previous": {"description": "Old"}} | site
    cleared = await agent.call("manage_repository", **call, description="", clear=["topics"])
    assert cleared == {"cleared": ["topics"], "previous": {"topics": ["maps", "sea"]}}
    found = await agent.call("browse_projects", action="get", projectId=call["projectId"])
    assert (found["description"], "topics" in found) == ("New", False)


async def test_a_star_is_given_and_taken_back_however_often(forge, agent):
    project = await forge.project()
    for action, stars in (("star", 1), ("star", 1), ("unstar", 0), ("unstar", 0)):
        receipt = await agent.call("manage_repository", action=action, projectId=project)
        assert receipt == {"project": project, "starred": bool(stars)}
        assert (await agent.call("browse_projects", action="get", projectId=project)).get("stars", 0) == stars
