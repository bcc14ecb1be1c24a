from collections.abc import Callable
from typing import Any

from anyforge import limits
from anyforge.cache import ScopedCache
from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.paging import Rows
from anyforge.client.routes import ONE_ENCODED_SEGMENT, Encoded, Segments
from anyforge.errors import Feature, ForgeError, ToolError
from anyforge.features.raw_api.catalogues import catalogue_of
from anyforge.features.raw_api.port import Catalogue, RawReply, Request
from anyforge.features.raw_api.sending import RawApiSending
from anyforge.features.raw_api.webhooks import with_stored_fields
from anyforge.forges.capabilities import HIDE_A_WEBHOOKS_HEADER, TITLES, Server
from anyforge.results import Paging, Project, page_of
from anyforge.structs import replace
from anyforge.text.versions import version_in
from anyforge_api import forgejo, gitea
from anyforge_api.call import Call
from anyforge_api.forgejo import calls

PINNED = {"forgejo": forgejo.VERSION, "gitea": gitea.VERSION}
CATALOGUES = ScopedCache(dict[Server, Catalogue])
# These let an owner write into a feature that is off, where nobody can then open the result.
CREATES_IN: dict[str, Feature] = {
    "POST /repos/{owner}/{repo}/issues": "issues",
    "POST /repos/{owner}/{repo}/pulls": "merge_requests",
    "POST /repos/{owner}/{repo}/releases": "releases",
    "POST /repos/{owner}/{repo}/wiki/new": "wiki",
}


class ForgejoRawApi(RawApiSending):
    async def catalogue(self) -> Catalogue:
        server = await self.connection.server()
        if server.version == version_in(PINNED[server.product]):
            return catalogue_of(server.product)
        catalogues = CATALOGUES.of(self.sender.session)
        if known := catalogues.get(server):
            return known
        from anyforge.features.raw_api.swagger import catalogue_from

        try:
            spec = await self.send(calls.get_spec(), NO_PROJECT)
        except ToolError as error:
            # The spec can be turned off, and a gateway may let only the API through. Other failures may pass.
            if not isinstance(error, ForgeError) or error.status not in (401, 403, 404):
                return catalogue_of(server.product)
            spec = b""
        catalogues[server] = catalogue = catalogue_from(TITLES[server.product], spec) or catalogue_of(server.product)
        return catalogue

    def call_of(self, request: Request) -> Call[Any]:
        values = {name: _path_value(name, value) for name, value in request.path_values.items()}
        return Call(request.operation.method, request.operation.path, bytes, values, request.query, request.body)

    def corrected(self, rows: Rows[Any], request: Request) -> Rows[Any]:
        path = request.operation.path
        if path.endswith("{repo}/commits") and request.query.keys() & {"path", "since", "until"}:
            return replace(rows, counted=False, fixed_size="path" in request.query)
        if "/wiki/revisions/" in path:
            return replace(rows, fixed_size=True)
        return replace(rows, counted=False) if path.endswith("/timeline") else rows

    async def write(self, request: Request) -> RawReply:
        if feature := CREATES_IN.get(request.operation.route):
            project = Project("{owner}/{repo}".format_map(request.path_values))
            await self.ports.projects.require_feature(project, feature)
        if request.operation.method == "PATCH" and request.operation.path.endswith("/hooks/{id}"):
            stored, is_hidden = await self.stored(request), await self.connection.can(HIDE_A_WEBHOOKS_HEADER)
            request = replace(request, body=with_stored_fields(request.body or {}, stored, header_is_hidden=is_hidden))
        return await super().write(request)

    async def read(self, request: Request, paging: Paging, keep: Callable[[Any], bool] | None = None) -> RawReply:
        if not request.operation.path.endswith("/wiki/pages"):
            return await super().read(request, paging, keep)
        # Its total counts files that are not pages, but its limit has no cap.
        call = replace(self.call_of(request), returns=list[Any], query={"page": 1, "limit": limits.SCANNED_ROWS})
        pages = await self.send(call)
        return RawReply(rows=page_of(pages, paging, complete=len(pages) < limits.SCANNED_ROWS))


def _path_value(name: str, value: Any) -> Any:
    if name == "filepath":
        return Segments(value)
    # A wiki page goes by its sub_url, which is already encoded.
    return Encoded(value) if name == "pageName" and ONE_ENCODED_SEGMENT.fullmatch(value) else value
