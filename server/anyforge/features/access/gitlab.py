"""Manage GitLab's members, protected branches and groups."""

import re
from contextlib import suppress

from anyforge.client.allowlist import group_scope
from anyforge.concurrency import skipped, together
from anyforge.errors import Denied, ToolError, Unsupported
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
from anyforge.features.people.gitlab.members import role_of
from anyforge.features.people.port.lookup import Person
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import ALREADY_SO, Project, notes
from anyforge.text.names import quoted, some_of
from anyforge.text.regex import compile_re2
from anyforge.text.times import day
from anyforge_api.gitlab import calls, models

LEVELS: dict[Role, int] = {"read": 20, "write": 30, "maintain": 40, "admin": 50}
# Who may push and merge under a new rule.
MAINTAINERS = 40


class GitLabAccess(GitLabAdapter, Access):
    async def add_member(self, place: ProjectOrGroup, person: Person, role: Role) -> Membership:
        level, path, before = LEVELS[role], place.path, await self._member(place, person)
        if before and before.access_level == level:
            return Membership(username=person.username, role=role_of(before), note=ALREADY_SO)
        if before and place.is_group:
            call = calls.update_group_member(path, person.id, models.UpdateGroupMemberBody(access_level=level))
        elif before:
            call = calls.update_project_member(path, person.id, models.UpdateProjectMemberBody(access_level=level))
        elif place.is_group:
            call = calls.add_group_member(path, models.AddGroupMemberBody(access_level=level, user_id=str(person.id)))
        else:
            call = calls.add_project_member(
                path, models.AddProjectMemberBody(access_level=level, user_id=str(person.id))
            )
        after = await self.send(call, _scope(place))
        # Under seat control, GitLab answers with a message in place of the member.
        is_queued = not after.access_level and not any(write.reply_unreadable for write in self.sender.journal.writes)
        note = "GitLab has queued this for an administrator's approval." if is_queued else None
        return Membership(
            username=person.username, role=role_of(after), previous_role=role_of(before) if before else None, note=note
        )

    async def remove_member(self, place: ProjectOrGroup, person: Person) -> Membership | None:
        if not (before := await self._member(place, person)):
            return None
        remove = calls.remove_group_member if place.is_group else calls.remove_project_member
        # Otherwise every membership below the group ends too, and nothing says which there were.
        await self.send(remove(place.path, person.id, skip_subresources=place.is_group or None), _scope(place))
        return Membership(
            username=person.username,
            removed=True,
            previous_role=role_of(before),
            previous_expiry=day(before.expires_at),
            note="Any membership of its subgroups and projects stays." if place.is_group else None,
        )

    async def _member(self, place: ProjectOrGroup, person: Person) -> models.Member | None:
        get = calls.get_group_member if place.is_group else calls.get_project_member
        return await self.find(get(place.path, person.id), _scope(place))

    async def protect(self, project: Project, branch: str, approvals: int | None, checks: list[str]) -> ProtectedBranch:
        rules, approval = await together(self._rules(project), self._approval_rule(project) if approvals else skipped())
        rule = next((rule for rule in rules if rule.name == branch), None)
        # Where several rules match a branch, the most permissive holds.
        if not rule and (
            stricter := [r.name or "" for r in rules if _overlap(r.name or "", branch) and _is_stricter(r)]
        ):
            raise ToolError(
                f"The rule for {quoted(stricter[0])} is stricter, and one for {quoted(branch)} beside it would weaken "
                "it. Nothing was written."
            )
        lacks_approvals = bool(approvals and _needs_approvals(approval, branch, approvals))
        note = None if lacks_approvals or not rule else ALREADY_SO
        if not rule:
            body = models.ProtectBranchBody(name=branch, push_access_level=MAINTAINERS, merge_access_level=MAINTAINERS)
            rule = await self.send(calls.protect_branch(project, body), step="the branch is protected")
        if not rule.id and lacks_approvals:
            # The reply could not be read, and an approval rule without a branch would hold for all.
            rule = next(each for each in await self._rules(project) if each.name == branch)
        if approvals and lacks_approvals:
            await self._require_approvals(project, rule, approvals, approval)
        others = [other for other in rules if other is not rule and _matches(other.name or "", branch)]
        if looser := [other.name or "" for other in others if not {*_pushers(other)} <= {*_pushers(rule)}]:
            note = notes(note, f"The rule for {some_of(looser)} also covers it, and whoever either admits may push.")
        pushers = ", ".join(dict.fromkeys(name for each in (rule, *others) for name in _pushers(each)))
        return ProtectedBranch(
            protected=branch, may_push=pushers or ("No one" if rule.id else ""), approvals=approvals, note=note
        )

    async def _rules(self, project: Project) -> list[models.ProtectedBranch]:
        return await self.rows(calls.list_protected_branches(project)).all()

    async def _approval_rule(self, project: Project) -> models.ProjectApprovalRule | None:
        """Return the project's one rule that anyone's approval counts for, if it has that."""
        # The field shows the project's own plan. On gitlab.com, a free project takes a rule and never enforces it.
        if (await self.send(calls.get_project(project))).approvals_before_merge is None:
            raise Unsupported("Requiring approvals needs GitLab Premium, so nothing was written. Leave approvals out.")
        rules = await self.rows(calls.list_approval_rules(project)).all()
        return next((rule for rule in rules if rule.rule_type == "any_approver"), None)

    async def _require_approvals(
        self, project: Project, branch: models.ProtectedBranch, count: int, rule: models.ProjectApprovalRule | None
    ) -> None:
        ids = [branch.id or 0]
        if rule:
            # A rule that requires none holds nothing back on its other branches, and must not begin to.
            kept = rule.protected_branches if rule.approvals_required else None
            ids = sorted({*ids, *(each.id or 0 for each in kept or ())})
            change = models.UpdateApprovalRuleBody(
                approvals_required=count, protected_branch_ids=ids, applies_to_all_protected_branches=False
            )
            await self.send(calls.update_approval_rule(project, rule.id or 0, change))
        else:
            body = models.CreateApprovalRuleBody(
                name="All Members", approvals_required=count, rule_type="any_approver", protected_branch_ids=ids
            )
            await self.send(calls.create_approval_rule(project, body))

    async def unprotect(self, project: Project, branch: str) -> UnprotectedBranch:
        rules, approval_rules = await together(self._rules(project), self._approval_rules_if_any(project))
        if not (rule := next((rule for rule in rules if rule.name == branch and not rule.inherited), None)):
            raise port.no_such_rule(branch, [rule.name or "" for rule in rules if not rule.inherited])
        await self.send(calls.unprotect_branch(project, branch))
        others = [other.name or "" for other in rules if other is not rule and _matches(other.name or "", branch)]
        note = notes(port.still_protected_by(others), *(_effect_of_unprotecting(rule, each) for each in approval_rules))
        return UnprotectedBranch(unprotected=branch, note=note, previous_rule=port.settings_of(rule))

    async def _approval_rules_if_any(self, project: Project) -> list[models.ProjectApprovalRule]:
        # Without Premium, the route is missing or forbidden.
        with suppress(Denied):
            return await self.rows(calls.list_approval_rules(project)).all()
        return []

    async def create_group(self, group: NewGroup) -> CreatedGroup:
        body = models.CreateGroupBody(
            name=group.name or group.path,
            path=group.path,
            parent_id=group.parent.id if group.parent else None,
            description=group.description,
            visibility=group.visibility,
        )
        if group.parent and group.parent.kind != "group":
            raise ToolError(f"{group.parent.path} is a user, and only a group can hold a group.")
        path = f"{group.parent.path}/{group.path}" if group.parent else group.path
        made = await self.send(calls.create_group(body), group_scope(path))
        return CreatedGroup(id=made.id, path=made.full_path, visibility=made.visibility, url=made.web_url)


def _scope(place: ProjectOrGroup) -> str | None:
    return group_scope(place.path) if place.is_group else None


def _needs_approvals(rule: models.ProjectApprovalRule | None, branch: str, count: int) -> bool:
    """Tell whether the approval rule must be written. Refuse a change that would weaken it, or reach other branches."""
    if not rule:
        return True
    names, required = [each.name or "" for each in rule.protected_branches or ()], rule.approvals_required or 0
    covers = not names or bool(rule.applies_to_all_protected_branches) or any(_matches(name, branch) for name in names)
    if covers and required > count:
        raise port.fewer_approvals(branch, required)
    if required == count:
        return not covers
    if required and names != [branch]:
        raise ToolError(
            f"GitLab has one count of approvals by anyone for a project. Here it is {required}, and also holds for "
            "other branches, so nothing was written."
        )
    return True


def _effect_of_unprotecting(removed: models.ProtectedBranch, rule: models.ProjectApprovalRule) -> str | None:
    """Say what becomes of an approval rule that named a removed protection. With no branch left, it holds for all."""
    ids = [each.id for each in rule.protected_branches or ()]
    if removed.id not in ids or not rule.approvals_required:
        return None
    is_left_empty = len(ids) == 1 and not rule.applies_to_all_protected_branches
    effect = "had no other branch, so it now holds for every branch" if is_left_empty else "no longer names it"
    return f"The approval rule {quoted(rule.name)}, which requires {rule.approvals_required}, {effect}."


def _pushers(rule: models.ProtectedBranch) -> list[str]:
    """Return the roles, people, groups and keys that a rule lets push. The level 0 stands for no one."""
    return [level.access_level_description or "" for level in rule.push_access_levels or () if level.access_level != 0]


def _is_stricter(rule: models.ProtectedBranch) -> bool:
    """Tell whether a rule keeps some maintainer from pushing or merging."""

    def admits_maintainers(levels: list[models.ProtectedRefAccess] | None) -> bool:
        roles = (each for each in levels or () if not (each.user_id or each.group_id or each.deploy_key_id))
        return any(0 < (each.access_level or 0) <= MAINTAINERS for each in roles)

    return not (admits_maintainers(rule.push_access_levels) and admits_maintainers(rule.merge_access_levels))


def _matches(pattern: str, name: str) -> bool:
    return bool(compile_re2(".*".join(map(re.escape, pattern.split("*")))).fullmatch(name))


def _overlap(one: str, other: str) -> bool:
    """Tell whether some branch could match both of two rules' names."""
    if "*" not in one or "*" not in other:
        return _matches(one, other) or _matches(other, one)
    starts = sorted((name.partition("*")[0] for name in (one, other)), key=len)
    ends = sorted((name.rpartition("*")[2] for name in (one, other)), key=len)
    return starts[1].startswith(starts[0]) and ends[1].endswith(ends[0])
