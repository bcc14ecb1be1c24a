"""Build the HTTP request for a call, with its body as JSON, a form or a file."""

from collections.abc import AsyncIterator
from typing import IO, Any

import httpx2
import msgspec

from anyforge.errors import ToolError
from anyforge_api.call import Call, Model, Upload

CHUNK_BYTES = 256 * 1024


def request_for(call: Call[Any], url: str, headers: dict[str, str]) -> httpx2.Request:
    try:
        if call.body is None:
            return httpx2.Request(call.method, url, headers=headers)
        # A form whose file is optional and left out goes as JSON, which keeps its values' types.
        if call.encoding == "multipart" and isinstance(call.body, Model) and _holds_a_file(call.body):
            return _multipart(call.method, url, headers, call.body)
        if call.encoding == "bytes":
            assert isinstance(call.body, Upload)
            return _whole_file(call.method, url, headers, call.body)
        headers = {"Content-Type": "application/json"} | headers
        return httpx2.Request(call.method, url, headers=headers, content=msgspec.json.encode(call.body))
    except httpx2.InvalidURL as error:
        raise ToolError(f"The arguments do not make a valid request: {error}") from None


def _holds_a_file(body: Model) -> bool:
    return any(isinstance(value, Upload) for value in msgspec.structs.astuple(body))


def _multipart(method: str, url: str, headers: dict[str, str], body: Model) -> httpx2.Request:
    fields = {field.encode_name: getattr(body, field.name) for field in msgspec.structs.fields(body)}
    files = {name: (f.name, f.content, f.mime_type) for name, f in fields.items() if isinstance(f, Upload)}
    data = {name: value for name, value in fields.items() if value is not None and name not in files}
    return httpx2.Request(method, url, headers=headers, data=data, files=files)


def _whole_file(method: str, url: str, headers: dict[str, str], file: Upload) -> httpx2.Request:
    headers = {"Content-Type": file.mime_type} | headers
    if isinstance(file.content, bytes):
        return httpx2.Request(method, url, headers=headers, content=file.content)
    headers["Content-Length"] = str(file.content.seek(0, 2))
    return httpx2.Request(method, url, headers=headers, content=_chunks(file.content))


async def _chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    file.seek(0)
    while chunk := file.read(CHUNK_BYTES):
        yield chunk
