"""`compare` without a base starts at the nearest release of its series."""

import pytest

pytestmark = pytest.mark.only("standin")


@pytest.fixture
async def history(forge, agent):
    project = await forge.project({"a": "1"})
    repository = forge.standin.state.project(project).repository

    def git(*arguments):
        return repository.run(*arguments).decode().strip()

    def commit(*parents, tag=None):
        options = [word for parent in parents for word in ("-p", parent)]
        sha = git("-c", "user.name=A", "-c", "user.email=a@b", "commit-tree", "main^{tree}", "-m", str(tag), *options)
        git("update-ref", f"refs/tags/{tag}" if tag else "refs/heads/main", sha)
        return sha

    async def base(**head):
        return (await agent.call("browse_commits", action="compare", projectId=project, **head)).get("base")

    return commit, base


async def test_a_patch_release_that_was_merged_back_is_not_the_base(history):
    commit, base = history
    first = commit("main", tag="v1.0.0")
    second = commit(commit(commit(first)), tag="v2.0.0")
    commit(commit(first, tag="v1.0.1"), second)
    assert await base() == "v2.0.0"


async def test_a_tag_is_compared_within_its_series(history):
    commit, base = history
    tip = "main"
    for tag in ("api-v1.0.0", "web-v3.0.0", "nightly", "api-v1.1.0", "deployed", None):
        tip = commit(tip, tag=tag)
    assert await base(head="api-v1.1.0") == await base(head="refs/tags/api-v1.1.0") == "api-v1.0.0"
    assert await base(head="web-v3.0.0") is None
    assert await base() == "api-v1.1.0"


async def test_a_numbered_build_is_a_release_only_where_there_is_no_version(history):
    commit, base = history
    tip = commit(commit(commit("main", tag="build-16"), tag="deployed"))
    assert await base() == "build-16"
    commit(commit(commit(commit(tip, tag="v2"), tag="build-17"), tag="nightly-20260105"))
    assert await base() == "v2"
