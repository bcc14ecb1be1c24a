from anyforge.client.allowlist import NO_PROJECT
from anyforge.concurrency import together
from anyforge.errors import NotFound
from anyforge.features.people.port.lookup import Person, PersonLookup, Role
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Project
from anyforge_api.gitlab import calls, models


class GitLabPersonLookup(GitLabAdapter, PersonLookup):
    async def me(self) -> Person:
        user = await self.send(calls.get_current_user(), NO_PROJECT)
        return Person(user.username or "", user.id or 0)

    async def commit_identity(self) -> tuple[str, str]:
        user = await self.send(calls.get_current_user(), NO_PROJECT)
        return user.name or user.username or "", user.commit_email or user.email or ""

    async def with_username(self, username: str) -> Person | None:
        people = map(_person, await self.send(calls.list_users(username=username), NO_PROJECT))
        return next((person for person in people if person.username.casefold() == username.casefold()), None)

    async def eligible(self, project: Project, role: Role, names: list[str]) -> list[Person]:
        try:
            found = await together(*(self._members(project, name) for name in names))
        except NotFound as error:
            if "Project" in error.detail:
                raise
            # A server without that route: the write's receipt names anyone whom it drops.
            return await self._with_usernames(names)
        people = [person for members in found for person in members]
        if strangers := [name for name in names if not any(person.is_called(name) for person in people)]:
            details, members = await together(self.send(calls.get_project(project)), self._members(project, None))
            people += members
            # Whoever can read a project can be named in it.
            if details.visibility != "private":
                people += await self._with_usernames(strangers)
        return people

    async def _with_usernames(self, names: list[str]) -> list[Person]:
        return [person for person in await together(*map(self.with_username, names)) if person]

    async def _members(self, project: Project, name: str | None) -> list[Person]:
        members = self.rows(calls.list_project_users(project, search=name)).map(_person)
        return (await members.where(lambda person: not name or person.is_called(name)).first(1))[0]


def _person(user: models.UserBasic) -> Person:
    return Person(user.username or "", user.id or 0, user.name or "")
