"""The rules that hold for all tools, tried on every action through the fault proxy."""

import httpx2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import faults
from anyforge import limits
from anyforge.engine.declare import Effect
from anyforge.settings import Instance
from faults import HTML_PAGE, Proxy, answering
from harness.agent import Agent, is_write
from samples import ACTIONS, sample_calls

pytestmark = [pytest.mark.unrecorded, pytest.mark.slow]

# They answer from the catalogue.
OFFLINE = ("browse_api find", "browse_api describe")
ODD_TEXT = ["", "..", "../x", "%2e%2e", "a?b#c", "/", "\r\n", "\0", "*", "(", "main", "²", "9" * 30, "{}", "http://["]
ODD_VALUES = st.sampled_from([*ODD_TEXT, None, True, -1, 0, 1, 10**17, 1.5, [], [""], [{}], {"a": 1}]) | st.text()


async def closing_unanswered(forward, out):
    out.close()


class World:
    def __init__(self, forge, stack, proxy, project, calls):
        self.forge, self.stack, self.proxy, self.project = forge, stack, proxy, project
        self.calls = {label: (ACTIONS[label][0].name, arguments) for label, arguments in calls.items()}
        self.supported = {
            label: call
            for label, call in self.calls.items()
            if not (needs := ACTIONS[label][1].needs) or forge.can(needs)
        }

    async def agent(self, **changes):
        family = "gitlab" if self.forge.is_gitlab else "forgejo"
        instance = Instance(family, family, self.proxy.url, self.forge.tokens["alice"])
        # With the default look-ups for `publish` and for outsiders, which must bear the same faults.
        settings = {"api_writes": True, "allow": ("access",), "trusted_authors": (), **changes}
        return await Agent.start(self.stack, instance, httpx2.AsyncHTTPTransport(verify=False), **settings)


@pytest.fixture
async def world(forge, stack):
    if forge.standin:
        proxy = Proxy(httpx2.ASGITransport(forge.standin, raise_app_exceptions=False))
    else:
        proxy = Proxy(await stack.enter_async_context(httpx2.AsyncHTTPTransport()), forge.url)
    return World(forge, stack, await stack.enter_async_context(proxy.running()), *await sample_calls(forge))


async def test_a_lost_write_is_sent_once_and_then_the_action_works(world):
    agent = await world.agent(output="text")
    for label, (tool, arguments) in world.calls.items():
        if label not in world.supported:
            assert "cannot" in (error := await agent.error(tool, **arguments)) or "milestones" in error
            assert not agent.writes
            continue
        if ACTIONS[label][1].effect is not Effect.READ:
            world.proxy.choose = lambda request: closing_unanswered if is_write(request) else faults.healthy
            assert "may have happened. Check with" in await agent.error(tool, **arguments), label
            assert len(agent.writes) == len({(request.method, request.url) for request in agent.writes}), label
        world.proxy.choose = lambda _: faults.healthy
        assert "a-secret-in-the-payload" not in await agent.text(tool, **arguments), label
        assert bool(agent.writes) == (ACTIONS[label][1].effect is not Effect.READ), label


async def test_a_broken_forge_is_never_taken_for_an_answer(world):
    patient, hasty = await world.agent(), await world.agent(timeout=0.01)
    echo = f'{{"message": "expired token {world.forge.tokens["alice"]}"}}'.encode()
    for fault, words in (
        (answering(500, HTML_PAGE), "500"),
        (answering(200, HTML_PAGE), "login page"),
        (answering(401, echo), "[token hidden]"),
        (answering(429, headers={"retry-after": "600"}), "Wait 600 seconds"),
        (faults.hanging, "timed out"),
    ):
        world.proxy.choose = lambda _, fault=fault: fault
        for label, (tool, arguments) in world.supported.items():
            if label not in OFFLINE:
                error = await (hasty if fault is faults.hanging else patient).error(tool, **arguments)
                assert words in error, label
                assert len(error) < 600, label


async def test_no_action_waits_for_a_request_slot_while_it_holds_one(world, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_IN_FLIGHT", 1)
    agent = await world.agent(projects=("alice/*", "acme/*"))
    for label, (tool, arguments) in world.supported.items():
        assert "timed out" not in (await agent.result(tool, **arguments)).content[0].text, label


async def test_a_write_succeeds_whatever_becomes_of_its_reply_and_the_reads_after_it(world):
    agent = await world.agent(output="text")

    def choose(request):
        if is_write(request):
            return answering(200, b"", applied=True)
        return answering(500) if agent.writes else faults.healthy

    world.proxy.choose = choose
    for label, (tool, arguments) in world.supported.items():
        if ACTIONS[label][1].effect is not Effect.READ:
            result = await agent.result(tool, **arguments)
            assert result.content[0].text, label
            # A push is answered with 200 even if it is refused.
            is_a_push = any(request.url.path.endswith("receive-pack") for request in agent.writes)
            expected = "may have happened" if is_a_push else "did succeed"
            assert not result.is_error or expected in result.content[0].text, (label, result.content[0].text)


async def test_policy_holds(world):
    read_only, elsewhere = await world.agent(read_only=True), await world.agent(projects=("bob/*",))
    for label, (tool, arguments) in world.supported.items():
        writes = ACTIONS[label][1].effect is not Effect.READ
        if writes:
            assert "read-only" in await read_only.error(tool, **arguments), label
            assert not read_only.requests, label
        if writes or "projectId" in arguments:
            assert "ANYFORGE_PROJECTS" in await elsewhere.error(tool, **arguments), label
            assert not any(world.forge.unique in str(request.url) for request in elsewhere.requests), label
            assert not elsewhere.writes, label
        else:
            assert world.forge.unique not in await elsewhere.text(tool, **arguments), label
    for tool in ("browse_issues", "browse_merge_requests"):
        assert world.project in await read_only.text(tool, action="list", per_page=1000)
        assert world.project not in await elsewhere.text(tool, action="list", per_page=1000)


def odd_changes():
    """Drawn ahead, because hypothesis would run each example on an event loop of its own."""
    drawn = []

    @settings(max_examples=max(settings().max_examples // 4, 200))
    @given(st.sampled_from(list(ACTIONS)), st.data())
    def draw(label, data):
        names = [name.replace("project", "projectId") for name in ACTIONS[label][1].parameters]
        drawn.append((label, data.draw(st.dictionaries(st.sampled_from(names), ODD_VALUES, min_size=1, max_size=2))))

    draw()
    return drawn


async def test_no_arguments_crash_a_tool(world):
    agent = await world.agent(timeout=10)
    for label, changes in odd_changes():
        tool, arguments = world.calls[label]
        result = await agent.result(tool, **arguments | changes)
        assert "failed unexpectedly" not in result.content[0].text, (label, changes)
