"""Define what the doctor asks an instance about itself and the token."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import get_args

from msgspec import Struct

from anyforge.engine.declare import Scope, Tool
from anyforge.forges.capabilities import Server


class TokenGrant(Struct, frozen=True):
    # None where the forge does not say.
    scopes: tuple[str, ...] | None
    # A date or "never". None where the forge does not say.
    expiry: str | None
    # Whether the token may read under each scope. None or absent where that is not known.
    reads: Mapping[Scope, bool | None]
    writes: Mapping[Scope, bool | None]
    # What a token needs for every tool.
    full_scopes: str

    def allows(self, tool: Tool) -> bool | None:
        own = self.reads if tool.read_only else self.writes
        known = [*(own.get(scope) for scope in tool.scopes), *(self.reads.get(scope) for scope in tool.also_reads)]
        # A tool with no scope of its own works under any.
        if not known:
            return True if any(own.values()) else None if None in map(own.get, get_args(Scope)) else False
        return False if False in known else None if None in known else True


class Doctor(ABC):
    @abstractmethod
    def token_page(self, server: Server | None) -> str:
        """Return the page of the user's tokens. Without `server`, it is the newest version's."""

    @abstractmethod
    async def product(self) -> str:
        """Return the forge's name and version."""

    @abstractmethod
    async def username(self) -> str: ...

    @abstractmethod
    async def grant(self) -> TokenGrant: ...
