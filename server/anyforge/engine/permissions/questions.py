"""Word the question that a person answers before a call goes on."""

import json
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from datetime import datetime
from typing import Any, Literal

import msgspec
from msgspec import Struct

from anyforge.cache import digest
from anyforge.engine.render import INVISIBLE
from anyforge.results import Paging
from anyforge.text.lines import LineRange

VALUE_CHARACTERS = 600
LINES_SHOWN = 60


class Question(Struct, frozen=True):
    text: str
    # The same only for the same words about the same arguments, so that an answer covers no other call.
    key: str
    # The error for a caller that cannot ask. It names the setting.
    refusal: str


# `pending` says that the client has the question, and will answer it by sending the call again.
Answer = Literal["agreed", "declined", "could not ask", "pending"]
# An interface's way to put a question to the person. The model must have no way to answer it.
AskPerson = Callable[[Question], Awaitable[Answer]]


async def nobody(question: Question) -> Answer:
    """Stand in for the person, for an interface that cannot ask."""
    return "could not ask"


def question_about(heading: str, effects: Iterable[str], arguments: Mapping[str, Any], refusal: str) -> Question:
    """Say what a call will do, and with which arguments. Each keeps to one line, so none can pass for our words."""
    given = {
        # A time such as "7 days ago" is another each time that the client sends the call.
        name: value.date() if isinstance(value, datetime) else _without_defaults(value)
        for name, value in arguments.items()
        if not isinstance(value, Paging | LineRange)
    }
    values = list(_flattened(msgspec.to_builtins(given, enc_hook=str), ""))
    shown = [f"{name}: {_shortened(value)}" for name, value in values[:LINES_SHOWN]]
    if len(values) > LINES_SHOWN:
        shown.append(f"({len(values) - LINES_SHOWN:,} more values are not shown)")
    text = "\n".join(map(_visible, [heading, *effects, *shown]))
    return Question(text, digest(text, json.dumps(values)), refusal)


def _without_defaults(value: Any) -> Any:
    """Return an argument with only those fields of its objects that the caller set."""
    if isinstance(value, list | tuple):
        return list(map(_without_defaults, value))
    if not is_dataclass(value):
        return value
    return {f.name: _without_defaults(part) for f in fields(value) if (part := getattr(value, f.name)) != f.default}


def _flattened(value: Any, name: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _flattened(part, f"{name}.{key}" if name else key)
    elif isinstance(value, list) and any(isinstance(item, dict) for item in value):
        for index, item in enumerate(value):
            yield from _flattened(item, f"{name}[{index}]")
    elif value is not None:
        yield name, json.dumps(value, ensure_ascii=False)


def _shortened(value: str) -> str:
    hidden = len(value) - VALUE_CHARACTERS
    return f"{value[:VALUE_CHARACTERS]} ({hidden:,} more characters are not shown)" if hidden > 0 else value


def _visible(line: str) -> str:
    line = line.encode(errors="replace").decode()
    return INVISIBLE.sub(lambda found: f"<U+{ord(found[0]):04X}>", " ".join(line.splitlines()))
