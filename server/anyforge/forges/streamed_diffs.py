"""Read a `.diff` reply of any size as it streams in."""

from collections.abc import Callable
from typing import Any

from anyforge.client.sender import Sender
from anyforge.text.diffs import Diff, WantedFiles
from anyforge.text.git_diffs import DiffReader
from anyforge_api.call import Call


async def streamed_diff(
    sender: Sender, call: Call[Any], wanted: WantedFiles, copy: Callable[[bytes], None] | None = None
) -> Diff:
    reader = DiffReader(wanted)
    async with sender.stream(call) as download:
        async for chunk in download.chunks:
            reader.feed(chunk)
            if copy:
                copy(chunk)
    return reader.finish()
