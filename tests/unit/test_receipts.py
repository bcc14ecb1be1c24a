import pytest

from anyforge.engine.receipts import in_brief
from anyforge.engine.text_layout import as_text

SHA = "0123456789abcdef0123456789abcdef01234567"


@pytest.mark.parametrize(
    ("receipt", "is_whole"),
    [
        ({"sha": SHA}, False),
        ({"merge_commit_sha": SHA}, False),
        ({"head_sha": SHA}, True),
        ({"previous_sha": SHA}, True),
        ({"previous_head_sha": SHA}, True),
        ({"deleted": "branch", "sha": SHA}, True),
    ],
)
def test_a_sha_is_whole_where_it_guards_or_undoes_a_write(receipt, is_whole):
    text = as_text(in_brief(receipt, {}))
    assert (SHA[:10] in text, SHA in text) == (True, is_whole)
