"""Convert a pull request of Forgejo or Gitea."""

from anyforge.features.merge_requests.blockers import MUST_BE_UPDATED, NO_COMMITS
from anyforge.features.merge_requests.port.merging import Blocker, MergeRequest
from anyforge.features.people.port.lookup import Person
from anyforge.features.tickets.forgejo import with_ticket_fields
from anyforge.features.tickets.port import Ticket
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Project
from anyforge_api.forgejo import calls, models

FAST_FORWARD = "fast-forward-only"
AGIT_FLOW = 1


class PullRequest(MergeRequest, frozen=True, kw_only=True):
    """Add what only Forgejo's own adapters read."""

    methods: tuple[str, ...]
    target_sha: str
    is_behind: bool
    may_read_rules: bool


async def pull_request(adapter: BaseAdapter, project: Project, ticket: Ticket) -> PullRequest:
    """Return the ticket with all of a pull request's fields, which a row from the issue routes lacks."""
    if isinstance(ticket, PullRequest):
        return ticket
    return merge_request_of(await adapter.send(calls.get_pull(project, ticket.number)))


def merge_request_of(pull: models.PullRequest) -> PullRequest:
    head, base = pull.head or models.PRBranchInfo(), pull.base or models.PRBranchInfo()
    repo, fork = base.repo or models.Repository(), head.repo if head.repo_id != base.repo_id else None
    methods = _methods(repo)
    # A draft is never `mergeable`, which hides the check's result. `merge_base` is as old as the last check.
    is_checked = bool(pull.mergeable or pull.draft)
    is_behind = bool(is_checked and pull.merge_base and base.sha and pull.merge_base != base.sha)
    blockers = {
        Blocker("the project is archived"): repo.archived,
        MUST_BE_UPDATED: is_behind and methods == ("fast_forward",),
        NO_COMMITS: is_checked and head.sha and pull.merge_base == head.sha,
    }
    request = PullRequest(
        head_sha=head.sha or "",
        from_fork=head.repo_id != base.repo_id,
        fork=Project(fork.full_name) if fork and fork.full_name else None,
        # Gitea sends no `flow`. Even a deleted branch leaves its name in `label`.
        is_agit=pull.flow == AGIT_FLOW or (not head.label and (head.ref or "").startswith("refs/pull/")),
        merge_commit_sha=pull.merge_commit_sha if pull.merged else None,
        merged_by=pull.merged_by.login if pull.merged_by else None,
        merged_at=pull.merged_at,
        check="done" if is_checked else "running_or_conflict",
        blockers=[blocker for blocker, holds in blockers.items() if holds],
        methods=methods,
        update_method="rebase" if repo.default_update_style == "rebase" else "merge",
        delete_branch=bool(repo.default_delete_branch_after_merge),
        reviewer_accounts=tuple(Person(user.login or "", user.id or 0) for user in pull.requested_reviewers or ()),
        target_sha=base.sha or "",
        is_behind=is_behind,
        targets_default_branch=base.ref == repo.default_branch,
        may_read_rules=bool(repo.permissions and repo.permissions.admin),
    )
    return with_ticket_fields(request, pull)


def _methods(repo: models.Repository) -> tuple[str, ...]:
    allowed = {
        "merge": repo.allow_merge_commits,
        "squash": repo.allow_squash_merge,
        "rebase": repo.allow_rebase,
        "fast_forward": repo.allow_fast_forward_only_merge,
        "rebase-merge": repo.allow_rebase_explicit,
    }
    default = "fast_forward" if repo.default_merge_style == FAST_FORWARD else repo.default_merge_style
    return tuple(sorted((name for name in allowed if allowed[name] is not False), key=lambda name: name != default))
