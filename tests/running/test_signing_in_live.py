"""Both ways of signing in, on a real Gitea, with real processes, the SDK's OAuth client and Chromium."""

import asyncio
import json
import os
import re
import shutil
import sys
from contextlib import asynccontextmanager
from subprocess import PIPE

import httpx2
import pytest
from mcp import Client
from mcp.client.auth import OAuthClientProvider
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.auth import AuthorizationCodeResult, OAuthClientMetadata

from anyforge.client.logins import Logins
from running.oauth_forge import query
from running.team import Team
from sandbox import free_port, running_gitea

pytestmark = pytest.mark.live

PASSWORD = "Correct-horse-1"
README = ("get_file_content", {"projectId": "alice/demo", "path": "README.md"})
CONTENT = "A project to try anyforge on"
# As Forgejo has it by default.
SINGLE_USE = "[oauth2]\nINVALIDATE_REFRESH_TOKENS = true\n"
QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def gitea():
    with running_gitea(SINGLE_USE) as sandbox:
        with sandbox.client("root") as admin:
            change = {"login_name": "alice", "source_id": 0, "password": PASSWORD, "must_change_password": False}
            admin.patch("/admin/users/alice", json=change).raise_for_status()
        yield sandbox


@pytest.fixture
async def page(gitea):
    """Alice's browser, signed in to Gitea."""
    from playwright.async_api import async_playwright

    chromium = shutil.which("chromium") or pytest.fail("These tests need chromium on PATH.")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page = await browser.new_page()
        await page.goto(f"{gitea.url}/user/login")
        await page.fill("#user_name", "alice")
        await page.fill("#password", PASSWORD)
        await page.press("#password", "Enter")
        await page.wait_for_url(f"{gitea.url}/")
        yield page
        await browser.close()


def application(gitea, redirect_uri, *, confidential):
    with gitea.client("root") as admin:
        wanted = {"name": f"app-{free_port()}", "redirect_uris": [redirect_uri], "confidential_client": confidential}
        return admin.post("/user/applications/oauth2", json=wanted).raise_for_status().json()


async def revoke_grants(page, gitea):
    await page.goto(f"{gitea.url}/user/settings/applications")
    for path in set(re.findall(r"/user/settings/applications/oauth2/\d+/revoke/\d+", await page.content())):
        post = "path => fetch(path, {method: 'POST', headers: {'x-csrf-token': config.csrfToken}}).then(r => r.ok)"
        assert await page.evaluate(post, path)


def start(*arguments, **environment):
    return asyncio.create_subprocess_exec(
        sys.executable, "-m", "anyforge", *arguments, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=os.environ | environment
    )


async def anyforge(*arguments, stdin=""):
    return b"".join(await (await start(*arguments)).communicate(stdin.encode())).decode()


def read_readme():
    return anyforge("call", README[0], json.dumps(README[1]))


async def line_with(process, words):
    while words not in (line := (await process.stderr.readline()).decode()):
        assert line, f"It ended without saying {words}"
    return line.strip()


async def test_a_pasted_token_serves_until_logout(gitea):
    with httpx2.Client(trust_env=False, auth=("alice", PASSWORD)) as http:
        wanted = {"name": "pasted", "scopes": ["read:repository"]}
        token = http.post(f"{gitea.url}/api/v1/users/alice/tokens", json=wanted).json()["sha1"]
    said = await anyforge("login", f"{gitea.url}/alice/demo/src/branch/main", "--with-token", stdin=token)
    assert f"{gitea.url} is a Forgejo or Gitea" in said
    assert "Warning: The token's scopes allow" in said
    assert CONTENT in await read_readme()
    said = await anyforge("logout")
    still_works = httpx2.get(
        f"{gitea.url}/api/v1/repos/alice/demo", headers={"Authorization": f"token {token}"}
    ).is_success
    assert (f"Revoke it at {gitea.url}/user/settings/applications" if still_works else "is revoked") in said
    assert "No forge is configured" in await read_readme()


async def test_gits_credential_helper_gives_the_token(gitea, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / ".git-credentials").write_text(gitea.url.replace("://", f"://bob:{gitea.tokens['bob']}@") + "\n")
    said = await anyforge("doctor", "--gitea-url", gitea.url, "--gitea-token-command", "git credential-store")
    assert "The token is bob's" in said


async def test_an_oauth_login_is_refreshed_once_and_ends_with_its_grant(gitea, page):
    client_id = application(gitea, "http://127.0.0.1/callback", confidential=False)["client_id"]
    login = await start("login", gitea.url, "--client-id", client_id, BROWSER="true")
    url = await line_with(login, "/login/oauth/authorize")
    assert (await page.goto(f"{query(url)['redirect_uri']}?code=x&state=wrong")).status == 400
    await page.goto(url)
    await page.click("#authorize-app")
    await page.get_by_text("Go back to the terminal").wait_for()
    assert b"Signed in as alice" in (await login.communicate())[1]
    assert "git over HTTP works" in await anyforge("doctor")
    assert "Initial commit" in await anyforge("call", "browse_commits", '{"action": "list", "projectId": "alice/demo"}')

    for _ in range(2):
        stored = json.loads(Logins().path.read_text())
        stored["logins"][0]["secrets"] |= {"expires_at": 1, "token": "expired-token"}
        Logins().path.write_text(json.dumps(stored))
        assert all(CONTENT in answer for answer in await asyncio.gather(*(read_readme() for _ in range(3))))

    await revoke_grants(page, gitea)
    assert f"Run `anyforge login {gitea.url} --client-id {client_id}`" in await read_readme()


class Storage:
    tokens = client = None

    async def get_tokens(self):
        return self.tokens

    async def set_tokens(self, tokens):
        self.tokens = tokens

    async def get_client_info(self):
        return self.client

    async def set_client_info(self, client):
        self.client = client


@asynccontextmanager
async def team_server(gitea, app, port, site):
    server = await start(
        *f"--transport http --port {port} --public-url {site}".split(),
        FORGEJO_URL=gitea.url,
        ANYFORGE_OAUTH_CLIENT_ID=app["client_id"],
        ANYFORGE_OAUTH_CLIENT_SECRET=app["client_secret"],
        ANYFORGE_OAUTH_KEY="k" * 32,
    )
    try:
        await line_with(server, "Uvicorn running")
        yield f"http://127.0.0.1:{port}"
    finally:
        server.terminate()
        await server.communicate()


async def test_a_team_member_signs_in_through_their_client(gitea, page, stack):
    site = f"http://127.0.0.1:{(port := free_port())}"
    # The sandbox stands in for the client's own listener: all that matters is the address that the browser ends on.
    back = f"{gitea.url}/api/healthz"
    app, storage, consents, sent = application(gitea, f"{site}/callback", confidential=True), Storage(), [], []
    await stack.enter_async_context(team_server(gitea, app, port, site))
    replica = await stack.enter_async_context(team_server(gitea, app, free_port(), site))
    other = await stack.enter_async_context(team_server(gitea, app, free_port(), "https://other.example.com"))

    async def in_the_browser(url):
        assert (await page.goto(url.replace("healthz", "elsewhere"))).status == 400
        await page.goto(url)
        consents.append(await page.inner_text("main"))
        await page.get_by_role("button", name="Allow", exact=True).click()
        await page.wait_for_url(f"{gitea.url}/login/oauth/authorize*")
        forges_page = page.url
        assert (await page.goto(f"{site}/callback?code=x&state=wrong")).status == 400
        await page.goto(forges_page)
        await page.click("#authorize-app")
        await page.wait_for_url(f"{back}*")

    async def returned():
        return AuthorizationCodeResult(**query(page.url))

    async def note(request):
        sent.append(request)

    metadata = OAuthClientMetadata(client_name="Test <client>", redirect_uris=[back])
    auth = OAuthClientProvider(f"{site}/mcp", metadata, storage, in_the_browser, returned)
    http = await stack.enter_async_context(httpx2.AsyncClient(auth=auth, event_hooks={"request": [note]}, timeout=30))
    plain = await stack.enter_async_context(httpx2.AsyncClient())

    async def call(tool, arguments):
        async with Client(streamable_http_client(f"{site}/mcp", http_client=http)) as client:
            return (await client.call_tool(tool, arguments)).content[0].text

    async def status(server, token):
        message = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
        headers = {"Authorization": f"Bearer {token}", "Accept": "application/json"}
        return (await plain.post(f"{server}/mcp", json=message, headers=headers)).status_code

    await call("manage_issue", {"action": "create", "projectId": "alice/demo", "title": "By OAuth"})
    with gitea.client("bob") as bob:
        assert bob.get("/repos/alice/demo/issues/1").json()["user"]["login"] == "alice"
    assert re.search(rf"(?s)Test <client>.*{gitea.url}\n.*Read and write.*a program on this computer", consents[0])

    token = storage.tokens.access_token
    assert [await status(server, token) for server in (replica, other)] == [200, 401]
    assert await status(site, gitea.tokens["alice"]) == 401
    assert (
        await plain.get(f"{gitea.url}/api/v1/user", headers={"Authorization": f"Bearer {token}"})
    ).status_code == 401
    redemption = next(request for request in sent if request.url.path == "/token")
    replayed = await plain.post(f"{replica}/token", content=redemption.content, headers=redemption.headers)
    assert replayed.json()["error"] == "invalid_grant"

    auth.context.token_expiry_time = 1
    assert CONTENT in await call(*README)
    assert (storage.tokens.access_token != token, len(consents)) == (True, 1)

    await revoke_grants(page, gitea)
    # A replica that has met the token asks the forge again only after a minute.
    async with team_server(gitea, app, free_port(), site) as new_replica:
        assert await status(new_replica, storage.tokens.access_token) == 401
    auth.context.token_expiry_time = 1
    assert CONTENT in await call(*README)
    assert len(consents) == 2


async def test_a_member_chooses_reading_and_refreshes_on_two_replicas_at_once(gitea, page, stack):
    site, back = f"http://127.0.0.1:{(port := free_port())}", f"{gitea.url}/api/healthz"
    app = application(gitea, f"{site}/callback", confidential=True)
    servers = [await stack.enter_async_context(team_server(gitea, app, on, site)) for on in (port, free_port())]
    clients = [await stack.enter_async_context(httpx2.AsyncClient(base_url=url, timeout=30)) for url in servers]
    member, on_replica = (Team(client, None, servers) for client in clients)
    await member.register(back)
    on_replica.client_id = member.client_id
    await page.goto((await member.ask(redirect_uri=back, resource=f"{site}/mcp")).headers["location"])
    await page.get_by_role("button", name="Allow reading only").click()
    await page.click("#authorize-app")
    await page.wait_for_url(f"{back}*")
    tokens = (await member.redeem(query(page.url)["code"], redirect_uri=back)).json()

    for _ in range(2):
        replies = await asyncio.gather(*(team.refresh(tokens) for team in (member, on_replica) * 2))
        assert [reply.status_code for reply in replies] == [200] * 4
        tokens = replies[-1].json()
    write = {"name": "manage_issue", "arguments": {"action": "create", "projectId": "alice/demo", "title": "No"}}
    assert "approved for reading only" in (await member.call(tokens["access_token"], write)).text
    assert CONTENT in (await member.call(tokens["access_token"], {"name": README[0], "arguments": README[1]})).text
