"""Manage collaborators, teams, branch protection and organisations on Forgejo and Gitea."""

from anyforge.client.allowlist import group_scope
from anyforge.errors import ToolError
from anyforge.features.access import port
from anyforge.features.access.forgejo.teams import ForgejoTeams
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
from anyforge.features.people.port.lookup import Person
from anyforge.forges.capabilities import AWAIT_EVERY_MATCHING_CHECK
from anyforge.results import ALREADY_SO, Project
from anyforge.text.names import quoted
from anyforge_api.forgejo import calls, models

VISIBILITIES = {"public": "public", "internal": "limited", "private": "private"}
GLOB_CHARACTERS = frozenset("*?[{")
ONE_MATCH = "This Forgejo looks at only one of the checks that a glob matches"


class ForgejoAccess(ForgejoTeams, Access):
    async def add_member(self, place: ProjectOrGroup, person: Person, role: Role) -> Membership:
        if place.is_group:
            return await self.add_to_team(place.path, place.team, person, role)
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

    async def remove_member(self, place: ProjectOrGroup, person: Person) -> Membership | None:
        if place.is_group:
            return await self.remove_from_team(place.path, place.team, person)
        if before := await self._collaborators_role(place.path, person):
            await self.send(calls.remove_collaborator(place.path, person.username))
        return Membership(username=person.username, removed=True, previous_role=before) if before else None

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


def _shown(branch: str, rule: models.BranchProtection, note: str | None = None) -> ProtectedBranch:
    pushers = "those on its list" if rule.enable_push_whitelist else "writers"
    return ProtectedBranch(
        protected=branch,
        may_push=pushers if rule.enable_push else "no one",
        approvals=rule.required_approvals or None,
        checks=required_checks_of(rule),
        note=note,
    )
