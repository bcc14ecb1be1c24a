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
OTHER_NAMES = {
    **dict.fromkeys(("pr", "pull", "pulls"), "mr"),
    **dict.fromkeys(("repo", "repos"), "project"),
    **dict.fromkeys(("pipeline", "run", "workflow"), "ci"),
    "issues": "issue",
}
# Their nouns that are part of our verbs: `release create` is `ref create-release`, and `tag list` is `ref tags`.
FOUND_UNDER = {"release": "ref", "tag": "ref", "branch": "ref", "label": "issue", "milestone": "issue"}
OTHER_VERBS = {"view": "get", "show": "get", "edit": "update", "ls": "list", "new": "create", "logs": "log"}


def in_our_words(words: list[str]) -> list[str]:
    """Turn a command such as `release create`, as `gh` spells it, into ours: `ref create-release`."""
    for thing, noun in FOUND_UNDER.items():
        plural = f"{thing}es" if thing.endswith("ch") else f"{thing}s"
        if words[0].lower() not in (thing, plural):
            continue
        if words[1:2] in (["--help"], ["-h"]):
            return [noun, *words[1:]]
        if len(words) == 1 or words[1].startswith("-"):
            return [noun, plural, *words[1:]]
        does = OTHER_VERBS.get(words[1].lower(), words[1].lower())
        return [noun, {"list": plural, "get": thing}.get(does, f"{does}-{thing}"), *words[2:]]
    return words
