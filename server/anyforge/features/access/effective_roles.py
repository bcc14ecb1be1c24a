"""Say what role a person has from all sources, which a direct membership does not decide alone."""

from collections.abc import Callable

from anyforge.engine.context import Context
from anyforge.features.access.port import ProjectOrGroup
from anyforge.features.people.port.lookup import Person
from anyforge.features.people.port.members import MemberFilter
from anyforge.forges.capabilities import APPLY_ROLES_AT_ONCE
from anyforge.results import Paging, Project, notes

WAIT_SECONDS = 3
NOT_YET_APPLIED = "Or the forge has yet to apply the change: check with list_project_members."


class EffectiveRoles:
    """Word a receipt's note on people's roles, once a call has written their memberships.

    GitLab works out who may do what in a project in the background, and lists the former role until then.
    """

    def __init__(self, ctx: Context, place: ProjectOrGroup) -> None:
        self._ctx, self._place = ctx, place
        self._wait = ctx.wait("the change of role", WAIT_SECONDS)

    async def other_than(self, given: str, person: Person) -> str | None:
        """Name the role that holds in place of the one that was just given, if any does."""
        role, doubt = await self._once_applied(person, may_be_stale=lambda seen: seen != given)
        return None if role in (None, given) else notes(f"Through a group or team, their role here is {role}.", doubt)

    async def remaining(self, removed: str | None, person: Person) -> str | None:
        """Name the role that a person has without a direct membership, if they have one."""
        role, doubt = await self._once_applied(person, may_be_stale=lambda seen: seen == removed)
        return role and notes(f"They have the role {role} as its owner, or through a group or team.", doubt)

    async def _once_applied(
        self, person: Person, *, may_be_stale: Callable[[str], bool]
    ) -> tuple[str | None, str | None]:
        """Return the role, and a warning if it could still be the one from before the write."""
        ctx = self._ctx
        can_lag = ctx.journal.done and not self._place.is_group and not await ctx.connection.can(APPLY_ROLES_AT_ONCE)

        def is_settled(role: str | None) -> bool:
            return not (can_lag and role and may_be_stale(role))

        role = await self._wait.until(lambda: self._now(person), is_settled)
        return role, None if is_settled(role) else NOT_YET_APPLIED

    async def _now(self, person: Person) -> str | None:
        members, wanted = self._ctx.ports.members, MemberFilter(user_ids=(person.id,), inherited=True)
        if self._place.is_group:
            read = members.list_group_members(self._place.path, wanted, Paging())
        else:
            read = members.list_members(Project(self._place.path), wanted, Paging())
        found = await self._ctx.omissions.optional("what access they have now", read)
        return found.items[0].role if found and found.items else None
