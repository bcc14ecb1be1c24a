"""Mount the SDK's OAuth routes, with what the protocol's authorization chapter asks beyond them."""

import json
from typing import cast
from urllib.parse import parse_qsl, urlsplit

from mcp.server.auth.handlers.authorize import AuthorizationHandler
from mcp.server.auth.handlers.metadata import MetadataHandler
from mcp.server.auth.provider import construct_redirect_uri
from mcp.server.auth.routes import AUTHORIZATION_PATH, build_metadata, cors_middleware, create_auth_routes
from mcp.server.auth.settings import ClientRegistrationOptions, RevocationOptions
from pydantic import AnyHttpUrl
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from anyforge.client.oauth import SERVER_METADATA
from anyforge.errors import ToolError
from anyforge.serve.oauth import pages, redirects
from anyforge.serve.oauth.clients import Client
from anyforge.serve.oauth.provider import Provider

READS = ["GET", "OPTIONS"]


class _SignIn:
    """Give the SDK's handler the client that was already looked up, since it could not show why a look-up failed."""

    def __init__(self, provider: Provider, client: Client) -> None:
        self.authorize, self._client = provider.authorize, client

    async def get_client(self, _: str) -> Client:
        return self._client


def authorization_routes(provider: Provider, issuer: AnyHttpUrl, *, can_revoke: bool) -> list[Route]:
    registration, revocation = ClientRegistrationOptions(enabled=True), RevocationOptions(enabled=can_revoke)
    metadata = build_metadata(issuer, None, registration, revocation)
    metadata.authorization_response_iss_parameter_supported = True
    if provider.clients.documents:
        metadata.client_id_metadata_document_supported = True
    # Clients with a document have no secret.
    metadata.token_endpoint_auth_methods_supported = list(
        dict.fromkeys([*(metadata.token_endpoint_auth_methods_supported or ()), "none"])
    )

    async def authorize(request: Request) -> Response:
        """Start a sign-in. Anyone can register any address, so an error is sent only to loopback, or else shown."""
        given = request.query_params if request.method == "GET" else await request.form()
        try:
            client = await provider.clients.for_sign_in(str(given.get("client_id", "")))
        except ToolError as error:
            return pages.failure(str(error))
        response = await AuthorizationHandler(cast(Provider, _SignIn(provider, client))).handle(request)
        target = response.headers.get("location", "")
        answer = dict(parse_qsl(urlsplit(target).query)) if target else json.loads(bytes(response.body))
        if "error" not in answer:
            return response
        if not redirects.is_loopback(target):
            return pages.failure(
                f"The client's request is faulty ({answer['error']}). {answer.get('error_description', '')}"
            )
        response.headers["location"] = construct_redirect_uri(target, iss=str(issuer))
        return response

    own = [
        Route(SERVER_METADATA, cors_middleware(MetadataHandler(metadata).handle, READS), methods=READS),
        Route(AUTHORIZATION_PATH, authorize, methods=["GET", "POST"]),
    ]
    replaced = {route.path for route in own}
    sdks = create_auth_routes(provider, issuer, None, registration, revocation)
    return [*own, *(route for route in sdks if route.path not in replaced)]
