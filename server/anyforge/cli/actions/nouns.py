"""List the nouns of the command line. This loads no feature, so that a command loads only its own."""

from typing import NamedTuple


class Noun(NamedTuple):
    summary: str
    # The folders of `features/` whose actions are its verbs.
    features: tuple[str, ...]


NOUNS = {
    "project": Noun("Find, read, create and fork projects", ("projects", "overview")),
    "issue": Noun("Issues, labels and milestones", ("issues", "planning")),
    "mr": Noun("Merge requests and reviews (also pr)", ("merge_requests", "reviews")),
    "ci": Noun("Pipelines, logs and artifacts", ("ci",)),
    "commit": Noun("History, diffs and blame", ("commits",)),
    "file": Noun("Read files, and commit without a clone", ("files",)),
    "ref": Noun("Branches, tags and releases", ("refs",)),
    "wiki": Noun("Wiki pages", ("wiki",)),
    "search": Noun("Search code, commits, wikis and tickets", ("search",)),
    "people": Noun("Users, groups and members", ("people",)),
    "activity": Noun("Recent events and your inbox", ("activity",)),
    "attachment": Noun("Upload and download attachments", ("attachments",)),
    "access": Noun("Members, protected branches and new groups", ("access",)),
    "api": Noun("Any other operation of the forge's API", ("raw_api",)),
}
# What `gh`, `glab` and `tea` call them.
OTHER_NAMES = {"pr": "mr", "pulls": "mr", "issues": "issue", "repo": "project", "pipeline": "ci"}
# Their nouns that are verbs of one of ours.
FOUND_UNDER = {"release": "ref", "tag": "ref", "branch": "ref", "label": "issue", "milestone": "issue", "run": "ci"}
