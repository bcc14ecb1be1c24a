"""Encrypt OAuth state into the tokens themselves, so that replicas store nothing and share only the key."""

import base64
import hmac
import time
from typing import TypeVar

import msgspec
from cryptography.fernet import Fernet, InvalidToken
from msgspec import Struct

from anyforge.client.oauth import SignInAttempt


class Sealed(Struct, frozen=True, array_like=True, tag=True):
    """Hold a value that travels encrypted. Its class is sealed with it, so one kind never passes for another."""

    expires_at: int | None


class RegisteredClient(Sealed, frozen=True):
    """Hold a client's registration, which sealed is its client id."""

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


class ConsentCookie(Sealed, frozen=True):
    """Hold the cookie of a browser that consented and has gone on to the forge."""

    asked: AuthorizationRequest
    attempt: SignInAttempt


class Code(Sealed, frozen=True):
    """Hold an authorization code. The forge's code is inside it unspent, so the forge lets it be used only once."""

    allowed: ConsentCookie
    forge_code: str


class Access(Sealed, frozen=True):
    client_id: str
    username: str
    forge_token: str


class Refresh(Sealed, frozen=True):
    client_digest: str
    username: str
    forge_token: str
    scopes: list[str]


S = TypeVar("S", bound=Sealed)


class Seal:
    def __init__(self, key: str, *audience: str) -> None:
        """Derive a key for this `audience`, so that what is sealed for one opens for no other."""
        derived = hmac.digest(key.encode(), "\0".join(("anyforge oauth 1", *audience)).encode(), "sha256")
        self._fernet = Fernet(base64.urlsafe_b64encode(derived))

    def close(self, value: Sealed) -> str:
        # Without padding it stands unquoted in a cookie, a URL and Basic credentials.
        return self._fernet.encrypt(msgspec.msgpack.encode(value)).decode().rstrip("=")

    def open(self, text: str, kind: type[S]) -> S | None:
        try:
            value = msgspec.msgpack.decode(self._fernet.decrypt(text + "=" * (-len(text) % 4)), type=kind)
        except (InvalidToken, ValueError):
            return None
        return value if value.expires_at is None or time.time() < value.expires_at else None


def seconds_from_now(seconds: int) -> int:
    return int(time.time()) + seconds
