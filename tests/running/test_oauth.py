"""OAuth over HTTP, with every request going to another replica than the last."""

import re

import httpx2
import pytest

from anyforge.serve.oauth import authentication
from running.oauth_forge import LAB, PASTED, OAuthForge, query
from running.team import BACK, OAUTH, SITE


async def test_a_401_leads_to_the_endpoints(team):
    challenge = (await team.http.post("/mcp")).headers["www-authenticate"]
    resource = (await team.http.get(re.fullmatch('Bearer resource_metadata="(.*)"', challenge)[1])).json()
    server = (await team.http.get("/.well-known/oauth-authorization-server")).json()
    assert (resource["resource"], resource["authorization_servers"]) == (f"{SITE}/mcp", [server["issuer"]])
    assert server["registration_endpoint"] == f"{SITE}/register"
    assert server["authorization_response_iss_parameter_supported"] is True


async def test_neither_side_sees_the_others_token(team):
    tokens = await team.sign_in()
    answer = (await team.call(tokens["access_token"])).text
    assert "alice/app" in answer
    assert "forge-" not in answer + str(tokens)
    sent = {request.headers.get("authorization") for request in team.forge.requests}
    assert sent == {None, "Bearer forge-access-2"}
    assert team.forge.forms[0]["client_secret"] == "app-secret"


async def test_only_this_servers_access_tokens_are_taken(team, start_team):
    tokens = await team.sign_in()
    others = [
        await start_team(team.forge, public_url="https://other.example.com"),
        await start_team(oauth_key="x" * 32),
    ]
    wrong = [PASTED, "forge-access-2", tokens["refresh_token"], team.client_id, await team.code(), "x"]
    wrong += [tokens["access_token"][:-9] + "A" * 9, (await others[1].sign_in())["access_token"]]
    team.forge.requests.clear()
    for reply in [*[await team.call(token) for token in wrong], await others[0].call(tokens["access_token"])]:
        assert (reply.status_code, "invalid_token" in reply.headers["www-authenticate"]) == (401, True)
    assert team.forge.requests == []
    assert (
        query((await team.ask(resource="https://other.example.com/mcp")).headers["location"])["error"]
        == "invalid_target"
    )


async def test_a_token_expires_and_is_refreshed_once_for_the_same_caller(team, later):
    async def identity(tokens):
        request = httpx2.Request("POST", SITE, headers={"authorization": f"Bearer {tokens['access_token']}"})
        return (await team.apps[0]._gate.tokens_of(request)).identity

    old = await team.sign_in()
    before = await identity(old)
    later(old["expires_in"] + 1)
    assert (await team.call(old["access_token"])).status_code == 401
    new = (await team.refresh(old)).json()
    assert "alice/app" in (await team.call(new["access_token"])).text
    assert await identity(new) == before
    later(old["expires_in"] + 32)
    assert (await team.refresh(old)).json()["error"] == "invalid_grant"
    await team.register()
    assert (await team.refresh(new)).json()["error"] == "invalid_grant"
    assert await identity(await team.sign_in()) != before


async def test_a_revoked_grant_gives_401_but_an_outage_ends_nothing(team, monkeypatch):
    monkeypatch.setattr(authentication, "RECHECK_SECONDS", 0)
    tokens = await team.sign_in()
    team.forge.is_down = True
    assert (await team.refresh(tokens)).status_code == 503
    team.forge.is_down = False
    tokens = (await team.refresh(tokens)).json()
    await team.http.post("/revoke", data={"client_id": team.client_id, "token": tokens["access_token"]})
    assert (await team.call(tokens["access_token"])).status_code == 401
    assert (await team.refresh(tokens)).json()["error"] == "invalid_grant"


async def test_a_code_works_once_and_only_for_who_asked(team, later):
    code, own = await team.code(), team.client_id
    await team.register()
    assert (await team.redeem(code)).status_code == 400
    team.client_id = own
    for wrong in ({"code_verifier": "w" * 50}, {"redirect_uri": f"{BACK}/other"}):
        assert (await team.redeem(code, **wrong)).status_code == 400
    assert [(await team.redeem(code)).status_code for _ in range(3)] == [200, 400, 400]
    code = await team.code()
    later(301)
    assert (await team.redeem(code)).json()["error"] == "invalid_grant"


async def test_the_way_back_needs_the_browser_that_consented(team):
    back = await team.approved()
    assert (await team.http.get(back.replace("state=", "state=x"))).status_code == 400
    team.http.cookies.clear()
    assert (await team.http.get(back)).status_code == 400
    back = await team.approved()
    assert [(await team.http.get(back)).status_code for _ in range(2)] == [303, 400]


async def test_consent_is_asked_on_our_own_page_and_can_be_denied(team):
    await team.register(client_name="<script>x</script>")
    page = await team.page()
    assert "&lt;script&gt;" in page.text
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]
    assert re.match("__Host-.*HttpOnly.*Secure", page.headers["set-cookie"])
    for wrong in ({"proof": "é"}, {"proof": ""}, {"origin": "https://other.example.com"}, {"request": "x"}):
        assert (await team.decide(**wrong)).status_code == 400
    assert query((await team.decide("deny")).headers["location"])["error"] == "access_denied"
    state = query((await team.decide()).headers["location"])["state"]
    denied_there = await team.http.get("/callback", params={"error": "access_denied", "state": state})
    assert query(denied_there.headers["location"])["error"] == "access_denied"


async def test_only_a_registered_redirect_address_is_used(team):
    assert (await team.ask(redirect_uri="http://127.0.0.1:6000/back")).status_code == 302
    for wrong in (f"{BACK}/x", "https://other.example.com/back", "http://other.example.com@127.0.0.1/back"):
        assert (await team.ask(redirect_uri=wrong)).status_code == 400
    for uri in ("javascript:alert(1)", "http://other.example.com/", "https://a.example/#x", f"{BACK}{'x' * 2000}"):
        assert (await team.register(uri)).status_code == 400
    assert (await team.register("cursor://app/oauth", "https://app.example.com/back")).status_code == 201


@pytest.mark.parametrize("fault", [{"resource": "https://other.example.com"}, {"response_type": "token"}])
async def test_a_faulty_request_sends_no_browser_to_a_site_unasked(team, fault):
    answer = query((await team.ask(**fault)).headers["location"])
    assert (answer["state"], answer["iss"]) == ("mine", f"{SITE}/")
    await team.register(site := "https://app.example.com/back")
    page = await team.ask(redirect_uri=site, **fault)
    assert (page.status_code, page.headers.get("location"), answer["error"] in page.text) == (400, None, True)
    assert (await team.ask(redirect_uri=site)).headers["location"].startswith(f"{SITE}/consent?")


@pytest.mark.parametrize("path", ["/api/v4/user", "/oauth/token"])
async def test_a_secret_that_the_forge_echoes_reaches_neither_client_nor_log(start_team, caplog, path):
    class Echoing(OAuthForge):
        async def __call__(self, request):
            if request.url.path != path:
                return await super().__call__(request)
            echo = request.headers.get("authorization") or query(f"?{request.content.decode()}")["client_secret"]
            return httpx2.Response(401, json={"error": "invalid_client", "error_description": echo})

    team = await start_team(Echoing())
    said = (await team.redeem(await team.code())).text + str([getattr(r, "fields", "") for r in caplog.records])
    assert ("[token hidden]" in said, "forge-access" in said, "app-secret" in said) == (True, False, False)


async def test_a_client_with_a_secret_must_show_it(team):
    secret = (await team.register(token_endpoint_auth_method="client_secret_post")).json()["client_secret"]
    code = await team.code()
    assert (await team.redeem(code)).status_code == 401
    assert (await team.redeem(code, client_secret=secret)).status_code == 200


async def test_without_oauth_a_client_that_tries_it_is_told_what_to_do(start_team):
    team = await start_team(oauth_client_id=None)
    assert "Authorization: Bearer TOKEN" in (await team.register()).json()["error_description"]
    assert "Authorization: Bearer TOKEN" in (await team.http.post("/mcp")).headers["www-authenticate"]


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"ANYFORGE_OAUTH_KEY": ""}, "also needs ANYFORGE_OAUTH_KEY"),
        ({"ANYFORGE_OAUTH_KEY": "short"}, "at least 32"),
        ({"ANYFORGE_PUBLIC_URL": "http://mcp.example.com"}, "https://"),
        ({"ANYFORGE_PUBLIC_URL": f"{SITE}/tools/mcp"}, "sub-path"),
        ({"GITEA_URL": "forge.example.com"}, "one forge"),
    ],
)
def test_a_fault_in_the_settings_is_named(refusal, changes, named):
    environment = {f"ANYFORGE_{name.upper()}": value for name, value in OAUTH.items()}
    assert named in refusal(**environment | changes, GITLAB_URL=LAB, ANYFORGE_TRANSPORT="http")
