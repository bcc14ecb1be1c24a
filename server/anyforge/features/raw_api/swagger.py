"""Build a catalogue from the Swagger 2 spec that a Forgejo or Gitea serves of itself."""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct, field

from anyforge.features.raw_api.lookup import PLACEHOLDER
from anyforge.features.raw_api.port import Catalogue, Operation
from anyforge.features.raw_api.type_notation import Notation, Schema


class SwaggerReply(Struct):
    schema: Schema | None = None
    shared: str = field(name="$ref", default="")


class Route(Struct):
    id: str = field(name="operationId", default="")
    summary: str = ""
    parameters: list[dict[str, Any]] = []
    responses: dict[str, SwaggerReply] = {}


class Routes(Struct):
    get: Route | None = None
    head: Route | None = None
    post: Route | None = None
    put: Route | None = None
    patch: Route | None = None
    delete: Route | None = None


class Spec(Struct):
    paths: dict[str, Routes]
    definitions: dict[str, Schema] = {}
    responses: dict[str, SwaggerReply] = {}


# Every caller of one forge gets the same bytes, and so shares one catalogue and its indexes.
@lru_cache(maxsize=8)
def catalogue_from(title: str, text: bytes) -> Catalogue | None:
    """Build a catalogue from a Swagger spec's bytes, or return None if they are no spec."""
    try:
        spec = msgspec.json.decode(text, type=Spec)
        operations = tuple(
            _operation(spec, method.upper(), path, route)
            for path, routes in sorted(spec.paths.items())
            for method in sorted(Routes.__struct_fields__)
            if path.startswith("/") and (route := getattr(routes, method))
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    return Catalogue(title, operations) if operations else None


def _operation(spec: Spec, method: str, path: str, route: Route) -> Operation:
    in_path, query, form = (_parameters(route, place) for place in ("path", "query", "formData"))
    body = next((each["schema"] for each in route.parameters if each["in"] == "body"), None)
    successes = (reply for status, reply in sorted(route.responses.items()) if status.startswith("2"))
    replies = (spec.responses.get(reply.shared.rpartition("/")[2], reply).schema for reply in successes)
    signature = Notation(spec.definitions).signature(
        {name: in_path["properties"].get(name, {}) for name in PLACEHOLDER.findall(path)},
        query,
        form if form["properties"] else body,
        next(filter(None, replies), None),
        reads=method == "GET",
    )
    return Operation(method, path, route.id, summary=route.summary, **signature)


def _parameters(route: Route, place: str) -> Schema:
    """Return a route's parameters in one place, such as the query, as the schema of one object."""
    here = {each["name"]: each for each in route.parameters if each["in"] == place}
    return {"type": "object", "properties": here, "required": [name for name in here if here[name].get("required")]}
