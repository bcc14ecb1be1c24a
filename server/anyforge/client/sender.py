"""Send one tool call's requests. From the outside in: policy, retries, redirects and renewing the token, one send."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager
from typing import Any, Generic, TypeVar

import httpx2
from msgspec import Struct

from anyforge import limits
from anyforge.client import decoding, http_errors
from anyforge.client.allowlist import Allowlist, Scope
from anyforge.client.closing_keywords import projects_closed_by
from anyforge.client.deadline import Deadline
from anyforge.client.dialect import Dialect
from anyforge.client.exchange import Exchange, TooLarge, send_once
from anyforge.client.project_addressing import DecodingProxy, SlashWorkaround, encodes_a_slash, in_project
from anyforge.client.redirects import StorageRedirect, next_url
from anyforge.client.retries import RETRIED_STATUSES, Retryable, retried
from anyforge.client.routes import Site, writes
from anyforge.client.session import Session
from anyforge.client.shared_reads import SharedReads
from anyforge.client.write_journal import Journal, Write
from anyforge.concurrency import in_thread
from anyforge.errors import ForgeError, Interrupted, NotFound, ToolError, if_found
from anyforge.text.names import quoted
from anyforge_api.call import Call

T = TypeVar("T")

# How long before the deadline we stop waiting for what follows a write, to report its success in time.
RECEIPT_SECONDS = 0.25


class Reply(Struct, Generic[T], frozen=True):
    value: T
    status: int
    headers: httpx2.Headers


class Download(Struct, frozen=True):
    status: int
    headers: httpx2.Headers
    chunks: AsyncIterator[bytes]


class Sender:
    def __init__(
        self,
        session: Session,
        dialect: Dialect,
        *,
        read_only: bool,
        deadline: Deadline,
        slash_workaround: Callable[["Sender"], SlashWorkaround] | None = None,
    ) -> None:
        self.session, self.dialect, self.deadline = session, dialect, deadline
        self.site = session.instance.url
        self.allowlist = Allowlist(session.instance, self._path_by_id)
        self.journal, self.shared_reads = Journal(), SharedReads()
        # Awaited before each write, with the project that it goes to. It raises if the write may not go out.
        self.before_write: Callable[[Call[Any], str | None], Awaitable[None]] | None = None
        # Rewrites a JSON reply, given its route and project. It may send requests of its own.
        self.screen: Callable[[bytes, str, str | None], Awaitable[bytes]] | None = None
        self._urls = Site(self.site, dialect)
        self._read_only = read_only
        self.decoding_proxy = DecodingProxy(session, slash_workaround(self) if slash_workaround else None)

    async def send(self, call: Call[T], scope: Scope = None, *, step: str | None = None) -> T:
        """Send a call and return its decoded reply. `step` says what a write did, should the call fail later."""
        if step is None:
            return (await self.reply(call, scope)).value
        with self.journal.step(step):
            return (await self.reply(call, scope)).value

    async def find(self, call: Call[T], scope: Scope = None) -> T | None:
        """Send a call and return its decoded reply, or None for a 404."""
        return await if_found(self.send(call, scope))

    async def reply(self, call: Call[T], scope: Scope = None) -> Reply[T]:
        await self._permit(call, scope)
        if writes(call):
            try:
                return await self._reply_wherever_it_moved(call, scope)
            finally:
                self.shared_reads.forget()
        if call.path not in self.dialect.shared_routes:
            return await self._reply_wherever_it_moved(call, scope)
        key = self._urls.url_of(call), call.returns, scope
        return await self.shared_reads.get(key, lambda: self._reply_wherever_it_moved(call, scope))

    async def _reply_wherever_it_moved(self, call: Call[T], scope: Scope) -> Reply[T]:
        try:
            return await self.unchecked_reply(call, scope)
        except ForgeError as error:
            # GitLab redirects reads of a moved project, but refuses writes to its old path.
            old = self._project_of(call) if http_errors.has_moved(error.status, error.detail) else None
            if not old or not (new := await self._path_by_id(old)):
                raise
        call = in_project(call, new)
        await self._permit(call, scope)
        return await self.unchecked_reply(call, scope)

    @asynccontextmanager
    async def stream(
        self, call: Call[Any], scope: Scope = None, *, offsite: StorageRedirect | None = None
    ) -> AsyncIterator[Download]:
        """Stream a read's body. With `offsite`, follow a redirect to object storage, without the token.

        The stream holds one of the session's request slots, so send nothing else while it is open.
        """
        assert not writes(call)
        await self._permit(call, scope)
        exchange = await retried(lambda: self._open(call, scope, offsite), self.deadline.seconds_left)
        response = exchange.response
        try:
            # A file's own bytes are never served as HTML, unless they were uploaded as an attachment.
            if http_errors.is_html(response) and "content-disposition" not in response.headers:
                raise http_errors.not_the_api(self.site)
            async with aclosing(exchange.chunks(limits.STREAMED_BYTES)) as chunks:
                yield Download(response.status_code, response.headers, chunks)
        except http_errors.BROKEN as error:
            raise Interrupted(str(http_errors.of_network(self.site, error))) from None
        finally:
            await exchange.close()

    async def location(self, call: Call[Any], scope: Scope = None) -> str | None:
        """Return the URL that a read is redirected to, without going there."""
        assert not writes(call)
        await self._permit(call, scope)

        async def attempt() -> str | None:
            url, token = self._urls.url_of(call), await self.session.tokens.current()
            exchange = await send_once(self.session, self.dialect, self.journal, call, url, token)
            if not exchange.response.is_success and not exchange.response.has_redirect_location:
                raise await exchange.failure(self.dialect)
            await exchange.close()
            return exchange.response.headers["location"] if exchange.response.has_redirect_location else None

        return await retried(attempt, self.deadline.seconds_left)

    async def _permit(self, call: Call[Any], scope: Scope) -> None:
        if self._read_only and writes(call):
            raise ToolError("This server is read-only, so nothing was written.")
        if self.allowlist:
            await self._check_allowlist(call, scope)
        if self.before_write and writes(call):
            await self.before_write(call, self._touched_by(call, scope))

    async def _check_allowlist(self, call: Call[Any], scope: Scope) -> None:
        await self.allowlist.check(project := self._project_of(call), scope)
        # Git's routes are outside the API, so there only the scope names the project.
        project = project or (scope if isinstance(scope, str) else None)
        if project and writes(call):
            own = (await self.allowlist.path_of(project) if project.isdigit() else project) or project
            closed = await in_thread(lambda: list(projects_closed_by(call, own, self.site)))
            if outside := [path for path in closed if not self.allowlist.allows(path)]:
                raise ToolError(
                    f"This text would close an issue of {quoted(outside[0])}, which is outside ANYFORGE_PROJECTS. "
                    "Mention the issue on a line without a word such as closes or fixes."
                )

    def _project_of(self, call: Call[Any]) -> str | None:
        return self._urls.project_in(self._urls.url_of(call))

    def _touched_by(self, call: Call[Any], scope: Scope) -> str | None:
        return self._project_of(call) or (scope if isinstance(scope, str) else None)

    async def _path_by_id(self, number: str) -> str | None:
        reply = await if_found(self.unchecked_reply(self.dialect.project_by_id(number), None))
        return self.dialect.path_of_project(reply.value) if reply else None

    async def unchecked_reply(self, call: Call[T], scope: Scope = None) -> Reply[T]:
        """Send a call without the allowlist's check, for the look-ups that the client makes for itself."""

        async def attempt() -> Reply[T]:
            exchange = await self._open(call, scope)
            try:
                write = exchange.write
                value = await (self._receipt(call, exchange, write) if write else self._value(call, exchange))
            finally:
                await exchange.close()
            is_json = "json" in exchange.response.headers.get("content-type", "") or call.returns not in (bytes, str)
            # Only now, when the request's slot is free for the screen's own.
            if self.screen and is_json and call.returns is not None:
                screened = await self.screen(exchange.body, call.path, self._touched_by(call, scope))
                if screened is not exchange.body:
                    value = await decoding.decoded(screened, call.returns) if screened else decoding.blank(call.returns)
            return Reply(value, exchange.response.status_code, exchange.response.headers)

        if writes(call) or not self.journal.done:
            return await retried(attempt, self.deadline.seconds_left)
        # A read after a write ends early, so that the handler still has time to report the write.
        try:
            async with asyncio.timeout_at(self.deadline.at - RECEIPT_SECONDS):
                return await retried(attempt, lambda: self.deadline.seconds_left() - RECEIPT_SECONDS)
        except TimeoutError:
            raise ToolError("A read timed out (ANYFORGE_TIMEOUT): the forge is slow or stuck.") from None

    async def _value(self, call: Call[Any], exchange: Exchange) -> Any:
        try:
            body = b"".join([chunk async for chunk in exchange.chunks(limits.REPLY_BYTES)])
        except http_errors.BROKEN as error:
            raise Retryable(http_errors.of_network(self.site, error)) from None
        exchange.body = body
        value = await self._decoded(call, exchange.response, body)
        if value is None and call.returns not in (None, Any):
            raise ToolError(f"{self.site} sent a reply that is not the API's JSON. Check the URL and any proxy.")
        return value

    async def _receipt(self, call: Call[Any], exchange: Exchange, write: Write) -> Any:
        """Read the reply to a write.

        The status proves the write whatever becomes of the body, unless that is a proxy's page.
        """
        body, status = bytearray(), exchange.response.status_code
        try:
            async with asyncio.timeout_at(self.deadline.at - RECEIPT_SECONDS):
                async for chunk in exchange.chunks(limits.REPLY_BYTES):
                    body += chunk
        except (*http_errors.BROKEN, TooLarge, TimeoutError):
            # A gateway can send 200 and blanks while it still waits. The forge itself starts its reply at once.
            if status == 200 and not body.strip():
                raise ToolError(f"The reply from {self.site} timed out or broke off before it said anything.") from None
        exchange.body = bytes(body)
        value = await self._decoded(call, exchange.response, exchange.body)
        write.state = "done"
        if value is not None:
            return value
        write.reply_unreadable = call.returns not in (None, Any) and status != 204
        return decoding.blank(call.returns)

    async def _decoded(self, call: Call[Any], response: httpx2.Response, body: bytes) -> Any:
        if http_errors.is_a_page(response, body) and call.path not in self.dialect.routes_that_render:
            raise http_errors.not_the_api(self.site)
        try:
            return await decoding.decoded(body, call.returns)
        except (ValueError, RecursionError):
            return None

    async def _open(self, call: Call[Any], scope: Scope, offsite: StorageRedirect | None = None) -> Exchange:
        """Send a call and return its successful response, unread. A write is sent again only after a plain refusal."""
        if not self.decoding_proxy.is_known:
            try:
                return await self._follow(call, scope, offsite)
            except NotFound as error:
                if not (error.is_about_the_route and encodes_a_slash(call) and await self.decoding_proxy.is_there()):
                    raise
        return await self._follow(await self.decoding_proxy.avoided(call, self._project_of(call)), scope, offsite)

    async def _follow(self, call: Call[Any], scope: Scope, offsite: StorageRedirect | None) -> Exchange:
        url, renewed, tokens = self._urls.url_of(call), False, self.session.tokens
        for _ in range(limits.REDIRECTS + 1):
            on_site = self._urls.holds(url)
            token = await tokens.current() if on_site else None
            exchange = await send_once(self.session, self.dialect, self.journal, call, url, token)
            if (response := exchange.response).is_success:
                return exchange
            # This frees its slot, which a redirect's policy check may need.
            error = await exchange.failure(self.dialect)
            if response.has_redirect_location:
                url = await next_url(self._urls, self.allowlist, call, response, scope, offsite)
            elif error.status == 401 and on_site and not renewed and await tokens.renew(token):
                renewed = True
            elif error.status in RETRIED_STATUSES and not exchange.write:
                raise Retryable(error, error.retry_after)
            else:
                raise error
        raise ToolError(f"{self.site} keeps redirecting. Check the configured URL.")
