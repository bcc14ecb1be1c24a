from anyforge.client.allowlist import NO_PROJECT
from anyforge.concurrency import together
from anyforge.features.people.port.namespaces import Namespace, NamespaceRow, Namespaces
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Listing, Paging, page_of
from anyforge_api.gitlab import calls, models


class GitLabNamespaces(GitLabAdapter, Namespaces):
    async def list_namespaces(self, search: str | None, owned_only: bool, paging: Paging) -> Listing[NamespaceRow]:
        listed = self._listed(search, owned_only, paging)
        if not owned_only:
            return await listed
        listing, user = await together(listed, self.find(calls.get_current_user(), NO_PROJECT))
        # An administrator gets every namespace, whatever owned_only says.
        return page_of(await self._owned(user.username or "", search), paging) if user and user.is_admin else listing

    async def _listed(self, search: str | None, owned_only: bool, paging: Paging) -> Listing[NamespaceRow]:
        by_full_path = "/" in (search or "") or None
        call = calls.list_namespaces(search=search, full_path_search=by_full_path, owned_only=owned_only or None)
        listing = await self.rows(call, NO_PROJECT).map(_row).page(paging)
        if not search or not by_full_path or listing.items or listing.total:
            return listing
        # Older versions ignore full_path_search, and no single segment holds a slash.
        everything = self.rows(calls.list_namespaces(owned_only=owned_only or None), NO_PROJECT).map(_row)
        return await everything.where(lambda row: search.casefold() in row.path.casefold()).page(paging)

    async def _owned(self, username: str, search: str | None) -> list[NamespaceRow]:
        own, groups = await together(
            self.send(calls.get_namespace(username), NO_PROJECT),
            self.rows(calls.list_groups(owned=True, search=search), NO_PROJECT).map(_row).all(),
        )
        matches = (search or "").casefold() in f"{own.path} {own.name}".casefold()
        return [_row(own), *groups] if matches else groups

    async def find_namespace(self, key: str) -> Namespace | None:
        if found := await self.find(calls.get_namespace(key), NO_PROJECT):
            return _whole(found)
        # That route answers only for the namespaces that the user belongs to.
        group, person = await together(
            self.find(calls.get_group(key, with_projects=False), NO_PROJECT), self._person_called(key)
        )
        return _whole(group) if group else person

    async def _person_called(self, name: str) -> Namespace | None:
        if "/" in name or not (person := await self.ports.person_lookup.with_username(name)):
            return None
        # The person's id is not that of their namespace, which GitLab keeps from others.
        url = f"{self.sender.site}/{person.username}"
        return Namespace(id=None, path=person.username, kind="user", name=person.full_name or None, url=url)

    async def is_taken(self, path: str) -> bool | None:
        # The route checks one segment, among the children of parent_id.
        parent_path, _, last = path.rpartition("/")
        parent = await self.find_namespace(parent_path) if parent_path else None
        if parent_path and not parent:
            return False if await self.is_taken(parent_path) is False else None
        call = calls.namespace_exists(last, parent_id=parent.id if parent else None)
        found = await self.find(call, NO_PROJECT)
        return found.exists if found else None


def _row(namespace: models.Namespace) -> NamespaceRow:
    return NamespaceRow(
        id=namespace.id,
        path=namespace.full_path or namespace.path or "",
        kind=namespace.kind or "group",
        name=None if namespace.name == namespace.path else namespace.name,
    )


def _whole(namespace: models.Namespace) -> Namespace:
    row = _row(namespace)
    return Namespace(
        id=row.id, path=row.path, kind=row.kind, name=row.name, parent_id=namespace.parent_id, url=namespace.web_url
    )
