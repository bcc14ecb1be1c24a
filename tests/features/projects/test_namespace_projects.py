"""What searches and reports across a namespace start from."""

import httpx2
import pytest

from anyforge.client.deadline import Deadline
from anyforge.client.session import Session
from anyforge.errors import ToolError
from anyforge.forges.connection import Connection
from anyforge.settings import Instance, Settings
from anyforge.wiring.served import driver_of
from harness.forge import TLS


def projects_port(forge, stack, *allowed):
    family = "gitlab" if forge.is_gitlab else "forgejo"
    transport = httpx2.ASGITransport(forge.standin) if forge.standin else httpx2.AsyncHTTPTransport(verify=TLS)
    session = Session(Instance(family, family, forge.url, forge.tokens["alice"], projects=allowed), transport)
    stack.push_async_callback(session.client.aclose)
    deadline = Deadline(60)
    return Connection(driver_of(family), session, Settings(), read_only=True, deadline=deadline).ports.projects


async def test_a_namespace_holds_its_own_projects_within_the_allowlist(forge, stack):
    below = "acme/tools" if forge.is_gitlab else "acme"
    own, b, a = [await forge.project(owner=o, name=n) for o, n in (("alice", "own"), (below, "b"), ("acme", "a"))]
    await forge.project(owner="acme", name="hidden")
    await forge.configure(a, {"issues_access_level": "disabled"}, {"has_issues": False})
    projects = projects_port(forge, stack, own, a, b)
    found = await projects.projects_in("ACME")
    assert [(each.path, each.empty, "issues" in each.turned_off) for each in found] == [
        (a, True, True),
        (b, True, False),
    ]
    assert [each.path for each in await projects.projects_in("alice")] == [own]
    assert await projects.projects_in("bob") == []
    with pytest.raises(ToolError, match="not found"):
        await projects.projects_in("acm")
    await projects.require_feature(b, "issues")
    with pytest.raises(ToolError, match="issues turned off"):
        await projects.require_feature(a, "issues")
