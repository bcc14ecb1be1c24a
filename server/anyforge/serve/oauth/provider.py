"""Implement what the SDK's OAuth handlers ask of a server: clients, codes and tokens."""

import ipaddress
import time
from urllib.parse import urlsplit

from mcp.server.auth.provider import (
    AccessToken,
    AuthorizationCode,
    AuthorizationParams,
    AuthorizeError,
    OAuthAuthorizationServerProvider,
    RefreshToken,
    RegistrationError,
    TokenError,
)
from mcp.shared.auth import OAuthClientInformationFull, OAuthToken
from pydantic import AnyUrl

from anyforge.cache import digest
from anyforge.client.connections import Transport
from anyforge.client.logins import Secrets
from anyforge.client.oauth import Application, OAuthError
from anyforge.errors import ToolError
from anyforge.serve.oauth.sealed_tokens import (
    Access,
    AuthorizationRequest,
    Code,
    Refresh,
    RegisteredClient,
    Seal,
    seconds_from_now,
)
from anyforge.settings import Instance
from anyforge.wiring import accounts

APPROVAL_SECONDS = 600
ACCESS_SECONDS = 3600
REFRESH_SECONDS = 30 * 24 * 3600
# Ours ends this much before the forge's, so that it is not refused just after it was let in.
MARGIN_SECONDS = 60
NAME_CHARACTERS = 80
# These keep a sealed request within a cookie, and a token within a proxy's limit for a header.
CLIENT_ID_CHARACTERS = 1500
ASKED_CHARACTERS = 3000
SCRIPTED_SCHEMES = ("javascript", "vbscript", "data", "blob", "file", "about", "ftp", "ws", "wss")


def is_remote(uri: str) -> bool:
    """Tell whether a redirect URI leads to another machine, rather than to loopback or a program's own scheme."""
    url = urlsplit(uri)
    try:
        is_loopback = url.hostname == "localhost" or ipaddress.ip_address(url.hostname or "").is_loopback
    except ValueError:
        is_loopback = False
    return url.scheme in ("http", "https") and not is_loopback


def _is_safe(uri: str) -> bool:
    url = urlsplit(uri)
    plain_and_remote = url.scheme == "http" and is_remote(uri)
    return not (plain_and_remote or url.scheme in SCRIPTED_SCHEMES or "#" in uri or "@" in url.netloc)


def _on_any_port(uri: AnyUrl) -> object:
    """Drop the port of a loopback URI, since a program on the user's machine listens on whichever is free
    (RFC 8252).
    """
    url = urlsplit(str(uri))
    return url._replace(netloc=str(url.hostname)) if url.scheme == "http" else url


class _Registered(OAuthClientInformationFull):
    def validate_scope(self, requested_scope: str | None) -> list[str]:
        """Accept any scopes, since the server's settings decide the access.

        They are kept because a refresh repeats them.
        """
        return (requested_scope or "").split()

    def validate_redirect_uri(self, redirect_uri: AnyUrl | None) -> AnyUrl:
        registered = map(_on_any_port, self.redirect_uris or ())
        if redirect_uri and _is_safe(str(redirect_uri)) and _on_any_port(redirect_uri) in registered:
            return redirect_uri
        return super().validate_redirect_uri(redirect_uri)


class _Code(AuthorizationCode):
    model_config = {"arbitrary_types_allowed": True}  # noqa: RUF012
    opened: Code


class _Refresh(RefreshToken):
    forge_token: str


class _Access(AccessToken):
    forge_token: str


class Provider(OAuthAuthorizationServerProvider[_Code, _Refresh, _Access]):
    def __init__(
        self, site: str, seal: Seal, instance: Instance, application: Application, transport: Transport | None
    ) -> None:
        self._site, self._seal, self._application = site, seal, application
        self._instance, self._transport = instance, transport

    async def register_client(self, client_info: OAuthClientInformationFull) -> None:
        uris = [str(uri) for uri in client_info.redirect_uris or ()]
        if not all(map(_is_safe, uris)):
            raise RegistrationError(
                "invalid_redirect_uri", "A redirect URI is https, http on loopback, or a program's own scheme."
            )
        name = "".join(filter(str.isprintable, client_info.client_name or ""))[:NAME_CHARACTERS]
        method = client_info.token_endpoint_auth_method or "none"
        # The handler answers with this object, so the sealed registration becomes the client's id.
        client_info.client_id = self._seal.close(RegisteredClient(None, name, uris, method, client_info.client_secret))
        if len(client_info.client_id) > CLIENT_ID_CHARACTERS:
            raise RegistrationError("invalid_client_metadata", "Register fewer or shorter redirect URIs.")

    async def get_client(self, client_id: str) -> OAuthClientInformationFull | None:
        if not (client := self._seal.open(client_id, RegisteredClient)):
            return None
        return _Registered(
            client_id=client_id,
            client_name=client.name,
            client_secret=client.secret,
            redirect_uris=[AnyUrl(uri) for uri in client.redirect_uris],
            token_endpoint_auth_method=client.auth_method,
        )

    async def authorize(self, client: OAuthClientInformationFull, params: AuthorizationParams) -> str:
        if params.resource and params.resource.lower().rstrip("/") not in (self._site, f"{self._site}/mcp"):
            raise AuthorizeError("invalid_target", f"This server issues tokens only for {self._site}/mcp.")
        asked = AuthorizationRequest(
            seconds_from_now(APPROVAL_SECONDS),
            digest(client.client_id),
            client.client_name or "",
            str(params.redirect_uri),
            params.redirect_uri_provided_explicitly,
            params.state,
            params.code_challenge,
            params.scopes or [],
        )
        if len(sealed := self._seal.close(asked)) > ASKED_CHARACTERS:
            raise AuthorizeError("invalid_request", "The state or the scope is too long.")
        return f"{self._site}/consent?request={sealed}"

    async def load_authorization_code(
        self, client: OAuthClientInformationFull, authorization_code: str
    ) -> _Code | None:
        code = self._seal.open(authorization_code, Code)
        if not code or (asked := code.allowed.asked).client_digest != digest(client.client_id):
            return None
        return _Code(
            code=authorization_code,
            scopes=asked.scopes,
            expires_at=code.expires_at or 0,
            client_id=client.client_id,
            code_challenge=asked.code_challenge,
            redirect_uri=AnyUrl(asked.redirect_uri),
            redirect_uri_provided_explicitly=asked.redirect_uri_was_given,
            opened=code,
        )

    async def exchange_authorization_code(
        self, client: OAuthClientInformationFull, authorization_code: _Code
    ) -> OAuthToken:
        code = authorization_code.opened
        try:
            secrets = await self._application.redeem(code.forge_code, code.allowed.attempt)
        except OAuthError as refusal:
            raise _token_error(refusal) from None
        username = await accounts.username(self._instance.with_token(secrets.token), self._transport)
        return self._tokens(client, username or digest(secrets.token), secrets, authorization_code.scopes)

    async def load_refresh_token(self, client: OAuthClientInformationFull, refresh_token: str) -> _Refresh | None:
        refresh = self._seal.open(refresh_token, Refresh)
        if not refresh or refresh.client_digest != digest(client.client_id):
            return None
        return _Refresh(
            token=refresh_token,
            client_id=client.client_id,
            scopes=refresh.scopes,
            subject=refresh.username,
            forge_token=refresh.forge_token,
        )

    async def exchange_refresh_token(
        self, client: OAuthClientInformationFull, refresh_token: _Refresh, scopes: list[str]
    ) -> OAuthToken:
        try:
            secrets = await self._application.refresh(refresh_token.forge_token)
        except OAuthError as refusal:
            raise _token_error(refusal) from None
        return self._tokens(client, refresh_token.subject or "", secrets, refresh_token.scopes)

    async def load_access_token(self, token: str) -> _Access | None:
        if not (access := self._seal.open(token, Access)):
            return None
        return _Access(token=token, client_id=access.client_id, scopes=[], forge_token=access.forge_token)

    async def revoke_token(self, token: _Access | _Refresh) -> None:
        await self._application.revoke(token.forge_token)

    def _tokens(
        self, client: OAuthClientInformationFull, username: str, secrets: Secrets, scopes: list[str]
    ) -> OAuthToken:
        left = secrets.expires_at - int(time.time()) if secrets.expires_at else ACCESS_SECONDS
        seconds = min(ACCESS_SECONDS, max(left - MARGIN_SECONDS, left // 2))
        access = Access(seconds_from_now(seconds), client.client_id, username, secrets.token)
        tokens = OAuthToken(access_token=self._seal.close(access), expires_in=seconds)
        if secrets.refresh_token:
            until = seconds_from_now(REFRESH_SECONDS)
            refresh = Refresh(until, digest(client.client_id), username, secrets.refresh_token, scopes)
            tokens.refresh_token = self._seal.close(refresh)
        return tokens


def _token_error(refusal: OAuthError) -> Exception:
    """Convert the forge's refusal.

    A fault in our settings must not be invalid_grant, on which a client drops its tokens.
    """
    if refusal.is_about_the_application:
        return ToolError(f"{refusal} Check this server's ANYFORGE_OAUTH_CLIENT_ID and ANYFORGE_OAUTH_CLIENT_SECRET.")
    return TokenError("invalid_grant", str(refusal))
