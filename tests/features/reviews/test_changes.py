"""A merge request's commits and files, the changes since a review, and paging a long diff."""

import itertools
import re

import httpx2
import pytest

from anyforge.features.commits.file_rows import outline
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.diffs import FileDiff
from features.commits.helpers import numbers
from features.merge_requests.helpers import open_merge_request
from features.merge_requests.standin import lag
from features.reviews.helpers import AFTER, BEFORE, BROWSE, MANAGE, ON_A_LINE, rewrite

ONE = {"projectId": "o/r", "number": 1}
EXTRA = {2: "line 2\nextra one\nextra two\n", 20: ""}


def changed(page):
    return [line for line in page.get("diff", "").split("\n") if re.match(r"\d*[-+]", line)]


async def test_job_see_what_changed_since_my_review_after_a_force_push(forge, agent, opened, bob):
    since = {"action": "diff", "projectId": opened.url, "base": "my_review"}
    assert "bob has not reviewed" in await bob.error(BROWSE, **since)
    await bob.call(MANAGE, action="review", projectId=opened.url, comments=[ON_A_LINE])
    assert (await bob.call(BROWSE, **since))["note"] == "Nothing was pushed since base."

    on_main = {28: "from main\n"}
    await forge.commit(opened.project, {"app.py": numbers(1, 30, on_main), "new.txt": "x\n"}, update=["app.py"])
    rewrite(forge, opened, AFTER | {"app.py": numbers(1, 30, EXTRA | on_main | {10: "amended\n"})})
    (thread,) = (await bob.call(BROWSE, action="threads", projectId=opened.url))["items"]
    await bob.call(MANAGE, action="reply", projectId=opened.url, thread_id=thread["thread_id"], comment="No review")
    page = await bob.call(BROWSE, **since)
    assert (changed(page), page["base_sha"]) == (["-line 10", "12+amended"], opened.sha)
    assert "own changes are left out" in page["note"]
    by_sha = await bob.call(BROWSE, action="files", projectId=opened.url, base=opened.sha[:8])
    assert by_sha["items"] == [{"path": "app.py", "status": "modified", "added": 1, "removed": 1}]

    await bob.call(MANAGE, action="review", projectId=opened.url, verdict="approve", sha=page["head_sha"])
    assert (await bob.call(BROWSE, **since))["base_sha"] == page["head_sha"]


async def test_a_merge_from_the_target_shows_only_how_its_conflict_was_resolved(forge, agent, opened):
    await forge.commit(
        opened.project, {"app.py": numbers(1, 30, {20: "theirs\n"}), "new.txt": "x\n"}, update=["app.py"]
    )
    resolved = {"app.py": numbers(1, 30, EXTRA | {20: "settled\n"}), "new.txt": "x\n"}
    rewrite(forge, opened, resolved, onto="feature", merging="main")
    page = await agent.call(BROWSE, action="diff", projectId=opened.url, base=opened.sha)
    assert [line for line in changed(page) if not re.match("-[<=>]{7}", line)] == ["-theirs", "22+settled"]
    assert "conflicted in 'app.py'" in page["note"]


async def test_commits_are_listed_and_a_url_selects_one_or_a_range(forge, agent, opened):
    versions = await forge.api("GET", f"{opened.route}/versions") if forge.is_gitlab else [{"id": 0}]
    second = await forge.commit(opened.project, {"two.txt": "2\n"}, branch="feature", message="Second")
    rewrite(forge, opened, {"three.txt": "3\n"}, onto="feature")
    rows = await agent.walk(BROWSE, action="commits", projectId=opened.url, per_page=2)
    assert [row["title"] for row in rows] == ["Rewritten", "Second", "Change"] and second.startswith(rows[1]["sha"])

    async def paths(gitlab, forgejo):
        page = await agent.call(BROWSE, action="diff", projectId=opened.url + (gitlab if forge.is_gitlab else forgejo))
        return [row["path"] for row in page["items"]], "not its present head" in page.get("note", "")

    head = (await agent.call(BROWSE, action="files", projectId=opened.url))["head_sha"]
    assert await paths(f"/diffs?commit_id={second}", f"/commits/{second}") == (["two.txt"], True)
    both = await paths(f"/diffs?start_sha={opened.sha}", f"/files/{opened.sha}..{head}")
    assert both == (["three.txt", "two.txt"], False)
    first = await paths(f"/diffs?diff_id={versions[-1]['id']}", f"/files/{opened.sha}")
    assert first == (["app.py", "gone.txt", "nëw name.py"], True)
    assert "commits lists those" in await agent.error(BROWSE, action="diff", projectId=opened.url, base="0123456789")


async def test_deleted_files_are_collapsed_and_others_can_be_excluded(agent, opened):
    diff = {"action": "diff", "projectId": opened.url}
    page = await agent.call(BROWSE, **diff, exclude="në*")
    assert [(row["path"], row.get("note")) for row in page["items"]] == [
        ("app.py", None),
        ("gone.txt", "not shown; read it by path"),
    ]
    assert page["note"] == "exclude left out 1 of 3 files." and "bye" not in page["diff"]
    assert changed(await agent.call(BROWSE, **diff, path="gone.txt")) == ["1-bye"]


@pytest.mark.only("gitlab")
async def test_gitlab_is_given_time_for_a_new_request_and_for_a_push(forge, agent, no_pauses):
    project = await forge.project(BEFORE)
    lag(stored := forge.standin.state.project(project), 5)
    opened = await open_merge_request(forge, project, {"a": "1\n"})
    first = await agent.call(BROWSE, action="diff", projectId=opened.url)
    assert changed(first) == ["1+1"]
    lag(stored, 5)
    rewrite(forge, opened, {"a": "2\n"})
    assert changed(await agent.call(BROWSE, action="diff", projectId=opened.url, base=first["head_sha"])) == [
        "-1",
        "1+2",
    ]


@pytest.mark.only("gitlab")
@pytest.mark.parametrize("has_branch", [True, False])
async def test_a_request_with_no_commits_says_so(forge, agent, has_branch):
    project = await forge.project(BEFORE)
    if has_branch:
        await forge.api("POST", f"{forge.route(project)}/repository/branches", {"branch": "feature", "ref": "main"})
    page = await agent.call(BROWSE, action="diff", projectId=(await open_merge_request(forge, project)).url)
    assert page["items"] == [] and "no commits" in page["note"]


def added(path, text):
    return f"diff --git a/{path} b/{path}\nnew file mode 100644\n@@ -0,0 +1 @@\n+{text}\n"


BULK = [f"locale/{n:03}.po" for n in range(300)] + ["src/core/auth.py"]


@pytest.fixture
def long_request(mock):
    """The agent, the forge's state, and the downloads that it has served."""

    async def start(family, **settings):
        state, downloads = {"head": "one"}, []

        def text():
            return state["head"] * 100

        def raw(request):
            downloads.append(request)
            return httpx2.Response(200, text="".join(added(path, text()) for path in BULK))

        def stored(request):
            page = int(request.url.params["page"])
            downloads.extend([request] * (page == 1))
            files = [
                {"new_path": path, "diff": f"@@ -0,0 +1 @@\n+{text()}\n"} for path in BULK[page * 30 - 30 : page * 30]
            ]
            return httpx2.Response(200, json=files, headers={"x-total": str(len(BULK))})

        def one(_):
            if state.get("refuses"):
                return httpx2.Response(404, json={"message": "404 Not found"})
            return (
                {"diff_refs": {"head_sha": state["head"]}} if family == "gitlab" else {"head": {"sha": state["head"]}}
            )

        replies = {
            "GET .*/(pulls|merge_requests)/1": one,
            "GET .*/commits": lambda _: [{"sha": state["head"]}],
            "GET .*/pulls/1.diff": raw,
            "GET .*/diffs": stored,
        }
        return await mock(family, replies, **settings), state, downloads

    return start


@pytest.mark.parametrize("family", ["gitlab", "forgejo"])
async def test_a_long_diff_is_announced_and_downloaded_once_for_each_head(long_request, family):
    agent, state, downloads = await long_request(family)
    first = await agent.call(BROWSE, action="diff", **ONE)
    left = 300 - len(first["items"])
    assert first["later_files"] == [f"locale/ ({left} files) +{left} -0", "src/core/auth.py +1 -0"]
    assert [row["path"] for row in await agent.walk(BROWSE, action="diff", **ONE)] == BULK
    assert (await agent.call(BROWSE, action="files", **ONE, exclude=["locale"]))["total"] == len(downloads) == 1

    state["head"] = "two"
    assert changed(await agent.call(BROWSE, action="diff", **ONE, path=BULK[-1])) == ["1+" + "two" * 100]
    state["refuses"] = True
    await agent.error(BROWSE, action="diff", **ONE)
    assert len(downloads) == 2


@pytest.mark.live
@pytest.mark.only("gitea")
async def test_a_real_diff_of_1001_files_is_downloaded_once(forge, agent):
    project, files = await forge.project(BEFORE), {f"data/{n:04}.txt": numbers(n, n + 99) for n in range(1001)}
    await forge.commit(project, {"a": "1\n"}, branch="feature", start="main")
    forge.push(project, files | {"a": None}, branch="feature")
    opened, seen, downloads = await open_merge_request(forge, project), [], 0
    for number in itertools.count(1):
        page = await agent.call(BROWSE, action="diff", projectId=opened.url, page=number)
        seen += [row["path"] for row in page["items"]]
        downloads += sum(request.url.path.endswith(".diff") for request in agent.requests)
        if not page["has_next"]:
            break
    assert (seen, downloads) == (list(files), 1) and number > 10


async def test_a_damaged_copy_or_a_full_cache_only_costs_a_download(long_request, tmp_path):
    agent, _, downloads = await long_request("forgejo", cache_dir=str(tmp_path))
    whole = await agent.call(BROWSE, action="diff", **ONE)
    (copy,) = (tmp_path / "diffs").iterdir()
    copy.write_bytes(copy.read_bytes()[:5000])
    assert await agent.call(BROWSE, action="diff", **ONE) == whole and len(downloads) == 2
    agent, _, _ = await long_request("forgejo", cache_dir=str(tmp_path), cache_mb=0)
    assert await agent.call(BROWSE, action="diff", **ONE) == whole and not list((tmp_path / "diffs").iterdir())


def test_an_outline_that_cannot_name_all_counts_the_rest():
    files = [FileDiff(path=f"{n:02}", old_path="", status="added", added=1) for n in range(50)]
    assert outline(files, ByteBudget(25)) == ["00 +1 -0", "01 +1 -0", "48 more files"]


@pytest.mark.usefixtures("no_pauses")
@pytest.mark.parametrize(("action", "behind", "looks"), [("diff", 0, 3), ("threads", 0, 2), ("diff", 1, 1)])
async def test_forgejo_is_given_time_to_move_the_base_after_a_rebase(mock, action, behind, looks):
    checking = {"head": {"sha": "h"}, "base": {"sha": "new"}, "merge_base": "old", "mergeable": False}
    pulls = [checking]
    counted = httpx2.Response(200, json=[{"sha": "new"}] * behind, headers={"x-total-count": str(behind)})
    replies = {
        "GET .*/pulls/1": lambda _: pulls.pop() if pulls else checking | {"merge_base": "new", "mergeable": True},
        "GET .*/commits": lambda request: counted if "not" in request.url.params else [{"sha": "h"}],
        "GET .*/pulls/1.diff": lambda _: httpx2.Response(200, text=""),
        "GET .*/(reviews|comments)": [],
    }
    agent = await mock("forgejo", replies)
    await agent.call(BROWSE, action=action, projectId="o/r", number=1)
    assert sum(request.url.path.endswith("/pulls/1") for request in agent.requests) == looks
