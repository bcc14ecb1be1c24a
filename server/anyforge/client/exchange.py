"""Make exactly one HTTP request, without retrying, following a redirect or renewing the token."""

from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Any

import httpx2

from anyforge import limits
from anyforge.client import http_errors
from anyforge.client.bodies import request_for
from anyforge.client.connections import IS_A_WRITE
from anyforge.client.dialect import Dialect
from anyforge.client.retries import Retryable
from anyforge.client.routes import ProtocolCall, writes
from anyforge.client.session import Session
from anyforge.client.tokens import basic_credentials
from anyforge.client.write_journal import Journal, Write
from anyforge.errors import ForgeError, ToolError
from anyforge_api.call import Call

ERROR_BODY_BYTES = 64 * 1024


class TooLarge(ToolError):
    pass


class Exchange:
    """Hold a response, and one of the session's request slots, until it is closed."""

    def __init__(self, session: Session, response: httpx2.Response, write: Write | None) -> None:
        self._session, self.response, self.write = session, response, write
        # What was read of a reply that is held in memory.
        self.body = b""

    async def chunks(self, limit: int) -> AsyncGenerator[bytes]:
        # The count is of decompressed bytes, which httpx hands over at most 1 MB at a time.
        size = 0
        async for chunk in self.response.aiter_bytes():
            size += len(chunk)
            if size > limit:
                raise TooLarge(f"The forge's reply passes the limit of {limit // limits.MB} MB. Ask for less of it.")
            yield chunk

    async def close(self) -> None:
        self._session.in_flight.release()
        await self.response.aclose()

    async def failure(self, dialect: Dialect) -> ForgeError:
        """Read and close a response that is no success, and return its error."""
        body = b""
        try:
            with suppress(*http_errors.BROKEN, TooLarge):
                async for chunk in self.chunks(ERROR_BODY_BYTES):
                    body += chunk
        finally:
            await self.close()
        if self.write and self._is_a_refusal(self._session.instance.url + dialect.api_root):
            self.write.state = "refused"
        if blocked := http_errors.of_gateway(self.response, body):
            raise blocked
        return http_errors.of_status(dialect.title, self.response, body)

    def _is_a_refusal(self, api: str) -> bool:
        """Tell whether the response proves that a write did not happen.

        A 302 or 303 within the API may point at what it made.
        """
        response = self.response
        if response.status_code in (302, 303) and response.has_redirect_location:
            return not str(response.request.url.join(response.headers["location"])).startswith(f"{api}/")
        # GitLab also answers 408 when its own work times out midway.
        return response.status_code < 500 and response.status_code != 408


async def send_once(
    session: Session, dialect: Dialect, journal: Journal, call: Call[Any], url: str, token: str | None
) -> Exchange:
    headers = _headers(dialect, call, token)
    if session.instance.headers and url.startswith(f"{session.instance.url}/"):
        headers |= {name.title(): value for name, value in session.instance.headers}
    request = request_for(call, url, headers)
    await session.in_flight.acquire()
    write = journal.record() if writes(call) else None
    request.extensions[IS_A_WRITE] = bool(write)
    try:
        response = await session.client.handle_async_request(request)
    except BaseException as error:
        session.in_flight.release()
        never_sent = isinstance(error, ToolError) or http_errors.was_never_sent(error)
        if write and never_sent:
            write.state = "refused"
        if not isinstance(error, http_errors.BROKEN):
            raise
        failure = http_errors.of_network(session.instance.url, error)
        raise failure if write or never_sent else Retryable(failure) from None
    response.request = request
    return Exchange(session, response, write)


def _headers(dialect: Dialect, call: Call[Any], token: str | None) -> dict[str, str]:
    headers = {"User-Agent": "anyforge", "Accept-Encoding": "gzip"}
    if token:
        basic = isinstance(call, ProtocolCall) and call.basic_auth
        headers["Authorization"] = f"Basic {basic_credentials(token)}" if basic else f"{dialect.auth_scheme} {token}"
    if isinstance(call, ProtocolCall):
        headers.update(call.headers)
    return headers
