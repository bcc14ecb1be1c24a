"""Every tool that reads a ref takes the same spellings, and refuses an unknown one in the same words."""

import pytest


@pytest.fixture
async def history(forge):
    """A project whose file reads "older" one commit before the head of main."""
    project = await forge.project({"a.txt": "first\n"})
    for word in ("older", "newer"):
        await forge.commit(project, {"a.txt": f"{word}\n"}, message=word, update=["a.txt"])
    return project


def reads(ref):
    return [
        ("get_file_content", {"path": "a.txt", "ref": ref}),
        ("get_file_content", {"paths": ["a.txt"], "ref": ref}),
        ("search", {"scope": "code", "query": "er", "ref": ref}),
        ("search", {"scope": "commits", "query": "er", "ref": ref}),
        ("browse_commits", {"action": "list", "ref_name": ref}),
        ("browse_commits", {"action": "list", "ref_name": ref, "path": "a.txt"}),
        ("browse_commits", {"action": "get", "sha": ref}),
        ("browse_commits", {"action": "diff", "sha": ref}),
        ("browse_commits", {"action": "compare", "head": ref}),
        ("browse_commits", {"action": "blame", "path": "a.txt", "ref_name": ref}),
    ]


async def test_steps_back_from_a_ref_work_in_every_read(agent, history):
    for tool, arguments in reads("main~1"):
        shown = await agent.text(tool, projectId=history, **arguments)
        assert "older" in shown and "newer" not in shown, (tool, arguments)
    for action in ("list", "get", "diagnose"):
        assert (await agent.call("browse_pipelines", action=action, projectId=history, ref="HEAD^"))["items"] == []


async def test_steps_back_from_a_ref_work_in_every_write(forge, agent, history):
    await agent.call("create_branch", project_id=history, branch="b", ref="main~1")
    await agent.call("manage_refs", action="create_tag", projectId=history, tag="t", ref="HEAD^")
    await agent.call("manage_refs", action="create_release", projectId=history, tag="r", ref="refs/heads/main~")
    files = [{"op": "create", "path": "b.txt", "content": "b"}]
    await agent.call("commit_files", projectId=history, branch="c", start_ref="main~1", message="Add", files=files)
    for ref in "btrc":
        assert (await agent.call("get_file_content", projectId=history, path="a.txt", ref=ref))["content"] == "older\n"


@pytest.mark.parametrize("ref", ["nope", "main~9"])
async def test_an_unknown_ref_has_one_wording(agent, history, ref):
    for tool, arguments in [*reads(ref), ("browse_pipelines", {"action": "get", "ref": ref})]:
        assert f"Ref '{ref}' not found" in await agent.error(tool, projectId=history, **arguments), (tool, arguments)
