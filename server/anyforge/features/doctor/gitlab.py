"""Ask a GitLab for its version and for a token's scopes."""

from typing import get_args

from anyforge.client.allowlist import NO_PROJECT
from anyforge.engine.declare import Scope
from anyforge.errors import ForgeError
from anyforge.features.doctor.port import Doctor, TokenGrant
from anyforge.forges.capabilities import TOKENS_IN_USER_SETTINGS, Server
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge_api.gitlab import calls

FULL_SCOPES = "api, or read_api for reading only"


class GitLabDoctor(GitLabAdapter, Doctor):
    def token_page(self, server: Server | None) -> str:
        section = "user_settings" if not server or TOKENS_IN_USER_SETTINGS.is_on(server) else "profile"
        return f"{self.sender.site}/-/{section}/personal_access_tokens"

    async def product(self) -> str:
        return f"GitLab {(await self.send(calls.get_version(), NO_PROJECT)).version or '(version not given)'}"

    async def username(self) -> str:
        return (await self.send(calls.get_current_user(), NO_PROJECT)).username or ""

    async def grant(self) -> TokenGrant:
        try:
            token = await self.send(calls.get_own_token(), NO_PROJECT)
        except ForgeError as error:
            # The route is for personal, project and group tokens, and refuses an OAuth token.
            if error.status not in (400, 401, 403, 404):
                raise
            return TokenGrant(None, None, {}, {}, FULL_SCOPES)
        scopes, expiry = tuple(token.scopes or ()), str(token.expires_at or "never")[:10]
        if token.granular:
            return TokenGrant(scopes, expiry, {}, {}, FULL_SCOPES)
        reads = dict.fromkeys(get_args(Scope), "api" in scopes or "read_api" in scopes)
        return TokenGrant(scopes, expiry, reads, dict.fromkeys(get_args(Scope), "api" in scopes), FULL_SCOPES)
