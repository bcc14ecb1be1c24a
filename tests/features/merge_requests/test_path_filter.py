"""`list` with `path`."""

import pytest

from anyforge.features.merge_requests.tools import path_filter
from features.merge_requests.helpers import open_merge_request, until_checked

CHANGES = ({"src/fares.py": "1\n"}, {"docs/fares.md": "1\n"}, {"src/fares.py": "2\n", "src/night.py": "1\n"})


@pytest.fixture
async def three(forge, tracker):
    for index, files in enumerate(CHANGES):
        until_checked(forge, await open_merge_request(forge, tracker.project, files, branch=f"b{index}"))
    return tracker.requests


def one_page(rows):
    return lambda request: rows if request.url.params.get("page", "1") == "1" else []


def numbers(page):
    return [row["number"] for row in page["items"]]


async def test_a_file_a_folder_or_a_glob_narrows_the_list(three):
    for path, expected in {"./src/fares.py": [3, 1], "docs/": [2], "night.*": [3], "**/*.{md,txt}": [2]}.items():
        page = await three.call("list", path=path)
        assert (numbers(page), page["total"], page.get("note")) == (expected, len(expected), None)
    nothing = await three.call("list", path="fares.py")
    assert numbers(nothing) == [] and "Nearest: 'src/fares.py'" in nothing["note"]
    assert numbers(await three.call("list", path="src", per_page=1, page=2)) == [1]


@pytest.mark.only("standin")
@pytest.mark.parametrize(("bound", "per_page"), [(1, 20), (2, 20), (100, 1)])
async def test_next_goes_on_where_the_scan_or_the_page_ended(three, monkeypatch, bound, per_page):
    monkeypatch.setattr(path_filter, "REQUESTS_A_CALL", bound)
    pages = [await three.call("list", path="src", per_page=per_page)]
    while pages[-1]["has_next"]:
        place = dict(part.split("=") for part in pages[-1]["next"].split())
        pages.append(await three.call("list", path="src", per_page=per_page, **place))
    assert [number for page in pages for number in numbers(page)] == [3, 1]
    assert (f"The scan stopped after !{4 - bound}" in pages[0].get("note", "")) == (bound < 3)


async def test_a_rename_counts_and_a_request_whose_files_cannot_be_read_is_named(mock):
    pulls = [{"number": number, "title": "Fix", "state": "open", "base": {"ref": "main"}} for number in (2, 1)]
    renamed = [{"filename": "b.py", "previous_filename": "a.py", "status": "renamed"}]
    agent = await mock("forgejo", {"GET /repos/o/r/pulls": one_page(pulls), "GET .*/pulls/1/files": one_page(renamed)})
    page = await agent.call("browse_merge_requests", action="list", projectId="o/r", path="a.py")
    assert numbers(page) == [1] and "total" not in page
    assert page["note"] == "Not all the files of !2 could be read, so they may change it too."
