"""Read the permission rules, the trusted authors and the audit log. Restrictions from all sources add up."""

import os
from typing import Any

from anyforge.cli import value_parsers
from anyforge.cli.setting_sources import SettingSources
from anyforge.errors import SettingsError
from anyforge.settings import is_placeholder


def permission_settings(sources: SettingSources) -> dict[str, Any]:
    """Return these fields of `Settings`. What loosens a rule counts only if every source that gives a list has it."""

    def in_any(name: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(rule for rules in sources.every(name, permission_rules) for rule in rules))

    trusted = sources.every("trusted_authors", _usernames)
    trusted = [names for names in trusted if names != ("*",)] or trusted
    if trusted and not _in_all(trusted):
        raise SettingsError("The trusted authors are set in several places, and nobody is in all of them.")
    return {
        "deny": in_any("deny"),
        "ask": in_any("ask"),
        "allow": _in_all(sources.every("allow", permission_rules)),
        "trusted_authors": _in_all(trusted),
        "audit_log": sources.one("audit_log", _appendable_file),
    }


def permission_rules(text: str) -> tuple[str, ...]:
    """Return the rules of a list in lower case, with a dot in `tool:action`. Start-up checks them against the tools."""
    return tuple(word.lower().replace(":", ".").replace("-", "_") for word in value_parsers.words(text))


def _usernames(text: str) -> tuple[str, ...]:
    if is_placeholder(text) or not (words := value_parsers.words(text)):
        raise ValueError("names nobody. Give members, usernames, or both")
    if "*" in words and len(words) > 1:
        raise ValueError("holds * beside names. Give one or the other")
    return tuple(word.removeprefix("@").casefold() for word in words)


def _in_all(lists: list[tuple[str, ...]]) -> tuple[str, ...]:
    return tuple(item for first in lists[:1] for item in first if all(item in each for each in lists))


def _appendable_file(text: str) -> str:
    if is_placeholder(text):
        raise ValueError("is a placeholder that was never filled in")
    path = os.path.abspath(os.path.expanduser(text))
    try:
        os.close(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600))
    except OSError as error:
        raise ValueError(f"names {path}, which cannot be written to ({error.strerror})") from None
    return path
