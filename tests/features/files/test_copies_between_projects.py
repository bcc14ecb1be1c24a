"""Copies from another project, which git makes."""

import pytest

from anyforge.features.files import other_projects
from features.files.helpers import Repo
from harness.agent import Person

pytestmark = pytest.mark.unrecorded

POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'a' * 64}\nsize 5\n"


def copy(path, **more):
    return {"op": "copy", "path": path} | more


async def test_files_and_folders_are_copied_by_project_or_by_url(forge, repo):
    source, code = await repo({"LICENSE": "Terms 2026\r\n", "ci/logo.png": b"\0png"}), await repo({"keep": "1"})
    forge.push(source.project, {"ci/run": "run"}, modes={"ci/run": "100755"})
    await source.tag("rel/1")
    forge.push(source.project, {"ci/later": "x"})
    url = forge.web(source.project, "tree/rel/1/ci", "src/tag/rel/1/ci")
    made = await code.commit(
        copy("LICENSE", from_project=source.project),
        copy("tools", from_path=url),
        copy("NOTICE", from_project=source.project, from_path="LICENSE", old_text="2026", content="2027"),
    )
    assert made["files_copied"] == 4
    read = [await code.read(path) for path in ("LICENSE", "NOTICE", "tools/logo.png")]
    assert read == [b"Terms 2026\r\n", b"Terms 2027\r\n", b"\0png"]
    modes = await code.modes()
    assert (modes["tools/run"], "tools/later" in modes) == ("100755", False)
    assert "overwrite: true" in await code.refused(copy("LICENSE", from_project=source.project))
    assert "already have" in await code.refused(copy("LICENSE", from_project=source.project, overwrite=True))
    assert "Give the URL alone" in await code.refused(copy("x", from_path=url, from_ref="main"))
    assert f"'x' in {source.project}" in await code.refused(copy("x", from_project=source.project))
    assert "Project alice/absent not found" in await code.refused(copy("x", from_project="alice/absent"))


async def test_a_copy_keeps_to_the_limits_and_out_of_lfs(forge, repo, monkeypatch):
    source, code = await repo({"large": "x" * 3000, "a.psd": "a"}), await repo({"keep": "1"})
    forge.push(source.project, {"kept.bin": POINTER})
    forge.push(code.project, {".gitattributes": "*.psd filter=lfs\n"})
    monkeypatch.setattr(other_projects, "EDITED_FILE_BYTES", 2000)
    for path, words in (("large", "a file over"), ("kept.bin", "keeps in Git LFS"), ("a.psd", "belongs in Git LFS")):
        assert words in await code.refused(copy(path, from_project=source.project))


async def test_a_copy_keeps_to_the_allowlist(forge):
    source, target = await forge.project({"a": "secret"}), await forge.project({"keep": "1"})
    code = Repo(forge, target, await forge.agent(projects=(target,)))
    for edit in (copy("a", from_project=source), copy("a", from_path=forge.web(source, "blob/main/a", "src/main/a"))):
        assert "outside ANYFORGE_PROJECTS" in await code.refused(edit)
        assert not any(source.partition("/")[2] in str(request.url) for request in code.agent.requests)


async def test_a_copy_from_a_private_project_into_a_public_one_publishes(forge):
    private, public = await forge.project({"a": "secret"}), await forge.project({"keep": "1"}, public=True)
    edit, person = copy("a", from_project=private), Person()
    for settings, words in (({"allow": ()}, "Unless ANYFORGE_ALLOW lists"), ({"deny": ("publish",)}, "DENY lists")):
        assert f"{words} publish" in await Repo(forge, public, await forge.agent(**settings)).refused(edit)
    code = Repo(forge, public, await forge.agent(allow=(), client=person.client))
    await code.commit(edit)
    assert f"and copies content that is not public: {private}" in person.asked[0]
    assert [line for line in person.asked[0].splitlines() if line.startswith("files")] == [
        'files[0].op: "copy"',
        'files[0].path: "a"',
        f'files[0].from_project: "{private}"',
    ]
    assert await code.read("a") == b"secret"
    await Repo(forge, private, await forge.agent(deny=("publish",))).commit(copy("keep", from_project=public))


@pytest.mark.only("standin")
async def test_a_question_shows_an_empty_or_false_value_that_changes_a_file(forge):
    project, person = await forge.project({"a": "one two"}), Person(agrees=False)
    code = Repo(forge, project, await forge.agent(ask=("push",), client=person.client))
    await code.refused({"op": "update", "path": "a", "old_text": "two", "content": "", "executable": False})
    assert {'files[0].content: ""', "files[0].executable: false"} <= set(person.asked[0].splitlines())
