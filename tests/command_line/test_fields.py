"""`--fields`, and other words that a caller may guess."""

import json
import re

import pytest

pytestmark = pytest.mark.unrecorded


async def test_a_picked_column_is_filled_or_refused(forge, shell):
    project = await forge.project({"a": "one\n"})
    await forge.commit(project, {"b": "two\n"}, branch="fix", start="main")
    shell.check_out(project, "fix")
    await shell("mr create Fix --draft")
    row = json.loads(await shell("mr list --all --json createdAt,created,isDraft,mergeable"))
    assert re.fullmatch(r"\d{4}-\d\d-\d\d", row.pop("created")) and row.pop("createdAt")
    assert row == {"isDraft": True, "mergeable": False}
    assert await shell("mr ready --fields state,draft") == "open\tfalse\n"
    assert await shell("mr get --fields draft") == "false\n"
    assert "fix\t1\n" in await shell("ref branches --fields name,ahead")
    assert "needs --with-status" in await shell.refusal("mr list --fields ci --no-with-status", 2)
    assert "cannot be 'merged_at'" in await shell.refusal("ref branches --fields name,merged_at", 2)
    assert "source_branch" not in await shell.refusal("issue list --fields number,ci", 2)
    assert "(--include-inherited adds" in await shell("people members")
    assert await shell("api find list hooks") == await shell("api find 'list hooks'")
