from typing import IO, Any, Generic, Literal, TypeVar

import msgspec

T_co = TypeVar("T_co", covariant=True)


class Model(msgspec.Struct, omit_defaults=True):
    """A request or reply body. A field that is None is not sent."""


class Upload(msgspec.Struct, frozen=True):
    """A file to send, as a whole body or as a field of a multipart one. An open file is streamed."""

    name: str
    content: bytes | IO[bytes]
    mime_type: str = "application/octet-stream"


class Call(msgspec.Struct, Generic[T_co], frozen=True):
    """A request that has not been sent, and the type of its reply."""

    method: str
    path: str
    returns: Any
    path_values: dict[str, str | int] = {}
    query: dict[str, Any] = {}
    body: object = None
    encoding: Literal["json", "multipart", "bytes"] = "json"
    from_site: bool = False
    """The path starts at the site's root, not the API's."""


def owner_and_repo(project: str) -> dict[str, str | int]:
    """Split a project's path into the two path parameters that Forgejo and Gitea take."""
    owner, _, repo = project.partition("/")
    return {"owner": owner, "repo": repo}
