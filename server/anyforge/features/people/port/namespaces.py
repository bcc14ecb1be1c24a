from abc import ABC, abstractmethod

from anyforge.results import Listing, Paging, Result


class NamespaceRow(Result, kw_only=True):
    id: int | None
    path: str
    # `user` or `group`. An organisation is a group.
    kind: str | None
    name: str | None


class Namespace(NamespaceRow, kw_only=True):
    """Describe a user's or group's namespace. On GitLab, another user's has no id."""

    parent_id: int | None = None
    url: str | None


class Namespaces(ABC):
    @abstractmethod
    async def list_namespaces(self, search: str | None, owned_only: bool, paging: Paging) -> Listing[NamespaceRow]:
        """List the namespaces that the token's user belongs to."""

    @abstractmethod
    async def find_namespace(self, key: str) -> Namespace | None:
        """Return the namespace with this id or full path, or None if it does not exist or is hidden."""

    @abstractmethod
    async def is_taken(self, path: str) -> bool | None:
        """Tell whether any namespace, even a hidden one, has this path. Return None if the forge will not say."""
