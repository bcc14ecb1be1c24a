import pytest

from anyforge.client.deadline import Reserve
from anyforge.features.search import namespaces
from features.mirror.helpers import Gate
from features.search.helpers import indexed


async def group_of(forge, *contents):
    """A namespace that is this test's alone, with a project for each set of files."""
    group = "acme"
    if not forge.standin:
        group = forge.unique
        body = {"name": group, "path": group} if forge.is_gitlab else {"username": group}
        await forge.api("POST", "/groups" if forge.is_gitlab else "/orgs", body)
    return group, [await forge.project(files, owner=group) for files in contents]


def places(rows):
    return [(row["project"], row["path"], row["line"]) for row in rows]


async def test_job_find_a_regexs_matches_in_the_projects_of_a_group(forge, agent):
    contents = {"a.py": "retry(1)\nretry(x)\nretry(22)\n"}, None, {"b.py": "retry(3)", "c": b"\0"}, {"d.py": "retry(4)"}
    group, (first, _, third, closed) = await group_of(forge, *contents)
    await forge.project({"a.py": "retry(5)"})
    call = {"namespace": group, "scope": "code", "query": r"retry\(\d+\)", "regex": True}
    expected = [(first, "a.py", 1), (first, "a.py", 3), (third, "b.py", 1), (closed, "d.py", 1)]
    found = await agent.call("search", **call)
    assert (places(found["items"]), found["total"]) == (expected, 4)
    assert (await agent.call("search", **call | {"query": "zzz"}))["note"] == f"Not searched, being binary: {third}:c."
    assert places(await agent.walk("search", **call, per_page=3)) == expected
    assert places((await agent.call("search", **call, glob="b.*"))["items"]) == [expected[2]]
    commits = await agent.call("search", namespace=group, scope="commits", query="initial")
    assert [row["project"] for row in commits["items"]] == [first, third, closed]
    confined = await forge.agent(projects=(third,))
    assert places((await confined.call("search", **call))["items"]) == [expected[2]]
    assert not any(first in str(request.url) for request in confined.requests)
    assert f"having no such ref: {first}, {third}" in (await agent.call("search", **call, ref="dev"))["note"]


async def test_a_groups_wikis_and_issues_are_searched_too(forge, agent):
    group, (_, project) = await group_of(forge, None, None)
    await agent.call("create_wiki_page", projectId=project, title="Home", content="The quota")
    found = await agent.call("search", namespace=group, scope="wiki", query="quota")
    assert ([(row["project"], row["page_name"]) for row in found["items"]], found["total"]) == ([(project, "Home")], 1)
    await agent.call("manage_issue", action="create", projectId=project, title="Quota reached")
    await agent.call("manage_issue", action="create", projectId=await forge.project(), title="Quota elsewhere")
    assert await indexed(forge, agent, 1, namespace=group, scope="issues", query="quota") == [
        ("open", "Quota reached", None)
    ]


@pytest.mark.only("standin")
async def test_projects_that_were_not_reached_are_named_and_reached_later(forge, stack, monkeypatch):
    group, (quick, slow, closed) = await group_of(forge, *[{"a": "needle"}] * 3)
    await forge.configure(closed, {"repository_access_level": "disabled"}, {})
    call, gate = {"namespace": group, "scope": "code", "query": "needle"}, Gate(forge)
    agent = await gate.agent(stack)
    await agent.call("search", projectId=quick, scope="code", query="needle")
    gate.close()
    with monkeypatch.context() as patched:
        patched.setattr(Reserve.FOR_ONE_ITEM, "_value_", 0)
        found = await agent.call("search", **call)
    assert (places(found["items"]), "total" in found) == ([(quick, "a", 1)], False)
    assert f"off or hidden: {closed}." in found["note"] and f"(send the call again): {slow}." in found["note"]
    gate.open()
    assert places((await agent.call("search", **call))["items"]) == [(quick, "a", 1), (slow, "a", 1)]

    monkeypatch.setattr(namespaces, "PROJECTS_AT_ONCE", 1)
    monkeypatch.setattr(Reserve.TO_GO_ON, "_value_", 1)
    first = await agent.call("search", **call)
    assert f"lack of time (next goes on): {slow}" in first["note"]
    rest = await agent.call("search", **call, **dict(pair.split("=") for pair in first["next"].split()))
    assert (places(first["items"] + rest["items"]), rest["has_next"]) == ([(quick, "a", 1), (slow, "a", 1)], False)


@pytest.mark.only("standin")
async def test_few_projects_are_fetched_in_one_call_and_none_after_a_refusal(forge):
    group, projects = await group_of(forge, *[{"a.py": "needle"}] * 8)
    call = {"namespace": group, "scope": "code", "query": "needle"}

    def fetched(agent):
        return {request.url.path.partition(".git/")[0][1:] for request in agent.requests if ".git/" in request.url.path}

    agent = await forge.agent(search_projects=2)
    found = await agent.call("search", **call)
    assert (fetched(agent), found["next"]) == (set(projects[:2]), f"page=1 from_project={projects[2]}")
    assert "total" not in found
    forge.standin.state.store["git_over_http_is_off"] = True
    agent = await forge.agent()
    assert "may be a ban" in (await agent.call("search", **call))["note"]
    assert fetched(agent) == set(projects[: namespaces.PROJECTS_AT_ONCE])


@pytest.mark.only("standin")
async def test_a_project_that_is_too_busy_does_not_fail_its_group(forge, agent, monkeypatch):
    group, (busy, idle) = await group_of(forge, {"a.py": "needle"}, {"a.py": "needle"})
    # workhorse/internal/git/error.go
    line = b"ERR GitLab is currently unable to handle this request due to load.\n"
    repository = forge.standin.state.project(busy).repository
    monkeypatch.setattr(repository, "upload_pack", lambda *_: b"%04x%s" % (len(line) + 4, line))
    found = await agent.call("search", namespace=group, scope="code", query="needle")
    assert (places(found["items"]), busy in found["note"]) == ([(idle, "a.py", 1)], True)
