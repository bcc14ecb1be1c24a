"""The command line."""

import json
import shlex
import subprocess
import sys
import tomllib

import pytest

from anyforge.cli.client_configs import CLIENTS
from anyforge.errors import SettingsError
from anyforge.serve.server import published
from anyforge.settings import Settings
from anyforge.wiring.served import offered_tools

LAB = "https://lab.example.com"
SECRET = "s3cret-0123456789"
WITHOUT_THE_SDK = """
import sys
from anyforge.cli import main
for arguments in ("--help", "--version", "tools --json", "call get_users", "doctor", "config codex"):
    try:
        main(arguments.split())
    except SystemExit as stop:
        assert stop.code in (0, 1), arguments
assert not {"mcp", "mcp_types", "pydantic"} & sys.modules.keys()
"""
WITHOUT_SIGNING_IN = f"""
import sys
from anyforge.cli import main
main(["--gitlab-url", "{LAB}", "--gitlab-token", "{SECRET}"], standalone_mode=False)
ours = ("cli.login", "cli.stored", "client.logins", "client.oauth", "client.stored_tokens", "serve.oauth")
loaded = {{"keyring", "authlib", *(f"anyforge.{{name}}" for name in ours)}} & sys.modules.keys()
assert "anyforge.serve.stdio" in sys.modules and not loaded, loaded
"""


@pytest.mark.parametrize("program", [WITHOUT_THE_SDK, WITHOUT_SIGNING_IN], ids=["the SDK", "signing in"])
def test_what_is_slow_to_load_is_loaded_only_when_needed(program):
    result = subprocess.run([sys.executable, "-c", program], input="", capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_flags_count_before_and_after_the_command(run):
    before, after = run("--read-only", "--toolsets", "wiki", "tools"), run("tools", "--read-only", "--toolsets=wiki")
    assert before.stdout == after.stdout == run("--read-only", "tools", "--toolsets", "wiki").stdout
    assert "get_wiki_page" in before.stdout
    assert "writes" not in before.stdout


def test_tools_json_is_the_published_list(run):
    tools = [published(tool, Settings()) for tool in offered_tools(Settings()).values()]
    expected = [tool.model_dump(by_alias=True, exclude_none=True) for tool in tools]
    assert json.loads(run("tools", "--json").stdout) == {"tools": expected}


@pytest.mark.parametrize("command", [(), ("--transport", "http"), ("tools",), ("call", "get_users")])
def test_a_fault_in_the_settings_or_the_tool_table_is_a_clean_error(run, command, monkeypatch):
    def faulty_table(_):
        raise SettingsError("No such operation.")

    monkeypatch.setattr("anyforge.wiring.served.offered_tools", faulty_table)
    for timeout, message in {"nan": "Error: ANYFORGE_TIMEOUT ", "5": "Error: No such operation.\n"}.items():
        result = run(*command, ANYFORGE_TIMEOUT=timeout)
        assert (result.exit_code, result.stdout) == (2, "")
        assert result.stderr.startswith(message)


@pytest.mark.parametrize("command", [("call", "browse_projects", '{"action": "list"}'), ("doctor",)])
def test_a_token_without_a_url_is_explained(run, command):
    result = run(*command, GITLAB_TOKEN=SECRET)
    assert result.exit_code == 1
    assert "No forge is configured" in result.output
    assert "GITLAB_TOKEN is not used" in result.output


def server_in(printed, client):
    if client != "claude-code":
        config = (tomllib if client == "codex" else json).loads(printed)
        return config[{"codex": "mcp_servers", "vscode": "servers"}.get(client, "mcpServers")]["anyforge"]
    words = shlex.split(printed)
    assert words[:6] == ["claude", "mcp", "add", "--scope", "user", "anyforge"]
    end = words.index("--")
    return {"env": dict(pair.split("=", 1) for pair in words[7:end:2]), "args": words[end + 2 :]}


@pytest.mark.parametrize("client", CLIENTS)
def test_a_clients_config_gives_the_same_settings_and_no_token(run, client):
    environment = {"GITLAB_API_URL": LAB, "GITLAB_PERSONAL_ACCESS_TOKEN": SECRET, "GITLAB_ALLOWED_PROJECT_IDS": "7"}
    result = run("config", client, "--read-only", "--url", "forge.example.com", "--token", SECRET, **environment)
    assert SECRET not in result.output
    server = server_in(result.stdout, client)
    assert server["args"] == ["--forgejo-url", "https://forge.example.com", "--read-only"]
    assert {*server["env"], *server.get("env_vars", ())} == {*environment, "FORGEJO_TOKEN"}
    assert server["env"]["GITLAB_ALLOWED_PROJECT_IDS"] == "7"


def test_a_clients_config_keeps_the_proxy_but_not_its_password(run):
    printed = run("config", "claude-code", https_proxy=f"http://me:{SECRET}@proxy.example", NO_PROXY="lab.example")
    environment = server_in(printed.stdout, "claude-code")["env"]
    assert (environment["https_proxy"], environment["NO_PROXY"]) == ("${https_proxy}", "lab.example")


def test_codex_is_told_to_wait_for_the_server_and_gemini_needs_trust(run):
    assert tomllib.loads(run("config", "codex").stdout)["mcp_servers"]["anyforge"]["required"] is True
    assert "trusted folder" in run("config", "gemini").stderr


def test_a_client_is_named_as_people_write_it(run):
    assert "${input:GITLAB_TOKEN}" in run("config", "VS", "Code").stdout
    assert "claude-desktop" in run("config", "emacs").stderr


@pytest.mark.parametrize(
    ("flags", "environment", "prefix"),
    [(("--token", SECRET), {}, "forgejo"), ((), {"GITEA_ACCESS_TOKEN": SECRET}, "gitea")],
)
def test_a_url_as_host_is_the_gitea_with_its_token(run, monkeypatch, flags, environment, prefix):
    served = []

    async def examine(instance, _):
        served.append((instance.name, instance.url, instance.token))
        return []

    monkeypatch.setattr("anyforge.wiring.doctor.examine", examine)
    assert run("-t", "stdio", "--host", LAB, *flags, "doctor", **environment).exit_code == 0
    assert served == [(prefix, LAB, SECRET)]


def test_a_url_is_no_address_to_listen_on(run):
    result = run("-t", "http", "--host", LAB)
    assert result.exit_code == 2
    assert "--gitea-url" in result.stderr


def test_a_config_for_http_is_refused_and_not_printed_as_stdio(run):
    result = run("config", "cursor", "--transport", "http")
    assert (result.exit_code, result.stdout) == (2, "")
    assert json.loads(run("config", "cursor").stdout)["mcpServers"]["anyforge"]["type"] == "stdio"
