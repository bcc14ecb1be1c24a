"""A comparison of one folder, the fate of a path that is gone, and the oldest commit first."""

import pytest

from features.commits.helpers import Step, numbers, project_with

pytestmark = pytest.mark.unrecorded

HISTORY = [
    Step(
        "Start", {"src/a.py": "a\n", "lib/b.py": numbers(1, 20), "gone.txt": "an old KEY\n", "old/c": "c\n"}, tag="v1"
    ),
    Step("Work", {"src/new.py": "KEY\n", "gone.txt": None}, branch="work", after="Start", author="Bob Builder"),
    Step("Tidy", {"old/c": None, "src-notes": "n\n"}),
    Step("Merge", {"src/new.py": "KEY\n", "gone.txt": None}, merges="Work"),
    Step("Move", {"lib/b.py": None, "src/b.py": numbers(1, 21)}, author="Bob Builder"),
]


def column(rows, name="title"):
    return [row[name] for row in rows]


async def asker(forge, agent, folder, steps):
    project = await project_with(forge, folder, *steps)

    def ask(action, call=agent.call, **arguments):
        return call("browse_commits", action=action, projectId=project, **arguments)

    return ask


@pytest.fixture
async def ask(forge, agent, tmp_path):
    return await asker(forge, agent, tmp_path, HISTORY)


async def test_a_path_narrows_a_comparisons_commits_and_files(agent, ask):
    found = await ask("compare", base="v1", path="/src/")
    assert column(found["items"]) == ["Move", "Merge", "Work"]
    files = [(row["path"], row["status"], row.get("old_path")) for row in found["files"]]
    assert files == [("src/b.py", "renamed", "lib/b.py"), ("src/new.py", "added", None)]
    assert (found["total_files"], found["added"], found["removed"]) == (2, 2, 0)
    assert (await ask("compare", base="main~1", path="src/a.py"))["total_files"] == 0
    assert "Neither base nor head has" in await ask("compare", agent.error, base="v1", path="src/*.py")


@pytest.mark.only("standin")
async def test_a_folders_commits_come_whole_if_few_and_its_files_in_pages(forge, tmp_path):
    steps = [Step(f"Step {n}", {f"src/{n:02}": f"{n}\n"}, tag=f"v{n}" * (n in (0, 10))) for n in range(61)]
    steps.append(Step("Bulk", {f"bulk/{n:03}": f"file {n}\n" for n in range(150)}))
    ask = await asker(forge, await forge.agent(max_result_bytes=16_000), tmp_path, steps)

    async def pages(**arguments):
        found = [await ask("compare", **arguments)]
        while found[-1]["has_next"]:
            following = dict(pair.split("=") for pair in found[-1].get("next", f"page={len(found) + 1}").split())
            found.append(await ask("compare", **arguments, **following))
        commits, files = ([row for page in found for row in page.get(name, ())] for name in ("items", "files"))
        return len(found[0]["items"]), column(commits), column(files, "path")

    assert (await pages(base="v10", path="src"))[0] == 50
    assert (await pages(base="v10", path="src", per_page=30))[0] == 30
    assert (await pages(base="v0"))[0] == 61
    titles = [f"Step {n}" for n in range(60, 0, -1)]
    assert await pages(base="v0", path="src") == (20, titles, [f"src/{n:02}" for n in range(1, 61)])
    assert await pages(base="v0", path="bulk") == (1, ["Bulk"], [f"bulk/{n:03}" for n in range(150)])


async def test_the_history_of_a_path_that_is_gone_says_what_became_of_it(ask):
    shas = {row["title"]: row["sha"] for row in (await ask("list"))["items"]}
    for path, more, ending in [
        ("gone.txt", {}, f"It was deleted in {shas['Work']}."),
        ("gone.txt", {"first_parent": True}, f"It was deleted in the merge {shas['Merge']}."),
        ("gone.txt", {"ref_name": "v1"}, f"The file was added in {shas['Start']}."),
        ("lib/b.py", {"sort": "asc"}, f"It was moved to src/b.py in {shas['Move']}."),
        ("old", {}, f"deleted or moved in {shas['Tidy']}."),
    ]:
        assert (await ask("list", path=path, **more))["note"].endswith(ending)


async def test_every_list_can_start_with_the_oldest(ask):
    for filters in ({}, {"author": "bob"}, {"path": "src"}, {"path": "src/b.py"}, {"changed_text": "KEY"}):
        newest_first = column((await ask("list", **filters))["items"])
        assert len(newest_first) > 1
        assert column((await ask("list", sort="asc", **filters))["items"]) == newest_first[::-1]
    first = await ask("list", sort="asc", per_page=3)
    rest = await ask("list", sort="asc", per_page=3, **dict(pair.split("=") for pair in first["next"].split()))
    assert column(first["items"] + rest["items"]) == column(map(vars, HISTORY))
