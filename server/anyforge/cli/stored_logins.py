"""Add stored logins to the instances. Explicit settings win."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from anyforge.client.logins import Login, Logins
from anyforge.errors import SettingsError, ToolError
from anyforge.settings import Instance


@contextmanager
def _as_settings_error() -> Iterator[None]:
    try:
        yield
    except ToolError as error:
        raise SettingsError(str(error)) from None


def instance_of(login: Login) -> Instance:
    name = re.sub(r"[^a-z0-9._-]+", "-", login.url.partition("://")[2].lower()).strip("-")
    return Instance(name, login.family, login.url, aliases=login.aliases)


def stored_instances() -> list[Instance]:
    """Return an instance for each stored login, for when no forge is configured.

    Of two with one name, the later counts.
    """
    with _as_settings_error():
        return list({instance.name: instance for instance in map(instance_of, Logins().all())}.values())


def with_login(instance: Instance, *, with_secrets: bool) -> Instance:
    """Give an instance its stored login. A login serves only its own URL, and only where that has no token."""
    store = Logins()
    with _as_settings_error():
        if instance.has_credentials or not (login := store.find(instance.url)) or login.family != instance.family:
            return instance
        if login.has_headers and with_secrets and not instance.headers:
            instance = replace(instance, headers=store.secrets_of(login).headers)
    return replace(
        with_stored_network(instance, login), signed_in=True, read_only=instance.read_only or login.read_only
    )


def with_stored_network(instance: Instance, login: Login) -> Instance:
    """Fill in the certificates and aliases that were given to `login`, where none are given now."""
    if not instance.client_cert:
        instance = replace(instance, client_cert=login.client_cert, client_key=login.client_key)
    return replace(instance, aliases=instance.aliases or login.aliases, ca_file=instance.ca_file or login.ca_file)
