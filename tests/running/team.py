"""Signing in over HTTP, a request at a time."""

import re

from running.oauth_forge import APPLICATION, challenge_of, query

SITE, BACK, VERIFIER = "https://mcp.example.com", "http://127.0.0.1:5000/back", "v" * 50
OAUTH = {"public_url": SITE, "oauth_client_id": APPLICATION, "oauth_client_secret": "app-secret", "oauth_key": "k" * 32}
SCOPE = "openid offline_access"
LIST = {"name": "browse_projects", "arguments": {"action": "list"}}


class Team:
    """One person's client and browser."""

    def __init__(self, http, forge, apps):
        self.http, self.forge, self.apps = http, forge, apps
        self.scope, self.decision = SCOPE, "allow"

    async def register(self, *uris, **metadata):
        metadata = {"redirect_uris": uris or [BACK], "token_endpoint_auth_method": "none", **metadata}
        reply = await self.http.post("/register", json=metadata)
        self.client_id = reply.json().get("client_id")
        return reply

    async def ask(self, **changes):
        asked = {"client_id": self.client_id, "response_type": "code", "redirect_uri": BACK, "state": "mine"}
        asked |= {"code_challenge": challenge_of(VERIFIER), "resource": f"{SITE}/mcp", "scope": self.scope}
        return await self.http.get("/authorize", params=asked | changes)

    async def page(self):
        return await self.http.get((await self.ask()).headers["location"])

    async def decide(self, decision="allow", origin=SITE, **changes):
        form = dict(re.findall(r'name="(request|proof)" value="(.*?)"', (await self.page()).text))
        return await self.http.post(
            "/consent", data=form | {"decision": decision} | changes, headers={"origin": origin}
        )

    async def approved(self):
        return self.forge.approve((await self.decide(self.decision)).headers["location"])

    async def code(self):
        answer = query((await self.http.get(await self.approved())).headers["location"])
        assert (answer["state"], answer["iss"]) == ("mine", f"{SITE}/")
        return answer["code"]

    async def token(self, **form):
        return await self.http.post("/token", data={"client_id": self.client_id, **form})

    async def redeem(self, code, **changes):
        form = {"grant_type": "authorization_code", "code": code, "redirect_uri": BACK, "code_verifier": VERIFIER}
        return await self.token(**form | changes)

    async def sign_in(self):
        return (await self.redeem(await self.code())).json()

    async def refresh(self, tokens, scope=None):
        return await self.token(
            grant_type="refresh_token", refresh_token=tokens["refresh_token"], scope=scope or self.scope
        )

    async def call(self, token, params=LIST, method="tools/call"):
        headers = {"Authorization": f"Bearer {token}", "Accept": "application/json, text/event-stream"}
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return await self.http.post("/mcp", json=message, headers=headers)
