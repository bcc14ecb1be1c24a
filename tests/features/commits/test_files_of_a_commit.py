"""The files that `get` lists beside a commit's message."""

import pytest

from features.commits.helpers import numbers


@pytest.mark.only("standin")
async def test_they_push_no_line_of_a_long_message_off_the_page(forge, agent):
    project, message = await forge.project({"a.txt": "a\n"}), numbers(1, 9000) + "End"
    await forge.commit(project, {f"{'deep/' * 25}{n}.txt": "x\n" for n in range(20)}, message=message)
    first, second = [
        await agent.call("browse_commits", action="get", projectId=project, sha="main", page=page) for page in (1, 2)
    ]
    assert "cut" not in first and (first["message"] + second["message"]).strip() == message
    assert "diff lists all its 20 files" in first["note"]
