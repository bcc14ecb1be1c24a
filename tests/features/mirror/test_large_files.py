"""The mirror fetches no large file that an answer does not need."""

import hashlib

import pytest

from anyforge.git import diffing
from anyforge.git.store import size_of
from features.commits.helpers import Step, numbers, project_with
from features.mirror.helpers import fetches

pytestmark = pytest.mark.unrecorded

LIMIT = 50_000


def large(seed):
    return hashlib.shake_128(seed.encode()).digest(4 * LIMIT)


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    notes = diffing.TOO_LARGE
    monkeypatch.setattr(diffing, "TOO_LARGE", dict(zip((LIMIT, 2 * LIMIT), notes.values(), strict=True)))
    monkeypatch.setattr(diffing, "ANY_FILE_BYTES", LIMIT)
    monkeypatch.setattr(diffing, "TEXT_FILE_BYTES", 2 * LIMIT)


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
