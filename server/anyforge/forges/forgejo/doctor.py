"""Forgejo's and Gitea's version, and what trying a token shows of its scopes."""

import re
from typing import Any

from anyforge.concurrency import together
from anyforge.errors import ForgeError
from anyforge.forges.forgejo.base import ForgejoAdapter
from anyforge.forges.http.policy import NO_PROJECT
from anyforge.ports.doctor import Doctor, Grant
from anyforge_api.call import Call
from anyforge_api.forgejo import calls

FULL_SCOPES = "write:repository, write:issue, write:user, write:organization, read:notification"
# Gitea's refusal lists the token's scopes.
LISTED_SCOPES = re.compile(r"token scope=([\w:,-]+)")
# By toolset, or by tool where that differs. Creating a repository counts as a write to its owner.
NEEDS = {
    "core": ("repository",),
    "browse_projects": ("repository", "user"),
    "browse_namespaces": ("user", "organization"),
    "browse_events": ("repository", "user", "notification"),
    "get_users": ("user",),
    "manage_repository": ("repository", "user", "organization"),
    "wiki": ("repository",),
    "code": ("repository",),
    "issues": ("repository", "issue"),
    "merge_requests": ("repository", "issue"),
    "ci": ("repository",),
    "api": (),
}


class Adapter(ForgejoAdapter, Doctor):
    def token_page(self) -> str:
        return f"{self.sender.site}/user/settings/applications"

    async def product(self) -> str:
        return f"{'Gitea' if await self.is_gitea() else 'Forgejo'} {await self.version()}"

    async def username(self) -> str:
        return (await self.send(calls.get_current_user(), NO_PROJECT)).login or ""

    async def grant(self) -> Grant:
        """Listing a token's scopes takes its owner's password, so each kind of read is tried instead."""
        probes: dict[str, Call[Any]] = {
            "repository": calls.search_repos(limit=1),
            "issue": calls.search_issues(limit=1),
            "user": calls.get_current_user(),
            "organization": calls.list_own_orgs(limit=1),
            "notification": calls.list_notifications(limit=1),
        }
        refusals = dict(zip(probes, await together(*map(self._refusal, probes.values())), strict=True))
        reads = {name: all(refusals[kind] is None for kind in kinds) for name, kinds in NEEDS.items()}
        listed = LISTED_SCOPES.search(" ".join(filter(None, refusals.values())))
        if not listed:
            return Grant(
                None, None, reads, {name: None if read else False for name, read in reads.items()}, FULL_SCOPES
            )
        scopes = tuple(listed[1].split(","))
        writes = {name: all(f"write:{kind}" in scopes for kind in kinds) for name, kinds in NEEDS.items()}
        # The issue tools only read the repository.
        writes["issues"] = reads["issues"] and "write:issue" in scopes
        return Grant(scopes, None, reads, writes, FULL_SCOPES)

    async def _refusal(self, call: Call[Any]) -> str | None:
        try:
            await self.send(call, NO_PROJECT)
        except ForgeError as error:
            if error.status != 403:
                raise
            return error.detail
        return None
