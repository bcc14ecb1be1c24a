"""Get specs, and hold them to their pins."""

import json
import re
import tempfile
import tomllib
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import httpx2

from sandbox import running_gitea
from specs import ROOT, Json, SpecError
from specs.documents import digest, parse

CACHE = ROOT / ".cache" / "specs"
# A throwaway Gitea serves the spec of its own version.
SANDBOX = "sandbox"
DOWNLOAD_SECONDS = 60


@dataclass(frozen=True)
class Pin:
    version: str
    # Empty when the spec has no public address.
    url: str
    sha256: str

    @property
    def cached(self) -> Path:
        return CACHE / f"{self.sha256}.json"

    @property
    def toml(self) -> str:
        return "".join(f"{key} = {json.dumps(value)}\n" for key, value in asdict(self).items())


def read_pin(inputs: Path) -> Pin:
    return Pin(**tomllib.loads((inputs / "pin.toml").read_text()))


def public(url: str) -> str:
    """Return the URL without a user, password or query, any of which may be a secret."""
    return re.sub(r"(?<=//)[^/]*@|[?#].*", "", url)


def download(url: str, headers: dict[str, str] | None = None) -> bytes:
    if url == SANDBOX:
        with running_gitea() as sandbox:
            return download(f"{sandbox.url}/swagger.v1.json")
    try:
        reply = httpx2.get(url, headers=headers, follow_redirects=True, timeout=DOWNLOAD_SECONDS)
    except (httpx2.RemoteProtocolError, httpx2.ReadError, httpx2.DecodingError) as error:
        raise SpecError(f"the download of {public(url)} is truncated: {error}") from error
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise SpecError(f"cannot download {public(url)}: {error}") from error
    if not reply.is_success:
        raise SpecError(f"cannot download {public(url)}: HTTP {reply.status_code} {reply.reason_phrase}")
    return reply.content


def rendered(text: bytes, version: str) -> bytes:
    """Fill in the two gaps of the template as which Forgejo's and Gitea's repositories hold the spec."""
    text = re.sub(rb"\{\{[^{}]*AppSubUrl[^{}]*\}\}", b"", text)
    return re.sub(rb"\{\{[^{}]*AppVer[^{}]*\}\}", lambda _: version.encode(), text)


def pinned_spec(forge: str, pin: Pin, folder: Path | None = None) -> Json:
    """Read the pinned spec from `folder`, whatever the file is called there, or else from the pin's URL."""
    if folder and (spec := find_in(folder, forge, pin)):
        return spec
    if folder and pin.url != SANDBOX:
        for file in folder.glob(f"{forge}-{pin.version}.*"):
            # It has the pin's name, so say what is wrong with it.
            _verified(file.read_bytes(), str(file), forge, pin)
        raise SpecError(f"no file in {folder} is the {forge} {pin.version} spec, with sha256 {pin.sha256}")
    if not pin.url:
        raise SpecError(f"the {forge} {pin.version} pin has no URL: run scripts/pull.py --from DIR")
    return _verified(download(pin.url), pin.url, forge, pin)


def find_in(folder: Path, forge: str, pin: Pin) -> Json | None:
    files = [file for file in sorted(folder.iterdir()) if file.suffix in (".json", ".yaml", ".yml", ".tmpl")]
    if pin.url == SANDBOX:
        # A server gives JSON.
        files = [file for file in files if file.suffix == ".json"]
    # Parsing GitLab's spec takes seconds, so try the likely names first.
    for file in sorted(files, key=lambda file: (pin.version not in file.name, forge not in file.name)):
        with suppress(SpecError, OSError):
            return _verified(file.read_bytes(), str(file), forge, pin)
    return None


def _verified(text: bytes, source: str, forge: str, pin: Pin) -> Json:
    spec = parse(rendered(text, pin.version), source)
    if (found := digest(spec)) != pin.sha256:
        raise SpecError(f"{source} has sha256 {found}, but the {forge} pin is {pin.sha256}")
    return spec


def store(pin: Pin, spec: Json) -> None:
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        staged = Path(folder, "spec")
        staged.write_text(json.dumps(spec))
        staged.replace(pin.cached)


def cached_spec(forge: str, pin: Pin) -> Json:
    if not pin.cached.exists():
        raise SpecError(f"the {forge} {pin.version} spec is not in the cache: run scripts/pull.py")
    try:
        spec = dict(json.loads(pin.cached.read_bytes()))
    except ValueError:
        spec = {}
    if digest(spec) != pin.sha256:
        raise SpecError(f"the cached {forge} {pin.version} spec has the wrong sha256: run scripts/pull.py")
    return spec
