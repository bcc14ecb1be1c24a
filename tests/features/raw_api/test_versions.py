"""A Forgejo or Gitea that is not the pinned version is asked for its own spec."""

import httpx2
import pytest

from anyforge.features.raw_api.catalogues import catalogue_of
from anyforge.features.raw_api.swagger import catalogue_from
from anyforge.forges.capabilities import RESOLVE_THREADS
from anyforge.structs import replace
from features.raw_api.helpers import Api
from specs import ROOT
from specs.pins import read_pin

IN_PATH = [{"name": name, "in": "path", "type": "string", "required": True} for name in ("owner", "repo")]
WISH = {"name": "body", "in": "body", "schema": {"$ref": "#/definitions/Wish"}}
SPEC = {
    "paths": {
        "/repos/{owner}/{repo}/wishes": {
            "post": {"operationId": "repoMakeWish", "summary": "Ask the genie", "parameters": [*IN_PATH, WISH]}
        },
        "/repos/{owner}/{repo}/wishes/tokens": {"post": {"parameters": IN_PATH}},
    },
    "definitions": {"Wish": {"type": "object", "required": ["count"], "properties": {"count": {"type": "integer"}}}},
}
LABELS = "GET /repos/{owner}/{repo}/labels"

pytestmark = pytest.mark.off_spec


def newer(mock, spec, version="1.28.0", **settings):
    replies = {"GET /version": {"version": version}, "GET /swagger.v1.json": spec, "POST .*/wishes": {"id": 7}}
    return Api.mocked(mock, "gitea", replies, **settings)


@pytest.mark.parametrize("version", ["1.28.0", "17.0.0+gitea-1.22.0", "11.0.3+gitea-1.22.0"])
async def test_the_servers_own_routes_are_found_and_called(mock, version):
    api = await newer(mock, SPEC, version, projects=("acme/app",))
    found = await api.agent.call("browse_api", action="find", query="genie")
    assert found["items"] == [{"operation": "POST /repos/{owner}/{repo}/wishes"}]
    assert (await api("POST P/wishes", {"count": "3"}))["data"] == {"id": 7}
    assert (api.body, len(api.agent.requests)) == ({"count": 3}, 1)
    assert "needs count" in await api.error("POST P/wishes")
    assert "its reply is a secret" in await api.error("POST P/wishes/tokens")
    assert "has no operation" in await api.agent.error("browse_api", action="describe", operation=LABELS)


@pytest.mark.parametrize(
    "spec",
    [
        httpx2.Response(404, text="Not found."),
        httpx2.Response(200, html="<!DOCTYPE html><html>Sign in</html>"),
        {"paths": {}},
        {"paths": {"/a": {"post": {"parameters": [WISH]}}}},
    ],
)
async def test_without_a_usable_spec_the_pinned_one_serves(mock, spec):
    agent = (await newer(mock, spec)).agent
    assert (await agent.call("browse_api", action="describe", operation=LABELS))["id"] == "issueListLabels"


async def test_a_failure_that_may_pass_is_not_remembered(mock):
    answers = iter([httpx2.Response(500), SPEC])
    agent = (await newer(mock, lambda _: next(answers))).agent
    await agent.call("browse_api", action="describe", operation=LABELS)
    assert (await agent.call("browse_api", action="describe", operation="repoMakeWish"))["use"] == "manage_api"


async def test_the_pinned_version_is_not_asked(mock):
    api = await newer(mock, SPEC, "1.25.5")
    await api.agent.call("browse_api", action="describe", operation=LABELS)
    assert [request.url.path for request in api.agent.requests] == ["/api/v1/version"]


@pytest.mark.parametrize("product", ["forgejo", "gitea"])
def test_a_served_spec_is_read_as_the_generator_reads_it(product):
    if not (file := read_pin(ROOT / "openapi" / product).cached).exists():
        pytest.skip("needs scripts/pull.py")
    served = catalogue_from(product, file.read_bytes()).operations
    assert [repr(replace(each, summary="")) for each in served] == list(map(repr, catalogue_of(product).operations))


@pytest.mark.only("gitea")
@pytest.mark.unrecorded
async def test_a_real_server_offers_the_routes_of_its_version(forge):
    """A cassette would hold the server's spec, which is not ours to commit."""
    api = Api(await forge.agent(api_writes=True), forge.name, await forge.project())
    found = await api.agent.text("browse_api", action="find", query="resolve a review comment")
    assert ("/pulls/comments/{id}/resolve" in found) == forge.can(RESOLVE_THREADS)
    await api("POST P/issues", {"title": "One"})
    assign = ("POST P/issues/1/assignees", {"assignees": ["alice"]})
    if forge.server.product == "gitea" and forge.server.version >= (1, 27):
        assert (await api(*assign))["data"]["assignees"] == ["alice"]
    else:
        assert "has no operation" in await api.error(*assign)
