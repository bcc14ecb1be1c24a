"""Record each write in the audit trail: who did what to which, and how it ended. It holds no text and no secret."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import UTC, datetime
from typing import Any, Literal, get_origin

import msgspec
from cachetools import LRUCache
from msgspec import Struct

from anyforge.cache import ScopedCache, digest
from anyforge.client.write_journal import Journal
from anyforge.engine.arguments.parsing import ParsedCall
from anyforge.engine.declare import Action, Effect, Tool
from anyforge.engine.parameters import InPlaceOfProject, Keep, Parameter, Parsed
from anyforge.engine.permissions.gate import Permissions, Unanswered
from anyforge.engine.permissions.questions import Answer
from anyforge.errors import ToolError
from anyforge.forges.connection import Connection

log = logging.getLogger("anyforge")

Outcome = Literal["done", "unchanged", "failed", "partly done", "may have happened", "denied", "not sent"]

CLIENT_CHARACTERS = 100
USERNAME_SECONDS = 5
# By token, since a new login changes a session's user.
USERNAMES = ScopedCache(lambda: LRUCache[str, str](1))


class AuditEntry(Struct, kw_only=True):
    user: str | None = None
    client: str | None
    forge: str
    project: str | None
    action: str
    target: dict[str, Any]
    outcome: Outcome = "failed"
    asked: Answer | None = None
    # The method and path of each write.
    requests: list[str] = []
    url: str | None = None


def entry_for(tool: Tool, call: ParsedCall, client: str | None) -> AuditEntry:
    return AuditEntry(
        client=client and client[:CLIENT_CHARACTERS],
        forge=call.instance.url,
        project=call.project,
        action=f"{tool.name}.{call.action.name}" if tool.has_actions else tool.name,
        target=_target(call.action, call.interpretations[0]),
    )


def _target(action: Action, arguments: dict[str, Any]) -> dict[str, Any]:
    """Return the arguments that say what a call acts on: numbers, choices and names, but no title or other text."""

    def names_something(parameter: Parameter) -> bool:
        if parameter.type in (int, bool, list[int]) or get_origin(parameter.type) is Literal:
            return True
        if parameter.type is not str:
            return False
        if parameter.from_urls or parameter.marker(Parsed) or parameter.marker(InPlaceOfProject):
            return True
        # Any other name must pick something that exists, since a new thing's may be its title.
        picks = action.effect is not Effect.WRITE or action.kinds
        return bool(parameter.required and picks and (action.effect is Effect.DELETE or not parameter.marker(Keep)))

    return {p.name: arguments[p.name] for p in action.declared if p.name in arguments and names_something(p)}


@asynccontextmanager
async def filling_in(entry: AuditEntry, connection: Connection, permissions: Permissions) -> AsyncIterator[None]:
    """Note in the entry how one run of a handler ended, and beside that run find out who the user is."""
    user, succeeded = asyncio.create_task(_username(connection)), False
    try:
        yield
        succeeded = True
    except asyncio.CancelledError:
        user.cancel()
        raise
    finally:
        entry.requests, entry.outcome = permissions.writes, _outcome(connection.sender.journal, permissions, succeeded)
        await asyncio.wait([user])
        token = (session := connection.sender.session).tokens.token or ""
        # A token that may not read its own user is told from others by a digest.
        entry.user = USERNAMES.of(session).get(token) or f"token {digest(token)[:8]}"


async def _username(connection: Connection) -> None:
    known = USERNAMES.of(session := connection.sender.session)
    with suppress(ToolError, TimeoutError):
        async with asyncio.timeout(min(USERNAME_SECONDS, connection.sender.deadline.seconds_left())):
            if (token := await session.tokens.current() or "") not in known:
                known[token] = (await connection.ports.person_lookup.me()).username


def _outcome(journal: Journal, permissions: Permissions, succeeded: bool) -> Outcome:
    if permissions.refusal and not permissions.writes:
        return "not sent" if isinstance(permissions.refusal, Unanswered) else "denied"
    if journal.in_doubt:
        return "may have happened"
    if succeeded:
        return "done" if journal.done else "unchanged"
    return "partly done" if journal.done else "failed"


@contextmanager
def recording(entry: AuditEntry, path: str | None, *, to_log: bool) -> Iterator[None]:
    """Write the entry when the block ends, however it ends. The file is opened first, so no write starts without it."""
    try:
        file = None if path is None else os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
    except OSError as error:
        raise ToolError(f"ANYFORGE_AUDIT_LOG cannot be opened ({error.strerror}), so nothing was written.") from None
    try:
        yield
    finally:
        # A pasted number or name has a type of its own.
        fields = msgspec.to_builtins(entry, enc_hook=lambda value: int(value) if isinstance(value, int) else f"{value}")
        if to_log:
            log.info("write", extra={"fields": fields})
        if file is not None:
            try:
                # One write to a file in append mode, so that lines of several processes never mix.
                os.write(file, msgspec.json.encode({"time": datetime.now(UTC), **fields}) + b"\n")
            except OSError:
                log.error("ANYFORGE_AUDIT_LOG could not take this line: %s", msgspec.json.encode(fields).decode())
            finally:
                os.close(file)
