"""Fetch the metadata document of a client whose id is a URL.

Anyone can name any URL, so it is fetched only over HTTPS from a public address, with no redirect and within bounds.
"""

import asyncio
import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx2
import msgspec
from cachetools import TTLCache

from anyforge.client import http_errors
from anyforge.client.connections import Connections, Transport
from anyforge.errors import ToolError
from anyforge.settings import Instance

URL_CHARACTERS = 500
DOCUMENT_BYTES = 16 * 1024
FETCH_SECONDS = 5
FETCHES_AT_ONCE = 4
KEPT_DOCUMENTS = 256
KEPT_SECONDS = 300
# The rest of IPv6 is local or reserved, or stands for IPv4 addresses, which may be private.
GLOBAL_IPV6 = ip_network("2000::/3")
NAT64 = ip_network("64:ff9b::/96")
UNREACHABLE = (
    "could not be fetched from a public address. If this server cannot reach the internet, its operator can set "
    "ANYFORGE_OAUTH_CLIENT_DOCUMENTS=off, and clients then register instead"
)


class ClientDocument(msgspec.Struct, frozen=True):
    client_id: str
    redirect_uris: list[str]
    client_name: str = ""
    token_endpoint_auth_method: str = "none"
    token_endpoint_auth_methods_supported: list[str] = []


class BadDocument(ToolError):
    def __init__(self, fault: str) -> None:
        super().__init__(f"The client's metadata document {fault}.")


def names_a_document(client_id: str) -> bool:
    return client_id.startswith("https://") and len(client_id) <= URL_CHARACTERS


async def addresses_of(host: str) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(address[0]) for *_, address in found]


class ClientDocuments:
    def __init__(self, ca_file: str | None, transport: Transport | None) -> None:
        self._ca_file, self._transport = ca_file, transport
        self._kept = TTLCache[str, ClientDocument](KEPT_DOCUMENTS, KEPT_SECONDS)
        self._turns = asyncio.Semaphore(FETCHES_AT_ONCE)

    async def get(self, client_id: str) -> ClientDocument:
        if not (document := self._kept.get(client_id)):
            url = _document_url(client_id)
            try:
                async with asyncio.timeout(FETCH_SECONDS), self._turns:
                    body = await self._fetch(url, await self._public_address(url.raw_host.decode()))
            except (OSError, UnicodeError, *http_errors.BROKEN):
                # One wording for all, so that the page tells nobody which names exist inside the network.
                raise BadDocument(UNREACHABLE) from None
            document = self._kept[client_id] = _checked(body, client_id)
        return document

    async def _public_address(self, host: str) -> str:
        addresses = [ip_address(address) for address in await addresses_of(host)]
        if not addresses or not all(map(_is_public, addresses)):
            raise BadDocument(UNREACHABLE)
        # IPv4 first, since many servers have no route for IPv6.
        return str(min(addresses, key=lambda address: address.version))

    async def _fetch(self, url: httpx2.URL, address: str) -> bytes:
        """Connect to the address that was checked, since a second look-up could give another."""
        headers = {"Host": url.netloc.decode(), "Accept": "application/json", "Accept-Encoding": "identity"}
        transport = self._transport or Connections(Instance("client", "gitlab", str(url), ca_file=self._ca_file))
        body = b""
        async with (
            httpx2.AsyncClient(transport=transport, trust_env=False, timeout=None) as client,
            client.stream(
                "GET",
                url.copy_with(host=address),
                headers=headers | {"User-Agent": "anyforge"},
                extensions={"sni_hostname": url.raw_host.decode()},
            ) as response,
        ):
            if response.status_code != 200:
                raise BadDocument(f"was answered with {response.status_code}, not 200")
            async for chunk in response.aiter_bytes():
                if len(body := body + chunk) > DOCUMENT_BYTES:
                    raise BadDocument(f"is larger than {DOCUMENT_BYTES // 1024} KB")
        return body


def _document_url(client_id: str) -> httpx2.URL:
    fault = BadDocument("needs an https URL with a path, and with no user, fragment or dot segment")
    try:
        url = httpx2.URL(client_id)
    except (httpx2.InvalidURL, UnicodeError):
        raise fault from None
    has_dots = {".", ".."} & set(client_id.partition("?")[0].split("/"))
    has_a_host = re.fullmatch(rb"[\w.:-]+", url.raw_host) and (url.port or 0) < 2**16
    if not has_a_host or url.path == "/" or url.userinfo or "#" in client_id or has_dots:
        raise fault
    return url


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv4Address):
        return address.is_global and not address.is_multicast
    if address in NAT64:
        return _is_public(IPv4Address(address.packed[-4:]))
    return address in GLOBAL_IPV6 and address.is_global and not address.sixtofour


def _checked(body: bytes, client_id: str) -> ClientDocument:
    try:
        document = msgspec.json.decode(body.removeprefix(b"\xef\xbb\xbf"), type=ClientDocument)
    except (ValueError, RecursionError):
        raise BadDocument("is not JSON with a client_id and redirect_uris") from None
    if document.client_id != client_id:
        raise BadDocument("gives another client_id than its own URL")
    if "none" not in (document.token_endpoint_auth_method, *document.token_endpoint_auth_methods_supported):
        raise BadDocument("is not a public client's: its token_endpoint_auth_method must be none")
    return document
