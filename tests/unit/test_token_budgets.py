"""Token counts do not depend on the machine, so their budgets are tests. The data is the benchmark's."""

import pytest

from bench import content, gitlab_replies
from bench.lists import OUR_CALLS, ROWS
from bench.tokens import LIST_BUDGET, TOOL_LIST_BUDGET, tokens, tool_list_tokens

GITEA_ISSUES = [
    {
        "id": issue.number,
        "number": issue.number,
        "title": issue.title,
        "body": issue.body,
        "state": "open",
        "user": {"login": issue.author},
        "labels": [{"name": name} for name in issue.labels],
        "assignees": [{"login": login} for login in issue.assignees],
        "comments": 0,
        "updated_at": content.moment(issue.number).isoformat(),
    }
    for issue in content.ISSUES
]
GITEA_PROJECTS = [
    {
        "id": row["id"],
        "full_name": row["path_with_namespace"],
        "description": row["description"] or "",
        "private": True,
        "updated_at": row["updated_at"],
    }
    for row in gitlab_replies.PROJECTS
]
GITEA_COMMITS = [
    {"sha": row["id"], "commit": {"message": row["message"], "author": person, "committer": person}}
    for row in (gitlab_replies.commit(*entry) for entry in enumerate(content.COMMIT_SUBJECTS))
    for person in [{"name": row["author_name"], "email": row["author_email"], "date": row["authored_date"]}]
]
REPLIES = {
    "gitlab": {f"GET {route}": reply for route, reply in gitlab_replies.REPLIES.items()},
    "forgejo": {
        "GET /version": {"version": "1.25.5"},
        "GET /repos/search": lambda request: {"ok": True, "data": first_page(GITEA_PROJECTS)(request)},
        f"GET /repos/{content.PROJECT}/issues": lambda request: first_page(GITEA_ISSUES)(request),
        f"GET /repos/{content.PROJECT}/commits": lambda request: first_page(GITEA_COMMITS)(request),
    },
}


def first_page(rows):
    return lambda request: rows if request.url.params.get("page", "1") == "1" else []


@pytest.mark.parametrize("family", REPLIES)
async def test_the_default_tool_list_fits_its_budget(mock, family):
    tools = (await (await mock(family, {})).client.list_tools()).tools
    assert tool_list_tokens(tool.model_dump(by_alias=True) for tool in tools) <= TOOL_LIST_BUDGET


@pytest.mark.parametrize("family", REPLIES)
@pytest.mark.parametrize("kind", ROWS)
async def test_a_list_of_twenty_shows_every_row_once_within_its_budget(mock, family, kind):
    tool, arguments = OUR_CALLS[kind]
    result = await (await mock(family, REPLIES[family], output="text")).result(tool, **arguments)
    (block,) = result.content
    assert [block.text.count(row) for row in ROWS[kind]] == [1] * 20, block.text
    assert result.structured_content is None
    assert tokens(block.text) <= LIST_BUDGET, block.text
