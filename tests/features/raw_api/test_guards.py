import re

import pytest

from anyforge.features.raw_api import allowlist, denylist
from anyforge.features.raw_api.catalogues import catalogue_of
from anyforge.features.raw_api.lookup import look_up, shape
from anyforge.forges.capabilities import TITLES
from features.raw_api.helpers import Api
from harness.mock import URL

ANYTHING = {".*": {"id": 1}}
PROJECTS = {
    "GET /projects/7": {"path_with_namespace": "acme/lib"},
    "GET /projects/8": {"path_with_namespace": "other/lib"},
    "GET /projects/acme%2Fapp": {"path_with_namespace": "acme/app"},
    "GET /repos/acme/app": {"full_name": "acme/app"},
    "GET .*/pulls/1": {"head": {"repo": {"full_name": "other/app"}}},
    "GET .*/merge_requests/1": {"source_project_id": 8},
}
BRANCHES = {"source_branch": "a", "target_branch": "b"}
ALLOWED = ("acme/app", "acme/lib")


def test_every_rule_still_matches_an_operation():
    routes = [shape(operation.route) for forge in TITLES for operation in catalogue_of(forge).operations]
    for pattern in (*denylist.REFUSED, *allowlist.REACHES_OUT):
        assert any(re.search(pattern, route) for route in routes), pattern


@pytest.mark.parametrize("name", TITLES)
def test_every_operation_is_found_by_both_names_and_has_a_plain_path(name):
    catalogue = catalogue_of(name)
    for operation in catalogue.operations:
        assert look_up(catalogue, operation.id or operation.route).operation is operation
        assert look_up(catalogue, operation.route).operation is operation
        assert not re.search(r"\([^)]|[*\\]", operation.path)
        assert re.findall(r"\{(.*?)\}", operation.path) == list(operation.in_path)


@pytest.mark.parametrize(
    ("name", "operation", "arguments", "cause"),
    [
        ("gitlab", "GET P/terraform/state/prod", {}, "a secret"),
        ("gitlab", "GET P/secure_files/1/download", {}, "a secret"),
        ("gitlab", "POST P/access_tokens", {}, "a secret"),
        ("gitlab", "POST P/triggers", {}, "a secret"),
        ("gitlab", "GET P/export/download", {}, "opaque download"),
        ("gitlab", "GET P/jobs/1/artifacts", {}, "opaque download"),
        ("gitlab", "POST P/uploads", {}, "file upload"),
        ("gitlab", "POST P/trigger/pipeline", {}, "needs token"),
        ("gitlab", "GET P/hooks", {"sudo": "root"}, "sudo is refused"),
        ("gitlab", "GET P/hooks?private_token=x", {}, "private_token is refused"),
        ("gitlab", "GET P/jobs/1/artifacts/tree", {"jobToken": "x"}, "job_token is refused"),
        ("gitlab", "POST P/hooks", {"url": "u", "access_token": "x"}, "access_token is refused"),
        ("gitlab", "PUT P/variables/A", {"value": "[secret hidden]"}, "was masked"),
        ("gitlab", "PUT P/hooks/1", {"url": "https://%5Bsecret%20hidden%5D@example.com"}, "was masked"),
        ("forgejo", "POST P/issues/1/assets", {}, "file upload"),
        ("forgejo", "POST P/releases/1/assets", {}, "file upload"),
        ("forgejo", "POST /users/alice/tokens", {}, "a secret"),
        ("forgejo", "GET P/actions/artifacts/1/zip", {}, "opaque download"),
        ("forgejo", "GET P/hooks", {"token": "x"}, "token is refused"),
        ("gitea", "GET P/actions/runners/registration-token", {}, "a secret"),
        ("gitea", "GET P/actions/runners/{runner_id}", {"runner_id": "registration-token"}, "another operation"),
    ],
)
async def test_refused_calls_send_nothing(mock, name, operation, arguments, cause):
    api = await Api.mocked(mock, name, ANYTHING)
    assert cause in await api.error(operation, arguments)
    assert not api.requests


@pytest.mark.parametrize(
    ("name", "operation", "reply"),
    [
        ("gitlab", "GET P", {"runners_token": "HUSH", "import_url": "https://me:HUSH@example.com/a.git"}),
        ("gitlab", "GET P", {"import_error": "cannot read https://example.com/a?private_token=HUSH now"}),
        ("gitlab", "GET P", {"description": '["https://example.com/a","https://me:p@HUSH@example.com/b"]'}),
        ("gitlab", "GET P/variables", [{"key": "A", "value": "HUSH"}]),
        ("gitlab", "GET P/pipeline_schedules/1", {"variables": [{"key": "A", "value": "HUSH"}]}),
        ("gitlab", "GET P/triggers", [{"token": "HUSH"}]),
        ("gitlab", "GET P/hooks/1", {"url": "https://chat.example.com/services/T0/B0/HUSH0123456789abcdef?k=HUSH"}),
        ("gitlab", "GET P/hooks/1", {"custom_headers": [{"key": "X-Key", "value": "HUSH"}]}),
        ("gitlab", "GET P/hooks/1/events", [{"request_headers": {"X-Anything": "HUSH"}}]),
        ("gitlab", "GET P/integrations/slack", {"properties": {"webhook": "HUSH", "api_key": "HUSH"}}),
        ("gitlab", "GET P/error_tracking/client_keys", [{"public_key": "HUSH", "sentry_dsn": "HUSH"}]),
        ("gitlab", "GET /application/settings", {"recaptcha_private_key": "HUSH", "slack_app_secret": "HUSH"}),
        ("forgejo", "GET P/hooks", [{"authorization_header": "HUSH", "metadata": {"bot_token": "HUSH"}}]),
        ("forgejo", "GET /orgs/acme/actions/variables", [{"name": "A", "data": "HUSH"}]),
        ("forgejo", "GET P/push_mirrors", [{"remote_address": "https://HUSH@example.com/a.git"}]),
        ("forgejo", "GET /user/applications/oauth2", [{"client_secret": "HUSH"}]),
    ],
)
async def test_secrets_are_masked_chosen_or_not(mock, name, operation, reply):
    api = await Api.mocked(mock, name, {".*": reply})
    for fields in ([], list(reply[0] if isinstance(reply, list) else reply)):
        text = await api.text(operation, fields=fields)
        assert "HUSH" not in text
        assert "[secret hidden]" in text


async def test_a_secret_can_be_set_and_the_receipt_masks_it(mock):
    api = await Api.mocked(mock, "gitlab", {".*": {"key": "A", "value": "HUSH"}})
    assert (await api("POST P/variables", {"key": "A", "value": "HUSH"}))["data"]["value"] == "[secret hidden]"
    await api("PUT P/hooks/1", {"url": "https://example.com", "token": "HUSH"})
    assert api.body["token"] == "HUSH"


@pytest.mark.parametrize(
    ("operation", "name", "others"),
    [
        ("POST P/issues", "description", {"title": "t"}),
        ("PUT P/merge_requests/1", "description", {}),
        ("POST P/issues/1/notes", "body", {}),
        ("POST P/merge_requests/1/draft_notes", "note", {}),
        ("POST P/repository/commits/abc/comments", "note", {}),
        ("POST /groups/acme/epics/1/discussions", "body", {}),
    ],
)
async def test_quick_actions_stay_text(mock, operation, name, others):
    api = await Api.mocked(mock, "gitlab", ANYTHING)
    await api(operation, {name: "Done.\n/close", **others})
    assert api.body[name] == "Done.\n\\/close"


@pytest.mark.parametrize(
    ("name", "operation", "arguments"),
    [
        ("gitlab", "GET /projects", {}),
        ("gitlab", "GET /groups/acme/projects", {}),
        ("gitlab", "GET /projects/other%2Flib/hooks", {}),
        ("gitlab", "GET /projects/8/hooks", {}),
        ("gitlab", "POST P/fork", {"namespace_path": "other"}),
        ("gitlab", "POST P/fork/8", {}),
        ("gitlab", "PUT P/transfer", {"namespace": "other"}),
        ("gitlab", "PUT P", {"path": "renamed"}),
        ("gitlab", "PUT P", {"ci_config_path": "ci.yml@other/lib"}),
        ("gitlab", "POST P/merge_requests", {**BRANCHES, "title": "t", "target_project_id": 8}),
        ("gitlab", "POST P/issues/1/move", {"to_project_id": 8}),
        ("gitlab", "POST P/issues/1/links", {"target_project_id": "other/lib", "target_issue_iid": 1}),
        ("gitlab", "POST P/import_project_members/8", {}),
        ("gitlab", "GET P/repository/compare", {"from": "a", "to": "b", "fromProjectId": 8}),
        ("gitlab", "POST P/merge_requests/1/blocks", {"blocking_merge_request_id": 5}),
        ("gitlab", "PUT P/merge_requests/1/rebase", {}),
        ("forgejo", "GET /repos/search", {}),
        ("forgejo", "GET /repos/issues/search", {}),
        ("forgejo", "GET /repos/Other/App/hooks", {}),
        ("forgejo", "POST P/forks", {}),
        ("forgejo", "POST P/generate", {"owner": "other", "name": "x"}),
        ("forgejo", "POST P/transfer", {"new_owner": "other"}),
        ("forgejo", "POST P/push_mirrors", {"remote_address": f"{URL}/other/app.git"}),
        ("forgejo", "PATCH P", {"name": "renamed"}),
        ("forgejo", "POST P/pulls", {"head": "other:main", "base": "main"}),
        ("forgejo", "GET P/compare/main...other:main", {}),
        ("forgejo", "POST P/pulls/1/update", {}),
        ("forgejo", "POST P/pulls/1/merge", {"Do": "merge", "delete_branch_after_merge": True}),
    ],
)
async def test_no_argument_gets_round_the_allowlist(mock, name, operation, arguments):
    api = await Api.mocked(mock, name, PROJECTS | ANYTHING, projects=ALLOWED)
    assert "ANYFORGE_PROJECTS" in await api.error(operation, arguments)
    looked_up = [f"{request.method} {request.url.raw_path.decode()[7:]}" for request in api.requests]
    assert all(re.fullmatch("|".join(PROJECTS), request) for request in looked_up)


async def test_another_allowed_project_may_be_named(mock):
    api = await Api.mocked(mock, "gitlab", PROJECTS | ANYTHING, projects=ALLOWED)
    await api("POST P/issues/1/move", {"to_project_id": 7})
    assert api.body == {"to_project_id": 7}
    await api("PUT P", {"path": "lib", "name": "Any name"})
    assert len(api.agent.writes) == 1


async def test_replies_lose_the_projects_outside_the_allowlist(mock):
    replies = {
        "GET .*/forks": [{"path_with_namespace": path} for path in ("other/a", "acme/lib", "other/b", "acme/app")],
        "GET .*/links": [{"title": "other", "references": {"full": "other/lib#1"}}, {"title": "ours"}],
        "GET .*/bridges": [{"id": 1, "downstream_pipeline": {"web_url": f"{URL}/other/lib/-/pipelines/2"}}],
        "GET .*": {"path_with_namespace": "acme/app", "forked_from_project": {"path_with_namespace": "other/a"}},
    }
    api = await Api.mocked(mock, "gitlab", replies, projects=ALLOWED)
    forks = await api.walk("GET P/forks", per_page=1)
    assert [row["path_with_namespace"] for row in forks] == ["acme/lib", "acme/app"]
    assert (await api("GET P/issues/1/links"))["items"] == [{"title": "ours"}]
    assert (await api("GET P/pipelines/1/bridges"))["items"] == [{"id": 1}]
    assert (await api("GET P"))["data"] == {"path_with_namespace": "acme/app"}
    assert "other" not in await api.error("GET P", fields=["forked_from_project.path_with_namespace"])
