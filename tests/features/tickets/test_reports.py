from functools import partial

import httpx2
import pytest

from anyforge import limits
from features.merge_requests.helpers import open_merge_request
from features.tickets.helpers import Tracker, following
from harness.mock import URL


async def new_group(forge):
    name = forge.unique
    await forge.api(
        "POST", *(("/groups", {"name": name, "path": name}) if forge.is_gitlab else ("/orgs", {"username": name}))
    )
    return name


async def test_what_a_group_merged_takes_one_call(forge, agent, request):
    if forge.replaying or forge.standin:
        request.getfixturevalue("no_pauses")
    group = await new_group(forge)
    app, lib, outside = [await Tracker.start(forge, agent, {"a": "1"}, owner=o) for o in (group, group, "alice")]
    for tracker in (app, lib, outside):
        opened = await open_merge_request(forge, tracker.project, {"b": "2"})
        await tracker.requests.call("merge", number=opened.number, sha=opened.sha)
    await open_merge_request(forge, app.project, {"c": "3"}, branch="dropped")
    await app.requests.call("update", number=2, state="closed")
    listed = partial(agent.call, "browse_merge_requests", action="list", namespace=group)
    rows = (await listed(date="merged", since="2020-01-01"))["items"]
    assert [(row["project"], row["state"]) for row in rows] == [(lib.project, "merged"), (app.project, "merged")]
    assert len(agent.requests) == 1 and all(row["created"] and row["updated"] for row in rows)
    day = rows[0]["merged"]
    assert (await listed(date="merged", since=day, until=day))["items"][0] == rows[0]
    assert (await listed(date="merged", until="2020-01-01"))["items"] == []
    assert [row["project"] for row in (await listed(order_by="merged", sort="asc"))["items"]] == [
        app.project,
        lib.project,
    ]
    assert await app.requests.numbers(date="closed", since=day) == [2]
    assert "contradict" in await app.requests.error("list", date="merged", state="open")
    assert "contradict" in await app.requests.error("list", namespace=group)
    assert "browse_namespaces" in await agent.error("browse_issues", action="list", namespace=f"{group}x")


async def test_issues_by_date_and_order_and_by_a_lists_url(forge, agent):
    tracker = await Tracker.start(forge, agent)
    issues = tracker.issues
    for due in ("2031-02-01", None, "2031-01-01", "2031-03-01"):
        await issues.call("create", title="Due", due_date=due)
    await issues.call("update", number=4, state="closed", clear=["due_date"])
    await issues.call("update", number=1, add_assignees=["me"])
    assert await issues.numbers(sort="asc") == [1, 2, 3]
    assert await issues.numbers(order_by="due_date") == [3, 1, 2]
    assert await issues.numbers(order_by="due_date", sort="desc", state="all") == [1, 3, 4, 2]
    (row,) = (await issues.call("list", date="closed", since="2020-01-01"))["items"]
    assert (row["number"], "closed" in row) == (4, True)
    assert await issues.numbers(date="created", until="2020-01-01") == []
    assert "since is after until" in await issues.error("list", since="2031-01-02", until="2031-01-01")

    def url(gitlab, forgejo):
        return forge.web(tracker.project, f"issues?{gitlab}", f"issues?{forgejo}")

    assert await issues.numbers(projectId=url("state=closed", "state=closed")) == [4]
    assert await issues.numbers(projectId=url("sort=created_asc&assignee_id=None", "sort=oldest&assignee=-1")) == [2, 3]
    assert "cannot apply" in await issues.error("list", projectId=url("confidential=no", "labels=7"))
    assert "contradict" in await issues.error("list", projectId=url("state=closed", "state=closed"), state="open")


@pytest.mark.parametrize("reach", ["project", "namespace", "allowlist", "sorted_here"])
async def test_closing_each_page_and_following_next_visits_every_issue_once(forge, agent, reach):
    group = await new_group(forge)
    trackers = [await Tracker.start(forge, agent, owner=group) for _ in range(1 if reach == "project" else 2)]
    made = [(tracker.project, await tracker.issue()) for _ in range(8 // len(trackers)) for tracker in trackers]
    place = {
        "project": {"projectId": trackers[0].project},
        "namespace": {"namespace": group},
        "sorted_here": {"namespace": group, "order_by": "closed", "state": "open"},
    }.get(reach, {})
    if reach == "allowlist":
        agent = await forge.agent(projects=tuple(tracker.project for tracker in trackers))
    seen = []
    async for rows in following(partial(agent.call, "browse_issues", action="list", per_page=3, **place)):
        for row in rows:
            seen.append((project := row.get("project", trackers[0].project), row["number"]))
            await agent.call("manage_issue", action="update", projectId=project, number=row["number"], state="closed")
    assert seen == made[::-1]


@pytest.mark.parametrize(
    ("family", "page", "state"),
    [
        ("forgejo", "acme", "open"),
        ("forgejo", "org/acme/issues?state=closed", "closed"),
        ("gitlab", "acme", "opened"),
        ("gitlab", "groups/acme", "opened"),
        ("gitlab", "groups/acme/-/issues?state=closed", "closed"),
    ],
)
async def test_a_namespace_is_named_by_its_page_or_its_list(mock, family, page, state):
    agent = await mock(family, {"GET /(groups/acme/issues|repos/issues/search)": []})
    await agent.call("browse_issues", action="list", namespace=f"{URL}/{page}")
    (request,) = agent.requests
    assert "acme" in str(request.url) and request.url.params["state"] == state


async def test_a_merged_list_goes_on_past_rows_that_came_in_above(mock):
    issues = {name: [] for name in "ab"}

    def add(count):
        for _ in range(count):
            number = sum(map(len, issues.values())) + 1
            issues["ab"[number % 2]].insert(0, {"id": number, "number": number})

    def listed(request):
        rows, size, page = (
            issues[request.url.path.split("/")[5]],
            *map(int, map(request.url.params.get, ("limit", "page"))),
        )
        return httpx2.Response(
            200, json=rows[(page - 1) * size : page * size], headers={"x-total-count": str(len(rows))}
        )

    add(70)
    agent, seen = await mock("forgejo", {"GET /repos/o/./issues": listed}, projects=("o/a", "o/b")), []
    async for rows in following(partial(agent.call, "browse_issues", action="list")):
        seen += [row["number"] for row in rows]
        add(45)
    assert seen == list(range(70, 0, -1))


async def test_a_filter_over_several_long_lists_goes_on_after_each_bound(mock, monkeypatch):
    monkeypatch.setattr(limits, "SCANNED_ROWS", 100)

    def listed(request):
        size, page = (int(request.url.params[name]) for name in ("limit", "page"))
        ids = range(1200 - request.url.path.endswith("a/issues"), 0, -2)[(page - 1) * size : page * size]
        rows = [{"id": n, "number": n, "labels": [] if n in (1, 2, 601) else [{"name": "seen"}]} for n in ids]
        return httpx2.Response(200, json=rows, headers={"x-total-count": "600"})

    agent = await mock("forgejo", {"GET /repos/o/./issues": listed}, projects=("o/a", "o/b"))
    pages = [rows async for rows in following(partial(agent.call, "browse_issues", action="list", labels="none"))]
    assert [row["number"] for rows in pages for row in rows] == [601, 2, 1] and pages[-1] and not pages[0]


async def test_merges_without_a_time_are_not_lost_from_a_merged_list(mock):
    times = {"updated_at": "2031-03-01T00:00:00Z", "state": "merged"}
    timed = [{"id": n, "iid": n, "merged_at": f"2031-01-{n}T00:00:00Z"} | times for n in range(29, 10, -1)]
    rows = timed + [{"id": n, "iid": n} | times for n in (2, 3, 1)]

    def listed(request):
        size, page = (int(request.url.params[name]) for name in ("per_page", "page"))
        return httpx2.Response(200, json=rows[(page - 1) * size : page * size], headers={"x-total": str(len(rows))})

    replies = {"GET /version": {"version": "18.9.0"}, "GET /projects/o%2Fa/merge_requests": listed}
    agent = await mock("gitlab", replies, projects=("o/a", "o/gone"))
    pages = following(partial(agent.call, "browse_merge_requests", action="list", order_by="merged", per_page=7))
    assert [row["number"] async for page in pages for row in page] == [*range(29, 10, -1), 3, 2, 1]


async def test_requests_whose_two_kinds_of_id_coincide_are_both_listed(mock):
    row = {"id": 1, "number": 1, "created_at": "2031-01-01T00:00:00Z"}
    replies = {
        "GET /repos/o/r/pulls": [row | {"base": {"ref": "main", "repo": {"full_name": "o/r"}}}],
        "GET /repos/issues/search": [row | {"repository": {"full_name": "acme/app"}}],
    }
    agent = await mock("forgejo", replies, projects=("o/r", "acme/*"))
    found = await agent.call("browse_merge_requests", action="list")
    assert [row["project"] for row in found["items"]] == ["o/r", "acme/app"]


async def test_last_weeks_merges_are_found_in_a_long_history(mock):
    def pulls(request):
        days = ["2031-01-09", "2031-01-08"] + ["2030-01-01"] * 48
        rows = [
            {"id": n, "number": n, "state": "closed", "merged": True}
            | dict.fromkeys(("merged_at", "updated_at", "created_at"), f"{day}T12:00:00Z")
            for n, day in enumerate(days, 1)
        ]
        return httpx2.Response(200, json=rows, headers={"x-total-count": "90000"})

    agent = await mock("forgejo", {"GET /repos/o/r/pulls": pulls})
    found = await agent.call("browse_merge_requests", action="list", projectId="o/r", date="merged", since="2031-01-02")
    assert ([row["merged"] for row in found["items"]], len(agent.requests)) == (["2031-01-09", "2031-01-08"], 1)


async def test_requests_created_since_long_ago_are_paged_however_many_they_are(mock):
    rows = [{"id": n, "number": n, "created_at": "2031-01-01T00:00:00Z"} for n in range(50, 0, -1)]
    agent = await mock(
        "forgejo",
        {"GET /repos/o/r/pulls": lambda _: httpx2.Response(200, json=rows, headers={"x-total-count": "90000"})},
    )
    found = await agent.call(
        "browse_merge_requests", action="list", projectId="o/r", date="created", since="2020-01-01"
    )
    assert (len(found["items"]), "next" in found, len(agent.requests)) == (20, True, 1)


async def test_a_list_without_a_project_leaves_out_strangers_projects(forge, agent):
    mine = await Tracker.start(forge, agent, public=True)
    await mine.label(forge.unique)
    await mine.issues.call("create", title="Public", add_labels=[forge.unique])
    listed = {"action": "list", "labels": [forge.unique]}
    stranger = await forge.agent("bob")
    assert "in any project of yours" in await stranger.error("browse_issues", **listed)
    for filters in ({"namespace": "alice"}, {"author": "alice"}):
        (row,) = (await stranger.call("browse_issues", **listed, **filters))["items"]
        assert row["project"] == mine.project


@pytest.mark.parametrize(("count", "lists"), [(3, 3), (40, 1)])
async def test_sharing_a_namespace_with_a_users_projects_makes_no_project_theirs(mock, count, lists):
    def issue(number, project):
        return {"id": number, "iid": number, "references": {"full": f"acme/{project}#{number}"}}

    replies = {
        "GET /user": {"id": 1, "username": "bob"},
        "GET /projects": [{"id": n, "path_with_namespace": f"acme/p{n}"} for n in range(count)],
        "GET /groups/acme/issues": [issue(2, "public"), issue(1, "p0")],
        "GET /projects/acme%2Fp0/issues": [issue(1, "p0")],
        "GET /projects/.*/issues": [],
    }
    agent = await mock("gitlab", replies)
    assert [row["project"] for row in (await agent.call("browse_issues", action="list"))["items"]] == ["acme/p0"]
    assert sum(request.url.path.endswith("/issues") for request in agent.requests) == lists


@pytest.mark.only("gitea")
async def test_a_request_to_my_team_counts_as_one_to_me(forge, agent):
    group = await new_group(forge)
    tracker = await Tracker.start(forge, agent, {"a": "1"}, owner=group)
    team = {
        "name": "core",
        "permission": "write",
        "includes_all_repositories": True,
        "units": ["repo.code", "repo.pulls"],
    }
    await forge.api("PUT", f"/teams/{(await forge.api('POST', f'/orgs/{group}/teams', team))['id']}/members/bob")
    opened = await open_merge_request(forge, tracker.project, {"b": "2"})
    await open_merge_request(forge, tracker.project, {"c": "3"}, branch="other")
    await forge.api("POST", f"{opened.route}/requested_reviewers", {"team_reviewers": ["core"]})
    bob = await tracker.as_user("bob")
    assert await bob.requests.numbers(reviewer="me") == [1]
    assert await bob.requests.numbers(projectId="", namespace=group, reviewer="me") == [1]
    assert await tracker.requests.numbers(reviewer="me") == []
