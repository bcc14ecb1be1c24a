"""Choose which parts of a reply are shown. Nested objects become dotted names, so that a list prints as a table."""

import re
from collections.abc import Iterator
from typing import Any

from anyforge.features.raw_api.arguments import key_of
from anyforge.results import Text

CLUTTER = re.compile(
    r"_links|event_payload|web_path|(ssh|http)_url_to_repo"
    r"|(avatar|html|web|ssh|clone|git|readme|languages|diff|patch|tarball|zipball|upload|assets|issue|commit"
    r"|pull_request)_url"
)
OWN_PAGE = ("web_url", "html_url")
API_LINK = re.compile(r"https?://\S+/api/v1/(repos|users?|orgs|notifications|licenses)/")


def normalized(value: Any, *, with_link: bool = False) -> Any:
    if isinstance(value, dict):
        return dict(_flat(value, "", with_link))
    if isinstance(value, list):
        return [_name_of(item) or normalized(item) for item in value if item is not None]
    return value


def chosen(value: Any, fields: list[str]) -> Any:
    """Return only the named fields of a value, even those that are usually dropped as clutter."""
    if not isinstance(value, dict):
        return value
    shown: dict[str, Any] = {}
    for field in fields:
        part = _at(value, field.split("."))
        shown.update(_flat(part, f"{field}.", False) if isinstance(part, dict) else _leaf(field, part))
    return shown


def lacking(values: list[Any], fields: list[str]) -> list[str]:
    """Return the fields that none of the values has. One below a null may yet exist, so it is not among them."""
    return [field for field in fields if not any(_has(value, field.split(".")) for value in values)]


def _flat(value: dict[str, Any], prefix: str, with_link: bool) -> Iterator[tuple[str, Any]]:
    for name, part in value.items():
        is_own_link = name == "url" and (part == value.get("html_url") or API_LINK.match(str(part)))
        if (is_own_link or CLUTTER.fullmatch(name)) and not (with_link and name in OWN_PAGE):
            continue
        part = _name_of(part) or part
        yield from _flat(part, f"{prefix}{name}.", False) if isinstance(part, dict) else _leaf(prefix + name, part)


def _leaf(name: str, part: Any) -> Iterator[tuple[str, Any]]:
    part = normalized(part)
    if part not in (None, "", []):
        yield name, Text(part) if isinstance(part, str) and "\n" in part else part


def _name_of(value: Any) -> Any:
    """Return the name of a person or project that is nested in a reply, or None for any other value."""
    if not isinstance(value, dict):
        return None
    person = "avatar_url" in value and "access_level" not in value and (value.get("login") or value.get("username"))
    return person or value.get("path_with_namespace") or ("owner" in value and value.get("full_name"))


def _key_in(value: dict[str, Any], name: str) -> str | None:
    return name if name in value else next((key for key in value if key_of(key) == key_of(name)), None)


def _at(value: Any, path: list[str]) -> Any:
    if not path:
        return value
    if isinstance(value, list):
        return [_at(item, path) for item in value]
    key = _key_in(value, path[0]) if isinstance(value, dict) else None
    return None if key is None else _at(value[key], path[1:])


def _has(value: Any, path: list[str]) -> bool:
    if not path or value in (None, []):
        return True
    if isinstance(value, list):
        return any(_has(item, path) for item in value)
    key = _key_in(value, path[0]) if isinstance(value, dict) else None
    return key is not None and _has(value[key], path[1:])
