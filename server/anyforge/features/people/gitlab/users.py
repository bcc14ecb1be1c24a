from anyforge.client.allowlist import NO_PROJECT
from anyforge.concurrency import together
from anyforge.errors import Unsupported
from anyforge.features.people.port.users import UserFilter, UserRow, Users
from anyforge.forges.capabilities import TELL_PEOPLE_FROM_BOTS
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Listing, Paging
from anyforge.structs import replace
from anyforge.text.times import rfc3339
from anyforge_api.call import Call
from anyforge_api.gitlab import calls, models


class GitLabUsers(GitLabAdapter, Users):
    async def list_users(self, wanted: UserFilter, paging: Paging) -> Listing[UserRow]:
        prefer = wanted.prefer_active_humans
        humans = wanted.humans or (prefer and not wanted.exclude_humans)
        call = calls.list_users(
            username=wanted.username,
            public_email=wanted.public_email,
            search=wanted.search,
            created_after=rfc3339(wanted.created_after),
            created_before=rfc3339(wanted.created_before),
            active=wanted.active or (prefer and not (wanted.blocked or wanted.exclude_active)) or None,
            blocked=wanted.blocked or None,
            external=wanted.external or None,
            humans=humans or None,
            exclude_active=wanted.exclude_active or None,
            exclude_external=wanted.exclude_external or None,
            exclude_humans=wanted.exclude_humans or None,
            exclude_internal=wanted.exclude_internal or None,
            # The nearest that versions without `humans` have.
            without_project_bots=wanted.without_project_bots or humans or None,
        )
        rows = self.rows(call, NO_PROJECT)
        found, _ = await together(rows.page(paging), self._require_kinds(call, wanted))
        if wanted.exclude_active and any(map(_is_active, found.items)):
            # Older versions ignore it.
            found = await rows.where(lambda user: not _is_active(user)).page(paging)
        # GitLab drops both filters for exactly the callers from whom it withholds created_at.
        if (wanted.created_after or wanted.created_before) and any(not user.created_at for user in found.items):
            raise Unsupported("GitLab applies created_after and created_before only for administrators. Omit them.")
        email = (wanted.public_email or "").casefold()
        if email and not wanted.search and any((user.public_email or "").casefold() != email for user in found.items):
            # Older versions ignore public_email, and match a whole address through search.
            return await self.list_users(replace(wanted, search=wanted.public_email), paging)
        people = list(map(_row, found.items))
        return found.with_items(people)

    async def _require_kinds(self, call: Call[list[models.UserBasic]], wanted: UserFilter) -> None:
        """Refuse if this GitLab ignores `humans`.

        Nobody is both a person and a bot, so any match for both gives it away.
        """
        if not (wanted.humans or wanted.exclude_humans):
            return
        both_kinds = replace(call, query=call.query | {"humans": True, "exclude_humans": True, "per_page": 1})
        if await self.send(both_kinds, NO_PROJECT):
            raise await self.connection.refusal(TELL_PEOPLE_FROM_BOTS)


def _is_active(user: models.UserBasic) -> bool:
    return user.state == "active"


def _row(user: models.UserBasic) -> UserRow:
    return UserRow(
        id=user.id,
        username=user.username or "",
        name=user.name,
        email=user.public_email or user.email,
        state=None if _is_active(user) else user.state,
    )
