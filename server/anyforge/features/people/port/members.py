from abc import ABC, abstractmethod

from msgspec import Struct

from anyforge.results import Listing, Paging, Project, Result


class MemberFilter(Struct, frozen=True):
    query: str | None = None
    user_ids: tuple[int, ...] = ()
    inherited: bool = False


class Member(Result, kw_only=True):
    id: int | None
    username: str
    name: str | None
    role: str | None
    state: str | None = None
    expires: str | None = None


class Members(ABC):
    @abstractmethod
    async def list_members(self, project: Project, wanted: MemberFilter, paging: Paging) -> Listing[Member]: ...

    @abstractmethod
    async def list_group_members(self, group: str, wanted: MemberFilter, paging: Paging) -> Listing[Member]: ...

    @abstractmethod
    async def first_writers(self, project: Project) -> tuple[frozenset[str], bool]:
        """Return the usernames with write access that one request gives, and whether those are all."""

    async def is_writer(self, project: Project, username: str) -> bool:
        return username in (await self.first_writers(project))[0]
