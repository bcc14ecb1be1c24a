from anyforge.client.allowlist import NO_PROJECT
from anyforge.concurrency import together
from anyforge.errors import Unsupported
from anyforge.features.people.port.namespaces import Namespace, NamespaceRow, Namespaces
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Listing, Paging, page_of
from anyforge_api.forgejo import calls, models


class ForgejoNamespaces(BaseAdapter, Namespaces):
    async def list_namespaces(self, search: str | None, owned_only: bool, paging: Paging) -> Listing[NamespaceRow]:
        user, organisations = await together(
            self.send(calls.get_current_user(), NO_PROJECT), self._own_organisations(owned_only)
        )
        groups = sorted(map(_of_organisation, organisations), key=lambda row: row.path.casefold())
        text = (search or "").casefold()
        return page_of([r for r in (_of_user(user), *groups) if text in f"{r.path} {r.name or ''}".casefold()], paging)

    async def _own_organisations(self, owned_only: bool) -> list[models.Organization]:
        if not owned_only:
            return await self.rows(calls.list_own_orgs(), NO_PROJECT).all()
        teams = await self.rows(calls.list_own_teams(), NO_PROJECT).all()
        return [team.organization for team in teams if team.permission == "owner" and team.organization]

    async def find_namespace(self, key: str) -> Namespace | None:
        # A name can be all digits too.
        row = (
            await self._by_id(int(key)) if key.isdecimal() and 0 < int(key) < 2**63 else None
        ) or await self._by_name(key)
        if not row:
            return None
        return Namespace(id=row.id, path=row.path, kind=row.kind, name=row.name, url=f"{self.sender.site}/{row.path}")

    async def _by_name(self, name: str) -> NamespaceRow | None:
        if "/" in name:
            return None
        # The first route answers for organisations as well, without saying so.
        user, organisation = await together(
            self.find(calls.get_user(name), NO_PROJECT), self.find(calls.get_org(name), NO_PROJECT)
        )
        if organisation:
            return _of_organisation(organisation)
        return _of_user(user) if user and user.id else None

    async def _by_id(self, number: int) -> NamespaceRow | None:
        """Find a user or organisation by id. No route takes an organisation's id, so those are looked for in lists."""
        users, own = await together(
            self.find(calls.search_users(uid=number), NO_PROJECT), self._own_organisations(owned_only=False)
        )
        if users and users.data:
            return _of_user(users.data[0])
        found, complete = [organisation for organisation in own if organisation.id == number], True
        if not found:
            everyones = self.rows(calls.list_orgs(), NO_PROJECT)
            found, complete = await everyones.where(lambda organisation: organisation.id == number).first(1)
        if not found and not complete:
            raise Unsupported("This forge has too many organisations to find one by id. Give its name.")
        return _of_organisation(found[0]) if found else None

    async def is_taken(self, path: str) -> bool | None:
        return False if "/" in path else None


def _of_user(user: models.User) -> NamespaceRow:
    return NamespaceRow(id=user.id, path=user.login or "", kind="user", name=user.full_name)


def _of_organisation(organisation: models.Organization) -> NamespaceRow:
    path = organisation.name or organisation.username or ""
    return NamespaceRow(id=organisation.id, path=path, kind="group", name=organisation.full_name)
