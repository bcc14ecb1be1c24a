"""Read the scopes that a client asks for. They can only narrow a sign-in to reading, in any forge's spelling."""

import re


def asks_only_to_read(scopes: list[str]) -> bool:
    return any(_words(scope) & {"read", "readonly"} for scope in scopes) and not any(map(_writes, scopes))


def without_writing(scopes: list[str]) -> list[str]:
    return [scope for scope in scopes if not _writes(scope)]


def _writes(scope: str) -> bool:
    return scope.lower() == "api" or bool(_words(scope) & {"write", "readwrite"})


def _words(scope: str) -> set[str]:
    return set(re.findall(r"[a-z]+", scope.lower()))
