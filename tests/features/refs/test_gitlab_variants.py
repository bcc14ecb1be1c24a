"""Older GitLabs, and compatible servers that have only the documented core of its API."""

import httpx2
import pytest


@pytest.mark.only("gitlab")
async def test_a_search_for_refs_counts_and_pages_only_its_matches(forge, agent):
    project = await forge.project({"a.txt": "a"})
    for name in ("fix-a", "fix-b", "fix-c", "other"):
        await agent.call("create_branch", project_id=project, branch=name, ref="main")
    for size in (1, 3, 20):
        arguments = {"action": "branches", "projectId": project, "search": "fix", "per_page": size}
        assert [row["name"] for row in await agent.walk("browse_refs", **arguments)] == ["fix-a", "fix-b", "fix-c"]
        assert (await agent.call("browse_refs", **arguments))["total"] == 3
        assert len(agent.requests) == 1


async def test_a_branch_is_kept_while_its_merge_requests_cannot_be_read(mock):
    replies = {
        "GET /projects/o%2Fr": {"id": 1, "path_with_namespace": "o/r"},
        "GET .*/branches/work": {"name": "work", "commit": {"id": "a" * 40}},
        "GET .*/merge_requests": lambda _: httpx2.Response(403, json={"message": "403 Forbidden"}),
        "DELETE .*/branches/work": lambda _: httpx2.Response(204),
    }
    agent, call = await mock("gitlab", replies), {"action": "delete_branch", "projectId": "o/r", "branch": "work"}
    assert "Could not read its open merge requests" in await agent.error("manage_refs", **call)
    assert not agent.writes
    assert (await agent.call("manage_refs", **call, force=True))["deleted"] == "branch"
