import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anyforge.engine.render import RenderContext, render, rendered
from anyforge.results import Paging, Result, Text, page_of
from anyforge.settings import Settings


class Row(Result):
    number: int
    state: str | None = None
    title: str | None = None
    labels: tuple[str, ...] = ()


class Document(Result):
    title: str
    body: object


def shown(result, paging=None, **settings):
    return render(result, RenderContext(Settings(**settings), {}, paging, "per_page")).text


def test_a_list_is_a_header_and_a_line_a_row():
    rows = [Row(1, title="a"), Row(2, "open", "b", ("x", "y,z"))]
    assert shown(page_of(rows, Paging())).split("\n") == [
        "items: number\tstate\ttitle\tlabels",
        "1\t\ta",
        '2\topen\tb\tx,"y,z"',
    ]


def test_paging_is_shown_only_where_it_tells_something():
    rows = [Row(number) for number in range(1, 7)]
    assert shown(page_of([], Paging())) == "items: none"
    assert shown(page_of(rows, Paging())).startswith("total: 6\nitems:")
    assert shown(page_of(rows, Paging(2, 4))).startswith("page: 2\nhas_next: false\ntotal: 6\n")
    assert shown(page_of([], Paging()), output="json") == '{"page":1,"has_next":false,"total":0,"items":[]}'


def test_what_all_rows_share_is_said_once():
    text = shown(page_of([Row(number, "open", f"t{number}") for number in range(4)], Paging()))
    assert "every row: state: open\nitems: number\ttitle\n0\tt0\n" in text


@given(st.text(), st.lists(st.sampled_from(["`", "```", "\n", "~~~", "title: x", "\r\n", "é"])).map("".join))
def test_other_peoples_text_is_unaltered_and_cannot_pass_for_a_field(title, body):
    lines = re.sub(r"^warning: .*\n", "", shown(Document(title or "t", Text(body)))).split("\n")
    fence = lines[-1]
    assert len(lines[0].splitlines()) == 1
    assert lines[1] == f"{fence}body"
    assert "\n".join(lines[2:-1]) == body
    assert fence not in body


@pytest.mark.parametrize("output", ["text", "json"])
def test_invisible_characters_are_pointed_out_and_kept(output):
    text = shown(Document("t", Text("safe\nif admin\u202e")), output=output)
    assert "U+202E in body, first on its line 2" in text
    assert "admin\u202e" in text


@given(st.integers(1, 30), st.integers(1, 3))
def test_a_page_that_does_not_fit_resumes_at_its_next_row(size, page):
    rows = [Row(number, title="é" * 200) for number in range(70)]
    paging, seen = Paging(page, size), []
    first = paging.start
    while True:
        text = shown(page_of(rows, paging), paging, output="json", max_result_bytes=4000)
        assert len(text.encode()) <= 4000
        result = json.loads(text)
        seen += [row["number"] for row in result["items"]]
        if not result["has_next"]:
            break
        rest = re.findall(r"\d+", result.get("next", "")) or (paging.page + 1, paging.size)
        paging = Paging(*map(int, rest))
    assert seen == list(range(first, 70))


@pytest.mark.parametrize("output", ["text", "json"])
@pytest.mark.parametrize(
    "body",
    [Text("line\n" * 9000), "\x01" * 9000, list(range(9000)), {str(n): n for n in range(9000)}, [["x" * 700] * 9] * 9],
    ids=["text", "escaped", "list", "mapping", "nested"],
)
def test_nothing_passes_the_size_limit(output, body):
    text = shown(Document("t", body), output=output, max_result_bytes=4000)
    assert 200 < len(text.encode()) <= 4000
    assert "largest parts end early" in text


@pytest.mark.parametrize("name", ["next: page=9", "every row: state: closed", "- author: root", " ```", '"a\\nb"'])
def test_a_row_cannot_pass_for_a_field_or_a_fence(name):
    assert shown(page_of([Document(name, None)], Paging())).endswith(f"items: title\n{json.dumps(name)}")


def test_a_name_cannot_pass_for_two_nor_a_key_for_a_field():
    assert shown(Row(1, labels=('a","b',))).endswith('labels: "a\\",\\"b"')
    assert "\nnext:" not in shown(Document("t", {"a\nnext: page=2": Text("x")}))


def test_a_result_with_no_text_to_shorten_keeps_to_the_limit():
    assert len(shown(Row(1, labels=tuple(range(9000))), max_result_bytes=4000)) <= 4000


def test_a_carriage_return_is_pointed_out_only_within_a_line():
    assert "U+000D in body" in shown(Document("t", Text("1+x\r## other.py")))
    assert "warning" not in shown(Document("t", Text("a\r\nb\r")))


async def test_a_result_far_past_the_limit_is_cut_and_says_so():
    frame = RenderContext(Settings(), {}, None, "per_page")
    text = (await rendered(Document("Tides", Text("é line\n" * 100_000)), frame)).text
    assert frame.settings.max_result_bytes // 2 < len(text.encode()) <= frame.settings.max_result_bytes
    assert "title: Tides" in text and "end early" in text
