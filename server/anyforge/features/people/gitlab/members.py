from anyforge.client.allowlist import group_scope
from anyforge.features.people.port.members import Member, MemberFilter, Members
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Listing, Paging, Project
from anyforge.text.times import day
from anyforge_api.gitlab import calls, models

ROLES = {
    5: "minimal_access",
    10: "guest",
    15: "planner",
    20: "reporter",
    25: "security_manager",
    30: "developer",
    40: "maintainer",
    50: "owner",
}
DEVELOPER = 30
MEMBERS_A_REQUEST = 100


class GitLabMembers(GitLabAdapter, Members):
    async def list_members(self, project: Project, wanted: MemberFilter, paging: Paging) -> Listing[Member]:
        route = calls.list_all_members if wanted.inherited else calls.list_members
        call = route(project, query=wanted.query, user_ids=list(wanted.user_ids) or None)
        return await self.rows(call).map(_row).page(paging)

    async def list_group_members(self, group: str, wanted: MemberFilter, paging: Paging) -> Listing[Member]:
        route = calls.list_all_group_members if wanted.inherited else calls.list_group_members
        call = route(group, query=wanted.query, user_ids=list(wanted.user_ids) or None)
        return await self.rows(call, group_scope(group)).map(_row).page(paging)

    async def first_writers(self, project: Project) -> tuple[frozenset[str], bool]:
        members, are_all = await self.rows(calls.list_all_members(project)).first(MEMBERS_A_REQUEST - 1)
        return frozenset(member.username or "" for member in members if _writes(member)), are_all

    async def is_writer(self, project: Project, username: str) -> bool:
        members = await self.rows(calls.list_all_members(project, query=username)).all()
        return any(member.username == username and _writes(member) for member in members)


def _writes(member: models.Member) -> bool:
    return (member.access_level or 0) >= DEVELOPER


def role_of(member: models.Member) -> str | None:
    return ROLES.get(level, f"level {level}") if (level := member.access_level) else None


def _row(member: models.Member) -> Member:
    return Member(
        id=member.id,
        username=member.username or "",
        name=member.name,
        role=role_of(member),
        state=None if member.state == "active" else member.state,
        expires=day(member.expires_at),
    )
