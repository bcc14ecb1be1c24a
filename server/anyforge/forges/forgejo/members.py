from anyforge.concurrency import together
from anyforge.errors import ForgeError
from anyforge.forges.forgejo.base import ForgejoAdapter, owner_and_name
from anyforge.forges.forgejo.users import mentions
from anyforge.ports.common import Listing, Paging, Project, page_of
from anyforge.ports.members import Member, MemberFilter, Members
from anyforge_api.forgejo import calls, models

Teams = list[tuple[models.Team, list[models.User] | None]]
"""Each team with its members, which only those in the team may list."""

ABOVE_WRITE = ("admin", "owner")
NOT_AN_ORGANISATION = 405


class Adapter(ForgejoAdapter, Members):
    async def list_members(self, project: Project, wanted: MemberFilter, paging: Paging) -> Listing[Member]:
        owner, name = owner_and_name(project)
        repo, collaborators, writers, teams = await together(
            self.send(calls.get_repo(owner, name)),
            self.rows(calls.list_collaborators(owner, name)).all(),
            self.send(calls.list_assignees(owner, name)),
            self._teams(project, wanted.inherited),
        )
        owners = [repo.owner] if repo.owner else []
        people = [*owners, *collaborators]
        if wanted.inherited:
            people += [*(user for _, members in teams for user in members or ()), *writers]
        roles = _roles(owners, writers, teams)
        rows = [
            Member(id=user.id, username=user.login or "", name=user.full_name, role=roles.get(user.id, "read"))
            for user in {user.id: user for user in people}.values()
            if (not wanted.query or mentions(user, wanted.query))
            and (not wanted.user_ids or user.id in wanted.user_ids)
        ]
        listing, notes = page_of(rows, paging), []
        maybe_admins = [row for row in listing.items if row.role == "write"]
        if repo.permissions and repo.permissions.admin:
            await together(*(self._promote(project, row) for row in maybe_admins))
        elif maybe_admins:
            notes.append("Role write may be admin: only the project's admins can tell them apart.")
        if closed := [team.name or "" for team, members in teams if members is None]:
            notes.append(f"Only those who can write are shown from teams that you are not in: {', '.join(closed)}.")
        listing.note = " ".join(notes) or None
        return listing

    async def _promote(self, project: Project, row: Member) -> None:
        found = await self.find(calls.get_permission(*owner_and_name(project), row.username))
        if found and found.permission in ABOVE_WRITE:
            row.role = found.permission

    async def _teams(self, project: Project, wanted: bool) -> Teams:
        try:
            teams = await self.send(calls.list_repo_teams(*owner_and_name(project))) if wanted else []
        except ForgeError as error:
            if error.status != NOT_AN_ORGANISATION:
                raise
            return []
        return list(zip(teams, await together(*(self._team_members(project, team) for team in teams)), strict=True))

    async def _team_members(self, project: Project, team: models.Team) -> list[models.User] | None:
        try:
            return await self.rows(calls.list_team_members(team.id or 0), project).all()
        except ForgeError as error:
            if error.status not in (403, 404) or "scope" in error.detail:
                raise
            return None


def _roles(owners: list[models.User], writers: list[models.User], teams: Teams) -> dict[int | None, str]:
    roles = {user.id: "write" for user in writers}
    for role in ABOVE_WRITE:
        roles |= {user.id: role for team, members in teams if team.permission == role for user in members or ()}
    return roles | {user.id: "owner" for user in owners}
