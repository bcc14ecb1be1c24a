"""Ask an HTTP client of a revision before 2026-07-28, although the server keeps no sessions.

Such a client declares elicitation only in `initialize`, so the session id that it is given there says so. The question
goes out on the call's own stream. The answer is a request of its own that may reach any worker, so it is handed over
through the cache folder.
"""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import quote, unquote

import mcp_types as types
import msgspec
from pydantic import ValidationError
from starlette.types import Message, Send

from anyforge.cache import DiskCache, digest
from anyforge.serve.asking import shows_forms

SESSION_HEADER = "mcp-session-id"
CAN_ASK = "asks."
ANSWER_SECONDS = 600
POLL_SECONDS = 0.1
NAME_CHARACTERS = 64
NO_ANSWER = b"null"


def session_id_for(initialize: bytes) -> str | None:
    """Return a session id for a client that can ask its person, which also holds its name. Others need none."""
    try:
        params = types.InitializeRequest.model_validate_json(initialize).params
    except ValidationError:
        return None
    name = quote(params.client_info.name[:NAME_CHARACTERS], safe="")
    return f"{CAN_ASK}{secrets.token_hex(16)}.{name}" if shows_forms(params.capabilities) else None


def client_in(session_id: str) -> str | None:
    return unquote(session_id.split(".", 2)[-1]) if session_id.startswith(CAN_ASK) else None


def with_session_id(send: Send, session_id: str) -> Send:
    async def sending(message: Message) -> None:
        if "status" in message:
            message = {**message, "headers": [*message["headers"], (SESSION_HEADER.encode(), session_id.encode())]}
        await send(message)

    return sending


class OpenQuestions:
    """Keep a file for each call that waits for an answer. It holds the question's id, and then the answer."""

    def __init__(self, cache_dir: str | None, is_stopping: Callable[[], bool]) -> None:
        self.files = DiskCache(cache_dir, "questions", kept_seconds=ANSWER_SECONDS)
        self.is_stopping = is_stopping

    def answer(self, session_id: str, question_id: str, result: Any) -> bool:
        """Hand over a client's reply, and tell whether a call of that session was waiting for it."""
        name = digest(session_id, question_id.partition(".")[2])
        with suppress(OSError):
            if self.files.read(name) == question_id.encode():
                self.files.write(name, msgspec.json.encode(result))
                return True
        return False

    def cancel(self, session_id: str, call_id: object) -> None:
        """End the wait of a call that its client has given up, so that a late yes writes nothing."""
        with suppress(OSError):
            if self.files.read(name := digest(session_id, str(call_id))):
                self.files.write(name, NO_ANSWER)


class StreamedCall:
    """Pass on one call's stream of events, and add questions to it."""

    def __init__(self, questions: OpenQuestions, session_id: str, call_id: object, send: Send) -> None:
        self._questions, self._call_id, self._send = questions, call_id, send
        self._name = digest(session_id, str(call_id))
        self._has_started = asyncio.Event()
        self.has_ended = False

    async def send(self, message: Message) -> None:
        await self._send(message)
        self._has_started.set()

    async def elicit(self, form: types.ElicitRequestFormParams) -> types.ElicitResult | None:
        """Send the question, and return the reply. Return None if none comes, or the client answers with an error."""
        files, question_id = self._questions.files, f"{secrets.token_hex(16)}.{self._call_id}"
        params = form.model_dump(by_alias=True, exclude_none=True)
        request = {"jsonrpc": "2.0", "id": question_id, "method": "elicitation/create", "params": params}
        event = b"event: message\r\ndata: " + msgspec.json.encode(request) + b"\r\n\r\n"
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                files.sweep()
                files.write(self._name, question_id.encode())
                await self._has_started.wait()
                if not self.has_ended:
                    await self._send({"type": "http.response.body", "body": event, "more_body": True})
                while not (self.has_ended or self._questions.is_stopping()):
                    if (reply := files.read(self._name)) != question_id.encode():
                        return types.ElicitResult.model_validate_json(reply or NO_ANSWER)
                    await asyncio.sleep(POLL_SECONDS)
        except (TimeoutError, OSError, ValidationError):
            return None
        finally:
            with suppress(OSError):
                (files.folder / self._name).unlink()
        return None
