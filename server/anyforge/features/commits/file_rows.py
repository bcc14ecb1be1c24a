"""Build the rows that list a diff's files, for commits and merge requests alike."""

from heapq import heappop, heappush

from anyforge.results import Result
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.diffs import FileDiff

# The quotes and the comma around an entry of a list.
ENTRY_BYTES = 3
# The most files that a result about something else lists.
INDEXED_FILES = 20


class FileRow(Result, kw_only=True):
    path: str
    status: str
    added: int | None
    removed: int | None
    old_path: str | None
    note: str | None


def file_row(file: FileDiff, *, with_hunks: bool = True) -> FileRow:
    notes = ("binary" if file.binary else None, file.mode_change, file.missing if with_hunks else None)
    return FileRow(
        path=file.path,
        status=file.status,
        added=file.added,
        removed=file.removed,
        old_path=file.old_path if file.old_path != file.path else None,
        note="; ".join(filter(None, notes)) or None,
    )


def outline(files: list[FileDiff], budget: ByteBudget) -> list[str]:
    """List every file by name, or else by its folder. The smallest folders open first, so bulk hides no lone file."""

    def size_of(groups: dict[str, list[FileDiff]]) -> int:
        return sum(budget.size_of(_entry(*group)) + ENTRY_BYTES for group in groups.items())

    groups = _inside("", files)
    left = budget.bytes - size_of(groups)
    folders = sorted((len(held), name) for name, held in groups.items())
    while folders:
        _, name = heappop(folders)
        if not name.endswith("/"):
            continue
        opened = _inside(name, groups[name])
        if (growth := size_of(opened) - size_of({name: groups[name]})) <= left:
            left -= growth
            del groups[name]
            groups |= opened
            for inner, held in opened.items():
                heappush(folders, (len(held), inner))
    names = sorted(groups)
    unnamed = 0
    while left < 0 and names:
        last = names.pop()
        left += size_of({last: groups[last]})
        unnamed += len(groups[last])
    return [_entry(name, groups[name]) for name in names] + [f"{unnamed} more files"] * bool(unnamed)


def _inside(folder: str, files: list[FileDiff]) -> dict[str, list[FileDiff]]:
    """Group files by the file or folder that stands directly in `folder`. A folder's name ends in a slash."""
    groups: dict[str, list[FileDiff]] = {}
    for file in files:
        name, slash, _ = file.path.removeprefix(folder).partition("/")
        groups.setdefault(folder + name + slash, []).append(file)
    return groups


def _entry(name: str, files: list[FileDiff]) -> str:
    count = f" ({len(files)} files)" if name.endswith("/") else ""
    return f"{name}{count} +{sum(file.added or 0 for file in files)} -{sum(file.removed or 0 for file in files)}"
