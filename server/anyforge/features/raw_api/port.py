from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from anyforge.results import Listing, Paging, Result, Text


class Operation(Struct, frozen=True, eq=False):
    """Describe one operation of a forge's API. `type_notation` says how its types are written."""

    method: str
    path: str
    id: str = ""
    in_path: dict[str, Any] = {}
    query: dict[str, Any] = {}
    body: Any = None
    returns: str = ""
    rows: str | None = None
    # Of a read: the names in its reply, or in each row, with spaces between.
    reply_fields: str = ""
    # Only in a spec that the server itself gave.
    summary: str = ""

    @property
    def route(self) -> str:
        return f"{self.method} {self.path}"

    @property
    def reads(self) -> bool:
        return self.method == "GET"


class Catalogue(Struct, frozen=True, eq=False):
    title: str
    operations: tuple[Operation, ...]


class Request(Struct, frozen=True):
    operation: Operation
    path_values: dict[str, Any]
    query: dict[str, Any]
    body: dict[str, Any] | None = None


class RawReply(Struct, frozen=True):
    """Hold a reply as the forge sent it."""

    status: int | None = None
    # The JSON, less the rows of a list.
    value: Any = None
    text: str | None = None
    rows: Listing[Any] | None = None


class OperationMatch(Result, kw_only=True):
    # None where only the tool can do it.
    operation: str | None
    # The action of ours that does the same job.
    tool: str | None


class OperationMatches(Result, kw_only=True):
    note: str | None = None
    items: list[OperationMatch]


class Signature(Result, kw_only=True):
    operation: str
    id: str | None
    use: str
    prefer: str | None
    required: list[str]
    optional: list[str]
    returns: str | None
    fields: list[str]


class ApiReply(Result, kw_only=True):
    status: int | None = None
    page: int | None = None
    has_next: bool | None = None
    next: str | None = None
    note: str | None = None
    data: Any = None
    text: Text | None = None


class ApiRows(Listing[Any], kw_only=True):
    # What the reply holds around its rows.
    data: dict[str, Any] | None = None


class RawApi(ABC):
    @abstractmethod
    async def catalogue(self) -> Catalogue:
        """Return the operations that this server has, as far as it tells."""

    @abstractmethod
    async def check_project(self, project: str) -> None:
        """Refuse a path or an id that is outside the allowlist."""

    @abstractmethod
    def allows(self, path: str) -> bool: ...

    @abstractmethod
    async def read(self, request: Request, paging: Paging, keep: Callable[[Any], bool] | None = None) -> RawReply:
        """Send a read. Cut a list to the page, counting only the rows to `keep`."""

    @abstractmethod
    async def write(self, request: Request) -> RawReply: ...
