from anyforge.client.allowlist import group_scope
from anyforge.concurrency import together
from anyforge.errors import Denied, MissingScope
from anyforge.features.people.forgejo.users import mentions
from anyforge.features.people.port.members import Member, MemberFilter, Members
from anyforge.forges.adapter import BaseAdapter
from anyforge.forges.forgejo.adapter import list_project_teams
from anyforge.results import Listing, Paging, Project, page_of
from anyforge_api.forgejo import calls, models

# Each team with its members, which only those in the team may list.
Teams = list[tuple[models.Team, list[models.User] | None]]

ABOVE_WRITE = ("admin", "owner")
RANKS = ("read", "write", *ABOVE_WRITE)


class ForgejoMembers(BaseAdapter, Members):
    async def list_members(self, project: Project, wanted: MemberFilter, paging: Paging) -> Listing[Member]:
        repo, collaborators, assignable, teams = await together(
            self.send(calls.get_repo(project)),
            self.rows(calls.list_collaborators(project)).all(),
            self.send(calls.list_assignees(project)),
            self._teams(project, wanted.inherited),
        )
        owners = [repo.owner] if repo.owner else []
        people = [*owners, *collaborators]
        if wanted.inherited:
            people += [*(user for _, members in teams for user in members or ()), *assignable]
        team_writers = {user.id for team, members in teams if _writes(team) for user in members or ()}
        # A team that can only read pull requests makes its members assignable too.
        readers = {user.id for _, members in teams for user in members or ()} - team_writers - _ids(collaborators)
        roles = _roles(owners, _ids(assignable) - readers, teams)
        rows = [
            Member(id=user.id, username=user.login or "", name=user.full_name, role=roles.get(user.id, "read"))
            for user in {user.id: user for user in people}.values()
            if _is_wanted(user, wanted)
        ]
        listing, notes = page_of(rows, paging), []
        assignable_ids = _ids(assignable)
        unsure = [row for row in listing.items if row.id in assignable_ids and row.role not in ABOVE_WRITE]
        if repo.permissions and repo.permissions.admin:
            await together(*(self._settle(project, row, row.id in team_writers) for row in unsure))
        elif any(row.role == "write" for row in unsure):
            notes.append("Role write may be admin, or read through a team: only the project's admins can tell.")
        if closed := [team.name or "" for team, members in teams if members is None]:
            notes.append(
                f"Only those who can be assigned are shown from teams that you are not in: {', '.join(closed)}."
            )
        listing.note = " ".join(notes) or None
        return listing

    async def list_group_members(self, group: str, wanted: MemberFilter, paging: Paging) -> Listing[Member]:
        people, teams = await together(
            self.rows(calls.list_org_members(group), group_scope(group)).all(),
            self.unless_denied("the roles, and any members who are not public", teams_of(self, group)),
        )
        by_rank = sorted(teams or (), key=lambda pair: RANKS.index(role_of_team(pair[0])))
        roles = {user.id: role_of_team(team) for team, members in by_rank for user in members or ()}
        rows = [
            Member(id=user.id, username=user.login or "", name=user.full_name, role=roles.get(user.id))
            for user in people
            if _is_wanted(user, wanted)
        ]
        listing = page_of(rows, paging)
        if closed := [team.name or "" for team, members in teams or () if members is None]:
            listing.note = f"Roles leave out the teams that you are not in: {', '.join(closed)}."
        return listing

    async def first_writers(self, project: Project) -> tuple[frozenset[str], bool]:
        # The one list of them that is not for admins alone. It also has teams that only read pull requests.
        return frozenset(user.login or "" for user in await self.send(calls.list_assignees(project))), True

    async def _settle(self, project: Project, row: Member, in_writing_team: bool) -> None:
        found = await self.find(calls.get_permission(project, row.username))
        # A team's level is the lowest of its units', so "read" does not rule out writing code.
        if found and (
            found.permission in ("write", *ABOVE_WRITE) or (found.permission == "read" and not in_writing_team)
        ):
            row.role = found.permission

    async def _teams(self, project: Project, wanted: bool) -> Teams:
        return await _with_members(self, await list_project_teams(self, project), project) if wanted else []


async def teams_of(adapter: BaseAdapter, organisation: str) -> Teams:
    scope = group_scope(organisation)
    return await _with_members(adapter, await adapter.rows(calls.list_org_teams(organisation), scope).all(), scope)


async def _with_members(adapter: BaseAdapter, teams: list[models.Team], scope: str) -> Teams:
    async def members_of(team: models.Team) -> list[models.User] | None:
        try:
            return await adapter.rows(calls.list_team_members(team.id or 0), scope).all()
        except MissingScope:
            raise
        except Denied:
            return None

    return list(zip(teams, await together(*map(members_of, teams)), strict=True))


def role_of_team(team: models.Team) -> str:
    """Return the most that a team allows in any part of a repository."""
    return team.permission if team.permission in ABOVE_WRITE else "write" if _writes(team) else "read"


def _is_wanted(user: models.User, wanted: MemberFilter) -> bool:
    return (not wanted.query or mentions(user, wanted.query)) and (not wanted.user_ids or user.id in wanted.user_ids)


def _ids(users: list[models.User]) -> set[int | None]:
    return {user.id for user in users}


def _writes(team: models.Team) -> bool:
    return any(level not in (None, "none", "read") for level in (team.permission, *(team.units_map or {}).values()))


def _roles(owners: list[models.User], writers: set[int | None], teams: Teams) -> dict[int | None, str]:
    roles = dict.fromkeys(writers, "write")
    for role in ABOVE_WRITE:
        roles |= {user.id: role for team, members in teams if team.permission == role for user in members or ()}
    return roles | {user.id: "owner" for user in owners}
