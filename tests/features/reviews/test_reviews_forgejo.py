"""Where Forgejo stores a review's comments, as CreateCodeCommentKnownReviewID in services/pull/review.go does."""

import json

import httpx2
import pytest

DIFF = "diff --git a/app.py b/app.py\n@@ -0,0 +1,3 @@\n+a\n+b\n+c\n"
# The last commit put a line on top, so the others have lower numbers in the commit that wrote them.
BLAME = {1: ("last", 1), 2: ("first", 1), 3: ("first", 2)}


class Forgejo:
    def __init__(self):
        self.comments, self.events = {}, []

    def create_review(self, request):
        review = json.loads(request.content)
        self.events.append(review["event"])
        review_id = len(self.events)
        for sent in review["comments"]:
            line = sent["new_position"]
            commit, position = BLAME[line]
            place = {"commit_id": commit, "position": position, "diff_hunk": f"up to {line}"}
            earlier = next((each for each in self.of_review(review_id) if each["position"] == line), place)
            comment_id = max(self.comments, default=0) + 1
            own = {"id": comment_id, "pull_request_review_id": review_id, "path": sent["path"], "body": sent["body"]}
            self.comments[comment_id] = earlier | own
        return {"id": review_id}

    def of_review(self, review_id):
        return [each for each in self.comments.values() if each["pull_request_review_id"] == review_id]

    def delete_comment(self, request):
        del self.comments[int(request.url.path.rpartition("/")[2])]
        return httpx2.Response(204)

    def replies(self):
        return {
            "GET /version": {"version": "16.0.1+gitea-1.22.0"},
            "GET .*/pulls/1": {"head": {"sha": "h"}},
            "GET .*/commits": [{"sha": "h"}],
            "GET .*/pulls/1.diff": lambda _: httpx2.Response(200, text=DIFF),
            "GET .*/reviews": [],
            "POST .*/reviews": self.create_review,
            "GET .*/reviews/1/comments": lambda _: self.of_review(1),
            r"DELETE .*/reviews/1/comments/\d": self.delete_comment,
        }


@pytest.mark.parametrize(
    ("lines", "draft", "kept", "events", "said"),
    [
        (
            [3, 2],
            False,
            [3, 2],
            ["COMMENT", "COMMENT"],
            "app.py:2 on another line, so it is now in a review of its own",
        ),
        ([3, 2], True, [3], ["PENDING"], "app.py:2 on another line, so it is left out of the draft"),
        ([1, 2, 3], False, [1, 2, 3], ["COMMENT"], None),
    ],
)
async def test_no_comment_stays_on_another_comments_line(mock, lines, draft, kept, events, said):
    forgejo = Forgejo()
    agent = await mock("forgejo", forgejo.replies())
    comments = [{"path": "app.py", "line": line, "body": f"On {line}"} for line in lines]
    review = {"action": "review", "projectId": "o/r", "number": 1, "comments": comments, "draft": draft}
    note = (await agent.call("manage_merge_request", **review)).get("note")
    stored = [(each["body"], each["commit_id"], each["position"]) for each in forgejo.comments.values()]
    assert (stored, forgejo.events) == ([(f"On {line}", *BLAME[line]) for line in kept], events)
    assert said in note if said else not note
