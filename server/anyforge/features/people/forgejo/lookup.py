from urllib.parse import urlsplit

from anyforge.client.allowlist import NO_PROJECT
from anyforge.concurrency import together
from anyforge.errors import ForgeError, MissingScope, ToolError
from anyforge.features.people.port.lookup import Person, PersonLookup, Role
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Project
from anyforge_api.forgejo import calls, models


class ForgejoPersonLookup(BaseAdapter, PersonLookup):
    async def me(self) -> Person:
        try:
            return _person(await self.send(calls.get_current_user(), NO_PROJECT))
        except MissingScope as error:
            raise error.reworded(
                "This token cannot say whose it is. Give a username in place of me. That needs the scope read:user, "
                "which a token for chosen repositories can never have."
            ) from None

    async def commit_identity(self) -> tuple[str, str]:
        user, settings = await together(
            self.send(calls.get_current_user(), NO_PROJECT), self.send(calls.get_user_settings(), NO_PROJECT)
        )
        # A user is shown their own address even if it is private. No route gives its stand-in, so this is the default.
        hidden = f"{(user.login or '').lower()}@noreply.{urlsplit(user.html_url or self.sender.site).hostname}"
        return user.full_name or user.login or "", hidden if settings.hide_email else user.email or hidden

    async def with_username(self, username: str) -> Person | None:
        user = await self.find(calls.get_user(username), NO_PROJECT)
        return _person(user) if user and user.login else None

    async def eligible(self, project: Project, role: Role, names: list[str]) -> list[Person]:
        listing = calls.list_assignees if role == "assignee" else calls.list_possible_reviewers
        try:
            return [_person(user) for user in await self.send(listing(project))]
        except ForgeError as error:
            if "permission to get reviewers" in error.detail:
                raise ToolError("The token's user may not choose reviewers here. Leave reviewers out.") from None
            raise


def _person(user: models.User) -> Person:
    return Person(user.login or "", user.id or 0, user.full_name or "")
