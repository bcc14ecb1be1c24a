"""Describe a changed file, and the numbered lines that both `diff` shows and `review` takes."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from msgspec import Struct

from anyforge.errors import ToolError
from anyforge.text.globs import Glob
from anyforge.text.names import quoted, split_list

Status = Literal["added", "deleted", "modified", "renamed", "copied"]
Side = Literal["new", "old"]

HUNK_HEADER = re.compile(r"@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@(.*)")
GENERATED = re.compile(
    r"(?:[.-]lock(?:\.json|\.yaml|\.hcl)?|\.lockfile|(?:^|/)(?:go\.sum|npm-shrinkwrap\.json)"
    r"|\.(?:min\.js|min\.css|js\.map|css\.map|pb\.go)|_pb2\.py)$"
)
SET_ASIDE = "not shown; read it by path"


class FileDiff(Struct, kw_only=True):
    path: str
    old_path: str
    status: Status
    added: int | None = None
    removed: int | None = None
    # Unified diff text, from its first `@@`.
    hunks: str = ""
    modes: tuple[str | None, str | None] = (None, None)
    binary: bool = False
    generated: bool = False
    takes_comments: bool = True
    # Why some or all of its hunks are not here.
    missing: str | None = None

    def take(self, hunks: str) -> None:
        self.hunks, self.added, self.removed = hunks, hunks.count("\n+"), hunks.count("\n-")

    @property
    def is_generated(self) -> bool:
        return self.generated or bool(GENERATED.search(self.path))

    @property
    def mode_change(self) -> str | None:
        old, new = self.modes
        return f"mode {old} to {new}" if old and new and old != new else None


class Diff(Struct, frozen=True):
    files: list[FileDiff] = []
    # Why files may be absent.
    incomplete: str | None = None


class WantedFiles:
    """Select the files and folders of a diff that a call is about. With no paths, select all."""

    def __init__(self, *paths: str | None, exclude: Iterable[str] = ()) -> None:
        self.paths = {normalized for path in paths if (normalized := normalize_path(path))}
        exclude = [glob for typed in exclude for glob in split_list(typed) if glob]
        if negated := next((glob for glob in exclude if glob.startswith("!")), None):
            raise ToolError(f"exclude cannot be {quoted(negated)}. Write what to leave out, without the !.")
        # Each as it was given and as a folder, so that `vendor` leaves out all in it.
        self.exclude = [Glob(form) for glob in exclude for form in {glob, f"{glob.rstrip('/')}/"}]

    def names(self, file: FileDiff) -> bool:
        return file.path in self.paths or file.old_path in self.paths

    def covers(self, file: FileDiff) -> bool:
        return self.selects(file) and not self.excludes(file)

    def selects(self, file: FileDiff) -> bool:
        return not self.paths or any(self.holds(path) for path in (file.path, file.old_path))

    def excludes(self, file: FileDiff) -> bool:
        return any(glob.matches(file.path) for glob in self.exclude)

    def holds(self, path: str) -> bool:
        return any(f"{path}/".startswith(f"{wanted}/") for wanted in self.paths)


def normalize_path(path: str | None) -> str:
    return "/".join(part for part in (path or "").split("/") if part not in ("", "."))


class Line(NamedTuple):
    old: int | None
    # An added line has no old number, a removed one no new number, and a heading or marker has neither.
    new: int | None
    text: str
    # For an added or removed line, the number of the next line on the side that lacks it.
    opposite: int = 0

    def on(self, side: Side) -> int | None:
        return self.old if side == "old" else self.new


def lines_of(hunks: str) -> Iterator[Line]:
    old = new = 0
    # Only LF ends a line: CR and form feeds are content.
    for text in hunks.removesuffix("\n").split("\n") if hunks else ():
        sign = text[:1]
        if sign == "\\":
            yield Line(None, None, text)
        elif sign == "@" and (header := HUNK_HEADER.match(text)):
            old, new = int(header[1]), int(header[2])
            yield Line(None, None, f"@@{header[3]}")
        else:
            yield (
                Line(None, new, text, old)
                if sign == "+"
                else Line(old, None, text, new)
                if sign == "-"
                else Line(old, new, text)
            )
            old, new = old + (sign != "+"), new + (sign != "-")


def numbered(hunks: str, *, removed_too: bool = True) -> str:
    """Prefix each line of a diff with its number in the new file, or in the old one if it was removed."""
    return "\n".join(f"{line.new or (removed_too and line.old) or ''}{line.text}" for line in lines_of(hunks))


def bytes_for_numbers(hunks: str) -> int:
    """Return at least as many bytes as `numbered` would add, without reading every line."""
    lines = hunks.count("\n") + 1
    last = HUNK_HEADER.match(hunks, hunks.rfind("\n@@ -") + 1)
    return lines * len(str(lines + (max(int(last[1]), int(last[2])) if last else 0)))


def spans(numbers: Iterable[int], most: int = 12) -> str:
    """Write ascending line numbers as ranges, such as `1-3, 7`."""
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    words = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(words[:most] + ["…"] * (len(words) > most)) or "none"
