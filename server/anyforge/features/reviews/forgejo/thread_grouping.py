"""Group comments into threads, of which Forgejo and Gitea keep no record."""

import re

from msgspec import Struct

from anyforge.features.reviews.port import Anchor, ReviewVerdict, Thread, Verdict
from anyforge.features.tickets.forgejo import comment_of
from anyforge.features.tickets.port import Comment
from anyforge.structs import replace
from anyforge.text.diffs import Line, Side, lines_of
from anyforge_api.forgejo import models

# Any other word, APPROVE included, is taken as "keep it pending".
EVENTS: dict[Verdict, str] = {"approve": "APPROVED", "request_changes": "REQUEST_CHANGES", "comment": "COMMENT"}
VERDICTS = {event: verdict for verdict, event in EVENTS.items() if verdict != "comment"}

IN_REPLY_TO = "\n\nIn reply to "
FOOTER = re.compile(r"\r?\n\r?\nIn reply to \S{1,2000}#issuecomment-(\d{1,18})\s*\Z")
COMMENT_ID = re.compile(r"#issuecomment-(\d+)$")


class ThreadQuirks(Struct, frozen=True):
    joins_by_line: bool
    counts_in_own_commit: bool


class ThreadComment(Comment, frozen=True, kw_only=True):
    """Hold a plain or an inline comment."""

    # The review that holds an inline comment.
    review_id: int | None = None
    is_whole_review: bool = False
    # What follows `body` in the stored text, to tie a reply to its thread.
    footer: str = ""
    # The line's number as the forge stores it, by which a reply joins the thread.
    stored_line: int = 0


class ReviewText(ReviewVerdict, frozen=True, kw_only=True):
    is_whole_review: bool


def review_of(comment: Comment) -> int | None:
    return comment.review_id if isinstance(comment, ThreadComment | ReviewVerdict) else None


def conversations(
    reviews: list[models.PullReview],
    inline: list[models.PullReviewComment],
    plain: list[models.Comment],
    quirks: ThreadQuirks,
) -> list[Thread]:
    """Return the inline threads with their replies, and each other comment as a thread of its own."""
    by_id = {review.id: review for review in reviews}
    threads: list[Thread] = []
    by_key: dict[object, Thread] = {}
    comments: list[models.PullReviewComment | models.Comment] = [*inline, *plain]
    for comment in sorted(comments, key=lambda comment: comment.id or 0):
        author = comment_of(comment).author if isinstance(comment, models.Comment) else _login(comment.user)
        entry = ThreadComment(id=comment.id, author=author, created=comment.created_at, body=comment.body or "")
        thread, keys = None, []
        if (footer := FOOTER.search(entry.body)) and (thread := by_key.get(int(footer[1]))):
            entry = replace(entry, body=entry.body[: footer.start()], footer=footer[0])
        if isinstance(comment, models.PullReviewComment):
            review = by_id.get(comment.pull_request_review_id) or models.PullReview()
            is_whole = review.comments_count == 1 and review.state == "COMMENT" and not review.body
            line = comment.position or comment.original_position or 0
            entry = replace(entry, review_id=comment.pull_request_review_id, is_whole_review=is_whole, stored_line=line)
            keys = _keys(comment, quirks)
            if not (thread := thread or next((by_key[key] for key in keys if key in by_key), None)):
                threads.append(thread := _started_by(comment, review, quirks))
        elif not thread:
            threads.append(thread := Thread(id=None, comments=[]))
        thread.comments.append(entry)
        for key in keys:
            by_key.setdefault(key, thread)
    return threads


def summary_of(review: models.PullReview, edited: str | None) -> Thread:
    found = COMMENT_ID.search(review.html_url or "")
    entry = ReviewText(
        id=int(found[1]) if found and review.body else None,
        author=_login(review.user),
        created=review.submitted_at,
        body=(review.body or "") if edited is None else edited,
        verdict=VERDICTS.get(review.state or ""),
        is_dismissed=bool(review.dismissed) and review.state in VERDICTS,
        review_id=review.id,
        is_whole_review=review.state == "COMMENT" and not review.comments_count,
    )
    return Thread(id=None, comments=[entry])


def _keys(comment: models.PullReviewComment, quirks: ThreadQuirks) -> list[object]:
    """Return the keys by which a comment joins a thread: it belongs to the one with which it shares any."""
    line = comment.path, comment.position, comment.original_position
    commit = comment.commit_id if quirks.counts_in_own_commit else None
    keys: list[object] = [comment.id, (*line, comment.pull_request_review_id, commit)]
    if quirks.joins_by_line:
        # After a push, the same number can be other code.
        quoted = _quoted_line(comment)
        keys.append((*line, quoted and quoted.text[1:]))
    return keys


def _started_by(comment: models.PullReviewComment, review: models.PullReview, quirks: ThreadQuirks) -> Thread:
    return Thread(
        id=str(comment.id),
        comments=[],
        resolved=comment.resolver is not None,
        path=comment.path,
        anchor=_anchor(comment, review.commit_id or "", quirks),
        address=comment.html_url or "",
    )


def _anchor(comment: models.PullReviewComment, reviewed: str, quirks: ThreadQuirks) -> Anchor | None:
    if not (first := comment.position or comment.original_position):
        return None
    side: Side = "new" if comment.position else "old"
    last, quoted = first + (comment.extra_lines_count or 0), _quoted_line(comment)
    commits = [comment.commit_id or "", reviewed] if quirks.counts_in_own_commit else [reviewed]
    if last > first and quoted and (reviewed_last := quoted.on(side)):
        # Only a range's first line is numbered in its own commit. Its length and its hunk are of the reviewed head.
        first, last, commits = max(reviewed_last - (last - first), 1), reviewed_last, [reviewed]
    if quoted and not quirks.counts_in_own_commit and not _is_quoted_truly(quoted, side, last):
        quoted = None
    # Where the numbers count in another commit, they are those of the reviewed diff only if the quote agrees.
    is_as_reviewed = not quirks.counts_in_own_commit or (quoted and quoted.on(side) in (first, last))
    return Anchor(
        first=first,
        last=last,
        side=side,
        head=reviewed if is_as_reviewed else "",
        sources=tuple((commit, comment.path or "") for commit in commits if side == "new"),
        quote=quoted.text if quoted else None,
    )


def _quoted_line(comment: models.PullReviewComment) -> Line | None:
    """Return the line that a comment is on, which is the last of its stored hunk."""
    lines = [line for line in lines_of((comment.diff_hunk or "").replace("\r", "")) if line.old or line.new]
    return lines[-1] if lines else None


def _is_quoted_truly(quoted: Line, side: Side, number: int) -> bool:
    """Tell whether the stored quote is the commented line.

    Outside the diff, the forge quotes a neighbour or other code.
    """
    return quoted.on(side) == number and (side == "old" or not quoted.old)


def _login(user: models.User | None) -> str | None:
    return user.login if user else None
