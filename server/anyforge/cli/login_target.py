"""Work out which forge `login` and `logout` mean."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import get_args
from urllib.parse import urlsplit

from anyforge.cli import value_parsers
from anyforge.cli.defaults import checkout_remote
from anyforge.cli.instances import FAMILIES, with_certificates
from anyforge.cli.setting_sources import SettingSources, read_as
from anyforge.cli.stored_logins import with_stored_network
from anyforge.client.logins import Logins
from anyforge.errors import ForgeError, SettingsError, ToolError, Unreachable
from anyforge.settings import Family, Instance
from anyforge.wiring import accounts

SUB_PATH_SEGMENTS = 3


def address_of(typed: str | None) -> str | None:
    """Return the forge's address from a site, a URL inside it or a clone address, or else from the checkout's
    remote.
    """
    if not (text := (typed or "").strip().removeprefix("<").removesuffix(">") or checkout_remote(Path())):
        return None
    if text.startswith(("ssh://", "git://", "git+ssh://")):
        return f"ssh://{urlsplit(text).hostname}"
    if "://" not in text and "@" in text:
        return f"ssh://{text.partition('@')[2].partition(':')[0].lower()}"
    return read_as(value_parsers.site_url, "URL", text)


def named_by(address: str, instances: list[Instance]) -> Instance | None:
    def names(site: str) -> bool:
        if address.startswith("ssh:") or "://" not in site:
            return urlsplit(address).hostname == (urlsplit(site).hostname or site)
        return f"{address}/".startswith(f"{site}/")

    matching = [instance for instance in instances if any(map(names, (instance.url, *instance.aliases)))]
    return max(matching, key=lambda instance: len(instance.url), default=None)


def with_network_settings(instance: Instance, sources: SettingSources) -> Instance:
    """Add headers, aliases and certificates for a login.

    A variable's headers belong to its own URL, so only flags count.
    """
    flags = SettingSources(sources.flags, {})
    for prefix in (prefix for prefix in FAMILIES if not sources.label(f"{prefix}_url")):
        headers = (
            value_parsers.one_of_each(flags.joined(f"{prefix}_headers", value_parsers.headers)) or instance.headers
        )
        aliases = flags.joined(f"{prefix}_aliases", value_parsers.aliases) or instance.aliases
        instance = replace(instance, headers=headers, aliases=aliases)
    instance, store = with_certificates(instance, sources), Logins()
    if not (earlier := store.find(instance.url)):
        return instance
    if earlier.has_headers and not instance.headers:
        # Signing in again is the way past a keyring that has lost them.
        with suppress(ToolError):
            instance = replace(instance, headers=store.secrets_of(earlier).headers)
    return with_stored_network(instance, earlier)


def _possible_sites(address: str) -> list[str]:
    segments = address.split("/")
    return list(dict.fromkeys([address, *("/".join(segments[: 3 + n]) for n in range(SUB_PATH_SEGMENTS + 1))]))


async def at_or_under(known: Instance, address: str) -> Instance:
    """Return the forge that answers at a sub-path of a known one, or else the known one, whose page the address then
    is.
    """
    for site in (site for site in _possible_sites(address) if site.startswith(f"{known.url}/")):
        candidates = [replace(known.with_token(None), family=name, url=site, aliases=()) for name in get_args(Family)]
        failures = await asyncio.gather(*map(_failure, candidates))
        if failures.count(None) == 1:
            return candidates[failures.index(None)]
    return known


async def discover(address: str, family: Family | None, sources: SettingSources) -> Instance:
    """Find the forge at an address or above it, since it may stand under a sub-path. No token is sent."""
    address = address.replace("ssh://", "https://", 1)
    families = [family] if family else get_args(Family)
    failures: dict[str, list[ToolError | None]] = {}
    for site in _possible_sites(address):
        candidates = [with_network_settings(Instance(name, name, site), sources) for name in families]
        failures[site] = await asyncio.gather(*map(_failure, candidates))
        found = [instance for instance, failure in zip(candidates, failures[site], strict=True) if not failure]
        if len(found) > 1:
            raise SettingsError(f"{site} refuses every request that has no token. Say what it is with --type.")
        if found:
            return found[0]
    at_root = failures["/".join(address.split("/")[:3])]
    if all(isinstance(failure, Unreachable) or _is_a_servers_fault(failure) for failure in at_root):
        raise ToolError(str(at_root[0]))
    raise ToolError(f"No GitLab, Forgejo or Gitea answers at {address}. Give the URL of the forge's home page.")


def _is_a_servers_fault(failure: ToolError | None) -> bool:
    return isinstance(failure, ForgeError) and failure.status >= 429


async def _failure(instance: Instance) -> ToolError | None:
    try:
        await accounts.require_api(instance)
    except ToolError as error:
        return error
    return None
