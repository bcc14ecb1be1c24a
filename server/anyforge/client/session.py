"""Hold one user's token and connections to one instance. Nothing in a session is shared with another token."""

import asyncio

from anyforge import limits
from anyforge.client.connections import Connections, Transport
from anyforge.client.tokens import CommandTokens, TokenSource
from anyforge.settings import Instance


class Session:
    def __init__(
        self, instance: Instance, transport: Transport | None = None, tokens: TokenSource | None = None
    ) -> None:
        self.instance = instance
        self.tokens = tokens or token_source(instance)
        self.in_flight = asyncio.Semaphore(limits.REQUESTS_IN_FLIGHT)
        self.client = transport or Connections(instance)


def token_source(instance: Instance) -> TokenSource:
    if instance.token_command:
        return CommandTokens(instance.token_command, instance.url, instance.token)
    if instance.signed_in:
        from anyforge.client.stored_tokens import StoredTokens, stored_login

        return StoredTokens(instance, stored_login(instance.url))
    return TokenSource(instance.token)
