"""Random histories, on which the tools must say what plain git says."""

import re
from itertools import count
from random import Random

import pytest
from hypothesis import settings

from features.commits.helpers import Step, write_history
from standin.git import Repository

pytestmark = pytest.mark.unrecorded

# A history costs as much as dozens of other examples. --hypothesis-profile=long makes it 200.
SEEDS = range(min(settings().max_examples // 30, 200))
COMMITS = 24
NAMES = ("a.py", "b c.txt", "é日本.md", '"q".txt', "[id]*.tsx", "-rf", "tab\there", ":(top)x", "back\\slash", "nl\nx")
FOLDERS = ("", "src/", "src/deep er/", "-docs/")
WORDS = ("needle", "Needle(x)", "hay", "straw.bale", "needle  2")


def random_history(random):
    """Each branch maps a file's identity to its path and lines, so that merges carry renames."""
    serial, branches, tips, steps = count(), {"main": {}}, {}, []

    def line():
        return f"{random.choice(WORDS)} {random.getrandbits(96):x}\n"

    def path():
        return f"{random.choice(FOLDERS)}{random.choice(NAMES)}{next(serial)}"

    for number in range(COMMITS):
        source = random.choice(sorted(branches))
        branch = f"topic/{number}" if number and len(branches) < 3 and random.random() < 0.3 else source
        before, others = branches[source], sorted(set(branches) - {source, branch})
        after, merged = dict(before), ""
        if others and random.random() < 0.3:
            merged = random.choice(others)
            after |= {key: file for key, file in branches[merged].items() if random.random() < 0.8}
        for kind in () if merged else random.choices(("add", "edit", "move", "delete"), (2, 5, 3, 0.5), k=2):
            if kind == "add" or len(after) < 2:
                after[next(serial)] = path(), [line() for _ in range(12)]
                continue
            name, lines = after.pop(key := random.choice(sorted(after)))
            at = random.randrange(len(lines))
            edited = [*lines[:at], line(), *lines[at + random.randrange(2) :]]
            if kind != "delete":
                after[key] = (name, edited) if kind == "edit" else (path(), random.choice((lines, edited)))
        files = dict.fromkeys(name for name, _ in before.values()) | {n: "".join(text) for n, text in after.values()}
        author = random.choice(("Ann Author", "Zoë Ünal", "bot[1]"))
        steps.append(Step(f"Step {number}", files, branch, tips.get(source, ""), tips.get(merged, ""), author))
        branches[branch], tips[branch] = after, steps[-1].title
    return steps, sorted(branches)


async def project_holding(forge, repository, steps):
    write_history(repository, steps)
    if forge.standin:
        project = await forge.project()
        forge.standin.state.project(project).repository = repository
        return project
    project = f"alice/{forge.unique}"
    if forge.is_gitlab:
        await forge.api(
            "POST", "/projects", {"path": forge.unique, "repository_object_format": repository.object_format}
        )
    else:
        # For SHA-256, Gitea itself needs git 2.42.
        wanted = {"name": forge.unique, "object_format_name": repository.object_format, "auto_init": True}
        await forge.api("POST", "/user/repos", wanted)
    remote = f"{forge.url.replace('://', '://oauth2:' + forge.tokens['alice'] + '@')}/{project}.git"
    assert repository.run("push", remote, "+refs/*:refs/*") is not None
    return project


def short(shas):
    return [sha[:10] for sha in shas.split()]


def counts_in(numstat):
    found = re.findall(r"(\d+)\t(\d+)\t(?:\0[^\0]+\0)?([^\0]+)\0", numstat)
    return sorted((path, int(added), int(removed)) for added, removed, path in found)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
async def test_every_answer_is_gits_own(forge, agent, tmp_path, seed):
    random, repository = Random(seed), Repository(tmp_path / "plain.git")
    repository.object_format, repository.filters = ("sha1", "sha256")[seed % 2], seed % 5 != 4
    steps, branches = random_history(random)
    project = await project_holding(forge, repository, steps)
    head, base = random.choice(branches), random.choice(repository.text("rev-list", "--all").split())
    files = repository.files(head)
    paths = random.sample(files, min(2, len(files)))

    def git(*arguments):
        return repository.text("--literal-pathspecs", *arguments) or ""

    async def browse(action, **arguments):
        return await agent.call("browse_commits", action=action, projectId=project, per_page=100, **arguments)

    async def listed(**filters):
        return [row["sha"] for row in (await browse("list", ref_name=head, **filters))["items"]]

    async def comparisons():
        for straight, first_parent in ((False, False), (True, True)):
            found = await browse("compare", base=base, head=head, straight=straight, first_parent=first_parent)
            commits = git("rev-list", *["--first-parent"] * first_parent, f"{base}..{head}")
            assert [row["sha"] for row in found["items"]] == short(commits)
            expected = counts_in(git("diff", "-M", "--numstat", "-z", f"{base}{'..' if straight else '...'}{head}"))
            for rows in (
                found.get("files", []),
                (await browse("diff", base=base, sha=head, straight=straight))["items"],
            ):
                assert sorted((row["path"], row["added"], row["removed"]) for row in rows) == expected

    async def single_files():
        expected = counts_in(git("diff", "-M", "--numstat", "-z", base, head))
        for counts in random.sample(expected, min(2, len(expected))):
            rows = (await browse("diff", base=base, sha=head, straight=True, path=counts[0]))["items"]
            assert [(row["path"], row["added"], row["removed"]) for row in rows] == [counts]

    async def histories():
        assert await listed(path="src", author="ZOË") == short(git("rev-list", "--author=Zoë", head, "--", "src"))
        for path in paths:
            blamed = re.findall(r"(?m)^([0-9a-f]{10})[0-9a-f]{30,} \d", git("blame", "--porcelain", head, "--", path))
            rows = (await browse("blame", ref_name=head, path=path))["items"]
            ends = [list(map(int, row["lines"].split("-"))) for row in rows]
            assert [
                row["sha"] for row, end in zip(rows, ends, strict=True) for _ in range(end[0], end[-1] + 1)
            ] == blamed
            # Git's --follow loses its way at merges, so it is the measure only of first parents.
            assert set(await listed(path=path)) >= {*blamed, *short(git("rev-list", head, "--", path))}
            followed = git("log", "--format=%H", "--first-parent", "--follow", head, "--", path)
            assert await listed(path=path, first_parent=True) == short(followed)

    async def searches():
        for query, regex in (("needle(X)", False), ("^(hay|needle +2) [0-7]", True)):
            asked = {"scope": "code", "query": query, "regex": regex, "ref": head, "per_page": 100}
            rows = await agent.walk("search", projectId=project, **asked)
            grepped = git("grep", "-inz", "-E" if regex else "-F", "-e", query, head)
            expected = re.findall(rf"{head}:([^\0]+)\0(\d+)\0(.*)", grepped)
            assert [(row["path"], str(row["line"]), row["text"]) for row in rows] == expected

    # What one question fetched must never mislead the next.
    for ask in random.sample([comparisons, single_files, histories, searches], 4):
        await ask()
