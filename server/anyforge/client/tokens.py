"""Supply a session's token, either fixed or from a command."""

import asyncio
import base64
import math
import os
import re
import shlex
import shutil
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

from anyforge.errors import ForgeError, ToolError
from anyforge.settings import is_token

BARE_HELPER = re.compile(r"git(\.exe)?[ -]credential-\S+|\S+ auth git-credential")


class TokenSource:
    """Supply a token that never changes, or none."""

    def __init__(self, token: str | None) -> None:
        # The one in use, for hiding it in results.
        self.token = token
        # What the token is being waited for from, so that a time-out is not blamed on the forge.
        self.awaited: str | None = None
        # When the token is due to be replaced by one that this source cannot get.
        self.ends_at = math.inf

    async def current(self) -> str | None:
        return self.token

    async def renew(self, refused: str | None) -> bool:
        """Try to replace a token that the forge refused, and tell whether there now is another."""
        return False

    async def settle(self) -> None:
        """Wait for a refresh that is under way, which must not be cut off when the process ends."""


class CommandTokens(TokenSource):
    def __init__(self, command: str, site: str, token: str | None) -> None:
        super().__init__(token)
        self._command, self._site = command, site
        self._renewing = asyncio.Lock()

    async def current(self) -> str | None:
        if self.token is None:
            await self.renew(None)
        return self.token

    async def renew(self, refused: str | None) -> bool:
        async with self._renewing:
            if self.token == refused:
                self.awaited = "the token command"
                try:
                    self.token = await _run_token_command(self._command, self._site)
                except ToolError:
                    self.awaited = None
                    raise
                self.awaited = None
        return self.token != refused


class SignedInTokens(TokenSource):
    """Supply the forge's token of an HTTP caller who signed in by OAuth. Only their client can have it renewed."""

    def __init__(self, token: str, ends_at: float, on_refusal: Callable[[], object]) -> None:
        super().__init__(token)
        self.ends_at, self._on_refusal = ends_at, on_refusal

    async def renew(self, refused: str | None) -> bool:
        self._on_refusal()
        raise ForgeError(
            "Unauthorized: the forge's token for this sign-in has ended. Call again: your client then renews it, or "
            "asks you to sign in.",
            401,
        )


def basic_credentials(token: str) -> str:
    return base64.b64encode(f"oauth2:{token}".encode()).decode()


async def _run_token_command(command: str, site: str) -> str:
    """Run the token command as git runs a credential helper. A command that is no helper just prints the token."""
    url, pipe = urlsplit(site), asyncio.subprocess.PIPE
    try:
        program, *arguments = _with_operation(shlex.split(command))
        process = await asyncio.create_subprocess_exec(
            # Windows finds a program such as bw.cmd only by its full name.
            shutil.which(program) or program,
            *arguments,
            stdin=pipe,
            stdout=pipe,
            stderr=asyncio.subprocess.DEVNULL,
            env={**os.environ, "GIT_TERMINAL_PROMPT": "0"},
        )
    except (OSError, ValueError) as error:
        raise ToolError(f"The token command could not be run: {error}") from None
    try:
        output, _ = await process.communicate(f"protocol={url.scheme}\nhost={url.netloc}\n\n".encode())
    finally:
        if process.returncode is None:
            process.kill()
            # A child of the command can keep its output open, and the wait going.
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), 1)
    # Its output may hold a secret, so it is not shown.
    if process.returncode:
        raise ToolError(f"The token command exited with {process.returncode}. Run it in a shell to see why.")
    said = output.decode(errors="replace").strip()
    passwords = (line.removeprefix("password=") for line in said.splitlines() if line.startswith("password="))
    if not is_token(token := next(passwords, said)):
        raise ToolError(
            f"The token command must print the token and nothing else, or be a git credential helper for {url.netloc}."
        )
    return token


def _with_operation(words: list[str]) -> list[str]:
    """Complete a credential helper that was copied from git's config, where it may start with ! and lacks its `get`."""
    words = [words[0].removeprefix("!"), *words[1:]]
    return [*words, "get"] if BARE_HELPER.fullmatch(" ".join(map(os.path.basename, words))) else words
