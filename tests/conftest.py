"""The `forge` fixture runs a test on each family: Gitea from cassettes or live, GitLab on the stand-in."""

import asyncio
import gc
import re
from contextlib import AsyncExitStack, ExitStack
from functools import partial
from uuid import uuid4

import pytest
from hypothesis import settings
from vcr.matchers import raw_body
from vcr.patch import force_reset

from anyforge.engine import waiting
from harness import servers, spec_check
from harness.forge import Forge
from harness.mock import mock_agent
from sandbox import running_gitea
from standin import StandIn

RUNNERS_TOKEN = re.compile(rb'("runners_token": ?")([^"]+)')
A_SPEC = re.compile(rb'"swagger": ?"2\.0"')
USERS = ("alice", "bob", "root")
KEPT_HEADERS = {
    "content-type",
    "content-disposition",
    "content-length",
    "content-range",
    "link",
    "location",
    "etag",
    "x-total-count",
    "x-gitea-object-type",
    "x-forgejo-object-type",
    *(f"x-{name}" for name in ("total", "page", "per-page", "next-page")),
    *(f"x-gitlab-{name}" for name in ("blob-id", "last-commit-id", "size", "execute-filemode")),
}

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.register_profile("long", deadline=None, max_examples=20_000)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--live", action="store_true", help="run the scenarios on a real server instead of cassettes")
    parser.addoption("--slow", action="store_true", help="also run the tests that take longest")
    parser.addoption("--check-specs", action="store_true", help="hold stand-in and mocks to the pulled specs")


def pytest_configure(config):
    config.addinivalue_line("markers", "only(family): run a `forge` test on gitea, gitlab or the standin alone")
    config.addinivalue_line("markers", "live: needs a real server, so runs only with --live")
    config.addinivalue_line("markers", "unrecorded: has no cassette, so runs on Gitea only with --live")
    config.addinivalue_line("markers", "slow: takes long, so runs only with --slow or --live")
    config.addinivalue_line("markers", "off_spec: its forge is meant to break the spec")
    options = config.option
    if options.live:
        options.disable_recording = not options.record_mode
        # Before the workers start, so that they do not all install Gitea or make the users at once.
        servers.prepare_named_servers()
        servers.live_servers()
    elif options.record_mode:
        raise pytest.UsageError("recording needs --live")
    else:
        options.block_network, options.allowed_hosts = True, r"127\.0\.0\.1"


def pytest_generate_tests(metafunc):
    if "forge" not in metafunc.fixturenames:
        return
    marker = metafunc.definition.get_closest_marker
    marks = [pytest.mark.live] if marker("unrecorded") else [] if marker("live") else [pytest.mark.vcr]
    if metafunc.config.option.live:
        names = servers.live_servers()
    else:
        names = servers.recorded_servers(metafunc.definition.path, metafunc.function.__name__)
    only = marker("only")
    chosen = [name for name in names if not only or servers.kinds_of(name) & set(only.args)]
    params = [pytest.param(name, marks=[] if name == "gitlab" else marks) for name in chosen]
    metafunc.parametrize("forge", params, indirect=True)


def pytest_recording_configure(config, vcr):
    def body_if_same_uri(sent, stored):
        """vcr would describe how the body differs from that of every other request in the cassette."""
        return sent.uri != stored.uri or raw_body(sent, stored)

    vcr.register_matcher(body_if_same_uri.__name__, body_if_same_uri)


def pytest_collection_finish():
    """What has been imported stays, so the garbage collector need not walk it again and again."""
    gc.freeze()


def pytest_runtest_setup(item):
    if item.get_closest_marker("live") and not item.config.option.live:
        pytest.skip("needs --live")
    if item.get_closest_marker("slow") and not (item.config.option.slow or item.config.option.live):
        pytest.skip("needs --slow")


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def vcr_config():
    def without_secrets(response):
        response["headers"] = {name: value for name, value in response["headers"].items() if name in KEPT_HEADERS}
        if isinstance(body := response["body"]["string"], bytes) and A_SPEC.search(body):
            # The forge's spec is not ours to keep. Without it, the raw API offers the pinned routes.
            response["body"]["string"], response["headers"]["content-length"] = b"{}", ["2"]
        elif isinstance(body, bytes):
            # GitLab tells a project's owner this token. Its length stays, as the header has it.
            response["body"]["string"] = RUNNERS_TOKEN.sub(lambda found: found[1] + b"x" * len(found[2]), body)
        return response

    return {
        "match_on": ["method", "uri", "body_if_same_uri"],
        "filter_headers": ["authorization", "accept", "accept-encoding", "connection", "host", "user-agent"],
        "before_record_response": without_secrets,
        "decode_compressed_response": True,
        # The stand-in is no real server, so it has no place in a cassette.
        "ignore_hosts": ["gitlab.example.com"],
    }


@pytest.fixture(scope="session")
def sandbox():
    with ExitStack() as closing:
        # It starts inside the first test's recording, which must not hold its tokens.
        with force_reset():
            running = closing.enter_context(running_gitea())
        yield running


@pytest.fixture
async def stack():
    async with AsyncExitStack() as closing:
        yield closing


@pytest.fixture
async def forge(request, stack, tmp_path, vcr):
    name = request.param
    build = partial(Forge, stack, servers.server_of(name), test=request.node.nodeid, folder=tmp_path)
    if name == "gitlab":
        standin = StandIn(tmp_path)
        return build("https://gitlab.example.com", {u.username: u.token for u in standin.state.users}, standin=standin)
    if named := servers.named_servers().get(name):
        # This server outlives the run, so each run needs names of its own.
        return build(*named, test=uuid4().hex)
    if request.config.option.live:
        sandbox = request.getfixturevalue("sandbox")
        return build(sandbox.url, sandbox.tokens)
    replayed = build(servers.recorded_site(vcr.requests), dict.fromkeys(USERS, "replayed-token"), replaying=True)
    replayed.unique = servers.recorded_word(vcr.requests) or replayed.unique
    return replayed


@pytest.fixture
def no_pauses(monkeypatch):
    """Waits look as often as ever, without sleeping in between."""
    monkeypatch.setattr(waiting, "sleep", lambda _: asyncio.sleep(0))


@pytest.fixture
async def agent(forge):
    return await forge.agent()


@pytest.fixture
def mock(stack):
    """`await mock(family, replies, **settings)` gives an agent on a forge that answers from a table."""
    return partial(mock_agent, stack)


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    """No test meets another's mirrors, locks or digests, or leaves any in the user's cache folder."""
    for name in ("XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "user-cache"))


@pytest.fixture(autouse=True)
def held_to_the_specs(request, monkeypatch):
    is_held = request.config.getoption("--check-specs") and not request.node.get_closest_marker("off_spec")
    monkeypatch.setattr(spec_check, "faults", [] if is_held else None)
    yield
    if spec_check.faults:
        pytest.fail("\n".join(f"off the spec: {fault}" for fault in sorted(set(spec_check.faults))), pytrace=False)
