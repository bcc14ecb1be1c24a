"""Implement what the SDK's OAuth handlers ask of a server: clients, codes and tokens."""

import time

import httpx2
from mcp.server.auth.provider import (
    AccessToken,
    AuthorizationCode,
    AuthorizationParams,
    AuthorizeError,
    OAuthAuthorizationServerProvider,
    RefreshToken,
    TokenError,
)
from mcp.shared.auth import OAuthClientInformationFull, OAuthToken
from pydantic import AnyUrl

from anyforge.cache import digest
from anyforge.client.connections import Transport
from anyforge.client.logins import Secrets
from anyforge.client.oauth import Application, OAuthError
from anyforge.errors import ToolError
from anyforge.serve.oauth.client_documents import names_a_document
from anyforge.serve.oauth.client_scopes import asks_only_to_read, without_writing
from anyforge.serve.oauth.clients import Clients
from anyforge.serve.oauth.refreshes import Refreshes
from anyforge.serve.oauth.sealed_tokens import (
    Access,
    AuthorizationRequest,
    Code,
    Refresh,
    Seal,
    seconds_from_now,
)
from anyforge.settings import Settings
from anyforge.wiring import accounts

APPROVAL_SECONDS = 600
ACCESS_SECONDS = 3600
REFRESH_SECONDS = 30 * 24 * 3600
# Ours ends this much before the forge's, so that it is not refused just after it was let in.
MARGIN_SECONDS = 60
# This keeps a sealed request within a cookie.
ASKED_CHARACTERS = 3000


class _Code(AuthorizationCode):
    model_config = {"arbitrary_types_allowed": True}  # noqa: RUF012
    opened: Code


class _Refresh(RefreshToken):
    forge_token: str
    read_only: bool


class _Access(AccessToken):
    forge_token: str


class Provider(OAuthAuthorizationServerProvider[_Code, _Refresh, _Access]):
    def __init__(
        self,
        site: str,
        seal: Seal,
        clients: Clients,
        settings: Settings,
        application: Application,
        transport: Transport | None,
    ) -> None:
        self._site, self._seal, self.clients, self._application = site, seal, clients, application
        self._instance, self._transport = settings.instances[0], transport
        self._refreshes = Refreshes(application, seal, settings.cache_dir)

    async def register_client(self, client_info: OAuthClientInformationFull) -> None:
        self.clients.register(client_info)

    async def get_client(self, client_id: str) -> OAuthClientInformationFull | None:
        return self.clients.for_tokens(client_id)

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
            httpx2.URL(client.client_id).raw_host.decode() if names_a_document(client.client_id) else None,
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
        scopes = authorization_code.scopes
        return self._tokens(client, username or digest(secrets.token), secrets, scopes, scopes, code.allowed.read_only)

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
            read_only=refresh.read_only,
        )

    async def exchange_refresh_token(
        self, client: OAuthClientInformationFull, refresh_token: _Refresh, scopes: list[str]
    ) -> OAuthToken:
        try:
            secrets = await self._refreshes.refresh(client.client_id, refresh_token.forge_token)
        except OAuthError as refusal:
            raise _token_error(refusal) from None
        return self._tokens(
            client, refresh_token.subject or "", secrets, refresh_token.scopes, scopes, refresh_token.read_only
        )

    async def load_access_token(self, token: str) -> _Access | None:
        if not (access := self._seal.open(token, Access)):
            return None
        return _Access(token=token, client_id=access.client_id, scopes=[], forge_token=access.forge_token)

    async def revoke_token(self, token: _Access | _Refresh) -> None:
        await self._application.revoke(token.forge_token)

    def _tokens(
        self,
        client: OAuthClientInformationFull,
        username: str,
        secrets: Secrets,
        scopes: list[str],
        asked_now: list[str],
        read_only: bool,
    ) -> OAuthToken:
        """Issue tokens. `scopes` and `read_only` are as approved, and a refresh may ask for less in `asked_now`."""
        left = secrets.expires_at - int(time.time()) if secrets.expires_at else ACCESS_SECONDS
        seconds = min(ACCESS_SECONDS, max(left - MARGIN_SECONDS, left // 2))
        access = Access(
            seconds_from_now(seconds),
            client.client_id,
            username,
            secrets.token,
            read_only or asks_only_to_read(asked_now),
        )
        tokens = OAuthToken(access_token=self._seal.close(access), expires_in=seconds)
        if access.read_only:
            tokens.scope = " ".join(without_writing(asked_now)) or None
        if secrets.refresh_token:
            until = seconds_from_now(REFRESH_SECONDS)
            refresh = Refresh(until, digest(client.client_id), username, secrets.refresh_token, scopes, read_only)
            tokens.refresh_token = self._seal.close(refresh)
        return tokens


def _token_error(refusal: OAuthError) -> Exception:
    """Convert the forge's refusal.

    A fault in our settings must not be invalid_grant, on which a client drops its tokens.
    """
    if refusal.is_about_the_application:
        return ToolError(f"{refusal} Check this server's ANYFORGE_OAUTH_CLIENT_ID and ANYFORGE_OAUTH_CLIENT_SECRET.")
    return TokenError("invalid_grant", str(refusal))
