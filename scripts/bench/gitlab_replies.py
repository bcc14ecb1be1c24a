"""Imitate a GitLab that knows only the benchmark's reads, and answers them with every field that a real one sends."""

import json
import re
from itertools import takewhile
from typing import Any

import httpx2

from bench import content

Json = dict[str, Any]
SITE = "https://gitlab.example.com"
PROJECT_ID = 4201
USER_IDS = {"alice": 1042, "bob": 1187}
FEATURES = """issues repository merge_requests forking wiki builds snippets pages analytics container_registry
security_and_compliance releases environments feature_flags infrastructure monitor model_experiments model_registry
package_registry requirements"""
SWITCHES_ON = """issues_enabled merge_requests_enabled wiki_enabled jobs_enabled snippets_enabled packages_enabled
container_registry_enabled service_desk_enabled can_create_merge_request_in emails_enabled shared_runners_enabled
lfs_enabled group_runners_enabled public_jobs request_access_enabled ci_forward_deployment_enabled ci_separated_caches
ci_forward_deployment_rollback_allowed ci_allow_fork_pipelines_to_run_in_parent_project keep_latest_artifact
remove_source_branch_after_merge printing_merge_request_link_enabled enforce_auth_checks_on_uploads
autoclose_referenced_issues warn_about_potentially_unwanted_characters show_diff_preview_in_email"""
SWITCHES_OFF = """empty_repo archived resolve_outdated_diff_discussions emails_disabled ci_job_token_scope_enabled
auto_devops_enabled restrict_user_defined_variables ci_push_repository_for_job_token_allowed mirror
only_allow_merge_if_pipeline_succeeds allow_merge_on_skipped_pipeline only_allow_merge_if_all_discussions_are_resolved
requirements_enabled security_and_compliance_enabled"""
UNSET = """avatar_url marked_for_deletion_at marked_for_deletion_on service_desk_address import_url import_type
import_error runner_token_expiration_interval ci_delete_pipelines_in_seconds suggestion_commit_message
merge_commit_template squash_commit_template issue_branch_template max_artifacts_size issues_template
merge_requests_template"""


def _time(step: int) -> str:
    return content.moment(step).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def user(login: str) -> Json:
    return {
        "id": USER_IDS[login],
        "username": login,
        "public_email": "",
        "name": f"{login.title()} Example",
        "state": "active",
        "locked": False,
        "avatar_url": f"{SITE}/uploads/-/system/user/avatar/{USER_IDS[login]}/avatar.png",
        "web_url": f"{SITE}/{login}",
    }


def project(index: int, name: str) -> Json:
    number, path, description = PROJECT_ID + index, f"{content.OWNER}/{name}", content.PROJECTS[name]
    api, owner = f"{SITE}/api/v4/projects/{number}", user(content.OWNER)
    linked = ("issues", "merge_requests", "labels", "events", "members", "cluster_agents")
    namespace = {"id": 2311, "name": owner["name"], "path": content.OWNER, "kind": "user", "full_path": content.OWNER}
    return {
        "id": number,
        "description": description or None,
        "name": name,
        "name_with_namespace": f"{owner['name']} / {name}",
        "path": name,
        "path_with_namespace": path,
        "created_at": _time(0),
        "default_branch": "main",
        "tag_list": [],
        "topics": [],
        "ssh_url_to_repo": f"git@gitlab.example.com:{path}.git",
        "http_url_to_repo": f"{SITE}/{path}.git",
        "web_url": f"{SITE}/{path}",
        "readme_url": f"{SITE}/{path}/-/blob/main/README.md",
        "forks_count": index % 3,
        "star_count": index % 7,
        "last_activity_at": _time(40 - index),
        "updated_at": _time(40 - index),
        "visibility": "private",
        "namespace": namespace | {"parent_id": None, "avatar_url": owner["avatar_url"], "web_url": owner["web_url"]},
        "owner": owner,
        "container_registry_image_prefix": f"registry.example.com/{path}",
        "_links": {"self": api, "repo_branches": f"{api}/repository/branches"} | {to: f"{api}/{to}" for to in linked},
        "container_expiration_policy": {
            "cadence": "1d",
            "enabled": False,
            "keep_n": 10,
            "older_than": "90d",
            "name_regex": ".*",
            "name_regex_keep": None,
            "next_run_at": _time(1),
        },
        **{f"{feature}_access_level": "enabled" for feature in FEATURES.split()},
        **dict.fromkeys(SWITCHES_ON.split(), True),
        **dict.fromkeys(SWITCHES_OFF.split(), False),
        **dict.fromkeys(UNSET.split()),
        "creator_id": owner["id"],
        "import_status": "none",
        "open_issues_count": len(content.ISSUES),
        "description_html": f'<p data-sourcepos="1:1-1:{len(description)}" dir="auto">{description}</p>',
        "repository_object_format": "sha1",
        "ci_default_git_depth": 20,
        "ci_config_path": "",
        "ci_id_token_sub_claim_components": ["project_path", "ref_type", "ref"],
        "ci_pipeline_variables_minimum_override_role": "developer",
        "build_git_strategy": "fetch",
        "build_timeout": 3600,
        "auto_cancel_pending_pipelines": "enabled",
        "auto_devops_deploy_strategy": "continuous",
        "shared_with_groups": [],
        "compliance_frameworks": [],
        "merge_method": "merge",
        "squash_option": "default_off",
        "permissions": {"project_access": {"access_level": 50, "notification_level": 3}, "group_access": None},
    }


def issue(source: content.Issue) -> Json:
    number, api = source.number, f"{SITE}/api/v4/projects/{PROJECT_ID}"
    assignees = [user(login) for login in source.assignees]
    spent = {"time_estimate": 0, "total_time_spent": 0, "human_time_estimate": None, "human_total_time_spent": None}
    unset = "closed_at closed_by milestone due_date discussion_locked moved_to_id service_desk_reply_to weight"
    return {
        "id": 88_310 + number,
        "iid": number,
        "project_id": PROJECT_ID,
        "title": source.title,
        "description": source.body,
        "state": "opened",
        "created_at": _time(number),
        "updated_at": _time(number + 2),
        "labels": list(source.labels),
        "assignees": assignees,
        "assignee": next(iter(assignees), None),
        "author": user(source.author),
        "type": "ISSUE",
        "issue_type": "issue",
        **dict.fromkeys(("user_notes_count", "merge_requests_count", "upvotes", "downvotes"), 0),
        **dict.fromkeys(unset.split()),
        "blocking_issues_count": 0,
        "confidential": False,
        "web_url": f"{SITE}/{content.PROJECT}/-/issues/{number}",
        "time_stats": spent,
        "task_completion_status": {"count": 0, "completed_count": 0},
        "has_tasks": True,
        "task_status": "0 of 0 checklist items completed",
        "_links": {
            "self": f"{api}/issues/{number}",
            "notes": f"{api}/issues/{number}/notes",
            "award_emoji": f"{api}/issues/{number}/award_emoji",
            "project": api,
            "closed_as_duplicate_of": None,
        },
        "references": {"short": f"#{number}", "relative": f"#{number}", "full": f"{content.PROJECT}#{number}"},
        "severity": "UNKNOWN",
        "imported": False,
        "imported_from": "none",
    }


def commit(index: int, subject: str) -> Json:
    sha, login = content.sha(index), content.committer(index)
    person = {"name": user(login)["name"], "email": f"{login}@example.com"}
    return {
        "id": sha,
        "short_id": sha[:8],
        "created_at": _time(index),
        "parent_ids": [content.sha(index - 1)] if index else [],
        "title": subject,
        "message": f"{subject}\n",
        **{f"{role}_{key}": value for role in ("author", "committer") for key, value in person.items()},
        "authored_date": _time(index),
        "committed_date": _time(index),
        "trailers": {},
        "extended_trailers": {},
        "web_url": f"{SITE}/{content.PROJECT}/-/commit/{sha}",
    }


PROJECTS = [project(index, name) for index, name in enumerate(content.PROJECTS)]
REPLIES: dict[str, object] = {
    "/projects": PROJECTS,
    "/projects/[^/]+": PROJECTS[0],
    "/projects/[^/]+/issues": [issue(source) for source in reversed(content.ISSUES)],
    "/projects/[^/]+/repository/commits": [commit(*entry) for entry in enumerate(content.COMMIT_SUBJECTS)][::-1],
    "/user": user(content.OWNER),
    "/(version|metadata)": {"version": "18.11.0", "revision": content.sha("gitlab")[:11], "enterprise": False},
    "/personal_access_tokens/self": {"id": 7, "name": "bench", "active": True, "revoked": False, "scopes": ["api"]},
}


def answer(request: httpx2.Request) -> httpx2.Response:
    path = request.url.raw_path.decode().partition("?")[0].removeprefix("/api/v4")
    reply = next((reply for route, reply in REPLIES.items() if re.fullmatch(route, path)), None)
    if reply is PROJECTS and request.url.params.get("simple") == "true":
        reply = [dict(takewhile(lambda field: field[0] != "owner", row.items())) for row in PROJECTS]
    headers = {"content-type": "application/json"}
    if isinstance(reply, list):
        headers |= {"x-page": "1", "x-per-page": "20", "x-next-page": "", "x-total": "20", "x-total-pages": "1"}
    body = json.dumps(reply or {"message": "404 Not Found"}, separators=(",", ":")).encode()
    return httpx2.Response(200 if reply else 404, headers=headers, stream=httpx2.ByteStream(body))
