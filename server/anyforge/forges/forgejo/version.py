"""Ask a Forgejo or Gitea for its product, version and public addresses."""

from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.sender import Sender
from anyforge.forges.capabilities import Server
from anyforge.forges.host_aliases import names_in
from anyforge.text.versions import version_in
from anyforge_api.forgejo import calls


async def identify(sender: Sender) -> Server:
    reported = (await sender.send(calls.get_version(), NO_PROJECT)).version or ""
    # Forgejo's version ends in the Gitea release that it is compatible with, unless a packager stamped its own.
    if "gitea-" in reported or reported.startswith("1."):
        is_forgejo = "gitea-" in reported
    else:
        is_forgejo = await sender.find(calls.get_forgejo_version(), NO_PROJECT) is not None
    return Server("forgejo" if is_forgejo else "gitea", version_in(reported), reported)


async def host_aliases(sender: Sender) -> list[str]:
    found = await sender.send(calls.search_repos(limit=1), NO_PROJECT)
    return [name for one in found.data or () for name in names_in(one.full_name, one.html_url, one.ssh_url)]
