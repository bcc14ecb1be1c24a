"""Simulate a forge as it is usually reached: far away, behind nginx with TLS and HTTP/2."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import trustme

from bench.processes import BenchError, Launch, started
from bench.servers import INSTALLS
from sandbox import free_port, install_from_conda

NGINX = "nginx=1.31.1"
ROUND_TRIP_SECONDS = 0.1
# Otherwise as nginx comes, so it keeps an idle connection for 75 s. Only root can change `user`.
CONFIG = """
daemon off; user root; pid {home}/pid; error_log stderr;
events {{}}
http {{
  access_log {home}/requests;
  client_body_temp_path {home}; proxy_temp_path {home}; fastcgi_temp_path {home};
  scgi_temp_path {home}; uwsgi_temp_path {home};
  server {{
    listen 127.0.0.1:{port} ssl; http2 on;
    ssl_certificate {home}/site.pem; ssl_certificate_key {home}/site.pem;
    {rules}
    location / {{
      proxy_pass {upstream}; proxy_set_header Host $http_host; proxy_set_header X-Forwarded-Proto https;
    }}
  }}
}}
"""
TRUSTING = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "NODE_EXTRA_CA_CERTS", "ANYFORGE_CA_FILE")


@dataclass(frozen=True)
class Link:
    url: str
    home: Path
    process: asyncio.subprocess.Process

    @property
    def trust(self) -> dict[str, str]:
        """Return the variables by which each server takes the certificate."""
        return dict.fromkeys(TRUSTING, str(self.home / "authority.pem"))

    def requests(self) -> int:
        return (self.home / "requests").read_bytes().count(b"\n")


@asynccontextmanager
async def behind_nginx(upstream: str, rules: str) -> AsyncIterator[Link]:
    """Start nginx before a forge. `rules` are further directives of its server."""
    program, port, authority = await _nginx(), free_port(), trustme.CA()
    with tempfile.TemporaryDirectory(prefix="anyforge-link-") as home:
        authority.cert_pem.write_to_path(Path(home, "authority.pem"))
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(Path(home, "site.pem"))
        Path(home, "nginx.conf").write_text(CONFIG.format(home=home, port=port, upstream=upstream, rules=rules))
        async with started(Launch("nginx", (str(program), "-e", "stderr", "-c", f"{home}/nginx.conf"))) as nginx:
            while not Path(home, "pid").exists():
                if nginx.process.returncode is not None:
                    raise BenchError(f"nginx did not start:\n{nginx.errors()}")
                await asyncio.sleep(0.05)
            yield Link(f"https://127.0.0.1:{port}", Path(home), nginx.process)


@asynccontextmanager
async def distant(upstream: str) -> AsyncIterator[Link]:
    crossing: set[asyncio.Task[None]] = set()
    async with behind_nginx(upstream, "client_max_body_size 0;") as near:

        def accept(incoming: asyncio.StreamReader, out: asyncio.StreamWriter) -> None:
            crossing.add(asyncio.create_task(_cross(incoming, out, int(near.url.rpartition(":")[2]))))

        relay = await asyncio.start_server(accept, "127.0.0.1", 0)
        try:
            yield replace(near, url=f"https://127.0.0.1:{relay.sockets[0].getsockname()[1]}")
        finally:
            relay.close()
            for task in crossing:
                task.cancel()


async def _nginx() -> Path:
    folder = INSTALLS / "nginx"
    if not (program := folder / "sbin" / "nginx").exists():
        await install_from_conda(NGINX, folder)
    return program


async def _cross(from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter, port: int) -> None:
    # Loopback accepts at once, so TCP's own handshake is waited out here.
    await asyncio.sleep(ROUND_TRIP_SECONDS)
    from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
    try:
        await asyncio.gather(_carry(from_client, to_server), _carry(from_server, to_client))
    finally:
        to_server.close()
        to_client.close()


async def _carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
    """Deliver each chunk half a round trip after it came, with no limit on how many are under way."""
    clock, under_way = asyncio.get_running_loop().time, asyncio.Queue[tuple[float, bytes]]()

    async def take() -> None:
        with suppress(ConnectionError):
            while chunk := await source.read(2**16):
                under_way.put_nowait((clock() + ROUND_TRIP_SECONDS / 2, chunk))
        under_way.put_nowait((clock() + ROUND_TRIP_SECONDS / 2, b""))

    async def deliver() -> None:
        while True:
            due, chunk = await under_way.get()
            await asyncio.sleep(due - clock())
            if not chunk or sink.is_closing():
                return sink.close()
            sink.write(chunk)

    await asyncio.gather(take(), deliver())
