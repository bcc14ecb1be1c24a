"""Ask a Forgejo or Gitea for its version, and probe a token's scopes."""

import re
from typing import Any

from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.scopes import scopes_for
from anyforge.concurrency import together
from anyforge.engine.declare import Scope
from anyforge.errors import ForgeError
from anyforge.features.doctor.port import Doctor, TokenGrant
from anyforge.forges.adapter import BaseAdapter
from anyforge.forges.capabilities import TITLES, Server
from anyforge_api.call import Call
from anyforge_api.forgejo import calls

FULL_SCOPES = ", ".join(scopes_for("forgejo", read_only=False))
# Gitea's refusal lists the token's scopes.
LISTED_SCOPES = re.compile(r"token scope=([\w:,-]+)")


class ForgejoDoctor(BaseAdapter, Doctor):
    def token_page(self, server: Server | None) -> str:
        return f"{self.sender.site}/user/settings/applications"

    async def product(self) -> str:
        server = await self.connection.server()
        return f"{TITLES[server.product]} {server.reported}"

    async def username(self) -> str:
        return (await self.send(calls.get_current_user(), NO_PROJECT)).login or ""

    async def grant(self) -> TokenGrant:
        """Probe the token's scopes with one read of each kind, since listing them takes the owner's password."""
        probes: dict[Scope, Call[Any]] = {
            "repository": calls.search_repos(limit=1),
            "issue": calls.search_issues(limit=1),
            "user": calls.get_current_user(),
            "organization": calls.list_own_orgs(limit=1),
            "notification": calls.list_notifications(limit=1),
        }
        refusals = dict(zip(probes, await together(*map(self._refusal, probes.values())), strict=True))
        reads = {scope: refusal is None for scope, refusal in refusals.items()}
        if not (listed := LISTED_SCOPES.search(" ".join(filter(None, refusals.values())))):
            return TokenGrant(
                None, None, reads, {scope: None if read else False for scope, read in reads.items()}, FULL_SCOPES
            )
        scopes = tuple(listed[1].split(","))
        return TokenGrant(scopes, None, reads, {scope: f"write:{scope}" in scopes for scope in reads}, FULL_SCOPES)

    async def _refusal(self, call: Call[Any]) -> str | None:
        try:
            await self.send(call, NO_PROJECT)
        except ForgeError as error:
            if error.status != 403:
                raise
            return error.detail
        return None
