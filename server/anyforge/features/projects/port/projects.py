from abc import ABC, abstractmethod
from typing import Literal

from msgspec import Struct

from anyforge.errors import Feature, FeatureOff
from anyforge.results import Listing, Paging, Project, Result
from anyforge.structs import replace

Visibility = Literal["public", "internal", "private"]
ProjectOrder = Literal["id", "name", "path", "created_at", "updated_at", "last_activity_at", "similarity"]
Direction = Literal["asc", "desc"]


class ProjectFilter(Struct, frozen=True):
    search: str | None = None
    visibility: Visibility | None = None
    language: str | None = None
    # A project must have all of them.
    topics: tuple[str, ...] = ()
    owned: bool = False
    membership: bool = False
    starred: bool = False
    order_by: ProjectOrder | None = None
    sort: Direction | None = None
    # The full path of a user, organisation or group. Its subgroups' projects count too.
    namespace: str | None = None

    def is_in_namespace(self, path: str | None) -> bool:
        return not self.namespace or (path or "").casefold().startswith(f"{self.namespace.casefold()}/")

    @property
    def is_by_relation(self) -> bool:
        return self.owned or self.membership or self.starred

    @property
    def is_by_name(self) -> bool:
        return self.order_by in ("name", "path")

    @property
    def is_by_change(self) -> bool:
        return self.order_by in ("updated_at", "last_activity_at")

    @property
    def selects(self) -> bool:
        return bool(
            self.namespace or self.search or self.visibility or self.language or self.topics or self.is_by_relation
        )


class ProjectRow(Result, kw_only=True):
    id: int | None
    path: str
    visibility: str | None
    archived: bool | None
    updated: str | None
    description: str | None


class ProjectDetail(ProjectRow, kw_only=True):
    # GitLab's display name, where it is not the last part of the path.
    name: str | None = None
    template: bool | None = None
    url: str | None
    website: str | None = None
    clone_url: str | None
    ssh_url: str | None
    default_branch: str | None
    empty: bool | None
    topics: list[str]
    stars: int | None
    forks: int | None
    forked_from: str | None
    open_issues: int | None
    turned_off: list[Feature]
    # Set while a fork or an import is unfinished.
    import_status: str | None = None


class NamespaceProject(Struct, frozen=True, kw_only=True):
    id: int
    path: Project
    default_branch: str | None
    empty: bool
    archived: bool
    turned_off: frozenset[Feature]


class Projects(ABC):
    @abstractmethod
    async def addressable(self, project: Project) -> Project:
        """Return a project's path or id in the form that this forge's routes take."""

    @abstractmethod
    async def get_project(self, project: Project) -> ProjectDetail: ...

    @abstractmethod
    async def list_projects(self, wanted: ProjectFilter, paging: Paging) -> Listing[ProjectRow]: ...

    async def list_own_projects(self, wanted: ProjectFilter, paging: Paging) -> Listing[ProjectRow]:
        listing = await self.list_projects(replace(wanted, membership=True), paging)
        listing.note = listing.note or "Those that you belong to. search, or visibility: public, finds others."
        return listing

    @abstractmethod
    async def projects_in(self, namespace: str) -> list[NamespaceProject]:
        """List by path the allowed projects of a user, organisation or group, subgroups included.

        `namespace` is an id or a full path. An unknown one is an error.
        """

    @abstractmethod
    async def turned_off(self, project: Project) -> frozenset[Feature]:
        """Return the project's features that are off, or that an outside service has taken over."""

    async def require_feature(self, project: Project, feature: Feature) -> None:
        """Refuse if a feature is off.

        Call it before a write, since a forge can accept one that nobody is then able to open.
        """
        if feature in await self.turned_off(project):
            raise FeatureOff(project, feature)
