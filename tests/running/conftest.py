import os
import time
from itertools import cycle

import httpx2
import keyring
import pytest
from click.testing import CliRunner

from anyforge.cli import main
from anyforge.cli.options import read_setup
from anyforge.errors import SettingsError
from anyforge.serve.http import HttpApp
from anyforge.settings import HttpSettings, Instance, Settings
from running.oauth_forge import LAB, PASTED, OAuthForge
from running.serving import alive
from running.team import OAUTH, Team

PREFIXES = ("ANYFORGE_", "GITLAB_", "FORGEJO_", "GITEA_", "USE_", "GIT_", "SKIP_TLS")


def use_config_folder(monkeypatch, folder):
    for name in ("XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(folder))


@pytest.fixture
def config_folder(monkeypatch, tmp_path):
    """`config_folder(name)` switches to another user's config folder."""
    return lambda name: use_config_folder(monkeypatch, tmp_path / name)


@pytest.fixture
def lab(monkeypatch):
    forge = OAuthForge()
    for user in ("session", "oauth"):
        monkeypatch.setattr(f"anyforge.client.{user}.Connections", lambda *_, **__: httpx2.MockTransport(forge))
    return forge


@pytest.fixture
def system_keyring(monkeypatch):
    entries = {}
    monkeypatch.setattr(keyring, "get_password", lambda *key: entries.get(key))
    monkeypatch.setattr(keyring, "set_password", lambda service, name, text: entries.update({(service, name): text}))
    monkeypatch.setattr(keyring, "delete_password", lambda *key: entries.pop(key))
    return entries


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch, tmp_path):
    for name in list(os.environ):
        if name.startswith(PREFIXES) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    # No test meets the user's own logins, keyring or browser.
    use_config_folder(monkeypatch, tmp_path / "user-config")
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    for name in ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SSH_CONNECTION", "headless")


@pytest.fixture
def read(tmp_path):
    def settings(flags=None, *, folder=tmp_path, **environment):
        return read_setup(flags or {}, environment, folder, serving=True).settings

    return settings


@pytest.fixture
def refusal(read):
    def message(flags=None, **environment):
        with pytest.raises(SettingsError) as raised:
            read(flags, **environment)
        return str(raised.value)

    return message


@pytest.fixture
def run():
    return lambda *arguments, stdin=None, **environment: CliRunner().invoke(
        main, arguments, stdin, env=environment, catch_exceptions=False
    )


@pytest.fixture
def start_team(stack):
    """Start two replicas of a server with OAuth, which take requests in turn, and register a client."""

    async def team(forge=None, *, url=LAB, settings=None, **changes):
        forge, http = forge or OAuthForge(), HttpSettings(**OAUTH | changes)
        settings = Settings((Instance("lab", "gitlab", url, PASTED),), **{"toolsets": ("core",), **(settings or {})})
        apps = [
            await stack.enter_async_context(alive(HttpApp(settings, http, httpx2.MockTransport(forge)))) for _ in "ab"
        ]
        replicas = cycle(apps)
        transport = httpx2.ASGITransport(lambda *request: next(replicas)(*request))
        client = httpx2.AsyncClient(transport=transport, base_url=http.public_url)
        started = Team(await stack.enter_async_context(client), forge, apps)
        await started.register()
        return started

    return team


@pytest.fixture
async def team(start_team):
    return await start_team()


@pytest.fixture
def later(monkeypatch):
    now = time.time
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: now() + seconds)
