"""List every setting, with its flags and its variables.

The first of each is ours; the rest are other servers' names.
"""

import re
from dataclasses import dataclass
from typing import TypeVar

import click

from anyforge.settings import TOOLSETS

C = TypeVar("C", bound=click.Command)
# The kinds of value that are never printed.
SECRET = ("TOKEN", "HEADERS")


@dataclass(frozen=True)
class Setting:
    name: str
    # None for a switch.
    metavar: str | None
    help: str
    other_variables: tuple[str, ...] = ()
    other_flags: tuple[str, ...] = ()

    @property
    def flag(self) -> str:
        return f"--{self.name.replace('_', '-')}"

    @property
    def variables(self) -> tuple[str, ...]:
        of_a_forge = self.name.startswith(("gitlab_", "forgejo_", "gitea_"))
        return (self.name.upper() if of_a_forge else f"ANYFORGE_{self.name.upper()}", *self.other_variables)


def _further_settings_of(forge: str) -> tuple[Setting, ...]:
    return (
        Setting(f"{forge}_token_command", "COMMAND", "A command that prints the token."),
        Setting(f"{forge}_headers", "HEADERS", "Extra request headers, as lines of Name: value."),
        Setting(f"{forge}_aliases", "LIST", "Other hosts or URLs by which people name it."),
    )


SETTINGS = {
    setting.name: setting
    for setting in (
        Setting("gitlab_url", "URL", "A GitLab.", ("GITLAB_API_URL",)),
        Setting("gitlab_token", "TOKEN", "Its token.", ("GITLAB_PERSONAL_ACCESS_TOKEN",)),
        *_further_settings_of("gitlab"),
        Setting("forgejo_url", "URL", "A Forgejo or Gitea.", other_flags=("--url",)),
        Setting("forgejo_token", "TOKEN", "Its token.", ("FORGEJO_ACCESS_TOKEN",), ("--token",)),
        *_further_settings_of("forgejo"),
        Setting("gitea_url", "URL", "A Gitea or Forgejo.", ("GITEA_HOST", "GITEA_SERVER_URL")),
        Setting("gitea_token", "TOKEN", "Its token.", ("GITEA_ACCESS_TOKEN",)),
        *_further_settings_of("gitea"),
        Setting("config", "FILE", "A TOML file of named instances."),
        Setting("default_instance", "NAME", "The instance of a call that names none."),
        Setting("default_project", "PROJECT", "The project of a call that names none; * for no default."),
        Setting("ca_file", "FILE", "Certificate authorities to trust beside the system's."),
        Setting("client_cert", "FILE", "A TLS client certificate, as PEM."),
        Setting("client_key", "FILE", "Its key, if that is a file of its own."),
        Setting("cache_dir", "FOLDER", "For mirrors, locks and digests; default the user's cache folder."),
        Setting("cache_mb", "N", "The room for mirrors; default 2048."),
        Setting("upload_dir", "FOLDER", "The one folder from which upload_attachment may read."),
        Setting("read_only", None, "Hide and refuse every write."),
        Setting("toolsets", "LIST", f"Any of {', '.join(TOOLSETS)}."),
        Setting("projects", "LIST", "Path globs or ids that may be touched."),
        Setting("deny", "LIST", "Tools, tool.actions or kinds, such as merge, that are refused."),
        Setting("ask", "LIST", "Those that the person is asked about first."),
        Setting("allow", "LIST", "Lifts the asking that is the default for access and publish."),
        Setting("trusted_authors", "LIST", "members, and usernames. Text by others is withheld."),
        Setting("audit_log", "FILE", "Gets a JSON line for each write."),
        Setting("api_writes", None, "Allow manage_api."),
        Setting("expose", "LIST", "API operations to publish as tools."),
        Setting("output", "text|json", "The form of results."),
        Setting("timeout", "SECONDS", "For one whole call; default 30."),
        Setting("max_result_bytes", "N", "Default 64000."),
        Setting("search_projects", "N", "Of a GitLab group, in one search; default 10."),
        Setting("transport", "stdio|http", "Default stdio.", other_flags=("-t",)),
        Setting("host", "ADDRESS", "Where HTTP listens; default 127.0.0.1."),
        Setting("port", "N", "Default 8000."),
        Setting("workers", "N", "HTTP processes; default 1."),
        Setting("allowed_hosts", "LIST", "Names by which HTTP clients reach this server."),
        Setting("allowed_origins", "LIST", "Origin headers to accept."),
        Setting("public_url", "URL", "Where HTTP clients reach this server."),
        Setting("oauth_client_id", "ID", "The forge's OAuth application, through which HTTP callers sign in."),
        Setting("oauth_client_secret", "TOKEN", "Its secret."),
        Setting("oauth_key", "TOKEN", "A random secret that seals this server's tokens; the same on every replica."),
        Setting("oauth_previous_keys", "TOKEN", "Earlier keys, which still open what they sealed."),
        Setting("oauth_redirect_hosts", "LIST", "Hosts, and schemes such as cursor:, to which a sign-in may return."),
        Setting("oauth_client_documents", "on|off", "Fetch clients' metadata documents; default on."),
    )
}


def settings_options(*, with_other_flags: bool = False) -> list[click.Option]:
    """Return every setting's flag. They are hidden, since `anyforge help settings` lists them.

    Values collect in `ctx.meta`, so they count before and after a subcommand.
    """

    def collect(ctx: click.Context, option: click.Parameter, values: tuple[object, ...]) -> None:
        ctx.meta.setdefault(__name__, {}).setdefault(option.name, []).extend(map(str, values))

    return [
        click.Option(
            [setting.flag, *(setting.other_flags if with_other_flags else ()), setting.name],
            is_flag=setting.metavar is None,
            multiple=True,
            expose_value=False,
            callback=collect,
            hidden=True,
        )
        for setting in SETTINGS.values()
    ]


def settings_flags(command: C) -> C:
    """Add every setting's flag to a command."""
    command.params += settings_options(with_other_flags=True)
    return command


def repeatable_flags() -> list[str]:
    """Return the settings' flags as they were given, less those that hold secrets, for a command to be pasted."""
    words = []
    for name, values in given_flags().items():
        setting = SETTINGS[name]
        for value in values if setting.metavar not in SECRET and "_token" not in name else ():
            words += [setting.flag, re.sub(r"(?<=://)[^/]*@", "", value)] if setting.metavar else [setting.flag]
    return words


def asks_for_http(flags: dict[str, list[str]]) -> bool:
    return any("http" in transport.lower() for transport in flags.get("transport", ()))


def given_flags() -> dict[str, list[str]]:
    flags: dict[str, list[str]] = dict(click.get_current_context().meta[__name__])
    hosts = flags.get("host", [])
    if hosts and all("://" in host for host in hosts) and not asks_for_http(flags):
        # Gitea's own MCP server takes the site as --host. A --token beside it is that site's.
        name = "forgejo_url" if flags.get("forgejo_token") else "gitea_url"
        flags[name] = [*flags.get(name, ()), *flags.pop("host")]
    return flags
