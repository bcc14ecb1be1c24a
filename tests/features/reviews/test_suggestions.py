import pytest

from anyforge.features.reviews.port import Anchor
from anyforge.features.reviews.suggestions import suggestions_in
from anyforge.forges.capabilities import RESOLVE_THREADS
from features.files.helpers import Code
from features.merge_requests.helpers import open_merge_request

TEXT = "".join(f"line {number}\r\n" for number in range(1, 13))


async def suggest(reviewer, call, *comments):
    comments = [{"path": "a.txt", "body": "Try:"} | comment for comment in comments]
    await reviewer.call("manage_merge_request", action="review", verdict="comment", comments=comments, **call)


@pytest.mark.unrecorded
async def test_suggestions_follow_their_lines_into_one_commit(forge, agent):
    code = Code(forge, await forge.project({"other": "x"}))
    await forge.add_member(code.project)
    await open_merge_request(forge, code.project, {"a.txt": TEXT})
    call = {"projectId": code.project, "number": 1}
    await suggest(
        await forge.agent("bob"),
        call,
        {"start_line": 2, "line": 4, "suggestion": "short"},
        {"line": 6, "suggestion": "line 6\nadded"},
        {"line": 8, "suggestion": "stale"},
        {"line": 10, "clear": True},
        {"line": 12},
    )
    pushed = "top\r\n" + TEXT.replace("line 8", "changed")
    head = await forge.commit(code.project, {"a.txt": pushed}, branch="feature", update=["a.txt"])
    made = await agent.call("manage_merge_request", action="apply_suggestions", **call)
    assert (len(made["applied"]), made["suggested_by"], await code.parents(made["sha"])) == (3, ["bob"], [head])
    assert "its lines have changed" in made["note"]
    lines = ["top", "line 1", "short", "line 5", "line 6", "added", "line 7", "changed", "line 9", "line 11", "line 12"]
    assert await code.read("a.txt", "feature") == "".join(f"{line}\r\n" for line in lines).encode()
    threads = await agent.call("browse_merge_requests", action="threads", **call)
    assert threads["unresolved"] == (2 if forge.can(RESOLVE_THREADS) else 5)
    again = await agent.error("manage_merge_request", action="apply_suggestions", thread_ids=made["applied"], **call)
    assert "applied already" in again
    assert not agent.writes


@pytest.mark.unrecorded
async def test_an_outsiders_suggestion_and_overlapping_ones_must_be_named(forge, agent):
    project = await forge.project({"other": "x"}, public=True)
    await open_merge_request(forge, project, {"a.txt": TEXT})
    call = {"projectId": project, "number": 1}
    both = {"line": 2, "suggestion": "one"}, {"start_line": 2, "line": 3, "suggestion": "other"}
    await suggest(await forge.agent("bob"), call, *both)
    rows = (await agent.call("browse_merge_requests", action="threads", **call))["items"]
    ids, call["action"] = [row["thread_id"] for row in rows if row.get("path")], "apply_suggestions"
    assert "bob has no write access" in await agent.error("manage_merge_request", **call)
    assert "the same lines" in await agent.error("manage_merge_request", **call, thread_ids=ids)
    assert (await agent.call("manage_merge_request", **call, thread_ids=ids[:1]))["applied"] == ids[:1]


@pytest.mark.unrecorded
@pytest.mark.parametrize("naming", ["nothing", "the thread", "the reply"])
async def test_an_outsiders_reply_is_applied_only_if_it_is_named_itself(forge, agent, naming):
    code = Code(forge, await forge.project({"other": "x"}, public=True))
    await open_merge_request(forge, code.project, {"a.txt": TEXT})
    call = {"projectId": code.project, "number": 1}
    await suggest(agent, call, {"line": 2, "suggestion": "member"})
    rows = (await agent.call("browse_merge_requests", action="threads", **call))["items"]
    (thread,) = [row["thread_id"] for row in rows if row.get("path")]
    bob, body = await forge.agent("bob"), "```suggestion\noutsider\n```"
    await bob.call("manage_merge_request", action="reply", thread_id=thread, body=body, **call)
    rows = (await agent.call("browse_merge_requests", action="threads", **call))["items"]
    (reply,) = [row for row in rows if row.get("author") == "bob"]
    ids = {"nothing": [], "the thread": [thread], "the reply": [str(reply["comment_id"])]}[naming]
    made = await agent.call("manage_merge_request", action="apply_suggestions", thread_ids=ids, **call)
    is_taken = naming == "the reply"
    assert await code.read("a.txt", "feature") == TEXT.replace("line 2", "outsider" if is_taken else "member").encode()
    assert (f"{reply['comment_id']} (bob has no write access" in made.get("note", "")) != is_taken


@pytest.mark.unrecorded
async def test_a_push_to_the_upper_lines_of_a_suggestion_is_not_overwritten(forge, agent):
    project = await forge.project({"other": "x"})
    await open_merge_request(forge, project, {"a.txt": TEXT})
    call = {"projectId": project, "number": 1}
    await suggest(agent, call, {"start_line": 2, "line": 4, "suggestion": "short"})
    await forge.commit(project, {"a.txt": TEXT.replace("line 2", "mended")}, branch="feature", update=["a.txt"])
    assert "its lines have changed" in await agent.error("manage_merge_request", action="apply_suggestions", **call)


@pytest.mark.only("gitlab")
@pytest.mark.parametrize(
    ("body", "new"),
    [("```suggestion:-0+0\n\n```", ""), ("<!--\n```suggestion\nunseen\n```\n-->", "shown\r\n")],
    ids=["blank", "hidden"],
)
async def test_a_suggestion_is_applied_as_gitlab_shows_it(forge, agent, body, new):
    code = Code(forge, await forge.project({"other": "x"}))
    await open_merge_request(forge, code.project, {"a.txt": TEXT})
    call = {"projectId": code.project, "number": 1}
    await suggest(agent, call, {"line": 2, "suggestion": "shown"})
    (row,) = (await agent.call("browse_merge_requests", action="threads", **call))["items"]
    await agent.call("manage_merge_request", action="reply", thread_id=row["thread_id"], body=body, **call)
    await agent.call("manage_merge_request", action="apply_suggestions", **call)
    assert await code.read("a.txt", "feature") == TEXT.replace("line 2\r\n", new).encode()


@pytest.mark.parametrize(
    ("comment", "from_last_line", "found"),
    [
        ("```suggestion:-1+2\na\n```", False, [(4, 7, ["a"])]),
        ("```suggestion\r\na\r\n\r\n```\r\n", False, [(3, 5, ["a", ""])]),
        ("```suggestion\n```", True, [(5, 5, [])]),
        ("````suggestion:-0+0\n```\n````", True, [(5, 5, ["```"])]),
        ("````markdown\n```suggestion\na\n```\n````", True, []),
        ("````markdown\n```suggestion\na\n```", True, []),
        pytest.param("```suggestion\n" * 70_000, True, [], id="a megabyte of open fences"),
        ("> ```suggestion\n> a\n> ```\n```python\nb\n```", True, []),
    ],
)
def test_a_suggestion_is_read_as_markdown_shows_it(comment, from_last_line, found):
    anchor = Anchor(first=3, last=5, side="new", head="", sources=())
    read = suggestions_in(comment, anchor, counts_from_last_line=from_last_line)
    assert [(each.anchor.first, each.anchor.last, each.lines) for each in read] == found
