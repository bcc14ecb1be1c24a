"""Waiting for whatever comes next."""

import httpx2
import pytest

from anyforge.engine import waiting
from features.merge_requests.helpers import give_verdict, report_ci, stored, until, until_checked
from features.merge_requests.test_merging_mocked import PLACE, PULL, in_turn

ON_A_LINE = {"path": "b.txt", "line": 1, "body": "Why?"}
QUIET = {"GET /repos/o/r/pulls/1": PULL, "GET .*/reviews": [], "GET .*/comments": [], "GET .*/branches/main": {}}


class Follower:
    """Each call goes on from the last, as a new process would."""

    def __init__(self, forge, opened):
        self.forge, self.place = forge, {"projectId": opened.url}

    async def news(self, **arguments):
        news = await (await self.forge.agent()).call("browse_merge_requests", action="get", **self.place, **arguments)
        self.place["after"] = news.get("next", "").removeprefix("after=")
        return news


async def test_job_follow_a_request_to_its_end_and_miss_nothing(forge, tracker, opened):
    await forge.add_member(tracker.project)
    bob, follower = (await tracker.as_user("bob")).requests, Follower(forge, opened)
    if not forge.is_gitlab:
        # Its comment is older than the bookmark, and is published after it.
        await bob.call("review", number=1, comments=[ON_A_LINE], draft=True)
    await bob.call("update", number=1, comment="Old")
    quiet = await follower.news(wait=1)
    assert quiet["note"] == "Nothing new has happened." and not quiet["items"] and "happened" not in quiet

    await tracker.requests.call("update", number=1, comment="Mine")
    if forge.is_gitlab:
        await bob.call("review", number=1, comments=[ON_A_LINE], verdict="approve")
    else:
        await give_verdict(forge, opened, "approve")
    await report_ci(forge, opened, "failed")
    news = await follower.news(wait=600)
    assert (sorted(news["happened"]), news["ci"]) == (["ci", "comment", "review"], "failed")
    assert {(row["author"], row.get("line"), row.get("body"), row.get("verdict")) for row in news["items"]} == {
        ("bob", 1, "Why?", None),
        ("bob", None, None, "approve"),
    }
    assert "happened" not in await follower.news()

    await forge.commit(tracker.project, {"b.txt": "other\n"})
    until(forge, opened.route, lambda found: not found["mergeable"])
    news = await follower.news(wait=600)
    assert (news["happened"], news["conflicting_files"]) == (["conflict"], ["b.txt"])
    await forge.commit(tracker.project, {"b.txt": None})
    until_checked(forge, opened)
    assert "happened" not in (news := await follower.news()) and "CI failed" in news["blocked_by"]
    await bob.call("update", number=1, state="closed")
    news = await follower.news(wait=600)
    assert news["happened"] == ["closed"] and "next" not in news


@pytest.mark.only("gitlab")
async def test_mergeable_is_news_once_nothing_blocks_it_and_not_at_a_retry_of_ci(forge, opened):
    follower, record = Follower(forge, opened), stored(forge, opened)[1]
    record["rules"] = ["not_approved"]
    await follower.news(wait=1)
    record["rules"] = []
    assert (await follower.news())["happened"] == ["mergeable"]
    await report_ci(forge, opened, "failed")
    assert (await follower.news())["happened"] == ["ci"]
    await report_ci(forge, opened, "running")
    assert "happened" not in await follower.news()


@pytest.mark.only("gitlab")
@pytest.mark.parametrize("event", ["review", "ci"])
async def test_a_wait_ends_at_the_first_event(forge, tracker, opened, monkeypatch, event):
    await forge.add_member(tracker.project)
    bob, pauses = (await tracker.as_user("bob")).requests, []

    async def sleep(seconds):
        pauses.append(seconds)
        if len(pauses) == 3 and event == "review":
            await bob.call("review", number=1, verdict="approve")
        elif len(pauses) == 3:
            await report_ci(forge, opened, "success")

    monkeypatch.setattr(waiting, "sleep", sleep)
    assert (await tracker.requests.call("get", number=1, wait=600))["happened"] == [event]
    assert len(pauses) <= 4


@pytest.mark.parametrize("family", ["gitlab", "forgejo"])
async def test_a_quiet_wait_costs_at_most_ten_requests_a_minute(mock, no_pauses, family):
    gitlab = {"GET .*/merge_requests/1": {"iid": 1, "state": "opened"}, "GET .*/(notes|discussions)": []}
    agent = await mock(family, gitlab if family == "gitlab" else QUIET)
    assert "Nothing new" in (await agent.call("browse_merge_requests", action="get", **PLACE, wait=600))["note"]
    assert 80 < len(agent.requests) <= 100


async def test_a_wait_that_the_forge_breaks_off_can_be_resumed(mock, no_pauses):
    expired = httpx2.Response(401, json={"message": "token expired"})
    agent = await mock("forgejo", QUIET | {"GET /repos/o/r/pulls/1": in_turn(PULL, expired)})
    news = await agent.call("browse_merge_requests", action="get", **PLACE, wait=600)
    assert "Call again" in news["note"] and "Nothing new" not in news["note"] and news["next"].startswith("after=")


async def test_more_than_fits_comes_with_the_next_call(mock):
    comments = [{"id": number, "body": f"{number} " * 9000, "user": {"login": "bob"}} for number in range(1, 7)]
    agent = await mock("forgejo", QUIET | {"GET .*/comments": comments, "GET /user": {"login": "alice"}})
    read, after = [], "1-0-0-or0"
    while (news := await agent.call("browse_merge_requests", action="get", **PLACE, after=after))["items"]:
        read, after = read + [row["body"] for row in news["items"]], news["next"]
    assert read == [comment["body"] for comment in comments] and agent.calls > 2
    assert "leave it out" in await agent.error("browse_merge_requests", action="get", **PLACE, after="2-0-0-or0")
