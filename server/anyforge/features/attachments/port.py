import re
from abc import ABC, abstractmethod
from typing import IO, Literal

from msgspec import Struct

from anyforge.errors import NotFound, ToolError
from anyforge.results import Project, Result
from anyforge.text.names import quoted

# What stands for the secret in the URL of a release's file.
RELEASE_FILE = re.compile(r"releases/download/(?P<tag>.+)|releases/(?P<gitlab_tag>.+)/downloads|packages/generic/.+/.+")

TicketKind = Literal["issue", "merge_request"]


class AttachmentAddress(Struct, frozen=True):
    project: Project | None
    # On GitLab, the group that holds it in place of a project.
    group: str | None
    secret: str
    filename: str | None


class Attachment(Struct, frozen=True):
    name: str | None
    url: str
    # As the forge declared it.
    mime_type: str | None
    size: int | None
    # None when it is larger than was asked for.
    data: bytes | None


class NewFile(Struct, frozen=True):
    name: str
    content: bytes | IO[bytes]
    size: int
    mime_type: str


class UploadReceipt(Result, kw_only=True):
    name: str
    size: int
    attached_to: str
    url: str | None
    # On GitLab, the comment that shows the file.
    comment_id: int | None = None
    replaced: bool | None = None


class Attachments(ABC):
    @abstractmethod
    async def download(self, address: AttachmentAddress, limit: int) -> Attachment: ...

    @abstractmethod
    async def attach_to_ticket(
        self, project: Project, kind: TicketKind, number: int, file: NewFile
    ) -> UploadReceipt: ...

    @abstractmethod
    async def attach_to_release(self, project: Project, tag: str, file: NewFile, *, overwrite: bool) -> UploadReceipt:
        """Add a file to a release. With `overwrite`, it takes the place of one of its name, once it is stored."""


def no_such_ticket(kind: TicketKind, number: int) -> NotFound:
    return NotFound(f"There is no {kind.replace('_', ' ')} {number}. browse_{kind}s list gives the numbers.")


def no_such_release(tag: str) -> NotFound:
    return NotFound(f"There is no release {quoted(tag)}. browse_refs releases lists them.")


def not_in_the_release(tag: str, filename: str) -> NotFound:
    return NotFound(f"No release {quoted(tag)} has a file {quoted(filename)}. browse_refs release lists its files.")


def taken_in_the_release(tag: str, name: str) -> ToolError:
    return ToolError(
        f"The release {quoted(tag)} already has a file {quoted(name)}. Give another name, or overwrite: true."
    )


def links_elsewhere(url: str | None) -> ToolError:
    return ToolError(f"That is a link to another site, which is not followed: {url}")
