"""Act as an OAuth client of a forge: get, refresh and revoke tokens."""

import asyncio
import time
from contextlib import suppress
from typing import TypeVar
from urllib.parse import parse_qsl

import httpx2
import msgspec
from authlib.common.security import generate_token
from authlib.common.urls import url_encode
from authlib.oauth2.rfc6749.parameters import prepare_grant_uri, prepare_token_request
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from authlib.oauth2.rfc8628 import DEVICE_CODE_GRANT_TYPE
from msgspec import Struct

from anyforge.client import http_errors
from anyforge.client.connections import Connections, Transport
from anyforge.client.logins import Secrets
from anyforge.client.redaction import hidden, secrets_of
from anyforge.errors import MissingScope, ToolError
from anyforge.settings import Family, Instance

T = TypeVar("T")

REQUEST_SECONDS = 20
SERVER_METADATA = "/.well-known/oauth-authorization-server"
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
OTHER_SCOPES = "Revoke the application on the forge, under Settings, Applications, and sign in again."
SECRET_FIELDS = ("client_secret", "code", "code_verifier", "device_code", "refresh_token", "token")


class Endpoints(Struct, frozen=True):
    authorize: str
    token: str
    user: str
    device: str | None = None
    revoke: str | None = None


ENDPOINTS: dict[Family, Endpoints] = {
    "gitlab": Endpoints("/oauth/authorize", "/oauth/token", "/api/v4/user", "/oauth/authorize_device", "/oauth/revoke"),
    "forgejo": Endpoints("/login/oauth/authorize", "/login/oauth/access_token", "/api/v1/user"),
}


class OAuthError(ToolError):
    """Report the forge's OAuth error. Any other ToolError says nothing about the grant, which may still be good."""

    def __init__(self, code: str, description: str = "") -> None:
        self.code, self._description = code, description
        words = f"{description.rstrip('.')} ({code})" if description else code
        printable = "".join(filter(str.isprintable, words))[: http_errors.DETAIL_CHARACTERS]
        advice = f" {OTHER_SCOPES}" if "different scope" in description else ""
        super().__init__(f"The forge refused the sign-in: {printable}.{advice}")

    @property
    def is_about_the_application(self) -> bool:
        # Gitea and Forgejo also give unauthorized_client for a spent code or token.
        return self.code == "invalid_client" or "client secret" in self._description

    @property
    def is_about_the_redirect(self) -> bool:
        # Only Gitea and Forgejo tell this apart from a bad code.
        return "unexpected redirect URI" in self._description


class NotOffered(ToolError):
    """Report that the forge lacks an OAuth endpoint."""


class SignInAttempt(Struct, frozen=True):
    """Hold the secrets that tie the browser's return to the sign-in that sent it off."""

    redirect_uri: str
    state: str = msgspec.field(default_factory=lambda: generate_token(32))
    verifier: str = msgspec.field(default_factory=lambda: generate_token(64))


class DeviceCode(Struct, frozen=True):
    device_code: str
    user_code: str
    verification_uri: str
    expires_in: int
    interval: float = 5


class _Tokens(Struct):
    access_token: str
    refresh_token: str | None = None
    expires_in: int | None = None


class _Error(Struct):
    error: str
    error_description: str = ""


class _User(Struct):
    username: str


class _Metadata(Struct):
    issuer: str


class _Discovery(Struct):
    authorization_endpoint: str


class Application:
    def __init__(
        self, instance: Instance, client_id: str, client_secret: str | None = None, transport: Transport | None = None
    ) -> None:
        self._instance, self._transport = instance.with_token(None), transport
        self._client_id, self._client_secret = client_id, client_secret
        self.endpoints = ENDPOINTS[instance.family]

    def approval_url(self, attempt: SignInAttempt, scopes: list[str], page: str | None = None) -> str:
        return prepare_grant_uri(
            page or self._instance.url + self.endpoints.authorize,
            self._client_id,
            "code",
            attempt.redirect_uri,
            scopes,
            attempt.state,
            code_challenge=create_s256_code_challenge(attempt.verifier),
            code_challenge_method="S256",
        )

    async def public_approval_page(self) -> str | None:
        """Ask the forge for its public approval page, since a browser may not reach the address that a server uses."""
        with suppress(ToolError):
            return (await self._ask("/.well-known/openid-configuration", None, _Discovery)).authorization_endpoint
        return None

    async def redeem(self, code: str, attempt: SignInAttempt) -> Secrets:
        return await self._tokens(
            "authorization_code", code=code, redirect_uri=attempt.redirect_uri, code_verifier=attempt.verifier
        )

    async def refresh(self, refresh_token: str) -> Secrets:
        fresh = await self._tokens("refresh_token", refresh_token=refresh_token)
        return Secrets(fresh.token, fresh.refresh_token or refresh_token, fresh.expires_at)

    async def start_on_device(self, scopes: list[str]) -> DeviceCode:
        return await self._ask(self.endpoints.device, self._form(scope=" ".join(scopes)), DeviceCode)

    async def redeem_on_device(self, code: DeviceCode) -> Secrets:
        return await self._tokens(DEVICE_CODE_GRANT_TYPE, device_code=code.device_code)

    async def revoke(self, token: str) -> None:
        await self._ask(self.endpoints.revoke, self._form(token=token), dict)

    def _form(self, **fields: str) -> str:
        given = {"client_id": self._client_id, "client_secret": self._client_secret, **fields}
        return url_encode([(name, value) for name, value in given.items() if value])

    async def _tokens(self, grant_type: str, **fields: str) -> Secrets:
        asked_at = int(time.time())
        form = prepare_token_request(grant_type, self._form(), **fields)
        reply = await self._ask(self.endpoints.token, form, _Tokens)
        expires_at = asked_at + reply.expires_in if reply.expires_in else None
        return Secrets(reply.access_token, reply.refresh_token, expires_at)

    async def _ask(self, path: str | None, form: str | None, shape: type[T]) -> T:
        site = self._instance.url
        if not path or (response := await _send(self._instance, path, form, self._transport)).status_code == 404:
            raise NotOffered(f"{site} has no such OAuth endpoint. Check the URL, and that OAuth is turned on there.")
        with suppress(ValueError, RecursionError):
            if response.is_success:
                return msgspec.json.decode(response.content, type=shape)
            if response.status_code in (400, 401):
                error = msgspec.json.decode(response.content, type=_Error)
                sent = [value for name, value in parse_qsl(form) if name in SECRET_FIELDS]
                raise OAuthError(error.error, hidden(error.error_description, [*sent, *secrets_of(self._instance)]))
        raise http_errors.of_gateway(response, response.content) or ToolError(
            f"{site}{path} answered {response.status_code} {response.reason_phrase}, and not as OAuth does. "
            "Try again; if it lasts, check that any proxy passes this path on."
        )

    async def check(self, redirect_uri: str) -> None:
        """Raise unless the forge takes this application's id and secret, which it checks before a made-up code."""
        try:
            await self.redeem("check", SignInAttempt(redirect_uri))
        except OAuthError as refusal:
            if refusal.is_about_the_application or refusal.is_about_the_redirect:
                raise


async def published_issuer(site: Instance) -> str | None:
    """Return the issuer that a site's OAuth metadata names, or None if it serves none."""
    with suppress(ToolError, ValueError, RecursionError):
        response = await _send(site, SERVER_METADATA, None, None)
        return msgspec.json.decode(response.content, type=_Metadata).issuer
    return None


async def owner_of(instance: Instance) -> str:
    """Return the username of an instance's token, or "" if its scopes do not let it ask."""
    response = await _send(instance, ENDPOINTS[instance.family].user, None, None)
    with suppress(ValueError, RecursionError):
        if response.is_success:
            return msgspec.json.decode(response.content, type=_User).username
    body = response.content
    error = http_errors.of_gateway(response, body) or http_errors.of_status(instance.url, response, body)
    if isinstance(error, MissingScope):
        return ""
    error.args = (hidden(str(error), secrets_of(instance)),)
    raise error


async def _send(instance: Instance, path: str, form: str | None, transport: Transport | None) -> httpx2.Response:
    """Send a request once and follow no redirect, since it spends or holds a secret."""
    url = instance.url + path
    headers = httpx2.Headers({"User-Agent": "anyforge", "Accept": "application/json", **(FORM if form else {})})
    headers.update(instance.headers)
    if instance.token:
        headers["Authorization"] = f"Bearer {instance.token}"
    try:
        async with (
            httpx2.AsyncClient(transport=transport or Connections(instance), trust_env=False, timeout=None) as client,
            asyncio.timeout(REQUEST_SECONDS),
        ):
            return await client.request("POST" if form else "GET", url, content=form, headers=headers)
    except TimeoutError:
        raise ToolError(f"{url} did not answer within {REQUEST_SECONDS} s. Try again.") from None
    except http_errors.BROKEN as error:
        raise http_errors.of_network(instance.url, error) from None
