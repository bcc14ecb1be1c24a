"""Mount the SDK's OAuth routes, with what the protocol's authorization chapter asks beyond them."""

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

from anyforge.serve.oauth import pages
from anyforge.serve.oauth.provider import Provider, is_remote

SERVER_METADATA = "/.well-known/oauth-authorization-server"
READS = ["GET", "OPTIONS"]


def authorization_routes(provider: Provider, issuer: AnyHttpUrl, *, can_revoke: bool) -> list[Route]:
    registration, revocation = ClientRegistrationOptions(enabled=True), RevocationOptions(enabled=can_revoke)
    metadata = build_metadata(issuer, None, registration, revocation)
    metadata.authorization_response_iss_parameter_supported = True

    async def authorize(request: Request) -> Response:
        """Start a sign-in. Anyone can register any site, so an error is shown here rather than sent to a remote one."""
        response = await AuthorizationHandler(provider).handle(request)
        target = response.headers.get("location", "")
        answer = dict(parse_qsl(urlsplit(target).query))
        if "error" not in answer:
            return response
        if is_remote(target):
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
