import re
import tracemalloc

import httpx2
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from anyforge.text.byte_budget import ByteBudget
from anyforge.text.diffs import WantedFiles, lines_of, spans
from anyforge.text.git_diffs import DiffReader
from features.commits.helpers import Step, write_history
from standin.git import Repository

LINES = st.sampled_from(
    ["a", "b", "c", "", " ", "+", "-", "++ b/x", "-- a/x", "@@ -1 +1 @@", "\\ x", "diff --git a/x b/x", "x\r", "\x0cé"]
)
NAMES = st.text(st.sampled_from('ab /"\\\té日\n+@'), min_size=1, max_size=6).filter(lambda name: all(name.split("/")))


@st.composite
def versions(draw):
    """Two texts that share most of their lines, so that the diff has several hunks."""
    old = [f"{line}{n}" if n % 3 else line for n, line in enumerate(draw(st.lists(LINES, max_size=40)))]
    new = list(old)
    for at, removed, added in draw(
        st.lists(st.tuples(st.integers(0, 40), st.integers(0, 3), st.lists(LINES, max_size=3)), max_size=4)
    ):
        new[at : at + removed] = added
    return tuple("\n".join(lines) + draw(st.sampled_from(["", "\n"])) for lines in (old, new))


def read(text, piece=1 << 20, *paths):
    reader = DiffReader(WantedFiles(*paths))
    for start in range(0, len(text), piece):
        reader.feed(text[start : start + piece])
    return reader.finish().files


def split(text):
    return text.removesuffix("\n").split("\n") if text else []


def assert_positions_match(hunks, old, new):
    before, after = split(old), split(new)
    lines = [line for line in lines_of(hunks) if line.old or line.new]
    for line in lines:
        assert line.old is None or before[line.old - 1] == line.text[1:]
        assert line.new is None or after[line.new - 1] == line.text[1:]
    removed, added = {n.old for n in lines if not n.new}, {n.new for n in lines if not n.old}
    kept_before = [(n, text) for n, text in enumerate(before, 1) if n not in removed]
    kept_after = [(n, text) for n, text in enumerate(after, 1) if n not in added]
    assert [text for _, text in kept_before] == [text for _, text in kept_after]
    pairs = {(first[0], second[0]) for first, second in zip(kept_before, kept_after, strict=True)}
    assert {(line.old, line.new) for line in lines if line.old and line.new} <= pairs
    return len(added), len(removed)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return Repository(tmp_path_factory.mktemp("diffs") / "scratch.git")


@given(versions(), NAMES, NAMES, st.booleans(), st.integers(1, 40))
@example(("a\n", "b\n"), "a b/a", "a b/a", False, 1)
def test_positions_names_and_counts_match_gits_diff(repository, texts, old_name, new_name, quote, piece):
    old, new = texts
    (repository.path / "refs/heads/main").unlink(missing_ok=True)
    write_history(repository, [Step("Old", {old_name: old}), Step("New", {old_name: None} | {new_name: new})])
    files = read(repository.run("-c", f"core.quotePath={quote}", "diff", "-M", "main~", "main"), piece)
    expected = set() if (old_name, old) == (new_name, new) else {old_name, new_name}
    assert {path for file in files for path in (file.path, file.old_path)} == expected
    for file in files:
        sides = "" if file.status == "added" else old, "" if file.status == "deleted" else new
        assert assert_positions_match(file.hunks, *sides) == (file.added, file.removed)


@given(st.text(st.sampled_from('ab"日🙂\n\n\r\0'), max_size=200), st.integers(20, 60), st.booleans())
def test_parts_fit_and_join_back(text, size, escaped):
    budget = ByteBudget(size, escaped)
    parts = list(budget.parts(text))
    assert "".join(parts) == text and all(part and budget.fits(part) for part in parts)


def test_spans():
    assert (spans([1, 2, 3, 7, 9, 10]), spans([]), spans(range(1, 9, 2), 2)) == ("1-3, 7, 9-10", "none", "1, 3, …")


def added(path, lines):
    body = "".join(f"+{line}\n" for line in lines)
    header = f"diff --git a/{path} b/{path}\nnew file mode 100644\n--- /dev/null\n+++ b/{path}"
    return f"{header}\n@@ -0,0 +1,{len(lines)} @@\n{body}"


def test_a_root_commits_message_is_not_part_of_its_diff():
    text = "commit abc\nAuthor: A\n\n    diff --git a/x b/x\n    +1\n\n" + added("a", ["one"])
    assert [(file.path, file.added) for file in read(text.encode())] == [("a", 1)]


@pytest.fixture
def forge_with(mock):
    async def start(content, **settings):
        def reply(_):
            return httpx2.Response(200, content=content() if callable(content) else content.encode())

        return await mock("forgejo", {r"GET .*\.diff": reply}, **settings)

    return start


CALL = {"action": "diff", "projectId": "o/r", "sha": "abc1234"}


async def pages(agent, **arguments):
    found = []
    while not found or found[-1]["has_next"]:
        found.append(await agent.call("browse_commits", **CALL, **arguments, page=len(found) + 1))
        assert "cut" not in found[-1]
    return found


async def test_huge_and_generated_files_do_not_crowd_out_the_rest(forge_with):
    files = {
        "a/huge.sql": [f"row {n} " * 4 for n in range(3000)],
        "a/large.py": ["x" * 50] * 800,
        "package-lock.json": ["{}" * 20] * 200,
        "small.lock": ["one"],
        "z.py": ["last"],
    }
    agent = await forge_with("".join(added(*file) for file in files.items()))
    (page,) = await pages(agent)
    notes = {row["path"]: row.get("note") for row in page["items"]}
    assert notes["a/huge.sql"] == "not shown; read it by path" and notes["package-lock.json"].startswith("generated")
    assert re.findall("^## (.*)", page["diff"], re.M) == ["small.lock", "z.py", "a/large.py"]
    for path in ("a/huge.sql", "./package-lock.json"):
        shown = [line for page in await pages(agent, path=path) for line in page["diff"].split("\n")[1:]]
        assert shown[1:] == [f"{n}+{line}" for n, line in enumerate(files[path.removeprefix("./")], 1)]


async def test_one_line_longer_than_a_result_is_resumed(forge_with):
    agent = await forge_with(added("app.min.js", ['"é' * 40_000]))
    parts = [page["diff"].removeprefix("## app.min.js\n") for page in await pages(agent, path="app.min.js")]
    assert "".join(parts).replace("…", "") == "@@1+" + '"é' * 40_000


async def test_a_thousand_files_come_once_each_and_whole(forge_with):
    paths = [f"src/{n}.py" for n in range(1000)]
    agent = await forge_with("".join(added(path, [path * 8] * 5) for path in paths))
    found = await pages(agent, per_page=1000)
    assert [row["path"] for page in found for row in page["items"]] == paths
    assert sum(page["diff"].count("\n5+src/") for page in found) == found[0]["total"] == 1000


async def test_a_diff_past_the_reply_limit_is_streamed(forge_with):
    async def content():
        yield added("dump.sql", []).encode()
        for _ in range(40):
            yield (b"+" + b"x" * 1022 + b"\n") * 1024
        yield added("z.py", ["last"]).encode()

    agent = await forge_with(content)
    await agent.error("browse_commits", action="get", projectId="o/r", sha="warm-up")
    tracemalloc.start()
    try:
        (page,) = await pages(agent)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (page["items"][0]["added"], page["diff"]) == (40 * 1024, "## z.py\n@@\n1+last")
    assert peak < 30 * 2**20


def test_a_named_file_past_the_limit_ends_on_a_line_and_says_so():
    (file,) = read(added("dump.sql", ["x" * 999] * 3000).encode(), 70_000, "dump.sql")
    assert (file.added, file.missing[:19]) == (3000, "only its first 2 MB")
    assert {line.text for line in lines_of(file.hunks)} == {"@@", "+" + "x" * 999}
