"""Find the projects whose issues a text such as `Closes other/app#1` would close, so that the allowlist binds
them too.
"""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

import msgspec

from anyforge.client.routes import ProtocolCall
from anyforge_api.call import Call

# Where a commit's message or a merge request's text is written. Forgejo also reads a pull request's comments.
ROUTES = re.compile(
    r"/repository/(?:commits|files|submodules|changelog)|/merge_requests(?:/\{\w+\}(?:/merge)?)?$|/merge_trains/"
    r"|\{repo\}/(?:contents|diffpatch|pulls|issues/(?:\{\w+\}/)?comments|issues/\{\w+\}$)"
)
TEXTS = ("message", "title", "description", "body")
KEYWORD = re.compile(r"\b(?:clos|fix|resolv|implement|reopen)(?:e|es|ed|s|ing)?\b", re.IGNORECASE)
REFERENCE = re.compile(
    r"(?<![\w./+-])(?:(?P<path>[\w.+/-]++)[#!]"
    r"|(?P<url>\w{1,9}://[^\s)>]{1,500}?)/(?:-/)?(?:issues(?:/incident)?|work_items|pulls)/)\d"
    # GitLab also reads [issue:other/app/1].
    r"|\[issue:(?P<bracketed>[\w.+/-]{1,500})/\d+\]"
)


def projects_closed_by(call: Call[Any], own: str, site: str) -> Iterator[str]:
    for text in _closing_texts(call):
        for line in text.split("\n"):
            if keyword := KEYWORD.search(line):
                yield from _projects_in(line[keyword.end() :], own, site, short_names="{repo}" not in call.path)


def _closing_texts(call: Call[Any]) -> Iterator[str]:
    if isinstance(call, ProtocolCall):
        yield from call.messages
    elif ROUTES.search(call.path):
        body = msgspec.to_builtins(call.body) if call.encoding == "json" else None
        yield from _texts_in([body, dict(call.query)])


def _texts_in(value: object, name: str = "") -> Iterator[str]:
    """Yield the titles, messages and bodies in a request, at any depth: a review holds its inline comments in
    a list.
    """
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _texts_in(part, key)
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _texts_in(part, name)
    elif isinstance(value, str) and any(word in name.lower() for word in TEXTS):
        yield value


def _projects_in(text: str, own: str, site: str, *, short_names: bool) -> Iterator[str]:
    for found in REFERENCE.finditer(text):
        if path := found["path"] or found["bracketed"]:
            # On GitLab, app#1 is in the project of that name beside this one.
            if "/" in path:
                yield path.strip("/")
            elif short_names and path.casefold() != "issue":
                yield f"{own.rpartition('/')[0]}/{path}"
        # A forge can have a public name that we do not know, so only this host is surely another's.
        elif not found["url"].startswith("https://github.com/"):
            path = "/" + found["url"].partition("://")[2].partition("/")[2]
            yield path.removeprefix(urlsplit(site).path).strip("/")
