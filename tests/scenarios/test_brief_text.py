"""Text leaves out what the caller knows, and JSON keeps it."""

import re

import pytest

pytestmark = pytest.mark.unrecorded


def fields(text):
    return dict(re.findall(r"^(\w+): (.*)", text, re.MULTILINE))


async def test_a_commits_receipt_has_a_short_sha_that_reads_it_with_its_files(forge, agent):
    at, reader = {"projectId": await forge.project({"a": "one\n"})}, await forge.agent(output="text")

    async def commit(by, **edit):
        return await by(
            "commit_files", **at, branch="main", message="Edit", files=[{"op": "update", "path": "a"} | edit]
        )

    whole = await commit(agent.call, old_text="one", content="two")
    assert whole["url"].endswith(whole["sha"]) and len(whole["sha"]) == 40
    assert "files" in fields(
        await commit(reader.text, content="3", last_commit_sha=whole["files"][0]["last_commit_sha"])
    )
    brief = fields(await commit(reader.text, old_text="3", content="4"))
    assert list(brief) == ["sha", "branch", "lines_added", "lines_removed"] and len(brief["sha"]) == 10
    found = await agent.call("browse_commits", action="get", **at, sha=brief["sha"])
    assert found["files"] == [{"path": "a", "status": "modified", "added": 1, "removed": 1}]
    shown = fields(await reader.text("browse_commits", action="get", **at, sha=brief["sha"]))
    assert shown["sha"] == found["sha"] and shown["url"].endswith(f"/{brief['sha']}")


async def test_an_issues_text_has_only_what_is_new_to_the_caller(forge, agent):
    at, reader = {"projectId": await forge.project()}, await forge.agent(output="text")
    assert list(fields(await reader.text("manage_issue", action="create", **at, title="A"))) == [
        "number",
        "url",
        "state",
    ]
    assert "url" not in fields(await reader.text("manage_issue", action="update", **at, number=1, state="closed"))
    assert "items" not in fields(await reader.text("browse_issues", action="get", **at, number=1))
    listing = {"action": "list", "state": "all"} | at
    assert "updated" in (await agent.call("browse_issues", **listing))["items"][0]
    assert "updated" not in await reader.text("browse_issues", **listing)
    assert "updated" in await reader.text("browse_issues", **listing, order_by="updated")


async def test_a_deleted_branch_comes_back_from_the_sha_in_its_receipt(forge):
    project, reader = await forge.project({"a": "a"}), await forge.agent(output="text")
    await forge.commit(project, {"b": "b"}, branch="work", start="main")
    sha = fields(await reader.text("manage_refs", action="delete_branch", projectId=project, branch="work"))["sha"]
    await reader.text("create_branch", project_id=project, branch="work", ref=sha)
    assert len(sha) == 40 and await reader.text("get_file_content", projectId=project, path="b", ref="work")
