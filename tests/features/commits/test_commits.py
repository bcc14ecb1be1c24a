import pytest

from features.commits.helpers import Step, numbers, project_with
from features.mirror.helpers import fetches

BRANCHED = (
    Step("Start", {"README.md": "Hello\n", "old.txt": numbers(1, 9)}),
    Step("Add app", {"src/app.py": numbers(1, 20)}, tag="v1.0"),
    Step("Side work", {"src/side.py": "side\n"}, "side/a", after="Add app", author="Zoë Ünal"),
    Step("Bump", {"README.md": "Hello again\n", "scratch": "x\n"}, author="renovate[bot]"),
    Step("Merge side", {"src/side.py": "side\n"}, merges="Side work"),
    Step(
        "Fix app\n\nIt was broken.",
        {"src/app.py": numbers(1, 20, {10: "ten\n"}), "scratch": None, "old.txt": None, "new.txt": numbers(1, 9)},
    ),
    Step("Backport", {"NEWS": "1.1\n"}, "stable", after="Add app", tag="v1.1"),
)
MAIN = ["Fix app", "Merge side", "Bump", "Side work", "Add app", "Start"]


@pytest.fixture
async def project(forge, tmp_path):
    return await project_with(forge, tmp_path, *BRANCHED)


def titles(rows):
    return [row["title"] for row in rows]


def statuses(rows):
    return {row["path"]: row["status"] for row in rows}


async def test_every_filter_means_the_same_on_every_forge(forge, agent, project):
    for filters, expected in [
        ({"ref_name": "side/a"}, ["Side work", "Add app", "Start"]),
        ({"since": "2024-01-03", "until": "2024-01-04"}, ["Bump", "Side work"]),
        ({"since": "2024-01-05T13:00:00+01:00"}, ["Fix app", "Merge side"]),
        ({"until": "2024-01-01T12:00:00Z", "path": "README.md"}, ["Start"]),
        ({"path": "/src/"}, ["Fix app", "Side work", "Add app"]),
        ({"path": "new.txt"}, ["Fix app", "Start"]),
        ({"path": "scratch"}, ["Fix app", "Bump"]),
        ({"ref_name": "v1.0..main", "author": "ann"}, ["Fix app", "Merge side"]),
        ({"path": "absent"}, []),
        ({"author": "ZOË ü"}, ["Side work"]),
        ({"author": "Renovate[bot]"}, ["Bump"]),
        ({"author": "dev13@example.org"}, ["Bump"]),
        ({"author": "A.n"}, []),
        ({"first_parent": True}, ["Fix app", "Merge side", "Bump", "Add app", "Start"]),
        ({"first_parent": True, "path": "src", "until": "2024-01-05"}, ["Merge side", "Add app"]),
        ({"all": True}, ["Backport", *MAIN]),
        ({"all": True, "path": "NEWS"}, ["Backport"]),
        ({}, MAIN),
    ]:
        listing = await agent.call("browse_commits", action="list", projectId=project, **filters)
        assert (titles(listing["items"]), listing["has_next"]) == (expected, False), filters
        assert listing.get("total", len(expected)) == len(expected), filters
    assert listing["items"][2] | {"sha": ""} == {
        "sha": "",
        "date": "2024-01-04",
        "author": "renovate[bot]",
        "title": "Bump",
    }
    assert len(agent.requests) == (2 if forge.is_gitlab else 1)
    url = forge.web(project, "commits/side/a/src/side.py", "commits/branch/side/a/src/side.py")
    assert titles((await agent.call("browse_commits", action="list", projectId=url))["items"]) == ["Side work"]


async def test_walking_yields_each_commit_once(agent, project):
    for filters, expected in [
        ({}, MAIN),
        ({"all": True}, ["Backport", *MAIN]),
        ({"first_parent": True}, [title for title in MAIN if title != "Side work"]),
        ({"until": "2024-01-04"}, MAIN[2:]),
    ]:
        rows = await agent.walk("browse_commits", action="list", projectId=project, per_page=4, **filters)
        assert titles(rows) == expected, filters


async def test_a_long_history_is_followed_past_the_forges_own_pages(forge, agent, tmp_path):
    steps = [Step(f"Edit {n}", {"a.txt": f"{n}\n"}, tag="v1" if n == 2 else "") for n in range(1, 55)]
    project = await project_with(forge, tmp_path, *steps)
    page = await agent.call("browse_commits", action="list", projectId=project, path="a.txt", page=8, per_page=7)
    assert (titles(page["items"]), page["has_next"]) == ([f"Edit {n}" for n in range(5, 0, -1)], False)
    since_tag = await agent.call("browse_commits", action="compare", projectId=project)
    assert (since_tag["base"], len(since_tag["items"]), since_tag["has_next"]) == ("v1", 52, False)


async def test_a_wrong_name_is_an_error_and_an_empty_project_an_empty_list(forge, agent, project):
    for call in [
        {"action": "list", "ref_name": "nope"},
        {"action": "list", "ref_name": "nope", "path": "src"},
        {"action": "get", "sha": "nope"},
        {"action": "diff", "sha": "nope"},
        {"action": "compare", "base": "nope"},
        {"action": "compare", "head": "nope"},
    ]:
        assert "Ref 'nope' not found" in await agent.error("browse_commits", projectId=project, **call)
    assert "no branch, tag or commit" in await agent.error(
        "browse_commits", action="diff", projectId=project, sha="ab" * 20
    )
    assert "not found" in await agent.error("browse_commits", action="list", projectId="alice/absent", path="src")
    empty = await forge.project()
    for filters in ({}, {"all": True}, {"first_parent": True, "path": "src"}):
        assert (await agent.call("browse_commits", action="list", projectId=empty, **filters))["items"] == []
    assert "repository is empty" in await agent.error("browse_commits", action="compare", projectId=empty)


async def test_get_and_diff_take_a_sha_a_ref_or_a_url(forge, agent, project):
    commit = await agent.call("browse_commits", action="get", projectId=project, sha="main")
    assert (commit["message"], commit["date"]) == ("Fix app\n\nIt was broken.", "2024-01-06T12:00:00Z")
    assert (commit["added"], commit["removed"]) == (1, 2)
    assert "added" not in await agent.call("browse_commits", action="get", projectId=project, sha="v1.0", stats=False)

    diff = await agent.call("browse_commits", action="diff", projectId=commit["url"], path="src")
    assert len(agent.requests) == (2 if forge.is_gitlab else 1)
    assert diff["items"] == [{"path": "src/app.py", "status": "modified", "added": 1, "removed": 1}]
    assert "\n9 line 9\n10-line 10\n10+ten\n11 line 11\n" in diff["diff"]
    merge = await agent.call("browse_commits", action="diff", projectId=project, sha=commit["parents"][0])
    assert merge["diff"] == "## src/side.py\n@@\n1+side"
    assert "'src/app.py'" in await agent.error(
        "browse_commits", action="diff", projectId=commit["url"], path="src/App.py"
    )


async def test_compare_starts_from_the_last_tag_in_heads_own_history(forge, agent, project):
    release = await agent.call("browse_commits", action="compare", projectId=project)
    assert (release["base"], titles(release["items"])) == ("v1.0", MAIN[:4])
    net = {"README.md": "modified", "new.txt": "renamed", "src/app.py": "modified", "src/side.py": "added"}
    assert statuses(release["files"]) == net
    assert (release["total_files"], release["added"], release["removed"]) == (4, 3, 2)
    direct = await agent.call("browse_commits", action="compare", projectId=project, first_parent=True)
    assert titles(direct["items"]) == ["Fix app", "Merge side", "Bump"]
    assert not fetches(agent.requests)

    diff = await agent.call("browse_commits", action="diff", projectId=project, base="v1.0", sha=release["head"])
    assert statuses(diff["items"]) == net
    assert diff["diff"].startswith("## README.md\n@@\n1-Hello\n1+Hello again\n## src/app.py\n@@")

    tagged = await agent.call("browse_commits", action="compare", projectId=project, head="v1.1")
    assert (tagged["base"], titles(tagged["items"])) == ("v1.0", ["Backport"])
    first = await agent.call("browse_commits", action="compare", projectId=project, head="v1.0")
    assert ("base" in first, titles(first["items"])) == (False, ["Add app", "Start"])


async def test_compare_shows_only_heads_side_of_branches_that_parted(forge, agent, project):
    url = forge.web(project, "compare/main...stable", "compare/main...stable")
    parted = await agent.call("browse_commits", action="compare", projectId=url)
    assert (titles(parted["items"]), statuses(parted["files"])) == (["Backport"], {"NEWS": "added"})
    diff = await agent.call("browse_commits", action="diff", projectId=url)
    assert (diff["diff"], diff["note"]) == ("## NEWS\n@@\n1+1.1", parted["note"])
    assert "main has commits that stable lacks" in parted["note"] and "straight=true" in parted["note"]
    undone = {"NEWS": "added", "README.md": "modified", "old.txt": "renamed", "src/app.py": "modified"}
    for action, rows, ends in [
        ("compare", "files", {"base": "main", "head": "stable", "straight": True}),
        ("diff", "items", {"base": "main", "sha": "stable", "straight": True}),
        ("diff", "items", {"sha": "main..stable"}),
    ]:
        straight = await agent.call("browse_commits", action=action, projectId=project, **ends)
        assert (statuses(straight[rows]), straight.get("note")) == (undone | {"src/side.py": "deleted"}, None)
    merged = await agent.call("browse_commits", action="compare", projectId=project, base="main", head="side/a")
    assert (merged["items"], merged["total_files"]) == ([], 0)


async def test_an_ancestor_is_named_as_in_git(forge, agent, tmp_path):
    project = await project_with(forge, tmp_path, *(Step(f"Edit {n}", {"a": f"{n}"}) for n in range(4)))
    call = {"action": "compare", "projectId": project}
    found = await agent.call("browse_commits", **call, base="HEAD~2^", head="main^")
    assert titles(found["items"]) == ["Edit 2", "Edit 1"]
    assert "Ref 'main~4' not found" in await agent.error("browse_commits", **call, base="main~4")


@pytest.mark.parametrize("between", [{}, {"base": "v1"}], ids=["commit", "range"])
async def test_odd_files_read_alike_on_every_forge(forge, agent, tmp_path, between):
    before = {"run.sh": "go\n", "a b/c d.txt": numbers(1, 5), "logo.png": b"\0one", "dos.txt": "a\r\nb\x0cc\r\nend"}
    after = {
        "run.sh": ("100755", "go\n"),
        "a b/c d.txt": None,
        'a b/"ü" 日.txt': numbers(1, 5),
        "logo.png": b"\0two",
        "dos.txt": "a\r\nb\x0cc\r\nend\r\n",
        "x b/x": "++ b/y\n-- a/y\ndiff --git a/y b/y\n",
        "empty": "",
    }
    project = await project_with(forge, tmp_path, Step("Before", before, tag="v1"), Step("After", after))
    diff = await agent.call("browse_commits", action="diff", projectId=project, sha="main", **between)
    unchanged = {"added": 0, "removed": 0}
    assert {row.pop("path"): row for row in diff["items"]} == {
        "run.sh": {"status": "modified", **unchanged, "note": "mode 100644 to 100755"},
        'a b/"ü" 日.txt': {"status": "renamed", **unchanged, "old_path": "a b/c d.txt"},
        "logo.png": {"status": "modified", "note": "binary"},
        "dos.txt": {"status": "modified", "added": 1, "removed": 1},
        "x b/x": {"status": "added", "added": 3, "removed": 0},
        "empty": {"status": "added", **unchanged},
    }
    assert diff["diff"] == (
        "## dos.txt\n@@\n1 a\r\n2 b\x0cc\r\n3-end\n\\ No newline at end of file\n3+end\r\n"
        "## x b/x\n@@\n1+++ b/y\n2+-- a/y\n3+diff --git a/y b/y"
    )


@pytest.mark.only("gitlab")
async def test_what_gitlab_cuts_is_read_from_git_or_else_named(forge, agent, tmp_path):
    files = {"0.txt": numbers(1, 2) + "x" * 210_000} | {f"f/{n}": "x\n" for n in range(1000)}
    project = await project_with(forge, tmp_path, Step("Start", {}, tag="v1"), Step("Import", files))
    call = {"action": "diff", "projectId": project, "sha": "main"}
    assert (await agent.call("browse_commits", **call))["total"] == 1001
    assert "\n1+line 1\n" in (await agent.call("browse_commits", **call, path="0.txt"))["diff"]
    assert not fetches(agent.requests)
    forge.standin.state.store["git_over_http_is_off"] = True
    diff = await agent.call("browse_commits", **call)
    assert "GitLab left out" in diff["items"][0]["note"]
    assert "may be absent" in diff["note"] and "total" not in diff


async def test_a_name_that_is_a_branch_and_a_tag_reads_the_tag_and_says_so(forge, agent, tmp_path):
    steps = Step("Tagged", {"v": "tag\n"}, tag="2.0"), Step("Branched", {"v": "branch\n"}, "2.0", after="Tagged")
    project = await project_with(forge, tmp_path, *steps)
    for tool, argument, call in [
        ("browse_commits", "ref_name", {"action": "list"}),
        ("browse_commits", "ref_name", {"action": "list", "path": "v"}),
        ("browse_commits", "ref_name", {"action": "blame", "path": "v"}),
        ("browse_commits", "sha", {"action": "get"}),
        ("browse_commits", "sha", {"action": "diff"}),
        ("browse_commits", "head", {"action": "compare"}),
        ("search", "ref", {"scope": "code", "query": "a"}),
    ]:
        tag = await agent.call(tool, projectId=project, **call, **{argument: "2.0"})
        assert "This is the tag; for the branch, give refs/heads/2.0" in tag.pop("note"), call
        assert "branch" not in str(tag).lower(), call
        branch = await agent.call(tool, projectId=project, **call, **{argument: "refs/heads/2.0"})
        assert "both" not in branch.get("note", "") and "branch" in str(branch).lower(), call


@pytest.mark.only("gitlab")
async def test_following_next_skips_the_commits_pushed_meanwhile(forge, agent, tmp_path):
    project = await project_with(forge, tmp_path, *(Step(f"Edit {n}", {"a": f"{n}"}) for n in range(9)))
    call = {"action": "list", "projectId": project, "path": "a", "per_page": 4}
    first = await agent.call("browse_commits", **call)
    forge.push(project, {"a": "later"})
    second = await agent.call("browse_commits", **call, **dict(pair.split("=") for pair in first["next"].split()))
    assert titles(first["items"] + second["items"]) == [f"Edit {n}" for n in range(8, 0, -1)]


@pytest.mark.parametrize("family", ["gitlab", "forgejo"])
async def test_refusals_come_before_any_request(mock, family):
    agent = await mock(family, {}, projects=("acme/*",))
    for call, words in [
        ({"action": "diff"}, "Missing sha"),
        ({"action": "list", "sha": "abc1234"}, "does not take sha"),
        ({"action": "list", "all": True, "ref_name": "main"}, "contradicts ref_name"),
        ({"action": "list", "since": "2024-02-01", "until": "2024-01-01"}, "since is after until"),
        ({"action": "list", "all": True}, "ANYFORGE_PROJECTS"),
        ({"action": "get", "sha": "abc1234"}, "ANYFORGE_PROJECTS"),
        ({"action": "diff", "sha": "abc1234"}, "ANYFORGE_PROJECTS"),
        ({"action": "compare"}, "ANYFORGE_PROJECTS"),
    ]:
        assert words in await agent.error("browse_commits", projectId="alice/app", **call)
        assert not agent.requests


async def test_a_very_long_message_is_read_in_pages(mock):
    message = numbers(1, 9000) + "End"
    agent = await mock("gitlab", {"GET .*/commits/abc1234": {"id": "abc1234", "message": message}})
    first, second = [
        await agent.call("browse_commits", action="get", projectId="o/r", sha="abc1234", page=page) for page in (1, 2)
    ]
    assert (first["next"], "next" in second, first["message"] + second["message"]) == ("page=2", False, message)


@pytest.mark.only("gitlab")
async def test_a_comparison_too_long_for_one_result_is_read_to_its_end(forge, tmp_path):
    steps = [Step(f"{n} {'word ' * 30}", {}, tag="v1" * (n == 0)) for n in range(100)]
    project, agent = await project_with(forge, tmp_path, *steps), await forge.agent(max_result_bytes=12_000)
    first = await agent.call("browse_commits", action="compare", projectId=project)
    following = dict(pair.split("=") for pair in first["next"].split())
    second = await agent.call("browse_commits", action="compare", projectId=project, **following)
    assert [int(title.split()[0]) for title in titles(first["items"] + second["items"])] == list(range(99, 0, -1))


@pytest.mark.only("gitea")
async def test_a_username_matches_the_commits_linked_to_its_account(forge, agent):
    project = await forge.project({"a": "a"})
    email = (await forge.api("GET", "/users/bob"))["email"]
    written = {"content": "Yg==", "message": "Work", "author": {"name": "R. Smith", "email": email}}
    await forge.api("POST", f"{forge.route(project)}/contents/b", written)
    assert titles((await agent.call("browse_commits", action="list", projectId=project, author="bob"))["items"]) == [
        "Work"
    ]
