"""Attach a file to an issue, a merge request or a release."""

import mimetypes
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath
from typing import Annotated

from anyforge import limits
from anyforge.client.http_errors import is_over_quota
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import Alias, Does, FromUrl, IssueNumber, Keep, LocalFile
from anyforge.errors import ForgeError, ToolError
from anyforge.features.attachments.port import NewFile, UploadReceipt
from anyforge.features.attachments.tools.downloading import UNKNOWN_TYPE
from anyforge.features.files.local_files import opened_inside
from anyforge.results import Project
from anyforge.text.names import quoted

UPLOAD_BYTES = 100 * limits.MB
NAME_BYTES = 255
TOO_LARGE = 413

upload_attachment = Tool("upload_attachment", "issues", scopes=("issue", "repository"))


@upload_attachment.action(
    Effect.DESTRUCTIVE,
    check="the get of its issue, merge request or release",
    replaces="POST P/(uploads|(issues|releases)/*/assets)",
)
async def upload(
    ctx: Context,
    project: Project,
    name: Annotated[str, Alias("filename")] | None = None,
    content: Annotated[str, Keep.SPACES] | None = None,
    path: Annotated[str, "a local file, in place of content", LocalFile(), Alias("file_path"), Alias("file")]
    | None = None,
    number: Annotated[IssueNumber, Alias("issue")] | None = None,
    merge_request: Annotated[int, FromUrl("merge_request", "number"), Alias("merge_request_iid"), Alias("pull_number")]
    | None = None,
    tag: Annotated[str, FromUrl("release", "tag"), Alias("tag_name"), Does("release")] | None = None,
    overwrite: Annotated[bool, "replace a release's file", Does("delete")] = False,
) -> UploadReceipt:
    """Attach a file (name, content) to an issue (number), merge_request or release (tag)."""
    if [bool(number), bool(merge_request), bool(tag)].count(True) != 1:
        raise ToolError("Give exactly one of number (an issue), merge_request and tag (a release).")
    if overwrite and not tag:
        raise ToolError("overwrite replaces a release's file, so it needs tag.")
    attachments = ctx.ports.attachments
    with _file(ctx, name, content, path) as file:
        try:
            if tag:
                return await attachments.attach_to_release(
                    project, tag.removeprefix("refs/tags/"), file, overwrite=overwrite
                )
            return await attachments.attach_to_ticket(
                project, "issue" if number else "merge_request", number or merge_request or 0, file
            )
        except ForgeError as error:
            if error.status != TOO_LARGE or is_over_quota(error.status, error.detail):
                raise
            raise ToolError(
                f"{quoted(file.name)} has {file.size:,} bytes, which is over a limit of the forge, or of a "
                "proxy before it. Attach a smaller file."
            ) from None


@contextmanager
def _file(ctx: Context, name: str | None, content: str | None, path: str | None) -> Iterator[NewFile]:
    if path and content is None:
        with opened_inside(ctx.settings.upload_dir, path) as (file, size):
            if size > UPLOAD_BYTES:
                raise ToolError(f"{quoted(path)} has {size:,} bytes. The limit is {UPLOAD_BYTES // limits.MB} MB.")
            name = _checked(name or PurePath(path).name)
            yield NewFile(name, file, size, mimetypes.guess_type(name)[0] or UNKNOWN_TYPE)
    elif name and content and not path:
        data = content.encode()
        yield NewFile(_checked(name), data, len(data), "text/plain; charset=utf-8")
    else:
        raise ToolError("Give either name with content, for text, or path, for a local file.")


def _checked(name: str) -> str:
    unusable = any(character in "/\\" or unicodedata.category(character) in ("Cc", "Cs") for character in name)
    if unusable or not name.strip(".") or len(name.encode()) > NAME_BYTES:
        raise ToolError(
            f"name cannot be {quoted(name)}: give a file's name of up to {NAME_BYTES} bytes, with no folder."
        )
    return name
