from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from anyforge.errors import NotFound
from anyforge.results import Listing, Paging, Project, Result
from anyforge.text.names import quoted
from anyforge.text.shas import SHORT_SHA
from anyforge.text.times import day

RefKind = Literal["branch", "tag", "commit"]

PREFIXES: dict[RefKind, str] = {"branch": "refs/heads/", "tag": "refs/tags/"}


def split_ref(ref: str) -> tuple[RefKind | None, str]:
    """Split a ref into the kind that its prefix names, if it has one, and its short name."""
    for kind, prefix in PREFIXES.items():
        if ref.startswith(prefix) and ref != prefix:
            return kind, ref.removeprefix(prefix)
    return None, ref


class CommitSha(str):
    """Mark a full sha that the forge has just named, so it needs no resolving."""

    __slots__ = ()


class ResolvedRef(Struct, frozen=True):
    sha: CommitSha
    kind: RefKind
    name: str
    # The bare name that it was reached by, if that is both a tag's and a branch's.
    ambiguous_name: str | None = None

    @classmethod
    def among(cls, ref: str, *, branch: str | None, tag: str | None) -> "ResolvedRef | None":
        """Choose between the branch and the tag of a ref's short name. As in git, a bare name is first a tag's."""
        kind, name = split_ref(ref)
        if tag and kind != "branch":
            return cls(CommitSha(tag), "tag", name, ambiguous_name=name if branch and not kind else None)
        return cls(CommitSha(branch), "branch", name) if branch and kind != "tag" else None

    @property
    def note(self) -> str | None:
        name = self.ambiguous_name
        return name and f"{name} is both a tag and a branch. This is the tag; for the branch, give refs/heads/{name}."


class OpenRequest(Struct, frozen=True):
    number: int
    author: str | None
    source_branch: str
    target_branch: str
    source_project_id: int | None
    is_from_a_fork: bool
    # The project that it is open in, where that is not the one asked about.
    upstream: str | None = None

    @property
    def reference(self) -> str:
        return f"{self.upstream or ''}!{self.number}"


class RefRow(Result, kw_only=True):
    name: str
    sha: str | None
    date: str | None
    default: bool | None = None
    protected: bool | None = None

    @classmethod
    def of(cls, name: str | None, sha: str | None, stamp: str | None, *, protected: bool | None = None) -> "RefRow":
        return cls(name=name or "", sha=sha and sha[:SHORT_SHA], date=day(stamp), protected=protected or None)


class Refs(ABC):
    @abstractmethod
    async def commit_of(self, project: Project, ref: str) -> str | None:
        """Return the full sha that a branch, tag or sha names, with any steps back such as `~1`."""

    @abstractmethod
    async def open_requests(
        self, project: Project, sources: Sequence[str], target: str | None = None
    ) -> list[OpenRequest]:
        """Return the open merge requests from a branch of one of these names, in any fork, or into `target`."""

    @abstractmethod
    async def is_protected(self, project: Project, branch: str) -> bool: ...

    @abstractmethod
    async def branch_head(self, project: Project, branch: str) -> str | None: ...

    @abstractmethod
    async def tag_commit(self, project: Project, tag: str) -> str | None: ...

    @abstractmethod
    async def list_branches(self, project: Project, search: str | None, paging: Paging) -> Listing[RefRow]: ...

    @abstractmethod
    async def list_tags(self, project: Project, search: str | None, paging: Paging) -> Listing[RefRow]:
        """List tags, newest first."""

    @abstractmethod
    async def create_branch(self, project: Project, branch: str, sha: str) -> None: ...

    @abstractmethod
    async def delete_branch(self, project: Project, branch: str) -> None: ...

    @abstractmethod
    async def create_tag(self, project: Project, tag: str, sha: str, message: str | None) -> None: ...

    @abstractmethod
    async def delete_tag(self, project: Project, tag: str) -> None: ...


def no_such_ref(ref: str | None) -> NotFound:
    if ref in (None, "HEAD"):
        return NotFound("The repository is empty. commit_files, without start_ref, makes its first commit.")
    return NotFound(f"Ref {quoted(ref)} not found: it is no branch, tag or commit. browse_refs lists them.")
