"""An agent acts as the stored login, and as nobody else."""

import asyncio
import json
import shutil
import threading
from contextlib import aclosing
from pathlib import Path

import keyring
import pytest

from anyforge.client.logins import Logins
from anyforge.client.session import token_source
from anyforge.errors import ToolError
from anyforge.wiring.served import dispatcher_for
from running.oauth_forge import LAB, PASTED

# Each folder holds what `anyforge login` of that release wrote: each user's logins.json, and the keyring's entries.
RELEASED = Path(__file__).parent / "frozen" / "logins-0.2.0"
ROOTS = "glpat-of-root-0123456789"
LIST = ("browse_projects", {"action": "list"})
CALL = ("call", LIST[0], json.dumps(LIST[1]))
WRITE = ("manage_repository", {"action": "create", "name": "new"})


@pytest.fixture(autouse=True)
def two_users(lab):
    lab.tokens[ROOTS], lab.owners[ROOTS] = None, "root"


@pytest.fixture
def log_in(run):
    def with_token(token, *flags):
        result = run("login", LAB, "--with-token", *flags, stdin=token)
        assert result.exit_code == 0
        return result.stderr

    return with_token


@pytest.fixture
def used_tokens(run, lab):
    """Make a call, and return the tokens that it listed projects with."""

    def of_a_call():
        lab.requests.clear()
        run(*CALL)
        return {r.headers["authorization"].split()[1] for r in lab.requests if r.url.path.endswith("/projects")}

    return of_a_call


@pytest.fixture
def released_store(config_folder, system_keyring):
    def restore(name):
        entries = json.loads((RELEASED / name / "keyring.json").read_text())
        system_keyring.update({("anyforge", entry): text for entry, text in entries.items()})
        for user in ("root", "alice"):
            config_folder(user)
            if (file := RELEASED / name / f"{user}.json").exists():
                Logins().path.parent.mkdir(parents=True)
                shutil.copy(file, Logins().path)

    return restore


@pytest.fixture
def lock_keyring(monkeypatch):
    unlocked = threading.Event()

    def lock(answer_seconds):
        monkeypatch.setattr("anyforge.client.system_keyring.ANSWER_SECONDS", answer_seconds)
        monkeypatch.setattr(keyring, "get_password", lambda *_: unlocked.wait() and None)

    yield lock
    unlocked.set()


@pytest.mark.parametrize("is_a_copy", [False, True])
def test_two_config_folders_keep_their_own_users(run, log_in, used_tokens, config_folder, system_keyring, is_a_copy):
    config_folder("bot")
    log_in(PASTED)
    if is_a_copy:
        shutil.copytree("bot", "admin")
    config_folder("admin")
    log_in(ROOTS)
    assert used_tokens() == {ROOTS}
    config_folder("bot")
    assert used_tokens() == {PASTED}
    run("logout")
    config_folder("admin")
    assert used_tokens() == {ROOTS}


def test_a_moved_config_folder_keeps_its_login(log_in, used_tokens, config_folder, system_keyring):
    log_in(PASTED)
    Path("user-config").rename("moved")
    config_folder("moved")
    assert used_tokens() == {PASTED}


@pytest.mark.parametrize("name", ["pasted-in-file", "pasted-in-keyring", "oauth-in-file", "oauth-in-keyring"])
def test_a_login_of_the_last_release_opens_whole(run, read, lab, released_store, system_keyring, name):
    released_store(name)
    lab.tokens["the-expired-one"] = "forge-refresh-1"
    assert read().instances[0].aliases == ("ssh.example.com",)
    assert all("alice/app" in run(*CALL).stdout for _ in range(2))
    assert {request.headers["x-gate"] for request in lab.requests} == {"open-sesame"}
    assert lab.refreshes == name.startswith("oauth")
    stored = json.loads(Logins().path.read_text())
    assert (stored["version"], "secrets" in stored["logins"][0]) == (1, name.endswith("file"))
    assert "The token is revoked" in run("logout").stderr
    assert system_keyring == {}


@pytest.mark.parametrize("way_on", [("logout",), ("login", LAB, "--with-token")])
def test_an_entry_that_another_folder_overwrote_is_neither_used_nor_harmed(
    run, released_store, used_tokens, config_folder, way_on
):
    released_store("two-folders")
    assert used_tokens() == set()
    assert "is root's, not the one that this config folder stored for alice" in run(*CALL).output
    assert run(*way_on, stdin=PASTED).exit_code == 0
    assert used_tokens() == ({PASTED} if "login" in way_on else set())
    config_folder("root")
    assert used_tokens() == {ROOTS}


def test_a_shared_entry_that_cannot_be_written_loses_no_refresh_and_is_still_checked(
    lab, released_store, used_tokens, monkeypatch
):
    released_store("oauth-in-keyring")
    lab.tokens["the-expired-one"], lab.owners["forge-access-1"] = "forge-refresh-1", "root"
    monkeypatch.setattr(keyring, "set_password", lambda *_: 1 / 0)
    assert [used_tokens(), used_tokens()] == [set(), set()]
    del lab.owners["forge-access-1"]
    assert (used_tokens(), lab.refreshes) == ({"forge-access-1"}, 1)


async def test_a_running_server_follows_login_and_logout(run, read, lab, log_in, system_keyring):
    await asyncio.to_thread(log_in, ROOTS)
    async with aclosing(dispatcher_for(read())) as server:
        await server.call(*LIST)
        await asyncio.to_thread(log_in, PASTED)
        lab.requests.clear()
        assert "alice/app" in (await server.call(*LIST)).text
        assert {request.headers["authorization"] for request in lab.requests} == {f"Bearer {PASTED}"}
        await asyncio.to_thread(run, "logout", "--no-revoke")
        lab.requests.clear()
        assert "You have logged out" in (await server.call(*LIST)).text
        assert lab.requests == []


async def test_a_call_never_changes_its_user_midway(read, log_in):
    await asyncio.to_thread(log_in, PASTED)
    tokens = token_source(read().instances[0])
    await tokens.current()
    await asyncio.to_thread(log_in, ROOTS)
    with pytest.raises(ToolError, match="replaced during this call"):
        await tokens.renew(PASTED)


async def test_a_read_only_login_refuses_writes_whatever_its_token_may_do(read, lab, log_in):
    await asyncio.to_thread(log_in, PASTED)
    async with aclosing(dispatcher_for(read())) as running:
        assert "for reading only" in await asyncio.to_thread(log_in, PASTED, "--read-only")
        lab.requests.clear()
        assert "was made with --read-only" in (await running.call(*WRITE)).text
        assert lab.requests == []
        assert "alice/app" in (await running.call(*LIST)).text
    assert WRITE[0] not in (restarted := dispatcher_for(read())).tools
    assert "login --read-only" in (await restarted.call(*WRITE)).text
    await asyncio.to_thread(log_in, PASTED)
    assert WRITE[0] in dispatcher_for(read()).tools


@pytest.mark.parametrize("command", [CALL, ("doctor",)])
@pytest.mark.parametrize(("keyring_seconds", "call_seconds"), [(0.05, "30"), (3600, "0.3")])
def test_a_keyring_that_never_answers_is_named(
    run, log_in, system_keyring, lock_keyring, command, keyring_seconds, call_seconds
):
    log_in(PASTED)
    lock_keyring(keyring_seconds)
    result = run(*command, ANYFORGE_TIMEOUT=call_seconds)
    assert (bool(result.exit_code), "keyring" in result.output, "be locked" in result.output) == (True, True, True)


def test_login_and_logout_get_past_a_keyring_that_never_answers(run, log_in, used_tokens, system_keyring, lock_keyring):
    log_in(PASTED)
    lock_keyring(0.05)
    assert "not revoked. The system's keyring did not answer" in run("logout").stderr
    assert "not encrypted. The system's keyring did not answer" in log_in(PASTED)
    assert used_tokens() == {PASTED}


def test_a_token_command_that_never_answers_is_named(run):
    said = run(*CALL, GITLAB_URL=LAB, GITLAB_TOKEN_COMMAND="sleep 60", ANYFORGE_TIMEOUT="0.3").output
    assert "waiting for the token command" in said


def test_a_long_login_needs_only_a_short_entry(log_in, lab, used_tokens, system_keyring):
    lab.tokens[token := "t" * 1782] = None
    assert "encrypted with a key" in log_in(token)
    # Windows takes 1,280 characters.
    assert max(map(len, system_keyring.values())) < 1280
    assert used_tokens() == {token}
