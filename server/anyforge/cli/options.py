"""Read flags, the environment and the config file into the server's settings."""

import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from anyforge import limits
from anyforge.cli import value_parsers
from anyforge.cli.defaults import with_defaults
from anyforge.cli.flags import SETTINGS
from anyforge.cli.instances import named_instances, unused_settings, unused_tokens, with_certificates, within
from anyforge.cli.other_servers_settings import COOKIE_PATH, with_peer_cookies, with_peer_settings
from anyforge.cli.permission_settings import permission_settings
from anyforge.cli.setting_sources import SettingSources
from anyforge.errors import SettingsError
from anyforge.settings import TOOLSETS, HttpSettings, Instance, Settings

SMALLEST_RESULT_BYTES = 4000
MOST_WORKERS = 64
LARGEST_CACHE_MB = 100_000_000
NEEDED_FOR_OAUTH = ("public_url", "oauth_client_id", "oauth_key")
SKIP_TLS_SWITCHES = ("SKIP_TLS_VERIFY", "GITLAB_SKIP_TLS_VERIFY", "GITEA_INSECURE")


@dataclass(frozen=True)
class Setup:
    settings: Settings
    http: HttpSettings | None
    # Settings that do less than they seem to.
    notes: tuple[str, ...]


def read_setup(
    flags: Mapping[str, Sequence[str]],
    environment: Mapping[str, str],
    folder: Path,
    *,
    serving: bool = False,
    with_tokens: bool = True,
    with_logins: bool = True,
    signing_in: bool = False,
    examining: bool = False,
) -> Setup:
    sources = SettingSources(flags, environment)
    if examining and sources.label("oauth_client_id") and not sources.label("transport"):
        # A deployment's variables are at hand, while its --transport is on the server's own command line.
        sources = replace(sources, flags={**flags, "transport": ["http"]})
    http = _http(sources) if serving or examining else None
    with_logins = with_logins and not http
    instances, notes = _instances(
        sources, with_tokens=with_tokens and not http, with_logins=with_logins, signing_in=signing_in
    )
    if http and http.oauth_client_id and len(instances) != 1:
        raise SettingsError("An OAuth application belongs to one forge. Configure one, and run a server for each.")
    settings = with_peer_settings(_settings(sources, instances), sources)
    if http and settings.upload_dir:
        notes.append("ANYFORGE_UPLOAD_DIR is not used over HTTP: a caller reads no file of this machine.")
    if sources.variable(COOKIE_PATH, str):
        settings, unused = with_peer_cookies(settings, sources, over_http=bool(http))
        notes += unused
    if with_logins and not all(instance.has_credentials for instance in settings.instances):
        from anyforge.cli.stored_logins import with_login

        settings = replace(
            settings, instances=tuple(with_login(i, with_secrets=with_tokens) for i in settings.instances)
        )
    settings = with_defaults(settings, sources.one("default_project", str), None if http else folder)
    for variable in SKIP_TLS_SWITCHES:
        if sources.variable(variable, str.lower) in ("1", "true", "yes", "on"):
            notes.append(f"{variable} is not used: certificates are always checked. Name yours in ANYFORGE_CA_FILE.")
    if http and http.host in ("0.0.0.0", "::") and not http.allowed_hosts and not http.public_url:
        notes.append("Only requests for localhost are served. Name this server's hosts in ANYFORGE_ALLOWED_HOSTS.")
    return Setup(settings, http, tuple(notes))


def _instances(
    sources: SettingSources, *, with_tokens: bool, with_logins: bool, signing_in: bool
) -> tuple[tuple[Instance, ...], list[str]]:
    instances = named_instances(sources, with_tokens=with_tokens)
    used: list[str] = []
    if path := sources.one("config", value_parsers.existing_file):
        from anyforge.cli.config_file import ConfigFile

        file = ConfigFile(path)
        sources.file, used = file.settings, file.token_variables
        instances += file.instances(sources, with_tokens=with_tokens)
    if twice := [name for name, count in Counter(instance.name for instance in instances).items() if count > 1]:
        raise SettingsError(f"Two instances are called {twice[0]}. Rename the one in the config file.")
    # At `login` a forge's flag needs no URL beside it, since it is for the forge that is signed in to.
    suspects = replace(sources, flags={name: values for name, values in sources.flags.items() if name.endswith("_url")})
    suspects = suspects if signing_in else sources
    notes = list(unused_tokens(suspects, instances, used)) if with_tokens else []
    if with_logins and not instances:
        from anyforge.cli.stored_logins import stored_instances

        instances = stored_instances()

    allowlists = sources.every("projects", value_parsers.allowlist, empty_too=True)
    if len({i.url for i in instances}) > 1 and any(entry.isdigit() for entries in allowlists for entry in entries):
        raise SettingsError(
            f"{sources.label('projects')} holds an id, which is another project on each forge. Use paths."
        )
    for entries in allowlists or [()]:
        instances = [within(instance, entries) for instance in instances]
    return tuple(with_certificates(instance, sources) for instance in instances), [*notes, *unused_settings(suspects)]


def _settings(sources: SettingSources, instances: tuple[Instance, ...]) -> Settings:
    chosen = sources.every("toolsets", value_parsers.toolsets)
    toolsets = tuple(name for name in TOOLSETS if all(name in names for names in chosen))
    if not toolsets:
        raise SettingsError("The toolsets are set in several places, and no toolset is in all of them.")
    api_writes = sources.every("api_writes", value_parsers.switch)
    peer_milliseconds = sources.variable("GITLAB_API_TIMEOUT_MS", value_parsers.whole_number(1, 86_400_000))
    names = [instance.name for instance in instances]
    given = _given(
        default_instance=sources.one("default_instance", value_parsers.one_of(*names)) if names else None,
        output=sources.one("output", value_parsers.one_of("text", "json")),
        timeout=sources.one("timeout", value_parsers.seconds) or (peer_milliseconds and peer_milliseconds / 1000),
        max_result_bytes=sources.one(
            "max_result_bytes", value_parsers.whole_number(SMALLEST_RESULT_BYTES, limits.REPLY_BYTES)
        ),
        search_projects=sources.one("search_projects", value_parsers.whole_number(1, limits.SCANNED_ROWS)),
        expose=sources.one("expose", value_parsers.items),
        cache_dir=sources.one("cache_dir", value_parsers.folder),
        cache_mb=sources.one("cache_mb", value_parsers.whole_number(1, LARGEST_CACHE_MB)),
        upload_dir=sources.one("upload_dir", value_parsers.existing_folder),
    )
    return Settings(
        instances,
        read_only=any(sources.every("read_only", value_parsers.switch)),
        toolsets=toolsets,
        api_writes=bool(api_writes) and all(api_writes),
        **permission_settings(sources),
        **given,
    )


def _http(sources: SettingSources) -> HttpSettings | None:
    if sources.one("transport", value_parsers.one_of("stdio", "http", "streamable-http")) in (None, "stdio"):
        if stray := [name for name in HttpSettings.__dataclass_fields__ if sources.flags.get(name)]:
            raise SettingsError(
                f"{SETTINGS[stray[0]].flag} needs --transport http. A forge's address goes in --gitlab-url, "
                "--forgejo-url or --gitea-url."
            )
        return None
    given = _given(
        host=sources.one("host", value_parsers.listening_address),
        port=sources.one("port", value_parsers.whole_number(0, 65535)),
        workers=sources.one("workers", value_parsers.whole_number(1, MOST_WORKERS)),
        allowed_hosts=sources.one("allowed_hosts", value_parsers.hosts),
        allowed_origins=sources.one("allowed_origins", value_parsers.origins),
        public_url=sources.one("public_url", value_parsers.public_url),
        oauth_client_id=sources.one("oauth_client_id", value_parsers.token),
        oauth_client_secret=sources.one("oauth_client_secret", value_parsers.token),
        oauth_key=sources.one("oauth_key", value_parsers.sealing_key),
        oauth_previous_keys=sources.one("oauth_previous_keys", value_parsers.sealing_keys),
        oauth_redirect_hosts=sources.one("oauth_redirect_hosts", value_parsers.redirect_hosts),
        oauth_client_documents=sources.one("oauth_client_documents", value_parsers.switch),
    )
    # There workers can share a port only on an event loop that starts no programs, so git could not run.
    if sys.platform == "win32" and given.get("workers", 1) > 1:
        raise SettingsError("On Windows a server has one worker. For more, run several servers behind a proxy.")
    missing = [SETTINGS[name].variables[0] for name in NEEDED_FOR_OAUTH if name not in given]
    if missing and any(name.startswith("oauth_") for name in given):
        raise SettingsError(f"OAuth over HTTP also needs {' and '.join(missing)}.")
    return HttpSettings(**given)


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}
