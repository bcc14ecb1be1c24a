"""Choose questions about any real history, and work out their answers with plain git."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from bench.history import Repository
from bench.processes import BenchError

TAGS, RECENT, SHORT = 12, 2000, 7


@dataclass(frozen=True)
class History:
    """Read a repository's HEAD and its newest releases. Each answer is a tuple of the facts that must be said."""

    git: Repository

    @cached_property
    def tags(self) -> list[str]:
        found = [tag for tag in self.git.lines("tag") if re.fullmatch(r"v?\d+(\.\d+)+", tag)]
        if len(found) < 4:
            raise BenchError("The history needs four tags such as 1.2.0, and some years of commits.")
        return sorted(found, key=lambda tag: [int(part) for part in tag.lstrip("v").split(".")])[-TAGS:]

    @property
    def newest_tag(self) -> str:
        return self.tags[-1]

    @property
    def older_tag(self) -> str:
        return self.tags[-4]

    @cached_property
    def year(self) -> int:
        return int(self.git.text("log", "-1", "--format=%cs")[:4]) - 2

    @cached_property
    def _recent_changes(self) -> list[list[str]]:
        rows = self.git.lines("log", f"-{RECENT}", "--no-merges", "--format=", "--name-status")
        present = set(self.git.lines("ls-tree", "-r", "--name-only", "HEAD"))
        return [change for row in rows if (change := row.split("\t"))[-1] in present]

    @cached_property
    def file(self) -> str:
        """Return the most changed file of those that are two folders deep, where source usually is."""
        changes = Counter(change[-1] for change in self._recent_changes)
        return max(changes, key=lambda path: (path.count("/") == 2, changes[path]))

    @cached_property
    def added_file(self) -> str:
        return [change[1] for change in self._recent_changes if change[0] == "A"][-1]

    @cached_property
    def _lines(self) -> list[str]:
        return self.git.lines("show", f"HEAD:{self.file}")

    @cached_property
    def line(self) -> int:
        middle = len(self._lines) // 2
        return next(number for number, text in enumerate(self._lines, 1) if number > middle and len(text.strip()) > 30)

    @cached_property
    def word(self) -> str:
        return str(max(re.findall(r"\w+", "\n".join(self._lines)), key=len))

    @cached_property
    def author(self) -> str:
        people = self._authors(f"{self.year}-01", f"{self.year}-07")
        return next(name for name, _ in people.most_common() if "bot" not in name)

    @cached_property
    def shipped_commit(self) -> str:
        commits = self.git.lines("rev-list", "--no-merges", f"{self.older_tag}..{self.tags[-3]}")
        return commits[len(commits) // 2][:10]

    @cached_property
    def _titled(self) -> tuple[str, str]:
        rows = [row.split(" ", 1) for row in self.git.lines("log", "--no-merges", "--format=%H %s")]
        uses = Counter(subject for _, subject in rows)
        return next(
            (sha, subject)
            for sha, subject in rows[len(rows) // 10 :]
            if uses[subject] == 1 and re.fullmatch(r"[\w :]{30,70}", subject) and 2 <= len(self._files_of(sha)) <= 4
        )

    @property
    def subject(self) -> str:
        return self._titled[1]

    def _files_of(self, sha: str) -> list[str]:
        return self.git.lines("show", "--format=", "--name-only", sha)

    def _authors(self, since: str, before: str) -> Counter[str]:
        dates = (f"--since={since}-01T00:00:00Z", f"--until={before}-01T00:00:00Z")
        return Counter(self.git.lines("log", "--no-merges", "--format=%an", *dates))

    def _who_and_which(self, sha: str) -> tuple[str, ...]:
        return self.git.lines("log", "-1", "--format=%an", sha)[0], sha[:SHORT]

    def top_authors(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self._authors(f"{self.year}-01", f"{self.year + 1}-01").most_common(3))

    def commits_by_author(self) -> tuple[str, ...]:
        return (str(self._authors(f"{self.year}-01", f"{self.year}-07")[self.author]),)

    def file_added(self) -> tuple[str, ...]:
        return self._who_and_which(self.git.lines("log", "--diff-filter=A", "--format=%H", "--", self.added_file)[-1])

    def line_changed(self) -> tuple[str, ...]:
        blame = self.git.text("blame", "--porcelain", f"-L{self.line},{self.line}", "HEAD", "--", self.file)
        return self._who_and_which(blame.split()[0])

    def commits_between_tags(self) -> tuple[str, ...]:
        return tuple(self.git.lines("rev-list", "--count", f"{self.older_tag}..{self.newest_tag}"))

    def word_introduced(self) -> tuple[str, ...]:
        return self._who_and_which(self.git.lines("log", f"-S{self.word}", "--format=%H", "--", self.file)[-1])

    def first_release(self) -> tuple[str, ...]:
        containing = self.git.lines("tag", "--contains", self.shipped_commit)
        return (next(tag for tag in self.tags if tag in containing),)

    def titled_commit(self) -> tuple[str, ...]:
        return self._who_and_which(self._titled[0])[0], *self._files_of(self._titled[0])
