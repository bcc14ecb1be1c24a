import re
from abc import ABC, abstractmethod

from msgspec import Struct

from anyforge.results import Listing, Paging, Project, Result

# A bare letter, as in OpenSSL's 1.1.1a, and a suffix such as -ee or -1 are final versions.
PRERELEASE = re.compile(
    r"[0-9][-._]?(?:(?:alpha|beta|rc|pre|preview|prerelease|dev|snapshot|nightly|canary|next)(?![a-z])|[abm]\.?[0-9]+(?![0-9a-z]))",
    re.IGNORECASE,
)


def is_a_prerelease_version(tag: str) -> bool:
    version = re.search(r"[0-9]+\.[0-9].*|(?<![a-z])v[0-9].*", tag, re.IGNORECASE)
    return bool(version and PRERELEASE.search(version[0].partition("+")[0]))


class Asset(Result):
    name: str | None
    url: str | None


class Release(Struct, frozen=True):
    # The id or tag by which the forge's routes name it.
    address: str
    tag: str
    title: str | None
    description: str
    published: str | None
    author: str | None
    url: str | None
    assets: list[Asset]
    draft: bool = False
    prerelease: bool = False
    upcoming: bool = False

    @property
    def state(self) -> str | None:
        """Return "draft", "prerelease" or "upcoming", or None for a final release."""
        return "draft" if self.draft else "prerelease" if self.prerelease else "upcoming" if self.upcoming else None


class ReleaseChange(Struct, frozen=True, kw_only=True):
    """Hold a new release's fields, or what to change in one. None leaves a field as it is."""

    title: str | None = None
    description: str | None = None
    draft: bool | None = None
    prerelease: bool | None = None


class Releases(ABC):
    @abstractmethod
    async def list_releases(self, project: Project, paging: Paging) -> Listing[Release]:
        """List releases, newest first."""

    @abstractmethod
    async def find_release(self, project: Project, tag: str) -> Release | None: ...

    async def twin_of(self, project: Project, tag: str) -> str | None:
        """Return another tag that the forge would confuse with this one, as when they differ only in letter case."""
        return None

    @abstractmethod
    async def create_release(self, project: Project, tag: str, sha: str, fields: ReleaseChange) -> Release:
        """Create a release, and its tag at `sha` unless the tag exists or the release is a draft."""

    @abstractmethod
    async def update_release(self, project: Project, release: Release, change: ReleaseChange) -> Release: ...

    @abstractmethod
    async def delete_release(self, project: Project, release: Release) -> None:
        """Delete a release, and keep its tag."""
