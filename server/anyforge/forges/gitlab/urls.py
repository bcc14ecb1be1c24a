"""Describe the URLs of GitLab's web pages."""

import re

from anyforge.forges.urls import Grammar, PagePattern, Parts, Reader, as_part, not_understood, one_of, order

# Routes that older versions wrote without "/-/", and that newer ones still follow.
OLDER_ROUTE = re.compile(
    r"(?P<project>[^/]+(?:/[^/]+)+?)/(?P<rest>uploads/[0-9a-f]{32}/.+|commit/[0-9a-f]{7}.*"
    r"|(?:issues|merge_requests|pipelines)/\d+(?:[/.].*)?|compare/.+\.\..+|tags/v?\d[^/]*|commits|wikis"
    r"|(?:blob|tree|raw|blame|commits|wikis|find_file|files|edit|new)/.+)"
)
# A project can have any of these names, but its own page takes no query.
OLDER_LIST = re.compile(r"(?P<project>[^/]+(?:/[^/]+)+)/(?P<rest>issues|merge_requests|pipelines|compare)")
UPLOAD = r"uploads/(?P<secret>[0-9a-f]+)/(?P<filename>[^/]+)"
MERGE_REQUEST = r"merge_requests/(?P<number>\d+)"


def _split(path: str, query: str) -> tuple[str | None, str, Parts]:
    if by_id := re.fullmatch(r"(?:api/v4/projects|projects(?=/[0-9]+$)|-/project|-/p)/([^/]+)/?(.*)", path):
        return by_id[1], by_id[2], {}
    if group := re.fullmatch(r"-/g(?:roup)?/([0-9]+)/?(.*)|groups/(.+?)(?:/-/(.+))?", path):
        name, rest = group[1] or group[3], group[2] or group[4] or ""
        return None, rest, {"group" if "uploads/" in rest else "namespace": name}
    # Without "/-/" a subgroup could be called "issues", so the marker is tried first.
    project, marker, rest = f"{path}/".partition("/-/")
    if not marker and (older := OLDER_ROUTE.fullmatch(path) or (query and OLDER_LIST.fullmatch(path))):
        return older["project"], older["rest"], {}
    return project.rstrip("/"), rest.rstrip("/"), {}


def _named(key: str) -> Reader:
    """Read a label or milestone from a URL's query, and refuse the wildcards Any, Upcoming and Started."""
    return lambda value: None if value.casefold().lstrip("#") in ("any", "upcoming", "started") else {key: value}


REF_TYPE = {"ref_type": one_of("ref_type", {"heads": "heads", "tags": "tags", "HEADS": "heads", "TAGS": "tags"})}
TICKETS: dict[str, Reader] = {
    "state": one_of("state", {"opened": "open", "closed": "closed", "merged": "merged", "all": "all"}),
    "scope": one_of("author", {"all": None, "created_by_me": "me"}),
    "label_name": _named("labels"),
    "milestone_title": _named("milestone"),
    "assignee_username": as_part("assignee"),
    "assignee_id": one_of("assignee", {"None": "none"}),
    "author_username": as_part("author"),
    "search": as_part("search"),
    "sort": order(
        {
            "created_date": ("created", "desc"),
            "created_desc": ("created", "desc"),
            "created_asc": ("created", "asc"),
            "updated_desc": ("updated", "desc"),
            "updated_asc": ("updated", "asc"),
        }
    ),
}

GRAMMAR = Grammar(
    _split,
    (
        PagePattern("issue", r"(?:issues(?:/incident)?|work_items|epics)/(?P<number>\d+)(?:/.*)?"),
        PagePattern("issues", r"issues(?:\.atom)?|work_items"),
        PagePattern("issues", r"epics", {"type": "epic"}, selects=("type",)),
        PagePattern("issues", r"incidents", {"type": "incident"}, selects=("type",)),
        not_understood("issues", r"(?:milestones|boards|iterations)/\d.*|issues/service_desk"),
        PagePattern("merge_request", MERGE_REQUEST + r"(?:[/.].*)?"),
        PagePattern("merge_requests", r"merge_requests(?:\.atom)?"),
        PagePattern("commit", r"(?:repository/commits|commit)/(?P<sha>[^/]+?)(?:\.diff|\.patch|/.*)?"),
        PagePattern("compare", r"compare/(?P<base>.+?)\.\.\.(?P<head>.+)"),
        PagePattern("compare", r"compare/(?P<base>.+?)\.\.(?P<head>.+)", {"straight": "true"}, selects=("straight",)),
        PagePattern("compare", r"(?:repository/)?compare"),
        PagePattern("compare", r"merge_requests/new(?:/diffs)?", {"base": "HEAD"}),
        not_understood("compare", r"compare/.+"),
        PagePattern("file", r"(?:blob|tree|raw|blame|blame_page|edit|new|find_file|files)/(?P<ref_path>.+)"),
        PagePattern("file", r"archive/(?P<ref>.+)/[^/]+"),
        not_understood("file", r"repository/(?:files|tree|blobs).*|refs/.+"),
        PagePattern("history", r"commits/(?P<ref_path>.+)"),
        PagePattern("history", r"network/(?P<ref>.+)"),
        PagePattern("history", r"graphs/(?P<ref>.+?)(?:/charts)?"),
        PagePattern("attachment", rf"(?:wikis/)?{UPLOAD}"),
        PagePattern("attachment", r"(?P<secret>packages/generic/[^/]+/[^/]+)/(?P<filename>[^/]+)"),
        PagePattern("attachment", r"(?P<secret>releases/.+?/downloads)/(?P<filename>.+)"),
        PagePattern("wiki", r"wikis(?:/(?:pages|git_access|templates|new))?"),
        PagePattern("wiki", r"wikis/(?P<page_name>.+?)(?:/(?:edit|history|diff|raw))?"),
        PagePattern(
            "job",
            r"(?:jobs|builds)/(?P<job_id>\d+)/artifacts/(?:file|raw|browse|external_file)/(?P<path>.+)",
            selects=("path",),
        ),
        PagePattern("job", r"(?:jobs|builds)/(?P<job_id>\d+)(?:/.*)?"),
        not_understood("job", r"(?:jobs|builds)/artifacts/.+"),
        PagePattern("pipeline", r"pipelines/(?P<pipeline_id>\d+)(?:/.*)?"),
        PagePattern("pipelines", r"pipelines(?:/latest|/new)?"),
        PagePattern("pipelines", r"pipelines/(?P<ref>.+)/latest", selects=("ref",)),
        PagePattern("release", r"releases/permalink/latest", {"tag": "latest"}),
        PagePattern("other", r"branches(?:/all)?|(?:releases|tags)(?:/new)?|labels|milestones"),
        not_understood("other", r"branches/(?:active|stale)"),
        PagePattern("release", r"releases/(?P<tag>.+)/edit"),
        PagePattern("release", r"(?:releases|tags)/(?P<tag>.+)"),
    ),
    {
        "issues": TICKETS
        | {
            "type": lambda value: {"type": value.lower()},
            "iteration_id": _named("iteration"),
            "weight": lambda value: {"weight": value} if re.fullmatch(r"[1-9][0-9]*", value) else None,
            "confidential": one_of("confidential", {"yes": "true", "true": "true"}),
        },
        "merge_requests": TICKETS
        | {name: as_part(name) for name in ("source_branch", "target_branch")}
        | {"reviewer_username": as_part("reviewer")},
        "merge_request": {"commit_id": as_part("commit"), "start_sha": as_part("base"), "diff_id": as_part("diff_id")},
        "compare": {
            "from": as_part("base"),
            "to": as_part("head"),
            "merge_request[target_branch]": as_part("base"),
            "merge_request[source_branch]": as_part("head"),
            "straight": one_of("straight", {"true": "true", "false": None}),
        },
        "file": REF_TYPE,
        "history": REF_TYPE
        | {"author": as_part("author"), "committed_after": as_part("since"), "committed_before": as_part("until")},
        "wiki": {"version_id": as_part("revision")},
        "pipelines": {
            "ref": as_part("ref"),
            "status": as_part("status"),
            "scope": one_of("status", {"all": None, "running": "running", "pending": "pending"}),
        },
    },
    looks=r"view|w|plain|inline|blame|viewer|expanded|first_page_size|tab|pin|file|rapid_diffs.*|edit"
    r"|ref_type|no_pagination|iid_path|format|feed_token|change_branches",
)
