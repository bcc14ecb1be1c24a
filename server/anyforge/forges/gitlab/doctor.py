"""GitLab's version, and what it says of a token."""

from anyforge.errors import ForgeError
from anyforge.forges.gitlab.base import GitLabAdapter
from anyforge.forges.http.policy import NO_PROJECT
from anyforge.ports.doctor import Doctor, Grant
from anyforge.settings import TOOLSETS
from anyforge_api.gitlab import calls

FULL_SCOPES = "api, or read_api for reading only"


class Adapter(GitLabAdapter, Doctor):
    def token_page(self) -> str:
        return f"{self.sender.site}/-/user_settings/personal_access_tokens"

    async def product(self) -> str:
        return f"GitLab {(await self.send(calls.get_version(), NO_PROJECT)).version or '(version not given)'}"

    async def username(self) -> str:
        return (await self.send(calls.get_current_user(), NO_PROJECT)).username or ""

    async def grant(self) -> Grant:
        try:
            token = await self.send(calls.get_own_token(), NO_PROJECT)
        except ForgeError as error:
            # The route is for personal, project and group tokens, and refuses an OAuth token.
            if error.status not in (400, 401, 403, 404):
                raise
            return Grant(None, None, {}, {}, FULL_SCOPES)
        scopes, expiry = tuple(token.scopes or ()), str(token.expires_at or "never")[:10]
        if token.granular:
            return Grant(scopes, expiry, {}, {}, FULL_SCOPES)
        reads = dict.fromkeys(TOOLSETS, "api" in scopes or "read_api" in scopes)
        return Grant(scopes, expiry, reads, dict.fromkeys(TOOLSETS, "api" in scopes), FULL_SCOPES)
