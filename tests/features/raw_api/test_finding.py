import json
import tomllib
from pathlib import Path

import pytest

from anyforge.features.raw_api.catalogues import catalogue_of
from anyforge.features.raw_api.lookup import look_up, shape
from bench.tokens import tokens
from features.raw_api.helpers import VERSIONS, Api
from harness.mock import URL

QUERIES = tomllib.loads((Path(__file__).parent / "queries.toml").read_text())
PROJECT_ROUTE = {"gitlab": " /projects/{}", "forgejo": " /repos/{}/{}"}


@pytest.mark.slow
@pytest.mark.parametrize("written", QUERIES)
async def test_most_queries_have_their_operation_in_the_first_five(mock, written):
    missed, count, costliest = {}, 0, 0
    for family, queries in QUERIES[written].items():
        agent = await mock(family, VERSIONS["forgejo"], output="text")
        for query, labels in queries.items():
            labels = [labels] if isinstance(labels, str) else labels
            right = {label.replace(" P", PROJECT_ROUTE[family]) for label in labels}
            assert all(look_up(catalogue_of(family), route) for route in right)
            answer = await agent.text("browse_api", action="find", query=query)
            first = [row.partition("\t")[0] for row in answer.partition("items: ")[2].splitlines()[1:6]]
            if not right & set(map(shape, first)):
                missed[f"{family}: {query}"] = first
            count, costliest = count + 1, max(costliest, tokens(answer))
    print(f"{written}: {count - len(missed)} of {count}, at most {costliest} tokens", *missed.items(), sep="\n")
    assert len(missed) <= count * {"held_out": 0.2, "sampled": 0.3}.get(written, 0.1)
    assert costliest < 250


async def test_browse_api_keeps_to_its_token_budget(mock):
    (tool,) = (await (await mock("gitlab", {}, toolsets=("api",))).client.list_tools()).tools
    cost = tokens(tool.name + tool.description + json.dumps(tool.input_schema, separators=(",", ":")))
    print(cost)
    assert cost <= 140


@pytest.mark.parametrize("output", ["text", "json"])
async def test_the_longest_paths_stay_within_the_answers_budget(mock, output):
    agent = await mock("gitlab", {}, output=output)
    for query in ("merge request discussion notes", "mlflow registered models", "service account access tokens"):
        assert tokens(await agent.text("browse_api", action="find", query=query)) < 250
        assert not agent.requests


async def test_find_offers_only_what_can_be_called(mock):
    agent = (await Api.mocked(mock, "forgejo", projects=("acme/*",), api_writes=False)).agent
    found = await agent.call("browse_api", action="find", query="runner registration token")
    routes = [row["operation"] for row in found["items"] if "operation" in row]
    assert routes
    assert all(" /repos/{owner}/{repo}/" in route and "registration" not in route for route in routes)
    assert "ANYFORGE_API_WRITES" in found["note"]
    assert (await agent.call("browse_api", action="find", query="zzzz"))["items"] == []


async def test_gitea_has_its_own_catalogue(mock):
    lock = {"action": "describe", "operation": "PUT /repos/{owner}/{repo}/issues/{index}/lock"}
    assert (await (await Api.mocked(mock, "gitea")).agent.call("browse_api", **lock))["id"] == "issueLockIssue"
    assert "Forgejo has no operation" in await (await Api.mocked(mock, "forgejo")).agent.error("browse_api", **lock)


@pytest.mark.parametrize(
    "name",
    [
        "postApiV4ProjectsIdProtectedBranches",
        "POSTAPIV4PROJECTSIDPROTECTEDBRANCHES",
        "post_api_v4_projects_id_protected_branches",
        "post /api/v4/projects/:id/protected_branches/",
        "POST projects/{project}/protected_branches",
    ],
)
async def test_describe_gives_the_typed_signature(mock, name):
    signature = await (await Api.mocked(mock, "gitlab")).agent.call("browse_api", action="describe", operation=name)
    assert signature["operation"] == "POST /projects/{id}/protected_branches"
    assert (signature["use"], signature["required"]) == ("manage_api", ["projectId", "name"])
    assert {"push_access_level:30|40|60|0", "allow_force_push:bool"} <= set(signature["optional"])


async def test_a_url_from_a_reply_names_its_operation(mock):
    agent = await mock("gitlab", {"GET /projects/7/issues/1/notes": [{"id": 3}]})
    path = "/api/v4/projects/7/issues/1/notes?sort=asc"
    assert (await agent.call("browse_api", action="call", operation=URL + path))["items"] == [{"id": 3}]
    assert agent.requests[-1].url.params["sort"] == "asc"
    assert "is not on" in await agent.error("browse_api", action="call", operation=f"https://other.example.com{path}")
    assert not agent.requests


async def test_an_unknown_operation_names_the_nearest(mock):
    agent = (await Api.mocked(mock, "forgejo")).agent
    error = await agent.error("browse_api", action="describe", operation="listWebhooks")
    assert "GET /repos/{owner}/{repo}/hooks" in error
