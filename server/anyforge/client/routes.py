"""Build a call's URL, encoding each value so that none can change which endpoint is reached."""

import re
from typing import Any, TypeVar
from urllib.parse import quote, unquote, urlencode

from anyforge.client.dialect import Dialect
from anyforge.errors import ToolError
from anyforge.text.names import quoted
from anyforge_api.call import Call

T_co = TypeVar("T_co", covariant=True)

CONTROL = re.compile(r"[\x00-\x1f\x7f]")
# Git allows any character but NUL in a file's name, as in macOS's "Icon\r".
FILE_PATHS = ("file_path", "filepath")
ONE_ENCODED_SEGMENT = re.compile(r"(?:[\w.~+-]|%[0-9A-Fa-f]{2})+", re.ASCII)


class Segments(str):
    """Mark a path value whose slashes stay slashes, for a route that ends in a wildcard."""

    __slots__ = ()


class TreePath(str):
    """Mark a path value of the form `commit:folder`."""

    __slots__ = ()


class Encoded(str):
    """Mark a path value that is already percent-encoded."""

    __slots__ = ()


class ProtocolCall(Call[T_co], frozen=True):
    """Describe a request of git's or GraphQL's protocol, which no OpenAPI spec describes."""

    from_site: bool = True
    headers: tuple[tuple[str, str], ...] = ()
    # True of a POST that changes nothing.
    only_reads: bool = False
    basic_auth: bool = False
    # The messages of the commits in a push, which may close issues.
    messages: tuple[str, ...] = ()


class Site:
    """Build and recognise the URLs of one instance."""

    def __init__(self, url: str, dialect: Dialect) -> None:
        self.url, self.api = url, url + dialect.api_root
        self.moves_to_ids = dialect.moves_to_ids
        self._project_in_route = dialect.project_in_route

    def url_of(self, call: Call[Any]) -> str:
        return (self.url if call.from_site else self.api) + path_and_query(call)

    def holds(self, url: str) -> bool:
        return url.startswith(f"{self.url}/")

    def project_in(self, url: str) -> str | None:
        match = self._project_in_route.match(url, len(self.api)) if url.startswith(self.api) else None
        return unquote(match[match.lastindex or 0]) if match else None


def writes(call: Call[Any]) -> bool:
    return call.method not in ("GET", "HEAD") and not (isinstance(call, ProtocolCall) and call.only_reads)


def path_and_query(call: Call[Any]) -> str:
    values = call.path_values
    if "/{owner}/{repo}" in call.path and (not values["repo"] or "/" in str(values["repo"])):
        project = f"{values['owner']}/{values['repo']}".rstrip("/")
        raise ToolError(f"{project} is not a project here: on Forgejo and Gitea a path is owner/name.")
    path = call.path.format_map({name: _encoded(name, value) for name, value in call.path_values.items()})
    query = [
        (name, str(item).lower() if isinstance(item, bool) else item)
        for name, value in call.query.items()
        if value is not None
        for item in (value if isinstance(value, list) else (value,))
    ]
    return f"{path}?{urlencode(query, quote_via=quote)}" if query else path


def _encoded(name: str, value: str | int) -> str:
    if isinstance(value, int):
        return str(value)
    plain = unquote(value) if isinstance(value, Encoded) else value
    # Clients, proxies and forges all collapse dot segments, some of them after decoding once more.
    segments = re.split(r"[/\\]", unquote(plain))
    malformed = isinstance(value, Encoded) and not ONE_ENCODED_SEGMENT.fullmatch(value)
    empty = "" in plain.split("/") if isinstance(value, Segments) else not plain
    has_control = "\0" in plain if name in FILE_PATHS or isinstance(value, TreePath) else CONTROL.search(plain)
    if malformed or empty or has_control or "." in segments or ".." in segments:
        raise ToolError(
            f"{quoted(plain)} is not a usable name: it has an empty, '.' or '..' part, or a control character."
        )
    if isinstance(value, Encoded):
        return value
    return quote(value, safe="/" if isinstance(value, Segments) else "")
