"""What an instance says of itself and of the token."""

from collections.abc import Mapping
from typing import Protocol

from msgspec import Struct


class Grant(Struct, frozen=True):
    scopes: tuple[str, ...] | None
    """None where the forge does not say."""
    expiry: str | None
    """A date or "never". None where the forge does not say."""
    reads: Mapping[str, bool | None]
    """Whether the scopes allow a reading tool, by its name or else its toolset. None or absent where not known."""
    writes: Mapping[str, bool | None]
    full_scopes: str
    """What a token needs for every tool."""


class Doctor(Protocol):
    def token_page(self) -> str: ...

    async def product(self) -> str:
        """Its name and version."""

    async def username(self) -> str: ...

    async def grant(self) -> Grant: ...
