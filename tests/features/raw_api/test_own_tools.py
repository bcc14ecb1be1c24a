"""The raw API says when one of our tools does the job."""

import pytest

from anyforge.features.raw_api.catalogues import catalogue_of
from anyforge.features.raw_api.equivalent_actions import replaces
from anyforge.wiring.tools import TOOLS
from features.raw_api.helpers import Api

ISSUES = "POST /repos/{owner}/{repo}/issues"


async def find(mock, product, query, **settings):
    return await (await Api.mocked(mock, product, **settings)).agent.call("browse_api", action="find", query=query)


def test_the_routes_that_an_action_replaces_exist_and_are_no_other_actions():
    actions = {tool.label(each): each for tool in TOOLS for each in tool.actions.values() if each.replaces}
    operations = [each for forge in ("gitlab", "forgejo", "gitea") for each in catalogue_of(forge).operations]
    claims = [[label for label, action in actions.items() if replaces(action, each)] for each in operations]
    assert actions.keys() - {label for labels in claims for label in labels} == set()
    assert [labels for labels in claims if len(labels) > 1] == []


@pytest.mark.parametrize(
    ("product", "route"),
    [
        ("gitlab", "PUT /projects/{id}/merge_requests/{merge_request_iid}/rebase"),
        ("forgejo", "POST /repos/{owner}/{repo}/pulls/{index}/update"),
        ("gitea", "POST /repos/{owner}/{repo}/pulls/{index}/update"),
    ],
)
async def test_a_row_names_our_tool(mock, product, route):
    found = await find(mock, product, "update pull request branch from base")
    assert found["items"][0] == {"operation": route, "tool": "manage_merge_request update_branch"}
    assert "Prefer" in found["note"]


async def test_a_job_that_only_our_tool_can_do_has_no_operation(mock):
    assert {"tool": "upload_attachment"} in (await find(mock, "gitea", "attach a file to an issue"))["items"]
    assert (await find(mock, "gitea", "grep the sources"))["items"][0] == {"tool": "search"}


@pytest.mark.parametrize("settings", [{"toolsets": ("api",)}, {"read_only": True}])
async def test_a_tool_that_is_turned_off_is_not_named(mock, settings):
    assert {"operation": ISSUES} in (await find(mock, "gitea", "create an issue", **settings))["items"]


async def test_describing_or_reading_a_write_names_our_tool(mock):
    agent = (await Api.mocked(mock, "gitea", api_writes=False)).agent
    assert (await agent.call("browse_api", action="describe", operation=ISSUES))["prefer"] == "manage_issue create"
    assert "Use manage_issue create." in await agent.error("browse_api", action="call", operation=ISSUES)


@pytest.mark.parametrize("product", ["gitlab", "forgejo", "gitea"])
@pytest.mark.parametrize("query", ["change visibility", "make the repository public", "make repo private"])
async def test_a_setting_that_our_tool_lacks_is_found_without_it_in_either_forges_word(mock, product, query):
    route = "PUT /projects/{id}" if product == "gitlab" else "PATCH /repos/{owner}/{repo}"
    assert {"operation": route} in (await find(mock, product, query))["items"][:2]
    assert (await find(mock, product, "rename project"))["items"][0]["tool"] == "manage_repository update"
