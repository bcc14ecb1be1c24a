"""Keep one session for each instance and token, so that nothing cached or pooled passes between users."""

from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from anyforge.client.connections import Transport
from anyforge.client.redaction import forms_of, hidden, secrets_of
from anyforge.client.session import Session
from anyforge.client.tokens import SignedInTokens, TokenSource
from anyforge.errors import ToolError
from anyforge.settings import Instance

# The tokens that an HTTP caller brought, by instance name. None in its place means the server's own.
CallerTokens = Mapping[str, str]

# An instance's name, and a caller's token or the stored login's sign-in.
Key = tuple[str, object]

KEPT_SESSIONS = 256
TOKEN_HEADER_PREFIX = "Anyforge-Token-"


class SignedInCaller(dict[str, str]):
    """Hold the tokens of an HTTP caller who signed in by OAuth, whose forge token is replaced every hour or two."""

    def __init__(self, instance_name: str, source: SignedInTokens, identity: str, *, read_only: bool) -> None:
        super().__init__({instance_name: source.token or ""})
        self.source, self.identity, self.read_only = source, identity, read_only


def approved_only_reading(tokens: CallerTokens | None) -> bool:
    return isinstance(tokens, SignedInCaller) and tokens.read_only


def caller_identity(tokens: CallerTokens, instance_name: str) -> str:
    """Return a name for an HTTP caller that stays the same from one call to the next."""
    return tokens.identity if isinstance(tokens, SignedInCaller) else tokens[instance_name]


def _credentials(instance: Instance, tokens: CallerTokens | None, *, to_write: bool) -> tuple[Key, TokenSource | None]:
    """Return the key of a call's session and, if the settings do not give it, the source of its token."""
    if tokens is not None:
        if instance.name not in tokens:
            raise ToolError(
                f"This request brought no token for the forge {instance.name}, so nothing was sent. "
                f"Add the header {TOKEN_HEADER_PREFIX}{instance.name} to the client's config."
            )
        if to_write and approved_only_reading(tokens):
            raise ToolError("This sign-in was approved for reading only, so nothing was sent. To write, sign in again.")
        return (instance.name, tokens[instance.name]), tokens.source if isinstance(tokens, SignedInCaller) else None
    if not instance.signed_in:
        return (instance.name, None), None
    from anyforge.client.stored_tokens import StoredTokens, stored_login

    login = stored_login(instance.url)
    if to_write and login.read_only:
        raise ToolError(f"The login to {login.url} was made with --read-only, so nothing was sent.")
    return (instance.name, login.sign_in), StoredTokens(instance, login)


class Sessions:
    def __init__(self, instances: tuple[Instance, ...], transport: Transport | None = None) -> None:
        self._instances = instances
        self._transport = transport
        self._kept: OrderedDict[Key, Session] = OrderedDict()
        self._calls: Counter[Key] = Counter()
        self._configured_secrets = {secret for instance in instances for secret in secrets_of(instance)}

    async def aclose(self) -> None:
        while self._kept:
            session = self._kept.popitem()[1]
            await session.tokens.settle()
            await session.client.aclose()

    @asynccontextmanager
    async def lease(
        self, instance: Instance, tokens: CallerTokens | None, *, to_write: bool = False
    ) -> AsyncIterator[Session]:
        """Lend a call the session of its caller, or of the login that is stored at this moment."""
        key, source = _credentials(instance, tokens, to_write=to_write)
        if key not in self._kept:
            as_caller = instance if tokens is None else instance.with_token(tokens[instance.name])
            self._kept[key] = Session(as_caller, self._transport, source)
        self._kept.move_to_end(key)
        self._calls[key] += 1
        try:
            yield self._kept[key]
        finally:
            self._calls[key] -= 1
            if not self._calls[key]:
                del self._calls[key]
            await self._close_surplus()

    async def _close_surplus(self) -> None:
        while len(self._kept) > KEPT_SESSIONS and (idle := next((k for k in self._kept if k not in self._calls), None)):
            await self._kept.pop(idle).client.aclose()

    def without_tokens(self, text: str, tokens: CallerTokens | None) -> str:
        """Hide this caller's tokens in a text.

        Hiding other callers' too would let one blank any word in another's results.
        """
        in_use = (session.tokens.token for session in self._kept.values()) if tokens is None else tokens.values()
        return hidden(text, self._configured_secrets.union(*map(forms_of, in_use)))
