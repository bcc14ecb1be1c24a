"""Sends one tool call's requests."""

import asyncio
import re
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar
from urllib.parse import unquote

import httpx2
import msgspec

from anyforge import limits
from anyforge.errors import ForgeError, Interrupted, NotFound, ToolError
from anyforge.forges.http import decoding, failures
from anyforge.forges.http.dialect import Dialect
from anyforge.forges.http.policy import Allowlist, Scope
from anyforge.forges.http.retries import RETRIED_STATUSES, Passing, retried
from anyforge.forges.http.routes import SiteCall, path_and_query, writes
from anyforge.forges.http.session import Session, basic_credentials
from anyforge_api.call import Call

T = TypeVar("T")

ERROR_BODY_BYTES = 64 * 1024
# How long before the deadline we stop waiting for what follows a write, to report its success in time.
RECEIPT_SECONDS = 0.25
GIT_SERVICE = re.compile(r"/(.+?)(?:\.wiki)?(?:\.git)?/(?:info/refs|git-upload-pack)")


@dataclass(frozen=True)
class Reply(Generic[T]):
    value: T
    status: int
    headers: httpx2.Headers


@dataclass(frozen=True)
class Download:
    status: int
    headers: httpx2.Headers
    chunks: AsyncIterator[bytes]


class Storage(msgspec.Struct, frozen=True):
    """Lets a download follow a redirect to another origin."""

    key: str | None = None
    """A segment that the stored object's path has. Give it where a forge's user can choose the redirect's target."""


class TooLarge(ToolError):
    pass


class Sender:
    def __init__(self, session: Session, dialect: Dialect, *, read_only: bool, deadline: float) -> None:
        self.session, self.dialect = session, dialect
        self.site = session.instance.url
        self.allowlist = Allowlist(session.instance.projects, self._path_by_id, *session.instance.further_allowlists)
        self.requests = 0
        self.writes_done = 0
        self.writes_in_doubt = 0
        """Writes that were sent and whose outcome is unknown."""
        self.missed_a_receipt = False
        """Whether a write succeeded with a reply that could not be read."""
        self._api = self.site + dialect.api_root
        self._read_only = read_only
        self._deadline = deadline

    @property
    def seconds_left(self) -> float:
        return self._deadline - asyncio.get_running_loop().time()

    async def send(self, call: Call[T], scope: Scope = None) -> T:
        return (await self.reply(call, scope)).value

    async def find(self, call: Call[T], scope: Scope = None) -> T | None:
        """None for a 404, and for nothing else."""
        try:
            return await self.send(call, scope)
        except NotFound:
            return None

    async def reply(self, call: Call[T], scope: Scope = None) -> Reply[T]:
        await self._permit(call, scope)
        try:
            return await self._unchecked_reply(call, scope)
        except ForgeError as error:
            # GitLab redirects reads of a moved project, but refuses writes to its old path.
            old = self._project_in(self._url(call)) if failures.has_moved(error.status, error.detail) else None
            if not old or not (new := await self._path_by_id(old)):
                raise
        call = replace(call, path_values=call.path_values | {next(iter(call.path_values)): new})
        await self._permit(call, scope)
        return await self._unchecked_reply(call, scope)

    @asynccontextmanager
    async def stream(
        self, call: Call[Any], scope: Scope = None, *, offsite: Storage | None = None
    ) -> AsyncIterator[Download]:
        """A read's body in pieces. With `offsite`, a redirect to object storage is followed, without the token.

        The stream holds one of the session's request slots, so send nothing else while it is open.
        """
        assert not writes(call)
        await self._permit(call, scope)
        response = await retried(lambda: self._open(call, scope, offsite=offsite), lambda: self.seconds_left)
        try:
            # A file's own bytes are never served as HTML, unless they were uploaded as an attachment.
            if failures.is_html(response) and "content-disposition" not in response.headers:
                raise failures.not_the_api(self.site)
            async with aclosing(self._chunks(response, limits.STREAMED_BYTES)) as chunks:
                yield Download(response.status_code, response.headers, chunks)
        except failures.BROKEN as error:
            raise Interrupted(str(failures.of_network(self.site, error))) from None
        finally:
            await self._close(response)

    async def _permit(self, call: Call[Any], scope: Scope) -> None:
        if self._read_only and writes(call):
            raise ToolError("This server is read-only, so nothing was written.")
        if self.allowlist:
            await self.allowlist.check(self._project_in(self._url(call)), scope)

    def _url(self, call: Call[Any]) -> str:
        return (self.site if isinstance(call, SiteCall) else self._api) + path_and_query(call)

    def _project_in(self, url: str) -> str | None:
        match = self.dialect.project_in_route.match(url, len(self._api)) if url.startswith(self._api) else None
        return unquote(match[match.lastindex or 0]) if match else None

    async def _path_by_id(self, number: str) -> str | None:
        try:
            reply = await self._unchecked_reply(self.dialect.project_by_id(number), None)
        except NotFound:
            return None
        return self.dialect.path_of_project(reply.value)

    async def _unchecked_reply(self, call: Call[T], scope: Scope) -> Reply[T]:
        async def attempt() -> Reply[T]:
            response = await self._open(call, scope)
            try:
                value = await (self._receipt if writes(call) else self._value)(call, response)
            finally:
                await self._close(response)
            return Reply(value, response.status_code, response.headers)

        if not self.writes_done or writes(call):
            return await retried(attempt, lambda: self.seconds_left)
        # A read after a write ends early, so that the handler still has time to report the write.
        try:
            async with asyncio.timeout_at(self._deadline - RECEIPT_SECONDS):
                return await retried(attempt, lambda: self.seconds_left - RECEIPT_SECONDS)
        except TimeoutError:
            raise ToolError("A read timed out (ANYFORGE_TIMEOUT): the forge is slow or stuck.") from None

    async def _value(self, call: Call[Any], response: httpx2.Response) -> Any:
        try:
            value = self._decoded(call, response, await self._body(response))
        except failures.BROKEN as error:
            raise Passing(failures.of_network(self.site, error)) from None
        if value is None and call.returns not in (None, Any):
            raise ToolError(f"{self.site} sent a reply that is not the API's JSON. Check the URL and any proxy.")
        return value

    async def _receipt(self, call: Call[Any], response: httpx2.Response) -> Any:
        """The status says that the write happened, whatever becomes of the body, unless that is a proxy's page."""
        body = bytearray()
        try:
            async with asyncio.timeout_at(self._deadline - RECEIPT_SECONDS):
                async for chunk in self._chunks(response, limits.REPLY_BYTES):
                    body += chunk
        except (*failures.BROKEN, TooLarge, TimeoutError):
            # A gateway can send 200 and blanks while it still waits. The forge itself starts its reply at once.
            if response.status_code == 200 and not body.strip():
                raise ToolError(f"The reply from {self.site} timed out or broke off before it said anything.") from None
        value = self._decoded(call, response, bytes(body))
        self.writes_in_doubt -= 1
        self.writes_done += 1
        if value is not None:
            return value
        self.missed_a_receipt |= call.returns not in (None, Any) and response.status_code != 204
        return decoding.blank(call.returns)

    async def _body(self, response: httpx2.Response) -> bytes:
        return b"".join([chunk async for chunk in self._chunks(response, limits.REPLY_BYTES)])

    def _decoded(self, call: Call[Any], response: httpx2.Response, body: bytes) -> Any:
        if failures.is_a_page(response, body) and call.path not in self.dialect.routes_that_render:
            raise failures.not_the_api(self.site)
        try:
            return decoding.decode(body, call.returns)
        except (ValueError, RecursionError):
            return None

    async def _chunks(self, response: httpx2.Response, limit: int) -> AsyncGenerator[bytes]:
        # The count is of decompressed bytes, which httpx hands over at most 1 MB at a time.
        size = 0
        async for chunk in response.aiter_bytes():
            size += len(chunk)
            if size > limit:
                raise TooLarge(f"The forge's reply passes the limit of {limit // limits.MB} MB. Ask for less of it.")
            yield chunk

    async def _open(self, call: Call[Any], scope: Scope, *, offsite: Storage | None = None) -> httpx2.Response:
        """A successful response, unread, for `_close` to end. A write is sent again only after a plain refusal."""
        url, writing, renewed = self._url(call), writes(call), False
        for _ in range(limits.REDIRECTS + 1):
            on_site = url.startswith(f"{self.site}/")
            token = await self.session.current_token() if on_site else None
            response = await self._exchange(self._request(call, url, token), writing)
            if response.is_success:
                return response
            error = await self._failure(response)
            if writing and self._is_a_refusal(response):
                self.writes_in_doubt -= 1
            if response.has_redirect_location:
                url = await self._redirected(call, response, scope, offsite)
            elif error.status == 401 and on_site and not renewed and await self.session.renew_token(token):
                renewed = True
            elif error.status in RETRIED_STATUSES and not writing:
                raise Passing(error, failures.retry_after(response))
            else:
                raise error
        raise ToolError(f"{self.site} keeps redirecting. Check the configured URL.")

    def _is_a_refusal(self, response: httpx2.Response) -> bool:
        """A 302 or 303 within the API may point at what a write has made."""
        if response.status_code in (302, 303) and response.has_redirect_location:
            return not str(response.request.url.join(response.headers["location"])).startswith(f"{self._api}/")
        return response.status_code < 500

    def _request(self, call: Call[Any], url: str, token: str | None) -> httpx2.Request:
        headers = {"User-Agent": "anyforge", "Accept-Encoding": "gzip"}
        if token:
            basic = isinstance(call, SiteCall) and call.basic_auth
            headers["Authorization"] = (
                f"Basic {basic_credentials(token)}" if basic else f"{self.dialect.auth_scheme} {token}"
            )
        if call.body is not None:
            headers["Content-Type"] = "application/json"
        if isinstance(call, SiteCall):
            headers.update(call.headers)
        content = call.body if call.body is None or isinstance(call.body, bytes) else msgspec.json.encode(call.body)
        try:
            return httpx2.Request(call.method, url, headers=headers, content=content)
        except httpx2.InvalidURL as error:
            raise ToolError(f"The arguments do not make a valid request: {error}") from None

    async def _exchange(self, request: httpx2.Request, writing: bool) -> httpx2.Response:
        """A slot is held from here to `_close` alone: a redirect's policy check may need one of its own."""
        await self.session.in_flight.acquire()
        self.requests += 1
        self.writes_in_doubt += writing
        try:
            return await self.session.client.send(request, stream=True)
        except BaseException as error:
            self.session.in_flight.release()
            if not isinstance(error, failures.BROKEN):
                raise
            never_sent = isinstance(error, failures.NEVER_SENT)
            self.writes_in_doubt -= writing and never_sent
            failure = failures.of_network(self.site, error)
            raise failure if writing or never_sent else Passing(failure) from None

    async def _close(self, response: httpx2.Response) -> None:
        self.session.in_flight.release()
        await response.aclose()

    async def _failure(self, response: httpx2.Response) -> ForgeError:
        body = b""
        try:
            with suppress(*failures.BROKEN, TooLarge):
                async for chunk in self._chunks(response, ERROR_BODY_BYTES):
                    body += chunk
        finally:
            await self._close(response)
        return failures.of_status(self.dialect.title, response, body)

    async def _redirected(
        self, call: Call[Any], response: httpx2.Response, scope: Scope, offsite: Storage | None
    ) -> str:
        """Where to repeat the request, with the same method: turning a write into a GET would lose it silently."""
        target = response.request.url.join(response.headers["location"])
        url = str(target)
        moved = response.status_code in (301, 307, 308)
        if url.startswith(f"{self._api}/") and (moved or not writes(call)):
            if self.allowlist:
                await self.allowlist.check(self._project_in(url), scope)
            return url
        on_site = url.startswith(f"{self.site}/")
        if on_site and moved and isinstance(call, SiteCall):
            if not self.allowlist:
                return url
            if repository := GIT_SERVICE.fullmatch(unquote(url.removeprefix(self.site).partition("?")[0])):
                await self.allowlist.check(None, repository[1])
                return url
        in_storage = offsite is not None and (offsite.key is None or offsite.key in target.path.split("/"))
        if in_storage and not on_site and target.scheme in ("https", response.request.url.scheme):
            return url
        raise failures.stray_redirect(self.site, target)
