"""Who changed a line, and by which merge request a commit came."""

import httpx2
import pytest

from features.commits.helpers import Step, numbers, project_with
from features.merge_requests.helpers import open_merge_request, until_checked


async def merge(forge, opened, *, squash=False):
    until_checked(forge, opened)
    if forge.is_gitlab:
        await forge.api("PUT", f"{opened.route}/merge", {"squash": squash})
    else:
        await forge.api("POST", f"{opened.route}/merge", {"Do": "squash" if squash else "merge"})


async def label(forge, opened, name):
    await forge.api("POST", f"{forge.route(opened.project)}/labels", {"name": name, "color": "#ff0000"})
    if forge.is_gitlab:
        await forge.api("PUT", opened.route, {"labels": [name]})
    else:
        await forge.api("POST", f"{forge.route(opened.project)}/issues/{opened.number}/labels", {"labels": [name]})


async def test_job_say_who_last_changed_a_line_and_in_which_merge_request(forge, agent):
    project = await forge.project({"a.txt": numbers(1, 9)})
    start = (await agent.call("browse_commits", action="get", projectId=project, sha="main"))["sha"]
    merged = await open_merge_request(forge, project, {"a.txt": numbers(1, 9, {2: "two\n"})}, update=["a.txt"])
    await label(forge, merged, "bug")
    await merge(forge, merged)
    edit = {"a.txt": numbers(1, 9, {2: "two\n", 8: "eight\n"})}
    squashed = await open_merge_request(forge, project, edit, update=["a.txt"], branch="other", title="Spell eight")
    await merge(forge, squashed, squash=True)
    direct = await forge.commit(project, {"b.txt": "b"}, message="Direct")

    blame = await agent.call("browse_commits", action="blame", projectId=project, path="a.txt")
    assert [(row["lines"], row.get("merge_request"), row["text"]) for row in blame["items"]] == [
        ("1", None, "line 1"),
        ("2", merged.number, "two"),
        ("3-7", None, "line 3"),
        ("8", squashed.number, "eight"),
        ("9", None, "line 9"),
    ]
    url = forge.web(project, "blob/main/a.txt#L2", "src/branch/main/a.txt#L2")
    (row,) = (await agent.call("browse_commits", action="blame", projectId=url))["items"]
    assert (row["sha"], row["title"]) == (merged.sha[:10], "Change")

    for sha, number in [(merged.sha, merged.number), (blame["items"][3]["sha"], squashed.number), (direct, None)]:
        commit = await agent.call("browse_commits", action="get", projectId=project, sha=sha)
        assert (commit.get("merge_request"), commit.get("note")) == (number, None)

    expected = [
        {"number": squashed.number, "author": "alice", "title": "Spell eight"},
        {"number": merged.number, "author": "alice", "title": "Change", "labels": ["bug"]},
    ]
    few = await agent.call("browse_commits", action="compare", projectId=project, base=start)
    assert few["merge_requests"] == expected
    forge.push_many(project, [({"b.txt": str(n)}, "More") for n in range(8)])
    many = await agent.call("browse_commits", action="compare", projectId=project, base=start)
    assert many["merge_requests"] == expected
    assert sum(request.url.path.endswith(("/pull", "/pulls", "/merge_requests")) for request in agent.requests) == 1
    assert "merge_requests" not in await agent.call("browse_commits", action="compare", projectId=project, base=direct)

    await forge.configure(project, {"merge_requests_access_level": "disabled"}, {"has_pull_requests": False})
    assert (await agent.call("browse_commits", action="blame", projectId=url))["items"][0]["sha"] == row["sha"]
    assert (await agent.call("browse_commits", action="compare", projectId=project, base=start))["total"] == many[
        "total"
    ]


async def test_blame_follows_a_rename_and_says_what_it_cannot_read(forge, agent, tmp_path):
    project = await project_with(
        forge,
        tmp_path,
        Step("Start", {"old.txt": numbers(1, 9), "logo.png": b"\0", "empty": ""}),
        Step("Move", {"old.txt": None, "src/new.txt": numbers(1, 9, {5: "five\r\n"})}, author="Zoë Ünal"),
    )
    call = {"action": "blame", "projectId": project}
    rows = await agent.walk("browse_commits", **call, path="src/new.txt", start_line=4, end_line=99, per_page=2)
    assert [(row["lines"], row["date"], row["author"], row["text"]) for row in rows] == [
        ("4", "2024-01-01", "Ann Author", "line 4"),
        ("5", "2024-01-02", "Zoë Ünal", "five"),
        ("6-9", "2024-01-01", "Ann Author", "line 6"),
    ]
    assert (await agent.call("browse_commits", **call, path="empty"))["items"] == []
    for asked, words in [
        ({"path": "New.txt"}, "Nearest: 'src/new.txt'"),
        ({"path": "src"}, "not a file"),
        ({"path": "logo.png"}, "binary"),
        ({"path": "src/new.txt", "start_line": 10}, "has 9 lines"),
        ({"path": "src/new.txt", "ref_name": "nope"}, "Ref 'nope' not found"),
    ]:
        assert words in await agent.error("browse_commits", **call, **asked)
    for path in ("src", "logo.png"):
        assert (await agent.call("browse_commits", action="list", projectId=project, path=path))["total"] == 1


@pytest.mark.only("gitlab")
async def test_a_commit_that_is_not_merged_names_its_open_request(forge, agent):
    project = await forge.project({"a": "a"})
    opened = await open_merge_request(forge, project, {"b": "b"})
    commit = await agent.call("browse_commits", action="get", projectId=project, sha=opened.sha)
    assert (commit["merge_request"], len(agent.requests)) == (opened.number, 5)
    assert "merge_requests" not in await agent.call(
        "browse_commits", action="compare", projectId=project, base="main...feature"
    )


async def test_a_commit_is_read_without_git_and_says_that_its_request_is_unknown(mock):
    refusal = httpx2.Response(403, text="Interacting with repositories by HTTP protocol is not allowed")
    agent = await mock("forgejo", {"GET .*/commits": [{"sha": "a" * 40}], "GET .*/info/refs": lambda _: refusal})
    commit = await agent.call("browse_commits", action="get", projectId="o/r", sha="aaaaaaa")
    assert commit["sha"] == "a" * 40 and "Could not read its merge request: This needs git over HTTP" in commit["note"]
