"""Decide which redirects are followed. The method is always kept, since a write turned into a GET is silently lost."""

import re
from typing import Any
from urllib.parse import unquote

import httpx2
from msgspec import Struct

from anyforge.client import http_errors
from anyforge.client.allowlist import Allowlist, Scope
from anyforge.client.project_addressing import in_project
from anyforge.client.routes import Site, writes
from anyforge_api.call import Call

PROJECT_ID = re.compile(r"/api/v4/projects/([0-9]+)(?:[/.]|$)")
GIT_SERVICE = re.compile(r"/(.+?)(?:\.wiki)?(?:\.git)?/(?:info/refs|git-(?:upload|receive)-pack)")


class StorageRedirect(Struct, frozen=True):
    """Let a download follow a redirect to object storage on another origin."""

    # A segment that the stored object's path has. Give it where a forge's user can choose the redirect's target.
    key: str | None = None


async def next_url(
    site: Site,
    allowlist: Allowlist,
    call: Call[Any],
    response: httpx2.Response,
    scope: Scope,
    offsite: StorageRedirect | None,
) -> str:
    target = response.request.url.join(response.headers["location"])
    url = str(target)
    moved = response.status_code in (301, 307, 308)
    new = PROJECT_ID.search(target.path) if site.moves_to_ids and response.status_code == 301 else None
    # Only the id is taken: GitLab names its public host, and doubles the path's extension, so v1.1 becomes v1.1.1.
    if new and "/" in (site.project_in(str(response.request.url)) or ""):
        url = site.url_of(in_project(call, new[1]))
    if url.startswith(f"{site.api}/") and (moved or not writes(call)):
        if allowlist:
            await allowlist.check(site.project_in(url), scope)
        return url
    if site.holds(url) and moved and call.from_site:
        if not allowlist:
            return url
        if repository := GIT_SERVICE.fullmatch(unquote(url.removeprefix(site.url).partition("?")[0])):
            await allowlist.check(None, repository[1])
            return url
    in_storage = offsite is not None and (offsite.key is None or offsite.key in target.path.split("/"))
    if in_storage and not site.holds(url) and target.scheme in ("https", response.request.url.scheme):
        return url
    raise http_errors.stray_redirect(site.url, target)
