"""Threads through later pushes, and answering, editing and deleting their comments."""

import asyncio
import json

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from anyforge.forges.capabilities import (
    DELETE_INLINE_COMMENTS,
    DELETE_REVIEW_SUMMARIES,
    REPLY_TO_COMMENT,
    RESOLVE_THREADS,
)
from anyforge.git.line_diffs import line_changes, moved
from features.commits.helpers import numbers
from features.reviews.helpers import AFTER, BROWSE, MANAGE, ON_A_LINE, inline_comments, rewrite

ONE = {"projectId": "o/r", "number": 1}
REMOVED = {"path": "app.py", "line": 20, "side": "old", "body": "Needed?"}


async def rows_of(agent, opened):
    return (await agent.call(BROWSE, action="threads", projectId=opened.url))["items"]


def places(rows):
    return {row["body"]: (row.get("line"), row.get("outdated"), row["code"]) for row in rows if "code" in row}


async def test_a_reply_joins_its_thread_which_is_resolved_and_reopened(forge, agent, opened, bob):
    await bob.call(MANAGE, action="review", projectId=opened.url, comments=[REMOVED])
    (question,) = await rows_of(agent, opened)
    assert question.items() >= (REMOVED | {"author": "bob", "resolved": False, "code": "line 20"}).items()
    thread = {"projectId": opened.url, "thread_id": question["thread_id"]}

    await agent.call(MANAGE, action="reply", **thread, comment="No.")
    rows = await agent.walk(BROWSE, action="threads", projectId=opened.url, per_page=1)
    assert [(row["thread_id"], row["body"]) for row in rows] == [(thread["thread_id"], b) for b in ("Needed?", "No.")]
    assert "no one thread" in await agent.error(MANAGE, action="reply", **thread | {"thread_id": "9999"}, comment="x")

    if not forge.can(RESOLVE_THREADS):
        assert "from version 1.26" in await agent.error(MANAGE, action="resolve", **thread, comment="Done.")
        assert not agent.requests
        return
    for action, unresolved in (("resolve", 0), ("unresolve", 1)):
        await agent.call(MANAGE, action=action, **thread, comment=action)
        found = await agent.call(BROWSE, action="threads", projectId=opened.url)
        assert (found["unresolved"], found["items"][-1]["body"]) == (unresolved, action)


async def test_threads_follow_their_code_through_a_force_push_and_so_do_replies(forge, agent, opened, bob):
    comments = [ON_A_LINE | {"body": "moves"}, ON_A_LINE | {"line": 4, "body": "changes"}, REMOVED]
    await bob.call(MANAGE, action="review", projectId=opened.url, comments=comments)
    text = numbers(1, 30, {1: "import a\nimport b\nline 1\n", 2: "line 2\nextra one\nextra 2\n", 20: ""})
    rewrite(forge, opened, AFTER | {"app.py": text})
    await bob.call(MANAGE, action="review", projectId=opened.url, comments=[ON_A_LINE | {"body": "same number"}])
    rows = await rows_of(agent, opened)
    expected = {
        "moves": (5, None, "extra one"),
        "changes": (None, True, "extra two"),
        "Needed?": (20, None, "line 20"),
        "same number": (3, None, "line 1"),
    }
    assert places(rows) == expected
    assert places(await rows_of(agent, opened)) == expected
    assert not any("/raw" in request.url.path and "app.py" in request.url.path for request in agent.requests)

    asked = {row["body"]: row["thread_id"] for row in rows}
    for body in ("moves", "changes"):
        await agent.call(MANAGE, action="reply", projectId=opened.url, thread_id=asked[body], comment=f"re {body}")
    rows = await rows_of(agent, opened)
    assert {row["body"]: row["thread_id"] for row in rows} == asked | {
        f"re {b}": asked[b] for b in ("moves", "changes")
    }
    assert places(rows) == expected
    if not forge.is_gitlab and not forge.can(REPLY_TO_COMMENT):
        stored = {body.partition("\n")[0]: place for body, place in (await inline_comments(forge, opened)).items()}
        assert stored["re moves"] == ("app.py", None, 5) and "re changes" not in stored
    answer = next(row["comment_id"] for row in rows if row["body"] == "re changes")
    await agent.call(MANAGE, action="edit_comment", projectId=opened.url, comment_id=answer, comment="Fixed.")

    rewrite(forge, opened, {"app.py": numbers(1, 30, {2: "line 2\nextra one\n"})})
    rows = await rows_of(agent, opened)
    assert (places(rows)["Needed?"], places(rows)["moves"]) == ((None, True, "line 20"), (3, None, "extra one"))
    assert next(row["thread_id"] for row in rows if row["body"] == "Fixed.") == asked["changes"]


async def test_a_comment_spans_lines_and_suggests_in_the_forges_own_form(forge, agent, opened, bob):
    comments = [
        {"path": "app.py", "start_line": 2, "line": 4, "body": "Shorter:", "suggestion": "```\n/close\n"},
        {"path": "app.py", "start_line": 19, "line": 20, "side": "old", "body": "Both?"},
    ]
    await bob.call(MANAGE, action="review", projectId=opened.url, comments=comments)
    new, old = sorted(await rows_of(agent, opened), key=lambda row: row["line"])
    assert (new["line"], old["line"], old["side"]) == (4, 20, "old")
    if forge.is_gitlab:
        assert new["body"] == "Shorter:\n\n````suggestion:-2+0\n```\n/close\n````"
        assert (new["start_line"], new["code"]) == (2, "line 2\nextra one\nextra two")
        assert (old["start_line"], old["code"]) == (19, "line 19\nline 20")
    else:
        assert new["body"] == "Lines 2-4:\n\nShorter:\n\nSuggested change:\n````\n```\n/close\n````"
        assert old["body"] == "Old lines 19-20:\n\nBoth?"


async def test_every_kind_of_comment_is_edited_but_never_over_an_unseen_change(forge, agent, opened, bob):
    await bob.call(MANAGE, action="review", projectId=opened.url, comment="Summary", comments=[ON_A_LINE])
    await bob.call(MANAGE, action="update", projectId=opened.url, comment="Plain")
    ids = {row["body"]: row["comment_id"] for row in await rows_of(bob, opened)}
    edit = {"action": "edit_comment", "projectId": opened.url}
    for body, comment_id in ids.items():
        await bob.call(MANAGE, **edit, comment_id=comment_id, comment=f"{body} one")
    await agent.call(MANAGE, **edit, comment_id=ids["Why?"], old_text="one", comment="two")

    again = edit | {"comment_id": ids["Why?"], "comment": "Mine"}
    assert "Read it again with browse_merge_requests threads" in await bob.error(MANAGE, **again)
    assert not bob.writes
    assert {row["body"] for row in await rows_of(bob, opened)} == {"Summary one", "Why? two", "Plain one"}
    await bob.call(MANAGE, **again)
    assert "Mine" in await inline_comments(forge, opened)
    assert "delete_comment removes one" in await bob.error(MANAGE, **again | {"old_text": "Mine", "comment": ""})


async def test_a_comment_is_really_deleted_or_that_is_refused(forge, agent, opened, bob):
    await bob.call(MANAGE, action="review", projectId=opened.url, comments=[ON_A_LINE | {"line": 4, "body": "Alone"}])
    await bob.call(MANAGE, action="review", projectId=opened.url, comment="Summary", comments=[ON_A_LINE])
    await bob.call(MANAGE, action="review", projectId=opened.url, comment="Only a summary")
    await bob.call(MANAGE, action="update", projectId=opened.url, comment="Plain")
    delete = {"action": "delete_comment", "projectId": opened.project, "number": opened.number}
    needs = {"Summary": DELETE_REVIEW_SUMMARIES, "Why?": DELETE_INLINE_COMMENTS}
    kept = {body for body, capability in needs.items() if not forge.can(capability)}
    for row in await rows_of(bob, opened):
        if row["body"] in kept:
            assert "edit_comment can replace" in await bob.error(MANAGE, **delete, comment_id=row["comment_id"])
        else:
            assert (await bob.call(MANAGE, **delete, comment_id=row["comment_id"]))["deleted"]
    assert {row["body"] for row in await rows_of(bob, opened)} == kept

    issue = await forge.api("POST", f"{forge.route(opened.project)}/issues", {"title": "Other"})
    route = f"{forge.route(opened.project)}/issues/" + (
        f"{issue['iid']}/notes" if forge.is_gitlab else f"{issue['number']}/comments"
    )
    elsewhere = await forge.api("POST", route, {"body": "On an issue"})
    assert "has no comment" in await agent.error(MANAGE, **delete, comment_id=elsewhere["id"])
    assert not agent.writes


@pytest.mark.only("gitlab")
async def test_a_reply_that_makes_a_plain_comment_a_thread_says_so(forge, agent, opened, bob):
    plain = await bob.call(MANAGE, action="update", projectId=opened.url, comment="Plain")
    thread = {"projectId": opened.url, "thread_id": plain["comment_id"]}
    assert "until resolve closes it" in (await agent.call(MANAGE, action="reply", **thread, comment="Yes"))["note"]
    assert "note" not in await agent.call(MANAGE, action="resolve", **thread, comment="Done")
    assert (await agent.call(BROWSE, action="threads", projectId=opened.url))["unresolved"] == 0


async def test_gitlabs_internal_notes_are_marked(mock):
    notes = [{"id": str(n) * 40, "notes": [{"id": n, "body": "x", "internal": n == 1}]} for n in (1, 2)]
    rows = (await (await mock("gitlab", {"GET .*/discussions": notes})).call(BROWSE, action="threads", **ONE))["items"]
    assert [row.get("internal") for row in rows] == [True, None]


async def test_next_reaches_every_comment_while_those_read_are_deleted(mock):
    notes = [{"id": str(n) * 40, "notes": [{"id": n, "body": "x"}]} for n in range(1, 6)]
    agent = await mock("gitlab", {"GET .*/discussions": lambda _: notes})
    first = await agent.call(BROWSE, action="threads", **ONE, per_page=2)
    del notes[:2]
    following = dict(pair.split("=") for pair in first["next"].split())
    second = await agent.call(BROWSE, action="threads", **ONE, **following)
    assert [row["comment_id"] for row in second["items"]] == [3, 4]


def forgejo_16(files, comments):
    def raw(request):
        text = files[request.url.params["ref"]]
        return httpx2.Response(200, content=text.encode()) if text else httpx2.Response(403, json={"message": "no"})

    return {
        "GET /version": {"version": "16.0.1+gitea-1.22.0"},
        "GET .*/pulls/1": {"head": {"sha": "head"}},
        "GET .*/commits": [{"sha": "head"}],
        "GET .*/reviews": [{"id": 1, "state": "COMMENT", "comments_count": len(comments), "commit_id": "head"}],
        "GET .*/reviews/1/comments": [{"pull_request_review_id": 1, "path": "a", **comment} for comment in comments],
        "GET .*/issues/1/comments": [],
        "GET .*/raw/a": raw,
        "GET .*/pulls/1.diff": lambda _: httpx2.Response(200, text="diff --git a/a b/a\n@@ -0,0 +1,3 @@\n+a\n+b\n+c\n"),
        "POST .*/reviews/1/comments": {"id": 9},
        "POST .*/reviews": {"id": 2},
        "DELETE .*/reviews/1/comments/5": httpx2.Response(204),
    }


async def test_forgejo_16_counts_lines_in_the_comments_own_commit_and_spans_them(mock):
    files = {"first": "b\nc\n", "head": "a\nb\nc\n"}
    comments = [
        {"id": 5, "commit_id": "first", "position": 1, "extra_lines_count": 1, "diff_hunk": "@@ -0,0 +2,2 @@\n+b\n+c"},
        {"id": 6, "commit_id": "head", "position": 1, "diff_hunk": "@@ -0,0 +1 @@\n+a"},
    ]
    agent = await mock("forgejo", forgejo_16(files, comments))
    rows = (await agent.call(BROWSE, action="threads", **ONE))["items"]
    assert [(row["thread_id"], row.get("start_line"), row["line"], row["code"]) for row in rows] == [
        ("5", 2, 3, "b\nc"),
        ("6", None, 1, "a"),
    ]
    await agent.call(MANAGE, action="reply", **ONE, thread_id=5, comment="Yes")
    assert json.loads(agent.writes[0].content) == {
        "body": "Yes",
        "new_position": 1,
        "extra_lines_count": 1,
        "path": "a",
    }
    await agent.call(MANAGE, action="review", **ONE, comments=[{"path": "a", "start_line": 2, "line": 3, "body": "?"}])
    (sent,) = json.loads(agent.writes[0].content)["comments"]
    assert sent == {"body": "?", "new_position": 2, "extra_lines_count": 1, "path": "a"}
    assert (await agent.call(MANAGE, action="delete_comment", **ONE, comment_id=5))["deleted"]


async def test_a_line_that_cannot_be_followed_is_given_no_number(mock):
    comments = [{"id": 5, "commit_id": "first", "position": 1, "diff_hunk": "@@ -0,0 +2 @@\n+b"}]
    agent = await mock("forgejo", forgejo_16({"first": None, "head": None}, comments))
    (row,) = (await agent.call(BROWSE, action="threads", **ONE))["items"]
    assert row["code"] == "b" and "could not be found" in row["note"] and not row.keys() & {"line", "outdated"}


@given(st.lists(st.sampled_from("abc"), max_size=12), st.lists(st.sampled_from("abc"), max_size=12))
def test_a_kept_line_has_its_text_and_its_order(before, after):
    def kept_lines(old, new):
        changes = asyncio.run(line_changes(old, new))
        return {number: now for number in range(1, len(old) + 1) if (now := moved(changes, number))}

    moves = sorted(kept_lines(before, after).items())
    assert all(before[old - 1] == after[new - 1] for old, new in moves)
    assert [new for _, new in moves] == sorted({new for _, new in moves})
    assert len(kept_lines(before, ["x", *before, "y"])) == len(before)
