"""Manage collaborators, teams, branch protection and organisations on Forgejo and Gitea."""

from anyforge.client.allowlist import group_scope
from anyforge.errors import ForgeError, ToolError
from anyforge.features.access import port
from anyforge.features.access.port import (
    Access,
    CreatedGroup,
    Membership,
    NewGroup,
    ProjectOrGroup,
    ProtectedBranch,
    Role,
    UnprotectedBranch,
)
from anyforge.features.merge_requests.forgejo.protection import matches, required_checks_of
from anyforge.features.people.forgejo.members import RANKS, Teams, role_of_team, teams_of
from anyforge.features.people.port.lookup import Person
from anyforge.forges.adapter import BaseAdapter
from anyforge.forges.capabilities import AWAIT_EVERY_MATCHING_CHECK
from anyforge.results import ALREADY_SO, Project
from anyforge.text.names import quoted
from anyforge_api.forgejo import calls, models

# An organisation has members only through its teams, so each role has one over all its repositories.
TEAMS = {"read": "Readers", "write": "Writers", "admin": "Admins"}
UNITS = ("code", "issues", "pulls", "releases", "wiki", "projects", "packages", "actions")
VISIBILITIES = {"public": "public", "internal": "limited", "private": "private"}
GLOB_CHARACTERS = frozenset("*?[{")
ONE_MATCH = "This Forgejo looks at only one of the checks that a glob matches"


class ForgejoAccess(BaseAdapter, Access):
    async def add_member(self, place: ProjectOrGroup, person: Person, role: Role) -> Membership:
        if place.is_group:
            return await self._add_to_team(place.path, person, role)
        before = await self._collaborators_role(place.path, person)
        # The forge tells only the highest role from all sources, so an equal one may not be the collaborator's own.
        await self.send(
            calls.add_collaborator(place.path, person.username, models.AddCollaboratorOption(permission=role))
        )
        return Membership(username=person.username, role=role, previous_role=before)

    async def _collaborators_role(self, project: str, person: Person) -> str | None:
        # Asked by id, since the route for one collaborator gives the same 404 for a missing project.
        listed = await self.rows(calls.list_collaborators(project)).all()
        if all(user.id != person.id for user in listed):
            return None
        return (await self.send(calls.get_permission(project, person.username))).permission

    async def _add_to_team(self, organisation: str, person: Person, role: Role) -> Membership:
        teams, scope, name = await teams_of(self, organisation), group_scope(organisation), TEAMS[role]
        theirs = _teams_with(person, teams)
        if higher := [team.name for team in theirs if RANKS.index(role_of_team(team)) > RANKS.index(role)]:
            raise ToolError(
                f"{person.username} is in the team {higher[0]}, which allows more, so nothing was written. "
                "To lower their role, use remove_member first."
            )
        team = next((team for team, _ in teams if (team.name or "").casefold() == name.casefold()), None)
        if team and not (role_of_team(team) == role and team.includes_all_repositories):
            raise ToolError(
                f"The team {team.name} does not give exactly {role} on every repository, so nothing was written."
            )
        if team in theirs:
            return Membership(username=person.username, role=role, note=ALREADY_SO)
        if not team:
            units = {f"repo.{unit}": role for unit in UNITS}
            new = models.CreateTeamOption(name=name, permission=role, includes_all_repositories=True, units_map=units)
            team = await self.send(calls.create_team(organisation, new), scope, step=f"the team {name} is made")
        if not await self._join(team, person, scope):
            note = f"They are only invited to the team {name}, and get the role {role} when they accept."
            return Membership(username=person.username, note=note)
        return Membership(
            username=person.username,
            role=role,
            previous_teams=[team.name or "" for team in theirs],
            note=f"They are in the team {name}, which covers every repository.",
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

    async def remove_member(self, place: ProjectOrGroup, person: Person) -> Membership | None:
        if not place.is_group:
            if before := await self._collaborators_role(place.path, person):
                await self.send(calls.remove_collaborator(place.path, person.username))
            return Membership(username=person.username, removed=True, previous_role=before) if before else None
        if not (theirs := _teams_with(person, await teams_of(self, place.path))):
            return None
        await self.send(calls.remove_org_member(place.path, person.username), group_scope(place.path))
        return Membership(
            username=person.username,
            removed=True,
            previous_role=max(map(role_of_team, theirs), key=RANKS.index),
            previous_teams=[team.name or "" for team in theirs],
        )

    async def protect(self, project: Project, branch: str, approvals: int | None, checks: list[str]) -> ProtectedBranch:
        rules = await self.send(calls.list_branch_protections(project))
        rule = next((rule for rule in rules if rule.rule_name == branch), None)
        # Only one rule holds for a branch. Depending on the version, a second would replace the first or do nothing.
        if not rule and (covering := _covering(rules, branch)):
            raise ToolError(
                f"The rule for {quoted(covering[0])} already covers {quoted(branch)}, and a second could weaken it. "
                "Nothing was written. To tighten that rule, give its name as branch."
            )
        if any(GLOB_CHARACTERS & set(check) for check in checks) and not await self._awaits_every_match():
            self.connection.omissions.remark(f"{ONE_MATCH}, so name each check that must pass.")
        if rule:
            return await self._tighten(project, rule, approvals, checks)
        body = models.CreateBranchProtectionOption(
            rule_name=branch,
            required_approvals=approvals,
            enable_status_check=bool(checks) or None,
            status_check_contexts=checks or None,
        )
        return _shown(branch, await self.send(calls.create_branch_protection(project, body)))

    async def _tighten(
        self, project: Project, rule: models.BranchProtection, approvals: int | None, checks: list[str]
    ) -> ProtectedBranch:
        branch, required, before = rule.rule_name or "", rule.required_approvals or 0, required_checks_of(rule)
        if approvals and approvals < required:
            raise port.fewer_approvals(branch, required)
        after = list(dict.fromkeys([*before, *checks]))
        requires_all = rule.enable_status_check and not rule.status_check_contexts
        if requires_all and after != before and not await self._awaits_every_match():
            raise ToolError(
                f"The rule for {quoted(branch)} already requires every check that reports. {ONE_MATCH}, so no list "
                "could keep that, and protect_branch never weakens a rule. Nothing was written."
            )
        change = models.EditBranchProtectionOption(
            required_approvals=approvals if approvals != required else None,
            enable_status_check=after != before or None,
            status_check_contexts=after if after != before else None,
        )
        if change == models.EditBranchProtectionOption():
            return _shown(branch, rule, ALREADY_SO)
        return _shown(branch, await self.send(calls.edit_branch_protection(project, branch, change)))

    async def _awaits_every_match(self) -> bool:
        return await self.connection.can(AWAIT_EVERY_MATCHING_CHECK)

    async def unprotect(self, project: Project, branch: str) -> UnprotectedBranch:
        rules = await self.send(calls.list_branch_protections(project))
        if not (rule := next((rule for rule in rules if rule.rule_name == branch), None)):
            raise port.no_such_rule(branch, [rule.rule_name or "" for rule in rules])
        await self.send(calls.delete_branch_protection(project, branch))
        others = _covering([other for other in rules if other is not rule], branch)
        return UnprotectedBranch(
            unprotected=branch, note=port.still_protected_by(others), previous_rule=port.settings_of(rule)
        )

    async def create_group(self, group: NewGroup) -> CreatedGroup:
        body = models.CreateOrgOption(
            username=group.path,
            full_name=group.name,
            description=group.description,
            visibility=VISIBILITIES[group.visibility],
        )
        made = await self.send(calls.create_org(body), group_scope(group.path))
        visibility = "internal" if made.visibility == "limited" else made.visibility
        return CreatedGroup(id=made.id, path=group.path, visibility=visibility, url=f"{self.sender.site}/{group.path}")


def _covering(rules: list[models.BranchProtection], branch: str) -> list[str]:
    names = (rule.rule_name or "" for rule in rules)
    return [name for name in names if name.casefold() == branch.casefold() or matches(branch, name, "/")]


def _teams_with(person: Person, teams: Teams) -> list[models.Team]:
    return [team for team, members in teams if any(user.id == person.id for user in members or ())]


def _shown(branch: str, rule: models.BranchProtection, note: str | None = None) -> ProtectedBranch:
    pushers = "those on its list" if rule.enable_push_whitelist else "writers"
    return ProtectedBranch(
        protected=branch,
        may_push=pushers if rule.enable_push else "no one",
        approvals=rule.required_approvals or None,
        checks=required_checks_of(rule),
        note=note,
    )
