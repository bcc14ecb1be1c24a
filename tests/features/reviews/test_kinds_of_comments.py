"""Drafts, comments on a whole file or a long range, and suggestions that delete."""

import json

import httpx2
import pytest

from features.commits.helpers import numbers
from features.merge_requests.helpers import give_verdict, stored
from features.reviews.helpers import BROWSE, MANAGE, ON_A_LINE
from features.reviews.test_threads import ONE, forgejo_16


async def rows_of(agent, opened):
    return (await agent.call(BROWSE, action="threads", projectId=opened.url))["items"]


async def test_a_draft_stays_pending_and_can_be_added_to(forge, agent, opened, bob):
    draft = {"action": "review", "projectId": opened.url, "draft": True}
    assert "no verdict" in await bob.error(MANAGE, **draft, verdict="approve") and not bob.writes
    receipt = await bob.call(MANAGE, **draft, comment="First", comments=[ON_A_LINE | {"start_line": 2}])
    assert receipt["draft"] and "verdict" not in receipt and "pending" in receipt["note"]
    await bob.call(MANAGE, **draft, comment="Second", comments=[ON_A_LINE | {"body": "More"}])
    assert await rows_of(agent, opened) == []
    if forge.is_gitlab:
        drafts = stored(forge, opened)[1]["drafts"]
        assert {one["note"] for one in drafts} == {"First", "Why?", "Second", "More"}
        assert sum("line_range" in (one["position"] or ()) for one in drafts) == 1
    else:
        (pending,) = await forge.api("GET", f"{opened.route}/reviews", user="bob")
        assert (pending["state"], pending["body"], pending["comments_count"]) == ("PENDING", "First\n\nSecond", 2)


async def test_a_comment_without_a_line_is_on_its_file(forge, agent, opened):
    review = {"action": "review", "projectId": opened.url}
    assert "need line" in await agent.error(MANAGE, **review, comments=[{"path": "app.py", "suggestion": "x"}])
    comments = [{"path": path, "body": "Split it.", "suggestion": ""} for path in ("app.py", "gone.txt")]
    await agent.call(MANAGE, **review, comments=comments)
    body = "Split it." if forge.is_gitlab else "On the whole file:\n\nSplit it."
    assert sorted((row["path"], row["body"]) for row in await rows_of(agent, opened)) == [
        ("app.py", body),
        ("gone.txt", body),
    ]


async def test_forgejo_takes_a_comment_on_a_file_without_lines_in_the_summary(mock):
    binary = httpx2.Response(200, text="diff --git a/a b/a\nBinary files a/a and b/a differ\n")
    agent = await mock("forgejo", forgejo_16({}, []) | {"GET .*/pulls/1.diff": binary})
    await agent.call(MANAGE, action="review", **ONE, comment="Hm.", comments=[{"path": "a", "body": "Too large."}])
    assert json.loads(agent.writes[0].content)["body"] == "Hm.\n\nOn 'a':\nToo large."


async def test_only_clear_suggests_deleting_lines(forge, agent, opened):
    review = {"action": "review", "projectId": opened.url}
    bare = {"path": "app.py", "line": 3, "suggestion": ""}
    assert "or clear" in await agent.error(MANAGE, **review, comments=[bare])
    assert "contradict" in await agent.error(MANAGE, **review, comments=[bare | {"suggestion": "x", "clear": True}])
    filled = ON_A_LINE | {"line": 4, "suggestion": "", "clear": False}
    await agent.call(MANAGE, **review, comments=[bare | {"clear": True}, filled])
    empty = "```suggestion:-0+0\n```" if forge.is_gitlab else "Suggested change:\n```\n```"
    bodies = {row["line"]: row["body"] for row in await rows_of(agent, opened)}
    assert bodies[3].endswith(empty) and bodies[4] == ON_A_LINE["body"]


@pytest.mark.only("gitlab")
async def test_a_range_that_gitlab_refuses_is_posted_on_its_last_line(forge, agent, opened):
    stored(forge, opened)[1]["refuses_ranges"] = True
    await agent.call(MANAGE, action="review", projectId=opened.url, comments=[ON_A_LINE | {"start_line": 2}])
    assert [(row["line"], row["body"]) for row in await rows_of(agent, opened)] == [(3, "Lines 2-3:\n\nWhy?")]


async def test_a_range_past_forgejos_limit_is_posted_on_its_last_line(mock):
    added = "".join(f"+{line}" for line in numbers(1, 60).splitlines(keepends=True))
    diff = httpx2.Response(200, text=f"diff --git a/a b/a\n@@ -0,0 +1,60 @@\n{added}")
    agent = await mock("forgejo", forgejo_16({}, []) | {"GET .*/pulls/1.diff": diff})
    comments = [{"path": "a", "start_line": 1, "line": last, "body": "?"} for last in (50, 51)]
    await agent.call(MANAGE, action="review", **ONE, comments=comments)
    assert json.loads(agent.writes[0].content)["comments"] == [
        {"path": "a", "body": "?", "new_position": 1, "extra_lines_count": 49},
        {"path": "a", "body": "Lines 1-51:\n\n?", "new_position": 51},
    ]


async def test_a_forgejo_range_whose_lines_come_from_several_commits_is_current(mock):
    files = {"first": "b\nz\n", "head": "a\nb\nc\nz\n"}
    comment = {"id": 5, "commit_id": "first", "position": 1, "extra_lines_count": 1}
    agent = await mock("forgejo", forgejo_16(files, [comment | {"diff_hunk": "@@ -0,0 +1,3 @@\n+a\n+b\n+c"}]))
    (row,) = (await agent.call(BROWSE, action="threads", **ONE))["items"]
    assert (row["start_line"], row["line"], row["code"], row.get("outdated")) == (2, 3, "b\nc", None)


@pytest.mark.only("gitea")
async def test_a_dismissed_approval_is_marked(forge, agent, opened):
    await give_verdict(forge, opened, "approve")
    (review,) = await forge.api("GET", f"{opened.route}/reviews")
    await forge.api("POST", f"{opened.route}/reviews/{review['id']}/dismissals", {"message": "Too early."})
    assert [(row["verdict"], row["dismissed"]) for row in await rows_of(agent, opened)] == [("approve", True)]


@pytest.mark.only("gitlab")
@pytest.mark.parametrize(
    "arguments", [{"comments": [ON_A_LINE], "draft": True}, {"comments": [ON_A_LINE, {"path": "app.py", "body": "No"}]}]
)
async def test_an_old_gitlab_is_sent_no_part_of_a_review_that_it_cannot_place(forge, opened, arguments):
    forge.standin.state.version = "16.2.0"
    alice = await forge.agent()
    assert "from version 16.4" in await alice.error(MANAGE, action="review", projectId=opened.url, **arguments)
    assert not alice.writes
