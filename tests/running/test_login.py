"""`login` and `logout`, and refreshing a login."""

import asyncio
import json
import shutil
import stat
import subprocess
import sys
from contextlib import aclosing
from dataclasses import replace
from pathlib import Path

import httpx2
import keyring
import pytest

from anyforge.cli import oauth_approval
from anyforge.cli.client_configs import CLIENTS
from anyforge.client.logins import Logins
from anyforge.client.session import token_source
from anyforge.errors import ToolError
from anyforge.git.store import Store
from anyforge.settings import Instance, Settings
from anyforge.wiring.served import dispatcher_for
from running.oauth_forge import APPLICATION, LAB, PASTED, query

FROZEN = Path(__file__).parent / "frozen" / "logins-1.json"
LIST = ("browse_projects", {"action": "list"})
CALL = ("call", LIST[0], json.dumps(LIST[1]))
BY_OAUTH = ("login", LAB, "--client-id", APPLICATION)

pytestmark = pytest.mark.usefixtures("lab")


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    seconds = []

    async def sleep(pause):
        seconds.append(pause)

    monkeypatch.setattr(oauth_approval, "sleep", sleep)
    return seconds


@pytest.fixture
def browser(monkeypatch):
    """`browser(visit)` has `visit` get each page that is opened."""
    monkeypatch.setenv("BROWSER", "stand-in")
    return lambda visit: monkeypatch.setattr("webbrowser.open", visit)


@pytest.fixture
def signed_in(run):
    assert run("login", LAB, "--with-token", stdin=PASTED).exit_code == 0


@pytest.fixture
def expired_login(run, lab, read):
    lab.lifetime = 1
    assert run(*BY_OAUTH).exit_code == 0
    lab.lifetime = 7200
    return read()


async def listed(settings):
    dispatcher = dispatcher_for(settings)
    try:
        return (await dispatcher.call(*LIST)).text
    finally:
        await dispatcher.aclose()


def test_after_pasting_a_token_nothing_needs_a_setting(run):
    result = run("login", "lab.example.com", stdin=f"{PASTED}\n")
    assert f"{LAB}/-/user_settings/personal_access_tokens?name=anyforge&scopes=api" in result.stderr
    assert "Signed in as alice" in result.stderr
    assert PASTED not in result.output
    assert [stat.S_IMODE(path.stat().st_mode) for path in (Logins().path, Logins().path.parent)] == [0o600, 0o700]
    answer = run(*CALL).stdout
    assert ("alice/app" in answer, PASTED in answer) == (True, False)
    assert run("doctor").exit_code == 0
    for client in CLIENTS:
        for environment in ({}, {"GITLAB_URL": LAB}):
            printed = run("config", client, **environment)
            assert "TOKEN" not in printed.output
            assert "XDG_CONFIG_HOME" in printed.stdout


@pytest.mark.parametrize(
    ("root", "typed"),
    [("", f"{LAB}/acme/app/-/issues/1"), ("", "git@lab.example.com:acme/app.git"), ("/git", f"{LAB}/git/a/b.git")],
)
def test_the_site_is_found_from_any_address_and_only_it_gets_the_token(run, lab, root, typed):
    lab.root = root
    assert run("login", typed, "--with-token", stdin=f"\ufeff {PASTED}\r\n").exit_code == 0
    assert [(login.url, login.family) for login in Logins().all()] == [(LAB + root, "gitlab")]
    with_token = [str(request.url) for request in lab.requests if "authorization" in request.headers]
    assert all(url.startswith(f"{LAB}{root}/") for url in with_token)


def test_a_forge_under_a_known_forges_address_gets_its_own_login(run, lab, signed_in):
    lab.root = "/second"
    lab.requests.clear()
    assert run("login", f"{LAB}/second", "--with-token", stdin=PASTED).exit_code == 0
    assert [login.url for login in Logins().all()] == [LAB, f"{LAB}/second"]
    assert all(r.url.path.startswith("/second/") for r in lab.requests if "authorization" in r.headers)


@pytest.mark.parametrize("typed", [(LAB, "--type", "gitlab"), (f"{LAB}/acme/app",)])
def test_a_configured_forges_headers_serve_however_it_is_named(run, lab, typed):
    run("login", *typed, "--with-token", stdin=PASTED, GITLAB_URL=LAB, GITLAB_HEADERS="X-Gate: open-sesame")
    assert {request.headers.get("x-gate") for request in lab.requests} == {"open-sesame"}
    assert [(login.url, login.has_headers) for login in Logins().all()] == [(LAB, True)]


def test_a_stored_alias_selects_its_forge_and_is_not_contacted(run, lab):
    run("login", LAB, "--with-token", "--gitlab-aliases", "ssh.example.com", stdin=PASTED)
    assert run("login", "git@ssh.example.com:acme/app.git", "--with-token", stdin=PASTED).exit_code == 0
    assert {request.url.host for request in lab.requests} == {"lab.example.com"}


def test_in_a_checkout_the_remote_names_the_forge(run, read):
    assert "Name the forge" in run("login").stderr
    for command in ("init", "remote add origin git@lab.example.com:acme/app.git"):
        subprocess.run(["git", *command.split()], check=True, capture_output=True)
    assert run("login", "--with-token", stdin=PASTED).exit_code == 0
    assert read().instances[0].default_project == "acme/app"


@pytest.mark.parametrize(
    ("stdin", "named"), [("wrong-token", "does not take"), ("", "No token came"), ("two words", "token alone")]
)
def test_a_bad_token_leaves_the_earlier_login(run, signed_in, stdin, named):
    before = Logins().path.read_bytes()
    result = run("login", LAB, "--with-token", stdin=stdin)
    assert (bool(result.exit_code), named in result.stderr) == (True, True)
    assert Logins().path.read_bytes() == before


@pytest.mark.parametrize(
    ("reply", "named"),
    [
        (httpx2.Response(404, html="<p>"), "No GitLab, Forgejo or Gitea"),
        (httpx2.Response(403, html="<p>"), "gateway"),
        (httpx2.Response(401, json={"message": "sign in"}), "--type"),
    ],
)
def test_what_is_no_forge_is_named(run, monkeypatch, reply, named):
    transport = httpx2.MockTransport(lambda _: reply)
    monkeypatch.setattr("anyforge.client.session.Connections", lambda *_, **__: transport)
    assert named in run("login", LAB, "--with-token", stdin=PASTED).stderr


def test_explicit_settings_win_and_a_login_serves_only_its_url(read, signed_in):
    assert [(i.name, i.signed_in) for i in read().instances] == [("lab.example.com", True)]
    assert [(i.name, i.signed_in) for i in read(GITLAB_URL=LAB).instances] == [("gitlab", True)]
    for environment in (
        {"GITLAB_URL": LAB, "GITLAB_TOKEN": "explicit"},
        {"GITLAB_URL": LAB, "GITLAB_TOKEN_COMMAND": "pass show"},
        {"GITLAB_URL": LAB, "ANYFORGE_TRANSPORT": "http"},
        {"GITLAB_URL": "http://lab.example.com"},
        {"GITLAB_URL": f"{LAB}/other"},
        {"GITLAB_URL": "https://other.example.com", "GITLAB_ALIASES": LAB},
    ):
        assert [i.signed_in for i in read(**environment).instances] == [False]
    assert read(ANYFORGE_TRANSPORT="http").instances == ()
    bound = read(ANYFORGE_PROJECTS="acme/*", GITLAB_READ_ONLY_MODE="1").instances[0]
    assert (bound.projects, bound.read_only) == (("acme/*",), True)


def test_a_gateways_headers_are_kept_but_never_taken_from_another_forge(run, lab, system_keyring):
    other = {"GITLAB_URL": "https://other.example.com", "GITLAB_HEADERS": "X-Gate: another-secret"}
    assert "Unset them" in run("login", LAB, "--with-token", stdin=PASTED, **other).stderr
    assert not any("x-gate" in request.headers for request in lab.requests)
    run(*BY_OAUTH, "--gitlab-headers", "X-Gate: open-sesame")
    lab.requests.clear()
    lab.tokens = {f"{access}-ended": refresh for access, refresh in lab.tokens.items()}
    assert "alice/app" in run(*CALL).stdout
    assert (lab.refreshes, {request.headers["x-gate"] for request in lab.requests}) == (1, {"open-sesame"})
    assert "open-sesame" not in Logins().path.read_text()


@pytest.mark.parametrize("variable", ["GITLAB_HEADERS", "GITLAB_AUTH_COOKIE_PATH"])
def test_login_names_a_gateways_setting_that_it_does_not_use(run, variable):
    said = run("login", LAB, "--with-token", stdin=PASTED, **{variable: "X-Gate: open-sesame"}).stderr
    assert f"{variable} is not used, because GITLAB_URL is not set" in said
    assert "not used" not in run(*BY_OAUTH, "--gitlab-headers", "X-Gate: open-sesame").stderr


def test_login_and_logout_send_a_peers_cookies_as_they_are_now(run, lab):
    for command, value in ((("login", "--with-token"), "first"), (("logout",), "second")):
        lab.requests.clear()
        Path("jar").write_text(f"lab.example.com\tFALSE\t/\tTRUE\t0\tgate\t{value}\n")
        assert run(*command, stdin=PASTED, GITLAB_URL=LAB, GITLAB_AUTH_COOKIE_PATH="jar").exit_code == 0
        assert {request.headers["cookie"] for request in lab.requests} == {f"gate={value}"}


async def test_a_running_server_names_the_way_back_from_a_dead_token_and_takes_the_new_one(run, lab, signed_in, read):
    async with aclosing(dispatcher_for(read())) as dispatcher:
        lab.tokens = {"glpat-second-0123456789": None}
        assert f"Run `anyforge login {LAB}`, then repeat the call" in (await dispatcher.call(*LIST)).text
        await asyncio.to_thread(run, "login", LAB, "--with-token", stdin="glpat-second-0123456789")
        assert "alice/app" in (await dispatcher.call(*LIST)).text


def test_the_keyring_guards_the_secret_where_there_is_one(run, lab, system_keyring):
    assert "system's keyring" in run("login", LAB, "--with-token", stdin=PASTED).stderr
    assert PASTED not in Logins().path.read_text() + str(system_keyring)
    assert "alice/app" in run(*CALL).stdout
    assert "The token is revoked" in run("logout").stderr
    assert (lab.tokens, Logins().all()) == ({}, [])


def test_a_keyring_that_fails_loses_no_refresh_and_is_named(run, lab, system_keyring, monkeypatch):
    run("login", LAB, "--with-token", stdin=PASTED)
    system_keyring.clear()
    assert "--no-keyring" in run(*CALL).output
    lab.lifetime = 1
    run(*BY_OAUTH)
    monkeypatch.setattr(keyring, "set_password", lambda *_: 1 / 0)
    assert all("alice/app" in run(*CALL).stdout for _ in range(2))
    assert (lab.refreshes > 1, "forge-refresh" in Logins().path.read_text()) == (True, False)


def test_the_way_past_a_lost_keyring_works_for_a_login_with_headers(run, system_keyring):
    run("login", LAB, "--with-token", "--gitlab-headers", "X-Gate: open-sesame", stdin=PASTED)
    system_keyring.clear()
    assert f"`anyforge login {LAB} --no-keyring`" in run(*CALL).output
    assert "headers" in run("login", LAB, "--no-keyring", stdin=PASTED).stderr
    assert "alice/app" in run(*CALL).stdout


async def test_the_first_format_is_still_read_and_written(read):
    store = Logins()
    store.path.parent.mkdir(parents=True)
    shutil.copy(FROZEN, store.path)
    lab, forgejo = read().instances
    network = {"headers": (("X-Gate", "frozen-header"),), "aliases": ("ssh.example.com",)}
    assert lab == Instance("lab.example.com", "gitlab", LAB, signed_in=True, **network)
    assert (forgejo.name, forgejo.client_key) == ("example.org-3000-git", "/etc/ssl/bob.key")
    assert await token_source(lab).current() == "frozen-access-token"
    store.update(store.find(LAB), store.find(LAB).secrets)
    assert store.path.read_text() == FROZEN.read_text()


@pytest.mark.parametrize(("text", "named"), [('{"version": 3}', "newer anyforge"), ("{", "damaged"), ("", "damaged")])
def test_a_store_that_cannot_be_read_is_left_alone(run, read, signed_in, text, named):
    Logins().path.write_text(text)
    for command in (CALL, ("logout",), ("login", LAB, "--with-token")):
        assert named in run(*command, stdin=PASTED).stderr
    assert Logins().path.read_text() == text
    assert read(GITLAB_URL=LAB, GITLAB_TOKEN="explicit").instances[0].token == "explicit"


def test_in_a_browser_a_wrong_state_is_turned_away(run, lab, browser):
    statuses = []

    def visit(url):
        back = lab.approve(url)
        assert query(url)["scope"] == "read_api"
        statuses.append(httpx2.get(back.replace("state=", "state=x"), trust_env=False, verify=False).status_code)
        httpx2.get(back, trust_env=False, verify=False)

    browser(visit)
    assert "Signed in as alice" in run(*BY_OAUTH, "--read-only").stderr
    assert statuses == [400]
    assert "alice/app" in run(*CALL).stdout


def test_on_another_device_polling_slows_when_told(run, pauses):
    assert "enter the code 0A44L90H" in run(*BY_OAUTH).stderr
    assert pauses == [5, 5, 10]
    assert "alice/app" in run(*CALL).stdout


@pytest.mark.parametrize(("state", "named"), [("state=", "Signed in"), ("state=x", "its state differs")])
def test_with_no_device_grant_the_address_is_pasted(run, lab, monkeypatch, state, named):
    lab.device_answers, shown = None, []
    monkeypatch.setattr("click.echo", lambda line, **_: shown.append(line))
    monkeypatch.setattr("click.prompt", lambda *_, **__: lab.approve(shown[-1].strip()).replace("state=", state))
    result = run(*BY_OAUTH)
    assert named in " ".join([*shown, result.stderr])


def test_a_refused_sign_in_stores_nothing(run, lab):
    assert "not confidential" in run("login", LAB, "--client-id", "unknown").stderr
    lab.device_answers = ["access_denied"]
    assert "access_denied" in run(*BY_OAUTH).stderr
    assert Logins().all() == []


def test_a_grant_with_other_scopes_names_the_way_on(run, browser):
    def visit(url):
        answer = {"error": "server_error", "error_description": "a grant exists with different scope"}
        httpx2.get(query(url)["redirect_uri"], params=answer | {"state": query(url)["state"]}, verify=False)

    browser(visit)
    assert "Revoke the application" in run(*BY_OAUTH).stderr


def test_logout_removes_the_forges_mirrors(run, signed_in, tmp_path):
    async def mirror_of(site):
        async with Store(Settings(cache_dir=str(tmp_path))).folder_for(site, "alice/app", "sha1") as folder:
            return folder

    folders = [asyncio.run(mirror_of(site)) for site in (LAB, "https://other.example.com")]
    run("logout", ANYFORGE_CACHE_DIR=str(tmp_path))
    assert [folder.exists() for folder in folders] == [False, True]


def test_an_echoed_secret_is_hidden_at_logout(run, monkeypatch):
    run("login", LAB, "--with-token", "--gitlab-headers", "X-Gate: open-sesame", stdin=PASTED)
    echo = httpx2.MockTransport(lambda request: httpx2.Response(400, text=str(request.headers.raw)))
    monkeypatch.setattr("anyforge.client.session.Connections", lambda *_: echo)
    said = run("logout").stderr
    assert ("[token hidden]" in said, PASTED in said, "open-sesame" in said) == (True, False, False)


async def test_servers_that_start_at_once_refresh_once(lab, expired_login):
    answers = await asyncio.gather(*(listed(expired_login) for _ in range(3)))
    assert all("alice/app" in answer and "forge-access" not in answer for answer in answers)
    assert lab.refreshes == 1


async def test_a_server_takes_over_the_token_that_another_refreshed(lab, expired_login):
    first, second = (token_source(expired_login.instances[0]) for _ in range(2))
    old = await first.current()
    assert await second.current() == old
    assert await second.renew(old)
    assert await first.renew(old)
    assert (first.token, lab.refreshes) == (second.token, 2)


async def test_a_cancelled_call_loses_no_refresh_token(lab, expired_login):
    lab.may_refresh, tokens = asyncio.Event(), token_source(expired_login.instances[0])
    call = asyncio.create_task(tokens.current())
    await lab.asked_to_refresh.wait()
    call.cancel()
    lab.may_refresh.set()
    assert await tokens.current() in lab.tokens
    assert lab.refreshes == 1


async def test_a_server_that_ends_during_a_refresh_first_stores_its_result(lab, expired_login):
    lab.may_refresh, dispatcher = asyncio.Event(), dispatcher_for(expired_login)
    call = asyncio.create_task(dispatcher.call(*LIST))
    await lab.asked_to_refresh.wait()
    call.cancel()
    await asyncio.wait([call])
    lab.may_refresh.set()
    await dispatcher.aclose()
    assert Logins().all()[0].secrets.refresh_token in lab.tokens.values()


async def test_an_outage_keeps_the_login_and_a_revoked_grant_names_the_way_back(lab, expired_login):
    lab.is_down = True
    assert "502" in await listed(expired_login)
    lab.is_down = False
    assert "alice/app" in await listed(expired_login)
    lab.tokens.clear()
    assert f"`anyforge {' '.join(BY_OAUTH)}`" in await listed(expired_login)


def test_logout_names_the_token_page_of_the_version(run, lab):
    lab.version, lab.revokes_tokens = "16.6.2", False
    run("login", LAB, "--with-token", stdin=PASTED)
    assert f"Revoke it at {LAB}/-/profile/personal_access_tokens" in run("logout").stderr


def test_logout_revokes_a_grant_and_says_when_it_cannot(run, lab, signed_in):
    assert LAB in run("logout", "other.example.com").stderr
    assert "still works" in run("logout", "lab.example.com", "--no-revoke").stderr
    run(*BY_OAUTH)
    assert "The token is revoked" in run("logout", LAB).stderr
    assert lab.tokens == {PASTED: None}
    run(*BY_OAUTH)
    lab.is_down = True
    assert f"Revoke it at {LAB}/-/user_settings/applications" in run("logout").stderr
    assert "No forge is configured" in run(*CALL).stdout


@pytest.mark.skipif(sys.platform == "win32", reason="git's store helper is given a POSIX path")
@pytest.mark.parametrize("command", ["git -c credential.helper=store credential fill", "!git credential-store"])
async def test_a_token_command_may_be_a_git_credential_helper(tmp_path, monkeypatch, command):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    (tmp_path / ".git-credentials").write_text(f"https://a:other@other.example\nhttps://a:{PASTED}@lab.example.com\n")
    instance = Instance("lab", "gitlab", LAB, token_command=command)
    assert await token_source(instance).current() == PASTED
    with pytest.raises(ToolError, match="token command"):
        await token_source(replace(instance, url="https://unknown.example")).current()


@pytest.mark.parametrize("name", ["credential-lab", "git-credentials", "git-credential-lab"])
async def test_a_file_that_is_named_like_a_helper_is_only_read(name):
    Path(name).write_text(PASTED)
    assert await token_source(Instance("lab", "gitlab", LAB, token_command=f"cat {name}")).current() == PASTED
