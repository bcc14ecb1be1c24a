"""Check and compare paths inside a repository."""

from anyforge import limits
from anyforge.errors import ToolError
from anyforge.text.names import quoted


def repository_path(path: str) -> str:
    """Return a path as git has it, however it was typed. The root is the empty path."""
    if len(path) > limits.NAME_CHARACTERS:
        raise ToolError(f"A path is at most {limits.NAME_CHARACTERS} characters long.")
    parts = [part for part in path.split("/") if part not in ("", ".")]
    if "://" in path:
        raise ToolError(f"{quoted(path)} is a URL. Give the path inside the repository here.")
    if ".." in parts or "\0" in path:
        raise ToolError(f"{quoted(path)} is not a usable path: it has a '..' part or a NUL character.")
    return "/".join(parts)


def is_within(path: str, folder: str) -> bool:
    return not folder or f"{path}/".startswith(f"{folder}/")
