"""Match paths against globs, as people write them in a shell or a .gitignore."""

import re
from collections.abc import Iterable
from typing import Any

from anyforge.errors import ToolError
from anyforge.text.names import quoted, split_list
from anyforge.text.regex import compile_re2

TOKEN = re.compile(r"(?<![^/{,])\*\*/|\*+|\[[!^]?[^\]/]+\]|\\.|.", re.DOTALL)
ANY_FOLDERS = "(?:[^/]*/)*"


class Glob:
    """Match paths against one glob. `*`, `?` and `[a-z]` stay within a name, `**` spans folders, and `{a,b}` is either.

    Without a slash it matches a name at any depth. With one, it matches from the top. `docs/` is all in that folder.
    Commas separate several globs, and one that starts with `!` takes its matches away from the others', or from all.
    """

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern
        parts = list(filter(None, split_list(pattern))) if "," in pattern else [pattern]
        unwanted = [part[1:] for part in parts if part.startswith("!")]
        # A name may itself hold a comma.
        wanted = {pattern, *(part for part in parts if not part.startswith("!"))}
        if unwanted and len(unwanted) == len(parts):
            wanted = {"**"}
        try:
            self._wanted = _any_of(wanted)
            self._unwanted = _any_of([*unwanted, *(f"{part.rstrip('/')}/" for part in unwanted)]) if unwanted else None
        except ValueError:
            raise ToolError(
                f"{quoted(pattern)} is not a usable glob. Write it like **/*.py or src/*.{{js,ts}}."
            ) from None

    def matches(self, path: str) -> bool:
        return bool(self._wanted.fullmatch(path)) and not (self._unwanted and self._unwanted.fullmatch(path))


def _any_of(patterns: Iterable[str]) -> Any:
    def whole(pattern: str) -> str:
        anchored = "/" in pattern.rstrip("/")
        normalized = pattern.removeprefix("./").lstrip("/") + ("**" if pattern.endswith("/") else "")
        return ("" if anchored else ANY_FOLDERS) + _expression(normalized)

    return compile_re2(f"(?s){'|'.join(map(whole, patterns))}")


def _expression(pattern: str) -> str:
    parts, depth = [], 0
    for token in TOKEN.findall(pattern):
        if token == "{" and "," in pattern:
            part, depth = "(?:", depth + 1
        elif token == "}" and depth:
            part, depth = ")", depth - 1
        elif token == "," and depth:
            part = "|"
        else:
            part = _piece(token)
        parts.append(part)
    return "".join(parts)


def _piece(token: str) -> str:
    if token.startswith("**"):
        return ANY_FOLDERS if token.endswith("/") else ".*"
    if token in ("*", "?"):
        return "[^/]*" if token == "*" else "[^/]"
    if token.startswith("[") and len(token) > 1:
        inside = token[1:-1].replace("\\", "\\\\").replace("[", "\\[")
        among = f"[^/{inside[1:]}]" if inside[0] in "!^" else f"[{inside}]"
        # Web frameworks name files like app/[id].tsx.
        return f"(?:{among}|{_literal(token)})"
    return _literal(token[-1])


def _literal(text: str) -> str:
    return "".join(f"\\x{{{ord(character):x}}}" for character in text)
