"""Line ends, encodings, odd names, links, LFS, modes and folders."""

import httpx2
import pytest

from features.files.helpers import create, delete, edit, move, replace


async def test_a_whole_replacement_keeps_line_ends_and_the_mark(repo):
    code = await repo({"win": "\ufeffa\r\nb\r\nc\r\n", "mixed": "a\r\nb\nc\r\n"})
    made = await code.commit(replace("win", "a\nB\nc\n", await code.token("win")), edit("mixed", "a\nb\n", "a\nb\nx\n"))
    assert (made["lines_added"], made["lines_removed"]) == (2, 1)
    assert await code.read("win") == "\ufeffa\r\nB\r\nc\r\n".encode()
    assert await code.read("mixed") == b"a\r\nb\nx\nc\r\n"
    same = replace("win", "a\nB\nc\n", made["files"][0]["last_commit_sha"])
    assert "already have" in await code.refused(same)
    await code.commit(same, overwrite=True)
    assert await code.read("win") == b"a\nB\nc\n"


async def test_utf_16_is_read_and_edited_in_its_own_encoding(repo):
    code = await repo({name: "\ufeffé = 1\r\nb = 2\r\n".encode(name) for name in ("utf-16-le", "utf-16-be")})
    read = await code.get("utf-16-le", start_line=1, end_line=1)
    assert "warning" not in read
    assert (read["content"], read["encoding"], read["total_lines"]) == ("é = 1\r", "utf-16-le", 3)
    made = await code.commit(
        edit("utf-16-le", "1\nb", "日\nb"), replace("utf-16-be", "é = 1\nb = 3\n", await code.token("utf-16-be"))
    )
    assert (made["lines_added"], made["lines_removed"]) == (2, 2)
    assert await code.read("utf-16-le") == "\ufeffé = 日\r\nb = 2\r\n".encode("utf-16-le")
    assert await code.read("utf-16-be") == "\ufeffé = 1\r\nb = 3\r\n".encode("utf-16-be")


async def test_an_exact_name_wins_over_a_trimmed_one(forge, repo):
    code = await repo({"trail.txt": "plain\n", "other": "x\n"})
    forge.push(code.project, {"trail.txt ": "spaced\n"})
    assert (await code.get("trail.txt "))["content"] == "spaced\n"
    several = await code.get(paths=["trail.txt ", "trail.txt", " other\n"])
    assert [row["content"] for row in several["items"]] == ["spaced\n", "plain\n", "x\n"]
    assert "already exists" in await code.refused(create("trail.txt "))
    await code.commit(delete("trail.txt "), edit(" other ", "x", "y"), create("new.txt "))
    assert list(await code.modes()) == ["new.txt", "other", "trail.txt"]


async def test_a_link_is_marked_as_one(forge, repo):
    code = await repo({"docs/real.md": "real.md"})
    forge.push(code.project, {"docs/link": "real.md"}, modes={"docs/link": "120000"})
    link, real = (await code.get(paths=["docs/link", "docs/real.md"]))["items"]
    assert (link["symlink"], link["content"], "symlink" in real) == (True, "real.md", False)


async def test_a_file_in_lfs_is_read_and_a_lost_one_says_so(forge, repo):
    code = await repo({".gitattributes": "*.dat filter=lfs\n"})
    await forge.commit(code.project, {"rows.dat": "1\n2\n3\n4\n5\n6\n", "image.dat": b"\0" * 50})
    forge.push(
        code.project, {"lost.dat": f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 5\n"}
    )
    assert (await code.read("rows.dat")).startswith(b"version https://git-lfs")
    rows = await code.get("rows.dat", start_line=6, end_line=6)
    assert (rows["lfs"], rows["content"], rows["total_lines"]) == (True, "6", 7)
    assert (await code.get("image.dat"))["size"] == 50
    assert "does not have the file" in (await code.get("lost.dat"))["note"]


async def test_replace_all_changes_every_occurrence(repo):
    code = await repo({"a": "old(1)\nkeep\nold(2) old(3)\n"})
    assert "replace_all without old_text" in await code.refused(replace("a", "x", "0" * 12, replace_all=True))
    await code.commit(edit("a", "old", "bold", replace_all=True))
    assert await code.read("a") == b"bold(1)\nkeep\nbold(2) bold(3)\n"


@pytest.mark.unrecorded
async def test_executable_sets_the_mode(forge, repo):
    code = await repo({"old.sh": "1\n"})
    script, only_the_mode = create("new.sh") | {"executable": True}, {"op": "update", "path": "old.sh"}
    await code.commit(script, only_the_mode | {"executable": True})
    assert "already have" in await code.refused(only_the_mode | {"executable": True})
    await code.commit(edit("new.sh", "new", "filler", executable=False), only_the_mode | {"executable": False})
    assert await code.modes() == {"new.sh": "100755", "old.sh": "100644"}
    assert await code.read("old.sh") == b"1\n"


async def test_folders_are_moved_and_deleted(forge, repo):
    code = await repo({"src/a.py": "a\n", "src/deep/b.bin": b"\0b", "srcs/c": "c\n", "old/x/y": "y\n", "old/z": "z\n"})
    forge.push(code.project, {"src/run.sh": "run\n"}, modes={"src/run.sh": "100755"})
    assert "already exists" in await code.refused(move("src", "srcs"))
    assert "takes only its paths" in await code.refused(move("src", "lib", content="x"))
    made = await code.commit(move("src/", "lib/app/"), edit("lib/app/a.py", "a", "A"), delete("old/"))
    assert (made["files_moved"], made["files_deleted"], "lines_removed" in made) == (3, 2, False)
    assert await code.modes() == dict.fromkeys(["lib/app/a.py", "lib/app/deep/b.bin", "srcs/c"], "100644") | {
        "lib/app/run.sh": "100755"
    }
    assert (await code.read("lib/app/a.py"), await code.read("lib/app/deep/b.bin")) == (b"A\n", b"\0b")


async def test_a_folder_with_a_submodule_is_left_to_git(mock):
    tree = {"tree": [{"path": "lib", "mode": "160000", "type": "commit"}], "total_count": 1}
    replies = {"GET /repos/a/b": {}, "GET .*/branches/main": {"commit": {"id": "c" * 40}}, "GET .*/trees/.*": tree}
    agent = await mock("forgejo", replies)
    error = await agent.error("commit_files", projectId="a/b", branch="main", message="m", files=[delete("vendor")])
    assert "'vendor/lib' is a submodule" in error


async def test_lfs_content_is_fetched_from_storage_without_the_token(mock):
    def raw(request):
        if request.url.params.get("lfs"):
            return httpx2.Response(302, headers={"location": "https://storage.example.com/object"})
        return httpx2.Response(200, text="version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 4\n")

    agent = await mock("gitlab", {"GET .*/raw": raw, "GET /object": httpx2.Response(200, text="real")})
    assert (await agent.call("get_file_content", projectId="a/b", path="a"))["content"] == "real"
    assert "authorization" not in agent.requests[-1].headers


async def test_glob_lists_paths_at_any_depth(forge, agent, repo):
    code = await repo(dict.fromkeys(["a.py", "src/b.py", "src/deep/c.py", "src/d.txt", "srcs/e.py"], ""))
    await forge.commit(code.project, {"src/f.py": ""}, branch="dev", start="main")

    async def found(**arguments):
        return [row["path"] for row in await agent.walk("get_file_content", projectId=code.project, **arguments)]

    assert await found(glob="*.py", per_page=3) == ["a.py", "src/b.py", "src/deep/c.py", "srcs/e.py"]
    assert await found(glob="**", path="src", ref="dev") == ["src/b.py", "src/d.txt", "src/deep/c.py", "src/f.py"]
    assert await found(glob="deep/*", path="src/") == ["src/deep/c.py"]
    assert await found(glob="*.go") == []
    assert "Nearest: 'src'" in await agent.error("get_file_content", projectId=code.project, path="sr", glob="*")
    assert "as glob" in await agent.error("get_file_content", projectId=code.project, path="*.py")
