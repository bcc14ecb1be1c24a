"""Ask a GitLab for its version and public addresses."""

from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.sender import Sender
from anyforge.errors import ForgeError
from anyforge.forges.capabilities import Server
from anyforge.forges.host_aliases import names_in
from anyforge.text.versions import version_in
from anyforge_api.gitlab import calls


async def identify(sender: Sender) -> Server:
    try:
        reported = (await sender.send(calls.get_version(), NO_PROJECT)).version or ""
    except ForgeError as error:
        # It tells only a user who is signed in.
        if error.status not in (401, 403, 404):
            raise
        return Server("gitlab")
    return Server("gitlab", version_in(reported), reported)


async def host_aliases(sender: Sender) -> list[str]:
    found = await sender.send(calls.list_projects(membership=True, simple=True, per_page=1), NO_PROJECT)
    return [name for one in found for name in names_in(one.path_with_namespace, one.web_url, one.ssh_url_to_repo)]
