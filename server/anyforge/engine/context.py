"""Hold what a handler is given besides its arguments."""

import time
from collections.abc import AsyncIterable, Mapping
from threading import Event
from typing import IO

from anyforge.engine.declare import Tool
from anyforge.engine.permissions.gate import Permissions
from anyforge.engine.seen_texts import SeenTexts
from anyforge.engine.waiting import Progress, Wait
from anyforge.engine.write_locks import WriteLock
from anyforge.forges.connection import Connection
from anyforge.results import Saved
from anyforge.settings import Instance
from anyforge.text.byte_budget import ByteBudget

# Kept free in every result for the fields around its text.
FIELD_BYTES = 2000
# Kept free besides, for a ticket's title, labels and people.
HEADING_BYTES = 4000
# A token that is due to be replaced still works for longer than this.
SHORTEST_WAIT_SECONDS = 10


class Context:
    def __init__(
        self,
        connection: Connection,
        instance: Instance,
        tools: Mapping[str, Tool],
        progress: Progress,
        texts: SeenTexts,
        stopping: Event,
        permissions: Permissions,
    ) -> None:
        self.connection, self.instance, self.progress, self.texts = connection, instance, progress, texts
        self.deadline, self.omissions = connection.sender.deadline, connection.omissions
        self.settings, self.ports, self.journal = connection.settings, connection.ports, connection.sender.journal
        self.permissions = permissions
        # The tools that this server has turned on.
        self.tools = tools
        # The result then names the project. A handler that turns out not to use the project clears this.
        self.project_is_default = False
        self.write_lock: WriteLock | None = None
        # Set if the caller wants the bytes themselves, whole. An action that `serves_bytes` then uses `save`.
        self.raw_output: IO[bytes] | None = None
        self._stopping = stopping

    async def save(self, content: bytes | AsyncIterable[bytes]) -> Saved:
        """Write the content to `raw_output`, in place of what an interrupted attempt left there."""
        assert self.raw_output
        self.raw_output.seek(0)
        self.raw_output.truncate()
        if isinstance(content, bytes):
            self.raw_output.write(content)
        else:
            async for chunk in content:
                self.raw_output.write(chunk)
        return Saved(size=self.raw_output.tell())

    def wait(self, what: str, seconds: float) -> Wait:
        """Start a wait of up to `seconds`. It ends sooner where the deadline or the token would not last to go on."""
        reads, tokens = self.connection.sender.shared_reads, self.connection.sender.session.tokens
        seconds = min(seconds, round(max(tokens.ends_at - time.time(), SHORTEST_WAIT_SECONDS), 0))
        return Wait(what, seconds, self.deadline, self.progress, self.write_lock, self._stopping, reads)

    @property
    def budget(self) -> ByteBudget:
        return ByteBudget(self.settings.max_result_bytes - FIELD_BYTES, escaped=self.settings.output == "json")

    @property
    def text_budget(self) -> ByteBudget:
        """Return the byte budget of a description or comment. One that fits in it is always shown whole."""
        return self.budget.resized(max(self.budget.bytes - HEADING_BYTES, self.budget.bytes // 2))
