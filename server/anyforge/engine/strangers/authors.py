"""Tell who may write to a project, and so whose text is an outsider's and whose is trusted."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from cachetools import TTLCache

from anyforge.cache import ProjectCache
from anyforge.client.shared_reads import SharedReads
from anyforge.errors import ToolError
from anyforge.forges.connection import Connection
from anyforge.results import Project

T = TypeVar("T")

KEPT_SECONDS = 300
KNOWN = ProjectCache(lambda: TTLCache[tuple[str, ...], Any](4096, KEPT_SECONDS))


class Authors:
    """Answer for one call, from what its session learnt in the last few minutes."""

    def __init__(self, connection: Connection) -> None:
        self._ports, self._trusted = connection.ports, connection.settings.trusted_authors
        self._known, self._reads = KNOWN.of(connection.sender.session), SharedReads()

    async def prepare(self, project: str) -> None:
        """Look up what `is_outsider` will need, beside the handler's own reads."""
        if await self._is_public(project):
            await self._writers(project)

    async def is_outsider(self, project: str, username: str) -> bool:
        """Tell whether the project is public and this user has no write access to it."""
        if project.casefold().startswith(f"{username.casefold()}/"):
            return False
        return await self._is_public(project) and not await self._may_write(project, username)

    async def is_trusted(self, project: str | None, username: str) -> bool:
        """Tell whether ANYFORGE_TRUSTED_AUTHORS covers this user, or it is the token's own. Doubt counts as no."""
        # `members` is the setting's own word, so a user of that name gains nothing by it.
        if username.casefold() in self._trusted and username.casefold() != "members":
            return True
        with suppress(ToolError):
            if project and "members" in self._trusted and await self._may_write(project, username):
                return True
        with suppress(ToolError):
            return username == (await self._kept(("me",), self._ports.person_lookup.me)).username
        return False

    async def _is_public(self, project: str) -> bool:
        async def read() -> bool:
            return (await self._ports.projects.get_project(await self._addressable(project))).visibility == "public"

        return await self._kept(("public", project.casefold()), read)

    async def _writers(self, project: str) -> tuple[frozenset[str], bool]:
        async def read() -> tuple[frozenset[str], bool]:
            return await self._ports.members.first_writers(await self._addressable(project))

        return await self._kept(("writers", project.casefold()), read)

    async def _may_write(self, project: str, username: str) -> bool:
        writers, are_all = await self._writers(project)
        if username in writers or are_all:
            return username in writers
        key = ("writer", project.casefold(), username)
        return await self._kept(key, lambda: self._ports.members.is_writer(Project(project), username))

    async def _addressable(self, project: str) -> Project:
        return await self._ports.projects.addressable(Project(project))

    async def _kept(self, key: tuple[str, ...], read: Callable[[], Awaitable[T]]) -> T:
        async def attempt() -> T | ToolError:
            try:
                self._known[key] = value = await read()
            except ToolError as error:
                # Kept for this call, so that each of a page's authors does not ask again.
                return error
            return value

        found: T | ToolError = self._known[key] if key in self._known else await self._reads.get(key, attempt)
        if isinstance(found, ToolError):
            raise found
        return found
