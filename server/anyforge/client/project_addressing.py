"""Address a project by another name: its new path after a move, or its id behind a proxy that decodes %2F."""

from typing import Any, Protocol, TypeVar
from weakref import WeakKeyDictionary

from anyforge.client.routes import Segments
from anyforge.client.session import Session
from anyforge.errors import NotFound, ToolError
from anyforge.structs import replace
from anyforge_api.call import Call

T = TypeVar("T")

# Whether a session's requests pass such a proxy, once that has been probed.
PROBED: WeakKeyDictionary[Session, bool] = WeakKeyDictionary()
PROXY_DECODES = (
    "A proxy in front of GitLab decodes %2F in paths, so no file, branch or page with a slash in its name can be "
    "reached. Its owner must turn that off: in Apache with `AllowEncodedSlashes NoDecode` and `nocanon`, in nginx "
    "with a `proxy_pass` that has no path."
)


def in_project(call: Call[T], project: str) -> Call[T]:
    return replace(call, path_values=call.path_values | {next(iter(call.path_values)): project})


def encodes_a_slash(call: Call[Any]) -> bool:
    return any(isinstance(v, str) and "/" in v and not isinstance(v, Segments) for v in call.path_values.values())


class SlashWorkaround(Protocol):
    """Reach a forge that writes a project's path with %2F, through a proxy that decodes it."""

    async def is_needed(self) -> bool: ...

    async def id_of(self, path: str) -> str | None: ...


class DecodingProxy:
    """Detect a proxy that decodes %2F, and address projects by id behind it.

    It lives for one call, since a path can pass to another project between calls.
    """

    def __init__(self, session: Session, workaround: SlashWorkaround | None) -> None:
        self._session, self._workaround = session, workaround
        self._ids: dict[str, str | None] = {}

    @property
    def is_known(self) -> bool:
        return PROBED.get(self._session, False)

    async def is_there(self) -> bool:
        if self._workaround and self._session not in PROBED:
            PROBED[self._session] = await self._workaround.is_needed()
        return self.is_known

    async def avoided(self, call: Call[T], project: str | None) -> Call[T]:
        if project and "/" in project and self._workaround:
            if project not in self._ids:
                self._ids[project] = await self._workaround.id_of(project)
            if not (number := self._ids[project]):
                raise NotFound(f"Project {project} not found.", "404 Project Not Found")
            call = in_project(call, number)
        if encodes_a_slash(call):
            # The next call looks again, in case the proxy has been mended.
            PROBED.pop(self._session, None)
            raise ToolError(PROXY_DECODES)
        return call
