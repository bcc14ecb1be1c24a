"""Each form in which a forge reads that another project's issue is to be closed."""

import pytest

from anyforge.client.closing_keywords import projects_closed_by
from anyforge_api.call import Call

SITE = "https://forge.example.com/git"
COMMITS, REVIEWS = "/projects/{id}/repository/commits", "/repos/{owner}/{repo}/pulls/{index}/reviews"


def closed(path, **request):
    return list(projects_closed_by(Call("POST", path, bytes, **request), "acme/app", SITE))


@pytest.mark.parametrize(
    ("message", "projects"),
    [
        ("Closes [issue:other/app/1]", ["other/app"]),
        ("Closes [issue:docs/1] and [issue:2]", ["acme/docs"]),
        (f"Resolves {SITE}/other/app/-/issues/incident/7", ["other/app"]),
        ("Fixes issues#1", ["acme/issues"]),
        ("Fixes issues #1, #2\nSee other/app#3", []),
    ],
)
def test_gitlabs_forms(message, projects):
    assert closed(COMMITS, body={"commit_message": message}) == projects


def test_text_is_found_in_a_reviews_comments_and_in_a_query():
    assert closed(REVIEWS, body={"comments": [{"path": "a", "body": "Closes other/app#1"}]}) == ["other/app"]
    assert closed("/projects/{id}/repository/files/{path}", query={"commit_message": "Fixes o/a#1"}) == ["o/a"]
