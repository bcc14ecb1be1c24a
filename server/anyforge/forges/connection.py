"""Hold one call's view of a forge: its sender, its adapters and what it can do."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from cachetools import TTLCache
from msgspec import Struct

from anyforge.cache import ScopedCache
from anyforge.client.deadline import Deadline
from anyforge.client.dialect import Dialect
from anyforge.client.project_addressing import SlashWorkaround
from anyforge.client.sender import Sender
from anyforge.client.session import Session
from anyforge.errors import Unsupported
from anyforge.forges.capabilities import Capability, Server
from anyforge.forges.omitted_parts import Omissions
from anyforge.settings import Settings

if TYPE_CHECKING:
    from anyforge.features.ports import Ports

# A forge can be upgraded while this process runs.
VERSION_KEPT_SECONDS = 600
SERVERS = ScopedCache(lambda: TTLCache[str, Server](1, VERSION_KEPT_SECONDS))


class Driver(Struct, frozen=True):
    """Hold all that is particular to a forge family."""

    dialect: Dialect
    identify: Callable[[Sender], Awaitable[Server]]
    adapters: Callable[["Connection"], "Ports"]
    # Asks for the site's URL and ssh host, as the forge itself writes them.
    host_aliases: Callable[[Sender], Awaitable[list[str]]]
    slash_workaround: Callable[[Sender], SlashWorkaround] | None = None


class Connection:
    def __init__(
        self, driver: Driver, session: Session, settings: Settings, *, read_only: bool, deadline: Deadline
    ) -> None:
        self.settings = settings
        self._identify = driver.identify
        self._family = session.instance.family
        self.sender = Sender(
            session, driver.dialect, read_only=read_only, deadline=deadline, slash_workaround=driver.slash_workaround
        )
        self.omissions = Omissions()
        self.ports = driver.adapters(self)

    async def server(self) -> Server:
        known = SERVERS.of(self.sender.session)
        if not (server := known.get(self.sender.site)):
            server = known[self.sender.site] = await self._identify(self.sender)
        return server

    async def can(self, capability: Capability) -> bool:
        """Tell whether this server has a capability, asking for its version only where that matters."""
        settled = capability.of_family(self._family)
        return capability.is_on(await self.server()) if settled is None else settled

    async def refusal(self, capability: Capability) -> Unsupported:
        """Return the error for a capability that this server lacks, or whose route answered 404 or 405."""
        return capability.refusal(await self.server() if capability.of_family(self._family) is None else self._family)

    async def require(self, capability: Capability) -> None:
        if not await self.can(capability):
            raise await self.refusal(capability)
