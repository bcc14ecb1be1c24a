"""Describe the URLs of Forgejo's and Gitea's web pages."""

import re

from anyforge.forges.urls import Grammar, PagePattern, Parts, Reader, as_part, not_understood, one_of, order

ATTACHMENT = r"attachments/(?P<secret>[0-9a-f-]{36})"
PULL = r"(?:pulls|pull)/(?P<number>\d+)"
SHA = r"[0-9a-f]{4,64}"
# These are as the URL has them: a run's number or id, and a job's place in the run or id, by version.
RUN = r"actions/runs/(?P<run_number>\d+)"
# No ref holds a colon: it follows the name of a fork.
REF = r"[^:]+?"
FILE_PAGES = "src|raw|media|blame|render|find|rss|atom"


def _split(path: str, _query: str) -> tuple[str | None, str, Parts]:
    if re.fullmatch(ATTACHMENT, path):
        return None, path, {}
    if organisation := re.fullmatch(r"org/([^/]+)/(.+)", path):
        return None, organisation[2], {"namespace": organisation[1]}
    owner, name, rest, *_ = *path.removeprefix("api/v1/repos/").split("/", 2), "", ""
    # The API has a run's id where some versions' pages have its number.
    is_a_run_by_id = path.startswith("api/v1/repos/") and rest.startswith("actions/")
    return f"{owner}/{name}", f"api/v1/{rest}" if is_a_run_by_id else rest, {}


def _mine(value: str) -> Parts | None:
    roles = {"assigned": "assignee", "created_by": "author", "review_requested": "reviewer"}
    return {roles[value]: "me"} if value in roles else {} if value in ("all", "your_repositories") else None


# Labels, milestones and assignees go by id here, so only "none" can be applied. Gitea names a poster.
TICKETS: dict[str, Reader] = {
    "state": one_of("state", {"open": "open", "closed": "closed", "all": "all"}),
    "q": as_part("search"),
    "type": _mine,
    "labels": one_of("labels", {"0": "none"}),
    "milestone": one_of("milestone", {"0": None, "-1": "none"}),
    "project": one_of("project", {"0": None}),
    "assignee": one_of("assignee", {"0": None, "-1": "none", "(none)": "none"}),
    "poster": lambda value: {} if value == "0" else None if value.isdecimal() else {"author": value},
    "sort": order(
        {
            "latest": ("created", "desc"),
            "newest": ("created", "desc"),
            "oldest": ("created", "asc"),
            "recentupdate": ("updated", "desc"),
            "leastupdate": ("updated", "asc"),
        }
    ),
}
RUN_STATUSES = {"0": None, "1": "success", "2": "failed", "3": "canceled", "5": "pending", "6": "running"}

GRAMMAR = Grammar(
    _split,
    (
        PagePattern("attachment", rf"(?:releases/|(?:issues|pulls)/\d+/)?{ATTACHMENT}"),
        PagePattern("issue", r"issues/(?P<number>\d+)(?:/.*)?"),
        PagePattern("issues", r"issues"),
        not_understood("issues", r"(?:milestone|projects)/\d+|issues/(?!new)[^/]+"),
        PagePattern("merge_request", rf"{PULL}/commits/(?P<commit>{SHA})", selects=("commit",)),
        PagePattern("merge_request", rf"{PULL}/files/(?P<base>{SHA})\.\.(?P<head>{SHA})", selects=("base", "head")),
        PagePattern("merge_request", rf"{PULL}/files/(?:\.\.)?(?P<head>{SHA})", selects=("head",)),
        PagePattern("merge_request", rf"{PULL}(?:[/.].*)?"),
        PagePattern("merge_requests", r"pulls"),
        not_understood("merge_requests", r"pulls/[^/]+"),
        PagePattern("commit", r"(?:git/commits|commit)/(?P<sha>[^/]+?)(?:\.diff|\.patch)?"),
        PagePattern("compare", rf"compare/(?P<base>{REF})\.\.\.(?P<head>{REF})(?:\.diff|\.patch)?"),
        PagePattern(
            "compare",
            rf"compare/(?P<base>{REF})\.\.(?P<head>[^:.][^:]*?)(?:\.diff|\.patch)?",
            {"straight": "true"},
            selects=("straight",),
        ),
        PagePattern("compare", r"(?:compare/(?:\.\.\.)?|pulls/new/)(?P<head>(?:(?!\.\.)[^:])+)", {"base": "HEAD"}),
        not_understood("compare", r"compare/.+"),
        not_understood("file", r"(?:raw|media|render)/blob/.+|(?:contents|git)/.+"),
        PagePattern("file", rf"(?:{FILE_PAGES})/branch/(?P<ref_path>.+)", {"ref_type": "heads"}),
        PagePattern("file", rf"(?:{FILE_PAGES})/tag/(?P<ref_path>.+)", {"ref_type": "tags"}),
        PagePattern("file", rf"(?:{FILE_PAGES})/commit/(?P<ref>[^/]+)/?(?P<path>.*)"),
        PagePattern("file", r"_(?:edit|new|delete|upload)/(?P<ref_path>.+)", {"ref_type": "heads"}),
        PagePattern("file", r"(?:src|raw|media|tree|blob)/(?P<ref_path>.+)"),
        PagePattern("file", r"archive/(?P<ref>.+?)\.(?:zip|tar\.gz|bundle)"),
        PagePattern("history", r"commits/branch/(?P<ref_path>.+)", {"ref_type": "heads"}),
        PagePattern("history", r"commits/tag/(?P<ref_path>.+)", {"ref_type": "tags"}),
        PagePattern("history", r"commits/(?:commit/)?(?P<ref_path>.+)"),
        PagePattern("history", r"commits|graph"),
        not_understood("wiki", rf"wiki/commit/{SHA}.*"),
        PagePattern("wiki", r"wiki(?:/_pages|/_new)?"),
        PagePattern("wiki", r"wiki/raw/(?P<page_name>.+?)(?:\.md)?"),
        PagePattern("wiki", r"wiki/(?P<page_name>.+?)(?:/_revision|/_edit)?"),
        PagePattern("job", rf"{RUN}/jobs/(?P<job_index>\d+)/attempt/(?P<attempt>\d+)(?:/.*)?"),
        PagePattern("job", rf"{RUN}/jobs/(?P<job_index>\d+)(?:/.*)?"),
        PagePattern("pipeline", rf"{RUN}/attempts/(?P<attempt>\d+)", selects=("attempt",)),
        PagePattern("pipeline", rf"{RUN}/artifacts/(?P<path>.+)", selects=("path",)),
        PagePattern("pipeline", rf"{RUN}(?:/.*)?"),
        PagePattern("pipelines", r"actions(?:/runs/latest)?"),
        not_understood("pipelines", r"actions/workflows/.+|api/v1/.+"),
        PagePattern("release", r"releases/latest", {"tag": "latest"}),
        PagePattern("release", r"releases/(?:tag|tags|edit)/(?P<tag>.+)"),
        PagePattern("attachment", r"(?P<secret>releases/download/.+)/(?P<filename>[^/]+)"),
        PagePattern("search", r"search/(?:branch|tag|commit)/(?P<ref>.+)", {"scope": "code"}, selects=("ref",)),
        PagePattern("search", r"search", {"scope": "code"}),
        PagePattern("other", r"branches|tags|releases|labels|milestones"),
        not_understood("other", r"activity/(?:daily|\w*weekly|monthly|quarterly|\w*yearly)"),
    ),
    {
        "issues": TICKETS,
        "merge_requests": TICKETS
        | {"state": lambda value: {"ended": "true"} if value == "closed" else TICKETS["state"](value)},
        "history": {"since": as_part("since"), "until": as_part("until")},
        "pipelines": {
            "status": one_of("status", RUN_STATUSES),
            "branch": as_part("ref"),
            "workflow": as_part("workflow"),
            "actor": one_of("actor", {"0": None}),
        },
        "search": {"q": as_part("query"), "path": as_part("path")}
        | dict.fromkeys(("mode", "search_mode"), one_of("mode", {"exact": None})),
    },
    looks=r"style|whitespace|show-outdated|display|action|expand|quick_pull|archived_labels|archived|skip-to|fuzzy",
    # A wiki page's name is encoded as it stands in the URL.
    kept_encoded=("wiki",),
)
