"""One user's lasting link to one instance. Nothing in it is shared with another token."""

import asyncio
import base64
import shlex
import ssl
import sys
from functools import cache
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx2
import truststore

from anyforge import limits
from anyforge.errors import ToolError
from anyforge.settings import Instance, is_token

Transport = httpx2.AsyncBaseTransport


@cache
def _trust(ca_file: str | None, *, used: bool) -> ssl.SSLContext:
    context: ssl.SSLContext
    if used and sys.platform == "linux" and ssl.get_default_verify_paths().cafile:
        # The store that truststore would use here, but read once: it parses the bundle again for each connection.
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.load_default_certs()
    else:
        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if ca_file:
        try:
            context.load_verify_locations(ca_file)
        except OSError:
            raise ToolError(f"The CA file {ca_file} holds no certificate that can be read. It must be PEM.") from None
    return context


class Session:
    def __init__(self, instance: Instance, transport: Transport | None = None) -> None:
        self.instance = instance
        self.token = instance.token
        self.facts: dict[str, object] = {}
        """What cannot change while the process runs, such as which forge this is."""
        self.in_flight = asyncio.Semaphore(limits.REQUESTS_IN_FLIGHT)
        self._renewing = asyncio.Lock()
        try:
            self.client = httpx2.AsyncClient(
                transport=transport,
                verify=_trust(instance.ca_file, used=transport is None and instance.url.startswith("https:")),
                # The call's deadline is the only time-out.
                timeout=None,
                cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
            )
        except (ValueError, httpx2.InvalidURL):
            # Not quoted, since a proxy's URL can hold a password.
            raise ToolError("HTTPS_PROXY, HTTP_PROXY, ALL_PROXY or NO_PROXY holds an invalid address.") from None

    async def current_token(self) -> str | None:
        if self.token is None:
            await self.renew_token(None)
        return self.token

    async def renew_token(self, refused: str | None) -> bool:
        """Run the token command, if there is one, and say whether that gave another token."""
        if self.instance.token_command:
            async with self._renewing:
                if self.token == refused:
                    self.token = await _run_token_command(self.instance.token_command)
        return self.token != refused


def basic_credentials(token: str) -> str:
    return base64.b64encode(f"oauth2:{token}".encode()).decode()


async def _run_token_command(command: str) -> str:
    quiet = asyncio.subprocess.DEVNULL
    try:
        process = await asyncio.create_subprocess_exec(
            *shlex.split(command), stdin=quiet, stdout=asyncio.subprocess.PIPE, stderr=quiet
        )
    except (OSError, ValueError) as error:
        raise ToolError(f"The token command could not be run: {error}") from None
    try:
        output, _ = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
    # Its output may hold a secret, so it is not shown.
    if process.returncode:
        raise ToolError(f"The token command exited with {process.returncode}. Run it in a shell to see why.")
    if not is_token(token := output.decode(errors="replace").strip()):
        raise ToolError("The token command must print the token and nothing else.")
    return token
