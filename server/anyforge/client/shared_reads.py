"""Fetch once the replies that several parts of one call ask for."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class SharedReads:
    def __init__(self) -> None:
        self._locks: defaultdict[Hashable, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._values: dict[Hashable, Any] = {}

    async def get(self, key: Hashable, read: Callable[[], Awaitable[T]]) -> T:
        """Return the value kept under `key`, or else read and keep it. A failure is not kept."""
        async with self._locks[key]:
            # A read that `forget` overtakes must not be kept either.
            values = self._values
            if key not in values:
                values[key] = await read()
            value: T = values[key]
            return value

    def forget(self) -> None:
        self._values = {}
