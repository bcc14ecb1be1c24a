"""The uses of GitLab's operations, and the least that the other requests of those calls must be answered with."""

import re

from harness.recorded_uses import PROJECT, SHA, Use, sha_and_subject

USER = {"id": 1, "username": "alice"}
REPO = {"id": 1, "path_with_namespace": PROJECT, "default_branch": "main", "visibility": "private"}
ISSUE = {"iid": 1, "title": "Before", "state": "opened"}
REQUEST = ISSUE | {"sha": SHA, "diff_refs": dict.fromkeys(("base_sha", "start_sha", "head_sha"), SHA)}
PIPELINE = {"id": 1, "status": "running", "sha": SHA, "ref": "main"}
FILE = {"old_path": "a.txt", "new_path": "a.txt", "diff": "@@ -1 +1 @@\n-old\n+new\n"}
LISTS = """list_issue_notes list_labels list_milestones list_merge_requests list_discussions list_reviewers list_tree
list_pipelines list_pipeline_jobs list_pipeline_bridges list_commit_statuses list_tags list_namespaces list_issues"""
USUAL = {name: [] for name in LISTS.split()} | {
    "get_project": REPO,
    "get_current_user": USER,
    "get_issue": ISSUE,
    "get_issue_note": {"id": 1, "body": "Before"},
    "update_issue_note": {"id": 1},
    "get_merge_request": REQUEST,
    "get_approvals": {},
    "list_merge_request_diffs": [FILE],
    "get_commit": {"id": SHA},
    "get_branch": {"name": "main", "commit": {"id": SHA}},
    "get_pipeline": PIPELINE,
}
ONE = {"number": 1}
NOTE = ONE | {"comment_id": 1}
DISCUSSED = {"list_discussions": [{"id": SHA, "notes": [{"id": 1, "body": "Before"}]}]}
NOWHERE = {"projectId": None}


def events(body):
    return [value for row in body for value in (row.get("created_at", "")[:10], row["author_username"])]


def comments(notes):
    return [value for note in notes if not note["system"] for value in (note["author"]["username"], note["body"])]


def files(diffs):
    return [file["new_path"] for file in diffs]


USES = {
    "get_version": Use("manage_pipeline run", arguments={"inputs": ["a=b"]}, refusal="from version 17.10"),
    "get_current_user": Use("browse_issues list", arguments={"author": "me"}, passes_on="username"),
    "list_wiki_pages": Use("list_wiki_pages", "title slug"),
    "get_wiki_page": Use("get_wiki_page", "title slug content", {"page_name": "home"}),
    "list_projects": Use("browse_projects list", "id path_with_namespace visibility", NOWHERE),
    "get_project": Use("browse_projects get", "id path_with_namespace default_branch web_url visibility"),
    "create_project": Use("manage_repository create", "id path_with_namespace web_url", NOWHERE | {"name": "app"}),
    "fork_project": Use(
        "manage_repository fork",
        "id path_with_namespace web_url",
        beside=lambda recording: {"get_project": recording.body | {"import_status": "finished"}},
    ),
    "update_project": Use("manage_repository update", arguments={"description": "After"}),
    "list_namespaces": Use("browse_namespaces list", "id full_path kind", NOWHERE),
    "get_namespace": Use("browse_namespaces get", "id full_path kind", NOWHERE | {"namespaceId": "team"}),
    "list_groups": Use(
        "browse_namespaces list",
        "id full_path",
        NOWHERE | {"owned_only": True},
        {"get_current_user": USER | {"is_admin": True}, "get_namespace": {"id": 1, "path": "alice"}},
    ),
    "get_group": Use("browse_namespaces get", "id full_path web_url", NOWHERE | {"namespaceId": "team/tools"}),
    "list_group_projects": Use(
        "browse_projects list",
        "id path_with_namespace",
        NOWHERE,
        {"get_namespace": {"id": 1, "kind": "group", "full_path": "team"}},
        settings=lambda recording: {
            "projects": [f"{row['path_with_namespace']}*" for row in recording.body] or ["team/*"]
        },
    ),
    "list_users": Use("get_users", "id username name", NOWHERE),
    "list_members": Use("list_project_members", "id username name"),
    "list_all_members": Use("list_project_members", "id username name", {"include_inherited": True}),
    "list_group_members": Use(
        "list_project_members",
        "id username name",
        NOWHERE | {"namespace": "team"},
        {"get_namespace": {"id": 1, "kind": "group", "full_path": "team"}},
    ),
    "add_project_member": Use(
        "manage_access add_member",
        lambda _: ["maintainer"],
        {"username": "me", "role": "maintain"},
        {"list_all_members": []},
    ),
    "list_iterations": Use("list_group_iterations", "id title start_date due_date", NOWHERE | {"group_id": "team"}),
    "list_events": Use("browse_events user", events, NOWHERE),
    "list_user_events": Use("browse_events user", events, NOWHERE | {"username": "bob"}),
    "mark_todo_done": Use(
        "manage_inbox",
        "id",
        lambda recording: NOWHERE | {"ids": [recording.body["id"]]},
        lambda recording: {"list_todos": [recording.body]},
    ),
    "list_project_events": Use("browse_events project", events),
    "list_todos": Use("browse_events inbox", "action_name author.username project.path_with_namespace", NOWHERE),
    "list_commits": Use(
        "browse_commits list", lambda body: [v for c in body for v in sha_and_subject(c["id"], c["message"])]
    ),
    "get_commit": Use("browse_commits get", "id author_name message", {"sha": SHA}),
    "list_commit_merge_requests": Use(
        "browse_commits get",
        lambda body: [request["iid"] for request in body if request["state"] != "closed"][:1],
        {"sha": SHA},
        forgiven=(404,),
    ),
    "get_commit_diff": Use("browse_commits diff", files, {"sha": SHA}),
    "get_raw_file": Use("get_file_content", lambda body: [body], {"path": "a.txt"}),
    "list_tree": Use("get_file_content", "name"),
    "create_commit": Use(
        "commit_files",
        "id web_url",
        {"branch": "main", "message": "Add", "files": [{"op": "create", "path": "b.txt", "content": "b"}]},
    ),
    "list_branches": Use("browse_refs branches", "name"),
    "get_branch": Use("manage_refs delete_branch", "commit.id", {"branch": "old"}, {"delete_branch": ""}),
    "create_branch": Use("create_branch", lambda body: [SHA], {"branch": "new", "ref": "main"}),
    "list_tags": Use("browse_refs tags", "name"),
    "get_tag": Use("manage_refs delete_tag", "commit.id", {"tag": "v1"}, {"delete_tag": ""}),
    "list_releases": Use("browse_refs releases", "tag_name name"),
    "get_release": Use(
        "browse_refs release",
        "tag_name name description author.username",
        lambda found: {"tag": found.body["tag_name"]},
    ),
    "create_release": Use("manage_refs create_release", "_links.self", {"tag": "v1"}),
    "list_issues": Use("browse_issues list", "iid title"),
    "list_all_issues": Use("browse_issues list", "iid title", NOWHERE | {"author": "me"}),
    "get_issue": Use("browse_issues get", "iid title description author.username web_url labels", ONE),
    "create_issue": Use("manage_issue create", "iid web_url", {"title": "New"}),
    "update_issue": Use("manage_issue update", "iid web_url title", ONE | {"title": "After"}),
    "list_issue_notes": Use("browse_issues get", comments, ONE),
    "create_issue_note": Use("manage_issue update", "id", ONE | {"comment": "Hello"}),
    "get_issue_note": Use(
        "manage_issue edit_comment",
        arguments=lambda recording: ONE | {"comment_id": 1, "old_text": recording.body["body"], "comment": "After"},
        passes_on=lambda body: ["After"],
    ),
    "update_issue_note": Use(
        "manage_issue edit_comment",
        lambda body: ["comment_id"],
        ONE | {"comment_id": 1, "comment": "After", "old_text": "Before"},
    ),
    "list_project_users": Use(
        "manage_issue create",
        arguments=lambda recording: {"title": "New", "assignees": [user["username"] for user in recording.body]},
        beside={"create_issue": ISSUE},
        passes_on="id",
    ),
    "list_closing_merge_requests": Use("browse_issues get", "iid title", ONE, {"list_mentioning_merge_requests": []}),
    "list_group_milestones": Use(
        "browse_issues list",
        arguments=lambda recording: (
            NOWHERE | {"namespace": "team", "type": "epic", "milestone": f"{recording.body[0]['title']}x"}
        ),
        beside={"get_version": {"version": "18.9.0-ee"}},
        refusal=lambda recording: f"Nearest: '{recording.body[0]['title']}'",
    ),
    "list_labels": Use("browse_issues labels", "name"),
    "create_label": Use("manage_planning create_label", "name", {"name": "new"}),
    "list_milestones": Use("browse_issues milestones", "title due_date", {"state": "all"}),
    "list_merge_requests": Use("browse_merge_requests list", "iid title"),
    "get_merge_request": Use("browse_merge_requests get", "iid title description sha source_branch web_url", ONE),
    "create_merge_request": Use(
        "manage_merge_request create", "iid web_url", {"title": "New", "source_branch": "topic"}
    ),
    "update_merge_request": Use("manage_merge_request update", "iid web_url title", ONE | {"title": "After"}),
    "comment_on_merge_request": Use("manage_merge_request update", "id", ONE | {"comment": "Hello"}),
    "merge": Use(
        "manage_merge_request merge",
        "merge_commit_sha",
        ONE | {"sha": SHA},
        {"get_merge_request": REQUEST | {"diff_refs": None}},
    ),
    "list_merge_request_diffs": Use("browse_merge_requests diff", files, ONE),
    "get_approvals": Use(
        "browse_merge_requests get", lambda body: [one["user"]["username"] for one in body["approved_by"]], ONE
    ),
    "get_approval_state": Use(
        "browse_merge_requests get",
        lambda body: [rule["name"] for rule in body.get("rules", ()) if rule.get("approved") is False],
        ONE,
        {"get_merge_request": REQUEST | {"detailed_merge_status": "not_approved"}},
    ),
    "list_merge_request_notes": Use("browse_merge_requests get", arguments=ONE | {"wait": 1}),
    "approve": Use("manage_merge_request review", lambda body: ["approve"], ONE | {"verdict": "approve"}),
    "list_discussions": Use(
        "browse_merge_requests threads", lambda body: comments([n for thread in body for n in thread["notes"]]), ONE
    ),
    "list_merge_request_commits": Use(
        "browse_merge_requests commits",
        lambda body: [v for c in body for v in sha_and_subject(c["id"], c["message"])],
        ONE,
    ),
    "list_merge_request_versions": Use(
        "browse_merge_requests diff", arguments=ONE | {"diff_id": 999_999_999_999}, refusal="has no version"
    ),
    "update_merge_request_note": Use(
        "manage_merge_request edit_comment",
        lambda body: ["lines_added"],
        NOTE | {"old_text": "Before", "comment": "After"},
        DISCUSSED,
    ),
    "delete_merge_request_note": Use("manage_merge_request delete_comment", lambda body: ["deleted"], NOTE, DISCUSSED),
    "create_discussion": Use(
        "manage_merge_request review",
        lambda body: ["comment"],
        ONE | {"comments": [{"path": "a.txt", "line": 1, "body": "Why?"}]},
    ),
    "list_pipelines": Use("browse_pipelines list", "id ref"),
    "get_pipeline": Use("browse_pipelines get", "id ref web_url", {"pipeline_id": 1}),
    "create_pipeline": Use("manage_pipeline run", "id ref web_url"),
    "retry_pipeline": Use("manage_pipeline retry", "id ref web_url", {"pipeline_id": 1}),
    "cancel_pipeline": Use("manage_pipeline cancel", "id ref web_url", {"pipeline_id": 1}),
    "list_pipeline_jobs": Use("browse_pipelines get", "id name stage", {"pipeline_id": 1}),
    "list_pipeline_bridges": Use("browse_pipelines get", "id name stage", {"pipeline_id": 1}),
    "get_job": Use("browse_pipelines get", arguments={"job_id": 1}, passes_on="pipeline.id"),
    "list_jobs": Use(
        "browse_pipelines failures", lambda body: [job["name"] for job in body if job["status"] == "failed"]
    ),
    "play_job": Use("manage_pipeline run", "id web_url", {"job_id": 1}),
    "lint_content": Use("browse_pipelines lint", "errors warnings", {"content": "a: b"}),
    "get_job_log": Use(
        "browse_pipelines log", lambda body: re.findall(r"(?<![\w;\[])[A-Za-z]{4,}\b(?!.*\r)", body), {"job_id": 1}
    ),
    "list_commit_statuses": Use(
        "browse_pipelines get",
        "name",
        {"pipeline_id": 1},
        lambda recording: {
            "get_pipeline": PIPELINE
            | {"source": "external", "id": next((row.get("pipeline_id", 1) for row in recording.body), 1)}
        },
    ),
}
