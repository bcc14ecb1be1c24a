"""Download an attachment, no further than a limit."""

from email.message import Message
from email.utils import collapse_rfc2231_value
from typing import Any

from anyforge.client.allowlist import Scope
from anyforge.client.redirects import StorageRedirect
from anyforge.client.sender import Sender
from anyforge.features.attachments.port import Attachment
from anyforge_api.call import Call


async def download(
    sender: Sender, call: Call[Any], scope: Scope, storage: StorageRedirect, *, name: str | None, url: str, limit: int
) -> Attachment:
    async with sender.stream(call, scope, offsite=storage) as reply:
        name = _filename_in(reply.headers.get("content-disposition", "")) or name
        mime_type = reply.headers.get("content-type", "").partition(";")[0].strip() or None
        length = "" if "content-encoding" in reply.headers else reply.headers.get("content-length", "")
        if length.isdecimal() and int(length) > limit:
            return Attachment(name, url, mime_type, int(length), None)
        data = bytearray()
        async for chunk in reply.chunks:
            data += chunk
            if len(data) > limit:
                return Attachment(name, url, mime_type, None, None)
        return Attachment(name, url, mime_type, len(data), bytes(data))


def _filename_in(disposition: str) -> str | None:
    """Return the name in a Content-Disposition header.

    One outside ASCII comes twice, and the encoded form is the true one.
    """
    headers = Message()
    headers["content-disposition"] = disposition
    names = [value for key, value in headers.get_params([], "content-disposition") if key == "filename"]
    encoded = next((name for name in names if isinstance(name, tuple)), None)
    return collapse_rfc2231_value(encoded) if encoded else headers.get_filename()
