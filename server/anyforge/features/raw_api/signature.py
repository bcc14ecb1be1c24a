"""Flatten an operation's arguments into one set of names, and write their types in words and as a schema."""

import re
from functools import cache
from typing import Any, Literal

from msgspec import Struct

from anyforge.features.raw_api.lookup import names_a_namespace, shape
from anyforge.features.raw_api.port import Operation

Place = Literal["path", "query", "body"]

PAGING = ("page", "per_page", "limit", "page_token", "pagination", "cursor")
# Left out, these rename the page, blank it or change its format.
NEEDED_TO_KEEP_DATA = {
    "PATCH /repos/{}/{}/wiki/page/{}": ("title", "content_base64"),
    "PUT /projects/{}/wikis/{}": ("title", "format"),
    "PUT /groups/{}/wikis/{}": ("title", "format"),
}


class Argument(Struct, frozen=True):
    name: str
    sent_as: str
    place: Place
    type: Any
    required: bool


def fields_of(kind: dict[str, Any]) -> list[tuple[str, Any, bool]]:
    return [(name.removesuffix("!"), part, name.endswith("!")) for name, part in kind.items()]


@cache
def arguments_of(operation: Operation) -> dict[str, Argument]:
    """Return an operation's arguments, less the paging parameters, which the tools set, and files, which JSON cannot
    carry.
    """
    arguments: dict[str, Argument] = {}

    def add(sent_as: str, place: Place, kind: Any, required: bool) -> None:
        name = re.sub(r"\W+", "_", sent_as).strip("_")
        name = f"{place}_{name}" if name in arguments else name
        arguments[name] = Argument(name, sent_as, place, kind, required)

    for name, kind in operation.in_path.items():
        add(name, "path", "string" if names_a_namespace(operation, name) else kind, True)
    for name, kind, required in fields_of(operation.query):
        # GitLab lists range[start] beside an optional `range`, and marks it required within that.
        spelt_out = any(other.startswith(f"{name}[") for other in operation.query)
        if not spelt_out and not (operation.reads and name in PAGING and "page" in operation.query):
            add(name, "query", kind, required and "[" not in name)
    for name, kind, required in fields_of(operation.body if isinstance(operation.body, dict) else {}):
        if kind != "bytes":
            add(name, "body", kind, required or name in NEEDED_TO_KEEP_DATA.get(shape(operation.route), ()))
    return arguments


def in_words(name: str, kind: Any) -> str:
    """Write an argument as `name:type`. Most are strings, so that type goes unsaid."""
    return name if kind == "string" else f"{name}:{_type_in_words(kind)}"


def _type_in_words(kind: Any) -> str:
    if isinstance(kind, list):
        return f"[{_type_in_words(kind[0])}]"
    if isinstance(kind, dict):
        return "{" + " ".join(in_words(name, part) for name, part in kind.items()) + "}"
    word, _, choices = kind.partition("=")
    return str(choices or {"integer": "int", "boolean": "bool"}.get(word, word))


def as_schema(kind: Any) -> dict[str, Any]:
    if isinstance(kind, list):
        return {"type": "array", "items": as_schema(kind[0])}
    if isinstance(kind, dict):
        fields = fields_of(kind)
        needed = [name for name, _, required in fields if required]
        properties = {name: as_schema(part) for name, part, _ in fields}
        return {"type": "object", "properties": properties} | ({"required": needed} if needed else {})
    word, _, choices = kind.partition("=")
    if word == "object":
        return {"type": "string", "description": "JSON object"}
    if word not in ("integer", "number", "boolean"):
        return {"type": "string"} | ({"enum": choices.split("|")} if choices else {})
    return {"type": word} | ({"description": choices} if choices else {})
