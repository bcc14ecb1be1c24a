"""Keep the members of an organisation's teams, on Forgejo and Gitea."""

from anyforge.client.allowlist import group_scope
from anyforge.errors import ForgeError, ToolError
from anyforge.features.access.port import Membership, Role
from anyforge.features.people.forgejo.members import RANKS, Teams, role_of_team, teams_of
from anyforge.features.people.port.lookup import Person
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import ALREADY_SO, notes
from anyforge.text.names import is_typo_of, nearest_hint, quoted
from anyforge_api.forgejo import calls, models

# An organisation has members only through its teams, so each role has one over all its repositories.
TEAMS = {"read": "Readers", "write": "Writers", "admin": "Admins"}
UNITS = ("code", "issues", "pulls", "releases", "wiki", "projects", "packages", "actions")


class ForgejoTeams(BaseAdapter):
    async def add_to_team(self, organisation: str, named: str | None, person: Person, role: Role) -> Membership:
        """Put a person in the team of that name, or else in the role's own. A missing team is made."""
        teams, scope, name = await teams_of(self, organisation), group_scope(organisation), named or TEAMS[role]
        theirs, team = _teams_with(teams, person), _called(teams, name)
        if named and not team:
            _refuse_a_typo(organisation, named, teams)
        higher = [each.name for each in theirs if RANKS.index(role_of_team(each)) > RANKS.index(role)]
        if higher and not named:
            raise ToolError(
                f"{person.username} is in the team {higher[0]}, which allows more, so nothing was written. "
                "To lower their role, use remove_member first."
            )
        if team and named and role_of_team(team) != role:
            raise ToolError(f"The team {team.name} gives the role {role_of_team(team)}, so nothing was written.")
        if team and not named and not (role_of_team(team) == role and team.includes_all_repositories):
            raise ToolError(
                f"The team {team.name} does not give exactly {role} on every repository, so nothing was written."
            )
        if team in theirs:
            return Membership(username=person.username, role=role, note=ALREADY_SO)
        is_new = not team
        if not team:
            units = {f"repo.{unit}": role for unit in UNITS}
            new = models.CreateTeamOption(name=name, permission=role, includes_all_repositories=True, units_map=units)
            team = await self.send(calls.create_team(organisation, new), scope, step=f"the team {name} is made")
        if not await self._join(team, person, scope):
            note = f"They are only invited to the team {name}, and get the role {role} when they accept."
            return Membership(username=person.username, note=note)
        reach = "every repository" if is_new or team.includes_all_repositories else "only its own repositories"
        return Membership(
            username=person.username,
            role=role,
            previous_teams=[each.name or "" for each in theirs],
            note=notes(
                f"They are in the {'new ' if is_new and named else ''}team {team.name or name}, which covers {reach}.",
                f"Their team {higher[0]} allows more." if higher else None,
            ),
        )

    async def _join(self, team: models.Team, person: Person, scope: str) -> bool:
        """Add a person to a team, and tell whether they are in it.

        From 16, Forgejo can be set to invite them instead. It then answers alike, or with 409 if it has already.
        """
        try:
            await self.send(calls.add_team_member(team.id or 0, person.username), scope)
        except ForgeError as error:
            if error.status != 409:
                raise
        return any(user.id == person.id for user in await self.rows(calls.list_team_members(team.id or 0), scope).all())

    async def remove_from_team(self, organisation: str, named: str | None, person: Person) -> Membership | None:
        """Take a person out of the team of that name, or else out of the organisation."""
        teams, scope = await teams_of(self, organisation), group_scope(organisation)
        left = _teams_with(teams, person)
        if named:
            if not (team := _called(teams, named)):
                hint = nearest_hint(named, (each.name or "" for each, _ in teams))
                raise ToolError(f"{organisation} has no team {quoted(named)}, so nothing was written.{hint}")
            left = [team] if team in left else []
        if not left:
            return None
        if named:
            await self.send(calls.remove_team_member(left[0].id or 0, person.username), scope)
        else:
            await self.send(calls.remove_org_member(organisation, person.username), scope)
        return Membership(
            username=person.username,
            removed=True,
            previous_role=max(map(role_of_team, left), key=RANKS.index),
            previous_teams=[each.name or "" for each in left],
        )


def _refuse_a_typo(organisation: str, named: str, teams: Teams) -> None:
    """Refuse to make a team that nearly has another's name, since a new one reaches every repository."""
    if meant := next((team.name for team, _ in teams if is_typo_of(named, team.name or "")), None):
        raise ToolError(
            f"{organisation} has no team {quoted(named)}, so nothing was written. Did you mean {quoted(meant)}? "
            "A new team needs a less similar name, or a person can make it first."
        )


def _teams_with(teams: Teams, person: Person) -> list[models.Team]:
    return [team for team, members in teams if any(user.id == person.id for user in members or ())]


def _called(teams: Teams, name: str) -> models.Team | None:
    return next((team for team, _ in teams if (team.name or "").casefold() == name.casefold()), None)
