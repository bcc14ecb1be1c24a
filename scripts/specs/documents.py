"""Turn downloaded bytes into a spec that is known to be whole."""

import hashlib
import json
import re
from typing import Any

import yaml

from specs import Json, SpecError
from specs.normalised import METHODS


def parse(text: bytes, source: str) -> Json:
    start = text.removeprefix(b"\xef\xbb\xbf").lstrip()[:1]
    if start == b"<":
        raise SpecError(f"{source} is an HTML page, not a spec: it may be a sign-in page, or a file's web view")
    is_json = start == b"{"
    try:
        spec = json.loads(text) if is_json else yaml.load(text, yaml.CSafeLoader)
    except (ValueError, yaml.YAMLError) as error:
        raise SpecError(f"{source} is truncated, or not JSON or YAML: {str(error).splitlines()[0]}") from error
    if not isinstance(spec, dict) or not isinstance(spec.get("paths"), dict) or not spec["paths"]:
        raise SpecError(f"{source} is truncated, or not an OpenAPI spec: it has no paths")
    # The round trip turns YAML's dates into the strings that the cache holds.
    spec = dict(json.loads(json.dumps(without_prose(spec), default=str)))
    if not is_json and (sign := _sign_of_a_cut(spec)):
        raise SpecError(f"{source} is truncated: {sign}")
    return spec


def without_prose(node: Any) -> Any:
    if isinstance(node, dict):
        # A property that is itself called "description" is a mapping, and stays.
        return {
            str(key): without_prose(value)
            for key, value in node.items()
            if not (key in ("description", "summary") and isinstance(value, str))
        }
    return [without_prose(item) for item in node] if isinstance(node, list) else node


def digest(spec: Json) -> str:
    return hashlib.sha256(json.dumps(spec, sort_keys=True).encode()).hexdigest()


def _sign_of_a_cut(spec: Json) -> str | None:
    """Look for a sign that a spec was cut short, since YAML that is cut at a line's end still parses."""
    text = json.dumps(spec)
    for pointer in dict.fromkeys(re.findall(r'"\$ref": "#/([^"]*)"', text)):
        node: Any = spec
        for key in pointer.split("/"):
            node = node.get(key) if isinstance(node, dict) else None
        if node is None:
            return f"it refers to #/{pointer}, which it lacks"
    for path, item in spec["paths"].items():
        if not isinstance(item, dict) or not all((item[m] or {}).get("responses") for m in METHODS if m in item):
            return f"{path} has no responses"
    components = spec.get("components") or {}
    if not (components.get("schemas") or spec.get("definitions")):
        return "it has no schemas"
    # GitLab's spec ends with this section.
    if (components.get("securitySchemes") or spec.get("securityDefinitions")) and '"security": [' not in text:
        return "it declares security schemes, but lacks the security section that uses them"
    return None
