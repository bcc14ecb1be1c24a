"""`anyforge doctor`'s findings."""

import re

import httpx2
import pytest

from anyforge.client.scopes import scopes_for
from anyforge.settings import Instance, Settings
from anyforge.wiring.doctor import examine
from anyforge.wiring.served import dispatcher_for, served_tools

URL, TOKEN = "https://forge.example.com", "token-0123456789"


async def report(instance, transport, **settings):
    findings = await examine(instance, Settings((instance,), **settings), transport)
    return "\n".join(f"{finding.level} {finding.text}" for finding in findings)


def checked(forge, token, url=None, **fields):
    family = "gitlab" if forge.is_gitlab else "forgejo"
    transport = httpx2.ASGITransport(forge.standin) if forge.standin else None
    return report(Instance(family, family, url or forge.url, token, **fields), transport)


def mocked(family, replies, **settings):
    def answer(request):
        status, body = replies.get(request.url.path[len("/api/v1") :], (200, []))
        return httpx2.Response(status, json=body)

    return report(Instance(family, family, URL, TOKEN), httpx2.MockTransport(answer), **settings)


async def test_a_sound_set_up_passes(forge):
    project = await forge.project()
    said = await checked(forge, forge.tokens["alice"], default_project=project)
    assert "FAIL" not in said
    assert "ok GitLab 1" in said if forge.is_gitlab else "ok Gitea 1." in said or "ok Forgejo " in said
    assert "ok The token is alice's" in said
    assert f"ok Default project: {project}" in said


async def test_each_fault_names_its_remedy(forge):
    assert f"FAIL The token is wrong, expired or revoked. Make one at {forge.url}/" in await checked(forge, TOKEN)
    assert "FAIL No token is set" in await checked(forge, None)
    assert "Give the site's root" in await checked(forge, forge.tokens["alice"], f"{forge.url}/alice")
    assert "FAIL The default project a/b" in await checked(forge, forge.tokens["alice"], default_project="a/b")


@pytest.mark.parametrize(
    ("own_token", "read_only", "expected"),
    [
        ((200, {"scopes": ["read_api"], "expires_at": None}), False, "refused in "),
        ((200, {"scopes": ["read_api"], "expires_at": None}), True, "ok Expires: never\nok The token's scopes allow"),
        ((200, {"scopes": ["read_user"]}), False, "FAIL The token's scopes allow 0 of"),
        ((200, {"scopes": ["api"], "expires_at": "2020-01-01"}), False, "warn The token expires on 2020-01-01"),
        ((400, {"message": "400 Bad request"}), False, "cannot be checked"),
    ],
)
async def test_gitlabs_scopes_and_expiry(own_token, read_only, expected):
    replies = {"/version": (200, {"version": "18.1.0"}), "/user": (200, {"username": "alice"})}
    assert expected in await mocked(
        "gitlab", {**replies, "/personal_access_tokens/self": own_token}, read_only=read_only
    )


@pytest.mark.parametrize(
    ("refusal", "barred"),
    [
        ("token does not have at least one of required scope(s): [read:user]", False),
        (
            "token does not have at least one of required scope(s), required=[read:user], token scope=read:repository",
            True,
        ),
    ],
)
async def test_forgejos_scopes_are_found_by_trying(refusal, barred):
    replies = {"/version": (200, {"version": "16.0.0+gitea-1.22.0"}), "/repos/search": (200, {"data": []})}
    said = await mocked("forgejo", {**replies, "/user": (403, {"message": refusal})})
    assert "ok Forgejo 16.0.0" in said
    assert "browse_projects" in said
    assert "get_wiki_page" not in said
    assert "browse_commits" not in said
    assert "manage_repository" in said
    assert ("update_wiki_page" in said) == barred


@pytest.mark.parametrize("read_only", [False, True])
async def test_the_scopes_that_are_asked_for_allow_every_tool(read_only):
    held = scopes_for("forgejo", read_only=read_only)
    for tool in served_tools(Settings(read_only=read_only)).values():
        for area in (*tool.scopes, *tool.also_reads):
            assert f"write:{area}" in held or (f"read:{area}" in held and tool.read_only), tool.name
    replies = {"/version": (200, {"version": "1.25.5"}), "/repos/search": (200, {"data": []})}
    said = await mocked("forgejo", {**replies, "/user": (200, {"login": "alice"})})
    assert f"Full use needs {', '.join(scopes_for('forgejo', read_only=False))}" in said


@pytest.mark.parametrize(("version", "section"), [("16.6.2", "profile"), ("16.7.0", "user_settings")])
async def test_the_token_page_is_that_of_the_version(version, section):
    replies = {"/version": (200, {"version": version}), "/user": (200, {"username": "alice"})}
    replies["/personal_access_tokens/self"] = 200, {"scopes": ["read_user"]}
    assert f"{URL}/-/{section}/personal_access_tokens" in await mocked("gitlab", replies)


async def test_an_unreachable_forge_fails():
    def refuse(request):
        raise httpx2.ConnectError("Connection refused")

    said = await report(Instance("gitlab", "gitlab", URL, TOKEN), httpx2.MockTransport(refuse))
    assert said.startswith(f"FAIL Cannot connect to {URL}")


@pytest.mark.parametrize("family", ["gitlab", "forgejo"])
@pytest.mark.parametrize("page", [{"text": "Not found.\n"}, {"html": "<h1>404</h1>"}])
@pytest.mark.parametrize("arguments", [{"action": "list"}, {"action": "get", "projectId": "acme/app"}])
async def test_a_call_to_a_site_without_the_api_blames_the_url_and_not_the_project(family, page, arguments):
    site = httpx2.MockTransport(lambda _: httpx2.Response(404, **page))
    dispatcher = dispatcher_for(Settings((Instance(family, family, URL, TOKEN),)), site)
    outcome = await dispatcher.call("browse_projects", arguments)
    await dispatcher.aclose()
    assert outcome.is_error
    assert "GITLAB_URL is a GitLab" in outcome.text


@pytest.mark.parametrize(("version", "lacks_resolving"), [("1.25.5", True), ("1.27.1", False)])
async def test_it_says_what_this_version_lacks(version, lacks_resolving):
    said = await mocked("forgejo", {"/version": (200, {"version": version}), "/user": (200, {"login": "alice"})})
    assert "cancel a run (from 28)" in said
    assert ("resolve a thread (from 1.26)" in said) == lacks_resolving


async def test_a_proxy_that_decodes_slashes_is_named():
    replies = {"/version": (200, {"version": "18.1.0"}), "/user": (200, {"username": "alice"})}
    replies["/personal_access_tokens/self"] = 200, {"scopes": ["api"]}
    assert "decodes" not in await mocked("gitlab", replies)
    decoded = {"/projects/-/none": (404, {"error": "404 Not Found"})}
    assert "FAIL A proxy in front of GitLab decodes %2F" in await mocked("gitlab", replies | decoded)


@pytest.mark.unrecorded
async def test_it_says_whether_git_can_be_used(forge):
    project = await forge.project({"a": "a"})
    assert "git over HTTP works" in await checked(forge, forge.tokens["alice"], default_project=project)
    if forge.standin:
        forge.standin.state.store["git_over_http_is_off"].append(True)
        assert re.search("warn .*git over HTTP", await checked(forge, forge.tokens["alice"]))
