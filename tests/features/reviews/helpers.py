"""Rewriting a merge request's branch as its author would, with git."""

import time

from features.commits.helpers import numbers
from standin.git import Repository

BROWSE, MANAGE = "browse_merge_requests", "manage_merge_request"
BEFORE = {"app.py": numbers(1, 30), "old name.py": numbers(101, 120), "gone.txt": "bye\n"}
AFTER = {
    "app.py": numbers(1, 30, {2: "line 2\nextra one\nextra two\n", 20: ""}),
    "old name.py": None,
    "nëw name.py": numbers(101, 120, {110: "changed\n"}),
    "gone.txt": None,
}
ON_A_LINE = {"path": "app.py", "line": 3, "body": "Why?"}
IDENTITY = ("-c", "user.name=Alice", "-c", "user.email=alice@example.com")


def rewrite(forge, opened, files, *, onto="main", merging=None, branch="feature", message="Rewritten"):
    """Force-pushes one commit of `files` on top of `onto`. With `merging`, that branch is its second parent."""
    if forge.replaying:
        return
    if forge.standin:
        repository, remote = forge.standin.state.project(opened.project).repository, None
    else:
        site = forge.url.replace("://", f"://oauth2:{forge.tokens['alice']}@")
        remote = f"{site}/{opened.project}.git"
        repository = Repository(forge._folder / f"rewritten-{remote.rpartition('/')[2]}")
        repository.run("fetch", remote, "+refs/heads/*:refs/heads/*")
    encoded = {path: text and text.encode() for path, text in files.items()}
    repository.run("update-ref", "-d", "refs/heads/rewritten")
    head = repository.commit("rewritten", encoded, message, parent=repository.resolve(onto))
    if merging:
        head = repository.text(*IDENTITY, "commit-tree", f"{head}^{{tree}}", "-p", onto, "-p", merging, "-m", "Merge")
    repository.run("update-ref", f"refs/heads/{branch}", head)
    if remote:
        assert repository.run("push", "-f", remote, branch) is not None
        # Else a recording would hold however many looks the forge's queue happened to take.
        for _ in range(100):
            if repository.text("ls-remote", remote, f"refs/pull/{opened.number}/head").startswith(head):
                break
            time.sleep(0.1)


async def inline_comments(forge, opened):
    """By text, each comment's path and its old and new line, as the forge stores them."""
    if forge.is_gitlab:
        notes = [note for found in await forge.api("GET", f"{opened.route}/discussions") for note in found["notes"]]
        return {
            note["body"]: (place["new_path"], place.get("old_line"), place.get("new_line"))
            for note in notes
            if (place := note.get("position"))
        }
    return {
        comment["body"]: (comment["path"], comment["original_position"] or None, comment["position"] or None)
        for review in await forge.api("GET", f"{opened.route}/reviews")
        for comment in await forge.api("GET", f"{opened.route}/reviews/{review['id']}/comments")
    }
