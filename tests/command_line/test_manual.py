"""The manual's examples run and print what it shows, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from features.ci.helpers import finish

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCED = re.compile(r"^(`{3,})(\w*)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)
DATE = re.compile(r"\d{4}-\d\d-\d\d")
PROJECT = "acme/app"
LOG = ["$ pytest", "tests/test_shop.py:4: AssertionError", "FAILED tests/test_shop.py::test_total - assert 2 == 3"]


def examples():
    """Yield the page, the command and the shown output of each `$ anyforge` in a console block."""
    for page in PAGES:
        for _, language, block in FENCED.findall(page.read_text("utf-8")):
            if language == "console":
                for example in re.split(r"^\$ anyforge ", block.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
                    yield page.name, *example.split("\n", 1)


def shape(output):
    """Return an output's field names, columns and fences, without their values."""
    names = []
    for line in FENCED.sub(r"\2: ", output).splitlines():
        fields = re.findall(r"(?:^|^- |\t)(\w+):(?: |$)", line)
        is_heading = len(fields) == 1 and ("\t" in line or fields == ["items"])
        names += [DATE.sub("DATE", line)] if is_heading else fields
    return names


async def set_scene(forge, shell):
    """Make the project of the examples, and check out the branch of its merge request."""
    group = await forge.api("GET", "/namespaces/acme")
    await forge.api("POST", "/projects", {"path": "app", "namespace_id": group["id"], "description": "The shop"})
    await forge.add_member(PROJECT, writes=False)
    shop = "def total(prices):\n    return sum(prices)\n"
    await forge.commit(PROJECT, {"README.md": "# App\n", "shop.py": shop}, message="Add the shop")
    finish(forge, PROJECT, test=("success", ["fine"]))
    shell.check_out(PROJECT, "fix")
    for line in (
        "ref create-tag v1.0",
        "issue create-label bug",
        "issue create-milestone v1.1 --due-date 2030-03-31",
        "issue create 'Wrong total' --body 'The fee is counted.' --milestone v1.1",
        "issue create 'Slow checkout'",
        "wiki create Checklist '[ ] Tag'",
    ):
        await shell(line)
    await forge.api("POST", f"{forge.route(PROJECT)}/issues/1/notes", {"body": "@alice It is."}, user="bob")
    changed = {"shop.py": shop.replace("sum(prices)", "sum(prices[1:])")}
    await forge.commit(PROJECT, changed, branch="fix", start="main", update=["shop.py"], message="Skip the fee")
    await shell("mr create 'Skip the fee' --body 'Fixes #1.'")
    finish(forge, PROJECT, "fix", lint=("success", ["fine"]), test=("failed", LOG))


@pytest.mark.only("gitlab")
@pytest.mark.unrecorded
async def test_the_examples_print_what_the_manual_shows(forge, shell, no_pauses):
    await set_scene(forge, shell)
    compared = set()
    for page, line, shown in examples():
        result = await shell.run(line)
        # The scene's pipeline has failed, which is exit code 3.
        assert result.exit_code == (3 if line.startswith("ci ") else 0), (page, line, result.output)
        if shown:
            assert shape(shown) == shape(result.stdout) != [], (page, line, result.stdout)
            compared.add(page)
    assert "README.md" in compared


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_and_anchors_resolve():
    broken = []
    for page in [*PAGES, ROOT / "CHANGELOG.md", ROOT / "AGENTS.md"]:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
