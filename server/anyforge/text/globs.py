"""Match paths against globs, as people write them in a shell or a .gitignore."""

import re

from anyforge.errors import ToolError
from anyforge.text.names import quoted
from anyforge.text.regex import compile_re2

TOKEN = re.compile(r"(?<![^/{,])\*\*/|\*+|\[[!^]?[^\]/]+\]|\\.|.", re.DOTALL)
ANY_FOLDERS = "(?:[^/]*/)*"


class Glob:
    """Match paths against one glob. `*`, `?` and `[a-z]` stay within a name, `**` spans folders, and `{a,b}` is either.

    Without a slash it matches a name at any depth. With one, it matches from the top. `docs/` is all in that folder.
    """

    def __init__(self, pattern: str) -> None:

        self.pattern = pattern
        anchored = "/" in pattern.rstrip("/")
        normalized = pattern.removeprefix("./").lstrip("/") + ("**" if pattern.endswith("/") else "")
        try:
            self._expression = compile_re2("(?s)" + ("" if anchored else ANY_FOLDERS) + _expression(normalized))
        except ValueError:
            raise ToolError(
                f"{quoted(pattern)} is not a usable glob. Write it like **/*.py or src/*.{{js,ts}}."
            ) from None

    def matches(self, path: str) -> bool:
        return self._expression.fullmatch(path) is not None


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
