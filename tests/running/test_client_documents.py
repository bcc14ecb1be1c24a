"""Clients whose id is the URL of their metadata. The resolver and the transport are fakes, so nothing is sent."""

import asyncio

import httpx2
import pytest

from anyforge.serve.oauth import client_documents
from running.oauth_forge import OAuthForge
from running.team import BACK

URL, PUBLIC = "https://app.example.com/client.json", "93.184.216.34"
DOCUMENT = {"client_id": URL, "client_name": "The <App>", "redirect_uris": ["http://127.0.0.1/back"]}


class Internet(OAuthForge):
    """Has the client's site beside the forge."""

    def __init__(self):
        super().__init__()
        self.addresses, self.looked_up, self.fetches = [PUBLIC], [], []
        self.reply = httpx2.Response(200, json=DOCUMENT)

    async def resolve(self, host):
        self.looked_up.append(host)
        if not self.addresses:
            raise OSError("Name or service not known")
        return self.addresses

    async def __call__(self, request):
        if request.url.host == "lab.example.com":
            return await super().__call__(request)
        self.fetches.append(request)
        return self.reply


@pytest.fixture(autouse=True)
def internet(monkeypatch):
    monkeypatch.setattr(client_documents, "addresses_of", (fake := Internet()).resolve)
    return fake


@pytest.fixture
async def team(start_team, internet):
    team = await start_team(internet)
    team.client_id = URL
    return team


async def refusal(team, **changes):
    page = await team.ask(**changes)
    assert (page.status_code, page.headers["content-type"][:9]) == (400, "text/html")
    return page.text


async def test_a_client_signs_in_by_its_document_which_is_fetched_from_the_checked_address(team, internet):
    server = (await team.http.get("/.well-known/oauth-authorization-server")).json()
    assert server["client_id_metadata_document_supported"] is True
    assert "none" in server["token_endpoint_auth_methods_supported"]
    assert "The &lt;App&gt;</bdi></b> (as <b>app.example.com</b> names it)" in (await team.page()).text
    tokens = await team.sign_in()
    assert "alice/app" in (await team.call(tokens["access_token"])).text
    sent = {(str(r.url), r.headers["host"], r.extensions["sni_hostname"]) for r in internet.fetches}
    assert sent == {(f"https://{PUBLIC}/client.json", "app.example.com", "app.example.com")}
    for _ in range(4):
        await team.ask()
    assert len(internet.fetches) == len(team.apps)


async def test_a_refresh_needs_no_document_and_serves_only_its_own_client(team, internet):
    tokens = await team.sign_in()
    internet.looked_up.clear()
    team.client_id = "https://other.example.com/client.json"
    assert (await team.refresh(tokens)).json()["error"] == "invalid_grant"
    team.client_id = URL
    assert ((await team.refresh(tokens)).status_code, internet.looked_up) == (200, [])


async def test_only_a_public_address_is_asked(team, internet):
    private = ["127.0.0.1", "10.1.2.3", "100.64.0.1", "0.0.0.0", "224.0.0.1", "::1", "fd00::1", "fe80::1"]
    disguised = ["::ffff:10.1.2.3", "64:ff9b::10.1.2.3", "2002:a01:203::1", "::10.1.2.3"]
    pages = set()
    for internet.addresses in ([], [PUBLIC, "192.168.0.1"], *([address] for address in private + disguised)):
        pages.add(await refusal(team))
    assert (len(pages), "from a public address" in pages.pop(), internet.fetches) == (1, True, [])


async def test_an_id_that_is_no_documents_url_is_not_looked_up(team, internet):
    site = "https://app.example.com"
    ids = [URL.replace("https", "http"), site, f"{site}/", f"{URL}#x", f"{site}/a/../b", f"{site}:99999/a"]
    for team.client_id in [*ids, "https://me:pw@app.example.com/a", f"{URL}{'x' * 500}", "https://[/a", "https:///a"]:
        await refusal(team)
    assert internet.looked_up == []


async def test_a_faulty_document_is_named(team, internet):
    async def endless():
        while True:
            yield b" " * 1000

    def document(**changes):
        return httpx2.Response(200, json=DOCUMENT | changes)

    for internet.reply, named in [
        (httpx2.Response(302, headers={"location": f"{URL}?moved"}), "answered with 302"),
        (httpx2.Response(200, content=endless()), "larger than 16 KB"),
        (httpx2.Response(200, html="<p>"), "is not JSON"),
        (document(redirect_uris="x"), "is not JSON"),
        (document(client_id=f"{URL}?other"), "another client_id"),
        (document(token_endpoint_auth_method="client_secret_post"), "must be none"),
    ]:
        internet.fetches.clear()
        assert (named in await refusal(team), len(internet.fetches)) == (True, 1)


async def test_a_slow_document_is_given_up(team, internet, monkeypatch):
    async def stalled():
        yield b"{"
        await asyncio.Event().wait()

    monkeypatch.setattr(client_documents, "FETCH_SECONDS", 0.05)
    internet.reply = httpx2.Response(200, content=stalled())
    assert "ANYFORGE_OAUTH_CLIENT_DOCUMENTS=off" in await refusal(team)


async def test_a_document_is_held_to_the_rules_for_redirects(team, internet):
    unsafe = ["javascript:alert(1)", "http://app.example.com/back"]
    internet.reply = httpx2.Response(200, json=DOCUMENT | {"redirect_uris": [*unsafe, "no uri"]})
    for uri in (*unsafe, BACK):
        await refusal(team, redirect_uri=uri)


async def test_an_operator_turns_documents_off(start_team, internet):
    team = await start_team(internet, oauth_client_documents=False)
    team.client_id = URL
    assert "client_id_metadata_document" not in (await team.http.get("/.well-known/oauth-authorization-server")).text
    assert ("has to register" in await refusal(team), internet.looked_up) == (True, [])
