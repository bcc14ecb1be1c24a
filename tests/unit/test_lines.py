import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anyforge.errors import ToolError
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.lines import LineRange, LineSlicer, slice_lines

TEXTS = st.text(st.sampled_from('ab"é日🙂\n\n\r\x0c\u2028'), max_size=120)
ROOMY = ByteBudget(10_000)


@given(TEXTS, st.integers(1, 30), st.integers(1, 30), st.integers(1, 9))
def test_a_range_is_the_same_however_the_text_arrives(text, start, length, piece):
    lines = text.split("\n")
    slicer = LineSlicer(LineRange(start, start + length - 1), ROOMY)
    for position in range(0, len(text), piece):
        slicer.feed(text[position : position + piece])
    if start > len(lines):
        with pytest.raises(ToolError, match=f"has {len(lines)} lines"):
            slicer.finish()
        return
    excerpt = slicer.finish()
    assert excerpt.text.split("\n") == lines[start - 1 : start - 1 + length]
    assert excerpt.total_lines == len(lines)


@given(TEXTS, st.integers(16, 40), st.booleans())
def test_following_next_joins_back_to_the_text(text, size, escaped):
    budget, wanted, joined = ByteBudget(size, escaped), LineRange(), ""
    while True:
        excerpt = slice_lines(text, wanted, budget)
        assert budget.fits(excerpt.text)
        joined += excerpt.text
        if not excerpt.next:
            break
        rest = {name: int(value) for name, value in re.findall(r"(\w+)=(\d+)", excerpt.next)}
        joined += "" if "offset" in rest else "\n"
        wanted = LineRange(rest["start_line"], None, rest.get("offset", 0))
    assert joined == text


def test_an_inverted_range_and_an_offset_past_the_line_are_errors():
    with pytest.raises(ToolError, match="start_line 3 is after end_line 2"):
        slice_lines("a\nb\nc", LineRange(3, 2), ROOMY)
    with pytest.raises(ToolError, match="past the end of line 1"):
        slice_lines("ab\ncdef", LineRange(1, None, 4), ROOMY)
