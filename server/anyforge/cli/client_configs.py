"""Print each MCP client's config for this server.

It repeats the settings, and refers to tokens without holding them.
"""

import json
import os
import shlex
import shutil
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from anyforge import limits
from anyforge.cli import other_servers_settings, value_parsers
from anyforge.cli.flags import SECRET, SETTINGS
from anyforge.cli.instances import FAMILIES
from anyforge.cli.setting_sources import SettingSources, read_as
from anyforge.settings import HttpSettings, Instance

EXAMPLE_URL = "https://gitlab.example.com"
REWRITTEN: dict[str | None, Callable[[str], str]] = {
    "FILE": value_parsers.existing_file,
    "FOLDER": value_parsers.folder,
    "URL": value_parsers.site_url,
}
STORE_VARIABLES = ("XDG_CONFIG_HOME", "PYTHON_KEYRING_BACKEND")
PROXY_VARIABLES = ("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY")


@dataclass
class LaunchCommand:
    command: str
    args: list[str] = field(default_factory=list)
    env: dict[str, str] = field(default_factory=dict)
    # The variables that hold tokens, headers and passwords.
    secrets: list[str] = field(default_factory=list)

    def entry(self, reference: str) -> dict[str, Any]:
        """Return the client's entry for this server.

        `reference` is how the client names a secret, with NAME for its variable.
        """
        env = self.env | {name: reference.replace("NAME", name) for name in self.secrets}
        return {"command": self.command, "args": self.args, "env": env}


def launch_from(
    flags: Mapping[str, list[str]], environment: Mapping[str, str], instances: tuple[Instance, ...]
) -> LaunchCommand:
    # A desktop program does not have the shell's PATH or working directory.
    launch = LaunchCommand(os.path.abspath(shutil.which("anyforge") or sys.argv[0]))
    for setting in SETTINGS.values():
        if setting.metavar in SECRET or setting.name in ("transport", *HttpSettings.__dataclass_fields__):
            continue
        reader = REWRITTEN.get(setting.metavar, str)
        for text in filter(None, flags.get(setting.name, ())):
            launch.args += [setting.flag, read_as(reader, setting.flag, text)] if setting.metavar else [setting.flag]
        launch.env |= {
            v: read_as(reader, v, environment[v]) for v in setting.variables if environment.get(v, "").strip()
        }
    launch.env |= {
        variable: environment[variable] for variable in other_servers_settings.VARIABLES if environment.get(variable)
    }

    sources = SettingSources(flags, environment)
    signed_in = {instance.url for instance in instances if instance.signed_in}
    if signed_in:
        launch.env |= {variable: environment[variable] for variable in STORE_VARIABLES if environment.get(variable)}
    for name in FAMILIES:
        url = sources.one(f"{name}_url", value_parsers.site_url)
        needs_token = url not in signed_in or sources.label(f"{name}_token")
        if url and needs_token and not sources.label(f"{name}_token_command"):
            variables = SETTINGS[f"{name}_token"].variables
            launch.secrets.append(next((v for v in variables if environment.get(v)), variables[0]))
        if url and sources.label(f"{name}_headers"):
            launch.secrets.append(f"{name.upper()}_HEADERS")
    if path := sources.one("config", value_parsers.existing_file):
        from anyforge.cli.config_file import ConfigFile

        launch.secrets += [name for name in ConfigFile(path).token_variables if name not in launch.secrets]
    elif not instances:
        launch.env["GITLAB_URL"] = EXAMPLE_URL
        launch.secrets.append("GITLAB_TOKEN")
    # Several clients start a server with few of the shell's variables. A proxy's URL may hold a password.
    proxies = {name: value for name, value in environment.items() if name.upper() in PROXY_VARIABLES and value}
    launch.env |= {name: value for name, value in proxies.items() if "@" not in value}
    launch.secrets += [name for name, value in proxies.items() if "@" in value]
    return launch


def _mcp_servers(reference: str, **fixed: str) -> Callable[[LaunchCommand], str]:
    return lambda launch: json.dumps({"mcpServers": {"anyforge": fixed | launch.entry(reference)}}, indent=2)


def _claude_code(launch: LaunchCommand) -> str:
    entry = launch.entry("${NAME}")
    variables = [word for name, value in entry["env"].items() for word in ("--env", f"{name}={value}")]
    return shlex.join(
        ["claude", "mcp", "add", "--scope", "user", "anyforge", *variables, "--", launch.command, *launch.args]
    )


def _vscode(launch: LaunchCommand) -> str:
    inputs = [{"type": "promptString", "id": name, "description": name, "password": True} for name in launch.secrets]
    server = {"type": "stdio", **launch.entry("${input:NAME}")}
    return json.dumps({"inputs": inputs, "servers": {"anyforge": server}}, indent=2)


def _codex(launch: LaunchCommand) -> str:
    def pairs(values: Mapping[str, object]) -> list[str]:
        # JSON's strings, numbers, switches and lists are also TOML's.
        return [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in values.items()]

    # Without `required`, Codex silently starts without a server that takes over about a second.
    timeouts = {"required": True, "tool_timeout_sec": limits.WAIT_SECONDS + 60}
    server = pairs({"command": launch.command, "args": launch.args, "env_vars": launch.secrets, **timeouts})
    return "\n".join(["[mcp_servers.anyforge]", *server, "", "[mcp_servers.anyforge.env]", *pairs(launch.env)])


@dataclass(frozen=True)
class McpClient:
    # The file that takes the config, or None if the config is a command to run.
    place: str | None
    tokens: str
    config: Callable[[LaunchCommand], str]
    advice: str = ""


FROM_SHELL = "Export {} in the shell that starts the client."
CLIENTS = {
    "claude-code": McpClient(None, FROM_SHELL, _claude_code),
    "claude-desktop": McpClient(
        "claude_desktop_config.json (Settings, Developer, Edit Config)",
        "It reads no variables, so paste over the placeholder of {}, or run `anyforge login` first.",
        _mcp_servers("<paste NAME here>"),
    ),
    "cursor": McpClient("~/.cursor/mcp.json", FROM_SHELL, _mcp_servers("${env:NAME}", type="stdio")),
    "vscode": McpClient(
        ".vscode/mcp.json",
        "It asks for {} once and stores it. Copilot harness sessions skip a server that asks: use `anyforge login`.",
        _vscode,
    ),
    "codex": McpClient("~/.codex/config.toml", FROM_SHELL, _codex),
    "gemini": McpClient(
        "~/.gemini/settings.json",
        FROM_SHELL,
        _mcp_servers("$NAME"),
        "Gemini CLI starts servers only in a trusted folder: trust yours when it asks, or with /permissions.",
    ),
}
OTHER_NAMES = {"claude": "claude-code", "vs-code": "vscode", "gemini-cli": "gemini", "codex-cli": "codex"}


def client_named(words: str) -> McpClient | None:
    name = "-".join(words.lower().replace("_", " ").split())
    return CLIENTS.get(OTHER_NAMES.get(name, name))
