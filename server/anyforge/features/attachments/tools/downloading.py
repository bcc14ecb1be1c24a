"""Read a file that someone attached to an issue, a comment or a release."""

import mimetypes
import re
from typing import Annotated
from urllib.parse import unquote

from anyforge import limits
from anyforge.engine.context import Context
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import Alias, FromUrl, Needs, Unpublished
from anyforge.errors import ToolError
from anyforge.features.attachments.port import RELEASE_FILE, Attachment, AttachmentAddress
from anyforge.forges.capabilities import GROUP_UPLOADS
from anyforge.results import Media, Project, Result, Saved, Text
from anyforge.text.encodings import BOM, encoding_of
from anyforge.text.lines import LineRange, slice_lines
from anyforge.text.names import quoted

ATTACHMENT_BYTES = 3 * limits.MB
SAVED_BYTES = 256 * limits.MB
STRAY_BYTE_IN = 20
UNKNOWN_TYPE = "application/octet-stream"
# As it stands in Markdown: a relative link, or the whole of ![alt](link).
LINK = re.compile(r"(?:^|\(|\")/?(?:uploads/(\w+)/([^/)\"]+)|attachments/([\w-]+))")
SECRET = re.compile(r"[\w-]+", re.ASCII)
# GitLab declares no types, and a client refuses an image whose bytes are not what its type says.
IMAGE_SIGNATURES = {
    "image/png": rb"\x89PNG",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"(?s)RIFF....WEBP",
}

download_attachment = Tool("download_attachment", "core", project_names=("project_id",))


class Downloaded(Result, kw_only=True):
    filename: str | None
    content_type: str | None
    size: int | None
    url: str | None = None
    note: str | None = None
    total_lines: int | None = None
    start_line: int | None = None
    end_line: int | None = None
    next: str | None = None
    content: Text | None = None
    media: Media | None = None


@download_attachment.action(Effect.READ, replaces="GET P/uploads/*/*", serves_bytes=True)
async def download(
    ctx: Context,
    secret: Annotated[str, FromUrl("attachment", "secret"), Alias("url"), Alias("uuid")],
    lines: LineRange,
    project: Project | None = None,
    filename: Annotated[str, FromUrl("attachment", "filename")] | None = None,
    group: Annotated[str, FromUrl("attachment", "group"), Unpublished(), Needs(GROUP_UPLOADS)] | None = None,
) -> Downloaded | Saved:
    """Read an attached image or file. secret is its URL, or with project_id its /uploads/ link."""
    of_release = bool(RELEASE_FILE.fullmatch(secret))
    filename = filename if of_release else filename and unquote(filename)
    if not of_release and (link := LINK.search(secret)):
        linked_name = link[2] and unquote(link[2])
        if filename and linked_name and filename != linked_name:
            raise ToolError(f"The arguments contradict each other: the link's filename is {quoted(linked_name)}.")
        secret, filename = link[1] or link[3], filename or linked_name
    if not of_release and not SECRET.fullmatch(secret):
        raise ToolError(f"secret cannot be {quoted(secret)}: give the attachment's URL, or the long code in it.")
    if group and ctx.project_is_default:
        ctx.project_is_default, project = False, None
    if group and project:
        raise ToolError("group is for the file of a GitLab group, and goes without project_id.")
    limit = SAVED_BYTES if ctx.raw_output else ATTACHMENT_BYTES
    found = await ctx.ports.attachments.download(AttachmentAddress(project, group, secret, filename), limit)
    if ctx.raw_output:
        if found.data is None:
            raise ToolError(f"It is over {limit // limits.MB} MB. Download it from {found.url}.")
        return await ctx.save(found.data)
    result = Downloaded(filename=found.name, content_type=_declared_type(found), size=found.size)
    if found.data is None:
        result.url, result.note = found.url, f"Not downloaded: it is over {ATTACHMENT_BYTES // limits.MB} MB."
        return result
    image_type = next((kind for kind, start in IMAGE_SIGNATURES.items() if re.match(start, found.data)), None)
    if not image_type and (text := _as_text(found.data)) is not None:
        excerpt = slice_lines(text, lines, ctx.budget)
        result.total_lines, result.content, result.next = excerpt.total_lines, Text(excerpt.text), excerpt.next
        result.start_line, result.end_line = excerpt.start_line, excerpt.end_line
        return result
    if lines != LineRange():
        raise ToolError("This attachment is not text, so it has no lines. Omit start_line, end_line and offset.")
    other_type = None if result.content_type in IMAGE_SIGNATURES else result.content_type
    result.content_type = image_type or other_type or UNKNOWN_TYPE
    result.media = Media(result.content_type, found.data, found.url)
    return result


def _declared_type(found: Attachment) -> str | None:
    return mimetypes.guess_type(found.name or "")[0] if found.mime_type in (None, UNKNOWN_TYPE) else found.mime_type


def _as_text(data: bytes) -> str | None:
    """Decode an attachment, or return None if it is not text.

    A log may be UTF-16, or hold a few bytes that are not UTF-8.
    """
    if data.startswith(b"%PDF-") or not (encoding := encoding_of(data)):
        return None
    text = data.decode(encoding, "replace")
    return None if "\0" in text or text.count("\ufffd") > len(text) // STRAY_BYTE_IN else text.removeprefix(BOM)
