"""Define the port for environments and what is deployed to them."""

from abc import ABC, abstractmethod

from msgspec import Struct

from anyforge.results import Project


class Environment(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    # Production, staging, testing, development or other.
    tier: str | None
    url: str | None


class Deployment(Struct, frozen=True, kw_only=True):
    ref: str | None
    sha: str
    finished: str | None
    by: str | None
    job_id: int | None


class Deployments(ABC):
    @abstractmethod
    async def environments(self, project: Project) -> list[Environment]:
        """Return the environments that are not stopped."""

    @abstractmethod
    async def last_good_deployment(self, project: Project, environment: Environment) -> Deployment | None: ...

    @abstractmethod
    async def contains(self, project: Project, deployment: Deployment, sha: str) -> bool:
        """Tell whether a commit is in the history of the one that was deployed."""
