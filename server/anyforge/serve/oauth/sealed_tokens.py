"""Encrypt OAuth state into the tokens themselves, so that replicas store nothing and share only the key."""

import base64
import hmac
import time
from collections.abc import Sequence
from typing import TypeVar

import msgspec
from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from msgspec import Struct

from anyforge.client.logins import Secrets
from anyforge.client.oauth import SignInAttempt


class Sealed(Struct, frozen=True, array_like=True, tag=True):
    """Hold a value that travels encrypted. Its class is sealed with it, so one kind never passes for another."""

    expires_at: int | None


class RegisteredClient(Sealed, frozen=True, tag="Client"):
    """Hold a client's registration, which sealed is its client id. Clients keep that, so its form must not change."""

    name: str
    redirect_uris: list[str]
    auth_method: str
    secret: str | None


class AuthorizationRequest(Sealed, frozen=True):
    """Hold a client's request, on its way to the consent page."""

    client_digest: str
    client_name: str
    redirect_uri: str
    redirect_uri_was_given: bool
    state: str | None
    code_challenge: str
    scopes: list[str]
    # The host of the client's metadata document, if it has one.
    publisher: str | None


class ConsentCookie(Sealed, frozen=True):
    """Hold the cookie of a browser that consented and has gone on to the forge."""

    asked: AuthorizationRequest
    attempt: SignInAttempt
    read_only: bool


class Code(Sealed, frozen=True):
    """Hold an authorization code. The forge's code is inside it unspent, so the forge lets it be used only once."""

    allowed: ConsentCookie
    forge_code: str


class Access(Sealed, frozen=True):
    client_id: str
    username: str
    forge_token: str
    read_only: bool


class Refresh(Sealed, frozen=True):
    client_digest: str
    username: str
    forge_token: str
    scopes: list[str]
    read_only: bool


class RefreshAnswer(Sealed, frozen=True):
    """Hold the forge's answer to a refresh, for the calls that ask again at once."""

    secrets: Secrets


S = TypeVar("S", bound=Sealed)


class Seal:
    def __init__(self, keys: Sequence[str], *audiences: tuple[str, ...]) -> None:
        """Seal with the first key for the first audience, and open what any of the keys sealed for any of them."""
        self._fernet = MultiFernet([_fernet(key, audience) for key in keys for audience in audiences])

    def close(self, value: Sealed) -> str:
        # Without padding it stands unquoted in a cookie, a URL and Basic credentials.
        return self._fernet.encrypt(msgspec.msgpack.encode(value)).decode().rstrip("=")

    def open(self, text: str, kind: type[S]) -> S | None:
        try:
            value = msgspec.msgpack.decode(self._fernet.decrypt(text + "=" * (-len(text) % 4)), type=kind)
        except (InvalidToken, ValueError):
            return None
        return value if value.expires_at is None or time.time() < value.expires_at else None


def _fernet(key: str, audience: tuple[str, ...]) -> Fernet:
    derived = hmac.digest(key.encode(), "\0".join(("anyforge oauth 1", *audience)).encode(), "sha256")
    return Fernet(base64.urlsafe_b64encode(derived))


def seconds_from_now(seconds: int) -> int:
    return int(time.time()) + seconds
