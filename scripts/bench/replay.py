"""Remember a forge's replies and send them again at once, so that the forge's own speed drops out of a figure."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import httpx2

from bench import gitlab_replies
from faults import Fault, Forward, Proxy, forwarded


class Replay:
    def __init__(self) -> None:
        self.url = ""
        self.requests = 0
        self.last_target = ""
        self._replies: dict[tuple[str, str, bytes], bytes] = {}

    def choose(self, request: httpx2.Request) -> Fault:
        self.requests += 1
        self.last_target = request.url.raw_path.decode()
        return partial(self._answer, (request.method, self.last_target, request.content))

    async def _answer(self, key: tuple[str, str, bytes], forward: Forward, out: asyncio.StreamWriter) -> None:
        if key not in self._replies:
            self._replies[key] = b"".join(await forwarded(forward))
        out.write(self._replies[key])


@asynccontextmanager
async def proxy_to(url: str) -> AsyncIterator[Proxy]:
    async with httpx2.AsyncHTTPTransport() as upstream, Proxy(upstream, url).running() as proxy:
        yield proxy


@asynccontextmanager
async def replayed(gitea_url: str | None = None) -> AsyncIterator[Replay]:
    """Replay the Gitea at `gitea_url`, or else the imitated GitLab."""
    replay = Replay()
    async with proxy_to(gitea_url) if gitea_url else Proxy(httpx2.MockTransport(gitlab_replies.answer)).running() as on:
        on.choose, replay.url = replay.choose, on.url
        yield replay
