"""anyforge as an agent meets it: through a real MCP client, in memory."""

import json
from dataclasses import replace

import httpx2
import mcp_types as types
from mcp import Client

from anyforge.serve.server import build_server
from anyforge.settings import Instance, Settings
from anyforge.wiring.served import dispatcher_for

INSTANCE_FIELDS = {"url", "token", "token_command", "projects", "default_project", "ca_file", "headers", "aliases"}
# Scenarios ask nobody and look up no author, so their requests are the action's own. tests/trust has the defaults.
UNATTENDED = {"allow": ("access", "publish"), "trusted_authors": ("*",)}


def is_write(request):
    if request.url.path.endswith("/api/graphql"):
        return json.loads(request.content)["query"].startswith("mutation")
    return request.method not in ("GET", "HEAD") and "git-upload-pack" not in request.url.path


class Recorder(httpx2.AsyncBaseTransport):
    def __init__(self, inner):
        self.inner = inner
        self.requests = []

    async def handle_async_request(self, request):
        self.requests.append(request)
        return await self.inner.handle_async_request(request)

    async def aclose(self):
        await self.inner.aclose()


class Person:
    """Answers a client's questions, and keeps them. `client` is for `Agent.start`."""

    def __init__(self, *, agrees=True, **options):
        self.agrees, self.asked = agrees, []
        self.client = {"elicitation_callback": self._answer, **options}

    async def _answer(self, context, params):
        self.asked.append(params.message)
        if not self.agrees:
            return types.ElicitResult(action="decline")
        return types.ElicitResult(action="accept", content={"allow": True})


class Agent:
    def __init__(self, client, recorder):
        self.client = client
        self._recorder = recorder
        self.calls = 0

    @classmethod
    async def start(cls, stack, instance: Instance, transport, client=None, **changes):
        """`changes` are fields of Settings or of the instance, and `client` holds arguments of the MCP client.

        Output is JSON unless they say otherwise.
        """
        instance = replace(instance, **{name: changes.pop(name) for name in INSTANCE_FIELDS & changes.keys()})
        settings = Settings(**{"instances": (instance,), "output": "json", **UNATTENDED, **changes})
        recorder = Recorder(transport)
        server = build_server(dispatcher_for(settings, recorder))
        # No tool has an output schema, and looking for one would list the tools in every test.
        connected = Client(server, validate_tool_results=False, **client or {})
        return cls(await stack.enter_async_context(connected), recorder)

    @property
    def requests(self):
        """The requests of the last call."""
        return self._recorder.requests

    @property
    def writes(self):
        return list(filter(is_write, self.requests))

    async def result(self, tool, /, **arguments):
        self._recorder.requests = []
        self.calls += 1
        return await self.client.call_tool(tool, arguments)

    async def text(self, tool, /, **arguments):
        result = await self.result(tool, **arguments)
        assert not result.is_error, result.content[0].text
        return result.content[0].text

    async def call(self, tool, /, **arguments):
        return json.loads(await self.text(tool, **arguments))

    async def error(self, tool, /, **arguments):
        result = await self.result(tool, **arguments)
        assert result.is_error, result.content[0].text
        assert "failed unexpectedly" not in result.content[0].text
        return result.content[0].text

    async def walk(self, tool, /, **arguments):
        """Every row of every page. A page that announces another must be followed by rows."""
        rows, number = [], 1
        while True:
            page = await self.call(tool, **arguments, page=number)
            assert page["page"] == number
            assert page["items"] or number == 1
            rows += page["items"]
            if not page["has_next"]:
                return rows
            number += 1
