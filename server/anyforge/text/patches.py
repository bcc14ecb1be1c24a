"""Write changed files as a patch, in the form that `git apply` takes."""

import re
from collections.abc import Iterator

from anyforge.text.diffs import FileDiff

PLAIN_FILE = "100644"
NEEDS_ESCAPING = re.compile(r'[\x00-\x1f\x7f"\\]')


def patch_of(files: list[FileDiff]) -> str:
    return "".join(f"{line}\n" for file in files for line in _lines(file))


def _lines(file: FileDiff) -> Iterator[str]:
    old, new = _quoted(f"a/{file.old_path}"), _quoted(f"b/{file.path}")
    old_mode, new_mode = file.modes
    yield f"diff --git {old} {new}"
    if file.status == "added":
        old = "/dev/null"
        yield f"new file mode {new_mode or PLAIN_FILE}"
    elif file.status == "deleted":
        new = "/dev/null"
        yield f"deleted file mode {old_mode or PLAIN_FILE}"
    elif file.mode_change:
        yield f"old mode {old_mode}\nnew mode {new_mode}"
    if verb := {"renamed": "rename", "copied": "copy"}.get(file.status):
        yield f"{verb} from {_quoted(file.old_path)}\n{verb} to {_quoted(file.path)}"
    if file.binary:
        yield f"Binary files {old} and {new} differ"
    elif file.hunks:
        # A tab marks the end of a name that has spaces.
        yield from (
            f"{sign} {name}\t" if " " in name else f"{sign} {name}" for sign, name in (("---", old), ("+++", new))
        )
        yield file.hunks.removesuffix("\n")


def _quoted(path: str) -> str:
    escaped = NEEDS_ESCAPING.sub(lambda found: f"\\{ord(found[0]):03o}", path)
    return path if escaped == path else f'"{escaped}"'
