from collections.abc import Callable, Iterator

from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.paging import Rows
from anyforge.errors import NotFound, Unsupported
from anyforge.features.people.port.users import UserFilter, UserRow, Users
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Listing, Paging, page_of
from anyforge.text.times import timestamp
from anyforge_api.forgejo import calls, models

USERS_MATCHED_LOCALLY = 500
STATE_FILTERS = ("active", "blocked", "exclude_active")


class ForgejoUsers(BaseAdapter, Users):
    """Search Forgejo's users. The search lists people alone, so the filters that leave out bots always hold."""

    async def list_users(self, wanted: UserFilter, paging: Paging) -> Listing[UserRow]:
        try:
            return await self._list(wanted, paging)
        except NotFound:
            raise Unsupported(
                "This forge has its user search turned off (DISABLE_USERS_PAGE). "
                "browse_namespaces get finds an exact username."
            ) from None

    async def _list(self, wanted: UserFilter, paging: Paging) -> Listing[UserRow]:
        by_state = [name for name in STATE_FILTERS if getattr(wanted, name)]
        if by_state and not (await self.send(calls.get_current_user(), NO_PROJECT)).is_admin:
            raise Unsupported(
                f"Forgejo and Gitea show an account's state only to administrators. Omit {' and '.join(by_state)}."
            )
        text, forge_matches_text = wanted.search, False
        if wanted.username:
            # This route answers for organisations as well, which the search by id leaves out.
            named = await self.find(calls.get_user(wanted.username), NO_PROJECT)
            if not named or not named.id:
                return page_of([], paging)
            users = self._search(uid=named.id)
        elif wanted.public_email:
            users = self._search(wanted.public_email)
        elif text and not text.isascii() and await self._is_small():
            # SQLite folds the case of ASCII letters only, and so never finds a name with another capital.
            users = self._search()
        else:
            users, forge_matches_text = self._search(text), True
        if text and not forge_matches_text:
            users = users.where(lambda user: mentions(user, text))
        for keep in _local_filters(wanted):
            users = users.where(keep)
        return await users.map(lambda user: _row(user, knows_state=bool(by_state))).page(paging)

    def _search(self, text: str | None = None, uid: int | None = None) -> Rows[models.User]:
        return self.rows_in(calls.search_users(q=text, uid=uid), lambda found: found.data, NO_PROJECT)

    async def _is_small(self) -> bool:
        total = (await self._search().fetch(1, 1)).total
        return total is not None and total <= USERS_MATCHED_LOCALLY


def mentions(user: models.User, text: str) -> bool:
    return any(text.casefold() in (part or "").casefold() for part in (user.login, user.full_name, _email(user)))


def _local_filters(wanted: UserFilter) -> Iterator[Callable[[models.User], object]]:
    if username := (wanted.username or "").casefold():
        yield lambda user: (user.login or "").casefold() == username
    if email := (wanted.public_email or "").casefold():
        yield lambda user: (user.email or "").casefold() == email
    if after := wanted.created_after:
        yield lambda user: (created := timestamp(user.created)) and created >= after
    if before := wanted.created_before:
        yield lambda user: (created := timestamp(user.created)) and created <= before
    if wanted.active:
        yield lambda user: not _state(user)
    if wanted.exclude_active:
        yield _state
    if wanted.blocked:
        yield lambda user: user.prohibit_login
    if wanted.external:
        yield lambda user: user.restricted
    if wanted.exclude_external:
        yield lambda user: not user.restricted


def _state(user: models.User) -> str | None:
    """Return "blocked", "deactivated" or None.

    Only an administrator is told the truth: to others, all look inactive.
    """
    if user.prohibit_login:
        return "blocked"
    return None if user.active else "deactivated"


def _email(user: models.User) -> str | None:
    return None if "@noreply." in (user.email or "") else user.email


def _row(user: models.User, *, knows_state: bool) -> UserRow:
    state = _state(user) if knows_state or user.prohibit_login else None
    return UserRow(id=user.id, username=user.login or "", name=user.full_name, email=_email(user), state=state)
