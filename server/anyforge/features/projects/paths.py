"""Work out the last part of a new or renamed project's path."""

import re

from anyforge.errors import ToolError
from anyforge.text.names import quoted

PATH = re.compile(r"[\w.-]+", re.ASCII)


def path_for(name: str | None, path: str | None) -> str | None:
    """Check `path`, or derive one from `name`, so that it is the same on every forge and known before the write."""
    path = path or (name and _derived_from(name))
    if path is not None and not PATH.fullmatch(path):
        raise ToolError(f"path cannot be {quoted(path)}: use ASCII letters, digits, '-', '_' and '.'.")
    return path


def _derived_from(name: str) -> str:
    if PATH.fullmatch(name):
        return name
    from anyascii import anyascii

    return "-".join(re.findall(r"\w+", anyascii(name).lower()))
