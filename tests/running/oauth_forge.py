"""A GitLab that knows only tokens. Its OAuth answers as GitLab's doc/api/oauth2.md describes."""

import asyncio
import base64
import hashlib
from itertools import count
from urllib.parse import parse_qsl, urlencode

import httpx2

LAB = "https://lab.example.com"
PASTED = "glpat-pasted-0123456789"
APPLICATION = "the-application"


def query(url):
    return dict(parse_qsl(str(url).partition("?")[2]))


def challenge_of(verifier):
    return base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).decode().rstrip("=")


class OAuthForge:
    def __init__(self):
        self.root = ""
        self.lifetime = 7200
        self.is_down = False
        self.version, self.revokes_tokens = "18.9.0", True
        self.tokens = {PASTED: None}
        """Each access token's refresh token."""
        self.owners = {}
        """The user of each token that is not alice's."""
        self.device_answers = ["authorization_pending", "slow_down"]
        self.requests, self.forms = [], []
        self.asked_to_refresh, self.may_refresh = asyncio.Event(), None
        self._codes, self._numbers = {}, count(1)

    def approve(self, url):
        """Where the browser goes when its user approves."""
        asked = query(url)
        assert (asked["client_id"], asked["code_challenge_method"]) == (APPLICATION, "S256")
        self._codes[code := f"code-{next(self._numbers)}"] = asked
        return f"{asked['redirect_uri']}?{urlencode({'code': code, 'state': asked['state']})}"

    @property
    def refreshes(self):
        return sum(form.get("grant_type") == "refresh_token" for form in self.forms)

    async def __call__(self, request):
        self.requests.append(request)
        path = request.url.path.removeprefix(self.root) if request.url.path.startswith(self.root) else ""
        if self.is_down:
            return httpx2.Response(502, html="<h1>Bad Gateway</h1>")
        if path.startswith("/oauth/"):
            self.forms.append(form := dict(parse_qsl(request.content.decode())))
            if form["client_id"] != APPLICATION or form.get("client_secret", "app-secret") != "app-secret":
                return httpx2.Response(401, json={"error": "invalid_client"})
            return await getattr(self, f"_{path.removeprefix('/oauth/')}")(form)
        if not path.startswith("/api/v4/"):
            return httpx2.Response(302, headers={"location": "/users/sign_in"})
        if (token := request.headers.get("authorization", "").removeprefix("Bearer ")) not in self.tokens:
            return httpx2.Response(401, json={"message": "401 Unauthorized"})
        if request.method == "DELETE":
            if not self.revokes_tokens:
                return httpx2.Response(403, json={"message": "403 Forbidden"})
            del self.tokens[token]
            return httpx2.Response(204)
        known = {
            "/version": {"version": self.version},
            "/user": {"id": 1, "username": self.owners.get(token, "alice")},
            "/personal_access_tokens/self": {"scopes": ["api"]},
        }
        rows = [{"id": 1, "path_with_namespace": "alice/app", "description": token}]
        return httpx2.Response(200, json=known.get(path.removeprefix("/api/v4"), rows), headers={"x-next-page": ""})

    async def _authorize_device(self, _):
        if self.device_answers is None:
            return httpx2.Response(404, html="<h1>Not Found</h1>")
        codes = {"device_code": "device", "user_code": "0A44L90H", "expires_in": 300, "interval": 5}
        return httpx2.Response(200, json=codes | {"verification_uri": f"{LAB}/oauth/device"})

    async def _revoke(self, form):
        self._end(form["token"])
        return httpx2.Response(200, json={})

    async def _token(self, form):
        if form["grant_type"] == "authorization_code":
            asked = self._codes.pop(form["code"], {})
            proofs = (form["redirect_uri"], challenge_of(form["code_verifier"]))
            error = None if proofs == (asked.get("redirect_uri"), asked.get("code_challenge")) else "invalid_grant"
        elif form["grant_type"] == "refresh_token":
            error = None if self._end(form["refresh_token"]) else "invalid_grant"
            if self.may_refresh:
                self.asked_to_refresh.set()
                await self.may_refresh.wait()
        else:
            assert (form["grant_type"], form["device_code"]) == (
                "urn:ietf:params:oauth:grant-type:device_code",
                "device",
            )
            error = self.device_answers.pop(0) if self.device_answers else None
        if error:
            return httpx2.Response(400, json={"error": error})
        number = next(self._numbers)
        access, refresh = f"forge-access-{number}", f"forge-refresh-{number}"
        self.tokens[access] = refresh
        return httpx2.Response(
            200, json={"access_token": access, "refresh_token": refresh, "expires_in": self.lifetime}
        )

    def _end(self, token):
        """Either token of a pair ends both."""
        before = len(self.tokens)
        self.tokens = {access: refresh for access, refresh in self.tokens.items() if token not in (access, refresh)}
        return len(self.tokens) < before
