"""Questions about history that take one call: changed text, counts, and authors by their proper names."""

import random
import subprocess

import httpx2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anyforge.errors import ToolError
from anyforge.features.commits.changed_text import posix_pattern
from anyforge.text.mailmap import Mailmap
from features.commits.helpers import Step, numbers, project_with

MAILMAP = "Ann Author <dev10@example.org> <DEV3@example.org>\n"
HISTORY = [
    Step("Start", {"app.py": numbers(1, 20), ".mailmap": MAILMAP}),
    Step("Add a limit", {"app.py": numbers(1, 20, {3: "LIMIT = 10\n"})}, author="ann"),
    Step(
        "Raise it",
        {"app.py": numbers(1, 20, {3: "LIMIT = 20\n"})},
        author="Bob Builder",
        branch="work",
        after="Add a limit",
    ),
    Step("Document", {"docs/a.md": "--output=LIMIT\n"}),
    Step("Merge", {"app.py": numbers(1, 20, {3: "LIMIT = 20\n"})}, merges="Raise it"),
    Step("Move", {"app.py": None, "src/app.py": numbers(1, 20, {3: "LIMIT = 20\n"})}),
    Step("Drop it", {"src/app.py": numbers(1, 20)}, author="Bob Builder"),
]


@pytest.fixture
async def ask(forge, agent, tmp_path):
    project = await project_with(forge, tmp_path, *HISTORY)

    async def ask(action, *columns, **arguments):
        found = await agent.call("browse_commits", action=action, projectId=project, **arguments)
        return [" ".join(str(row[name]) for name in columns) for row in found["items"]] if columns else found

    return ask


async def test_the_commits_that_added_or_removed_a_text(ask):
    assert await ask("list", "title", changed_text="LIMIT") == ["Drop it", "Document", "Add a limit"]
    assert await ask("list", "title", changed_text="LIMIT", path="src/app.py") == ["Drop it", "Add a limit"]
    assert await ask("list", "title", changed_text="--output=") == ["Document"]
    by_pattern = await ask("list", "title", changed_text=r"^LIMIT = \d+$", regex=True)
    assert by_pattern == ["Drop it", "Raise it", "Add a limit"]
    assert await ask("list", "title", changed_text="= 20", first_parent=True) == ["Drop it", "Merge"]
    first = await ask("list", changed_text="LIMIT", per_page=2)
    rest = dict(pair.split("=") for pair in first["next"].replace(",", "").split())
    assert await ask("list", "title", changed_text="LIMIT", **{"per_page": 2} | rest) == ["Add a limit"]


async def test_commits_are_counted_by_author_file_and_month(ask):
    assert await ask("count", "author", "commits") == ["Ann Author 5", "Bob Builder 2"]
    assert await ask("count", "author", "commits", merges="none", last=3) == ["Ann Author 2", "Bob Builder 1"]
    assert await ask("count", "file", "commits", by="file", per_page=2) == ["app.py 4", "src/app.py 2"]
    assert await ask("count", "file", "commits", by="file", path="docs") == ["docs/a.md 1"]
    assert await ask("count", "month", "commits", by="month", author="bob") == ["2024-01 2"]
    assert (await ask("count", since="2024-01-06"))["commits"] == 2
    assert await ask("list", "title", merges="only") == ["Merge"]


async def test_an_author_has_one_name_in_every_action(ask):
    assert set(await ask("list", "author")) == {"Ann Author", "Bob Builder"}
    assert "Add a limit" in await ask("list", "title", author="Ann Author")
    assert set(await ask("compare", "author", base="work~2", head="work")) == {"Ann Author", "Bob Builder"}
    assert await ask("blame", "author", path="app.py", ref_name="work~1", start_line=3, end_line=3) == ["Ann Author"]
    commit = await ask("get", sha="work~1")
    assert (commit["author"], commit["email"]) == ("Ann Author", "dev10@example.org")


async def test_blame_looks_past_the_commits_that_a_project_ignores(forge, agent, tmp_path):
    project = await project_with(forge, tmp_path, Step("Write", {"a.py": "a=1\n"}), Step("Format", {"a.py": "a = 1\n"}))
    sha = (await agent.call("browse_commits", action="get", projectId=project, sha="main"))["sha"]
    listed = f"# Formatting\r\n{sha.upper()}  # black\r\n{'1' * 40}\r\nnot a sha\r\n"
    forge.push(project, {".git-blame-ignore-revs": listed})
    found = await agent.call("browse_commits", action="blame", projectId=project, path="a.py")
    assert [row["title"] for row in found["items"]] == ["Write"]


@pytest.mark.parametrize(
    ("typed", "posix"),
    [(r"\d+?\.\D", r"[0-9]+\.[^0-9]"), (r"[\w\.]\\d\b", r"[[:alnum:]_.]\\d\b"), ("[(?]a?", "[(?]a?")],
)
def test_a_regex_is_put_in_gits_syntax(typed, posix):
    assert posix_pattern(typed) == posix


@pytest.mark.parametrize("typed", ["(?i)a", r"(a)\1", r"[\D]", r"\p{L}"])
def test_a_regex_that_git_would_misread_is_refused(typed):
    with pytest.raises(ToolError, match="POSIX"):
        posix_pattern(typed)


NAMES, EMAILS = st.sampled_from(["", "Ann", "ann", "Bo B"]), st.sampled_from(["<a@x>", "<A@x>", "<b@x>"])
PEOPLE = st.builds("{} {}".format, NAMES, EMAILS)


@settings(max_examples=25)
@given(st.lists(st.lists(PEOPLE, min_size=1, max_size=2).map(" ".join), max_size=5), st.lists(PEOPLE, min_size=4))
def test_a_mailmap_is_read_as_git_reads_it(tmp_path_factory, entries, people):
    folder, text = tmp_path_factory.mktemp("mailmap"), "\n".join(entries) + "\n"
    subprocess.run(["git", "init", "-q", "--template=", folder], check=True)
    (folder / ".mailmap").write_text(text)
    by_git = subprocess.check_output(["git", "check-mailmap", *people], cwd=folder, text=True).splitlines()
    ours = [Mailmap(text).author(name.strip(), email) for name, email in (one[:-1].split("<") for one in people)]
    assert [f"{name} <{email}>".strip() for name, email in ours] == by_git


@pytest.mark.only("gitlab")
async def test_a_large_file_is_named_and_not_fetched_for_a_changed_text(forge, agent, tmp_path):
    large = "LIMIT\n" + random.Random(1).randbytes(1_000_000).hex()
    steps = Step("Start", {"a.py": "LIMIT\n"}), Step("Data", {"data.bin": large}), Step("Drop", {"a.py": "\n"})
    call = {"action": "list", "projectId": await project_with(forge, tmp_path, *steps), "changed_text": "LIMIT"}
    found = await agent.call("browse_commits", **call)
    assert [row["title"] for row in found["items"]] == ["Drop", "Start"] and "large: data.bin" in found["note"]
    assert 0 < sum(file.stat().st_size for file in (tmp_path / "user-cache").rglob("*.pack")) < 100_000


async def test_a_token_that_git_and_the_api_both_refuse_is_called_wrong(mock):
    agent = await mock("forgejo", {".*": lambda _: httpx2.Response(401, json={"message": "token is expired"})})
    assert "Unauthorized" in await agent.error("browse_commits", action="count", projectId="o/r")


@pytest.mark.only("standin")
async def test_a_files_origin_is_told_only_as_far_as_it_is_known(forge, agent, tmp_path):
    project = await project_with(
        forge,
        tmp_path,
        Step("Start", {"old/a.txt": "a\n"}),
        Step("Add", {"new.txt": "new\n"}, branch="work", after="Start"),
        Step("Drop", {"old/a.txt": None}),
        Step("Merge", {"new.txt": "new\n"}, merges="Add"),
    )

    async def listed(path, **arguments):
        found = await agent.call("browse_commits", action="list", projectId=project, path=path, **arguments)
        return found["items"][-1]["sha"], found.get("note")

    sha, note = await listed("new.txt")
    assert note == f"The file was added in {sha}."
    sha, note = await listed("new.txt", first_parent=True)
    assert note == f"The file came in with the merge {sha}."
    assert "The file" not in (await listed("old"))[1]
