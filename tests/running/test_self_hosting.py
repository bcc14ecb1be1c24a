"""Sub-paths, private certificate authorities, proxies and token commands, over real sockets on loopback."""

import asyncio
import shlex
import ssl
import sys

import httpx2
import pytest
import trustme

from anyforge.cli import oauth_approval
from anyforge.cli.options import read_setup
from anyforge.client import connections
from anyforge.client.logins import Logins
from anyforge.serve.http import HttpApp
from anyforge.wiring.served import dispatcher_for
from running.oauth_forge import APPLICATION, OAuthForge
from running.serving import alive
from running.team import SITE, Team

TOKEN = "token-0123456789"
EMPTY_LIST = b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: 2\r\nConnection: close\r\n\r\n[]"


async def relay(reader, writer):
    while data := await reader.read(65536):
        writer.write(data)
    writer.close()


async def reply_of(forge, head, reader):
    (method, target, _), *lines = (
        line.split(" ", 2 if n == 0 else 1) for n, line in enumerate(head.strip().splitlines())
    )
    headers = httpx2.Headers([(name.removesuffix(":"), value) for name, value in lines])
    body = await reader.readexactly(int(headers.get("content-length", 0)))
    reply = await forge(httpx2.Request(method, f"https://{headers['host']}{target}", headers=headers, content=body))
    fields = "".join(f"{name}: {value}\r\n" for name, value in {"content-length": 0, **reply.headers}.items())
    return f"HTTP/1.1 {reply.status_code} -\r\n{fields}Connection: close\r\n\r\n".encode() + reply.content


@pytest.fixture
def listen(stack):
    """A forge with no projects, which is also a proxy to loopback. Gives its port and the request heads it read."""

    async def start(tls=None, forge=None):
        heads = []

        async def answer(reader, writer):
            heads.append((await reader.readuntil(b"\r\n\r\n")).decode())
            method, target, *_ = heads[-1].split()
            if method == "CONNECT":
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", int(target.rpartition(":")[2]))
                writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
                await asyncio.gather(relay(reader, far_writer), relay(far_reader, writer))
            else:
                writer.write(await reply_of(forge, heads[-1], reader) if forge else EMPTY_LIST)
                writer.close()

        server = await stack.enter_async_context(await asyncio.start_server(answer, "127.0.0.1", 0, ssl=tls))
        return server.sockets[0].getsockname()[1], heads

    return start


@pytest.fixture
def certificate(tmp_path):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    connections._tls_context.cache_clear()
    yield context
    connections._tls_context.cache_clear()


@pytest.fixture
def call(read):
    async def once(url, transport=None, times=1, **environment):
        dispatcher = dispatcher_for(read(GITLAB_URL=url, **environment), transport)
        calls = (dispatcher.call("browse_projects", {"action": "list"}) for _ in range(times))
        outcomes = await asyncio.gather(*calls)
        await dispatcher.aclose()
        return " ".join({outcome.text if outcome.is_error else "ok" for outcome in outcomes})

    return once


async def test_a_private_authority_is_trusted_only_when_named(listen, call, certificate, tmp_path):
    port, heads = await listen(certificate)
    url = f"https://127.0.0.1:{port}/git/api/v4/"
    assert "ANYFORGE_CA_FILE" in await call(url, GITLAB_TOKEN=TOKEN, SKIP_TLS_VERIFY="true")
    assert "TLS failed" in await call(url.replace("127.0.0.1", "localhost"), ANYFORGE_CA_FILE="ca.pem")
    assert heads == []
    assert await call(url, ANYFORGE_CA_FILE="ca.pem") == await call(url, GITLAB_CA_CERT_PATH="ca.pem") == "ok"
    assert heads[0].startswith("GET /git/api/v4/projects")
    (tmp_path / "notes.txt").write_text("no certificate")
    assert "must be PEM" in await call(url, ANYFORGE_CA_FILE="notes.txt")


async def test_https_to_a_plain_port_is_named(stack, call):
    def refuse(_, writer):
        writer.write(b"HTTP/1.1 400 Bad Request\r\n\r\n")
        writer.close()

    server = await stack.enter_async_context(await asyncio.start_server(refuse, "127.0.0.1", 0))
    assert "answers without TLS" in await call(f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system's store is not a file")
async def test_the_systems_store_is_trusted(listen, call, certificate, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    port, _ = await listen(certificate)
    assert await call(f"https://127.0.0.1:{port}") == "ok"


async def test_proxy_variables_are_followed(listen, call, certificate, monkeypatch):
    (proxy, proxied), (plain, direct), (secure, _) = await listen(), await listen(), await listen(certificate)
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{proxy}")
    monkeypatch.setenv("HTTPS_PROXY", f"127.0.0.1:{proxy}")
    assert await call(f"http://127.0.0.1:{plain}") == "ok"
    assert await call(f"https://127.0.0.1:{secure}", GITLAB_TOKEN=TOKEN, ANYFORGE_CA_FILE="ca.pem") == "ok"
    assert [head.split()[0] for head in proxied] == ["GET", "CONNECT"]
    assert TOKEN not in proxied[1]
    assert direct == []

    monkeypatch.setenv("NO_PROXY", "example.com,127.0.0.1")
    assert await call(f"http://127.0.0.1:{plain}") == "ok"
    assert (len(proxied), len(direct)) == (2, 1)

    monkeypatch.delenv("NO_PROXY")
    monkeypatch.setenv("HTTPS_PROXY", f"gopher://me:{TOKEN}@127.0.0.1:{proxy}")
    message = await call(f"https://127.0.0.1:{secure}")
    assert "HTTPS_PROXY" in message
    assert TOKEN not in message


@pytest.fixture
async def guarded(listen, certificate, monkeypatch, tmp_path):
    """A forge that wants a client certificate, and is reached through a proxy. Each request must bring a header."""
    authority, forge = trustme.CA(), OAuthForge()
    authority.issue_cert("alice").private_key_and_cert_chain_pem.write_to_path(tmp_path / "me.pem")
    authority.configure_trust(certificate)
    certificate.verify_mode = ssl.CERT_REQUIRED
    (proxy, tunnels), (port, _) = await listen(), await listen(certificate, forge)
    monkeypatch.setenv("HTTPS_PROXY", f"127.0.0.1:{proxy}")
    yield forge, f"https://127.0.0.1:{port}"
    assert {request.headers.get("x-gate") for request in forge.requests} == {"open-sesame"}
    assert len(tunnels) >= len(forge.requests)


async def test_a_login_keeps_to_the_networks_settings_until_logout(guarded, run, monkeypatch):
    forge, url = guarded
    forge.lifetime = 1
    monkeypatch.setattr(oauth_approval, "sleep", lambda _: asyncio.sleep(0))
    network = ("--ca-file", "ca.pem", "--client-cert", "me.pem", "--gitlab-headers", "X-Gate: open-sesame")
    assert "Signed in" in (await asyncio.to_thread(run, "login", url, "--client-id", APPLICATION, *network)).stderr
    forge.lifetime = 7200
    assert "alice/app" in (await asyncio.to_thread(run, "call", "browse_projects", '{"action": "list"}')).stdout
    assert "The token is revoked" in (await asyncio.to_thread(run, "logout")).stderr
    assert (forge.refreshes, Logins().all()) == (1, [])


async def test_oauth_over_http_keeps_to_the_networks_settings(guarded, tmp_path):
    forge, url = guarded
    flags = {"gitlab_url": url, "ca_file": "ca.pem", "client_cert": "me.pem", "gitlab_headers": "X-Gate: open-sesame"}
    flags |= {"transport": "http", "public_url": SITE, "oauth_client_id": APPLICATION, "oauth_key": "k" * 32}
    setup = read_setup({name: [value] for name, value in flags.items()}, {}, tmp_path, serving=True)
    async with (
        alive(HttpApp(setup.settings, setup.http)) as app,
        httpx2.AsyncClient(transport=httpx2.ASGITransport(app), base_url=SITE) as http,
    ):
        team = Team(http, forge, [app])
        await team.register()
        tokens = (await team.refresh(await team.sign_in())).json()
        assert "alice/app" in (await team.call(tokens["access_token"])).text


@pytest.mark.parametrize(("accepted", "runs", "result"), [(1, 1, "ok"), (2, 2, "ok"), (None, 2, "401")])
async def test_the_token_command_runs_again_after_a_401(call, tmp_path, accepted, runs, result):
    def forge(request):
        credentials = request.headers["authorization"]
        if credentials == f"Bearer {TOKEN}-{accepted}":
            return httpx2.Response(200, json=[])
        return httpx2.Response(401, json={"message": credentials})

    command = shlex.join(["sh", "-c", f"echo >>runs; echo {TOKEN}-$(($(wc -l <runs)))"])
    times = 5 if accepted else 1
    said = await call("lab.example.com", httpx2.MockTransport(forge), times, GITLAB_TOKEN_COMMAND=command)
    assert result in said
    assert TOKEN not in said
    assert (tmp_path / "runs").read_text() == "\n" * runs


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("no-such-program", "could not be run"),
        (f"sh -c 'echo {TOKEN}; exit 3'", "exited with 3"),
        (f"echo Token: {TOKEN}", "nothing else"),
        ("true", "nothing else"),
    ],
)
async def test_a_failing_token_command_is_named_and_its_output_is_not_shown(call, command, named):
    said = await call("lab.example.com", httpx2.MockTransport(pytest.fail), GITLAB_TOKEN_COMMAND=command)
    assert named in said
    assert TOKEN not in said
