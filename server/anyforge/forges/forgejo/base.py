"""What the Forgejo and Gitea adapters share."""

import re

from anyforge.errors import ToolError
from anyforge.forges.adapter import BaseAdapter
from anyforge.forges.http.dialect import Dialect
from anyforge.forges.http.policy import NO_PROJECT
from anyforge.forges.http.routes import SiteCall
from anyforge.ports.common import Project
from anyforge_api.forgejo import calls

DIALECT = Dialect(
    title="The forge",
    api_root="/api/v1",
    auth_scheme="token",
    page_size_name="limit",
    largest_page=50,
    page_cap_is_a_setting=True,
    project_in_route=re.compile(r"/repos/(?!issues/search(?:\?|$))([^/?]+/[^/?]+)|/repositories/([0-9]+)"),
    project_by_id=lambda number: calls.get_repo_by_id(int(number)),
    path_of_project=lambda repo: repo.full_name,
    routes_that_render=("/markdown", "/markup"),
)


def owner_and_name(project: Project) -> tuple[str, str]:
    owner, _, name = project.partition("/")
    if not name or "/" in name:
        raise ToolError(f"{project} is not a project here: on Forgejo and Gitea a path is owner/name.")
    return owner, name


class ForgejoAdapter(BaseAdapter):
    async def version(self) -> str:
        return (await self.send(calls.get_version(), NO_PROJECT)).version or ""

    async def is_gitea(self) -> bool:
        facts = self.sender.session.facts
        if "is_gitea" not in facts:
            facts["is_gitea"] = not await self._is_forgejo(await self.version())
        return bool(facts["is_gitea"])

    async def _is_forgejo(self, version: str) -> bool:
        # Forgejo's version ends in the Gitea release that it is compatible with, unless a packager stamped its own.
        if "gitea-" in version or version.startswith("1."):
            return "gitea-" in version
        own_route: SiteCall[bytes] = SiteCall("GET", "/api/forgejo/v1/version", bytes)
        return await self.find(own_route, NO_PROJECT) is not None
