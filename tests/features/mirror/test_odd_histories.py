"""An odd history is answered as git answers it, and is not taken for damage."""

import pytest

from features.commits.helpers import Step, numbers, project_with

pytestmark = pytest.mark.only("standin")


@pytest.fixture
def browse(agent, mirrors):
    seen = set()

    async def ask(project, action, *, fails=False, **arguments):
        call = agent.error if fails else agent.call
        answer = await call("browse_commits", action=action, projectId=project, **arguments)
        seen.update(mirrors.glob("*-*"))
        assert len(seen) == 1 and all(folder.exists() for folder in seen)
        return answer

    return ask


def titles(answer):
    return [row["title"] for row in answer["items"]]


async def test_a_tag_may_name_a_file_or_a_folder(forge, browse, tmp_path):
    project = await project_with(forge, tmp_path, Step("One", {"d/a": "1\n"}), Step("Two", {"d/a": "2\n"}))
    repository = forge.standin.state.project(project).repository
    for name, target in (("key", "main:d/a"), ("snapshot", "main^{tree}")):
        repository.run("tag", name, target)
    for path in ({"merges": "none"}, {"path": "d/a"}, {"path": "d"}):
        assert titles(await browse(project, "list", all=True, **path)) == ["Two", "One"]
    assert "'key' names a blob" in await browse(project, "compare", base="key", fails=True)
    assert "'key' names a blob" in await browse(project, "blame", ref="key", path="d/a", fails=True)
    assert titles(await browse(project, "blame", path="d/a")) == ["Two"]


@pytest.mark.parametrize("last", [20, 21], ids=["exactly", "with an edit"])
async def test_a_file_is_followed_to_a_name_that_is_not_utf8(forge, browse, last):
    project = await forge.project()

    def commit(title, *changes):
        heading = b"commit refs/heads/main\ncommitter A <a@example.org> 1 +0000\ndata %d\n%s\n" % (len(title), title)
        return heading + b"".join(changes)

    def written(name, text):
        return b"M 100644 inline %s\ndata %d\n%s\n" % (name, len(text), text.encode())

    script = commit(b"One", written(b"caf\xe9", numbers(1, 19))) + commit(b"Two", written(b"caf\xe9", numbers(1, 20)))
    script += commit(b"Three", b"D caf\xe9\n", written(b"cafe", numbers(1, last)))
    forge.standin.state.project(project).repository.run("fast-import", "--quiet", stdin=script)
    assert titles(await browse(project, "blame", path="cafe"))[:2] == ["One", "Two"]
    history = await browse(project, "list", path="cafe")
    assert (sorted(titles(history)), "caf\ufffd" in history["note"]) == (["One", "Three", "Two"], True)
    diff = await browse(project, "diff", base="main~1", sha="main", path="cafe")
    assert [row["status"] for row in diff["items"]] == ["renamed"]


async def test_blame_crosses_a_merge_whose_parents_differ_only_in_mode(forge, browse, tmp_path):
    steps = (
        Step("One", {"run": "a\n"}),
        Step("Side", {"run": ("100755", "a\nb\nc\n")}, branch="side", after="One"),
        Step("Two", {"run": "a\nb\n"}),
        Step("Three", {"run": "a\nb\nc\n"}),
        Step("Merge", {"run": ("100755", "a\nb\nc\n")}, merges="Side"),
    )
    project = await project_with(forge, tmp_path, *steps)
    assert titles(await browse(project, "blame", path="run")) == ["One", "Two", "Three"]
