from abc import ABC, abstractmethod

from msgspec import Struct

from anyforge.features.projects.port.projects import Visibility
from anyforge.results import Project, Result


class Destination(Struct, frozen=True):
    """Say where a new repository goes. A None stands for the user's own namespace, or the forked project's name."""

    # An id or a full path.
    namespace: str | None
    path: str | None
    name: str | None


class NewRepository(Struct, frozen=True):
    description: str | None
    visibility: Visibility
    initialize_with_readme: bool
    default_branch: str | None
    # Its files, labels and topics are copied. It needs CREATE_FROM_A_TEMPLATE.
    template: Project | None = None


class About(Result):
    """Hold what a project says about itself. In a change, None leaves a field as it is."""

    description: str | None = None
    website: str | None = None
    topics: list[str] | None = None


class Created(Result, kw_only=True):
    id: int | None
    path: str | None
    visibility: str | None
    default_branch: str | None
    url: str | None
    import_status: str | None = None
    note: str | None = None

    @property
    def is_copying(self) -> bool:
        return self.import_status in ("scheduled", "started")


class Repositories(ABC):
    @abstractmethod
    async def create(self, place: Destination, new: NewRepository) -> Created: ...

    @abstractmethod
    async def fork(self, project: Project, place: Destination) -> Created: ...

    @abstractmethod
    async def update(self, project: Project, change: About) -> None: ...

    @abstractmethod
    async def rename(self, project: Project, path: str, name: str) -> None:
        """Set the last part of a project's path, and its display name on a forge that has one."""

    @abstractmethod
    async def set_default_branch(self, project: Project, branch: str) -> None:
        """Make a branch the default. Check first that it exists: Forgejo and Gitea pass over one that does not."""

    @abstractmethod
    async def set_archived(self, project: Project, *, archived: bool) -> None: ...

    @abstractmethod
    async def set_star(self, project: Project, *, starred: bool) -> None:
        """Add or remove the user's star. It is no error if that is already so."""

    async def fork_now(self, fork: Created) -> Created:
        """Return a new fork's present state, on a forge that copies in the background."""
        return fork
