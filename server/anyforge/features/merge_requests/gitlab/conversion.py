"""Convert GitLab's merge request, whose fields lag behind its branches."""

from anyforge.features.ci.gitlab import status_of
from anyforge.features.ci.port import CiState
from anyforge.features.merge_requests.blockers import CONFLICT, DRAFT, MAY_NOT_MERGE, MUST_BE_UPDATED, NO_COMMITS
from anyforge.features.merge_requests.port.merging import Blocker, Check, MergeRequest
from anyforge.features.people.port.lookup import Person
from anyforge.features.tickets.gitlab import with_ticket_fields
from anyforge.features.tickets.port import Ticket
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.results import Project
from anyforge_api.gitlab import calls, models

CHECKING = {"unchecked", "checking", "preparing", "approvals_syncing", "cannot_be_merged_recheck"}
PASSED = {"", "mergeable", "can_be_merged", "not_open", *CHECKING}
NEEDS_A_CHANGE = {
    "draft_status": DRAFT,
    "conflict": CONFLICT,
    "cannot_be_merged": CONFLICT,
    "broken_status": Blocker(f"{CONFLICT}, or has no commits"),
    "commits_status": Blocker(f"{NO_COMMITS}, or one of its branches is gone"),
    "need_rebase": MUST_BE_UPDATED,
}
CAN_BE_AWAITED = {
    "ci_must_pass": "CI must pass",
    "ci_still_running": "CI must pass, and is still running",
    "discussions_not_resolved": "threads must be resolved",
    "jira_association_missing": "its title or description must name a Jira issue",
    "locked_lfs_files": "it changes LFS files that someone else has locked",
    "locked_paths": "it changes paths that someone else has locked",
    "merge_request_blocked": "another merge request must be merged first",
    "merge_time": "it is set to merge only after a later time",
    "not_approved": "it lacks required approvals",
    "requested_changes": "a reviewer requested changes",
    "security_policy_violations": "its security policies have not passed yet",
    "status_checks_must_pass": "external status checks must pass",
    "title_regex": "its title does not match the project's pattern",
}
# REST names a check that is still running like one that has failed. GraphQL tells them apart.
BY_RESULT = {
    ("security_policy_violations", "FAILED"): "it breaks a security policy",
    ("security_policy_violations", "CHECKING"): "its security policies are still being evaluated",
    ("not_approved", "CHECKING"): "its approvals are being counted again after a push",
}


class GitLabRequest(MergeRequest, frozen=True, kw_only=True):
    """Add what only GitLab's own adapters read."""

    # Its own setting, which a rule can override.
    asks_to_squash: bool
    auto_merge_by: str | None
    ci: CiState | None
    # The id and status of its newest pipeline, whichever commit that is of. A wait sees by this that CI has moved on.
    last_pipeline: tuple[int | None, str | None] | None


async def gitlab_request(adapter: GitLabAdapter, project: Project, ticket: Ticket) -> GitLabRequest:
    """Return the ticket with all of GitLab's fields, which a row of a list lacks."""
    if isinstance(ticket, GitLabRequest):
        return ticket
    return merge_request_of(await adapter.send(calls.get_merge_request(project, ticket.number)))


def blocker_for(check: str, result: str = "") -> Blocker:
    reason = BY_RESULT.get((check, result)) or CAN_BE_AWAITED.get(check, f"GitLab's check {check} has not passed")
    return NEEDS_A_CHANGE.get(check) or Blocker(reason, "ci_running" if check == "ci_still_running" else "other", True)


def check_of(status: str, *, may_merge: bool) -> Check:
    """Tell how far the test of the merge is. Reading a request starts it, but only for a Developer."""
    if status == "unchecked" and not may_merge:
        return "not_started"
    return "running" if status in CHECKING else "done"


def has_no_commits(found: models.MergeRequest) -> bool:
    refs = found.diff_refs
    is_empty = bool(refs and refs.head_sha and refs.head_sha == refs.base_sha)
    return is_empty or found.detailed_merge_status == "commits_status"


def merge_request_of(found: models.MergeRequest) -> GitLabRequest:
    # It names only the first check that has not passed.
    status = found.detailed_merge_status or found.merge_status or ""
    # Until a push is taken in, the check for conflicts has not passed, but has found none.
    if status == "conflict" and found.has_conflicts is False:
        status = "checking"
    failing = [] if status in PASSED or status == "draft_status" else [status]
    pipeline_ref = found.head_pipeline.ref if found.head_pipeline else None
    if pipeline_ref == f"refs/merge-requests/{found.iid}/train" and not found.merge_when_pipeline_succeeds:
        # A train takes back a request that it dropped.
        failing = [name for name in failing if name != "ci_must_pass"]
    if status not in CHECKING and has_no_commits(found):
        failing = [*(name for name in failing if name in CAN_BE_AWAITED), "commits_status"]
    elif status not in CHECKING and found.has_conflicts:
        failing = [*(name for name in failing if name != "broken_status"), "conflict"]
    blockers = [blocker_for(name) for name in failing if name in NEEDS_A_CHANGE]
    may_merge = not found.user or found.user.can_merge is not False
    if not may_merge:
        blockers.append(MAY_NOT_MERGE)
    is_merged, from_fork = found.state == "merged", found.source_project_id != found.target_project_id
    user = found.merge_user or found.merged_by or models.UserBasic()
    is_armed = found.state == "opened" and found.merge_when_pipeline_succeeds
    request = GitLabRequest(
        head_sha=found.sha or "",
        from_fork=from_fork,
        fork=Project(str(found.source_project_id)) if from_fork and found.source_project_id else None,
        # A fast-forward makes no commit of its own.
        merge_commit_sha=(found.merge_commit_sha or found.squash_commit_sha or found.sha) if is_merged else None,
        merged_by=user.username if is_merged else None,
        merged_at=found.merged_at,
        check=check_of(status, may_merge=may_merge),
        blockers=list(
            dict.fromkeys([*blockers, *(blocker_for(name) for name in failing if name not in NEEDS_A_CHANGE)])
        ),
        reviewer_accounts=tuple(Person(one.username or "", one.id or 0) for one in found.reviewers or ()),
        asks_to_squash=bool(found.squash),
        auto_merge_by=(user.username or "someone") if is_armed else None,
        merge_error=found.merge_error,
        is_armed=bool(is_armed),
        ci=_ci(found),
        last_pipeline=(found.head_pipeline.id, found.head_pipeline.status) if found.head_pipeline else None,
    )
    return with_ticket_fields(request, found)


def _ci(found: models.MergeRequest) -> CiState | None:
    """Return the CI state, if `head_pipeline` is of this very head. It stays until a newer head has one."""
    pipeline = found.head_pipeline
    if not pipeline or pipeline.sha != found.sha:
        return None
    return CiState(status=status_of(pipeline.status), pipeline_id=pipeline.id)


def plain_methods(project: models.ProjectWithAccess) -> tuple[str, ...]:
    """Return the names of the project's one method that does not squash."""
    return ("fast_forward", "rebase") if project.merge_method == "ff" else ("merge",)
