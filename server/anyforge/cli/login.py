"""Sign in to a forge, and out again."""

import asyncio
import sys
from contextlib import suppress
from dataclasses import dataclass, replace

import click

from anyforge import structs
from anyforge.cli import login_target, oauth_approval, value_parsers
from anyforge.cli.instances import FAMILIES
from anyforge.cli.setting_sources import SettingSources, read_as
from anyforge.cli.stored_logins import instance_of
from anyforge.client import system_keyring
from anyforge.client.logins import Login, Logins, Secrets
from anyforge.client.oauth import Application, OAuthError
from anyforge.client.scopes import scopes_for
from anyforge.client.stored_tokens import StoredTokens
from anyforge.client.system_keyring import KeyringFailed
from anyforge.errors import ForgeError, SettingsError, ToolError
from anyforge.git.store import Store
from anyforge.settings import Instance, Settings
from anyforge.wiring import accounts
from anyforge.wiring.doctor import examine

TITLES = {"gitlab": "a GitLab", "forgejo": "a Forgejo or Gitea"}
LONGEST_TOKEN = 16_000


@dataclass(frozen=True)
class LoginOptions:
    with_token: bool
    client_id: str | None
    forge_type: str | None
    no_browser: bool
    no_keyring: bool


def _tell(line: str) -> None:
    click.echo(line, err=True)


def log_in(typed: str | None, choices: LoginOptions, settings: Settings, sources: SettingSources) -> None:
    """Sign in to a forge and store the login. `settings` are the explicit ones, with no login among them."""
    if choices.with_token and choices.client_id:
        raise SettingsError("--with-token and --client-id are two ways to sign in. Choose one.")
    store = Logins()
    instance = _forge(typed, choices, settings, sources)
    _tell(f"{instance.url} is {TITLES[instance.family]}.")
    if (earlier := store.find(instance.url)) and earlier.has_headers and not instance.headers:
        _tell("Warning: the keyring did not give the earlier login's headers. If they are needed, give them again.")
    read_only = settings.read_only or instance.read_only
    secrets = _secrets(instance, choices, scopes_for(instance.family, read_only=read_only))
    try:
        username = asyncio.run(accounts.username(instance.with_token(secrets.token)))
    except ForgeError as error:
        cause = "it is wrong, expired or revoked" if error.status == 401 else f"it answered {error.status}"
        raise ToolError(f"{instance.url} does not take this token: {cause}. Nothing was stored.") from None
    login = Login(
        instance.url,
        instance.family,
        username,
        choices.client_id,
        instance.aliases,
        instance.ca_file,
        instance.client_cert,
        instance.client_key,
        read_only=read_only,
    )
    secrets = structs.replace(secrets, headers=instance.headers)
    guard = asyncio.run(_store(store, login, secrets, use_keyring=not choices.no_keyring))
    who = f"{f' as {username}' if username else ''}{', for reading only' if read_only else ''}"
    _tell(f"Signed in{who}. The token is in {store.path}, {guard}")
    _advise(instance.with_token(secrets.token), settings)


async def _store(store: Logins, login: Login, secrets: Secrets, *, use_keyring: bool) -> str:
    """Store a new login, and return the words for what guards its token."""
    guard = "which only you can read."
    async with store.locked():
        try:
            if use_keyring:
                login = structs.replace(login, key_entry=store.own_key_entry())
                guard = "encrypted with a key in the system's keyring."
        except KeyringFailed as failure:
            guard += f" It is not encrypted. {failure}"
        store.add(login, secrets)
    return guard


def _forge(typed: str | None, choices: LoginOptions, settings: Settings, sources: SettingSources) -> Instance:
    known = [*settings.instances, *map(instance_of, Logins().all())]
    # With one forge configured, a checkout from elsewhere is not what is meant.
    if not typed and len(settings.instances) == 1:
        return login_target.with_network_settings(settings.instances[0], sources)
    if not (address := login_target.address_of(typed)):
        raise SettingsError("Name the forge, as in `anyforge login https://gitlab.example.com`.")
    family = FAMILIES.get(choices.forge_type or "")
    if instance := login_target.named_by(
        address, [instance for instance in known if family in (None, instance.family)]
    ):
        return asyncio.run(login_target.at_or_under(login_target.with_network_settings(instance, sources), address))
    return asyncio.run(login_target.discover(address, family, sources))


def _secrets(instance: Instance, choices: LoginOptions, scopes: list[str]) -> Secrets:
    in_browser = not choices.no_browser and oauth_approval.has_browser()
    if choices.client_id:
        try:
            return oauth_approval.approved(Application(instance, choices.client_id), scopes, in_browser=in_browser)
        except OAuthError as refusal:
            if refusal.is_about_the_application:
                raise ToolError(
                    f"{refusal} Check the client id, and that the application is not confidential."
                ) from None
            raise
    if choices.with_token:
        pasted = sys.stdin.buffer.read(LONGEST_TOKEN).decode("utf-8-sig", errors="replace")
    else:
        page = asyncio.run(accounts.token_page(instance))
        page += f"?name=anyforge&scopes={','.join(scopes)}" if instance.family == "gitlab" else ""
        _tell(f"Make a token with the scopes {', '.join(scopes)} at:\n\n  {page}\n")
        if instance.family == "gitlab":
            # GitLab tells its version only to a token.
            _tell("Before GitLab 16.7, that page is /-/profile/personal_access_tokens.\n")
        if in_browser:
            oauth_approval.open_page(page)
        pasted = click.prompt("Paste the token (it is not shown)", hide_input=True, err=True)
    if not pasted.strip():
        raise SettingsError("No token came on standard input.")
    return Secrets(read_as(value_parsers.token, "The token", pasted))


def _advise(instance: Instance, settings: Settings) -> None:
    instance = replace(instance, default_project=None)
    for finding in asyncio.run(examine(instance, replace(settings, instances=(instance,)))):
        if finding.level != "ok":
            _tell(f"Warning: {finding.text}")
    if settings.instances and not any(i.url == instance.url and not i.has_credentials for i in settings.instances):
        _tell("Settings in this environment name another forge or token, and win. Unset them to use this login.")
    _tell("Next: `anyforge config CLIENT` prints your client's config.")


def log_out(typed: str | None, settings: Settings, sources: SettingSources, *, revoke: bool) -> None:
    store = Logins()
    logins = {login.url: login for login in store.all()}
    instances = list(map(instance_of, logins.values()))
    address = login_target.address_of(typed)
    instance = login_target.named_by(address, instances) if address else None
    if not typed and len(instances) == 1:
        instance = instances[0]
    if not instance:
        listed = f"Name one of: {', '.join(logins)}." if logins else "There is none at all."
        raise ToolError(f"No login is stored{f' for {address}' if typed else ' for this folder'}. {listed}")

    async def end(instance: Instance) -> None:
        doubt = await _doubt_about_owner(instance, logins[instance.url], sources)
        # Under the lock, so that no refresh makes a token that outlives this.
        async with store.locked():
            login = store.find(instance.url) or logins[instance.url]
            if doubt:
                outcome = f"Its token was left alone, since it may be another config folder's. {doubt}"
            else:
                outcome = await _revoked(instance, login, sources) if revoke else "The token itself still works."
            store.remove(login)
            try:
                if login.is_in_shared_entry and not doubt:
                    system_keyring.delete(login.url)
            except KeyringFailed:
                outcome += " The keyring may still hold an entry for anyforge: delete it there."
        # Without a cache folder there are no mirrors.
        with suppress(ToolError):
            await Store(settings).discard_all_of(login.url)
        _tell(f"Logged out of {login.url}. {outcome}")

    # Its explicit headers and certificates may be newer than the stored ones.
    asyncio.run(end(next((explicit for explicit in settings.instances if explicit.url == instance.url), instance)))


async def _doubt_about_owner(instance: Instance, login: Login, sources: SettingSources) -> ToolError | None:
    """Return why a token from the keyring's shared entry may not be this login's, or None if it is."""
    try:
        if login.may_be_anothers:
            await StoredTokens(login_target.with_network_settings(instance, sources), login).current()
    except ToolError as error:
        return error
    return None


async def _revoked(instance: Instance, login: Login, sources: SettingSources) -> str:
    try:
        instance, secrets = login_target.with_network_settings(instance, sources), Logins().secrets_of(login)
        if not login.client_id:
            instance = instance.with_token(secrets.token)
            await accounts.revoke_token(instance)
        elif (application := Application(instance, login.client_id)).endpoints.revoke:
            await application.revoke(secrets.refresh_token or secrets.token)
        else:
            raise ToolError("This forge lets no application revoke its own grant.")
    except ToolError as error:
        gitlabs_grants = f"{login.url}/-/user_settings/applications"
        page = gitlabs_grants if login.client_id and login.family == "gitlab" else await accounts.token_page(instance)
        return f"The token was not revoked. {error} Revoke it at {page}"
    return "The token is revoked."
