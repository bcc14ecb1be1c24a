"""The changes since a review, where the target branch was rewritten under the merge request."""

import pytest

from features.commits.helpers import numbers
from features.merge_requests.helpers import open_merge_request
from features.reviews.helpers import BROWSE, MANAGE, rewrite


@pytest.mark.parametrize("own_change", [False, True])
async def test_an_amended_parent_is_not_the_childs_change(forge, agent, opened, bob, own_change):
    await forge.commit(opened.project, {"child.txt": "one\n"}, branch="child", start="feature", message="Child")
    child = await open_merge_request(forge, opened.project, branch="child", target="feature")
    await bob.call(MANAGE, action="review", projectId=child.url, verdict="approve")
    amended = {"app.py": numbers(1, 30, {2: "amended\n"})}
    rewrite(forge, opened, amended, message="Change")
    # GitLab records a version of the child here, with the parent's old commit in it.
    await agent.call(BROWSE, action="commits", projectId=child.url)
    rewrite(forge, child, {"child.txt": "two\n" if own_change else "one\n"}, onto="feature", branch="child")
    page = await bob.call(BROWSE, action="files", projectId=child.url, base="my_review")
    assert [row["path"] for row in page["items"]] == ["child.txt"] * own_change and "conflict" not in page["note"]


async def test_a_commit_that_the_author_dropped_in_a_rebase_is_shown(forge, opened, bob):
    head = await forge.commit(opened.project, {"two.txt": "2\n"}, branch="feature", message="Second")
    await forge.commit(opened.project, {"other.txt": "x\n"}, message="Unrelated")
    rewrite(forge, opened, {"two.txt": "2\n"}, message="Second")
    page = await bob.call(BROWSE, action="files", projectId=opened.url, base=head)
    assert {row["path"] for row in page["items"]} == {"app.py", "gone.txt", "old name.py"}
