"""A forge that answers from a table, for replies that no server here can be made to give."""

import re

import httpx2

from anyforge.settings import Instance
from harness.agent import Agent

URL = "https://forge.example.com"
TOKEN = "mock-token-0123456789"


async def mock_agent(stack, family, replies, **settings):
    """`replies` maps "METHOD /path" patterns, below the API root, to JSON, a Response or a function of the request."""

    def answer(request):
        path = re.sub(r"^/api/v\d", "", request.url.raw_path.decode().partition("?")[0])
        for pattern, reply in replies.items():
            if re.fullmatch(pattern, f"{request.method} {path}"):
                reply = reply(request) if callable(reply) else reply
                return reply if isinstance(reply, httpx2.Response) else httpx2.Response(200, json=reply)
        return httpx2.Response(404, json={"message": "404 Not Found"})

    return await Agent.start(stack, Instance(family, family, URL, TOKEN), httpx2.MockTransport(answer), **settings)
