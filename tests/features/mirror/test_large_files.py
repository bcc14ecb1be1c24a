"""The mirror fetches no large file that an answer does not need."""

import hashlib
from functools import partial

import pytest

from anyforge.errors import ToolError
from anyforge.git import diffing, history, trees, writing
from anyforge.git.packs import PackScanner
from anyforge.git.store import size_of
from features.commits.helpers import Step, numbers, project_with, write_history
from features.files.helpers import Code
from features.merge_requests.helpers import open_merge_request
from features.mirror.helpers import fetches, mirror_of
from standin.git import Repository

pytestmark = [pytest.mark.unrecorded, pytest.mark.slow]

LIMIT = 50_000


def large(seed):
    return hashlib.shake_128(seed.encode()).digest(4 * LIMIT)


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    notes = diffing.TOO_LARGE
    monkeypatch.setattr(diffing, "TOO_LARGE", dict(zip((LIMIT, 2 * LIMIT), notes.values(), strict=True)))
    monkeypatch.setattr(diffing, "ANY_FILE_BYTES", LIMIT)
    monkeypatch.setattr(diffing, "TEXT_FILE_BYTES", 2 * LIMIT)
    monkeypatch.setattr(history, "TEXT_FILE_BYTES", 2 * LIMIT)


async def test_comparing_and_blaming_pass_over_large_files(forge, agent, tmp_path, mirrors):
    old = {"src/old.py": numbers(1, 20), "src/gone.zip": large("a"), "moved.bin": large("b"), "data": large("c")}
    new = dict.fromkeys(old) | {
        "src/new.py": numbers(1, 21),
        "src/video.mp4": large("d"),
        "deep/er/moved.bin": large("b"),
        "data": large("e"),
        "lock.json": "1\n" * (LIMIT * 3 // 4),
        # The same file also lies in a folder that has not changed.
        "copy.txt": "kept\n",
    }
    first = Step("First", old | {"same/a/kept.txt": "kept\n"}, tag="v1")
    project = await project_with(forge, tmp_path, first, Step("Second", new))

    async def browse(action, **arguments):
        return await agent.call("browse_commits", action=action, projectId=project, **arguments)

    blamed = await browse("blame", path="src/new.py")
    assert [(row["lines"], row["title"]) for row in blamed["items"]] == [("1-20", "First"), ("21", "Second")]
    assert "21+" in (await browse("diff", base="v1", sha="main", path="src/new.py"))["diff"]
    rows = (await browse("compare", base="v1"))["files"]
    assert {row["path"]: (row["status"], row.get("added"), row.get("note")) for row in rows} == {
        "copy.txt": ("added", 1, None),
        "data": ("modified", None, "over 32 MB, so not compared"),
        "deep/er/moved.bin": ("renamed", None, "over 1 MB; read it by path"),
        "lock.json": ("added", LIMIT * 3 // 4, None),
        "src/gone.zip": ("deleted", None, "over 1 MB; read it by path"),
        "src/new.py": ("renamed", 1, None),
        "src/video.mp4": ("added", None, "over 1 MB; read it by path"),
    }
    assert (await browse("compare", base="v1"))["files"] == rows and not fetches(agent.requests)
    assert size_of(mirrors) < LIMIT


@pytest.mark.parametrize("narrowed", [{}, {"glob": "*.log"}, {"path": "logs"}])
async def test_a_large_file_that_was_pushed_after_a_search_is_not_fetched(forge, agent, mirrors, narrowed):
    project = await forge.project({"logs/a.log": "needle\n", "b.txt": "hay\n", "c.txt": "straw\n"})
    call = {"projectId": project, "scope": "code", "query": "needle", **narrowed}
    await agent.call("search", **call)
    forge.push(project, {"logs/big.log": large("a") * 6, "logs/c.log": "needle too\n"})
    found = await agent.call("search", **call)
    assert (found["total"], "big.log" in found["note"]) == (2, True)
    assert size_of(mirrors) < LIMIT


def both_change(name):
    """A history in which `work` and `main` each change a large file, and other lines of a small one."""
    return (
        Step("Start", {name: large("a"), "a.txt": numbers(1, 20)}),
        Step("Edit", {"a.txt": numbers(1, 20, {1: "work\n"})}, branch="work", after="Start"),
        Step("Redraw", {name: large("b")}, branch="work"),
        Step("Other", {name: large("c"), "a.txt": numbers(1, 20, {20: "main\n"})}),
    )


@pytest.mark.parametrize(("verb", "side"), [("pick", "theirs"), ("merge", "ours")])
async def test_a_large_file_that_both_sides_changed_is_chosen_unread(forge, agent, tmp_path, mirrors, verb, side):
    code = Code(forge, await project_with(forge, tmp_path, *both_change("art/logo.png")))
    tool, call = "commit_files", {"branch": "main", "cherry_pick": "work~2..work"}
    if verb == "merge":
        number = (await open_merge_request(forge, code.project, branch="work")).number
        tool, call = "manage_merge_request", {"action": "update_branch", "number": number, "method": "merge"}
    refusal = await agent.error(tool, projectId=code.project, **call)
    assert "art/logo.png" in refusal and "too large to fetch" in refusal
    await agent.call(tool, projectId=code.project, **call, resolutions=[{"path": "art/logo.png", "take": side}])
    branch = call.get("branch", "work")
    assert await code.read("art/logo.png", branch) == large("b")
    assert await code.read("a.txt", branch) == numbers(1, 20, {1: "work\n", 20: "main\n"}).encode()
    assert size_of(mirrors) < LIMIT


@pytest.mark.only("gitea")
async def test_a_request_too_large_to_try_hides_no_other_rows_conflict(forge, agent, tmp_path):
    clash = Step("Clash", {"a.txt": numbers(1, 20, {20: "clash\n"})}, branch="clash", after="Start")
    project = await project_with(forge, tmp_path, *both_change("table.dat"), clash)
    # The forge does not say whether a draft conflicts.
    for branch in ("work", "clash"):
        await open_merge_request(forge, project, branch=branch, title=f"WIP: {branch}")
    rows = (await agent.call("browse_merge_requests", action="list", projectId=project, with_status=True))["items"]
    assert [row["blocked_by"].endswith("; it conflicts with the target branch") for row in rows] == [True, False]


@pytest.mark.only("standin")
@pytest.mark.parametrize(("name", "is_binary"), [("logo.png", True), ("table.dat", False)])
async def test_a_trial_merge_claims_a_conflict_only_for_a_binary_file(forge, tmp_path, mirrors, name, is_binary):
    project = await project_with(forge, tmp_path, *both_change(name))
    async with mirror_of(forge, project, "main", "work") as mirror:
        main, work = mirror.refs["refs/heads/main"], mirror.refs["refs/heads/work"]
        merged = await mirror.merge(main, work)
        assert (merged.conflicts, merged.undecided) == (([name], []) if is_binary else ([], [name]))
        # As in the diff since a review, where the branch was rebased.
        assert await mirror.entry(merged.tree, name) == await mirror.entry(main, name)
        assert [file.path for file in (await mirror.diff(merged.tree, work)).files if file.missing] == [name]
    assert size_of(mirrors) < LIMIT


@pytest.mark.only("standin")
async def test_a_large_file_that_may_have_been_renamed_is_refused_by_name(forge, agent, tmp_path):
    project = await project_with(
        forge,
        tmp_path,
        Step("Start", {"a.png": large("a")}),
        Step("Drop", {"a.png": None, "b.txt": "b\n"}, branch="work", after="Start"),
        Step("Rename", {"a.png": None, "b.png": large("a") + b"more"}),
    )
    refusal = await agent.error("commit_files", projectId=project, branch="main", cherry_pick="work")
    assert "'a.png'" in refusal and "too large" in refusal and not agent.writes


async def test_a_version_that_was_large_long_ago_is_not_fetched(forge, agent, tmp_path, mirrors, monkeypatch):
    monkeypatch.setattr(trees, "LISTED_COMMITS", 2)
    edits = [Step(f"Edit {n}", {"a.txt": numbers(1, n)}) for n in range(2, 6)]
    project = await project_with(forge, tmp_path, Step("Large", {"a.txt": large("a")}), *edits)
    browse = partial(agent.call, "browse_commits", projectId=project, path="a.txt")
    blamed = await browse(action="blame", start_line=3)
    assert [row["title"] for row in blamed["items"]] == ["Edit 3", "Edit 4", "Edit 5"]
    refusal = await agent.error("browse_commits", action="blame", projectId=project, path="a.txt")
    assert "Lines 1-2 of 'a.txt'" in refusal
    assert "Not searched, being large: a.txt" in (await browse(action="list", changed_text="line 4"))["note"]
    assert size_of(mirrors) < LIMIT


@pytest.mark.only("standin")
async def test_a_file_too_large_to_push_elsewhere_is_refused_unread(forge, tmp_path, mirrors, monkeypatch):
    monkeypatch.setattr(writing, "PUSHED_BYTES", LIMIT)
    project = await project_with(forge, tmp_path, *both_change("logo.png"))
    async with mirror_of(forge, project, "main", "work") as mirror:
        with pytest.raises(ToolError, match=r"in 'logo\.png'"):
            await mirror.fetch_since(mirror.refs["refs/heads/main"], [mirror.refs["refs/heads/work"]])
    assert size_of(mirrors) < LIMIT


@pytest.mark.parametrize("options", [(), ("--delta-base-offset",)])
@pytest.mark.parametrize("step", [1, 100_000])
def test_a_packs_sizes_are_read_however_it_is_cut(tmp_path, options, step):
    repository = Repository(tmp_path / "packed.git")
    versions = [Step(f"Edit {n}", {"a.txt": numbers(1, 200 + n)}) for n in range(3)]
    write_history(repository, [Step("First", {"z": b"\0" * 3_000_000, "empty": ""}), *versions])
    pack = repository.run("pack-objects", "--revs", "--stdout", "--no-reuse-delta", *options, stdin=b"main\n")
    # A last object shows that none before it was misread.
    pack = pack[:11] + bytes([pack[11] + 1]) + pack[12:-20] + b"\xb0\x80\x80\x80\x01"
    scanner = PackScanner(20)
    sizes = [scanner.largest_in(pack[start : start + step]) for start in range(0, len(pack), step)]
    assert max(sizes) == 2**25 and (step > 1 or 3_000_000 in sizes)
