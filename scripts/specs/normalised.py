"""Give every forge's spec one shape: operations with plain parameters, a body and a reply."""

import re
from dataclasses import dataclass

from spec2openapi.swagger import convert_swagger, is_swagger2

from specs import Json

METHODS = ("get", "head", "post", "put", "patch", "delete")
REF = "#/components/schemas/"


@dataclass
class Operation:
    id: str
    method: str
    path: str
    path_parameters: dict[str, Json]
    # An object schema with one property a parameter.
    query: Json
    body: Json | None
    returns: Json | None
    # The path starts at the site's root, outside the API.
    from_site: bool = False

    @property
    def route(self) -> str:
        return f"{self.method} {self.path}"


@dataclass
class Api:
    operations: dict[str, Operation]
    schemas: dict[str, Json]

    def find(self, route: str) -> Operation | None:
        return self.operations.get(route_key(route))

    def resolve(self, schema: Json) -> Json:
        return self.resolve(self.schemas[referred(schema)]) if "$ref" in schema else schema

    def encoding_of(self, operation: Operation) -> str:
        """Choose how a body is sent. Both families take JSON for any body that holds no file."""
        body = self.resolve(operation.body or {})
        if body.get("format") == "binary":
            return "bytes"
        holds_file = any(field.get("format") == "binary" for field in body.get("properties", {}).values())
        return "multipart" if holds_file else "json"


def route_key(route: str) -> str:
    """Return a route without its placeholders' names, which a spec may change freely."""
    return re.sub(r"\{[^}]*\}", "{}", route)


def referred(schema: Json) -> str:
    return str(schema["$ref"]).removeprefix(REF)


def normalise(spec: Json) -> Api:
    spec = convert_swagger(spec) if is_swagger2(spec) else spec
    components = spec.get("components", {})
    schemas = {_model_name(name): _schema(schema) for name, schema in components.get("schemas", {}).items()}
    operations = [
        _operation(method, path, item[method], components)
        for path, item in spec["paths"].items()
        for method in METHODS
        if method in item
    ]
    return Api({route_key(operation.route): operation for operation in operations}, schemas)


def _model_name(name: str) -> str:
    return re.sub(r"\W", "", name.removeprefix("APIEntities"))


def _operation(method: str, path: str, source: Json, components: Json) -> Operation:
    def followed(node: Json) -> Json:
        if "$ref" not in node:
            return node
        *_, section, name = node["$ref"].split("/")
        return dict(components[section][name])

    def content(holder: Json | None) -> Json | None:
        media = followed(holder or {}).get("content", {})
        chosen: Json = media.get("application/json") or next(iter(media.values()), {})
        return _schema(chosen["schema"]) if "schema" in chosen else None

    parameters = [followed(parameter) for parameter in source.get("parameters", [])]
    typed = {(p["in"], p["name"]): _schema(p.get("schema", {})) for p in parameters}
    query = {name: schema for (place, name), schema in typed.items() if place == "query"}
    required = [p["name"] for p in parameters if p["in"] == "query" and p.get("required")]
    replies = (content(reply) for status, reply in sorted(source.get("responses", {}).items()) if status[0] == "2")
    returns = next((reply for reply in replies if reply is not None), None)
    if path.startswith("/api/v4/"):
        # GitLab's spec shows its optional "/-/" as text, and types every paged list as one row.
        path = re.sub(r"\(-/\)|\(/-\)", "", path.removeprefix("/api/v4"))
        if method == "get" and "per_page" in query and returns and "$ref" in returns:
            returns = {"type": "array", "items": returns}
    return Operation(
        id=source.get("operationId", ""),
        method=method.upper(),
        path=path,
        path_parameters={name: typed.get(("path", name), {}) for name in re.findall(r"\{([^}]*)\}", path)},
        query={"type": "object", "properties": query, "required": required},
        body=content(source.get("requestBody")),
        returns=returns,
    )


def _schema(source: Json) -> Json:
    """Keep names and types. Defaults go, so that none is ever sent."""
    if "$ref" in source:
        return {"$ref": REF + _model_name(source["$ref"].rsplit("/", 1)[1])}
    if choices := source.get("oneOf") or source.get("anyOf") or source.get("allOf"):
        members = [_schema(choice) for choice in choices]
        if len(members) == 1:
            return members[0]
        # "Id or path": text carries either.
        return {"type": "string"} if {"type": "string"} in members else {}
    if "properties" in source:
        properties = {name: _schema(schema) for name, schema in source["properties"].items()}
        return {"type": "object", "properties": properties, "required": list(source.get("required", []))}
    if source.get("type") == "array":
        return {"type": "array", "items": _schema(source.get("items", {}))}
    if source.get("type") == "file":
        return {"type": "string", "format": "binary"}
    schema: Json = {key: source[key] for key in ("type", "enum") if key in source}
    return {**schema, "format": "binary"} if source.get("format") == "binary" else schema
