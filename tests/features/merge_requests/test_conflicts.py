"""Resolving a request's conflicts. A push holds the present time, so no cassette can match it."""

import pytest

from features.files.helpers import Code

pytestmark = pytest.mark.unrecorded

TEXT = "".join(f"line {number}\n" for number in range(1, 11))


@pytest.mark.parametrize("in_a_fork", [False, True])
async def test_conflicts_are_shown_and_resolved_in_one_merge_commit(forge, in_a_fork):
    code = Code(forge, await forge.project({"a.txt": TEXT, "gone": "x\n", "old": TEXT * 2}))
    user = "bob" if in_a_fork else "alice"
    source, agent = await code.readable_fork() if in_a_fork else code, await forge.agent(user)
    files = {"a.txt": TEXT.replace("line 5", "ours"), "gone": "changed\n", "old": TEXT * 2 + "end\n"}
    head = await forge.commit(source.project, files, branch="topic", start="main", update=files, user=user)
    number = await code.open_request("topic", fork=source.project if in_a_fork else None, user=user)
    call = {"projectId": code.project, "number": number}
    assert (await agent.call("browse_merge_requests", action="conflicts", **call))["items"] == []

    files = {"a.txt": TEXT.replace("line 5", "theirs"), "gone": None, "old": None, "new": TEXT * 2, "d/x": b"\0x"}
    await forge.commit(code.project, files, update=["a.txt"])
    text, whole = (await agent.call("browse_merge_requests", action="conflicts", **call))["items"]
    marked = "line 3\nline 4\n<<<<<<< ours\nours\n||||||| base\nline 5\n=======\ntheirs\n>>>>>>> theirs\nline 6\nline 7"
    assert text == {"path": "a.txt", "hunk": 1, "line": 5, "text": marked}
    assert (whole["path"], "deleted in theirs" in whole["whole_file"]) == ("gone", True)

    call["action"] = "update_branch"
    given = [{"path": "a.txt", "content": "both"}, {"path": "gone", "take": "theirs"}]
    target = await forge.commit(code.project, {"later": "l"})
    assert "has moved since" in await agent.error("manage_merge_request", **call, resolutions=given)
    assert "<<<<<<< ours" in await agent.error("manage_merge_request", **call)
    assert (await source.refs("branches"))["topic"] == head
    made = await agent.call("manage_merge_request", **call, resolutions=given)
    assert (made["hunks_resolved"], (await source.refs("branches"))["topic"]) == (2, made["head_sha"])
    assert await source.parents(made["head_sha"]) == [head, target]
    assert set(await source.modes("topic")) == {"a.txt", "new", "d/x", "later"}
    now = [await source.read(path, "topic") for path in ("a.txt", "new", "d/x")]
    assert now == [TEXT.replace("line 5", "both").encode(), (TEXT * 2 + "end\n").encode(), b"\0x"]
