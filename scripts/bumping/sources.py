"""Turn what the user names into a spec and its pin."""

import ipaddress
import json
import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from sandbox import GITEA_VERSION
from specs import FORGES, Json, SpecError
from specs.documents import digest, parse
from specs.pins import SANDBOX, Pin, download, public, rendered

RELEASES = {
    "gitlab": "https://gitlab.com/gitlab-org/gitlab/-/raw/v{}-ee/doc/api/openapi/openapi_v3.yaml",
    "forgejo": "https://codeberg.org/forgejo/forgejo/raw/tag/v{}/templates/swagger/v1_json.tmpl",
    "gitea": "https://raw.githubusercontent.com/go-gitea/gitea/v{}/templates/swagger/v1_json.tmpl",
}
VERSION = re.compile(r"v?(\d+\.\d+)(\.\d+)?(-rc\d*)?(?:-[ce]e|\+.*)?", re.IGNORECASE)
SPEC_FILE = re.compile(r"\.(json|ya?ml|tmpl)$")


def obtain(forge: str, source: str, version: str | None = None) -> tuple[Pin, Json]:
    text, url, name, release = _read(forge, source.strip())
    named = re.search(r"\d{4}-\d\d-\d\d|\d+\.\d+\.\d+", name)
    version = version or release
    fallback = version or (named[0] if named else "unversioned")
    spec = parse(rendered(text, fallback), public(source))
    info = spec.get("info") or {}
    titled = [other for other in FORGES if other in str(info.get("title")).lower()]
    if titled and forge not in titled:
        raise SpecError(f"{public(source)} is the spec of {titled[0]}, not of {forge}")
    # GitLab's spec gives only "v4".
    stated = re.match(r"\d+\.\d[^+]*", str(info.get("version")))
    return Pin(version or (stated[0] if stated else fallback), url, digest(spec)), spec


def _read(forge: str, source: str) -> tuple[bytes, str, str, str | None]:
    """Read a source, and return its bytes, the URL to pin, a name that may hold the version, and the release if it is
    known.
    """
    if re.match("https?://", source, re.IGNORECASE):
        parts = urlsplit(source)
        if not SPEC_FILE.search(parts.path):
            site = re.sub(r"(/api(/v\d|/swagger)?)?/*$", "", parts._replace(query="", fragment="").geturl())
            if forge == "gitlab":
                return _read_release(forge, _gitlab_version(site))
            source = f"{site}/swagger.v1.json"
        return download(source), "" if _is_local(parts.hostname or "") else public(source), parts.path, None
    if (file := Path(source)).is_file():
        return file.read_bytes(), "", file.name, None
    return _read_release(forge, source)


def _read_release(forge: str, version: str) -> tuple[bytes, str, str, str]:
    if not (match := VERSION.fullmatch(version)):
        raise SpecError(f"{version} is not a file, an http(s) URL, or a release's version such as 16.0.1")
    release = f"{match[1]}{match[2] or '.0'}{match[3] or ''}"
    url = SANDBOX if (forge, release) == ("gitea", GITEA_VERSION) else RELEASES[forge].format(release)
    return download(url), url, release, release


def _gitlab_version(site: str) -> str:
    """Ask a GitLab which release it runs, since it does not serve its spec."""
    # A token goes only to the URL that it was set for.
    is_configured = re.sub(r"(/api/v4)?/*$", "", os.environ.get("GITLAB_URL", "")) == site
    token = os.environ.get("GITLAB_TOKEN") if is_configured else None
    try:
        reply = download(f"{site}/api/v4/version", {"Authorization": f"Bearer {token}"} if token else None)
        return str(json.loads(reply)["version"])
    except (SpecError, ValueError, LookupError, TypeError) as error:
        advice = "Set GITLAB_URL to it and GITLAB_TOKEN, or give the version"
        raise SpecError(f"{public(site)} did not tell its version ({error}). {advice}") from error


def _is_local(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local", ".internal"))
