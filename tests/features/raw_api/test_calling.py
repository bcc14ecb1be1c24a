import json
from contextlib import suppress

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from anyforge.errors import ToolError
from anyforge.features.raw_api.arguments import request_of, under_declared_names
from anyforge.features.raw_api.catalogues import catalogue_of
from anyforge.features.raw_api.signature import arguments_of
from anyforge.forges.capabilities import TITLES
from features.raw_api.helpers import Api

ANYTHING = {".*": {"id": 1}}


async def test_browse_api_sends_only_get_and_manage_api_needs_its_setting(mock):
    api = await Api.mocked(mock, "gitlab", ANYTHING)
    for operation in ("DELETE /projects/{id}", "deleteApiV4ProjectsId"):
        assert "manage_api" in await api.agent.error("browse_api", action="call", operation=operation, projectId="a/b")
        assert not api.requests
    for settings, cause in (({"api_writes": False}, "ANYFORGE_API_WRITES"), ({"read_only": True}, "read-only")):
        api = await Api.mocked(mock, "gitlab", ANYTHING, **settings)
        assert "manage_api" not in [tool.name for tool in (await api.agent.client.list_tools()).tools]
        assert cause in await api.error("POST P/archive")
        assert not api.requests


async def test_untidy_arguments_are_read_by_their_types(mock):
    api = await Api.mocked(mock, "gitlab", {".*": []})
    untidy = {"State": "OPEN", "iids": "1,2", "not[labels]": ["x"], "confidential": "true", "search": "", "page": 2}
    listed = await api.agent.call(
        "browse_api", action="call", operation="/projects/{id}/issues", projectId="a/b/c", arguments=untidy
    )
    assert listed["page"] == 2
    (request,) = api.requests
    assert request.url.raw_path.startswith(b"/api/v4/projects/a%2Fb%2Fc/issues?")
    assert sorted(pair for pair in request.url.params.multi_items() if "page" not in pair[0]) == [
        ("confidential", "true"),
        ("iids[]", "1"),
        ("iids[]", "2"),
        ("not[labels][]", "x"),
        ("state", "opened"),
    ]


@pytest.mark.parametrize(
    ("operation", "arguments", "cause"),
    [
        ("GET P/issues", {"stat": "opened"}, "no argument 'stat'. Nearest: state"),
        ("GET P/issues", {"state": "gone"}, "use one of"),
        ("GET P/issues", ["state"], "is a JSON object"),
        ("GET P/hooks/{hook_id}", {}, "needs hook_id"),
        ("GET P/hooks/{hook_id}", {"hook_id": "x"}, "whole number"),
        ("GET P/hooks/3", {"hook_id": 4}, "given twice"),
        ("GET P/hooks", {"id": "other/app"}, "contradict"),
        ("POST P/hooks", {"url": "u", "custom_headers": [{"key": "k"}]}, "custom_headers needs value"),
        ("DELETE P/repository/branches/{branch}", {"branch": ".."}, "not a usable name"),
        ("PUT P/wikis/{slug}", {"slug": "a/b", "content": "x"}, "needs title, format"),
        ("PUT P/wikis/a", {"title": "", "format": "markdown"}, "needs title"),
        ("PUT P/issues/1", {"description": "", "labels": []}, "use clear"),
    ],
)
async def test_bad_arguments_are_named_and_nothing_is_sent(mock, operation, arguments, cause):
    api = await Api.mocked(mock, "gitlab", ANYTHING)
    assert cause in await api.error(operation, arguments)
    assert not api.requests


async def test_filler_changes_nothing_and_clear_erases(mock):
    api = await Api.mocked(mock, "gitlab", ANYTHING)
    filler = {"description": "", "labels": [], "milestone_id": 0, "due_date": None}
    await api("PUT P/issues/1", {"confidential": False, "weight": 0, **filler})
    assert api.body == {"confidential": False, "weight": "0"}
    await api("PUT P/hooks/1", {"name": "n", "custom_headers": [{"key": "", "value": ""}]})
    assert api.body == {"name": "n"}
    await api("PUT P/issues/1", clear=["description", "labels", "milestone_id"])
    assert api.body == {"description": "", "labels": [], "milestone_id": 0}


async def test_the_default_project_fills_only_what_is_left_open(mock):
    api = await Api.mocked(mock, "forgejo", ANYTHING, default_project="acme/app")
    assert (await api("GET /repos/{owner}/{repo}"))["project"] == "acme/app"
    for operation, path in (("GET /repos/bob/lib", "/repos/bob/lib"), ("GET /user", "/user")):
        assert "project" not in await api(operation)
        assert api.requests[0].url.path == f"/api/v1{path}"
    assert "does not take projectId" in await api.error("GET /user", projectId="acme/app")
    assert "unless projectId names it" in await api.error("DELETE /repos/{owner}/{repo}")
    assert not api.requests


async def test_an_optional_range_is_optional(mock):
    api = await Api.mocked(mock, "gitlab", {".*": []})
    await api("GET P/repository/files/{file_path}/blame", {"file_path": "src/a.py", "ref": "main"})
    assert api.requests[0].url.raw_path.endswith(b"/files/src%2Fa.py/blame?ref=main")


async def test_nulls_and_links_are_dropped_unless_chosen(mock):
    author = {"id": 7, "username": "bob", "avatar_url": "https://x/a.png"}
    issue = {"iid": 1, "due_date": None, "labels": [], "author": author, "_links": {"self": "s"}, "web_url": "w"}
    api = await Api.mocked(mock, "gitlab", {"GET .*/issues": [issue], "GET .*/issues/1": issue})
    assert (await api("GET P/issues"))["items"] == [{"iid": 1, "author": "bob"}]
    assert (await api("GET P/issues/1"))["data"] == {"iid": 1, "author": "bob", "web_url": "w"}
    assert (await api("GET P/issues", fields="author.id,web_url"))["items"] == [{"author.id": 7, "web_url": "w"}]
    assert "no field titel. It has: iid" in await api.error("GET P/issues", fields=["titel"])


async def test_a_list_that_the_spec_calls_unpaged_is_still_walked(mock):
    def runners(request):
        page, size = int(request.url.params.get("page", 1)), int(request.url.params.get("limit", 30))
        return {"runners": [{"id": n} for n in range(1, 46)][(page - 1) * size : page * size], "total_count": 45}

    api = await Api.mocked(mock, "gitea", {"GET .*/runners": runners})
    assert [row["id"] for row in await api.walk("GET P/actions/runners")] == list(range(1, 46))


@pytest.mark.parametrize("text", ["".join(f"line {n} é\n" for n in range(2000)), "x" * 9000], ids=["lines", "one"])
async def test_long_replies_come_in_pages_that_join_back(mock, text):
    replies = {"GET .*/raw_diffs": lambda _: httpx2.Response(200, text=text), "GET .*/1": {"description": text}}
    api = await Api.mocked(mock, "gitlab", replies, max_result_bytes=6000)
    for operation, parse in (("raw_diffs", str), ("", lambda joined: json.loads(joined)["description"])):
        pages = []
        while not pages or pages[-1]["has_next"]:
            result = await api.text(f"GET P/merge_requests/1/{operation}", page=len(pages) + 1)
            assert len(result.encode()) <= 6000
            pages.append(json.loads(result))
        assert parse("".join(page["text"] for page in pages)) == text


async def test_a_write_succeeds_whatever_its_reply(mock):
    api = await Api.mocked(mock, "gitlab", {".*": httpx2.Response(201, content=b"\xff\xfe")})
    assert await api("POST P/archive") == {"status": 201}


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)


@pytest.mark.parametrize("name", TITLES)
@given(data=st.data())
def test_any_arguments_give_a_request_or_a_message(name, data):
    operation = data.draw(st.sampled_from(catalogue_of(name).operations))
    arguments = arguments_of(operation)
    values = {key: data.draw(JSON) for key, each in arguments.items() if each.required or data.draw(st.booleans())}
    with suppress(ToolError):
        request = request_of(operation, under_declared_names(operation, values))
        assert set(request.path_values) == set(operation.in_path)
