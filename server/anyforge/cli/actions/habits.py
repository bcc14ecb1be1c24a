"""Adjust the generated commands to what users of `gh` and `glab` type. An action needs no entry here."""

from collections.abc import Mapping
from typing import NamedTuple

# A verb that would otherwise be its action's name, by "noun action".
RENAMED = {
    "wiki list_pages": "list",
    "wiki get_page": "get",
    "wiki get_revisions": "revisions",
    "wiki create_page": "create",
    "wiki update_page": "update",
    "wiki delete_page": "delete",
    "ref create": "create-branch",
    "people list": "namespaces",
    "people get": "get-namespace",
    "people verify": "verify-namespace",
    "people find_users": "users",
    "people list_members": "members",
    "people list_iterations": "iterations",
}

# The verbs that take several words as one text, since nothing else could be meant.
JOIN_WORDS = ("api find", "project search", "people users")

# Ours for the fields that `gh` or a forge's API names otherwise, as `folded` spells them.
FIELD_NAMES = {
    "iid": "number",
    "body": "description",
    "label": "labels",
    "assignee": "assignees",
    "user": "author",
    "login": "username",
    "head": "source_branch",
    "headrefname": "source_branch",
    "base": "target_branch",
    "baserefname": "target_branch",
    "headrefoid": "head_sha",
    "weburl": "url",
    "htmlurl": "url",
    "tagname": "tag",
    "isdraft": "draft",
    "workinprogress": "draft",
}
# The verbs whose results have no field `draft`, and say it in `state`.
DRAFT_IS_A_STATE = ("mr list", "mr get", "ref releases", "ref release")

# The arguments that need no flag, where those are not just the required ones.
POSITIONAL = {
    "project search": ("search",),
    "project get": ("project",),
    "project overview": ("project",),
    "project create": ("name",),
    "project fork": ("project",),
    "project star": ("project",),
    "project unstar": ("project",),
    "project update": ("project",),
    "project sync": ("project",),
    "issue update": ("number",),
    "mr update": ("number",),
    "ci get": ("pipeline_id",),
    "ci diagnose": ("pipeline_id",),
    "ci log": ("job_id",),
    "ci run": ("workflow",),
    "ci retry": ("pipeline_id",),
    "ci cancel": ("pipeline_id",),
    "ci artifacts": ("path",),
    "commit list": ("ref_name",),
    "commit count": ("ref_name",),
    "commit compare": ("base", "head"),
    "file get": ("path",),
    "file commit": ("branch",),
    "people users": ("search",),
    "attachment upload": ("path",),
}

# Optional to their actions, which have other uses, but not to a verb that takes them without a flag.
NEEDED_WHERE_POSITIONAL = ("number", "comment", "cherry_pick", "revert")

# The flag of an argument whose own name is taken by a flag of every command.
FLAG_NAMES = {"project": "repo", "all": "all-branches"}
# Further flags, each with the arguments that it may stand for. The first that an action has is meant.
OTHER_FLAGS = {
    "--body": ("description", "comment", "content"),
    "--notes": ("description",),
    "--label": ("labels", "add_labels"),
    "--add-label": ("add_labels",),
    "--remove-label": ("remove_labels",),
    "--add-assignee": ("add_assignees",),
    "--remove-assignee": ("remove_assignees",),
    "--project": ("project",),
    "--project-id": ("project",),
    "--projectid": ("project",),
}
# Each stands for a longer flag, if the command has that one.
SHORT_FLAGS = {
    "--repo": "-R",
    "--title": "-t",
    "--body": "-b",
    "--body-file": "-F",
    "--label": "-l",
    "--assignee": "-a",
    "--author": "-A",
    "--state": "-s",
    "--search": "-S",
    "--limit": "-L",
    "--message": "-m",
    "--base": "-B",
    "--head": "-H",
    "--comment": "-c",
}


class Shortcut(NamedTuple):
    """Describe a verb that is another, with some arguments fixed and most left out."""

    of: str
    title: str
    positional: tuple[str, ...] = ("number",)
    # Besides the positional ones and the project. None is all.
    takes: tuple[str, ...] | None = ("comment", "numbers")
    fixed: Mapping[str, str] = {}


PICK_FLAGS = ("start_ref", "message", "resolutions")
SHORTCUTS = {
    "issue comment": Shortcut("issue update", "Add a comment", ("number", "comment")),
    "issue close": Shortcut("issue update", "Close it", fixed={"state": "closed"}),
    "issue reopen": Shortcut("issue update", "Open it again", fixed={"state": "open"}),
    "mr comment": Shortcut("mr update", "Add a comment", ("number", "comment")),
    "mr close": Shortcut("mr update", "Close it", fixed={"state": "closed"}),
    "mr reopen": Shortcut("mr update", "Open it again", fixed={"state": "open"}),
    "mr ready": Shortcut("mr update", "End its draft", fixed={"state": "ready"}),
    "mr approve": Shortcut("mr review", "Approve it", takes=("comment", "sha"), fixed={"verdict": "approve"}),
    "mr checks": Shortcut("ci get", "List its CI jobs", takes=("wait", "page", "per_page", "cursor")),
    "commit create": Shortcut("file commit", "Commit without a clone", ("branch",), takes=None),
    "commit cherry-pick": Shortcut("file commit", "Copy commits to a branch", ("cherry_pick", "branch"), PICK_FLAGS),
    "commit revert": Shortcut("file commit", "Undo commits on a branch", ("revert", "branch"), PICK_FLAGS),
}

# What follows the verb in its help's example. Any other verb's is made from `EXAMPLE_VALUES`.
EXAMPLES = {
    "project create": "demo --initialize-with-readme",
    "project update": 'acme/demo --description "The shop" --topics web,python',
    "issue list": "--labels bug --assignee me",
    "issue create": '"Crash on save" --body-file notes.md --label bug',
    "issue update": '12 --add-labels bug --comment "Seen again."',
    "issue update-label": "bug --new-name defect",
    "issue create-label": "bug --color d73a4a",
    "issue create-milestone": "1.0 --due-date 2030-01-31",
    "issue update-milestone": "1.0 --state closed",
    "issue delete-milestone": "1.0",
    "mr list": "--reviewer me --with-status",
    "mr create": '"Fix the crash" --body "Closes #12."',
    "mr update": "12 --state ready --reviewers bob",
    "mr diff": "12 --base my_review",
    "mr merge": "12 3f2a9c1 --squash --delete-branch",
    "mr review": """12 --verdict request_changes --comments 'path=app.py line=3 body="Why not?"'""",
    "mr update-branch": "12 --resolutions 'path=app.py hunk=1 take=theirs'",
    "ci diagnose": "--number 12 --wait 600",
    "ci log": "345 --grep error",
    "ci run": "--ref main",
    "commit list": "main --path src --since 2026-01-01",
    "commit count": "v1.2..main --by author",
    "file get": "src/app.py --ref v1.2 --raw",
    "file commit": """main -m "Add notes" --files 'op=create path=logo.png local_path=logo.png'""",
    "search": 'code "def main" --glob "*.py"',
    "attachment upload": "crash.log --number 12",
    "access protect-branch": "main --approvals 1",
    "api find": '"list webhooks"',
    "api call": "/user --fields id",
    "api write": """'PATCH /user/settings' --arguments '{"location":"Oslo"}'""",
}
EXAMPLE_VALUES = {
    "project": "acme/demo",
    "number": "12",
    "target": "13",
    "sha": "3f2a9c1",
    "cherry_pick": "3f2a9c1",
    "revert": "3f2a9c1",
    "base": "v1.2",
    "head": "main",
    "ref": "main",
    "branch": "fix",
    "tag": "v1.2",
    "path": "src/app.py",
    "page_name": "Home",
    "title": "Notes",
    "content": "Hello",
    "comment": "Done, thanks.",
    "reviewers": "bob",
    "username": "bob",
    "search": "demo",
    "name": "bug",
    "namespaceId": "acme",
    "group_id": "acme",
    "thread_id": "345",
    "operation": "GET /user",
}
