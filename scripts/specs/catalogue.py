"""List every operation of an API, one JSON object a line, for the tools that reach the whole API."""

import json
import re

from anyforge.features.raw_api.type_notation import Notation
from specs import Json
from specs.normalised import Api, Operation

OPTIONAL_GROUP = re.compile(r"(?<!\\)\([^()]*\)")


def catalogue_lines(api: Api) -> str:
    notation = Notation(api.schemas)
    in_the_api = (operation for operation in api.operations.values() if not operation.from_site)
    entries = sorted((_entry(notation, each) for each in in_the_api), key=lambda e: (e["path"], e["method"]))
    return "".join(json.dumps(entry, separators=(",", ":")) + "\n" for entry in entries)


def _entry(notation: Notation, operation: Operation) -> Json:
    # GitLab's spec shows its router's syntax: "(a/)" may be left out, and "\(" is a bracket.
    path = OPTIONAL_GROUP.sub("", operation.path).replace("\\", "")
    in_path = {name: schema for name, schema in operation.path_parameters.items() if f"{{{name}}}" in path}
    names = {"method": operation.method, "path": path} | ({"id": operation.id} if operation.id else {})
    reads = operation.method == "GET"
    return names | notation.signature(in_path, operation.query, operation.body, operation.returns, reads=reads)
