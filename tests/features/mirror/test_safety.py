"""Never stale, never a leak."""

import asyncio
import base64
import hashlib
import stat

import httpx2
import pytest

from features.commits.helpers import Step, project_with
from features.mirror.helpers import Gate, fetches

pytestmark = [pytest.mark.only("standin"), pytest.mark.slow]
on_every_forge = pytest.mark.only("gitlab", "gitea")

QUESTIONS = [
    ("search", {"scope": "code", "query": "secret"}),
    ("search", {"scope": "commits", "query": "initial"}),
    ("browse_commits", {"action": "blame", "path": "a.txt"}),
    ("browse_commits", {"action": "compare"}),
]


async def texts(agent, project, query="secret", **more):
    return [
        row["text"]
        for row in (await agent.call("search", projectId=project, scope="code", query=query, **more))["items"]
    ]


@on_every_forge
async def test_each_call_sees_the_refs_as_they_are_now(forge, agent):
    project = await forge.project({"a.txt": "secret one", "b.txt": "b", "c.txt": "c"})
    assert await texts(agent, project) == ["secret one"]
    await forge.commit(project, {"a.txt": "secret two"}, update=["a.txt"])
    assert await texts(agent, project) == ["secret two"]
    await forge.commit(project, {"a.txt": "secret three"}, update=["a.txt"], branch="dev", start="main")
    assert await texts(agent, project, ref="dev") == ["secret three"]
    await forge.api("DELETE", f"{forge.route(project)}{'/repository' * forge.is_gitlab}/branches/dev")
    assert "no branch, tag or commit" in await agent.error(
        "search", projectId=project, scope="code", query="a", ref="dev"
    )


@on_every_forge
async def test_a_caller_whom_the_forge_refuses_gets_nothing_from_the_cache(forge, agent):
    project, bob = await forge.project({"a.txt": "secret one"}), await forge.agent("bob")
    await forge.add_member(project, writes=False)
    for tool, call in QUESTIONS:
        await bob.call(tool, projectId=project, **call)
    if forge.is_gitlab:
        forge.standin.state.project(project).members.clear()
    else:
        await forge.api("DELETE", f"{forge.route(project)}/collaborators/bob")
    for tool, call in QUESTIONS:
        assert "not found" in await bob.error(tool, projectId=project, **call)


async def test_a_commit_that_the_project_has_lost_is_not_served_from_the_cache(forge, agent):
    project = await forge.project({"a.txt": "clean"})
    lost = await forge.commit(project, {"key": "secret one"}, branch="oops", start="main")
    assert await texts(agent, project, ref=lost) == ["secret one"]
    repository = forge.standin.state.project(project).repository
    repository.run("update-ref", "-d", "refs/heads/oops")
    repository.run("gc", "--prune=now")
    for tool, call in [
        ("search", {"scope": "code", "query": "secret", "ref": lost}),
        ("browse_commits", {"action": "diff", "sha": lost}),
        ("browse_commits", {"action": "diff", "base": "main", "sha": lost}),
        ("browse_commits", {"action": "blame", "path": "key", "ref_name": lost}),
    ]:
        assert "no branch, tag or commit" in await agent.error(tool, projectId=project, **call)


async def test_the_folder_is_private_and_the_token_reaches_neither_it_nor_git(
    forge, agent, mirrors, started, monkeypatch
):
    token = forge.tokens["alice"]
    monkeypatch.setenv("GITLAB_TOKEN", token)
    mirrors.mkdir(0o755, parents=True)
    project = await forge.project({"a.txt": "secret one"})
    for tool, call in QUESTIONS:
        await agent.call(tool, projectId=project, **call)
    assert stat.S_IMODE(mirrors.stat().st_mode) == 0o700
    sent = agent.requests[0].headers["authorization"].removeprefix("Basic ")
    assert token.encode() in base64.b64decode(sent)
    seen = [file.read_bytes() for file in mirrors.parent.rglob("*") if file.is_file()]
    seen += [repr((process.arguments, process.environment)).encode() for process in started]
    assert started and not [data for data in seen if token.encode() in data or sent.encode() in data]


async def test_the_token_follows_no_redirect_to_another_host(mock):
    moved = httpx2.Response(302, headers={"location": "https://elsewhere.example.com/a/b.git/info/refs"})
    agent = await mock("gitlab", {"GET /a/b.git/info/refs": lambda _: moved})
    await agent.error("search", projectId="a/b", scope="code", query="secret")
    assert {request.url.host for request in agent.requests if "authorization" in request.headers} == {
        "forge.example.com"
    }


async def test_the_allowlist_holds_for_a_project_that_is_cached(forge, agent):
    project = await forge.project({"a.txt": "secret one"})
    await texts(agent, project)
    confined = await forge.agent(projects=("acme/*",))
    for tool, call in QUESTIONS:
        assert "ANYFORGE_PROJECTS" in await confined.error(tool, projectId=project, **call)
        assert not confined.requests


async def test_neither_the_users_config_nor_the_repository_runs_anything(forge, agent, tmp_path, monkeypatch):
    ran, program, config = tmp_path / "ran", tmp_path / "program", tmp_path / ".gitconfig"
    program.write_text(f"#!/bin/sh\ntouch {ran}\n")
    program.chmod(0o755)
    config.write_text(f'[diff "x"]\ntextconv = {program}\ncommand = {program}\n[blame]\nignoreRevsFile = absent')
    project = await forge.project(
        {"a.txt": "secret one\n", ".gitattributes": "* diff=x -text\n", ".mailmap": "Eve <alice@example.com>"}
    )
    await forge.commit(project, {"a.txt": "secret two\n"}, update=["a.txt"], branch="dev", start="main")
    for name, value in {
        "HOME": tmp_path,
        "GIT_CONFIG_GLOBAL": config,
        "GIT_EXTERNAL_DIFF": program,
        "GIT_TRACE": ran,
    }.items():
        monkeypatch.setenv(name, str(value))
    for tool, call in QUESTIONS:
        await agent.call(tool, projectId=project, **call)
    diff = await agent.call("browse_commits", action="diff", projectId=project, base="main", sha="dev")
    assert "1+secret two" in diff["diff"] and not ran.exists()


async def test_no_argument_becomes_an_option(forge, agent, tmp_path, started):
    option = "--output=written"
    project = await forge.project({option: f"{option}\n", "*": "star\n", "other": "x\n"})
    await forge.commit(project, {"other": "y\n"}, update=["other"])
    assert await texts(agent, project, query=option, path=option) == [option]
    for path in (option, "*"):
        for action in ("blame", "list"):
            assert (await agent.call("browse_commits", action=action, projectId=project, path=path))["total"] == 1
    assert "no branch, tag or commit" in await agent.error(
        "browse_commits", action="compare", projectId=project, base=option
    )
    for arguments in (process.arguments for process in started if option in process.arguments):
        assert "--" in arguments[: arguments.index(option)]
    assert not list(tmp_path.rglob("written"))


@pytest.mark.parametrize(
    ("lack", "words"),
    [("program", "Install git"), ("version", "Upgrade git"), ("service", "Git access over HTTP is not allowed")],
)
async def test_without_git_only_its_actions_fail_and_say_why(
    forge, agent, tmp_path, monkeypatch, wrap_git, lack, words
):
    project = await forge.project({"a.txt": "secret one"})
    if lack == "program":
        monkeypatch.setenv("PATH", str(tmp_path))
    elif lack == "version":
        wrap_git("echo git version 2.20.1; exit")
    else:
        forge.standin.state.store["git_over_http_is_off"] = True
    for tool, call in QUESTIONS:
        assert words in await agent.error(tool, projectId=project, **call)
    for action in ("get", "diff"):
        await agent.call("browse_commits", action=action, projectId=project, sha="main")
    listed = await agent.call("browse_commits", action="list", projectId=project, path="a.txt")
    assert len(listed["items"]) == 1 and words in listed["note"]


@on_every_forge
async def test_a_search_fetches_once_and_then_only_what_changed(forge, agent, mirrors, started):
    async def cost():
        started.clear()
        return await texts(agent, project), len(agent.requests), len(fetches(agent.requests))

    kept = hashlib.shake_128(b"kept").hexdigest(4000)
    project = await forge.project({"a.txt": "secret one", "deep/kept": kept})
    assert await cost() == (["secret one"], 3, 1)
    assert await cost() == (["secret one"], 1, 0)
    assert [process.arguments[1] for process in started] == ["ls-tree", "cat-file"]
    await forge.commit(project, {"a.txt": "secret two"}, update=["a.txt"])
    assert await cost() == (["secret two"], 2, 1)
    packs = sorted(file.stat().st_size for file in mirrors.rglob("*.pack"))
    assert packs[0] < 1000 < 4000 < packs[1]


async def test_a_new_session_opens_a_warm_mirror_in_one_round_trip_on_shared_connections(forge, agent, stack):
    project = await forge.project({"a.txt": "secret one"})
    sha = await forge.commit(project, {"b.txt": "b"})
    await texts(agent, project)

    class Abreast(Gate):
        """Answers none of the three until all have been sent."""

        all_sent = asyncio.Barrier(3)

        async def handle_async_request(self, request):
            await self.all_sent.wait()
            return await super().handle_async_request(request)

    fresh = await Abreast(forge).agent(stack, timeout=10)
    assert await texts(fresh, project, ref=sha) == ["secret one"]
    assert len(fresh.requests) == 3


@on_every_forge
async def test_a_path_in_a_result_is_taken_back_whatever_its_characters(forge, agent, tmp_path):
    names = ["Icon", "Icon\r", "tab\there", "trail", "trail "]
    project = await project_with(
        forge, tmp_path, Step("Start", {name: f"secret {n}\n" for n, name in enumerate(names)})
    )
    found = await agent.call("search", projectId=project, scope="code", query="secret")
    assert [row["path"] for row in found["items"]] == names
    for number in (1, 2, 4):
        path, line = names[number], f"secret {number}"
        assert await texts(agent, project, path=path) == [line]
        blamed = await agent.call("browse_commits", action="blame", projectId=project, path=path)
        assert blamed["items"][0]["text"] == line
        assert (await agent.call("get_file_content", projectId=project, path=path))["content"] == f"{line}\n"
        diff = await agent.call("browse_commits", action="diff", projectId=project, sha="main", path=path)
        assert line in diff["diff"]
    assert await texts(agent, project, path="trail\n") == ["secret 3"]
    removal = [{"op": "delete", "path": "Icon\r"}]
    await agent.call("commit_files", projectId=project, branch="main", message="Tidy", files=removal)
    assert await texts(agent, project, glob="Icon*") == ["secret 0"]


async def test_blame_fetches_a_files_versions_in_one_batch_and_no_other_file(forge, agent):
    project = await forge.project({"other": "other"})
    forge.push_many(project, [({"a.txt": "line\n" * n}, "Grow") for n in range(1, 9)])
    assert (await agent.call("browse_commits", action="blame", projectId=project, path="a.txt"))["total"] == 8
    history, *blobs = (request.content for request in fetches(agent.requests))
    other = forge.standin.state.project(project).repository.text("rev-parse", "main:other")
    assert b"filter blob:none" in history
    assert [(body.count(b"want "), f"want {other}".encode() in body) for body in blobs] == [(1, False), (7, False)]
