"""Reading a pull request's timeline, whose pages are thinned after they are cut and which has no total."""

import pytest

from features.merge_requests.test_merging_mocked import PLACE, PULL

LABELLED, INLINE = {"type": "label"}, {"type": "code"}
ARMED = {"type": "pull_scheduled_merge", "user": {"login": "bob"}}


@pytest.mark.parametrize("largest", [5, 8, 20, 50])
@pytest.mark.parametrize("inline", [0, 30, 120])
async def test_the_last_event_is_read_whatever_the_servers_page_size(mock, largest, inline):
    events = [LABELLED] * 6 + [INLINE] * inline + [LABELLED] * 7 + [ARMED]

    def timeline(request):
        page = int(request.url.params["page"])
        return [event for event in events[(page - 1) * largest : page * largest] if event != INLINE]

    replies = {
        "GET /repos/o/r/pulls/1": PULL,
        "GET .*/reviews": [{"id": 1, "state": "COMMENT", "comments_count": inline}],
        "GET .*/timeline": timeline,
        "GET .*/commits": [],
        "GET /settings/api": {"max_response_items": largest},
    }
    agent = await mock("forgejo", replies)
    for _ in range(2):
        assert (await agent.call("browse_merge_requests", action="get", **PLACE))["auto_merge"] == "armed by bob"
    # The second call remembers the size.
    assert not any(request.url.path.endswith("/settings/api") for request in agent.requests)
