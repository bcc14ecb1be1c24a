"""Open a file on any forge."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from anyforge.client.redirects import StorageRedirect
from anyforge.client.sender import Download, Sender
from anyforge.errors import NotFound
from anyforge.features.files.port.reading import Blob
from anyforge_api.call import Call


@asynccontextmanager
async def opened(
    sender: Sender, call: Call[Any], describe: Callable[[Download], Blob], offsite: StorageRedirect | None = None
) -> AsyncIterator[Blob | None]:
    async with AsyncExitStack() as stack:
        try:
            blob = describe(await stack.enter_async_context(sender.stream(call, offsite=offsite)))
        except NotFound:
            blob = None
        yield blob


def size_of(header: str | None) -> int | None:
    return int(header) if header and header.isdecimal() else None
