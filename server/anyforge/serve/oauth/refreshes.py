"""Spend each of the forge's refresh tokens once, however many calls of a client ask at the same time.

A client that is refused a refresh signs out, so those that come second get the first one's answer.
"""

import logging
from contextlib import AsyncExitStack, suppress

from anyforge.cache import DiskCache, cache_folder, digest
from anyforge.client.logins import Secrets
from anyforge.client.oauth import Application
from anyforge.errors import ToolError
from anyforge.locks import FileMutex
from anyforge.serve.oauth.sealed_tokens import RefreshAnswer, Seal, seconds_from_now

log = logging.getLogger("anyforge")

REPEATED_SECONDS = 30


class Refreshes:
    """Share each answer, sealed, with the workers that have the same cache folder."""

    def __init__(self, application: Application, seal: Seal, cache_dir: str | None) -> None:
        self._application, self._seal, self._cache_dir = application, seal, cache_dir
        self._answers = DiskCache(cache_dir, "refreshes", kept_seconds=REPEATED_SECONDS)

    async def refresh(self, client_id: str, forge_token: str) -> Secrets:
        name = digest(client_id, forge_token)
        async with AsyncExitStack() as held:
            # Without the cache folder a lone refresh still works.
            with suppress(OSError, ToolError):
                # Tokens share 256 locks, so that lock files do not pile up.
                await held.enter_async_context(
                    FileMutex(cache_folder(self._cache_dir, "locks") / f"refresh-{name[:2]}")
                )
                if earlier := self._seal.open((self._answers.read(name) or b"").decode("latin-1"), RefreshAnswer):
                    return earlier.secrets
            secrets = await self._application.refresh(forge_token)
            try:
                answer = RefreshAnswer(seconds_from_now(REPEATED_SECONDS), secrets)
                self._answers.write(name, self._seal.close(answer).encode())
                self._answers.sweep()
            except OSError as error:
                log.warning("a refresh cannot be repeated", extra={"fields": {"cause": str(error)}})
            return secrets
