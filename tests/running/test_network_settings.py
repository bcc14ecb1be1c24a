"""Headers, aliases, client certificates and folders."""

import json

import httpx2
import pytest

from anyforge.cli.client_configs import CLIENTS
from anyforge.cli.options import read_setup
from anyforge.wiring.served import dispatcher_for

LAB = "https://lab.example.com"
SECRET = "s3cret-0123456789"
BOTH = (("X-Gate", SECRET), ("Cookie", "a=b; c=d:e"))
ONE = f'[instances.a]\ntype = "gitlab"\nurl = "{LAB}"\n'


@pytest.mark.parametrize("separator", ["\n", "\r\n", "\\n", "\n\n  "])
def test_headers_are_lines(read, separator):
    typed = f"X-Gate:{SECRET}{separator}Cookie :  a=b; c=d:e{separator}"
    assert read(GITLAB_URL=LAB, GITLAB_HEADERS=typed).instances[0].headers == BOTH


async def test_a_header_that_is_given_twice_keeps_both_values(read):
    seen = []
    forge = httpx2.MockTransport(lambda request: seen.append(request.headers) or httpx2.Response(200, json=[]))
    flags = {"gitlab_headers": ["Cookie: a=1\nX-Gate: one", "cookie: b=2", "X-Gate: two"]}
    dispatcher = dispatcher_for(read(flags, GITLAB_URL=LAB), forge)
    await dispatcher.call("browse_projects", {"action": "list"})
    await dispatcher.aclose()
    assert (seen[0]["cookie"], seen[0]["x-gate"]) == ("a=1; b=2", "one, two")


def test_a_flag_of_a_list_may_be_repeated(read):
    flags = {"gitlab_headers": [": ".join(header) for header in BOTH], "gitlab_aliases": ["a.example", "b.example"]}
    instance = read(flags, GITLAB_URL=LAB, GITLAB_ALIASES="c.example").instances[0]
    assert (instance.headers, instance.aliases) == (BOTH, ("a.example", "b.example"))


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        (SECRET, "Name: value"),
        (f"X-Gate={SECRET}", "Name: value"),
        (json.dumps({"X-Gate": SECRET}), "Name: value"),
        (f"X-Gate: {SECRET}é", "ASCII"),
        (f"authorization: Basic {SECRET}", "its own setting"),
        ("Content-Length: 3", "each request"),
        ("${GITLAB_HEADERS}", "placeholder"),
        ("X-Gate: ${GATE}", "placeholder"),
    ],
)
def test_a_bad_header_is_named_and_not_repeated(refusal, typed, named):
    message = refusal(GITLAB_URL=LAB, GITLAB_HEADERS=typed)
    assert named in message
    assert SECRET not in message


def test_an_alias_is_a_host_or_a_site(read, refusal):
    typed = "SSH.example.com, git@git.example.com: ssh://git@alt.example.com:2222/ https://Example.com/git/"
    aliases = ("ssh.example.com", "git.example.com", "alt.example.com", "https://example.com/git")
    assert read(GITEA_URL=LAB, GITEA_ALIASES=typed).instances[0].aliases == aliases
    assert "takes hosts or sites" in refusal(GITEA_URL=LAB, GITEA_ALIASES="*.example.com")


@pytest.mark.parametrize(
    "headers",
    [
        f'{{ X-Gate = "{SECRET}", Cookie = "a=b; c=d:e" }}',
        f'["X-Gate: {SECRET}", "Cookie: a=b; c=d:e"]',
        f'"""\nX-Gate: {SECRET}\nCookie: a=b; c=d:e\n"""',
    ],
)
def test_the_file_has_each_setting_and_its_paths_are_beside_it(read, tmp_path, headers):
    (home := tmp_path / "etc").mkdir()
    for name in ("me.pem", "other.pem", "other.key"):
        (home / name).touch()
    top = 'cache_dir = "cache"\ncache_mb = 10\nupload_dir = "."\n'
    (home / "a.toml").write_text(f'{top}{ONE}headers = {headers}\naliases = ["a.example"]\nclient_cert = "me.pem"')
    settings = read(
        ANYFORGE_CONFIG="etc/a.toml", ANYFORGE_CLIENT_CERT="etc/other.pem", ANYFORGE_CLIENT_KEY="etc/other.key"
    )
    assert (settings.cache_dir, settings.cache_mb, settings.upload_dir) == (str(home / "cache"), 10, str(home))
    instance = settings.instances[0]
    assert (instance.headers, instance.aliases) == (BOTH, ("a.example",))
    assert (instance.client_cert, instance.client_key) == (str(home / "me.pem"), None)


def test_a_wrong_path_is_named(refusal, tmp_path):
    (tmp_path / "file").touch()
    assert "needs its certificate" in refusal(GITLAB_URL=LAB, ANYFORGE_CLIENT_KEY="file")
    assert "not a folder" in refusal(ANYFORGE_CACHE_DIR="file")
    assert "not a folder" in refusal(ANYFORGE_UPLOAD_DIR="missing")


@pytest.mark.parametrize("client", CLIENTS)
def test_a_clients_config_refers_to_the_headers(run, client):
    result = run(
        "config", client, "--gitlab-headers", f"X-Gate: {SECRET}", GITLAB_URL=LAB, GITLAB_HEADERS=f"A: {SECRET}"
    )
    assert "GITLAB_HEADERS" in result.stdout
    assert SECRET not in result.output


async def test_an_echoed_header_is_hidden(read):
    headers = f"X-Gate: {SECRET}\nCookie: a=b; gate=cookie-value\nHost: lab.example.com"
    echo = httpx2.MockTransport(lambda _: httpx2.Response(400, text=f"{SECRET} cookie-value lab.example.com"))
    dispatcher = dispatcher_for(read(GITLAB_URL=LAB, GITLAB_HEADERS=headers), echo)
    outcome = await dispatcher.call("list_wiki_pages", {"projectId": "acme/app"})
    await dispatcher.aclose()
    assert "[token hidden] [token hidden] lab.example.com" in outcome.text


def test_a_peers_cookie_file_is_honoured_or_named(tmp_path, refusal):
    rows = [
        "#HttpOnly_.example.com TRUE / TRUE 0 gate open",
        "lab.example.com FALSE /api TRUE 99999999999 second 2",
        "lab.example.com FALSE / TRUE 1 expired 3",
        "example.com FALSE / TRUE 0 parent 4",
        "lab.example.com FALSE /admin TRUE 0 elsewhere 5",
    ]
    (tmp_path / "jar").write_text("\n".join(rows).replace(" ", "\t"))

    def setup(**environment):
        found = read_setup({}, {"GITLAB_AUTH_COOKIE_PATH": "jar", **environment}, tmp_path, serving=True)
        return found.settings.instances[0].headers, " ".join(found.notes)

    assert setup(GITLAB_URL=LAB) == ((("Cookie", "gate=open; second=2"),), "")
    for unused in ({"GITLAB_URL": "https://other.test"}, {"GITLAB_URL": LAB, "ANYFORGE_TRANSPORT": "http"}):
        headers, notes = setup(**unused)
        assert (headers, "GITLAB_AUTH_COOKIE_PATH is not used" in notes) == ((), True)
    (tmp_path / "jar").write_text(f"gate={SECRET}")
    assert "Netscape" in refusal(GITLAB_URL=LAB, GITLAB_AUTH_COOKIE_PATH="jar")
