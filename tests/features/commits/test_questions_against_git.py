"""Counts, changed texts and the refs that contain a commit, each compared with plain git.

ANYFORGE_TEST_HISTORY names a repository to ask about, and ANYFORGE_TEST_CASES how many questions.
"""

import os
import re
import subprocess
from collections import Counter
from random import Random

import pytest

from features.mirror.test_against_git import project_holding, random_history
from standin.git import Repository

pytestmark = pytest.mark.only("standin")

CASES = int(os.environ.get("ANYFORGE_TEST_CASES", "0"))
KINDS = ("author", "file", "month", "text", "regex", "contains")
LOGGED = {
    "author": ["--format=%aN"],
    "file": ["--format=", "-z", "--name-only", "--no-renames"],
    "month": ["--format=%cd"],
}


async def compare(agent, project, repository, chance, kind, reach):
    def git(*arguments):
        settings = ("-c", "mailmap.blob=main:.mailmap", "--literal-pathspecs")
        return list(filter(None, repository.text(*settings, *arguments).split("\0" if "-z" in arguments else "\n")))

    head = chance.choice(git("rev-list", "--first-parent", "main"))
    within = git("rev-list", f"-{reach}", head)
    if kind == "contains":
        commit, noun = chance.choice(within), chance.choice(("branches", "tags"))
        rows = await agent.walk("browse_refs", action=noun, projectId=project, contains=commit, per_page=100)
        folder = "refs/heads" if noun == "branches" else "refs/tags"
        right = git("for-each-ref", "--format=%(refname:lstrip=2)", "--contains", commit, folder)
        assert sorted(row["name"] for row in rows) == sorted(right)
        return
    span, first_parent = f"{within[-1]}..{head}", chance.random() < 0.3
    call = {"projectId": project, "ref_name": span, "first_parent": first_parent, "per_page": 100}
    options = [span, *["--first-parent"] * first_parent]
    if kind in LOGGED:
        merges = chance.choice((None, "only", "none"))
        options += {None: [], "only": ["--merges"], "none": ["--no-merges"]}[merges]
        rows = await agent.walk("browse_commits", action="count", by=kind, merges=merges, **call)
        right = Counter(git("log", *LOGGED[kind], "--date=format-local:%Y-%m", *options))
        assert {row[kind]: row["commits"] for row in rows} == right, call
        return
    patches = "\n".join(git("log", "-3", "--no-merges", "-p", "-U0", "--format=", chance.choice(within)))
    word = chance.choice(re.findall(r"[A-Za-z_]{5,30}", patches))
    text, option = (word, f"-S{word}") if kind == "text" else (rf"{word}\W+\w", f"-G{word}[^[:alnum:]_]+[[:alnum:]_]")
    rows = await agent.walk("browse_commits", action="list", changed_text=text, regex=kind == "regex", **call)
    right = git("log", "--format=%H", "--no-patch", "-M", option, *options)
    assert [row["sha"] for row in rows] == [sha[:10] for sha in right], (text, call)


@pytest.mark.parametrize("seed", range(2))
async def test_a_random_history_is_answered_as_by_git(forge, agent, tmp_path, seed):
    chance, repository = Random(seed), Repository(tmp_path / "plain.git")
    project = await project_holding(forge, repository, random_history(chance)[0])
    for number in range(CASES or len(KINDS)):
        await compare(agent, project, repository, chance, KINDS[number % len(KINDS)], 30)


@pytest.mark.skipif("ANYFORGE_TEST_HISTORY" not in os.environ, reason="needs ANYFORGE_TEST_HISTORY")
async def test_a_real_history_is_answered_as_by_git(forge):
    project, source = await forge.project({"a": "a"}), os.environ["ANYFORGE_TEST_HISTORY"]
    repository, chance = forge.standin.state.project(project).repository, Random(0)
    (repository.path / "objects/info").mkdir(exist_ok=True)
    (repository.path / "objects/info/alternates").write_text(f"{source}/objects\n")
    line = subprocess.check_output(["git", "-C", source, "rev-list", "HEAD"], text=True).split()
    repository.run("update-ref", "refs/heads/main", line[0])
    for number, commit in enumerate(chance.sample(line, 40)):
        repository.run("update-ref", f"refs/{('heads', 'tags')[number % 2]}/r{number}", commit)
    agent = await forge.agent(timeout=600)
    for number in range(CASES or 54):
        await compare(agent, project, repository, chance, KINDS[number % len(KINDS)], chance.choice((30, 300)))
