"""Cherry-picks, reverts and merges, each compared with plain git in a checkout.

ANYFORGE_TEST_HISTORY names a repository to draw real ones from, and ANYFORGE_TEST_CASES how many of either sort.
"""

import json
import os
import random
import re
import shutil
import subprocess
from collections import Counter

import pytest

from anyforge.git.conflicts import ONLY_TO_CONFIRM
from features.files.helpers import Code
from standin.git import ENVIRONMENT

pytestmark = pytest.mark.only("standin")

# Newer versions of git say the second.
FOLDER_RENAMED = re.compile("inside a directory that was renamed|in the way of implicit directory rename")
VERBS = ("cherry_pick", "revert", "merge")
STAGES = {"ours": "2", "theirs": "3"}
CASES = int(os.environ.get("ANYFORGE_TEST_CASES", "0"))
# Among them are a mode beside a binary conflict, and a file in a folder that the other side renamed.
SEEDS = (0, 2, 45, 91, 127)
NAMES = ["a.txt", "doc/b.rst", "doc/c d.txt", "src/é.py", "src/deep/e.py", "f.bin", "NEWS"]
LINES = ["one", "two", "=======", "<<<<<<< HEAD", "", "}", "long enough to weigh in a rename"]


class Checkout:
    def __init__(self, repository, folder):
        self.folder = folder
        subprocess.run(["git", "clone", "-qsn", repository.path, folder], check=True, capture_output=True)

    def git(self, *arguments):
        settings = ["-c", "user.name=Oracle", "-c", "user.email=o@example.com", "-c", "diff.renameLimit=3000"]
        done = subprocess.run(["git", *settings, *arguments], cwd=self.folder, capture_output=True, env=ENVIRONMENT)
        return done.stdout.decode().strip()

    def unmerged(self, verb, ours, theirs, *options):
        """The stages of each path that is left."""
        self.git("reset", "--hard", ours)
        self.git("clean", "-fdx")
        options += ("--no-ff",) if verb == "merge" else ("--mainline=1",)
        self.git(verb.replace("_", "-"), "--no-commit", *options, theirs)
        found = {}
        for record in self.git("ls-files", "-uz").split("\0")[:-1]:
            facts, path = record.split("\t")
            mode, sha, stage = facts.split()
            found.setdefault(path, {})[stage] = f"{mode},{sha},{path}"
        return found

    def outcome(self, verb, ours, theirs, side):
        """The paths that conflict, and the tree once one side is taken for them all."""
        conflicts = self.unmerged(verb, ours, theirs)
        for path, stages in (self.unmerged(verb, ours, theirs, f"-X{side}") if conflicts else {}).items():
            self.git("update-index", "--force-remove", path)
            if STAGES[side] in stages:
                self.git("update-index", "--add", "--cacheinfo", stages[STAGES[side]])
        return {path for path, stages in conflicts.items() if set(stages) != {"1"}}, self.git("write-tree")


async def compare(code, agent, checkout, verb, ours, theirs, side):
    """Returns what kind of case it was."""
    repository, branch = code.forge.standin.state.project(code.project).repository, f"case-{agent.calls}"
    conflicts, tree = checkout.outcome(verb, ours, theirs, side)
    repository.run("update-ref", f"refs/heads/{branch}", ours)
    tool, call = "commit_files", {"projectId": code.project, "branch": branch, verb: theirs}
    if verb == "merge":
        repository.run("update-ref", f"refs/heads/{branch}-target", theirs)
        number = await code.open_request(branch, f"{branch}-target")
        tool, call = "manage_merge_request", {"projectId": code.project, "number": number, "action": "update_branch"}
        call["method"] = "merge"
    case, resolved = f"{verb} {theirs} on {ours}, taking {side}", set()
    while (text := (await agent.result(tool, **call)).content[0].text).count('"error":"Conflict'):
        rows = json.loads(text)["items"]
        shown = {row["path"] for row in rows}
        # Git stops for these, and leaves no path unmerged.
        conflicts |= {row["path"] for row in rows if ONLY_TO_CONFIRM in row.get("whole_file", "")}
        assert shown - resolved, case
        resolved |= shown
        call["resolutions"] = [{"path": path, "take": side} for path in resolved]
    if "use git for it" in text:
        # A folder's rename has sent a file back to its old name, where git loses it.
        assert FOLDER_RENAMED.search(text) and repository.resolve(branch) == ours, (case, text)
        return "refused"
    assert resolved == conflicts, (case, text)
    made = repository.resolve(branch)
    assert repository.text("rev-parse", f"{made}^{{tree}}") == tree, (case, text)
    if made == ours:
        assert "already has" in text, (case, text)
        return "empty"
    assert await code.parents(made) == ([ours, theirs] if verb == "merge" else [ours]), case
    authors = [repository.text("log", "-1", "--format=%an %ae %ai", sha) for sha in (made, theirs)]
    assert authors[0] == authors[1] if verb == "cherry_pick" else authors[0].startswith("Alice"), case
    assert repository.run("rev-list", "--quiet", "--objects", made, f"^{ours}") is not None, case
    return "conflict" if conflicts else "clean"


def random_text(chance, path):
    end = "\r\n" if path.startswith("doc/c") else "\n"
    lines = [f"{chance.choice(LINES)}{f' {path} {n}' * (n % 2)}{end}" for n in range(14)]
    return ("\0" * path.endswith(".bin") + "".join(lines)).encode()


def random_changes(chance, files, side):
    changes = {}
    for path in chance.sample(NAMES, 4):
        lines, kind = files[path].splitlines(keepends=True), chance.random()
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(lines))
            lines[at : at + chance.randint(0, 2)] = [f"{side} ".encode() + lines[at]] * chance.randint(0, 2)
        edited = b"".join(lines)
        if kind < 0.15:
            changes[path] = None
        elif kind < 0.3:
            changes |= {path: None, f"moved/{path}": edited}
        else:
            changes[path] = edited.rstrip() if kind > 0.8 else edited
    return changes | ({"added": random_text(chance, "added")} if chance.random() < 0.4 else {})


@pytest.mark.slow
async def test_random_changes_merge_as_in_git(forge, agent, tmp_path):
    code = Code(forge, await forge.project({".gitattributes": "NEWS merge=union\n"}))
    repository = forge.standin.state.project(code.project).repository
    checkout, start, kinds = Checkout(repository, tmp_path / "checkout"), repository.resolve("main"), Counter()
    for seed in range(CASES) if CASES else SEEDS:
        chance, verb = random.Random(seed), VERBS[seed % 3]
        files = {path: random_text(chance, path) for path in NAMES}
        base = repository.commit(f"base-{seed}", files, "Base", parent=start)
        theirs = repository.commit(f"theirs-{seed}", random_changes(chance, files, "theirs"), "B", "Bob B", parent=base)
        modes = {chance.choice(NAMES): "100755"}
        ours = repository.commit(f"ours-{seed}", random_changes(chance, files, "ours"), "A", parent=base, modes=modes)
        kinds[await compare(code, agent, checkout, verb, ours, theirs, chance.choice(list(STAGES)))] += 1
    assert kinds["conflict"]


@pytest.mark.skipif("ANYFORGE_TEST_HISTORY" not in os.environ, reason="needs ANYFORGE_TEST_HISTORY")
async def test_a_real_history_merges_as_in_git(forge, tmp_path):
    code, cache = Code(forge, await forge.project({"a": "a"})), tmp_path / "cache"
    repository, source = forge.standin.state.project(code.project).repository, os.environ["ANYFORGE_TEST_HISTORY"]
    (repository.path / "objects/info").mkdir(exist_ok=True)
    (repository.path / "objects/info/alternates").write_text(f"{source}/objects\n")
    tip = subprocess.check_output(["git", "-C", source, "rev-parse", "HEAD"], text=True).strip()
    repository.run("update-ref", "refs/heads/main", tip)
    line = repository.text("rev-list", "--first-parent", "-4000", tip).split()
    merges = [row.split()[1:3] for row in repository.text("rev-list", "--merges", "--parents", tip).splitlines()]
    merges = [pair for pair in random.Random(0).sample(merges, 400) if repository.text("merge-base", *pair) not in pair]
    agent = await forge.agent(cache_dir=str(cache), timeout=600)
    checkout, chance, kinds = Checkout(repository, tmp_path / "checkout"), random.Random(0), Counter()
    for number in range(CASES or 105):
        verb, place = VERBS[number % 3], chance.randrange(300, len(line) - 300)
        distance = chance.choice([3, 30, 300]) * (1 if verb == "cherry_pick" else -1)
        ours, theirs = merges.pop() if verb == "merge" else (line[place + distance], line[place])
        if number % 15 == 0:
            # An empty mirror shows whether all that a merge reads was fetched.
            shutil.rmtree(cache / "mirrors", ignore_errors=True)
        kinds[verb, await compare(code, agent, checkout, verb, ours, theirs, chance.choice(list(STAGES)))] += 1
    print(sorted(kinds.items()))


async def test_the_rules_of_every_folder_apply_as_in_git(forge, agent, tmp_path):
    rules = {
        ".gitattributes": "[attr]joined merge=union\n*.log joined\n",
        "a [1]/.gitattributes": '\ufeff# Notes\r\nNEWS joined\r\n/top merge=union\r\n"b c" joined\r\nb/*.log !merge',
        "a [1]/b/.gitattributes": "[attr]joined -merge\nkept.log merge=union\n",
    }
    names = ["NEWS", "x.log", "top", "b c", "kept.log"]
    paths = [f"{folder}{name}" for folder in ("", "a 1/", "a [1]/", "a [1]/b/") for name in names]
    code = Code(forge, await forge.project(rules | dict.fromkeys(paths, "one\n")))
    repository = forge.standin.state.project(code.project).repository
    base = repository.resolve("main")
    ours, theirs = (
        repository.commit(side, dict.fromkeys(paths, f"one\n{side}\n".encode()), side, parent=base) for side in STAGES
    )
    checkout = Checkout(repository, tmp_path / "checkout")
    assert await compare(code, agent, checkout, "cherry_pick", ours, theirs, "ours") == "conflict"
