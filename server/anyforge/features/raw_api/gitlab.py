import re
from collections.abc import Iterator
from typing import Any

from anyforge.client.paging import Rows
from anyforge.features.raw_api.catalogues import catalogue_of
from anyforge.features.raw_api.port import Catalogue, RawReply, Request
from anyforge.features.raw_api.sending import RawApiSending
from anyforge.features.raw_api.webhooks import require_no_secret_is_dropped
from anyforge.features.refs.gitlab.refs import searched
from anyforge.forges.gitlab import quick_actions
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.structs import replace
from anyforge_api.call import Call

RUNS_QUICK_ACTIONS = re.compile(r"/(issues|merge_requests|epics|notes|discussions|comments)\b")
PROSE = ("description", "body", "note")
REF_LISTS = ("/repository/branches", "/repository/tags")


class GitLabRawApi(GitLabAdapter, RawApiSending):
    async def catalogue(self) -> Catalogue:
        return catalogue_of("gitlab")

    def call_of(self, request: Request) -> Call[Any]:
        operation = request.operation
        query = dict(pair for name, value in request.query.items() for pair in _in_query(name, value))
        body = request.body
        if body and RUNS_QUICK_ACTIONS.search(operation.path):
            for name in body.keys() & PROSE:
                quick_actions.note_commands(self.connection, body[name])
            body = body | {name: quick_actions.as_text(body[name]) for name in PROSE if name in body}
        return Call(operation.method, operation.path, bytes, request.path_values, query, body)

    async def write(self, request: Request) -> RawReply:
        operation, edit = request.operation, request.body or {}
        if operation.method == "PUT" and operation.path.endswith("/hooks/{hook_id}") and "url" in edit:
            require_no_secret_is_dropped(edit, await self.stored(request))
        return await super().write(request)

    def corrected(self, rows: Rows[Any], request: Request) -> Rows[Any]:
        if request.operation.path.endswith(REF_LISTS) and request.query.keys() & {"search", "regex"}:
            return searched(rows)
        return replace(rows, counted=False) if request.operation.path.endswith("/repository/commits") else rows


def _in_query(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _in_query(f"{name}[{key}]", part)
    else:
        yield f"{name}[]" if isinstance(value, list) else name, value
