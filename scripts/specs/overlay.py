"""Apply corrections to a spec, kept as data. docs/regeneration.md gives the format."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

import msgspec

from specs import Json, SpecError
from specs.normalised import REF, Api, Operation, route_key

SHORTHAND: dict[str, Json] = {
    **{name: {"type": name} for name in ("string", "integer", "number", "boolean", "object")},
    "any": {},
    "bytes": {"type": "string", "format": "binary"},
}


class Entry(msgspec.Struct, forbid_unknown_fields=True):
    reason: str
    operation: str | None = None
    from_site: bool = False
    integers: list[str] = []
    sends: Any = None
    define: str | None = None
    schema: str | None = None
    query: str | None = None
    body: str | None = None
    reply: str | None = None
    returns: Any = None
    add: dict[str, Any] = {}
    retype: dict[str, Any] = {}
    remove: list[str] = []
    optional: list[str] = []

    @property
    def target(self) -> str:
        kinds = ("operation", "define", "schema", "query", "body", "reply")
        return ", ".join(f"{kind} {getattr(self, kind)}" for kind in kinds if getattr(self, kind))


class Finding(msgspec.Struct, frozen=True):
    kind: Literal["unmatched", "unnecessary"]
    message: str


def read_overlay(inputs: Path) -> list[Entry]:
    entries = []
    for file in sorted(inputs.glob("overlay/*.yaml")):
        try:
            entries += msgspec.yaml.decode(file.read_bytes(), type=list[Entry])
        except msgspec.DecodeError as error:
            raise SpecError(f"{file.name}: {error}") from error
    return entries


def expand(shorthand: Any) -> Json:
    if isinstance(shorthand, list):
        return {"type": "array", "items": expand(shorthand[0])}
    if isinstance(shorthand, dict):
        return {"type": "object", "properties": {k: expand(v) for k, v in shorthand.items()}, "required": []}
    return dict(SHORTHAND.get(shorthand, {"$ref": REF + shorthand}))


def apply_overlay(api: Api, entries: list[Entry]) -> list[Finding]:
    """Correct `api` in place, and return the entries that did not apply or changed nothing."""
    return [finding for entry in entries for finding in _apply(api, entry)]


def _apply(api: Api, entry: Entry) -> Iterator[Finding]:
    if entry.operation:
        yield from _add_operation(api, entry.operation, entry)
    elif entry.reply:
        if not (operation := api.find(entry.reply)):
            yield Finding("unmatched", f"{entry.target}: no such operation")
            return
        returns = None if entry.returns is None else expand(entry.returns)
        if operation.returns == returns:
            yield Finding("unnecessary", f"{entry.target}: the spec has this type")
        operation.returns = returns
    elif (schema := _object_of(api, entry)) is None:
        yield Finding("unmatched", f"{entry.target}: not in the spec")
    else:
        yield from _edit_fields(schema, entry)


def _add_operation(api: Api, route: str, entry: Entry) -> Iterator[Finding]:
    if api.find(route):
        yield Finding("unnecessary", f"{entry.target}: the spec has it")
        return
    method, path = route.split()
    in_path = re.findall(r"\{([^}]*)\}", path)
    api.operations[route_key(route)] = Operation(
        id="",
        method=method,
        path=path,
        path_parameters={name: expand("integer" if name in entry.integers else "string") for name in in_path},
        query=expand(entry.add),
        body=None if entry.sends is None else expand(entry.sends),
        returns=None if entry.returns is None else expand(entry.returns),
        from_site=entry.from_site,
    )


def _object_of(api: Api, entry: Entry) -> Json | None:
    if entry.define:
        return api.schemas.setdefault(entry.define, expand({}))
    if entry.schema:
        return api.schemas.get(entry.schema)
    if not (operation := api.find(entry.query or entry.body or "")):
        return None
    if entry.query:
        return operation.query
    operation.body = operation.body or expand({})
    return api.resolve(operation.body)


def _edit_fields(schema: Json, entry: Entry) -> Iterator[Finding]:
    fields, required = schema.setdefault("properties", {}), schema.setdefault("required", [])
    if missing := [name for name in (*entry.retype, *entry.remove, *entry.optional) if name not in fields]:
        yield Finding("unmatched", f"{entry.target}: no field {', '.join(missing)}")
    for name, shorthand in (entry.add | entry.retype).items():
        if name in missing:
            continue
        if fields.get(name) == expand(shorthand):
            yield Finding("unnecessary", f"{entry.target}: the spec has {name} with this type")
        fields[name] = expand(shorthand)
    for name in entry.optional:
        if name not in (*required, *missing):
            yield Finding("unnecessary", f"{entry.target}: the spec has {name} as optional")
    for name in entry.remove:
        fields.pop(name, None)
    schema["required"] = [name for name in required if name not in (*entry.remove, *entry.optional)]
