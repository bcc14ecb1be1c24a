from typing import Any

import pytest

from anyforge import limits
from anyforge.client.decoding import decode, decoded
from anyforge_api.forgejo.models import Issue


def test_an_odd_field_or_row_costs_only_itself():
    body = b'[{"number": 1, "title": {"odd": true}, "user": {"login": "a", "id": []}}, "odd", null, {"number": "2"}]'
    first, second = decode(body, list[Issue])
    assert (first.number, first.title, first.user.login, second.number) == (1, None, "a", 2)


def test_a_reply_of_the_wrong_shape_is_not_taken_for_an_empty_list():
    assert decode(b'{"message": "sign in"}', list[Issue]) is None
    assert decode(b"null", list[Issue]) == []


@pytest.mark.parametrize("kind", [list[Issue], Issue, Any, bytes])
@pytest.mark.parametrize(
    "body",
    [
        b'[{"number": 1, "title": {}}, "odd", null, {"title": "\xff"}]',
        b"null",
        b"[]",
        b'{"number": "1", "title": [], "user": {"id": {}}, "labels": [{"name": "a"}, 7, null], "assignees": null}',
    ],
)
async def test_a_large_reply_is_decoded_alike_in_a_thread(monkeypatch, body, kind):
    monkeypatch.setattr(limits, "BYTES_ON_THE_LOOP", 0)
    assert await decoded(body, kind) == decode(body, kind)
