"""Ask the held-out questions about a real history. Do not read this file if you tune anyforge."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property
from pathlib import PurePosixPath

from bench.history import Repository
from bench.trial.history import RECENT, SHORT, History
from bench.trial.tasks.task import Task, says
from bench.trial.world import World

REGULAR_COMMITS, MOST_NEW_FILES = 20, 12


class FurtherHistory(History):
    """Choose the subjects of the held-out questions, and work out their answers."""

    @cached_property
    def deleted_file(self) -> str:
        """Return a file that was deleted, not renamed, and only once. Source is usually two folders deep."""
        options = ("--no-merges", "--format=", "--name-only", "--diff-filter=D")
        deletions = Counter(self.git.lines("log", "--no-renames", *options))
        gone = [path for path in self.git.lines("log", f"-{RECENT}", *options) if deletions[path] == 1]
        present = self.paths("HEAD")
        return max((path for path in gone if path not in present), key=lambda path: path.count("/") == 2)

    def paths(self, ref: str) -> set[str]:
        return set(self.git.lines("ls-tree", "-r", "--name-only", ref))

    @cached_property
    def _new_paths(self) -> list[str]:
        return sorted(self.paths(self.newest_tag) - self.paths(self.older_tag))

    @cached_property
    def grown_folder(self) -> str:
        counts = Counter(path.split("/")[0] for path in self._new_paths if "/" in path)
        return next(folder for folder, count in counts.most_common() if count <= MOST_NEW_FILES)

    @cached_property
    def _reverts(self) -> dict[str, str]:
        """Map each ordinary commit that was reverted just once to the commit that did it, newest first."""
        reverts = defaultdict(list)
        for entry in self.git.text("log", "-z", "--format=%H %B", "--grep=This reverts commit").split("\0"):
            for reverted in re.findall(r"This reverts commit ([0-9a-f]{40})", entry):
                reverts[reverted].append(entry.split()[0])
        ordinary = set(self.git.lines("rev-list", "--no-merges", "HEAD"))
        return {sha: found[0] for sha, found in reverts.items() if sha in ordinary and len(found) == 1}

    @property
    def reverted_commit(self) -> str:
        return list(self._reverts)[len(self._reverts) // 4][:10]

    @cached_property
    def _first_commit(self) -> tuple[str, str]:
        """Return a regular author and their first commit, which is the same by either date, by name and by address."""
        rows = [row.split("\t") for row in self.git.lines("log", "--format=%an%x09%ae%x09%at%x09%ct%x09%H")]
        for name, count in reversed(Counter(row[0] for row in rows).most_common()):
            if count < REGULAR_COMMITS or not re.fullmatch(r"\w+ \w+", name):
                continue
            addresses = {row[1] for row in rows if row[0] == name}
            theirs = [row for row in rows if name.lower() in row[0].lower() or row[1] in addresses]
            first = theirs[-1]
            is_earliest = all(int(first[date]) < int(row[date]) for row in theirs[:-1] for date in (2, 3))
            if is_earliest and len(theirs) == count:
                return name, first[4]
        raise LookupError("The history has no regular author with a clear first commit.")

    @property
    def regular(self) -> str:
        return self._first_commit[0]

    def file_deleted(self) -> tuple[str, ...]:
        return self._who_and_which(self.git.lines("log", "--diff-filter=D", "--format=%H", "--", self.deleted_file)[0])

    def new_files(self) -> tuple[str, ...]:
        return tuple(path for path in self._new_paths if path.startswith(f"{self.grown_folder}/"))

    def who_reverted(self) -> tuple[str, ...]:
        return self._who_and_which(
            next(by for sha, by in self._reverts.items() if sha.startswith(self.reverted_commit))
        )

    def first_contribution(self) -> tuple[str, ...]:
        return (self._first_commit[1][:SHORT],)


@cache
def _further(git: Repository) -> FurtherHistory:
    return FurtherHistory(git)


class Question(Task):
    def worded(self, world: World) -> str:
        return super().worded(replace(world, history=_further(world.history.git)))


def _question(text: str, facts: Callable[[FurtherHistory], tuple[str, ...]]) -> Task:
    return Question(
        facts.__name__.replace("_", "-"),
        text,
        lambda world, answer: says(answer, *facts(_further(world.history.git))),
        lambda world: "; ".join(facts(_further(world.cloned_history.git))),
    )


def _names_only_new_files(world: World, answer: str) -> bool:
    """Compare the files' names alone, since an answer may give their folder only once."""
    history = _further(world.history.git)
    paths = (path for path in history.paths(history.newest_tag) if path.startswith(f"{history.grown_folder}/"))
    said = {word.rstrip(".") for word in re.findall(r"[\w.-]+", answer)}
    named = said & {PurePosixPath(path).name for path in paths}
    return named == {PurePosixPath(path).name for path in history.new_files()}


TASKS = [
    _question(
        "{history.deleted_file} is gone from {me}/library. Who deleted it, and in which commit?",
        FurtherHistory.file_deleted,
    ),
    replace(
        _question(
            "Which files under {history.grown_folder}/ does {history.newest_tag} of {me}/library have that "
            "{history.older_tag} did not have at that path? Just the paths.",
            FurtherHistory.new_files,
        ),
        check=_names_only_new_files,
    ),
    _question(
        "I think commit {history.reverted_commit} of {me}/library was reverted later. Which commit did that, and who "
        "wrote the revert?",
        FurtherHistory.who_reverted,
    ),
    _question(
        "I'm writing a thank-you to {history.regular}. Which was their very first commit on main of {me}/library? "
        "Just its id.",
        FurtherHistory.first_contribution,
    ),
]
