"""The uses of Forgejo's operations, and the least that the other requests of those calls must be answered with."""

from harness.recorded_uses import PROJECT, SHA, Use, sha_and_subject

USER = {"id": 1, "login": "alice"}
REPO = {"id": 1, "full_name": PROJECT, "default_branch": "main", "permissions": {"admin": True}}
ISSUE = {"number": 1, "title": "Before", "state": "open"}
PULL = ISSUE | {"mergeable": True, "head": {"sha": SHA, "ref": "topic"}, "base": {"ref": "main"}}
LISTS = """list_comments list_labels list_milestones list_pulls list_reviews list_pull_files list_collaborators
list_assignees list_own_orgs list_issues"""
USUAL = {name: [] for name in LISTS.split()} | {
    "get_version": {"version": "16.0.0+gitea-1.22.0"},
    "get_repo": REPO,
    "get_current_user": USER,
    "get_issue": ISSUE,
    "get_pull": PULL,
    "get_commit": {"sha": SHA},
    "list_commits": [{"sha": SHA}],
    "get_branch": {"name": "main", "commit": {"id": SHA}},
}
ONE = {"number": 1}
NOWHERE = {"projectId": None}


def labels(recording):
    return [label["name"] for label in recording.body]


def said(reviews):
    return [review["body"] for review in reviews if review["state"] in ("APPROVED", "REQUEST_CHANGES", "COMMENT")]


def tells_the_forge(recording):
    return "cannot find a job's pipeline" if "+gitea-" in recording.body["version"] else "Job 1 not found"


USES = {
    "get_version": Use("browse_pipelines get", arguments={"job_id": 1}, refusal=tells_the_forge),
    "get_current_user": Use("browse_namespaces list", "id login", NOWHERE),
    "search_repos": Use(
        "browse_projects search", lambda body: [repo["full_name"] for repo in body["data"]], NOWHERE | {"search": "a"}
    ),
    "get_repo": Use("browse_projects get", "id full_name default_branch html_url"),
    "create_user_repo": Use("manage_repository create", "id full_name html_url", NOWHERE | {"name": "app"}),
    "create_org_repo": Use(
        "manage_repository create",
        "id full_name html_url",
        NOWHERE | {"name": "app", "namespace_path": "team"},
        {"get_org": {"id": 2, "name": "team"}},
    ),
    "edit_repo": Use("manage_repository update", arguments={"description": "After"}),
    "get_api_settings": Use(
        "browse_merge_requests get",
        arguments=ONE,
        beside={"list_timeline": [{"id": number, "type": "label"} for number in range(1, 8)]},
    ),
    "create_fork": Use("manage_repository fork", "id full_name html_url"),
    "get_user": Use("browse_namespaces get", "id login full_name", NOWHERE | {"namespaceId": "team"}),
    "get_org": Use("browse_namespaces get", "id username full_name", NOWHERE | {"namespaceId": "team"}),
    "list_own_orgs": Use("browse_namespaces list", "id username", NOWHERE),
    "list_repo_teams": Use("list_project_members", arguments={"include_inherited": True}, forgiven=(405,)),
    "list_collaborators": Use("list_project_members", "id login"),
    "add_collaborator": Use("manage_access add_member", lambda _: ["read"], {"username": "me", "role": "read"}),
    "remove_collaborator": Use(
        "manage_access remove_member",
        lambda _: ["write"],
        {"username": "me"},
        {"list_collaborators": [USER], "get_permission": {"permission": "write"}},
    ),
    "get_permission": Use(
        "list_project_members",
        "permission",
        beside={"list_collaborators": [USER], "list_assignees": [USER]},
    ),
    "list_commits": Use(
        "browse_commits list", lambda body: [v for c in body for v in sha_and_subject(c["sha"], c["commit"]["message"])]
    ),
    "get_commit": Use("create_branch", "sha", {"branch": "new", "ref": SHA}, {"create_branch": {}}),
    "list_branches": Use("browse_refs branches", "name"),
    "get_branch": Use("manage_refs delete_branch", "commit.id", {"branch": "old"}, {"delete_branch": ""}),
    "list_tags": Use("browse_refs tags", "name"),
    "get_tag": Use("manage_refs delete_tag", "commit.sha", {"tag": "v1"}, {"delete_tag": ""}),
    "list_releases": Use("browse_refs releases", "tag_name name"),
    "get_release": Use(
        "browse_refs release", "tag_name name body author.login", lambda recording: {"tag": recording.body["tag_name"]}
    ),
    "list_git_refs": Use(
        "manage_refs create_release", arguments={"tag": "V1.0.0"}, refusal="from the tag", forgiven=(404,)
    ),
    "create_release": Use("manage_refs create_release", "html_url", {"tag": "v1"}),
    "update_release": Use(
        "manage_refs update_release",
        lambda body: ["updated"],
        {"tag": "v1", "title": "After"},
        {"get_release": {"id": 1, "tag_name": "v1"}},
    ),
    "list_issues": Use("browse_issues list", "number title"),
    "get_issue": Use(
        "browse_issues get",
        "number title body user.login html_url",
        ONE,
        refusal=lambda recording: recording.body.get("pull_request") and "is a pull request",
    ),
    "create_issue": Use("manage_issue create", "number html_url", {"title": "New"}),
    "update_issue": Use("manage_issue update", "number html_url title", ONE | {"title": "After"}),
    "list_comments": Use("browse_issues get", "id body", ONE),
    "create_comment": Use("manage_issue update", "id", ONE | {"comment": "Hello"}),
    "update_comment": Use(
        "manage_issue edit_comment",
        lambda body: ["comment_id"],
        ONE | {"comment_id": 1, "comment": "After", "old_text": "Before"},
        {"list_comments": [{"id": 1, "body": "Before"}]},
    ),
    "add_issue_labels": Use(
        "manage_issue update",
        lambda body: ["comment_id"],
        lambda recording: ONE | {"add_labels": labels(recording), "comment": "Hello"},
        lambda recording: {"list_labels": recording.body, "create_comment": {"id": 1}},
        passes_on="id",
    ),
    "list_labels": Use("browse_issues labels", "name"),
    "create_label": Use("manage_planning create_label", "name", {"name": "new"}),
    "list_milestones": Use("browse_issues milestones", "title", {"state": "all"}),
    "list_pulls": Use("browse_merge_requests list", "number title"),
    "get_pull": Use("browse_merge_requests get", "number title body head.sha base.ref html_url", ONE),
    "create_pull": Use("manage_merge_request create", "number html_url", {"title": "New", "source_branch": "topic"}),
    "update_pull": Use("manage_merge_request update", "number html_url title", ONE | {"title": "After"}),
    "request_reviews": Use(
        "manage_merge_request update",
        lambda body: ["comment_id"],
        ONE | {"reviewers": ["bob"], "comment": "Hello"},
        {"list_possible_reviewers": [{"id": 2, "login": "bob"}], "create_comment": {"id": 1}},
    ),
    "merge": Use("manage_merge_request merge", lambda body: ["merged"], ONE | {"sha": SHA}),
    "get_pull_diff": Use(
        "browse_merge_requests diff",
        lambda body: [line[6:] for line in body.splitlines() if line.startswith("+++ b/")],
        ONE,
    ),
    "list_pull_commits": Use(
        "browse_merge_requests commits",
        lambda body: [v for c in body for v in sha_and_subject(c["sha"], c["commit"]["message"])],
        ONE,
    ),
    "delete_comment": Use(
        "manage_merge_request delete_comment",
        lambda body: ["deleted"],
        ONE | {"comment_id": 1},
        {"list_comments": [{"id": 1, "body": "Before"}]},
    ),
    "list_reviews": Use("browse_merge_requests threads", said, ONE, {"list_review_comments": []}),
    "list_review_comments": Use(
        "browse_merge_requests threads",
        "body path user.login",
        ONE,
        {"list_reviews": [{"id": 1, "state": "COMMENT", "comments_count": 1}]},
    ),
}
