"""Pool the connections to a forge, with TLS and proxies. Each is a transport of its own, so its idle time is known.

They speak HTTP/1.1. Over HTTP/2, httpx2 misses a refusal that comes before a body is sent, and gives up requests that a
server which is shutting down has accepted.
"""

import ipaddress
import socket
import ssl
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx2
import truststore

from anyforge import limits
from anyforge.errors import ToolError
from anyforge.settings import Instance

# A key of a request's extensions.
IS_A_WRITE = "anyforge_is_a_write"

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


class IdleConnection(NamedTuple):
    transport: Transport
    since: float


class Connections(httpx2.AsyncBaseTransport):
    def __init__(self, instance: Instance) -> None:
        self._instance = instance
        self._home: Origin | None = None
        self._open: set[Transport] = set()
        # The one that was used last is at the end.
        self._idle: defaultdict[Origin, list[IdleConnection]] = defaultdict(list)

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        origin = request.url.raw_scheme, request.url.netloc
        # Only a redirect leads elsewhere, so the first request is to the forge.
        self._home = self._home or origin
        idle = self._idle[origin]
        # A write cannot be sent again, so it never gets a connection that may have died while idle.
        since = time.monotonic() - FRESH_SECONDS if request.extensions.get(IS_A_WRITE) else 0
        reused = idle.pop() if idle and idle[-1].since >= since else None
        transport = reused.transport if reused else self._transport(request.url, at_home=origin == self._home)
        self._open.add(transport)
        try:
            response = await transport.handle_async_request(request)
        except BaseException as error:
            ended = [transport]
            if reused and isinstance(error, httpx2.TransportError):
                # What cut one idle connection has most likely cut the older ones.
                while idle and idle[0].since <= reused.since:
                    ended.append(idle.pop(0).transport)
            await self._close(*ended)
            raise
        release = partial(self._release, idle, transport)
        if response.is_closed:
            await release()
        else:
            assert isinstance(response.stream, httpx2.AsyncByteStream)
            response.stream = _Body(response.stream, release)
        return response

    def _transport(self, url: httpx2.URL, *, at_home: bool) -> httpx2.AsyncHTTPTransport:
        instance = self._instance
        # The client certificate is shown to the forge alone.
        identity = (instance.client_cert, instance.client_key) if at_home else (None, None)
        try:
            return httpx2.AsyncHTTPTransport(
                _tls_context(instance.ca_file, *identity, used=at_home and instance.url.startswith("https:")),
                limits=ONE_CONNECTION,
                proxy=proxy_for(url),
                socket_options=SOCKET_OPTIONS,
            )
        except (ValueError, httpx2.InvalidURL):
            # Not quoted, since a proxy's URL can hold a password.
            raise ToolError("HTTPS_PROXY, HTTP_PROXY or ALL_PROXY holds an invalid address.") from None

    async def _release(self, idle: list[IdleConnection], transport: Transport) -> None:
        idle.append(IdleConnection(transport, time.monotonic()))
        if len(idle) > limits.REQUESTS_IN_FLIGHT:
            await self._close(idle.pop(0).transport)

    async def _close(self, *transports: Transport) -> None:
        for transport in transports:
            await transport.aclose()
            self._open.discard(transport)

    async def aclose(self) -> None:
        self._idle.clear()
        await self._close(*self._open)


class _Body(httpx2.AsyncByteStream):
    """Give a response's connection back to the pool when the response is closed."""

    def __init__(self, stream: httpx2.AsyncByteStream, release: Callable[[], Awaitable[None]]) -> None:
        self._stream, self._release = stream, release

    def __aiter__(self) -> AsyncIterator[bytes]:
        return aiter(self._stream)

    async def aclose(self) -> None:
        try:
            await self._stream.aclose()
        finally:
            await self._release()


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
