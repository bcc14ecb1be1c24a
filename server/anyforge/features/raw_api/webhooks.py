"""Edit a webhook without losing what the caller left out. Its secrets are masked, so they cannot be sent back."""

from typing import Any

from anyforge.errors import ToolError

Fields = dict[str, Any]

HEADER = "authorization_header"
# Forgejo and Gitea list an event under one name and take it under another. Sent back, `issues` would turn on five.
EVENTS_AS_SENT = {
    "issues": "issues_only",
    "pull_request": "pull_request_only",
    "pull_request_review_approved": "pull_request_review",
    "pull_request_review_rejected": "pull_request_review",
    "pull_request_review_comment": "pull_request_review",
}


def with_stored_fields(edit: Fields, stored: Fields, *, header_is_hidden: bool) -> Fields:
    """Add the stored events, branch filter and header to an edit, since Forgejo and Gitea reset those that it lacks."""
    events = sorted({EVENTS_AS_SENT.get(event, event) for event in stored.get("events") or ()})
    kept = {"events": events, "branch_filter": stored.get("branch_filter"), HEADER: stored.get(HEADER)}
    whole = {name: value for name, value in kept.items() if value} | edit
    if header_is_hidden and HEADER not in whole:
        raise ToolError(
            f"This Gitea hides a webhook's {HEADER}, and an edit without it erases it. Nothing was changed. "
            f'Give {HEADER} again, or add clear: ["{HEADER}"] if the webhook needs none.'
        )
    return whole


def require_no_secret_is_dropped(edit: Fields, stored: Fields) -> None:
    """Refuse a new URL that lacks the webhook's token and headers, since GitLab drops them when the URL changes."""
    if edit.get("url") in (None, stored.get("url")):
        return
    steps = []
    if "token" not in edit and stored.get("token_present") is not False:
        steps.append('Give token again, or add clear: ["token"] if the webhook needs none.')
    if stored.get("custom_headers") and edit.get("custom_headers") != []:
        steps.append('Add clear: ["custom_headers"], and set them again in a second edit.')
    if steps:
        raise ToolError(
            f"With a new url, GitLab erases a webhook's token and headers. Nothing was changed. {' '.join(steps)}"
        )
