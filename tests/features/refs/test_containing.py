"""Which branches and tags contain a commit or a merge request."""

from features.commits.helpers import Step, project_with


async def test_the_refs_that_contain_a_commit(forge, agent, tmp_path):
    project = await project_with(
        forge,
        tmp_path,
        Step("Start", {"a": "1"}, tag="v1"),
        Step("Old line", {"b": "1"}, branch="stable", after="Start", tag="v1.1"),
        Step("Fix", {"a": "2"}, tag="v2"),
        Step("More", {"a": "3"}, tag="v3"),
        Step("Work", {"c": "1"}, branch="work", after="Fix"),
    )

    async def names(action, contains, **more):
        found = await agent.call("browse_refs", action=action, projectId=project, contains=contains, **more)
        return [row["name"] for row in found["items"]], found.get("note")

    sha = (await agent.call("browse_commits", action="get", projectId=project, sha="v2"))["sha"]
    assert await names("tags", sha[:8]) == (["v3", "v2"], "It is in 2 of the 4 tags. The earliest is v2.")
    assert await names("tags", sha, per_page=1) == (["v3"], "It is in 2 of the 4 tags. The earliest is v2.")
    assert await names("branches", forge.web(project, f"commit/{sha}", f"commit/{sha}")) == (["main", "work"], None)
    assert await names("branches", "v1", search="STA") == (["stable"], None)
    assert await names("tags", "work") == ([], None)
    assert "Ref 'abcdef12' not found" in await agent.error(
        "browse_refs", action="tags", projectId=project, contains="abcdef12"
    )


async def test_the_branches_that_contain_a_merge_request(forge, agent):
    project = await forge.project({"a": "1"})
    head = await forge.commit(project, {"b": "1"}, branch="work", start="main")
    place = {"projectId": project}
    opened = await agent.call("manage_merge_request", action="create", **place, title="Work", source_branch="work")
    found = await agent.call("browse_refs", action="branches", **place, contains="!1")
    assert ([row["name"] for row in found["items"]], "not merged" in found["note"]) == (["work"], True)
    await agent.call(
        "manage_merge_request", action="merge", **place, number=1, sha=head, method="squash", delete_branch=False
    )
    found = await agent.call("browse_refs", action="branches", contains=opened["url"])
    assert ([row["name"] for row in found["items"]], found.get("note")) == (["main"], None)
