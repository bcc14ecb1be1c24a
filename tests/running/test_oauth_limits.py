"""OAuth over HTTP: what a sign-in is bound to, and what it outlasts."""

import asyncio
import json
from pathlib import Path

import httpx2
import pytest

from anyforge.cli.options import read_setup
from running.oauth_forge import APPLICATION, LAB, OAuthForge
from running.team import BACK, OAUTH, SITE

WRITE = {"name": "manage_repository", "arguments": {"action": "create", "name": "new"}}
EDGE = "microsoft-edge:https://x.example/cb"
DEPLOYMENT = {f"ANYFORGE_{name.upper()}": value for name, value in OAUTH.items()} | {"GITLAB_URL": LAB}


async def can_write(team, tokens):
    team.forge.requests.clear()
    answer = (await team.call(tokens["access_token"], WRITE)).text
    listed = (await team.call(tokens["access_token"], {}, "tools/list")).text
    was_sent = any(request.method == "POST" for request in team.forge.requests)
    assert (WRITE["name"] in listed, "approved for reading only" not in answer) == (was_sent, was_sent)
    assert "alice/app" in (await team.call(tokens["access_token"])).text
    return was_sent


async def test_refreshes_at_once_spend_the_forges_token_once(team, later):
    old = await team.sign_in()
    answers = [reply.json() for reply in await asyncio.gather(*(team.refresh(old) for _ in range(4)))]
    assert team.forge.refreshes == 1
    for tokens in answers:
        assert "alice/app" in (await team.call(tokens["access_token"])).text
    assert not any(b"forge-" in file.read_bytes() for file in Path("user-cache").rglob("refreshes/*"))
    assert (await team.refresh(answers[-1])).status_code == 200
    later(31)
    assert (await team.refresh(old)).json()["error"] == "invalid_grant"


async def test_a_refresh_is_not_lost_to_a_full_disk(team, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    old = await team.sign_in()
    monkeypatch.setattr("anyforge.cache.write_atomically", fail)
    assert "alice/app" in (await team.call((await team.refresh(old)).json()["access_token"])).text


@pytest.mark.parametrize(
    ("scope", "decision", "writes"),
    [
        ("openid", "allow", True),
        ("read_user api", "allow", True),
        ("read:issue write:issue", "allow", True),
        ("openid", "read", False),
        ("read_api", "allow", False),
        ("openid read:repository", "allow", False),
        ("mcp:Read", "allow", False),
    ],
)
async def test_a_sign_in_is_bound_to_what_was_asked_and_approved(team, scope, decision, writes):
    team.scope, team.decision = scope, decision
    assert ("Read and write" in (await team.page()).text) == (writes or decision == "read")
    tokens = await team.sign_in()
    assert await can_write(team, tokens) == writes
    assert await can_write(team, (await team.refresh(tokens)).json()) == writes


async def test_a_refresh_may_narrow_one_access_token(team):
    team.scope = "read write"
    narrow = (await team.refresh(await team.sign_in(), "read")).json()
    assert (await can_write(team, narrow), narrow["scope"]) == (False, "read")
    assert await can_write(team, (await team.refresh(narrow)).json())


async def test_consent_on_a_read_only_server_never_becomes_more(start_team):
    before = await start_team(settings={"read_only": True})
    assert 'value="allow"' not in (await before.page()).text
    tokens, after = await before.sign_in(), await start_team(before.forge)
    after.client_id = before.client_id
    assert not await can_write(after, (await after.refresh(tokens)).json())


async def test_a_programs_own_scheme_is_not_called_local(team):
    await team.register(EDGE)
    page = (await team.http.get((await team.ask(redirect_uri=EDGE)).headers["location"])).text
    assert ("opens microsoft-edge: links" in page, EDGE in page, "this computer" in page) == (True, True, False)
    assert "location" not in (await team.ask(redirect_uri=EDGE, response_type="token")).headers


async def test_an_operator_limits_where_a_sign_in_returns(team, start_team, tmp_path):
    typed = {"ANYFORGE_OAUTH_REDIRECT_HOSTS": "https://App.example.com:443/back, cursor://app", **DEPLOYMENT}
    hosts = read_setup({"transport": ["http"]}, typed, tmp_path, serving=True).http.oauth_redirect_hosts
    limited = await start_team(oauth_redirect_hosts=hosts)
    for uri in (BACK, "https://app.example.com/back", "cursor://app/oauth"):
        await limited.register(uri, EDGE)
        assert (await limited.ask(redirect_uri=uri)).headers["location"].startswith(f"{SITE}/consent?")
    for uri in (EDGE, "https://x.app.example.com/back", "other://app.example.com/back"):
        assert "ANYFORGE_OAUTH_REDIRECT_HOSTS" in (await limited.register(uri)).json()["error_description"]
        await team.register(uri)
        limited.client_id = team.client_id
        page = await limited.ask(redirect_uri=uri)
        assert (page.status_code, "ANYFORGE_OAUTH_REDIRECT_HOSTS" in page.text) == (400, True)


async def test_a_previous_key_still_opens_and_seals_nothing_new(team, start_team):
    tokens = await team.sign_in()
    rotated = await start_team(team.forge, oauth_key="n" * 32, oauth_previous_keys=(OAUTH["oauth_key"],))
    rotated.client_id = team.client_id
    assert "alice/app" in (await rotated.call(tokens["access_token"])).text
    fresh = (await rotated.refresh(tokens)).json()
    assert [(await server.call(fresh["access_token"])).status_code for server in (rotated, team)] == [200, 401]


async def test_a_client_of_a_lost_key_gets_a_page_that_says_what_to_do(team, start_team):
    rotated = await start_team(oauth_key="n" * 32)
    rotated.client_id = team.client_id
    page = await rotated.ask()
    assert (page.headers["content-type"][:9], "remove the server and add it again" in page.text) == ("text/html", True)


async def test_a_new_address_of_the_forge_keeps_the_clients_but_gets_no_old_token(team, start_team):
    tokens, moved = await team.sign_in(), await start_team(url="https://internal.example.com")
    moved.client_id = team.client_id
    assert (await moved.refresh(tokens)).json()["error"] == "invalid_grant"
    assert moved.forge.requests == []
    assert "alice/app" in (await moved.call((await moved.sign_in())["access_token"])).text


async def test_a_client_that_registered_with_the_last_release_is_still_known(team):
    team.client_id = (Path(__file__).parent / "frozen" / "client-id-0.2.0.txt").read_text().strip()
    assert "alice/app" in (await team.call((await team.sign_in())["access_token"])).text


class RunningCi(OAuthForge):
    """Has a pipeline that never ends."""

    async def __call__(self, request):
        reply = await super().__call__(request)
        if reply.status_code != 200 or "/pipelines/" not in request.url.path:
            return reply
        job = {"id": 7, "name": "test", "status": "running"}
        rows = {"jobs": [job], "bridges": []}.get(request.url.path.rpartition("/")[2])
        pipeline = {"id": 1, "status": "running", "ref": "main", "sha": "a" * 40}
        return httpx2.Response(200, json=pipeline if rows is None else rows, headers={"x-next-page": ""})


@pytest.fixture
async def waiting(start_team, monkeypatch):
    """Give a team, the seconds that its waits have paused for, and a call that waits for ten minutes."""
    team, pauses = await start_team(RunningCi(), settings={"toolsets": ("ci",)}), []
    team.during_pause = lambda: None

    async def sleep(seconds):
        pauses.append(seconds)
        team.during_pause()

    async def wait(tokens):
        arguments = {"action": "get", "projectId": "alice/app", "pipeline_id": 1, "wait": 600}
        reply = await team.call(tokens["access_token"], {"name": "browse_pipelines", "arguments": arguments})
        return json.loads(reply.text.rpartition("data: ")[2])["result"]

    monkeypatch.setattr("anyforge.engine.waiting.sleep", sleep)
    return team, pauses, wait


async def test_a_wait_answers_before_the_forges_token_ends(waiting):
    team, pauses, wait = waiting
    team.forge.lifetime = 120
    result = await wait(await team.sign_in())
    assert (result["isError"], "running" in str(result), "same call waits on" in str(result)) == (False, True, True)
    assert 50 < sum(pauses) < 61


async def test_a_token_that_ends_during_a_wait_gives_what_is_known_and_the_way_on(waiting):
    team, _, wait = waiting
    tokens, team.during_pause = await team.sign_in(), team.forge.tokens.clear
    said = str(await wait(tokens))
    assert ("1 running" in said, "Call again" in said, "anyforge login" in said) == (True, True, False)
    assert [(await team.call(tokens["access_token"])).status_code for _ in team.apps] == [401, 401]


@pytest.mark.parametrize(
    ("changes", "exit_code", "named"),
    [
        ({}, 0, "takes the OAuth application's id and secret"),
        ({"ANYFORGE_OAUTH_CLIENT_SECRET": "wrong-secret"}, 1, "Check ANYFORGE_OAUTH_CLIENT_ID and"),
        ({"ANYFORGE_OAUTH_CLIENT_ID": f"not-{APPLICATION}"}, 1, "Check ANYFORGE_OAUTH_CLIENT_ID and"),
        ({"ANYFORGE_OAUTH_KEY": ""}, 2, "also needs ANYFORGE_OAUTH_KEY"),
    ],
)
def test_doctor_checks_a_deployment_with_oauth(run, lab, changes, exit_code, named):
    result = run("doctor", **DEPLOYMENT | changes)
    assert (result.exit_code, named in result.output, "No token is set" in result.output) == (exit_code, True, False)
    assert (f"{SITE} serves no sign-in" in result.output) == (exit_code != 2)


def test_doctor_lends_a_deployment_no_token(run, lab):
    result = run("doctor", "--transport", "http", GITLAB_URL=LAB, GITLAB_TOKEN="the-operators-own")
    assert (result.exit_code, "Each caller brings a token" in result.output) == (0, True)
    assert not any("authorization" in request.headers for request in lab.requests)


async def test_ready_sees_the_forge_and_asks_it_seldom(start_team, monkeypatch):
    up = await start_team()
    replies = [await up.http.get("/ready", headers={"host": "10.0.0.7"}) for _ in range(6)]
    assert {(reply.status_code, reply.json()["status"]) for reply in replies} == {(200, "ok")}
    assert len(up.forge.requests) == len(up.apps)
    monkeypatch.setattr("anyforge.serve.readiness.PROBE_SECONDS", 0.1)
    down = await start_team()
    down.forge.is_down = True
    assert [(await down.http.get(path)).status_code for path in ("/ready", "/health")] == [503, 200]
