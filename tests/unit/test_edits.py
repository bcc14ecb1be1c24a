import pytest

from anyforge.errors import ToolError
from anyforge.text.edits import changed_lines, replace_once, same_sha


@pytest.mark.parametrize(
    ("stored", "old", "new", "expected"),
    [
        ("\ufeffa\r\nb\r\nc", "a\nb", "x\ny", "\ufeffx\r\ny\r\nc"),
        ("a\r\nb\r\n", "b", "b\nc", "a\r\nb\r\nc\r\n"),
        ("a\nb\n", "a\r\nb", "x\r\ny", "x\ny\n"),
        ("a\r\nb\nc\n", "b\nc", "x\ny", "a\r\nx\ny\n"),
        ("a\r\nb\r\n", "a\r", "x\r", "x\r\nb\r\n"),
    ],
)
def test_an_edit_keeps_the_texts_line_ends(stored, old, new, expected):
    assert replace_once(stored, old, new) == expected


def test_overlapping_occurrences_are_ambiguous():
    with pytest.raises(ToolError, match="more than once"):
        replace_once("aaa", "aa", "b")


def test_a_lost_final_newline_counts_as_a_changed_line():
    assert changed_lines("a\nb\n", "a\nb") == (1, 1)


def test_a_sha_may_be_abbreviated_but_not_to_nothing():
    assert same_sha("ABCDEF1", "abcdef1234")
    assert not same_sha("a", "abcdef1234")
    assert not same_sha("abcdef1", None)
