"""Edits that git makes. A push holds the present time, so no cassette can match it."""

import pytest

from anyforge.features.files import applying_edits
from features.files.helpers import Repo, create, delete, edit, move

pytestmark = pytest.mark.unrecorded


def copy(path, **more):
    return {"op": "copy", "path": path} | more


def everywhere(glob, old, new):
    return {"op": "update", "glob": glob, "old_text": old, "content": new, "replace_all": True}


async def test_a_folder_is_restored_as_it_was(forge, repo):
    code = await repo({"docs/a.md": "a\n", "docs/logo.png": b"\0png", "keep": "1"})
    forge.push(code.project, {"docs/run": "run"}, modes={"docs/run": "100755"})
    await code.tag("v1")
    then = await code.modes()
    forge.push(code.project, {"docs/a.md": "b\n", "docs/logo.png": None, "docs/run": "x", "docs/new": "n", "keep": "2"})
    made = await code.commit(copy("docs/", from_ref="v1"))
    assert (made["files_copied"], made["files_deleted"]) == (3, 1)
    assert await code.modes() == then
    assert [await code.read(path) for path in ("docs/a.md", "docs/logo.png", "keep")] == [b"a\n", b"\0png", b"2"]
    assert "already have" in await code.refused(copy("docs", from_ref="v1"))
    assert "no file or folder 'gone' at 'v1'" in await code.refused(copy("gone", from_ref="v1"))


async def test_a_copy_takes_earlier_edits_and_overwrites_only_if_told(repo):
    code = await repo({"a": "one\n", "b": "b\n"})
    assert "needs from_path, from_ref or from_project" in await code.refused(copy("c"))
    assert "overwrite: true" in await code.refused(copy("b", from_path="a"))
    assert "both a file and a folder" in await code.refused(copy("b/c", from_path="a"))
    await code.commit(
        edit("a", "one", "two"),
        copy("x/y/c", from_path="a", old_text="two", content="three"),
        copy("b", from_path="a", from_ref="main", overwrite=True),
    )
    assert [await code.read(path) for path in ("a", "x/y/c", "b")] == [b"two\n", b"three\n", b"one\n"]


async def test_a_text_is_replaced_in_every_file_of_a_glob(forge, repo):
    files = {"a.py": "old old\n", "src/b.py": "old\r\nx\r\n", "src/c.py": "no\n", "d.txt": "old", "e.py": b"\0old"}
    code = await repo(files)
    forge.push(code.project, {"link.py": "old"}, modes={"link.py": "120000"})
    assert "matches no file" in await code.refused(everywhere("*.rs", "old", "new"))
    assert "occurs in none of its 4 files" in await code.refused(everywhere("*.py", "absent", "new"))
    assert "replace_all: true" in await code.refused(everywhere("*.py", "old", "new") | {"replace_all": False})
    made = await code.commit(everywhere("*.py", "old", "new\ner"))
    assert (made["files_edited"], "files" in made) == (2, False)
    now = [b"new\ner new\ner\n", b"new\r\ner\r\nx\r\n", b"no\n", b"old", b"\0old"]
    assert [await code.read(path) for path in files] == now


async def test_a_local_file_is_committed_as_it_is(forge, tmp_path, monkeypatch):
    (folder := tmp_path / "uploads").mkdir()
    (folder / "logo.png").write_bytes(data := b"\0\xff\r\n")
    (tmp_path / "secret").write_text("secret")
    rules = {".gitattributes": "*.psd filter=lfs\n", "raw/.gitattributes": "*.psd -filter\n*.tif filter=lfs\n"}
    project = await forge.project({"a": "a\n", **rules})
    code, new = Repo(forge, project, await forge.agent(upload_dir=str(folder))), {"op": "create", "path": "b"}
    assert "outside ANYFORGE_UPLOAD_DIR" in await code.refused(new | {"local_path": "../secret"})
    local = {"local_path": "logo.png"}
    assert "needs ANYFORGE_UPLOAD_DIR" in await Repo(forge, project, await forge.agent()).refused(new | local)
    assert "last_commit_sha" in await code.refused({"op": "update", "path": "a"} | local)
    await code.commit(new | local)
    monkeypatch.setattr(applying_edits, "BYTES_A_COMMIT", 1)
    for path in ("art.psd", "raw/deep/scan.tif"):
        assert "belongs in Git LFS" in await code.refused(new | local | {"path": path})
    await code.commit(new | local | {"path": "raw/art.psd"}, new | local | {"path": "scan.tif"})
    await code.commit({"op": "update", "path": "a", "overwrite": True} | local)
    assert "receive-pack" in code.agent.writes[0].url.path
    assert [await code.read("a"), await code.read("b")] == [data, data]


async def test_a_folder_too_large_for_the_api_is_moved_by_git(repo, monkeypatch):
    code = await repo({"src/a": "a", "src/deep/b": "b", "src/deep/c": "c", "old/z": "z"})
    monkeypatch.setattr(applying_edits, "FILES_WITH_FOLDERS", 2)
    await code.commit(move("src", "lib/app"), edit("lib/app/a", "a", "A"), delete("old"), create("new"))
    assert set(await code.modes()) == {"lib/app/a", "lib/app/deep/b", "lib/app/deep/c", "new"}
    assert await code.read("lib/app/a") == b"A"


async def test_an_empty_repository_takes_an_executable_file(repo):
    code = await repo()
    await code.commit(create("run.sh") | {"executable": True})
    assert await code.modes() == {"run.sh": "100755"}
