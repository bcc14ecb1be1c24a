from abc import ABC, abstractmethod
from datetime import datetime

from msgspec import Struct

from anyforge.results import Listing, Paging, Result


class UserFilter(Struct, frozen=True):
    username: str | None = None
    public_email: str | None = None
    search: str | None = None
    created_after: datetime | None = None
    created_before: datetime | None = None
    active: bool = False
    blocked: bool = False
    external: bool = False
    humans: bool = False
    exclude_active: bool = False
    exclude_external: bool = False
    exclude_humans: bool = False
    exclude_internal: bool = False
    without_project_bots: bool = False
    # Leave out bots and inactive accounts where the forge can tell them, unless another filter asks for them.
    prefer_active_humans: bool = False


class UserRow(Result, kw_only=True):
    id: int | None
    username: str
    name: str | None
    email: str | None
    # None for an active account.
    state: str | None


class Users(ABC):
    @abstractmethod
    async def list_users(self, wanted: UserFilter, paging: Paging) -> Listing[UserRow]: ...
