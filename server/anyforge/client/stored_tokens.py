"""Supply the token of a stored login, which one process at a time refreshes."""

import asyncio
import time

from anyforge.client.logins import Login, Logins, Secrets
from anyforge.client.tokens import TokenSource
from anyforge.errors import ForgeError
from anyforge.settings import Instance
from anyforge.structs import replace

MARGIN_SECONDS = 30


class StoredTokens(TokenSource):
    def __init__(self, instance: Instance) -> None:
        super().__init__(None)
        self._instance, self._logins = instance, Logins()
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
            await asyncio.wait([self._renewal])

    async def _replace(self, refused: str | None) -> None:
        if not self._renewal or self._renewal.done():
            self._renewal = asyncio.create_task(self._fetch(refused))
            self._renewal.add_done_callback(lambda task: task.cancelled() or task.exception())
        # A refresh token is spent once it is sent, so its successor is stored even if the call is cancelled.
        await asyncio.shield(self._renewal)

    async def _fetch(self, refused: str | None) -> None:
        login, secrets = await asyncio.to_thread(self._read)
        if _needs_refresh(secrets, refused):
            async with self._logins.locked():
                # Another process may have had its turn first.
                login, secrets = await asyncio.to_thread(self._read)
                if _needs_refresh(secrets, refused):
                    secrets = await self._refreshed(login, secrets)
                    await asyncio.to_thread(self._logins.save, login, secrets, use_keyring=not login.secrets)
        self.token = secrets.token
        self._expires_at = secrets.expires_at if secrets.refresh_token else None

    def _read(self) -> tuple[Login, Secrets]:
        url = self._instance.url
        if not (login := self._logins.find(url)):
            raise ForgeError(f"You have logged out of {url}. Run `anyforge login {url}`, then repeat the call.", 401)
        return login, self._logins.secrets_of(login)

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


def _needs_refresh(secrets: Secrets, refused: str | None) -> bool:
    return bool(secrets.refresh_token) and (secrets.token == refused or _is_over(secrets.expires_at))
