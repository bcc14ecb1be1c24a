"""Getting specs, and holding them to their pins."""

import hashlib
import json
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx2
import yaml

from sandbox import running_gitea
from specs import ROOT, Json, SpecError

CACHE = ROOT / ".cache" / "specs"
# Gitea publishes its spec only through a running server.
SANDBOX = "sandbox"


@dataclass(frozen=True)
class Pin:
    version: str
    url: str
    sha256: str

    @property
    def cached(self) -> Path:
        return CACHE / f"{self.sha256}.json"


def read_pin(inputs: Path) -> Pin:
    return Pin(**tomllib.loads((inputs / "pin.toml").read_text()))


def without_prose(node: Any) -> Any:
    if isinstance(node, dict):
        # A property that is itself called "description" is a mapping, and stays.
        return {
            str(key): without_prose(value)
            for key, value in node.items()
            if not (key in ("description", "summary") and isinstance(value, str))
        }
    return [without_prose(item) for item in node] if isinstance(node, list) else node


def parse(text: bytes, source: str) -> Json:
    try:
        spec = json.loads(text) if text.lstrip().startswith(b"{") else yaml.load(text, yaml.CSafeLoader)
    except (ValueError, yaml.YAMLError) as error:
        raise SpecError(f"{source} is not whole JSON or YAML: {str(error).splitlines()[0]}") from error
    if not isinstance(spec, dict) or "paths" not in spec:
        raise SpecError(f"{source} is not an OpenAPI spec: it has no paths")
    # The round trip turns YAML's dates into the strings that the cache holds.
    return dict(json.loads(json.dumps(without_prose(spec), default=str)))


def digest(spec: Json) -> str:
    return hashlib.sha256(json.dumps(spec, sort_keys=True).encode()).hexdigest()


def download(url: str) -> bytes:
    if url == SANDBOX:
        with running_gitea() as sandbox:
            return download(f"{sandbox.url}/swagger.v1.json")
    try:
        return httpx2.get(url, follow_redirects=True, timeout=60).raise_for_status().content
    except httpx2.HTTPError as error:
        raise SpecError(f"cannot download {url}: {error}") from error


def pull(forge: str, pin: Pin, folder: Path | None = None) -> None:
    """Put the pinned spec in the cache. In `folder` it is the file FORGE-VERSION.json or .yaml."""
    if folder and pin.url != SANDBOX:
        file = next(folder.glob(f"{forge}-{pin.version}.*"), None)
        if not file:
            raise SpecError(f"{folder} has no {forge}-{pin.version}.json or .yaml")
        source, text = str(file), file.read_bytes()
    else:
        source, text = pin.url, download(pin.url)
    spec = parse(text, source)
    if (found := digest(spec)) != pin.sha256:
        raise SpecError(f"{source} has sha256 {found}, but the {forge} pin is {pin.sha256}")
    CACHE.mkdir(parents=True, exist_ok=True)
    pin.cached.write_text(json.dumps(spec))


def cached_spec(forge: str, pin: Pin) -> Json:
    if not pin.cached.exists():
        raise SpecError(f"the {forge} {pin.version} spec is not in the cache: run scripts/pull.py")
    return dict(json.loads(pin.cached.read_bytes()))
