"""A mirror of a stand-in's project, without a tool in between."""

import asyncio
from contextlib import asynccontextmanager

import httpx2

from anyforge.client.deadline import Deadline
from anyforge.client.session import Session
from anyforge.forges.connection import Connection
from anyforge.settings import Instance, Settings
from anyforge.wiring.served import driver_of
from harness.agent import Agent, Recorder


@asynccontextmanager
async def mirror_of(forge, project, *refs, wiki=False, **settings):
    """The mirror has `requests`, for counting."""
    recorder = Recorder(httpx2.ASGITransport(forge.standin))
    session = Session(Instance("gitlab", "gitlab", forge.url, forge.tokens["alice"]), recorder)
    deadline = Deadline(60)
    connection = Connection(driver_of("gitlab"), session, Settings(**settings), read_only=True, deadline=deadline)
    async with session.client, connection.ports.mirrors.open(project, *refs, wiki=wiki) as mirror:
        mirror.requests = recorder.requests
        yield mirror


def fetches(requests):
    return [request for request in requests if b"command=fetch" in request.content]


class Gate(httpx2.ASGITransport):
    """The stand-in, whose packs stop halfway while the gate is closed."""

    def __init__(self, forge):
        super().__init__(forge.standin)
        self._forge, self._opened = forge, asyncio.Event()
        self.open, self.close = self._opened.set, self._opened.clear
        self.reached = asyncio.Event()
        self.open()

    async def agent(self, stack, **settings):
        instance = Instance("gitlab", "gitlab", self._forge.url, self._forge.tokens["alice"])
        return await Agent.start(stack, instance, self, **settings)

    async def handle_async_request(self, request):
        response = await super().handle_async_request(request)
        if self._opened.is_set() or not fetches([request]):
            return response
        body, opened = await response.aread(), self._opened

        async def halves():
            yield body[: len(body) // 2]
            self.reached.set()
            await opened.wait()
            yield body[len(body) // 2 :]

        return httpx2.Response(response.status_code, headers=response.headers, content=halves())
