"""Supply the token of a stored login, which one process at a time refreshes."""

import asyncio
import time

from anyforge.client.logins import Login, Logins, Secrets
from anyforge.client.tokens import TokenSource
from anyforge.concurrency import in_daemon_thread
from anyforge.errors import ForgeError, ToolError
from anyforge.settings import Instance
from anyforge.structs import replace

MARGIN_SECONDS = 30


def stored_login(url: str) -> Login:
    if not (login := Logins().find(url)):
        raise ForgeError(f"You have logged out of {url}. Run `anyforge login {url}`, then repeat the call.", 401)
    return login


class StoredTokens(TokenSource):
    """Supply the tokens of one sign-in, and never those of a later one: a call must not change its user midway."""

    def __init__(self, instance: Instance, login: Login) -> None:
        super().__init__(None)
        self._instance, self._sign_in, self._logins = instance, login.sign_in, Logins()
        self._expires_at: int | None = None
        self._renewal: asyncio.Task[None] | None = None

    async def current(self) -> str | None:
        if self.token is None or _is_over(self._expires_at):
            await self._replace(None)
        return self.token

    async def renew(self, refused: str | None) -> bool:
        if self.token == refused:
            await self._replace(refused)
        if self.token == refused:
            advice = f"Run `anyforge login {self._instance.url}`, then repeat the call."
            raise ForgeError(f"Unauthorized: the stored token has expired or was revoked. {advice}", 401)
        return True

    async def settle(self) -> None:
        if self._renewal and not self._renewal.done():
            # While the keyring is being asked, no refresh token has been spent.
            if self.awaited:
                self._renewal.cancel()
            await asyncio.wait([self._renewal])

    async def _replace(self, refused: str | None) -> None:
        if not self._renewal or self._renewal.done():
            self._renewal = asyncio.create_task(self._fetch(refused))
            self._renewal.add_done_callback(lambda task: task.cancelled() or task.exception())
        # A refresh token is spent once it is sent, so its successor is stored even if the call is cancelled.
        await asyncio.shield(self._renewal)

    async def _fetch(self, refused: str | None) -> None:
        login, secrets = await self._read()
        if _needs_refresh(login, secrets, refused):
            async with self._logins.locked():
                # Another process may have had its turn first.
                login, secrets = await self._read()
                if _needs_refresh(login, secrets, refused):
                    secrets = await self._refreshed(login, secrets)
                    await asyncio.to_thread(self._logins.update, login, secrets)
        if login.may_be_anothers and secrets.token != refused:
            try:
                await self._require_owner(login, secrets.token)
            except ForgeError as error:
                if error.status != 401 or refused:
                    raise
                return await self._fetch(secrets.token)
        self.token = secrets.token
        self._expires_at = secrets.expires_at if secrets.refresh_token else None
        return None

    async def _read(self) -> tuple[Login, Secrets]:
        if (login := stored_login(self._instance.url)).sign_in != self._sign_in:
            raise ToolError(f"The login to {login.url} was replaced during this call. Call again to use the new one.")
        self.awaited = "the system's keyring, which may be locked"
        try:
            return login, await asyncio.wrap_future(in_daemon_thread(lambda: self._logins.secrets_of(login)))
        finally:
            self.awaited = None

    async def _require_owner(self, login: Login, token: str) -> None:
        from anyforge.client.oauth import owner_of

        if (owner := await owner_of(self._instance.with_token(token))) != login.username:
            raise ToolError(
                f"The keyring's token for {login.url} is {owner or 'another user'}'s, not the one that this config "
                f"folder stored{f' for {login.username}' if login.username else ''}, so it is not used. "
                f"Run `anyforge login {login.url}`."
            )

    async def _refreshed(self, login: Login, secrets: Secrets) -> Secrets:
        from anyforge.client.oauth import Application, OAuthError

        assert login.client_id and secrets.refresh_token
        try:
            fresh = await Application(self._instance, login.client_id).refresh(secrets.refresh_token)
        except OAuthError as refusal:
            again = f"anyforge login {login.url} --client-id {login.client_id}"
            raise ForgeError(f"The login has ended. {refusal} Run `{again}`, then repeat the call.", 401) from None
        return replace(fresh, headers=secrets.headers)


def _is_over(expires_at: int | None) -> bool:
    return expires_at is not None and expires_at - MARGIN_SECONDS < time.time()


def _needs_refresh(login: Login, secrets: Secrets, refused: str | None) -> bool:
    return bool(login.client_id and secrets.refresh_token) and (
        secrets.token == refused or _is_over(secrets.expires_at)
    )
