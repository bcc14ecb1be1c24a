"""Write an operation's types in the catalogue's notation. The generator uses this, so it imports nothing of ours.

A type is a word (`integer`), a word with its choices (`string=asc|desc`), a list of one type, or an object of named
types, in which a required name ends in `!`.
"""

from collections.abc import Mapping
from typing import Any

Schema = dict[str, Any]


class Notation:
    def __init__(self, models: Mapping[str, Schema]) -> None:
        self._models = models

    def signature(
        self, in_path: Mapping[str, Schema], query: Schema, body: Schema | None, returns: Schema | None, *, reads: bool
    ) -> dict[str, Any]:
        """Return the fields of an `Operation` that come from schemas, less the empty ones."""
        rows = self._rows_field(returns or {}) if "page" in query["properties"] else None
        fields = {
            "in_path": {name: self._type(schema) for name, schema in in_path.items()},
            "query": query["properties"] and self._type(query),
            "body": body and self._type(body),
            "returns": returns and _name(returns),
            "rows": rows,
            "reply_fields": " ".join(self._fields_of(returns or {}, rows)) if reads else None,
        }
        return {name: value for name, value in fields.items() if value}

    def _type(self, schema: Schema, within: tuple[str, ...] = ()) -> Any:
        if "$ref" in schema:
            name = _name(schema)
            return "object" if name in within else self._type(self._models[name], (*within, name))
        if schema.get("type") == "array":
            return [self._type(schema.get("items", {}), within)]
        if fields := schema.get("properties"):
            required = schema.get("required", ())
            return {name + "!" * (name in required): self._type(field, within) for name, field in fields.items()}
        choices = "|".join(str(choice) for choice in schema.get("enum", ()) if choice not in (None, ""))
        has_choices = choices and schema.get("type") in ("string", "integer")
        return f"{_name(schema)}={choices}" if has_choices else _name(schema)

    def _rows_field(self, reply: Schema) -> str | None:
        """Return the field in which a paged reply that is an object holds its rows."""
        fields = self._resolved(reply).get("properties", {})
        lists = [name for name, field in fields.items() if self._resolved(field).get("type") == "array"]
        return lists[0] if len(lists) == 1 else None

    def _fields_of(self, reply: Schema, rows: str | None) -> list[str]:
        """Return the names of a reply's fields, or of one of its rows."""
        reply = self._resolved(reply)
        reply = self._resolved(reply["properties"][rows]) if rows else reply
        return list(self._resolved(reply.get("items", reply)).get("properties", ()))

    def _resolved(self, schema: Schema) -> Schema:
        return self._resolved(self._models[_name(schema)]) if "$ref" in schema else schema


def _name(schema: Schema) -> str:
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    if schema.get("type") == "array":
        return f"[{_name(schema.get('items', {}))}]"
    word = str(schema.get("type", "any"))
    return "bytes" if word == "file" or schema.get("format") == "binary" else word
