"""Where Forgejo answers the same request differently from Gitea."""

import pytest

FORGEJO = {"GET /version": {"version": "16.0.0+gitea-1.22.0"}}
ISSUES = [{"number": 1, "title": "Login crash"}, {"number": 2, "title": "Login page"}]


async def found(agent, search):
    listing = await agent.call("browse_issues", action="list", projectId="o/r", search=search)
    return [row["number"] for row in listing["items"]]


@pytest.mark.parametrize(
    ("search", "sent"),
    [
        ("login", "login"),
        ("login crash", "+login +crash"),
        ("--force", '+"--force"'),
        ('is:open "login page" a\\b', '+"is:open" +"login page" +a\\\\b'),
    ],
)
async def test_every_word_of_a_search_is_required_and_none_is_an_operator(mock, search, sent):
    agent = await mock("forgejo", FORGEJO | {"GET /repos/o/r/issues": ISSUES[:1]})
    assert await found(agent, search) == [1]
    assert agent.requests[-1].url.params["q"] == sent
    assert len(agent.requests) == (1 if search == sent else 3)


async def test_an_indexer_without_operators_still_finds_all_the_words(mock):
    replies = {"GET /repos/o/r/issues": lambda request: [] if "+" in request.url.params["q"] else ISSUES}
    assert await found(await mock("forgejo", FORGEJO | replies), "crash login") == [1]


@pytest.mark.parametrize(
    ("version", "has_own_route", "is_forgejo"),
    [("16.0.1", True, True), ("28.0.0", False, False), ("1.25.5", False, False)],
)
async def test_a_version_without_the_suffix_does_not_make_it_gitea(mock, version, has_own_route, is_forgejo):
    own_route = {"GET /api/forgejo/v1/version": {"version": version}} if has_own_route else {}
    agent = await mock("forgejo", {"GET /version": {"version": version}, "GET /repos/o/r/issues": ISSUES} | own_route)
    await found(agent, "login crash")
    assert agent.requests[-1].url.params["q"] == ("+login +crash" if is_forgejo else "login crash")


async def test_a_forge_without_user_search_says_so_and_still_finds_organisations(mock):
    agent = await mock("forgejo", {"GET /user/orgs": [{"id": 7, "name": "acme"}]})
    assert "user search turned off" in await agent.error("get_users", search="ann lee")
    assert (await agent.call("browse_namespaces", action="get", namespaceId="7"))["path"] == "acme"
