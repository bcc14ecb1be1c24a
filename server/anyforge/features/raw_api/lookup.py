"""Look up an operation by its id or route, or by a path with its values filled in."""

import re
from functools import cache
from typing import Any
from urllib.parse import parse_qs, quote, unquote

from msgspec import Struct

from anyforge.errors import ToolError
from anyforge.features.raw_api.port import Catalogue, Operation, Request
from anyforge.text.names import quoted

PLACEHOLDER = re.compile(r"\{([^}]*)\}")
ROUTE = re.compile(r"(?:([A-Za-z]+)\s+/?|/)(?:api/v[14]/)?([^?]*?)/?(?:\?(.*))?", re.DOTALL)
PROJECT_ROOT = re.compile(r"/projects/\{\w+\}|/repos/\{\w+\}/\{\w+\}|/repositories/\{id\}")


class NamedOperation(Struct, frozen=True):
    operation: Operation
    # The arguments in a path that was written with its values.
    supplied: dict[str, Any] = {}


def shape(route: str) -> str:
    """Return a route without its placeholders' names."""
    return PLACEHOLDER.sub("{}", route)


def project_parameters(operation: Operation) -> list[str]:
    """Return the path parameters that name the project: its id, or its owner and name."""
    root = PROJECT_ROOT.match(operation.path)
    return PLACEHOLDER.findall(root[0]) if root else []


@cache
def _by_name(catalogue: Catalogue) -> dict[str, Operation]:
    # Two of Gitea's ids differ only in case, so the exact spelling comes last and wins.
    folded = {name.casefold(): each for each in catalogue.operations for name in (each.id, shape(each.route))}
    known = folded | {each.id: each for each in catalogue.operations}
    # An operation that an overlay adds has no id.
    return {name: each for name, each in known.items() if name}


def look_up(catalogue: Catalogue, name: str) -> NamedOperation | None:
    """Find an operation by operationId or `METHOD /path`, whose placeholders may be filled in. A bare path is a GET."""
    known = _by_name(catalogue)
    if not (written := ROUTE.fullmatch(name.strip())):
        found = known.get(name) or known.get(name.casefold()) or known.get(re.sub("[_-]", "", name).casefold())
        return NamedOperation(found) if found else None
    method, path = (written[1] or "GET").upper(), "/" + re.sub(r"(?<=/):(\w+)", r"{\1}", written[2])
    query = parse_qs(written[3] or "")
    supplied: dict[str, Any] = {key: values[0] if len(values) == 1 else values for key, values in query.items()}
    if found := known.get(shape(f"{method} {path}").casefold()):
        return NamedOperation(found, supplied)
    if not (found := _reached(catalogue, method, path)):
        return None
    match = _pattern(found).fullmatch(path)
    assert match
    values = {key: value for key, value in zip(found.in_path, match.groups(), strict=True) if value[0] != "{"}
    return NamedOperation(found, supplied | {key: v if key == "pageName" else unquote(v) for key, v in values.items()})


def same_route(catalogue: Catalogue, operation: Operation) -> Operation | None:
    """Return this catalogue's operation with the same route as another catalogue's."""
    return _by_name(catalogue).get(shape(operation.route).casefold())


def check_endpoint(catalogue: Catalogue, request: Request) -> None:
    """Refuse path values that reach another operation with other rules, as a runner id of "registration-
    token" would.
    """
    operation, values = request.operation, request.path_values
    path = PLACEHOLDER.sub(lambda name: quote(str(values[name[1]]), safe=""), operation.path)
    # GitLab's router also takes a format after the last name.
    for reading in {path, path.removesuffix(".json")}:
        other = _reached(catalogue, operation.method, reading)
        if other and _fixed_length(other) > _fixed_length(operation):
            raise ToolError(f"The path {quoted(path)} would reach another operation, {other.route}. Name that one.")


def _reached(catalogue: Catalogue, method: str, path: str) -> Operation | None:
    alike = _by_start(catalogue).get((method, path.split("/")[1]), ())
    candidates = (each for each, words in alike if all(word in path for word in words))
    return max((each for each in candidates if _pattern(each).fullmatch(path)), key=_fixed_length, default=None)


@cache
def _by_start(catalogue: Catalogue) -> dict[tuple[str, str], list[tuple[Operation, list[str]]]]:
    """Index operations by method and first segment, with their paths' fixed parts, to spare compiling every pattern."""
    table: dict[tuple[str, str], list[tuple[Operation, list[str]]]] = {}
    for each in catalogue.operations:
        table.setdefault((each.method, each.path.split("/")[1]), []).append((each, shape(each.path).split("{}")))
    return table


def _fixed_length(operation: Operation) -> int:
    return len(PLACEHOLDER.sub("", operation.path))


@cache
def _pattern(operation: Operation) -> re.Pattern[str]:
    def part(name: str) -> str:
        kind, _, choices = str(operation.in_path[name]).partition("=")
        if name == "diffType":
            return rf"({choices}|\{{\w+\}})"
        if kind == "integer" and not names_a_namespace(operation, name):
            return r"([0-9]+|\{[\w-]+\})"
        return "(.+)" if name == "filepath" else "([^/]+)"

    pieces = PLACEHOLDER.split(operation.path)
    return re.compile("".join(part(piece) if place % 2 else re.escape(piece) for place, piece in enumerate(pieces)))


def names_a_namespace(operation: Operation, parameter: str) -> bool:
    """Tell whether a parameter names a GitLab project or group, and so takes an id or a path whatever its spec says."""
    return bool(re.match(rf"/(projects|groups|namespaces)/\{{{parameter}\}}", operation.path))
