"""Where GitLab's source does something that its reference does not lead one to expect."""

import pytest

on_gitlab = pytest.mark.only("gitlab")


@on_gitlab
async def test_short_words_narrow_a_project_search(forge, agent):
    for language in ("Go", "Rust"):
        await forge.api("POST", "/projects", {"path": f"{forge.unique}-{language}", "description": "An SDK"})
    found = await agent.call("browse_projects", action="search", search=f"go {forge.unique}")
    assert [row["path"] for row in found["items"]] == [f"alice/{forge.unique}-Go"]
    assert "only a whole name" in (await agent.call("browse_projects", action="search", search="go"))["note"]
    assert "Omit sort" in await agent.error(
        "browse_projects", action="search", search="sdk", order_by="similarity", sort="asc"
    )


@on_gitlab
async def test_a_fork_beside_its_source_needs_only_a_path_and_forks_can_be_off(forge, agent):
    project = await forge.project()
    made = await agent.call("manage_repository", action="fork", projectId=project, path=f"{forge.unique}-copy")
    assert made["path"] == f"alice/{forge.unique}-copy"
    await forge.api("PUT", f"/projects/{project.replace('/', '%2F')}", {"forking_access_level": "disabled"})
    assert "forks are off" in await agent.error("manage_repository", action="fork", projectId=project, path="other")


@on_gitlab
@pytest.mark.off_spec
async def test_an_update_that_gitlab_rolls_back_with_a_200_is_an_error(forge, agent):
    update = {"action": "update", "projectId": await forge.project(), "description": "Menus"}
    said = await agent.error("manage_repository", **update, topics=["food", "café"])
    assert "nothing was changed" in said and "did succeed" not in said
