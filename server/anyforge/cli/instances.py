"""Build each configured forge from flags and variables, with the restrictions that hold for all forges."""

from collections.abc import Container, Iterator
from dataclasses import replace

from anyforge.cli import value_parsers
from anyforge.cli.setting_sources import SettingSources
from anyforge.errors import SettingsError
from anyforge.settings import Family, Instance

FAMILIES: dict[str, Family] = {"gitlab": "gitlab", "forgejo": "forgejo", "gitea": "forgejo"}


def named_instances(sources: SettingSources, *, with_tokens: bool) -> list[Instance]:
    """Return the instances that GITLAB_URL and its like name. A token pairs only with the URL of its own prefix."""
    instances: dict[str, Instance] = {}
    for name, family in FAMILIES.items():
        if url := sources.one(f"{name}_url", value_parsers.site_url):
            token = sources.one(f"{name}_token", value_parsers.token) if with_tokens else None
            command = sources.one(f"{name}_token_command", value_parsers.command) if with_tokens else None
            headers = value_parsers.one_of_each(sources.joined(f"{name}_headers", value_parsers.headers))
            aliases = sources.joined(f"{name}_aliases", value_parsers.aliases)
            instances[name] = Instance(name, family, url, token, command, headers=headers, aliases=aliases)
    forgejo, gitea = instances.get("forgejo"), instances.get("gitea")
    if forgejo and gitea and forgejo.url == gitea.url:
        # One site under both prefixes is one instance, unless it has two accounts.
        logins = {(i.token, i.token_command) for i in (forgejo, gitea)} - {(None, None)}
        if len(logins) < 2:
            token, command = next(iter(logins), (None, None))
            headers, aliases = forgejo.headers or gitea.headers, forgejo.aliases + gitea.aliases
            instances["forgejo"] = replace(
                forgejo, token=token, token_command=command, headers=headers, aliases=aliases
            )
            del instances["gitea"]
    return list(instances.values())


def unused_tokens(sources: SettingSources, instances: list[Instance], used: Container[str]) -> Iterator[str]:
    """Yield a note on each token that has no URL. A shell often holds a token for another program, so that is
    no error.
    """
    for name, family in FAMILIES.items():
        label = sources.label(f"{name}_token") or sources.label(f"{name}_token_command")
        if not label or label in used or sources.label(f"{name}_url"):
            continue
        note = f"{label} is not used, because {name.upper()}_URL is not set and there is no default host."
        for other in instances:
            if FAMILIES.get(other.name) == family and not (other.token or other.token_command):
                raise SettingsError(f"{note} If the token is for {other.url}, call it {other.name.upper()}_TOKEN.")
        yield note


def unused_settings(sources: SettingSources) -> Iterator[str]:
    for name in FAMILIES:
        for label in filter(None, (sources.label(f"{name}_headers"), sources.label(f"{name}_aliases"))):
            if not sources.label(f"{name}_url"):
                yield f"{label} is not used, because {name.upper()}_URL is not set."


def with_certificates(instance: Instance, sources: SettingSources) -> Instance:
    """Add the global certificates where an instance has none of its own. A key stays with its own certificate."""
    if not instance.client_cert and not instance.client_key:
        certificate, key = (sources.one(name, value_parsers.existing_file) for name in ("client_cert", "client_key"))
        instance = replace(instance, client_cert=certificate, client_key=key)
    if instance.client_key and not instance.client_cert:
        raise SettingsError("A client key needs its certificate: set ANYFORGE_CLIENT_CERT, or client_cert beside it.")
    return replace(instance, ca_file=instance.ca_file or sources.one("ca_file", value_parsers.existing_file))


def within(instance: Instance, entries: tuple[str, ...]) -> Instance:
    """Bind an instance by one more allowlist. An entry that is a URL counts only on its own site."""
    site = f"{instance.url}/".lower()
    lists = [
        tuple(entry[len(site) :] if entry.lower().startswith(site) else entry for entry in listed)
        for listed in (instance.projects, *instance.further_allowlists, entries)
        if listed
    ]
    first, *further = dict.fromkeys(lists or [()])
    return replace(instance, projects=first, further_allowlists=tuple(further))
