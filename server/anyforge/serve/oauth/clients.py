"""Know the OAuth clients: those that registered, whose id is their sealed registration, and those with a document."""

from contextlib import suppress

from mcp.server.auth.provider import RegistrationError
from mcp.shared.auth import InvalidRedirectUriError, OAuthClientInformationFull
from pydantic import AnyUrl

from anyforge.errors import ToolError
from anyforge.serve.oauth import redirects
from anyforge.serve.oauth.client_documents import ClientDocuments, names_a_document
from anyforge.serve.oauth.sealed_tokens import RegisteredClient, Seal

NAME_CHARACTERS = 80
# This keeps a token within a proxy's limit for a header.
CLIENT_ID_CHARACTERS = 1500
UNKNOWN = (
    "This server does not know your client, most likely because its key or address has changed since the client "
    "registered. In the client, clear this server's stored sign-in, or remove the server and add it again."
)


class Client(OAuthClientInformationFull):
    allowed_redirects: tuple[str, ...] = ()

    def validate_scope(self, requested_scope: str | None) -> list[str]:
        """Accept any scopes, since clients send their own. They are kept because a refresh repeats them."""
        return (requested_scope or "").split()

    def validate_redirect_uri(self, redirect_uri: AnyUrl | None) -> AnyUrl:
        registered = [redirects.on_any_port(str(uri)) for uri in self.redirect_uris or ()]
        if not redirect_uri or redirects.on_any_port(str(redirect_uri)) not in registered:
            redirect_uri = super().validate_redirect_uri(redirect_uri)
        if refusal := redirects.refusal(str(redirect_uri), self.allowed_redirects):
            raise InvalidRedirectUriError(refusal)
        return redirect_uri


class Clients:
    def __init__(self, seal: Seal, allowed_redirects: tuple[str, ...], documents: ClientDocuments | None) -> None:
        self._seal, self._allowed_redirects, self.documents = seal, allowed_redirects, documents

    def register(self, client_info: OAuthClientInformationFull) -> None:
        uris = [str(uri) for uri in client_info.redirect_uris or ()]
        if not all(map(redirects.is_safe, uris)):
            raise RegistrationError("invalid_redirect_uri", redirects.UNSAFE)
        # An editor registers its web site beside loopback, and can do with either.
        refusals = [redirects.refusal(uri, self._allowed_redirects) for uri in uris]
        if refusals and all(refusals):
            raise RegistrationError("invalid_redirect_uri", refusals[0])
        name, method = _shown(client_info.client_name or ""), client_info.token_endpoint_auth_method or "none"
        # The handler answers with this object, so the sealed registration becomes the client's id.
        client_info.client_id = self._seal.close(RegisteredClient(None, name, uris, method, client_info.client_secret))
        if len(client_info.client_id) > CLIENT_ID_CHARACTERS:
            raise RegistrationError("invalid_client_metadata", "Register fewer or shorter redirect URIs.")

    def for_tokens(self, client_id: str) -> Client | None:
        """Return a client that redeems, refreshes or revokes.

        Its code or token is bound to its id, so no document is fetched, and that site's outage signs nobody out.
        """
        if self.documents and names_a_document(client_id):
            return self._client(client_id, RegisteredClient(None, "", [], "none", None))
        registered = self._seal.open(client_id, RegisteredClient)
        return self._client(client_id, registered) if registered else None

    async def for_sign_in(self, client_id: str) -> Client:
        if self.documents and names_a_document(client_id):
            document = await self.documents.get(client_id)
            described = RegisteredClient(None, _shown(document.client_name), document.redirect_uris, "none", None)
            return self._client(client_id, described)
        if names_a_document(client_id):
            raise ToolError("This server takes no client id metadata documents. The client has to register.")
        if not (client := self.for_tokens(client_id)):
            raise ToolError(UNKNOWN)
        return client

    def _client(self, client_id: str, registered: RegisteredClient) -> Client:
        uris = []
        for uri in registered.redirect_uris:
            with suppress(ValueError):
                uris.append(AnyUrl(uri))
        return Client(
            client_id=client_id,
            client_name=registered.name,
            client_secret=registered.secret,
            redirect_uris=uris or None,
            token_endpoint_auth_method=registered.auth_method,
            allowed_redirects=self._allowed_redirects,
        )


def _shown(name: str) -> str:
    return "".join(filter(str.isprintable, name))[:NAME_CHARACTERS]
