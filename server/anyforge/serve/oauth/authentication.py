"""Serve the OAuth routes, and work out who an MCP request is from."""

import logging
import math
from functools import partial

from cachetools import TTLCache
from mcp.server.auth.routes import create_protected_resource_routes
from mcp.server.transport_security import RequestBodyLimitMiddleware
from pydantic import AnyHttpUrl
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from anyforge.cache import digest
from anyforge.client.connections import Transport
from anyforge.client.oauth import Application
from anyforge.client.sessions import SignedInCaller
from anyforge.client.tokens import SignedInTokens
from anyforge.errors import ForgeError, ToolError
from anyforge.serve.callers import Unauthorized
from anyforge.serve.oauth.client_documents import ClientDocuments
from anyforge.serve.oauth.clients import Clients
from anyforge.serve.oauth.consent import Consent
from anyforge.serve.oauth.endpoints import authorization_routes
from anyforge.serve.oauth.provider import Provider
from anyforge.serve.oauth.sealed_tokens import Access, Seal
from anyforge.settings import HttpSettings, Settings
from anyforge.wiring import accounts

log = logging.getLogger("anyforge")

METADATA = "/.well-known/oauth-protected-resource"
FORM_BYTES = 64 * 1024
RECHECK_SECONDS = 60
KEPT_CHECKS = 4096
SIGN_IN = "Sign in through your client. This server takes only tokens that it issued itself, and no forge's token."


class Authenticator:
    def __init__(self, settings: Settings, http: HttpSettings, transport: Transport | None) -> None:
        assert http.public_url and http.oauth_client_id and http.oauth_key
        self._site, self._instance, self._transport = http.public_url, settings.instances[0], transport
        keys, on_this_forge = (http.oauth_key, *http.oauth_previous_keys), (self._site, self._instance.url)
        self._seal = Seal(keys, on_this_forge)
        documents = ClientDocuments(self._instance.ca_file, transport) if http.oauth_client_documents else None
        # A registration holds nothing of the forge's, so it outlives a change of the forge's URL.
        clients = Clients(Seal(keys, (self._site,), on_this_forge), http.oauth_redirect_hosts, documents)
        self._checked_lately = TTLCache[str, bool](KEPT_CHECKS, RECHECK_SECONDS)
        application = Application(self._instance, http.oauth_client_id, http.oauth_client_secret, transport)
        provider = Provider(self._site, self._seal, clients, settings, application, transport)
        issuer = AnyHttpUrl(f"{self._site}/")
        described = create_protected_resource_routes(
            AnyHttpUrl(f"{self._site}/mcp"), [issuer], resource_name="anyforge"
        )
        routes = [
            *described,
            # Some clients look only here.
            Route(METADATA, described[0].endpoint),
            # Nothing is stored here, so only the forge can end a token.
            *authorization_routes(provider, issuer, can_revoke=bool(application.endpoints.revoke)),
            *Consent(self._site, self._seal, application, settings).routes,
        ]
        self.paths = {route.path for route in routes}
        app = Starlette(routes=routes, exception_handlers={ToolError: _unavailable})
        self.app = RequestBodyLimitMiddleware(app, FORM_BYTES)

    async def tokens_of(self, request: Request) -> SignedInCaller:
        scheme, _, token = request.headers.get("authorization", "").strip().partition(" ")
        access = self._seal.open(token.strip(), Access) if scheme.lower() == "bearer" else None
        if not access or await self._is_revoked(access.forge_token):
            fault = 'error="invalid_token", ' if token else ""
            raise Unauthorized(401, SIGN_IN, f'Bearer {fault}resource_metadata="{self._site}{METADATA}/mcp"')
        forget = partial(self._checked_lately.pop, access.forge_token, None)
        source = SignedInTokens(access.forge_token, access.expires_at or math.inf, forget)
        identity = f"{access.username} {digest(access.client_id)}"
        return SignedInCaller(self._instance.name, source, identity, read_only=access.read_only)

    async def _is_revoked(self, forge_token: str) -> bool:
        """Ask the forge, at most once a minute, whether a token has ended. A client signs in again only on a 401."""
        if forge_token in self._checked_lately:
            return False
        self._checked_lately[forge_token] = True
        try:
            await accounts.username(self._instance.with_token(forge_token), self._transport)
        except ToolError as error:
            # Any other failure is for the call itself to report.
            if isinstance(error, ForgeError) and error.status == 401:
                self._checked_lately.pop(forge_token, None)
                return True
        return False


def _unavailable(_: Request, error: Exception) -> Response:
    log.error("sign-in failed", extra={"fields": {"cause": str(error)}})
    return JSONResponse({"error": "temporarily_unavailable", "error_description": str(error)}, 503)
