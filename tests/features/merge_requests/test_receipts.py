"""An update's receipt says what became of each field, so that nobody need read the request again."""

import pytest


@pytest.mark.only("standin")
async def test_the_end_of_a_draft_and_of_the_last_assignee_are_said(tracker, opened):
    async def update(**fields):
        return await tracker.requests.call("update", number=opened.number, **fields)

    assert (await update(state="draft", assignees=["alice"]))["draft"] is True
    ready = await update(state="ready", remove_assignees=["alice"])
    assert (ready["state"], ready["draft"], ready["cleared"]) == ("open", False, ["assignees"])
    assert not {"state", "draft"} & set(await update(title="Other"))
