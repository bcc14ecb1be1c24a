"""What other features ask of a mirror."""

import pytest

from anyforge.errors import NotFound
from anyforge.git.divergence import Divergence
from anyforge.git.mirror import BRANCHES
from anyforge.text.diffs import WantedFiles
from features.mirror.helpers import fetches, mirror_of

pytestmark = pytest.mark.only("gitlab")


def text(*changed, length=30):
    return "".join(f"line {n}{' changed' * (n in changed)}\n" for n in range(length)).encode()


@pytest.fixture
async def repository(forge):
    project = await forge.project()
    repository = forge.standin.state.project(project).repository
    repository.project = project
    repository.commit(
        "main", {"a.txt": text(), "docs/b é.txt": b"b\n", "run": b"x\n"}, "First", modes={"run": "100755"}
    )
    return repository


async def test_trees_files_and_diffs_fetch_only_what_they_read(forge, repository):
    first = repository.resolve("main")
    second = repository.commit("main", {"a.txt": None, "c.txt": text(3), "run": b"y\n"}, "Second")
    async with mirror_of(forge, repository.project) as mirror:
        assert (mirror.head, mirror.default_branch) == (second, "main")
        entries = await mirror.tree(first)
        assert [(e.path, e.mode) for e in entries] == [
            ("a.txt", "100644"),
            ("docs/b é.txt", "100644"),
            ("run", "100755"),
        ]
        assert not await mirror.sizes([entry.sha for entry in entries])
        assert await mirror.file(first, "docs/b é.txt") == b"b\n"
        assert await mirror.file(first, "docs") is None
        narrow = await mirror.diff(first, second, WantedFiles("run"))
        assert [file.hunks for file in narrow.files if file.hunks] == ["@@ -1 +1 @@\n-x\n+y\n"]
        for diff in (await mirror.diff(first, second), await mirror.diffstat(first, second)):
            assert [(f.old_path, f.path, f.status, f.added, f.removed, f.mode_change) for f in diff.files] == [
                ("a.txt", "c.txt", "renamed", 1, 1, None),
                ("run", "run", "modified", 1, 1, "mode 100755 to 100644"),
            ]
        history = await mirror.file_history(second, "c.txt")
        assert [(commit.message, name) for commit, name in history.commits] == [("Second", "c.txt"), ("First", "a.txt")]
    async with mirror_of(forge, repository.project) as mirror:
        await mirror.diff(first, second)
        assert not fetches(mirror.requests)


async def test_a_commit_that_no_ref_reaches_is_fetched_by_its_sha(forge, repository):
    first = repository.resolve("main")
    lost = repository.commit("work", {"x": b"x\n"}, "Lost", parent=first)
    repository.run("update-ref", "-d", "refs/heads/work")
    async with mirror_of(forge, repository.project) as mirror:
        assert await mirror.merge_base(lost, first) == first
        with pytest.raises(NotFound, match="no longer has the commit 1111"):
            await mirror.tree("1" * 40)


async def test_a_trial_merge_names_its_conflicts(forge, repository):
    base = repository.resolve("main")
    clean = repository.commit("clean", {"a.txt": text(20)}, "Clean", parent=base)
    clashing = repository.commit("clashing", {"a.txt": text(1, 2)}, "Clashing", parent=base)
    main = repository.commit("main", {"a.txt": None, "moved.txt": text(1)}, "Main")
    async with mirror_of(forge, repository.project) as mirror:
        merged = await mirror.merge(main, clean)
        assert (merged.conflicts, await mirror.file(merged.tree, "moved.txt")) == ([], text(1, 20))
        assert [file.path for file in (await mirror.diff(main, merged.tree)).files] == ["moved.txt"]
        assert (await mirror.merge(main, clashing)).conflicts == ["moved.txt"]
        undone = await mirror.merge(clashing, base, base=clean)
        assert await mirror.file(undone.tree, "a.txt") == text(1, 2)


async def test_a_branch_is_merged_by_a_merge_a_squash_or_a_rebase(forge, repository):
    base = repository.resolve("main")
    repository.run("branch", "merged", base)
    for branch, commits in {
        "squashed": [{"s": b"1\n"}, {"s": b"2\n", "t": b"t\n"}],
        "squashed-over-a-change": [{"a.txt": text(20)}, {"a.txt": text(20, 25)}],
        "rebased": [{"r1": b"1\n"}, {"r2": b"2\n"}],
        "half-rebased": [{"r1": b"1\n"}, {"h": b"h\n"}],
        "open": [{"a.txt": text(10)}],
    }.items():
        repository.run("branch", branch, base)
        for files in commits:
            repository.commit(branch, files, branch)
    landings = [
        {"a.txt": text(1)},
        {"s": b"2\n", "t": b"t\n"},
        {"a.txt": text(1, 20, 25)},
        {"r1": b"1\n"},
        {"r2": b"2\n"},
    ]
    for files in [*landings, {"s": b"later\n"}]:
        repository.commit("main", files, "Landed")
    async with mirror_of(forge, repository.project, BRANCHES) as mirror:
        branches = mirror.named(BRANCHES)
        divergences = await mirror.divergences(mirror.head, list(branches.values()))
        assert {name: divergences[sha] for name, sha in branches.items()} == {
            "main": Divergence(0, 0, True),
            "merged": Divergence(0, 6, True),
            "squashed": Divergence(2, 6, True),
            "squashed-over-a-change": Divergence(2, 6, True),
            "rebased": Divergence(2, 6, True),
            "half-rebased": Divergence(2, 6, False),
            "open": Divergence(1, 6, False),
        }
        assert len(fetches(mirror.requests)) == 2


async def test_a_wiki_has_a_mirror_of_its_own(forge, repository):
    async with mirror_of(forge, repository.project, wiki=True) as mirror:
        assert mirror.head is None
    forge.push(repository.project, {"home.md": "hello"}, wiki=True)
    async with mirror_of(forge, repository.project, wiki=True) as mirror:
        assert await mirror.file(mirror.head, "home.md") == b"hello"
