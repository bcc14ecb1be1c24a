import pytest

from anyforge.errors import ToolError
from anyforge.features.wiki.merges import merged
from anyforge.text import edits
from anyforge.text.edits import changed_lines, replace_passage, same_sha
from anyforge.text.encodings import encoding_of


@pytest.mark.parametrize(
    ("stored", "old", "new", "expected"),
    [
        ("\ufeffa\r\nb\r\nc", "a\nb", "x\ny", "\ufeffx\r\ny\r\nc"),
        ("a\r\nb\r\n", "b", "b\nc", "a\r\nb\r\nc\r\n"),
        ("a\nb\n", "a\r\nb", "x\r\ny", "x\ny\n"),
        ("a\r\nb\nc\n", "b\nc", "x\ny", "a\r\nx\ny\n"),
        ("a\r\nb\r\n", "a\r", "x\r", "x\r\nb\r\n"),
        ("a\r\nb\nc\r\nd", "a\nb\nc", "a\nb\nC", "a\r\nb\nC\r\nd"),
        ("a\nb\r\nc\n", "b", "b\nb2", "a\nb\r\nb2\r\nc\n"),
        ("x\ny\r\nz\r\n", "\nz\n", "\n", "x\ny\r\n"),
    ],
)
def test_an_edit_keeps_the_texts_line_ends(stored, old, new, expected):
    assert replace_passage(stored, old, new) == expected


def test_overlapping_occurrences_are_ambiguous():
    with pytest.raises(ToolError, match="more than once"):
        replace_passage("aaa", "aa", "b")


def test_a_lost_final_newline_counts_as_a_changed_line():
    assert changed_lines("a\nb\n", "a\nb") == (1, 1)


def test_a_sha_may_be_abbreviated_but_not_to_nothing():
    assert same_sha("ABCDEF1", "abcdef1234")
    assert not same_sha("a", "abcdef1234")
    assert not same_sha("abcdef1", None)


def test_replacing_everywhere_meets_either_line_end():
    assert replace_passage("a\r\nb\na\nb\n", "a\nb", "x\ny", everywhere=True).replace("\r", "") == "x\ny\nx\ny\n"
    with pytest.raises(ToolError, match="more than 10 MB"):
        replace_passage("a" * 100_000, "a", "b" * 1000, everywhere=True)


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ("A b c", "a B c", "A B c"),
        ("A b c", "A B c", "A B c"),
        ("a b c x", "a b c y", "a b c x y"),
        ("a b c x y", "a b c y", "a b c x y"),
        ("a c", "a b C", "a C"),
        ("a x b c", "a B c", "a x B c"),
        ("a X c", "a Y c", None),
        ("a c", "a Y c", None),
    ],
)
async def test_two_edits_merge_unless_they_change_one_line(ours, theirs, expected):
    assert await merged("a\nb\nc", ours.replace(" ", "\n"), theirs.replace(" ", "\n")) == (
        expected and expected.replace(" ", "\n")
    )


@pytest.mark.parametrize(
    ("opening", "encoding"),
    [(b"", "utf-8"), (b"a\0", None), ("\ufeffa".encode("utf-32-le"), "utf-32-le"), (b"\xff\xfe\x90d\0\0\1", None)],
)
def test_a_mark_alone_does_not_make_text(opening, encoding):
    assert encoding_of(opening) == encoding


def test_lines_are_counted_and_keep_their_ends_across_blocks(monkeypatch):
    monkeypatch.setattr(edits, "BLOCK_CHARACTERS", 3)
    assert changed_lines("a\na\nlong line\n\nb\rc\nend", "long line\na\n\n\nb\rc\nend\n") == (2, 2)
    assert edits.with_line_ends("a\r\nb\na\nc\r\nd\r\nz", "a\nnew\na\nb\nz") == "a\r\nnew\r\na\nb\nz"
