"""Work out which token an HTTP request brings for which instance."""

from starlette.requests import Request

from anyforge.client.sessions import TOKEN_HEADER_PREFIX, CallerTokens
from anyforge.settings import is_placeholder, is_token

NO_TOKEN = "Send your own forge token in the header `Authorization: Bearer TOKEN`. The server has none to lend."
# For a client that met a 401, found no OAuth metadata, and tries the default endpoints.
NO_OAUTH = (
    "This server has no OAuth sign-in. Put your own forge token in your client's config for it, "
    "as the header `Authorization: Bearer TOKEN`."
)
OAUTH_PATHS = ("/register", "/authorize", "/token")


class Unauthorized(Exception):
    def __init__(self, status: int, message: str, challenge: str | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.challenge = challenge or (
            f'Bearer realm="anyforge", error_description="{message}"' if status == 401 else None
        )


def tokens_of(request: Request, names: list[str]) -> CallerTokens:
    """Return a request's tokens by instance name. A token whose instance is in any doubt is refused, never tried."""
    tokens: dict[str, str] = {}
    for header, value in request.headers.items():
        if not value.strip():
            continue
        if header in ("authorization", "private-token"):
            name = _only_instance(request, names)
            token = _without_scheme(value) if header == "authorization" else value.strip()
        elif header.startswith(TOKEN_HEADER_PREFIX.lower()):
            name, token = _known(header[len(TOKEN_HEADER_PREFIX) :], names), value.strip()
        else:
            continue
        if is_placeholder(token):
            raise Unauthorized(401, "The token is a placeholder that was never filled in. Set it in your client.")
        if not is_token(token):
            raise Unauthorized(401, "A token is one word of printable ASCII.")
        if tokens.setdefault(name, token) != token:
            raise Unauthorized(400, "The request holds two different tokens for one forge. Send one.")
    if not tokens:
        raise Unauthorized(401, NO_TOKEN)
    return tokens


def _without_scheme(value: str) -> str:
    scheme, _, token = value.strip().partition(" ")
    if scheme.lower() not in ("bearer", "token") or not token:
        raise Unauthorized(401, NO_TOKEN)
    return token.strip()


def _only_instance(request: Request, names: list[str]) -> str:
    chosen = request.query_params.getlist("forge") if request.scope["query_string"] else []
    if len(chosen) == 1:
        return _known(chosen[0].lower(), names)
    if len(names) > 1:
        raise Unauthorized(
            400,
            f"This server has several forges ({', '.join(names)}), so say whose token that is: "
            f"connect to /mcp?forge=NAME, or send each token in a header {TOKEN_HEADER_PREFIX}NAME.",
        )
    # With no forge configured the tools are still listed, and a call explains the set-up.
    return names[0] if names else ""


def _known(name: str, names: list[str]) -> str:
    if name not in names:
        raise Unauthorized(
            400, f"The request names a forge that this server lacks. It has: {', '.join(names) or 'none'}."
        )
    return name
