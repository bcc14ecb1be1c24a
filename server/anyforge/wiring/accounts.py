"""Ask a forge what `login` and `logout` need: its API, the token's user, and revoking a token."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress

from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.connections import Transport
from anyforge.client.deadline import Deadline
from anyforge.client.redaction import hidden, secrets_of
from anyforge.client.session import Session
from anyforge.errors import ForgeError, MissingScope, ToolError, Unreachable
from anyforge.forges.connection import Connection
from anyforge.forges.token_revocation import revocation
from anyforge.settings import Instance, Settings
from anyforge.wiring.served import driver_of

SECONDS = 20
SECONDS_FOR_A_HINT = 3


@asynccontextmanager
async def _connected(
    instance: Instance, transport: Transport | None = None, seconds: float = SECONDS
) -> AsyncIterator[Connection]:
    session, deadline = Session(instance, transport), Deadline(seconds)
    try:
        async with aclosing(session.client), asyncio.timeout_at(deadline.at):
            yield Connection(
                driver_of(instance.family), session, Settings((instance,)), read_only=False, deadline=deadline
            )
    except TimeoutError:
        raise Unreachable(f"{instance.url} did not answer within {seconds} s. Check the URL and any proxy.") from None
    except ToolError as error:
        error.args = (hidden(str(error), secrets_of(instance)),)
        raise


async def require_api(instance: Instance, transport: Transport | None = None, seconds: float = SECONDS) -> None:
    """Raise unless the API of this instance's family is at its URL. It may want a token before it says anything."""
    async with _connected(instance, transport, seconds) as connection:
        try:
            await connection.ports.doctor.product()
        except ForgeError as error:
            if error.status not in (401, 403) or not (error.detail and error.is_from_the_api):
                raise


async def token_page(instance: Instance) -> str:
    """Return the page of the user's tokens. It depends on GitLab's version, which only a token is told."""
    server = None
    if instance.token:
        with suppress(ToolError):
            async with _connected(instance, seconds=SECONDS_FOR_A_HINT) as connection:
                server = await connection.server()
    async with _connected(instance) as connection:
        return connection.ports.doctor.token_page(server)


async def username(instance: Instance, transport: Transport | None = None) -> str:
    """Return the token's username, or "" for a good token that may not read its user."""
    async with _connected(instance, transport) as connection:
        try:
            return await connection.ports.doctor.username()
        except MissingScope:
            return ""


async def revoke_token(instance: Instance) -> None:
    async with _connected(instance) as connection:
        try:
            await connection.sender.send(revocation(instance.family), NO_PROJECT)
        except ForgeError as error:
            if error.status in (404, 405):
                raise ToolError("This forge lets no token revoke itself.") from None
            # A token that is refused has ended already.
            if error.status != 401:
                raise
