"""Make one job's calls to one server, with what they cost."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bench.clients import Call, Stdio
from bench.jobs.scene import Scene
from bench.link import Link
from bench.processes import BenchError
from bench.tokens import compact, tokens


@dataclass
class Cost:
    calls: int = 0
    requests: int = 0
    # Counts the arguments and the results' text.
    tokens: int = 0
    waiting: float = 0


@dataclass
class Agent:
    server: str
    client: Stdio
    scene: Scene
    link: Link
    # Jobs pause side by side, but only one at a time does anything.
    machine: asyncio.Lock
    pause: float
    cost: Cost = field(default_factory=Cost)
    looked_up: set[str] = field(default_factory=set)

    async def call(self, tool: str, *facts: str, **arguments: object) -> str:
        async with self._after_thinking():
            return await self._call((tool, arguments), facts)

    async def in_a_row(self, calls: Iterable[Call]) -> str:
        """Make calls that a model sends in one turn, so with no pause between them."""
        async with self._after_thinking():
            return "\n".join([await self._call(call, ()) for call in calls])

    async def meanwhile(self, event: Callable[[], Awaitable[None]]) -> None:
        async with self.machine:
            await event()

    @asynccontextmanager
    async def _after_thinking(self) -> AsyncIterator[None]:
        await asyncio.sleep(self.pause)
        async with self.machine:
            yield

    async def _call(self, call: Call, facts: tuple[str, ...]) -> str:
        before, began = self.link.requests(), time.perf_counter()
        reply = await self.client.call(*call)
        self.cost.waiting += time.perf_counter() - began
        self.cost.calls += 1
        self.cost.requests += self.link.requests() - before
        self.cost.tokens += tokens(call[0] + compact(call[1])) + reply.text_tokens()
        try:
            reply.showing(*facts)
        except BenchError as error:
            raise BenchError(f"{compact(call)[:200]}: {error}") from None
        return f"{reply.text}\n{compact(reply.structured)}" if reply.structured else reply.text


Script = Callable[[Agent], Awaitable[None]]


def shown(pattern: str, text: str) -> str:
    if not (found := re.search(pattern, text)):
        raise BenchError(f"No {pattern} in: {text[:1000]}")
    return found[1]


def require(text: str, *facts: str) -> None:
    if missing := [fact for fact in facts if fact not in text]:
        raise BenchError(f"The results lack {missing}: {text[:1000]}")
