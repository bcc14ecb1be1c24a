"""Lead the browser through our consent page and the forge's approval, and back to the client.

The forge sees one application and may approve it unasked, so consent for each client has to be asked here.
"""

import hmac
import secrets

from mcp.server.auth.provider import construct_redirect_uri
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from anyforge.client.oauth import Application, SignInAttempt
from anyforge.client.scopes import scopes_for
from anyforge.serve.oauth import pages
from anyforge.serve.oauth.client_scopes import asks_only_to_read
from anyforge.serve.oauth.provider import APPROVAL_SECONDS
from anyforge.serve.oauth.sealed_tokens import AuthorizationRequest, Code, ConsentCookie, Seal, seconds_from_now
from anyforge.settings import Settings

CODE_SECONDS = 300
EXPIRED = "This sign-in has expired, or was not started at this server."
OTHER_BROWSER = "This sign-in has expired or is over, or was started in another browser. It needs cookies."


class Consent:
    def __init__(self, site: str, seal: Seal, application: Application, settings: Settings) -> None:
        self._site, self._seal, self._application = site, seal, application
        self._instance, self._writes = settings.instances[0], settings.writes_allowed
        self._is_secure = site.startswith("https:")
        # The prefix keeps a neighbouring subdomain from planting a cookie.
        self._proof_cookie, self._allowed_cookie = (
            f"{'__Host-' if self._is_secure else ''}anyforge-{name}" for name in ("proof", "allowed")
        )
        self._forge_page: str | None = None
        self.routes = [
            Route("/consent", self._ask, methods=["GET"]),
            Route("/consent", self._decide, methods=["POST"]),
            Route("/callback", self._return),
        ]

    async def _ask(self, request: Request) -> Response:
        sealed = request.query_params.get("request", "")
        if not (asked := self._seal.open(sealed, AuthorizationRequest)):
            return pages.failure(EXPIRED)
        self._forge_page = self._forge_page or await self._application.public_approval_page()
        forge = (self._forge_page or self._instance.url).removesuffix(self._application.endpoints.authorize)
        proof = request.cookies.get(self._proof_cookie) or secrets.token_urlsafe()
        page = pages.consent(asked, forge, writes=self._may_write(asked), request=sealed, proof=proof)
        return self._with_cookie(page, self._proof_cookie, proof)

    async def _decide(self, request: Request) -> Response:
        async with request.form() as form:
            sealed, proof, decision = (str(form.get(name, "")) for name in ("request", "proof", "decision"))
        if not (asked := self._seal.open(sealed, AuthorizationRequest)):
            return pages.failure(EXPIRED)
        is_from_our_page = request.headers.get("origin", self._site) == self._site
        if not is_from_our_page or not _same(proof, request.cookies.get(self._proof_cookie, "")):
            return pages.failure(OTHER_BROWSER)
        if decision not in ("allow", "read"):
            return self._to_client(asked, error="access_denied")
        attempt = SignInAttempt(f"{self._site}/callback")
        self._forge_page = self._forge_page or await self._application.public_approval_page()
        # The forge is always asked for the same scopes: Forgejo and Gitea refuse others than at the first approval.
        scopes = scopes_for(self._instance.family, read_only=not self._writes)
        onward = RedirectResponse(self._application.approval_url(attempt, scopes, self._forge_page), 303, pages.HEADERS)
        read_only = decision == "read" or not self._may_write(asked)
        allowed = self._seal.close(ConsentCookie(seconds_from_now(APPROVAL_SECONDS), asked, attempt, read_only))
        return self._with_cookie(onward, self._allowed_cookie, allowed)

    async def _return(self, request: Request) -> Response:
        answer = request.query_params
        allowed = self._seal.open(request.cookies.get(self._allowed_cookie, ""), ConsentCookie)
        if not allowed or not _same(answer.get("state", ""), allowed.attempt.state):
            return pages.failure(OTHER_BROWSER)
        if forge_code := answer.get("code"):
            code = self._seal.close(Code(seconds_from_now(CODE_SECONDS), allowed, forge_code))
            onward = self._to_client(allowed.asked, code=code)
        else:
            error = "access_denied" if answer.get("error") == "access_denied" else "server_error"
            said = answer.get("error_description") or answer.get("error", "nothing")
            onward = self._to_client(allowed.asked, error=error, error_description=f"The forge said: {said[:300]}")
        return self._with_cookie(onward, self._allowed_cookie, "", seconds=0)

    def _may_write(self, asked: AuthorizationRequest) -> bool:
        return self._writes and not asks_only_to_read(asked.scopes)

    def _to_client(self, asked: AuthorizationRequest, **answer: str) -> Response:
        target = construct_redirect_uri(asked.redirect_uri, **answer, state=asked.state, iss=f"{self._site}/")
        return RedirectResponse(target, 303, pages.HEADERS)

    def _with_cookie(self, response: Response, name: str, value: str, seconds: int = APPROVAL_SECONDS) -> Response:
        response.set_cookie(name, value, seconds, secure=self._is_secure, httponly=True, samesite="lax")
        return response


def _same(given: str, expected: str) -> bool:
    return bool(expected) and hmac.compare_digest(given.encode(errors="replace"), expected.encode(errors="replace"))
