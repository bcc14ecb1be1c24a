"""Pool the connections to a forge, with TLS and proxies. Each is a transport of its own, so its idle time is known."""

import ipaddress
import socket
import ssl
import sys
import time
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress
from functools import cache
from typing import cast
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx2
import truststore

from anyforge import limits
from anyforge.errors import ToolError
from anyforge.settings import Instance

IS_A_WRITE = "anyforge_is_a_write"
# Keys of a request's extensions.
MAY_BE_ABANDONED = "anyforge_may_be_abandoned"

# Servers close theirs sooner, and httpx notices that.
IDLE_SECONDS = 3600
# Less than any common server keeps an idle connection, so one that answered this lately is alive.
FRESH_SECONDS = 1.5
ONE_CONNECTION = httpx2.Limits(max_connections=None, max_keepalive_connections=1, keepalive_expiry=IDLE_SECONDS)
# Probes keep a NAT or firewall from forgetting an idle connection, and end one that it has.
PROBES = {"TCP_KEEPIDLE": 30, "TCP_KEEPALIVE": 30, "TCP_KEEPINTVL": 5, "TCP_KEEPCNT": 2}
SOCKET_OPTIONS = [
    (socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1),
    *((socket.IPPROTO_TCP, getattr(socket, name), value) for name, value in PROBES.items() if hasattr(socket, name)),
]

Origin = tuple[bytes, bytes]
Transport = httpx2.AsyncBaseTransport


class PooledConnection:
    def __init__(self, transport: httpx2.AsyncHTTPTransport) -> None:
        self.transport = transport
        self.requests = 0
        self.answered_at = 0.0
        self.is_multiplexed = False
        self.is_reserved = False
        self.is_retired = False

    def is_free(self, *, alone: bool) -> bool:
        return not self.is_retired and (not self.requests or (self.is_multiplexed and not (alone or self.is_reserved)))


class Connections(httpx2.AsyncBaseTransport):
    def __init__(self, instance: Instance) -> None:
        self._instance = instance
        self._home: Origin | None = None
        self._lines: defaultdict[Origin, list[PooledConnection]] = defaultdict(list)

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        origin = request.url.raw_scheme, request.url.netloc
        # Only a redirect leads elsewhere, so the first request is to the forge.
        self._home = self._home or origin
        line = self._choose(origin, request)
        line.requests += 1
        line.is_reserved = bool(request.extensions.get(MAY_BE_ABANDONED))
        try:
            response = await line.transport.handle_async_request(request)
        except BaseException as error:
            # What cut one idle connection has most likely cut the others.
            if isinstance(error, httpx2.TransportError) and line.answered_at:
                for other in self._lines[origin]:
                    other.is_retired |= other.answered_at <= line.answered_at
            line.is_retired = True
            await self._release(origin, line)
            raise
        line.answered_at, line.is_multiplexed = time.monotonic(), response.http_version == "HTTP/2"
        if response.is_closed:
            await self._release(origin, line)
        else:
            assert isinstance(response.stream, httpx2.AsyncByteStream)
            response.stream = _Body(response.stream, self, origin, line)
        return response

    def _choose(self, origin: Origin, request: httpx2.Request) -> PooledConnection:
        """Pick a connection for a request.

        A write cannot be sent again, so it never gets one that may have died while idle.
        """
        since = time.monotonic() - FRESH_SECONDS if request.extensions.get(IS_A_WRITE) else 0
        lines = self._lines[origin]
        free = (line for line in lines if line.is_free(alone=bool(request.extensions.get(MAY_BE_ABANDONED))))
        if (best := max(free, key=lambda line: line.answered_at, default=None)) and best.answered_at >= since:
            return best
        if best and (best.is_multiplexed or len(lines) >= limits.REQUESTS_IN_FLIGHT):
            best.is_retired = True
        lines.append(PooledConnection(self._transport(request.url, at_home=origin == self._home)))
        return lines[-1]

    def _transport(self, url: httpx2.URL, *, at_home: bool) -> httpx2.AsyncHTTPTransport:
        instance = self._instance
        # The client certificate is shown to the forge alone.
        identity = (instance.client_cert, instance.client_key) if at_home else (None, None)
        try:
            return httpx2.AsyncHTTPTransport(
                _tls_context(instance.ca_file, *identity, used=at_home and instance.url.startswith("https:")),
                http2=url.scheme == "https",
                limits=ONE_CONNECTION,
                proxy=proxy_for(url),
                socket_options=SOCKET_OPTIONS,
            )
        except (ValueError, httpx2.InvalidURL):
            # Not quoted, since a proxy's URL can hold a password.
            raise ToolError("HTTPS_PROXY, HTTP_PROXY or ALL_PROXY holds an invalid address.") from None

    async def _release(self, origin: Origin, line: PooledConnection) -> None:
        line.requests -= 1
        lines = self._lines[origin]
        ended = [other for other in lines if other.is_retired and not other.requests]
        lines[:] = [other for other in lines if other not in ended]
        for other in ended:
            await other.transport.aclose()

    async def aclose(self) -> None:
        while self._lines:
            for line in self._lines.popitem()[1]:
                await line.transport.aclose()


class _Body(httpx2.AsyncByteStream):
    def __init__(
        self, stream: httpx2.AsyncByteStream, owner: Connections, origin: Origin, line: PooledConnection
    ) -> None:
        self._stream, self._owner, self._origin, self._line = stream, owner, origin, line
        self._is_read = False

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async with aclosing(cast(AsyncGenerator[bytes], aiter(self._stream))) as chunks:
            async for chunk in chunks:
                yield chunk
        self._is_read = True

    async def aclose(self) -> None:
        # httpx does not reset an HTTP/2 stream that is left, so its rest would fill the window and stall the others.
        self._line.is_retired |= not self._is_read
        try:
            await self._stream.aclose()
        finally:
            await self._owner._release(self._origin, self._line)


def proxy_for(url: httpx2.URL) -> str | None:
    """Return the proxy for a URL. No other proxy setting is read, so one that is meant for other programs
    does no harm.
    """
    proxies = getproxies()
    address = proxies.get(url.scheme) or proxies.get("all")
    listed = proxies.get("no", "").lower().replace(",", " ").split()
    # With no list, the system's own exceptions count, on macOS and Windows.
    if not address or (any(_exempts(entry, url) for entry in listed) if listed else proxy_bypass(url.host)):
        return None
    scheme, _, rest = address.rpartition("://")
    # Desktops write socks:// for SOCKS 5.
    return f"{'socks5' if scheme == 'socks' else scheme or 'http'}://{rest}"


def _exempts(entry: str, url: httpx2.URL) -> bool:
    """Tell whether an entry of NO_PROXY covers a URL. urllib's own check knows no wildcard, URL or range of
    addresses.
    """
    with suppress(ValueError):
        return ipaddress.ip_address(url.host) in ipaddress.ip_network(entry, strict=False)
    with suppress(ValueError):
        named = urlsplit(entry if "://" in entry else f"//{entry}")
        domain, port = (named.hostname or "").lstrip("*."), url.port or (443 if url.scheme == "https" else 80)
        on_host = named.hostname == "*" or f".{url.host}".endswith(f".{domain}")
        return on_host and named.scheme in ("", "all", url.scheme) and named.port in (None, port)
    return False


@cache
def _tls_context(ca_file: str | None, cert: str | None, key: str | None, *, used: bool) -> ssl.SSLContext:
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
    if cert:
        try:
            # With no password OpenSSL would ask for one on the terminal.
            context.load_cert_chain(cert, key, password="")
        except OSError:
            raise ToolError(
                "ANYFORGE_CLIENT_CERT and ANYFORGE_CLIENT_KEY must be a PEM certificate and its key, not encrypted."
            ) from None
    return context
