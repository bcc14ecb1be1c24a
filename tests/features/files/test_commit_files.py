import asyncio
import json

import httpx2
import pytest

from features.files.helpers import create, edit, move, replace

LFS = "version https://git-lfs.github.com/spec/v1\noid sha256:" + "0" * 64 + "\nsize 5\n"


async def test_one_commit_creates_edits_moves_and_deletes(forge, agent, repo):
    code = await repo({"a": "one\ntwo\nthree\n", "b": b"\0binary", "c": "gone\n", "d": "old name\n"})
    parent = (await code.refs("branches"))["main"]
    filler = {"content": "", "old_text": "", "last_commit_sha": ""}
    made = await code.commit(
        edit("a", "one", "1"),
        edit("a", "three\n", ""),
        move("b", "dir/b", **filler),
        {"op": "delete", "path": "c"} | filler,
        move("d", "dir/d", old_text="old", content="new"),
        edit("dir/d", "name", "place"),
        create("dir/empty", ""),
    )
    # The branch, four files, one folder and the commit. Gitea is also asked whether the code is turned on.
    assert len(agent.requests) == (7 if forge.is_gitlab else 8)
    assert (made["lines_added"], made["lines_removed"], made["files_moved"], made["files_deleted"]) == (2, 4, 2, 1)
    assert await code.parents(made["sha"]) == [parent]
    stored = {path: await code.read(path) for path in await code.modes()}
    assert stored == {"a": b"1\ntwo\n", "dir/b": b"\0binary", "dir/d": b"new place\n", "dir/empty": b""}
    assert made["files"][0] == {"path": "a", "last_commit_sha": await code.token("a")}


async def test_job_read_three_files_edit_each_on_a_new_branch_and_open_a_merge_request(forge, agent, repo):
    paths = ["README.md", "src/app.py", "docs/setup.md"]
    code = await repo({path: f"{path}\nport 80\n" for path in paths})
    main = (await code.refs("branches"))["main"]
    read = await agent.call("get_file_content", projectId=code.project, paths=paths)
    assert len(agent.requests) == 3
    edits = [edit(file["path"], file["content"].split("\n")[1], "port 443") for file in read["items"]]
    made = await code.commit(*edits, branch="tls", start_ref="main")
    assert len(agent.requests) == (8 if forge.is_gitlab else 9)
    await agent.call("manage_merge_request", action="create", projectId=code.project, source_branch="tls", title="TLS")
    assert agent.calls == 3
    assert await code.parents(made["sha"]) == [main]
    assert await code.refs("branches") == {"main": main, "tls": made["sha"]}
    for path in paths:
        assert await code.read(path, "tls") == f"{path}\nport 443\n".encode()
    (opened,) = await forge.api(
        "GET", f"{forge.route(code.project)}/{'merge_requests' if forge.is_gitlab else 'pulls'}"
    )
    assert (opened["title"], opened.get("sha") or opened["head"]["sha"]) == ("TLS", made["sha"])


async def test_an_edit_keeps_every_other_byte_and_the_mode(forge, agent, repo):
    code = await repo(
        {"windows": "\ufeffa\r\nb\r\nc", "mixed": "a\r\nb\nc\r", "latin": b"caf\xe9 = 1\n", "bin": b"a\0"}
    )
    scripts = {"run.sh": "echo 1\n", "old.sh": "echo\n"}
    forge.push(code.project, scripts, modes=dict.fromkeys(scripts, "100755"))
    await code.commit(
        edit("windows", "a\nb", "x\ny"),
        edit("mixed", "b", "B"),
        edit("latin", "1", "2"),
        edit("run.sh", "1", "2"),
        move("old.sh", "new.sh"),
    )
    assert len(agent.requests) == (8 if forge.is_gitlab else 9)
    assert await code.read("windows") == "\ufeffx\r\ny\r\nc".encode()
    assert await code.read("mixed") == b"a\r\nB\nc\r"
    assert await code.read("latin") == b"caf\xe9 = 2\n"
    assert [path for path, mode in (await code.modes()).items() if mode == "100755"] == ["new.sh", "run.sh"]
    assert "two encodings" in await code.refused(edit("latin", "2", "é"))
    assert "overwrite: true" in await code.refused(replace("latin", "caf\ufffd = 3\n", await code.token("latin")))
    assert "binary" in await code.refused(edit("bin", "a", "b"))


async def test_replacing_a_file_needs_a_current_token(forge, repo):
    code = await repo({"a": "v1", "long": f"{'line ' * 40}\n" * 20})
    token = await code.token("a")
    assert "needs its last_commit_sha" in await code.refused(replace("a", "v2", ""))
    assert "never erases" in await code.refused(replace("a", "", token))
    assert "old_text is empty" in await code.refused(replace("a", "v2", token, old_text=""))
    assert "already have" in await code.refused(replace("a", "v1", token))
    await forge.commit(code.project, {"other": "does not concern a"})
    await code.commit(replace("a", "v2", token))
    for stale in (replace("a", "v3", token), {"op": "delete", "path": "a", "last_commit_sha": token}):
        assert "Conflict" in await code.refused(stale)
    assert await code.read("a") == b"v2"
    code.agent = await forge.agent(max_result_bytes=4000)
    whole = replace("long", "short", await code.token("long"))
    assert "overwrite: true" in await code.refused(whole)
    await code.commit(whole, overwrite=True)


async def test_nothing_is_overwritten_and_one_bad_edit_stops_all(repo):
    code = await repo({"a": "x x", "b": "b", "dir/c": "c"})
    for clash in (create("a"), create("dir"), move("a", "b"), move("a", "dir")):
        assert "already exists" in await code.refused(clash)
    assert "already exists" in await code.refused({"op": "delete", "path": "a"}, create("a"))
    assert "a file and a folder" in await code.refused(create("new/x"), create("new"))
    assert "update 'a': old_text occurs more" in await code.refused(create("fine"), edit("a", "x", "y"))
    assert "no file or folder 'di'" in await code.refused({"op": "delete", "path": "di"})
    assert "needs from_path" in await code.refused({"op": "move", "path": "z"})
    assert "does not take old_text" in await code.refused(create("z") | {"old_text": "y"})
    assert "at most 200" in await code.refused(*(create(f"f{number}") for number in range(201)))
    under_a_file = {"projectId": code.project, "branch": "main", "message": "m", "files": [create("a/x")]}
    assert "exists" in await code.agent.error("commit_files", **under_a_file)
    assert list(await code.modes()) == ["a", "b", "dir/c"]


@pytest.mark.only("gitlab")
async def test_a_folder_past_the_first_page_is_not_replaced(repo):
    code = await repo({f"d{number:03}/x": "" for number in range(101)})
    assert "already exists" in await code.refused(create("d100"))
    await code.commit(create("d101"))


async def test_start_ref_creates_the_branch_from_a_branch_tag_or_sha(forge, agent, repo):
    code = await repo({"a": "v1"})
    first = (await agent.call("manage_refs", action="create_tag", projectId=code.project, tag="v1"))["sha"]
    second = await forge.commit(code.project, {"a": "v2"}, update=["a"])
    for branch, start, parent in (("fix/a", "main", second), ("b", "v1", first), ("c", first[:8], first)):
        made = await code.commit(edit("a", "v", branch), branch=branch, start_ref=start)
        assert await code.parents(made["sha"]) == [parent]
    assert "Pass start_ref" in await code.refused(create("x"), branch="typo")
    assert "Ref 'nope' not found" in await code.refused(create("x"), branch="d", start_ref="nope")
    assert "does not occur" in await code.refused(edit("a", "v2", ""), branch="d", start_ref="v1")
    assert "already exists" in await code.refused(create("x"), branch="b", start_ref="main")
    assert "not a URL" in await code.refused(create("x"), branch="d", start_ref=forge.web(code.project))
    assert "is a tag" in await code.refused(create("x"), branch="v1", start_ref="main")
    if not forge.is_gitlab:
        clash = {"projectId": code.project, "branch": "fix", "start_ref": "main", "message": "m"}
        assert "beside 'fix/a'" in await agent.error("commit_files", **clash, files=[create("x")])
    assert "cannot name" in await code.refused(create("x"), branch="two words", start_ref="main")
    await agent.call("create_branch", project_id=code.project, branch="ready", ref="main")
    await code.commit(create("x"), branch="ready", start_ref="main")
    branches = await code.refs("branches")
    assert (set(branches), branches["main"]) == ({"main", "fix/a", "b", "c", "ready"}, second)


async def test_a_failed_commit_leaves_no_branch(forge, agent, repo):
    code = await repo({"a": "file"})
    sha = (await code.refs("branches"))["main"]
    failing = {"projectId": code.project, "message": "m", "files": [create("a/x")]}
    await agent.error("commit_files", **failing, branch="one", start_ref="main")
    error = await agent.error("commit_files", **failing, branch="two", start_ref=sha)
    assert set(await code.refs("branches")) == {"main"}
    assert "Already done" not in error and "did succeed" not in error


async def test_a_new_branch_that_cannot_be_taken_back_is_named(mock):
    sha, heads = "a" * 40, iter([httpx2.Response(404), {"commit": {"id": "b" * 40}}])
    replies = {
        "GET .*/branches/new": lambda _: next(heads),
        "GET /repos/o/r": {},
        "GET .*/tags/v1": {"commit": {"sha": sha}},
        "POST .*/branches": {},
        "POST .*/contents": httpx2.Response(422),
    }
    agent = await mock("forgejo", replies)
    call = {"projectId": "o/r", "branch": "new", "start_ref": "v1", "message": "m", "files": [create("x")]}
    assert "branch new created" in await agent.error("commit_files", **call)
    assert [request.method for request in agent.writes] == ["POST", "POST"]


async def test_the_first_commit_of_an_empty_repository(agent, repo):
    code = await repo()
    assert "is empty" in await code.refused(create("a"), branch="trunk", start_ref="main")
    await code.commit(create("a"), branch="trunk")
    assert list(await code.refs("branches")) == ["trunk"]
    assert (await agent.call("get_file_content", projectId=code.project, path="a"))["content"] == "new"


async def test_concurrent_edits_all_land(repo):
    code = await repo({"a": "".join(f"<{number}>\n" for number in range(6))})
    await asyncio.gather(*(code.commit(edit("a", f"<{n}>", f"[{n}]")) for n in range(6)))
    assert (await code.read("a")).decode() == "".join(f"[{number}]\n" for number in range(6))


@pytest.mark.unrecorded
async def test_links_and_lfs_pointers_are_never_turned_into_other_files(forge, repo):
    code = await repo({"big.bin": LFS})
    forge.push(code.project, {"link": "big.bin"}, modes={"link": "120000"})
    assert "Git LFS" in await code.refused(edit("big.bin", "size 5", "size 6"))
    await code.commit(move("link", "moved"), move("big.bin", "large.bin"))
    assert await code.modes() == {"moved": "120000", "large.bin": "100644"}
    assert await code.read("large.bin") == LFS.encode()


async def test_forgejo_gets_the_sha_that_it_requires(mock):
    sha = "ab" * 20
    agent = await mock(
        "forgejo",
        {
            "GET /repos/a/b": {},
            "GET .*/branches/main": {"commit": {"id": "c" * 40}},
            "GET .*/raw/a": httpx2.Response(200, text="old", headers={"etag": f'W/"{sha}-gzip"'}),
            "POST .*/contents": httpx2.Response(201, text="not JSON"),
        },
    )
    await agent.call("commit_files", projectId="a/b", branch="main", message="m", files=[edit("a", "old", "new")])
    assert json.loads(agent.writes[0].content)["files"][0]["sha"] == sha
