import re
import subprocess
import sys

import pytest

from anyforge.engine.schema import description, input_schema
from anyforge.errors import SettingsError
from anyforge.features.raw_api.catalogues import catalogue_of
from anyforge.features.raw_api.denylist import why_refused
from anyforge.features.raw_api.operations_as_tools import exposed_tools
from anyforge.forges.capabilities import PRODUCTS
from anyforge.settings import Instance, Settings
from features.raw_api.helpers import Api
from harness.mock import URL
from unit.test_tool_list import check_schema


def settings(family, *expose, projects=(), **others):
    return Settings((Instance(family, family, URL, projects=projects),), expose=expose, **others)


@pytest.mark.parametrize("family", PRODUCTS)
def test_every_usable_operation_makes_a_tool_that_loads_in_every_client(family):
    routes = [each.route for each in catalogue_of(family).operations if not why_refused(each)]
    chosen = settings(family, *routes, api_writes=True)
    tools = exposed_tools(chosen)
    assert len(tools) == len(routes)
    for route, tool in zip(routes, tools.values(), strict=True):
        schema = input_schema(tool, chosen)
        if schema["properties"]:
            check_schema(schema)
        assert all(re.fullmatch(r"[\w-]{1,64}", name, re.ASCII) for name in (tool.name, *schema["properties"]))
        assert len(description(tool)) < 1024
        assert tool.read_only == route.startswith("GET ")


@pytest.mark.parametrize(
    ("name", "others", "cause"),
    [
        ("noSuchThing", {}, "not an operation"),
        ("getApiV4ProjectsIdHooks", {}, "not an operation"),
        ("GET /repos/acme/app/hooks", {}, "not an operation"),
        ("repoGetRunnerRegistrationToken", {}, "a secret"),
        ("repoCreateHook", {}, "ANYFORGE_API_WRITES"),
        ("orgListHooks", {"projects": ("acme/*",)}, "ANYFORGE_PROJECTS"),
    ],
)
def test_an_unknown_or_refused_operation_stops_start_up(name, others, cause):
    with pytest.raises(SettingsError, match=f"{name}.*{cause}"):
        exposed_tools(settings("forgejo", name, **others))


def test_read_only_mode_hides_exposed_writes():
    chosen = settings("forgejo", "repoCreateHook", "repolisthooks", api_writes=True, read_only=True)
    assert list(exposed_tools(chosen)) == ["repoListHooks"]


async def test_an_exposed_tool_is_typed_and_guarded(mock):
    expose = ("POST /projects/{id}/hooks", "postApiV4ProjectsIdImportProjectMembersProjectId")
    api = await Api.mocked(mock, "gitlab", {".*": {"token": "HUSH"}}, expose=expose, projects=("acme/*",), toolsets=())
    hooks, members = (await api.agent.client.list_tools()).tools
    assert not api.agent.requests
    assert hooks.input_schema["required"] == ["projectId", "url"]
    assert hooks.input_schema["properties"]["custom_headers"]["items"]["required"] == ["key", "value"]
    assert hooks.annotations.read_only_hint is False
    given = {"url": "u", "push_events": "false", "custom_headers": [{"key": "k", "value": "v"}]}
    assert "HUSH" not in await api.agent.text(hooks.name, projectId="acme/app", name="", **given)
    assert api.body == given | {"push_events": False}
    assert "ANYFORGE_PROJECTS" in await api.agent.error(hooks.name, projectId="other/app", **given)
    assert "ANYFORGE_PROJECTS" in await api.agent.error(members.name, projectId="acme/app", path_project_id=8)
    assert not api.agent.writes


async def test_a_forgejo_name_works_on_gitea_where_the_route_is_the_same(mock):
    api = await Api.mocked(mock, "gitea", {".*": {"id": 3}}, expose=("ActionRun", "repoListFlags"))
    assert (await api.agent.call("ActionRun", projectId="acme/app", run_id=3))["data"] == {"id": 3}
    assert api.requests[0].url.path.endswith("/actions/runs/3")
    assert "Gitea has no GET" in await api.agent.error("repoListFlags", projectId="acme/app")


def test_start_up_loads_no_catalogue():
    program = (
        "import sys; from anyforge.wiring.served import dispatcher_for; from anyforge.settings import Settings;"
        "dispatcher_for(Settings(api_writes=True)); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "anyforge.features.raw_api.tools" in loaded
    assert not {"anyforge.features.raw_api.calling", "anyforge.features.raw_api.catalogues"} & set(loaded)
