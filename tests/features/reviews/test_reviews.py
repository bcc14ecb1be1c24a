import json

import httpx2
import pytest

from anyforge.forges.capabilities import REPLY_TO_COMMENT
from features.commits.helpers import numbers
from features.merge_requests.helpers import open_merge_request
from features.reviews.helpers import BEFORE, BROWSE, MANAGE, ON_A_LINE, inline_comments
from standin.state import REPORTER


async def verdicts(forge, opened):
    rows = await forge.api("GET", f"{opened.route}/{'reviewers' if forge.is_gitlab else 'reviews'}")
    return [(row["user"]["username"], row["state"]) for row in rows]


async def test_job_review_a_merge_request_with_inline_comments(forge, opened, bob):
    diff = await bob.call(BROWSE, action="diff", projectId=opened.url)
    assert len(bob.requests) == (2 if forge.is_gitlab else 3)
    assert [(row["path"], row["status"], row["added"], row["removed"]) for row in diff["items"]] == [
        ("app.py", "modified", 2, 1),
        ("gone.txt", "deleted", 0, 1),
        ("nëw name.py", "renamed", 1, 1),
    ]

    def at(path, text):
        line = next(line for line in diff["diff"].split("\n") if line.endswith(text))
        return {"path": path, "line": int(line.removesuffix(text)), "side": "old" if text[0] == "-" else "new"}

    comments = [
        at("app.py", "+extra two") | {"body": "added"},
        at("app.py", "-line 20") | {"body": "removed"},
        at("app.py", " line 18") | {"body": "unchanged"},
        {"path": "./app.py", "line": 19, "side": "LEFT", "body": "unchanged, by its old number"},
        at("nëw name.py", "+changed") | {"body": "renamed"},
        at("old name.py", "-line 110") | {"body": "renamed, by its old path"},
        {"path": "gone.txt", "line": 1, "side": "old", "body": "deleted"},
    ]
    receipt = await bob.call(
        MANAGE,
        action="review",
        projectId=opened.url,
        verdict="request_changes",
        comment="Not yet.",
        comments=comments,
        sha=diff["head_sha"],
    )
    assert (bob.calls, len(bob.requests)) == (2, 14 if forge.is_gitlab else 6)
    assert (receipt["verdict"], receipt["comments"], receipt["head_sha"]) == ("request_changes", 7, opened.sha)
    assert await inline_comments(forge, opened) == {
        "added": ("app.py", None, 4),
        "removed": ("app.py", 20, None),
        "unchanged": ("app.py", 18 if forge.is_gitlab else None, 20),
        "unchanged, by its old number": ("app.py", 19 if forge.is_gitlab else None, 21),
        "renamed": ("nëw name.py", None, 10),
        "renamed, by its old path": ("nëw name.py", 10, None),
        "deleted": ("gone.txt", 1, None),
    }
    assert await verdicts(forge, opened) == [("bob", "requested_changes" if forge.is_gitlab else "REQUEST_CHANGES")]
    conversation = await bob.call(BROWSE, action="threads", projectId=opened.url)
    assert conversation["unresolved"] == 7 and "Not yet." in [row["body"] for row in conversation["items"]]
    overview = await bob.call(BROWSE, action="get", projectId=opened.url)
    assert (overview["changes_requested_by"], overview["unresolved_threads"]) == (["bob"], 7)
    assert overview["files"] == (await bob.call(BROWSE, action="files", projectId=opened.url))["items"]


async def test_a_faulty_review_posts_nothing(forge, agent, opened, bob):
    for who, review, words in [
        (bob, {"comments": [ON_A_LINE, ON_A_LINE | {"line": 12}]}, "Its new lines there: 1-7, 19-24."),
        (bob, {"comments": [ON_A_LINE | {"path": "App.py"}]}, "Nearest changed files: 'app.py'"),
        (bob, {"comments": [ON_A_LINE | {"path": "gone.txt", "line": 1}]}, "side old"),
        (bob, {"verdict": "approve", "sha": "0123456789"}, "no longer that sha"),
        (bob, {"verdict": "request_changes"}, "needs comment or comments"),
        (bob, {"comments": [ON_A_LINE | {"start_line": 4}]}, "start_line is after line"),
        (bob, {"comments": [ON_A_LINE | {"start_line": 6, "line": 20}]}, "new line 8 of 'app.py' is not in the diff"),
        (bob, {"comments": [ON_A_LINE | {"side": "old", "suggestion": "x"}]}, "lines of the new side"),
        (bob, {"comments": [ON_A_LINE | {"body": ""}]}, "needs body, suggestion"),
        (bob, {"comments": [ON_A_LINE] * 101}, "at most 100"),
    ]:
        assert words in await who.error(MANAGE, action="review", projectId=opened.url, **review)
        assert not who.writes
    own = await agent.error(MANAGE, action="review", projectId=opened.url, verdict="approve", comments=[ON_A_LINE])
    assert "author" in own and "Nothing was posted" in own
    await agent.call(MANAGE, action="update", projectId=opened.url, state="closed")
    late = await bob.error(MANAGE, action="review", projectId=opened.url, verdict="approve", comments=[ON_A_LINE])
    assert "merged or closed" in late and not bob.writes
    assert (await inline_comments(forge, opened), await verdicts(forge, opened)) == ({}, [])


async def test_approving_really_approves_and_can_be_repeated(forge, opened, bob):
    for requests in (3, 2 if forge.is_gitlab else 3):
        await bob.call(MANAGE, action="review", projectId=opened.url, verdict="APPROVE")
        assert len(bob.requests) == requests
    if forge.is_gitlab:
        assert (await forge.api("GET", f"{opened.route}/approvals"))["approved_by"][0]["user"]["username"] == "bob"
    else:
        assert set(await verdicts(forge, opened)) == {("bob", "APPROVED")}


@pytest.mark.only("gitea")
async def test_a_pending_review_is_neither_shown_nor_published(forge, agent, opened, bob):
    draft = {"event": "PENDING", "body": "Hm", "comments": [{"path": "app.py", "new_position": 4, "body": "Draft"}]}
    await forge.api("POST", f"{opened.route}/reviews", draft, user="bob")
    await agent.call(MANAGE, action="review", projectId=opened.url, comments=[ON_A_LINE])
    for who in (agent, bob):
        (row,) = (await who.call(BROWSE, action="threads", projectId=opened.url))["items"]
    assert "pending review" in await bob.error(MANAGE, action="review", projectId=opened.url, verdict="approve")
    assert not bob.writes
    reply = {"action": "reply", "projectId": opened.url, "thread_id": row["thread_id"], "comment": "Why?"}
    if forge.can(REPLY_TO_COMMENT):
        await bob.call(MANAGE, **reply)
    else:
        assert "pending review" in await bob.error(MANAGE, **reply)
    root = await forge.agent("root")
    await root.call(MANAGE, action="review", projectId=opened.url, verdict="approve")
    assert await inline_comments(forge, opened) == {"Why?": ("app.py", None, 3)}


@pytest.mark.only("gitlab")
async def test_no_text_of_a_review_runs_as_a_quick_action(forge, opened, bob):
    comments = [ON_A_LINE | {"body": "/merge"}]
    await bob.call(MANAGE, action="review", projectId=opened.url, comment="Bad.\r\n/close", comments=comments)
    inline, summary = (await bob.call(BROWSE, action="threads", projectId=opened.url))["items"]
    assert "plain comment" in await bob.error(
        MANAGE, action="resolve", projectId=opened.url, thread_id=summary["thread_id"]
    )
    for action in ("reply", "resolve"):
        await bob.call(MANAGE, action=action, projectId=opened.url, thread_id=inline["thread_id"], comment="/approve")
    (record,) = forge.standin.state.project(opened.project).store["merge_requests"]
    assert (record["commands"], len(record["notes"])) == ([], 4)


@pytest.mark.only("gitlab")
async def test_changes_that_gitlab_cannot_request_leave_no_comment(forge, opened, bob):
    review = {"action": "review", "projectId": opened.url, "verdict": "request_changes", "comments": [ON_A_LINE]}
    await forge.api("PUT", opened.route, {"reviewer_ids": [forge.standin.state.user("alice").id]})
    assert "Only a reviewer" in await bob.error(MANAGE, **review)
    forge.standin.state.store["older_than"].append("request_changes")
    assert "It can from version 18.9" in await bob.error(MANAGE, **review)
    assert (await inline_comments(forge, opened), await verdicts(forge, opened)) == ({}, [("alice", "unreviewed")])


@pytest.mark.only("gitlab")
async def test_a_reviewer_who_may_not_request_changes_posts_nothing(forge, opened, bob):
    await forge.api("PUT", opened.route, {"reviewer_ids": [forge.standin.state.user("bob").id]})
    forge.standin.state.project(opened.project).members["bob"] = REPORTER
    review = {"action": "review", "projectId": opened.url, "verdict": "request_changes", "comments": [ON_A_LINE]}
    assert "does not let this user request changes" in await bob.error(MANAGE, **review)
    assert await inline_comments(forge, opened) == {}


@pytest.mark.only("gitlab")
async def test_what_gitlab_cut_comes_from_the_raw_diff_or_is_named(forge, agent):
    files = {"big.txt": "line 1\n" + f"{'x' * 999}\n" * 210} | {f"f/{n:02}": "x\n" for n in range(35)}
    opened = await open_merge_request(forge, await forge.project(BEFORE), files)
    big = {"action": "diff", "projectId": opened.url, "path": "big.txt"}
    assert (await agent.call(BROWSE, **big))["diff"].startswith("## big.txt\n@@\n1+line 1\n")
    inline = [ON_A_LINE | {"path": "big.txt"}]
    assert "takes none inline" in await agent.error(MANAGE, action="review", projectId=opened.url, comments=inline)
    forge.standin.state.store["older_than"].append("raw_diffs")
    agent = await forge.agent(cache_mb=0)
    assert "GitLab left out" in (await agent.call(BROWSE, **big))["items"][0]["note"]
    assert len(await agent.walk(BROWSE, action="diff", projectId=opened.url, per_page=20)) == 36


@pytest.mark.parametrize("family", ["gitlab", "forgejo"])
async def test_the_allowlist_holds(mock, family):
    agent = await mock(family, {}, projects=("acme/*",))
    for tool, call in [
        (BROWSE, {"action": "diff"}),
        (BROWSE, {"action": "threads"}),
        (MANAGE, {"action": "review", "verdict": "request_changes", "comments": [ON_A_LINE]}),
        (MANAGE, {"action": "reply", "thread_id": "1", "comment": "x"}),
    ]:
        assert "ANYFORGE_PROJECTS" in await agent.error(tool, projectId="alice/app", number=1, **call)
        assert {request.url.path for request in agent.requests} <= {"/api/v1/version"}


ONE = {"projectId": "o/r", "number": 1}
HUNK = "@@ -0,0 +1,3 @@\n+a\n+b\n+c\n"
FORGEJO = {
    "GET .*/pulls/1": {"head": {"sha": "h"}},
    "GET .*/commits": [{"sha": "h"}],
    "GET .*/pulls/1.diff": lambda _: httpx2.Response(200, text=f"diff --git a/app.py b/app.py\n{HUNK}"),
}
GITLAB = {
    "GET .*/merge_requests/1": {"diff_refs": {"head_sha": "h", "base_sha": "b", "start_sha": "s"}},
    "GET .*/diffs": [{"new_path": "app.py", "diff": HUNK}],
    "GET .*/approvals": {"user_can_approve": True},
}


async def test_a_review_that_half_succeeds_on_gitlab_says_which_half(mock):
    replies = {"POST .*/discussions": {}, "POST .*/notes": {}, "POST .*/approve": httpx2.Response(409, json={})}
    agent = await mock("gitlab", GITLAB | replies)
    error = await agent.error(MANAGE, action="review", **ONE, verdict="approve", comment="Ok", comments=[ON_A_LINE])
    assert "not approved" in error and "do not repeat: comments[0]; comment." in error


async def test_files_past_gitlabs_overflow_are_said_to_be_absent(mock):
    overflowing = {"GET .*/merge_requests/1": GITLAB["GET .*/merge_requests/1"] | {"changes_count": "1000+"}}
    diff = await (await mock("gitlab", GITLAB | overflowing)).call(BROWSE, action="diff", **ONE)
    assert "may be absent" in diff["note"] and "total" not in diff
    raw = httpx2.Response(200, text=f"diff --git a/app.py b/app.py\n{HUNK}diff --git a/z b/z\n{HUNK}")
    diff = await (await mock("gitlab", GITLAB | overflowing | {"GET .*/raw_diffs": raw})).call(
        BROWSE, action="diff", **ONE
    )
    assert [row["path"] for row in diff["items"]] == ["app.py", "z"] and "note" not in diff


async def test_paging_reaches_all_of_a_comment_longer_than_a_result(mock):
    body = numbers(1, 15_000)
    agent = await mock("gitlab", {"GET .*/discussions": [{"id": "ab" * 20, "notes": [{"id": 1, "body": body}]}]})
    pages = [await agent.call(BROWSE, action="threads", **ONE)]
    while following := pages[-1].get("next"):
        pages.append(await agent.call(BROWSE, action="threads", **ONE, **dict(p.split("=") for p in following.split())))
    rows = [row for page in pages for row in page["items"]]
    assert "".join(row["body"] for row in rows) == body and rows[-1]["part"].endswith(f"{len(body)} of {len(body)}")


async def test_forgejo_has_a_conversation_for_each_review_and_a_route_to_reply(mock):
    def comments(request):
        review = int(request.url.path.split("/")[-2])
        resolver = {"login": "bob"} if review == 1 else None
        return [{"id": review * 10, "pull_request_review_id": review, "path": "a", "position": 3, "resolver": resolver}]

    replies = {
        "GET /version": {"version": "16.0.1+gitea-1.22.0"},
        "GET .*/reviews": [{"id": review, "state": "COMMENT", "comments_count": 1} for review in (1, 2)],
        r"GET .*/reviews/\d/comments": comments,
        "GET .*/issues/1/comments": [],
        "POST .*/reviews/2/comments": {"id": 21},
    }
    agent = await mock("forgejo", replies)
    rows = (await agent.call(BROWSE, action="threads", **ONE))["items"]
    assert [(row["thread_id"], row["resolved"]) for row in rows] == [("10", True), ("20", False)]
    await agent.call(MANAGE, action="reply", **ONE, thread_id=20, comment="Yes")
    assert [json.loads(write.content) for write in agent.writes] == [{"body": "Yes", "new_position": 3, "path": "a"}]


@pytest.mark.parametrize("status", [422, 500])
async def test_a_review_that_fails_on_forgejo_leaves_none_pending(mock, status):
    stored = []

    def fail_halfway(_):
        stored.append({"id": 7, "state": "PENDING", "comments_count": 1, "user": {"id": 2}})
        return httpx2.Response(status, json={"message": ""})

    replies = {
        "GET /user": {"id": 2},
        "GET .*/reviews": lambda _: stored,
        "POST .*/reviews": fail_halfway,
        "GET .*/reviews/7/comments": [{"body": "Why?"}],
        "DELETE .*/reviews/7": lambda _: stored.clear() or httpx2.Response(204),
    }
    agent = await mock("forgejo", FORGEJO | replies)
    error = await agent.error(MANAGE, action="review", **ONE, comments=[ON_A_LINE])
    assert "discarded" in error and "did succeed" not in error and stored == []


async def test_a_diff_that_lags_behind_a_push_names_its_own_head(mock, no_pauses):
    agent = await mock("forgejo", FORGEJO | {"GET .*/pulls/1": {"head": {"sha": "unseen"}}})
    diff = await agent.call(BROWSE, action="diff", **ONE)
    assert diff["head_sha"] == "h" and "latest push" in diff["note"]
